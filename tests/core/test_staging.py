"""Large copies between a GPU and plain host memory, which several threads move through pinned blocks."""

import ctypes
import itertools
import math
import signal
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import purecuda
from purecuda.core._memory import copy_bytes, staging, staging_lanes, staging_threads
from purecuda.core.utils import StridedMemoryView
from tests.core.jitted import jit
from tests.core.kernels import COPY_INTS, slow_work
from tests.core.subject import call, core, download, driver, in_thread, upload
from tests.interrupts import interrupt_at
from tests.support import eventually, run_python

pytestmark = [pytest.mark.ours, pytest.mark.usefixtures("device"), pytest.mark.needs_driver(12020)]
BLOCK, MIB = 4096, 1 << 20
SIZE = 20 * BLOCK + 12
GUARD, TRIAL = 64, 100
STAGED = SIZE - TRIAL


def random_bytes(size, seed=0):
    return np.frombuffer(np.random.default_rng(seed).bytes(size), "u1").copy()


def dismiss_threads():
    for mailbox in staging_threads.waiting[:]:
        mailbox.deliver(None)
    assert eventually(lambda: not staging_threads.waiting)


@pytest.fixture
def moves(monkeypatch, _controls):
    """Allows four threads on any machine, and gives a list of the sizes that they move."""
    sizes = []

    def memmove(target, source, size):
        if _controls is not None:  # So that it sees a block which is used before the GPU has done with it.
            for address, writes in (source, 0), (target, 1):
                _controls.library.standin_touch_on_host(ctypes.c_void_p(address), ctypes.c_size_t(size), writes)
        ctypes.memmove(target, source, size)
        sizes.append(size)

    monkeypatch.setattr(staging, "memmove", memmove)
    monkeypatch.setattr(staging, "usable_cores", lambda: 4)
    for name in "_LONGEST_STALL", "_LONGEST_TRIAL":
        monkeypatch.setattr(staging, name, math.inf)
    monkeypatch.setattr(copy_bytes, "_REPAYS_PINNING", 0)
    monkeypatch.setattr(staging, "_trials", staging._Trials())
    monkeypatch.setattr(staging_lanes, "IDLE_SECONDS", 0.02)
    monkeypatch.setattr(staging_lanes, "lanes", lanes := staging_lanes.Lanes())
    dismiss_threads()
    yield sizes
    assert eventually(lambda: not (staging_threads.waiting or lanes.pinned_count()))
    assert len(lanes.free) == len(lanes.every)


@pytest.fixture
def small(monkeypatch, moves):
    """As `moves`, with blocks of a page."""
    monkeypatch.setattr(staging_lanes, "BLOCK", BLOCK)
    monkeypatch.setattr(copy_bytes, "SMALLEST_STAGED", 2 * BLOCK)
    monkeypatch.setattr(staging, "_BYTES_FOR_A_THREAD", BLOCK)
    monkeypatch.setattr(staging, "_TRIAL", TRIAL)
    monkeypatch.setattr(staging_lanes, "_LANE", 2 * MIB)
    return moves


def check_every_byte(stream, size, host_offset, device_offset):
    """There and back, within larger areas whose other bytes must not change."""
    data, around = random_bytes(size + host_offset, size), random_bytes(device_offset + size + GUARD, 1)
    whole = upload(around, stream)
    part = core.Buffer.from_handle(whole.handle + device_offset, size, owner=whole)
    part.copy_from(data[host_offset:], stream=stream)
    around[device_offset:-GUARD] = data[host_offset:]
    assert np.array_equal(np.frombuffer(download(whole, stream), "u1"), around)

    back = random_bytes(host_offset + size + GUARD, 2)
    expected = np.concatenate([back[:host_offset], data[host_offset:], back[-GUARD:]])
    part.copy_to(back[host_offset:-GUARD], stream=stream)
    assert np.array_equal(back, expected)


def round_trip(stream, seed=0):
    data, buffer = random_bytes(SIZE, seed), stream.device.allocate(SIZE, stream=stream)
    buffer.copy_from(data, stream=stream)
    assert np.array_equal(buffer.copy_to(np.zeros_like(data), stream=stream), data)


@settings(max_examples=40)
@given(
    size=st.builds(lambda blocks, rest: blocks * BLOCK + rest, st.integers(4, 24), st.sampled_from([0, 1, -1, 1237])),
    host_offset=st.integers(0, BLOCK),
    device_offset=st.integers(0, 300),
)
def test_every_byte_arrives(stream, small, size, host_offset, device_offset):
    small.clear()
    check_every_byte(stream, size, host_offset, device_offset)
    assert sum(small) == 2 * (size - TRIAL)


@pytest.mark.slow
@settings(max_examples=4)
@given(size=st.integers(64 * MIB, 100 * MIB), host_offset=st.integers(0, 5000), device_offset=st.integers(0, 300))
def test_every_byte_arrives_at_full_size(stream, moves, size, host_offset, device_offset):
    moves.clear()
    check_every_byte(stream, size, host_offset, device_offset)
    assert sum(moves) == 2 * (size - staging._TRIAL)


def test_arrays_and_arguments_of_jit_are_staged(small):
    x, out = random_bytes(SIZE).view("i4"), np.zeros(SIZE // 4, "i4")
    assert np.array_equal(purecuda.to_device(x).numpy(), x)
    assert sum(small) == 2 * STAGED
    jit(COPY_INTS)[-(-x.size // 256), 256](out, x, x.size)
    assert np.array_equal(out, x)
    assert sum(small) == 5 * STAGED


def test_wrapped_memory_bytes_and_views_are_staged(stream, small):
    data, back, buffer = random_bytes(SIZE), np.zeros(SIZE, "u1"), stream.device.allocate(SIZE, stream=stream)
    buffer.copy_from(core.Buffer.from_handle(data.ctypes.data, SIZE), stream=stream)
    assert buffer.copy_to(bytearray(SIZE), stream=stream) == data.tobytes()
    buffer.copy_from(data[::-1].tobytes(), stream=stream)
    view = StridedMemoryView.from_buffer(buffer, (SIZE,), dtype=back.dtype)
    StridedMemoryView.from_any_interface(back, -1).copy_from(view, stream)
    assert np.array_equal(back, data[::-1])
    assert sum(small) == 4 * STAGED


def test_only_plain_host_memory_and_a_gpu_are_staged(stream, small):
    data, buffer = random_bytes(SIZE), stream.device.allocate(SIZE, stream=stream)
    pinned = core.LegacyPinnedMemoryResource().allocate(SIZE)
    pinned.copy_from(data, stream=stream)
    buffer.copy_from(np.from_dlpack(pinned), stream=stream)
    assert download(buffer.copy_to(stream=stream), stream) == data.tobytes()
    assert not small


@pytest.mark.parametrize("which", ["created", "legacy", "per-thread"])
def test_it_follows_the_work_on_its_stream(stream, small, which):
    stream = {"created": stream, "legacy": core.LEGACY_DEFAULT_STREAM}.get(which, core.PER_THREAD_DEFAULT_STREAM)
    data, buffer = random_bytes(SIZE), core.Device().allocate(SIZE, stream=stream)
    slow_work(stream, 5)
    buffer.fill(7, stream=stream)
    assert (buffer.copy_to(np.zeros_like(data), stream=stream) == 7).all()
    slow_work(stream, 5)
    buffer.fill(8, stream=stream)
    buffer.copy_from(data, stream=stream)
    assert download(buffer, core.Device().create_stream()) == data.tobytes()
    assert sum(small) == 2 * STAGED


def test_no_block_is_touched_while_the_gpu_has_it(stream, small, standin):
    standin.keep_unfinished()
    round_trip(stream)
    assert sum(small) == 2 * STAGED


def test_a_captured_copy_is_one_node(stream, small):
    data, buffer = random_bytes(SIZE), stream.device.allocate(SIZE, stream=stream)
    stream.sync()
    builder = stream.device.create_graph_builder().begin_building()
    buffer.copy_from(data, stream=builder)
    graph = builder.end_building().complete()
    data[:] = 5
    graph.launch(stream)
    assert download(buffer, stream) == data.tobytes()
    assert not small


def test_pinning_copying_and_unpinning_spoil_no_capture(stream, small):
    data, other = random_bytes(SIZE), upload(bytes(4), stream)
    array = purecuda.to_device(data)
    assert eventually(lambda: not staging_lanes.lanes.pinned_count())
    builder = stream.device.create_graph_builder().begin_building("global")
    other.fill(1, stream=builder)
    assert np.array_equal(array.numpy(), data)
    assert eventually(lambda: not staging_lanes.lanes.pinned_count())
    builder.end_building().complete().launch(stream)
    assert download(other, stream) == b"\1" * 4
    assert sum(small) == 2 * STAGED


def test_several_threads_at_once(small):
    def work(seed):
        core.Device(0).set_current()
        stream = core.Device(0).create_stream()
        for turn in range(5):
            round_trip(stream, 10 * seed + turn)

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(work, range(4)))
    assert small


def test_from_a_thread_with_no_context(stream, small):
    data, buffer = random_bytes(SIZE), stream.device.allocate(SIZE, stream=stream)
    in_thread(lambda: buffer.copy_from(data, stream=stream))
    assert download(buffer, stream) == data.tobytes()
    assert sum(small) == STAGED


def test_two_devices_share_the_lanes(device, stream, small, standin, monkeypatch):
    monkeypatch.setattr(staging_lanes, "IDLE_SECONDS", 0.2)
    core.Device(1).set_current()
    other, data = core.Device(1).create_stream(), random_bytes(SIZE)
    remote = core.Device(1).allocate(SIZE, stream=other)
    other.sync()
    device.set_current()
    round_trip(stream)
    remote.copy_from(data, stream=other)
    assert np.array_equal(remote.copy_to(np.zeros_like(data), stream=stream), data)
    assert sum(small) == 4 * STAGED
    assert staging_lanes.lanes.pinned_count() <= 4


def test_pinned_memory_is_bounded_and_given_back(stream, small, standin, monkeypatch):
    monkeypatch.setattr(staging, "usable_cores", lambda: 64)
    monkeypatch.setattr(staging_lanes, "IDLE_SECONDS", 0.3)
    before = standin.live("physical")
    for _ in range(10):
        round_trip(stream)
    assert 0 < standin.live("physical") - before <= staging_lanes.MOST_LANES
    assert eventually(lambda: standin.live("physical") == before)


@pytest.mark.parametrize(("allowed", "least", "most"), [(1, 0, 0), (3, 1, 3), (64, 1, staging_lanes.MOST_LANES)])
def test_copies_share_no_more_threads_than_cores(stream, small, monkeypatch, allowed, least, most):
    starts, start = [], staging_threads.start_new_thread
    monkeypatch.setattr(staging, "usable_cores", lambda: allowed)
    monkeypatch.setattr(staging_threads, "start_new_thread", lambda *arguments: starts.append(start(*arguments)))
    monkeypatch.setattr(staging_lanes, "IDLE_SECONDS", 60)
    for _ in range(10):
        round_trip(stream)
    assert least <= len(starts) <= most
    monkeypatch.setattr(staging_lanes, "IDLE_SECONDS", -1)
    dismiss_threads()


def test_no_job_is_lost_to_a_thread_that_stops_waiting(small, monkeypatch):
    monkeypatch.setattr(staging_lanes, "IDLE_SECONDS", 0.0001)
    done = []
    for turn in range(300):
        assert staging_threads.start(lambda: done.append(None)).acquire(timeout=20)
        time.sleep(turn * 1e-6)
    assert len(done) == 300


def test_unpinning_that_was_put_off_is_tried_again(stream, small, monkeypatch):
    tries, release = itertools.count(), staging_lanes.release_as_round
    monkeypatch.setattr(staging_lanes, "release_as_round", lambda unpin: next(tries) > 20 and release(unpin))
    round_trip(stream)
    assert eventually(lambda: not staging_lanes.lanes.pinned_count())
    assert next(tries) > 21


@pytest.mark.parametrize("function", ["cuMemCreate", "cuMemAddressReserve", "cuMemMap", "cuMemSetAccess"])
def test_where_pinning_is_refused_it_is_a_plain_copy_and_is_not_tried_each_time(
    stream, small, standin, monkeypatch, function
):
    tries, before = [], [standin.live(kind) for kind in ("physical", "reservation", "mapping")]
    monkeypatch.setattr(driver, function, lambda *_: tries.append(1) or (driver.CUresult.CUDA_ERROR_NOT_SUPPORTED, 0))
    for _ in range(5):
        round_trip(stream)
    assert len(tries) == 1
    assert not small
    assert [standin.live(kind) for kind in ("physical", "reservation", "mapping")] == before


def test_where_threads_are_refused_it_is_a_plain_copy(stream, small, monkeypatch):
    def refuse(*arguments):
        raise RuntimeError("can't start new thread")

    monkeypatch.setattr(staging_threads, "start_new_thread", refuse)
    round_trip(stream)
    assert not small


def test_beside_a_busy_thread_it_is_a_plain_copy(stream, small, monkeypatch):
    monkeypatch.setattr(staging, "_LONGEST_TRIAL", 0.004)
    monkeypatch.setattr(staging, "perf_counter", itertools.count(step=0.005).__next__)
    check_every_byte(stream, SIZE, 3, 5)
    monkeypatch.setattr(staging, "_LONGEST_TRIAL", math.inf)
    round_trip(stream)  # After two failures, it does not try again at once.
    assert not small
    monkeypatch.setattr(staging, "_BETWEEN_FAILED_TRIALS", 0)
    round_trip(stream)
    assert sum(small) == 2 * STAGED


def test_staging_begins_when_recent_copies_would_repay_it(stream, small, monkeypatch):
    now, data, buffer = [1e9], random_bytes(SIZE), stream.device.allocate(SIZE, stream=stream)
    for name, value in {"_REPAYS_PINNING": 3 * SIZE, "monotonic": lambda: now[0], "_latest": 0}.items():
        monkeypatch.setattr(copy_bytes, name, value)
    were_staged = []
    for pause in 0, 1, 1, 1, 60, 60, 1, 1:
        now[0] += pause
        small.clear()
        buffer.copy_from(data, stream=stream)
        were_staged.append(bool(small))
    assert were_staged == [False, False, True, True, False, False, False, True]


@pytest.mark.gpu
@pytest.mark.exclusive
def test_unpinning_does_not_wait_for_kernels(stream, small, monkeypatch):
    slow_work(stream, 1)
    monkeypatch.setattr(staging_lanes, "IDLE_SECONDS", 60)
    round_trip(stream)
    slow_work(stream, 500)
    after = stream.record()
    assert staging_lanes.lanes.pinned_count()
    monkeypatch.setattr(staging_lanes, "IDLE_SECONDS", -1)
    dismiss_threads()
    assert not staging_lanes.lanes.pinned_count()
    assert not after.is_done
    stream.sync()


def test_threads_that_are_kept_waiting_leave_the_rest_to_the_driver(stream, small, monkeypatch):
    move, clock = staging.memmove, threading.local()
    monkeypatch.setattr(staging, "_LONGEST_STALL", 50)
    monkeypatch.setattr(staging, "perf_counter", lambda: getattr(clock, "now", 0))

    def stalled_move(*arguments):
        move(*arguments)
        clock.now = getattr(clock, "now", 0) + 100

    monkeypatch.setattr(staging, "memmove", stalled_move)
    check_every_byte(stream, SIZE, 3, 5)
    assert 0 < sum(small) < SIZE


def test_a_gpu_that_shares_page_tables_needs_no_staging(stream, small, standin):
    standin.set_attribute(driver.CUdevice_attribute.CU_DEVICE_ATTRIBUTE_PAGEABLE_MEMORY_ACCESS_USES_HOST_PAGE_TABLES, 1)
    round_trip(stream)
    assert not small


def test_a_copy_past_the_allocation_is_refused_whole(stream, small):
    address = call(driver.cuMemAlloc, SIZE)
    exact, too_long = (core.Buffer.from_handle(address, size) for size in (SIZE, 8 * MIB))
    exact.fill(0, stream=stream)
    with pytest.raises(purecuda.CUDAError, match="INVALID_VALUE"):
        too_long.copy_from(np.ones(8 * MIB, "u1"), stream=stream)
    assert download(exact, stream) == bytes(SIZE)
    call(driver.cuMemFree, address)


@pytest.mark.parametrize("function", ["cuMemcpyAsync", "cuEventRecord", "cuEventSynchronize", "cuEventCreate"])
@pytest.mark.parametrize("method", ["copy_from", "copy_to"])
def test_an_error_is_raised_and_leaves_nothing_running(stream, small, standin, monkeypatch, function, method):
    monkeypatch.setattr(staging, "_spare_events", type(staging._spare_events)())
    buffer = upload(bytes(SIZE), stream)
    standin.keep_unfinished()
    standin.fail(function, driver.CUresult.CUDA_ERROR_ILLEGAL_ADDRESS)
    with pytest.raises(purecuda.CUDAError, match=function):
        getattr(buffer, method)(random_bytes(SIZE), stream=stream)
    standin.library.standin_touch_on_host(ctypes.c_void_p(buffer.handle), ctypes.c_size_t(SIZE), 1)
    round_trip(stream)


@pytest.mark.linux
def test_ctrl_c_stops_the_threads_before_it_is_raised(stream, small, monkeypatch):
    move, calls, under_way = staging.memmove, itertools.count(), []

    def slow_move(*arguments):
        under_way.append(None)
        if next(calls) == 1:
            signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)
        time.sleep(0.03)
        move(*arguments)
        under_way.pop()

    size = 10 * SIZE
    buffer, back = upload(b"\1" * size, stream), np.zeros(size, "u1")
    monkeypatch.setattr(staging, "memmove", slow_move)
    with pytest.raises(KeyboardInterrupt):
        buffer.copy_to(back, stream=stream)
    assert not under_way
    arrived = back.sum()
    time.sleep(0.05)
    assert 0 < back.sum() == arrived < size


@pytest.mark.slow
def test_an_interrupt_at_each_line(stream, small):
    data = random_bytes(SIZE)
    buffer = upload(data, stream)

    def trial(line):
        """On a thread of its own, since an interrupt may leave a context pushed."""
        core.Device(0).set_current()
        back = np.zeros_like(data)
        reached = interrupt_at(line, lambda: buffer.copy_to(back, stream=stream))
        moved = len(small)
        time.sleep(0.002)
        assert len(small) == moved
        assert np.array_equal(buffer.copy_to(back, stream=stream), data)
        assert len(small) > moved
        return reached

    buffer.copy_to(np.zeros_like(data), stream=stream)
    line = 0
    while in_thread(lambda: trial(line)):  # noqa: B023
        line += 1
    assert line > 100


def test_a_reset_a_fork_and_the_exit():
    program = """
        import atexit, ctypes, math, os, warnings

        @atexit.register
        def last():
            round_trip(is_staged=False)
            print("a thread sleeps" if staging_threads.waiting else "done")

        from purecuda import check
        from purecuda.bindings import driver
        from purecuda.core import Device
        from purecuda.core._memory import copy_bytes, staging, staging_lanes, staging_threads

        staging.usable_cores, copy_bytes._REPAYS_PINNING, moved = lambda: 3, 0, []
        staging._LONGEST_STALL = staging._LONGEST_TRIAL = math.inf
        staging.memmove = lambda *arguments: moved.append(ctypes.memmove(*arguments))
        staging_lanes.IDLE_SECONDS = 60
        data = os.urandom(4099) * 8200

        def round_trip(is_staged=True):
            device = Device()
            device.set_current()
            buffer = device.allocate(len(data), stream=device.default_stream)
            buffer.copy_from(data, stream=device.default_stream)
            assert buffer.copy_to(bytearray(len(data)), stream=device.default_stream) == data
            assert bool(moved) == is_staged
            moved.clear()

        round_trip()
        check(driver.cuDevicePrimaryCtxReset(0))
        round_trip()
        if hasattr(os, "fork"):
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                if not (child := os.fork()):
                    os._exit(staging_lanes.lanes.pinned_count() + len(staging_threads.waiting))
            assert os.waitpid(child, 0)[1] == 0
            round_trip()
    """
    result = run_python(program)
    assert (result.stdout.strip(), result.stderr) == ("done", "")

"""A buffer sent to another process reads as what was sent, or raises. A dead receiver leaks nothing."""

import contextlib
import ctypes
import gc
import os
import pickle
from multiprocessing.reduction import ForkingPickler

import pytest

from purecuda.core._memory import lending
from tests.core import receivers
from tests.core.receivers import Worker
from tests.core.subject import core, download
from tests.support import eventually, run_python

pytestmark = [pytest.mark.linux, pytest.mark.ours, pytest.mark.filterwarnings("error::purecuda.errors.CUDAWarning")]
SHARED = {"ipc_enabled": True}
KINDS = {
    "device": lambda: core.DeviceMemoryResource(0, SHARED),
    "pinned": lambda: core.PinnedMemoryResource({**SHARED, "numa_id": 0}),
    "virtual": lambda: core.VirtualMemoryResource(0),
}
each_kind = pytest.mark.parametrize(
    "kind", ["device", pytest.param("pinned", marks=pytest.mark.needs_driver(12020)), "virtual"]
)


@pytest.fixture(scope="module")
def _worker():
    with Worker() as worker:
        worker.ask(receivers.forget)
        yield worker


@pytest.fixture
def worker(_worker):
    yield _worker
    while _worker.unanswered:  # The replies that a failed test left must not reach the next one.
        with contextlib.suppress(RuntimeError):
            _worker.result()
    _worker.ask(receivers.forget)


@pytest.fixture
def pool(device):
    return KINDS["device"]()


def filled(resource, value, stream):
    buffer = resource.allocate(64, stream=stream)
    buffer.fill(value, stream=stream)
    stream.sync()
    return buffer


def is_empty(pool, stream):
    return eventually(lambda: stream.sync() or not pool.attributes.used_mem_current)


def open_files():
    return len(os.listdir("/proc/self/fd"))


@each_kind
def test_buffers_dropped_before_they_are_received(worker, stream, kind, tmp_path):
    resource = KINDS[kind]()
    worker.send(receivers.wait_for_signal, tmp_path / "sent")
    for value in range(8):
        worker.send(receivers.first_byte, filled(resource, value, stream))
    (tmp_path / "sent").touch()
    assert [worker.result() for _ in range(9)] == [None, *range(8)]
    assert kind == "virtual" or is_empty(resource, stream)


def test_buffers_closed_while_the_receiver_has_them(worker, pool, stream):
    for value in range(8):
        with filled(pool, value, stream) as buffer:
            worker.ask(receivers.keep, buffer)
    assert worker.ask(receivers.first_bytes_kept) == list(range(8))
    worker.ask(receivers.forget)
    assert is_empty(pool, stream)


def test_a_result_outlasts_the_pool_that_its_worker_dropped(worker, stream):
    assert download(worker.ask(receivers.allocate_and_drop, 5), stream) == b"\5" * 64


def test_a_buffer_that_is_passed_on_and_dropped(worker, stream, tmp_path):
    with Worker() as exporter:
        worker.send(receivers.wait_for_signal, tmp_path / "sent")
        for value in range(3):
            worker.send(receivers.first_byte, exporter.ask(receivers.allocate_and_drop, value))
        (tmp_path / "sent").touch()
        assert [worker.result() for _ in range(4)] == [None, 0, 1, 2]


def test_a_pickle_of_a_freed_buffer_raises(worker, pool, stream):
    worker.ask(receivers.keep, pool)
    buffer = filled(pool, 1, stream)
    pickled = pickle.dumps(buffer)
    assert worker.ask(receivers.first_byte_of_pickle, pickled) == 1
    buffer.close()
    assert is_empty(pool, stream)
    with filled(pool, 2, stream) as successor, pytest.raises(RuntimeError, match="already released"):
        assert successor.ipc_descriptor
        worker.ask(receivers.first_byte_of_pickle, pickled)


def test_a_pickle_from_an_exporter_that_has_ended_raises(stream):
    with Worker() as exporter:
        buffer = exporter.ask(receivers.allocate_and_drop, 1)
        pool, descriptor = buffer.memory_resource, buffer.ipc_descriptor
        buffer.close()
    with pytest.raises(RuntimeError, match="has ended"):
        core.Buffer.from_ipc_descriptor(pool, descriptor, stream=stream)


def test_an_exporter_in_another_network_namespace_is_not_asked(pool, stream):
    buffer = filled(pool, 3, stream)
    rebuild, (payload, size, (_, key)) = buffer.ipc_descriptor.__reduce__()
    mapped = core.DeviceMemoryResource.from_allocation_handle(0, pool.allocation_handle)
    descriptor = rebuild(payload, size, ("\0purecuda-1-elsewhere", key))
    assert download(core.Buffer.from_ipc_descriptor(mapped, descriptor, stream=stream), stream) == b"\3" * 64


def test_an_importer_closes_a_buffer_under_its_own_work(worker, pool, stream):
    buffer = filled(pool, 1, stream)
    worker.ask(receivers.write_late_and_close, buffer, 7)
    assert download(buffer, stream) == b"\7" * 64


def test_a_receiver_that_is_killed_gives_its_buffers_back(pool, stream):
    with Worker(filled(pool, 1, stream)) as doomed:
        doomed.ask(receivers.keep, filled(pool, 2, stream))
        assert doomed.ask(receivers.first_bytes_kept) == [1, 2]
        assert pool.attributes.used_mem_current >= 128
    assert is_empty(pool, stream)


def test_sends_to_a_dead_worker_leak_nothing():
    # This process must have no other worker, which might still read the messages.
    run_python("""
        import os, pytest
        from purecuda.core._memory import lending
        from tests.core.receivers import Worker, core, new_stream
        from tests.support import eventually

        def open_files():
            return len(os.listdir("/proc/self/fd"))

        lending.SECONDS_ALONE = 0.1
        stream, worker = new_stream(), Worker()
        worker.kill()
        pool, virtual = core.DeviceMemoryResource(0, {"ipc_enabled": True}), core.VirtualMemoryResource(0)
        pool.allocate(64, stream=stream), virtual.allocate(1)
        before = open_files()
        for resource in pool, virtual:
            for _ in range(100):
                with pytest.raises(BrokenPipeError):
                    worker.send(print, resource.allocate(64, stream=stream))
            # The stand-in keeps each piece of virtual memory in a file.
            assert open_files() <= before or (resource is virtual and "PURECUDA_LIBCUDA" in os.environ)
        assert eventually(lambda: stream.sync() or not pool.attributes.used_mem_current)
        assert eventually(lambda: len(lending._offers) == 1 and open_files() <= before)  # The pool's offer is left.
        """)


def test_an_unread_message_expires_though_workers_live(worker, pool, stream, monkeypatch):
    monkeypatch.setattr(lending, "SECONDS_ALONE", 0)
    kept, dropped = filled(pool, 1, stream), filled(pool, 2, stream)
    messages, used = [ForkingPickler.dumps(each) for each in (kept, dropped)], pool.attributes.used_mem_current
    dropped.close()
    assert not eventually(lambda: stream.sync() or pool.attributes.used_mem_current < used, seconds=0.7)
    monkeypatch.setattr(lending, "SECONDS_UNREAD", 0)
    assert eventually(lambda: stream.sync() or pool.attributes.used_mem_current < used)
    assert worker.ask(receivers.first_byte_of_pickle, bytes(messages[0])) == 1
    with pytest.raises(RuntimeError, match="already released"):
        worker.ask(receivers.first_byte_of_pickle, bytes(messages[1]))


@each_kind
def test_a_loop_of_sends_keeps_no_files(worker, stream, kind):
    resource = KINDS[kind]()
    assert worker.ask(receivers.first_byte, filled(resource, 0, stream)) == 0
    gc.collect()
    before = open_files()
    assert [worker.ask(receivers.first_byte, filled(resource, n, stream)) for n in range(20)] == list(range(20))
    assert eventually(lambda: open_files() <= before)


def test_the_first_virtual_buffer_that_a_program_sends_arrives():
    run_python("""
        import multiprocessing
        from tests.core.receivers import core, first_byte, new_stream

        stream, queue = new_stream(), multiprocessing.get_context("spawn").Queue()
        buffer = core.VirtualMemoryResource(0).allocate(1)
        buffer.fill(4, stream=stream)
        stream.sync()
        queue.put(buffer)
        del buffer
        assert first_byte(queue.get(timeout=10)) == 4
        """)


def test_a_failed_export_is_told_to_the_receiver_and_keeps_no_memory(worker, stream, standin):
    before = standin.live("physical")
    buffer = filled(KINDS["virtual"](), 1, stream)
    standin.fail("cuMemExportToShareableHandle", 999)
    with pytest.raises(RuntimeError, match=r"could not share.*CUDA_ERROR_UNKNOWN"):
        worker.ask(receivers.first_byte, buffer)
    assert worker.ask(receivers.first_byte, buffer) == 1
    buffer.close()
    assert eventually(lambda: stream.sync() or standin.live("physical") == before)


@pytest.mark.needs_driver(12020)
def test_a_worker_for_the_last_gpu_uses_no_other(stream):
    last = core.Device.get_all_devices()[-1].device_id
    buffer, event = filled(KINDS["pinned"](), 1, stream), stream.record(options=SHARED)
    with Worker(event, buffer) as worker:
        assert worker.ask(receivers.use_kept_on, last) == ([], [last], [last])
    assert ctypes.string_at(buffer.handle, 2) == b"\x09\x09"


def test_an_event_used_before_any_gpu_is_chosen_opens_on_its_own(device):
    with core.Device.get_all_devices()[-1] as last:
        event = last.create_stream().record(options=SHARED)
    with Worker(event) as worker:
        assert worker.ask(receivers.wait_for_kept_event) == [last.device_id]


def test_a_buffer_closed_before_a_queue_pickles_it_names_the_cause(stream):
    buffer = core.DeviceMemoryResource(0, {"ipc_enabled": True}).allocate(8, stream=stream)
    buffer.close()
    with pytest.raises(RuntimeError, match="drop it there instead of closing it"):
        ForkingPickler.dumps(buffer)

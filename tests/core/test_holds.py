"""A buffer remembers the streams that used it, and a launch holds its arrays only until it has run."""

import gc
import struct
from functools import partial

import numpy as np
import pytest

from purecuda.core._interop.ordering import follow
from tests.core.jitted import jit
from tests.core.kernels import COPY_INTS, kernel, slow_work
from tests.core.subject import call, core, download, driver, upload
from tests.interrupts import interrupt_at
from tests.support import eventually, run_python

pytestmark = [pytest.mark.ours, pytest.mark.usefixtures("device")]

View = core.utils.StridedMemoryView
SEVENS = struct.pack("4i", 7, 7, 7, 7)


@pytest.mark.parametrize("upload_by", ["fill", "copy", "launch"])
@pytest.mark.parametrize("streamless", [False, True])
def test_a_buffer_remembers_work_on_a_stream_that_is_not_its_own(device, stream, upload_by, streamless):
    other, third = device.create_stream(), device.create_stream()
    for value in 1, 2, 3:
        for given in [None] if upload_by == "launch" else [None, third]:
            data = bytes([value]) * 16
            out, memory, source = (upload(each, stream) for each in (bytes(16), bytes(16), data))
            x = core.Buffer.from_handle(memory.handle, 16) if streamless else memory
            stream.sync()
            slow_work(other)
            if upload_by == "launch":
                core.launch(other, core.LaunchConfig(grid=1, block=4), kernel("copy_ints"), x, source, 4)
            else:
                x.fill(value, stream=other) if upload_by == "fill" else x.copy_from(source, stream=other)
            jit(COPY_INTS)[1, 4, given](out, x, 4)
            assert download(out, given or stream) == data
            device.sync()


def test_a_buffer_that_wraps_a_tensor_follows_it(torch, stream):
    for value in 1, 2, 3:
        out, tensor = upload(bytes(16), stream), torch.zeros(4, dtype=torch.int32, device="cuda")
        slow_work(torch.cuda.current_stream())
        tensor.fill_(value)
        jit(COPY_INTS)[1, 4](out, core.Buffer.from_handle(tensor.data_ptr(), 16, owner=tensor), 4)
        assert download(out, stream) == struct.pack("4i", *[value] * 4)


def test_a_stream_that_someone_else_destroys_is_not_used_again(device, stream):
    buffer, out = upload(SEVENS, stream), upload(bytes(16), stream)
    raw = call(driver.cuStreamCreate, 1)
    capsule = buffer.__dlpack__(stream=int(raw))
    buffer.fill(np.int32(7), stream=core.Stream.from_handle(raw))
    call(driver.cuStreamSynchronize, raw)
    call(driver.cuStreamDestroy, raw)
    jit(COPY_INTS)[1, 4](out, buffer, 4)
    del capsule, buffer
    assert download(out, stream) == SEVENS


def test_a_buffer_keeps_few_of_the_streams_that_used_it(device, stream, standin):
    buffer, before = upload(bytes(4), stream), standin.live("stream")
    stream.sync()
    for _ in range(100):
        with device.create_stream() as passing:
            buffer.fill(1, stream=passing)
            passing.sync()
    assert standin.live("stream") - before <= 16
    buffer.close()
    assert standin.live("stream") == before


def test_holds_are_bounded_by_the_work_in_flight(device, stream, standin):
    other, out = device.create_stream(), upload(bytes(16), stream)
    gc.collect()
    before, events, most = standin.live("allocation"), standin.live("event"), 0
    for _ in range(200):
        jit(COPY_INTS)[1, 4, other](out, upload(SEVENS, stream), 4)
        call(driver.cuStreamSynchronize, other.handle)
        most = max(most, standin.live("allocation") - before)
    assert most <= 2 and standin.live("event") - events <= 4
    gc.collect()
    assert eventually(lambda: standin.live("allocation") <= before)


def test_what_was_held_is_finalised_with_its_context(device, stream):
    class Owner:
        def __del__(self):
            contexts.append(int(call(driver.cuCtxGetCurrent)))

    contexts, memory = [], upload(SEVENS, stream)
    slow_work(stream)
    jit(COPY_INTS)[1, 4, stream](memory, core.Buffer.from_handle(memory.handle, 16, owner=Owner()), 4)
    assert not contexts
    call(driver.cuStreamSynchronize, stream.handle)
    assert eventually(lambda: contexts) and contexts == [int(device.context.handle)]


@pytest.mark.parametrize("given", [False, True])
@pytest.mark.parametrize("shortcut", [False, True])
def test_an_interrupt_at_any_line_frees_nothing_under_a_launch(device, stream, standin, given, shortcut):
    other, third, copy = device.create_stream(), device.create_stream(), jit(COPY_INTS)
    out, line = upload(bytes(16), other), 0
    copy[1, 4, third if given else None](out, upload(SEVENS, stream), 4)
    device.sync()
    before = standin.live("allocation")
    while True:
        whole = upload(SEVENS, stream)
        x = whole if shortcut else View.from_buffer(whole, (4,), dtype="i4")
        launch = copy[1, 4, third if given else None]
        interrupted = interrupt_at(line, partial(launch, out, x, 4))
        del x, whole
        upload(bytes(16), stream)  # The stand-in fails the test if this reuses memory under the kernel.
        device.sync()
        if not interrupted:
            break
        line += 1
    gc.collect()
    assert line > 20 and eventually(lambda: standin.live("allocation") <= before + 2)


def test_a_loop_over_the_same_arrays_holds_them_once(device, stream, standin):
    other, out, x = device.create_stream(), upload(bytes(16), stream), upload(SEVENS, stream)
    slow_work(other)
    events = standin.live("event")
    for _ in range(100):
        jit(COPY_INTS)[1, 4, other](out, x, 4)
    assert standin.live("event") - events <= 5
    live = standin.live("allocation")
    x.close()
    assert standin.live("allocation") == live
    other.sync()
    assert eventually(lambda: standin.live("allocation") == live - 1)


@pytest.mark.parametrize("is_given", [False, True])
def test_a_borrowed_stream_may_be_destroyed_once_its_buffer_is_closed(device, stream, torch, is_given):
    out = torch.zeros(4, dtype=torch.int32, device="cuda")
    for value in 1, 2, 3:
        raw = call(driver.cuStreamCreate, 1)
        buffer = device.allocate(16, stream=(borrowed := core.Stream.from_handle(raw)))
        buffer.fill(np.int32(value), stream=borrowed)
        slow_work(launching := borrowed if is_given else stream)
        jit(COPY_INTS)[1, 4, launching](out, buffer, 4)
        buffer.close()
        call(driver.cuStreamDestroy, raw)
        call(driver.cuCtxSynchronize)
        stream.sync()  # This lets go of what finished launches held.
        assert out.tolist() == [value] * 4


@pytest.mark.gpu
def test_pytorchs_other_allocator_with_a_tensor_over_our_memory(torch):
    code = """
        import purecuda, torch
        from purecuda.core import Device
        from tests.core.kernels import COPY_INTS
        copy, out = purecuda.jit(COPY_INTS), torch.ones(4, dtype=torch.int32, device="cuda")
        x = torch.from_dlpack(purecuda.zeros(4, "int32"))
        Device().set_current()
        stream = Device().create_stream()
        for _ in range(3):
            copy[1, 4, stream](out, x, 4)
        stream.sync()
        assert out.tolist() == [0] * 4
    """
    run_python(code, env={"PYTORCH_CUDA_ALLOC_CONF": "backend:cudaMallocAsync"})


@pytest.mark.parametrize("other_is", ["ours", "known by address", "another device's default"])
def test_the_drivers_callback_thread_is_started_before_any_wait(device, stream, standin, monkeypatch, other_is):
    """Without that thread, the real driver can hang after such a wait. A failure to start it is tried again."""
    monkeypatch.setattr(device._context, "has_callback_thread", False)
    standin.set_busy(True)
    legacy = core.LEGACY_DEFAULT_STREAM._pin()
    core.Device(1).set_current()
    remote = core.LEGACY_DEFAULT_STREAM._pin()
    monkeypatch.setattr(remote._context, "has_callback_thread", True)
    device.set_current()
    raw = call(driver.cuStreamCreate, 1)
    buffer = device.allocate(16, stream=core.LEGACY_DEFAULT_STREAM)
    if other_is == "known by address":
        jit(COPY_INTS)[1, 4, core.Stream.from_handle(raw)](buffer, buffer, 4)
        device._context.has_callback_thread = False

    def wait():
        if other_is == "known by address":
            buffer._owner._follow_unkept(legacy, 0)
        else:
            follow(legacy, stream._open() if other_is == "ours" else remote)

    before = standin.calls("cuLaunchHostFunc")
    standin.fail("cuLaunchHostFunc", driver.CUresult.CUDA_ERROR_OUT_OF_MEMORY)
    for _ in range(3):
        wait()
    assert standin.calls("cuLaunchHostFunc") - before == 2
    standin.set_busy(False)
    call(driver.cuStreamDestroy, raw)

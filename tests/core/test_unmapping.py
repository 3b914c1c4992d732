"""No release unmaps or reuses memory that queued work still needs, and none spoils a capture.

The work is queued through the bindings, so that nothing of core's holds the memory for it.
"""

import threading
import time

import pytest

from purecuda.core._memory import queued_work
from tests.core.kernels import slow_work
from tests.core.subject import call, core, download, driver, in_thread, upload
from tests.support import FREE_THREADED, eventually, run_python

pytestmark = [pytest.mark.ours, pytest.mark.filterwarnings("error")]
Mode = driver.CUstreamCaptureMode


def imported(stream):
    pool = core.DeviceMemoryResource(0, {"ipc_enabled": True})
    buffer = pool.allocate(8, stream=stream)
    stream.sync()
    mapped = core.DeviceMemoryResource.from_allocation_handle(0, pool.allocation_handle)
    return core.Buffer.from_ipc_descriptor(mapped, buffer.ipc_descriptor, stream=core.LEGACY_DEFAULT_STREAM)


def imported_virtual(stream):
    resource = core.VirtualMemoryResource(0)
    return core.Buffer.from_ipc_descriptor(resource, resource.allocate(1).ipc_descriptor, stream=stream)


each_kind = pytest.mark.parametrize(
    "make",
    [
        pytest.param(lambda stream: core.VirtualMemoryResource(0).allocate(1), id="virtual"),
        pytest.param(imported, id="shared", marks=pytest.mark.linux),
        pytest.param(imported_virtual, id="shared virtual", marks=pytest.mark.linux),
        pytest.param(
            lambda stream: core.GraphicsResource.from_gl_buffer(1).map(stream=stream),
            id="OpenGL",
            marks=pytest.mark.standin,
        ),
    ],
)


def queue_use(address, result, stream):
    """Work that leaves sevens in `result` by way of the memory at `address`."""
    call(driver.cuMemsetD8Async, address, 7, 8, stream.handle)
    call(driver.cuMemcpyAsync, result.handle, address, 8, stream.handle)
    return stream.record()


def is_mapped(address):
    return not driver.cuPointerGetAttribute(driver.CUpointer_attribute.CU_POINTER_ATTRIBUTE_MEMORY_TYPE, address)[0]


@each_kind
@pytest.mark.parametrize("close_stream", [False, True])
def test_a_drop_waits_for_work_on_any_stream(device, stream, make, close_stream):
    buffer, result, other = make(stream), upload(bytes(8), stream), device.create_stream()
    address = buffer.handle
    slow_work(other)
    used = queue_use(address, result, other)
    if close_stream:
        other.close()
    assert is_mapped(address)
    del buffer
    assert eventually(lambda: not is_mapped(address)) and used.is_done
    assert download(result, stream) == b"\7" * 8


@each_kind
@pytest.mark.parametrize("mode", Mode)
@pytest.mark.parametrize("nonblocking", [True, False])
def test_a_drop_spoils_no_capture(device, stream, make, mode, nonblocking):
    buffer, result = make(stream), upload(bytes(8), stream)
    address, captured = buffer.handle, device.create_stream(options={"nonblocking": nonblocking})
    slow_work(stream)
    queue_use(address, result, stream)
    call(driver.cuStreamBeginCapture, captured.handle, mode)
    del buffer
    call(driver.cuGraphDestroy, call(driver.cuStreamEndCapture, captured.handle))
    assert eventually(lambda: not is_mapped(address))
    assert download(result, stream) == b"\7" * 8


@pytest.mark.gpu
@each_kind
def test_a_drop_spoils_no_capture_of_pytorch(stream, make):
    torch = pytest.importorskip("torch")
    buffer, counter, graph = make(stream), torch.zeros(1, device="cuda"), torch.cuda.CUDAGraph()
    counter += 1
    with torch.cuda.graph(graph):
        counter += 1
        del buffer
        counter += 1
    graph.replay()
    assert counter.item() == 3


@pytest.mark.gpu
@each_kind
def test_work_that_waits_for_the_caller_is_no_deadlock(device, stream, make, monkeypatch):
    monkeypatch.setattr(queued_work, "LONGEST_WAIT_SECONDS", 0.05)
    buffer, result, other, gate = make(stream), upload(bytes(8), stream), device.create_stream(), threading.Event()
    address = buffer.handle
    core.host_launch(other, lambda: gate.wait(20))
    used = queue_use(address, result, other)
    buffer.close()
    assert not used.is_done
    gate.set()
    other.sync()
    assert download(result, stream) == b"\7" * 8
    assert eventually(lambda: not is_mapped(address))


@pytest.mark.gpu
def test_exit_does_not_wait_for_an_unmapping():
    code = """
        import ctypes
        from tests.core.kernels import slow_work
        from tests.core.subject import core
        core.Device().set_current()
        stream, buffer = core.Device().create_stream(), core.VirtualMemoryResource(0).allocate(1)
        slow_work(stream, 2500)
        buffer.close()
        """
    assert run_python(code, timeout=30).stderr == ""


@each_kind
@pytest.mark.parametrize("trouble", ["no thread", "no device memory"])
def test_the_wait_needs_neither_a_thread_nor_device_memory(device, stream, make, standin, monkeypatch, trouble):
    def refuse(*arguments):
        raise RuntimeError("can't start new thread")

    buffer, result, other = make(stream), upload(bytes(8), stream), device.create_stream()
    address = buffer.handle
    slow_work(other)
    used = queue_use(address, result, other)
    if trouble == "no thread":
        monkeypatch.setattr(queued_work, "start_new_thread", refuse)
    else:
        standin.fail("cuMemAlloc", driver.CUresult.CUDA_ERROR_OUT_OF_MEMORY)
    buffer.close()
    assert used.is_done and not is_mapped(address)


@pytest.mark.parametrize("make", [lambda stream: core.VirtualMemoryResource(0).allocate(1), imported])
@pytest.mark.linux
def test_an_interrupted_wait_is_taken_up_again(device, stream, make, monkeypatch):
    def interrupt(*arguments):
        monkeypatch.undo()
        raise KeyboardInterrupt

    buffer, result, other = make(stream), upload(bytes(8), stream), device.create_stream()
    address = buffer.handle
    slow_work(other)
    used = queue_use(address, result, other)
    monkeypatch.setattr(queued_work, "start_new_thread", interrupt)
    with pytest.raises(KeyboardInterrupt):
        buffer.close()
        time.sleep(0.01)
    assert eventually(lambda: not is_mapped(address)) and used.is_done


@pytest.mark.parametrize("thread_has_context", [True, False])
@pytest.mark.parametrize("allocated_on", ["this thread", "a thread that has ended"])
def test_a_per_thread_streams_buffer_dropped_on_another_thread(device, stream, allocated_on, thread_has_context):
    pool, result, held = core.DeviceMemoryResource(0, {}), upload(bytes(8), stream), []
    per_thread = core.PER_THREAD_DEFAULT_STREAM

    def allocate_and_use():
        core.Device(0).set_current()
        held.append(pool.allocate(8, stream=per_thread))
        call(driver.cuMemsetD8Async, held[0].handle, 7, 8, per_thread.handle)
        slow_work(per_thread)
        call(driver.cuMemcpyAsync, result.handle, held[0].handle, 8, per_thread.handle)

    def drop_and_reuse():
        if thread_has_context:
            core.Device(0).set_current()
        held.clear()
        core.Device(0).set_current()
        pool.allocate(8, stream=per_thread).fill(1, stream=per_thread)
        core.Device(0).sync()  # Driver 580 can hang if this thread ends with that work still queued.

    allocate_and_use() if allocated_on == "this thread" else in_thread(allocate_and_use)
    in_thread(drop_and_reuse)
    assert download(result, stream) == b"\7" * 8


@pytest.mark.skipif(FREE_THREADED, reason="the release is handed back to the thread that allocated")
def test_a_users_resource_is_given_the_per_thread_stream_only_on_its_own_thread(device):
    freed_on = []

    class Recording(core.MemoryResource):
        is_device_accessible = True

        def deallocate(self, ptr, size, *, stream):
            freed_on.append(stream)

    held = [core.Buffer.from_handle(8, 8, Recording(), stream=core.PER_THREAD_DEFAULT_STREAM) for _ in range(2)]
    held.pop().close()
    in_thread(held.clear)
    assert freed_on == [core.PER_THREAD_DEFAULT_STREAM, core.LEGACY_DEFAULT_STREAM]

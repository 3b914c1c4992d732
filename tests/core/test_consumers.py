"""PyTorch, CuPy and JAX on a real GPU, as consumers of buffers and as producers for views."""

import gc
import os
import signal

import numpy as np
import pytest

from tests.core.kernels import kernel
from tests.core.memories import DELETERS, UsersPool
from tests.core.subject import core, download, in_thread, upload
from tests.support import eventually, run_python

pytestmark = [pytest.mark.gpu, pytest.mark.ours, pytest.mark.filterwarnings("error::purecuda.CUDAWarning")]
os.environ.setdefault("XLA_PYTHON_CLIENT_PREALLOCATE", "false")
LIBRARIES = ["torch", "cupy", "jax.numpy"]
View = core.utils.StridedMemoryView


@pytest.fixture(params=LIBRARIES)
def library(request):
    return pytest.importorskip(request.param)


def sevens(library, resource, stream):
    buffer = resource.allocate(256, stream=stream)
    buffer.fill(7, stream=stream)
    stream.sync()
    return library.from_dlpack(buffer)


def on_device(library, array):
    return library.asarray(array, device="cuda") if library.__name__ == "torch" else library.asarray(array)


@pytest.mark.parametrize("deleter", DELETERS)
def test_the_last_array_frees_the_memory(library, stream, deleter):
    resource = UsersPool()
    with deleter():
        array = sevens(library, resource, stream)
    gc.collect()
    assert resource.live and array.tolist() == [7] * 256
    del array
    assert eventually(lambda: not resource.live)


@pytest.mark.parametrize("on_captured_stream", [False, True])
def test_a_drop_during_pytorchs_capture(library, stream, on_captured_stream):
    torch = pytest.importorskip("torch")
    users, pool, counter = UsersPool(), core.DeviceMemoryResource(0, {}), torch.zeros(1, device="cuda")
    held = [sevens(library, resource, stream) for resource in (users, pool)]
    held.append(np.from_dlpack(core.LegacyPinnedMemoryResource().allocate(8)))
    captured = torch.cuda.ExternalStream(int(stream.handle)) if on_captured_stream else torch.cuda.Stream()
    with torch.cuda.graph(graph := torch.cuda.CUDAGraph(), stream=captured):
        counter += 1
        held.clear()
        counter += 1
    graph.replay()
    assert counter.item() == 2
    assert eventually(lambda: not users.live and not (stream.sync() or pool.attributes.used_mem_current))


@pytest.mark.parametrize("where", ["callback", "thread"])
def test_a_drop_elsewhere(library, stream, where):
    resource = UsersPool()
    held = [sevens(library, resource, stream)]
    core.host_launch(stream, held.clear) if where == "callback" else in_thread(held.clear)
    assert eventually(lambda: not resource.live)


@pytest.mark.linux
@pytest.mark.filterwarnings("ignore::pytest.PytestUnraisableExceptionWarning")
def test_interrupts_free_no_live_array(library, device, stream):
    arrays = [sevens(library, device.memory_resource, stream) for _ in range(8)]
    handler = signal.signal(signal.SIGALRM, signal.default_int_handler)
    for attempt in range(500):
        try:
            signal.setitimer(signal.ITIMER_REAL, 0.0002 + attempt * 1e-6)
            while signal.getitimer(signal.ITIMER_REAL)[0]:
                with device.allocate(256, stream=stream) as buffer:
                    buffer.fill(9, stream=stream)
                    buffer.__dlpack__()
            for _ in range(10_000):
                pass
        except KeyboardInterrupt:
            pass
    signal.signal(signal.SIGALRM, handler)
    stream.sync()
    assert [array.tolist() for array in arrays] == [[7] * 256] * 8


@pytest.mark.parametrize("name", LIBRARIES)
def test_a_drop_after_a_reset(name):
    pytest.importorskip(name)
    result = run_python(
        f"""
        import faulthandler, os, {name} as library
        faulthandler.enable()
        from tests.core.subject import call, core, download, driver, upload
        device = core.Device()
        device.set_current()
        resources = device.memory_resource, core.SynchronousDeviceMemory(0)
        old = [library.from_dlpack(each.allocate(256, stream=device.create_stream())) for each in resources]
        device.sync()
        call(driver.cuDevicePrimaryCtxReset, 0)
        device.set_current()
        print("reset", flush=True)
        stream = device.create_stream()
        new = [each.allocate(256, stream=stream) for each in resources]
        for buffer in new:
            buffer.fill(7, stream=stream)
        old.clear()
        others = [upload(bytes(256), stream) for _ in range(4)]
        print(all(download(buffer, stream) == b"\\7" * 256 for buffer in new), flush=True)
        os._exit(0)  # These libraries do not themselves survive a reset.
        """,
        check=False,
    )
    if name == "jax.numpy" and result.returncode == -signal.SIGSEGV and not result.stdout:
        pytest.skip("a thread of JAX's crashed on the reset itself, as it may on a busy GPU, before any drop")
    assert result.stdout == "reset\nTrue\n" and "CUDAWarning" not in result.stderr, result.stderr


def test_pinned_memory_reaches_pytorch_through_numpy(stream):
    torch = pytest.importorskip("torch")
    torch.cuda.init()  # Until then, is_pinned() is always False.
    pinned = upload(b"\1\2", stream).copy_to(core.LegacyPinnedMemoryResource().allocate(2), stream=stream)
    stream.sync()
    tensor = torch.from_numpy(np.from_dlpack(pinned))
    assert (tensor.is_pinned(), tensor.data_ptr(), tensor.tolist()) == (True, pinned.handle, [1, 2])


@pytest.mark.parametrize("ordered", [False, True])
def test_views_agree_with_dlpack(library, stream, ordered):
    matrix = np.arange(12, dtype="f4").reshape(3, 4)
    whole = on_device(library, matrix)
    for cut in lambda array: array, lambda array: array.T, lambda array: array[1:, ::2], lambda array: array[1, 1, ...]:
        array, result = cut(whole), np.zeros(cut(matrix).shape, "f4")
        view = View.from_any_interface(array, int(stream.handle) if ordered else -1)
        assert (type(view.shape), view.shape, view.dtype, view.device_id) == (tuple, result.shape, "f4", 0)
        stream.device.sync()
        view.copy_to(View.from_array_interface(result), stream)
        assert np.array_equal(result, cut(matrix))


def test_cupys_negative_strides(stream):
    cupy = pytest.importorskip("cupy")
    assert View.from_dlpack(cupy.zeros((3, 4), "f4")[::-1], -1).strides == (-4, 1)


def test_a_view_keeps_the_storage_that_a_tensor_gives_up():
    torch = pytest.importorskip("torch")
    tensor = torch.full((256,), 7, device="cuda")
    view = View.from_dlpack(tensor, -1)
    tensor.data = torch.zeros(2, device="cuda", dtype=tensor.dtype)
    others = [torch.ones(256, device="cuda", dtype=tensor.dtype) for _ in range(8)]
    assert (torch.from_dlpack(view).tolist(), len(others)) == ([7] * 256, 8)
    with pytest.raises((BufferError, RuntimeError), match="conjugate"):
        View.from_dlpack(torch.ones(2, device="cuda", dtype=torch.complex64).conj(), -1)
    assert View.from_dlpack(torch.ones(2)).device_id == -1


def test_a_view_made_with_no_context_is_ordered(device, stream):
    torch = pytest.importorskip("torch")
    tensor, result = torch.zeros(4, device="cuda").add_(0), device.allocate(16, stream=stream)
    device.sync()
    torch.cuda._sleep(200_000_000)
    tensor.add_(1)
    view = in_thread(lambda: View.from_dlpack(tensor, int(stream.handle)))
    result.copy_from(view, stream=stream)
    assert download(result, stream) == np.ones(4, "f4").tobytes()


def test_jaxs_bfloat16_in_a_launch_after_float32(device, stream):
    jnp = pytest.importorskip("jax.numpy")
    out, echo = device.allocate(8, stream=stream), kernel("echo8")
    for dtype in jnp.float32, jnp.bfloat16, jnp.float32:
        array = jnp.ones(4, dtype)
        core.launch(stream, core.LaunchConfig(grid=1, block=1), echo, out, array)
        assert int.from_bytes(download(out, stream), "little") == array.unsafe_buffer_pointer()
        assert View.from_dlpack(array, -1).dtype == dtype


def test_buffers_copy_with_their_arrays(library, device, stream):
    buffer, result = device.allocate(16, stream=stream), np.zeros(4, "f4")
    array = on_device(library, np.arange(4, dtype="f4"))
    buffer.copy_from(array, stream=stream)
    assert buffer.copy_to(result, stream=stream).tolist() == [0, 1, 2, 3]
    if library.__name__ == "torch":
        for host in library.zeros(4), library.zeros(4).pin_memory():
            assert buffer.copy_to(host, stream=stream).tolist() == [0, 1, 2, 3]

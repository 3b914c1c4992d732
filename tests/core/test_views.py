"""utils.StridedMemoryView and args_viewable_as_strided_memory."""

import gc
import importlib
import weakref

import numpy as np
import pytest

from tests.core.subject import PACKAGE, call, core, driver, in_thread, upload
from tests.support import run_python

utils = importlib.import_module(f"{PACKAGE}.core.utils")
View = utils.StridedMemoryView
ours = pytest.mark.ours

F4 = np.dtype("f4")
MATRIX = np.arange(12, dtype=F4).reshape(3, 4)


class CudaArray:
    def __init__(self, buffer, **entries):
        self.buffer = buffer
        defaults = {"version": 3, "shape": (4,), "typestr": "<f4", "data": (int(buffer.handle), False)}
        self.__cuda_array_interface__ = defaults | entries


class OldProducer:
    """From before DLPack 1, which added max_version."""

    def __init__(self, source):
        self.source, self.streams = source, []
        self.__dlpack_device__ = source.__dlpack_device__

    def __dlpack__(self, stream=None):
        self.streams.append(stream)
        return self.source.__dlpack__()


@pytest.fixture
def buffer(stream):
    return upload(bytes(64), stream)


@pytest.mark.parametrize("make", [lambda array: View.from_any_interface(array, -1), View.from_array_interface])
@pytest.mark.parametrize(
    ("array", "strides"), [(MATRIX.T, (1, 4)), (MATRIX[::-1], (-4, 1)), (MATRIX[1:, ::2], (4, 2)), (np.array(1), None)]
)
def test_host_arrays(make, array, strides):
    view = make(array)
    assert (view.ptr, view.shape, view.strides, view.size) == (array.ctypes.data, array.shape, strides, array.size)
    assert (view.dtype, view.device_id, view.is_device_accessible, view.readonly) == (array.dtype, -1, False, False)
    assert view.exporting_obj is array
    assert np.array_equal(np.from_dlpack(view), array)
    assert f"shape={array.shape}" in repr(view)


@pytest.mark.parametrize("dtype", ["?", "i1", "u2", "i4", "u8", "f2", "f4", "f8", "c8", "c16"])
def test_dtypes_go_in_and_out(dtype):
    array = np.ones(3, dtype)
    assert View.from_dlpack(array, -1).dtype == np.from_dlpack(View.from_array_interface(array)).dtype == dtype


@pytest.mark.parametrize("dtype", [">i4", "U3", "M8[ns]", "V6"])
def test_dtypes_that_dlpack_lacks(dtype):
    view = View.from_array_interface(np.zeros(4, dtype)[::2])
    assert (view.dtype, view.strides) == (dtype, (2,))
    with pytest.raises(BufferError):
        view.__dlpack__()


def test_read_only_stays_read_only():
    array = np.frombuffer(bytes(8), F4)
    for view in View.from_dlpack(array, -1), View.from_array_interface(array):
        assert view.readonly and not np.from_dlpack(view).flags.writeable
    with pytest.raises(AttributeError):
        view.readonly = False


def test_a_view_and_its_consumer_keep_the_array_alive():
    array = np.arange(4)
    watch, consumer = weakref.ref(array), np.from_dlpack(View.from_dlpack(array, -1))
    del array
    gc.collect()
    assert watch() is not None and consumer.tolist() == [0, 1, 2, 3]
    del consumer
    gc.collect()
    assert watch() is None


def test_dlpack_gets_the_consumers_stream(buffer, stream):
    producer = OldProducer(buffer)
    view = View.from_dlpack(producer, int(stream.handle))
    assert producer.streams == [int(stream.handle)]
    assert (view.ptr, view.shape, view.device_id, view.is_device_accessible) == (int(buffer.handle), (64,), 0, True)


def test_pinned_memory(device):
    pinned = core.LegacyPinnedMemoryResource().allocate(8)
    for view, device_id in (View.from_dlpack(pinned, -1), 0), (View.from_buffer(pinned, (2,), dtype=F4), -1):
        assert (view.device_id, view.is_device_accessible, view.__dlpack_device__()) == (device_id, True, (3, 0))


def test_cuda_array_interface(buffer):
    view = View.from_any_interface(CudaArray(buffer, shape=(2, 2), strides=(4, 16)), -1)
    assert (view.ptr, view.shape, view.strides, view.dtype) == (int(buffer.handle), (2, 2), (1, 4), F4)
    assert (view.device_id, view.is_device_accessible, view.__dlpack_device__()) == (0, True, (2, 0))
    assert View.from_cuda_array_interface(CudaArray(buffer), -1).strides is None


@ours
def test_an_empty_cuda_array(buffer):
    view = View.from_cuda_array_interface(CudaArray(buffer, shape=(0,), data=(0, False)), -1)
    assert (view.ptr, view.size, view.device_id) == (0, 0, 0)


def test_the_consumer_waits_for_the_producers_stream(device, buffer, stream, standin):
    array, other = CudaArray(buffer, stream=int(stream.handle)), device.create_stream()
    View.from_cuda_array_interface(array, int(other.handle))  # One event may be kept for next time.
    events = standin.live("event")
    for consumer, waits in (int(other.handle), 1), (int(stream.handle), 0), (-1, 0):
        before = standin.calls("cuStreamWaitEvent")
        View.from_cuda_array_interface(array, consumer)
        assert standin.calls("cuStreamWaitEvent") - before == waits
    assert standin.live("event") == events


@ours
@pytest.mark.parametrize("producer", ["stream", "legacy"])
@pytest.mark.parametrize("current", [None, 1])
def test_ordering_happens_in_the_producers_context(device, buffer, stream, standin, producer, current):
    array = CudaArray(buffer, stream=int(stream.handle) if producer == "stream" else 1)
    # With no context, the legacy stream can only be the producer's own.
    other = device.create_stream()
    consumer = int(other.handle) if current is None else 1

    def make_view():
        if current is not None:
            core.Device(current).set_current()
        context, waits = int(call(driver.cuCtxGetCurrent)), standin.calls("cuStreamWaitEvent")
        assert View.from_cuda_array_interface(array, consumer).device_id == 0
        return int(call(driver.cuCtxGetCurrent)) == context, standin.calls("cuStreamWaitEvent") - waits

    assert in_thread(make_view) == (True, 1)


@pytest.mark.parametrize(
    ("array", "in_bytes", "contiguity"),
    [
        (MATRIX, (16, 4), "c any"),
        (MATRIX.T, (4, 16), "f any"),
        (MATRIX[:, ::2], (16, 8), ""),
        (MATRIX[::-1], (-16, 4), ""),
        (MATRIX[0], (4,), "c f any"),
        (MATRIX.reshape(3, 2, 2).transpose(1, 0, 2), (8, 16, 4), "any"),
    ],
)
def test_the_layout_that_numba_reads(buffer, array, in_bytes, contiguity):
    layout = View.from_dlpack(array, -1)._layout
    assert (layout.ndim, layout.volume) == (array.ndim, array.size)
    # Older versions of NumPy export no strides for an array in C order.
    assert layout.strides_in_bytes in (in_bytes, *[None] * array.flags.c_contiguous)
    assert [order for order in ("c", "f", "any") if getattr(layout, f"is_contiguous_{order}")] == contiguity.split()
    dense = View.from_buffer(buffer, (2, 2), dtype=F4)._layout
    assert (dense.strides_in_bytes, dense.is_contiguous_c, dense.is_contiguous_f) == (None, True, False)


def test_from_buffer(buffer):
    view = View.from_buffer(buffer, (4, 4), (1, 4), dtype=F4, is_readonly=True)
    assert (view.ptr, view.shape, view.strides, view.dtype) == (int(buffer.handle), (4, 4), (1, 4), F4)
    assert (view.readonly, view.device_id, view.exporting_obj) == (True, 0, buffer)
    untyped = View.from_buffer(buffer, (16,), itemsize=4)
    assert (untyped.dtype, untyped.strides) == (None, None)
    with pytest.raises(BufferError, match="dtype"):
        untyped.__dlpack__()


@pytest.mark.parametrize(
    ("shape", "strides", "types"),
    [
        ((4, 5), None, {"dtype": F4}),
        ((2,), (16,), {"dtype": F4}),
        ((4,), (-1,), {"dtype": F4}),
        ((-1,), None, {"dtype": F4}),
        ((4,), (1, 1), {"dtype": F4}),
        ((4,), None, {"dtype": F4, "itemsize": 2}),
        ((4,), None, {}),
    ],
)
def test_layouts_that_do_not_fit(buffer, shape, strides, types):
    with pytest.raises(ValueError):
        View.from_buffer(buffer, shape, strides, **types)


def test_another_dtype_or_layout(buffer):
    view = View.from_buffer(buffer, (16,), dtype=F4)
    assert view.view() is view
    assert view.view(dtype=np.dtype("u4")).dtype == "u4"
    assert view.view(View.from_buffer(buffer, (2, 8), dtype=F4)._layout).shape == (2, 8)
    with pytest.raises(ValueError, match="itemsize"):
        view.view(dtype=np.dtype("u2"))


@ours
def test_a_view_outlives_close(buffer, standin):
    before, view = standin.live("allocation"), View.from_buffer(buffer, (16,), dtype="f4")
    buffer.close()
    assert standin.live("allocation") == before
    with pytest.raises(RuntimeError, match="closed"):
        View.from_buffer(buffer, (0,), dtype="f4")
    del view
    assert standin.live("allocation") == before - 1


@ours
def test_an_interface_whose_address_is_not_cuda_memory(buffer):
    with pytest.raises(core.CUDAError, match="is not CUDA memory"):
        View.from_cuda_array_interface(CudaArray(buffer, data=(MATRIX.ctypes.data, False)), -1)


def test_refusals(buffer):
    for attempt, message in [
        (lambda: View.from_any_interface([1], -1), None),
        (lambda: View.from_dlpack(MATRIX), "ambiguous"),
        (lambda: View.from_cuda_array_interface(CudaArray(buffer)), "ambiguous"),
        (lambda: View.from_cuda_array_interface(CudaArray(buffer, mask=1), -1), "mask"),
        (lambda: View.from_dlpack(MATRIX, -1).__dlpack__(copy=True), "copy"),
        (lambda: View.from_dlpack(MATRIX, -1).__dlpack__(dl_device=(2, 0)), "device"),
    ]:
        with pytest.raises(BufferError, match=message):
            attempt()
    with pytest.raises(ValueError, match="divisible"):
        View.from_array_interface(np.zeros(3, "i4,i1")["f0"]).strides  # noqa: B018


@ours
def test_a_producer_that_gives_no_capsule():
    producer = OldProducer(MATRIX)
    producer.__dlpack__ = lambda **_: 5
    with pytest.raises(BufferError, match="must give an unused capsule; got 5"):
        View.from_dlpack(producer, -1)


def test_the_constructor_is_deprecated():
    with pytest.warns(DeprecationWarning):
        assert View(MATRIX, -1).shape == (3, 4)


def test_decorator(buffer, stream):
    @utils.args_viewable_as_strided_memory((0, 2))
    def shapes(first, label, second, *, stream_ptr):
        """Its documentation."""
        return first.view(-1).shape, label, second.view(stream_ptr).shape

    assert shapes(MATRIX, "x", CudaArray(buffer), stream_ptr=stream.handle) == ((3, 4), "x", (4,))
    assert (shapes.__name__, shapes.__doc__) == ("shapes", "Its documentation.")
    with pytest.raises(BufferError):
        shapes(1, "x", 2, stream_ptr=-1)
    with pytest.raises(IndexError):
        shapes(MATRIX, "x", second=MATRIX, stream_ptr=-1)


@ours
def test_only_dtype_needs_numpy():
    run_python(
        """
        import sys
        sys.modules["numpy"] = None
        from purecuda.core import Device, LaunchConfig, Program, launch
        from purecuda.core.utils import StridedMemoryView
        device = Device()
        device.set_current()
        stream = device.create_stream()
        view = StridedMemoryView.from_dlpack(device.allocate(8, stream=stream), -1)
        assert view.shape == (8,) and "shape=(8,)" in repr(view)
        code = Program('extern "C" __global__ void f(char *, int) {}', "c++").compile("cubin")
        launch(stream, LaunchConfig(grid=1, block=1), code.get_kernel("f"), view, 1)
        stream.sync()
        try:
            view.dtype
        except ImportError as error:
            assert "pip install numpy" in str(error)
        else:
            raise SystemExit("no error")
        """
    )


@pytest.mark.gpu
def test_pytorch_work_is_waited_for(stream):
    torch = pytest.importorskip("torch")
    tensor = torch.zeros(3, 4, device="cuda", requires_grad=True)
    torch.ones(1, device="cuda").add_(1).clone()  # Loading these kernels later would synchronise.
    torch.cuda.synchronize()
    with torch.cuda.stream(torch.cuda.Stream()), torch.no_grad():
        torch.cuda._sleep(200_000_000)
        tensor.add_(1)
        view = View.from_any_interface(tensor.t(), int(stream.handle))
    assert (view.ptr, view.shape, view.strides, view.dtype) == (tensor.data_ptr(), (4, 3), (1, 4), F4)
    with torch.cuda.stream(torch.cuda.ExternalStream(int(stream.handle))):
        assert torch.from_dlpack(view).tolist() == [[1] * 3] * 4


@pytest.mark.gpu
def test_cupy_both_ways(buffer, stream):
    cupy = pytest.importorskip("cupy")
    array = cupy.asarray(MATRIX)[:, ::2]
    for make in View.from_dlpack, View.from_cuda_array_interface:
        view = make(array, int(stream.handle))
        assert (view.ptr, view.shape, view.strides, view.device_id) == (array.data.ptr, (3, 2), (4, 2), 0)
    matrix = cupy.from_dlpack(View.from_buffer(buffer, (4, 4), dtype=F4))
    assert (matrix.data.ptr, matrix.get().tolist()) == (int(buffer.handle), [[0] * 4] * 4)

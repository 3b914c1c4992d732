"""The imitation of CuPy. Memory is reused in the order of the stream that was current when it was allocated."""

import contextlib
import operator
from types import SimpleNamespace

import numpy

from tests.standins.arrays import dlpack, runtime
from tests.standins.arrays.runtime import as_shape, call, current_device, on, same

__version__ = "14.0.0"
library = runtime.Library("cupy")
dtype = numpy.dtype


def __getattr__(name):
    if name not in dlpack.DTYPES or not hasattr(numpy, name):
        raise AttributeError(f"the imitation of cupy has no {name}")
    return getattr(numpy, name)


class ExternalStream:
    __module__ = "cupy.cuda.stream"

    def __init__(self, ptr, device_id=-1):
        self.ptr, self.device_id, self._outer = ptr, device_id, []

    def __cuda_stream__(self):
        return 0, self.ptr

    def use(self):
        library.streams[current_device()] = self
        return self

    def __enter__(self):
        self._outer.append(get_current_stream())
        return self.use()

    def __exit__(self, *_):
        self._outer.pop().use()

    def synchronize(self):
        with on(current_device()):
            call("cuStreamSynchronize", self.ptr)

    @property
    def done(self):
        with on(current_device()):
            return call("cuStreamQuery", self.ptr)


class Stream(ExternalStream):
    """CuPy's streams are blocking by default, and each is destroyed with its object, even while its arrays live."""

    __module__ = "cupy.cuda.stream"

    def __init__(self, null=False, non_blocking=False, ptds=False):
        super().__init__(2 if ptds else 0)
        if not null and not ptds:
            with on(current_device()):
                self.ptr, self.device_id = runtime.create("cuStreamCreate", int(non_blocking)), current_device()

    def __del__(self):
        if self.ptr > 2:
            call("cuStreamDestroy_v2", self.ptr)


Stream.null, Stream.ptds = Stream(null=True), Stream(ptds=True)


def get_current_stream(device_id=-1):
    return library.streams.get(current_device() if device_id == -1 else device_id, Stream.null)


class Device(contextlib.ExitStack):
    def __init__(self, device=None):
        super().__init__()
        self.id = current_device() if device is None else device

    def __enter__(self):
        self.enter_context(on(self.id))
        return self

    def use(self):
        runtime.set_device(self.id)

    def synchronize(self):
        with on(self.id):
            call("cuCtxSynchronize")


class ndarray:
    __module__ = "cupy"

    def __init__(self, memory, view, device_id):
        self._view, self.shape, self.strides, self.dtype = view, view.shape, view.strides, view.dtype
        self.ndim, self.size, self.itemsize, self.nbytes = view.ndim, view.size, view.itemsize, view.nbytes
        self._c_contiguous, self._f_contiguous = view.flags.c_contiguous, view.flags.f_contiguous
        self.flags = SimpleNamespace(c_contiguous=self._c_contiguous, f_contiguous=self._f_contiguous)
        self.device = Device(device_id)
        self.data = SimpleNamespace(ptr=runtime.address_of(view), device_id=device_id, device=self.device, mem=memory)

    def _alias(self, view):
        return ndarray(self.data.mem, view, self.device.id)

    def __getitem__(self, key):
        return self._alias(runtime.part_of(self._view, key))

    def __len__(self):
        return len(self._view)

    def reshape(self, *shape):
        return self._alias(self._view.reshape(*shape, copy=False))

    def view(self, dtype):
        return self._alias(self._view.view(dtype))

    T = property(lambda self: self._alias(self._view.T))

    def _assign(self, name, function, *operands):
        views, device = [each._view if isinstance(each, ndarray) else each for each in operands], self.device.id
        library.queue(name, function, self._view, *views, device=device, stream=get_current_stream(device).ptr)
        return self

    def _result(self, name, function, *operands):
        return empty(self.shape, self.dtype)._assign(name, function, self, *operands)

    def fill(self, value):
        self._assign("fill", same, value)

    def __setitem__(self, key, value):
        self[key]._assign("copy", same, value)

    def __iadd__(self, other):
        return self._assign("add", operator.add, self, other)

    def __add__(self, other):
        return self._result("add", operator.add, other)

    def __mul__(self, other):
        return self._result("multiply", operator.mul, other)

    def copy(self):
        return self._result("copy", same)

    def astype(self, dtype):
        return empty(self.shape, dtype)._assign("astype", same, self)

    def get(self):
        return library.download(self._view, self.device.id, get_current_stream(self.device.id).ptr)

    def tolist(self):
        return self.get().tolist()

    @property
    def __cuda_array_interface__(self):
        stream = get_current_stream().ptr or 1
        return runtime.array_interface(self._view, version=3) | {"descr": self.dtype.descr, "stream": stream}

    def __dlpack_device__(self):
        return dlpack.CUDA, self.device.id

    def __dlpack__(self, *, stream=None, max_version=None, dl_device=None, copy=None):
        if stream is not None and (not isinstance(stream, int) or stream < -1):
            raise ValueError(f"On CUDA, the valid stream for the DLPack protocol is -1, 1, 2 or an address: {stream}")
        if stream != -1:
            runtime.order(current_device(), get_current_stream().ptr, stream)
        return dlpack.export(self._view, self.data.mem, self.__dlpack_device__(), max_version)


def empty(shape, dtype=float):
    device = current_device()
    return ndarray(*library.allocate(as_shape(shape), dtype, device, get_current_stream().ptr), device)


def asarray(source, dtype=None):
    """Like CuPy's, it makes the host wait for the stream that an array's interface names."""
    if isinstance(source, ndarray):
        return source
    interface = getattr(source, "__cuda_array_interface__", None)
    if interface is None:
        values = numpy.array(source, dtype)
        return empty(values.shape, values.dtype)._assign("fill", same, values)
    address, device = interface["data"][0], current_device()
    if interface.get("stream") is not None:
        ExternalStream(interface["stream"]).synchronize()
    if address:
        device = runtime.create("cuPointerGetAttribute", 9, address) or 0  # CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL
    view = runtime.view_at(address, interface["shape"], interface["typestr"], interface.get("strides"))
    return ndarray(source, view, device)


def array(source, dtype=None):
    return asarray(source, dtype).copy()


def ascontiguousarray(source):
    return source if source._c_contiguous else source.copy()


def full(shape, value, dtype=None):
    return asarray(numpy.full(shape, value, dtype))


def zeros(shape, dtype=float):
    return full(shape, 0, dtype)


def ones(shape, dtype=float):
    return full(shape, 1, dtype)


def arange(*limits, dtype=None):
    return asarray(numpy.arange(*limits, dtype=dtype))


def from_dlpack(producer):
    memory = dlpack.Imported(producer, get_current_stream(producer.__dlpack_device__()[1]).ptr or 1)
    return ndarray(memory, memory.view, memory.device_id)


asnumpy = ndarray.get
cuda = SimpleNamespace(
    Stream=Stream, ExternalStream=ExternalStream, Device=Device, get_current_stream=get_current_stream
)

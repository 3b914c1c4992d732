"""The imitation of JAX. It works on a stream that it shows to nobody, and gives freed memory to its next array."""

import operator
from types import SimpleNamespace

import numpy as host_numpy

from tests.standins.arrays import dlpack, runtime
from tests.standins.arrays.runtime import same

__version__ = "0.11.0"
library = runtime.Library("jax")
_DEVICE = 0


def _stream():
    if not library.shared_stream:
        with runtime.on(_DEVICE):
            library.shared_stream = runtime.create("cuStreamCreate", 1)
    return library.shared_stream


class Array:
    __module__ = "jax"


class ArrayImpl(Array):
    __module__ = "jaxlib._jax"

    def __init__(self, memory, view):
        self._memory, self._view, self.shape, self.dtype = memory, view, view.shape, view.dtype
        self.ndim, self.size, self.itemsize, self.nbytes = view.ndim, view.size, view.itemsize, view.nbytes
        self._ready = runtime.Event()

    def _live(self):
        if self.is_deleted():
            raise RuntimeError("Array has been deleted.")
        return self._view

    def delete(self):
        self._memory = None

    def is_deleted(self):
        return self._memory is None

    def is_ready(self):
        return self._ready.query()

    def block_until_ready(self):
        self._live()
        with runtime.sparing_captures():
            self._ready.synchronize()
        return self

    def unsafe_buffer_pointer(self):
        return runtime.address_of(self._live())

    def __add__(self, other):
        return _compute("add", operator.add, self.shape, self.dtype, self, other)

    def __mul__(self, other):
        return _compute("multiply", operator.mul, self.shape, self.dtype, self, other)

    def __getitem__(self, key):
        part = runtime.part_of(self._live(), key)
        return _compute("slice", same, part.shape, self.dtype, part)

    def astype(self, dtype):
        return _compute("convert", same, self.shape, dtype, self)

    def __array__(self, dtype=None, copy=None):
        return library.download(self._live(), _DEVICE, _stream())

    def tolist(self):
        return self.__array__().tolist()

    @property
    def __cuda_array_interface__(self):
        """It names no stream, and waits for nothing."""
        if self.is_deleted() or not hasattr(host_numpy, self.dtype.name):
            raise AttributeError(f"__cuda_array_interface__ is not supported for deleted or {self.dtype} buffers.")
        interface = runtime.array_interface(self._view, version=2, readonly=True)
        del interface["strides"]
        return interface

    def __dlpack_device__(self):
        return dlpack.CUDA, _DEVICE

    def __dlpack__(self, *, stream=None, max_version=None, dl_device=None, copy=None):
        """The capsule is of the old kind, and keeps the memory even past delete(). -1 is taken for an address."""
        view = self._live()
        if stream is None:
            self.block_until_ready()
        else:
            self._ready.hold_up(_DEVICE, stream)
        return dlpack.export(view, self._memory, self.__dlpack_device__(), None)


def _compute(name, function, shape, dtype, *operands):
    result = ArrayImpl(*library.allocate(shape, dtype, _DEVICE, _stream()))
    views = [each._live() if isinstance(each, Array) else each for each in operands]
    library.queue(name, function, result._view, *views, device=_DEVICE, stream=_stream(), slow=True)
    result._ready.record(_DEVICE, _stream())
    return result


def _asarray(values, dtype=None):
    if hasattr(values, "__jax_array__"):
        return values.__jax_array__()
    assert not hasattr(values, "__cuda_array_interface__"), "JAX would use this memory without keeping its owner"
    values = host_numpy.array(values)
    usual = {"f": "float32", "i": "int32", "c": "complex64"}.get(values.dtype.kind, values.dtype)
    return _compute("fill", same, values.shape, dlpack.DTYPES.get(dtype, dtype or usual), values)


def _from_dlpack(producer):
    memory = dlpack.Imported(producer, _stream())
    result = ArrayImpl(memory, memory.view)
    result._ready.record(_DEVICE, _stream())
    return result


def block_until_ready(array):
    return array.block_until_ready()


numpy = SimpleNamespace(
    array=_asarray,
    asarray=_asarray,
    arange=lambda *limits, dtype=None: _asarray(host_numpy.arange(*limits), dtype),
    full=lambda shape, value, dtype=None: _asarray(host_numpy.full(shape, value), dtype),
    zeros=lambda shape, dtype=None: _asarray(host_numpy.zeros(shape), dtype),
    ones=lambda shape, dtype=None: _asarray(host_numpy.ones(shape), dtype),
    from_dlpack=_from_dlpack,
    **dlpack.DTYPES,
)

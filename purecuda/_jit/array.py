"""Array: typed device memory, for programs that have no GPU library of their own."""

from __future__ import annotations

import sys
from _operator import index

from purecuda._jit.placement import context_on
from purecuda.core._base.contexts import RelaxedCapture
from purecuda.core._device import Device
from purecuda.core._interop.arrays.description import Producer, is_instance, type_name
from purecuda.core._interop.arrays.readers import describe, is_array
from purecuda.core._interop.dlpack import CUDA
from purecuda.core._interop.dlpack_export import Description, export
from purecuda.core._interop.element_types import BY_NAME, NAMES, dlpack_type, itemsize_of, numpy_dtype
from purecuda.core._interop.ordering import JOINS, NOT_CAPTURING, capture_of
from purecuda.core._memory.buffer import Buffer
from purecuda.core._stream import Stream, default_stream

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any, SupportsIndex, TypeAlias

    import numpy
    from numpy.typing import NDArray

    from purecuda.core._base.contexts import NativeContext
    from purecuda.core._interop.arrays.description import ArrayDescription
    from purecuda.core._interop.element_types import ElementType
    from purecuda.core._memory.allocation import Allocation
    from purecuda.core._memory.exports import Loan
    from purecuda.core._stream import NativeStream

    Shape: TypeAlias = SupportsIndex | Sequence[SupportsIndex]

_MOST_AXES, _MOST_BYTES = 64, 2**63 - 1


class _AlwaysOrdered(Producer):
    """Makes core order work on an Array as it does for other libraries' arrays, and not leave that to the caller.

    Users cannot see an Array's stream, so they could not order it themselves. The allocation knows the streams.
    """

    @property
    def _frees_in_order(self) -> bool:
        return True

    def _streams(self, array: Any, context: NativeContext, every: bool) -> Sequence[NativeStream]:
        return array._keeps._streams(array, context, every)  # type: ignore[no-any-return]

    def _after(self, array: Any, stream: NativeStream, how: int) -> None:
        array._keeps._after(array, stream, how)


_ALWAYS_ORDERED = _AlwaysOrdered()


class Array:
    """An array on a GPU, dense and in C order. Get one from to_device(), empty() or zeros(). It has no arithmetic."""

    __module__ = "purecuda"
    __slots__ = ("__weakref__", "_byte_count", "_converted", "_element", "_loan", "_owner", "_shape")
    _owner: Allocation
    _shape: tuple[int, ...]
    _element: ElementType
    _byte_count: int
    _converted: dict[object, object]  # Its packed value for each kernel parameter that has accepted it.
    _loan: Loan | None

    def __init__(self, *args: object, **kwargs: object) -> None:
        raise RuntimeError("an Array cannot be made directly: use purecuda.to_device(), empty() or zeros()")

    @staticmethod
    def _on(stream: NativeStream, shape: tuple[int, ...], element: ElementType) -> Array:
        """Allocates on a stream whose context is known, as it is after `_pin()`."""
        size = itemsize_of(element)
        for extent in shape:
            size *= extent
        if size > _MOST_BYTES:
            raise ValueError(f"an array of shape {shape} would take {size} bytes")
        # Without RelaxedCapture, allocating would invalidate a capture that is under way on another stream.
        with stream._context._current(), RelaxedCapture():
            buffer = Device(stream._context._device_id).memory_resource.allocate(size, stream=Stream._of(stream))
        array = object.__new__(Array)
        array._owner, array._shape, array._element, array._byte_count = buffer._open(), shape, element, size
        array._converted, array._loan = {}, None
        return array

    def _reshaped(self, shape: tuple[int, ...], element: ElementType) -> Array:
        """An Array over the same memory, with another shape and element type."""
        array = object.__new__(Array)
        array._owner, array._shape, array._element, array._byte_count = self._owner, shape, element, self._byte_count
        array._converted, array._loan = {}, None
        return array

    def _open(self) -> Allocation:
        if self._owner._context.ended:
            raise RuntimeError("the context of this Array has been reset or destroyed: create a new one")
        return self._owner

    def _describe_array(self) -> ArrayDescription:
        array = self._open()._described(self)
        array._shape, array._element, array._itemsize = self._shape, self._element, itemsize_of(self._element)
        array._producer = _ALWAYS_ORDERED
        return array

    def _transfer(self, host: Any, *, to_host: bool) -> None:
        """Waits for a copy from or to a dense array of as many bytes."""
        allocation = self._open()
        assert allocation._stream is not None
        if self._byte_count:
            buffer, stream = Buffer._of(allocation), allocation._stream._from_this_thread()
            with stream._context._current(), RelaxedCapture():
                (buffer.copy_to if to_host else buffer.copy_from)(host, stream=Stream._of(stream))

    @property
    def shape(self) -> tuple[int, ...]:
        """The number of elements along each axis."""
        return self._shape

    @property
    def dtype(self) -> numpy.dtype[Any]:
        """The type of an element. Needs NumPy, and ml_dtypes for bfloat16 and the 8-bit floats."""
        return numpy_dtype(self._element)

    @property
    def ndim(self) -> int:
        """The number of axes."""
        return len(self._shape)

    @property
    def size(self) -> int:
        """The number of elements."""
        return self._byte_count // itemsize_of(self._element)

    @property
    def nbytes(self) -> int:
        """The number of bytes."""
        return self._byte_count

    @property
    def device(self) -> Device:
        """The GPU that holds it."""
        return Device(self._owner._home_device())

    def numpy(self) -> NDArray[Any]:
        """Wait for the work on the array, and return a copy on the host."""
        dtype = self.dtype  # This imports NumPy, or raises a clear error.
        host: NDArray[Any] = sys.modules["numpy"].empty(self._shape, dtype)
        self._transfer(host, to_host=True)
        return host

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> NDArray[Any]:
        if copy is False:
            raise ValueError("an Array is on a GPU, so NumPy can only have a copy of it")
        return self.numpy() if dtype is None else self.numpy().astype(dtype, copy=False)

    def __len__(self) -> int:
        if not self._shape:
            raise TypeError("an Array without axes has no length")
        return self._shape[0]

    def __dlpack__(
        self,
        *,
        stream: int | None = None,
        max_version: tuple[int, int] | None = None,
        dl_device: tuple[int, int] | None = None,
        copy: bool | None = None,
    ) -> Any:
        """Share the memory with PyTorch, CuPy or JAX, in order with its other work."""
        from purecuda.core._memory.exports import lend

        array = self._describe_array()
        description = Description(array._ptr, self.__dlpack_device__(), dlpack_type(self._element), self._shape)
        return export(lend(array, stream), description, max_version, dl_device, copy)

    def __dlpack_device__(self) -> tuple[int, int]:
        return CUDA, self._owner._home_device()

    def __jax_array__(self) -> Any:
        from purecuda.core._memory.exports import as_jax_array

        return as_jax_array(self)

    @property
    def __cuda_array_interface__(self) -> dict[str, Any]:
        from purecuda.core._memory.exports import cuda_array_interface

        interface, self._loan = cuda_array_interface(self._describe_array(), self._loan)
        return interface

    def __reduce__(self) -> tuple[Any, ...]:
        raise TypeError(
            "an Array is on a GPU, so it cannot be pickled: pickle its numpy(), or copy it with to_device()"
        )

    def __repr__(self) -> str:
        name = NAMES.get(self._element, self._element) if isinstance(self._element, tuple) else self._element
        return f"<Array shape={self._shape} dtype={name} device={self._owner._home_device()}>"


def empty(shape: Shape, dtype: object = "float64", *, device: Device | int | None = None) -> Array:
    """A new Array whose values are not set. `dtype` is as for NumPy, and a name such as "float32" needs no NumPy."""
    extents, element = _as_shape(shape), as_element(dtype)
    return Array._on(_default_stream_of(device), extents, element)


def zeros(shape: Shape, dtype: object = "float64", *, device: Device | int | None = None) -> Array:
    """A new Array whose bytes are all zero."""
    array = empty(shape, dtype, device=device)
    if array._byte_count and (stream := array._owner._stream):
        with stream._context._current():
            Buffer._of(array._owner).fill(0, stream=Stream._of(stream))
    return array


def to_device(array: object, *, device: Device | int | None = None) -> Array:
    """A new Array with a copy of a NumPy array of any strides, of a list, or of any other library's array."""
    if is_array(array) and not is_instance(array, "numpy", "ndarray") and not hasattr(array, "__array_interface__"):
        described = describe(array)
        if described._element is not None:
            return _copy_of(described, device)
        if hasattr(array, "_describe_array"):
            raise TypeError(f"the {type_name(array)} has no element type: pass a StridedMemoryView that has a dtype")
    numpy_dtype("u1")  # This imports NumPy, or raises a clear error.
    host = as_dense(memoryview(array) if isinstance(array, bytes) else array)
    return uploaded(host, _default_stream_of(device))


to_device.__module__ = empty.__module__ = zeros.__module__ = "purecuda"


def as_dense(array: Any) -> NDArray[Any]:
    """As a NumPy array in C order and this machine's byte order. It is copied only if it must be."""
    numpy = sys.modules["numpy"]
    if is_instance(array, "numpy.ma", "MaskedArray"):
        raise TypeError("a masked array's mask would be lost on the GPU: pass its filled()")
    host = numpy.asarray(array)
    if host.dtype.hasobject:
        raise TypeError(f"the {type_name(array)} holds Python objects, which a GPU cannot use: give it a numeric dtype")
    return numpy.asarray(host, None if host.dtype.isnative else host.dtype.newbyteorder("="), order="C")  # type: ignore[no-any-return]


def uploaded(host: NDArray[Any], stream: NativeStream) -> Array:
    array = Array._on(stream, host.shape, as_element(host.dtype))
    array._transfer(host, to_host=False)
    return array


def as_element(dtype: Any) -> ElementType:
    """Plain numbers become DLPack's types, which every library's arrays can be compared with."""
    name = str(dtype).removeprefix("torch.") if is_instance(dtype, "torch", "dtype") else dtype
    if isinstance(name, str) and name in BY_NAME:
        return BY_NAME[name]
    try:
        element = numpy_dtype([] if isinstance(name, tuple) else name)
    except TypeError:
        raise TypeError(f"dtype must be a NumPy dtype or a name such as 'float32'; got {dtype!r}") from None
    if element.hasobject or not element.isnative or not element.itemsize or element.subdtype:
        raise TypeError(f"dtype must be of plain data, with a size and in this machine's byte order; got {dtype!r}")
    return (_NUMBERS.get(element.str) if element.isbuiltin == 1 else BY_NAME.get(element.name)) or element


_NUMBERS = {typestr: BY_NAME[name] for typestr, name in NAMES.items() if isinstance(typestr, str)}


def _copy_of(source: ArrayDescription, device: Device | int | None) -> Array:
    from purecuda.core.utils import StridedMemoryView
    from purecuda.core.utils._strided_copy import copy_between

    assert source._element is not None
    stream = _default_stream_of(source._home_device if device is None and source._home_device >= 0 else device)
    pending = source._producer._streams(source, stream._context, True)
    # The copy would run at once, and read the array before the captured work has written it.
    if any(capture_of(each) > NOT_CAPTURING for each in pending):
        raise RuntimeError(
            "to_device() cannot be captured, and this array's stream is capturing: pass the array itself"
        )
    element = source._element
    array = Array._on(stream, tuple(source._shape), element if isinstance(element, tuple) else as_element(element))
    target, origin = (object.__new__(StridedMemoryView) for _ in range(2))
    target._become(array._describe_array())
    origin._become(source)
    with stream._context._current():
        # The caller gave no stream, so later work on the source must wait for the copy.
        copy_between(target, origin, Stream._of(stream), None, None, JOINS)
    return array


def _default_stream_of(device: Device | int | None) -> NativeStream:
    with context_on(Device(device).device_id)._current():
        return default_stream()._pin()


def _as_shape(shape: Any) -> tuple[int, ...]:
    try:
        extents = tuple(map(index, shape if hasattr(shape, "__iter__") and getattr(shape, "ndim", True) else (shape,)))
    except TypeError:
        raise TypeError(f"shape must be an int or a tuple of ints; got {shape!r}") from None
    if len(extents) > _MOST_AXES or any(extent < 0 for extent in extents):
        raise ValueError(f"shape must have at most {_MOST_AXES} extents, and no negative one; got {extents}")
    return extents

"""StridedMemoryView."""

from __future__ import annotations

import math
import warnings
from typing import TYPE_CHECKING, Any

from purecuda import core
from purecuda.core._interop.arrays.description import ArrayDescription, is_instance
from purecuda.core._interop.arrays.layout import Layout, checked_layout
from purecuda.core._interop.arrays.protocols import read_host_interface
from purecuda.core._interop.arrays.readers import describe, plain_classes
from purecuda.core._interop.dlpack import CPU
from purecuda.core._interop.dlpack_export import Description, export
from purecuda.core._interop.dlpack_import import UNORDERED
from purecuda.core._interop.element_types import dlpack_type, itemsize_of, numpy_dtype
from purecuda.core._memory.buffer import Buffer
from purecuda.core._memory.exports import lend
from purecuda.core.utils._reading import (
    order_consumer,
    read_buffer,
    read_by_cuda_interface,
    read_by_dlpack,
    require_protocol,
)

if TYPE_CHECKING:
    import numpy
    from numpy.typing import DTypeLike

    from purecuda.core._interop.element_types import ElementType
    from purecuda.core._memory.resource import MemoryResource
    from purecuda.core._stream import Stream
    from purecuda.core._tensor_map import TensorMapDescriptor, TensorMapDescriptorOptions
    from purecuda.core.graph import GraphBuilder

_new = object.__new__


class StridedMemoryView(ArrayDescription):
    """The address, shape, strides and type of an array from any library. It keeps the array's memory alive.

    Make one with a `from_` method. Their `stream_ptr` is the handle of the stream that will use the view, which is
    made to wait for the work pending on the array, or -1 for no waiting.
    """

    __module__ = "purecuda.core.utils"
    __slots__ = ("__weakref__", "_exporter")
    _exporter: object  # The source or, for a view of a view, that view.
    _is_view = True

    def __init__(self, obj: object | None = None, stream_ptr: int | None = None) -> None:
        message = "constructing a StridedMemoryView directly is deprecated: use StridedMemoryView.from_any_interface()"
        warnings.warn(message, DeprecationWarning, stacklevel=2)
        if obj is None:
            self._become(describe(b""))
            self._exporter = self._source = self._keeps = None
            self._ptr, self._readonly = 0, False
        else:
            self._become(self.from_any_interface(obj, stream_ptr))
            self._exporter = obj

    @classmethod
    def from_any_interface(cls, obj: object, stream_ptr: int | None = None) -> StridedMemoryView:
        """View an array through DLPack or, failing that, the CUDA array interface."""
        view, library = _new(cls), plain_classes.get(type(obj))
        view._exporter = obj
        if library is None or not library.read(view, obj):
            (read_by_dlpack if require_protocol(obj) else read_by_cuda_interface)(view, obj, stream_ptr)
        elif stream_ptr != UNORDERED and not view._is_on_host:
            order_consumer(view, stream_ptr)
        return view

    @classmethod
    def from_dlpack(cls, obj: object, stream_ptr: int | None = None) -> StridedMemoryView:
        """View a host or device array through `__dlpack__`."""
        view = _new(cls)
        view._exporter = obj
        read_by_dlpack(view, obj, stream_ptr)
        return view

    @classmethod
    def from_cuda_array_interface(cls, obj: object, stream_ptr: int | None = None) -> StridedMemoryView:
        """View a device array through `__cuda_array_interface__`."""
        view = _new(cls)
        view._exporter = obj
        read_by_cuda_interface(view, obj, stream_ptr)
        return view

    @classmethod
    def from_array_interface(cls, obj: object) -> StridedMemoryView:
        """View a host array through `__array_interface__`."""
        if is_instance(obj, "torch", "Tensor"):
            return cls.from_dlpack(obj, UNORDERED)
        view = _new(cls)
        view._exporter = obj
        read_host_interface(view, obj, obj.__array_interface__)  # type: ignore[attr-defined]
        return view

    @classmethod
    def from_buffer(
        cls,
        buffer: Buffer,
        shape: tuple[int, ...],
        strides: tuple[int, ...] | None = None,
        *,
        itemsize: int | None = None,
        dtype: DTypeLike | None = None,
        is_readonly: bool = False,
    ) -> StridedMemoryView:
        """View a Buffer as an array. `strides` count elements. Give `dtype`, or just `itemsize`. Nothing waits."""
        if not isinstance(buffer, Buffer):
            raise TypeError(f"buffer must be a Buffer; got {type(buffer).__name__}")
        element = None if dtype is None else numpy_dtype(dtype)
        if itemsize is None:
            if element is None:
                raise ValueError("the size of an element is unknown: pass dtype or itemsize")
            itemsize = element.itemsize
        layout = checked_layout(shape, strides, itemsize)
        view = _new(cls)
        read_buffer(view, buffer)
        _require_fit(layout, element, 0, view._byte_count)
        view._shape, view._strides, view._itemsize = layout
        view._exporter, view._element, view._readonly = buffer, element, bool(is_readonly)
        return view

    def view(self, layout: Layout | None = None, dtype: DTypeLike | None = None) -> StridedMemoryView:
        """The same memory with another view's layout, or with another dtype of the same size."""
        if layout is None and dtype is None:
            return self
        if layout is not None and not isinstance(layout, Layout):
            raise TypeError(f"layout must be another view's; got {type(layout).__name__}. For a type, write dtype=")
        element = self._element if dtype is None else numpy_dtype(dtype)
        layout = layout or self._layout
        _require_fit(layout, element, *self._layout.byte_range())
        view = _new(type(self))
        view._become(self)
        view._shape, view._strides, view._itemsize = layout
        view._exporter, view._element = self._exporter, element
        return view

    def copy_from(
        self,
        other: StridedMemoryView,
        stream: Stream | GraphBuilder | None,
        allocator: MemoryResource | None = None,
        blocking: bool | None = None,
    ) -> None:
        """Copy the elements of `other`, whose shape must be this one's or broadcast to it. Any strides will do.

        `allocator` gives temporary device memory. By default the copy is waited for if either side is on the host.
        Only a copy between two host arrays needs no `stream`.
        """
        _copy(self, other, stream, allocator, blocking)

    def copy_to(
        self,
        other: StridedMemoryView,
        stream: Stream | GraphBuilder | None = None,
        allocator: MemoryResource | None = None,
        blocking: bool | None = None,
    ) -> None:
        """Copy the elements into `other`, as its copy_from() would."""
        _copy(other, self, stream, allocator, blocking)

    def as_tensor_map(
        self,
        box_dim: tuple[int, ...] | None = None,
        *,
        options: TensorMapDescriptorOptions | None = None,
        element_strides: tuple[int, ...] | None = None,
        data_type: object | None = None,
        interleave: object | None = None,
        swizzle: object | None = None,
        l2_promotion: object | None = None,
        oob_fill: object | None = None,
    ) -> TensorMapDescriptor:
        """A tensor map that moves tiles of shape `box_dim`. Give the settings either one by one or as `options`."""
        settings: dict[str, Any] = {
            "options": options,
            "element_strides": element_strides,
            "data_type": data_type,
            "interleave": interleave,
            "swizzle": swizzle,
            "l2_promotion": l2_promotion,
            "oob_fill": oob_fill,
        }
        given = {name: value for name, value in settings.items() if value is not None}
        return core.TensorMapDescriptor._from_tiled(self, box_dim, **given)

    @property
    def _layout(self) -> Layout:
        return Layout(tuple(self._shape), self._strides, self._itemsize)

    @property
    def ptr(self) -> int:
        """The address of the first element."""
        return self._ptr

    @property
    def device_id(self) -> int:
        """The device that holds the memory, or -1 for ordinary host memory."""
        return -1 if self._device_type == CPU else self._device_id

    @property
    def is_device_accessible(self) -> bool:
        """Whether a GPU can use the memory."""
        return self._device_type != CPU

    @property
    def readonly(self) -> bool:
        """Whether the memory must not be written."""
        return self._readonly

    @property
    def exporting_obj(self) -> object:
        """The array or Buffer that is viewed."""
        return self._exporter

    @property
    def shape(self) -> tuple[int, ...]:
        """The number of elements along each axis."""
        return tuple(self._shape)

    @property
    def strides(self) -> tuple[int, ...] | None:
        """In elements, not bytes. None means dense, in C order."""
        return self._strides

    @property
    def size(self) -> int:
        """The number of elements."""
        return math.prod(self._shape)

    @property
    def dtype(self) -> numpy.dtype[Any] | None:
        """Needs NumPy, and ml_dtypes for bfloat16 and the 8-bit floats. None if only an itemsize was given."""
        return None if self._element is None else numpy_dtype(self._element)

    def __dlpack__(
        self,
        *,
        stream: int | None = None,
        max_version: tuple[int, int] | None = None,
        dl_device: tuple[int, int] | None = None,
        copy: bool | None = None,
    ) -> Any:
        """Export the view. `stream` waits for the pending work, and the memory lasts until `stream`'s work is done."""
        if self._element is None:
            raise BufferError("a view without a dtype cannot be exported: give it one with view(dtype=...)")
        device, element = self.__dlpack_device__(), dlpack_type(self._element)
        description = Description(self._ptr, device, element, self._shape, self._strides, self._readonly)
        return export((self, lend(self, stream)), description, max_version, dl_device, copy)

    def __dlpack_device__(self) -> tuple[int, int]:
        return self._device_type, max(self._device_id, 0)

    def __reduce__(self) -> tuple[Any, ...]:
        raise TypeError("a StridedMemoryView holds an address, so it cannot be pickled or copied: view the array again")

    def _dtype_for_messages(self) -> object:
        try:
            return self.dtype
        except (ImportError, NotImplementedError):
            return self._element

    def __repr__(self) -> str:
        return (
            f"StridedMemoryView(ptr={self._ptr:#x}, shape={self.shape}, strides={self.strides}, "
            f"itemsize={self._itemsize}, dtype={self._dtype_for_messages()}, device_id={self.device_id}, "
            f"is_device_accessible={self.is_device_accessible}, readonly={self._readonly}, "
            f"exporting_obj={type(self._exporter).__name__})"
        )


def _copy(target: object, source: object, stream: Any, allocator: Any, blocking: bool | None) -> None:
    from purecuda.core.utils._strided_copy import copy_between

    if not (isinstance(target, StridedMemoryView) and isinstance(source, StridedMemoryView)):
        found = type(source if isinstance(target, StridedMemoryView) else target).__name__
        raise TypeError(f"other must be a StridedMemoryView; got {found}: use StridedMemoryView.from_any_interface()")
    copy_between(target, source, stream, allocator, blocking)


def _require_fit(layout: Layout, element: ElementType | None, start: int, end: int) -> None:
    if element is not None and itemsize_of(element) != layout.itemsize:
        raise ValueError(f"the dtype's itemsize is {itemsize_of(element)}, and the layout's is {layout.itemsize}")
    first, last = layout.byte_range()
    if first < start:
        raise ValueError(f"the strides {layout.strides} reach {start - first} bytes before the start of the memory")
    if last > end:
        raise ValueError(f"the shape {layout.shape} needs {last} bytes, and the memory has {end}")

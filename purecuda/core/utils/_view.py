"""StridedMemoryView."""

from __future__ import annotations

import ctypes
import math
import warnings
from typing import TYPE_CHECKING, Any

from purecuda._ffi.scalars import word
from purecuda.bindings._check import driver_error
from purecuda.bindings._libraries import libcuda
from purecuda.core._base.arguments import as_address
from purecuda.core._base.resource import Owned
from purecuda.core._context import context_error, initialize
from purecuda.core._device import Device
from purecuda.core._interop.device_arrays import is_instance
from purecuda.core._interop.dlpack import CPU, CUDA, CUDA_HOST, CUDA_MANAGED, export_capsule, wants_versioned
from purecuda.core._interop.dlpack_import import ImportedTensor
from purecuda.core._interop.element_types import dlpack_type, itemsize_of, numpy_dtype
from purecuda.core._memory.buffer import Buffer
from purecuda.core.utils._layout import Layout, checked_layout

if TYPE_CHECKING:
    import numpy
    from numpy.typing import DTypeLike

    from purecuda.core._interop.element_types import ElementType

_UNORDERED = -1
_LEGACY_STREAM = 1
_DEVICE_ORDINAL = 9  # CUpointer_attribute
_DISABLE_TIMING = 2  # CUevent_flags


class StridedMemoryView:
    """The address, shape, strides and type of an array from any library. It keeps the array's memory alive.

    Make one with a `from_` method. Their `stream_ptr` is the handle of the stream that will use the view, which is
    made to wait for the work pending on the array, or -1 for no waiting.
    """

    __slots__ = ("__weakref__", "_device", "_element", "_keeps", "_layout", "_ptr", "_readonly", "_source")

    _device: tuple[int, int]  # DLPack's type of device, and its ordinal or -1.
    _element: ElementType | None
    _keeps: object
    _layout: Layout
    _ptr: int
    _readonly: bool
    _source: object

    def __init__(self, obj: object | None = None, stream_ptr: int | None = None) -> None:
        message = "constructing a StridedMemoryView directly is deprecated: use StridedMemoryView.from_any_interface()"
        warnings.warn(message, DeprecationWarning, stacklevel=2)
        if obj is None:
            view = self._of(None, 0, (CPU, 0), Layout((0,), None, 1), None, False)
        else:
            view = self.from_any_interface(obj, stream_ptr)
        for slot in StridedMemoryView.__slots__[1:]:
            setattr(self, slot, getattr(view, slot))

    @classmethod
    def _of(
        cls,
        source: object,
        ptr: int,
        device: tuple[int, int],
        layout: Layout,
        element: ElementType | None,
        readonly: bool,
        keeps: object = None,
    ) -> StridedMemoryView:
        self = object.__new__(cls)
        self._source, self._ptr, self._device, self._keeps = source, ptr, device, keeps
        self._layout, self._element, self._readonly = layout, element, bool(readonly)
        return self

    @classmethod
    def from_any_interface(cls, obj: object, stream_ptr: int | None = None) -> StridedMemoryView:
        """View an array through DLPack or, failing that, the CUDA array interface."""
        if require_protocol(obj):
            return cls.from_dlpack(obj, stream_ptr)
        return cls.from_cuda_array_interface(obj, stream_ptr)

    @classmethod
    def from_dlpack(cls, obj: object, stream_ptr: int | None = None) -> StridedMemoryView:
        """View a host or device array through `__dlpack__`."""
        producer: Any = obj
        device_type, device_id = map(int, producer.__dlpack_device__())
        if device_type not in (CPU, CUDA, CUDA_HOST, CUDA_MANAGED):
            raise BufferError(f"the {type(obj).__name__} is on DLPack device type {device_type}, not on a CPU or CUDA")
        stream = _consumer(stream_ptr)
        if is_instance(obj, "torch", "Tensor"):
            producer = producer.detach()  # PyTorch does not export a tensor that requires a gradient.
            if device_type == CUDA and stream != _UNORDERED:
                # Ordered here, because PyTorch refuses the per-thread stream.
                _order(__import__("torch").cuda.current_stream(device_id).cuda_stream, stream)
                stream = _UNORDERED
        tensor = ImportedTensor(producer, stream if device_type in (CUDA, CUDA_MANAGED) else None)
        layout = Layout(tensor.shape, tensor.strides, itemsize_of(tensor.element))
        return cls._of(obj, tensor.address, (device_type, device_id), layout, tensor.element, tensor.readonly, tensor)

    @classmethod
    def from_cuda_array_interface(cls, obj: object, stream_ptr: int | None = None) -> StridedMemoryView:
        """View a device array through `__cuda_array_interface__`, version 3."""
        if is_instance(obj, "torch", "Tensor"):  # Its interface is version 2, which names no stream.
            return cls.from_dlpack(obj, stream_ptr)
        interface = _interface(obj, "__cuda_array_interface__")
        stream = _consumer(stream_ptr)
        view = cls._from_interface(obj, interface)
        view._device = (CUDA, _device_of(view._ptr))
        if stream != _UNORDERED and interface.get("stream") is not None:
            _order(as_address(interface["stream"], "the interface's stream"), stream)
        return view

    @classmethod
    def from_array_interface(cls, obj: object) -> StridedMemoryView:
        """View a host array through `__array_interface__`, version 3."""
        if is_instance(obj, "torch", "Tensor"):
            return cls.from_dlpack(obj, _UNORDERED)
        return cls._from_interface(obj, _interface(obj, "__array_interface__"))

    @classmethod
    def _from_interface(cls, obj: object, interface: dict[str, Any]) -> StridedMemoryView:
        ptr, readonly = interface["data"]
        typestr = interface["typestr"]
        layout = checked_layout(interface["shape"], interface.get("strides"), itemsize_of(typestr), in_bytes=True)
        # NumPy's scalars hand out a temporary array, which only the dictionary holds.
        return cls._of(obj, as_address(ptr or 0, "the data pointer"), (CPU, 0), layout, typestr, readonly, interface)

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
        keeps = buffer._share()
        _require_fit(layout, element, 0, buffer.size)
        device = buffer.__dlpack_device__()[0], buffer.device_id
        return cls._of(buffer, buffer._address, device, layout, element, is_readonly, keeps)

    def view(self, layout: Layout | None = None, dtype: DTypeLike | None = None) -> StridedMemoryView:
        """The same memory with another view's layout, or with another dtype of the same size."""
        if layout is None and dtype is None:
            return self
        if layout is not None and not isinstance(layout, Layout):
            raise TypeError(f"layout must be another view's; got {type(layout).__name__}. For a type, write dtype=")
        element = self._element if dtype is None else numpy_dtype(dtype)
        layout = layout or self._layout
        _require_fit(layout, element, *self._layout.byte_range())
        return self._of(self._source, self._ptr, self._device, layout, element, self._readonly, self._keeps)

    @property
    def ptr(self) -> int:
        """The address of the first element."""
        return self._ptr

    @property
    def device_id(self) -> int:
        """The device that holds the memory, or -1 for ordinary host memory."""
        return -1 if self._device[0] == CPU else self._device[1]

    @property
    def is_device_accessible(self) -> bool:
        return self._device[0] != CPU

    @property
    def readonly(self) -> bool:
        return self._readonly

    @property
    def exporting_obj(self) -> object:
        """The array or Buffer that is viewed."""
        return self._source

    @property
    def shape(self) -> tuple[int, ...]:
        return self._layout.shape

    @property
    def strides(self) -> tuple[int, ...] | None:
        """In elements, not bytes. None means dense, in C order."""
        return self._layout.strides

    @property
    def size(self) -> int:
        """The number of elements."""
        return math.prod(self._layout.shape)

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
    ) -> object:
        """Export the view. Nothing is synchronised: order the consumer's stream yourself."""
        device = self.__dlpack_device__()
        versioned = wants_versioned(device, max_version, dl_device, copy)
        if self._element is None:
            raise BufferError("a view without a dtype cannot be exported: give it one with view(dtype=...)")
        element, (shape, strides, _) = dlpack_type(self._element), self._layout
        return export_capsule(
            self, self._ptr, device, element, shape, strides, versioned=versioned, readonly=self._readonly
        )

    def __dlpack_device__(self) -> tuple[int, int]:
        return self._device[0], max(self._device[1], 0)

    def __reduce__(self) -> tuple[Any, ...]:
        raise TypeError("a StridedMemoryView holds an address, so it cannot be pickled or copied: view the array again")

    def __repr__(self) -> str:
        try:
            dtype: object = self.dtype
        except (ImportError, NotImplementedError):
            dtype = self._element
        return (
            f"StridedMemoryView(ptr={self._ptr:#x}, shape={self.shape}, strides={self.strides}, "
            f"itemsize={self._layout.itemsize}, dtype={dtype}, device_id={self.device_id}, "
            f"is_device_accessible={self.is_device_accessible}, readonly={self._readonly}, "
            f"exporting_obj={type(self._source).__name__})"
        )


def require_protocol(obj: object) -> bool:
    """True for DLPack, False for the CUDA array interface."""
    if hasattr(obj, "__dlpack__") and hasattr(obj, "__dlpack_device__"):
        return True
    if hasattr(obj, "__cuda_array_interface__"):
        return False
    raise BufferError(f"a {type(obj).__name__} cannot be viewed: it has no __dlpack__ or __cuda_array_interface__")


def _consumer(stream_ptr: Any) -> int:
    if stream_ptr is None:
        raise BufferError("stream_ptr=None is ambiguous: pass the handle of the stream that will use the view, or -1")
    if stream_ptr == _UNORDERED:
        return _UNORDERED
    return as_address(stream_ptr, "stream_ptr") or _LEGACY_STREAM  # Both protocols forbid 0.


def _interface(obj: object, name: str) -> dict[str, Any]:
    interface: dict[str, Any] = getattr(obj, name)
    where = f"{type(obj).__name__}.{name}"
    if not isinstance(interface, dict) or not {"version", "shape", "typestr", "data"} <= interface.keys():
        raise BufferError(f"{where} must be a dict with version, shape, typestr and data; got {interface!r}")
    if interface["version"] < 3:
        raise BufferError(f"{where} is version {interface['version']}, and only v3 or above is supported")
    if interface.get("mask") is not None:
        raise BufferError(f"{where} has a mask, which is not supported")
    if not isinstance(interface["data"], (tuple, list)):
        raise TypeError(f"the data of {where} must be (address, readonly); got {type(interface['data']).__name__}")
    return interface


def _require_fit(layout: Layout, element: ElementType | None, start: int, end: int) -> None:
    if element is not None and itemsize_of(element) != layout.itemsize:
        raise ValueError(f"the dtype's itemsize is {itemsize_of(element)}, and the layout's is {layout.itemsize}")
    first, last = layout.byte_range()
    if first < start:
        raise ValueError(f"the strides {layout.strides} reach {start - first} bytes before the start of the memory")
    if last > end:
        raise ValueError(f"the shape {layout.shape} needs {last} bytes, and the memory has {end}")


def _device_of(ptr: int) -> int:
    if not ptr:  # An empty array.
        return Device().device_id
    initialize()
    ordinal = ctypes.c_int()
    if status := libcuda.cuPointerGetAttribute(ctypes.byref(ordinal), _DEVICE_ORDINAL, word(ptr)):
        raise driver_error(status, "cuPointerGetAttribute", f"The array's address {ptr:#x} is not CUDA memory.")
    return ordinal.value


def _order(producer: int, consumer: int) -> None:
    """Make one stream wait for the work now on another."""
    producer = producer or _LEGACY_STREAM
    if producer == consumer:
        return
    event = ctypes.c_uint64()
    if status := libcuda.cuEventCreate(ctypes.byref(event), _DISABLE_TIMING):
        raise context_error(status, "cuEventCreate")
    with Owned(event, "cuEventDestroy"):
        if status := libcuda.cuEventRecord(event, word(producer)):
            raise driver_error(status, "cuEventRecord")
        if status := libcuda.cuStreamWaitEvent(word(consumer), event, 0):
            raise driver_error(status, "cuStreamWaitEvent")

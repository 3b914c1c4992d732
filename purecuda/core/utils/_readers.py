"""Reads other libraries' arrays into the fields of a view."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING, Any

from purecuda.bindings import driver
from purecuda.bindings._generated.driver.hot_constants import CU_STREAM_LEGACY
from purecuda.core._base.arguments import as_address
from purecuda.core._base.call import driver_error
from purecuda.core._device import Device
from purecuda.core._interop.dlpack import CPU, CUDA, CUDA_HOST, CUDA_MANAGED
from purecuda.core._interop.dlpack_import import UNORDERED, ImportedTensor
from purecuda.core._interop.element_types import BY_NAME, itemsize_of
from purecuda.core._interop.libraries import current_stream_reader, is_instance
from purecuda.core._interop.ordering import order
from purecuda.core._interop.pointers import Place
from purecuda.core.utils._layout import checked_layout

if TYPE_CHECKING:
    from collections.abc import Callable

    from purecuda.core._interop.element_types import ElementType

# Readers that ask an array itself, which is many times quicker than a protocol. They are only for the exact types of
# PyTorch and CuPy, since a subclass may override anything. One returns False to leave an array to the protocol.
quick_readers: dict[type, Callable[[Fields, Any, Any], bool]] = {}
_QUICK_MODULES = ("torch", "torch.nn.parameter", "cupy")


class Fields:
    """What a view knows."""

    __slots__ = (
        "_device_id",
        "_device_type",
        "_element",
        "_itemsize",
        "_keeps",
        "_ptr",
        "_readonly",
        "_shape",
        "_source",
        "_strides",
    )
    _device_id: int  # Or -1.
    _device_type: int  # DLPack's.
    _element: ElementType | None
    _itemsize: int
    _keeps: object
    _ptr: int
    _readonly: bool
    _shape: tuple[int, ...]  # Perhaps a subclass.
    _source: object
    _strides: tuple[int, ...] | None


def read_dlpack(view: Fields, array: Any, stream_ptr: object) -> None:
    kind = type(array)
    if kind.__module__ in _QUICK_MODULES and _learn(array) and quick_readers[kind](view, array, stream_ptr):
        return
    device_type, device_id = map(int, array.__dlpack_device__())
    if device_type not in (CPU, CUDA, CUDA_HOST, CUDA_MANAGED):
        raise BufferError(f"the {type(array).__name__} is on DLPack device type {device_type}, not on a CPU or CUDA")
    is_tensor, producer = is_instance(array, "torch", "Tensor"), array
    stream = UNORDERED if is_tensor and device_type != CUDA else _consumer(stream_ptr)
    if is_tensor:
        producer = array.detach()  # PyTorch does not export a tensor that requires a gradient.
        if stream != UNORDERED:
            # Ordered here, because PyTorch refuses the per-thread stream.
            order(sys.modules["torch"].cuda.current_stream(device_id).cuda_stream, stream, device_id)
            stream = UNORDERED
    tensor = ImportedTensor(producer, stream if device_type in (CUDA, CUDA_MANAGED) else None)
    view._source, view._keeps, view._ptr, view._readonly = array, tensor, tensor.address, tensor.readonly
    view._shape, view._strides = tensor.shape, tensor.strides
    view._element, view._itemsize = tensor.element, itemsize_of(tensor.element)
    view._device_type, view._device_id = device_type, device_id


def read_cuda_interface(view: Fields, array: object, stream_ptr: object) -> None:
    interface = _interface(array, "__cuda_array_interface__")
    stream = _consumer(stream_ptr)
    _read_interface(view, array, interface)
    view._device_type, context = CUDA, 0
    if view._ptr:
        place = Place(view._ptr)
        if not place.is_device_accessible:
            detail = f"The array's address {view._ptr:#x} is not CUDA memory."
            raise driver_error(driver.CUresult.CUDA_ERROR_INVALID_VALUE, "cuPointerGetAttributes", detail)
        view._device_id, context = place.device_id, place.context
    else:  # An empty array.
        view._device_id = Device().device_id
    if stream != UNORDERED and interface.get("stream") is not None:
        order(as_address(interface["stream"], "the interface's stream"), stream, view._device_id, context)


def read_host_interface(view: Fields, array: object) -> None:
    _read_interface(view, array, _interface(array, "__array_interface__"))
    view._device_type, view._device_id = CPU, 0


def _read_interface(view: Fields, array: object, interface: dict[str, Any]) -> None:
    ptr, readonly = interface["data"]
    view._element = typestr = interface["typestr"]
    layout = checked_layout(interface["shape"], interface.get("strides"), itemsize_of(typestr), in_bytes=True)
    view._shape, view._strides, view._itemsize = layout
    view._ptr, view._readonly = as_address(ptr or 0, "the data pointer"), bool(readonly)
    # NumPy's scalars hand out a temporary array, which only the dictionary holds.
    view._source, view._keeps = array, interface


def _learn(array: Any) -> bool:
    """Whether this has just added a quick reader for the array's type."""
    kind, current_stream = type(array), current_stream_reader(array)
    if kind in quick_readers or current_stream is None or kind.__name__ not in ("Tensor", "Parameter", "ndarray"):
        return False
    library, make = ("cupy", _cupy_reader) if kind.__name__ == "ndarray" else ("torch", _torch_reader)
    quick_readers[kind] = make(sys.modules[library], current_stream)
    return True


def _torch_reader(torch: Any, current_stream: Callable[[int], int]) -> Callable[[Fields, Any, Any], bool]:
    # Complex tensors go through DLPack, which refuses those that are conjugated in name only.
    elements = {
        getattr(torch, name): (element, itemsize_of(element))
        for name, element in BY_NAME.items()
        if hasattr(torch, name) and not name.startswith("complex")
    }

    def read(view: Fields, tensor: Any, stream_ptr: Any) -> bool:
        if not tensor.is_cuda:
            return False
        try:
            view._element, view._itemsize = elements[tensor.dtype]
            view._ptr = tensor.data_ptr()
        except (KeyError, RuntimeError):  # The latter for a sparse tensor.
            return False
        view._source = tensor
        view._keeps = tensor.untyped_storage()  # The tensor may be given another.
        view._shape = tensor.shape
        view._strides = tensor.stride()
        view._readonly = False
        view._device_type = CUDA
        view._device_id = device_id = tensor.get_device()
        if stream_ptr != UNORDERED:
            order(current_stream(device_id), _consumer(stream_ptr), device_id)
        return True

    return read


def _cupy_reader(cupy: Any, current_stream: Callable[[int], int]) -> Callable[[Fields, Any, Any], bool]:
    elements = {
        cupy.dtype(name): (element, itemsize_of(element)) for name, element in BY_NAME.items() if hasattr(cupy, name)
    }

    def read(view: Fields, array: Any, stream_ptr: Any) -> bool:
        try:
            view._element, itemsize = elements[array.dtype]
        except KeyError:
            return False
        strides = []
        for stride in array.strides:
            if stride % itemsize:
                return False
            strides.append(stride // itemsize)
        view._source = array
        view._keeps = memory = array.data
        view._ptr = memory.ptr
        view._shape = array.shape
        view._strides = tuple(strides)
        view._itemsize = itemsize
        view._readonly = False
        view._device_type, view._device_id = array.__dlpack_device__()
        if stream_ptr != UNORDERED:
            order(current_stream(view._device_id), _consumer(stream_ptr), view._device_id)
        return True

    return read


def require_protocol(obj: object) -> bool:
    """True for DLPack, False for the CUDA array interface."""
    if hasattr(obj, "__dlpack__") and hasattr(obj, "__dlpack_device__"):
        return True
    if hasattr(obj, "__cuda_array_interface__"):
        return False
    raise BufferError(f"a {type(obj).__name__} cannot be viewed: it has no __dlpack__ or __cuda_array_interface__")


def _consumer(stream_ptr: Any) -> int:
    if type(stream_ptr) is int and 0 < stream_ptr < 2**64:
        return stream_ptr
    if stream_ptr is None:
        raise BufferError("stream_ptr=None is ambiguous: pass the handle of the stream that will use the view, or -1")
    if stream_ptr == UNORDERED:
        return UNORDERED
    return as_address(stream_ptr, "stream_ptr") or CU_STREAM_LEGACY  # Both protocols forbid 0.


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

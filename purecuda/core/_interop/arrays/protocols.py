"""Arrays of any library: DLPack and the two array interfaces."""

from __future__ import annotations

import sys

from purecuda.bindings import driver
from purecuda.bindings._generated.driver.hot_constants import CU_STREAM_LEGACY
from purecuda.core._base.arguments import as_address
from purecuda.core._base.contexts import context_at, current_context
from purecuda.core._interop.arrays.description import (
    ANYWHERE,
    NO_STREAM,
    ArrayDescription,
    Producer,
    UnusableArray,
    type_name,
)
from purecuda.core._interop.arrays.layout import checked_layout
from purecuda.core._interop.dlpack import CPU, CUDA, CUDA_HOST, CUDA_MANAGED
from purecuda.core._interop.dlpack_import import UNORDERED, ImportedTensor
from purecuda.core._interop.element_types import itemsize_of
from purecuda.core._interop.pointers import Place
from purecuda.core._stream import PER_THREAD, stream_at
from purecuda.errors import CUDAError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from purecuda.core._base.contexts import NativeContext
    from purecuda.core._interop.element_types import ElementType
    from purecuda.core._stream import NativeStream

_FIRST_VERSION_WITH_STREAMS = 3


class NotCudaMemory(UnusableArray, CUDAError):
    """It is a CUDAError too, since that is what cuda.core's views raise for host memory."""


class _ByDLPack(Producer):
    """DLPack does not reveal the producer's stream. Exporting again makes the stream that we name wait for it."""

    def _before(self, array: ArrayDescription, stream: NativeStream, capturing: bool) -> None:
        if not capturing:  # A capture cannot wait for work outside it.
            # PyTorch refuses the per-thread stream, which waits for the legacy one anyway.
            ImportedTensor(array._source, stream._address if stream._address > PER_THREAD else CU_STREAM_LEGACY)


class _ByInterface(Producer):
    """The interface is read again for each use, since the stream that it named earlier may have been destroyed."""

    def _streams(self, array: ArrayDescription, context: NativeContext, every: bool) -> Sequence[NativeStream]:
        interface = array._source.__cuda_array_interface__
        if (named := interface.get("stream")) is not None:
            address = as_address(named, "the interface's stream")
        elif interface.get("version", 0) < _FIRST_VERSION_WITH_STREAMS or hasattr(array._source, "__cuda_ndarray__"):
            address = CU_STREAM_LEGACY  # Numba names no stream for the default one, although it queues work there.
        else:
            return ()
        if address <= PER_THREAD and array._ptr and (owner := Place(array._ptr).context):
            context = context_at(owner)
        return (stream_at(address, array._device_id, context),)

    @property
    def _frees_in_order(self) -> bool:
        return True


BY_DLPACK, BY_INTERFACE = _ByDLPack(), _ByInterface()


def read_dlpack(into: ArrayDescription, array: Any, stream: int | None = UNORDERED) -> None:
    device_type, device_id = map(int, array.__dlpack_device__())
    if device_type not in (CPU, CUDA, CUDA_HOST, CUDA_MANAGED):
        raise UnusableArray(f"the {type_name(array)} is on DLPack device type {device_type}, not on a CPU or CUDA")
    on_device = device_type in (CUDA, CUDA_MANAGED)
    tensor = ImportedTensor(array, stream if on_device else None)
    into._source, into._keeps, into._ptr, into._readonly = array, tensor, tensor.address, tensor.readonly
    into._shape, into._strides = tensor.shape, tensor.strides
    into._element, into._itemsize = tensor.element, itemsize_of(tensor.element)
    into._device_type, into._device_id = device_type, device_id
    into._home_device = device_id if device_type == CUDA else ANYWHERE
    into._producer = BY_DLPACK if on_device else NO_STREAM


def read_cuda_interface(into: ArrayDescription, array: object, interface: Any) -> None:
    _read_interface(into, array, interface, "__cuda_array_interface__")
    into._device_type, into._producer = CUDA, BY_INTERFACE
    if not into._ptr:
        if into._byte_count:
            raise UnusableArray(f"the {type_name(array)} has elements, but its address is null")
        context = current_context()
        into._device_id, into._home_device = context._device_id if context else 0, ANYWHERE
        return
    place = Place(into._ptr)
    if not place.is_device_accessible:
        error = NotCudaMemory(
            f"the {type_name(array)} is at {into._ptr:#x}, which is not CUDA memory: copy the data to the device"
        )
        error.status = driver.CUresult.CUDA_ERROR_INVALID_VALUE
        raise error
    into._device_id = place.device_id
    into._home_device = ANYWHERE if place.is_host_accessible else place.device_id


def read_host_interface(into: ArrayDescription, array: object, interface: Any) -> None:
    _read_interface(into, array, interface, "__array_interface__")
    into._device_type, into._device_id, into._home_device, into._producer = CPU, 0, ANYWHERE, NO_STREAM


def _read_interface(into: ArrayDescription, array: object, interface: Any, name: str) -> None:
    if not isinstance(interface, dict) or not {"shape", "typestr", "data"} <= interface.keys():
        raise UnusableArray(f"{type_name(array)}.{name} must be a dict with shape, typestr and data; got {interface!r}")
    if interface.get("mask") is not None:
        raise UnusableArray(f"the {type_name(array)} has a mask, which is not supported")
    if not isinstance(data := interface["data"], (tuple, list)) or len(data) != 2:
        raise UnusableArray(f"the data of {type_name(array)}.{name} must be (address, readonly); got {data!r:.80}")
    into._element = element = _element_of(array, interface)
    layout = checked_layout(interface["shape"], interface.get("strides"), itemsize_of(element), in_bytes=True)
    into._shape, into._strides, into._itemsize = layout
    into._ptr, into._readonly = as_address(data[0] or 0, "the data pointer"), bool(data[1])
    # A NumPy scalar's interface points into a temporary array, which only this dictionary keeps alive.
    into._source, into._keeps = array, interface


def _element_of(array: object, interface: dict[str, Any]) -> ElementType:
    """The typestr of a record or of one of ml_dtypes' numbers gives only its size, so the dtype is preferred."""
    typestr: str = interface["typestr"]
    numpy = sys.modules.get("numpy")
    if numpy is None:
        return typestr
    dtype: Any = getattr(array, "dtype", None)
    if isinstance(dtype, numpy.dtype) and dtype.str == typestr and (dtype.isbuiltin != 1 or dtype.kind == "O"):
        return dtype  # type: ignore[no-any-return]
    if "V" in typestr and any(field[0] for field in interface.get("descr") or ()):
        from numpy.lib.format import descr_to_dtype

        return descr_to_dtype(interface["descr"])
    return typestr

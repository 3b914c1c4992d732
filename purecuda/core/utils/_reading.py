"""Fills in a view by the protocol that its constructor names, and orders the stream that will use it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from purecuda.bindings._generated.driver.hot_constants import CU_STREAM_LEGACY
from purecuda.core._base.arguments import as_address
from purecuda.core._base.contexts import context_for, current_context
from purecuda.core._interop.arrays import protocols
from purecuda.core._interop.arrays.description import UnusableArray, is_instance, type_name
from purecuda.core._interop.arrays.readers import library_of
from purecuda.core._interop.dlpack import CUDA, CUDA_MANAGED
from purecuda.core._interop.dlpack_import import UNORDERED
from purecuda.core._interop.ordering import follow
from purecuda.core._memory.buffer import INT8, Buffer, dlpack_device
from purecuda.core._stream import PER_THREAD, stream_at

if TYPE_CHECKING:
    from purecuda.core._interop.arrays.description import ArrayDescription


def require_protocol(obj: object) -> bool:
    """True for DLPack, False for the CUDA array interface."""
    if hasattr(obj, "__dlpack__") and hasattr(obj, "__dlpack_device__"):
        return True
    if hasattr(obj, "__cuda_array_interface__"):
        return False
    raise UnusableArray(f"the {type_name(obj)} cannot be viewed: it has no __dlpack__ or __cuda_array_interface__")


def read_by_dlpack(view: ArrayDescription, array: Any, stream_ptr: object) -> None:
    """Arrays of purecuda, PyTorch and CuPy are read directly, which gives what DLPack would and is quicker."""
    if isinstance(array, Buffer):
        view._become(array._describe_array())
        view._element, view._strides = INT8, (1,)
        view._device_type, view._device_id = array.__dlpack_device__()
    elif hasattr(type(array), "_describe_array"):
        view._become(array._describe_array())
    elif (library := library_of(array)) is None or not library.read(view, array):
        stream = _consumer(stream_ptr)
        if _needs_host_interface(array):
            protocols.read_host_interface(view, array, array.__array_interface__)
            return
        protocols.read_dlpack(view, array, stream)
        if is_instance(array, "jax", "Array"):
            from purecuda.core._interop.arrays.jax import JAX

            view._producer = JAX
        return
    elif view._is_on_host:
        return
    order_consumer(view, stream_ptr)


def read_by_cuda_interface(view: ArrayDescription, array: Any, stream_ptr: object) -> None:
    if is_instance(array, "torch", "Tensor") or is_instance(array, "jax", "Array") or isinstance(array, Buffer):
        return read_by_dlpack(view, array, stream_ptr)  # PyTorch's and JAX's interfaces name no stream to wait for.
    protocols.read_cuda_interface(view, array, array.__cuda_array_interface__)
    order_consumer(view, stream_ptr)


def read_buffer(view: ArrayDescription, buffer: Buffer) -> None:
    allocation = buffer._open()
    view._become(allocation._described(buffer))
    place = allocation._place()
    view._device_type, view._device_id = dlpack_device(allocation, place)[0], place.device_id


def order_consumer(view: ArrayDescription, stream_ptr: object) -> None:
    """Makes the stream at `stream_ptr` wait for the array's pending work.

    A default stream means that of the current context or, if there is none, that of the array's device.
    """
    address = _consumer(stream_ptr)
    if address == UNORDERED or view._device_type not in (CUDA, CUDA_MANAGED):
        return
    context = current_context() or context_for(view._device_id)
    for producer in view._producer._streams(view, context, True):
        if address != producer._address or address <= PER_THREAD:
            follow(stream_at(address, context._device_id, context), producer)


def _needs_host_interface(array: Any) -> bool:
    """DLPack has no records, dates or text, and NumPy exports none of ml_dtypes' numbers."""
    return is_instance(array, "numpy", "ndarray") and (array.dtype.kind in "MSUVm" or array.dtype.isbuiltin == 2)


def _consumer(stream_ptr: Any) -> int:
    if type(stream_ptr) is int and 0 < stream_ptr < 2**64:
        return stream_ptr
    if stream_ptr is None:
        raise BufferError("stream_ptr=None is ambiguous: pass the handle of the stream that will use the view, or -1")
    if stream_ptr == UNORDERED:
        return UNORDERED
    return as_address(stream_ptr, "stream_ptr") or CU_STREAM_LEGACY  # Both protocols forbid 0.

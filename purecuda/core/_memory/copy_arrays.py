"""Copies between a buffer and another library's array."""

from __future__ import annotations

from purecuda.bindings._generated.driver.hot_constants import CU_STREAM_LEGACY
from purecuda.bindings._support.graphs import captures
from purecuda.core._base import hot
from purecuda.core._base.call import driver_error
from purecuda.core._base.contexts import NO_CONTEXT, current_address
from purecuda.core._interop.arrays.description import ArrayDescription
from purecuda.core._interop.arrays.pytorch_trace import require_replay
from purecuda.core._interop.arrays.readers import describe, is_array, plain_classes
from purecuda.core._interop.ordering import DECLINED, FOLLOWS, follow_and_hold, in_order
from purecuda.core._interop.strides import is_dense
from purecuda.core._memory.allocation import Allocation
from purecuda.core._memory.copy import unequal_sizes
from purecuda.core._memory.copy_bytes import copy_bytes
from purecuda.core._memory.queue_copy import queue_copy
from purecuda.core._stream import PER_THREAD, ask_capture

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Protocol, TypeAlias

    from typing_extensions import Buffer as BytesLike

    from purecuda.core._stream import NativeStream

    class _HasDLPack(Protocol):
        def __dlpack_device__(self) -> Any: ...

    class _HasCudaInterface(Protocol):
        @property
        def __cuda_array_interface__(self) -> Any: ...

    Array: TypeAlias = BytesLike | _HasDLPack | _HasCudaInterface

_new = object.__new__


def copy_with_array(
    memory: Allocation, buffer: object, array: Any, stream: NativeStream, options: Any, *, into_array: bool
) -> None:
    if options is None and type(array) in plain_classes and _copy_by_shortcut(memory, array, stream, into_array):
        return
    own = memory._described(buffer)
    other = describe_for_copy(array, "dst" if into_array else "src")
    if into_array and other._must_not_change:
        raise ValueError(f"dst is written to, but this {type(array).__name__} is read-only")
    target, source = (other, own) if into_array else (own, other)
    size = own._shape[0]
    if other._byte_count != size:
        raise unequal_sizes(target._byte_count, source._byte_count)
    waits = must_wait_for(other, stream)

    def work() -> None:
        if options is None:
            copy_bytes(target._ptr, source._ptr, size, stream)
        else:
            from purecuda.core._memory.copy_options import copy_one  # Its enums and dataclass are slow to import.

            copy_one(Allocation(target._ptr, size), Allocation(source._ptr, size), stream, options)
        if waits and (status := hot.cuStreamSynchronize(stream._handle)):
            raise driver_error(status, "cuStreamSynchronize")

    in_order(work, stream, (target, source), (target,), FOLLOWS, explicit=not other._producer._is_foreign, waits=waits)


def must_wait_for(array: ArrayDescription, stream: NativeStream) -> bool:
    """True for a host array, which the caller could otherwise read, change or drop while it is being copied."""
    return array._is_on_host and not ask_capture(stream)[1]


def _copy_by_shortcut(memory: Allocation, array: Any, stream: NativeStream, into_array: bool) -> bool:
    """For a device array of PyTorch or CuPy, and a buffer whose only stream is this one. It takes half the time.

    As a launch's shortcut does, it leaves whatever is unusual or wrong to the general path, by returning False.
    """
    own, address, library = memory._only, stream._address, plain_classes[type(array)]
    context, other, size = own._context, _new(ArrayDescription), memory._size
    is_own = own is stream or (own._address == address == CU_STREAM_LEGACY and stream._context is NO_CONTEXT)
    if captures or not is_own or address in (0, PER_THREAD) or not library.read(other, array):
        return False
    if other._producer is not library or other._home_device != context._device_id or other._readonly:
        return False
    if other._byte_count != size or not is_dense(other._shape, other._strides) or memory._home_device() < 0:
        return False
    home = library.current_stream(context._device_id) or CU_STREAM_LEGACY
    if min(home, address) <= PER_THREAD and current_address() != context._address:
        return False
    if library.is_untraced and not library.is_untraced():
        require_replay()
    if into_array:
        library._written(other)
    copy = (other._ptr, memory._address, size, own) if into_array else (memory._address, other._ptr, size, own)
    if home == address:
        queue_copy(*copy)
        return True
    if library._must_join(own):
        return False
    held, delay_reuse = (other._keeps, array), library._delay_reuse
    return follow_and_hold(queue_copy, copy, context, own, address, (home,), held, delay_reuse, (array,)) != DECLINED


def describe_for_copy(array: Any, name: str) -> ArrayDescription:
    """The description of one end of a copy, which must be dense and plain data."""
    if getattr(getattr(array, "dtype", None), "hasobject", False):
        raise TypeError(f"{name} holds Python objects, whose bytes cannot be copied")
    if not is_array(array):
        try:
            array = memoryview(array)
        except TypeError:
            raise TypeError(f"{name} must be a Buffer, an array or bytes-like; got {type(array).__name__}") from None
    described = describe(array)
    if described._strides is not None and not is_dense(described._shape, described._strides):
        raise ValueError(f"{name} is not contiguous in C order: make it so, or copy between two StridedMemoryViews")
    return described

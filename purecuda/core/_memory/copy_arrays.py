"""Copies between a buffer and another library's array."""

from __future__ import annotations

from purecuda.core._base import hot
from purecuda.core._base.call import driver_error
from purecuda.core._interop.arrays.readers import describe, is_array
from purecuda.core._interop.ordering import FOLLOWS, in_order
from purecuda.core._interop.strides import is_dense
from purecuda.core._memory.allocation import Allocation
from purecuda.core._memory.copy import unequal_sizes
from purecuda.core._memory.copy_bytes import copy_bytes
from purecuda.core._stream import ask_capture

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Protocol, TypeAlias

    from typing_extensions import Buffer as BytesLike

    from purecuda.core._interop.arrays.description import ArrayDescription
    from purecuda.core._stream import NativeStream

    class _HasDLPack(Protocol):
        def __dlpack_device__(self) -> Any: ...

    class _HasCudaInterface(Protocol):
        @property
        def __cuda_array_interface__(self) -> Any: ...

    Array: TypeAlias = BytesLike | _HasDLPack | _HasCudaInterface


def copy_with_array(own: ArrayDescription, array: Any, stream: NativeStream, options: Any, *, into_array: bool) -> None:
    other = describe_for_copy(array, "dst" if into_array else "src")
    if into_array and other._readonly:
        raise ValueError(f"dst is written to, but this {type(array).__name__} is read-only")
    target, source = (other, own) if into_array else (own, other)
    size = own._shape[0]
    if other._byte_count != size:
        raise unequal_sizes(target._byte_count, source._byte_count)
    # Nothing else would stop the caller from reading, changing or dropping a host array too soon.
    waits = other._is_on_host and not ask_capture(stream)[1]

    def work() -> None:
        if options is None:
            copy_bytes(target._ptr, source._ptr, size, stream)
        else:
            from purecuda.core._memory.copy_options import copy_one  # Its enums and dataclass are slow to import.

            copy_one(Allocation(target._ptr, size), Allocation(source._ptr, size), stream, options)
        if waits and (status := hot.cuStreamSynchronize(stream._handle)):
            raise driver_error(status, "cuStreamSynchronize")

    in_order(work, stream, (target, source), (target,), FOLLOWS, explicit=not other._producer._is_foreign, waits=waits)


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

"""Copies and fills of whole allocations."""

from __future__ import annotations

import sys

from purecuda._ffi.scalars import word
from purecuda.bindings import driver
from purecuda.bindings._support.graphs import captures, keep_captured
from purecuda.core._base import hot
from purecuda.core._base.call import call, driver_error
from purecuda.core._interop.arrays.own import TRANSFERRED
from purecuda.core._memory import copy_bytes
from purecuda.core._memory.allocation import UNREACHABLE
from purecuda.core._memory.queue_copy import copy_between_devices

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing_extensions import Buffer as BytesLike

    from purecuda.core._memory.allocation import Allocation
    from purecuda.core._stream import NativeStream

_MEMSETS = {1: "cuMemsetD8Async", 2: "cuMemsetD16Async", 4: "cuMemsetD32Async"}


def copy(target: Allocation, source: Allocation, stream: NativeStream, dst: object, src: object) -> None:
    """Queue a copy. `dst` and `src` are the Buffers of the two allocations, which a capturing graph must keep too."""
    size = source._size
    if target._size != size:
        raise unequal_sizes(target._size, size)
    if size >= copy_bytes.SMALLEST_STAGED and UNREACHABLE in (target._home_device(), source._home_device()):
        copy_bytes.copy_bytes(target._address, source._address, size, stream)
    elif status := hot.cuMemcpyAsync(target._handle, source._handle, word(size), stream._handle):
        copy_between_devices(target._address, source._address, size, stream, status)
    if not (captures and keep_captured(stream._address, [target, source, dst, src])):
        if target._stream is not stream:
            target._visit(stream, TRANSFERRED)
        if source._stream is not stream:
            source._visit(stream, TRANSFERRED)


def copy_with_options(target: Allocation, source: Allocation, stream: NativeStream, options: object) -> None:
    from purecuda.core._memory.copy_options import copy_one  # Its enums and dataclass are slow to import.

    if target._size != source._size:
        raise unequal_sizes(target._size, source._size)
    copy_one(target, source, stream, options)


def unequal_sizes(target: int, source: int, what: str = "a copy") -> ValueError:
    return ValueError(
        f"{what} needs buffers of equal size; got src={source} and dst={target} bytes. "
        "Wrap a part of one with Buffer.from_handle(address, size, owner=buffer)"
    )


def fill(target: Allocation, value: int | BytesLike, stream: NativeStream, buffer: object) -> None:
    if type(value) is int and not value >> 8:
        if status := hot.cuMemsetD8Async(target._handle, value, word(target._size), stream._handle):
            raise driver_error(status, "cuMemsetD8Async")
    else:
        pattern, width = fill_pattern(value)
        if target._size % width:
            raise ValueError(
                f"a {width}-byte pattern cannot fill {target._size} bytes: the size must be divisible by it"
            )
        call(getattr(driver, _MEMSETS[width]), target._address, pattern, target._size // width, stream._address)
    if not (captures and keep_captured(stream._address, [target, buffer])) and target._stream is not stream:
        target._visit(stream, TRANSFERRED)


def fill_pattern(value: int | BytesLike) -> tuple[int, int]:
    """The pattern as a number, and its width in bytes."""
    if isinstance(value, int):
        if not 0 <= value < 256:
            raise OverflowError(
                f"an int fills single bytes, so it must be 0 to 255; got {value}. Try np.int32({value})"
            )
        return int(value), 1
    try:
        view = memoryview(value)
    except TypeError:
        found = type(value).__name__
        raise TypeError(f"value must be an int or bytes-like, such as np.float32(1); got {found}") from None
    if view.nbytes not in _MEMSETS:
        raise ValueError(f"value must be 1, 2 or 4 bytes long; got {view.nbytes}")
    return int.from_bytes(view.tobytes(), sys.byteorder), view.nbytes

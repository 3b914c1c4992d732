"""Copies one run of bytes, by the quickest way for its size and its ends."""

from __future__ import annotations

from time import monotonic

from purecuda.core._interop.pointers import Place
from purecuda.core._memory.queue_copy import queue_copy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from purecuda.core._stream import NativeStream

SMALLEST_STAGED = 32 << 20
# Staging begins when copies that follow each other closely add up to this, since pinning takes about as long as
# staging saves on so many bytes. Downloads count half, as they gain less.
_REPAYS_PINNING = 192 << 20
_CLOSELY = 2.0  # In seconds. The pinned memory is kept for at least as long.
_recent_bytes, _latest = 0, 0.0  # Racing threads may lose a count, which only makes staging begin later.


def copy_bytes(target: int, source: int, size: int, stream: NativeStream) -> None:
    """Queue a copy, or stage it if it is large and one side is plain host memory.

    A staged copy returns when it is done. cuMemcpyAsync also blocks for plain host memory, until it is through with it.
    """
    if size >= SMALLEST_STAGED:
        there, here = Place(target), Place(source)
        host, device = (there, here) if here.is_device_accessible else (here, there)
        if not (host.is_device_accessible or device.is_host_accessible):
            _copy_large(target, source, size, stream, is_upload=host is here)
            return
    queue_copy(target, source, size, stream)


def _copy_large(target: int, source: int, size: int, stream: NativeStream, *, is_upload: bool) -> None:
    global _recent_bytes, _latest
    _recent_bytes = (size if is_upload else size // 2) + (_recent_bytes if monotonic() - _latest < _CLOSELY else 0)
    done = 0
    if _recent_bytes >= _REPAYS_PINNING:
        from purecuda.core._memory.staging import copy_staged  # Few programs need it.

        done = copy_staged(target, source, size, stream, is_upload)
    if done < size:
        queue_copy(target + done, source + done, size - done, stream)
    _latest = monotonic()

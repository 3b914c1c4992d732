"""Copies one run of bytes, by the quickest way for its size and its ends."""

from __future__ import annotations

from purecuda.core._interop.pointers import Place
from purecuda.core._memory.queue_copy import queue_copy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from purecuda.core._stream import NativeStream

SMALLEST_STAGED = 16 << 20


def copy_bytes(target: int, source: int, size: int, stream: NativeStream) -> None:
    """The driver too returns from a large copy of plain host memory only when it is done, or nearly so."""
    if size >= SMALLEST_STAGED and not (Place(target).is_device_accessible and Place(source).is_device_accessible):
        from purecuda.core._memory.staging import copy_staged  # Few programs need it.

        done = copy_staged(target, source, size, stream)
        if done == size:
            return
        target, source, size = target + done, source + done, size - done
    queue_copy(target, source, size, stream)

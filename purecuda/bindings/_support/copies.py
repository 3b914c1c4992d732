"""How many bytes a copy touches, so that a Python buffer can be measured against it before the call."""

from __future__ import annotations

from purecuda._ffi.codecs import ADDRESS
from purecuda._ffi.pointers import Pinned, check_size, check_writable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from purecuda._ffi.arrays import Array

_MEMORY_TYPE_HOST = 1


def ceiling(size: int, step: int) -> int:
    return -(-size // step) if step else 0


def rows_size(pitch: int, width: int, height: int) -> int:
    return pitch * (height - 1) + width if width and height else 0


def _check(pinned: Any, needed: int, name: str, written: bool) -> None:
    if isinstance(pinned, Pinned) and needed:
        check_size(pinned.size, needed, name)
        if written:
            check_writable(pinned.source, pinned, name)


def check_buffers(pointers: Array, sizes: Array, name: str, written: bool) -> None:
    for index, size in enumerate(sizes.items(pointers.count)):
        _check(ADDRESS.owner(pointers.memory, 8 * index, pointers.kept), size, f"{name}[{index}]", written)


def _buffer_of(struct: Any, field: str) -> Any:
    return ADDRESS.owner(struct._memory, struct._fields[field][0], struct._kept)


def _box_size(start: tuple[int, int, int], extent: tuple[int, int, int], pitch: int, slice_rows: int) -> int:
    (x, y, z), (width, height, depth) = start, extent
    if not all(extent):
        return 0
    # A pitch or slice height of zero means that rows or slices follow without gaps.
    rows = (z + depth - 1) * (slice_rows or height) + y + height
    return x + rows_size(pitch or width, width, rows)


def _check_driver_copy(copy: Any) -> None:
    extent = copy.WidthInBytes, copy.Height, getattr(copy, "Depth", 1)
    for side in ("src", "dst"):
        if getattr(copy, f"{side}MemoryType") == _MEMORY_TYPE_HOST:
            x, y, z, pitch, rows = (getattr(copy, side + name, 0) for name in ("XInBytes", "Y", "Z", "Pitch", "Height"))
            needed = _box_size((x, y, z), extent, pitch, rows)
            _check(_buffer_of(copy, f"{side}Host"), needed, f"{side}Host", side == "dst")


def _check_runtime_copy(copy: Any) -> None:
    extent = copy.extent.width, copy.extent.height, copy.extent.depth
    for side in ("src", "dst"):
        pointer, start = getattr(copy, f"{side}Ptr"), getattr(copy, f"{side}Pos")
        # Beside a CUDA array the width counts its elements, so this is only a lower bound.
        needed = _box_size((start.x, start.y, start.z), extent, pointer.pitch, pointer.ysize)
        _check(_buffer_of(pointer, "ptr"), needed, f"{side}Ptr.ptr", side == "dst")


COPY_CHECKS = {
    "CUDA_MEMCPY2D_st": _check_driver_copy,
    "CUDA_MEMCPY3D_st": _check_driver_copy,
    "CUDA_MEMCPY3D_PEER_st": _check_driver_copy,
    "cudaMemcpy3DParms": _check_runtime_copy,
    "cudaMemcpy3DPeerParms": _check_runtime_copy,
}

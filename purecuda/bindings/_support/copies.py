"""How many bytes a copy or fill touches, so that a Python buffer can be measured against it before the call."""

from __future__ import annotations

from purecuda._ffi.arrays import Array
from purecuda._ffi.codecs import ADDRESS
from purecuda._ffi.pointers import Pinned, check_room, rows_size

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Triple = tuple[int, int, int]


def ceiling(size: int, step: int) -> int:
    return -(-size // step) if step else 0


def check_buffers(pointers: Array, sizes: Array, name: str, written: bool) -> None:
    if pointers.kept:
        _check_each(pointers, sizes.items(pointers.count), name, written)


def _check_each(pointers: Array, sizes: list[int], name: str, written: bool) -> None:
    for index, size in enumerate(sizes):
        if type(pinned := ADDRESS.owner(pointers.memory, 8 * index, pointers.kept)) is Pinned:
            check_room(pinned, size, f"{name}[{index}]", written)


def _owner(struct: Any, field: str) -> Any:
    return ADDRESS.owner(struct._memory, struct._fields[field][0], struct._kept)


def _buffer(struct: Any, field: str) -> Pinned | None:
    owner = _owner(struct, field)
    return owner if type(owner) is Pinned else None


def _check_box(pinned: Pinned, name: str, start: Triple, extent: Triple, pitch: int, slice_rows: int) -> None:
    """Check that a box lies inside the buffer.

    A `name` that starts with "dst" must be writable. A pitch or slice height of zero means that rows or slices have no
    gaps.
    """
    (x, y, z), (width, height, depth) = start, extent
    if all(extent):
        rows = (z + depth - 1) * (slice_rows or height) + y + height
        check_room(pinned, x + rows_size(pitch or width, width, rows), name, name.startswith("dst"), pitch)


def _in_bytes(extent: Any, array: Any) -> Triple:
    """The extent with its width in bytes. If one side of a copy is a CUDA array, the width counts its elements."""
    return extent.width * _element_size(array), extent.height, extent.depth


def _element_size(array: Any) -> int:
    if not int(array):
        return 1
    from purecuda.bindings import runtime

    status, format, _, _ = runtime.cudaArrayGetInfo(array)
    if status or "BlockCompressed" in format.f.name:  # Their elements may be less than a byte.
        return 1
    return int(max((format.x + format.y + format.z + format.w) // 8, 1))


def driver_box(copy: Any) -> None:
    for side in ("src", "dst"):
        pinned = _buffer(copy, f"{side}Host")
        if pinned and getattr(copy, f"{side}MemoryType").name == "CU_MEMORYTYPE_HOST":
            x, y, z, pitch, rows = (getattr(copy, side + name, 0) for name in ("XInBytes", "Y", "Z", "Pitch", "Height"))
            extent = copy.WidthInBytes, copy.Height, getattr(copy, "Depth", 1)
            _check_box(pinned, f"{side}Host", (x, y, z), extent, pitch, rows)


def runtime_box(copy: Any) -> None:
    for side, array in ("src", copy.dstArray), ("dst", copy.srcArray):
        pointer, start = getattr(copy, f"{side}Ptr"), getattr(copy, f"{side}Pos")
        if pinned := _buffer(pointer, "ptr"):
            extent = _in_bytes(copy.extent, array)
            _check_box(pinned, f"{side}Ptr.ptr", (start.x, start.y, start.z), extent, pointer.pitch, pointer.ysize)


def batch_box(copy: Any) -> None:
    for side, operand, other in ("src", copy.src, copy.dst), ("dst", copy.dst, copy.src):
        pointer = operand.op.ptr
        if operand.type.name.endswith("Pointer") and (pinned := _buffer(pointer, "ptr")):
            size = _element_size(other.op.array.array) if other.type.name.endswith("Array") else 1
            extent = copy.extent.width * size, copy.extent.height, copy.extent.depth
            _check_box(pinned, f"{side}.op.ptr.ptr", (0, 0, 0), extent, pointer.rowLength * size, pointer.layerHeight)


def batch(copies: Any) -> None:
    """Check a batch of copies. Its sizes and its addresses may each be a list, a buffer or an address."""
    for field in ("srcs", "dsts"):
        pointers = _owner(copies, field)
        if type(pointers) is Array and pointers.kept:
            sizes = Array.copied(ADDRESS.number, copies.sizes, copies.count)
            _check_each(pointers, sizes.items(), field, field == "dsts")


def fill(params: Any) -> None:
    if pinned := _buffer(params, "dst"):
        _check_box(pinned, "dst", (0, 0, 0), (params.width * params.elementSize, params.height, 1), params.pitch, 0)


def check_filled_box(pointer: Any, extent: Any, name: str) -> None:
    """Check the pitched pointer of a fill in three dimensions against its extent."""
    if pointer._kept and (pinned := _buffer(pointer, "ptr")):
        box = extent.width, extent.height, extent.depth
        _check_box(pinned, f"dst, in {name}.ptr,", (0, 0, 0), box, pointer.pitch, pointer.ysize)


def decompression(params: Any) -> None:
    for field, needed in ("src", params.srcNumBytes), ("dst", params.dstNumBytes), ("dstActBytes", 4):
        if pinned := _buffer(params, field):
            check_room(pinned, needed, field, field != "src")

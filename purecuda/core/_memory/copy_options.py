"""Hints for copies, and the driver's calls that take them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from purecuda import core
from purecuda.bindings import driver
from purecuda.bindings._libraries import DRIVER
from purecuda.core._base.call import call, driver_version, require_driver
from purecuda.core._base.string_enum import StringEnum
from purecuda.core._base.type_hints import resolve_type_hints
from purecuda.core._interop.arrays.own import TRANSFERRED
from purecuda.core._memory.allocation import Allocation
from purecuda.core._memory.host import Host, as_location
from purecuda.core._memory.queue_copy import queue_copy
from purecuda.core._stream import NativeStream, ask_capture

_BATCHES_SINCE = 13000


class MemcpySrcAccessOrder(StringEnum):
    """When a copy may read its source.

    STREAM: in stream order. DURING_API_CALL: before the call returns, so the source is free at once. ANY: at any time
    until the copy is done. With the last two, no work that is still queued may write the source.
    """

    __module__ = "purecuda.core.utils"

    STREAM = "stream"
    DURING_API_CALL = "during_api_call"
    ANY = "any"


class MemcpyOverlapMode(StringEnum):
    """Whether a copy should leave the multiprocessors to kernels, even if that makes it slower."""

    __module__ = "purecuda.core.utils"

    DEFAULT = "default"
    PREFER_OVERLAP_WITH_COMPUTE = "prefer_overlap_with_compute"


@dataclass(frozen=True)
class CopyOptions:
    """Hints for Buffer.copy_to(), Buffer.copy_from() and copy_batch(). They never change which bytes arrive.

    src_access_order: When the source may be read.
    src_location_hint: Where the source is now, if it is managed or pageable memory.
    dst_location_hint: Where the target is now, if it is managed or pageable memory.
    overlap_mode: Whether to favour running beside kernels.
    """

    src_access_order: MemcpySrcAccessOrder | str = "stream"
    src_location_hint: core.Device | Host | None = None
    dst_location_hint: core.Device | Host | None = None
    overlap_mode: MemcpyOverlapMode | str = "default"

    def __post_init__(self) -> None:
        for name, kind in ("src_access_order", MemcpySrcAccessOrder), ("overlap_mode", MemcpyOverlapMode):
            object.__setattr__(self, name, kind._coerce(getattr(self, name), name))
        for name in "src_location_hint", "dst_location_hint":
            if not isinstance(hint := getattr(self, name), core.Device | Host | None):
                raise TypeError(f"{name} must be a Device, a Host or None; got {type(hint).__name__}")


# This is set late, since @dataclass needs the class's module to be in sys.modules.
CopyOptions.__module__ = "purecuda.core.utils"


def copy_one(target: Allocation, source: Allocation, stream: NativeStream, options: object) -> None:
    if not isinstance(options, CopyOptions):
        raise TypeError(f"options must be a CopyOptions or None; got {type(options).__name__}")
    copy_many([(target, source, options)], stream, "a copy with options")


def copy_many(copies: Sequence[tuple[Allocation, Allocation, CopyOptions]], stream: NativeStream, what: str) -> None:
    """Queue copies, each into a target from a source of the same size. The driver may run them in any order."""
    if stream._address == driver.CU_STREAM_LEGACY:
        raise TypeError(f"{what} cannot use LEGACY_DEFAULT_STREAM: pass another stream, or PER_THREAD_DEFAULT_STREAM")
    if ask_capture(stream)[1]:
        raise TypeError(f"{what} cannot be captured in a graph: use Buffer.copy_to() without options")
    copies = [each for each in copies if each[0]._size]  # The driver refuses an empty copy in a batch.
    if not copies:
        return
    targets, sources, hints = zip(*copies, strict=True)
    starts = [index for index, options in enumerate(hints) if not index or options != hints[index - 1]]
    attributes = [_attributes(hints[start]) for start in starts]
    if any(hints[start].src_access_order == MemcpySrcAccessOrder.DURING_API_CALL for start in starts):
        require_driver(_BATCHES_SINCE, "src_access_order=DURING_API_CALL", "use STREAM or ANY")
        _queue_batch(targets, sources, attributes, starts, stream)
    elif driver_version() < _BATCHES_SINCE or not (stream._address or DRIVER.per_thread) or _cross(copies, stream):
        for target, source, _ in copies:  # Plain copies in stream order satisfy the remaining options.
            queue_copy(target._address, source._address, source._size, stream)
    else:
        _queue_batch(targets, sources, attributes, starts, stream)
    for allocation in (*targets, *sources):
        allocation._visit(stream, TRANSFERRED)


def _cross(copies: Sequence[tuple[Allocation, Allocation, CopyOptions]], stream: NativeStream) -> bool:
    """Whether any memory is on another device than the stream's, which may have no access to it."""
    device_id = stream._pinned()._context._device_id
    return any(0 <= allocation._home_device() != device_id for each in copies for allocation in each[:2])


def _queue_batch(
    targets: Sequence[Allocation],
    sources: Sequence[Allocation],
    attributes: list[driver.CUmemcpyAttributes],
    starts: list[int],
    stream: NativeStream,
) -> None:
    there, here = ([allocation._address for allocation in side] for side in (targets, sources))
    sizes = [source._size for source in sources]
    call(driver.cuMemcpyBatchAsync, there, here, sizes, len(sizes), attributes, starts, len(starts), stream._address)


def _attributes(options: CopyOptions) -> driver.CUmemcpyAttributes:
    attributes = driver.CUmemcpyAttributes()
    order, mode = str(options.src_access_order).upper(), str(options.overlap_mode).upper()
    attributes.srcAccessOrder = getattr(driver.CUmemcpySrcAccessOrder, f"CU_MEMCPY_SRC_ACCESS_ORDER_{order}")
    attributes.flags = getattr(driver.CUmemcpyFlags, f"CU_MEMCPY_FLAG_{mode}")
    if options.src_location_hint is not None:
        attributes.srcLocHint = as_location(options.src_location_hint)
    if options.dst_location_hint is not None:
        attributes.dstLocHint = as_location(options.dst_location_hint)
    return attributes


resolve_type_hints(globals(), CopyOptions)

"""Prefetching and discarding managed memory, many buffers at a time."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from purecuda.bindings import driver
from purecuda.bindings._support.graphs import captures, keep_captured
from purecuda.core._base.call import call, driver_version, require_driver
from purecuda.core._memory.buffer import Buffer
from purecuda.core._memory.host import Host, as_location
from purecuda.core._stream import as_stream

if TYPE_CHECKING:
    from purecuda.core._device import Device
    from purecuda.core._memory.allocation import Allocation
    from purecuda.core._stream import Stream
    from purecuda.core.graph import GraphBuilder


def prefetch_batch(
    stream: Stream | GraphBuilder, buffers: Sequence[Buffer], locations: Device | Host | Sequence[Device | Host]
) -> None:
    """Queue moving managed buffers to one place, or each to its own. From CUDA 13 that is one call of the driver."""
    allocations = _allocations(buffers, "prefetch_batch")
    targets = _locations(locations, len(allocations))
    if driver_version() < 13000:
        prefetch_each(stream, allocations, targets)
    else:
        _submit(driver.cuMemPrefetchBatchAsync, stream, allocations, targets)


def discard_batch(stream: Stream | GraphBuilder, buffers: Sequence[Buffer]) -> None:
    """Queue giving up the contents of managed buffers. It needs CUDA 13, and a stream other than the legacy one."""
    allocations = _allocations(buffers, "discard")
    require_driver(13000, "discarding managed memory")
    _submit(driver.cuMemDiscardBatchAsync, stream, allocations)


def discard_prefetch_batch(
    stream: Stream | GraphBuilder, buffers: Sequence[Buffer], locations: Device | Host | Sequence[Device | Host]
) -> None:
    """Queue discard_batch(), and then fresh pages in one place, or for each buffer in its own."""
    allocations = _allocations(buffers, "discard_prefetch")
    targets = _locations(locations, len(allocations))
    require_driver(13000, "discarding managed memory")
    _submit(driver.cuMemDiscardAndPrefetchBatchAsync, stream, allocations, targets)


prefetch_batch.__module__ = discard_batch.__module__ = discard_prefetch_batch.__module__ = "purecuda.core.utils"


def prefetch_each(
    stream: Stream | GraphBuilder, allocations: list[Allocation], targets: list[driver.CUmemLocation]
) -> None:
    native = as_stream(stream)._open()
    for allocation, target in zip(allocations, targets, strict=True):
        call(driver.cuMemPrefetchAsync, allocation._address, allocation._size, target, 0, native._address)
        if captures:
            keep_captured(native._address, [allocation])


def _submit(
    function: Callable[..., Any],
    stream: Stream | GraphBuilder,
    allocations: list[Allocation],
    targets: list[driver.CUmemLocation] | None = None,
) -> None:
    native, count = as_stream(stream)._open(), len(allocations)
    ranges = [each._address for each in allocations], [each._size for each in allocations], count
    places = () if targets is None else (targets, list(range(count)), count)
    call(function, *ranges, *places, 0, native._address)
    if captures:
        keep_captured(native._address, allocations)


def managed_allocation(buffer: object, purpose: str) -> Allocation:
    if not isinstance(buffer, Buffer):
        raise TypeError(f"{purpose} takes Buffers; got {type(buffer).__name__}")
    allocation = buffer._open()
    if not buffer.is_managed:
        raise ValueError(f"{purpose} needs managed memory, such as a ManagedMemoryResource's, and {buffer!r} is not")
    return allocation


def _allocations(buffers: object, purpose: str) -> list[Allocation]:
    if not isinstance(buffers, Sequence):
        advice = ": for one buffer, use the method of ManagedBuffer" if isinstance(buffers, Buffer) else ""
        raise TypeError(f"buffers must be a sequence of Buffers; got {type(buffers).__name__}{advice}")
    if not buffers:
        raise ValueError("buffers is empty: a batch needs at least one")
    return [managed_allocation(buffer, purpose) for buffer in buffers]


def _locations(places: object, count: int) -> list[driver.CUmemLocation]:
    if not isinstance(places, Sequence):
        return [as_location(places)] * count
    if len(places) != count:
        raise ValueError(f"locations has length {len(places)} and buffers has {count}: give one for each, or just one")
    return [as_location(place) for place in places]

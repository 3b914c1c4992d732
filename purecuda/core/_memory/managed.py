"""Managed memory, which moves between the host and the devices as they touch it."""

from __future__ import annotations

import warnings
from collections.abc import Iterable, Iterator, MutableSet
from typing import TYPE_CHECKING, Any

from purecuda import core
from purecuda.bindings import driver
from purecuda.core._base.arguments import as_integer, as_options
from purecuda.core._base.call import call, driver_version, require_driver
from purecuda.core._memory.allocation import wrap_memory
from purecuda.core._memory.buffer import Buffer
from purecuda.core._memory.host import Host, as_location
from purecuda.core._memory.managed_batch import (
    discard_batch,
    discard_prefetch_batch,
    managed_allocation,
    prefetch_each,
)
from purecuda.core._memory.pool_settings import create_pool, current_pool, location_of
from purecuda.core._memory.pools import PoolResource
from purecuda.core.typing import ManagedMemoryLocationType

if TYPE_CHECKING:
    from purecuda.core._device import Device
    from purecuda.core._memory.resource import MemoryResource
    from purecuda.core._options import ManagedMemoryResourceOptions
    from purecuda.core._stream import Stream
    from purecuda.core.graph import GraphBuilder
    from purecuda.core.typing import DevicePointerType

Preference = tuple[ManagedMemoryLocationType, int | None]

_ATTRIBUTE_BYTES = 4
_warned_of_exclusive_access = False


class ManagedBuffer(Buffer):
    """Managed memory, with advice on where to keep it. Advice changes speed only, never what a program reads."""

    __module__ = "purecuda.core"

    @classmethod
    def from_handle(
        cls,
        ptr: DevicePointerType,
        size: int,
        mr: MemoryResource | None = None,
        owner: object | None = None,
        *,
        stream: Stream | GraphBuilder | None = None,
    ) -> ManagedBuffer:
        """Wrap managed memory from elsewhere, or a part of some. The arguments are those of Buffer.from_handle()."""
        return cls._of(wrap_memory(ptr, size, mr, owner, stream))

    @property
    def read_mostly(self) -> bool:
        """Whether each processor that reads it gets a copy of its own. That makes writing slow."""
        return bool(self._ask(driver.CUmem_range_attribute.CU_MEM_RANGE_ATTRIBUTE_READ_MOSTLY))

    @read_mostly.setter
    def read_mostly(self, value: bool) -> None:
        self._advise("READ_MOSTLY", bool(value), Host())

    @property
    def preferred_location(self) -> Device | Host | None:
        """Where its pages stay if they can. None if no place is set, or its pages differ in that."""
        return self._ask_place("PREFERRED_LOCATION")

    @preferred_location.setter
    def preferred_location(self, value: Device | Host | None) -> None:
        self._advise("PREFERRED_LOCATION", value is not None, Host() if value is None else value)

    @property
    def last_prefetch_location(self) -> Device | Host | None:
        """Where all of it was last asked to go, or None. That it has arrived does not follow."""
        return self._ask_place("LAST_PREFETCH_LOCATION")

    @property
    def accessed_by(self) -> AccessedBy:
        """The devices, and Host(), that keep it mapped wherever it is, as a set to change or assign."""
        self._open()
        return AccessedBy(self)

    @accessed_by.setter
    def accessed_by(self, locations: Iterable[Device | Host]) -> None:
        places, wanted = self.accessed_by, {_accessor(place) for place in locations}
        present = set(places)
        for place in present ^ wanted:
            self._advise("ACCESSED_BY", place in wanted, place)

    def prefetch(self, location: Device | Host, *, stream: Stream | GraphBuilder) -> None:
        """Queue a move of its pages to `location`."""
        prefetch_each(stream, [managed_allocation(self, "prefetch")], [as_location(location)])

    def discard(self, *, stream: Stream | GraphBuilder) -> None:
        """Queue giving up its contents, so that they need not be moved. It needs CUDA 13, and not the legacy stream."""
        discard_batch(stream, [self])

    def discard_prefetch(self, location: Device | Host, *, stream: Stream | GraphBuilder) -> None:
        """Queue discard(), and then fresh pages at `location`."""
        discard_prefetch_batch(stream, [self], [location])

    def _advise(self, subject: str, wanted: bool, place: Device | Host) -> None:
        allocation, location = managed_allocation(self, "advice"), as_location(place)
        advice = getattr(driver.CUmem_advise, f"CU_MEM_ADVISE_{'SET' if wanted else 'UNSET'}_{subject}")
        call(driver.cuMemAdvise, allocation._address, allocation._size, advice, location)

    def _ask(self, attribute: driver.CUmem_range_attribute, count: int = 1) -> Any:
        allocation = self._open()
        length = _ATTRIBUTE_BYTES * count
        return call(driver.cuMemRangeGetAttribute, length, attribute, allocation._address, allocation._size)

    def _ask_place(self, subject: str) -> Device | Host | None:
        def ask(suffix: str) -> int:
            return int(self._ask(getattr(driver.CUmem_range_attribute, f"CU_MEM_RANGE_ATTRIBUTE_{subject}{suffix}")))

        if driver_version() >= 12020 and ask("_TYPE") == driver.CUmemLocationType.CU_MEM_LOCATION_TYPE_HOST_NUMA:
            return Host(ask("_ID"))
        return _place_numbered(ask(""))


def _place_numbered(number: int) -> Device | Host | None:
    return core.Device(number) if number >= 0 else Host() if number == driver.CU_DEVICE_CPU else None


def _can_access(place: object) -> bool:
    return place is Host() or isinstance(place, core.Device)


def _accessor(place: Device | Host) -> Device | Host:
    if _can_access(place):
        return place
    if isinstance(place, Host):
        raise ValueError(f"accessed_by cannot hold a NUMA node: use Host() instead of {place!r}")
    raise TypeError(f"accessed_by holds a Device or Host(); got {type(place).__name__}")


class AccessedBy(MutableSet["Device | Host"]):
    """A live set of the processors that keep a ManagedBuffer mapped."""

    __slots__ = ("_buffer",)

    def __init__(self, buffer: ManagedBuffer) -> None:
        self._buffer = buffer

    @classmethod
    def _from_iterable(cls, items: Iterable[Any]) -> set[Any]:
        return set(items)

    def _places(self) -> list[Device | Host]:
        attribute = driver.CUmem_range_attribute.CU_MEM_RANGE_ATTRIBUTE_ACCESSED_BY
        numbers = self._buffer._ask(attribute, call(driver.cuDeviceGetCount) + 1)
        return [place for place in map(_place_numbered, numbers) if place is not None]

    def __contains__(self, value: object) -> bool:
        return value in self._places()

    def __iter__(self) -> Iterator[Device | Host]:
        return iter(self._places())

    def __len__(self) -> int:
        return len(self._places())

    def add(self, location: Device | Host) -> None:
        """Keep the buffer mapped for this processor."""
        self._buffer._advise("ACCESSED_BY", True, _accessor(location))

    def discard(self, location: Device | Host) -> None:
        """Stop keeping the buffer mapped for this processor."""
        if _can_access(location):
            self._buffer._advise("ACCESSED_BY", False, location)

    def __repr__(self) -> str:
        return f"AccessedBy({set(self)!r})"


class ManagedMemoryResource(PoolResource):
    """Managed memory from the process's pool or, if options are given, from a new pool. It needs CUDA 13."""

    __module__ = "purecuda.core"
    __slots__ = ("_preference",)

    def __init__(self, options: ManagedMemoryResourceOptions | dict[str, Any] | None = None) -> None:
        self._preference = preference = _preference_in(as_options(core.ManagedMemoryResourceOptions, options))
        device = core.Device()
        require_driver(13000, "ManagedMemoryResource", "use cuMemAllocManaged and ManagedBuffer.from_handle")
        location = location_of("none") if preference is None else location_of(preference[0], preference[1] or 0)
        try:
            pool = current_pool(location, managed=True) if options is None else create_pool(location, managed=True)
        except core.CUDAError as error:
            lacking = [each for each in core.Device.get_all_devices() if not each.properties.concurrent_managed_access]
            if not lacking or error.status != driver.CUresult.CUDA_ERROR_NOT_SUPPORTED:
                raise
            raise RuntimeError(
                "a pool of managed memory needs concurrent managed access on every GPU, and "
                f"{lacking[0]!r} lacks it, as GPUs do on Windows and WSL: hide that GPU with CUDA_VISIBLE_DEVICES, "
                "or use cuMemAllocManaged and ManagedBuffer.from_handle"
            ) from error
        self._take(pool, owned=options is not None)
        global _warned_of_exclusive_access
        if not device.properties.concurrent_managed_access and not _warned_of_exclusive_access:
            _warned_of_exclusive_access = True
            warnings.warn(
                f"device {device.device_id} has no concurrent managed memory access: the process crashes if the host "
                "touches any managed memory while a kernel runs, so synchronise first",
                stacklevel=2,
            )

    def allocate(self, size: int, *, stream: Stream | GraphBuilder) -> ManagedBuffer:
        """Allocate `size` bytes in stream order: synchronise `stream` before the host touches them."""
        return ManagedBuffer._of(super().allocate(size, stream=stream)._open())

    @property
    def preferred_location(self) -> Preference | None:
        """The kind of place that its memory prefers and that place's number, which is None for "host". Or None."""
        return self._preference

    @property
    def device_id(self) -> int:
        """The device that its memory prefers, or -1."""
        kind, number = self._preference or (None, None)
        return number if kind == "device" and number is not None else -1

    @property
    def is_host_accessible(self) -> bool:
        """True."""
        return True

    @property
    def is_managed(self) -> bool:
        """True."""
        return True


def _preference_in(options: ManagedMemoryResourceOptions) -> Preference | None:
    options.__post_init__()  # A field may have been assigned since.
    kinds, given = ManagedMemoryLocationType, options.preferred_location
    number = None if given is None else as_integer(given, "preferred_location")
    if options.preferred_location_type is None:
        return None if number is None else (kinds.HOST, None) if number == -1 else (kinds.DEVICE, number)
    kind = kinds._coerce(options.preferred_location_type, "preferred_location_type")
    if kind is kinds.HOST:
        if number is not None:
            raise ValueError(f"preferred_location must be None for the type 'host'; got {number}")
        return kind, None
    if kind is kinds.HOST_NUMA and number is None:
        number = core.Device().properties.host_numa_id
        if number < 0:
            raise RuntimeError("the current device has no NUMA node: give preferred_location, or use the type 'host'")
    if number is None or number < 0:
        raise ValueError(f"preferred_location must be a number from 0 for the type {kind.value!r}; got {number}")
    return kind, number

"""The host as a place for managed memory."""

from __future__ import annotations

from operator import index

from purecuda import core
from purecuda._ffi.scalars import INT32
from purecuda.core._base.call import require_driver
from purecuda.core._memory.pool_settings import location_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from purecuda.bindings import driver

_hosts: dict[tuple[int | None, bool], Host] = {}


class Host:
    """The host's memory: anywhere in it, on the NUMA node `numa_id`, or on the node of the thread that uses this.

    It goes where a Device can go in ManagedBuffer's advice and prefetches. There is one object for each place.
    """

    __module__ = "purecuda.core"
    __slots__ = ("__weakref__", "_is_numa_current", "_numa_id")
    _numa_id: int | None
    _is_numa_current: bool

    def __new__(cls, numa_id: int | None = None, *, is_numa_current: bool = False) -> Host:
        if numa_id is not None:
            if is_numa_current:
                raise ValueError("numa_id and is_numa_current are mutually exclusive: each chooses the NUMA node")
            if isinstance(numa_id, bool) or not hasattr(numa_id, "__index__") or index(numa_id) < 0:
                raise ValueError(f"numa_id must be a non-negative int or None; got {numa_id!r}")
            numa_id = INT32.fit(index(numa_id), "numa_id")
        host = object.__new__(cls)
        host._numa_id, host._is_numa_current = place = numa_id, bool(is_numa_current)
        return _hosts.setdefault(place, host)

    @classmethod
    def numa_current(cls) -> Host:
        """The NUMA node nearest to whichever thread gives the advice or asks for the prefetch."""
        return cls(is_numa_current=True)

    @property
    def numa_id(self) -> int | None:
        """The NUMA node that was asked for by number, or None."""
        return self._numa_id

    @property
    def is_numa_current(self) -> bool:
        """Whether this is `Host.numa_current()`."""
        return self._is_numa_current

    def __reduce__(self) -> tuple[Any, ...]:
        return (Host.numa_current, ()) if self._is_numa_current else (Host, (self._numa_id,))

    def __repr__(self) -> str:
        if self._is_numa_current:
            return "Host.numa_current()"
        return "Host()" if self._numa_id is None else f"Host(numa_id={self._numa_id})"


def as_location(place: object) -> driver.CUmemLocation:
    if isinstance(place, core.Device):
        return location_of("device", place.device_id)
    if place is None:
        raise ValueError("a location is required: pass a Device or a Host")
    if not isinstance(place, Host):
        raise TypeError(f"a location must be a Device or a Host; got {type(place).__name__}")
    if place is Host():
        return location_of("host")
    require_driver(12020, "a NUMA node as a location", "use Host()")
    return location_of("host_numa_current") if place.numa_id is None else location_of("host_numa", place.numa_id)

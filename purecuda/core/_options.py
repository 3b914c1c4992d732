"""The options of streams, events and pools. They live apart because importing dataclasses is slow.

Every options class checks each field when it is made. Fields can be assigned afterwards, so their combinations are
checked only when the options are used.
"""

from __future__ import annotations

from dataclasses import dataclass

from purecuda._ffi.scalars import INT32, as_int
from purecuda.core._base.arguments import as_integer, as_size
from purecuda.core._base.type_hints import resolve_type_hints
from purecuda.core.typing import ManagedMemoryLocationType


@dataclass
class StreamOptions:
    """`nonblocking` streams do not wait for the legacy default stream. A lower `priority` number runs first."""

    __module__ = "purecuda.core"
    nonblocking: bool = True
    priority: int | None = None

    def __post_init__(self) -> None:
        if self.priority is not None:
            as_int(self.priority, INT32, "priority")


@dataclass
class EventOptions:
    """`timing_enabled` lets events be subtracted. With `blocking_sync`, `sync()` sleeps instead of spinning.

    `ipc_enabled` lets other processes use the event, and rules out timing.
    """

    __module__ = "purecuda.core"
    timing_enabled: bool | None = False
    blocking_sync: bool | None = False
    ipc_enabled: bool | None = False


@dataclass
class DeviceMemoryResourceOptions:
    """Options for a new pool. `max_size` is in bytes, and 0 leaves the limit to the driver.

    `ipc_enabled` lets other processes map the pool's buffers.
    """

    __module__ = "purecuda.core"
    ipc_enabled: bool = False
    max_size: int = 0

    def __post_init__(self) -> None:
        as_size(self.max_size, "max_size")


@dataclass
class PinnedMemoryResourceOptions:
    """Options for a new host pool. `numa_id` places it on one NUMA node; None leaves that to the system.

    `ipc_enabled` lets other processes map the pool's buffers; such a pool is always on a node, by default the current
    device's. `max_size` is in bytes, and 0 leaves the limit to the driver.
    """

    __module__ = "purecuda.core"
    ipc_enabled: bool = False
    max_size: int = 0
    numa_id: int | None = None

    def __post_init__(self) -> None:
        as_size(self.max_size, "max_size")
        if self.numa_id is not None and not 0 <= as_integer(self.numa_id, "numa_id") < 2**31:
            raise ValueError(f"numa_id must be a NUMA node's number, from 0, or None; got {self.numa_id}")


@dataclass
class ManagedMemoryResourceOptions:
    """Options for a new pool of managed memory: where its pages should live.

    `preferred_location_type` says what the number `preferred_location` is: a "device", a "host_numa" node (None for
    the current device's), or nothing for "host". With no type it is a device, -1 for the host, or None for anywhere.
    """

    __module__ = "purecuda.core"
    preferred_location: int | None = None
    preferred_location_type: ManagedMemoryLocationType | str | None = None

    def __post_init__(self) -> None:
        if self.preferred_location is not None and as_int(self.preferred_location, INT32, "preferred_location") < -1:
            raise ValueError(
                f"preferred_location must be a number from 0, -1 for the host, or None; got {self.preferred_location}"
            )
        if self.preferred_location_type is not None:
            ManagedMemoryLocationType._coerce(self.preferred_location_type, "preferred_location_type")


resolve_type_hints(globals(), ManagedMemoryResourceOptions)

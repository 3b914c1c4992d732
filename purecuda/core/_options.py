"""The options of streams, events and pools. They live apart because importing dataclasses is slow."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from purecuda.core.typing import ManagedMemoryLocationType


@dataclass
class StreamOptions:
    """`nonblocking` streams do not wait for the legacy default stream. A lower `priority` number runs first."""

    __module__ = "purecuda.core"
    nonblocking: bool = True
    priority: int | None = None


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


@dataclass
class ManagedMemoryResourceOptions:
    """Options for a new pool of managed memory: where its pages should live.

    `preferred_location_type` says what the number `preferred_location` is: a "device", a "host_numa" node (None for
    the current device's), or nothing for "host". With no type it is a device, -1 for the host, or None for anywhere.
    """

    __module__ = "purecuda.core"
    preferred_location: int | None = None
    preferred_location_type: ManagedMemoryLocationType | str | None = None

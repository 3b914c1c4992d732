"""The options of streams, events and pools. They live apart because importing dataclasses is slow."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass
class StreamOptions:
    """`nonblocking` streams do not wait for the legacy default stream. A lower `priority` number runs first."""

    __module__ = "purecuda.core"
    nonblocking: bool = True
    priority: int | None = None


@dataclass
class EventOptions:
    """`timing_enabled` lets events be subtracted. With `blocking_sync`, `sync()` sleeps instead of spinning."""

    __module__ = "purecuda.core"
    timing_enabled: bool | None = False
    blocking_sync: bool | None = False
    ipc_enabled: bool | None = False


@dataclass
class DeviceMemoryResourceOptions:
    """Options for a new pool. `max_size` is in bytes, and 0 leaves the limit to the driver."""

    __module__ = "purecuda.core"
    ipc_enabled: bool = False
    max_size: int = 0


@dataclass
class PinnedMemoryResourceOptions:
    """Options for a new host pool. `numa_id` places it on one NUMA node; None leaves that to the system."""

    __module__ = "purecuda.core"
    ipc_enabled: bool = False
    max_size: int = 0
    numa_id: int | None = None

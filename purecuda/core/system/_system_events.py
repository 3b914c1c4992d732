"""Waiting for the driver to take on a GPU or let go of one."""

from __future__ import annotations

from collections.abc import Iterable

from purecuda.bindings import nvml
from purecuda.core.system._device import Device
from purecuda.core.system._event_set import EventSet
from purecuda.core.system._snapshot import Snapshot, Snapshots
from purecuda.core.system._startup import start_nvml
from purecuda.core.system.typing import SystemEventType


class SystemEvent(Snapshot["nvml.SystemEventData_v1"]):
    """One GPU being bound or unbound."""

    _shown = ("event_type", "gpu_id")

    @property
    def event_type(self) -> SystemEventType:
        """Whether the GPU was bound or unbound."""
        return SystemEventType._decode(self._struct.event_type)

    @property
    def gpu_id(self) -> int:
        """The PCI address packed into one number: 16 bits of domain, 8 of bus and 8 of device."""
        return self._struct.gpu_id

    @property
    def device(self) -> Device:
        """The GPU, which can be looked up only while it is bound."""
        domain, bus, device = self.gpu_id >> 16, self.gpu_id >> 8 & 0xFF, self.gpu_id & 0xFF
        return Device(pci_bus_id=f"{domain:08X}:{bus:02X}:{device:02X}.0")


class SystemEvents(Snapshots[SystemEvent]):
    """The events that one wait returned."""


class RegisteredSystemEvents:
    """The events that the driver has recorded since `register_events`."""

    def __init__(self, events: SystemEventType | str | Iterable[SystemEventType | str]) -> None:
        mask = SystemEventType._encode_mask(events, "events")
        start_nvml()
        self._set = EventSet(nvml.system_event_set_create(), nvml.system_event_set_free)
        nvml.system_register_events(mask, self._set.handle)

    def wait(self, timeout_ms: int = 0, buffer_size: int = 1) -> SystemEvents:
        """Up to `buffer_size` events. Raises NvmlTimeoutError if none comes within `timeout_ms`."""
        return SystemEvents(map(SystemEvent, nvml.system_event_set_wait(self._set.handle, timeout_ms, buffer_size)))


def register_events(events: SystemEventType | str | Iterable[SystemEventType | str]) -> RegisteredSystemEvents:
    """Start to record one or several kinds of event; `wait` on the result collects them. Linux only."""
    return RegisteredSystemEvents(events)

"""Waiting for a GPU's events, such as Xid errors."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

from purecuda.bindings import nvml
from purecuda.core.system._event_set import EventSet
from purecuda.core.system._snapshot import Snapshot
from purecuda.core.system.typing import EventType

_Device = TypeVar("_Device")


class EventData(Snapshot["nvml.EventData"], Generic[_Device]):
    """One event of one GPU."""

    _shown = ("event_type",)

    def __init__(self, event: nvml.EventData, device: _Device) -> None:
        super().__init__(event)
        self._device = device

    @property
    def device(self) -> _Device:
        """The GPU that had the event."""
        return self._device

    @property
    def event_type(self) -> EventType:
        """What kind of event it was."""
        return EventType._decode(self._struct.event_type)

    @property
    def event_data(self) -> int:
        """The Xid number. Raises ValueError for other events."""
        return self._xid_event("event_data").event_data

    @property
    def gpu_instance_id(self) -> int:
        """The MIG GPU instance that had the Xid error. Raises ValueError for other events."""
        return self._xid_event("gpu_instance_id").gpu_instance_id

    @property
    def compute_instance_id(self) -> int:
        """The MIG compute instance that had the Xid error. Raises ValueError for other events."""
        return self._xid_event("compute_instance_id").compute_instance_id

    def _xid_event(self, wanted: str) -> nvml.EventData:
        if self.event_type != EventType.XID_CRITICAL_ERROR:
            raise ValueError(f"only an xid_critical_error event has {wanted}; this one is {self.event_type}")
        return self._struct


class DeviceEvents(Generic[_Device]):
    """The events that a GPU has recorded since `Device.register_events`."""

    def __init__(
        self, handle: int, events: EventType | str | Iterable[EventType | str], device_of: Callable[[int], _Device]
    ) -> None:
        mask = EventType._encode_mask(events, "events")
        self._device_of = device_of
        self._set = EventSet(nvml.event_set_create(), nvml.event_set_free)
        nvml.device_register_events(handle, mask, self._set.handle)

    def wait(self, timeout_ms: int = 0) -> EventData[_Device]:
        """The next event. Raises NvmlTimeoutError if none comes within `timeout_ms`."""
        event = nvml.event_set_wait_v2(self._set.handle, timeout_ms)
        return EventData(event, self._device_of(event.device_))

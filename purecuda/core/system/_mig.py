"""Multi-Instance GPU: one GPU split into several devices."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Generic, TypeVar

from purecuda.bindings import nvml
from purecuda.core.system._identity import OfDevice

_Device = TypeVar("_Device")


class MigInfo(OfDevice, Generic[_Device]):
    """The MIG side of a GPU, or of one of its MIG devices."""

    def __init__(self, handle: int, device_of: Callable[[int], _Device]) -> None:
        self._handle = handle
        self._device_of = device_of

    @property
    def is_mig_device(self) -> bool:
        """Whether this is a part of a GPU rather than a whole one."""
        return bool(nvml.device_is_mig_device_handle(self._handle))

    @property
    def mode(self) -> bool:
        """Whether MIG is on. After setting it the GPU may need a reset; until then only `pending_mode` changes."""
        return nvml.device_get_mig_mode(self._handle)[0] == nvml.DeviceMig.ENABLE

    @mode.setter
    def mode(self, mode: bool) -> None:
        nvml.device_set_mig_mode(self._handle, bool(mode))

    @property
    def pending_mode(self) -> bool:
        """Whether MIG will be on after the next reset."""
        return nvml.device_get_mig_mode(self._handle)[1] == nvml.DeviceMig.ENABLE

    @property
    def device_count(self) -> int:
        """How many MIG devices the GPU has room for, not how many exist."""
        return nvml.device_get_max_mig_device_count(self._handle)

    @property
    def parent(self) -> _Device:
        """The GPU that this MIG device is a part of."""
        return self._device_of(nvml.device_get_device_handle_from_mig_device_handle(self._handle))

    def get_device_by_index(self, index: int) -> _Device:
        """The MIG device in one slot. Raises NotFoundError if the slot is empty."""
        return self._device_of(nvml.device_get_mig_device_handle_by_index(self._handle, index))

    def get_all_devices(self) -> Iterator[_Device]:
        """The MIG devices that exist."""
        for index in range(self.device_count):
            try:
                device = self.get_device_by_index(index)
            except nvml.NotFoundError:
                continue
            yield device

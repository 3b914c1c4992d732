"""The set of other devices that can access a pool."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, MutableSet, Set
from typing import TYPE_CHECKING, Any

from purecuda import core
from purecuda.core._memory.pool_settings import has_access, set_access

if TYPE_CHECKING:
    from typing_extensions import Self

    from purecuda.core._device import Device
    from purecuda.core._memory.pools import DeviceMemoryResource


class PeerAccess(MutableSet["Device"]):
    """A live set of Devices that also takes ordinals. Every change is one driver call. The pool's own is left out."""

    __slots__ = ("_resource",)

    def __init__(self, resource: DeviceMemoryResource) -> None:
        self._resource = resource

    @classmethod
    def _from_iterable(cls, items: Iterable[Any]) -> set[Any]:
        return set(items)

    def _granted(self) -> set[int]:
        pool, own = self._resource._open(), self._resource.device_id
        others = (device.device_id for device in core.Device.get_all_devices() if device.device_id != own)
        return {device_id for device_id in others if has_access(pool, device_id)}

    def _replace(self, wanted: set[int]) -> None:
        own, granted = core.Device(self._resource.device_id), self._granted()
        changes = {device_id: device_id in wanted for device_id in sorted((wanted - {own.device_id}) ^ granted)}
        for device_id, allow in changes.items():
            if allow and not own.can_access_peer(device_id):
                raise ValueError(f"devices {own.device_id} and {device_id} have no peer access: copy between them")
        if changes:
            set_access(self._resource._open(), changes)

    def __contains__(self, value: object) -> bool:
        return not self._granted().isdisjoint(_ordinals([value], strict=False))

    def __iter__(self) -> Iterator[Device]:
        return (core.Device(device_id) for device_id in sorted(self._granted()))

    def __len__(self) -> int:
        return len(self._granted())

    def add(self, value: Device | int) -> None:
        """Grant a device access."""
        self.update([value])

    def discard(self, value: Device | int) -> None:
        """Revoke a device's access, if it has any."""
        self.difference_update([value])

    def clear(self) -> None:
        """Revoke every other device's access."""
        self._replace(set())

    def update(self, *others: Iterable[Device | int]) -> None:
        """Grant all these devices access."""
        self._replace(self._granted().union(*map(_ordinals, others)))

    def difference_update(self, *others: Iterable[Device | int]) -> None:
        """Revoke all these devices' access."""
        self._replace(self._granted().difference(*(_ordinals(other, strict=False) for other in others)))

    def intersection_update(self, *others: Iterable[Device | int]) -> None:
        """Revoke the access of every device that is not in each of `others`."""
        self._replace(self._granted().intersection(*(_ordinals(other, strict=False) for other in others)))

    def symmetric_difference_update(self, other: Iterable[Device | int]) -> None:
        """Grant these devices access if they lack it, and revoke it if they have it."""
        self._replace(self._granted() ^ _ordinals(other))

    def _assign(self, devices: Iterable[Device | int]) -> None:
        self._replace(_ordinals(devices))

    def __ior__(self, other: Set[Any]) -> Self:  # type: ignore[misc]
        self.update(other)
        return self

    def __iand__(self, other: Set[Any]) -> Self:
        self.intersection_update(other)
        return self

    def __isub__(self, other: Set[Any]) -> Self:
        self.difference_update(other)
        return self

    def __ixor__(self, other: Set[Any]) -> Self:  # type: ignore[misc]
        self.symmetric_difference_update(other)
        return self

    def __repr__(self) -> str:
        return f"PeerAccess({set(self)!r})"


def _ordinals(devices: Iterable[Any], strict: bool = True) -> set[int]:
    """Unless `strict`, what names no device is skipped, as a set skips what it does not hold."""
    ordinals = set()
    for device in devices:
        try:
            ordinals.add(core.Device(device).device_id)
        except (TypeError, ValueError):
            if strict:
                raise
    return ordinals

"""Turns CUDA 12's device numbers into CUDA 13's memory locations."""

from __future__ import annotations

from typing import Any

from purecuda.bindings._libraries.fallbacks import DEVICE_CPU, LOCATION_DEVICE, LOCATION_HOST


def location_of(device: Any, cls: Any) -> Any:
    """`cls` is the driver's or the runtime's location struct, whose kinds have the same numbers."""
    location = cls()
    location.type, location.id = LOCATION_DEVICE, device
    if location.id == DEVICE_CPU:
        location.type, location.id = LOCATION_HOST, 0
    return location

"""`cuda.core.experimental.system`, which answered through attributes what core.system answers through functions."""

from __future__ import annotations

from typing import Any

from purecuda.bindings import driver
from purecuda.bindings._check import check
from purecuda.core import Device


def __getattr__(name: str) -> Any:
    if name == "driver_version":
        return divmod(check(driver.cuDriverGetVersion()) // 10, 100)
    if name == "devices":
        return Device.get_all_devices()
    if name == "num_devices":
        return len(Device.get_all_devices())
    if not name.startswith("_"):
        from purecuda.core import system

        return getattr(system, name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

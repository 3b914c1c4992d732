"""`cuda.core.experimental.system`, which had attributes where core.system has functions."""

from collections.abc import Callable as _Callable

from purecuda import core as _core
from purecuda._ffi.lazy import hook as _hook
from purecuda.bindings import driver as _driver
from purecuda.bindings._check import check as _check

_ATTRIBUTES: dict[str, _Callable[[], object]] = {
    "devices": _core.Device.get_all_devices,
    "driver_version": lambda: divmod(_check(_driver.cuDriverGetVersion()) // 10, 100),
    "num_devices": lambda: len(_core.Device.get_all_devices()),
}


def _find(name: str) -> object:
    if name in _ATTRIBUTES:
        return _ATTRIBUTES[name]()
    return None if name.startswith("_") else getattr(_core.system, name, None)


_hook(globals(), _find, lambda: [*_ATTRIBUTES, *_core.system.__all__], keep=False)

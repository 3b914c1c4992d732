"""One NVLink of a GPU."""

from __future__ import annotations

import warnings
from typing import Protocol

from purecuda.bindings import nvml
from purecuda.core.system._identity import OfDevice
from purecuda.core.system._values import UnknownNumber

_VERSIONS = {1: (1, 0), 2: (2, 0), 3: (2, 2), 4: (3, 0), 5: (3, 1), 6: (4, 0), 7: (5, 0), 8: (6, 0)}


class _Device(Protocol):
    _handle: int


class _NvlinkInfoType(type):
    @property
    def max_links(cls) -> int:
        """Deprecated: a fixed 18, although newer GPUs have more links."""
        warnings.warn("max_links is deprecated; use Device.get_nvlink_count()", DeprecationWarning, stacklevel=2)
        return 18


class NvlinkInfo(OfDevice, metaclass=_NvlinkInfoType):
    """One link, from `Device.get_nvlink`."""

    def __init__(self, device: _Device, link: int) -> None:
        self._handle = device._handle
        self._link = link

    @property
    def version(self) -> tuple[int, int]:
        """(major, minor). For a version newer than purecuda, major is NVML's code and prints as unknown."""
        code = nvml.device_get_nvlink_version(self._handle, self._link)
        if code == nvml.NvlinkVersion.VERSION_INVALID:
            raise RuntimeError(f"NVML reports no valid version for link {self._link}")
        return _VERSIONS.get(code) or (UnknownNumber(code), 0)

    @property
    def state(self) -> bool:
        """Whether the link is up."""
        return nvml.device_get_nvlink_state(self._handle, self._link) == nvml.EnableState.ENABLED

"""CUDA's C APIs, call for call: `driver`, `runtime`, `nvrtc`, `nvml`, `nvvm`, `nvjitlink`, `nvfatbin` and `cufile`."""

from __future__ import annotations

__version__ = "13.5.1"  # The release of NVIDIA's bindings that these match, not purecuda's own version.


def __getattr__(name: str) -> object:
    if name != "utils":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from purecuda._ffi.lazy import submodule

    return submodule(__name__, name)

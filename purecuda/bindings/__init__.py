"""CUDA's C APIs, call for call: `driver`, `runtime`, `nvrtc`, `nvml`, `nvvm`, `nvjitlink`, `nvfatbin` and `cufile`."""

from purecuda._ffi.lazy import serve as _serve

__version__ = "13.5.1"  # The release of NVIDIA's bindings that these match, not purecuda's own version.

_serve(globals(), {".": "utils"})

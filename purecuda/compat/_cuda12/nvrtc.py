"""`cuda.nvrtc`: NVRTC with the names of CUDA 12."""

from __future__ import annotations

from typing import Any

from purecuda.bindings import nvrtc as _nvrtc
from purecuda.compat._cuda12._forward import forward
from purecuda.compat._cuda12._results import Result

__all__ = ["nvrtcGetNVVM"]

# Throughout CUDA 12 the NVVM calls returned the LTO IR.
__getattr__, __dir__ = forward(globals(), _nvrtc, {"nvrtcGetNVVMSize": "nvrtcGetLTOIRSize"})


def nvrtcGetNVVM(prog: Any, nvvm: Any) -> Result:
    return _nvrtc.nvrtcGetLTOIR(prog, nvvm)

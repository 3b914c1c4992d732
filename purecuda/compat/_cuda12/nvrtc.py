"""`cuda.nvrtc`: NVRTC with the names of CUDA 12."""

from __future__ import annotations

from typing import Any

from purecuda.bindings import nvrtc as _nvrtc
from purecuda.compat._cuda12._forward import forward_api
from purecuda.compat._cuda12._results import Result

forward_api(globals(), _nvrtc, "nvrtc")


def nvrtcGetNVVM(prog: Any, nvvm: Any) -> Result:
    return _nvrtc.nvrtcGetLTOIR(prog, nvvm)

"""`cuda.nvrtc`: NVRTC with the names of CUDA 12."""

from purecuda._legacy._forward import forward
from purecuda.bindings import nvrtc as _nvrtc

# Since CUDA 12.0 the NVVM calls have returned the LTO IR.
__getattr__, __dir__ = forward(
    globals(), _nvrtc, {"nvrtcGetNVVM": "nvrtcGetLTOIR", "nvrtcGetNVVMSize": "nvrtcGetLTOIRSize"}
)

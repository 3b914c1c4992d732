# Written by `python -m codegen`. Change the generator or its rules, not this file.
from ctypes import byref

from purecuda._ffi.handles import as_handle, blank
from purecuda._ffi.library import on_first_call
from purecuda._ffi.scalars import UINT32, as_int, word
from purecuda.bindings._generated.driver.status import OK, SUCCESS, failed
from purecuda.bindings._generated.driver.types import CUarray, CUsurfref
from purecuda.bindings._libraries import libcuda

_cuSurfRefSetArray = on_first_call(libcuda, "cuSurfRefSetArray", globals())
_cuSurfRefGetArray = on_first_call(libcuda, "cuSurfRefGetArray", globals())


def cuSurfRefSetArray(hSurfRef, hArray, Flags):
    """(hSurfRef: CUsurfref, hArray: CUarray, Flags: Count) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__SURFREF__DEPRECATED.html
    """
    if type(hSurfRef) is not CUsurfref:
        hSurfRef = (
            word(hSurfRef)
            if type(hSurfRef) is int and not hSurfRef >> 64
            else as_handle(hSurfRef, CUsurfref, "hSurfRef")
        )
    if type(hArray) is not CUarray:
        hArray = word(hArray) if type(hArray) is int and not hArray >> 64 else as_handle(hArray, CUarray, "hArray")
    if type(Flags) is not int or Flags >> 32:
        Flags = as_int(Flags, UINT32, "Flags")
    status = _cuSurfRefSetArray(hSurfRef, hArray, Flags)
    if status:
        return (failed(status),)
    return OK


def cuSurfRefGetArray(hSurfRef):
    """(hSurfRef: CUsurfref) -> tuple[CUresult, CUarray]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__SURFREF__DEPRECATED.html
    """
    if type(hSurfRef) is not CUsurfref:
        hSurfRef = (
            word(hSurfRef)
            if type(hSurfRef) is int and not hSurfRef >> 64
            else as_handle(hSurfRef, CUsurfref, "hSurfRef")
        )
    phArray = blank(CUarray)
    status = _cuSurfRefGetArray(byref(phArray), hSurfRef)
    if status:
        return failed(status), None
    return SUCCESS, phArray

# Written by `python -m codegen`. Change the generator or its rules, not this file.
from ctypes import byref

from purecuda._ffi.handles import as_handle, blank
from purecuda._ffi.library import on_first_call
from purecuda._ffi.pointers import as_text
from purecuda._ffi.scalars import word
from purecuda.bindings._generated.driver.status import SUCCESS, failed
from purecuda.bindings._generated.driver.types import CUmodule, CUsurfref, CUtexref
from purecuda.bindings._libraries import libcuda

_cuModuleGetTexRef = on_first_call(libcuda, "cuModuleGetTexRef", globals())
_cuModuleGetSurfRef = on_first_call(libcuda, "cuModuleGetSurfRef", globals())


def cuModuleGetTexRef(hmod, name):
    """(hmod: CUmodule, name: Text) -> tuple[CUresult, CUtexref]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MODULE__DEPRECATED.html
    """
    if type(hmod) is not CUmodule:
        hmod = word(hmod) if type(hmod) is int and not hmod >> 64 else as_handle(hmod, CUmodule, "hmod")
    pTexRef = blank(CUtexref)
    if type(name) is not bytes:
        name = as_text(name, "name")
    status = _cuModuleGetTexRef(byref(pTexRef), hmod, name)
    if status:
        return failed(status), None
    return SUCCESS, pTexRef


def cuModuleGetSurfRef(hmod, name):
    """(hmod: CUmodule, name: Text) -> tuple[CUresult, CUsurfref]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MODULE__DEPRECATED.html
    """
    if type(hmod) is not CUmodule:
        hmod = word(hmod) if type(hmod) is int and not hmod >> 64 else as_handle(hmod, CUmodule, "hmod")
    pSurfRef = blank(CUsurfref)
    if type(name) is not bytes:
        name = as_text(name, "name")
    status = _cuModuleGetSurfRef(byref(pSurfRef), hmod, name)
    if status:
        return failed(status), None
    return SUCCESS, pSurfRef

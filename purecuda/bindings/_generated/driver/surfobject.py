# Written by `python -m codegen`. Change the generator or its rules, not this file.
from ctypes import byref

from purecuda._ffi.handles import as_handle, blank
from purecuda._ffi.library import on_first_call
from purecuda._ffi.scalars import word
from purecuda._ffi.structs import as_struct
from purecuda.bindings._generated.driver import types
from purecuda.bindings._generated.driver.status import OK, SUCCESS, failed
from purecuda.bindings._generated.driver.types import CUsurfObject
from purecuda.bindings._libraries import libcuda

_cuSurfObjectCreate = on_first_call(libcuda, "cuSurfObjectCreate", globals())
_cuSurfObjectDestroy = on_first_call(libcuda, "cuSurfObjectDestroy", globals())
_cuSurfObjectGetResourceDesc = on_first_call(libcuda, "cuSurfObjectGetResourceDesc", globals())


def cuSurfObjectCreate(pResDesc):
    """(pResDesc: CUDA_RESOURCE_DESC | None) -> tuple[CUresult, CUsurfObject]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__SURFOBJECT.html
    """
    pSurfObject = blank(CUsurfObject)
    pResDesc_memory = (
        pResDesc._memory
        if type(pResDesc) is types.CUDA_RESOURCE_DESC
        else as_struct(pResDesc, types.CUDA_RESOURCE_DESC, "pResDesc")
    )
    status = _cuSurfObjectCreate(byref(pSurfObject), pResDesc_memory)
    if status:
        return failed(status), None
    return SUCCESS, pSurfObject


def cuSurfObjectDestroy(surfObject):
    """(surfObject: CUsurfObject) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__SURFOBJECT.html
    """
    if type(surfObject) is not CUsurfObject:
        surfObject = (
            word(surfObject)
            if type(surfObject) is int and not surfObject >> 64
            else as_handle(surfObject, CUsurfObject, "surfObject")
        )
    status = _cuSurfObjectDestroy(surfObject)
    if status:
        return (failed(status),)
    return OK


def cuSurfObjectGetResourceDesc(surfObject):
    """(surfObject: CUsurfObject) -> tuple[CUresult, CUDA_RESOURCE_DESC]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__SURFOBJECT.html
    """
    if type(surfObject) is not CUsurfObject:
        surfObject = (
            word(surfObject)
            if type(surfObject) is int and not surfObject >> 64
            else as_handle(surfObject, CUsurfObject, "surfObject")
        )
    pResDesc = types.CUDA_RESOURCE_DESC()
    status = _cuSurfObjectGetResourceDesc(pResDesc._memory, surfObject)
    if status:
        return failed(status), None
    return SUCCESS, pResDesc

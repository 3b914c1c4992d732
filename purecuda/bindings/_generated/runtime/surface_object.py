# Written by `python -m codegen`. Change the generator or its rules, not this file.
from ctypes import byref

from purecuda._ffi.handles import as_handle, blank
from purecuda._ffi.library import on_first_call
from purecuda._ffi.scalars import word
from purecuda._ffi.structs import as_struct
from purecuda.bindings._generated.runtime import types
from purecuda.bindings._generated.runtime.status import OK, SUCCESS, failed
from purecuda.bindings._generated.runtime.types import cudaSurfaceObject_t
from purecuda.bindings._libraries import libcudart

_cudaCreateSurfaceObject = on_first_call(libcudart, "cudaCreateSurfaceObject", globals())
_cudaDestroySurfaceObject = on_first_call(libcudart, "cudaDestroySurfaceObject", globals())
_cudaGetSurfaceObjectResourceDesc = on_first_call(libcudart, "cudaGetSurfaceObjectResourceDesc", globals())


def cudaCreateSurfaceObject(pResDesc):
    """(pResDesc: cudaResourceDesc | None) -> tuple[cudaError_t, cudaSurfaceObject_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__SURFACE__OBJECT.html
    """
    pSurfObject = blank(cudaSurfaceObject_t)
    pResDesc_memory = (
        pResDesc._memory
        if type(pResDesc) is types.cudaResourceDesc
        else as_struct(pResDesc, types.cudaResourceDesc, "pResDesc")
    )
    status = _cudaCreateSurfaceObject(byref(pSurfObject), pResDesc_memory)
    if status:
        return failed(status), None
    return SUCCESS, pSurfObject


def cudaDestroySurfaceObject(surfObject):
    """(surfObject: cudaSurfaceObject_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__SURFACE__OBJECT.html
    """
    if type(surfObject) is not cudaSurfaceObject_t:
        surfObject = (
            word(surfObject)
            if type(surfObject) is int and not surfObject >> 64
            else as_handle(surfObject, cudaSurfaceObject_t, "surfObject")
        )
    status = _cudaDestroySurfaceObject(surfObject)
    if status:
        return (failed(status),)
    return OK


def cudaGetSurfaceObjectResourceDesc(surfObject):
    """(surfObject: cudaSurfaceObject_t) -> tuple[cudaError_t, cudaResourceDesc]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__SURFACE__OBJECT.html
    """
    if type(surfObject) is not cudaSurfaceObject_t:
        surfObject = (
            word(surfObject)
            if type(surfObject) is int and not surfObject >> 64
            else as_handle(surfObject, cudaSurfaceObject_t, "surfObject")
        )
    pResDesc = types.cudaResourceDesc()
    status = _cudaGetSurfaceObjectResourceDesc(pResDesc._memory, surfObject)
    if status:
        return failed(status), None
    return SUCCESS, pResDesc

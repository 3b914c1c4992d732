# Written by `python -m codegen`. Change the generator or its rules, not this file.
from ctypes import byref

from purecuda._ffi.handles import as_handle, blank
from purecuda._ffi.library import on_first_call
from purecuda._ffi.scalars import word
from purecuda._ffi.structs import as_struct
from purecuda.bindings._generated.driver import types
from purecuda.bindings._generated.driver.status import OK, SUCCESS, failed
from purecuda.bindings._generated.driver.types import CUtexObject
from purecuda.bindings._libraries import libcuda

_cuTexObjectCreate = on_first_call(libcuda, "cuTexObjectCreate", globals())
_cuTexObjectDestroy = on_first_call(libcuda, "cuTexObjectDestroy", globals())
_cuTexObjectGetResourceDesc = on_first_call(libcuda, "cuTexObjectGetResourceDesc", globals())
_cuTexObjectGetTextureDesc = on_first_call(libcuda, "cuTexObjectGetTextureDesc", globals())
_cuTexObjectGetResourceViewDesc = on_first_call(libcuda, "cuTexObjectGetResourceViewDesc", globals())


def cuTexObjectCreate(pResDesc, pTexDesc, pResViewDesc):
    """(pResDesc: CUDA_RESOURCE_DESC | None, pTexDesc: CUDA_TEXTURE_DESC | None, pResViewDesc: CUDA_RESOURCE_VIEW_DESC | None) -> tuple[CUresult, CUtexObject]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXOBJECT.html
    """
    pTexObject = blank(CUtexObject)
    pResDesc_memory = (
        pResDesc._memory
        if type(pResDesc) is types.CUDA_RESOURCE_DESC
        else as_struct(pResDesc, types.CUDA_RESOURCE_DESC, "pResDesc")
    )
    pTexDesc_memory = (
        pTexDesc._memory
        if type(pTexDesc) is types.CUDA_TEXTURE_DESC
        else as_struct(pTexDesc, types.CUDA_TEXTURE_DESC, "pTexDesc")
    )
    pResViewDesc_memory = (
        pResViewDesc._memory
        if type(pResViewDesc) is types.CUDA_RESOURCE_VIEW_DESC
        else as_struct(pResViewDesc, types.CUDA_RESOURCE_VIEW_DESC, "pResViewDesc")
    )
    status = _cuTexObjectCreate(byref(pTexObject), pResDesc_memory, pTexDesc_memory, pResViewDesc_memory)
    if status:
        return failed(status), None
    return SUCCESS, pTexObject


def cuTexObjectDestroy(texObject):
    """(texObject: CUtexObject) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXOBJECT.html
    """
    if type(texObject) is not CUtexObject:
        texObject = (
            word(texObject)
            if type(texObject) is int and not texObject >> 64
            else as_handle(texObject, CUtexObject, "texObject")
        )
    status = _cuTexObjectDestroy(texObject)
    if status:
        return (failed(status),)
    return OK


def cuTexObjectGetResourceDesc(texObject):
    """(texObject: CUtexObject) -> tuple[CUresult, CUDA_RESOURCE_DESC]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXOBJECT.html
    """
    if type(texObject) is not CUtexObject:
        texObject = (
            word(texObject)
            if type(texObject) is int and not texObject >> 64
            else as_handle(texObject, CUtexObject, "texObject")
        )
    pResDesc = types.CUDA_RESOURCE_DESC()
    status = _cuTexObjectGetResourceDesc(pResDesc._memory, texObject)
    if status:
        return failed(status), None
    return SUCCESS, pResDesc


def cuTexObjectGetTextureDesc(texObject):
    """(texObject: CUtexObject) -> tuple[CUresult, CUDA_TEXTURE_DESC]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXOBJECT.html
    """
    if type(texObject) is not CUtexObject:
        texObject = (
            word(texObject)
            if type(texObject) is int and not texObject >> 64
            else as_handle(texObject, CUtexObject, "texObject")
        )
    pTexDesc = types.CUDA_TEXTURE_DESC()
    status = _cuTexObjectGetTextureDesc(pTexDesc._memory, texObject)
    if status:
        return failed(status), None
    return SUCCESS, pTexDesc


def cuTexObjectGetResourceViewDesc(texObject):
    """(texObject: CUtexObject) -> tuple[CUresult, CUDA_RESOURCE_VIEW_DESC]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXOBJECT.html
    """
    if type(texObject) is not CUtexObject:
        texObject = (
            word(texObject)
            if type(texObject) is int and not texObject >> 64
            else as_handle(texObject, CUtexObject, "texObject")
        )
    pResViewDesc = types.CUDA_RESOURCE_VIEW_DESC()
    status = _cuTexObjectGetResourceViewDesc(pResViewDesc._memory, texObject)
    if status:
        return failed(status), None
    return SUCCESS, pResViewDesc

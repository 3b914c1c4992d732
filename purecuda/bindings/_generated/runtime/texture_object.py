# Written by `python -m codegen`. Change the generator or its rules, not this file.
from ctypes import byref

from purecuda._ffi.handles import as_handle, blank
from purecuda._ffi.library import on_first_call
from purecuda._ffi.scalars import INT32, UINT32, as_int, word
from purecuda._ffi.structs import as_struct, from_value
from purecuda.bindings._generated.runtime import types
from purecuda.bindings._generated.runtime.status import OK, SUCCESS, failed
from purecuda.bindings._generated.runtime.types import cudaArray_const_t, cudaChannelFormatKind, cudaTextureObject_t
from purecuda.bindings._libraries import libcudart

_cudaGetChannelDesc = on_first_call(libcudart, "cudaGetChannelDesc", globals())
_cudaCreateChannelDesc = on_first_call(libcudart, "cudaCreateChannelDesc", globals())
_cudaCreateTextureObject = on_first_call(libcudart, "cudaCreateTextureObject", globals())
_cudaDestroyTextureObject = on_first_call(libcudart, "cudaDestroyTextureObject", globals())
_cudaGetTextureObjectResourceDesc = on_first_call(libcudart, "cudaGetTextureObjectResourceDesc", globals())
_cudaGetTextureObjectTextureDesc = on_first_call(libcudart, "cudaGetTextureObjectTextureDesc", globals())
_cudaGetTextureObjectResourceViewDesc = on_first_call(libcudart, "cudaGetTextureObjectResourceViewDesc", globals())


def cudaGetChannelDesc(array):
    """(array: cudaArray_const_t) -> tuple[cudaError_t, cudaChannelFormatDesc]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TEXTURE__OBJECT.html
    """
    if type(array) is not cudaArray_const_t:
        array = word(array) if type(array) is int and not array >> 64 else as_handle(array, cudaArray_const_t, "array")
    desc = types.cudaChannelFormatDesc()
    status = _cudaGetChannelDesc(desc._memory, array)
    if status:
        return failed(status), None
    return SUCCESS, desc


def cudaCreateChannelDesc(x, y, z, w, f):
    """(x: Count, y: Count, z: Count, w: Count, f: cudaChannelFormatKind) -> tuple[cudaError_t, cudaChannelFormatDesc]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TEXTURE__OBJECT.html
    """
    if type(x) is not int or x >> 31:
        x = as_int(x, INT32, "x")
    if type(y) is not int or y >> 31:
        y = as_int(y, INT32, "y")
    if type(z) is not int or z >> 31:
        z = as_int(z, INT32, "z")
    if type(w) is not int or w >> 31:
        w = as_int(w, INT32, "w")
    if type(f) is not cudaChannelFormatKind and (type(f) is not int or f >> 32):
        f = as_int(f, UINT32, "f")
    value = _cudaCreateChannelDesc(x, y, z, w, f)
    return SUCCESS, from_value(types.cudaChannelFormatDesc, value)


def cudaCreateTextureObject(pResDesc, pTexDesc, pResViewDesc):
    """(pResDesc: cudaResourceDesc | None, pTexDesc: cudaTextureDesc | None, pResViewDesc: cudaResourceViewDesc | None) -> tuple[cudaError_t, cudaTextureObject_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TEXTURE__OBJECT.html
    """
    pTexObject = blank(cudaTextureObject_t)
    pResDesc_memory = (
        pResDesc._memory
        if type(pResDesc) is types.cudaResourceDesc
        else as_struct(pResDesc, types.cudaResourceDesc, "pResDesc")
    )
    pTexDesc_memory = (
        pTexDesc._memory
        if type(pTexDesc) is types.cudaTextureDesc
        else as_struct(pTexDesc, types.cudaTextureDesc, "pTexDesc")
    )
    pResViewDesc_memory = (
        pResViewDesc._memory
        if type(pResViewDesc) is types.cudaResourceViewDesc
        else as_struct(pResViewDesc, types.cudaResourceViewDesc, "pResViewDesc")
    )
    status = _cudaCreateTextureObject(byref(pTexObject), pResDesc_memory, pTexDesc_memory, pResViewDesc_memory)
    if status:
        return failed(status), None
    return SUCCESS, pTexObject


def cudaDestroyTextureObject(texObject):
    """(texObject: cudaTextureObject_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TEXTURE__OBJECT.html
    """
    if type(texObject) is not cudaTextureObject_t:
        texObject = (
            word(texObject)
            if type(texObject) is int and not texObject >> 64
            else as_handle(texObject, cudaTextureObject_t, "texObject")
        )
    status = _cudaDestroyTextureObject(texObject)
    if status:
        return (failed(status),)
    return OK


def cudaGetTextureObjectResourceDesc(texObject):
    """(texObject: cudaTextureObject_t) -> tuple[cudaError_t, cudaResourceDesc]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TEXTURE__OBJECT.html
    """
    if type(texObject) is not cudaTextureObject_t:
        texObject = (
            word(texObject)
            if type(texObject) is int and not texObject >> 64
            else as_handle(texObject, cudaTextureObject_t, "texObject")
        )
    pResDesc = types.cudaResourceDesc()
    status = _cudaGetTextureObjectResourceDesc(pResDesc._memory, texObject)
    if status:
        return failed(status), None
    return SUCCESS, pResDesc


def cudaGetTextureObjectTextureDesc(texObject):
    """(texObject: cudaTextureObject_t) -> tuple[cudaError_t, cudaTextureDesc]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TEXTURE__OBJECT.html
    """
    if type(texObject) is not cudaTextureObject_t:
        texObject = (
            word(texObject)
            if type(texObject) is int and not texObject >> 64
            else as_handle(texObject, cudaTextureObject_t, "texObject")
        )
    pTexDesc = types.cudaTextureDesc()
    status = _cudaGetTextureObjectTextureDesc(pTexDesc._memory, texObject)
    if status:
        return failed(status), None
    return SUCCESS, pTexDesc


def cudaGetTextureObjectResourceViewDesc(texObject):
    """(texObject: cudaTextureObject_t) -> tuple[cudaError_t, cudaResourceViewDesc]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TEXTURE__OBJECT.html
    """
    if type(texObject) is not cudaTextureObject_t:
        texObject = (
            word(texObject)
            if type(texObject) is int and not texObject >> 64
            else as_handle(texObject, cudaTextureObject_t, "texObject")
        )
    pResViewDesc = types.cudaResourceViewDesc()
    status = _cudaGetTextureObjectResourceViewDesc(pResViewDesc._memory, texObject)
    if status:
        return failed(status), None
    return SUCCESS, pResViewDesc

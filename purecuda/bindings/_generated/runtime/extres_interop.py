# Written by `python -m codegen`. Change the generator or its rules, not this file.
from ctypes import byref

from purecuda._ffi.arrays import as_handles, as_items
from purecuda._ffi.handles import as_handle, blank
from purecuda._ffi.library import on_first_call
from purecuda._ffi.scalars import UINT32, as_int, new_cells, spare_cells, word
from purecuda._ffi.structs import as_struct
from purecuda.bindings._generated.runtime import types
from purecuda.bindings._generated.runtime.status import OK, SUCCESS, failed
from purecuda.bindings._generated.runtime.types import (
    cudaExternalMemory_t,
    cudaExternalSemaphore_t,
    cudaMipmappedArray_t,
    cudaStream_t,
)
from purecuda.bindings._libraries import libcudart

_cudaImportExternalMemory = on_first_call(libcudart, "cudaImportExternalMemory", globals())
_cudaExternalMemoryGetMappedBuffer = on_first_call(libcudart, "cudaExternalMemoryGetMappedBuffer", globals())
_cudaExternalMemoryGetMappedMipmappedArray = on_first_call(
    libcudart, "cudaExternalMemoryGetMappedMipmappedArray", globals()
)
_cudaDestroyExternalMemory = on_first_call(libcudart, "cudaDestroyExternalMemory", globals())
_cudaImportExternalSemaphore = on_first_call(libcudart, "cudaImportExternalSemaphore", globals())
_cudaSignalExternalSemaphoresAsync = on_first_call(libcudart, "cudaSignalExternalSemaphoresAsync", globals())
_cudaWaitExternalSemaphoresAsync = on_first_call(libcudart, "cudaWaitExternalSemaphoresAsync", globals())
_cudaDestroyExternalSemaphore = on_first_call(libcudart, "cudaDestroyExternalSemaphore", globals())
_spare_uint64 = spare_cells("uint64")


def cudaImportExternalMemory(memHandleDesc):
    """(memHandleDesc: cudaExternalMemoryHandleDesc | None) -> tuple[cudaError_t, cudaExternalMemory_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXTRES__INTEROP.html
    """
    extMem_out = blank(cudaExternalMemory_t)
    memHandleDesc_memory = (
        memHandleDesc._memory
        if type(memHandleDesc) is types.cudaExternalMemoryHandleDesc
        else as_struct(memHandleDesc, types.cudaExternalMemoryHandleDesc, "memHandleDesc")
    )
    status = _cudaImportExternalMemory(byref(extMem_out), memHandleDesc_memory)
    if status:
        return failed(status), None
    return SUCCESS, extMem_out


def cudaExternalMemoryGetMappedBuffer(extMem, bufferDesc):
    """(extMem: cudaExternalMemory_t, bufferDesc: cudaExternalMemoryBufferDesc | None) -> tuple[cudaError_t, int]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXTRES__INTEROP.html
    """
    if type(extMem) is not cudaExternalMemory_t:
        extMem = (
            word(extMem)
            if type(extMem) is int and not extMem >> 64
            else as_handle(extMem, cudaExternalMemory_t, "extMem")
        )
    try:
        devPtr_cell, devPtr_at = cells = _spare_uint64.pop()
    except IndexError:
        devPtr_cell, devPtr_at = cells = new_cells("uint64")
    bufferDesc_memory = (
        bufferDesc._memory
        if type(bufferDesc) is types.cudaExternalMemoryBufferDesc
        else as_struct(bufferDesc, types.cudaExternalMemoryBufferDesc, "bufferDesc")
    )
    status = _cudaExternalMemoryGetMappedBuffer(devPtr_at, extMem, bufferDesc_memory)
    if status:
        return failed(status), None
    devPtr = devPtr_cell.value
    _spare_uint64.append(cells)
    return SUCCESS, devPtr


def cudaExternalMemoryGetMappedMipmappedArray(extMem, mipmapDesc):
    """(extMem: cudaExternalMemory_t, mipmapDesc: cudaExternalMemoryMipmappedArrayDesc | None) -> tuple[cudaError_t, cudaMipmappedArray_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXTRES__INTEROP.html
    """
    if type(extMem) is not cudaExternalMemory_t:
        extMem = (
            word(extMem)
            if type(extMem) is int and not extMem >> 64
            else as_handle(extMem, cudaExternalMemory_t, "extMem")
        )
    mipmap = blank(cudaMipmappedArray_t)
    mipmapDesc_memory = (
        mipmapDesc._memory
        if type(mipmapDesc) is types.cudaExternalMemoryMipmappedArrayDesc
        else as_struct(mipmapDesc, types.cudaExternalMemoryMipmappedArrayDesc, "mipmapDesc")
    )
    status = _cudaExternalMemoryGetMappedMipmappedArray(byref(mipmap), extMem, mipmapDesc_memory)
    if status:
        return failed(status), None
    return SUCCESS, mipmap


def cudaDestroyExternalMemory(extMem):
    """(extMem: cudaExternalMemory_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXTRES__INTEROP.html
    """
    if type(extMem) is not cudaExternalMemory_t:
        extMem = (
            word(extMem)
            if type(extMem) is int and not extMem >> 64
            else as_handle(extMem, cudaExternalMemory_t, "extMem")
        )
    status = _cudaDestroyExternalMemory(extMem)
    if status:
        return (failed(status),)
    return OK


def cudaImportExternalSemaphore(semHandleDesc):
    """(semHandleDesc: cudaExternalSemaphoreHandleDesc | None) -> tuple[cudaError_t, cudaExternalSemaphore_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXTRES__INTEROP.html
    """
    extSem_out = blank(cudaExternalSemaphore_t)
    semHandleDesc_memory = (
        semHandleDesc._memory
        if type(semHandleDesc) is types.cudaExternalSemaphoreHandleDesc
        else as_struct(semHandleDesc, types.cudaExternalSemaphoreHandleDesc, "semHandleDesc")
    )
    status = _cudaImportExternalSemaphore(byref(extSem_out), semHandleDesc_memory)
    if status:
        return failed(status), None
    return SUCCESS, extSem_out


def cudaSignalExternalSemaphoresAsync(extSemArray, paramsArray, numExtSems, stream):
    """(extSemArray: Sequence[cudaExternalSemaphore_t] | None, paramsArray: Sequence[cudaExternalSemaphoreSignalParams] | None, numExtSems: Count, stream: cudaStream_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXTRES__INTEROP.html
    """
    if type(numExtSems) is not int or numExtSems >> 32:
        numExtSems = as_int(numExtSems, UINT32, "numExtSems")
    if type(stream) is not cudaStream_t:
        stream = word(stream) if type(stream) is int and not stream >> 64 else as_handle(stream, cudaStream_t, "stream")
    extSemArray = as_handles(extSemArray, cudaExternalSemaphore_t, "extSemArray", numExtSems, "numExtSems")
    paramsArray = as_items(
        paramsArray, types.cudaExternalSemaphoreSignalParams, "paramsArray", numExtSems, "numExtSems"
    )
    status = _cudaSignalExternalSemaphoresAsync(extSemArray, paramsArray, numExtSems, stream)
    if status:
        return (failed(status),)
    return OK


def cudaWaitExternalSemaphoresAsync(extSemArray, paramsArray, numExtSems, stream):
    """(extSemArray: Sequence[cudaExternalSemaphore_t] | None, paramsArray: Sequence[cudaExternalSemaphoreWaitParams] | None, numExtSems: Count, stream: cudaStream_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXTRES__INTEROP.html
    """
    if type(numExtSems) is not int or numExtSems >> 32:
        numExtSems = as_int(numExtSems, UINT32, "numExtSems")
    if type(stream) is not cudaStream_t:
        stream = word(stream) if type(stream) is int and not stream >> 64 else as_handle(stream, cudaStream_t, "stream")
    extSemArray = as_handles(extSemArray, cudaExternalSemaphore_t, "extSemArray", numExtSems, "numExtSems")
    paramsArray = as_items(paramsArray, types.cudaExternalSemaphoreWaitParams, "paramsArray", numExtSems, "numExtSems")
    status = _cudaWaitExternalSemaphoresAsync(extSemArray, paramsArray, numExtSems, stream)
    if status:
        return (failed(status),)
    return OK


def cudaDestroyExternalSemaphore(extSem):
    """(extSem: cudaExternalSemaphore_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXTRES__INTEROP.html
    """
    if type(extSem) is not cudaExternalSemaphore_t:
        extSem = (
            word(extSem)
            if type(extSem) is int and not extSem >> 64
            else as_handle(extSem, cudaExternalSemaphore_t, "extSem")
        )
    status = _cudaDestroyExternalSemaphore(extSem)
    if status:
        return (failed(status),)
    return OK

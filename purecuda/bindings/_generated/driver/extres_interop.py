# Written by `python -m codegen`. Change the generator or its rules, not this file.
from ctypes import byref

from purecuda._ffi.arrays import as_handles, as_items
from purecuda._ffi.handles import as_handle, blank
from purecuda._ffi.library import on_first_call
from purecuda._ffi.scalars import UINT32, as_int, word
from purecuda._ffi.structs import as_struct
from purecuda.bindings._generated.driver import types
from purecuda.bindings._generated.driver.status import OK, SUCCESS, failed
from purecuda.bindings._generated.driver.types import (
    CUdeviceptr,
    CUexternalMemory,
    CUexternalSemaphore,
    CUmipmappedArray,
    CUstream,
)
from purecuda.bindings._libraries import libcuda

_cuImportExternalMemory = on_first_call(libcuda, "cuImportExternalMemory", globals())
_cuExternalMemoryGetMappedBuffer = on_first_call(libcuda, "cuExternalMemoryGetMappedBuffer", globals())
_cuExternalMemoryGetMappedMipmappedArray = on_first_call(libcuda, "cuExternalMemoryGetMappedMipmappedArray", globals())
_cuDestroyExternalMemory = on_first_call(libcuda, "cuDestroyExternalMemory", globals())
_cuImportExternalSemaphore = on_first_call(libcuda, "cuImportExternalSemaphore", globals())
_cuSignalExternalSemaphoresAsync = on_first_call(libcuda, "cuSignalExternalSemaphoresAsync", globals())
_cuWaitExternalSemaphoresAsync = on_first_call(libcuda, "cuWaitExternalSemaphoresAsync", globals())
_cuDestroyExternalSemaphore = on_first_call(libcuda, "cuDestroyExternalSemaphore", globals())


def cuImportExternalMemory(memHandleDesc):
    """(memHandleDesc: CUDA_EXTERNAL_MEMORY_HANDLE_DESC | None) -> tuple[CUresult, CUexternalMemory]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXTRES__INTEROP.html
    """
    extMem_out = blank(CUexternalMemory)
    memHandleDesc_memory = (
        memHandleDesc._memory
        if type(memHandleDesc) is types.CUDA_EXTERNAL_MEMORY_HANDLE_DESC
        else as_struct(memHandleDesc, types.CUDA_EXTERNAL_MEMORY_HANDLE_DESC, "memHandleDesc")
    )
    status = _cuImportExternalMemory(byref(extMem_out), memHandleDesc_memory)
    if status:
        return failed(status), None
    return SUCCESS, extMem_out


def cuExternalMemoryGetMappedBuffer(extMem, bufferDesc):
    """(extMem: CUexternalMemory, bufferDesc: CUDA_EXTERNAL_MEMORY_BUFFER_DESC | None) -> tuple[CUresult, CUdeviceptr]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXTRES__INTEROP.html
    """
    if type(extMem) is not CUexternalMemory:
        extMem = (
            word(extMem) if type(extMem) is int and not extMem >> 64 else as_handle(extMem, CUexternalMemory, "extMem")
        )
    devPtr = blank(CUdeviceptr)
    bufferDesc_memory = (
        bufferDesc._memory
        if type(bufferDesc) is types.CUDA_EXTERNAL_MEMORY_BUFFER_DESC
        else as_struct(bufferDesc, types.CUDA_EXTERNAL_MEMORY_BUFFER_DESC, "bufferDesc")
    )
    status = _cuExternalMemoryGetMappedBuffer(byref(devPtr), extMem, bufferDesc_memory)
    if status:
        return failed(status), None
    return SUCCESS, devPtr


def cuExternalMemoryGetMappedMipmappedArray(extMem, mipmapDesc):
    """(extMem: CUexternalMemory, mipmapDesc: CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC | None) -> tuple[CUresult, CUmipmappedArray]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXTRES__INTEROP.html
    """
    if type(extMem) is not CUexternalMemory:
        extMem = (
            word(extMem) if type(extMem) is int and not extMem >> 64 else as_handle(extMem, CUexternalMemory, "extMem")
        )
    mipmap = blank(CUmipmappedArray)
    mipmapDesc_memory = (
        mipmapDesc._memory
        if type(mipmapDesc) is types.CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC
        else as_struct(mipmapDesc, types.CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC, "mipmapDesc")
    )
    status = _cuExternalMemoryGetMappedMipmappedArray(byref(mipmap), extMem, mipmapDesc_memory)
    if status:
        return failed(status), None
    return SUCCESS, mipmap


def cuDestroyExternalMemory(extMem):
    """(extMem: CUexternalMemory) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXTRES__INTEROP.html
    """
    if type(extMem) is not CUexternalMemory:
        extMem = (
            word(extMem) if type(extMem) is int and not extMem >> 64 else as_handle(extMem, CUexternalMemory, "extMem")
        )
    status = _cuDestroyExternalMemory(extMem)
    if status:
        return (failed(status),)
    return OK


def cuImportExternalSemaphore(semHandleDesc):
    """(semHandleDesc: CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC | None) -> tuple[CUresult, CUexternalSemaphore]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXTRES__INTEROP.html
    """
    extSem_out = blank(CUexternalSemaphore)
    semHandleDesc_memory = (
        semHandleDesc._memory
        if type(semHandleDesc) is types.CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC
        else as_struct(semHandleDesc, types.CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC, "semHandleDesc")
    )
    status = _cuImportExternalSemaphore(byref(extSem_out), semHandleDesc_memory)
    if status:
        return failed(status), None
    return SUCCESS, extSem_out


def cuSignalExternalSemaphoresAsync(extSemArray, paramsArray, numExtSems, stream):
    """(extSemArray: Sequence[CUexternalSemaphore] | None, paramsArray: Sequence[CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS] | None, numExtSems: Count, stream: CUstream) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXTRES__INTEROP.html
    """
    if type(numExtSems) is not int or numExtSems >> 32:
        numExtSems = as_int(numExtSems, UINT32, "numExtSems")
    if type(stream) is not CUstream:
        stream = word(stream) if type(stream) is int and not stream >> 64 else as_handle(stream, CUstream, "stream")
    extSemArray = as_handles(extSemArray, CUexternalSemaphore, "extSemArray", numExtSems, "numExtSems")
    paramsArray = as_items(
        paramsArray, types.CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS, "paramsArray", numExtSems, "numExtSems"
    )
    status = _cuSignalExternalSemaphoresAsync(extSemArray, paramsArray, numExtSems, stream)
    if status:
        return (failed(status),)
    return OK


def cuWaitExternalSemaphoresAsync(extSemArray, paramsArray, numExtSems, stream):
    """(extSemArray: Sequence[CUexternalSemaphore] | None, paramsArray: Sequence[CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS] | None, numExtSems: Count, stream: CUstream) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXTRES__INTEROP.html
    """
    if type(numExtSems) is not int or numExtSems >> 32:
        numExtSems = as_int(numExtSems, UINT32, "numExtSems")
    if type(stream) is not CUstream:
        stream = word(stream) if type(stream) is int and not stream >> 64 else as_handle(stream, CUstream, "stream")
    extSemArray = as_handles(extSemArray, CUexternalSemaphore, "extSemArray", numExtSems, "numExtSems")
    paramsArray = as_items(
        paramsArray, types.CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS, "paramsArray", numExtSems, "numExtSems"
    )
    status = _cuWaitExternalSemaphoresAsync(extSemArray, paramsArray, numExtSems, stream)
    if status:
        return (failed(status),)
    return OK


def cuDestroyExternalSemaphore(extSem):
    """(extSem: CUexternalSemaphore) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXTRES__INTEROP.html
    """
    if type(extSem) is not CUexternalSemaphore:
        extSem = (
            word(extSem)
            if type(extSem) is int and not extSem >> 64
            else as_handle(extSem, CUexternalSemaphore, "extSem")
        )
    status = _cuDestroyExternalSemaphore(extSem)
    if status:
        return (failed(status),)
    return OK

# Written by `python -m codegen`. Change the generator or its rules, not this file.
from ctypes import byref

from purecuda._ffi.arrays import as_array
from purecuda._ffi.handles import as_handle, blank
from purecuda._ffi.pointers import as_pointer
from purecuda._ffi.scalars import UINT32, UINT64, as_int, word
from purecuda._ffi.structs import as_struct
from purecuda.bindings._generated.runtime.attributes import cudaMemAllocationHandleType_types, cudaMemPoolAttr_types
from purecuda.bindings._generated.runtime.status import OK, SUCCESS, failed
from purecuda.bindings._generated.runtime.types import (
    cudaMemAccessDesc,
    cudaMemAccessFlags,
    cudaMemAllocationHandleType,
    cudaMemAllocationType,
    cudaMemLocation,
    cudaMemPool_t,
    cudaMemPoolAttr,
    cudaMemPoolProps,
    cudaMemPoolPtrExportData,
    cudaStream_t,
)
from purecuda.bindings._libraries import libcudart


def cudaMallocAsync(size, hStream):
    """(size: Count, hStream: cudaStream_t) -> tuple[cudaError_t, int]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html
    """
    if type(size) is not int or size >> 64:
        size = as_int(size, UINT64, "size")
    if type(hStream) is not cudaStream_t:
        hStream = as_handle(hStream, cudaStream_t, "hStream")
    devPtr = UINT64.cell()
    status = libcudart.cudaMallocAsync(devPtr, word(size), hStream)
    if status:
        return failed(status), None
    return SUCCESS, devPtr[0]


def cudaFreeAsync(devPtr, hStream):
    """(devPtr: Pointer, hStream: cudaStream_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html
    """
    if type(hStream) is not cudaStream_t:
        hStream = as_handle(hStream, cudaStream_t, "hStream")
    devPtr = as_pointer(devPtr, "devPtr")
    status = libcudart.cudaFreeAsync(devPtr, hStream)
    if status:
        return (failed(status),)
    return OK


def cudaMemPoolTrimTo(memPool, minBytesToKeep):
    """(memPool: cudaMemPool_t, minBytesToKeep: Count) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html
    """
    if type(memPool) is not cudaMemPool_t:
        memPool = as_handle(memPool, cudaMemPool_t, "memPool")
    if type(minBytesToKeep) is not int or minBytesToKeep >> 64:
        minBytesToKeep = as_int(minBytesToKeep, UINT64, "minBytesToKeep")
    status = libcudart.cudaMemPoolTrimTo(memPool, word(minBytesToKeep))
    if status:
        return (failed(status),)
    return OK


def cudaMemPoolSetAttribute(memPool, attr, value):
    """(memPool: cudaMemPool_t, attr: cudaMemPoolAttr, value: Any) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html
    """
    if type(memPool) is not cudaMemPool_t:
        memPool = as_handle(memPool, cudaMemPool_t, "memPool")
    if type(attr) is not cudaMemPoolAttr:
        attr = as_int(attr, UINT32, "attr")
    value = cudaMemPoolAttr_types[attr].argument(value, "value")
    status = libcudart.cudaMemPoolSetAttribute(memPool, attr, value)
    if status:
        return (failed(status),)
    return OK


def cudaMemPoolGetAttribute(memPool, attr):
    """(memPool: cudaMemPool_t, attr: cudaMemPoolAttr) -> tuple[cudaError_t, Any]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html
    """
    if type(memPool) is not cudaMemPool_t:
        memPool = as_handle(memPool, cudaMemPool_t, "memPool")
    if type(attr) is not cudaMemPoolAttr:
        attr = as_int(attr, UINT32, "attr")
    value_type = cudaMemPoolAttr_types[attr]
    value = value_type.make()
    status = libcudart.cudaMemPoolGetAttribute(memPool, attr, byref(value))
    if status:
        return failed(status), None
    return SUCCESS, value_type.read(value)


def cudaMemPoolSetAccess(memPool, descList, count):
    """(memPool: cudaMemPool_t, descList: Sequence[cudaMemAccessDesc] | None, count: Count) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html
    """
    if type(memPool) is not cudaMemPool_t:
        memPool = as_handle(memPool, cudaMemPool_t, "memPool")
    if type(count) is not int or count >> 64:
        count = as_int(count, UINT64, "count")
    descList = as_array(descList, cudaMemAccessDesc, "descList", count, "count")
    status = libcudart.cudaMemPoolSetAccess(memPool, descList, word(count))
    if status:
        return (failed(status),)
    return OK


def cudaMemPoolGetAccess(memPool, location):
    """(memPool: cudaMemPool_t, location: cudaMemLocation | None) -> tuple[cudaError_t, cudaMemAccessFlags]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html
    """
    if type(memPool) is not cudaMemPool_t:
        memPool = as_handle(memPool, cudaMemPool_t, "memPool")
    flags = UINT32.cell()
    location_memory = as_struct(location, cudaMemLocation, "location")
    status = libcudart.cudaMemPoolGetAccess(flags, memPool, location_memory)
    if status:
        return failed(status), None
    return SUCCESS, cudaMemAccessFlags(flags[0])


def cudaMemPoolCreate(poolProps):
    """(poolProps: cudaMemPoolProps | None) -> tuple[cudaError_t, cudaMemPool_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html
    """
    memPool = blank(cudaMemPool_t)
    poolProps_memory = as_struct(poolProps, cudaMemPoolProps, "poolProps")
    status = libcudart.cudaMemPoolCreate(byref(memPool), poolProps_memory)
    if status:
        return failed(status), None
    return SUCCESS, memPool


def cudaMemPoolDestroy(memPool):
    """(memPool: cudaMemPool_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html
    """
    if type(memPool) is not cudaMemPool_t:
        memPool = as_handle(memPool, cudaMemPool_t, "memPool")
    status = libcudart.cudaMemPoolDestroy(memPool)
    if status:
        return (failed(status),)
    return OK


def cudaMemGetDefaultMemPool(location, typename):
    """(location: cudaMemLocation | None, typename: cudaMemAllocationType) -> tuple[cudaError_t, cudaMemPool_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html
    """
    if type(typename) is not cudaMemAllocationType:
        typename = as_int(typename, UINT32, "typename")
    memPool = blank(cudaMemPool_t)
    location_memory = as_struct(location, cudaMemLocation, "location")
    status = libcudart.cudaMemGetDefaultMemPool(byref(memPool), location_memory, typename)
    if status:
        return failed(status), None
    return SUCCESS, memPool


def cudaMemGetMemPool(location, typename):
    """(location: cudaMemLocation | None, typename: cudaMemAllocationType) -> tuple[cudaError_t, cudaMemPool_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html
    """
    if type(typename) is not cudaMemAllocationType:
        typename = as_int(typename, UINT32, "typename")
    memPool = blank(cudaMemPool_t)
    location_memory = as_struct(location, cudaMemLocation, "location")
    status = libcudart.cudaMemGetMemPool(byref(memPool), location_memory, typename)
    if status:
        return failed(status), None
    return SUCCESS, memPool


def cudaMemSetMemPool(location, typename, memPool):
    """(location: cudaMemLocation | None, typename: cudaMemAllocationType, memPool: cudaMemPool_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html
    """
    if type(typename) is not cudaMemAllocationType:
        typename = as_int(typename, UINT32, "typename")
    if type(memPool) is not cudaMemPool_t:
        memPool = as_handle(memPool, cudaMemPool_t, "memPool")
    location_memory = as_struct(location, cudaMemLocation, "location")
    status = libcudart.cudaMemSetMemPool(location_memory, typename, memPool)
    if status:
        return (failed(status),)
    return OK


def cudaMallocFromPoolAsync(size, memPool, stream):
    """(size: Count, memPool: cudaMemPool_t, stream: cudaStream_t) -> tuple[cudaError_t, int]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html
    """
    if type(size) is not int or size >> 64:
        size = as_int(size, UINT64, "size")
    if type(memPool) is not cudaMemPool_t:
        memPool = as_handle(memPool, cudaMemPool_t, "memPool")
    if type(stream) is not cudaStream_t:
        stream = as_handle(stream, cudaStream_t, "stream")
    ptr = UINT64.cell()
    status = libcudart.cudaMallocFromPoolAsync(ptr, word(size), memPool, stream)
    if status:
        return failed(status), None
    return SUCCESS, ptr[0]


def cudaMemPoolExportToShareableHandle(memPool, handleType, flags):
    """(memPool: cudaMemPool_t, handleType: cudaMemAllocationHandleType, flags: Count) -> tuple[cudaError_t, Any]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html
    """
    if type(memPool) is not cudaMemPool_t:
        memPool = as_handle(memPool, cudaMemPool_t, "memPool")
    if type(handleType) is not cudaMemAllocationHandleType:
        handleType = as_int(handleType, UINT32, "handleType")
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    shareableHandle_type = cudaMemAllocationHandleType_types[handleType]
    shareableHandle = shareableHandle_type.make()
    status = libcudart.cudaMemPoolExportToShareableHandle(byref(shareableHandle), memPool, handleType, flags)
    if status:
        return failed(status), None
    return SUCCESS, shareableHandle_type.read(shareableHandle)


def cudaMemPoolImportFromShareableHandle(shareableHandle, handleType, flags):
    """(shareableHandle: Pointer, handleType: cudaMemAllocationHandleType, flags: Count) -> tuple[cudaError_t, cudaMemPool_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html
    """
    if type(handleType) is not cudaMemAllocationHandleType:
        handleType = as_int(handleType, UINT32, "handleType")
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    memPool = blank(cudaMemPool_t)
    shareableHandle = as_pointer(shareableHandle, "shareableHandle")
    status = libcudart.cudaMemPoolImportFromShareableHandle(byref(memPool), shareableHandle, handleType, flags)
    if status:
        return failed(status), None
    return SUCCESS, memPool


def cudaMemPoolExportPointer(ptr):
    """(ptr: Pointer) -> tuple[cudaError_t, cudaMemPoolPtrExportData]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html
    """
    exportData = cudaMemPoolPtrExportData()
    ptr = as_pointer(ptr, "ptr")
    status = libcudart.cudaMemPoolExportPointer(exportData._memory, ptr)
    if status:
        return failed(status), None
    return SUCCESS, exportData


def cudaMemPoolImportPointer(memPool, exportData):
    """(memPool: cudaMemPool_t, exportData: cudaMemPoolPtrExportData | None) -> tuple[cudaError_t, int]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html
    """
    if type(memPool) is not cudaMemPool_t:
        memPool = as_handle(memPool, cudaMemPool_t, "memPool")
    ptr = UINT64.cell()
    exportData_memory = as_struct(exportData, cudaMemPoolPtrExportData, "exportData")
    status = libcudart.cudaMemPoolImportPointer(ptr, memPool, exportData_memory)
    if status:
        return failed(status), None
    return SUCCESS, ptr[0]

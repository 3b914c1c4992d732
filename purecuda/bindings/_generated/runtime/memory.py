# Written by `python -m codegen`. Change the generator or its rules, not this file.
from ctypes import byref

from purecuda._ffi.arrays import as_array, as_one_or_many, write_back
from purecuda._ffi.handles import as_handle, blank
from purecuda._ffi.pointers import as_pointer
from purecuda._ffi.scalars import INT32, UINT32, UINT64, as_int, word
from purecuda._ffi.structs import as_struct, by_value
from purecuda.bindings._generated.runtime.status import OK, SUCCESS, failed
from purecuda.bindings._generated.runtime.types import (
    cudaArray_const_t,
    cudaArray_t,
    cudaArrayMemoryRequirements,
    cudaArraySparseProperties,
    cudaChannelFormatDesc,
    cudaExtent,
    cudaMemcpy3DBatchOp,
    cudaMemcpy3DParms,
    cudaMemcpy3DPeerParms,
    cudaMemcpyAttributes,
    cudaMemcpyKind,
    cudaMemLocation,
    cudaMemoryAdvise,
    cudaMemRangeAttribute,
    cudaMipmappedArray_const_t,
    cudaMipmappedArray_t,
    cudaPitchedPtr,
    cudaStream_t,
)
from purecuda.bindings._libraries import libcudart
from purecuda.bindings._manual.attributes import RangeValue, RangeValues
from purecuda.bindings._manual.copies import ceiling, check_buffers, rows_size
from purecuda.bindings._manual.params import as_checked_struct


def cudaMallocManaged(size, flags):
    """(size: Count, flags: Count) -> tuple[cudaError_t, int]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    if type(size) is not int or size >> 64:
        size = as_int(size, UINT64, "size")
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    devPtr = UINT64.cell()
    status = libcudart.cudaMallocManaged(devPtr, word(size), flags)
    if status:
        return failed(status), None
    return SUCCESS, devPtr[0]


def cudaMalloc(size):
    """(size: Count) -> tuple[cudaError_t, int]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    if type(size) is not int or size >> 64:
        size = as_int(size, UINT64, "size")
    devPtr = UINT64.cell()
    status = libcudart.cudaMalloc(devPtr, word(size))
    if status:
        return failed(status), None
    return SUCCESS, devPtr[0]


def cudaMallocHost(size):
    """(size: Count) -> tuple[cudaError_t, int]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    if type(size) is not int or size >> 64:
        size = as_int(size, UINT64, "size")
    ptr = UINT64.cell()
    status = libcudart.cudaMallocHost(ptr, word(size))
    if status:
        return failed(status), None
    return SUCCESS, ptr[0]


def cudaMallocPitch(width, height):
    """(width: Count, height: Count) -> tuple[cudaError_t, int, int]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    if type(width) is not int or width >> 64:
        width = as_int(width, UINT64, "width")
    if type(height) is not int or height >> 64:
        height = as_int(height, UINT64, "height")
    devPtr = UINT64.cell()
    pitch = UINT64.cell()
    status = libcudart.cudaMallocPitch(devPtr, pitch, word(width), word(height))
    if status:
        return failed(status), None, None
    return SUCCESS, devPtr[0], pitch[0]


def cudaMallocArray(desc, width, height, flags):
    """(desc: cudaChannelFormatDesc | None, width: Count, height: Count, flags: Count) -> tuple[cudaError_t, cudaArray_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    if type(width) is not int or width >> 64:
        width = as_int(width, UINT64, "width")
    if type(height) is not int or height >> 64:
        height = as_int(height, UINT64, "height")
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    array = blank(cudaArray_t)
    desc_memory = as_struct(desc, cudaChannelFormatDesc, "desc")
    status = libcudart.cudaMallocArray(byref(array), desc_memory, word(width), word(height), flags)
    if status:
        return failed(status), None
    return SUCCESS, array


def cudaFree(devPtr):
    """(devPtr: Pointer) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    devPtr = as_pointer(devPtr, "devPtr")
    status = libcudart.cudaFree(devPtr)
    if status:
        return (failed(status),)
    return OK


def cudaFreeHost(ptr):
    """(ptr: Pointer) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    ptr = as_pointer(ptr, "ptr")
    status = libcudart.cudaFreeHost(ptr)
    if status:
        return (failed(status),)
    return OK


def cudaFreeArray(array):
    """(array: cudaArray_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    if type(array) is not cudaArray_t:
        array = as_handle(array, cudaArray_t, "array")
    status = libcudart.cudaFreeArray(array)
    if status:
        return (failed(status),)
    return OK


def cudaFreeMipmappedArray(mipmappedArray):
    """(mipmappedArray: cudaMipmappedArray_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    if type(mipmappedArray) is not cudaMipmappedArray_t:
        mipmappedArray = as_handle(mipmappedArray, cudaMipmappedArray_t, "mipmappedArray")
    status = libcudart.cudaFreeMipmappedArray(mipmappedArray)
    if status:
        return (failed(status),)
    return OK


def cudaHostAlloc(size, flags):
    """(size: Count, flags: Count) -> tuple[cudaError_t, int]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    if type(size) is not int or size >> 64:
        size = as_int(size, UINT64, "size")
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    pHost = UINT64.cell()
    status = libcudart.cudaHostAlloc(pHost, word(size), flags)
    if status:
        return failed(status), None
    return SUCCESS, pHost[0]


def cudaHostRegister(ptr, size, flags):
    """(ptr: Pointer, size: Count, flags: Count) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    if type(size) is not int or size >> 64:
        size = as_int(size, UINT64, "size")
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    ptr = as_pointer(ptr, "ptr", size)
    status = libcudart.cudaHostRegister(ptr, word(size), flags)
    if status:
        return (failed(status),)
    return OK


def cudaHostUnregister(ptr):
    """(ptr: Pointer) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    ptr = as_pointer(ptr, "ptr")
    status = libcudart.cudaHostUnregister(ptr)
    if status:
        return (failed(status),)
    return OK


def cudaHostGetDevicePointer(pHost, flags):
    """(pHost: Pointer, flags: Count) -> tuple[cudaError_t, int]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    pDevice = UINT64.cell()
    pHost = as_pointer(pHost, "pHost")
    status = libcudart.cudaHostGetDevicePointer(pDevice, pHost, flags)
    if status:
        return failed(status), None
    return SUCCESS, pDevice[0]


def cudaHostGetFlags(pHost):
    """(pHost: Pointer) -> tuple[cudaError_t, int]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    pFlags = UINT32.cell()
    pHost = as_pointer(pHost, "pHost")
    status = libcudart.cudaHostGetFlags(pFlags, pHost)
    if status:
        return failed(status), None
    return SUCCESS, pFlags[0]


def cudaMalloc3D(extent):
    """(extent: cudaExtent) -> tuple[cudaError_t, cudaPitchedPtr]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    extent = by_value(extent, cudaExtent, "extent")
    pitchedDevPtr = cudaPitchedPtr()
    status = libcudart.cudaMalloc3D(pitchedDevPtr._memory, extent)
    if status:
        return failed(status), None
    return SUCCESS, pitchedDevPtr


def cudaMalloc3DArray(desc, extent, flags):
    """(desc: cudaChannelFormatDesc | None, extent: cudaExtent, flags: Count) -> tuple[cudaError_t, cudaArray_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    extent = by_value(extent, cudaExtent, "extent")
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    array = blank(cudaArray_t)
    desc_memory = as_struct(desc, cudaChannelFormatDesc, "desc")
    status = libcudart.cudaMalloc3DArray(byref(array), desc_memory, extent, flags)
    if status:
        return failed(status), None
    return SUCCESS, array


def cudaMallocMipmappedArray(desc, extent, numLevels, flags):
    """(desc: cudaChannelFormatDesc | None, extent: cudaExtent, numLevels: Count, flags: Count) -> tuple[cudaError_t, cudaMipmappedArray_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    extent = by_value(extent, cudaExtent, "extent")
    if type(numLevels) is not int or numLevels >> 32:
        numLevels = as_int(numLevels, UINT32, "numLevels")
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    mipmappedArray = blank(cudaMipmappedArray_t)
    desc_memory = as_struct(desc, cudaChannelFormatDesc, "desc")
    status = libcudart.cudaMallocMipmappedArray(byref(mipmappedArray), desc_memory, extent, numLevels, flags)
    if status:
        return failed(status), None
    return SUCCESS, mipmappedArray


def cudaGetMipmappedArrayLevel(mipmappedArray, level):
    """(mipmappedArray: cudaMipmappedArray_const_t, level: Count) -> tuple[cudaError_t, cudaArray_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    if type(mipmappedArray) is not cudaMipmappedArray_const_t:
        mipmappedArray = as_handle(mipmappedArray, cudaMipmappedArray_const_t, "mipmappedArray")
    if type(level) is not int or level >> 32:
        level = as_int(level, UINT32, "level")
    levelArray = blank(cudaArray_t)
    status = libcudart.cudaGetMipmappedArrayLevel(byref(levelArray), mipmappedArray, level)
    if status:
        return failed(status), None
    return SUCCESS, levelArray


def cudaMemcpy3D(p):
    """(p: cudaMemcpy3DParms | None) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    p_memory = as_checked_struct(p, cudaMemcpy3DParms, "p")
    status = libcudart.cudaMemcpy3D(p_memory)
    if status:
        return (failed(status),)
    return OK


def cudaMemcpy3DPeer(p):
    """(p: cudaMemcpy3DPeerParms | None) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    p_memory = as_checked_struct(p, cudaMemcpy3DPeerParms, "p")
    status = libcudart.cudaMemcpy3DPeer(p_memory)
    if status:
        return (failed(status),)
    return OK


def cudaMemcpy3DAsync(p, stream):
    """(p: cudaMemcpy3DParms | None, stream: cudaStream_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    if type(stream) is not cudaStream_t:
        stream = as_handle(stream, cudaStream_t, "stream")
    p_memory = as_checked_struct(p, cudaMemcpy3DParms, "p")
    status = libcudart.cudaMemcpy3DAsync(p_memory, stream)
    if status:
        return (failed(status),)
    return OK


def cudaMemcpy3DPeerAsync(p, stream):
    """(p: cudaMemcpy3DPeerParms | None, stream: cudaStream_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    if type(stream) is not cudaStream_t:
        stream = as_handle(stream, cudaStream_t, "stream")
    p_memory = as_checked_struct(p, cudaMemcpy3DPeerParms, "p")
    status = libcudart.cudaMemcpy3DPeerAsync(p_memory, stream)
    if status:
        return (failed(status),)
    return OK


def cudaMemGetInfo():
    """() -> tuple[cudaError_t, int, int]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    free = UINT64.cell()
    total = UINT64.cell()
    status = libcudart.cudaMemGetInfo(free, total)
    if status:
        return failed(status), None, None
    return SUCCESS, free[0], total[0]


def cudaArrayGetInfo(array):
    """(array: cudaArray_t) -> tuple[cudaError_t, cudaChannelFormatDesc, cudaExtent, int]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    if type(array) is not cudaArray_t:
        array = as_handle(array, cudaArray_t, "array")
    desc = cudaChannelFormatDesc()
    extent = cudaExtent()
    flags = UINT32.cell()
    status = libcudart.cudaArrayGetInfo(desc._memory, extent._memory, flags, array)
    if status:
        return failed(status), None, None, None
    return SUCCESS, desc, extent, flags[0]


def cudaArrayGetPlane(hArray, planeIdx):
    """(hArray: cudaArray_t, planeIdx: Count) -> tuple[cudaError_t, cudaArray_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    if type(hArray) is not cudaArray_t:
        hArray = as_handle(hArray, cudaArray_t, "hArray")
    if type(planeIdx) is not int or planeIdx >> 32:
        planeIdx = as_int(planeIdx, UINT32, "planeIdx")
    pPlaneArray = blank(cudaArray_t)
    status = libcudart.cudaArrayGetPlane(byref(pPlaneArray), hArray, planeIdx)
    if status:
        return failed(status), None
    return SUCCESS, pPlaneArray


def cudaArrayGetMemoryRequirements(array, device):
    """(array: cudaArray_t, device: Count) -> tuple[cudaError_t, cudaArrayMemoryRequirements]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    if type(array) is not cudaArray_t:
        array = as_handle(array, cudaArray_t, "array")
    if type(device) is not int or device >> 31:
        device = as_int(device, INT32, "device")
    memoryRequirements = cudaArrayMemoryRequirements()
    status = libcudart.cudaArrayGetMemoryRequirements(memoryRequirements._memory, array, device)
    if status:
        return failed(status), None
    return SUCCESS, memoryRequirements


def cudaMipmappedArrayGetMemoryRequirements(mipmap, device):
    """(mipmap: cudaMipmappedArray_t, device: Count) -> tuple[cudaError_t, cudaArrayMemoryRequirements]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    if type(mipmap) is not cudaMipmappedArray_t:
        mipmap = as_handle(mipmap, cudaMipmappedArray_t, "mipmap")
    if type(device) is not int or device >> 31:
        device = as_int(device, INT32, "device")
    memoryRequirements = cudaArrayMemoryRequirements()
    status = libcudart.cudaMipmappedArrayGetMemoryRequirements(memoryRequirements._memory, mipmap, device)
    if status:
        return failed(status), None
    return SUCCESS, memoryRequirements


def cudaArrayGetSparseProperties(array):
    """(array: cudaArray_t) -> tuple[cudaError_t, cudaArraySparseProperties]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    if type(array) is not cudaArray_t:
        array = as_handle(array, cudaArray_t, "array")
    sparseProperties = cudaArraySparseProperties()
    status = libcudart.cudaArrayGetSparseProperties(sparseProperties._memory, array)
    if status:
        return failed(status), None
    return SUCCESS, sparseProperties


def cudaMipmappedArrayGetSparseProperties(mipmap):
    """(mipmap: cudaMipmappedArray_t) -> tuple[cudaError_t, cudaArraySparseProperties]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    if type(mipmap) is not cudaMipmappedArray_t:
        mipmap = as_handle(mipmap, cudaMipmappedArray_t, "mipmap")
    sparseProperties = cudaArraySparseProperties()
    status = libcudart.cudaMipmappedArrayGetSparseProperties(sparseProperties._memory, mipmap)
    if status:
        return failed(status), None
    return SUCCESS, sparseProperties


def cudaMemcpy(dst, src, count, kind):
    """(dst: Pointer, src: Pointer, count: Count, kind: cudaMemcpyKind) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    if type(count) is not int or count >> 64:
        count = as_int(count, UINT64, "count")
    if type(kind) is not cudaMemcpyKind:
        kind = as_int(kind, UINT32, "kind")
    dst = as_pointer(dst, "dst", count, True)
    src = as_pointer(src, "src", count)
    status = libcudart.cudaMemcpy(dst, src, word(count), kind)
    if status:
        return (failed(status),)
    return OK


def cudaMemcpyPeer(dst, dstDevice, src, srcDevice, count):
    """(dst: Pointer, dstDevice: Count, src: Pointer, srcDevice: Count, count: Count) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    if type(dstDevice) is not int or dstDevice >> 31:
        dstDevice = as_int(dstDevice, INT32, "dstDevice")
    if type(srcDevice) is not int or srcDevice >> 31:
        srcDevice = as_int(srcDevice, INT32, "srcDevice")
    if type(count) is not int or count >> 64:
        count = as_int(count, UINT64, "count")
    dst = as_pointer(dst, "dst", count, True)
    src = as_pointer(src, "src", count)
    status = libcudart.cudaMemcpyPeer(dst, dstDevice, src, srcDevice, word(count))
    if status:
        return (failed(status),)
    return OK


def cudaMemcpy2D(dst, dpitch, src, spitch, width, height, kind):
    """(dst: Pointer, dpitch: Count, src: Pointer, spitch: Count, width: Count, height: Count, kind: cudaMemcpyKind) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    if type(dpitch) is not int or dpitch >> 64:
        dpitch = as_int(dpitch, UINT64, "dpitch")
    if type(spitch) is not int or spitch >> 64:
        spitch = as_int(spitch, UINT64, "spitch")
    if type(width) is not int or width >> 64:
        width = as_int(width, UINT64, "width")
    if type(height) is not int or height >> 64:
        height = as_int(height, UINT64, "height")
    if type(kind) is not cudaMemcpyKind:
        kind = as_int(kind, UINT32, "kind")
    dst = as_pointer(dst, "dst", rows_size(dpitch, width, height), True)
    src = as_pointer(src, "src", rows_size(spitch, width, height))
    status = libcudart.cudaMemcpy2D(dst, word(dpitch), src, word(spitch), word(width), word(height), kind)
    if status:
        return (failed(status),)
    return OK


def cudaMemcpy2DToArray(dst, wOffset, hOffset, src, spitch, width, height, kind):
    """(dst: cudaArray_t, wOffset: Count, hOffset: Count, src: Pointer, spitch: Count, width: Count, height: Count, kind: cudaMemcpyKind) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    if type(dst) is not cudaArray_t:
        dst = as_handle(dst, cudaArray_t, "dst")
    if type(wOffset) is not int or wOffset >> 64:
        wOffset = as_int(wOffset, UINT64, "wOffset")
    if type(hOffset) is not int or hOffset >> 64:
        hOffset = as_int(hOffset, UINT64, "hOffset")
    if type(spitch) is not int or spitch >> 64:
        spitch = as_int(spitch, UINT64, "spitch")
    if type(width) is not int or width >> 64:
        width = as_int(width, UINT64, "width")
    if type(height) is not int or height >> 64:
        height = as_int(height, UINT64, "height")
    if type(kind) is not cudaMemcpyKind:
        kind = as_int(kind, UINT32, "kind")
    src = as_pointer(src, "src", rows_size(spitch, width, height))
    status = libcudart.cudaMemcpy2DToArray(
        dst, word(wOffset), word(hOffset), src, word(spitch), word(width), word(height), kind
    )
    if status:
        return (failed(status),)
    return OK


def cudaMemcpy2DFromArray(dst, dpitch, src, wOffset, hOffset, width, height, kind):
    """(dst: Pointer, dpitch: Count, src: cudaArray_const_t, wOffset: Count, hOffset: Count, width: Count, height: Count, kind: cudaMemcpyKind) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    if type(dpitch) is not int or dpitch >> 64:
        dpitch = as_int(dpitch, UINT64, "dpitch")
    if type(src) is not cudaArray_const_t:
        src = as_handle(src, cudaArray_const_t, "src")
    if type(wOffset) is not int or wOffset >> 64:
        wOffset = as_int(wOffset, UINT64, "wOffset")
    if type(hOffset) is not int or hOffset >> 64:
        hOffset = as_int(hOffset, UINT64, "hOffset")
    if type(width) is not int or width >> 64:
        width = as_int(width, UINT64, "width")
    if type(height) is not int or height >> 64:
        height = as_int(height, UINT64, "height")
    if type(kind) is not cudaMemcpyKind:
        kind = as_int(kind, UINT32, "kind")
    dst = as_pointer(dst, "dst", rows_size(dpitch, width, height), True)
    status = libcudart.cudaMemcpy2DFromArray(
        dst, word(dpitch), src, word(wOffset), word(hOffset), word(width), word(height), kind
    )
    if status:
        return (failed(status),)
    return OK


def cudaMemcpy2DArrayToArray(dst, wOffsetDst, hOffsetDst, src, wOffsetSrc, hOffsetSrc, width, height, kind):
    """(dst: cudaArray_t, wOffsetDst: Count, hOffsetDst: Count, src: cudaArray_const_t, wOffsetSrc: Count, hOffsetSrc: Count, width: Count, height: Count, kind: cudaMemcpyKind) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    if type(dst) is not cudaArray_t:
        dst = as_handle(dst, cudaArray_t, "dst")
    if type(wOffsetDst) is not int or wOffsetDst >> 64:
        wOffsetDst = as_int(wOffsetDst, UINT64, "wOffsetDst")
    if type(hOffsetDst) is not int or hOffsetDst >> 64:
        hOffsetDst = as_int(hOffsetDst, UINT64, "hOffsetDst")
    if type(src) is not cudaArray_const_t:
        src = as_handle(src, cudaArray_const_t, "src")
    if type(wOffsetSrc) is not int or wOffsetSrc >> 64:
        wOffsetSrc = as_int(wOffsetSrc, UINT64, "wOffsetSrc")
    if type(hOffsetSrc) is not int or hOffsetSrc >> 64:
        hOffsetSrc = as_int(hOffsetSrc, UINT64, "hOffsetSrc")
    if type(width) is not int or width >> 64:
        width = as_int(width, UINT64, "width")
    if type(height) is not int or height >> 64:
        height = as_int(height, UINT64, "height")
    if type(kind) is not cudaMemcpyKind:
        kind = as_int(kind, UINT32, "kind")
    status = libcudart.cudaMemcpy2DArrayToArray(
        dst,
        word(wOffsetDst),
        word(hOffsetDst),
        src,
        word(wOffsetSrc),
        word(hOffsetSrc),
        word(width),
        word(height),
        kind,
    )
    if status:
        return (failed(status),)
    return OK


def cudaMemcpyAsync(dst, src, count, kind, stream):
    """(dst: Pointer, src: Pointer, count: Count, kind: cudaMemcpyKind, stream: cudaStream_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    if type(count) is not int or count >> 64:
        count = as_int(count, UINT64, "count")
    if type(kind) is not cudaMemcpyKind:
        kind = as_int(kind, UINT32, "kind")
    if type(stream) is not cudaStream_t:
        stream = as_handle(stream, cudaStream_t, "stream")
    dst = as_pointer(dst, "dst", count, True)
    src = as_pointer(src, "src", count)
    status = libcudart.cudaMemcpyAsync(dst, src, word(count), kind, stream)
    if status:
        return (failed(status),)
    return OK


def cudaMemcpyPeerAsync(dst, dstDevice, src, srcDevice, count, stream):
    """(dst: Pointer, dstDevice: Count, src: Pointer, srcDevice: Count, count: Count, stream: cudaStream_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    if type(dstDevice) is not int or dstDevice >> 31:
        dstDevice = as_int(dstDevice, INT32, "dstDevice")
    if type(srcDevice) is not int or srcDevice >> 31:
        srcDevice = as_int(srcDevice, INT32, "srcDevice")
    if type(count) is not int or count >> 64:
        count = as_int(count, UINT64, "count")
    if type(stream) is not cudaStream_t:
        stream = as_handle(stream, cudaStream_t, "stream")
    dst = as_pointer(dst, "dst", count, True)
    src = as_pointer(src, "src", count)
    status = libcudart.cudaMemcpyPeerAsync(dst, dstDevice, src, srcDevice, word(count), stream)
    if status:
        return (failed(status),)
    return OK


def cudaMemcpyBatchAsync(dsts, srcs, sizes, count, attrs, attrsIdxs, numAttrs, stream):
    """(dsts: Sequence[Pointer] | None, srcs: Sequence[Pointer] | None, sizes: Sequence[Count] | None, count: Count, attrs: Sequence[cudaMemcpyAttributes] | None, attrsIdxs: Sequence[Count] | None, numAttrs: Count, stream: cudaStream_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    if type(count) is not int or count >> 64:
        count = as_int(count, UINT64, "count")
    if type(numAttrs) is not int or numAttrs >> 64:
        numAttrs = as_int(numAttrs, UINT64, "numAttrs")
    if type(stream) is not cudaStream_t:
        stream = as_handle(stream, cudaStream_t, "stream")
    sizes = as_array(sizes, "uint64", "sizes", count, "count")
    attrs = as_array(attrs, cudaMemcpyAttributes, "attrs", numAttrs, "numAttrs")
    attrsIdxs = as_array(attrsIdxs, "uint64", "attrsIdxs", numAttrs, "numAttrs")
    dsts = as_array(dsts, "address", "dsts", count, "count")
    check_buffers(dsts, sizes, "dsts", True)
    srcs = as_array(srcs, "address", "srcs", count, "count")
    check_buffers(srcs, sizes, "srcs", False)
    status = libcudart.cudaMemcpyBatchAsync(dsts, srcs, sizes, word(count), attrs, attrsIdxs, word(numAttrs), stream)
    if status:
        return (failed(status),)
    return OK


def cudaMemcpy3DBatchAsync(numOps, opList, flags, stream):
    """(numOps: Count, opList: Sequence[cudaMemcpy3DBatchOp] | None, flags: Count, stream: cudaStream_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    if type(numOps) is not int or numOps >> 64:
        numOps = as_int(numOps, UINT64, "numOps")
    if type(flags) is not int or flags >> 64:
        flags = as_int(flags, UINT64, "flags")
    if type(stream) is not cudaStream_t:
        stream = as_handle(stream, cudaStream_t, "stream")
    opList = as_array(opList, cudaMemcpy3DBatchOp, "opList", numOps, "numOps")
    status = libcudart.cudaMemcpy3DBatchAsync(word(numOps), opList, word(flags), stream)
    if status:
        return (failed(status),)
    return OK


def cudaMemcpyWithAttributesAsync(dst, src, size, attr, stream):
    """(dst: Pointer, src: Pointer, size: Count, attr: cudaMemcpyAttributes | None, stream: cudaStream_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    if type(size) is not int or size >> 64:
        size = as_int(size, UINT64, "size")
    if type(stream) is not cudaStream_t:
        stream = as_handle(stream, cudaStream_t, "stream")
    dst = as_pointer(dst, "dst", size, True)
    src = as_pointer(src, "src", size)
    attr_memory = as_struct(attr, cudaMemcpyAttributes, "attr")
    status = libcudart.cudaMemcpyWithAttributesAsync(dst, src, word(size), attr_memory, stream)
    if status:
        return (failed(status),)
    return OK


def cudaMemcpy3DWithAttributesAsync(op, flags, stream):
    """(op: cudaMemcpy3DBatchOp | None, flags: Count, stream: cudaStream_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    if type(flags) is not int or flags >> 64:
        flags = as_int(flags, UINT64, "flags")
    if type(stream) is not cudaStream_t:
        stream = as_handle(stream, cudaStream_t, "stream")
    op_memory = as_struct(op, cudaMemcpy3DBatchOp, "op")
    status = libcudart.cudaMemcpy3DWithAttributesAsync(op_memory, word(flags), stream)
    if status:
        return (failed(status),)
    return OK


def cudaMemcpy2DAsync(dst, dpitch, src, spitch, width, height, kind, stream):
    """(dst: Pointer, dpitch: Count, src: Pointer, spitch: Count, width: Count, height: Count, kind: cudaMemcpyKind, stream: cudaStream_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    if type(dpitch) is not int or dpitch >> 64:
        dpitch = as_int(dpitch, UINT64, "dpitch")
    if type(spitch) is not int or spitch >> 64:
        spitch = as_int(spitch, UINT64, "spitch")
    if type(width) is not int or width >> 64:
        width = as_int(width, UINT64, "width")
    if type(height) is not int or height >> 64:
        height = as_int(height, UINT64, "height")
    if type(kind) is not cudaMemcpyKind:
        kind = as_int(kind, UINT32, "kind")
    if type(stream) is not cudaStream_t:
        stream = as_handle(stream, cudaStream_t, "stream")
    dst = as_pointer(dst, "dst", rows_size(dpitch, width, height), True)
    src = as_pointer(src, "src", rows_size(spitch, width, height))
    status = libcudart.cudaMemcpy2DAsync(dst, word(dpitch), src, word(spitch), word(width), word(height), kind, stream)
    if status:
        return (failed(status),)
    return OK


def cudaMemcpy2DToArrayAsync(dst, wOffset, hOffset, src, spitch, width, height, kind, stream):
    """(dst: cudaArray_t, wOffset: Count, hOffset: Count, src: Pointer, spitch: Count, width: Count, height: Count, kind: cudaMemcpyKind, stream: cudaStream_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    if type(dst) is not cudaArray_t:
        dst = as_handle(dst, cudaArray_t, "dst")
    if type(wOffset) is not int or wOffset >> 64:
        wOffset = as_int(wOffset, UINT64, "wOffset")
    if type(hOffset) is not int or hOffset >> 64:
        hOffset = as_int(hOffset, UINT64, "hOffset")
    if type(spitch) is not int or spitch >> 64:
        spitch = as_int(spitch, UINT64, "spitch")
    if type(width) is not int or width >> 64:
        width = as_int(width, UINT64, "width")
    if type(height) is not int or height >> 64:
        height = as_int(height, UINT64, "height")
    if type(kind) is not cudaMemcpyKind:
        kind = as_int(kind, UINT32, "kind")
    if type(stream) is not cudaStream_t:
        stream = as_handle(stream, cudaStream_t, "stream")
    src = as_pointer(src, "src", rows_size(spitch, width, height))
    status = libcudart.cudaMemcpy2DToArrayAsync(
        dst, word(wOffset), word(hOffset), src, word(spitch), word(width), word(height), kind, stream
    )
    if status:
        return (failed(status),)
    return OK


def cudaMemcpy2DFromArrayAsync(dst, dpitch, src, wOffset, hOffset, width, height, kind, stream):
    """(dst: Pointer, dpitch: Count, src: cudaArray_const_t, wOffset: Count, hOffset: Count, width: Count, height: Count, kind: cudaMemcpyKind, stream: cudaStream_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    if type(dpitch) is not int or dpitch >> 64:
        dpitch = as_int(dpitch, UINT64, "dpitch")
    if type(src) is not cudaArray_const_t:
        src = as_handle(src, cudaArray_const_t, "src")
    if type(wOffset) is not int or wOffset >> 64:
        wOffset = as_int(wOffset, UINT64, "wOffset")
    if type(hOffset) is not int or hOffset >> 64:
        hOffset = as_int(hOffset, UINT64, "hOffset")
    if type(width) is not int or width >> 64:
        width = as_int(width, UINT64, "width")
    if type(height) is not int or height >> 64:
        height = as_int(height, UINT64, "height")
    if type(kind) is not cudaMemcpyKind:
        kind = as_int(kind, UINT32, "kind")
    if type(stream) is not cudaStream_t:
        stream = as_handle(stream, cudaStream_t, "stream")
    dst = as_pointer(dst, "dst", rows_size(dpitch, width, height), True)
    status = libcudart.cudaMemcpy2DFromArrayAsync(
        dst, word(dpitch), src, word(wOffset), word(hOffset), word(width), word(height), kind, stream
    )
    if status:
        return (failed(status),)
    return OK


def cudaMemset(devPtr, value, count):
    """(devPtr: Pointer, value: Count, count: Count) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    if type(value) is not int or value >> 31:
        value = as_int(value, INT32, "value")
    if type(count) is not int or count >> 64:
        count = as_int(count, UINT64, "count")
    devPtr = as_pointer(devPtr, "devPtr", count, True)
    status = libcudart.cudaMemset(devPtr, value, word(count))
    if status:
        return (failed(status),)
    return OK


def cudaMemset2D(devPtr, pitch, value, width, height):
    """(devPtr: Pointer, pitch: Count, value: Count, width: Count, height: Count) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    if type(pitch) is not int or pitch >> 64:
        pitch = as_int(pitch, UINT64, "pitch")
    if type(value) is not int or value >> 31:
        value = as_int(value, INT32, "value")
    if type(width) is not int or width >> 64:
        width = as_int(width, UINT64, "width")
    if type(height) is not int or height >> 64:
        height = as_int(height, UINT64, "height")
    devPtr = as_pointer(devPtr, "devPtr", rows_size(pitch, width, height), True)
    status = libcudart.cudaMemset2D(devPtr, word(pitch), value, word(width), word(height))
    if status:
        return (failed(status),)
    return OK


def cudaMemset3D(pitchedDevPtr, value, extent):
    """(pitchedDevPtr: cudaPitchedPtr, value: Count, extent: cudaExtent) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    pitchedDevPtr = by_value(pitchedDevPtr, cudaPitchedPtr, "pitchedDevPtr")
    if type(value) is not int or value >> 31:
        value = as_int(value, INT32, "value")
    extent = by_value(extent, cudaExtent, "extent")
    status = libcudart.cudaMemset3D(pitchedDevPtr, value, extent)
    if status:
        return (failed(status),)
    return OK


def cudaMemsetAsync(devPtr, value, count, stream):
    """(devPtr: Pointer, value: Count, count: Count, stream: cudaStream_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    if type(value) is not int or value >> 31:
        value = as_int(value, INT32, "value")
    if type(count) is not int or count >> 64:
        count = as_int(count, UINT64, "count")
    if type(stream) is not cudaStream_t:
        stream = as_handle(stream, cudaStream_t, "stream")
    devPtr = as_pointer(devPtr, "devPtr", count, True)
    status = libcudart.cudaMemsetAsync(devPtr, value, word(count), stream)
    if status:
        return (failed(status),)
    return OK


def cudaMemset2DAsync(devPtr, pitch, value, width, height, stream):
    """(devPtr: Pointer, pitch: Count, value: Count, width: Count, height: Count, stream: cudaStream_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    if type(pitch) is not int or pitch >> 64:
        pitch = as_int(pitch, UINT64, "pitch")
    if type(value) is not int or value >> 31:
        value = as_int(value, INT32, "value")
    if type(width) is not int or width >> 64:
        width = as_int(width, UINT64, "width")
    if type(height) is not int or height >> 64:
        height = as_int(height, UINT64, "height")
    if type(stream) is not cudaStream_t:
        stream = as_handle(stream, cudaStream_t, "stream")
    devPtr = as_pointer(devPtr, "devPtr", rows_size(pitch, width, height), True)
    status = libcudart.cudaMemset2DAsync(devPtr, word(pitch), value, word(width), word(height), stream)
    if status:
        return (failed(status),)
    return OK


def cudaMemset3DAsync(pitchedDevPtr, value, extent, stream):
    """(pitchedDevPtr: cudaPitchedPtr, value: Count, extent: cudaExtent, stream: cudaStream_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    pitchedDevPtr = by_value(pitchedDevPtr, cudaPitchedPtr, "pitchedDevPtr")
    if type(value) is not int or value >> 31:
        value = as_int(value, INT32, "value")
    extent = by_value(extent, cudaExtent, "extent")
    if type(stream) is not cudaStream_t:
        stream = as_handle(stream, cudaStream_t, "stream")
    status = libcudart.cudaMemset3DAsync(pitchedDevPtr, value, extent, stream)
    if status:
        return (failed(status),)
    return OK


def cudaMemPrefetchAsync(devPtr, count, location, flags, stream):
    """(devPtr: Pointer, count: Count, location: cudaMemLocation, flags: Count, stream: cudaStream_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    if type(count) is not int or count >> 64:
        count = as_int(count, UINT64, "count")
    location = by_value(location, cudaMemLocation, "location")
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    if type(stream) is not cudaStream_t:
        stream = as_handle(stream, cudaStream_t, "stream")
    devPtr = as_pointer(devPtr, "devPtr")
    status = libcudart.cudaMemPrefetchAsync(devPtr, word(count), location, flags, stream)
    if status:
        return (failed(status),)
    return OK


def cudaMemPrefetchBatchAsync(dptrs, sizes, count, prefetchLocs, prefetchLocIdxs, numPrefetchLocs, flags, stream):
    """(dptrs: Sequence[Pointer] | None, sizes: Sequence[Count] | None, count: Count, prefetchLocs: Sequence[cudaMemLocation] | None, prefetchLocIdxs: Sequence[Count] | None, numPrefetchLocs: Count, flags: Count, stream: cudaStream_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    if type(count) is not int or count >> 64:
        count = as_int(count, UINT64, "count")
    if type(numPrefetchLocs) is not int or numPrefetchLocs >> 64:
        numPrefetchLocs = as_int(numPrefetchLocs, UINT64, "numPrefetchLocs")
    if type(flags) is not int or flags >> 64:
        flags = as_int(flags, UINT64, "flags")
    if type(stream) is not cudaStream_t:
        stream = as_handle(stream, cudaStream_t, "stream")
    dptrs = as_array(dptrs, "address", "dptrs", count, "count")
    sizes = as_array(sizes, "uint64", "sizes", count, "count")
    prefetchLocs = as_array(prefetchLocs, cudaMemLocation, "prefetchLocs", numPrefetchLocs, "numPrefetchLocs")
    prefetchLocIdxs = as_array(prefetchLocIdxs, "uint64", "prefetchLocIdxs", numPrefetchLocs, "numPrefetchLocs")
    status = libcudart.cudaMemPrefetchBatchAsync(
        dptrs, sizes, word(count), prefetchLocs, prefetchLocIdxs, word(numPrefetchLocs), word(flags), stream
    )
    if status:
        return (failed(status),)
    return OK


def cudaMemDiscardBatchAsync(dptrs, sizes, count, flags, stream):
    """(dptrs: Sequence[Pointer] | None, sizes: Sequence[Count] | None, count: Count, flags: Count, stream: cudaStream_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    if type(count) is not int or count >> 64:
        count = as_int(count, UINT64, "count")
    if type(flags) is not int or flags >> 64:
        flags = as_int(flags, UINT64, "flags")
    if type(stream) is not cudaStream_t:
        stream = as_handle(stream, cudaStream_t, "stream")
    dptrs = as_array(dptrs, "address", "dptrs", count, "count")
    sizes = as_array(sizes, "uint64", "sizes", count, "count")
    status = libcudart.cudaMemDiscardBatchAsync(dptrs, sizes, word(count), word(flags), stream)
    if status:
        return (failed(status),)
    return OK


def cudaMemDiscardAndPrefetchBatchAsync(
    dptrs, sizes, count, prefetchLocs, prefetchLocIdxs, numPrefetchLocs, flags, stream
):
    """(dptrs: Sequence[Pointer] | None, sizes: Sequence[Count] | None, count: Count, prefetchLocs: Sequence[cudaMemLocation] | None, prefetchLocIdxs: Sequence[Count] | None, numPrefetchLocs: Count, flags: Count, stream: cudaStream_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    if type(count) is not int or count >> 64:
        count = as_int(count, UINT64, "count")
    if type(numPrefetchLocs) is not int or numPrefetchLocs >> 64:
        numPrefetchLocs = as_int(numPrefetchLocs, UINT64, "numPrefetchLocs")
    if type(flags) is not int or flags >> 64:
        flags = as_int(flags, UINT64, "flags")
    if type(stream) is not cudaStream_t:
        stream = as_handle(stream, cudaStream_t, "stream")
    dptrs = as_array(dptrs, "address", "dptrs", count, "count")
    sizes = as_array(sizes, "uint64", "sizes", count, "count")
    prefetchLocs = as_array(prefetchLocs, cudaMemLocation, "prefetchLocs", numPrefetchLocs, "numPrefetchLocs")
    prefetchLocIdxs = as_array(prefetchLocIdxs, "uint64", "prefetchLocIdxs", numPrefetchLocs, "numPrefetchLocs")
    status = libcudart.cudaMemDiscardAndPrefetchBatchAsync(
        dptrs, sizes, word(count), prefetchLocs, prefetchLocIdxs, word(numPrefetchLocs), word(flags), stream
    )
    if status:
        return (failed(status),)
    return OK


def cudaMemGetLocationInfo(devPtr, size, summaryGranularity, samplingGranularity, location_out):
    """(devPtr: Pointer, size: Count, summaryGranularity: Count, samplingGranularity: Count, location_out: cudaMemLocation | Sequence[cudaMemLocation] | int | None) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    if type(size) is not int or size >> 64:
        size = as_int(size, UINT64, "size")
    if type(summaryGranularity) is not int or summaryGranularity >> 64:
        summaryGranularity = as_int(summaryGranularity, UINT64, "summaryGranularity")
    if type(samplingGranularity) is not int or samplingGranularity >> 64:
        samplingGranularity = as_int(samplingGranularity, UINT64, "samplingGranularity")
    devPtr = as_pointer(devPtr, "devPtr")
    location_out_memory = as_one_or_many(
        location_out, cudaMemLocation, "location_out", ceiling(size, summaryGranularity), "size/summaryGranularity"
    )
    status = libcudart.cudaMemGetLocationInfo(
        devPtr, word(size), word(summaryGranularity), word(samplingGranularity), location_out_memory
    )
    if status:
        return (failed(status),)
    write_back(location_out_memory, location_out)
    return OK


def cudaMemAdvise(devPtr, count, advice, location):
    """(devPtr: Pointer, count: Count, advice: cudaMemoryAdvise, location: cudaMemLocation) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    if type(count) is not int or count >> 64:
        count = as_int(count, UINT64, "count")
    if type(advice) is not cudaMemoryAdvise:
        advice = as_int(advice, UINT32, "advice")
    location = by_value(location, cudaMemLocation, "location")
    devPtr = as_pointer(devPtr, "devPtr")
    status = libcudart.cudaMemAdvise(devPtr, word(count), advice, location)
    if status:
        return (failed(status),)
    return OK


def cudaMemRangeGetAttribute(dataSize, attribute, devPtr, count):
    """(dataSize: Count, attribute: cudaMemRangeAttribute, devPtr: Pointer, count: Count) -> tuple[cudaError_t, Any]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    if type(dataSize) is not int or dataSize >> 64:
        dataSize = as_int(dataSize, UINT64, "dataSize")
    if type(attribute) is not cudaMemRangeAttribute:
        attribute = as_int(attribute, UINT32, "attribute")
    if type(count) is not int or count >> 64:
        count = as_int(count, UINT64, "count")
    devPtr = as_pointer(devPtr, "devPtr")
    data = RangeValue(attribute, dataSize)
    status = libcudart.cudaMemRangeGetAttribute(data, word(dataSize), attribute, devPtr, word(count))
    if status:
        return failed(status), None
    return SUCCESS, data.result()


def cudaMemRangeGetAttributes(dataSizes, attributes, numAttributes, devPtr, count):
    """(dataSizes: Sequence[Count] | None, attributes: Sequence[cudaMemRangeAttribute] | None, numAttributes: Count, devPtr: Pointer, count: Count) -> tuple[cudaError_t, list[Any]]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    if type(numAttributes) is not int or numAttributes >> 64:
        numAttributes = as_int(numAttributes, UINT64, "numAttributes")
    if type(count) is not int or count >> 64:
        count = as_int(count, UINT64, "count")
    dataSizes = as_array(dataSizes, "uint64", "dataSizes", numAttributes, "numAttributes")
    attributes = as_array(attributes, cudaMemRangeAttribute, "attributes", numAttributes, "numAttributes")
    devPtr = as_pointer(devPtr, "devPtr")
    data = RangeValues(attributes, dataSizes, numAttributes)
    status = libcudart.cudaMemRangeGetAttributes(data, dataSizes, attributes, word(numAttributes), devPtr, word(count))
    if status:
        return failed(status), None
    return SUCCESS, data.result()

# Written by `python -m codegen`. Change the generator or its rules, not this file.
from ctypes import byref

from purecuda._ffi.arrays import as_one_or_many
from purecuda._ffi.handles import as_handle, blank
from purecuda._ffi.library import on_first_call
from purecuda._ffi.scalars import INT32, UINT32, as_int, new_cells, spare_cells, word
from purecuda.bindings._generated.runtime.status import OK, SUCCESS, failed
from purecuda.bindings._generated.runtime.types import (
    cudaArray_t,
    cudaGraphicsResource_t,
    cudaMipmappedArray_t,
    cudaStream_t,
)
from purecuda.bindings._libraries import libcudart

_cudaGraphicsUnregisterResource = on_first_call(libcudart, "cudaGraphicsUnregisterResource", globals())
_cudaGraphicsResourceSetMapFlags = on_first_call(libcudart, "cudaGraphicsResourceSetMapFlags", globals())
_cudaGraphicsMapResources = on_first_call(libcudart, "cudaGraphicsMapResources", globals())
_cudaGraphicsUnmapResources = on_first_call(libcudart, "cudaGraphicsUnmapResources", globals())
_cudaGraphicsResourceGetMappedPointer = on_first_call(libcudart, "cudaGraphicsResourceGetMappedPointer", globals())
_cudaGraphicsSubResourceGetMappedArray = on_first_call(libcudart, "cudaGraphicsSubResourceGetMappedArray", globals())
_cudaGraphicsResourceGetMappedMipmappedArray = on_first_call(
    libcudart, "cudaGraphicsResourceGetMappedMipmappedArray", globals()
)
_spare_uint64_uint64 = spare_cells("uint64 uint64")


def cudaGraphicsUnregisterResource(resource):
    """(resource: cudaGraphicsResource_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__INTEROP.html
    """
    if type(resource) is not cudaGraphicsResource_t:
        resource = (
            word(resource)
            if type(resource) is int and not resource >> 64
            else as_handle(resource, cudaGraphicsResource_t, "resource")
        )
    status = _cudaGraphicsUnregisterResource(resource)
    if status:
        return (failed(status),)
    return OK


def cudaGraphicsResourceSetMapFlags(resource, flags):
    """(resource: cudaGraphicsResource_t, flags: Count) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__INTEROP.html
    """
    if type(resource) is not cudaGraphicsResource_t:
        resource = (
            word(resource)
            if type(resource) is int and not resource >> 64
            else as_handle(resource, cudaGraphicsResource_t, "resource")
        )
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    status = _cudaGraphicsResourceSetMapFlags(resource, flags)
    if status:
        return (failed(status),)
    return OK


def cudaGraphicsMapResources(count, resources, stream):
    """(count: Count, resources: cudaGraphicsResource_t | Sequence[cudaGraphicsResource_t] | int | None, stream: cudaStream_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__INTEROP.html
    """
    if type(count) is not int or count >> 31:
        count = as_int(count, INT32, "count")
    if type(stream) is not cudaStream_t:
        stream = word(stream) if type(stream) is int and not stream >> 64 else as_handle(stream, cudaStream_t, "stream")
    resources_memory = as_one_or_many(resources, cudaGraphicsResource_t, "resources", count, "count")
    status = _cudaGraphicsMapResources(count, resources_memory, stream)
    if status:
        return (failed(status),)
    return OK


def cudaGraphicsUnmapResources(count, resources, stream):
    """(count: Count, resources: cudaGraphicsResource_t | Sequence[cudaGraphicsResource_t] | int | None, stream: cudaStream_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__INTEROP.html
    """
    if type(count) is not int or count >> 31:
        count = as_int(count, INT32, "count")
    if type(stream) is not cudaStream_t:
        stream = word(stream) if type(stream) is int and not stream >> 64 else as_handle(stream, cudaStream_t, "stream")
    resources_memory = as_one_or_many(resources, cudaGraphicsResource_t, "resources", count, "count")
    status = _cudaGraphicsUnmapResources(count, resources_memory, stream)
    if status:
        return (failed(status),)
    return OK


def cudaGraphicsResourceGetMappedPointer(resource):
    """(resource: cudaGraphicsResource_t) -> tuple[cudaError_t, int, int]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__INTEROP.html
    """
    if type(resource) is not cudaGraphicsResource_t:
        resource = (
            word(resource)
            if type(resource) is int and not resource >> 64
            else as_handle(resource, cudaGraphicsResource_t, "resource")
        )
    try:
        devPtr_cell, devPtr_at, size_cell, size_at = cells = _spare_uint64_uint64.pop()
    except IndexError:
        devPtr_cell, devPtr_at, size_cell, size_at = cells = new_cells("uint64 uint64")
    devPtr_cell.value = 0
    size_cell.value = 0
    status = _cudaGraphicsResourceGetMappedPointer(devPtr_at, size_at, resource)
    if status:
        return failed(status), None, None
    devPtr = devPtr_cell.value
    size = size_cell.value
    _spare_uint64_uint64.append(cells)
    return SUCCESS, devPtr, size


def cudaGraphicsSubResourceGetMappedArray(resource, arrayIndex, mipLevel):
    """(resource: cudaGraphicsResource_t, arrayIndex: Count, mipLevel: Count) -> tuple[cudaError_t, cudaArray_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__INTEROP.html
    """
    if type(resource) is not cudaGraphicsResource_t:
        resource = (
            word(resource)
            if type(resource) is int and not resource >> 64
            else as_handle(resource, cudaGraphicsResource_t, "resource")
        )
    if type(arrayIndex) is not int or arrayIndex >> 32:
        arrayIndex = as_int(arrayIndex, UINT32, "arrayIndex")
    if type(mipLevel) is not int or mipLevel >> 32:
        mipLevel = as_int(mipLevel, UINT32, "mipLevel")
    array = blank(cudaArray_t)
    status = _cudaGraphicsSubResourceGetMappedArray(byref(array), resource, arrayIndex, mipLevel)
    if status:
        return failed(status), None
    return SUCCESS, array


def cudaGraphicsResourceGetMappedMipmappedArray(resource):
    """(resource: cudaGraphicsResource_t) -> tuple[cudaError_t, cudaMipmappedArray_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__INTEROP.html
    """
    if type(resource) is not cudaGraphicsResource_t:
        resource = (
            word(resource)
            if type(resource) is int and not resource >> 64
            else as_handle(resource, cudaGraphicsResource_t, "resource")
        )
    mipmappedArray = blank(cudaMipmappedArray_t)
    status = _cudaGraphicsResourceGetMappedMipmappedArray(byref(mipmappedArray), resource)
    if status:
        return failed(status), None
    return SUCCESS, mipmappedArray

# Written by `python -m codegen`. Change the generator or its rules, not this file.
from ctypes import byref

from purecuda._ffi.arrays import as_one_or_many
from purecuda._ffi.handles import as_handle, blank
from purecuda._ffi.library import on_first_call
from purecuda._ffi.scalars import UINT32, as_int, new_cells, spare_cells, word
from purecuda.bindings._generated.driver.status import OK, SUCCESS, failed
from purecuda.bindings._generated.driver.types import (
    CUarray,
    CUdeviceptr,
    CUgraphicsResource,
    CUmipmappedArray,
    CUstream,
)
from purecuda.bindings._libraries import libcuda

_cuGraphicsUnregisterResource = on_first_call(libcuda, "cuGraphicsUnregisterResource", globals())
_cuGraphicsSubResourceGetMappedArray = on_first_call(libcuda, "cuGraphicsSubResourceGetMappedArray", globals())
_cuGraphicsResourceGetMappedMipmappedArray = on_first_call(
    libcuda, "cuGraphicsResourceGetMappedMipmappedArray", globals()
)
_cuGraphicsResourceGetMappedPointer = on_first_call(libcuda, "cuGraphicsResourceGetMappedPointer", globals())
_cuGraphicsResourceSetMapFlags = on_first_call(libcuda, "cuGraphicsResourceSetMapFlags", globals())
_cuGraphicsMapResources = on_first_call(libcuda, "cuGraphicsMapResources", globals())
_cuGraphicsUnmapResources = on_first_call(libcuda, "cuGraphicsUnmapResources", globals())
_spare_uint64 = spare_cells("uint64")


def cuGraphicsUnregisterResource(resource):
    """(resource: CUgraphicsResource) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPHICS.html
    """
    if type(resource) is not CUgraphicsResource:
        resource = (
            word(resource)
            if type(resource) is int and not resource >> 64
            else as_handle(resource, CUgraphicsResource, "resource")
        )
    status = _cuGraphicsUnregisterResource(resource)
    if status:
        return (failed(status),)
    return OK


def cuGraphicsSubResourceGetMappedArray(resource, arrayIndex, mipLevel):
    """(resource: CUgraphicsResource, arrayIndex: Count, mipLevel: Count) -> tuple[CUresult, CUarray]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPHICS.html
    """
    if type(resource) is not CUgraphicsResource:
        resource = (
            word(resource)
            if type(resource) is int and not resource >> 64
            else as_handle(resource, CUgraphicsResource, "resource")
        )
    if type(arrayIndex) is not int or arrayIndex >> 32:
        arrayIndex = as_int(arrayIndex, UINT32, "arrayIndex")
    if type(mipLevel) is not int or mipLevel >> 32:
        mipLevel = as_int(mipLevel, UINT32, "mipLevel")
    pArray = blank(CUarray)
    status = _cuGraphicsSubResourceGetMappedArray(byref(pArray), resource, arrayIndex, mipLevel)
    if status:
        return failed(status), None
    return SUCCESS, pArray


def cuGraphicsResourceGetMappedMipmappedArray(resource):
    """(resource: CUgraphicsResource) -> tuple[CUresult, CUmipmappedArray]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPHICS.html
    """
    if type(resource) is not CUgraphicsResource:
        resource = (
            word(resource)
            if type(resource) is int and not resource >> 64
            else as_handle(resource, CUgraphicsResource, "resource")
        )
    pMipmappedArray = blank(CUmipmappedArray)
    status = _cuGraphicsResourceGetMappedMipmappedArray(byref(pMipmappedArray), resource)
    if status:
        return failed(status), None
    return SUCCESS, pMipmappedArray


def cuGraphicsResourceGetMappedPointer(resource):
    """(resource: CUgraphicsResource) -> tuple[CUresult, CUdeviceptr, int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPHICS.html
    """
    if type(resource) is not CUgraphicsResource:
        resource = (
            word(resource)
            if type(resource) is int and not resource >> 64
            else as_handle(resource, CUgraphicsResource, "resource")
        )
    pDevPtr = blank(CUdeviceptr)
    try:
        pSize_cell, pSize_at = cells = _spare_uint64.pop()
    except IndexError:
        pSize_cell, pSize_at = cells = new_cells("uint64")
    pSize_cell.value = 0
    status = _cuGraphicsResourceGetMappedPointer(byref(pDevPtr), pSize_at, resource)
    if status:
        return failed(status), None, None
    pSize = pSize_cell.value
    _spare_uint64.append(cells)
    return SUCCESS, pDevPtr, pSize


def cuGraphicsResourceSetMapFlags(resource, flags):
    """(resource: CUgraphicsResource, flags: Count) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPHICS.html
    """
    if type(resource) is not CUgraphicsResource:
        resource = (
            word(resource)
            if type(resource) is int and not resource >> 64
            else as_handle(resource, CUgraphicsResource, "resource")
        )
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    status = _cuGraphicsResourceSetMapFlags(resource, flags)
    if status:
        return (failed(status),)
    return OK


def cuGraphicsMapResources(count, resources, hStream):
    """(count: Count, resources: CUgraphicsResource | Sequence[CUgraphicsResource] | int | None, hStream: CUstream) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPHICS.html
    """
    if type(count) is not int or count >> 32:
        count = as_int(count, UINT32, "count")
    if type(hStream) is not CUstream:
        hStream = (
            word(hStream) if type(hStream) is int and not hStream >> 64 else as_handle(hStream, CUstream, "hStream")
        )
    resources_memory = as_one_or_many(resources, CUgraphicsResource, "resources", count, "count")
    status = _cuGraphicsMapResources(count, resources_memory, hStream)
    if status:
        return (failed(status),)
    return OK


def cuGraphicsUnmapResources(count, resources, hStream):
    """(count: Count, resources: CUgraphicsResource | Sequence[CUgraphicsResource] | int | None, hStream: CUstream) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPHICS.html
    """
    if type(count) is not int or count >> 32:
        count = as_int(count, UINT32, "count")
    if type(hStream) is not CUstream:
        hStream = (
            word(hStream) if type(hStream) is int and not hStream >> 64 else as_handle(hStream, CUstream, "hStream")
        )
    resources_memory = as_one_or_many(resources, CUgraphicsResource, "resources", count, "count")
    status = _cuGraphicsUnmapResources(count, resources_memory, hStream)
    if status:
        return (failed(status),)
    return OK

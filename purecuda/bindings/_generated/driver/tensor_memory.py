# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda._ffi.arrays import as_handles, as_items
from purecuda._ffi.handles import as_handle
from purecuda._ffi.library import on_first_call
from purecuda._ffi.pointers import as_pointer
from purecuda._ffi.scalars import INT32, UINT32, as_int, new_cells, spare_cells, word
from purecuda._ffi.structs import as_struct, require
from purecuda.bindings._generated.driver import types
from purecuda.bindings._generated.driver.status import OK, SUCCESS, failed
from purecuda.bindings._generated.driver.types import (
    CUtensorMapAllocClass,
    CUtensorMapDataType,
    CUtensorMapFloatOOBfill,
    CUtensorMapIm2ColWideMode,
    CUtensorMapInterleave,
    CUtensorMapL2promotion,
    CUtensorMapSwizzle,
    cuuint32_t,
    cuuint64_t,
)
from purecuda.bindings._libraries import libcuda

_cuTensorMapEncodeTiled = on_first_call(libcuda, "cuTensorMapEncodeTiled", globals())
_cuTensorMapEncodeIm2col = on_first_call(libcuda, "cuTensorMapEncodeIm2col", globals())
_cuTensorMapEncodeIm2colWide = on_first_call(libcuda, "cuTensorMapEncodeIm2colWide", globals())
_cuTensorMapReplaceAddress = on_first_call(libcuda, "cuTensorMapReplaceAddress", globals())
_cuTensorMapSetAllocationClass = on_first_call(libcuda, "cuTensorMapSetAllocationClass", globals())
_spare_uint32 = spare_cells("uint32")
_members_CUtensorMapAllocClass = CUtensorMapAllocClass._known


def cuTensorMapEncodeTiled(
    tensorDataType,
    tensorRank,
    globalAddress,
    globalDim,
    globalStrides,
    boxDim,
    elementStrides,
    interleave,
    swizzle,
    l2Promotion,
    oobFill,
):
    """(tensorDataType: CUtensorMapDataType, tensorRank: Count, globalAddress: Pointer, globalDim: Sequence[Count] | None, globalStrides: Sequence[Count] | None, boxDim: Sequence[Count] | None, elementStrides: Sequence[Count] | None, interleave: CUtensorMapInterleave, swizzle: CUtensorMapSwizzle, l2Promotion: CUtensorMapL2promotion, oobFill: CUtensorMapFloatOOBfill) -> tuple[CUresult, CUtensorMap]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TENSOR__MEMORY.html
    """
    if type(tensorDataType) is not CUtensorMapDataType and (type(tensorDataType) is not int or tensorDataType >> 32):
        tensorDataType = as_int(tensorDataType, UINT32, "tensorDataType")
    if type(tensorRank) is cuuint32_t:
        tensorRank = tensorRank.value
    elif type(tensorRank) is not int or tensorRank >> 31:
        tensorRank = as_handle(tensorRank, cuuint32_t, "tensorRank")
    if type(interleave) is not CUtensorMapInterleave and (type(interleave) is not int or interleave >> 32):
        interleave = as_int(interleave, UINT32, "interleave")
    if type(swizzle) is not CUtensorMapSwizzle and (type(swizzle) is not int or swizzle >> 32):
        swizzle = as_int(swizzle, UINT32, "swizzle")
    if type(l2Promotion) is not CUtensorMapL2promotion and (type(l2Promotion) is not int or l2Promotion >> 32):
        l2Promotion = as_int(l2Promotion, UINT32, "l2Promotion")
    if type(oobFill) is not CUtensorMapFloatOOBfill and (type(oobFill) is not int or oobFill >> 32):
        oobFill = as_int(oobFill, UINT32, "oobFill")
    tensorMap = types.CUtensorMap()
    globalAddress = (
        word(globalAddress)
        if type(globalAddress) is int and not globalAddress >> 64
        else as_pointer(globalAddress, "globalAddress")
    )
    globalDim = as_handles(globalDim, cuuint64_t, "globalDim", tensorRank, "tensorRank")
    globalStrides = as_handles(globalStrides, cuuint64_t, "globalStrides", max(tensorRank - 1, 0), "tensorRank-1")
    boxDim = as_handles(boxDim, cuuint32_t, "boxDim", tensorRank, "tensorRank")
    elementStrides = as_handles(elementStrides, cuuint32_t, "elementStrides", tensorRank, "tensorRank")
    status = _cuTensorMapEncodeTiled(
        tensorMap._memory,
        tensorDataType,
        tensorRank,
        globalAddress,
        globalDim,
        globalStrides,
        boxDim,
        elementStrides,
        interleave,
        swizzle,
        l2Promotion,
        oobFill,
    )
    if status:
        return failed(status), None
    return SUCCESS, tensorMap


def cuTensorMapEncodeIm2col(
    tensorDataType,
    tensorRank,
    globalAddress,
    globalDim,
    globalStrides,
    pixelBoxLowerCorner,
    pixelBoxUpperCorner,
    channelsPerPixel,
    pixelsPerColumn,
    elementStrides,
    interleave,
    swizzle,
    l2Promotion,
    oobFill,
):
    """(tensorDataType: CUtensorMapDataType, tensorRank: Count, globalAddress: Pointer, globalDim: Sequence[Count] | None, globalStrides: Sequence[Count] | None, pixelBoxLowerCorner: Sequence[Count] | None, pixelBoxUpperCorner: Sequence[Count] | None, channelsPerPixel: Count, pixelsPerColumn: Count, elementStrides: Sequence[Count] | None, interleave: CUtensorMapInterleave, swizzle: CUtensorMapSwizzle, l2Promotion: CUtensorMapL2promotion, oobFill: CUtensorMapFloatOOBfill) -> tuple[CUresult, CUtensorMap]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TENSOR__MEMORY.html
    """
    if type(tensorDataType) is not CUtensorMapDataType and (type(tensorDataType) is not int or tensorDataType >> 32):
        tensorDataType = as_int(tensorDataType, UINT32, "tensorDataType")
    if type(tensorRank) is cuuint32_t:
        tensorRank = tensorRank.value
    elif type(tensorRank) is not int or tensorRank >> 31:
        tensorRank = as_handle(tensorRank, cuuint32_t, "tensorRank")
    if type(channelsPerPixel) is cuuint32_t:
        channelsPerPixel = channelsPerPixel.value
    elif type(channelsPerPixel) is not int or channelsPerPixel >> 31:
        channelsPerPixel = as_handle(channelsPerPixel, cuuint32_t, "channelsPerPixel")
    if type(pixelsPerColumn) is cuuint32_t:
        pixelsPerColumn = pixelsPerColumn.value
    elif type(pixelsPerColumn) is not int or pixelsPerColumn >> 31:
        pixelsPerColumn = as_handle(pixelsPerColumn, cuuint32_t, "pixelsPerColumn")
    if type(interleave) is not CUtensorMapInterleave and (type(interleave) is not int or interleave >> 32):
        interleave = as_int(interleave, UINT32, "interleave")
    if type(swizzle) is not CUtensorMapSwizzle and (type(swizzle) is not int or swizzle >> 32):
        swizzle = as_int(swizzle, UINT32, "swizzle")
    if type(l2Promotion) is not CUtensorMapL2promotion and (type(l2Promotion) is not int or l2Promotion >> 32):
        l2Promotion = as_int(l2Promotion, UINT32, "l2Promotion")
    if type(oobFill) is not CUtensorMapFloatOOBfill and (type(oobFill) is not int or oobFill >> 32):
        oobFill = as_int(oobFill, UINT32, "oobFill")
    tensorMap = types.CUtensorMap()
    globalAddress = (
        word(globalAddress)
        if type(globalAddress) is int and not globalAddress >> 64
        else as_pointer(globalAddress, "globalAddress")
    )
    globalDim = as_handles(globalDim, cuuint64_t, "globalDim", tensorRank, "tensorRank")
    globalStrides = as_handles(globalStrides, cuuint64_t, "globalStrides", max(tensorRank - 1, 0), "tensorRank-1")
    pixelBoxLowerCorner = as_items(
        pixelBoxLowerCorner, "int32", "pixelBoxLowerCorner", max(tensorRank - 2, 0), "tensorRank-2"
    )
    pixelBoxUpperCorner = as_items(
        pixelBoxUpperCorner, "int32", "pixelBoxUpperCorner", max(tensorRank - 2, 0), "tensorRank-2"
    )
    elementStrides = as_handles(elementStrides, cuuint32_t, "elementStrides", tensorRank, "tensorRank")
    status = _cuTensorMapEncodeIm2col(
        tensorMap._memory,
        tensorDataType,
        tensorRank,
        globalAddress,
        globalDim,
        globalStrides,
        pixelBoxLowerCorner,
        pixelBoxUpperCorner,
        channelsPerPixel,
        pixelsPerColumn,
        elementStrides,
        interleave,
        swizzle,
        l2Promotion,
        oobFill,
    )
    if status:
        return failed(status), None
    return SUCCESS, tensorMap


def cuTensorMapEncodeIm2colWide(
    tensorDataType,
    tensorRank,
    globalAddress,
    globalDim,
    globalStrides,
    pixelBoxLowerCornerWidth,
    pixelBoxUpperCornerWidth,
    channelsPerPixel,
    pixelsPerColumn,
    elementStrides,
    interleave,
    mode,
    swizzle,
    l2Promotion,
    oobFill,
):
    """(tensorDataType: CUtensorMapDataType, tensorRank: Count, globalAddress: Pointer, globalDim: Sequence[Count] | None, globalStrides: Sequence[Count] | None, pixelBoxLowerCornerWidth: Count, pixelBoxUpperCornerWidth: Count, channelsPerPixel: Count, pixelsPerColumn: Count, elementStrides: Sequence[Count] | None, interleave: CUtensorMapInterleave, mode: CUtensorMapIm2ColWideMode, swizzle: CUtensorMapSwizzle, l2Promotion: CUtensorMapL2promotion, oobFill: CUtensorMapFloatOOBfill) -> tuple[CUresult, CUtensorMap]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TENSOR__MEMORY.html
    """
    if type(tensorDataType) is not CUtensorMapDataType and (type(tensorDataType) is not int or tensorDataType >> 32):
        tensorDataType = as_int(tensorDataType, UINT32, "tensorDataType")
    if type(tensorRank) is cuuint32_t:
        tensorRank = tensorRank.value
    elif type(tensorRank) is not int or tensorRank >> 31:
        tensorRank = as_handle(tensorRank, cuuint32_t, "tensorRank")
    if type(pixelBoxLowerCornerWidth) is not int or pixelBoxLowerCornerWidth >> 31:
        pixelBoxLowerCornerWidth = as_int(pixelBoxLowerCornerWidth, INT32, "pixelBoxLowerCornerWidth")
    if type(pixelBoxUpperCornerWidth) is not int or pixelBoxUpperCornerWidth >> 31:
        pixelBoxUpperCornerWidth = as_int(pixelBoxUpperCornerWidth, INT32, "pixelBoxUpperCornerWidth")
    if type(channelsPerPixel) is cuuint32_t:
        channelsPerPixel = channelsPerPixel.value
    elif type(channelsPerPixel) is not int or channelsPerPixel >> 31:
        channelsPerPixel = as_handle(channelsPerPixel, cuuint32_t, "channelsPerPixel")
    if type(pixelsPerColumn) is cuuint32_t:
        pixelsPerColumn = pixelsPerColumn.value
    elif type(pixelsPerColumn) is not int or pixelsPerColumn >> 31:
        pixelsPerColumn = as_handle(pixelsPerColumn, cuuint32_t, "pixelsPerColumn")
    if type(interleave) is not CUtensorMapInterleave and (type(interleave) is not int or interleave >> 32):
        interleave = as_int(interleave, UINT32, "interleave")
    if type(mode) is not CUtensorMapIm2ColWideMode and (type(mode) is not int or mode >> 32):
        mode = as_int(mode, UINT32, "mode")
    if type(swizzle) is not CUtensorMapSwizzle and (type(swizzle) is not int or swizzle >> 32):
        swizzle = as_int(swizzle, UINT32, "swizzle")
    if type(l2Promotion) is not CUtensorMapL2promotion and (type(l2Promotion) is not int or l2Promotion >> 32):
        l2Promotion = as_int(l2Promotion, UINT32, "l2Promotion")
    if type(oobFill) is not CUtensorMapFloatOOBfill and (type(oobFill) is not int or oobFill >> 32):
        oobFill = as_int(oobFill, UINT32, "oobFill")
    tensorMap = types.CUtensorMap()
    globalAddress = (
        word(globalAddress)
        if type(globalAddress) is int and not globalAddress >> 64
        else as_pointer(globalAddress, "globalAddress")
    )
    globalDim = as_handles(globalDim, cuuint64_t, "globalDim", tensorRank, "tensorRank")
    globalStrides = as_handles(globalStrides, cuuint64_t, "globalStrides", max(tensorRank - 1, 0), "tensorRank-1")
    elementStrides = as_handles(elementStrides, cuuint32_t, "elementStrides", tensorRank, "tensorRank")
    status = _cuTensorMapEncodeIm2colWide(
        tensorMap._memory,
        tensorDataType,
        tensorRank,
        globalAddress,
        globalDim,
        globalStrides,
        pixelBoxLowerCornerWidth,
        pixelBoxUpperCornerWidth,
        channelsPerPixel,
        pixelsPerColumn,
        elementStrides,
        interleave,
        mode,
        swizzle,
        l2Promotion,
        oobFill,
    )
    if status:
        return failed(status), None
    return SUCCESS, tensorMap


def cuTensorMapReplaceAddress(tensorMap, globalAddress):
    """(tensorMap: CUtensorMap, globalAddress: Pointer) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TENSOR__MEMORY.html
    """
    require(tensorMap, types.CUtensorMap, "tensorMap")
    tensorMap_memory = (
        tensorMap._memory
        if type(tensorMap) is types.CUtensorMap
        else as_struct(tensorMap, types.CUtensorMap, "tensorMap")
    )
    globalAddress = (
        word(globalAddress)
        if type(globalAddress) is int and not globalAddress >> 64
        else as_pointer(globalAddress, "globalAddress")
    )
    status = _cuTensorMapReplaceAddress(tensorMap_memory, globalAddress)
    if status:
        return (failed(status),)
    return OK


def cuTensorMapSetAllocationClass(tensorMap, allocClass):
    """(tensorMap: CUtensorMap | None, allocClass: CUtensorMapAllocClass) -> tuple[CUresult, CUtensorMapAllocClass]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TENSOR__MEMORY.html
    """
    if type(allocClass) is not CUtensorMapAllocClass and (type(allocClass) is not int or allocClass >> 32):
        allocClass = as_int(allocClass, UINT32, "allocClass")
    tensorMap_memory = (
        tensorMap._memory
        if type(tensorMap) is types.CUtensorMap
        else as_struct(tensorMap, types.CUtensorMap, "tensorMap")
    )
    try:
        outAllocClass_cell, outAllocClass_at = cells = _spare_uint32.pop()
    except IndexError:
        outAllocClass_cell, outAllocClass_at = cells = new_cells("uint32")
    status = _cuTensorMapSetAllocationClass(tensorMap_memory, allocClass, outAllocClass_at)
    if status:
        return failed(status), None
    outAllocClass = outAllocClass_cell.value
    _spare_uint32.append(cells)
    return SUCCESS, _members_CUtensorMapAllocClass[outAllocClass]

# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda._ffi.arrays import as_array, as_handles, as_items, as_one_or_many, write_back
from purecuda._ffi.handles import as_handle
from purecuda._ffi.library import on_first_call
from purecuda._ffi.scalars import UINT32, UINT64, as_int, word
from purecuda._ffi.structs import by_value
from purecuda.bindings._generated.driver import types
from purecuda.bindings._generated.driver.attributes import CUpointer_attribute_types
from purecuda.bindings._generated.driver.status import OK, SUCCESS, failed
from purecuda.bindings._generated.driver.types import (
    CUdeviceptr,
    CUmem_advise,
    CUmem_range_attribute,
    CUpointer_attribute,
    CUstream,
)
from purecuda.bindings._libraries import libcuda
from purecuda.bindings._support.attributes import AttributeValues, RangeValue, RangeValues
from purecuda.bindings._support.copies import ceiling

_cuPointerGetAttribute = on_first_call(libcuda, "cuPointerGetAttribute", globals())
_cuMemPrefetchAsync = on_first_call(libcuda, "cuMemPrefetchAsync", globals())
_cuMemAdvise = on_first_call(libcuda, "cuMemAdvise", globals())
_cuMemPrefetchBatchAsync = on_first_call(libcuda, "cuMemPrefetchBatchAsync", globals())
_cuMemDiscardBatchAsync = on_first_call(libcuda, "cuMemDiscardBatchAsync", globals())
_cuMemDiscardAndPrefetchBatchAsync = on_first_call(libcuda, "cuMemDiscardAndPrefetchBatchAsync", globals())
_cuMemGetLocationInfo = on_first_call(libcuda, "cuMemGetLocationInfo", globals())
_cuMemRangeGetAttribute = on_first_call(libcuda, "cuMemRangeGetAttribute", globals())
_cuMemRangeGetAttributes = on_first_call(libcuda, "cuMemRangeGetAttributes", globals())
_cuPointerSetAttribute = on_first_call(libcuda, "cuPointerSetAttribute", globals())
_cuPointerGetAttributes = on_first_call(libcuda, "cuPointerGetAttributes", globals())


def cuPointerGetAttribute(attribute, ptr):
    """(attribute: CUpointer_attribute, ptr: CUdeviceptr) -> tuple[CUresult, Any]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__UNIFIED.html
    """
    if type(attribute) is not CUpointer_attribute and (type(attribute) is not int or attribute >> 32):
        attribute = as_int(attribute, UINT32, "attribute")
    if type(ptr) is not CUdeviceptr:
        ptr = word(ptr) if type(ptr) is int and not ptr >> 64 else as_handle(ptr, CUdeviceptr, "ptr")
    try:
        spare = CUpointer_attribute_types.spare[attribute]
    except KeyError:
        spare = CUpointer_attribute_types.pool(attribute)
    try:
        cell, data = pair = spare.pop()
    except IndexError:
        cell, data = pair = CUpointer_attribute_types[attribute].output()
    status = _cuPointerGetAttribute(data, attribute, ptr)
    if status:
        return failed(status), None
    output = cell.value
    spare.append(pair)
    return SUCCESS, output


def cuMemPrefetchAsync(devPtr, count, location, flags, hStream):
    """(devPtr: CUdeviceptr, count: Count, location: CUmemLocation, flags: Count, hStream: CUstream) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__UNIFIED.html
    """
    if type(devPtr) is not CUdeviceptr:
        devPtr = word(devPtr) if type(devPtr) is int and not devPtr >> 64 else as_handle(devPtr, CUdeviceptr, "devPtr")
    if type(count) is not int or count >> 64:
        count = as_int(count, UINT64, "count")
    location = by_value(location, types.CUmemLocation, "location")
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    if type(hStream) is not CUstream:
        hStream = (
            word(hStream) if type(hStream) is int and not hStream >> 64 else as_handle(hStream, CUstream, "hStream")
        )
    status = _cuMemPrefetchAsync(devPtr, word(count), location, flags, hStream)
    if status:
        return (failed(status),)
    return OK


def cuMemAdvise(devPtr, count, advice, location):
    """(devPtr: CUdeviceptr, count: Count, advice: CUmem_advise, location: CUmemLocation) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__UNIFIED.html
    """
    if type(devPtr) is not CUdeviceptr:
        devPtr = word(devPtr) if type(devPtr) is int and not devPtr >> 64 else as_handle(devPtr, CUdeviceptr, "devPtr")
    if type(count) is not int or count >> 64:
        count = as_int(count, UINT64, "count")
    if type(advice) is not CUmem_advise and (type(advice) is not int or advice >> 32):
        advice = as_int(advice, UINT32, "advice")
    location = by_value(location, types.CUmemLocation, "location")
    status = _cuMemAdvise(devPtr, word(count), advice, location)
    if status:
        return (failed(status),)
    return OK


def cuMemPrefetchBatchAsync(dptrs, sizes, count, prefetchLocs, prefetchLocIdxs, numPrefetchLocs, flags, hStream):
    """(dptrs: Sequence[CUdeviceptr] | None, sizes: Sequence[Count] | None, count: Count, prefetchLocs: Sequence[CUmemLocation] | None, prefetchLocIdxs: Sequence[Count] | None, numPrefetchLocs: Count, flags: Count, hStream: CUstream) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__UNIFIED.html
    """
    if type(count) is not int or count >> 64:
        count = as_int(count, UINT64, "count")
    if type(numPrefetchLocs) is not int or numPrefetchLocs >> 64:
        numPrefetchLocs = as_int(numPrefetchLocs, UINT64, "numPrefetchLocs")
    if type(flags) is not int or flags >> 64:
        flags = as_int(flags, UINT64, "flags")
    if type(hStream) is not CUstream:
        hStream = (
            word(hStream) if type(hStream) is int and not hStream >> 64 else as_handle(hStream, CUstream, "hStream")
        )
    dptrs = as_handles(dptrs, CUdeviceptr, "dptrs", count, "count")
    sizes = as_items(sizes, "uint64", "sizes", count, "count")
    prefetchLocs = as_items(prefetchLocs, types.CUmemLocation, "prefetchLocs", numPrefetchLocs, "numPrefetchLocs")
    prefetchLocIdxs = as_items(prefetchLocIdxs, "uint64", "prefetchLocIdxs", numPrefetchLocs, "numPrefetchLocs")
    status = _cuMemPrefetchBatchAsync(
        dptrs, sizes, word(count), prefetchLocs, prefetchLocIdxs, word(numPrefetchLocs), word(flags), hStream
    )
    if status:
        return (failed(status),)
    return OK


def cuMemDiscardBatchAsync(dptrs, sizes, count, flags, hStream):
    """(dptrs: Sequence[CUdeviceptr] | None, sizes: Sequence[Count] | None, count: Count, flags: Count, hStream: CUstream) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__UNIFIED.html
    """
    if type(count) is not int or count >> 64:
        count = as_int(count, UINT64, "count")
    if type(flags) is not int or flags >> 64:
        flags = as_int(flags, UINT64, "flags")
    if type(hStream) is not CUstream:
        hStream = (
            word(hStream) if type(hStream) is int and not hStream >> 64 else as_handle(hStream, CUstream, "hStream")
        )
    dptrs = as_handles(dptrs, CUdeviceptr, "dptrs", count, "count")
    sizes = as_items(sizes, "uint64", "sizes", count, "count")
    status = _cuMemDiscardBatchAsync(dptrs, sizes, word(count), word(flags), hStream)
    if status:
        return (failed(status),)
    return OK


def cuMemDiscardAndPrefetchBatchAsync(
    dptrs, sizes, count, prefetchLocs, prefetchLocIdxs, numPrefetchLocs, flags, hStream
):
    """(dptrs: Sequence[CUdeviceptr] | None, sizes: Sequence[Count] | None, count: Count, prefetchLocs: Sequence[CUmemLocation] | None, prefetchLocIdxs: Sequence[Count] | None, numPrefetchLocs: Count, flags: Count, hStream: CUstream) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__UNIFIED.html
    """
    if type(count) is not int or count >> 64:
        count = as_int(count, UINT64, "count")
    if type(numPrefetchLocs) is not int or numPrefetchLocs >> 64:
        numPrefetchLocs = as_int(numPrefetchLocs, UINT64, "numPrefetchLocs")
    if type(flags) is not int or flags >> 64:
        flags = as_int(flags, UINT64, "flags")
    if type(hStream) is not CUstream:
        hStream = (
            word(hStream) if type(hStream) is int and not hStream >> 64 else as_handle(hStream, CUstream, "hStream")
        )
    dptrs = as_handles(dptrs, CUdeviceptr, "dptrs", count, "count")
    sizes = as_items(sizes, "uint64", "sizes", count, "count")
    prefetchLocs = as_items(prefetchLocs, types.CUmemLocation, "prefetchLocs", numPrefetchLocs, "numPrefetchLocs")
    prefetchLocIdxs = as_items(prefetchLocIdxs, "uint64", "prefetchLocIdxs", numPrefetchLocs, "numPrefetchLocs")
    status = _cuMemDiscardAndPrefetchBatchAsync(
        dptrs, sizes, word(count), prefetchLocs, prefetchLocIdxs, word(numPrefetchLocs), word(flags), hStream
    )
    if status:
        return (failed(status),)
    return OK


def cuMemGetLocationInfo(ptr, size, summaryGranularity, samplingGranularity, location_out):
    """(ptr: CUdeviceptr, size: Count, summaryGranularity: Count, samplingGranularity: Count, location_out: CUmemLocation | Sequence[CUmemLocation] | int | None) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__UNIFIED.html
    """
    if type(ptr) is not CUdeviceptr:
        ptr = word(ptr) if type(ptr) is int and not ptr >> 64 else as_handle(ptr, CUdeviceptr, "ptr")
    if type(size) is not int or size >> 64:
        size = as_int(size, UINT64, "size")
    if type(summaryGranularity) is not int or summaryGranularity >> 64:
        summaryGranularity = as_int(summaryGranularity, UINT64, "summaryGranularity")
    if type(samplingGranularity) is not int or samplingGranularity >> 64:
        samplingGranularity = as_int(samplingGranularity, UINT64, "samplingGranularity")
    location_out_memory = as_one_or_many(
        location_out, types.CUmemLocation, "location_out", ceiling(size, summaryGranularity), "size/summaryGranularity"
    )
    status = _cuMemGetLocationInfo(
        ptr, word(size), word(summaryGranularity), word(samplingGranularity), location_out_memory
    )
    if status:
        return (failed(status),)
    write_back(location_out_memory, location_out)
    return OK


def cuMemRangeGetAttribute(dataSize, attribute, devPtr, count):
    """(dataSize: Count, attribute: CUmem_range_attribute, devPtr: CUdeviceptr, count: Count) -> tuple[CUresult, Any]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__UNIFIED.html
    """
    if type(dataSize) is not int or dataSize >> 64:
        dataSize = as_int(dataSize, UINT64, "dataSize")
    if type(attribute) is not CUmem_range_attribute and (type(attribute) is not int or attribute >> 32):
        attribute = as_int(attribute, UINT32, "attribute")
    if type(devPtr) is not CUdeviceptr:
        devPtr = word(devPtr) if type(devPtr) is int and not devPtr >> 64 else as_handle(devPtr, CUdeviceptr, "devPtr")
    if type(count) is not int or count >> 64:
        count = as_int(count, UINT64, "count")
    data = RangeValue(attribute, dataSize)
    status = _cuMemRangeGetAttribute(data, word(dataSize), attribute, devPtr, word(count))
    if status:
        return failed(status), None
    return SUCCESS, data.result()


def cuMemRangeGetAttributes(dataSizes, attributes, numAttributes, devPtr, count):
    """(dataSizes: Sequence[Count] | None, attributes: Sequence[CUmem_range_attribute] | None, numAttributes: Count, devPtr: CUdeviceptr, count: Count) -> tuple[CUresult, list[Any]]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__UNIFIED.html
    """
    if type(numAttributes) is not int or numAttributes >> 64:
        numAttributes = as_int(numAttributes, UINT64, "numAttributes")
    if type(devPtr) is not CUdeviceptr:
        devPtr = word(devPtr) if type(devPtr) is int and not devPtr >> 64 else as_handle(devPtr, CUdeviceptr, "devPtr")
    if type(count) is not int or count >> 64:
        count = as_int(count, UINT64, "count")
    dataSizes = as_array(dataSizes, "uint64", "dataSizes", numAttributes, "numAttributes")
    attributes = as_array(attributes, CUmem_range_attribute, "attributes", numAttributes, "numAttributes")
    data = RangeValues(attributes, dataSizes, numAttributes)
    status = _cuMemRangeGetAttributes(data, dataSizes, attributes, word(numAttributes), devPtr, word(count))
    if status:
        return failed(status), None
    return SUCCESS, data.result()


def cuPointerSetAttribute(value, attribute, ptr):
    """(value: Any, attribute: CUpointer_attribute, ptr: CUdeviceptr) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__UNIFIED.html
    """
    if type(attribute) is not CUpointer_attribute and (type(attribute) is not int or attribute >> 32):
        attribute = as_int(attribute, UINT32, "attribute")
    if type(ptr) is not CUdeviceptr:
        ptr = word(ptr) if type(ptr) is int and not ptr >> 64 else as_handle(ptr, CUdeviceptr, "ptr")
    value = CUpointer_attribute_types[attribute].argument(value, "value")
    status = _cuPointerSetAttribute(value, attribute, ptr)
    if status:
        return (failed(status),)
    return OK


def cuPointerGetAttributes(numAttributes, attributes, ptr):
    """(numAttributes: Count, attributes: Sequence[CUpointer_attribute] | None, ptr: CUdeviceptr) -> tuple[CUresult, list[Any]]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__UNIFIED.html
    """
    if type(numAttributes) is not int or numAttributes >> 32:
        numAttributes = as_int(numAttributes, UINT32, "numAttributes")
    if type(ptr) is not CUdeviceptr:
        ptr = word(ptr) if type(ptr) is int and not ptr >> 64 else as_handle(ptr, CUdeviceptr, "ptr")
    attributes = as_array(attributes, CUpointer_attribute, "attributes", numAttributes, "numAttributes")
    data = AttributeValues(CUpointer_attribute_types, attributes, numAttributes)
    status = _cuPointerGetAttributes(numAttributes, attributes, data, ptr)
    if status:
        return failed(status), None
    return SUCCESS, data.result()

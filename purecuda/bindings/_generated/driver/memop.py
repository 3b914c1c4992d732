# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda._ffi.arrays import as_items
from purecuda._ffi.handles import as_handle
from purecuda._ffi.library import on_first_call
from purecuda._ffi.scalars import UINT32, UINT64, as_int, require_whole, word
from purecuda.bindings._generated.driver import types
from purecuda.bindings._generated.driver.status import OK, failed
from purecuda.bindings._generated.driver.types import CUdeviceptr, CUstream, cuuint32_t, cuuint64_t
from purecuda.bindings._libraries import libcuda

_cuStreamWaitValue32 = on_first_call(libcuda, "cuStreamWaitValue32", globals())
_cuStreamWaitValue64 = on_first_call(libcuda, "cuStreamWaitValue64", globals())
_cuStreamWriteValue32 = on_first_call(libcuda, "cuStreamWriteValue32", globals())
_cuStreamWriteValue64 = on_first_call(libcuda, "cuStreamWriteValue64", globals())
_cuStreamBatchMemOp = on_first_call(libcuda, "cuStreamBatchMemOp", globals())


def cuStreamWaitValue32(stream, addr, value, flags):
    """(stream: CUstream, addr: CUdeviceptr, value: Count, flags: Count) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEMOP.html
    """
    if type(stream) is not CUstream:
        stream = word(stream) if type(stream) is int and not stream >> 64 else as_handle(stream, CUstream, "stream")
    if type(addr) is not CUdeviceptr:
        addr = word(addr) if type(addr) is int and not addr >> 64 else as_handle(addr, CUdeviceptr, "addr")
    if type(value) is cuuint32_t:
        value = value.value
    elif type(value) is not int or value >> 31:
        value is None or require_whole(value, UINT32, "value")
        value = as_handle(value, cuuint32_t, "value")
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    status = _cuStreamWaitValue32(stream, addr, value, flags)
    if status:
        return (failed(status),)
    return OK


def cuStreamWaitValue64(stream, addr, value, flags):
    """(stream: CUstream, addr: CUdeviceptr, value: Count, flags: Count) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEMOP.html
    """
    if type(stream) is not CUstream:
        stream = word(stream) if type(stream) is int and not stream >> 64 else as_handle(stream, CUstream, "stream")
    if type(addr) is not CUdeviceptr:
        addr = word(addr) if type(addr) is int and not addr >> 64 else as_handle(addr, CUdeviceptr, "addr")
    if type(value) is not cuuint64_t:
        value is None or require_whole(value, UINT64, "value")
        value = word(value) if type(value) is int and not value >> 64 else as_handle(value, cuuint64_t, "value")
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    status = _cuStreamWaitValue64(stream, addr, value, flags)
    if status:
        return (failed(status),)
    return OK


def cuStreamWriteValue32(stream, addr, value, flags):
    """(stream: CUstream, addr: CUdeviceptr, value: Count, flags: Count) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEMOP.html
    """
    if type(stream) is not CUstream:
        stream = word(stream) if type(stream) is int and not stream >> 64 else as_handle(stream, CUstream, "stream")
    if type(addr) is not CUdeviceptr:
        addr = word(addr) if type(addr) is int and not addr >> 64 else as_handle(addr, CUdeviceptr, "addr")
    if type(value) is cuuint32_t:
        value = value.value
    elif type(value) is not int or value >> 31:
        value is None or require_whole(value, UINT32, "value")
        value = as_handle(value, cuuint32_t, "value")
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    status = _cuStreamWriteValue32(stream, addr, value, flags)
    if status:
        return (failed(status),)
    return OK


def cuStreamWriteValue64(stream, addr, value, flags):
    """(stream: CUstream, addr: CUdeviceptr, value: Count, flags: Count) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEMOP.html
    """
    if type(stream) is not CUstream:
        stream = word(stream) if type(stream) is int and not stream >> 64 else as_handle(stream, CUstream, "stream")
    if type(addr) is not CUdeviceptr:
        addr = word(addr) if type(addr) is int and not addr >> 64 else as_handle(addr, CUdeviceptr, "addr")
    if type(value) is not cuuint64_t:
        value is None or require_whole(value, UINT64, "value")
        value = word(value) if type(value) is int and not value >> 64 else as_handle(value, cuuint64_t, "value")
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    status = _cuStreamWriteValue64(stream, addr, value, flags)
    if status:
        return (failed(status),)
    return OK


def cuStreamBatchMemOp(stream, count, paramArray, flags):
    """(stream: CUstream, count: Count, paramArray: Sequence[CUstreamBatchMemOpParams] | None, flags: Count) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEMOP.html
    """
    if type(stream) is not CUstream:
        stream = word(stream) if type(stream) is int and not stream >> 64 else as_handle(stream, CUstream, "stream")
    if type(count) is not int or count >> 32:
        count = as_int(count, UINT32, "count")
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    paramArray = as_items(paramArray, types.CUstreamBatchMemOpParams, "paramArray", count, "count")
    status = _cuStreamBatchMemOp(stream, count, paramArray, flags)
    if status:
        return (failed(status),)
    return OK

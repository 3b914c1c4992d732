# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda._ffi.library import on_first_call
from purecuda._ffi.pointers import as_text
from purecuda._ffi.scalars import UINT32, UINT64, as_int, word
from purecuda.bindings._generated.runtime.status import SUCCESS, failed
from purecuda.bindings._generated.runtime.types import cudaDriverEntryPointQueryResult
from purecuda.bindings._libraries import libcudart

_cudaGetDriverEntryPoint = on_first_call(libcudart, "cudaGetDriverEntryPoint", globals())
_cudaGetDriverEntryPointByVersion = on_first_call(libcudart, "cudaGetDriverEntryPointByVersion", globals())


def cudaGetDriverEntryPoint(symbol, flags):
    """(symbol: Text, flags: Count) -> tuple[cudaError_t, int, cudaDriverEntryPointQueryResult]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DRIVER__ENTRY__POINT.html
    """
    if type(flags) is not int or flags >> 64:
        flags = as_int(flags, UINT64, "flags")
    symbol = as_text(symbol, "symbol")
    funcPtr = UINT64.cell()
    driverStatus = UINT32.cell()
    status = _cudaGetDriverEntryPoint(symbol, funcPtr, word(flags), driverStatus)
    if status:
        return failed(status), None, None
    return SUCCESS, funcPtr[0], cudaDriverEntryPointQueryResult._known[driverStatus[0]]


def cudaGetDriverEntryPointByVersion(symbol, cudaVersion, flags):
    """(symbol: Text, cudaVersion: Count, flags: Count) -> tuple[cudaError_t, int, cudaDriverEntryPointQueryResult]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DRIVER__ENTRY__POINT.html
    """
    if type(cudaVersion) is not int or cudaVersion >> 32:
        cudaVersion = as_int(cudaVersion, UINT32, "cudaVersion")
    if type(flags) is not int or flags >> 64:
        flags = as_int(flags, UINT64, "flags")
    symbol = as_text(symbol, "symbol")
    funcPtr = UINT64.cell()
    driverStatus = UINT32.cell()
    status = _cudaGetDriverEntryPointByVersion(symbol, funcPtr, cudaVersion, word(flags), driverStatus)
    if status:
        return failed(status), None, None
    return SUCCESS, funcPtr[0], cudaDriverEntryPointQueryResult._known[driverStatus[0]]

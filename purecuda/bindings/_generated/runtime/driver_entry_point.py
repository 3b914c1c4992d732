# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda._ffi.library import on_first_call
from purecuda._ffi.pointers import as_text
from purecuda._ffi.scalars import UINT32, UINT64, as_int, new_cells, spare_cells, word
from purecuda.bindings._generated.runtime.status import SUCCESS, failed
from purecuda.bindings._generated.runtime.types import cudaDriverEntryPointQueryResult
from purecuda.bindings._libraries import libcudart

_cudaGetDriverEntryPoint = on_first_call(libcudart, "cudaGetDriverEntryPoint", globals())
_cudaGetDriverEntryPointByVersion = on_first_call(libcudart, "cudaGetDriverEntryPointByVersion", globals())
_spare_uint64_uint32 = spare_cells("uint64 uint32")
_members_cudaDriverEntryPointQueryResult = cudaDriverEntryPointQueryResult._known


def cudaGetDriverEntryPoint(symbol, flags):
    """(symbol: Text, flags: Count) -> tuple[cudaError_t, int, cudaDriverEntryPointQueryResult]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DRIVER__ENTRY__POINT.html
    """
    if type(flags) is not int or flags >> 64:
        flags = as_int(flags, UINT64, "flags")
    if type(symbol) is not bytes:
        symbol = as_text(symbol, "symbol")
    try:
        funcPtr_cell, funcPtr_at, driverStatus_cell, driverStatus_at = cells = _spare_uint64_uint32.pop()
    except IndexError:
        funcPtr_cell, funcPtr_at, driverStatus_cell, driverStatus_at = cells = new_cells("uint64 uint32")
    funcPtr_cell.value = 0
    driverStatus_cell.value = 0
    status = _cudaGetDriverEntryPoint(symbol, funcPtr_at, word(flags), driverStatus_at)
    if status:
        return failed(status), None, None
    funcPtr = funcPtr_cell.value
    driverStatus = driverStatus_cell.value
    _spare_uint64_uint32.append(cells)
    return SUCCESS, funcPtr, _members_cudaDriverEntryPointQueryResult[driverStatus]


def cudaGetDriverEntryPointByVersion(symbol, cudaVersion, flags):
    """(symbol: Text, cudaVersion: Count, flags: Count) -> tuple[cudaError_t, int, cudaDriverEntryPointQueryResult]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DRIVER__ENTRY__POINT.html
    """
    if type(cudaVersion) is not int or cudaVersion >> 32:
        cudaVersion = as_int(cudaVersion, UINT32, "cudaVersion")
    if type(flags) is not int or flags >> 64:
        flags = as_int(flags, UINT64, "flags")
    if type(symbol) is not bytes:
        symbol = as_text(symbol, "symbol")
    try:
        funcPtr_cell, funcPtr_at, driverStatus_cell, driverStatus_at = cells = _spare_uint64_uint32.pop()
    except IndexError:
        funcPtr_cell, funcPtr_at, driverStatus_cell, driverStatus_at = cells = new_cells("uint64 uint32")
    funcPtr_cell.value = 0
    driverStatus_cell.value = 0
    status = _cudaGetDriverEntryPointByVersion(symbol, funcPtr_at, cudaVersion, word(flags), driverStatus_at)
    if status:
        return failed(status), None, None
    funcPtr = funcPtr_cell.value
    driverStatus = driverStatus_cell.value
    _spare_uint64_uint32.append(cells)
    return SUCCESS, funcPtr, _members_cudaDriverEntryPointQueryResult[driverStatus]

# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda._ffi.handles import as_handle
from purecuda._ffi.library import on_first_call
from purecuda._ffi.pointers import as_text
from purecuda._ffi.scalars import INT32, as_int, new_cells, spare_cells, word
from purecuda.bindings._generated.driver.status import SUCCESS, failed
from purecuda.bindings._generated.driver.types import CUdriverProcAddressQueryResult, cuuint64_t
from purecuda.bindings._libraries import libcuda

_cuGetProcAddress = on_first_call(libcuda, "cuGetProcAddress", globals())
_spare_uint64_uint32 = spare_cells("uint64 uint32")
_members_CUdriverProcAddressQueryResult = CUdriverProcAddressQueryResult._known


def cuGetProcAddress(symbol, cudaVersion, flags):
    """(symbol: Text, cudaVersion: Count, flags: Count) -> tuple[CUresult, int, CUdriverProcAddressQueryResult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__DRIVER__ENTRY__POINT.html
    """
    if type(cudaVersion) is not int or cudaVersion >> 31:
        cudaVersion = as_int(cudaVersion, INT32, "cudaVersion")
    if type(flags) is not cuuint64_t:
        flags = word(flags) if type(flags) is int and not flags >> 64 else as_handle(flags, cuuint64_t, "flags")
    if type(symbol) is not bytes:
        symbol = as_text(symbol, "symbol")
    try:
        pfn_cell, pfn_at, symbolStatus_cell, symbolStatus_at = cells = _spare_uint64_uint32.pop()
    except IndexError:
        pfn_cell, pfn_at, symbolStatus_cell, symbolStatus_at = cells = new_cells("uint64 uint32")
    pfn_cell.value = 0
    symbolStatus_cell.value = 0
    status = _cuGetProcAddress(symbol, pfn_at, cudaVersion, flags, symbolStatus_at)
    if status:
        return failed(status), None, None
    pfn = pfn_cell.value
    symbolStatus = symbolStatus_cell.value
    _spare_uint64_uint32.append(cells)
    return SUCCESS, pfn, _members_CUdriverProcAddressQueryResult[symbolStatus]

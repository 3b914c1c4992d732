# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda._ffi.handles import as_handle
from purecuda._ffi.library import on_first_call
from purecuda._ffi.pointers import as_text
from purecuda._ffi.scalars import INT32, UINT32, UINT64, as_int
from purecuda.bindings._generated.driver.status import SUCCESS, failed
from purecuda.bindings._generated.driver.types import CUdriverProcAddressQueryResult, cuuint64_t
from purecuda.bindings._libraries import libcuda

_cuGetProcAddress = on_first_call(libcuda, "cuGetProcAddress", globals())


def cuGetProcAddress(symbol, cudaVersion, flags):
    """(symbol: Text, cudaVersion: Count, flags: Count) -> tuple[CUresult, int, CUdriverProcAddressQueryResult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__DRIVER__ENTRY__POINT.html
    """
    if type(cudaVersion) is not int or cudaVersion >> 31:
        cudaVersion = as_int(cudaVersion, INT32, "cudaVersion")
    if type(flags) is not cuuint64_t:
        flags = as_handle(flags, cuuint64_t, "flags")
    symbol = as_text(symbol, "symbol")
    pfn = UINT64.cell()
    symbolStatus = UINT32.cell()
    status = _cuGetProcAddress(symbol, pfn, cudaVersion, flags, symbolStatus)
    if status:
        return failed(status), None, None
    return SUCCESS, pfn[0], CUdriverProcAddressQueryResult._known[symbolStatus[0]]

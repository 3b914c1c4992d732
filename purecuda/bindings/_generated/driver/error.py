# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda._ffi.library import on_first_call
from purecuda._ffi.scalars import UINT32, TextCell, as_int
from purecuda.bindings._generated.driver.status import SUCCESS, failed
from purecuda.bindings._generated.driver.types import CUresult
from purecuda.bindings._libraries import libcuda

_cuGetErrorString = on_first_call(libcuda, "cuGetErrorString", globals())
_cuGetErrorName = on_first_call(libcuda, "cuGetErrorName", globals())


def cuGetErrorString(error):
    """(error: CUresult) -> tuple[CUresult, bytes]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__ERROR.html
    """
    if type(error) is not CUresult and (type(error) is not int or error >> 32):
        error = as_int(error, UINT32, "error")
    pStr = TextCell()
    status = _cuGetErrorString(error, pStr)
    if status:
        return failed(status), None
    return SUCCESS, pStr[0]


def cuGetErrorName(error):
    """(error: CUresult) -> tuple[CUresult, bytes]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__ERROR.html
    """
    if type(error) is not CUresult and (type(error) is not int or error >> 32):
        error = as_int(error, UINT32, "error")
    pStr = TextCell()
    status = _cuGetErrorName(error, pStr)
    if status:
        return failed(status), None
    return SUCCESS, pStr[0]

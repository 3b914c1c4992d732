# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda._ffi.library import on_first_call
from purecuda._ffi.scalars import UINT32, as_int
from purecuda.bindings._generated.runtime.status import SUCCESS
from purecuda.bindings._generated.runtime.types import cudaError_t
from purecuda.bindings._libraries import libcudart

_cudaGetErrorName = on_first_call(libcudart, "cudaGetErrorName", globals())
_cudaGetErrorString = on_first_call(libcudart, "cudaGetErrorString", globals())


def cudaGetErrorName(error):
    """(error: cudaError_t) -> tuple[cudaError_t, bytes]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__ERROR.html
    """
    if type(error) is not cudaError_t and (type(error) is not int or error >> 32):
        error = as_int(error, UINT32, "error")
    value = _cudaGetErrorName(error)
    return SUCCESS, value


def cudaGetErrorString(error):
    """(error: cudaError_t) -> tuple[cudaError_t, bytes]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__ERROR.html
    """
    if type(error) is not cudaError_t and (type(error) is not int or error >> 32):
        error = as_int(error, UINT32, "error")
    value = _cudaGetErrorString(error)
    return SUCCESS, value

# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda._ffi.scalars import UINT32, as_int
from purecuda.bindings._generated.runtime.status import SUCCESS
from purecuda.bindings._generated.runtime.types import cudaError_t
from purecuda.bindings._libraries import libcudart


def cudaGetErrorName(error):
    """(error: cudaError_t) -> tuple[cudaError_t, bytes]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__ERROR.html
    """
    if type(error) is not cudaError_t:
        error = as_int(error, UINT32, "error")
    value = libcudart.cudaGetErrorName(error)
    return SUCCESS, value


def cudaGetErrorString(error):
    """(error: cudaError_t) -> tuple[cudaError_t, bytes]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__ERROR.html
    """
    if type(error) is not cudaError_t:
        error = as_int(error, UINT32, "error")
    value = libcudart.cudaGetErrorString(error)
    return SUCCESS, value

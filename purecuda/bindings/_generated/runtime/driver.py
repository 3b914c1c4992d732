# Written by `python -m codegen`. Change the generator or its rules, not this file.
from ctypes import byref

from purecuda._ffi.handles import blank
from purecuda._ffi.library import on_first_call
from purecuda._ffi.pointers import as_pointer
from purecuda._ffi.scalars import word
from purecuda.bindings._generated.runtime.status import SUCCESS, failed
from purecuda.bindings._generated.runtime.types import cudaKernel_t
from purecuda.bindings._libraries import libcudart

_cudaGetKernel = on_first_call(libcudart, "cudaGetKernel", globals())


def cudaGetKernel(entryFuncAddr):
    """(entryFuncAddr: Pointer) -> tuple[cudaError_t, cudaKernel_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DRIVER.html
    """
    kernelPtr = blank(cudaKernel_t)
    entryFuncAddr = (
        word(entryFuncAddr)
        if type(entryFuncAddr) is int and not entryFuncAddr >> 64
        else as_pointer(entryFuncAddr, "entryFuncAddr")
    )
    status = _cudaGetKernel(byref(kernelPtr), entryFuncAddr)
    if status:
        return failed(status), None
    return SUCCESS, kernelPtr

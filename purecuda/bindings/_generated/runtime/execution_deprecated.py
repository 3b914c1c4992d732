# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda._ffi.library import on_first_call
from purecuda._ffi.pointers import as_pointer
from purecuda._ffi.scalars import UINT32, as_int, word
from purecuda.bindings._generated.runtime.status import OK, failed
from purecuda.bindings._generated.runtime.types import cudaSharedMemConfig
from purecuda.bindings._libraries import libcudart

_cudaFuncSetSharedMemConfig = on_first_call(libcudart, "cudaFuncSetSharedMemConfig", globals())


def cudaFuncSetSharedMemConfig(func, config):
    """(func: Pointer, config: cudaSharedMemConfig) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION__DEPRECATED.html
    """
    if type(config) is not cudaSharedMemConfig and (type(config) is not int or config >> 32):
        config = as_int(config, UINT32, "config")
    func = word(func) if type(func) is int and not func >> 64 else as_pointer(func, "func")
    status = _cudaFuncSetSharedMemConfig(func, config)
    if status:
        return (failed(status),)
    return OK

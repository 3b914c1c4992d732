# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda._ffi.library import on_first_call
from purecuda.bindings._generated.runtime.status import OK, failed
from purecuda.bindings._libraries import libcudart

_cudaProfilerStart = on_first_call(libcudart, "cudaProfilerStart", globals())
_cudaProfilerStop = on_first_call(libcudart, "cudaProfilerStop", globals())


def cudaProfilerStart():
    """() -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__PROFILER.html
    """
    status = _cudaProfilerStart()
    if status:
        return (failed(status),)
    return OK


def cudaProfilerStop():
    """() -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__PROFILER.html
    """
    status = _cudaProfilerStop()
    if status:
        return (failed(status),)
    return OK

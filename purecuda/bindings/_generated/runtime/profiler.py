# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda.bindings._generated.runtime.status import OK, failed
from purecuda.bindings._libraries import libcudart


def cudaProfilerStart():
    """() -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__PROFILER.html
    """
    status = libcudart.cudaProfilerStart()
    if status:
        return (failed(status),)
    return OK


def cudaProfilerStop():
    """() -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__PROFILER.html
    """
    status = libcudart.cudaProfilerStop()
    if status:
        return (failed(status),)
    return OK

# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda.bindings._generated.driver.status import OK, failed
from purecuda.bindings._libraries import libcuda


def cuProfilerStart():
    """() -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__PROFILER.html
    """
    status = libcuda.cuProfilerStart()
    if status:
        return (failed(status),)
    return OK


def cuProfilerStop():
    """() -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__PROFILER.html
    """
    status = libcuda.cuProfilerStop()
    if status:
        return (failed(status),)
    return OK

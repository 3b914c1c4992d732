# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda._ffi.library import on_first_call
from purecuda.bindings._generated.driver.status import OK, failed
from purecuda.bindings._libraries import libcuda

_cuProfilerStart = on_first_call(libcuda, "cuProfilerStart", globals())
_cuProfilerStop = on_first_call(libcuda, "cuProfilerStop", globals())


def cuProfilerStart():
    """() -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__PROFILER.html
    """
    status = _cuProfilerStart()
    if status:
        return (failed(status),)
    return OK


def cuProfilerStop():
    """() -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__PROFILER.html
    """
    status = _cuProfilerStop()
    if status:
        return (failed(status),)
    return OK

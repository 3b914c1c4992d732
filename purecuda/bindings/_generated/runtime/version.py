# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda._ffi.scalars import INT32
from purecuda.bindings._generated.runtime.status import SUCCESS, failed
from purecuda.bindings._libraries import libcudart


def cudaDriverGetVersion():
    """() -> tuple[cudaError_t, int]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART____VERSION.html
    """
    driverVersion = INT32.cell()
    status = libcudart.cudaDriverGetVersion(driverVersion)
    if status:
        return failed(status), None
    return SUCCESS, driverVersion[0]


def cudaRuntimeGetVersion():
    """() -> tuple[cudaError_t, int]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART____VERSION.html
    """
    runtimeVersion = INT32.cell()
    status = libcudart.cudaRuntimeGetVersion(runtimeVersion)
    if status:
        return failed(status), None
    return SUCCESS, runtimeVersion[0]

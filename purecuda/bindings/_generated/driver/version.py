# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda._ffi.scalars import INT32
from purecuda.bindings._generated.driver.status import SUCCESS, failed
from purecuda.bindings._libraries import libcuda


def cuDriverGetVersion():
    """() -> tuple[CUresult, int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__VERSION.html
    """
    driverVersion = INT32.cell()
    status = libcuda.cuDriverGetVersion(driverVersion)
    if status:
        return failed(status), None
    return SUCCESS, driverVersion[0]

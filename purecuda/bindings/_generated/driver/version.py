# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda._ffi.library import on_first_call
from purecuda._ffi.scalars import INT32
from purecuda.bindings._generated.driver.status import SUCCESS, failed
from purecuda.bindings._libraries import libcuda

_cuDriverGetVersion = on_first_call(libcuda, "cuDriverGetVersion", globals())
_spare_int32 = INT32.spare


def cuDriverGetVersion():
    """() -> tuple[CUresult, int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__VERSION.html
    """
    try:
        cell, driverVersion = pair = _spare_int32.pop()
    except IndexError:
        cell, driverVersion = pair = INT32.output()
    status = _cuDriverGetVersion(driverVersion)
    if status:
        return failed(status), None
    output = cell.value
    _spare_int32.append(pair)
    return SUCCESS, output

# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda._ffi.library import on_first_call
from purecuda._ffi.scalars import INT32
from purecuda.bindings._generated.driver.status import SUCCESS, failed
from purecuda.bindings._libraries import libcuda

_cuDriverGetVersion = on_first_call(libcuda, "cuDriverGetVersion", globals())
_take_int32, _give_int32 = INT32.spare.pop, INT32.spare.append


def cuDriverGetVersion():
    """() -> tuple[CUresult, int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__VERSION.html
    """
    try:
        cell, driverVersion = pair = _take_int32()
    except IndexError:
        cell, driverVersion = pair = INT32.output()
    status = _cuDriverGetVersion(driverVersion)
    if status:
        return failed(status), None
    output = cell.value
    _give_int32(pair)
    return SUCCESS, output

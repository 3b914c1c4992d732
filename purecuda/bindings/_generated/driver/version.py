# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda._ffi.library import on_first_call
from purecuda._ffi.scalars import new_cells, spare_cells
from purecuda.bindings._generated.driver.status import SUCCESS, failed
from purecuda.bindings._libraries import libcuda

_cuDriverGetVersion = on_first_call(libcuda, "cuDriverGetVersion", globals())
_spare_int32 = spare_cells("int32")


def cuDriverGetVersion():
    """() -> tuple[CUresult, int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__VERSION.html
    """
    try:
        driverVersion_cell, driverVersion_at = cells = _spare_int32.pop()
    except IndexError:
        driverVersion_cell, driverVersion_at = cells = new_cells("int32")
    status = _cuDriverGetVersion(driverVersion_at)
    if status:
        return failed(status), None
    driverVersion = driverVersion_cell.value
    _spare_int32.append(cells)
    return SUCCESS, driverVersion

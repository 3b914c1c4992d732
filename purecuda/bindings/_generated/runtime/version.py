# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda._ffi.library import on_first_call
from purecuda._ffi.scalars import new_cells, spare_cells
from purecuda.bindings._generated.runtime.status import SUCCESS, failed
from purecuda.bindings._libraries import libcudart

_cudaDriverGetVersion = on_first_call(libcudart, "cudaDriverGetVersion", globals())
_cudaRuntimeGetVersion = on_first_call(libcudart, "cudaRuntimeGetVersion", globals())
_spare_int32 = spare_cells("int32")


def cudaDriverGetVersion():
    """() -> tuple[cudaError_t, int]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART____VERSION.html
    """
    try:
        driverVersion_cell, driverVersion_at = cells = _spare_int32.pop()
    except IndexError:
        driverVersion_cell, driverVersion_at = cells = new_cells("int32")
    status = _cudaDriverGetVersion(driverVersion_at)
    if status:
        return failed(status), None
    driverVersion = driverVersion_cell.value
    _spare_int32.append(cells)
    return SUCCESS, driverVersion


def cudaRuntimeGetVersion():
    """() -> tuple[cudaError_t, int]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART____VERSION.html
    """
    try:
        runtimeVersion_cell, runtimeVersion_at = cells = _spare_int32.pop()
    except IndexError:
        runtimeVersion_cell, runtimeVersion_at = cells = new_cells("int32")
    status = _cudaRuntimeGetVersion(runtimeVersion_at)
    if status:
        return failed(status), None
    runtimeVersion = runtimeVersion_cell.value
    _spare_int32.append(cells)
    return SUCCESS, runtimeVersion

# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda._ffi.library import on_first_call
from purecuda._ffi.scalars import INT32
from purecuda.bindings._generated.runtime.status import SUCCESS, failed
from purecuda.bindings._libraries import libcudart

_cudaDriverGetVersion = on_first_call(libcudart, "cudaDriverGetVersion", globals())
_cudaRuntimeGetVersion = on_first_call(libcudart, "cudaRuntimeGetVersion", globals())
_spare_int32 = INT32.spare


def cudaDriverGetVersion():
    """() -> tuple[cudaError_t, int]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART____VERSION.html
    """
    try:
        cell, driverVersion = pair = _spare_int32.pop()
    except IndexError:
        cell, driverVersion = pair = INT32.output()
    status = _cudaDriverGetVersion(driverVersion)
    if status:
        return failed(status), None
    output = cell.value
    _spare_int32.append(pair)
    return SUCCESS, output


def cudaRuntimeGetVersion():
    """() -> tuple[cudaError_t, int]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART____VERSION.html
    """
    try:
        cell, runtimeVersion = pair = _spare_int32.pop()
    except IndexError:
        cell, runtimeVersion = pair = INT32.output()
    status = _cudaRuntimeGetVersion(runtimeVersion)
    if status:
        return failed(status), None
    output = cell.value
    _spare_int32.append(pair)
    return SUCCESS, output

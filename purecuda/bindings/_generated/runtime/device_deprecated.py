# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda._ffi.library import on_first_call
from purecuda._ffi.scalars import UINT32, as_int
from purecuda.bindings._generated.runtime.status import OK, SUCCESS, failed
from purecuda.bindings._generated.runtime.types import cudaSharedMemConfig
from purecuda.bindings._libraries import libcudart

_cudaDeviceGetSharedMemConfig = on_first_call(libcudart, "cudaDeviceGetSharedMemConfig", globals())
_cudaDeviceSetSharedMemConfig = on_first_call(libcudart, "cudaDeviceSetSharedMemConfig", globals())
_spare_uint32 = UINT32.spare


def cudaDeviceGetSharedMemConfig():
    """() -> tuple[cudaError_t, cudaSharedMemConfig]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE__DEPRECATED.html
    """
    try:
        cell, pConfig = pair = _spare_uint32.pop()
    except IndexError:
        cell, pConfig = pair = UINT32.output()
    status = _cudaDeviceGetSharedMemConfig(pConfig)
    if status:
        return failed(status), None
    output = cell.value
    _spare_uint32.append(pair)
    return SUCCESS, cudaSharedMemConfig._known[output]


def cudaDeviceSetSharedMemConfig(config):
    """(config: cudaSharedMemConfig) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE__DEPRECATED.html
    """
    if type(config) is not cudaSharedMemConfig:
        config = as_int(config, UINT32, "config")
    status = _cudaDeviceSetSharedMemConfig(config)
    if status:
        return (failed(status),)
    return OK

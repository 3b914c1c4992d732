# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda._ffi.library import on_first_call
from purecuda._ffi.scalars import UINT32, as_int, new_cells, spare_cells
from purecuda.bindings._generated.runtime.status import OK, SUCCESS, failed
from purecuda.bindings._generated.runtime.types import cudaSharedMemConfig
from purecuda.bindings._libraries import libcudart

_cudaDeviceGetSharedMemConfig = on_first_call(libcudart, "cudaDeviceGetSharedMemConfig", globals())
_cudaDeviceSetSharedMemConfig = on_first_call(libcudart, "cudaDeviceSetSharedMemConfig", globals())
_spare_uint32 = spare_cells("uint32")
_members_cudaSharedMemConfig = cudaSharedMemConfig._known


def cudaDeviceGetSharedMemConfig():
    """() -> tuple[cudaError_t, cudaSharedMemConfig]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE__DEPRECATED.html
    """
    try:
        pConfig_cell, pConfig_at = cells = _spare_uint32.pop()
    except IndexError:
        pConfig_cell, pConfig_at = cells = new_cells("uint32")
    status = _cudaDeviceGetSharedMemConfig(pConfig_at)
    if status:
        return failed(status), None
    pConfig = pConfig_cell.value
    _spare_uint32.append(cells)
    return SUCCESS, _members_cudaSharedMemConfig[pConfig]


def cudaDeviceSetSharedMemConfig(config):
    """(config: cudaSharedMemConfig) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE__DEPRECATED.html
    """
    if type(config) is not cudaSharedMemConfig and (type(config) is not int or config >> 32):
        config = as_int(config, UINT32, "config")
    status = _cudaDeviceSetSharedMemConfig(config)
    if status:
        return (failed(status),)
    return OK

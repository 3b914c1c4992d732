# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda._ffi.scalars import UINT32, as_int
from purecuda.bindings._generated.runtime.status import OK, SUCCESS, failed
from purecuda.bindings._generated.runtime.types import cudaSharedMemConfig
from purecuda.bindings._libraries import libcudart


def cudaDeviceGetSharedMemConfig():
    """() -> tuple[cudaError_t, cudaSharedMemConfig]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE__DEPRECATED.html
    """
    pConfig = UINT32.cell()
    status = libcudart.cudaDeviceGetSharedMemConfig(pConfig)
    if status:
        return failed(status), None
    return SUCCESS, cudaSharedMemConfig(pConfig[0])


def cudaDeviceSetSharedMemConfig(config):
    """(config: cudaSharedMemConfig) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE__DEPRECATED.html
    """
    if type(config) is not cudaSharedMemConfig:
        config = as_int(config, UINT32, "config")
    status = libcudart.cudaDeviceSetSharedMemConfig(config)
    if status:
        return (failed(status),)
    return OK

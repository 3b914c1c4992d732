# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda._ffi.handles import as_handle
from purecuda._ffi.library import on_first_call
from purecuda._ffi.scalars import new_cells, spare_cells
from purecuda.bindings._generated.driver import types
from purecuda.bindings._generated.driver.status import SUCCESS, failed
from purecuda.bindings._generated.driver.types import CUdevice
from purecuda.bindings._libraries import libcuda

_cuDeviceGetProperties = on_first_call(libcuda, "cuDeviceGetProperties", globals())
_cuDeviceComputeCapability = on_first_call(libcuda, "cuDeviceComputeCapability", globals())
_spare_int32_int32 = spare_cells("int32 int32")


def cuDeviceGetProperties(dev):
    """(dev: CUdevice) -> tuple[CUresult, CUdevprop]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__DEVICE__DEPRECATED.html
    """
    if type(dev) is CUdevice:
        dev = dev.value
    elif type(dev) is not int or dev >> 31:
        dev = as_handle(dev, CUdevice, "dev")
    prop = types.CUdevprop()
    status = _cuDeviceGetProperties(prop._memory, dev)
    if status:
        return failed(status), None
    return SUCCESS, prop


def cuDeviceComputeCapability(dev):
    """(dev: CUdevice) -> tuple[CUresult, int, int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__DEVICE__DEPRECATED.html
    """
    if type(dev) is CUdevice:
        dev = dev.value
    elif type(dev) is not int or dev >> 31:
        dev = as_handle(dev, CUdevice, "dev")
    try:
        major_cell, major_at, minor_cell, minor_at = cells = _spare_int32_int32.pop()
    except IndexError:
        major_cell, major_at, minor_cell, minor_at = cells = new_cells("int32 int32")
    major_cell.value = 0
    minor_cell.value = 0
    status = _cuDeviceComputeCapability(major_at, minor_at, dev)
    if status:
        return failed(status), None, None
    major = major_cell.value
    minor = minor_cell.value
    _spare_int32_int32.append(cells)
    return SUCCESS, major, minor

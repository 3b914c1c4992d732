# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda._ffi.arrays import out_structs, structs_in
from purecuda._ffi.handles import as_handle
from purecuda._ffi.library import on_first_call
from purecuda._ffi.scalars import UINT64, as_int, new_cells, spare_cells
from purecuda.bindings._generated.driver import types
from purecuda.bindings._generated.driver.status import SUCCESS, failed
from purecuda.bindings._generated.driver.types import CUdevice
from purecuda.bindings._libraries import libcuda

_cuDeviceGetFabricClusterUuid = on_first_call(libcuda, "cuDeviceGetFabricClusterUuid", globals())
_cuDeviceGetCliqueCount = on_first_call(libcuda, "cuDeviceGetCliqueCount", globals())
_cuDeviceGetCliqueInfo = on_first_call(libcuda, "cuDeviceGetCliqueInfo", globals())
_spare_uint64 = spare_cells("uint64")


def cuDeviceGetFabricClusterUuid(dev):
    """(dev: CUdevice) -> tuple[CUresult, CUuuid]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CLIQUE.html
    """
    if type(dev) is CUdevice:
        dev = dev.value
    elif type(dev) is not int or dev >> 31:
        dev = as_handle(dev, CUdevice, "dev")
    uuid = types.CUuuid()
    status = _cuDeviceGetFabricClusterUuid(uuid._memory, dev)
    if status:
        return failed(status), None
    return SUCCESS, uuid


def cuDeviceGetCliqueCount(dev):
    """(dev: CUdevice) -> tuple[CUresult, int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CLIQUE.html
    """
    if type(dev) is CUdevice:
        dev = dev.value
    elif type(dev) is not int or dev >> 31:
        dev = as_handle(dev, CUdevice, "dev")
    try:
        count_cell, count_at = cells = _spare_uint64.pop()
    except IndexError:
        count_cell, count_at = cells = new_cells("uint64")
    status = _cuDeviceGetCliqueCount(count_at, dev)
    if status:
        return failed(status), None
    count = count_cell.value
    _spare_uint64.append(cells)
    return SUCCESS, count


def cuDeviceGetCliqueInfo(count, dev):
    """(count: Count, dev: CUdevice) -> tuple[CUresult, list[CUcliqueInfo], int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CLIQUE.html
    """
    if type(count) is not int or count >> 64:
        count = as_int(count, UINT64, "count")
    count_cell = UINT64.cell()
    count_cell[0] = count
    if type(dev) is CUdevice:
        dev = dev.value
    elif type(dev) is not int or dev >> 31:
        dev = as_handle(dev, CUdevice, "dev")
    cliqueInfo = out_structs(types.CUcliqueInfo, count, "count") if count else None
    status = _cuDeviceGetCliqueInfo(cliqueInfo, count_cell, dev)
    if status:
        return failed(status), None, None
    return (
        SUCCESS,
        (structs_in(cliqueInfo, types.CUcliqueInfo, min(count, count_cell[0])) if cliqueInfo else []),
        count_cell[0],
    )

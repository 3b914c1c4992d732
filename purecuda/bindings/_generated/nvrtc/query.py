# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda._ffi.library import on_first_call
from purecuda._ffi.scalars import new_cells, spare_cells
from purecuda.bindings._generated.nvrtc.status import SUCCESS, failed
from purecuda.bindings._libraries import libnvrtc

_nvrtcVersion = on_first_call(libnvrtc, "nvrtcVersion", globals())
_nvrtcGetNumSupportedArchs = on_first_call(libnvrtc, "nvrtcGetNumSupportedArchs", globals())
_spare_int32 = spare_cells("int32")
_spare_int32_int32 = spare_cells("int32 int32")


def nvrtcVersion():
    """() -> tuple[nvrtcResult, int, int]

    https://docs.nvidia.com/cuda/nvrtc/index.html
    """
    try:
        major_cell, major_at, minor_cell, minor_at = cells = _spare_int32_int32.pop()
    except IndexError:
        major_cell, major_at, minor_cell, minor_at = cells = new_cells("int32 int32")
    major_cell.value = 0
    minor_cell.value = 0
    status = _nvrtcVersion(major_at, minor_at)
    if status:
        return failed(status), None, None
    major = major_cell.value
    minor = minor_cell.value
    _spare_int32_int32.append(cells)
    return SUCCESS, major, minor


def nvrtcGetNumSupportedArchs():
    """() -> tuple[nvrtcResult, int]

    https://docs.nvidia.com/cuda/nvrtc/index.html
    """
    try:
        numArchs_cell, numArchs_at = cells = _spare_int32.pop()
    except IndexError:
        numArchs_cell, numArchs_at = cells = new_cells("int32")
    status = _nvrtcGetNumSupportedArchs(numArchs_at)
    if status:
        return failed(status), None
    numArchs = numArchs_cell.value
    _spare_int32.append(cells)
    return SUCCESS, numArchs

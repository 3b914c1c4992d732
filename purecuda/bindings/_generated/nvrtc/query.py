# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda._ffi.library import on_first_call
from purecuda._ffi.scalars import INT32
from purecuda.bindings._generated.nvrtc.status import SUCCESS, failed
from purecuda.bindings._libraries import libnvrtc

_nvrtcVersion = on_first_call(libnvrtc, "nvrtcVersion", globals())
_nvrtcGetNumSupportedArchs = on_first_call(libnvrtc, "nvrtcGetNumSupportedArchs", globals())
_spare_int32 = INT32.spare


def nvrtcVersion():
    """() -> tuple[nvrtcResult, int, int]

    https://docs.nvidia.com/cuda/nvrtc/index.html
    """
    major = INT32.cell()
    minor = INT32.cell()
    status = _nvrtcVersion(major, minor)
    if status:
        return failed(status), None, None
    return SUCCESS, major[0], minor[0]


def nvrtcGetNumSupportedArchs():
    """() -> tuple[nvrtcResult, int]

    https://docs.nvidia.com/cuda/nvrtc/index.html
    """
    try:
        cell, numArchs = pair = _spare_int32.pop()
    except IndexError:
        cell, numArchs = pair = INT32.output()
    status = _nvrtcGetNumSupportedArchs(numArchs)
    if status:
        return failed(status), None
    output = cell.value
    _spare_int32.append(pair)
    return SUCCESS, output

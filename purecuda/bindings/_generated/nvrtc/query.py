# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda._ffi.library import on_first_call
from purecuda._ffi.scalars import INT32
from purecuda.bindings._generated.nvrtc.status import SUCCESS, failed
from purecuda.bindings._libraries import libnvrtc

_nvrtcVersion = on_first_call(libnvrtc, "nvrtcVersion", globals())
_nvrtcGetNumSupportedArchs = on_first_call(libnvrtc, "nvrtcGetNumSupportedArchs", globals())
_take_int32, _give_int32 = INT32.spare.pop, INT32.spare.append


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
        cell, numArchs = pair = _take_int32()
    except IndexError:
        cell, numArchs = pair = INT32.output()
    status = _nvrtcGetNumSupportedArchs(numArchs)
    if status:
        return failed(status), None
    output = cell.value
    _give_int32(pair)
    return SUCCESS, output

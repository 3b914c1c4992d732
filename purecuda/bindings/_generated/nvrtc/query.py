# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda._ffi.scalars import INT32
from purecuda.bindings._generated.nvrtc.status import SUCCESS, failed
from purecuda.bindings._libraries import libnvrtc


def nvrtcVersion():
    """() -> tuple[nvrtcResult, int, int]

    https://docs.nvidia.com/cuda/nvrtc/index.html
    """
    major = INT32.cell()
    minor = INT32.cell()
    status = libnvrtc.nvrtcVersion(major, minor)
    if status:
        return failed(status), None, None
    return SUCCESS, major[0], minor[0]


def nvrtcGetNumSupportedArchs():
    """() -> tuple[nvrtcResult, int]

    https://docs.nvidia.com/cuda/nvrtc/index.html
    """
    numArchs = INT32.cell()
    status = libnvrtc.nvrtcGetNumSupportedArchs(numArchs)
    if status:
        return failed(status), None
    return SUCCESS, numArchs[0]

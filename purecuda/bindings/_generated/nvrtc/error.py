# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda._ffi.library import on_first_call
from purecuda._ffi.scalars import UINT32, as_int
from purecuda.bindings._generated.nvrtc.status import SUCCESS
from purecuda.bindings._generated.nvrtc.types import nvrtcResult
from purecuda.bindings._libraries import libnvrtc

_nvrtcGetErrorString = on_first_call(libnvrtc, "nvrtcGetErrorString", globals())


def nvrtcGetErrorString(result):
    """(result: nvrtcResult) -> tuple[nvrtcResult, bytes]

    https://docs.nvidia.com/cuda/nvrtc/index.html
    """
    if type(result) is not nvrtcResult and (type(result) is not int or result >> 32):
        result = as_int(result, UINT32, "result")
    value = _nvrtcGetErrorString(result)
    return SUCCESS, value

# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda._ffi.library import on_first_call
from purecuda._ffi.pointers import as_path
from purecuda._ffi.scalars import UINT32, TextCell, as_int
from purecuda.bindings._generated.nvrtc import types
from purecuda.bindings._generated.nvrtc.status import SUCCESS, failed
from purecuda.bindings._libraries import libnvrtc

_nvrtcInstallBundledHeaders = on_first_call(libnvrtc, "nvrtcInstallBundledHeaders", globals())
_nvrtcGetBundledHeadersInfo = on_first_call(libnvrtc, "nvrtcGetBundledHeadersInfo", globals())
_nvrtcRemoveBundledHeaders = on_first_call(libnvrtc, "nvrtcRemoveBundledHeaders", globals())


def nvrtcInstallBundledHeaders(installPath, flags):
    """(installPath: Text | PathLike[str], flags: Count) -> tuple[nvrtcResult, bytes]

    https://docs.nvidia.com/cuda/nvrtc/index.html
    """
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    installPath = as_path(installPath, "installPath")
    errorLog = TextCell()
    status = _nvrtcInstallBundledHeaders(installPath, flags, errorLog)
    if status:
        return failed(status), None
    return SUCCESS, errorLog[0]


def nvrtcGetBundledHeadersInfo():
    """() -> tuple[nvrtcResult, nvrtcBundledHeadersInfo, bytes]

    https://docs.nvidia.com/cuda/nvrtc/index.html
    """
    info = types.nvrtcBundledHeadersInfo()
    errorLog = TextCell()
    status = _nvrtcGetBundledHeadersInfo(info._memory, errorLog)
    if status:
        return failed(status), None, None
    return SUCCESS, info, errorLog[0]


def nvrtcRemoveBundledHeaders(installPath):
    """(installPath: Text | PathLike[str]) -> tuple[nvrtcResult, bytes]

    https://docs.nvidia.com/cuda/nvrtc/index.html
    """
    installPath = as_path(installPath, "installPath")
    errorLog = TextCell()
    status = _nvrtcRemoveBundledHeaders(installPath, errorLog)
    if status:
        return failed(status), None
    return SUCCESS, errorLog[0]

# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda._ffi.handles import as_handle
from purecuda._ffi.library import on_first_call
from purecuda._ffi.scalars import UINT64, as_int, word
from purecuda.bindings._generated.nvrtc.status import OK, SUCCESS, failed
from purecuda.bindings._generated.nvrtc.types import nvrtcProgram
from purecuda.bindings._libraries import libnvrtc
from purecuda.bindings._manual.nvrtc import output_buffer

_nvrtcGetPCHHeapSize = on_first_call(libnvrtc, "nvrtcGetPCHHeapSize", globals())
_nvrtcSetPCHHeapSize = on_first_call(libnvrtc, "nvrtcSetPCHHeapSize", globals())
_nvrtcGetPCHCreateStatus = on_first_call(libnvrtc, "nvrtcGetPCHCreateStatus", globals())
_nvrtcGetPCHHeapSizeRequired = on_first_call(libnvrtc, "nvrtcGetPCHHeapSizeRequired", globals())
_nvrtcGetTileIRSize = on_first_call(libnvrtc, "nvrtcGetTileIRSize", globals())
_nvrtcGetTileIR = on_first_call(libnvrtc, "nvrtcGetTileIR", globals())
_spare_uint64 = UINT64.spare


def nvrtcGetPCHHeapSize():
    """() -> tuple[nvrtcResult, int]

    https://docs.nvidia.com/cuda/nvrtc/index.html
    """
    try:
        cell, ret = pair = _spare_uint64.pop()
    except IndexError:
        cell, ret = pair = UINT64.output()
    status = _nvrtcGetPCHHeapSize(ret)
    if status:
        return failed(status), None
    output = cell.value
    _spare_uint64.append(pair)
    return SUCCESS, output


def nvrtcSetPCHHeapSize(size):
    """(size: Count) -> tuple[nvrtcResult]

    https://docs.nvidia.com/cuda/nvrtc/index.html
    """
    if type(size) is not int or size >> 64:
        size = as_int(size, UINT64, "size")
    status = _nvrtcSetPCHHeapSize(word(size))
    if status:
        return (failed(status),)
    return OK


def nvrtcGetPCHCreateStatus(prog):
    """(prog: nvrtcProgram) -> tuple[nvrtcResult]

    https://docs.nvidia.com/cuda/nvrtc/index.html
    """
    if type(prog) is not nvrtcProgram:
        prog = as_handle(prog, nvrtcProgram, "prog")
    status = _nvrtcGetPCHCreateStatus(prog)
    if status:
        return (failed(status),)
    return OK


def nvrtcGetPCHHeapSizeRequired(prog):
    """(prog: nvrtcProgram) -> tuple[nvrtcResult, int]

    https://docs.nvidia.com/cuda/nvrtc/index.html
    """
    if type(prog) is not nvrtcProgram:
        prog = as_handle(prog, nvrtcProgram, "prog")
    try:
        cell, size = pair = _spare_uint64.pop()
    except IndexError:
        cell, size = pair = UINT64.output()
    status = _nvrtcGetPCHHeapSizeRequired(prog, size)
    if status:
        return failed(status), None
    output = cell.value
    _spare_uint64.append(pair)
    return SUCCESS, output


def nvrtcGetTileIRSize(prog):
    """(prog: nvrtcProgram) -> tuple[nvrtcResult, int]

    https://docs.nvidia.com/cuda/nvrtc/index.html
    """
    if type(prog) is not nvrtcProgram:
        prog = as_handle(prog, nvrtcProgram, "prog")
    try:
        cell, TileIRSizeRet = pair = _spare_uint64.pop()
    except IndexError:
        cell, TileIRSizeRet = pair = UINT64.output()
    status = _nvrtcGetTileIRSize(prog, TileIRSizeRet)
    if status:
        return failed(status), None
    output = cell.value
    _spare_uint64.append(pair)
    return SUCCESS, output


def nvrtcGetTileIR(prog, TileIR):
    """(prog: nvrtcProgram, TileIR: Buffer|NumPyArray) -> tuple[nvrtcResult]

    https://docs.nvidia.com/cuda/nvrtc/index.html
    """
    if type(prog) is not nvrtcProgram:
        prog = as_handle(prog, nvrtcProgram, "prog")
    TileIR = output_buffer(TileIR, "TileIR", prog, "nvrtcGetTileIRSize")
    status = _nvrtcGetTileIR(prog, TileIR)
    if status:
        return (failed(status),)
    return OK

# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda._ffi.handles import as_handle
from purecuda._ffi.scalars import UINT64, as_int, word
from purecuda.bindings._generated.nvrtc.status import OK, SUCCESS, failed
from purecuda.bindings._generated.nvrtc.types import nvrtcProgram
from purecuda.bindings._libraries import libnvrtc
from purecuda.bindings._manual.nvrtc import output_buffer


def nvrtcGetPCHHeapSize():
    """() -> tuple[nvrtcResult, int]

    https://docs.nvidia.com/cuda/nvrtc/index.html
    """
    ret = UINT64.cell()
    status = libnvrtc.nvrtcGetPCHHeapSize(ret)
    if status:
        return failed(status), None
    return SUCCESS, ret[0]


def nvrtcSetPCHHeapSize(size):
    """(size: Count) -> tuple[nvrtcResult]

    https://docs.nvidia.com/cuda/nvrtc/index.html
    """
    if type(size) is not int or size >> 64:
        size = as_int(size, UINT64, "size")
    status = libnvrtc.nvrtcSetPCHHeapSize(word(size))
    if status:
        return (failed(status),)
    return OK


def nvrtcGetPCHCreateStatus(prog):
    """(prog: nvrtcProgram) -> tuple[nvrtcResult]

    https://docs.nvidia.com/cuda/nvrtc/index.html
    """
    if type(prog) is not nvrtcProgram:
        prog = as_handle(prog, nvrtcProgram, "prog")
    status = libnvrtc.nvrtcGetPCHCreateStatus(prog)
    if status:
        return (failed(status),)
    return OK


def nvrtcGetPCHHeapSizeRequired(prog):
    """(prog: nvrtcProgram) -> tuple[nvrtcResult, int]

    https://docs.nvidia.com/cuda/nvrtc/index.html
    """
    if type(prog) is not nvrtcProgram:
        prog = as_handle(prog, nvrtcProgram, "prog")
    size = UINT64.cell()
    status = libnvrtc.nvrtcGetPCHHeapSizeRequired(prog, size)
    if status:
        return failed(status), None
    return SUCCESS, size[0]


def nvrtcGetTileIRSize(prog):
    """(prog: nvrtcProgram) -> tuple[nvrtcResult, int]

    https://docs.nvidia.com/cuda/nvrtc/index.html
    """
    if type(prog) is not nvrtcProgram:
        prog = as_handle(prog, nvrtcProgram, "prog")
    TileIRSizeRet = UINT64.cell()
    status = libnvrtc.nvrtcGetTileIRSize(prog, TileIRSizeRet)
    if status:
        return failed(status), None
    return SUCCESS, TileIRSizeRet[0]


def nvrtcGetTileIR(prog, TileIR):
    """(prog: nvrtcProgram, TileIR: Buffer|NumPyArray) -> tuple[nvrtcResult]

    https://docs.nvidia.com/cuda/nvrtc/index.html
    """
    if type(prog) is not nvrtcProgram:
        prog = as_handle(prog, nvrtcProgram, "prog")
    TileIR = output_buffer(TileIR, "TileIR", prog, "nvrtcGetTileIRSize")
    status = libnvrtc.nvrtcGetTileIR(prog, TileIR)
    if status:
        return (failed(status),)
    return OK

# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda._ffi.handles import as_handle
from purecuda._ffi.library import on_first_call
from purecuda._ffi.scalars import UINT64, as_int, new_cells, spare_cells, word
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
_spare_uint64 = spare_cells("uint64")


def nvrtcGetPCHHeapSize():
    """() -> tuple[nvrtcResult, int]

    https://docs.nvidia.com/cuda/nvrtc/index.html
    """
    try:
        ret_cell, ret_at = cells = _spare_uint64.pop()
    except IndexError:
        ret_cell, ret_at = cells = new_cells("uint64")
    status = _nvrtcGetPCHHeapSize(ret_at)
    if status:
        return failed(status), None
    ret = ret_cell.value
    _spare_uint64.append(cells)
    return SUCCESS, ret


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
        prog = word(prog) if type(prog) is int and not prog >> 64 else as_handle(prog, nvrtcProgram, "prog")
    status = _nvrtcGetPCHCreateStatus(prog)
    if status:
        return (failed(status),)
    return OK


def nvrtcGetPCHHeapSizeRequired(prog):
    """(prog: nvrtcProgram) -> tuple[nvrtcResult, int]

    https://docs.nvidia.com/cuda/nvrtc/index.html
    """
    if type(prog) is not nvrtcProgram:
        prog = word(prog) if type(prog) is int and not prog >> 64 else as_handle(prog, nvrtcProgram, "prog")
    try:
        size_cell, size_at = cells = _spare_uint64.pop()
    except IndexError:
        size_cell, size_at = cells = new_cells("uint64")
    status = _nvrtcGetPCHHeapSizeRequired(prog, size_at)
    if status:
        return failed(status), None
    size = size_cell.value
    _spare_uint64.append(cells)
    return SUCCESS, size


def nvrtcGetTileIRSize(prog):
    """(prog: nvrtcProgram) -> tuple[nvrtcResult, int]

    https://docs.nvidia.com/cuda/nvrtc/index.html
    """
    if type(prog) is not nvrtcProgram:
        prog = word(prog) if type(prog) is int and not prog >> 64 else as_handle(prog, nvrtcProgram, "prog")
    try:
        TileIRSizeRet_cell, TileIRSizeRet_at = cells = _spare_uint64.pop()
    except IndexError:
        TileIRSizeRet_cell, TileIRSizeRet_at = cells = new_cells("uint64")
    status = _nvrtcGetTileIRSize(prog, TileIRSizeRet_at)
    if status:
        return failed(status), None
    TileIRSizeRet = TileIRSizeRet_cell.value
    _spare_uint64.append(cells)
    return SUCCESS, TileIRSizeRet


def nvrtcGetTileIR(prog, TileIR):
    """(prog: nvrtcProgram, TileIR: Buffer|NumPyArray) -> tuple[nvrtcResult]

    https://docs.nvidia.com/cuda/nvrtc/index.html
    """
    if type(prog) is not nvrtcProgram:
        prog = word(prog) if type(prog) is int and not prog >> 64 else as_handle(prog, nvrtcProgram, "prog")
    TileIR = output_buffer(TileIR, "TileIR", prog, "nvrtcGetTileIRSize")
    status = _nvrtcGetTileIR(prog, TileIR)
    if status:
        return (failed(status),)
    return OK

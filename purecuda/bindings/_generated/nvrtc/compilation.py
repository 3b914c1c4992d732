# Written by `python -m codegen`. Change the generator or its rules, not this file.
from ctypes import byref

from purecuda._ffi.arrays import as_items
from purecuda._ffi.handles import as_handle, blank
from purecuda._ffi.library import on_first_call
from purecuda._ffi.pointers import as_text
from purecuda._ffi.scalars import INT32, TextCell, as_int, new_cells, spare_cells, word
from purecuda.bindings._generated.nvrtc.status import OK, SUCCESS, failed
from purecuda.bindings._generated.nvrtc.types import nvrtcProgram
from purecuda.bindings._libraries import libnvrtc
from purecuda.bindings._manual.nvrtc import output_buffer

_nvrtcCreateProgram = on_first_call(libnvrtc, "nvrtcCreateProgram", globals())
_nvrtcCompileProgram = on_first_call(libnvrtc, "nvrtcCompileProgram", globals())
_nvrtcGetPTXSize = on_first_call(libnvrtc, "nvrtcGetPTXSize", globals())
_nvrtcGetPTX = on_first_call(libnvrtc, "nvrtcGetPTX", globals())
_nvrtcGetCUBINSize = on_first_call(libnvrtc, "nvrtcGetCUBINSize", globals())
_nvrtcGetCUBIN = on_first_call(libnvrtc, "nvrtcGetCUBIN", globals())
_nvrtcGetLTOIRSize = on_first_call(libnvrtc, "nvrtcGetLTOIRSize", globals())
_nvrtcGetLTOIR = on_first_call(libnvrtc, "nvrtcGetLTOIR", globals())
_nvrtcGetOptiXIRSize = on_first_call(libnvrtc, "nvrtcGetOptiXIRSize", globals())
_nvrtcGetOptiXIR = on_first_call(libnvrtc, "nvrtcGetOptiXIR", globals())
_nvrtcGetProgramLogSize = on_first_call(libnvrtc, "nvrtcGetProgramLogSize", globals())
_nvrtcGetProgramLog = on_first_call(libnvrtc, "nvrtcGetProgramLog", globals())
_nvrtcAddNameExpression = on_first_call(libnvrtc, "nvrtcAddNameExpression", globals())
_nvrtcGetLoweredName = on_first_call(libnvrtc, "nvrtcGetLoweredName", globals())
_spare_uint64 = spare_cells("uint64")


def nvrtcCreateProgram(src, name, numHeaders, headers, includeNames):
    """(src: Text, name: Text, numHeaders: Count, headers: Sequence[Text] | None, includeNames: Sequence[Text] | None) -> tuple[nvrtcResult, nvrtcProgram]

    https://docs.nvidia.com/cuda/nvrtc/index.html
    """
    if type(numHeaders) is not int or numHeaders >> 31:
        numHeaders = as_int(numHeaders, INT32, "numHeaders")
    prog = blank(nvrtcProgram)
    if type(src) is not bytes:
        src = as_text(src, "src")
    if type(name) is not bytes:
        name = as_text(name, "name")
    headers = as_items(headers, "string", "headers", numHeaders, "numHeaders")
    includeNames = as_items(includeNames, "string", "includeNames", numHeaders, "numHeaders")
    status = _nvrtcCreateProgram(byref(prog), src, name, numHeaders, headers, includeNames)
    if status:
        return failed(status), None
    return SUCCESS, prog


def nvrtcCompileProgram(prog, numOptions, options):
    """(prog: nvrtcProgram, numOptions: Count, options: Sequence[Text] | None) -> tuple[nvrtcResult]

    https://docs.nvidia.com/cuda/nvrtc/index.html
    """
    if type(prog) is not nvrtcProgram:
        prog = word(prog) if type(prog) is int and not prog >> 64 else as_handle(prog, nvrtcProgram, "prog")
    if type(numOptions) is not int or numOptions >> 31:
        numOptions = as_int(numOptions, INT32, "numOptions")
    options = as_items(options, "string", "options", numOptions, "numOptions")
    status = _nvrtcCompileProgram(prog, numOptions, options)
    if status:
        return (failed(status),)
    return OK


def nvrtcGetPTXSize(prog):
    """(prog: nvrtcProgram) -> tuple[nvrtcResult, int]

    https://docs.nvidia.com/cuda/nvrtc/index.html
    """
    if type(prog) is not nvrtcProgram:
        prog = word(prog) if type(prog) is int and not prog >> 64 else as_handle(prog, nvrtcProgram, "prog")
    try:
        ptxSizeRet_cell, ptxSizeRet_at = cells = _spare_uint64.pop()
    except IndexError:
        ptxSizeRet_cell, ptxSizeRet_at = cells = new_cells("uint64")
    status = _nvrtcGetPTXSize(prog, ptxSizeRet_at)
    if status:
        return failed(status), None
    ptxSizeRet = ptxSizeRet_cell.value
    _spare_uint64.append(cells)
    return SUCCESS, ptxSizeRet


def nvrtcGetPTX(prog, ptx):
    """(prog: nvrtcProgram, ptx: Buffer|NumPyArray) -> tuple[nvrtcResult]

    https://docs.nvidia.com/cuda/nvrtc/index.html
    """
    if type(prog) is not nvrtcProgram:
        prog = word(prog) if type(prog) is int and not prog >> 64 else as_handle(prog, nvrtcProgram, "prog")
    ptx = output_buffer(ptx, "ptx", prog, "nvrtcGetPTXSize")
    status = _nvrtcGetPTX(prog, ptx)
    if status:
        return (failed(status),)
    return OK


def nvrtcGetCUBINSize(prog):
    """(prog: nvrtcProgram) -> tuple[nvrtcResult, int]

    https://docs.nvidia.com/cuda/nvrtc/index.html
    """
    if type(prog) is not nvrtcProgram:
        prog = word(prog) if type(prog) is int and not prog >> 64 else as_handle(prog, nvrtcProgram, "prog")
    try:
        cubinSizeRet_cell, cubinSizeRet_at = cells = _spare_uint64.pop()
    except IndexError:
        cubinSizeRet_cell, cubinSizeRet_at = cells = new_cells("uint64")
    status = _nvrtcGetCUBINSize(prog, cubinSizeRet_at)
    if status:
        return failed(status), None
    cubinSizeRet = cubinSizeRet_cell.value
    _spare_uint64.append(cells)
    return SUCCESS, cubinSizeRet


def nvrtcGetCUBIN(prog, cubin):
    """(prog: nvrtcProgram, cubin: Buffer|NumPyArray) -> tuple[nvrtcResult]

    https://docs.nvidia.com/cuda/nvrtc/index.html
    """
    if type(prog) is not nvrtcProgram:
        prog = word(prog) if type(prog) is int and not prog >> 64 else as_handle(prog, nvrtcProgram, "prog")
    cubin = output_buffer(cubin, "cubin", prog, "nvrtcGetCUBINSize")
    status = _nvrtcGetCUBIN(prog, cubin)
    if status:
        return (failed(status),)
    return OK


def nvrtcGetLTOIRSize(prog):
    """(prog: nvrtcProgram) -> tuple[nvrtcResult, int]

    https://docs.nvidia.com/cuda/nvrtc/index.html
    """
    if type(prog) is not nvrtcProgram:
        prog = word(prog) if type(prog) is int and not prog >> 64 else as_handle(prog, nvrtcProgram, "prog")
    try:
        LTOIRSizeRet_cell, LTOIRSizeRet_at = cells = _spare_uint64.pop()
    except IndexError:
        LTOIRSizeRet_cell, LTOIRSizeRet_at = cells = new_cells("uint64")
    status = _nvrtcGetLTOIRSize(prog, LTOIRSizeRet_at)
    if status:
        return failed(status), None
    LTOIRSizeRet = LTOIRSizeRet_cell.value
    _spare_uint64.append(cells)
    return SUCCESS, LTOIRSizeRet


def nvrtcGetLTOIR(prog, LTOIR):
    """(prog: nvrtcProgram, LTOIR: Buffer|NumPyArray) -> tuple[nvrtcResult]

    https://docs.nvidia.com/cuda/nvrtc/index.html
    """
    if type(prog) is not nvrtcProgram:
        prog = word(prog) if type(prog) is int and not prog >> 64 else as_handle(prog, nvrtcProgram, "prog")
    LTOIR = output_buffer(LTOIR, "LTOIR", prog, "nvrtcGetLTOIRSize")
    status = _nvrtcGetLTOIR(prog, LTOIR)
    if status:
        return (failed(status),)
    return OK


def nvrtcGetOptiXIRSize(prog):
    """(prog: nvrtcProgram) -> tuple[nvrtcResult, int]

    https://docs.nvidia.com/cuda/nvrtc/index.html
    """
    if type(prog) is not nvrtcProgram:
        prog = word(prog) if type(prog) is int and not prog >> 64 else as_handle(prog, nvrtcProgram, "prog")
    try:
        optixirSizeRet_cell, optixirSizeRet_at = cells = _spare_uint64.pop()
    except IndexError:
        optixirSizeRet_cell, optixirSizeRet_at = cells = new_cells("uint64")
    status = _nvrtcGetOptiXIRSize(prog, optixirSizeRet_at)
    if status:
        return failed(status), None
    optixirSizeRet = optixirSizeRet_cell.value
    _spare_uint64.append(cells)
    return SUCCESS, optixirSizeRet


def nvrtcGetOptiXIR(prog, optixir):
    """(prog: nvrtcProgram, optixir: Buffer|NumPyArray) -> tuple[nvrtcResult]

    https://docs.nvidia.com/cuda/nvrtc/index.html
    """
    if type(prog) is not nvrtcProgram:
        prog = word(prog) if type(prog) is int and not prog >> 64 else as_handle(prog, nvrtcProgram, "prog")
    optixir = output_buffer(optixir, "optixir", prog, "nvrtcGetOptiXIRSize")
    status = _nvrtcGetOptiXIR(prog, optixir)
    if status:
        return (failed(status),)
    return OK


def nvrtcGetProgramLogSize(prog):
    """(prog: nvrtcProgram) -> tuple[nvrtcResult, int]

    https://docs.nvidia.com/cuda/nvrtc/index.html
    """
    if type(prog) is not nvrtcProgram:
        prog = word(prog) if type(prog) is int and not prog >> 64 else as_handle(prog, nvrtcProgram, "prog")
    try:
        logSizeRet_cell, logSizeRet_at = cells = _spare_uint64.pop()
    except IndexError:
        logSizeRet_cell, logSizeRet_at = cells = new_cells("uint64")
    status = _nvrtcGetProgramLogSize(prog, logSizeRet_at)
    if status:
        return failed(status), None
    logSizeRet = logSizeRet_cell.value
    _spare_uint64.append(cells)
    return SUCCESS, logSizeRet


def nvrtcGetProgramLog(prog, log):
    """(prog: nvrtcProgram, log: Buffer|NumPyArray) -> tuple[nvrtcResult]

    https://docs.nvidia.com/cuda/nvrtc/index.html
    """
    if type(prog) is not nvrtcProgram:
        prog = word(prog) if type(prog) is int and not prog >> 64 else as_handle(prog, nvrtcProgram, "prog")
    log = output_buffer(log, "log", prog, "nvrtcGetProgramLogSize")
    status = _nvrtcGetProgramLog(prog, log)
    if status:
        return (failed(status),)
    return OK


def nvrtcAddNameExpression(prog, name_expression):
    """(prog: nvrtcProgram, name_expression: Text) -> tuple[nvrtcResult]

    https://docs.nvidia.com/cuda/nvrtc/index.html
    """
    if type(prog) is not nvrtcProgram:
        prog = word(prog) if type(prog) is int and not prog >> 64 else as_handle(prog, nvrtcProgram, "prog")
    if type(name_expression) is not bytes:
        name_expression = as_text(name_expression, "name_expression")
    status = _nvrtcAddNameExpression(prog, name_expression)
    if status:
        return (failed(status),)
    return OK


def nvrtcGetLoweredName(prog, name_expression):
    """(prog: nvrtcProgram, name_expression: Text) -> tuple[nvrtcResult, bytes]

    https://docs.nvidia.com/cuda/nvrtc/index.html
    """
    if type(prog) is not nvrtcProgram:
        prog = word(prog) if type(prog) is int and not prog >> 64 else as_handle(prog, nvrtcProgram, "prog")
    if type(name_expression) is not bytes:
        name_expression = as_text(name_expression, "name_expression")
    lowered_name = TextCell()
    status = _nvrtcGetLoweredName(prog, name_expression, lowered_name)
    if status:
        return failed(status), None
    return SUCCESS, lowered_name[0]

# Written by `python -m codegen`. Change the generator or its rules, not this file.

from collections.abc import Sequence
from os import PathLike
from typing import ClassVar, Final, TypeAlias

from purecuda._ffi import typing as _t
from purecuda._ffi.enums import Enum as _Enum
from purecuda._ffi.handles import Opaque as _Opaque
from purecuda._ffi.structs import Struct as _Struct
from purecuda.bindings._manual.nvrtc import nvrtcDestroyProgram as nvrtcDestroyProgram
from purecuda.bindings._manual.nvrtc import nvrtcGetSupportedArchs as nvrtcGetSupportedArchs
from purecuda.bindings._manual.nvrtc import nvrtcSetFlowCallback as nvrtcSetFlowCallback
from purecuda.bindings._manual.sizes import sizeof as sizeof

__all__ = [
    "NVRTC_INSTALL_HEADERS_FORCE_OVERWRITE",
    "NVRTC_INSTALL_HEADERS_NO_WAIT",
    "NVRTC_INSTALL_HEADERS_SKIP_IF_EXISTS",
    "nvrtcAddNameExpression",
    "nvrtcBundledHeadersInfo",
    "nvrtcCompileProgram",
    "nvrtcCreateProgram",
    "nvrtcDestroyProgram",
    "nvrtcGetBundledHeadersInfo",
    "nvrtcGetCUBIN",
    "nvrtcGetCUBINSize",
    "nvrtcGetErrorString",
    "nvrtcGetLTOIR",
    "nvrtcGetLTOIRSize",
    "nvrtcGetLoweredName",
    "nvrtcGetNumSupportedArchs",
    "nvrtcGetOptiXIR",
    "nvrtcGetOptiXIRSize",
    "nvrtcGetPCHCreateStatus",
    "nvrtcGetPCHHeapSize",
    "nvrtcGetPCHHeapSizeRequired",
    "nvrtcGetPTX",
    "nvrtcGetPTXSize",
    "nvrtcGetProgramLog",
    "nvrtcGetProgramLogSize",
    "nvrtcGetSupportedArchs",
    "nvrtcGetTileIR",
    "nvrtcGetTileIRSize",
    "nvrtcInstallBundledHeaders",
    "nvrtcProgram",
    "nvrtcRemoveBundledHeaders",
    "nvrtcResult",
    "nvrtcSetFlowCallback",
    "nvrtcSetPCHHeapSize",
    "nvrtcVersion",
    "sizeof",
]
NVRTC_INSTALL_HEADERS_SKIP_IF_EXISTS: Final = 0
NVRTC_INSTALL_HEADERS_FORCE_OVERWRITE: Final = 1
NVRTC_INSTALL_HEADERS_NO_WAIT: Final = 2
_nvrtcProgramLike: TypeAlias = nvrtcProgram | _t.RawHandle | None

class nvrtcResult(_Enum):
    NVRTC_SUCCESS: ClassVar[nvrtcResult]
    NVRTC_ERROR_OUT_OF_MEMORY: ClassVar[nvrtcResult]
    NVRTC_ERROR_PROGRAM_CREATION_FAILURE: ClassVar[nvrtcResult]
    NVRTC_ERROR_INVALID_INPUT: ClassVar[nvrtcResult]
    NVRTC_ERROR_INVALID_PROGRAM: ClassVar[nvrtcResult]
    NVRTC_ERROR_INVALID_OPTION: ClassVar[nvrtcResult]
    NVRTC_ERROR_COMPILATION: ClassVar[nvrtcResult]
    NVRTC_ERROR_BUILTIN_OPERATION_FAILURE: ClassVar[nvrtcResult]
    NVRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION: ClassVar[nvrtcResult]
    NVRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION: ClassVar[nvrtcResult]
    NVRTC_ERROR_NAME_EXPRESSION_NOT_VALID: ClassVar[nvrtcResult]
    NVRTC_ERROR_INTERNAL_ERROR: ClassVar[nvrtcResult]
    NVRTC_ERROR_TIME_FILE_WRITE_FAILED: ClassVar[nvrtcResult]
    NVRTC_ERROR_NO_PCH_CREATE_ATTEMPTED: ClassVar[nvrtcResult]
    NVRTC_ERROR_PCH_CREATE_HEAP_EXHAUSTED: ClassVar[nvrtcResult]
    NVRTC_ERROR_PCH_CREATE: ClassVar[nvrtcResult]
    NVRTC_ERROR_CANCELLED: ClassVar[nvrtcResult]
    NVRTC_ERROR_TIME_TRACE_FILE_WRITE_FAILED: ClassVar[nvrtcResult]
    NVRTC_ERROR_BUSY: ClassVar[nvrtcResult]

class nvrtcProgram(_Opaque, metaclass=_t.HandleType): ...

class nvrtcBundledHeadersInfo(_Struct):
    available: _t.Field[int, _t.Count]
    compressedSize: _t.Field[int, _t.Count]
    uncompressedSize: _t.Field[int, _t.Count]
    cudaVersionMajor: _t.Field[int, _t.Count]
    cudaVersionMinor: _t.Field[int, _t.Count]
    numFiles: _t.Field[int, _t.Count]

def nvrtcGetErrorString(result: nvrtcResult) -> tuple[nvrtcResult, bytes]: ...
def nvrtcVersion() -> tuple[nvrtcResult, int, int]: ...
def nvrtcGetNumSupportedArchs() -> tuple[nvrtcResult, int]: ...
def nvrtcCreateProgram(
    src: _t.Text,
    name: _t.Text,
    numHeaders: _t.Count,
    headers: Sequence[_t.Text] | None,
    includeNames: Sequence[_t.Text] | None,
) -> tuple[nvrtcResult, nvrtcProgram]: ...
def nvrtcCompileProgram(
    prog: _nvrtcProgramLike, numOptions: _t.Count, options: Sequence[_t.Text] | None
) -> tuple[nvrtcResult]: ...
def nvrtcGetPTXSize(prog: _nvrtcProgramLike) -> tuple[nvrtcResult, int]: ...
def nvrtcGetPTX(prog: _nvrtcProgramLike, ptx: _t.Buffer | _t.NumPyArray) -> tuple[nvrtcResult]: ...
def nvrtcGetCUBINSize(prog: _nvrtcProgramLike) -> tuple[nvrtcResult, int]: ...
def nvrtcGetCUBIN(prog: _nvrtcProgramLike, cubin: _t.Buffer | _t.NumPyArray) -> tuple[nvrtcResult]: ...
def nvrtcGetLTOIRSize(prog: _nvrtcProgramLike) -> tuple[nvrtcResult, int]: ...
def nvrtcGetLTOIR(prog: _nvrtcProgramLike, LTOIR: _t.Buffer | _t.NumPyArray) -> tuple[nvrtcResult]: ...
def nvrtcGetOptiXIRSize(prog: _nvrtcProgramLike) -> tuple[nvrtcResult, int]: ...
def nvrtcGetOptiXIR(prog: _nvrtcProgramLike, optixir: _t.Buffer | _t.NumPyArray) -> tuple[nvrtcResult]: ...
def nvrtcGetProgramLogSize(prog: _nvrtcProgramLike) -> tuple[nvrtcResult, int]: ...
def nvrtcGetProgramLog(prog: _nvrtcProgramLike, log: _t.Buffer | _t.NumPyArray) -> tuple[nvrtcResult]: ...
def nvrtcAddNameExpression(prog: _nvrtcProgramLike, name_expression: _t.Text) -> tuple[nvrtcResult]: ...
def nvrtcGetLoweredName(prog: _nvrtcProgramLike, name_expression: _t.Text) -> tuple[nvrtcResult, bytes]: ...
def nvrtcGetPCHHeapSize() -> tuple[nvrtcResult, int]: ...
def nvrtcSetPCHHeapSize(size: _t.Count) -> tuple[nvrtcResult]: ...
def nvrtcGetPCHCreateStatus(prog: _nvrtcProgramLike) -> tuple[nvrtcResult]: ...
def nvrtcGetPCHHeapSizeRequired(prog: _nvrtcProgramLike) -> tuple[nvrtcResult, int]: ...
def nvrtcGetTileIRSize(prog: _nvrtcProgramLike) -> tuple[nvrtcResult, int]: ...
def nvrtcGetTileIR(prog: _nvrtcProgramLike, TileIR: _t.Buffer | _t.NumPyArray) -> tuple[nvrtcResult]: ...
def nvrtcInstallBundledHeaders(installPath: _t.Text | PathLike[str], flags: _t.Count) -> tuple[nvrtcResult, bytes]: ...
def nvrtcGetBundledHeadersInfo() -> tuple[nvrtcResult, nvrtcBundledHeadersInfo, bytes]: ...
def nvrtcRemoveBundledHeaders(installPath: _t.Text | PathLike[str]) -> tuple[nvrtcResult, bytes]: ...

# Written by `python -m codegen`. Change the generator or its rules, not this file.

from collections.abc import Sequence
from os import PathLike
from typing import ClassVar

from purecuda._ffi import typing as _t
from purecuda._ffi.enums import Enum as _Enum
from purecuda.bindings._generated.nvjitlink.errors import nvJitLinkError as nvJitLinkError

__all__ = [
    "InputType",
    "Result",
    "add_data",
    "add_file",
    "complete",
    "create",
    "destroy",
    "get_error_log",
    "get_error_log_size",
    "get_info_log",
    "get_info_log_size",
    "get_linked_cubin",
    "get_linked_cubin_size",
    "get_linked_ltoir",
    "get_linked_ltoir_size",
    "get_linked_ptx",
    "get_linked_ptx_size",
    "nvJitLinkError",
    "version",
]

class InputType(_Enum):
    NONE: ClassVar[InputType]
    CUBIN: ClassVar[InputType]
    PTX: ClassVar[InputType]
    LTOIR: ClassVar[InputType]
    FATBIN: ClassVar[InputType]
    OBJECT: ClassVar[InputType]
    LIBRARY: ClassVar[InputType]
    INDEX: ClassVar[InputType]
    ANY: ClassVar[InputType]

class Result(_Enum):
    SUCCESS: ClassVar[Result]
    ERROR_UNRECOGNIZED_OPTION: ClassVar[Result]
    ERROR_MISSING_ARCH: ClassVar[Result]
    ERROR_INVALID_INPUT: ClassVar[Result]
    ERROR_PTX_COMPILE: ClassVar[Result]
    ERROR_NVVM_COMPILE: ClassVar[Result]
    ERROR_INTERNAL: ClassVar[Result]
    ERROR_THREADPOOL: ClassVar[Result]
    ERROR_UNRECOGNIZED_INPUT: ClassVar[Result]
    ERROR_FINALIZE: ClassVar[Result]
    ERROR_NULL_INPUT: ClassVar[Result]
    ERROR_INCOMPATIBLE_OPTIONS: ClassVar[Result]
    ERROR_INCORRECT_INPUT_TYPE: ClassVar[Result]
    ERROR_ARCH_MISMATCH: ClassVar[Result]
    ERROR_OUTDATED_LIBRARY: ClassVar[Result]
    ERROR_MISSING_FATBIN: ClassVar[Result]
    ERROR_UNRECOGNIZED_ARCH: ClassVar[Result]
    ERROR_UNSUPPORTED_ARCH: ClassVar[Result]
    ERROR_LTO_NOT_ENABLED: ClassVar[Result]

def create(num_options: _t.Count, options: Sequence[_t.Text | _t.Index] | _t.Index) -> int: ...
def destroy(handle: _t.Index) -> None: ...
def add_data(handle: _t.Index, input_type: _t.Count, data: _t.Pointer, size: _t.Count, name: _t.Text) -> None: ...
def add_file(handle: _t.Index, input_type: _t.Count, file_name: _t.Text | PathLike[str]) -> None: ...
def complete(handle: _t.Index) -> None: ...
def get_linked_cubin_size(handle: _t.Index) -> int: ...
def get_linked_cubin(handle: _t.Index, cubin: _t.Pointer) -> None: ...
def get_linked_ptx_size(handle: _t.Index) -> int: ...
def get_linked_ptx(handle: _t.Index, ptx: _t.Pointer) -> None: ...
def get_linked_ltoir_size(handle: _t.Index) -> int: ...
def get_linked_ltoir(handle: _t.Index, ltoir: _t.Pointer) -> None: ...
def get_error_log_size(handle: _t.Index) -> int: ...
def get_error_log(handle: _t.Index, log: _t.Pointer) -> None: ...
def get_info_log_size(handle: _t.Index) -> int: ...
def get_info_log(handle: _t.Index, log: _t.Pointer) -> None: ...
def version() -> tuple[int, int]: ...

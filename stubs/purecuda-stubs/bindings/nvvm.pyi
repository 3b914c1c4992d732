# Written by `python -m codegen`. Change the generator or its rules, not this file.

from collections.abc import Sequence
from typing import ClassVar

from purecuda._ffi import typing as _t
from purecuda._ffi.enums import Enum as _Enum
from purecuda.bindings._generated.nvvm.errors import nvvmError as nvvmError

__all__ = [
    "Result",
    "add_module_to_program",
    "compile_program",
    "create_program",
    "destroy_program",
    "get_compiled_result",
    "get_compiled_result_size",
    "get_error_string",
    "get_program_log",
    "get_program_log_size",
    "ir_version",
    "lazy_add_module_to_program",
    "llvm_version",
    "nvvmError",
    "verify_program",
    "version",
]

class Result(_Enum):
    SUCCESS: ClassVar[Result]
    ERROR_OUT_OF_MEMORY: ClassVar[Result]
    ERROR_PROGRAM_CREATION_FAILURE: ClassVar[Result]
    ERROR_IR_VERSION_MISMATCH: ClassVar[Result]
    ERROR_INVALID_INPUT: ClassVar[Result]
    ERROR_INVALID_PROGRAM: ClassVar[Result]
    ERROR_INVALID_IR: ClassVar[Result]
    ERROR_INVALID_OPTION: ClassVar[Result]
    ERROR_NO_MODULE_IN_PROGRAM: ClassVar[Result]
    ERROR_COMPILATION: ClassVar[Result]
    ERROR_CANCELLED: ClassVar[Result]

def get_error_string(result: _t.Count) -> str: ...
def version() -> tuple[int, int]: ...
def ir_version() -> tuple[int, int, int, int]: ...
def llvm_version(arch: _t.Text) -> int: ...
def create_program() -> int: ...
def destroy_program(prog: _t.Index) -> None: ...
def add_module_to_program(prog: _t.Index, buffer: _t.Pointer, size: _t.Count, name: _t.Text) -> None: ...
def lazy_add_module_to_program(prog: _t.Index, buffer: _t.Pointer, size: _t.Count, name: _t.Text) -> None: ...
def compile_program(
    prog: _t.Index, num_options: _t.Count, options: Sequence[_t.Text | _t.Index] | _t.Index
) -> None: ...
def verify_program(prog: _t.Index, num_options: _t.Count, options: Sequence[_t.Text | _t.Index] | _t.Index) -> None: ...
def get_compiled_result_size(prog: _t.Index) -> int: ...
def get_compiled_result(prog: _t.Index, buffer: _t.Pointer) -> None: ...
def get_program_log_size(prog: _t.Index) -> int: ...
def get_program_log(prog: _t.Index, buffer: _t.Pointer) -> None: ...

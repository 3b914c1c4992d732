# Written by `python -m codegen`. Change the generator or its rules, not this file.

from collections.abc import Sequence
from typing import ClassVar

from purecuda._ffi import typing as _t
from purecuda._ffi.enums import Enum as _Enum
from purecuda.bindings._generated.nvfatbin.errors import nvFatbinError as nvFatbinError

__all__ = [
    "Result",
    "add_cubin",
    "add_index",
    "add_ltoir",
    "add_ptx",
    "add_reloc",
    "add_tile_ir",
    "create",
    "destroy",
    "get",
    "get_error_string",
    "nvFatbinError",
    "size",
    "version",
]

class Result(_Enum):
    SUCCESS: ClassVar[Result]
    ERROR_INTERNAL: ClassVar[Result]
    ERROR_ELF_ARCH_MISMATCH: ClassVar[Result]
    ERROR_ELF_SIZE_MISMATCH: ClassVar[Result]
    ERROR_MISSING_PTX_VERSION: ClassVar[Result]
    ERROR_NULL_POINTER: ClassVar[Result]
    ERROR_COMPRESSION_FAILED: ClassVar[Result]
    ERROR_COMPRESSED_SIZE_EXCEEDED: ClassVar[Result]
    ERROR_UNRECOGNIZED_OPTION: ClassVar[Result]
    ERROR_INVALID_ARCH: ClassVar[Result]
    ERROR_INVALID_NVVM: ClassVar[Result]
    ERROR_EMPTY_INPUT: ClassVar[Result]
    ERROR_MISSING_PTX_ARCH: ClassVar[Result]
    ERROR_PTX_ARCH_MISMATCH: ClassVar[Result]
    ERROR_MISSING_FATBIN: ClassVar[Result]
    ERROR_INVALID_INDEX: ClassVar[Result]
    ERROR_IDENTIFIER_REUSE: ClassVar[Result]
    ERROR_INTERNAL_PTX_OPTION: ClassVar[Result]

def get_error_string(result: _t.Count) -> str: ...
def create(options: Sequence[_t.Text | _t.Index] | _t.Index, options_count: _t.Count) -> int: ...
def destroy(handle: _t.Index) -> None: ...
def add_ptx(
    handle: _t.Index, code: _t.Pointer, size: _t.Count, arch: _t.Text, identifier: _t.Text, options_cmd_line: _t.Text
) -> None: ...
def add_cubin(handle: _t.Index, code: _t.Pointer, size: _t.Count, arch: _t.Text, identifier: _t.Text) -> None: ...
def add_ltoir(
    handle: _t.Index, code: _t.Pointer, size: _t.Count, arch: _t.Text, identifier: _t.Text, options_cmd_line: _t.Text
) -> None: ...
def add_index(handle: _t.Index, code: _t.Pointer, size: _t.Count, identifier: _t.Text) -> None: ...
def add_reloc(handle: _t.Index, code: _t.Pointer, size: _t.Count) -> None: ...
def add_tile_ir(
    handle: _t.Index, code: _t.Pointer, size: _t.Count, identifier: _t.Text, options_cmd_line: _t.Text
) -> None: ...
def size(handle: _t.Index) -> int: ...
def get(handle: _t.Index, buffer: _t.Pointer) -> None: ...
def version() -> tuple[int, int]: ...

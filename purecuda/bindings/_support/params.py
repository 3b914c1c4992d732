"""Parameter structs that point at lists or buffers: checked before a call, and made self-contained after one."""

from __future__ import annotations

from purecuda._ffi.structs import Struct, as_struct, parts
from purecuda.bindings._support.copies import COPY_CHECKS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def as_checked_struct(value: Any, cls: type[Struct], name: str) -> Any:
    memory = as_struct(value, cls, name)
    if value is not None:
        for part in parts(value) if value._nested else (value,):
            for field in part._input_lists:
                offset, codec = part._fields[field]
                codec.verify(part, offset, field)
            if part._kept and (check := COPY_CHECKS.get(part._root.__name__)):
                check(part)
    return memory


def adopt_lists(struct: Struct | None, inputs_too: bool = True) -> None:
    """Copy the arrays that the library has pointed the struct to."""
    for part in parts(struct) if struct else ():
        for field in part._output_lists + (part._input_lists if inputs_too else ()):
            offset, codec = part._fields[field]
            codec.adopt(part, offset)


def adopt_output_lists(struct: Struct | None) -> None:
    adopt_lists(struct, inputs_too=False)

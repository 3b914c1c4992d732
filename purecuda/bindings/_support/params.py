"""Parameter structs that point at lists or buffers: checked before a call, and made self-contained after one."""

from __future__ import annotations

from purecuda._ffi.arrays import Array
from purecuda._ffi.structs import Struct, parts, require

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def as_checked_struct(value: Any, cls: type[Struct], name: str) -> Any:
    if type(value) is not cls:
        if value is None:
            return None
        require(value, cls, name)
    _check(value)
    return value._memory


def _check(struct: Struct) -> None:
    for field in struct._input_lists:
        offset, codec = struct._fields[field]
        if count := getattr(struct, codec.count):
            codec.verify(struct, offset, count, field)
    if struct._copy and struct._kept:
        from purecuda.bindings._support import copies

        getattr(copies, struct._copy)(struct)
    if struct._selector:
        field, members = struct._selector
        if member := members.get(getattr(struct, field)):
            _check(getattr(struct, member))
    else:
        for member in struct._nested:
            _check(getattr(struct, member))


def check_structs(argument: Any, given: Any, count: int) -> None:
    """Check a list of structs, or one struct given in its place. `argument` is what `given` was converted to."""
    if type(argument) is Array:
        for struct in argument.items(count) if argument.kept else ():
            _check(struct)
    elif isinstance(given, Struct) and count:
        _check(given)


def adopt_lists(struct: Struct | None, inputs_too: bool = True) -> None:
    """Copy the arrays that the library has pointed the struct to."""
    for part in parts(struct) if struct else ():
        for field in part._output_lists + (part._input_lists if inputs_too else ()):
            offset, codec = part._fields[field]
            codec.adopt(part, offset)


def adopt_output_lists(struct: Struct | None) -> None:
    if struct is not None and struct._selector and getattr(struct, struct._selector[0]) in struct._selector[1]:
        adopt_lists(struct, inputs_too=False)

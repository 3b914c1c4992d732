"""How the fields of a Record differ from those of the driver's structs."""

from __future__ import annotations

import ctypes

from purecuda.bindings._support.raising import decode, format_of
from purecuda.bindings._support.records.record import READ_ONLY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from purecuda._ffi.layout import Fields, Resolve

_ARRAYS = ("array", "list")


def present(cls: Any, fields: Fields, counts: dict[str, str], in_array: bool, nested: bool, resolve: Resolve) -> None:
    """Wrap a class's properties so that they read as in cuda.bindings.

    `in_array` says that the library has arrays of this struct, and `nested` that it is a field of such a struct.
    """
    if in_array or nested or any(kind in _ARRAYS for _, _, kind, *_ in fields):  # Most structs need neither module.
        from purecuda.bindings._support.records import array_fields, scalar_arrays
    cls._kinds, cls._with_leading_axis = {}, set()
    if nested:
        cls.__getattr__ = scalar_arrays.array_attribute
    for name, offset, kind, *details in fields:
        field = getattr(cls, name)
        cls._kinds[name] = "" if details else format_of(resolve(kind))
        if kind == "text" and in_array:
            cls._with_leading_axis.add(name)
            field = property(array_fields.text_array(field, offset, details[0]), field.__set__)
        elif kind == "text":
            field = property(_text_reader(offset, offset + details[0]), field.fset)
        elif kind == "string":
            field = _read_as(field, lambda address: decode(address and ctypes.string_at(address)))
        elif kind == "array":
            field = array_fields.array_field(field, name, resolve(details[0]), details[1], counts.get(name))
            if in_array:
                cls._with_leading_axis.add(name)
                field = array_fields.with_leading_axis(field)
        elif kind == "list":
            field = array_fields.list_field(field, name, offset, resolve, details[0], counts[name])
        elif nested and kind[0].islower():
            field = property(scalar_arrays.one_number(field.__get__, name, kind == "double"), field.__set__)
        setattr(cls, name, _unless_read_only(field))


def _unless_read_only(field: Any) -> property:
    store = field.fset

    def write(struct: Any, value: Any) -> None:
        if READ_ONLY in struct._kept:
            raise ValueError(f"this {type(struct).__name__} is read-only")
        store(struct, value)

    return property(field.fget, write)


def _text_reader(start: int, end: int) -> Callable[[Any], str]:
    return lambda struct: struct._memory[start:end].partition(b"\0")[0].decode("utf-8", "replace")


def _read_as(raw: Any, convert: Callable[[Any], Any]) -> property:
    return property(lambda struct: convert(raw.__get__(struct)), raw.__set__)

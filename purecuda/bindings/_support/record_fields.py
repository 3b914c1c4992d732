"""How the fields of a Record differ from those of the driver's structs, and how NumPy sees them."""

from __future__ import annotations

import ctypes

from purecuda._ffi.arrays import copy_items
from purecuda._ffi.structs import Struct
from purecuda.bindings._support.items import Items, OneFloat, OneInt, StructItems, format_of
from purecuda.bindings._support.raising import decode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from purecuda._ffi.layout import Fields, Resolve


def present(cls: type[Struct], fields: Fields, counts: dict[str, str], indexable: bool, resolve: Resolve) -> None:
    """Wrap the properties that the shared layout gave a class."""
    for name, offset, kind, *details in fields:
        raw = getattr(cls, name)
        if kind == "text":
            setattr(cls, name, _read_as(raw, decode))
        elif kind == "string":
            setattr(cls, name, _read_as(raw, lambda address: decode(address and ctypes.string_at(address))))
        elif kind == "array":
            setattr(cls, name, _array(raw, name, resolve(details[0]), details[1], counts.get(name)))
        elif kind == "list":
            setattr(cls, name, _list(raw, offset, resolve, details[0], counts[name]))
        elif indexable and kind[0].islower():
            setattr(cls, name, _read_as(raw, OneFloat if kind == "double" else OneInt))
        setattr(cls, name, _unless_read_only(getattr(cls, name)))


def _unless_read_only(field: Any) -> property:
    def write(struct: Any, value: Any) -> None:
        if struct._read_only:
            raise ValueError(f"this {type(struct).__name__} is read-only")
        field.__set__(struct, value)

    return property(getattr(field, "fget", field.__get__), write)


def _read_as(raw: Any, convert: Callable[[Any], Any]) -> property:
    return property(lambda struct: convert(raw.__get__(struct)), raw.__set__)


def _items(values: list[Any], item: Any, save: Callable[[list[Any]], None]) -> Items:
    return Items(values, format_of(item), save) if isinstance(item, str) else StructItems(values)


def _array(raw: Any, name: str, item: Any, length: int, count: str | None) -> property:
    """With a `count` field, an array reads as only that many entries, and may be given fewer than it has room for."""

    def read(struct: Struct) -> Items:
        values = raw.__get__(struct)[: getattr(struct, count) if count else length]
        return _items(values, item, lambda changed: setattr(struct, name, changed))

    def write(struct: Struct, value: Any) -> None:
        values = list(value) if hasattr(value, "__iter__") and not isinstance(value, str) else value
        if not count or not isinstance(values, list):
            raw.__set__(struct, values)
            return
        raw.__set__(struct, values + raw.__get__(struct)[len(values) :])
        if len(values) < length or not getattr(struct, count):
            setattr(struct, count, len(values))

    return property(read, write)


def _list(raw: Any, offset: int, resolve: Resolve, kind: str, count: str) -> property:
    """A pointer, whose `count` field follows what it is given."""

    def read(struct: Struct) -> Items:
        item, address = resolve(kind), ctypes.c_uint64.from_buffer(struct._memory, offset).value
        values = raw.__get__(struct) or (copy_items(item, address, getattr(struct, count)) if address else [])
        return _items(values[: getattr(struct, count)], item, lambda changed: write(struct, changed))

    def write(struct: Struct, value: Any) -> None:
        raw.__set__(struct, value)
        if hasattr(value, "__len__"):
            setattr(struct, count, len(value))

    return property(read, write)


def numpy_dtype(entry: tuple[int, int, Fields], resolve: Resolve) -> Any:
    try:
        import numpy
    except ImportError as error:
        raise ImportError("a struct's dtype needs NumPy: pip install numpy") from error

    def format_for(kind: str, *details: Any) -> Any:
        if kind in ("text", "array"):
            return (format_for(details[0]) if kind == "array" else "int8", (details[-1],))
        if kind in ("address", "string", "list"):
            return numpy.intp
        found = resolve(kind)
        return {"float": "float32"}.get(found, found) if isinstance(found, str) else found._dtype()

    size, _, fields = entry
    names, offsets, formats = zip(*((name, offset, format_for(*spec)) for name, offset, *spec in fields), strict=True)
    return numpy.dtype({"names": names, "formats": formats, "offsets": offsets, "itemsize": size})

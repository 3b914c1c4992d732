"""The fields of a Record that hold or point to arrays, and how NumPy sees a struct."""

from __future__ import annotations

import ctypes

from purecuda._ffi.arrays import copy_items
from purecuda.bindings._support.raising import decode, format_of
from purecuda.bindings._support.records.items import Items
from purecuda.bindings._support.records.scalar_arrays import Text, import_numpy
from purecuda.bindings._support.records.struct_items import StructItems

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any

    from purecuda._ffi.layout import Fields, Resolve


def text_array(raw: Any, offset: int, length: int) -> Callable[[Any], Text]:
    return lambda struct: Text.of(decode(raw.__get__(struct)), struct._memory[offset : offset + length], True)


class _ArrayField:
    """The numbers in one field of one struct, as the source of a list."""

    def __init__(self, struct: Any, name: str, read: Callable[[Any], list[Any]], format: str, inline: bool) -> None:
        self.struct, self.name, self.read, self.format, self.inline = struct, name, read, format, inline

    def load(self, positions: Iterable[int]) -> list[Any]:
        values = self.read(self.struct)
        return [values[position] for position in positions if position < len(values)]

    def save(self, values: dict[int, Any]) -> None:
        setattr(self.struct, self.name, [values.get(at, old) for at, old in enumerate(self.read(self.struct))])

    def view(self) -> Any:
        if self.inline:
            return self.struct._array()[self.name][0]
        copy = import_numpy().array(self.read(self.struct), self.format)
        copy.flags.writeable = False  # The struct may come to point elsewhere.
        return copy


def _items(struct: Any, name: str, read: Callable[[Any], list[Any]], item: Any, inline: bool) -> Items:
    if not isinstance(item, str):
        return StructItems(read(struct), item)
    source = _ArrayField(struct, name, read, format_of(item), inline)
    return Items(read(struct), source.format)._attach(source)


def array_field(raw: Any, name: str, item: Any, length: int, count: str | None) -> property:
    """With a `count` field, an array reads as only that many entries, and may be given fewer than it has room for."""

    def read(struct: Any) -> Any:
        return raw.__get__(struct)[: getattr(struct, count) if count else length]

    def write(struct: Any, value: Any) -> None:
        values = list(value) if hasattr(value, "__iter__") and not isinstance(value, str) else value
        if not count or not isinstance(values, list):
            raw.__set__(struct, values)
            return
        raw.__set__(struct, values + raw.__get__(struct)[len(values) :])
        if len(values) < length or not getattr(struct, count):
            setattr(struct, count, len(values))

    return property(lambda struct: _items(struct, name, read, item, True), write)


class _OneRow(Items):
    """An array in an item of an array, which in cuda.bindings has a leading axis of 1."""

    __slots__ = ()

    def _row(self) -> Any:
        return list.__getitem__(self, 0)

    def _array(self) -> Any:
        return self._row()._array()[None]

    def _is_array(self) -> bool:
        return True

    def __getattr__(self, name: str) -> Any:
        row = self._row()
        if isinstance(row, StructItems) and name in row._class._fields:
            return _OneRow([row[name]])
        return super().__getattr__(name)

    def __setattr__(self, name: str, value: Any) -> None:
        if name.startswith("_"):
            super().__setattr__(name, value)
        else:
            setattr(self._row(), name, value)

    def __reduce__(self) -> tuple[Any, ...]:
        return Items, ([self._row()],)


def with_leading_axis(field: property) -> property:
    def write(struct: Any, value: Any) -> None:
        field.__set__(struct, value[0] if hasattr(value, "__len__") and len(value) == 1 else value)

    return property(lambda struct: _OneRow([field.__get__(struct)]), write)


def list_field(raw: Any, name: str, offset: int, resolve: Resolve, kind: str, count: str) -> property:
    """A pointer, whose `count` field follows what it is given."""

    def read(struct: Any) -> Any:
        address, length = ctypes.c_uint64.from_buffer(struct._memory, offset).value, getattr(struct, count)
        return (raw.__get__(struct) or (copy_items(resolve(kind), address, length) if address else []))[:length]

    def write(struct: Any, value: Any) -> None:
        raw.__set__(struct, value)
        if hasattr(value, "__len__"):
            setattr(struct, count, len(value))

    return property(lambda struct: _items(struct, name, read, resolve(kind), False), write)


def numpy_dtype(entry: tuple[int, int, Fields], resolve: Resolve) -> Any:
    numpy = import_numpy()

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

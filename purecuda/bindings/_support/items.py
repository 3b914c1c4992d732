"""Lists that stand in for the NumPy arrays of cuda.bindings, so that nothing needs NumPy until it asks for it."""

from __future__ import annotations

import ctypes
from struct import pack

from purecuda._ffi.scalars import INTEGERS
from purecuda._ffi.structs import Struct

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any, SupportsIndex

    from purecuda._ffi.arrays import Array

_PUBLIC = "purecuda.bindings.nvml"  # Where pickles find these classes.


class Items(list):  # type: ignore[type-arg]
    """A list. `processes.pid` is that field of every item, and a list of numbers has the attributes of an array."""

    __module__ = _PUBLIC
    __slots__ = ("_format", "_save")
    _format: str  # Of the C integers that it was read from, if it was.
    _save: Callable[[list[Any]], None] | None  # Writes it back to the fields that it was read from.

    def __init__(
        self, items: Iterable[Any] = (), format: str = "", save: Callable[[list[Any]], None] | None = None
    ) -> None:
        super().__init__(items)
        self._format, self._save = format, save

    def __getattr__(self, name: str) -> Any:
        if name in Items.__slots__:  # Unpickling calls no __init__.
            return None
        if name.startswith("_") or name == "ptr":
            raise AttributeError(f"{type(self).__name__!r} object has no attribute {name!r}")
        if self._format or (self and isinstance(self[0], (int, float))):
            return getattr(self._as_array(name), name)
        column = Items([getattr(item, name) for item in self], save=lambda values: setattr(self, name, values))
        return column[0] if len(column) == 1 else column

    def _as_array(self, wanted: str) -> Any:
        try:
            import numpy
        except ImportError:
            raise AttributeError(f"this list has no attribute {wanted!r}; with NumPy it has an array's") from None
        return numpy.array(list(self), self._format or None)

    def __setattr__(self, name: str, value: Any) -> None:
        if name.startswith("_"):
            super().__setattr__(name, value)
            return
        values = [value] * len(self) if isinstance(value, str) or not hasattr(value, "__len__") else list(value)
        if len(values) not in (1, len(self)):
            raise ValueError(f"{name} needs one value, or {len(self)}, got {len(values)}")
        for index, item in enumerate(self):
            setattr(item, name, values[index % len(values)])

    def __getitem__(self, key: Any) -> Any:
        if isinstance(key, str):
            return getattr(self, key)
        return (
            type(self)(super().__getitem__(key), self._format) if isinstance(key, slice) else super().__getitem__(key)
        )

    def __setitem__(self, key: Any, value: Any) -> None:
        if isinstance(key, str):
            setattr(self, key, value)
            return
        changed = list(self)
        changed[key] = (
            [value] * len(changed[key]) if isinstance(key, slice) and not hasattr(value, "__iter__") else value
        )
        if self._save:
            self._save(changed)
        super().__setitem__(slice(None), changed)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (list(self), self._format or "")

    def tolist(self) -> list[Any]:
        """A plain list."""
        return list(self)

    def tobytes(self) -> bytes:
        """The items as they lie in C."""
        return pack(f"={len(self)}{self._format}", *self) if self._format else bytes(self)


class StructItems(Items):
    """Live views of structs that lie one after another, as C wants an array."""

    __module__ = _PUBLIC
    __slots__ = ()
    _opaque = True

    @property
    def ptr(self) -> int:
        """The address of the first struct."""
        addresses = [item.getPtr() for item in self]
        if any(address != addresses[0] + index * self[0]._size for index, address in enumerate(addresses)):
            raise ValueError("these structs do not lie one after another, so they have no address as an array")
        return addresses[0] if addresses else 0

    def __int__(self) -> int:
        return self.ptr

    @property
    def _memory(self) -> Any:
        memory = (ctypes.c_char * sum(item._size for item in self)).from_address(self.ptr)
        memory.owner = list(self)  # type: ignore[attr-defined]
        return memory

    def __buffer__(self, flags: int) -> memoryview:
        view = memoryview(self._memory).cast("B")
        return view.toreadonly() if self and self[0]._read_only else view

    def __setitem__(self, key: Any, value: Any) -> None:
        if isinstance(value, tuple) or (hasattr(type(value), "dtype") and not isinstance(key, str)):
            import numpy

            numpy.frombuffer(self.__buffer__(0), self[0]._dtype())[key] = value
        else:
            super().__setitem__(key, value)

    def tobytes(self) -> bytes:
        return b"".join(item._memory.raw for item in self)


def items_of(array: Array, limit: int | None = None) -> Items:
    items = array.items() if limit is None else array.items(limit)
    if items and isinstance(items[0], Struct):
        return StructItems(items)
    integer = getattr(array.codec, "integer", None)
    return Items(items, integer.format) if integer else Items(items) if items else StructItems()


def format_of(kind: str) -> str:
    return INTEGERS[kind].format if kind in INTEGERS else ""


class _OneNumber:
    """What is nested in one of cuda.bindings' arrays reads as an array of one number, so programs write `[0]`."""

    __slots__ = ()

    def __getitem__(self, index: SupportsIndex) -> Any:
        return (self.real,)[index]  # type: ignore[attr-defined]

    def item(self) -> Any:
        return self[0]


class OneInt(_OneNumber, int):
    __module__ = _PUBLIC
    __slots__ = ()


class OneFloat(_OneNumber, float):
    __module__ = _PUBLIC
    __slots__ = ()

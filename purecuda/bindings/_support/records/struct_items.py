"""Several structs, as cuda.bindings gives them: one object, whose fields are columns."""

from __future__ import annotations

import ctypes
import sys

from purecuda._ffi.arrays import out_array
from purecuda._ffi.structs import copy_into, require
from purecuda.bindings._support.records.items import Items, is_fancy
from purecuda.bindings._support.records.scalar_arrays import PUBLIC, array_attribute, import_numpy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from purecuda._ffi.arrays import Array

_set = object.__setattr__


class StructItems(Items):
    """Views of structs. Unless the list was reordered, they lie one after another, as C needs for an array."""

    __module__ = PUBLIC
    __slots__ = ("_class",)
    _class: Any  # Known even if there are none, so that an empty column is still one of numbers.
    _opaque = True
    _format, _source = "", None  # The structs are views, so the list itself has nothing to reload.
    __iter__ = list.__iter__

    def __init__(self, items: Iterable[Any], cls: Any) -> None:
        list.__init__(self, items)
        _set(self, "_class", cls)  # This class's own __setattr__ is slow.

    @property
    def ptr(self) -> int:
        """The address of the first struct."""
        if self._stride() != self._class._size:
            raise ValueError("these structs do not lie one after another, so they have no address as an array")
        return self[0].getPtr() if self else 0

    def __int__(self) -> int:
        return self.ptr

    @property
    def count(self) -> Any:
        """The field of that name if there is one, which `list.count` would hide."""
        return self.__getattr__("count") if "count" in self._class._fields else super().count

    def _stride(self) -> int:
        """The bytes from one struct to the next, or 0 if they are not evenly spaced."""
        addresses = [ctypes.addressof(item._memory) for item in self]
        steps = {addresses[at] - addresses[at - 1] for at in range(1, len(self))} or {self._class._size}
        return steps.pop() if len(steps) == 1 else 0

    @property
    def _memory(self) -> Any:
        memory = (ctypes.c_char * (len(self) * self._class._size)).from_address(self.ptr)
        memory.owner = list(self)
        return memory

    def _is_array(self) -> bool:
        return False  # Structs have no arithmetic.

    def _array(self) -> Any:
        numpy, dtype, stride = import_numpy(), self._class._dtype(), self._stride()
        if not self or not stride:
            return numpy.frombuffer(self.tobytes(), dtype).view(numpy.recarray)
        first = self[:1]._memory
        first.owner = list(self)
        writeable = not any(item._read_only for item in self)
        as_strided = numpy.lib.stride_tricks.as_strided
        view = as_strided(numpy.frombuffer(first, dtype), (len(self),), (stride,), writeable=writeable)
        return view.view(numpy.recarray)

    def _column(self, name: str) -> Items:
        source, kind = _Column(list(self), self._class, name), self._class._kinds[name]
        values = source.load(range(len(self)))
        if not isinstance(kind, str):
            return StructItems(values, kind)
        return Items(values, kind)._attach(source)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            return super().__getattr__(name)
        if name not in self._class._fields:
            return array_attribute(self, name, self._class)
        return getattr(self[0], name) if len(self) == 1 else self._column(name)

    def __setattr__(self, name: str, value: Any) -> None:
        if name.startswith("_"):
            super().__setattr__(name, value)
            return
        if name not in self._class._fields:
            raise AttributeError(f"{self._class.__name__!r} object has no attribute {name!r}")
        values = list(value) if hasattr(value, "__len__") and not isinstance(value, str) else [value]
        if len(values) not in (1, len(self)):
            raise ValueError(f"{name} needs one value, or {len(self)}, got {len(values)}")
        for index, item in enumerate(self):
            setattr(item, name, values[index % len(values)])

    def __getitem__(self, key: Any) -> Any:
        if isinstance(key, str):
            return self._column(key) if key in self._class._fields else getattr(self, key)
        if isinstance(key, slice):
            return StructItems(list.__getitem__(self, key), self._class)
        if not is_fancy(key):
            return list.__getitem__(self, key)
        chosen = Items(range(len(self)), "q")[key]
        return _packed([self[index] for index in chosen.ravel()], self._class) if chosen.ndim else self[chosen]

    def __setitem__(self, key: Any, value: Any) -> None:
        if isinstance(key, str):
            setattr(self, key, value)
        elif is_fancy(key) or isinstance(value, tuple) or hasattr(type(value), "dtype"):
            self._array()[key] = value._array() if hasattr(value, "_array") else value
        elif not isinstance(key, slice):
            target = self[key]
            if target._read_only:
                raise ValueError(f"this {self._class.__name__} is read-only")
            copy_into(target._memory, 0, target._kept, require(value, self._class, "value"))
        else:
            list.__setitem__(self, key, value)

    def __buffer__(self, flags: int) -> memoryview:
        if sys.modules.get("numpy"):  # NumPy asks for a buffer before it tries __array__.
            try:
                return memoryview(self._array())
            except ValueError:  # A buffer's format cannot describe a union.
                pass
        return self._bytes()

    def _bytes(self) -> memoryview:
        view = memoryview(self._memory).cast("B")
        return view.toreadonly() if any(item._read_only for item in self) else view

    def __reduce__(self) -> tuple[Any, ...]:
        return StructItems, ((), self._class), list(self)

    def __setstate__(self, structs: list[Any]) -> None:
        self.extend(_packed(structs, self._class))

    def copy(self) -> StructItems:
        """Another list of the same structs."""
        return StructItems(self, self._class)

    __copy__ = copy

    def tobytes(self) -> bytes:
        return b"".join(item._memory.raw for item in self)


class _Column:
    """One field of several structs, as the source of a list."""

    def __init__(self, structs: list[Any], cls: Any, name: str) -> None:
        self.structs, self.cls, self.name = structs, cls, name

    def load(self, positions: Iterable[int]) -> list[Any]:
        values = [getattr(self.structs[position], self.name) for position in positions]
        if self.name in self.cls._with_leading_axis:
            return [value._row() for value in values]
        return values

    def save(self, values: dict[int, Any]) -> None:
        for position, value in values.items():
            setattr(self.structs[position], self.name, value)

    def view(self) -> Any:
        return StructItems(self.structs, self.cls)._array()[self.name]


def _packed(structs: list[Any], cls: Any) -> Items:
    """Copy the structs into one new block of memory."""
    copies = items_of(out_array(cls, len(structs), "the number of structs"))
    for copy, struct in zip(copies, structs, strict=True):
        copy_into(copy._memory, 0, copy._kept, struct)
    return copies


def items_of(array: Array, limit: int | None = None) -> Items:
    items = array.items() if limit is None else array.items(limit)
    if cls := getattr(array.codec, "cls", None):
        return StructItems(items, cls)
    integer = getattr(array.codec, "integer", None)
    return Items(items, integer.format if integer else "q")  # Otherwise they are handles.

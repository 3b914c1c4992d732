"""Lists that stand in for the NumPy arrays of cuda.bindings, so that nothing needs NumPy until it asks for it."""

from __future__ import annotations

import sys
from struct import pack

from purecuda.bindings._support.records.scalar_arrays import PUBLIC, OneFloat, OneInt, import_numpy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator
    from typing import Any, Protocol

    class Source(Protocol):
        """The C memory that a list was read from."""

        name: str

        def load(self, positions: Iterable[int]) -> list[Any]: ...
        def save(self, values: dict[int, Any]) -> None: ...
        def view(self) -> Any: ...


class Items(list):  # type: ignore[type-arg]
    """A list that shows what C's memory holds now. For numbers, operators mean what they do for an array."""

    __module__ = PUBLIC
    __slots__ = ("_as_read", "_format", "_positions", "_source")
    _format: str  # The struct module's format of its C numbers, or "" for other items.
    _source: Source | None
    _positions: range  # Where its items are in the source.
    _as_read: list[Any]

    def __init__(self, items: Iterable[Any] = (), format: str = "") -> None:
        super().__init__(items)
        self._format, self._source = format, None

    def _attach(self, source: Source, positions: range | None = None) -> Items:
        self._source, self._as_read = source, list.copy(self)
        self._positions = range(len(self)) if positions is None else positions
        return self

    def _attached(self) -> Source | None:
        """A list that append() or another of a list's own methods has changed is only a list from then on."""
        if self._source and not list.__eq__(self, self._as_read):
            self._source = None
        return self._source

    def _reload(self) -> None:
        if source := self._attached():
            self._as_read = source.load(self._positions)
            list.__setitem__(self, slice(None), self._as_read)

    def _is_array(self) -> bool:
        return bool(self._format or self._source or (self and isinstance(list.__getitem__(self, 0), (int, float))))

    def _is_flat(self) -> bool:
        return not self or isinstance(list.__getitem__(self, 0), (int, float, str))

    def _array(self) -> Any:
        if source := self._attached():
            return source.view()[self._positions.start :: self._positions.step][: len(self)]
        return import_numpy().array(list.copy(self), self._format or None)

    def _change(self, method: str, *arguments: Any, **options: Any) -> None:
        """Run an array's method that works in place."""
        array = self._array()
        getattr(array, method)(*arguments, **options)
        if self._source:
            self._reload()
        else:
            list.__setitem__(self, slice(None), array.tolist())

    def __getattr__(self, name: str) -> Any:
        if name in Items.__slots__:  # Unpickling calls no __init__.
            return None
        if name.startswith("_") or name == "ptr":
            raise AttributeError(f"{type(self).__name__!r} object has no attribute {name!r}")
        if not self._is_array() or (self and name in getattr(getattr(self[0], "_class", None), "_fields", ())):
            column = Items(getattr(item, name) for item in self)
            return column[0] if len(column) == 1 else column
        if name in ("fill", "put", "partition"):
            return lambda *arguments, **options: self._change(name, *arguments, **options)
        try:
            return getattr(self._array(), name)
        except ImportError:
            raise AttributeError(f"this list has no attribute {name!r}; with NumPy it has an array's") from None

    def __getitem__(self, key: Any) -> Any:
        if isinstance(key, str):
            return getattr(self, key)
        source = self._attached()
        if isinstance(key, slice):
            self._reload()
            part = Items(super().__getitem__(key), self._format)
            return part._attach(source, self._positions[key]) if source and part else part
        if not is_fancy(key):
            item = source.load([self._positions[key]])[0] if source else super().__getitem__(key)
            if type(item) in (int, float):
                item = OneInt(item) if type(item) is int else OneFloat(item)
                item._format = self._format
            return item
        return self._array()[key]

    def __setitem__(self, key: Any, value: Any) -> None:
        if is_fancy(key):
            self._change("__setitem__", key, value)
            return
        source, changed = self._attached(), list.copy(self)
        indices = range(len(self))[key if isinstance(key, slice) else slice(key, key + 1 or None)]
        changed[key] = [value] * len(indices) if isinstance(key, slice) and not hasattr(value, "__iter__") else value
        if source and len(changed) == len(self):
            source.save({self._positions[index]: changed[index] for index in indices})
            self._reload()
        else:
            super().__setitem__(slice(None), changed)

    def __iter__(self) -> Iterator[Any]:
        self._reload()
        return super().__iter__()

    def __reversed__(self) -> Iterator[Any]:
        return iter(list(self)[::-1])

    def __bool__(self) -> bool:
        """A field with one number is as true as that number, as an array is."""
        return bool(self[0] if len(self) == 1 and self._source and self._format else len(self))

    def __contains__(self, value: object) -> bool:
        return value in list(self)

    def __repr__(self) -> str:
        return repr(list(self))

    def __eq__(self, other: Any) -> Any:
        if not isinstance(other, list) or not self._is_flat() or len(other) == 1 != len(self):
            return _equal(self, other)
        return len(self) == len(other) and Comparison((a == b for a, b in zip(self, other, strict=True)), all)

    def __ne__(self, other: Any) -> Any:
        equal = self.__eq__(other)
        if isinstance(equal, Comparison):
            return Comparison((not each for each in equal), any)
        return not equal if isinstance(equal, bool) else _unequal(self, other)

    def sort(self, *arguments: Any, **options: Any) -> None:
        """Takes a list's arguments or an array's. Sorting a field's numbers reorders them in C's memory."""
        if self._is_array() and (arguments or options.keys() - {"key", "reverse"} or not self._is_flat()):
            self._change("sort", *arguments, **options)
        else:
            self[:] = sorted(self, **options)

    def __buffer__(self, flags: int) -> memoryview:
        if sys.modules.get("numpy") and self._is_array():  # NumPy asks for a buffer before it tries __array__.
            return memoryview(self._array())
        if not self._format:
            raise TypeError("only a list of numbers is a buffer")
        return memoryview(self.tobytes()).cast(self._format)  # type: ignore[call-overload,no-any-return]

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        array = self._array()
        return array.astype(array.dtype if dtype is None else dtype, copy=bool(copy))

    def __bytes__(self) -> bytes:
        return self.tobytes()

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (list(self), self._format or "")

    def copy(self) -> Items:
        """The same items, no longer tied to C's memory."""
        return type(self)(self, self._format)

    def tolist(self) -> list[Any]:
        """A plain list."""
        return [item.tolist() if isinstance(item, Items) else item for item in self]

    def tobytes(self) -> bytes:
        """The items as they lie in C."""
        if self._format:
            return pack(f"={len(self)}{self._format}", *self)
        return b"".join(bytes([item]) if isinstance(item, int) else item.tobytes() for item in self)


class Comparison(Items):
    """The result of comparing each item. As a condition, it is what comparing two lists would give."""

    __module__ = PUBLIC
    __slots__ = ("_truth",)

    def __init__(self, items: Iterable[Any], truth: Callable[[Iterable[Any]], bool] = all) -> None:
        super().__init__(items, "?")
        self._truth = truth

    def __bool__(self) -> bool:
        return self._truth(self)

    def __reduce__(self) -> tuple[Any, ...]:
        return Comparison, (list(self), self._truth)

    def copy(self) -> Items:
        return Comparison(self, self._truth)


def is_fancy(key: Any) -> bool:
    """Whether only NumPy knows this kind of index."""
    return isinstance(key, (list, tuple, range)) or key is None or key is ... or bool(getattr(key, "ndim", 0))


def _operator(method: str, in_place: bool) -> Callable[..., Any]:
    as_list = getattr(list, method, None)

    def apply(self: Items, *operands: Any) -> Any:
        numeric = all(isinstance(x, (int, float, list, tuple, range)) or hasattr(x, "__array__") for x in operands)
        if not (numeric and self._is_array()):
            return as_list(self, *operands) if as_list else NotImplemented
        if in_place:
            self._change(method, *operands)
            return self
        try:
            return getattr(self._array(), method)(*operands)
        except (ImportError, ValueError):
            if method not in ("__eq__", "__ne__"):  # Without NumPy, or for rows of unequal length, these compare lists.
                raise
            return NotImplemented

    return apply


_equal, _unequal = _operator("__eq__", False), _operator("__ne__", False)
_BINARY = "add sub mul truediv floordiv mod pow matmul and or xor lshift rshift"
_OTHERS = "lt le gt ge neg pos abs invert divmod rdivmod"
for _name in _BINARY.split():
    for _prefix in "", "r", "i":
        setattr(Items, f"__{_prefix}{_name}__", _operator(f"__{_prefix}{_name}__", _prefix == "i"))
for _name in _OTHERS.split():
    setattr(Items, f"__{_name}__", _operator(f"__{_name}__", False))

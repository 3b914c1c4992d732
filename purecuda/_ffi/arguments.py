"""Packs `(values, types)` into the array of addresses that C takes as `void **`."""

from __future__ import annotations

import ctypes
from _struct import Struct as Format
from _struct import error as FormatError

from purecuda._ffi.arrays import Array, as_sequence
from purecuda._ffi.codecs import AddressCodec
from purecuda._ffi.enums import Enum
from purecuda._ffi.handles import Handle
from purecuda._ffi.pointers import as_pointer
from purecuda._ffi.scalars import INT32, INTEGERS, as_float, whole_number, wrong_type
from purecuda._ffi.structs import Struct

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

_INTEGER_TYPES = {
    ctype: INTEGERS[f"{'int' if ctype(-1).value < 0 else 'uint'}{8 * ctypes.sizeof(ctype)}"]
    for name in ("byte", "short", "int", "long", "longlong")
    for ctype in (getattr(ctypes, f"c_{name}"), getattr(ctypes, f"c_u{name}"))
}
_INTEGER_TYPES[ctypes.c_void_p] = INTEGERS["uint64"]
_FORMATS: dict[Any, str] = {ctype: integer.format for ctype, integer in _INTEGER_TYPES.items()}
_FORMATS |= {ctypes.c_float: "f", ctypes.c_double: "d", ctypes.c_bool: "?"}
_AGGREGATES = (ctypes.Structure, ctypes.Union, ctypes.Array)


class Arguments(Array):
    """The general way: one storage object for each value, and an error that names the position."""

    __slots__ = ()

    def __init__(self, pair: Sequence[Any], name: str) -> None:
        if len(pair) != 2 or not all(isinstance(half, (tuple, list)) for half in pair):
            raise TypeError(f"{name} must be a pair of tuples (values, types), a buffer of addresses or an address")
        values, types = (as_sequence(half, name) for half in pair)
        if len(values) != len(types):
            raise TypeError(f"{name} has {len(values)} values but {len(types)} types")
        super().__init__(AddressCodec.number, len(values))
        for index, (value, ctype) in enumerate(zip(values, types, strict=True)):
            storage = _storage(value, ctype, f"{name}[{index}]")
            self.kept[index] = storage, value
            address = storage.getPtr() if hasattr(storage, "getPtr") else ctypes.addressof(storage)
            AddressCodec.number.pack(self.memory, 8 * index, address)


def _storage(value: Any, ctype: Any, name: str) -> Any:
    if ctype is None:
        if hasattr(type(value), "getPtr") or isinstance(value, (ctypes._SimpleCData, *_AGGREGATES)):
            return value
        if isinstance(value, Enum):
            return value._integer.ctype(value)
        if hasattr(type(value), "__members__") and isinstance(value.value, int):
            return ctypes.c_int(INT32.fit(value.value, name))
        raise wrong_type(f"{name}, whose type is None,", "a handle, a struct, an enum member or a ctypes object", value)
    if not isinstance(ctype, type) or not issubclass(ctype, (ctypes._SimpleCData, *_AGGREGATES)):
        raise TypeError(f"the type of {name} must be a ctypes type or None, got {ctype!r}")
    if isinstance(value, ctype):
        return value
    if ctype is ctypes.c_void_p and (value is None or isinstance(value, Struct)):
        return ctype(value and value.getPtr())
    if ctype in (ctypes.c_float, ctypes.c_double):
        return as_float(value, name, ctype)
    plain = value.value if isinstance(value, ctypes._SimpleCData) else value
    if ctype in _INTEGER_TYPES:
        number = whole_number(plain)
        if number is not None:
            return ctype(_INTEGER_TYPES[ctype].fit(number, name))
    elif ctype in (ctypes.c_bool, ctypes.c_char, ctypes.c_wchar):
        try:
            return ctype(plain)
        except (TypeError, ValueError):
            pass
    raise wrong_type(name, f"a value for {ctype.__name__}", value)


class Layout:
    """The quick way for one list of types: a header, then each value in eight bytes of its own, in one pack."""

    __slots__ = ("count", "pack", "pack_addresses", "spare", "start", "storage")

    def __init__(self, header: str, formats: list[str]) -> None:
        slots = "".join(f"{code}{8 - Format(f'={code}').size}x" for code in formats)
        self.count = len(formats)
        self.start = Format(f"={header}").size
        self.pack = Format(f"={header}{slots}").pack_into
        self.pack_addresses = Format(f"={self.count}Q").pack_into
        self.storage = ctypes.c_uint64 * (self.start // 8 + 2 * self.count + 1)
        self.spare: list[tuple[Any, Any]] = []  # Frames not in use. pop() and append() are atomic.

    def frame(self) -> tuple[Any, Any]:
        """Memory to pack into, and the argument that points at the addresses of its values."""
        memory = self.storage()
        first = ctypes.addressof(memory) + self.start
        table = self.start + 8 * self.count
        self.pack_addresses(memory, table, *range(first, first + 8 * self.count, 8))
        return memory, ctypes.byref(memory, table) if self.count else None


class Layouts(dict["Any", "Any"]):
    """By the tuple of types or, where that holds None, by (types, classes of the values). None: no quick way."""

    LIMIT = 512

    def __init__(self, header: str) -> None:
        self.header = header

    def __missing__(self, key: Any) -> Layout | None:
        types, classes = key if key and type(key[0]) is tuple else (key, None)
        layout: Layout | None = None
        if classes or None not in types:
            formats = [_format(*pair) for pair in zip(types, classes or types, strict=True)]
            layout = Layout(self.header, formats) if all(formats) else None
        if len(self) >= self.LIMIT:
            self.clear()
        self[key] = layout
        return layout


def _format(ctype: Any, cls: type) -> str:
    if ctype is None and issubclass(cls, (Handle, Enum)):
        return cls._integer.format
    return _FORMATS.get(ctype, "")


# What the quick way raises on anything unusual. The general way then copes with it, or explains it.
UNUSUAL = (FormatError, AttributeError, OverflowError, TypeError, ValueError)
_layouts = Layouts("")


def as_kernel_params(value: Any, name: str) -> Any:
    if not isinstance(value, (tuple, list)):
        return as_pointer(value, name)
    try:
        values, types = value
        if type(values) is tuple:
            layout = _layouts[types] or _layouts[types, tuple(map(type, values))]
            memory, addresses = layout.frame()
            layout.pack(memory, 0, *values)
            return addresses
    except UNUSUAL:
        pass
    return Arguments(value, name)

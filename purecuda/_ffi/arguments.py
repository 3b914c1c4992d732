"""Packs `(values, types)` into the array of addresses that C takes as `void **`."""

from __future__ import annotations

import ctypes
from struct import Struct as Format
from struct import calcsize, pack_into
from struct import error as FormatError

from purecuda._ffi.arrays import Array, as_sequence
from purecuda._ffi.codecs import AddressCodec
from purecuda._ffi.enums import Enum
from purecuda._ffi.handles import Handle
from purecuda._ffi.pointers import as_pointer
from purecuda._ffi.scalars import INT32, INTEGERS, as_float, whole_number, wrong_type

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    Frame = tuple[Callable[..., bytes], Any, Any]  # How to pack, where to, and the pointer to the addresses.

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
    if isinstance(value, ctype):  # A number is copied, since a struct may hold it for a later launch.
        return value if isinstance(value, _AGGREGATES) else ctype.from_buffer_copy(value)
    if ctype is ctypes.c_void_p and not isinstance(value, Handle):
        value = 0 if value is None else value.getPtr() if hasattr(type(value), "getPtr") else value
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


# The quick way packs each value into eight bytes of its own, all in one call. These are the frames not in use, by the
# tuple of types or, where that holds None, by (types, *classes of the values). pop() and append() are atomic.
SPARE_FRAMES: dict[Any, list[Frame]] = {}
_SIGNATURE_LIMIT = 512

# What the quick way raises on anything unusual. The general way then copes with it, or explains it.
UNUSUAL = (FormatError, AttributeError, IndexError, OverflowError, TypeError, ValueError)


def add_frames(values: tuple[Any, ...], types: tuple[Any, ...]) -> list[Frame]:
    """The spare frames for these arguments, with two more: a list is slower to pop when that empties it."""
    formats = [_format(ctype, type(value)) for ctype, value in zip(types, values, strict=True)]
    if not all(formats):
        raise TypeError("no quick way")
    if len(SPARE_FRAMES) >= _SIGNATURE_LIMIT:
        SPARE_FRAMES.clear()
    spare = SPARE_FRAMES.setdefault((types, *map(type, values)) if None in types else types, [])
    spare += _frame(formats), _frame(formats)
    return spare


def _format(ctype: Any, cls: type) -> str:
    if ctype is None and issubclass(cls, (Handle, Enum)):
        return cls._integer.format
    return _FORMATS.get(ctype, "")


def _frame(formats: list[str]) -> Frame:
    slots = "".join(f"{code}{8 - calcsize(f'={code}')}x" for code in formats)
    # Native "N" packs twice as fast as "Q", but native mode lets a float overflow unnoticed.
    pack = Format(f"={slots}" if "f" in formats else slots.replace("Q", "N")).pack
    size = 8 * len(formats)
    memory = (ctypes.c_char * (2 * size))()
    first = ctypes.addressof(memory)
    pack_into(f"{len(formats)}N", memory, size, *range(first, first + size, 8))
    return pack, memory, ctypes.byref(memory, size) if size else None


def as_kernel_params(value: Any, name: str) -> Any:
    if not isinstance(value, (tuple, list)):
        return as_pointer(value, name)
    try:
        values, types = value
        if type(values) is tuple:
            spare = SPARE_FRAMES.get(types) or SPARE_FRAMES.get((types, *map(type, values))) or add_frames(*value)
            pack, memory, addresses = frame = spare.pop()
            memory.raw = pack(*values)
            return _Lent(frame, spare, addresses)
    except UNUSUAL:
        pass
    return Arguments(value, name)


class _Lent:
    """A frame as an argument. It is spare again once the call has dropped it."""

    __slots__ = ("_as_parameter_", "frame", "spare")

    def __init__(self, frame: Frame, spare: list[Frame], addresses: Any) -> None:
        self.frame, self.spare, self._as_parameter_ = frame, spare, addresses

    def __del__(self) -> None:
        self.spare.append(self.frame)

"""Chooses the packer's slot for each kernel argument that the bindings are given as `(values, types)`."""

from __future__ import annotations

import ctypes

from purecuda._ffi.bounded import store
from purecuda._ffi.enums import Enum
from purecuda._ffi.handles import Handle
from purecuda._ffi.packer import IN_PLACE, Packer, Slot
from purecuda._ffi.pointers import as_pointer
from purecuda._ffi.scalars import (
    INT32,
    INTEGERS,
    UINT64,
    as_float,
    whole_address,
    whole_number,
    word,
    wrong_type,
)
from purecuda._ffi.structs import Struct

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

_INTEGER_TYPES = {
    ctype: INTEGERS[f"{'int' if ctype(-1).value < 0 else 'uint'}{8 * ctypes.sizeof(ctype)}"]
    for name in ("byte", "short", "int", "long", "longlong")
    for ctype in (getattr(ctypes, f"c_{name}"), getattr(ctypes, f"c_u{name}"))
}
_AGGREGATES = (ctypes.Structure, ctypes.Union, ctypes.Array)
_C_VALUES = (ctypes._SimpleCData, ctypes._Pointer, ctypes._CFuncPtr, *_AGGREGATES)  # type: ignore[attr-defined]
_SIGNATURES_KEPT = 512

_C_OBJECT = Slot(IN_PLACE, ctypes.addressof, "addressof({0})", any_class=True)
_TYPED_C_OBJECT = Slot(IN_PLACE, ctypes.addressof, "addressof({0})")
_STRUCT = Slot(IN_PLACE, Struct.getPtr, "addressof({0}._memory)")


class Signatures:
    """A cache of what `make` returns, by the declared types together with the classes of the values."""

    def __init__(self, make: Callable[[tuple[Any, ...], tuple[Any, ...], str], Any]) -> None:
        self._make = make
        self._made: dict[tuple[Any, ...], Any] = {}
        # The last result for each tuple of types, which launches try first.
        self.latest: dict[tuple[Any, ...], Any] = {}

    def find(self, values: tuple[Any, ...], types: tuple[Any, ...], name: str) -> Any:
        key = types, *map(type, values)
        try:
            found = self._made.get(key)
        except TypeError:  # An item of `types` is not a type, and `make` raises a clear error for that.
            found = None
        if found is None:
            found = store(self._made, key, self._make(values, types, name), _SIGNATURES_KEPT)
        return store(self.latest, types, found, _SIGNATURES_KEPT)


_signatures = Signatures(lambda values, types, name: packer_for(values, types, name, True))
_packers = _signatures.latest


class Arguments:
    """Packed arguments that stay valid while this lives. Numbers are copied, and structs and handles are not."""

    __slots__ = ("_as_parameter_", "address", "kept")

    def __init__(self, pair: Sequence[Any], name: str) -> None:
        try:
            values, types = pair
            packer = _packers[types] if type(values) is tuple else None
        except (KeyError, TypeError, ValueError):
            packer = None
        frame = packer and packer.fill(values)
        if frame is None:
            values, types = as_pair(pair, name)
            frame = _signatures.find(values, types, name).fill(values)
        self.address: int = frame[0] if values else 0
        self.kept = frame, values


def as_kernel_params(value: Any, name: str) -> Any:
    if not isinstance(value, (tuple, list)):
        return as_pointer(value, name)
    arguments = Arguments(value, name)
    arguments._as_parameter_ = word(arguments.address)  # type: ignore[attr-defined]
    return arguments


def as_pair(pair: Sequence[Any], name: str) -> tuple[tuple[Any, ...], tuple[Any, ...]]:
    if len(pair) != 2 or not isinstance(pair[0], (tuple, list)) or not isinstance(pair[1], (tuple, list)):
        raise TypeError(f"{name} must be a pair of tuples (values, types), a buffer of addresses or an address")
    values, types = tuple(pair[0]), tuple(pair[1])
    if len(values) != len(types):
        raise TypeError(f"{name} has {len(values)} values but {len(types)} types")
    return values, types


def packer_for(values: tuple[Any, ...], types: tuple[Any, ...], name: str, copies: bool) -> Packer:
    """With `copies`, a ctypes number is copied now, because a struct may keep the arguments for a later launch."""
    slots = [
        _untyped(value, f"{name}[{index}]") if ctype is None else _typed(value, ctype, f"{name}[{index}]", copies)
        for index, (value, ctype) in enumerate(zip(values, types, strict=True))
    ]
    return Packer(slots, values)


def _untyped(value: Any, name: str) -> Slot:
    cls = type(value)
    if isinstance(value, _C_VALUES):
        return _C_OBJECT
    if isinstance(value, Struct):
        return _STRUCT
    if hasattr(cls, "getPtr"):
        return Slot(IN_PLACE, lambda value: _address(value.getPtr(), name), "{0}.getPtr()")
    if isinstance(value, Enum):
        return Slot(value._integer.format, int, "{0}")
    if hasattr(cls, "__members__") and isinstance(value.value, int):
        return Slot(INT32.format, lambda member: INT32.fit(member.value, name), "{0}.value")
    raise wrong_type(f"{name}, whose type is None,", "a handle, a struct, an enum member or a ctypes object", value)


def _typed(value: Any, ctype: Any, name: str, copies: bool) -> Slot:
    if not isinstance(ctype, type) or not issubclass(ctype, (ctypes._SimpleCData, *_AGGREGATES)):
        raise TypeError(f"the type of {name} must be a ctypes type or None, got {ctype!r}")
    size = ctypes.sizeof(ctype)
    if isinstance(value, ctype):
        return (
            Slot(f"{size}s", bytes, "bytes({0})") if copies and not isinstance(value, _AGGREGATES) else _TYPED_C_OBJECT
        )
    if ctype is ctypes.c_void_p:
        return _pointer(value, name)
    if ctype in (ctypes.c_float, ctypes.c_double):
        return _real(value, ctype, name)

    def plain(value: Any) -> Any:
        return value.value if isinstance(value, ctypes._SimpleCData) else value

    def integer(value: Any) -> int:
        number = whole_number(plain(value))
        if number is None:
            raise wrong_type(name, f"a value for {ctype.__name__}", value)
        target = _INTEGER_TYPES[ctype]
        # As in C, -1 may stand for an unsigned mask and 255 for a signed byte. cuda.bindings is strict only for c_int.
        half = 1 << 8 * size - 1
        return (
            ctype(number).value
            if ctype is not ctypes.c_int and -half <= number < 2 * half
            else target.fit(number, name)
        )

    def character(value: Any) -> bytes:
        try:
            return bytes(ctype(plain(value)))
        except (TypeError, ValueError):
            raise wrong_type(name, f"a value for {ctype.__name__}", value) from None

    if ctype in _INTEGER_TYPES:
        code = _INTEGER_TYPES[ctype].format
        return Slot(code, integer, "{0}", any_class=True) if hasattr(value, "__index__") else Slot(code, integer)
    if ctype is ctypes.c_bool and isinstance(value, int):
        return Slot("?", bool, "{0}")
    if ctype in (ctypes.c_bool, ctypes.c_char, ctypes.c_wchar):
        return Slot(f"{size}s", character)
    raise wrong_type(name, f"a value for {ctype.__name__}", value)


def _real(value: Any, ctype: Any, name: str) -> Slot:
    def real(value: Any) -> Any:
        is_single = hasattr(value, "shape") and hasattr(value, "__float__") and all(n == 1 for n in value.shape)
        return as_float(value.item() if is_single and hasattr(value, "item") else value, name, ctype).value

    real(value)  # Refuse a wrong class now, since the shortcut would take anything with __index__, such as a handle.
    return Slot(ctype._type_, real, None if isinstance(value, ctypes._SimpleCData) else "{0}")


def _pointer(value: Any, name: str) -> Slot:
    def handle(value: Any) -> int:
        """A handle made with `_ptr=` gives that address, as NVIDIA's samples expect. Any other gives its value."""
        at_address = not value._b_needsfree_ and value._objects is None and value._b_base_ is None
        return ctypes.addressof(value) if at_address else _address(value.value, name)

    if isinstance(value, Handle):
        return Slot("Q", handle, "({0}.value if {0}._b_needsfree_ else {1}({0}))", helper=handle)
    if value is None:
        return Slot("Q", lambda _: 0, "0")
    if hasattr(type(value), "getPtr"):
        return Slot("Q", lambda value: _address(value.getPtr(), name), "{0}.getPtr()")
    if isinstance(value, ctypes._SimpleCData):
        return Slot("Q", lambda value: _address(value.value, name))
    _address(value, name)  # Refuse a wrong class now, since the shortcut would take an array of one integer.
    return Slot("Q", lambda value: _address(value, name), "{0}" if hasattr(value, "__index__") else None)


def _address(value: Any, name: str) -> int:
    number = None if hasattr(value, "__len__") else whole_address(value)
    if number is None:
        raise wrong_type(name, "an address, as a value for c_void_p", value)
    return UINT64.fit(number, name)

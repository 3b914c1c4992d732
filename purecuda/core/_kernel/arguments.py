"""How each kind of Python value becomes the bytes of a kernel parameter."""

from __future__ import annotations

import ctypes
import operator
import struct
import sys

from purecuda._ffi.structs import Struct
from purecuda.core._interop.device_arrays import pointer_reader
from purecuda.core._memory.buffer import Buffer
from purecuda.core.graph._condition import GraphCondition

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_POINTER_SIZE = 8
_USER_DEFINED = 2
_SIGNED = {1: "b", 2: "h", 4: "i", 8: "n"}  # Native codes: "n" packs faster than "q".
_FLOATS = {2: "e", 4: "f", 8: "d"}
_COMPLEX = {8: "=2f", 16: "=2d"}


class Conversion:
    """What to do with one type of argument for a parameter of one size.

    `convert` gives the value to pack with the struct code `code`, or raises an error that says what is wrong.
    `shortcut` is a faster expression of the argument `{0}`: for any value that it gets wrong, packing fails.
    """

    __slots__ = ("code", "convert", "shortcut")

    def __init__(self, code: str, convert: Callable[[Any], object], shortcut: str | None = None) -> None:
        self.code = code
        self.convert = convert
        self.shortcut = shortcut


def conversion_for(argument: Any, size: int | None) -> Conversion:
    """Choose by the argument's type. Where the driver gives no `size`, the argument keeps its own width."""
    if isinstance(argument, Buffer):
        return _pointer(argument, size, _buffer_address, "{0}._address")
    # If NumPy has not been imported, nothing is one of its scalars. They come first: float64 is also a float.
    numpy = sys.modules.get("numpy")
    if numpy is not None and isinstance(argument, numpy.generic):
        return _numpy_scalar(argument, size)
    if isinstance(argument, int):
        return _integer(size or (1 if isinstance(argument, bool) else 8))
    if isinstance(argument, float):
        return _real(size or 8)
    if isinstance(argument, complex):
        return _complex(size or 16)
    if isinstance(argument, ctypes._SimpleCData):
        return _ctypes_scalar(argument, size)
    if isinstance(argument, (ctypes.Structure, ctypes.Union, ctypes._Pointer)):
        return _by_value(argument, size, bytes)
    if isinstance(argument, Struct):
        return _by_value(argument, size, lambda value: bytes(value._memory))
    if argument is None:
        return _pointer(argument, size, lambda _: 0, "0")
    if isinstance(argument, GraphCondition):
        return _pointer(argument, size, operator.attrgetter("_value"))
    if reader := pointer_reader(argument):
        reader(argument)  # That it is a host array says more than its size would.
        return _pointer(argument, size, reader)
    if hasattr(type(argument), "__index__"):
        return _integer(size or 8)
    raise _unsupported(argument)


def _unsupported(argument: object) -> TypeError:
    return TypeError(
        f"a {type(argument).__name__} cannot be passed to a kernel. Pass a Buffer or a device array for a pointer, "
        "and a Python, NumPy or ctypes number or a ctypes.Structure for a value"
    )


def _size_error(argument: object, width: int, size: int) -> TypeError:
    return TypeError(f"the parameter takes {size} bytes, and a {type(argument).__name__} has {width}")


def _pointer(argument: object, size: int | None, read: Callable[[Any], int], shortcut: str | None = None) -> Conversion:
    if size not in (None, _POINTER_SIZE):
        raise TypeError(f"the parameter takes {size} bytes, and a {type(argument).__name__} is passed as 8")
    return Conversion("N", read, shortcut)


def _buffer_address(buffer: Buffer) -> int:
    buffer._open_handle()
    return buffer.handle


def _integer(size: int, read: Callable[[Any], int] = operator.index, shortcut: str = "{0}") -> Conversion:
    """The driver does not say whether a parameter is signed, so both ranges are accepted."""
    if size > 8 and size != 16:
        raise TypeError(f"the parameter takes {size} bytes, which no integer type has; pass a ctypes.Structure")
    half = 1 << (8 * size - 1)

    def signed(argument: object) -> int:
        value = read(argument)
        if not -half <= value < 2 * half:
            raise OverflowError(f"{value} does not fit the parameter's {size} bytes")
        return value - 2 * half if value >= half else value

    if size in _SIGNED:
        return Conversion(_SIGNED[size], signed, shortcut)
    return Conversion(f"{size}s", lambda argument: signed(argument).to_bytes(size, sys.byteorder, signed=True))


def _require_fit(layout: str, size: int, *parts: float) -> bytes:
    try:
        return struct.pack(layout, *parts)
    except OverflowError:
        raise OverflowError(f"{max(parts, key=abs)} does not fit the parameter's {size} bytes") from None


def _real(size: int, read: Callable[[Any], float] = float, value: str = "{0}") -> Conversion:
    if size not in _FLOATS:
        raise TypeError(f"the parameter takes {size} bytes, and a float can be passed as 2, 4 or 8")

    def fitting(argument: object) -> float:
        number = read(argument)
        _require_fit("=" + _FLOATS[size], size, number)
        return number

    # The native "f" would turn a number that is too large into infinity.
    shortcut = f"({value} if -3e38 < {value} < 3e38 else None)" if size == 4 else value
    return Conversion(_FLOATS[size], fitting, shortcut)


def _complex(size: int) -> Conversion:
    if size not in _COMPLEX:
        raise TypeError(f"the parameter takes {size} bytes, and a complex can be passed as 8 or 16")
    return Conversion(f"{size}s", lambda value: _require_fit(_COMPLEX[size], size, value.real, value.imag))


def _by_value(argument: object, size: int | None, read: Callable[[Any], bytes]) -> Conversion:
    wanted = size or len(read(argument))

    def exact(value: object) -> bytes:
        # Checked every time: NumPy's records of all sizes share one type, and struct would pad or cut silently.
        data = read(value)
        if len(data) != wanted:
            raise _size_error(value, len(data), wanted)
        return data

    return Conversion(f"{wanted}s", exact)


def _number(
    argument: object, kind: str, width: int, size: int | None, read: Callable[[Any], Any], shortcut: str
) -> Conversion:
    """A number whose type states its width. It may be narrowed if it fits, but a narrow one is a mistake."""
    size = size or width
    if width < size:
        raise _size_error(argument, width, size)
    if kind == "f":
        return Conversion(_FLOATS[size], read, shortcut) if width == size else _real(size, read, shortcut)
    if kind == "c":
        return _complex(size)
    if kind == "u" and width == size:
        return Conversion(_SIGNED[size].upper(), read, shortcut)
    return _integer(size, read, shortcut)


def _numpy_scalar(argument: Any, size: int | None) -> Conversion:
    dtype = argument.dtype
    code = "V" if dtype.isbuiltin == _USER_DEFINED else dtype.char  # ml_dtypes reuses NumPy's letters.
    if code in "bhilqBHILQfdFD":
        return _number(argument, dtype.kind, dtype.itemsize, size, float if dtype.kind == "f" else int, "{0}")
    if code in "gGSU" or dtype.hasobject:
        raise _unsupported(argument)
    # Booleans, records and the short floats, whose bits must not pass through a double.
    return _by_value(argument, size, operator.methodcaller("tobytes"))


def _ctypes_scalar(argument: Any, size: int | None) -> Conversion:
    code = argument._type_
    if code in "bhilqBHILQfd":
        kind = "f" if code in "fd" else "u" if code.isupper() else "i"
        return _number(argument, kind, ctypes.sizeof(argument), size, operator.attrgetter("value"), "{0}.value")
    if code in "P?c":
        return _by_value(argument, size, bytes)
    raise _unsupported(argument)

"""Range and type checks for C numbers. ctypes makes none: it wraps, and passes a bare int as 32 bits."""

from __future__ import annotations

import ctypes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

word: Callable[[int], Any] = ctypes.c_void_p.from_param  # The cheapest 64-bit argument. It checks nothing.
_EXACT_FLOATS = 1 << 53
_REAL = (int, float)


class Integer:
    """A C integer type. `cell()` makes zeroed storage for one, which is passed as its own pointer."""

    __slots__ = ("cell", "ctype", "format", "high", "low", "name", "size", "spare")

    def __init__(self, ctype: Any, format: str) -> None:
        self.ctype = ctype
        self.format = format
        self.cell = ctype * 1
        self.size = ctypes.sizeof(ctype)
        bits = 8 * self.size
        self.name = f"int{bits}" if format.islower() else f"uint{bits}"
        self.low = -(1 << bits - 1) if format.islower() else 0
        self.high = self.low + (1 << bits) - 1
        # Output cells not in use. pop() and append() are atomic, and slower on a list that they empty.
        self.spare = [self.output(), self.output()]

    def output(self) -> tuple[Any, Any]:
        """A cell and the pointer to it. Reusing such a pair from `spare` takes half the time of a new cell."""
        cell = self.ctype()
        return cell, ctypes.byref(cell)

    def fit(self, number: int, name: str) -> int:
        if not self.low <= number <= self.high:
            shown = number if number.bit_length() < 256 else f"a {number.bit_length()}-bit number"
            raise OverflowError(f"{name} must fit in {self.name} ({self.low} to {self.high}), got {shown}")
        return number


INT8 = Integer(ctypes.c_int8, "b")
UINT8 = Integer(ctypes.c_uint8, "B")
INT16 = Integer(ctypes.c_int16, "h")
UINT16 = Integer(ctypes.c_uint16, "H")
INT32 = Integer(ctypes.c_int32, "i")
UINT32 = Integer(ctypes.c_uint32, "I")
INT64 = Integer(ctypes.c_int64, "q")
UINT64 = Integer(ctypes.c_uint64, "Q")
INTEGERS = {integer.name: integer for integer in (INT8, UINT8, INT16, UINT16, INT32, UINT32, INT64, UINT64)}

TextCell = ctypes.c_char_p * 1
_spare_cells: dict[str, list[tuple[Any, ...]]] = {}


def new_cells(kinds: str) -> tuple[Any, ...]:
    """For each of the named integers or floats, a cell and then the pointer to it."""
    cells = [INTEGERS[kind].ctype() if kind in INTEGERS else ctypes.c_float() for kind in kinds.split()]
    return tuple(part for cell in cells for part in (cell, ctypes.byref(cell)))


def spare_cells(kinds: str) -> list[tuple[Any, ...]]:
    """The sets of such cells that are not in use."""
    if kinds in INTEGERS:
        return INTEGERS[kinds].spare
    return _spare_cells.setdefault(kinds, [new_cells(kinds), new_cells(kinds)])


def a_or_an(name: str) -> str:
    """A type's name with its article. Initials are spoken as letters: "an SMResource", "a UUID", "an ndarray"."""
    is_spelled_out = name[:2].isupper() or name.lower().startswith(("nd", "nv"))
    return f"{'an' if name[0].upper() in ('AEFHILMNORSX' if is_spelled_out else 'AEIO') else 'a'} {name}"


def wrong_type(name: str, expected: str, value: object) -> TypeError:
    return TypeError(f"{name} must be {expected}, got {'None' if value is None else type(value).__name__}")


def whole_number(value: Any) -> int | None:
    """The int that `value` stands for exactly, or None. NVIDIA's own handles have only __int__."""
    cls = type(value)
    try:
        if hasattr(cls, "__index__"):
            return int(value.__index__())
        if hasattr(cls, "__int__") and not hasattr(cls, "__float__"):
            return int(value)
    except TypeError:  # Arrays have these methods too.
        pass
    return None


def whole_address(value: Any) -> int | None:
    """As whole_number(), but it also takes a whole float.

    Addresses become floats through `/`, and when signed and unsigned NumPy integers are mixed.
    """
    if isinstance(value, float):
        return int(value) if value.is_integer() and abs(value) < _EXACT_FLOATS else None
    return whole_number(value)


def not_an_address(name: str, expected: str, value: object) -> TypeError:
    error = wrong_type(name, expected, value)
    return TypeError(f"{error} {value}: only a whole float below 2**53 is exact") if isinstance(value, float) else error


def require_whole(value: Any, integer: Integer, name: str) -> None:
    """Refuse a fraction where C stores the value's bits, as in a fill. The caller probably meant a float's bits."""
    plain = value.value if isinstance(value, ctypes._SimpleCData) else value
    if as_int(value, integer, name) != plain and whole_number(plain) is None:
        raise TypeError(
            f"{name} is a pattern of bits, so it must be an integer, got {plain}. "
            "For the bits of a float, pass numpy.float32(x).view(numpy.uint32)."
        )


def as_int(value: Any, integer: Integer, name: str) -> int:
    """A count, size or flag. Fractions are cut off, because NVIDIA's samples compute grid sizes with `/`."""
    if isinstance(value, _REAL) and integer.low <= value <= integer.high:
        return int(value)
    if not getattr(value, "_opaque", False):
        plain = value.value if isinstance(value, ctypes._SimpleCData) else value
        number = whole_number(plain)
        if number is None and hasattr(plain, "__float__") and not hasattr(plain, "__len__"):
            try:
                number = int(plain)
            except (OverflowError, ValueError) as error:
                raise type(error)(f"{name} must be a finite number, got {plain}") from None
        if number is not None:
            return integer.fit(number, name)
    raise wrong_type(name, "an integer", value)


def as_float(value: Any, name: str, ctype: Any = ctypes.c_float) -> Any:
    if type(value) is float and -3e38 < value < 3e38:
        return ctype(value)
    plain = value.value if isinstance(value, (ctypes.c_float, ctypes.c_double)) else value
    if not hasattr(plain, "__float__") or hasattr(plain, "__len__"):
        raise wrong_type(name, "a number", value)
    infinity = float("inf")
    try:
        cell = ctype(plain)
        if abs(cell.value) != infinity or abs(plain) == infinity:
            return cell
    except OverflowError:
        pass
    raise OverflowError(f"{name} is too large for a {8 * ctypes.sizeof(ctype)}-bit float")

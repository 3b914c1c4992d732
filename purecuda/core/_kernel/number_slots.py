"""How numbers become the bytes of a kernel parameter."""

from __future__ import annotations

import ctypes
import struct
import sys

from purecuda._ffi.packer import Slot
from purecuda.core._base.text import type_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from purecuda.core._kernel.parameters import Parameter

INTEGER_KINDS = ("signed", "unsigned", "integer", "bool")
_SIGNED = {1: "b", 2: "h", 4: "i", 8: "q"}
_FLOATS = {2: "e", 4: "f", 8: "d"}
_COMPLEX = {8: "=2f", 16: "=2d"}
_COMPLEX_PARTS = {8: ((0, "float32"), (4, "float32")), 16: ((0, "float64"), (8, "float64"))}
_COMPLEX_TYPEDEFS = ("cuComplex", "cuFloatComplex", "cuDoubleComplex")
_FIRST_ADDRESS = 0x10000  # No system maps memory below this.


def size_error(argument: object, width: int, size: int) -> TypeError:
    return TypeError(f"the parameter takes {size} bytes, and {type_of(argument)} has {width}")


def kind_error(parameter: Parameter, given: str, advice: str = "") -> TypeError:
    kinds = {"float": "a floating-point number", "pointer": "a pointer", "struct": "a struct", "bool": "a bool"}
    wanted = parameter.spelling or kinds.get(parameter.kind or "", "an integer")
    return TypeError(f"the parameter is {wanted}, and {given} was given{advice}")


def alignment_error(parameter: Parameter, address: int) -> ValueError:
    return ValueError(
        f"the parameter is {parameter.spelling or 'a pointer'}, which must be aligned to {parameter.alignment} bytes, "
        f"and the address {address:#x} is not. Pass a copy, or a part that starts at a multiple of that"
    )


def is_real(parameter: Parameter) -> bool:
    """Whether it is a floating-point number of any width, or a complex one."""
    return parameter.kind == "float" or (parameter.kind == "struct" and parameter.element is not None)


def is_vector(parameter: Parameter) -> bool:
    return parameter.kind == "struct" and parameter.layout is not None and parameter.layout[0] == "vector"


def is_number_type(parameter: Parameter) -> bool:
    """Whether the parameter is known to be a number or a pointer, and so not a struct with fields."""
    return parameter.kind not in (None, "struct") or is_real(parameter) or parameter.spelling in _COMPLEX_TYPEDEFS


def plain_number(form: str, sample: object, parameter: Parameter, strict: bool, value: str = "{0}") -> Slot:
    """For a number that has no width of its own, or whose width does not count.

    `form` is "i", "f" or "c", for an integer, a float or a complex number. `value` is the source with which a shortcut
    reads the number from the argument `{0}`.
    """
    kind, size = parameter.kind, parameter.size
    read = _READERS[form, value]
    if kind == "struct" and parameter.element in ("complex64", "complex128"):
        return _complex(size, read)
    if strict and kind == "struct" and parameter.element is None:
        # A real number is refused for a float2, since it could mean both lanes.
        is_pair = parameter.layout is not None and parameter.layout[2] == _COMPLEX_PARTS.get(size)
        if is_pair and (form == "c" or parameter.spelling in _COMPLEX_TYPEDEFS):
            return _complex(size, read)
        advice = "a tuple" if is_vector(parameter) else "a ctypes.Structure or a NumPy record"
        raise kind_error(parameter, type_of(sample), f": pass {advice}")
    if strict and kind is None:
        raise TypeError(
            f"the compiler did not tell what kind of type {parameter.spelling or 'the parameter'} is, so "
            f"{type_of(sample)} cannot be converted to it. Pass a NumPy or ctypes number of that very type"
        )
    if strict and kind == "pointer" and form == "f":
        raise kind_error(parameter, "a float", ": pass an array, or an address as an int")
    # In core, a float for an untyped parameter such as `void *` is passed as its bits, since that may be meant.
    typed = kind in INTEGER_KINDS or (kind == "pointer" and (strict or parameter.element is not None))
    if form == "c":
        if typed or is_real(parameter):
            raise kind_error(parameter, "a complex number")
        return _complex(size or 16, read)
    if is_real(parameter) and (size > 1 or strict or form == "f"):  # Core passes an int as an 8-bit float's bits.
        return _real(size, read, value) if parameter.element in (None, "float16") else _narrow(parameter, read)
    if form == "i":
        return _integer(parameter, size or (1 if isinstance(sample, bool) else 8), strict, read, value)
    if typed:
        return _integer(parameter, size, strict, lambda argument: _whole(read(argument), parameter), None)
    return _real(size or 8, read, value)


def sized_number(form: str, width: int, sample: object, parameter: Parameter, strict: bool, value: str) -> Slot:
    """For a NumPy or ctypes number, which has a width. `form` may also be "u", for an unsigned integer.

    Core passes it bit for bit if it is as wide as the parameter, converts it if it is wider, and refuses it if it is
    narrower. jit converts it for any parameter that is known to be a number.
    """
    size = parameter.size or width
    plain = "i" if form == "u" else form
    if strict and form == "u" and width == size == 1 and is_real(parameter):
        advice = ", which may be a value or its bits: pass a float, or the byte in a ctypes.Structure or a NumPy record"
        raise kind_error(parameter, type_of(sample), advice)
    if width > size or (strict and is_number_type(parameter)):
        return plain_number(plain, sample, parameter, strict, value)
    if width < size:
        raise size_error(sample, width, size)
    read = _READERS[plain, value]
    if form == "c":
        return _complex(size, read)
    return Slot(_FLOATS[size] if form == "f" else _SIGNED[size].upper() if form == "u" else _SIGNED[size], read, value)


def exact_bytes(sample: object, size: int, read: Callable[[Any], bytes]) -> Slot:
    wanted = size or len(read(sample))

    def exact(argument: object) -> bytes:
        # Checked every time: NumPy's records of all sizes share one type, and struct would pad or cut silently.
        data = read(argument)
        if len(data) != wanted:
            raise size_error(argument, len(data), wanted)
        return data

    return Slot(f"{wanted}s", exact)


def void_pointer(parameter: Parameter, strict: bool) -> Slot:
    """For a ctypes.c_void_p, whose value is None for null."""
    alignment = parameter.alignment if strict else 1

    def aligned(pointer: ctypes.c_void_p) -> int:
        if (address := pointer.value or 0) % alignment:
            raise alignment_error(parameter, address)
        return address

    checked = f"(None if ({{0}}_ := {{0}}.value or 0) % {alignment:d} else {{0}}_)"
    return Slot("Q", aligned, checked if alignment > 1 else "({0}.value or 0)")


def _value(argument: ctypes._SimpleCData[Any]) -> Any:
    return argument.value


_READERS: dict[tuple[str, str], Callable[[Any], Any]] = {
    ("i", "{0}"): int,
    ("f", "{0}"): float,
    ("c", "{0}"): complex,
    ("i", "{0}.value"): _value,
    ("f", "{0}.value"): _value,
}


def _whole(number: float, parameter: Parameter) -> int:
    if not number.is_integer() or abs(number) > 2**53:
        raise kind_error(parameter, f"the float {number}", ": round it to an int, or divide with //")
    return int(number)


def _integer(parameter: Parameter, size: int, strict: bool, read: Callable[[Any], int], shortcut: str | None) -> Slot:
    """jit takes only the type's own range. Core takes signed and unsigned values, as C takes -1 for a mask."""
    if size > 8 and size != 16:
        raise TypeError(f"the parameter takes {size} bytes, which no integer type has; pass a ctypes.Structure")
    kind, half = parameter.kind, 1 << (8 * size - 1)
    unsigned = kind in ("unsigned", "pointer", "bool")
    low, high = -half, 2 * half
    if strict and (unsigned or kind == "signed"):
        low, high = (0, 2 if kind == "bool" else high) if unsigned else (low, half)

    def fitting(argument: object) -> int:
        number = read(argument)
        if not low <= number < high:
            shown = number if number.bit_length() < 256 else f"a number of {number.bit_length()} bits"
            limits = f", which hold {low} to {high - 1}" if strict else ""
            raise OverflowError(f"{shown} does not fit the parameter's {size} bytes{limits}")
        if strict and kind == "pointer" and 0 < number < _FIRST_ADDRESS:
            raise kind_error(parameter, f"{number}, which is no address,", ": pass an array")
        if strict and number % parameter.alignment:
            raise alignment_error(parameter, number)
        return number % (2 * half) if unsigned else number - 2 * half if number >= half else number

    if size not in _SIGNED:
        return Slot(f"{size}s", lambda argument: fitting(argument).to_bytes(size, sys.byteorder, signed=not unsigned))
    if strict and shortcut and kind in ("bool", "pointer"):
        test = "<= 1" if kind == "bool" else f">= {_FIRST_ADDRESS}"
        test += f" and not {shortcut} % {parameter.alignment:d}" if parameter.alignment > 1 else ""
        shortcut = f"({shortcut} if {shortcut} {test} else {{1}}({{0}}))"
    return Slot(_SIGNED[size].upper() if unsigned else _SIGNED[size], fitting, shortcut, helper=fitting)


def _packed(layout: str, size: int, *parts: float) -> bytes:
    try:
        return struct.pack(layout, *map(float, parts))
    except OverflowError:
        largest = max(parts, key=abs)
        shown = f"a number of {largest.bit_length()} bits" if isinstance(largest, int) and largest >> 256 else largest
        raise OverflowError(f"{shown} does not fit the parameter's {size} bytes") from None


def _real(size: int, read: Callable[[Any], float], shortcut: str) -> Slot:
    if size not in _FLOATS:
        raise TypeError(f"the parameter takes {size} bytes, and a float can be passed as 2, 4 or 8")

    def fitting(argument: object) -> float:
        number = read(argument)
        _packed("=" + _FLOATS[size], size, number)
        return number

    return Slot(_FLOATS[size], fitting, shortcut)


def _narrow(parameter: Parameter, read: Callable[[Any], float]) -> Slot:
    from purecuda.core._kernel.narrow_floats import encode

    name = parameter.element
    return Slot(_SIGNED[parameter.size].upper(), lambda argument: encode(read(argument), name))


def _complex(size: int, read: Callable[[Any], complex]) -> Slot:
    if size not in _COMPLEX:
        raise TypeError(f"the parameter takes {size} bytes, and a complex can be passed as 8 or 16")

    def parts(argument: object) -> bytes:
        number = read(argument)
        return _packed(_COMPLEX[size], size, number.real, number.imag)

    return Slot(f"{size}s", parts)

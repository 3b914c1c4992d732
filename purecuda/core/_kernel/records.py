"""Compares the fields of a NumPy record or a ctypes.Structure with those of a C++ struct.

Names do not count, and neither does an integer's sign. Fields of single bytes stand for anything, on either side.
"""

from __future__ import annotations

import ctypes

from purecuda.core._kernel.narrow_floats import NARROW_FLOATS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Any, TypeAlias

    from purecuda.core._kernel.parameters import Layout

    Field: TypeAlias = tuple[int, int, str]  # The offset, the size, and NumPy's name for the type or RAW.

RAW = "bytes"
_SINGLE_BYTES = ("int8", "uint8")
_UNCHECKED = (RAW, "int128", "uint128")  # Neither NumPy nor ctypes has an integer of 128 bits.
_MOST_REPEATS = 1024  # Past this, an array inside a record is taken as raw bytes.
_CTYPES_NAMES = {"?": "bool", "f": "float32", "d": "float64", "g": "longdouble", "F": "complex64", "D": "complex128"}


def number_fields(offset: int, size: int, name: str) -> list[Field]:
    """A complex number is two fields."""
    if name in ("complex64", "complex128"):
        return [(at, size // 2, f"float{4 * size}") for at in (offset, offset + size // 2)]
    return [(offset, size, RAW if name in _SINGLE_BYTES else name)]


def dtype_fields(dtype: Any, offset: int = 0) -> list[Field]:
    if dtype.names:
        return [
            each for name in dtype.names for each in _moved(dtype_fields(dtype[name], offset), dtype.fields[name][1])
        ]
    if dtype.subdtype:
        return _repeated(dtype_fields(dtype.base, offset), offset, dtype.base.itemsize, dtype.itemsize)
    name = dtype.name
    if dtype.kind in "SU" or name.startswith("void"):
        name = RAW
    elif dtype.kind in "mM":
        name = "int64"
    return number_fields(offset, dtype.itemsize, name if dtype.isnative else f"byte-swapped {name}")


def ctypes_fields(kind: Any, offset: int = 0) -> list[Field]:
    size = ctypes.sizeof(kind)
    if issubclass(kind, ctypes.Array):
        item: Any = kind._type_
        return _repeated(ctypes_fields(item, offset), offset, ctypes.sizeof(item), size)
    if issubclass(kind, ctypes.Union):
        return [(offset, size, RAW)]
    if hasattr(kind, "_fields_"):
        members = [(base, *each) for base in reversed(kind.__mro__) for each in vars(base).get("_fields_", ())]
        if any(bits for _, _, _, *bits in members):  # The compiler shows a bit field as a whole integer.
            return [(offset, size, RAW)]
        starts = [(member, offset + vars(base)[name].offset) for base, name, member in members]
        return [field for member, start in starts for field in ctypes_fields(member, start)]
    code = getattr(kind, "_type_", "P")
    name = _CTYPES_NAMES.get(code) or f"{'' if code in ('b', 'h', 'i', 'l', 'q') else 'u'}int{8 * size}"
    is_swapped = size > 1 and kind.__name__.endswith("_be")
    return number_fields(offset, size, f"byte-swapped {name}" if is_swapped else name)


def _moved(fields: list[Field], distance: int) -> Iterator[Field]:
    return ((offset + distance, size, name) for offset, size, name in fields)


def _repeated(fields: list[Field], offset: int, step: int, size: int) -> list[Field]:
    if not step or size > step * _MOST_REPEATS:
        return [(offset, size, RAW)]
    return [each for distance in range(0, size, step) for each in _moved(fields, distance)]


def is_integer(name: str) -> bool:
    return name.startswith(("int", "uint", "bool"))


def width_of(name: str) -> int:
    """In bytes, from the bits in a name such as "uint32" or "float8_e5m2"."""
    return (int("".join(filter(str.isdigit, name.partition("_")[0])) or 8) + 7) // 8


def difference(layout: Layout, fields: list[Field]) -> str | None:
    """Describes the first place where the record certainly differs from the struct. None if they could match."""
    form, _, numbers = layout
    members = [field for offset, name in numbers for field in number_fields(offset, width_of(name), name)]
    # A record may have padding in place of a member, such as `float unused`. But if one of its fields lies in the
    # struct's padding, the fields have probably shifted, and then every member must be matched.
    has_slipped = any(each[2] != RAW and not _overlapping(each, members) for each in fields)
    wanted = [each for each in members if each[2] not in _UNCHECKED]
    needed = [each for each in wanted if has_slipped or _overlapping(each, fields)]
    missing = next((each for each in needed if not _is_supplied(each, fields)), None)
    # When the struct's offsets are only a guess, the same order is enough. The first member's offset is always certain.
    if missing is None or (form == "unplaced" and missing[0] > 0 and _may_be_in_order(wanted, fields)):
        return None
    offset, _, name = missing
    found = next((each for each in fields if each[0] <= offset < each[0] + each[1]), None)
    given = "padding" if found is None else found[2] if found[0] == offset else f"the middle of its {found[2]}"
    return f"it has {given} at byte {offset}, where the kernel reads {name}"


def _overlapping(field: Field, others: list[Field]) -> list[Field]:
    return [each for each in others if each[0] < field[0] + field[1] and field[0] < each[0] + each[1]]


def _suits(wanted: Field, given: Field) -> bool:
    return wanted[1] == given[1] and (wanted[2] == given[2] or (is_integer(given[2]) and _may_be_bits(wanted[2])))


def _may_be_bits(name: str) -> bool:
    """ctypes has no narrow floats, so integers are the only way to give those."""
    return is_integer(name) or name == "float16" or name in NARROW_FLOATS


def _is_supplied(wanted: Field, fields: list[Field]) -> bool:
    start, size, name = wanted
    there = _overlapping(wanted, fields)
    if any(each[0] == start and _suits(wanted, each) for each in there):
        return True
    is_narrow = _may_be_bits(name) and not is_integer(name)  # One uint32 may hold a __half2.
    return _bytes_within(start, size, (e for e in there if e[2] == RAW or (is_narrow and is_integer(e[2])))) >= size


def _bytes_within(start: int, size: int, fields: Iterable[Field]) -> int:
    return sum(min(offset + width, start + size) - max(offset, start) for offset, width, _ in fields)


def _may_be_in_order(wanted: list[Field], fields: list[Field]) -> bool:
    """For a struct whose offsets are unknown: whether the record has its fields in the same order, among others."""
    rest = iter(sorted(fields))
    return any(name == RAW for _, _, name in fields) or all(
        any(_suits(each, given) for given in rest) for each in wanted
    )

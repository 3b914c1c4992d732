"""How records and sequences become a struct that is passed by value."""

from __future__ import annotations

import struct

from purecuda._ffi.packer import Slot
from purecuda.core._base.text import type_of
from purecuda.core._kernel.number_slots import exact_bytes, kind_error, size_error
from purecuda.core._kernel.parameters import Parameter
from purecuda.core._kernel.records import ctypes_fields, difference, dtype_fields, is_integer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from purecuda.core._kernel.records import Field


def _compare(argument: object, size: int, fields: list[Field], parameter: Parameter) -> None:
    if parameter.size not in (0, size):
        raise size_error(argument, size, parameter.size)
    layout = ("vector", size, ((0, parameter.element),)) if parameter.element else parameter.layout
    if layout and (fault := difference(layout, fields)):
        raise kind_error(parameter, type_of(argument), f": {fault}")


def ctypes_slot(sample: Any, parameter: Parameter) -> Slot:
    """For a ctypes value that must match the struct. Its class fixes its fields, so they are compared only once."""
    _compare(sample, len(bytes(sample)), ctypes_fields(type(sample)), parameter)
    return exact_bytes(sample, parameter.size, bytes)


def numpy_slot(sample: Any, parameter: Parameter) -> Slot:
    """For a NumPy scalar that must match the struct. All records have one class, so each launch checks the dtype."""
    suitable = None

    def checked(argument: Any) -> bytes:
        nonlocal suitable
        if (dtype := argument.dtype) is not suitable:
            if suitable is None or dtype != suitable:
                _compare(argument, dtype.itemsize, dtype_fields(dtype), parameter)
            suitable = dtype
        data: bytes = argument.tobytes()
        return data

    return Slot(f"{parameter.size or sample.itemsize}s", checked)


def vector_slot(parameter: Parameter, slot_for: Callable[[Any, Parameter], Slot]) -> Slot:
    """For a sequence with a number for each lane. `slot_for` converts one as if it were a parameter of its own."""
    assert parameter.layout is not None
    _, size, lanes = parameter.layout
    count, name, bits = len(lanes), lanes[0][1], 8 * size // len(lanes)
    if is_integer(name):
        lane = Parameter(0, bits // 8, "unsigned" if name.startswith("u") else "signed")
    else:
        lane = Parameter(0, bits // 8, "float") if bits >= 32 else Parameter(0, (bits + 7) // 8, "struct", name)
    lane.spelling = f"{parameter.spelling} with lanes of {name}"
    is_dim3 = parameter.spelling == "dim3"
    converters: dict[type, tuple[Callable[[object], bytes], Callable[[Any], object]]] = {}

    def packed(values: Any) -> bytes:
        if is_dim3:  # As in C++, the sizes that are left out are 1.
            values = values if hasattr(values, "__len__") else (values,)
            values = (*values, 1, 1)[:3] if 0 < len(values) < 3 else values
        if len(values) != count:
            raise kind_error(parameter, f"a sequence of {len(values)}", f": pass {count} numbers")
        parts = []
        for value in values:
            if (found := converters.get(type(value))) is None:
                slot = slot_for(value, lane)
                found = converters[type(value)] = struct.Struct(f"={slot.code}").pack, slot.convert
            parts.append(found[0](found[1](value)))
        if bits == 4:
            return bytes(low[0] | high[0] << 4 for low, high in zip(parts[::2], parts[1::2], strict=True))
        return b"".join(parts)

    return Slot(f"{size}s", packed)

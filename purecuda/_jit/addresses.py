"""Finds bare addresses among a launch's arguments. They lead to memory of which nothing else is known."""

from __future__ import annotations

import ctypes
import struct
from typing import TYPE_CHECKING, Any

from purecuda.core._interop.arrays.description import is_instance
from purecuda.core._interop.arrays.readers import is_array
from purecuda.core._interop.pointers import Place

if TYPE_CHECKING:
    from purecuda.core._kernel.parameters import Parameter

HIDING_ELEMENTS = None, "int64", "uint64", "int8", "uint8"  # What addresses are stored as. None is for structs.


def points_to_pointers(parameter: Parameter) -> bool:
    return parameter.spelling.count("*") > (parameter.kind == "pointer")


def is_array_for(parameter: Parameter, value: Any) -> bool:
    """A NumPy scalar passes is_array() too, but for a pointer it is an address."""
    return parameter.kind in ("pointer", "tensor") and not is_instance(value, "numpy", "generic") and is_array(value)


def has_address(parameter: Parameter, value: Any) -> bool:
    """Whether the argument is an address other than null, or a number, a vector or a struct that holds a GPU's."""
    if parameter.kind in ("pointer", "tensor"):
        return not is_array_for(parameter, value) and bool(value)
    return parameter.size >= 8 and parameter.kind != "float" and any(map(is_device_address, _words(value)))


def is_device_address(word: int) -> bool:
    return 2**32 <= word < 2**57 and Place(word).is_device_accessible


def _words(value: Any) -> list[int]:
    if isinstance(value, int):
        return [value]
    if isinstance(value, (tuple, list)):
        return [word for lane in value for word in _words(lane)]
    if not isinstance(value, (ctypes.Structure, ctypes.Union, ctypes._SimpleCData)) and not hasattr(value, "tobytes"):
        return []
    data = value.tobytes() if hasattr(value, "tobytes") else bytes(value)
    return [word for (word,) in struct.iter_unpack("Q", data[: len(data) // 8 * 8])]

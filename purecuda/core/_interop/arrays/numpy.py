"""NumPy's plain arrays. They are asked directly, since reading their interface takes longer than a small copy."""

from __future__ import annotations

from ctypes import addressof, c_char

from purecuda.core._interop.arrays.description import ANYWHERE, NO_STREAM, ArrayDescription
from purecuda.core._interop.dlpack import CPU

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_first_byte = c_char.from_buffer
_typestrs: dict[object, str] = {}  # By dtype, of booleans and numbers alone.


def read_ndarray(into: ArrayDescription, array: Any) -> bool:
    """Describes a dense array of numbers that can be written. False leaves any other to the protocols."""
    dtype = array.dtype
    if dtype.kind not in "biufc" or dtype.isbuiltin != 1:
        return False
    try:
        into._ptr = addressof(_first_byte(array))
    except (TypeError, ValueError):  # It is read-only, strided or empty.
        return False
    into._element = _typestrs.get(dtype) or _typestrs.setdefault(dtype, dtype.str)
    into._itemsize, into._shape, into._strides, into._readonly = dtype.itemsize, array.shape, None, False
    into._device_type, into._device_id, into._home_device, into._producer = CPU, 0, ANYWHERE, NO_STREAM
    into._source = into._keeps = array
    return True

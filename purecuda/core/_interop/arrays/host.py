"""Host memory by Python's buffer protocol: bytes, and NumPy's plain arrays, whose interface is slow to read."""

from __future__ import annotations

from ctypes import addressof, c_char, c_char_p, c_size_t

from purecuda._ffi.pointers import pin
from purecuda.core._interop.arrays.description import ANYWHERE, NO_STREAM, ArrayDescription, type_name
from purecuda.core._interop.dlpack import CPU

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_first_byte, _address_in = c_char.from_buffer, c_size_t.from_buffer
_typestrs: dict[object, str] = {}  # By dtype, of booleans and numbers alone.


def read_ndarray(into: ArrayDescription, array: Any) -> bool:
    """Describes a dense NumPy array of numbers. For any other it returns False, and protocols.py reads it."""
    dtype = array.dtype
    if dtype.kind not in "biufc" or dtype.isbuiltin != 1:
        return False
    try:
        into._ptr, into._readonly = addressof(_first_byte(array)), False
    except (TypeError, ValueError):  # It is strided, read-only or empty.
        if not array.flags.c_contiguous:
            return False
        into._ptr, into._readonly = array.__array_interface__["data"]
    into._element = _typestrs.get(dtype) or _typestrs.setdefault(dtype, dtype.str)
    into._itemsize, into._shape, into._strides = dtype.itemsize, array.shape, None
    into._device_type, into._device_id, into._home_device, into._producer = CPU, 0, ANYWHERE, NO_STREAM
    into._source = into._keeps = array
    return True


def read_bytes_like(into: ArrayDescription, array: Any) -> None:
    if type(array) is bytes:  # They cannot move, and pinning read-only memory is slow.
        into._keeps, into._ptr, into._readonly, size = array, _address_in(c_char_p(array)).value, True, len(array)
    elif type(array) is bytearray and array:  # It cannot be resized while `first` lives.
        into._keeps = first = _first_byte(array)
        into._ptr, into._readonly, size = addressof(first), False, len(array)
    else:
        view = memoryview(array)
        if not view.c_contiguous:
            raise ValueError(f"the {type_name(array)} is not contiguous in C order: make it so")
        into._keeps = pinned = pin(view, "the array")
        into._ptr, into._readonly, size = pinned.address, view.readonly, pinned.size
    into._source, into._element, into._itemsize, into._shape, into._strides = array, None, 1, (size,), None
    into._device_type, into._device_id, into._home_device, into._producer = CPU, 0, ANYWHERE, NO_STREAM

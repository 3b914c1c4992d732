"""Turns addresses, buffers and text into pointer arguments, checking sizes wherever the object has one."""

from __future__ import annotations

import ctypes
import os

from purecuda._ffi.handles import Handle
from purecuda._ffi.scalars import UINT64, whole_number, word, wrong_type

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_ANY_CONTIGUOUS = 0x98
_get_buffer = ctypes.pythonapi["PyObject_GetBuffer"]
_release_buffer = ctypes.pythonapi["PyBuffer_Release"]
_release_buffer.restype = None


class Pinned(ctypes.Structure):
    """A Py_buffer. While it lives, its object can neither move nor shrink."""

    _fields_ = (
        ("address", ctypes.c_uint64),
        ("owner", ctypes.c_void_p),
        ("size", ctypes.c_ssize_t),
        ("itemsize", ctypes.c_ssize_t),
        ("readonly", ctypes.c_int),
        ("rest", ctypes.c_void_p * 5),
    )

    def __del__(self, release: Any = _release_buffer, byref: Any = ctypes.byref) -> None:
        release(byref(self))


class Borrowed(ctypes.c_uint64):
    """An address that keeps alive what it points into."""

    owner: object


def plain_address(value: Any, name: str) -> int | None:
    """The address that `value` is, or None if it may be a buffer. A NumPy integer is an address, as in the peer."""
    if value is None:
        return 0
    if isinstance(value, Handle):
        return UINT64.fit(value.value, name)
    if hasattr(value, "__len__"):
        return None
    number = whole_number(value)
    if number is None and hasattr(value, "__float__"):
        raise wrong_type(name, "an address, a buffer or None", value)
    return None if number is None else UINT64.fit(number, name)


def _is_datum(value: Any) -> bool:
    """A NumPy scalar that cannot be an address, and so stands for its own bytes."""
    return hasattr(value, "dtype") and (value.dtype.kind not in "iu" or value.dtype.itemsize < 8)


def pin(value: Any, name: str) -> Pinned:
    pinned = Pinned()
    try:
        _get_buffer(ctypes.py_object(getattr(value, "_memory", value)), ctypes.byref(pinned), _ANY_CONTIGUOUS)
    except TypeError:
        raise wrong_type(name, "an address, a buffer or None", value) from None
    except (BufferError, ValueError) as error:
        raise ValueError(f"{name} must be one contiguous block of memory: {error}") from None
    return pinned


def borrow(pinned: Pinned) -> Borrowed:
    argument = Borrowed(pinned.address)
    argument.owner = pinned
    return argument


def check_size(size: int, needed: int, name: str) -> None:
    if size < needed:
        raise ValueError(f"{name} holds {size} bytes, but the call needs {needed}")


def check_writable(value: object, pinned: Pinned, name: str) -> None:
    # Filling a fresh bytes object is an idiom of the peer's users. Python shares those of one byte.
    if pinned.readonly and not (isinstance(value, bytes) and pinned.size > 1):
        raise ValueError(f"{name} is written to, but this {type(value).__name__} is read-only: pass a bytearray")


def as_pointer(value: Any, name: str, needed: int = 0, written: bool = False) -> Any:
    """The C argument for a `void *` through which `needed` bytes are read or written."""
    if type(value) is int and not value >> 64:
        return word(value)
    if not hasattr(value, "__len__"):
        address = None if needed and _is_datum(value) else plain_address(value, name)
        if address is not None:
            return word(address)
    else:
        try:  # Twice as quick as pinning, but only for writable buffers in C order.
            return ctypes.byref(ctypes.c_char.from_buffer(value, needed - 1 if needed else 0), 1 - (needed or 1))
        except (TypeError, ValueError, BufferError, OverflowError):
            pass
    pinned = pin(value, name)
    check_size(pinned.size, needed, name)
    if written and needed:
        check_writable(value, pinned, name)
    return borrow(pinned)


def as_function_address(value: Any, name: str) -> Any:
    address = plain_address(value, name)
    if address is None:
        raise wrong_type(name, "the address of a function", value)
    if not address:
        raise ValueError(f"{name} must not be NULL")
    return word(address)


def as_image(value: Any, name: str, needed: int = 0) -> Any:
    """Code to load. PTX is read up to a zero byte, which only bytes objects are sure to have."""
    address = plain_address(value, name)
    if address is not None:
        return word(address)
    if isinstance(value, str):
        raise TypeError(f"{name} must be bytes, a buffer or an address, got str: use .encode() for PTX text")
    pinned = pin(value, name)
    check_size(pinned.size, needed, name)
    content = value if type(value) is bytes else ctypes.string_at(pinned.address, pinned.size)
    if not needed:
        check_size(len(content), _declared_size(content), name)
    return content


def _declared_size(image: bytes) -> int:
    """How far a loader will read in a cubin or fatbin, going by its header."""

    def number(start: int, size: int) -> int:
        return int.from_bytes(image[start : start + size], "little")

    if image.startswith(b"\x7fELF"):
        return max(64, number(32, 8) + number(54, 2) * number(56, 2), number(40, 8) + number(58, 2) * number(60, 2))
    if image.startswith(b"\x50\xed\x55\xba"):
        return max(16, number(6, 2) + number(8, 8))
    return 0


def as_text(value: Any, name: str) -> bytes:
    """A `const char *`. Bytes may hold a terminator already, as those that CUDA returns do."""
    if type(value) is bytes:
        return value
    if isinstance(value, (bytes, bytearray, memoryview)):
        return bytes(value)
    if isinstance(value, os.PathLike):
        return as_path(value, name)
    if not isinstance(value, str):
        raise wrong_type(name, "bytes or str", value)
    if "\0" in value:
        raise ValueError(f"{name} holds a zero character, where C would cut it off")
    return value.encode("utf-8", "surrogateescape")


def as_path(value: Any, name: str) -> bytes:
    path = os.fsencode(value) if isinstance(value, (str, os.PathLike)) else as_text(value, name)
    if b"\0" in path.rstrip(b"\0"):
        raise ValueError(f"{name} holds a zero character, where C would cut it off")
    return path


def text_cell(length: int, name: str) -> Any:
    """Room for a string of `length` bytes. What C leaves unwritten is spaces, as in the peer."""
    if not 0 < length <= 1 << 24:  # The driver writes the terminator even where there is no room.
        raise ValueError(f"{name} must be between 1 and {1 << 24}, got {length}")
    return (ctypes.c_char * length).from_buffer_copy(b" " * length)

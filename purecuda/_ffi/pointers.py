"""Turns addresses, buffers and text into pointer arguments, checking sizes wherever the object has one."""

from __future__ import annotations

import ctypes
import os

from purecuda._ffi import cpython
from purecuda._ffi.handles import Handle
from purecuda._ffi.scalars import UINT64, not_an_address, whole_address, word, wrong_type

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_ANY_CONTIGUOUS = 0x98
_POINTER = "an address, a buffer or None"
_PyBuffer = ctypes.c_ssize_t * 10  # The address comes first, the size third, and whether it is read-only fifth.
ELF, FATBIN = b"\x7fELF", b"\x50\xed\x55\xba"  # How a cubin and a fatbin begin.
_byte_at, _byref = ctypes.c_char.from_buffer, ctypes.byref


class Pinned:
    """The memory of a buffer, which can neither move nor shrink while this lives."""

    __slots__ = ("address", "readonly", "size", "source", "view")
    address: int
    size: int
    readonly: bool
    source: Any
    view: memoryview | None


class Borrowed(ctypes.c_uint64):
    """An address that keeps its buffer alive in `_obj`, the same attribute as on the result of ctypes.byref()."""

    _obj: Pinned


def plain_address(value: Any, name: str) -> int | None:
    """`value` as an address, or None if it may be a buffer. A NumPy integer is an address, as in cuda.bindings."""
    if value is None:
        return 0
    if isinstance(value, Handle):
        return UINT64.fit(value.value, name)
    if hasattr(value, "__len__"):
        return None
    number = whole_address(value)
    if number is None and hasattr(value, "__float__"):
        raise not_an_address(name, _POINTER, value)
    return None if number is None else UINT64.fit(number, name)


def _is_datum(value: Any, needed: int, written: bool) -> bool:
    """Whether a NumPy scalar is data to copy and not an address.

    A whole float64 may be either, so it is data only if at most its eight bytes are read.
    """
    if not needed or not hasattr(value, "dtype"):
        return False
    if isinstance(value, float):
        return (needed <= 8 and not written) or whole_address(value) is None
    return bool(value.dtype.kind not in "iu" or value.dtype.itemsize < 8)


def pin(value: Any, name: str) -> Pinned:
    pinned = Pinned()
    pinned.source = value
    view: memoryview | None
    try:
        view = pinned.view = memoryview(getattr(value, "_memory", value))
    except TypeError:
        raise wrong_type(name, _POINTER, value) from None
    # NumPy gives no memoryview of dates or bfloat16. Our reference to the array still stops a resize.
    except (BufferError, ValueError):
        view = pinned.view = None
    if getattr(getattr(value, "dtype", None), "hasobject", False) or (view is not None and _has_objects(view.format)):
        raise TypeError(f"{name} holds Python objects, not plain data: give the array a numeric dtype")
    if view is not None and not view.readonly and view.c_contiguous and view.nbytes:
        pinned.address, pinned.size, pinned.readonly = ctypes.addressof(_byte_at(view)), view.nbytes, False
        return pinned
    buffer = _PyBuffer()
    try:
        cpython.get_buffer(ctypes.py_object(value if view is None else view), buffer, _ANY_CONTIGUOUS)
    except (BufferError, ValueError) as error:
        raise ValueError(f"{name} must be one contiguous block of memory: {error}") from None
    pinned.address, pinned.size, pinned.readonly = buffer[0], buffer[2], bool(buffer[4] & 0xFFFFFFFF)
    cpython.release_buffer(buffer)
    return pinned


def _has_objects(format: str) -> bool:
    return "O" in format and "O" in "".join(format.split(":")[::2])  # The names of fields stand between colons.


def borrow(pinned: Pinned) -> Borrowed:
    argument = Borrowed(pinned.address)
    argument._obj = pinned
    return argument


def check_size(size: int, needed: int, name: str) -> None:
    if size < needed:
        raise ValueError(f"{name} holds {size} bytes, but the call needs {needed}")


def check_writable(value: object, pinned: Pinned, name: str) -> None:
    # Programs for cuda.bindings often have C fill a new bytes object. That is unsafe for one byte, as Python shares
    # those.
    if pinned.readonly and not (isinstance(value, bytes) and pinned.size > 1):
        raise ValueError(f"{name} is written to, but this {type(value).__name__} is read-only: pass a bytearray")


def check_room(pinned: Pinned, needed: int, name: str, written: bool, pitch: int = 0) -> None:
    """Raise unless C may access `needed` bytes of the buffer. With a `pitch`, they lie in rows that far apart."""
    if needed > pinned.size and needed > _room_from_corner(pinned, pitch):
        check_size(pinned.size, needed, name)
    if written and needed:
        check_writable(pinned.source, pinned, name)


def _room_from_corner(pinned: Pinned, pitch: int) -> int:
    """The bytes from a row to the end of its whole array, or 0 if it is not such a row.

    To copy a rectangle, programs pass its first row, `image[y, x:]`, and the pitch.
    """
    whole = getattr(pinned.source, "base", None)
    if pitch not in getattr(whole, "strides", ())[:-1] or pinned.source.ndim >= whole.ndim:  # type: ignore[union-attr]
        return 0
    outer = pin(whole, "the array")
    return outer.address + outer.size - pinned.address


def as_pointer(value: Any, name: str, needed: int = 0, written: bool = False, pitch: int = 0) -> Any:
    """The C argument for a `void *` through which `needed` bytes are read or written. Its `_obj` is any buffer."""
    if type(value) is int and not value >> 64:
        return word(value)
    if not hasattr(value, "__len__"):
        if isinstance(value, Handle) and (number := value.value) >= 0:
            return word(number)
        address = None if _is_datum(value, needed, written) else plain_address(value, name)
        if address is not None:
            return word(address)
    elif type(value) is not bytes:
        try:  # Twice as quick as pinning, but only for writable buffers in C order.
            view = memoryview(value)
            if view.nbytes >= needed and "O" not in view.format:
                return _byref(_byte_at(view))
        except (TypeError, ValueError, BufferError):
            pass
    pinned = pin(value, name)
    check_room(pinned, needed, name, written, pitch)
    return borrow(pinned)


def rows_size(pitch: int, width: int, height: int) -> int:
    return pitch * (height - 1) + width if width and height else 0


def as_rows(value: Any, name: str, pitch: int, width: int, height: int, written: bool = False) -> Any:
    return as_pointer(value, name, rows_size(pitch, width, height), written, pitch)


def as_pages(value: Any, name: str, size: int) -> Any:
    """For memory that CUDA locks or maps. It does that in whole pages, so `size` may reach the end of the last page."""
    address = plain_address(value, name)
    if address is not None:
        return word(address)
    from mmap import PAGESIZE

    pinned = pin(value, name)
    if size > pinned.size + -(pinned.address + pinned.size) % PAGESIZE:
        check_size(pinned.size, size, name)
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
    content = value
    if type(value) is not bytes:
        pinned = pin(value, name)
        content = ctypes.string_at(pinned.address, pinned.size)
    check_size(len(content), needed, name)
    if content.startswith((ELF, FATBIN)):
        from purecuda._ffi.images import check_binary

        check_binary(content, name)
    return content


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
    if type(value) is bytes and 0 not in value:
        return value
    path = os.fsencode(value) if isinstance(value, (str, os.PathLike)) else as_text(value, name)
    if b"\0" in path.rstrip(b"\0"):
        raise ValueError(f"{name} holds a zero character, where C would cut it off")
    return path


def text_cell(length: int, name: str) -> bytes:
    """A buffer for a string of `length` bytes. The part that C does not write holds spaces, as in cuda.bindings."""
    if not 0 < length <= 1 << 24:  # The driver writes the terminator even where there is no room.
        raise ValueError(f"{name} must be between 1 and {1 << 24}, got {length}")
    return b" " * (length + 1)  # The extra byte ensures a new object, as Python shares those of one byte.

"""What the wrappers of every library that raises share: checks of arguments, and the base of their exceptions."""

from __future__ import annotations

import ctypes

from purecuda._ffi.arrays import as_sequence, check_count
from purecuda._ffi.pointers import as_path, as_pointer, as_text
from purecuda._ffi.scalars import INTEGERS, UINT64, whole_number, word, wrong_type

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, ClassVar

    from purecuda._ffi.enums import Enum

LOWEST_ADDRESS = 0x10000  # No system maps memory below this.
TEXT_ROOM = 4097  # The longest text is a process's path.
_LONGEST_TEXT = 1 << 24
_FORMATS = {"double": "d", "float": "f", "address": "Q"}
_new = object.__new__


class StatusError(Exception):
    _statuses: ClassVar[type[Enum]]

    def __init__(self, status: int) -> None:
        # Programs match this text in full.
        super().__init__(f"{self._statuses(status).name} ({status:d})")
        self.status = int(status)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.status,), self.__dict__


StatusError.__annotations__.clear()  # typing.get_type_hints would fail on the names that only type checkers import.


def any_handle(value: Any, name: str) -> int:
    number = whole_number(value)
    if number is None:
        raise wrong_type(name, "a handle that the library returned", value)
    return UINT64.fit(number, name)


def handle_number(value: Any, name: str) -> int:
    """Check a handle that the library dereferences, so that a small number cannot crash it."""
    number = any_handle(value, name)
    if 0 < number < LOWEST_ADDRESS:
        raise ValueError(f"{name} is {number}, which is no handle or address")
    return number


def as_name(value: Any, name: str) -> bytes:
    return as_path(as_text(value, name), name)


def as_strings(values: Any, name: str, count: int, count_name: str) -> Any:
    """A `const char **`: its address, or a list of texts or of their addresses."""
    if _is_address(values):
        return word(handle_number(values, name))
    values = as_sequence(values, name)
    check_count(len(values), count, name, count_name)
    strings = (ctypes.c_char_p * (len(values) + 1))()
    for index, value in enumerate(values):
        strings[index] = text_or_address(value, f"{name}[{index}]").value
    return strings


def text_or_address(value: Any, name: str) -> Any:
    return ctypes.c_void_p(handle_number(value, name)) if _is_address(value) else ctypes.c_char_p(as_name(value, name))


def _is_address(value: Any) -> bool:
    return not hasattr(value, "__len__") and whole_number(value) is not None


def as_output(value: Any, name: str, needed: int) -> Any:
    if isinstance(value, bytes):
        raise ValueError(f"{name} is written to, but bytes are read-only: pass a bytearray")
    return as_pointer(value, name, needed, True)


def as_sized_output(value: Any, name: str, reported: int) -> Any:
    """nvJitLink reports an empty log as 0 bytes, and then writes its terminator."""
    if not reported and hasattr(value, "__len__") and not len(value):
        return ctypes.create_string_buffer(1)
    return as_output(value, name, reported or 1)


def new_text() -> tuple[Any, Any]:
    """A buffer for a text output, and the pointer to it."""
    buffer = ctypes.create_string_buffer(TEXT_ROOM)
    return buffer, ctypes.byref(buffer)


# Text buffers that no call is using. A wrapper takes one and returns it afterwards, so threads never share one.
_spare_texts = [new_text(), new_text()]
take_text, return_text = _spare_texts.pop, _spare_texts.append


def new_struct(cls: Any) -> Any:
    """The same as `cls()` in a quarter of the time, for the wrappers that return a struct."""
    struct = _new(cls)
    struct._memory, struct._kept, struct._views = cls._new_memory(), {}, None
    return struct


def text_buffer(length: int, name: str) -> Any:
    if not 0 <= length <= _LONGEST_TEXT:
        raise ValueError(f"{name} must be between 0 and {_LONGEST_TEXT}, got {length}")
    return ctypes.create_string_buffer(length + 1)


def format_of(kind: Any) -> Any:
    """The struct module's format for a kind of number. A struct's class is returned as it is."""
    if not isinstance(kind, str):
        return kind
    return INTEGERS[kind].format if kind in INTEGERS else _FORMATS.get(kind, "")


def decode(text: bytes | None) -> str:
    return (text or b"").decode("utf-8", "replace")

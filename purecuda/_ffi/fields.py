"""The base of codecs, which read and write C values, and the parts that a struct field's property is made of.

A number's property checks the range, which ctypes does not, and then goes through a descriptor of ctypes' own.
"""

from __future__ import annotations

import ctypes
from _operator import attrgetter

from purecuda._ffi.structs import Memory

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from purecuda._ffi.structs import Kept, Struct


class Codec:
    size: int
    align = 8
    local = False  # Whether it holds a pointer or handle, and so cannot be pickled.

    def read(self, memory: Any, offset: int, kept: Kept) -> Any:
        raise NotImplementedError

    def write(self, memory: Any, offset: int, kept: Kept, value: Any, name: str) -> None:
        """Store a value. A bad one raises before anything is changed. `kept` holds what pointers lead to."""
        raise NotImplementedError

    def show(self, value: Any) -> str:
        return str(value)

    def unshare(self, struct: Struct, offset: int) -> None:
        """Give a deep copy its own storage."""

    def get(self, struct: Struct, offset: int, name: str) -> Any:
        """The value of the field's property. Unlike `read`, it may use the struct's other fields."""
        return self.read(struct._memory, offset, struct._kept)

    def field(self, offset: int, name: str) -> property:
        get, write = self.get, self.write

        def set(struct: Struct, value: Any) -> None:
            write(struct._memory, offset, struct._kept, value, name)

        return property(lambda struct: get(struct, offset, name), set)

    def read_many(self, memory: Any, offset: int, kept: Kept, count: int) -> list[Any]:
        return [self.read(memory, offset + index * self.size, kept) for index in range(count)]

    def pack_many(self, values: Sequence[Any]) -> bytes | None:
        """Pack a list in one step.

        Returns None if an item is of an unusual type, or points to something to keep alive.
        """
        return None


def member(ctype: Any, offset: int) -> str:
    """Give all structs' memory an attribute that is the `ctype` at `offset`, and return its name."""
    name = f"at{offset}_{ctype.__name__}_{id(ctype)}"
    if name not in vars(Memory):
        fields = [("before", ctypes.c_char * offset), ("member", ctype)]
        descriptor = type("Member", (ctypes.Structure,), {"_fields_": fields}).member  # type: ignore[attr-defined]
        assert descriptor.offset == offset, "CUDA's structs are not packed"
        setattr(Memory, name, descriptor)
    return name


def reader(name: str) -> Callable[[Any], Any]:
    return attrgetter(f"_memory.{name}")


def aimed(function: Any, name: str) -> Any:
    """Rename the attribute MEMBER in a function's code to `name`.

    Calling setattr() instead would slow a launch with a new configuration by 8%.
    """
    code = function.__code__
    function.__code__ = code.replace(co_names=tuple(name if each == "MEMBER" else each for each in code.co_names))
    return function

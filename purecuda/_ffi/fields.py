"""The properties of struct fields. Each starts general, which is cheap to make, and turns quick once it is in use.

A quick one goes through a descriptor of ctypes' own, after the range test that ctypes lacks.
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

_USES_BEFORE_QUICK = 32  # Making one takes as long as a hundred general uses.


class Codec:
    size: int
    align = 8
    local = False  # Holds something that is meaningless in another process.

    def read(self, memory: Any, offset: int, kept: Kept) -> Any:
        raise NotImplementedError

    def write(self, memory: Any, offset: int, kept: Kept, value: Any, name: str) -> None:
        """Raises before it changes anything."""
        raise NotImplementedError

    def show(self, value: Any) -> str:
        return str(value)

    def unshare(self, struct: Struct, offset: int) -> None:
        """Give a deep copy its own storage."""

    def get(self, struct: Struct, offset: int, name: str) -> Any:
        """What the field gives its user. That may take more than its own bytes."""
        return self.read(struct._memory, offset, struct._kept)

    def quick_field(self, offset: int, name: str) -> property:
        get, write = self.get, self.write

        def set(struct: Struct, value: Any) -> None:
            write(struct._memory, offset, struct._kept, value, name)

        return property(lambda struct: get(struct, offset, name), set)

    def read_many(self, memory: Any, offset: int, kept: Kept, count: int) -> list[Any]:
        return [self.read(memory, offset + index * self.size, kept) for index in range(count)]

    def pack_many(self, values: Sequence[Any]) -> bytes | None:
        """The bytes of a list whose items are all of the usual type and need nothing kept, else None."""
        return None


class Field:
    __slots__ = ("codec", "name", "offset", "uses")

    def __init__(self, codec: Codec, offset: int, name: str) -> None:
        self.codec, self.offset, self.name, self.uses = codec, offset, name, 0

    def get(self, struct: Struct) -> Any:
        self._count_use(struct)
        return self.codec.get(struct, self.offset, self.name)

    def set(self, struct: Struct, value: Any) -> None:
        self._count_use(struct)
        self.codec.write(struct._memory, self.offset, struct._kept, value, self.name)

    def _count_use(self, struct: Struct) -> None:
        self.uses += 1
        # A library may have put a property of its own around this one.
        if self.uses == _USES_BEFORE_QUICK and getattr(getattr(struct._root, self.name), "fset", None) == self.set:
            setattr(struct._root, self.name, self.codec.quick_field(self.offset, self.name))


def member(ctype: Any, offset: int) -> str:
    """The name of an attribute that every struct's memory has from now on: the `ctype` at `offset`."""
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
    """The function with the attribute `name` where it says MEMBER. That is a sixth quicker than setattr()."""
    code = function.__code__
    function.__code__ = code.replace(co_names=tuple(name if each == "MEMBER" else each for each in code.co_names))
    return function

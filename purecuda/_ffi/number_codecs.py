"""The codecs of integers, enums, handles and floats."""

from __future__ import annotations

import ctypes
from struct import Struct as Format
from struct import error as FormatError
from struct import pack, unpack_from

from purecuda._ffi import structs
from purecuda._ffi.enums import Enum
from purecuda._ffi.fields import Codec, aimed, member, reader
from purecuda._ffi.handles import handle_value
from purecuda._ffi.scalars import Integer, as_float, as_int, require_whole
from purecuda._ffi.structs import Struct

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from purecuda._ffi.structs import Kept


def _all_of(kind: type, values: Sequence[Any]) -> bool:
    for value in values:  # noqa: SIM110
        if type(value) is not kind:
            return False
    return True


class IntegerCodec(Codec):
    def __init__(self, integer: Integer) -> None:
        self.integer = integer
        self.size = integer.size
        format = Format(f"={integer.format}")
        self.pack, self.unpack = format.pack_into, format.unpack_from

    def check(self, value: Any, name: str) -> int:
        return as_int(value, self.integer, name)

    def read(self, memory: Any, offset: int, kept: Kept) -> Any:
        return self.unpack(memory, offset)[0]

    def write(self, memory: Any, offset: int, kept: Kept, value: Any, name: str) -> None:
        self.pack(memory, offset, self.check(value, name))

    def field(self, offset: int, name: str) -> property:
        check, bits, at = self.check, self.integer.high.bit_length(), member(self.integer.ctype, offset)

        def set(struct: Struct, value: Any) -> None:
            if type(value) is not int or value >> bits:
                value = check(value, name)
            struct._memory.MEMBER = value

        return property(reader(at), aimed(set, at))

    def read_many(self, memory: Any, offset: int, kept: Kept, count: int) -> list[Any]:
        return list(unpack_from(f"={count}{self.integer.format}", memory, offset))

    def pack_many(self, values: Sequence[Any]) -> bytes | None:
        return self._pack_numbers(values) if _all_of(int, values) else None

    def _pack_numbers(self, values: Sequence[Any]) -> bytes | None:
        try:
            return pack(f"={len(values)}{self.integer.format}", *values)
        except FormatError:
            return None


class EnumCodec(IntegerCodec):
    def __init__(self, cls: type[Enum]) -> None:
        super().__init__(cls._integer)
        self.cls = cls

    def read(self, memory: Any, offset: int, kept: Kept) -> Any:
        return self.cls._known[self.unpack(memory, offset)[0]]

    def field(self, offset: int, name: str) -> property:
        cls, integer, known, at = self.cls, self.integer, self.cls._known, member(self.integer.ctype, offset)

        def set(struct: Struct, value: Any) -> None:
            struct._memory.MEMBER = value if type(value) is cls else as_int(value, integer, name)

        return property(aimed(lambda struct: known[struct._memory.MEMBER], at), aimed(set, at))

    def read_many(self, memory: Any, offset: int, kept: Kept, count: int) -> list[Any]:
        return list(map(self.cls._known.__getitem__, super().read_many(memory, offset, kept, count)))

    def pack_many(self, values: Sequence[Any]) -> bytes | None:
        return self._pack_numbers(values) if _all_of(self.cls, values) else super().pack_many(values)


class HandleCodec(IntegerCodec):
    """A field reads as a view of the struct's memory, and an item of a list as a copy, as in cuda.bindings."""

    def __init__(self, cls: Any) -> None:
        super().__init__(cls._integer)
        self.cls = cls
        self.local = cls._local

    def check(self, value: Any, name: str) -> int:
        return handle_value(value, self.cls, name)

    def read(self, memory: Any, offset: int, kept: Kept) -> Any:
        return self.cls.from_buffer(memory, offset)

    def field(self, offset: int, name: str) -> property:
        cls, bits, at = self.cls, self.cls._bits, member(self.integer.ctype, offset)

        def set(struct: Struct, value: Any) -> None:
            if type(value) is cls:
                value = value.value
            elif type(value) is not int or value >> bits:
                value = handle_value(value, cls, name)
            struct._memory.MEMBER = value

        return property(reader(member(cls, offset)), aimed(set, at))

    def read_many(self, memory: Any, offset: int, kept: Kept, count: int) -> list[Any]:
        copies = structs.cells(self.cls, count)
        ctypes.memmove(copies, ctypes.byref(memory, offset), count * self.size)
        return copies[:count]  # type: ignore[no-any-return]

    def pack_many(self, values: Sequence[Any]) -> bytes | None:
        kind = type(values[0])
        if (kind is self.cls or kind in self.cls._stand_ins) and _all_of(kind, values):
            return b"".join(values)
        return super().pack_many(values)


class PatternCodec(Codec):
    """An integer whose bits are stored on the device, such as a fill's value. A fraction is refused, not cut off."""

    def __init__(self, number: Any) -> None:
        self.number = number
        self.size = number.size

    def read(self, memory: Any, offset: int, kept: Kept) -> Any:
        return self.number.read(memory, offset, kept)

    def write(self, memory: Any, offset: int, kept: Kept, value: Any, name: str) -> None:
        if value is not None:
            require_whole(value, self.number.integer, name)
        self.number.write(memory, offset, kept, value, name)

    def field(self, offset: int, name: str) -> property:
        integer = self.number.integer
        write, bits, at = self.write, integer.high.bit_length(), member(integer.ctype, offset)

        def set(struct: Struct, value: Any) -> None:
            if type(value) is int and not value >> bits:
                struct._memory.MEMBER = value
            else:
                write(struct._memory, offset, struct._kept, value, name)

        return property(self.number.field(offset, name).fget, aimed(set, at))


class FloatCodec(Codec):
    def __init__(self, ctype: Any) -> None:
        self.ctype = ctype
        self.size = ctypes.sizeof(ctype)

    def read_many(self, memory: Any, offset: int, kept: Kept, count: int) -> list[Any]:
        return list(unpack_from(f"={count}{self.ctype._type_}", memory, offset))

    def pack_many(self, values: Sequence[Any]) -> bytes | None:
        try:
            return pack(f"={len(values)}{self.ctype._type_}", *values) if _all_of(float, values) else None
        except OverflowError:
            return None

    def read(self, memory: Any, offset: int, kept: Kept) -> Any:
        return self.ctype.from_buffer(memory, offset).value

    def write(self, memory: Any, offset: int, kept: Kept, value: Any, name: str) -> None:
        structs.writer(self.size)(memory, offset, bytes(as_float(value, name, self.ctype)))

    def field(self, offset: int, name: str) -> property:
        ctype, at = self.ctype, member(self.ctype, offset)

        def set(struct: Struct, value: Any) -> None:
            if type(value) is not float or not -3e38 < value < 3e38:
                value = as_float(value, name, ctype).value
            struct._memory.MEMBER = value

        return property(reader(at), aimed(set, at))

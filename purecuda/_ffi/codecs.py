"""How each kind of C value is read from memory and written to it, as a struct field or an array item."""

from __future__ import annotations

import ctypes

from purecuda._ffi import structs
from purecuda._ffi.enums import Enum
from purecuda._ffi.fields import Codec, aimed, member, reader
from purecuda._ffi.handles import Handle
from purecuda._ffi.number_codecs import EnumCodec, FloatCodec, HandleCodec, IntegerCodec
from purecuda._ffi.pointers import as_text, pin, plain_address
from purecuda._ffi.scalars import INTEGERS, UINT64, as_int, wrong_type
from purecuda._ffi.structs import Struct

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from purecuda._ffi.structs import Kept


class AddressCodec(Codec):
    """A `void *`. It reads as an int, and keeps alive the buffer that it was given."""

    size = 8
    local = True
    takes_int = True
    number = IntegerCodec(UINT64)

    def convert(self, value: Any, name: str) -> tuple[int, object]:
        """Return the address, and the object that must stay alive for it to be valid."""
        address = plain_address(value, name)
        if address is not None:
            return address, None
        pinned = pin(value, name)
        return pinned.address, pinned

    def read(self, memory: Any, offset: int, kept: Kept) -> Any:
        return self.number.unpack(memory, offset)[0]

    def write(self, memory: Any, offset: int, kept: Kept, value: Any, name: str) -> None:
        self.point(memory, offset, kept, *self.convert(value, name))

    def point(self, memory: Any, offset: int, kept: Kept, address: int, owner: object) -> None:
        field = ctypes.addressof(memory) + offset
        if field in kept:
            self.number.pack(memory, offset, 0)  # Clear the pointer first, so that Ctrl-C cannot leave it dangling.
            kept.pop(field, None)
        if owner is not None:
            kept[field] = owner
        self.number.pack(memory, offset, address)

    def field(self, offset: int, name: str) -> property:
        convert, point, at = self.convert, self.point, member(UINT64.ctype, offset)

        def set(struct: Struct, value: Any) -> None:
            if type(value) is int and not value >> 64 and not struct._kept and self.takes_int:
                struct._memory.MEMBER = value
            else:
                address, owner = convert(value, name)
                point(struct._memory, offset, struct._kept, address, owner)

        reads_int = type(self).read is AddressCodec.read
        return property(reader(at) if reads_int else super().field(offset, name).fget, aimed(set, at))

    def pack_many(self, values: Sequence[Any]) -> bytes | None:
        return self.number.pack_many(values) if self.takes_int else None

    def owner(self, memory: Any, offset: int, kept: Kept) -> Any:
        """The object that the field points into, or None if C or another member of a union has overwritten it."""
        owner = kept.get(ctypes.addressof(memory) + offset)
        return owner if owner is not None and owner.address == self.number.unpack(memory, offset)[0] else None

    def show(self, value: Any) -> str:
        return hex(value)


class StringCodec(AddressCodec):
    takes_int = False

    def convert(self, value: Any, name: str) -> tuple[int, object]:
        return super().convert(as_text(value, name), name)


class KernelParamsCodec(AddressCodec):
    def convert(self, value: Any, name: str) -> tuple[int, object]:
        if not isinstance(value, (tuple, list)):
            return super().convert(value, name)
        from purecuda._ffi.arguments import Arguments

        arguments = Arguments(value, name)
        return arguments.address, arguments


def _as_char(value: Any, name: str) -> int:
    """Takes -128 to 255, because C's char is signed on some platforms and unsigned on others."""
    number = as_int(value, INTEGERS["int16"], name)
    return INTEGERS["int8" if number < 0 else "uint8"].fit(number, name) & 0xFF


class BytesCodec(Codec):
    """A char array that may hold zeros, such as a UUID."""

    def __init__(self, size: int) -> None:
        self.size, self._put = size, structs.writer(size)

    def read(self, memory: Any, offset: int, kept: Kept) -> Any:
        return memory[offset : offset + self.size]

    def write(self, memory: Any, offset: int, kept: Kept, value: Any, name: str) -> None:
        if isinstance(value, (list, tuple)):
            value = bytes([_as_char(item, name) for item in value])
        try:
            content = bytes(memoryview(value))
        except TypeError:
            raise wrong_type(name, "bytes", value) from None
        if len(content) != self.size:
            raise ValueError(f"{name} must be {self.size} bytes, got {len(content)}")
        self._put(memory, offset, content)

    def show(self, value: Any) -> str:
        return str(value.hex())


class TextCodec(BytesCodec):
    """A char array that ends at its first zero. If `room` equals `size`, the text may fill it with no terminator."""

    def __init__(self, size: int, room: int) -> None:
        super().__init__(size)
        self.room = room

    def read(self, memory: Any, offset: int, kept: Kept) -> Any:
        return memory[offset : offset + self.size].partition(b"\0")[0]

    def write(self, memory: Any, offset: int, kept: Kept, value: Any, name: str) -> None:
        if isinstance(value, (list, tuple)) and len(value) == self.room == self.size:
            return super().write(memory, offset, kept, value, name)
        content = as_text(value, name).rstrip(b"\0")
        if len(content) > self.room:
            raise ValueError(f"{name} must be at most {self.room} bytes, got {len(content)}")
        super().write(memory, offset, kept, content.ljust(self.size, b"\0"), name)

    def show(self, value: Any) -> str:
        return str(value.decode(errors="replace"))


class StructCodec(Codec):
    def __init__(self, cls: type[Struct]) -> None:
        self.cls = cls
        self.size = ctypes.sizeof(cls._storage)
        self.align = cls._align
        self.local = cls._local

    def read(self, memory: Any, offset: int, kept: Kept) -> Any:
        return structs.view(self.cls, memory, offset, kept)

    def write(self, memory: Any, offset: int, kept: Kept, value: Any, name: str) -> None:
        structs.copy_into(memory, offset, kept, structs.require(value, self.cls, name))

    def get(self, struct: Struct, offset: int, name: str) -> Any:
        if struct._views is None:
            struct._views = {}
        if name not in struct._views:
            struct._views[name] = structs.view(self.cls, struct._memory, offset, struct._kept)
        return struct._views[name]

    def field(self, offset: int, name: str) -> property:
        make, write, cls, put = self.get, self.write, self.cls, structs.writer(self.size)

        def get(struct: Struct) -> Any:
            views = struct._views
            return views[name] if views and name in views else make(struct, offset, name)

        def set(struct: Struct, value: Any) -> None:
            if type(value) is cls and not struct._kept and not value._kept:
                put(struct._memory, offset, value._memory.raw)
            else:
                write(struct._memory, offset, struct._kept, value, name)

        return property(get, set)

    def read_many(self, memory: Any, offset: int, kept: Kept, count: int) -> list[Any]:
        return [structs.view(self.cls, memory, offset + index * self.size, kept) for index in range(count)]

    def pack_many(self, values: Sequence[Any]) -> bytes | None:
        cls, memories = self.cls, []
        for value in values:
            if type(value) is not cls or value._kept:
                return None
            memories.append(value._memory)
        return b"".join(memories)

    def show(self, value: Any) -> str:
        return "".join(f"\n    {line}" for line in repr(value).splitlines())


ADDRESS = AddressCodec()
STRING = StringCodec()
NAMED: dict[str, Codec] = {
    **{name: IntegerCodec(integer) for name, integer in INTEGERS.items()},
    "float": FloatCodec(ctypes.c_float),
    "double": FloatCodec(ctypes.c_double),
    "address": ADDRESS,
    "string": STRING,
    "kernel_params": KernelParamsCodec(),
}


class _Codecs(dict["Any", Codec]):
    """The codec for each name in NAMED, and for each enum, handle or struct class, made on first use."""

    def __missing__(self, item: Any) -> Codec:
        codec: Codec
        if hasattr(item, "_prototype"):
            from purecuda._ffi.callbacks import CallbackCodec

            codec = CallbackCodec(item)
        elif issubclass(item, Handle):
            codec = HandleCodec(item)
        else:
            codec = EnumCodec(item) if issubclass(item, Enum) else StructCodec(item)
        return self.setdefault(item, codec)


CODECS = _Codecs(NAMED)
codec_for = CODECS.__getitem__

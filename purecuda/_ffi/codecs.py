"""How each kind of C value is read from memory and written to it, as a struct field or an array item."""

from __future__ import annotations

import ctypes
from struct import Struct as Format

from purecuda._ffi import structs
from purecuda._ffi.enums import Enum
from purecuda._ffi.handles import Handle, handle_value
from purecuda._ffi.pointers import as_text, pin, plain_address
from purecuda._ffi.scalars import INTEGERS, UINT64, Integer, as_float, as_int, wrong_type
from purecuda._ffi.structs import Struct

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from purecuda._ffi.structs import Kept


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

    def field(self, offset: int, name: str) -> property:
        read, write = self.read, self.write

        def get(struct: Struct) -> Any:
            return read(struct._memory, offset, struct._kept)

        def set(struct: Struct, value: Any) -> None:
            write(struct._memory, offset, struct._kept, value, name)

        return property(get, set)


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
        pack, check, high = self.pack, self.check, self.integer.high

        def set(struct: Struct, value: Any) -> None:
            if type(value) is not int or not 0 <= value <= high:
                value = check(value, name)
            pack(struct._memory, offset, value)

        return super().field(offset, name).setter(set)


class EnumCodec(IntegerCodec):
    def __init__(self, cls: type[Enum]) -> None:
        super().__init__(cls._integer)
        self.cls = cls

    def check(self, value: Any, name: str) -> int:
        return value if type(value) is self.cls else as_int(value, self.integer, name)

    def read(self, memory: Any, offset: int, kept: Kept) -> Any:
        return self.cls(self.unpack(memory, offset)[0])


class HandleCodec(IntegerCodec):
    def __init__(self, cls: Any) -> None:
        super().__init__(cls._integer)
        self.cls = cls
        self.local = cls._local

    def check(self, value: Any, name: str) -> int:
        return value.value if type(value) is self.cls else handle_value(value, self.cls, name)

    def read(self, memory: Any, offset: int, kept: Kept) -> Any:
        return self.cls.from_buffer(memory, offset)


class FloatCodec(Codec):
    def __init__(self, ctype: Any) -> None:
        self.ctype = ctype
        self.size = ctypes.sizeof(ctype)

    def read(self, memory: Any, offset: int, kept: Kept) -> Any:
        return self.ctype.from_buffer(memory, offset).value

    def write(self, memory: Any, offset: int, kept: Kept, value: Any, name: str) -> None:
        memory[offset : offset + self.size] = bytes(as_float(value, name, self.ctype))


class AddressCodec(Codec):
    """A `void *`. It reads as an int, and keeps alive the buffer that it was given."""

    size = 8
    local = True
    number = IntegerCodec(UINT64)

    def convert(self, value: Any, name: str) -> tuple[int, object]:
        """The address, and what must stay alive for it."""
        address = plain_address(value, name)
        if address is not None:
            return address, None
        pinned = pin(value, name)
        pinned.source = value
        return pinned.address, pinned

    def read(self, memory: Any, offset: int, kept: Kept) -> Any:
        return self.number.unpack(memory, offset)[0]

    def write(self, memory: Any, offset: int, kept: Kept, value: Any, name: str) -> None:
        self.point(memory, offset, kept, *self.convert(value, name))

    def point(self, memory: Any, offset: int, kept: Kept, address: int, owner: object) -> None:
        self.number.pack(memory, offset, address)
        if owner is None:
            kept.pop(ctypes.addressof(memory) + offset, None)
        else:
            kept[ctypes.addressof(memory) + offset] = owner

    def owner(self, memory: Any, offset: int, kept: Kept) -> Any:
        """What the field points into, unless C or another member of a union has changed it since."""
        owner = kept.get(ctypes.addressof(memory) + offset)
        return owner if owner is not None and owner.address == self.number.unpack(memory, offset)[0] else None

    def show(self, value: Any) -> str:
        return hex(value)


class StringCodec(AddressCodec):
    def convert(self, value: Any, name: str) -> tuple[int, object]:
        return super().convert(as_text(value, name), name)


class KernelParamsCodec(AddressCodec):
    def convert(self, value: Any, name: str) -> tuple[int, object]:
        if not isinstance(value, (tuple, list)):
            return super().convert(value, name)
        from purecuda._ffi.arguments import Arguments

        arguments = Arguments(value, name)
        return arguments.address, arguments


class BytesCodec(Codec):
    """A char array that may hold zeros, such as a UUID."""

    def __init__(self, size: int) -> None:
        self.size = size

    def read(self, memory: Any, offset: int, kept: Kept) -> Any:
        return memory[offset : offset + self.size]

    def write(self, memory: Any, offset: int, kept: Kept, value: Any, name: str) -> None:
        if isinstance(value, (list, tuple)):
            value = bytes([as_int(item, INTEGERS["uint8"], name) for item in value])
        try:
            content = bytes(memoryview(value))
        except TypeError:
            raise wrong_type(name, "bytes", value) from None
        if len(content) != self.size:
            raise ValueError(f"{name} must be {self.size} bytes, got {len(content)}")
        memory[offset : offset + self.size] = content

    def show(self, value: Any) -> str:
        return str(value.hex())


class TextCodec(BytesCodec):
    """A char array that ends at its first zero."""

    def read(self, memory: Any, offset: int, kept: Kept) -> Any:
        return super().read(memory, offset, kept).partition(b"\0")[0]

    def write(self, memory: Any, offset: int, kept: Kept, value: Any, name: str) -> None:
        content = as_text(value, name).rstrip(b"\0")
        if len(content) >= self.size:
            raise ValueError(f"{name} must be at most {self.size - 1} bytes, got {len(content)}")
        super().write(memory, offset, kept, content.ljust(self.size, b"\0"), name)

    def show(self, value: Any) -> str:
        return str(value.decode(errors="replace"))


class StructCodec(Codec):
    def __init__(self, cls: type[Struct]) -> None:
        self.cls = cls
        self.size = ctypes.sizeof(cls._storage)
        self.align = cls._align
        self.local = any(codec.local for _, codec in cls._fields.values())

    def read(self, memory: Any, offset: int, kept: Kept) -> Any:
        return structs.view(self.cls, memory, offset, kept)

    def write(self, memory: Any, offset: int, kept: Kept, value: Any, name: str) -> None:
        structs.copy_into(memory, offset, kept, structs.require(value, self.cls, name))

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
_of_class: dict[type, Codec] = {}  # One entry for each class of the bindings.


def codec_for(item: Any) -> Codec:
    """`item` is a key of NAMED, or an enum, handle or struct class."""
    if isinstance(item, str):
        return NAMED[item]
    if item not in _of_class:
        if hasattr(item, "_prototype"):
            from purecuda._ffi.callbacks import CallbackCodec

            _of_class[item] = CallbackCodec(item)
        elif issubclass(item, Handle):
            _of_class[item] = HandleCodec(item)
        else:
            _of_class[item] = EnumCodec(item) if issubclass(item, Enum) else StructCodec(item)
    return _of_class[item]

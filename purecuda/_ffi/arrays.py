"""C arrays made from Python sequences and read back into lists, as arguments and as struct fields."""

from __future__ import annotations

import ctypes
from struct import error as FormatError
from struct import pack

from purecuda._ffi import structs
from purecuda._ffi.codecs import AddressCodec, Codec, codec_for
from purecuda._ffi.handles import Handle, handle_value
from purecuda._ffi.scalars import INTEGERS, UINT64, whole_number, word, wrong_type
from purecuda._ffi.structs import Struct

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from purecuda._ffi.structs import Kept

MAX_ITEMS = 1 << 24  # Room for outputs is allocated before CUDA can refuse a wild count.


class CountError(ValueError, RuntimeError):
    """A count is larger than its list. The peer raises RuntimeError for that."""


class Array:
    """Zeroed storage for `count` items. As an argument it is NULL when empty."""

    __slots__ = ("_as_parameter_", "address", "codec", "count", "kept", "memory")

    def __init__(self, codec: Codec, count: int) -> None:
        self.codec = codec
        self.count = count
        self.kept: Kept = {}
        # ctypes makes a class for each length, slowly, so lengths are rounded up.
        storage = ctypes.c_char * (1 << (count * codec.size).bit_length())
        self.memory = storage() if codec.align <= 8 else structs.allocate(storage, codec.align)
        self.address = ctypes.addressof(self.memory) if count else 0
        self._as_parameter_ = self.memory if count else None

    @classmethod
    def of(cls, codec: Codec, values: Sequence[Any], name: str) -> Array:
        array = cls(codec, len(values))
        for index, value in enumerate(values):
            codec.write(array.memory, index * codec.size, array.kept, value, f"{name}[{index}]")
        return array

    @classmethod
    def copied(cls, codec: Codec, address: int, count: int) -> Array:
        array = cls(codec, count if address else 0)
        ctypes.memmove(array.address, address, array.count * codec.size)
        return array

    def items(self, limit: int = MAX_ITEMS) -> list[Any]:
        read, size = self.codec.read, self.codec.size
        return [read(self.memory, index * size, self.kept) for index in range(min(limit, self.count))]


def as_sequence(values: Any, name: str) -> Sequence[Any]:
    if values is None:
        return ()
    if not isinstance(values, (str, bytes, bytearray, dict)) and hasattr(values, "__len__"):
        try:
            if len(values) <= MAX_ITEMS:
                return tuple(values)
            raise ValueError(f"{name} must have at most {MAX_ITEMS} items, got {len(values)}")
        except TypeError:  # A NumPy scalar.
            pass
    raise wrong_type(name, "a list or tuple", values)


def check_count(length: int, count: int, name: str, count_name: str) -> None:
    if count > length:
        raise CountError(f"{count_name} is {count}, but {name} has {length} item{'s' * (length != 1)}")
    if count < 0:
        raise CountError(f"{count_name} must not be negative, got {count}")


def as_array(values: Any, item: Any, name: str, count: int, count_name: str, optional: bool = False) -> Array:
    values = as_sequence(values, name)
    if values or not optional:
        check_count(len(values), count, name, count_name)
    return Array.of(codec_for(item), values, name)


def as_numbers(values: Any, item: Any, name: str, count: int, count_name: str, optional: bool = False) -> Any:
    """`as_array` for integers, enums or handles that only C reads. Lists of the expected types take one pack."""
    if (type(values) is list or type(values) is tuple) and 0 < count <= len(values) <= MAX_ITEMS:
        integer = INTEGERS[item] if type(item) is str else item._integer
        numbers = []
        for value in values:
            if type(value) is not item and type(value) is not int:
                break
            numbers.append(value.value if type(value) is item else value)
        else:
            try:
                return pack(f"={len(numbers)}{integer.format}", *numbers)
            except FormatError:
                pass
    return as_array(values, item, name, count, count_name, optional)


def as_one_or_many(values: Any, item: Any, name: str, count: int = 1, count_name: str = "") -> Any:
    """Where the peer takes one object or an address for a pointer to `count` of them. A list works too."""
    memory: Any
    if isinstance(values, (Struct, Handle)):
        if issubclass(item, Struct):
            memory = structs.as_struct(values, item, name)
        else:
            handle_value(values, item, name)
            memory = values
    elif not hasattr(values, "__len__") and (address := whole_number(values)) is not None:
        return word(UINT64.fit(address, name))
    elif values is None and not count_name:
        return None
    else:
        return as_array(values, item, name, count, count_name or "the number needed")
    if memory._b_needsfree_ or memory._objects:  # Otherwise it views the caller's memory, of unknown length.
        check_count(1, count, name, count_name)
    return ctypes.byref(memory)


def write_back(array: Any, values: Any) -> None:
    """Hand what C changed in the array back to the structs that it was made from."""
    if isinstance(array, Array):
        for struct, changed in zip(values or (), array.items(), strict=True):
            struct._memory.raw = changed._memory.raw


def out_array(item: Any, count: int, count_name: str) -> Array:
    if not 0 <= count <= MAX_ITEMS:
        raise ValueError(f"{count_name} must be between 0 and {MAX_ITEMS}, got {count}")
    return Array(codec_for(item), count)


def copy_items(item: Any, address: int, count: int) -> list[Any]:
    """Items of an array that the library owns. Edge data is NULL when all of it has default values."""
    codec = codec_for(item)
    return (Array.copied(codec, address, count) if address else Array(codec, count)).items()


class FixedArrayCodec(Codec):
    def __init__(self, item: Codec, length: int) -> None:
        self.item = item
        self.length = length
        self.size = item.size * length
        self.local = item.local

    def read(self, memory: Any, offset: int, kept: Kept) -> Any:
        return [self.item.read(memory, offset + index * self.item.size, kept) for index in range(self.length)]

    def write(self, memory: Any, offset: int, kept: Kept, value: Any, name: str) -> None:
        values = as_sequence(value, name)
        if len(values) != self.length:
            raise ValueError(f"{name} must have {self.length} items, got {len(values)}")
        array = Array.of(self.item, values, name)
        memory[offset : offset + self.size] = array.memory[: self.size]
        shift = ctypes.addressof(memory) + offset - array.address
        kept.update({at + shift: owner for at, owner in array.kept.items()})


class ListCodec(AddressCodec):
    """A pointer to items whose number is in another field. It reads only storage that the struct owns."""

    def __init__(self, item: Callable[[], Any], count: str) -> None:
        self.item = item  # Looked up late: a struct may point to its own kind.
        self.count = count

    def convert(self, value: Any, name: str) -> tuple[int, object]:
        if isinstance(value, int):
            return super().convert(value, name)
        array = Array.of(codec_for(self.item()), as_sequence(value, name), name)
        return array.address, array

    def read(self, memory: Any, offset: int, kept: Kept) -> Any:
        array = self.owner(memory, offset, kept)
        return array.items() if isinstance(array, Array) else []

    def show(self, value: Any) -> str:
        return str(value)

    def verify(self, struct: Struct, offset: int, name: str) -> None:
        count = getattr(struct, self.count)
        if count:
            owner = self.owner(struct._memory, offset, struct._kept)
            if not self.number.unpack(struct._memory, offset)[0]:
                length = 0
            elif owner is None:  # A raw address.
                return
            else:
                length = owner.count if isinstance(owner, Array) else owner.size // codec_for(self.item()).size
            check_count(length, count, name, f"{type(struct).__name__}.{self.count}")

    def adopt(self, struct: Struct, offset: int) -> None:
        """Copy an array that the library has just pointed the field to, and may free at any time."""
        if self.owner(struct._memory, offset, struct._kept) is None:
            address = self.number.unpack(struct._memory, offset)[0]
            array = Array.copied(codec_for(self.item()), address, getattr(struct, self.count))
            self.point(struct._memory, offset, struct._kept, array.address, array)

    def unshare(self, struct: Struct, offset: int) -> None:
        array = self.owner(struct._memory, offset, struct._kept)
        if isinstance(array, Array):
            self.write(struct._memory, offset, struct._kept, array.items(), "")


class AddressedListCodec(ListCodec):
    """A list field that the peer exposes as an address: it reads as one, and also takes a buffer."""

    def convert(self, value: Any, name: str) -> tuple[int, object]:
        return (ListCodec if isinstance(value, (list, tuple)) else AddressCodec).convert(self, value, name)

    def read(self, memory: Any, offset: int, kept: Kept) -> Any:
        return AddressCodec.read(self, memory, offset, kept)

"""Array arguments: C arrays that are made from Python sequences, or read back into lists."""

from __future__ import annotations

import ctypes

from purecuda._ffi import structs
from purecuda._ffi.codecs import CODECS
from purecuda._ffi.fields import Codec
from purecuda._ffi.handles import Handle, handle_value
from purecuda._ffi.scalars import UINT64, whole_address, word, wrong_type
from purecuda._ffi.structs import Struct, cells

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from purecuda._ffi.structs import Kept

MAX_ITEMS = 1 << 24  # Outputs are allocated before CUDA sees the count, so an absurd count is refused here.


class CountError(ValueError, RuntimeError):
    """A count is larger than its list. It is also a RuntimeError, which is what cuda.bindings raises."""


class Array:
    """Zeroed storage for `count` items. As an argument it is NULL when empty."""

    __slots__ = ("_as_parameter_", "address", "codec", "count", "kept", "memory")

    def __init__(self, codec: Codec, count: int) -> None:
        self.codec = codec
        self.count = count
        self.kept: Kept = {}
        size = count * codec.size
        if codec.align <= 8:
            self.memory = cells(ctypes.c_char, size)
        else:
            self.memory = structs.allocate(structs.storage_type(1 << size.bit_length()), codec.align)
        self.address = ctypes.addressof(self.memory) if count else 0
        self._as_parameter_ = self.memory if count else None

    @classmethod
    def of(cls, codec: Codec, values: Sequence[Any], name: str) -> Array:
        array = cls(codec, len(values))
        if values and (packed := codec.pack_many(values)):
            array.memory.raw = packed
            return array
        for index, value in enumerate(values):
            codec.write(array.memory, index * codec.size, array.kept, value, f"{name}[{index}]")
        return array

    @classmethod
    def copied(cls, codec: Codec, address: int, count: int) -> Array:
        array = cls(codec, count if address else 0)
        ctypes.memmove(array.address, address, array.count * codec.size)
        return array

    def items(self, limit: int = MAX_ITEMS) -> list[Any]:
        return self.codec.read_many(self.memory, 0, self.kept, min(limit, self.count)) if self.count else []


NO_ITEMS = Array(CODECS["uint64"], 0)


def as_sequence(values: Any, name: str) -> Sequence[Any]:
    if (type(values) is list or type(values) is tuple) and len(values) <= MAX_ITEMS:
        return tuple(values)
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
    if not values and not count:
        return NO_ITEMS
    if values or not optional:
        check_count(len(values), count, name, count_name)
    return Array.of(CODECS[item], values, name)


def as_items(values: Any, item: Any, name: str, count: int, count_name: str, optional: bool = False) -> Any:
    """`as_array` for items that only C reads. A list of the usual types becomes bytes in one step."""
    if type(values) is list or type(values) is tuple:
        if 0 < count <= len(values) <= MAX_ITEMS and (packed := CODECS[item].pack_many(values)):
            return packed
        if not values and (optional or not count):
            return None
    elif values is None and (optional or not count):
        return None
    return as_array(values, item, name, count, count_name, optional)


def as_handles(values: Any, cls: Any, name: str, count: int, count_name: str, optional: bool = False) -> Any:
    """As `as_items`, but quicker for a list of handles.

    Each is a buffer of its own value, so joining them packs them.
    """
    if type(values) is list and 0 < count <= len(values) <= MAX_ITEMS:
        for value in values:
            if type(value) is not cls:
                break
        else:
            return b"".join(values)
    elif not count and values is None:
        return None
    return as_items(values, cls, name, count, count_name, optional)


def as_one_or_many(values: Any, item: Any, name: str, count: int = 1, count_name: str = "") -> Any:
    """For a pointer to `count` items, where cuda.bindings takes one object or an address. We also take a list."""
    memory: Any
    if isinstance(values, (Struct, Handle)):
        if issubclass(item, Struct):
            memory = structs.as_struct(values, item, name)
        else:
            handle_value(values, item, name)
            memory = values
    elif not hasattr(values, "__len__") and (address := whole_address(values)) is not None:
        return word(UINT64.fit(address, name))
    elif values is None and not count_name:
        return None
    else:
        return as_array(values, item, name, count, count_name or "the number needed")
    # An object that owns its memory is one item. A view made with `_ptr=` may be the first of many.
    if memory._b_needsfree_ or memory._objects or memory._b_base_ is not None:
        check_count(1, count, name, count_name)
    return ctypes.byref(memory)


def write_back(array: Any, values: Any) -> None:
    """Copy what C changed in the array back into the structs that it was made from."""
    if isinstance(array, Array):
        for struct, changed in zip(values or (), array.items(), strict=True):
            struct._memory.raw = changed._memory.raw


def _check_room(count: int, count_name: str) -> None:
    if not 0 <= count <= MAX_ITEMS:
        raise ValueError(f"{count_name} must be between 0 and {MAX_ITEMS}, got {count}")


def out_array(item: Any, count: int, count_name: str) -> Array:
    _check_room(count, count_name)
    return Array(CODECS[item], count)


def out_cells(ctype: Any, count: int, count_name: str) -> Any:
    """An array for `count` outputs, or None if that is 0. Slicing it gives the list of numbers or handles."""
    if 0 < count <= MAX_ITEMS:
        return cells(ctype, count)
    return _check_room(count, count_name)


def out_structs(cls: type[Struct], count: int, count_name: str) -> Any:
    if cls._settle:
        cls._settle()
    return out_cells(cls._storage, count, count_name)


def structs_in(memories: Any, cls: type[Struct], count: int) -> list[Any]:
    """The list that C has written to the result of out_structs()."""
    found, new = [], object.__new__
    for memory in memories[:count]:
        struct = new(cls)
        struct._memory, struct._kept, struct._views = memory, {}, None
        found.append(struct)
    return found


def copy_items(cls: Any, address: int, count: int) -> list[Any]:
    """Copy the items of an array that the library owns.

    NULL gives zeros, which is how CUDA returns default edge data.
    """
    if not count:
        return []
    if isinstance(cls, str):
        return Array.copied(CODECS[cls], address, count).items()
    is_struct = issubclass(cls, Struct)
    copies = out_structs(cls, count, "count") if is_struct else cells(cls, count)
    if address:
        ctypes.memmove(copies, address, count * CODECS[cls].size)
    return structs_in(copies, cls, count) if is_struct else copies[:count]

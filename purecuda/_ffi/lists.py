"""Struct fields that read as lists: arrays inside the struct, and pointers to arrays that the struct owns."""

from __future__ import annotations

import ctypes

from purecuda._ffi.arrays import MAX_ITEMS, Array, as_sequence, check_count
from purecuda._ffi.codecs import CODECS, AddressCodec
from purecuda._ffi.fields import Codec
from purecuda._ffi.structs import Struct, detach, writer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from purecuda._ffi.structs import Kept

    Place = tuple[Codec, Any, int, Kept, int, str]  # The items' codec, memory, offset, `_kept` and count; their name.


class FieldList(list):  # type: ignore[type-arg]
    """The items of a field. Assigning to one writes it through, unless the list has been given another length."""

    __slots__ = ("_place",)
    _place: Place

    def __setitem__(self, index: Any, value: Any) -> None:
        codec, memory, offset, kept, count, name = self._place
        changed = list(self)
        changed[index] = value
        if len(changed) == len(self) == count:
            chosen = range(count)[index]
            positions = chosen if isinstance(chosen, range) else [chosen]
            staged = Array(codec, count)  # So that a bad item changes nothing.
            for at in positions:
                codec.write(staged.memory, at * codec.size, staged.kept, changed[at], f"{name}[{at}]")
            for at in positions:
                start = offset + at * codec.size
                # In `a[0], a[1] = a[1], a[0]`, the struct that is displaced first must keep its content.
                if self[at] is not changed[at] and _views(self[at], ctypes.addressof(memory) + start):
                    detach(self[at])
                codec.write(memory, start, kept, changed[at], name)
        super().__setitem__(slice(None), changed)

    def __reduce__(self) -> tuple[Any, ...]:
        return list, (list(self),)


def _views(item: object, address: int) -> bool:
    return isinstance(item, Struct) and ctypes.addressof(item._memory) == address


def _field_list(codec: Codec, memory: Any, offset: int, kept: Kept, count: int, name: str) -> FieldList:
    items = FieldList(codec.read_many(memory, offset, kept, count))
    items._place = codec, memory, offset, kept, count, name
    return items


class FixedArrayCodec(Codec):
    def __init__(self, item: Codec, length: int) -> None:
        self.item = item
        self.length = length
        self.size = item.size * length
        self.local = item.local
        self._put = writer(self.size)

    def read(self, memory: Any, offset: int, kept: Kept) -> Any:
        return self.item.read_many(memory, offset, kept, self.length)

    def get(self, struct: Struct, offset: int, name: str) -> Any:
        return _field_list(self.item, struct._memory, offset, struct._kept, self.length, name)

    def write(self, memory: Any, offset: int, kept: Kept, value: Any, name: str) -> None:
        values = value if type(value) is list else as_sequence(value, name)
        if len(values) != self.length:
            raise ValueError(f"{name} must have {self.length} items, got {len(values)}")
        content = self.item.pack_many(values)
        if content is None:
            array = Array.of(self.item, values, name)
            content, shift = array.memory[: self.size], ctypes.addressof(memory) + offset - array.address
            for at, owner in array.kept.items():
                kept[at + shift] = owner
        self._put(memory, offset, content)


class ListCodec(AddressCodec):
    """A pointer to items whose number is in another field. It reads only storage that the struct owns."""

    def __init__(self, item: Callable[[], Any], count: str) -> None:
        self._find_item = item  # It is looked up on first use, because a struct may point to its own type.
        self._item: Codec | None = None
        self.count = count

    def item(self) -> Codec:
        if self._item is None:
            self._item = CODECS[self._find_item()]
        return self._item

    def convert(self, value: Any, name: str) -> tuple[int, object]:
        if isinstance(value, int):
            return super().convert(value, name)
        array = Array.of(self._item or self.item(), as_sequence(value, name), name)
        return array.address, array

    def read(self, memory: Any, offset: int, kept: Kept) -> Any:
        array = self.owner(memory, offset, kept)
        return array.items() if isinstance(array, Array) else []

    def get(self, struct: Struct, offset: int, name: str) -> Any:
        array = self.owner(struct._memory, offset, struct._kept)
        if isinstance(array, Array):
            return _field_list(array.codec, array.memory, 0, array.kept, array.count, name)
        return []

    def show(self, value: Any) -> str:
        return str(value)

    def verify(self, struct: Struct, offset: int, count: int, name: str) -> None:
        """Raise if the list has fewer than `count` items. A raw address cannot be checked."""
        address = self.number.unpack(struct._memory, offset)[0]
        owner = struct._kept.get(ctypes.addressof(struct._memory) + offset)
        if not address:
            length = 0
        elif owner is None or owner.address != address:
            return
        else:
            length = owner.count if type(owner) is Array else owner.size // self.item().size
        if not 0 <= count <= length:
            check_count(length, count, name, f"{type(struct).__name__}.{self.count}")

    def adopt(self, struct: Struct, offset: int) -> None:
        """Copy an array that the library has just pointed the field to, and may free at any time."""
        address = self.number.unpack(struct._memory, offset)[0]
        if address and self.owner(struct._memory, offset, struct._kept) is None:
            array = Array.copied(self.item(), address, getattr(struct, self.count))
            self.point(struct._memory, offset, struct._kept, array.address, array)

    def unshare(self, struct: Struct, offset: int) -> None:
        array = self.owner(struct._memory, offset, struct._kept)
        if isinstance(array, Array):
            self.write(struct._memory, offset, struct._kept, array.items(), "")


class OutputListCodec(ListCodec):
    """A list that only the library sets. Until then it reads as `count` null items, as in cuda.bindings."""

    def get(self, struct: Struct, offset: int, name: str) -> Any:
        if items := super().get(struct, offset, name):
            return items
        address, count = self.number.unpack(struct._memory, offset)[0], getattr(struct, self.count)
        # In memory that we own, a pointer that we did not store belongs to another member of a union, so do not follow
        # it.
        if count > MAX_ITEMS or (address and type(struct._kept) is dict):
            return []
        return (Array.copied(self.item(), address, count) if address else Array(self.item(), count)).items()


class AddressedListCodec(ListCodec):
    """A list field that cuda.bindings exposes as an address: it reads as one, and also takes a buffer."""

    read = AddressCodec.read
    get = AddressCodec.get

    def convert(self, value: Any, name: str) -> tuple[int, object]:
        return (ListCodec if isinstance(value, (list, tuple)) else AddressCodec).convert(self, value, name)

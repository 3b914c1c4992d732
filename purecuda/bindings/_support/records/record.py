"""The structs of the libraries that raise, whose fields are in snake case and read as str, int and lists."""

from __future__ import annotations

import ctypes

from purecuda._ffi.arrays import check_count, out_array
from purecuda._ffi.pointers import as_pointer, pin
from purecuda._ffi.scalars import UINT32, UINT64, a_or_an, as_int, whole_number, word, wrong_type
from purecuda._ffi.structs import Struct, require, view
from purecuda.bindings._support.raising import LOWEST_ADDRESS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any, ClassVar, TypeVar

    from purecuda.bindings._support.records.struct_items import StructItems

    R = TypeVar("R", bound="Record")

MAX_ITEMS = 1 << 20
READ_ONLY = -1  # This key in `_kept` marks a struct as read-only. Nested structs share `_kept`, and so the mark.
_new = object.__new__


def _several(structs: list[Any], cls: type[Record]) -> StructItems:
    # This is imported late, since most NVML calls return a single struct.
    from purecuda.bindings._support.records.struct_items import StructItems

    return StructItems(structs, cls)


def _class_of_items(value: object) -> Any:
    """The class of the structs in a StructItems, or None for any other value."""
    return getattr(value, "_class", None) if isinstance(value, list) else None


class RecordType(type):
    def __instancecheck__(cls, value: object) -> bool:
        """In cuda.bindings an array of structs has the class of one."""
        if item_class := _class_of_items(value):
            return issubclass(item_class, cls)
        return super().__instancecheck__(value)


class Record(Struct, metaclass=RecordType):
    """A struct is also an array of one, and `FieldValue(8)` makes eight."""

    __slots__ = ()
    _opaque = True  # It has an __int__, but is no number.
    _dtype: ClassVar[Callable[[], Any]]
    _kinds: ClassVar[dict[str, Any]]  # For each field the format of its number, the class of its struct, or "".
    _with_leading_axis: ClassVar[set[str]]

    def __new__(cls, size: int = 1) -> Any:
        if (type(size) is int and size == 1) or _count(size) == 1:
            return _new(cls)
        structs = _several(out_array(cls, _count(size), "size").items(), cls)
        for struct in structs:
            struct._memory.raw = cls._defaults
        return structs

    def __init__(self, size: int = 1) -> None:
        super().__init__()

    @classmethod
    def _viewing(cls, address: int, count: int, readonly: bool, owner: object) -> Any:
        memory = (ctypes.c_char * (count * cls._size)).from_address(address)
        memory.owner = owner  # type: ignore[attr-defined]
        kept = {READ_ONLY: True} if readonly else {}
        structs = [view(cls, memory, index * cls._size, kept) for index in range(count)]
        return structs[0] if count == 1 else _several(structs, cls)

    @classmethod
    def _count_in(cls, size: int, name: str) -> int:
        if size != cls._size:
            raise ValueError(f"{name} must be {cls._size} bytes for {a_or_an(cls.__name__)}, got {size}")
        return 1

    @classmethod
    def from_buffer(cls: type[R], buffer: Any) -> R:
        """A view of a buffer's memory, which is read-only if the buffer is."""
        pinned = pin(buffer, "buffer")
        count = cls._count_in(pinned.size, "buffer")
        struct: R = cls._viewing(pinned.address, count, bool(pinned.readonly), pinned)
        return struct

    @classmethod
    def from_data(cls: type[R], data: Any) -> R:
        """A view of a NumPy array that has this struct's dtype."""
        if isinstance(data, cls):
            return data
        if not hasattr(type(data), "__array_interface__"):
            raise wrong_type("data", "a NumPy array", data)
        if data.dtype != cls._dtype() or (data.ndim != 1 and data.size != 1) or not data.flags.c_contiguous:
            raise ValueError(f"data must be contiguous, in one dimension, and of the dtype of {cls.__name__}")
        count = cls._count_in(data.nbytes, "data")
        struct: R = cls._viewing(data.ctypes.data, count, not data.flags.writeable, data)
        return struct

    @classmethod
    def from_ptr(cls: type[R], ptr: int, readonly: bool = False, owner: object = None) -> R:
        """The struct at an address: a view that keeps `owner` alive, or with no owner a copy."""
        address = _address(ptr, "ptr")
        if owner is None:
            owner = cls._storage.from_buffer_copy(ctypes.string_at(address, cls._size))
            address = ctypes.addressof(owner)
        struct: R = cls._viewing(address, 1, readonly, owner)
        return struct

    @property
    def ptr(self) -> int:
        """The address of the C struct."""
        return self.getPtr()

    def __int__(self) -> int:
        return self.getPtr()

    @property
    def _read_only(self) -> bool:
        return READ_ONLY in self._kept

    def __buffer__(self, flags: int) -> memoryview:
        return self._as_items()._bytes()

    def _as_items(self) -> StructItems:
        return _several([self], type(self))

    def _array(self) -> Any:
        return self._as_items()._array()

    def _column(self, name: str) -> Any:
        return self._as_items()._column(name)

    def __len__(self) -> int:
        return 1

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, str) and not isinstance(self, RecordArray):
            return getattr(self, index)
        found = self._as_items()[index]
        return self if isinstance(index, slice) and found else found

    def __setitem__(self, index: Any, value: Any) -> None:
        if isinstance(index, str):
            setattr(self, index, value)
        elif isinstance(value, Struct):
            self[index]._as_items()._bytes()[:] = require(value, type(self), "value")._memory.raw
        else:
            self._as_items()[index] = value

    def __iter__(self: R) -> Iterator[R]:
        yield self

    def __eq__(self, other: object) -> bool:
        same_kind = isinstance(other, Struct) and isinstance(other, type(self))
        return self._memory.raw == other._memory.raw if same_kind else NotImplemented  # type: ignore[attr-defined]

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(f'{name}={getattr(self, name)!r}' for name in self._fields)})"


Record.__annotations__.clear()  # typing.get_type_hints would fail on the names that only type checkers import.


class RecordArray(Record):
    """A struct of which the library takes or gives arrays, so that a view may hold several."""

    __slots__ = ()

    def __buffer__(self, flags: int) -> memoryview:
        return self._as_items().__buffer__(flags)

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        return self._as_items().__array__(dtype, copy)

    @classmethod
    def _count_in(cls, size: int, name: str) -> int:
        if size % cls._size:
            raise ValueError(f"{name} must be a multiple of {cls._size} bytes for {cls.__name__}, got {size}")
        return _count(size // cls._size)

    @classmethod
    def from_ptr(  # type: ignore[override]
        cls: type[R], ptr: int, size: int = 1, readonly: bool = False, owner: object = None
    ) -> R:
        """A view of `size` structs at an address, which keeps `owner` alive."""
        struct: R = cls._viewing(_address(ptr, "ptr"), _count(size), readonly, owner)
        return struct


def _count(size: Any) -> int:
    count = as_int(size, UINT32, "size")
    if count > MAX_ITEMS:
        raise ValueError(f"size must be at most {MAX_ITEMS}, got {count}")
    return count


def _address(value: Any, name: str, what: str = "the address of a struct") -> int:
    address = whole_number(value)
    if address is None:
        raise wrong_type(name, what, value)
    if address < LOWEST_ADDRESS:
        raise ValueError(f"{name} must be {what}, got {address}")
    return UINT64.fit(address, name)


def as_structs(value: Any, name: str, cls: type[Record], count: int = 1, written: bool = False) -> Any:
    """The argument for `count` structs: themselves, a buffer that holds them, or their address."""
    if isinstance(value, Struct) or _class_of_items(value):
        given = value if isinstance(value, list) else [value]
        structs = _several([require(each, cls, name) for each in given], cls)
        check_count(len(structs), count, name, "the number needed")
        if written and any(struct._read_only for struct in structs):
            raise ValueError(f"{name} is written to, but is read-only")
        return structs._memory
    if hasattr(value, "__len__") and not isinstance(value, (str, list, tuple)):
        return as_pointer(value, name, count * cls._size, written)
    return word(0 if whole_number(value) == 0 else _address(value, name, f"{a_or_an(cls.__name__)} or its address"))


def count_structs(value: Any, name: str) -> int:
    if not isinstance(value, Record):
        raise wrong_type(name, "a struct or an array of them", value)
    return len(value)

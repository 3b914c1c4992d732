"""NVML's structs: the shared layouts, with snake-case fields that read as str, int and lists."""

from __future__ import annotations

import ctypes

from purecuda._ffi.layout import make_struct
from purecuda._ffi.registry import Registry
from purecuda._ffi.scalars import INTEGERS, UINT32, as_int
from purecuda._ffi.structs import Struct

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any, SupportsIndex, TypeVar

    S = TypeVar("S", bound="NvmlStruct")

MAX_ITEMS = 1 << 20
ULONG = INTEGERS[f"uint{8 * ctypes.sizeof(ctypes.c_ulong)}"]


class Items(list):  # type: ignore[type-arg]
    """A list that stands in for cuda.bindings' arrays: `processes.pid` is that field of every item."""

    __slots__ = ()

    def __getattr__(self, field: str) -> Any:
        if field.startswith("_") or field == "ptr":  # The items need not lie next to each other.
            raise AttributeError(f"a list of NVML results has no attribute {field!r}")
        column = Items(getattr(item, field) for item in self)
        return column[0] if len(column) == 1 else column

    def tolist(self) -> list[Any]:
        return list(self)

    def tobytes(self) -> bytes:
        return bytes(self)


class _OneNumber:
    """cuda.bindings gives the members of a nested `Value` as arrays of one number, so programs write `[0]`."""

    __slots__ = ()

    def __getitem__(self, index: SupportsIndex) -> Any:
        return (self.real,)[index]  # type: ignore[attr-defined]


class _OneInt(_OneNumber, int):
    __slots__ = ()


class _OneFloat(_OneNumber, float):
    __slots__ = ()


class NvmlStruct(Struct):
    """As in cuda.bindings, a struct is also an array of one, and `FieldValue(8)` makes eight."""

    __slots__ = ()

    def __new__(cls, size: int = 1) -> Any:
        count = as_int(size, UINT32, "size")
        if count > MAX_ITEMS:
            raise ValueError(f"size must be at most {MAX_ITEMS}, got {count}")
        return super().__new__(cls) if count == 1 else Items(cls() for _ in range(count))

    def __init__(self, size: int = 1) -> None:
        super().__init__()

    @property
    def ptr(self) -> int:
        """The address of the C struct."""
        return self.getPtr()

    def __len__(self) -> int:
        return 1

    def __getitem__(self: S, index: SupportsIndex) -> S:
        return (self,)[index]

    def __iter__(self: S) -> Iterator[S]:
        yield self

    def __eq__(self, other: object) -> bool:
        return self._memory.raw == other._memory.raw if isinstance(other, type(self)) else NotImplemented

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(f'{name}={getattr(self, name)!r}' for name in self._fields)})"


def _presenter(struct_name: str, kind: str, count: str | None) -> Callable[[Any, Any], Any] | None:
    """How to turn what the shared codec reads into what NVML's users expect."""
    if kind == "text":
        return lambda struct, text: text.decode(errors="replace")
    if kind == "string":
        return lambda struct, address: ctypes.string_at(address).decode(errors="replace") if address else ""
    if kind in ("array", "list"):
        return lambda struct, items: Items(items[: getattr(struct, count)] if count else items)
    if struct_name == "Value":
        return lambda struct, number: _OneFloat(number) if kind == "double" else _OneInt(number)
    return None


def _presented(field: property, present: Callable[[Any, Any], Any]) -> property:
    return field.getter(lambda struct: present(struct, field.__get__(struct)))


class NvmlRegistry(Registry):
    def resolve(self, name: str) -> Any:
        return ULONG.name if name == "ulong" else super().resolve(name)

    def _struct(self, name: str, tables: Any) -> Any:
        size, _, fields = entry = tables.STRUCTS[name]
        cls = make_struct(name, self.public, entry, {}, self.resolve, NvmlStruct)
        for field, _, kind, *_ in fields:
            if present := _presenter(name, kind, tables.COUNTS.get(name, {}).get(field)):
                setattr(cls, field, _presented(getattr(cls, field), present))
        if name in tables.VERSIONS:
            cls._defaults = bytes(ctypes.c_uint32(size | tables.VERSIONS[name] << 24))
        return cls

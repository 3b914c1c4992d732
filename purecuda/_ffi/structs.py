"""The base of every struct and union: C memory, and the Python objects that its pointers lead to."""

from __future__ import annotations

import ctypes

from purecuda._ffi.handles import storage_address
from purecuda._ffi.scalars import wrong_type

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any, ClassVar, TypeVar

    from purecuda._ffi.typing import Index

    S = TypeVar("S", bound="Struct")

    Kept = dict[int, Any]  # By the address of the pointer field. A struct shares it with its nested views.

_MALLOC_ALIGNMENT = 8  # ctypes keeps small arrays inside the Python object.


class Struct:
    __slots__ = ("__weakref__", "_kept", "_memory")
    _kept: Kept
    _memory: Any
    _root: ClassVar[type[Struct]]  # The class of the C tag; typedefs are its subclasses.
    _size: ClassVar[int]
    _align: ClassVar[int]
    _storage: ClassVar[Any]  # A ctypes char array type.
    _fields: ClassVar[dict[str, tuple[int, Any]]]  # Offset and codec.
    _defaults: ClassVar[bytes] = b""
    _input_lists: ClassVar[tuple[str, ...]] = ()  # Counted pointer fields that the library reads.
    _output_lists: ClassVar[tuple[str, ...]] = ()  # Those that only the library sets.
    _nested: ClassVar[tuple[str, ...]] = ()  # Members with something for parts() to find.
    _selector: ClassVar[tuple[str, dict[int, str]] | None] = None  # Which of them a tagged union uses.
    _settle: ClassVar[Callable[[], None] | None] = None  # Set while the layout waits for the library's version.

    def __init__(self, _ptr: Index = 0) -> None:
        cls = type(self)
        if cls._settle:
            cls._settle()
        self._kept = {}
        if _ptr or not isinstance(_ptr, int):
            address = storage_address(_ptr, cls)
            if address:
                self._memory = cls._storage.from_address(address)
                return
        self._memory = cls._storage() if cls._align <= _MALLOC_ALIGNMENT else allocate(cls._storage, cls._align)
        if cls._defaults:
            self._memory.raw = cls._defaults

    def __init_subclass__(cls) -> None:
        # In the peer, a subclass's __init__ need not call ours. Doing this in __new__ for all would slow them.
        if "__init__" in vars(cls) and "__new__" not in vars(cls):
            cls.__new__ = staticmethod(_with_storage)  # type: ignore[assignment]

    def getPtr(self) -> int:
        """The address of the C struct, which lasts as long as this object or any view of it."""
        return ctypes.addressof(self._memory)

    def __repr__(self) -> str:
        lines = []
        for name, (_, codec) in self._fields.items():
            if len(self._fields) == 1 or not is_padding(name):
                text = codec.show(getattr(self, name))
                lines.append(f"{name} :{text}" if text.startswith("\n") else f"{name} : {text}")
        return "\n".join(lines)

    def __copy__(self: S) -> S:
        twin = _with_storage(type(self))
        copy_into(twin._memory, 0, twin._kept, self)
        return twin

    def __deepcopy__(self: S, memo: object) -> S:
        twin = self.__copy__()
        for part in parts(twin):
            for offset, codec in part._fields.values():
                codec.unshare(part, offset)
        return twin

    def __reduce__(self) -> tuple[Any, ...]:
        for name, (_, codec) in self._fields.items():
            if codec.local:
                raise TypeError(
                    f"a {type(self).__name__} cannot be pickled: {name} holds a pointer or handle, "
                    "which is valid only in this process"
                )
        return type(self), (), self.__getstate__()

    def __getstate__(self) -> dict[str, Any]:
        """Each field's bytes by name, so that a pickle outlives changes of layout."""
        raw = self._memory.raw
        state = {}
        for name, (offset, codec) in self._fields.items():
            nested = isinstance(value := getattr(self, name), Struct)
            state[name] = value.__getstate__() if nested else raw[offset : offset + codec.size]
        return state

    def __setstate__(self, state: dict[str, Any]) -> None:
        for name, (offset, codec) in self._fields.items():
            saved = state.get(name, b"")
            if isinstance(saved, dict):
                getattr(self, name).__setstate__(saved)
            elif not is_padding(name) or len(saved) == codec.size:  # Later releases carve fields out of these.
                ctypes.memmove(self.getPtr() + offset, saved, min(len(saved), codec.size))


def _with_storage(cls: type[S], *_: object, _ptr: Index = 0, **__: object) -> S:
    struct = object.__new__(cls)
    Struct.__init__(struct, _ptr)
    return struct


def is_padding(field: str) -> bool:
    return field.rstrip("0123456789") in ("reserved", "pad", "padding")


def allocate(storage: Any, align: int) -> Any:
    block = bytearray(ctypes.sizeof(storage) + align)
    return storage.from_buffer(block, -ctypes.addressof(ctypes.c_char.from_buffer(block)) % align)


def view(cls: type[S], memory: Any, offset: int, kept: Kept) -> S:
    """A live view of part of `memory`, which it keeps alive."""
    if cls._settle:
        cls._settle()
    struct = object.__new__(cls)
    struct._memory = cls._storage.from_buffer(memory, offset)
    struct._kept = kept
    return struct


def copy_into(memory: Any, offset: int, kept: Kept, source: Struct) -> None:
    start, size, target = source.getPtr(), len(source._memory), ctypes.addressof(memory) + offset
    moved = {at - start + target: owner for at, owner in source._kept.items() if 0 <= at - start < size}
    ctypes.memmove(target, start, size)
    for at in [at for at in kept if 0 <= at - target < size] if kept else ():
        del kept[at]
    kept.update(moved)


def parts(struct: Struct) -> Iterator[Struct]:
    """The struct, and those inside it that hold lists or buffers. Of a tagged union, only the member in use."""
    yield struct
    names = struct._nested
    if struct._selector:
        field, members = struct._selector
        member = members.get(getattr(struct, field))
        names = (member,) if member else ()
    for name in names:
        yield from parts(getattr(struct, name))


def require(value: Any, cls: type[S], name: str) -> S:
    # The driver's and the runtime's UUID are one C struct.
    if not isinstance(value, Struct) or value._root.__name__ != cls._root.__name__:
        raise wrong_type(name, f"a {cls.__name__}", value)
    return value  # type: ignore[return-value]


def as_struct(value: Any, cls: type[Struct], name: str) -> Any:
    """The C argument for a pointer to a struct, which may be NULL."""
    if type(value) is cls:
        return value._memory
    return None if value is None else require(value, cls, name)._memory


_value_types: dict[int, Any] = {}


def value_type(size: int) -> Any:
    """A ctypes struct that travels as any struct of `size` bytes without floats does."""
    if size not in _value_types:
        unit = ctypes.c_uint32 if size % 8 else ctypes.c_uint64
        fields = [(f"f{index}", unit) for index in range(size // ctypes.sizeof(unit))]
        _value_types[size] = type("ByValue", (ctypes.Structure,), {"_fields_": fields})
    return _value_types[size]


def from_value(cls: type[S], value: Any) -> S:
    struct = cls()
    struct._memory.raw = bytes(value)
    return struct


def by_value(value: Any, cls: type[Struct], name: str) -> Any:
    return value_type(cls._size).from_buffer_copy(require(value, cls, name)._memory)

"""The base of every struct and union: C memory, and the Python objects that its pointers lead to."""

from __future__ import annotations

import ctypes
from struct import Struct as Format

from purecuda._ffi.handles import storage_address
from purecuda._ffi.scalars import a_or_an, wrong_type
from purecuda._ffi.weak import recall, remember

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, ClassVar, TypeVar

    from purecuda._ffi.typing import Index
    from purecuda._ffi.weak import WeakTable

    S = TypeVar("S", bound="Struct")

    Kept = dict[int, Any]  # What each pointer field leads to, by the field's address. Nested structs share it.

_MALLOC_ALIGNMENT = 8  # ctypes keeps small arrays inside the Python object.
_ALIGNED_AT_ONCE = 8
_ZERO = 0  # `is _ZERO` is the quick test for the default `_ptr`. Other zeros get the same result more slowly.

_storages: dict[int, Any] = {}
_writers: dict[int, Callable[[Any, int, bytes], None]] = {}  # By the size of a field or struct.
_arrays: dict[tuple[Any, int], Any] = {}
_exposed: WeakTable[Struct] = {}  # By address, the structs with pointers whose getPtr() has been called.
# What the pointer fields of structs in foreign memory lead to. We cannot tell when that memory is freed, so each object
# is kept until its field is written again.
_orphans: Kept = {}


class Memory:
    """The base of every struct's storage. fields.member() adds its attributes."""

    __slots__ = ()


def storage_type(size: int) -> Any:
    """A ctypes array of `size` chars."""
    if size not in _storages:
        namespace = {"__slots__": (), "_type_": ctypes.c_char, "_length_": size}
        _storages.setdefault(size, type("Storage", (Memory, ctypes.Array), namespace))
    return _storages[size]


def writer(size: int) -> Callable[[Any, int, bytes], None]:
    """Puts `size` bytes at an offset in some memory. Assigning to a slice of a ctypes array goes byte by byte."""
    return _writers.get(size) or _writers.setdefault(size, Format(f"{size}s").pack_into)


def cells(ctype: Any, count: int) -> Any:
    """A zeroed array of at least `count`. ctypes makes a class for each length, slowly, so lengths are rounded up."""
    key = ctype, (count - 1).bit_length()
    return (_arrays.get(key) or _arrays.setdefault(key, ctype * (1 << key[1])))()


class _Orphanage(dict[int, "Any"]):
    """The `_kept` of a view of memory that no struct of ours owns. What it is given must outlive the view."""

    __slots__ = ()

    def __setitem__(self, field: int, owner: Any) -> None:
        _orphans[field] = owner
        super().__setitem__(field, owner)

    def pop(self, field: int, default: Any = None) -> Any:
        super().pop(field, None)
        return _orphans.pop(field, default)


class Struct:
    __slots__ = ("__weakref__", "_kept", "_memory", "_views")
    _kept: Kept
    _memory: Any
    _views: dict[str, Struct] | None  # The nested structs that have been read, by their field's name.
    _root: ClassVar[type[Struct]]  # The class of the C tag; typedefs are its subclasses.
    _size: ClassVar[int]
    _align: ClassVar[int]
    _storage: ClassVar[Any]  # A ctypes char array type.
    _fields: ClassVar[dict[str, tuple[int, Any]]]  # Offset and codec.
    _defaults: ClassVar[bytes] = b""
    _local: ClassVar[bool] = False  # It holds a pointer or handle, at any depth.
    _input_lists: ClassVar[tuple[str, ...]] = ()  # Counted pointer fields that the library reads.
    _output_lists: ClassVar[tuple[str, ...]] = ()  # Those that only the library sets.
    _nested: ClassVar[tuple[str, ...]] = ()  # Nested structs that hold lists or buffers.
    _copy: ClassVar[str] = ""  # If it describes a copy or a fill, the function that measures its buffers.
    _used: ClassVar[tuple[tuple[str, ...], ...]] = ()  # The paths of the pointer fields that queued work reads later.
    # For a tagged union: the tag's field, and the member that each tag selects.
    _selector: ClassVar[tuple[str, dict[int, str]] | None] = None
    # Fits the layout to the loaded library's version. It is None once that is done.
    _settle: ClassVar[Callable[[], None] | None] = None

    def __init__(self, _ptr: Index = 0) -> None:
        self._views = None
        if _ptr is _ZERO or not (address := storage_address(_ptr, type(self))):
            self._memory = self._new_memory()
            self._kept = {}
            return
        if settle := type(self)._settle:
            settle()
        owner = recall(_exposed, address)
        self._memory = self._storage.from_address(address)
        if owner is not None:
            self._kept = owner._kept
        else:
            fields = range(address, address + self._size, 8) if _orphans and self._local else ()
            self._kept = _Orphanage({at: kept for at in fields if (kept := _orphans.get(at)) is not None})

    @classmethod
    def _new_memory(cls) -> Any:
        """Replaces itself with the quickest way to the class's storage, once the layout is known."""
        if cls._settle:
            cls._settle()
        make = cls._storage if cls._align <= _MALLOC_ALIGNMENT else _aligned_maker(cls._storage, cls._align)
        if defaults := cls._defaults:
            make = _filled_maker(make, defaults)
        cls._root._new_memory = make if make is cls._storage else staticmethod(make)  # type: ignore[method-assign]
        return make()

    def __init_subclass__(cls) -> None:
        # With cuda.bindings a subclass's __init__ need not call the base's, so such a subclass gets its memory in
        # __new__. Doing that for every struct would slow them all.
        if "__init__" in vars(cls) and "__new__" not in vars(cls):
            setattr(cls, "__new__", staticmethod(_with_storage))  # noqa: B010 (pyright would take it for the signature)

    def getPtr(self) -> int:
        """The address of the C struct, which lasts as long as this object or any view of it."""
        address = ctypes.addressof(self._memory)
        # A struct and its first member have one address. Either will do, since they share `_kept`.
        if self._local and address not in _exposed and type(self._kept) is dict:
            remember(_exposed, address, self)
        return address

    def __repr__(self) -> str:
        lines = []
        for name, (offset, codec) in self._fields.items():
            if len(self._fields) == 1 or not is_padding(name):
                text = codec.show(codec.read(self._memory, offset, self._kept))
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
                    f"{a_or_an(type(self).__name__)} cannot be pickled: {name} holds a pointer or handle, "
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
            # A later CUDA may turn part of the padding into fields.
            elif not is_padding(name) or len(saved) == codec.size:
                ctypes.memmove(ctypes.addressof(self._memory) + offset, saved, min(len(saved), codec.size))


Struct.__annotations__.clear()  # typing.get_type_hints would fail on the names that only type checkers import.


def _with_storage(cls: type[S], *_: object, _ptr: Index = 0, **__: object) -> S:
    struct = object.__new__(cls)
    Struct.__init__(struct, _ptr)
    return struct


def is_padding(field: str) -> bool:
    return field.rstrip("0123456789") in ("reserved", "pad", "padding")


def allocate(storage: Any, align: int) -> Any:
    block = storage_type(ctypes.sizeof(storage) + align)()
    return storage.from_buffer(block, -ctypes.addressof(block) % align)


def _aligned_maker(storage: Any, align: int) -> Callable[[], Any]:
    """Aligning takes longer than all the rest, so it is done for a few at a time."""
    several = storage * _ALIGNED_AT_ONCE  # C makes a size a multiple of the alignment.
    spare: list[Any] = []

    def make() -> Any:
        try:
            return spare.pop()
        except IndexError:
            first, *others = allocate(several, align)[:]
            spare.extend(others)
            return first

    return make


def _filled_maker(make_zeroed: Callable[[], Any], defaults: bytes) -> Callable[[], Any]:
    def make() -> Any:
        memory = make_zeroed()
        memory.raw = defaults
        return memory

    return make


def view(cls: type[S], memory: Any, offset: int, kept: Kept) -> S:
    """A live view of part of `memory`, which it keeps alive."""
    if cls._settle:
        cls._settle()
    struct = object.__new__(cls)
    struct._memory = cls._storage.from_buffer(memory, offset)
    struct._kept = kept
    struct._views = None
    return struct


def detach(struct: Struct) -> None:
    """Turn a view into a copy of what it shows now."""
    twin = struct.__copy__()
    struct._memory, struct._kept, struct._views = twin._memory, twin._kept, None


def copy_into(memory: Any, offset: int, kept: Kept, source: Struct) -> None:
    content = source._memory.raw
    put = writer(size := len(content))
    if kept or source._kept:
        start, target = ctypes.addressof(source._memory), ctypes.addressof(memory) + offset
        moved = {at - start + target: owner for at, owner in source._kept.copy().items() if 0 <= at - start < size}
        put(memory, offset, bytes(size))  # Clear the pointers first, so that Ctrl-C cannot leave one dangling.
        for at in [at for at in kept if 0 <= at - target < size]:
            kept.pop(at, None)
        for at, owner in moved.items():
            kept[at] = owner
    put(memory, offset, content)


def parts(struct: Struct) -> list[Struct]:
    """The struct, and those inside it that hold lists or buffers. Of a tagged union, only the member in use."""
    found = [struct]
    if struct._selector:
        field, members = struct._selector
        if member := members.get(getattr(struct, field)):
            found += parts(getattr(struct, member))
    else:
        for member in struct._nested:
            found += parts(getattr(struct, member))
    return found


def require(value: Any, cls: type[S], name: str) -> S:
    # The driver's and the runtime's UUID are one C struct.
    if type(value) is not cls and (not isinstance(value, Struct) or value._root.__name__ != cls._root.__name__):
        raise wrong_type(name, a_or_an(cls.__name__), value)
    return value  # type: ignore[return-value]


def as_struct(value: Any, cls: type[Struct], name: str) -> Any:
    """The C argument for a pointer to a struct, which may be NULL."""
    if type(value) is cls:
        return value._memory
    return None if value is None else require(value, cls, name)._memory


_value_types: dict[int, Any] = {}


def value_type(size: int) -> Any:
    """A ctypes struct for passing by value. C passes it as it does any struct of `size` bytes that has no floats."""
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
    return (_value_types.get(cls._size) or value_type(cls._size)).from_buffer_copy(require(value, cls, name)._memory)

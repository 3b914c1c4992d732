"""Handles and named integers. Each is a ctypes scalar, so it is its own argument and its own output cell."""

from __future__ import annotations

import ctypes

from purecuda._ffi.scalars import UINT64, Integer, a_or_an, as_int, not_an_address, whole_address, word

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, ClassVar, TypeVar

    from purecuda._ffi.typing import Address, RawHandle

    H = TypeVar("H", bound="Handle")

blank: Callable[[Any], Any] = ctypes._SimpleCData.__new__  # Makes a zeroed handle, and skips the constructor's checks.

_OUR_MODULES = ("purecuda.", "cuda.bindings.")  # Under the alias, our classes carry NVIDIA's module names.
PLAIN = "number"  # The kind of a typedef that only names an integer width.


class HandleType(type(ctypes.c_int)):  # type: ignore[misc]
    """ctypes' own metaclass would also make a byte-swapped twin of each class, which breaks super() in a subclass."""


class Handle:
    __slots__ = ()
    _integer: ClassVar[Integer]
    _bits: ClassVar[int]  # The number of bits in the largest value.
    _kind: ClassVar[str]  # Handles of one kind stand for each other, such as the driver's and the runtime's.
    _accepts: ClassVar[tuple[str, ...]]
    _stand_ins: ClassVar[set[type]]  # Accepted classes met so far that have the same C type, and so need no conversion.
    _opaque: ClassVar[bool] = False
    _local: ClassVar[bool] = False  # Whether it is valid only in this process, and so cannot be pickled.
    _label: ClassVar[str]
    value: int

    def __new__(cls: type[H], init_value: Address | RawHandle | Handle | None = 0, _ptr: Address = 0) -> H:
        self: H
        if type(init_value) is not int or init_value >> cls._bits or _ptr:
            if _ptr:
                self = cls.from_address(storage_address(_ptr, cls))  # type: ignore[attr-defined]
                return self
            # The constructor is also the cast from one kind of handle to another.
            number = init_value.value if isinstance(init_value, Handle) else init_value
            init_value = handle_value(number, cls, "init_value")
        self = blank(cls)
        self.value = init_value
        return self

    def getPtr(self) -> int:
        """The address of the value's storage, which lasts as long as this object."""
        return ctypes.addressof(self)  # type: ignore[arg-type]

    def __index__(self) -> int:
        return self.value

    def __int__(self) -> int:
        return self.value

    def __bool__(self) -> bool:
        return True

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Handle):
            return self._kind == other._kind and self.value == other.value
        return NotImplemented

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(self.value)

    def __repr__(self) -> str:
        return f"<{self._label} {hex(self.value) if self._opaque else self.value}>"

    def __copy__(self: H) -> H:
        return type(self)(self.value)

    def __deepcopy__(self: H, memo: object) -> H:
        return self.__copy__()

    def __reduce__(self) -> tuple[Any, ...]:
        if self._local:
            raise TypeError(f"{a_or_an(self._label)} cannot be pickled: it is valid only in the process that made it")
        return type(self), (self.value,)


Handle.__annotations__.clear()  # typing.get_type_hints would fail on the names that only type checkers import.


class Number(Handle):
    """An integer typedef, such as a device address or a device ordinal."""

    __slots__ = ()


class Opaque(Handle):
    """A pointer to something that only the library knows."""

    __slots__ = ()
    _opaque = True
    _local = True


class StreamHandle(Opaque):
    __slots__ = ()

    def __cuda_stream__(self) -> tuple[int, int]:
        return 0, self.value


BASES = {base.__name__: base for base in (Number, Opaque, StreamHandle)}
_scalars: dict[Integer, Any] = {}


def make_handle(name: str, module: str, base: type, integer: Integer, **attributes: object) -> Any:
    namespace = {"__module__": module, "__slots__": (), "__init__": object.__init__, "_integer": integer, **attributes}
    namespace |= {"_bits": integer.high.bit_length(), "_stand_ins": set()}
    if issubclass(base, ctypes._SimpleCData):
        return HandleType(name, (base,), namespace)
    if integer not in _scalars:  # Like the ctypes class, but with no __dict__ to allocate.
        _scalars[integer] = HandleType(
            "Scalar", (ctypes._SimpleCData,), {"__slots__": (), "_type_": integer.ctype._type_}
        )
    return HandleType(name, (base, _scalars[integer]), {"_label": name, **namespace})


def storage_address(value: Any, cls: type) -> int:
    """Check a `_ptr` argument."""
    address = whole_address(value)
    if address is None:
        raise not_an_address("_ptr", "an address", value)
    if 0 < address < 0x10000:  # No system maps such an address, so the caller meant it as a value.
        raise ValueError(
            f"{cls.__name__}(_ptr={address}): _ptr is the address of an existing {cls.__name__}, and {address} is "
            f"no address. Call {cls.__name__}() with no argument, then set its values."
        )
    return UINT64.fit(address, "_ptr")


def handle_value(value: Any, cls: type[Handle], name: str) -> int:
    number: int | None
    if type(value) is int:
        number = value
        if not number >> cls._bits:
            return number
    elif type(value) in cls._stand_ins:
        return value.value  # type: ignore[no-any-return]
    elif value is None:
        return 0
    elif isinstance(value, Handle):
        number = value.value if value._kind in cls._accepts else None
        if number is not None and value._integer is cls._integer and value.__module__.startswith(_OUR_MODULES):
            cls._stand_ins.add(type(value))
    elif isinstance(value, ctypes.c_void_p):
        number = value.value or 0
    else:
        number = whole_address(value)
    if number is not None:
        return cls._integer.fit(number, name)
    if cls._kind == PLAIN:
        return as_int(value, cls._integer, name)
    raise not_an_address(name, f"{a_or_an(cls.__name__)}, an int or None", value)


def as_handle(value: Any, cls: type[Handle], name: str) -> Any:
    """The C argument for anything that may stand for a `cls`."""
    if type(value) in cls._stand_ins:
        return value
    bits = cls._bits
    if type(value) is not int or value >> bits:
        value = handle_value(value, cls, name)
    return word(value) if bits > 32 else value


def argument_value(argument: Any) -> int:
    """The number that a converted handle or pointer argument gives C."""
    if isinstance(argument, ctypes._SimpleCData):
        return argument.value or 0
    return ctypes.cast(argument, ctypes.c_void_p).value or 0


def require_distinct(cls: type[Handle], value: Any, name: str, other: Any, other_name: str) -> None:
    if 0 != handle_value(value, cls, name) == handle_value(other, cls, other_name):
        raise ValueError(f"{name} must not be the same {cls.__name__} as {other_name}")

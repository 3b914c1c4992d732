"""Integer enums that are cheap to create and never refuse a value that a newer library sends."""

from __future__ import annotations

from purecuda._ffi.scalars import Integer, whole_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator
    from typing import Any, ClassVar, TypeVar

    E = TypeVar("E", bound="Enum")
    T = TypeVar("T")  # With a bound, mypy would not see that an enum is iterable.

_UNKNOWN_KEPT = 256  # For each enum. An older unknown value gets a new member, which is equal but not identical.
_TABLE_SIZE = 1000  # CUDA's statuses end at 999, except for one old code of the runtime.


class _Members(dict[int, "Any"]):
    """`cls._known[number]` is `cls(number)`, in a tenth of the time."""

    __slots__ = ("enum",)
    enum: type[Enum]

    def __missing__(self, number: int) -> Enum:
        return self.enum(number)


class EnumType(type):
    _known: dict[int, Any]

    def __iter__(cls: type[T]) -> Iterator[T]:
        return iter(cls._known.values())  # type: ignore[attr-defined,no-any-return]

    def __len__(cls) -> int:
        return len(cls._known)

    def __bool__(cls) -> bool:
        return True

    def __contains__(cls, value: object) -> bool:
        return isinstance(value, int) and value in cls._known

    def __getitem__(cls: type[E], name: str) -> E:  # type: ignore[misc]
        member: E = cls.__members__[name]
        return member

    def __repr__(cls) -> str:
        return f"<enum {cls.__name__!r}>"


class Enum(int, metaclass=EnumType):
    if TYPE_CHECKING:  # typing.get_type_hints would evaluate these, and ClassVar is not imported.
        __members__: ClassVar[dict[str, Any]]
        _known: ClassVar[dict[int, Any]]
        _unknown: ClassVar[dict[int, Any]]
        _integer: ClassVar[Integer]
        _name: str

    def __new__(cls: type[E], value: int) -> E:
        number = value if isinstance(value, int) else whole_number(value)
        member: E | None = cls._known.get(number)
        if member is not None:
            return member
        if number is None or not cls._integer.low <= number <= cls._integer.high:
            raise ValueError(f"{value!r} is not a valid {cls.__name__}")
        member = int.__new__(cls, number)
        member._name = f"UNKNOWN_{number:d}"
        if number not in cls._unknown:
            from purecuda._ffi.bounded import make_room  # Few programs get here, and every one imports this module.

            make_room(cls._unknown, _UNKNOWN_KEPT)
        unique: E = cls._unknown.setdefault(number, member)
        return unique

    @property
    def name(self) -> str:
        return self._name

    @property
    def value(self) -> int:
        return int(self)

    def __repr__(self) -> str:
        return f"<{type(self).__name__}.{self._name}: {self:d}>"

    def __reduce_ex__(self, protocol: object) -> tuple[Any, ...]:
        return type(self), (int(self),)


def make_enum(name: str, module: str, integer: Integer, members: Iterable[tuple[str, int]]) -> Any:
    named: dict[str, Enum] = {}
    known = _Members()
    namespace = {"__module__": module, "__members__": named, "_known": known, "_unknown": {}, "_integer": integer}
    cls: Any = EnumType(name, (Enum,), namespace)
    known.enum = cls
    for member_name, value in members:
        member = known.get(value)
        if member is None:
            member = known[value] = int.__new__(cls, value)
            member._name = member_name
        named[member_name] = member
        setattr(cls, member_name, member)
    return cls


def status_lookup(cls: type[E]) -> Callable[[int], E]:
    """Return a function that gives the member for a raw status. Indexing a tuple is the quickest way."""
    table: tuple[E | None, ...] = tuple(map(cls._known.get, range(_TABLE_SIZE)))

    def status_of(code: int) -> E:
        member = table[code] if 0 <= code < _TABLE_SIZE else None
        return cls(code & 0xFFFFFFFF) if member is None else member

    return status_of

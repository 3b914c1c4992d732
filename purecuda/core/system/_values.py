"""Turns NVML's numbers into enum members and back, and holds the policy for numbers that only a newer driver knows."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

from purecuda._ffi.scalars import a_or_an
from purecuda.core._base.string_enum import StringEnum

_Member = TypeVar("_Member", bound="NvmlStringEnum")


class NvmlStringEnum(StringEnum):
    """A string enum whose members stand for NVML's numbers."""

    number: int
    """NVML's own value for this member."""

    @classmethod
    def _find(cls: type[_Member], number: int) -> _Member | None:
        return next((member for member in cls if member.number == number), None)

    @classmethod
    def _decode(cls: type[_Member], number: int) -> _Member:
        """The member for `number`, or a made-up one such as "unknown_77" that the class does not list."""
        member = cls._find(number)
        if member is None:
            member = str.__new__(cls, f"unknown_{number}")
            member._name_, member._value_, member.number = f"UNKNOWN_{number}", f"unknown_{number}", number
        return member

    @classmethod
    def _decode_mask(cls: type[_Member], mask: int) -> list[_Member]:
        return [cls._decode(1 << bit) for bit in set_bits(mask)]

    @classmethod
    def _encode(cls, choice: object, parameter: str) -> int:
        # A member such as "unknown_77" gives its number back, so that whatever a device reports can be passed to it.
        return (choice if isinstance(choice, cls) else cls._coerce(choice, parameter)).number

    @classmethod
    def _encode_mask(cls, choices: object, parameter: str) -> int:
        if isinstance(choices, str):
            choices = [choices]
        if not isinstance(choices, Iterable):
            raise TypeError(
                f"{parameter} must be {a_or_an(cls.__name__)}, its string or a list of them; got {choices!r}"
            )
        return sum({cls._encode(choice, parameter) for choice in choices})

    def __reduce_ex__(self, protocol: object) -> Any:
        if self._name_ in type(self).__members__:
            return type(self), (self._value_,)
        return type(self)._decode, (self.number,)


def mirrors(numbers: Any, prefix: str = "", /, **renamed: str) -> Callable[[type[_Member]], type[_Member]]:
    """Give each member the number of its namesake in the bindings' enum `numbers`."""

    def attach(cls: type[_Member]) -> type[_Member]:
        for member in cls:
            member.number = int(numbers[renamed.get(member.name, prefix + member.name)])
        return cls

    return attach


class UnknownNumber(int):
    """Stands where an int is expected but the driver's number has no meaning that we know."""

    __slots__ = ()

    def __repr__(self) -> str:
        return f"unknown_{int(self)}"


def set_bits(mask: int) -> Iterator[int]:
    return (bit for bit in range(mask.bit_length()) if mask >> bit & 1)


def checked_index(index: int, count: int, what: str) -> int:
    if not 0 <= index < count:
        raise ValueError(f"{what} {index} is out of range: there are {count}, numbered from 0")
    return index

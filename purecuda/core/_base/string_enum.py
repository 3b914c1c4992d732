"""The base of enums whose members are strings."""

from __future__ import annotations

import sys

from purecuda._ffi.scalars import a_or_an

if sys.version_info >= (3, 11):
    from enum import StrEnum
else:
    from enum import Enum

    class StrEnum(str, Enum):
        __str__ = str.__str__
        __format__ = str.__format__


TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing_extensions import Self


class StringEnum(StrEnum):
    @classmethod
    def _coerce(cls, value: object, parameter: str, error: type[Exception] = ValueError) -> Self:
        """The member that `value` is or spells. Anything else raises `error`, which lists the choices."""
        if isinstance(value, str):
            try:
                return cls(value)
            except ValueError:
                pass
        choices = ", ".join(repr(member.value) for member in cls)
        raise error(f"{parameter} must be {a_or_an(cls.__name__)} or one of {choices}; got {value!r}")

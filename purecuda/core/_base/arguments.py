"""Checks on what users pass in. Each returns the value in the form that core works with."""

from __future__ import annotations

from purecuda._ffi.scalars import INT64, UINT64, a_or_an, as_int, whole_number, wrong_type

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeVar

    Options = TypeVar("Options")


def as_options(cls: type[Options], options: object) -> Options:
    """An options object from itself, a dict of its fields, or None for the defaults."""
    if isinstance(options, cls):
        return options
    if options is None:
        return cls()
    if not isinstance(options, dict):
        raise TypeError(
            f"options must be {a_or_an(cls.__name__)}, a dict of its fields or None; got {type(options).__name__}"
        )
    try:
        return cls(**options)
    except TypeError:
        fields = cls.__dataclass_fields__  # type: ignore[attr-defined]
        for name in options:
            if name not in fields:
                raise TypeError(f"{cls.__name__} has no field {name!r}; its fields are {', '.join(fields)}") from None
        raise


def as_integer(value: object, name: str) -> int:
    return as_int(value, INT64, name)


def as_size(value: object, name: str) -> int:
    return as_int(value, UINT64, name)


def as_address(value: object, name: str) -> int:
    number = whole_number(value)
    if number is None:
        raise wrong_type(name, "an address, as an int or a handle", value)
    return UINT64.fit(number, name)

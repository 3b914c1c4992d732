"""`cuda.bindings.driver`, `.runtime` and `.nvrtc` as release 12.9 has them."""

from __future__ import annotations

from purecuda._ffi.lazy import submodule
from purecuda.compat._cuda12.changes import ADDED, CONSTANTS, MEMBERS, REDEFINED, RENAMED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_ADDED = {api: frozenset(names.split()) for api, names in ADDED.items()}
_REPLACED = {api: {*_ADDED[api], *REDEFINED[api].split(), *RENAMED[api]} for api in ADDED}


def is_replaced(api: str, name: str) -> bool:
    """Whether 12.9 has another object under this name than purecuda.bindings has, or none."""
    return name in _REPLACED.get(api, ())


def differs(api: str, name: str) -> bool:
    return is_replaced(api, name) or name in CONSTANTS.get(api, ()) or name in MEMBERS.get(api, ())


def is_added(api: str, name: str) -> bool:
    return name in _ADDED[api]


def names(api: str) -> list[str]:
    return [name for name in submodule("purecuda.compat._cuda12", api).__all__ if name not in _ADDED[api]]


def look_up(api: str, name: str) -> Any:
    if name in CONSTANTS.get(api, ()):
        return CONSTANTS[api][name]
    value = getattr(submodule("purecuda.compat._cuda12", api), name)
    if isinstance(value, type) and name in RENAMED[api]:
        value.__name__ = value.__qualname__ = name
        value.__module__ = f"cuda.bindings.{api}"
    for member, number in MEMBERS.get(api, {}).get(name, {}).items():
        _set_member(value, member, number)
    return value


def _set_member(enum: Any, name: str, number: int) -> None:
    """Give an enum a member of 12.9. A copy of the enum would not do, since the functions return this class."""
    member = int.__new__(enum, number)
    member._name = name
    if (today := enum.__members__.get(name)) is not None and today != number and today.name == name:
        enum._known.pop(today, None)
    enum.__members__[name] = enum._known.setdefault(number, member)
    setattr(enum, name, enum.__members__[name])

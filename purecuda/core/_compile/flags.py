"""Turns options into flags.

A table gives each field a flag and a function, its speller. That turns the field's value into a list of tails, such as
[b"=true"], and the flag is passed once with each tail.
"""

from __future__ import annotations

import operator
import os
from collections.abc import Callable, Iterable, Mapping, Sequence

from purecuda.core._base.text import c_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypeAlias

    Table: TypeAlias = Mapping[str, tuple[Callable[[Any, str], list[bytes]], str]]

_SOUND_FALSE = ("0", "false", "no", "none", "off")
_COUNTS = ("max_register_count", "optimization_level", "split_compile", "split_compile_extended")
_WORDS = {"arch": "sm_90", "std": "c++17", "optimization_info": "inline"}  # Each with an example.
_KINDS = {
    "macros": (b"--define-macro", b"-D"),
    "undefined": (b"--undefine-macro", b"-U"),
    "folders": (b"--include-path", b"-I"),
    "headers": (b"--pre-include", b"-include"),
    "precompiled": (b"--pch", b"-pch", b"--use-pch", b"-use-pch"),
    "outputs": (b"--create-pch", b"-create-pch", b"--time", b"-time", b"--fdevice-time-trace", b"-fdevice-time-trace"),
}


def spell(options: object, table: Table, owner: str = "") -> list[bytes]:
    """The flags for those of the table's fields that are not None. Messages name `owner`, or the class."""
    flags, owner = [], owner or type(options).__name__
    for field, (speller, flag) in table.items():
        if (value := getattr(options, field)) is not None:
            flags += [flag.encode() + tail for tail in speller(value, f"{owner}.{field}")]
    return flags


def check(options: object, table: Table, owner: str = "") -> None:
    """Refuse a value of the wrong type, or a bad count. The compiler checks which words a flag accepts."""
    owner = owner or type(options).__name__
    for field, example in _WORDS.items():
        if (value := getattr(options, field, None)) and hasattr(value, "real"):
            raise TypeError(f"{owner}.{field} must be text, such as {example!r}; got {value!r}")
    for field in _COUNTS:
        if value := getattr(options, field, None):
            name = f"{owner}.{field}"
            is_convertible = isinstance(value, (str, bytes, float)) or hasattr(value, "__index__")
            text = joined(value, name)[0] if is_convertible else b""
            if not text.removeprefix(b"-").isdigit():
                raise TypeError(f"{name} must be a whole number; got {value!r}")
            if text.startswith(b"-") and field != "max_register_count":  # NVRTC takes any number for that.
                raise ValueError(f"{name} must not be negative; got {value!r}")
    spell(options, table, owner)


def values_of(flags: Sequence[bytes], kind: str) -> list[str]:
    """What NVRTC's flags of one kind were given, as in "--name=value", "-Nvalue" or "--name", "value"."""
    return [
        os.fsdecode(flag[len(name) :].lstrip(b"= ") or following or flag)
        for flag, following in zip(flags, [*flags[1:], b""], strict=False)
        for name in _KINDS[kind]
        if flag.startswith(name)
    ]


def truth(value: object, name: str) -> bool:
    if isinstance(value, (str, bytes)) and os.fsdecode(value).lower() in _SOUND_FALSE:  # They would count as true.
        raise TypeError(f"{name} must be True, False or None; got {value!r}")
    return bool(value)


def switch(value: object, name: str) -> list[bytes]:
    return [b""] if truth(value, name) else []


def choice(if_true: bytes, if_false: bytes) -> Callable[[object, str], list[bytes]]:
    return lambda value, name: [if_true if truth(value, name) else if_false]


boolean, bit = choice(b"=true", b"=false"), choice(b"=1", b"=0")


def joined(value: Any, name: str) -> list[bytes]:
    if value is False:  # As `wanted and "x.h"` gives.
        return []
    if isinstance(value, float) or type(value).__name__ == "UUID":  # As for frandom_seed.
        value = int(value) if isinstance(value, float) and value.is_integer() else str(value)
    return [c_text(str(operator.index(value)) if hasattr(value, "__index__") else value, name)]


def single(value: object, name: str) -> list[bytes]:
    return [b"=" + tail for tail in joined(value, name)]


def _items(value: Any) -> Iterable[object]:
    """Without the False, None, 0 or "" that an expression such as `wanted and "x.h"` gives."""
    if isinstance(value, (set, frozenset)):
        value = sorted(value, key=str)
    items = value if isinstance(value, Sequence) and not isinstance(value, (str, bytes)) else [value]
    return [item for item in items if item or not isinstance(item, (int, str, type(None)))]


def repeated(value: object, name: str) -> list[bytes]:
    return [tail for item in _items(value) for tail in single(item, name)]


def verbatim(value: object, name: str) -> list[bytes]:
    return [c_text(item, name) for item in _items(value)]


def macro_list(value: Any) -> list[Any]:
    """The macros of a define_macro, each as it was given."""
    if isinstance(value, Mapping):
        return list(value.items())
    # ("N", "4") is one macro with its value. Reading it as a list would silently define N and 4.
    if isinstance(value, tuple) and not any(isinstance(item, tuple) for item in value):
        return [value]
    return list(_items(value))


def macros(value: Any, name: str) -> list[bytes]:
    return [tail for macro in macro_list(value) for tail in single(_definition(macro, name), name)]


def _definition(macro: Any, option: str) -> str:
    match macro:
        case str():
            return macro
        case (str(name), _) if "=" in name:
            raise RuntimeError(
                f"{option} reads a tuple of two strings as one macro's name and value, and {name!r} is no name: "
                f"for two macros pass a list, {list(macro)!r}"
            )
        case (str(name), None):
            return name
        case (str(name), str(text)):
            return f"{name}={text}"
        case (str(name), number) if hasattr(number, "__index__"):
            return f"{name}={int(number)}"
        case (str(name), number) if hasattr(number, "is_integer") and number - number == 0:  # A finite float.
            return f"{name}={float(number)!r}"
    raise RuntimeError(
        f"{option} takes 'NAME', 'NAME=value', a pair such as ('N', 4), a list of these, or a dict. A value is a str "
        f"or a finite number; got {macro!r}"
    )

"""Spells options as flags. Each speller gives what follows the flag, once for every time that the flag is passed."""

from __future__ import annotations

import operator
import os
from collections.abc import Callable, Iterable, Mapping, Sequence

from purecuda.core._base.text import c_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypeAlias

    Table: TypeAlias = Mapping[str, tuple[Callable[[Any, str], list[bytes]], str]]

_KINDS = {
    "macros": (b"--define-macro", b"-D"),
    "folders": (b"--include-path", b"-I"),
    "headers": (b"--pre-include", b"-include"),
    "precompiled": (b"--pch", b"-pch", b"--use-pch", b"-use-pch"),
    "outputs": (b"--create-pch", b"-create-pch", b"--time", b"-time", b"--fdevice-time-trace", b"-fdevice-time-trace"),
}


def spell(options: object, table: Table) -> list[bytes]:
    """The flags for those of the table's fields that are not None."""
    flags = []
    for field, (speller, flag) in table.items():
        if (value := getattr(options, field)) is not None:
            flags += [flag.encode() + tail for tail in speller(value, f"{type(options).__name__}.{field}")]
    return flags


def values_of(flags: Sequence[bytes], kind: str) -> list[str]:
    """What NVRTC's flags of one kind were given, as in "--name=value", "-Nvalue" or "--name", "value"."""
    return [
        os.fsdecode(flag[len(name) :].lstrip(b"= ") or following or flag)
        for flag, following in zip(flags, [*flags[1:], b""], strict=False)
        for name in _KINDS[kind]
        if flag.startswith(name)
    ]


def truth(value: object, name: str) -> bool:
    if isinstance(value, (str, bytes)):  # "false" would count as true.
        raise TypeError(f"{name} must be True, False or None; got {value!r}")
    return bool(value)


def switch(value: object, name: str) -> list[bytes]:
    return [b""] if truth(value, name) else []


def choice(if_true: bytes, if_false: bytes) -> Callable[[object, str], list[bytes]]:
    return lambda value, name: [if_true if truth(value, name) else if_false]


boolean, bit = choice(b"=true", b"=false"), choice(b"=1", b"=0")


def joined(value: Any, name: str) -> list[bytes]:
    return [c_text(str(operator.index(value)) if hasattr(value, "__index__") else value, name)]


def single(value: object, name: str) -> list[bytes]:
    return [b"=" + tail for tail in joined(value, name)]


def _items(value: Any) -> Iterable[object]:
    return value if isinstance(value, Sequence) and not isinstance(value, (str, bytes)) else [value]


def repeated(value: object, name: str) -> list[bytes]:
    return [tail for item in _items(value) for tail in single(item, name)]


def verbatim(value: object, name: str) -> list[bytes]:
    return [c_text(item, name) for item in _items(value)]


def macros(value: Any, name: str) -> list[bytes]:
    # A tuple of plain strings is one (name, value) pair; read as a list, a slip in it would go unnoticed.
    several = isinstance(value, list) or (isinstance(value, tuple) and any(isinstance(item, tuple) for item in value))
    tails = []
    for macro in value if several else [value]:
        is_pair = isinstance(macro, tuple) and len(macro) == 2 and all(isinstance(part, str) for part in macro)
        if not isinstance(macro, str) and not is_pair:
            raise RuntimeError(
                f"{name} takes 'NAME', 'NAME=value', a pair of strings such as ('N', '4'), or a list of these; "
                f"got {macro!r}"
            )
        if is_pair and "=" in macro[0]:
            raise RuntimeError(
                f"{name} reads a tuple of two strings as one macro's name and value, and {macro[0]!r} is no name: "
                f"for two macros pass a list, {list(macro)!r}"
            )
        tails += single("=".join(macro) if is_pair else macro, name)
    return tails

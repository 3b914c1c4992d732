"""Tables that do not keep their values alive.

A WeakValueDictionary is slow to import, and runs Python code when a value dies, where a Ctrl-C would be lost.
"""

from __future__ import annotations

from _weakref import ref
from types import MethodType

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeVar

    T = TypeVar("T")


def remember(table: dict[int, ref[T]], key: int, value: T) -> None:
    table[key] = ref(value, MethodType(table.pop, key))


def recall(table: dict[int, ref[T]], key: int) -> T | None:
    reference = table.get(key)
    return None if reference is None else reference()


def living(table: dict[int, ref[T]]) -> list[T]:
    return [value for reference in table.copy().values() if (value := reference()) is not None]

"""The one kind of table that does not keep its values alive.

A WeakValueDictionary runs Python code when a value dies, and a Ctrl-C that arrives in that code is lost. Here the
callback is the dict's own `pop`, so no Python code runs.
"""

from __future__ import annotations

from _weakref import ref
from types import MethodType

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Hashable
    from typing import TypeAlias, TypeVar

    T = TypeVar("T")
    WeakTable: TypeAlias = dict[Hashable, ref[T]]


def remember(table: WeakTable[T], key: Hashable, value: T) -> T:
    table[key] = ref(value, MethodType(table.pop, key))  # The callback's argument is pop's default, so pop cannot fail.
    return value


def recall(table: WeakTable[T], key: Hashable) -> T | None:
    reference = table.get(key)
    return None if reference is None else reference()


def living(table: WeakTable[T]) -> list[T]:
    return [value for reference in table.copy().values() if (value := reference()) is not None]

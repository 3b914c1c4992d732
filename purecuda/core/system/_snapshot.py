"""Bases of the objects that hold what one NVML call returned."""

from __future__ import annotations

import operator
from collections.abc import Iterable, Iterator
from typing import Generic, TypeVar

_Struct = TypeVar("_Struct")
_Item = TypeVar("_Item")


class Snapshot(Generic[_Struct]):
    _shown: tuple[str, ...] = ()  # The properties in the repr: those that neither call NVML nor raise.

    def __init__(self, struct: _Struct) -> None:
        self._struct = struct

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(f'{name}={getattr(self, name)!r}' for name in self._shown)})"


class Snapshots(Generic[_Item]):
    def __init__(self, items: Iterable[_Item]) -> None:
        self._items = list(items)

    def __len__(self) -> int:
        return len(self._items)

    def __getitem__(self, idx: int) -> _Item:
        return self._items[operator.index(idx)]

    def __iter__(self) -> Iterator[_Item]:
        return iter(self._items)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self._items})"

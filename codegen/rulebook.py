"""Reads rules/*.toml, and notices rules that nothing used."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib

FOLDER = Path(__file__).with_name("rules")


class RuleError(Exception):
    """The rules and the headers disagree."""


class Rules:
    def __init__(self, name: str, text: str | None = None) -> None:
        self.name = name
        self.table: dict[str, Any] = tomllib.loads(text or (FOLDER / f"{name}.toml").read_text(encoding="utf-8"))
        self._used: set[tuple[str, ...]] = set()

    def get(self, *path: str, default: Any = None) -> Any:
        """The rule at `path`. That, and all below it, counts as used."""
        found: Any = self.table
        for key in path:
            if key not in found:
                return default
            found = found[key]
        self._used.add(path)
        return found

    def lists(self, key: str, item: str) -> bool:
        """Whether the list at `key` has `item`."""
        self._used.add((key, item))
        return item in self.table.get(key, ())

    def check_all_used(self) -> None:
        if unused := [".".join(path) for path in self._unused(self.table, ())]:
            raise RuleError(f"rules/{self.name}.toml has rules that match nothing: {', '.join(unused)}")

    def _unused(self, node: Any, path: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
        if path in self._used:
            return
        if not isinstance(node, (dict, list)):
            yield path
            return
        for key in node:
            yield from self._unused(node[key] if isinstance(node, dict) else None, (*path, key))

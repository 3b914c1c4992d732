"""Lets a removed module offer every name of its successor without loading them."""

from __future__ import annotations

from collections.abc import Callable
from types import ModuleType
from typing import Any


def forward(
    namespace: dict[str, Any], successor: ModuleType, renamed: dict[str, str] | None = None
) -> tuple[Callable[[str], Any], Callable[[], list[str]]]:
    """`__getattr__` and `__dir__` for the module that owns `namespace`, whose `__all__` this completes.

    `renamed` maps old names to the successor's.
    """
    new_names = renamed or {}
    public = namespace["__all__"] = sorted({*namespace.get("__all__", ()), *new_names, *successor.__all__})
    known = frozenset(public)

    def get(name: str) -> Any:
        if name not in known:
            raise AttributeError(f"module {namespace['__name__']!r} has no attribute {name!r}")
        value = namespace[name] = getattr(successor, new_names.get(name, name))
        return value

    return get, public.copy

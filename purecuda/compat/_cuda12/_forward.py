"""Lets a removed module, such as `cuda.cudart`, offer every name of its successor, loaded on first use."""

from __future__ import annotations

from collections.abc import Callable
from types import FunctionType, ModuleType
from typing import Any

from purecuda.compat._cuda12.changes import REDEFINED, RENAMED

Hooks = tuple[Callable[[str], Any], Callable[[], list[str]]]


def forward(namespace: dict[str, Any], successor: ModuleType, renamed: dict[str, str] | None = None) -> Hooks:
    """`__getattr__` and `__dir__` for the module that owns `namespace`, whose `__all__` this completes.

    `renamed` maps old names to the successor's.
    """
    new_names = renamed or {}
    public = namespace["__all__"] = sorted({*namespace.get("__all__", ()), *new_names, *successor.__all__})
    known = frozenset(public)

    def get(name: str) -> Any:
        if name not in known:
            raise AttributeError(f"module {namespace['__name__']!r} has no attribute {name!r}")
        value = getattr(successor, new_names.get(name, name))
        if name in new_names and isinstance(value, FunctionType):
            value = _copy_of(value, name, namespace["__name__"])
        return namespace.setdefault(name, value)

    return get, public.copy


def forward_api(namespace: dict[str, Any], successor: ModuleType, api: str) -> Hooks:
    namespace["__all__"] = REDEFINED[api].split()
    return forward(namespace, successor, RENAMED[api])


def _copy_of(function: FunctionType, name: str, module: str) -> FunctionType:
    """A copy under the old name. Pickle goes by `__name__`, and the old module has another function of the new name."""
    copy = FunctionType(function.__code__, function.__globals__, name, function.__defaults__, function.__closure__)
    copy.__qualname__, copy.__module__ = name, module
    return copy

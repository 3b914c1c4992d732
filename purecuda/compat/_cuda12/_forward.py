"""Lets a removed module, such as `cuda.cudart`, offer every name of its successor, loaded on first use."""

from __future__ import annotations

from types import FunctionType, ModuleType
from typing import Any

from purecuda._ffi.lazy import hook
from purecuda.compat._cuda12.changes import REDEFINED, RENAMED


def forward(namespace: dict[str, Any], successor: ModuleType, renamed: dict[str, str] | None = None) -> None:
    """Serve the successor's names from the module that owns `namespace`, and add them to its `__all__`.

    `renamed` maps old names to the successor's.
    """
    new_names = renamed or {}
    public = namespace["__all__"] = sorted({*namespace.get("__all__", ()), *new_names, *successor.__all__})
    known = frozenset(public)

    def get(name: str) -> Any:
        if name not in known:
            return None
        value = getattr(successor, new_names.get(name, name))
        if name in new_names and isinstance(value, FunctionType):
            value = _copy_of(value, name, namespace["__name__"])
        return value

    hook(namespace, get, public.copy)


def forward_api(namespace: dict[str, Any], successor: ModuleType, api: str) -> None:
    namespace["__all__"] = REDEFINED[api].split()
    forward(namespace, successor, RENAMED[api])


def _copy_of(function: FunctionType, name: str, module: str) -> FunctionType:
    """A copy under the old name. Pickle goes by `__name__`, and the old module has another function of the new name."""
    copy = FunctionType(function.__code__, function.__globals__, name, function.__defaults__, function.__closure__)
    copy.__qualname__, copy.__module__ = name, module
    return copy

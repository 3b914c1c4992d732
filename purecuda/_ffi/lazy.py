"""Gives a public module thousands of names while importing only the sections that are used."""

from __future__ import annotations

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

# Each is given every class that is made from a table. The `cuda.*` alias adds one, which gives NVIDIA's names.
renamers: list[Callable[[Any], None]] = []


def submodule(package: str, name: str) -> Any:
    __import__(f"{package}.{name}")  # importlib itself would cost an import.
    return sys.modules[f"{package}.{name}"]


def _home_of(name: str, functions: dict[str, str]) -> str | None:
    line = f" {name}\n"
    return next((module for module, lines in functions.items() if line in lines), None)


def publish(namespace: dict[str, Any], package: str) -> None:
    """Serve the names of a generated package. Its `names` module has CONSTANTS, TYPES and FUNCTIONS by module."""
    public = namespace["__name__"]

    def __getattr__(name: str) -> Any:
        if name == "__all__":
            names = submodule(package, "names")
            value: Any = sorted([*names.CONSTANTS, *"".join([names.TYPES, *names.FUNCTIONS.values()]).split()])
        elif name.startswith("__"):
            raise AttributeError(f"module {public!r} has no attribute {name!r}")
        elif home := _home_of(name, (names := submodule(package, "names")).FUNCTIONS):
            value = getattr(submodule("purecuda.bindings", home), name)
            value.__module__ = public
        elif name in names.CONSTANTS:
            value = names.CONSTANTS[name]
        else:
            value = getattr(submodule(package, "types"), name)
        return namespace.setdefault(name, value)

    def __dir__() -> list[str]:
        return sorted({*__getattr__("__all__"), *(name for name in namespace if name.startswith("__"))})

    namespace.update(__getattr__=__getattr__, __dir__=__dir__)


def serve(namespace: dict[str, Any], homes: dict[str, str]) -> None:
    """Import each name of a hand-written module on first use. `homes` has the names that each module holds."""
    public = namespace["__name__"]

    def __getattr__(name: str) -> Any:
        home = next((module for module, names in homes.items() if name in names.split()), None)
        if home is None:
            raise AttributeError(f"module {public!r} has no attribute {name!r}")
        # A package is its own submodules' home.
        value = submodule(public, name) if home == "." else getattr(submodule("purecuda", home), name)
        if type(value) is type(serve):
            value.__module__ = public  # The name that pickles use.
        return namespace.setdefault(name, value)

    def __dir__() -> list[str]:
        return sorted({*namespace, *namespace["__all__"], *homes.get(".", "").split()})

    namespace.update(__getattr__=__getattr__, __dir__=__dir__)

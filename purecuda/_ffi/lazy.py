"""The one hook by which a module imports each of its names on first use."""

from __future__ import annotations

import sys

from purecuda._ffi.old_pickles import MOVED, RENAMED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any

# Each is called with every class that is made from a table. The `cuda.*` alias adds one, which gives NVIDIA's names.
renamers: list[Callable[[Any], None]] = []


def submodule(package: str, name: str) -> Any:
    __import__(f"{package}.{name}")  # importlib.import_module would cost the import of importlib.
    return sys.modules[f"{package}.{name}"]


def hook(
    namespace: dict[str, Any], find: Callable[[str], Any], listed: Callable[[], Iterable[str]], keep: bool = True
) -> None:
    """Give a module's globals a `__getattr__` that returns `find(name)`. None means that there is no such name.

    `listed` gives the names that dir() shows. With `keep`, each value is stored in the module, and so found only once.
    """
    made = _Hook(namespace, find, listed, keep)
    namespace.update(__getattr__=made, __dir__=made.names)


class _Hook:
    def __init__(
        self, namespace: dict[str, Any], find: Callable[[str], Any], listed: Callable[[], Iterable[str]], keep: bool
    ) -> None:
        self._namespace, self._find, self._listed, self._keep = namespace, find, listed, keep

    def __call__(self, name: str) -> Any:
        module = self._namespace["__name__"]
        if new_name := RENAMED.get(f"{module}.{name}"):
            home, *path = new_name.split(":")
            value = submodule("purecuda", home)
            for attribute in path:
                value = getattr(value, attribute)
            return value
        value = self._find(name)
        if value is None:
            raise AttributeError(f"module {module!r} has no attribute {name!r}")
        return self._namespace.setdefault(name, value) if self._keep else value

    def names(self) -> list[str]:
        return sorted(set(self._listed()))


def serve(namespace: dict[str, Any], homes: dict[str, str]) -> None:
    """Make a module import its names on first use.

    `homes` maps each module of purecuda to the names that it supplies, and "." to this package's submodules.
    """
    module = namespace["__name__"]

    def find(name: str) -> Any:
        home = next((home for home, names in homes.items() if name in names.split()), None)
        if home is None:
            return None
        value = submodule(module, name) if home == "." else getattr(submodule("purecuda", home), name)
        if type(value) is type(serve) and "._" not in module:
            value.__module__ = module  # So that a pickle of the function names a public module.
        return value

    hook(namespace, find, lambda: [*namespace, *namespace.get("__all__", ()), *homes.get(".", "").split()])


def publish(namespace: dict[str, Any], package: str) -> None:
    """Make a public module serve the CONSTANTS, TYPES and FUNCTIONS that `package`'s generated `names` lists."""
    module = namespace["__name__"]

    def find(name: str) -> Any:
        if name.startswith("__") and name != "__all__":
            return None
        names = submodule(package, "names")
        if name == "__all__":
            return sorted([*names.CONSTANTS, *"".join([names.TYPES, *names.FUNCTIONS.values()]).split()])
        line = f" {name}\n"
        if home := next((home for home, lines in names.FUNCTIONS.items() if line in lines), None):
            function = getattr(submodule("purecuda.bindings", home), name)
            function.__module__ = module
            return function
        return names.CONSTANTS[name] if name in names.CONSTANTS else getattr(submodule(package, "types"), name)

    hook(namespace, find, lambda: [*find("__all__"), *(name for name in namespace if name.startswith("__"))])


def keep_old_names(namespace: dict[str, Any]) -> None:
    """For a module that imports nothing late, but has an entry in `old_pickles.RENAMED`."""
    hook(namespace, lambda name: None, namespace.keys)


def stand_in_for_moved_modules() -> None:
    """pickle imports a module by its old name, so sys.modules must have something of that name."""
    finders = {home: _finder_in(home) for home in MOVED.values()}
    for name, home in MOVED.items():
        module = sys.modules[name] = type(sys)(name)
        hook(vars(module), finders[home], tuple)


def _finder_in(home: str) -> Callable[[str], Any]:
    """Tools ask every module for names such as `__file__`, which must not import the new one."""
    return lambda name: None if name.startswith("_") else getattr(submodule("purecuda", home), name, None)

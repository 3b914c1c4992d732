"""The alias's import hook. It makes the `cuda.*` modules, and renames purecuda's classes as their modules load."""

from __future__ import annotations

import sys
from importlib.machinery import ModuleSpec

from purecuda._ffi import lazy
from purecuda.compat import _modules, _names, _release

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from types import ModuleType
    from typing import Any

_ROOTS = {"cuda." + name.split(".")[1] for name in _modules.SERVED}
_RENAMED_PACKAGES = ("purecuda.bindings.", "purecuda.core.", "purecuda.errors", "purecuda.compat._cuda12.")


def covers(name: str) -> bool:
    """Whether a module belongs to NVIDIA's two packages. The alias serves or refuses each, and never loads NVIDIA's."""
    return ".".join(name.split(".")[:2]) in _ROOTS


def start() -> None:
    """Put the hook in place, and give NVIDIA's names to the classes that are loaded already."""
    namespace = vars(_cuda_package())
    if FINDER in sys.meta_path:
        return
    lazy.hook(namespace, _attribute_of_cuda, namespace.keys, keep=False)
    sys.meta_path.insert(0, FINDER)
    lazy.renamers.append(_names.rename)
    for name, module in sys.modules.copy().items():
        if module and name.startswith(_RENAMED_PACKAGES):
            _names.rename_classes(module)


def _attribute_of_cuda(name: str) -> Any:
    if name == "__version__":
        return _release.version("bindings")
    # NVIDIA's cuda.core imports cuda.bindings, so a program may use that without importing it.
    return lazy.submodule("cuda", name) if name == "bindings" else None


def _cuda_package() -> ModuleType:
    """The `cuda` namespace that other packages share, or an empty one if none is installed."""
    if "cuda" in sys.modules:
        return sys.modules["cuda"]
    import importlib.util

    spec = importlib.util.find_spec("cuda")
    if spec is None:
        empty = importlib.util.module_from_spec(ModuleSpec("cuda", None, is_package=True))
        return sys.modules.setdefault("cuda", empty)
    if spec.submodule_search_locations is None:
        raise RuntimeError(f"{spec.origin} hides the package 'cuda'. Give that file another name.")
    return __import__("cuda")


class _Finder:
    # Nothing may be imported here: finders run under the global import lock.
    def find_spec(self, name: str, path: Sequence[str] | None, target: Any = None) -> ModuleSpec | None:
        if name.startswith(_RENAMED_PACKAGES):
            return _renaming_spec(name, path, target)
        if name in _modules.SERVED:
            return ModuleSpec(name, _ServingLoader(), is_package=name in _modules.PACKAGES)  # type: ignore[arg-type]
        # importlib.util.find_spec is how programs probe for optional parts: it must answer None, not raise.
        if not covers(name) or sys._getframe(2).f_globals.get("__name__") == "importlib.util":
            return None
        raise _modules.not_served(name)


def _renaming_spec(name: str, path: Sequence[str] | None, target: Any) -> ModuleSpec | None:
    """What the other finders give for one of purecuda's modules, with a loader that renames its classes."""
    for finder in sys.meta_path:
        if finder is FINDER or not hasattr(finder, "find_spec"):
            continue
        if spec := finder.find_spec(name, path, target):
            spec.loader = _RenamingLoader(spec.loader)  # type: ignore[assignment]
            return spec
    return None


class _ServingLoader:
    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        _modules.furnish(module)


class _RenamingLoader:
    """Runs one of purecuda's modules with its real loader, and then gives its classes NVIDIA's names."""

    def __init__(self, loader: Any) -> None:
        self._loader = loader

    def __getattr__(self, name: str) -> Any:
        return getattr(self._loader, name)

    def exec_module(self, module: Any) -> None:
        module.__loader__ = module.__spec__.loader = self._loader
        self._loader.exec_module(module)
        _names.rename_classes(module)


FINDER = _Finder()

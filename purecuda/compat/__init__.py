"""Runs programs written for NVIDIA's packages unchanged, by serving their `cuda.*` imports from purecuda."""

from __future__ import annotations

import importlib
import importlib.util
import sys
from importlib.machinery import ModuleSpec

import purecuda.bindings
from purecuda.compat import _private

__all__ = ["install"]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from types import ModuleType

# Each entry covers a module and everything below it. The first match wins.
_HOMES = {
    "cuda.core.experimental.utils": "purecuda.core.utils",
    "cuda.core.experimental": "purecuda.compat._cuda12.experimental",
    "cuda.core": "purecuda.core",
    "cuda.bindings": "purecuda.bindings",
    "cuda.cuda": "purecuda.compat._cuda12.driver",
    "cuda.cudart": "purecuda.compat._cuda12.runtime",
    "cuda.nvrtc": "purecuda.compat._cuda12.nvrtc",
}


def install() -> None:
    """Make `cuda.bindings`, `cuda.core` and the names that NVIDIA has removed import purecuda's modules.

    It lasts for this process, changes no file, and leaves other `cuda.*` packages alone. Calling it again does nothing.
    Raises RuntimeError if one of NVIDIA's modules of those names has been imported already.
    """
    if _FINDER in sys.meta_path:
        return
    taken = sorted(name for name, module in sys.modules.copy().items() if module and _home_of(name))
    if taken:
        raise RuntimeError(
            f"NVIDIA's {taken[0]} has been imported already, and its objects would mix with purecuda's. "
            "Call purecuda.compat.install() before other imports (PyTorch imports cuda.bindings, for one), "
            "or start the program with: python -m purecuda run PROGRAM"
        )
    vars(_cuda_package())["__version__"] = purecuda.bindings.__version__
    sys.meta_path.insert(0, _FINDER)


def _cuda_package() -> ModuleType:
    """The `cuda` namespace that other packages share, or an empty one if none is installed."""
    if "cuda" in sys.modules:
        return sys.modules["cuda"]
    spec = importlib.util.find_spec("cuda")
    if spec is None:
        empty = importlib.util.module_from_spec(ModuleSpec("cuda", None, is_package=True))
        return sys.modules.setdefault("cuda", empty)
    if spec.submodule_search_locations is None:
        raise RuntimeError(f"{spec.origin} hides the package 'cuda'. Give that file another name.")
    return importlib.import_module("cuda")


def _home_of(name: str) -> str | None:
    for alias, home in _HOMES.items():
        if name == alias or name.startswith(alias + "."):
            return home + name.removeprefix(alias)
    return None


def _exists(name: str, path: Sequence[str] | None) -> bool:
    # Nothing may be imported here: finders run under the global import lock.
    others = [finder for finder in sys.meta_path if finder is not _FINDER and hasattr(finder, "find_spec")]
    return any(finder.find_spec(name, path) for finder in others)


def _not_served(name: str) -> ModuleNotFoundError:
    if name.startswith("cuda.bindings.cy"):
        reason = "it is a C interface of NVIDIA's package, and compiled code that cimports it needs that package"
    else:
        reason = "purecuda has nothing of that name, so this import needs NVIDIA's own package"
    return ModuleNotFoundError(f"purecuda.compat is serving the cuda.* imports, but not {name}: {reason}", name=name)


class _AliasFinder:
    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        if name in _private.MODULES:
            return ModuleSpec(name, _PrivateLoader(), is_package=not _private.MODULES[name])  # type: ignore[arg-type]
        # `from cuda.core import x` asks for "purecuda.core.x", because that is the package's own name.
        if name.startswith("purecuda.") and name.removeprefix("pure") in _private.MODULES:
            return ModuleSpec(name, _AliasLoader(name.removeprefix("pure")))  # type: ignore[arg-type]
        asked_as_ours = name.startswith(("purecuda.core.", "purecuda.bindings.")) and "._" not in name
        alias = name.removeprefix("pure") if asked_as_ours else name
        home = _home_of(alias)
        if home is None:
            return None
        if alias in _HOMES or (name.rpartition(".")[0] not in _private.MODULES and _exists(home, path)):
            return None if home == name else ModuleSpec(name, _AliasLoader(home))  # type: ignore[arg-type]
        # importlib.util.find_spec is how programs probe for optional parts: it must answer None, not raise.
        if sys._getframe(2).f_globals.get("__name__") == "importlib.util":
            return None
        raise _not_served(alias)


class _AliasLoader:
    """Hands the import system one of our modules, then gives that module its own spec back."""

    def __init__(self, home: str) -> None:
        self._home = home

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        module = importlib.import_module(self._home)
        self._own_spec = module.__spec__
        return module

    def exec_module(self, module: ModuleType) -> None:
        module.__spec__ = self._own_spec


class _PrivateLoader:
    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        _private.furnish(module)


_FINDER = _AliasFinder()

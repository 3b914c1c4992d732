"""The `cuda.*` modules of the alias. Each has NVIDIA's name, and fetches purecuda's objects as they are asked for."""

from __future__ import annotations

import sys

from purecuda._ffi.lazy import hook, submodule
from purecuda.compat import _names, _private, _release
from purecuda.compat._cuda12 import view

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType
    from typing import Any

_BINDINGS = ["bindings", *(f"bindings.{name}" for name in (*_names.APIS, "utils"))]
_CORE_PARTS = "checkpoint graph system system.exceptions system.typing texture typing utils"
_CORE = ["core", *(f"core.{name}" for name in _CORE_PARTS.split())]
_EXPERIMENTAL = "cuda.core.experimental"
# For each public `cuda.*` module, the module of purecuda that holds its names.
HOMES = {
    **{f"cuda.{name}": f"purecuda.{name}" for name in _BINDINGS + _CORE},
    **{name: f"purecuda.compat._cuda12.{api}" for api, name in _names.REMOVED_MODULES.items()},
    _EXPERIMENTAL: "purecuda.compat._cuda12.experimental",
    f"{_EXPERIMENTAL}.system": "purecuda.compat._cuda12.experimental.system",
    f"{_EXPERIMENTAL}.utils": "purecuda.core.utils",
}
SERVED = {*HOMES, *_private.MODULES}
PACKAGES = {name.rpartition(".")[0] for name in SERVED}


def not_served(name: str) -> ModuleNotFoundError:
    if name.startswith("cuda.bindings.cy"):
        reason = "it is a C interface of NVIDIA's package, and compiled code that cimports it needs that package"
    else:
        reason = "purecuda has nothing of that name, so this import needs NVIDIA's own package"
    return ModuleNotFoundError(f"purecuda.compat is serving the cuda.* imports, but not {name}: {reason}", name=name)


def furnish(module: ModuleType) -> None:
    """Give an empty `cuda.*` module the `__getattr__` and `__dir__` that fetch its contents from purecuda."""
    name, namespace = module.__name__, vars(module)
    contents = _Public(name) if name in HOMES else _private.Private(name, name in PACKAGES)

    def find(attribute: str) -> Any:
        if f"{name}.{attribute}" in SERVED:
            return submodule(name, attribute)
        caller = sys._getframe(1).f_back  # The code that asked the hook's `__getattr__`.
        try:
            return contents.look_up(attribute, caller)
        except AttributeError:
            # In `from cuda.bindings import cudla`, Python would replace the finder's explanation with its own.
            if caller and caller.f_code.co_name == "_handle_fromlist" and attribute != "__all__":
                raise not_served(f"{name}.{attribute}") from None
            raise

    namespace["__doc__"] = f"{name}, as purecuda serves it."
    hook(namespace, find, lambda: [*namespace, *contents.names()], contents.keeps)
    if name == _EXPERIMENTAL:
        __import__(HOMES[name])  # That adds the old spellings to core's classes.


class _Public:
    """The contents of one public module."""

    def __init__(self, name: str) -> None:
        self._name, self._home = name, HOMES[name]
        # Whether the module may store its values. It may not store `system.devices`, since each thread has its own.
        self.keeps = name != f"{_EXPERIMENTAL}.system"
        self._api = self._home.rpartition(".")[2]
        # As 12.9, `cuda.bindings.driver` hides what CUDA 13 added. `cuda.cuda` and the other removed modules do not.
        self._hides_additions = self._api in _names.REMOVED_MODULES and name.startswith("cuda.bindings.")

    def _ours(self) -> Any:
        return submodule(*self._home.rsplit(".", 1))

    def names(self) -> list[str]:
        if self._hides_additions and _release.major() == 12:
            return view.names(self._api)
        ours = self._ours()
        return sorted(
            name for name in {*dir(ours), *getattr(ours, "__all__", ())} if name[0] != "_" and self._has(name)
        )

    def _has(self, name: str) -> bool:
        """False for a module that purecuda's package has as an attribute, but that NVIDIA's does not offer."""
        return f"{self._name}.{name}" in SERVED or not isinstance(vars(self._ours()).get(name), type(sys))

    def look_up(self, name: str, caller: object) -> Any:
        if name == "__version__" and self._name in ("cuda.bindings", "cuda.core", _EXPERIMENTAL):
            return _release.version(self._name.split(".")[1])
        # Without `__all__`, `import *` would get only the names that have been asked for already.
        if name == "__all__" and (self._hides_additions or not hasattr(self._ours(), name)):
            return self.names()
        if name == "__pyx_capi__" or name.startswith("_Helper"):  # The first things that a Cython cimport asks for.
            raise AttributeError(_private.cannot_cimport(self._name))
        if view.differs(self._api, name) and _release.major() == 12:
            if self._hides_additions and view.is_added(self._api, name):
                raise AttributeError(
                    f"module {self._name!r} has no attribute {name!r}, which came with CUDA 13. purecuda presents "
                    f"cuda-bindings {_release.version('bindings')} here; {_release.VARIABLE}=13 changes that"
                )
            value = view.look_up(self._api, name)
        else:
            is_own = name.startswith("__") and name not in ("__all__", "__file__")
            value = self if is_own or not self._has(name) else getattr(self._ours(), name, self)
            if value is self:
                raise AttributeError(f"module {self._name!r} has no attribute {name!r}")
        _names.rename(value, self._home)
        return value

"""Lets purecuda import in the finalisers that run at exit, so that a call made there for the first time works.

After the atexit handlers, CPython disables imports, empties sys.modules, restores the builtins, and only then collects
the modules' objects. Nearly all of purecuda is imported on first use, and importing it all beforehand would slow every
exit. So the imports that purecuda makes from then on, and no others, find the import system put back for them.
Nothing here may keep a module alive through that collection: what the module refers to would not be finalised.
"""

from __future__ import annotations

import _ctypes
import builtins
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_NEEDED = frozenset({"purecuda", "cuda", "ml_dtypes", "numpy", *sys.stdlib_module_names})


class _WhenDropped:
    """CPython offers no hook this late, but it drops some objects at known steps."""

    def __init__(self, action: Callable[[], None]) -> None:
        self.action = action

    def __del__(self) -> None:
        if sys.is_finalizing():
            self.action()


def prepare() -> None:
    # The copy also keeps the frames of an uncaught exception, whose objects would go half way through the disabling.
    system = {**vars(sys), "open": open}
    # This is the last attribute of sys to be cleared before sys.modules is, and it has no use after start-up.
    vars(sys)["__interactivehook__"] = _WhenDropped(lambda: _save_modules(system))


def _save_modules(system: dict[str, Any]) -> None:
    sys.modules.pop(__name__, None)  # So that the hook's globals are never cleared.
    needed = {name: module for name, module in sys.modules.copy().items() if str(name).partition(".")[0] in _NEEDED}
    # Modules that outlive the collection have their globals cleared, last first. Ours must go after their users.
    for name in [name for name in sys.modules.copy() if name not in needed]:
        sys.modules[name] = sys.modules.pop(name)
    saved = _Saved(needed, system)
    # With these the finalisers wait until the builtins are restored, which would have removed the hook.
    waiting = sys.modules.copy(), system
    vars(builtins)["__purecuda_exit__"] = _WhenDropped(lambda held=waiting: saved.hook.install())  # type: ignore[misc]


class _Saved:
    """What imports need. It is garbage along with the modules, and comes back once their finalisers are decided."""

    def __init__(self, modules: dict[str, Any], system: dict[str, Any]) -> None:
        self.modules, self.open = modules, system["open"]
        self.search = {name: system[name] for name in ("path", "path_hooks", "path_importer_cache", "meta_path")}
        self.hook = _Hook(id(self))
        self.cycle = self

    def __del__(self) -> None:
        self.hook.saved = self


class _Hook:
    """Stands in for `__import__`. A weak reference would be cleared before any finaliser, so it has an address."""

    saved: _Saved | None = None

    def __init__(self, address: int) -> None:
        self.address = address  # Valid for ever: the object is not freed before its __del__, which keeps it.

    def install(self) -> None:
        self.plain_import = builtins.__import__
        builtins.__import__ = self

    def __call__(self, *arguments: Any, **keywords: Any) -> Any:
        if sys.meta_path is not None or not _called_by_purecuda():
            return self.plain_import(*arguments, **keywords)
        saved: _Saved = _ctypes.PyObj_FromPtr(self.address)
        sys.modules.update(saved.modules)
        vars(builtins).setdefault("open", saved.open)
        vars(sys).update(saved.search)
        try:
            return self.plain_import(*arguments, **keywords)
        finally:
            vars(sys)["meta_path"] = None


def _called_by_purecuda() -> bool:
    """Also through another package, as when cuda-pathfinder imports while it searches for us."""
    frame: Any = sys._getframe(1).f_back
    while frame and not str(frame.f_globals.get("__name__")).startswith("purecuda"):
        frame = frame.f_back
    return frame is not None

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
    # The copy also keeps the frames of an uncaught exception alive. Otherwise their objects would be finalised after
    # imports are disabled and before the hook is installed.
    system = {**vars(sys), "open": open}
    # CPython drops this attribute just before it empties sys.modules, and nothing uses it after start-up.
    vars(sys)["__interactivehook__"] = _WhenDropped(lambda: _save_modules(system))


def _save_modules(system: dict[str, Any]) -> None:
    sys.modules.pop(__name__, None)  # CPython then does not clear this module's globals, which the hook needs.
    needed = {name: module for name, module in sys.modules.copy().items() if str(name).partition(".")[0] in _NEEDED}
    # CPython clears the globals of surviving modules in reverse order. Move the others to the end, so that ours still
    # work in their finalisers.
    for name in [name for name in sys.modules.copy() if name not in needed]:
        sys.modules[name] = sys.modules.pop(name)
    saved = _Saved(needed, system)
    # Restoring the builtins would remove the hook, so it is installed at that step. Until then every module is kept
    # alive, so that no finaliser runs without the hook.
    waiting = sys.modules.copy(), system
    vars(builtins)["__purecuda_exit__"] = _WhenDropped(lambda held=waiting: saved.hook.install())  # type: ignore[misc]


class _Saved:
    """The modules and search paths that imports need.

    Only its own cycle may refer to this, or it would keep alive whatever the modules refer to. Its __del__ revives it,
    after the collector has chosen which objects to finalise.
    """

    def __init__(self, modules: dict[str, Any], system: dict[str, Any]) -> None:
        self.modules, self.open = modules, system["open"]
        self.search = {name: system[name] for name in ("path", "path_hooks", "path_importer_cache", "meta_path")}
        self.hook = _Hook(id(self))
        self.cycle = self

    def __del__(self) -> None:
        self.hook.saved = self


class _Hook:
    """Stands in for `__import__`.

    It finds the _Saved by its address, because the collector clears weak references before it runs any finaliser.
    """

    saved: _Saved | None = None

    def __init__(self, address: int) -> None:
        self.address = address  # It stays valid, since the object's __del__ stores it in `saved`.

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
    """Whether purecuda is anywhere on the stack. cuda-pathfinder, for one, imports while it searches on our behalf."""
    frame: Any = sys._getframe(1).f_back
    while frame and not str(frame.f_globals.get("__name__")).startswith("purecuda"):
        frame = frame.f_back
    return frame is not None

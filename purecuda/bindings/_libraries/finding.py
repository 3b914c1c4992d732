"""Finds a library of the toolkit: through cuda-pathfinder, which takes the latest, unless the driver needs CUDA 12."""

from __future__ import annotations

import ctypes
import os
import sys

from purecuda._ffi.library import open_first, pathfinder

_nvrtc_on_path: str | None = None


def find_in_toolkit(name: str, file12: str | None) -> ctypes.CDLL:
    """Open a library by pathfinder's name for it. With `file12`, its place in a wheel, CUDA 12's is preferred."""
    if file12 is None:
        return _without_searching(name) or _through_pathfinder(name)
    bare_name = os.path.basename(file12)
    if handle := _already_open(bare_name) or _from_wheel(file12):
        return handle
    latest = _through_pathfinder(name)
    if not os.path.basename(latest._name).startswith((f"lib{name}.so.13", f"{name}64_13", f"{name}_13")):
        return latest
    try:
        return open_first([bare_name])
    except OSError:
        return latest  # It may still do its job, as a compiler of cubins does.


def in_process(name: str) -> ctypes.CDLL | None:
    """The copy that is loaded already, which pathfinder prefers, of a library that has CUDA's version in its name."""
    newer, older = _bare_names(name)
    return _already_open(newer) or _already_open(older)


def nvrtc_search_path() -> str | None:
    """What the system's loader would go by to find NVRTC, for the key of a cache."""
    global _nvrtc_on_path
    if sys.platform != "win32":
        return os.environ.get("LD_LIBRARY_PATH")
    # Pathfinder adds NVRTC's folder to PATH as it loads it. A key that followed would differ from the next run's.
    if _nvrtc_on_path is None or not in_process("nvrtc"):
        folders = os.environ.get("PATH", "").split(os.pathsep)
        files = (os.path.join(folder, name) for name in _bare_names("nvrtc") for folder in folders)
        _nvrtc_on_path = next(filter(os.path.isfile, files), "")
    return _nvrtc_on_path


def _bare_names(name: str) -> tuple[str, str]:
    """The file's names in CUDA 13 and 12. On Windows they hold only for NVRTC."""
    if sys.platform == "win32":
        return f"{name}64_130_0.dll", f"{name}64_120_0.dll"
    return f"lib{name}.so.13", f"lib{name}.so.12"


def _without_searching(name: str) -> ctypes.CDLL | None:
    """Pathfinder's choice, where that is beyond doubt. Importing it takes longer than compiling a small kernel."""
    if sys.platform != "linux":
        return None
    if handle := in_process(name):
        return handle
    import site

    folders = site.getsitepackages() + ([site.getusersitepackages()] if site.ENABLE_USER_SITE else [])
    paths = [path for folder in folders if os.path.isfile(path := f"{folder}/nvidia/cu13/lib/lib{name}.so.13")]
    if len(set(map(os.path.realpath, paths))) != 1:  # Its releases differ on which of several wheels comes first.
        return None
    return ctypes.CDLL(paths[0], mode=os.RTLD_GLOBAL)


def _already_open(bare_name: str) -> ctypes.CDLL | None:
    if sys.platform == "win32":
        find = ctypes.WINFUNCTYPE(ctypes.c_void_p, ctypes.c_wchar_p)(("GetModuleHandleW", ctypes.windll.kernel32))
        return ctypes.CDLL(bare_name, handle=handle) if (handle := find(bare_name)) else None
    try:
        return ctypes.CDLL(bare_name, mode=os.RTLD_NOLOAD)
    except OSError:
        return None


def _from_wheel(file: str) -> ctypes.CDLL | None:
    # A relative entry is the working directory, which is no place to take a library from.
    paths = (os.path.join(folder, "nvidia", file) for folder in sys.path if os.path.isabs(folder))
    path = next(filter(os.path.isfile, paths), None)
    return ctypes.CDLL(os.path.normpath(path)) if path else None


def _through_pathfinder(name: str) -> ctypes.CDLL:
    finder = pathfinder()
    if finder is None:
        raise OSError("  nothing, because cuda-pathfinder, which searches for it, is not available")
    try:
        return ctypes.CDLL(finder.load_nvidia_dynamic_lib(name).abs_path)
    except (RuntimeError, ValueError) as error:  # An older pathfinder refuses a name that it does not know.
        raise OSError(f"  {error}") from None


def open_builtins(nvrtc_path: str, version: int) -> None:
    """NVRTC opens its builtins by their bare name, and some builds do not look beside themselves."""
    major, minor = version // 1000, version % 1000 // 10
    name = (
        f"nvrtc-builtins64_{major}{minor}.dll" if sys.platform == "win32" else f"libnvrtc-builtins.so.{major}.{minor}"
    )
    try:
        ctypes.CDLL(os.path.join(os.path.dirname(os.path.realpath(nvrtc_path)), name))
    except OSError:
        pass  # They may be on the search path, and NVRTC's log says so if they are not.

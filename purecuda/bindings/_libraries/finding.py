"""Finds a library of the toolkit: one that is loaded, then one in a wheel, then whatever cuda-pathfinder finds."""

from __future__ import annotations

import ctypes
import os
import sys

from purecuda._ffi.library import open_first, pathfinder

_nvrtc_on_path: str | None = None


def find_in_toolkit(name: str, files: dict[int, str], major: int) -> ctypes.CDLL:
    """Open a library, of CUDA `major` if there is one. `name` is pathfinder's, and `files` its places in the wheels."""
    if major == 12 and files and (handle := _at_hand([files[12]])):
        return handle
    found = _at_hand(list(files.values())) or _through_pathfinder(name)
    is_13 = os.path.basename(found._name).startswith((f"lib{name}.so.13", f"{name}64_13", f"{name}_13"))
    if major == 13 or not is_13 or not files:
        return found
    try:
        return open_first([os.path.basename(files[12])])
    except OSError:
        return found  # There is no CUDA 12 build. CUDA 13's may still be of use, as for compiling cubins.


def _at_hand(files: list[str]) -> ctypes.CDLL | None:
    """The first of these files that is loaded already or else is in a wheel, found without cuda-pathfinder.

    Pathfinder sees only the wheels in site-packages, and importing it takes longer than compiling a small kernel.
    """
    if handle := next(filter(None, map(already_open, files)), None):
        return handle
    path = next(filter(None, map(in_a_wheel, files)), None)
    return ctypes.CDLL(path, mode=ctypes.RTLD_GLOBAL) if path else None


def in_process(name: str) -> ctypes.CDLL | None:
    """The copy that is loaded already, which pathfinder prefers, of a library that has CUDA's version in its name."""
    newer, older = _bare_names(name)
    return already_open(newer) or already_open(older)


def nvrtc_search_path() -> str | None:
    """What the system's loader would go by to find NVRTC, for the key of a cache."""
    global _nvrtc_on_path
    if sys.platform != "win32":
        return os.environ.get("LD_LIBRARY_PATH")
    # Pathfinder adds NVRTC's folder to PATH as it loads it. Keep the answer from before that, or this process would
    # store its code under a key that the next process does not look for.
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


def already_open(file: str) -> ctypes.CDLL | None:
    """The library with this file's name, from whichever folder, if the process has loaded one."""
    name = os.path.basename(file)
    if sys.platform == "win32":
        find = ctypes.WINFUNCTYPE(ctypes.c_void_p, ctypes.c_wchar_p)(("GetModuleHandleW", ctypes.windll.kernel32))
        return ctypes.CDLL(name, handle=handle) if (handle := find(name)) else None
    try:
        return ctypes.CDLL(name, mode=os.RTLD_NOLOAD)
    except OSError:
        return None


def in_a_wheel(file: str) -> str | None:
    """The path of a file under `nvidia/`, in the first folder of sys.path that has it."""
    # A relative entry is the working directory, which is no place to take a library from.
    paths = (os.path.join(folder, "nvidia", file) for folder in sys.path if os.path.isabs(folder))
    return next((os.path.normpath(path) for path in paths if os.path.isfile(path)), None)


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

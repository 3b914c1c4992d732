"""Loads a shared library on first use, and binds each of its functions on first call."""

from __future__ import annotations

import ctypes
import os
import sys

from purecuda._ffi import process
from purecuda._ffi.lazy import keep_old_names

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

_SEARCH_SYSTEM32 = 0x800  # LOAD_LIBRARY_SEARCH_SYSTEM32: never the working directory.


class LibraryNotFoundError(RuntimeError):
    """A CUDA library is missing or unusable.

    Each one is also cuda-pathfinder's DynamicLibNotFoundError, which programs written for NVIDIA's packages catch.
    """

    __module__ = "purecuda"

    def __new__(cls, *args: object) -> LibraryNotFoundError:
        if cls is LibraryNotFoundError and (finder := pathfinder()):
            cls = type(cls.__name__, (cls, finder.DynamicLibNotFoundError), {"__module__": cls.__module__})
        return RuntimeError.__new__(cls, *args)

    def __reduce__(self) -> tuple[Any, ...]:
        return LibraryNotFoundError, self.args, vars(self) or None


class MissingFunctionError(RuntimeError):
    """The loaded library is too old for one call."""

    __module__ = "purecuda"


keep_old_names(globals())


def dotted(version: int) -> str:
    """13.5 for 13050, which is how `Library.version` counts."""
    return f"{version // 1000}.{version % 1000 // 10}"


def pathfinder() -> Any:
    """NVIDIA's library finder, or None. It is imported late because that takes longer than all of purecuda."""
    if sys.platform == "darwin":  # Importing it fails there, and there is no CUDA to find.
        return None
    try:
        from cuda import pathfinder
    except ImportError:
        return None
    return pathfinder


class _Function(ctypes._CFuncPtr):  # type: ignore[name-defined,misc]
    """A raw function. With no restype it returns a C int, and is a little quicker than with one."""

    _flags_ = ctypes._FUNCFLAG_CDECL  # type: ignore[attr-defined]


class Functions:
    """Raw functions by name. They have no argtypes, so a 64-bit argument must be a 64-bit object."""

    def __init__(self, library: Library) -> None:
        self._library = library

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        function = self._library.bind(name)
        setattr(self, name, function)
        return function


def on_first_call(functions: Functions, name: str, namespace: dict[str, Any]) -> Any:
    """A value for the global `_<name>` that replaces itself with the raw function. Globals are the quickest to load."""

    def first_call(*arguments: Any) -> Any:
        function = namespace[f"_{name}"] = getattr(functions, name)
        return function(*arguments)

    return first_call


class Library:
    """Subclasses say where the library is, and how it tells its version."""

    title: str
    variable: str  # The environment variable that names an exact file.
    advice: str
    anchor: str  # Symbols that identify the library. Every version has at least one of them.

    def __init__(self) -> None:
        self.functions = Functions(self)
        self._handle: ctypes.CDLL | None = None

    def find(self) -> ctypes.CDLL:
        """Open the library, or raise OSError with what was tried."""
        raise NotImplementedError

    def read_version(self, handle: ctypes.CDLL) -> int:
        raise NotImplementedError

    def admit(self, handle: ctypes.CDLL) -> None:
        """The last step of loading, which may refuse the library."""

    @property
    def loaded(self) -> bool:
        return self._handle is not None

    @property
    def path(self) -> str:
        return file_of(self.load(), self.anchor)

    def version(self) -> int:
        return self.read_version(self.load())

    def load(self) -> ctypes.CDLL:
        # No lock: opening a library twice gives the same one.
        if self._handle is None:
            handle = self._open()
            self.admit(handle)
            self._handle = handle
        return self._handle

    def _open(self) -> ctypes.CDLL:
        chosen = os.environ.get(self.variable)
        try:
            handle = ctypes.CDLL(os.path.abspath(os.path.expanduser(chosen))) if chosen else self.find()
        except OSError as error:
            if chosen:
                problem = f"{self.variable} is {chosen!r}, which cannot be loaded: {error}\nCorrect or unset it."
            else:
                problem = (
                    f"{self.title} was not found. Tried:\n{error}\n{self.advice}, or set {self.variable} to its path."
                )
            raise LibraryNotFoundError(problem) from None
        if not any(hasattr(handle, name) for name in self.anchor.split()):
            source = f" (from {self.variable})" if chosen else ""
            raise LibraryNotFoundError(
                f"{handle._name}{source} is not {self.title}, or too old: it has no {self.anchor}"
            )
        return handle

    def symbol(self, name: str) -> Any:
        """A new function object for the symbol, or None if the library lacks it."""
        handle = self.load()
        try:
            function = _Function((name, handle))
        except AttributeError:
            return None
        if not process.is_switched_on("PURECUDA_TRACE"):
            return function
        from purecuda._ffi.trace import Traced

        function = Traced((name, handle))
        function.symbol, function.describe = name, self.describer()
        return function

    def describer(self) -> Any:
        """The function that describes this library's calls in the trace."""
        from purecuda._ffi.trace import describe

        return describe

    def bind(self, name: str) -> Any:
        """The raw function, or raise MissingFunctionError."""
        raise NotImplementedError

    def has(self, name: str) -> bool:
        try:
            getattr(self.functions, name)
        except MissingFunctionError:
            return False
        return True


def open_first(names: Iterable[str]) -> ctypes.CDLL:
    """Open the first of some system libraries that loads."""
    problems = []
    for name in names:
        try:
            if sys.platform == "win32" and not os.path.dirname(name):
                return ctypes.CDLL(name, winmode=_SEARCH_SYSTEM32)
            return ctypes.CDLL(name)
        except OSError as error:
            problems.append(f"  {name}: {str(error).removeprefix(f'{name}: ')}")
    raise OSError("\n".join(problems))


def file_of(handle: ctypes.CDLL, anchor: str) -> str:
    """The file behind a library, which may have been opened by its bare name."""
    if sys.platform == "win32":
        buffer = ctypes.create_unicode_buffer(32768)
        ctypes.windll.kernel32.GetModuleFileNameW(ctypes.c_void_p(handle._handle), buffer, len(buffer))
        return buffer.value
    info = (ctypes.c_char_p * 4)()  # Dl_info, whose first field is the file name.
    ctypes.CDLL(None).dladdr(next(handle[name] for name in anchor.split() if hasattr(handle, name)), info)
    return os.path.abspath(os.fsdecode(info[0] or handle._name))

"""What jit or module was asked to compile. It is plain data, and never changes once it is made."""

from __future__ import annotations

import os

from purecuda.core._base.text import source_text
from purecuda.core._compile.cache import ProgramCacheResource, value_bytes
from purecuda.core._compile.flags import macro_list
from purecuda.core._compile.object_code import ObjectCode
from purecuda.core._compile.user_folder import CACHE_VARIABLES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import Any, TypeAlias

    Input: TypeAlias = tuple[str, str | bytes]  # Something to link: its kind, and its path or the code itself.

STRING_NAME = "source.cu"  # What the compiler calls a source that is no file.
_SOURCE_SUFFIXES = (".cu", ".cuh", ".c", ".cc", ".cpp", ".h", ".hpp")
_INPUT_KINDS = {
    ".cu": "c++",
    ".a": "library",
    ".lib": "library",
    ".o": "object",
    ".obj": "object",
    **{f".{kind}": kind for kind in ("cubin", "fatbin", "ltoir", "ptx")},
}


class Request:
    """The source, the name of its file, the fields of ProgramOptions, what to link, and where to cache.

    `caller` is the Python file and line that asked, for messages. Requests with equal `identity` give the same code
    for as long as no file is edited.
    """

    __slots__ = ("cache", "caller", "file_name", "identity", "inputs", "options", "source")

    def __init__(
        self,
        source: bytes,
        file_name: str,
        options: Mapping[str, Any],
        inputs: list[Input],
        cache: bool | ProgramCacheResource,
        caller: tuple[str, int] | None,
    ) -> None:
        if cache is not True and not isinstance(cache, (bool, ProgramCacheResource)):
            raise TypeError(f"cache must be True, False or a ProgramCacheResource; got {type(cache).__name__}")
        self.source, self.file_name, self.inputs, self.cache, self.caller = source, file_name, inputs, cache, caller
        self.options = {name: _plain(options[name], name) for name in sorted(options)}
        store = tuple(map(os.environ.get, CACHE_VARIABLES)) if cache is True else id(cache)
        self.identity = source, file_name, repr(self.options), tuple(inputs), store

    @staticmethod
    def of(source: object, options: Mapping[str, Any], link: Any, cache: Any, caller: Any = None) -> Request:
        """From the arguments of jit or module. `caller` is the frame that called it."""
        if isinstance(source, str):
            if source.lower().endswith(_SOURCE_SUFFIXES) and "\n" not in source and "(" not in source:
                raise ValueError(f"a str is taken as the source itself: for a file, pass Path({source!r})")
            file_name, text = STRING_NAME, source_text(source)
        elif isinstance(source, os.PathLike):
            file_name = os.path.abspath(os.fsdecode(source))
            text = read_source(file_name)
        else:
            raise TypeError(f"source must be CUDA C++ as a str, or the Path of a file; got {type(source).__name__}")
        inputs = [_input(each) for each in (link if isinstance(link, (list, tuple)) else [link])] if link else []
        if (arch := options.get("arch")) and not (isinstance(arch, str) and "_" in arch):
            raise ValueError(f"arch must be one architecture, such as 'sm_90'; got {arch!r}. save() takes several")
        place = caller and (caller.f_code.co_filename, caller.f_lineno)
        return Request(text, file_name, options, inputs, cache, place)

    def with_options(self, **options: Any) -> Request:
        return Request(self.source, self.file_name, self.options | options, self.inputs, self.cache, self.caller)

    def with_macros(self, macros: Mapping[str, object]) -> Request:
        """The same, with these macros added or in place of those with their names."""
        kept = [each for each in macro_list(self.options.get("define_macro")) if _macro_name(each) not in macros]
        return self.with_options(define_macro=[*kept, *sorted(macros.items())])

    def with_checks(self) -> Request:
        """As PURECUDA_CHECK compiles it. A build for a debugger has line information already."""
        checked = self.with_macros({"PURECUDA_CHECK": 1})
        return checked if self.options.get("debug") else checked.with_options(lineinfo=True)

    @property
    def text(self) -> str:
        return self.source.decode("utf-8", "surrogateescape")

    @property
    def input_paths(self) -> list[str]:
        return [given for _, given in self.inputs if isinstance(given, str)]

    def state(self) -> dict[str, Any]:
        """For a pickle. It holds the text and the working folder, so that it means the same wherever it is opened."""
        given = {"source": self.text, "file": self.file_name, "options": self.options, "link": self.inputs}
        return {**given, "cache": self.cache, "folder": os.getcwd()}

    @staticmethod
    def from_state(state: dict[str, Any]) -> Request:
        if "file" not in state:  # The pickles of release 0.1.0 hold jit's arguments.
            return Request.of(state["source"], state["options"], None, state["cache"])
        file_name, options, folder = state["file"], dict(state["options"]), state["folder"]
        if os.path.isdir(folder) and not os.path.samefile(folder, os.curdir):
            file_name = os.path.join(folder, file_name)
            for option in {"include_path", "pre_include"}.intersection(options):
                paths = options[option] if isinstance(options[option], (list, tuple)) else [options[option]]
                options[option] = [_from_folder(folder, path) for path in paths]
        return Request(source_text(state["source"]), file_name, options, state["link"], state["cache"], None)


def read_source(path: str) -> bytes:
    with open(path, encoding="utf-8", errors="surrogateescape") as file:
        text = file.read().removesuffix("\x1a")  # Some Windows tools end a file with Ctrl-Z.
    if "\0" in text.rstrip("\0"):
        raise ValueError(f"{path} holds zero bytes, so it is UTF-16 or not text: save it as UTF-8")
    return source_text(text)


def _from_folder(folder: str, path: Any) -> Any:
    """A header that is not in the folder is left for include_path to find."""
    return os.path.join(folder, path) if path and os.path.exists(os.path.join(folder, path)) else path


def _macro_name(macro: Any) -> object:
    return macro.partition("=")[0] if isinstance(macro, str) else macro[0]


def _input(given: object) -> Input:
    if isinstance(given, ObjectCode):
        return given.code_type, os.path.abspath(given.code) if isinstance(given.code, str) else value_bytes(given)
    if not isinstance(given, (str, os.PathLike)):
        raise TypeError(f"link takes paths and ObjectCodes, or a list of them; got {type(given).__name__}")
    path = os.path.abspath(os.fsdecode(given))
    if (kind := _INPUT_KINDS.get(os.path.splitext(path)[1].lower())) is None:
        raise ValueError(f"cannot link {given!s:.200}: the name of a file must end in one of {', '.join(_INPUT_KINDS)}")
    return kind, path


def _plain(value: Any, name: str) -> Any:
    """A copy made of built-in types, whose repr can serve in a cache key."""
    if value is None or type(value) in (str, bool, int, float):
        return value
    if isinstance(value, (list, tuple)):
        items = [_plain(item, name) for item in value]
        return items if isinstance(value, list) else tuple(items)
    if isinstance(value, (str, bytes, os.PathLike)):
        return str.__str__(os.fsdecode(value))
    if hasattr(value, "__index__"):
        return value.__index__()
    if hasattr(value, "is_integer"):  # One of NumPy's floats.
        return float(value)
    if name == "define_macro" and hasattr(value, "items"):
        return _plain(list(value.items()), name)
    raise TypeError(f"the option {name} takes booleans, numbers, strings, paths or lists; got {type(value).__name__}")

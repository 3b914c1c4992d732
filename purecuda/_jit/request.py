"""What jit was asked to compile, and what came of it. Both are plain data."""

from __future__ import annotations

import os

from purecuda.core._base.text import source_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Request:
    """The source, the name of its file, the kernel's name if one was given, and the fields of ProgramOptions."""

    __slots__ = ("file_name", "kernel_name", "options", "source")

    def __init__(self, source: object, kernel_name: object, options: dict[str, Any]) -> None:
        if kernel_name is not None and not isinstance(kernel_name, str):
            raise TypeError(f"name must be a str, such as 'scale<float>', or None; got {type(kernel_name).__name__}")
        self.kernel_name = kernel_name
        self.options = {name: _plain(value, name) for name, value in sorted(options.items())}
        if isinstance(source, os.PathLike):
            self.file_name = os.path.abspath(os.fsdecode(source))
            self.source = _read(self.file_name)
        elif not isinstance(source, str):
            raise TypeError(f"source must be CUDA C++ as a str, or the Path of a file; got {type(source).__name__}")
        elif source.endswith((".cu", ".cuh")) and "\n" not in source and "(" not in source:
            raise ValueError(f"a str is taken as the source itself: for a file, pass Path({source!r})")
        else:
            self.file_name, self.source = "source.cu", source_text(source)


def _read(path: str) -> bytes:
    with open(path, encoding="utf-8", errors="surrogateescape") as file:
        text = file.read().removesuffix("\x1a")  # Some Windows tools end a file with Ctrl-Z.
    if "\0" in text.rstrip("\0"):
        raise ValueError(f"{path} holds zero bytes, so it is UTF-16 or not text: save it as UTF-8")
    return source_text(text)


def _plain(value: Any, name: str) -> Any:
    """A copy whose repr says all of it."""
    if isinstance(value, (list, tuple)):
        items = [_plain(item, name) for item in value]
        return items if isinstance(value, list) else tuple(items)
    if isinstance(value, (str, bytes, os.PathLike)):
        return os.fsdecode(value)
    if value is None or isinstance(value, bool):
        return value
    if hasattr(value, "__index__"):
        return value.__index__()
    raise TypeError(f"the option {name} takes booleans, integers, strings, paths or lists; got {type(value).__name__}")


class Build:
    """One kernel's code for one architecture. `parameters` has the fields of each Parameter."""

    __slots__ = ("code", "code_type", "log", "name", "parameters", "symbol")

    def __init__(
        self, code: bytes, code_type: str, symbol: bytes, name: str, parameters: list[tuple[Any, ...]], log: str
    ) -> None:
        self.code, self.code_type, self.symbol, self.name = code, code_type, symbol, name
        self.parameters, self.log = parameters, log

    def fields(self) -> tuple[Any, ...]:
        """The constructor's arguments."""
        return self.code, self.code_type, self.symbol, self.name, self.parameters, self.log

"""Checked conversions of the text that users hand to NVRTC and the driver."""

from __future__ import annotations

import ctypes
import os
import sys

from purecuda._ffi.pointers import as_path
from purecuda._ffi.scalars import a_or_an


def c_text(value: object, name: str) -> bytes:
    """A str, bytes or path as the bytes of a C string, in the file system's encoding so that paths stay intact."""
    if not isinstance(value, (str, bytes, os.PathLike)):
        raise TypeError(f"{name} must be a str, bytes or path; got {type(value).__name__}")
    return as_path(value, name)


def ascii_alias(path: str) -> str:
    """On Windows, C opens files by the ANSI code page, which may lack a path's characters. Short names are ASCII.

    This is the path with the short name of as much of it as exists. A volume may have no short names.
    """
    if sys.platform != "win32" or path.isascii():
        return path
    short = ctypes.create_unicode_buffer(32768)
    if ctypes.windll.kernel32.GetShortPathNameW(path, short, len(short)):
        return short.value
    folder, name = os.path.split(path)
    return os.path.join(ascii_alias(folder), name) if folder != path else path


def source_text(code: object) -> bytes:
    """Source as an editor saved it, without the byte-order mark and with plain line ends."""
    if not isinstance(code, str):
        advice = "read it with Path.read_text()" if isinstance(code, os.PathLike) else "decode bytes first"
        raise TypeError(f"code must be a str that holds the source; got {type(code).__name__}: {advice}")
    # PTX from NVRTC ends with a zero.
    text = code.removeprefix("\ufeff").rstrip("\0").replace("\r\n", "\n").replace("\r", "\n")
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise ValueError(
            f"code has a zero character on line {line}, where the compiler would stop reading. "
            "If the file is UTF-16, read it with encoding='utf-16'."
        )
    return text.encode("utf-8", "surrogateescape")


def type_of(value: object) -> str:
    """What a message calls a value of the wrong type: "a list", "an int" or "None"."""
    name = type(value).__name__
    return "None" if value is None else a_or_an("NumPy record" if name == "void" else name)


def log_text(log: bytes) -> str:
    return log.decode("utf-8", "backslashreplace")

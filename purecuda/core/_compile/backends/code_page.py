"""Spells paths for NVRTC on Windows, where it reads them in the ANSI code page and not as UTF-8.

Elsewhere these functions change nothing.
"""

from __future__ import annotations

import os
import re
import sys

from purecuda.core._base.text import ascii_alias, log_text

_MACRO_FLAGS = (b"-D", b"--define-macro", b"-U", b"--undefine-macro")
_FLAG_AND_VALUE = rb"(?s)(-I|-[-\w]+=|)(.*)"
_NOT_OPENED = rb"open (?:source )?file (.*)"


def program_name(name: str) -> bytes:
    """NVRTC fails on any name that is not ASCII. Only its folder matters, where quoted includes are sought."""
    if sys.platform != "win32":
        return os.fsencode(name)
    return re.sub(r"[^\0-\x7f]", "_", ascii_alias(name)).encode()


def flags(given: list[bytes], name: str) -> list[bytes]:
    """The flags with their paths spelled for NVRTC. Macros stay UTF-8, as the source is."""
    if sys.platform != "win32":
        return given
    folder = os.path.dirname(name)
    # NVRTC would find the source's folder from the program's name, but that name must be ASCII.
    if not ascii_alias(folder).isascii():
        given = [b"--include-path=" + os.fsencode(folder), *given]
    spelled = []
    for before, flag in zip([b"", *given], given, strict=False):
        if not (flag.isascii() or flag.startswith(_MACRO_FLAGS) or before in _MACRO_FLAGS):
            option, path = re.findall(_FLAG_AND_VALUE, flag)[0]
            flag = option + (_in_code_page(ascii_alias(os.fsdecode(path))) or path)
        spelled.append(flag)
    return spelled


def log(written: bytes, given: list[bytes], name: str) -> bytes:
    """The log with the user's own spelling of each path, and with the cause if NVRTC could not be given one."""
    if sys.platform != "win32":
        return written
    values = [re.findall(_FLAG_AND_VALUE, flag)[0][1] for flag in given if not flag.startswith(_MACRO_FLAGS)]
    paths = [path for path in [os.path.dirname(name), *map(os.fsdecode, values)] if not path.isascii()]
    spellings = {_in_code_page(ascii_alias(path)): path for path in paths}
    # Match the name only with its punctuation, since its ASCII form may be a mere underscore.
    for form in "{}(", '"{}"':
        spellings[form.format(program_name(name).decode()).encode()] = form.format(name)
    failure = re.search(_NOT_OPENED, written)
    for spelling in sorted(filter(None, spellings), key=len, reverse=True):
        written = written.replace(spelling, os.fsencode(spellings[spelling]))
    if failure and (None in spellings or not failure[1].isascii()):
        written += os.fsencode(
            f"\nOn Windows, NVRTC reads paths in the ANSI code page, so it cannot open "
            f"{spellings.get(None) or log_text(failure[1])}. Use a path that is all ASCII.\n"
        )
    return written


def _in_code_page(path: str) -> bytes | None:
    try:
        return path.encode("mbcs")
    except UnicodeEncodeError:
        return None

"""Refuses a link in which two inputs define one function or variable.

nvJitLink only prints that error and keeps the first definition, or crashes if it has optimised a link before.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress

from purecuda._ffi.pointers import ELF
from purecuda._jit.kernel_names import of_symbol
from purecuda._jit.variables import visible_symbols
from purecuda.bindings._libraries import NVRTC
from purecuda.core._compile.backends.nvjitlink import INCREMENTAL_SINCE
from purecuda.core._compile.linker import Linker, nvjitlink_version
from purecuda.core._compile.object_code import ObjectCode
from purecuda.core._kernel.signatures.binaries import strong_symbols
from purecuda.errors import CUDAError

_LOGGED = re.compile(r"Multiple definition of '(\w+)' in '(.*)', first defined in '(.*)'")
_FROM_LTO = "ltoPtx"  # nvJitLink's name for all that it has optimised together.
_ARCHIVE, _MEMBER_HEADER = b"!<arch>\n", 60


def refuse_duplicates(codes: list[ObjectCode], arch: str) -> None:
    owners: dict[bytes, ObjectCode] = {}
    for code in codes:
        for part in _parts_of(code):
            for symbol in _defined_by(part, arch):
                if (first := owners.setdefault(symbol, part)) is not part:
                    raise _refusal(symbol, first.name, part.name)


def refuse_logged_duplicates(log: str) -> None:
    """Old linkers cannot list LTO IR's symbols. A clash with one is in the error log, though the link succeeds."""
    if found := _LOGGED.search(log):
        second, first = (name.replace(_FROM_LTO, "the code that is optimised together") for name in found.group(2, 3))
        raise _refusal(found[1].encode(), first, second)


def _refusal(symbol: bytes, *names: str) -> ValueError:
    places = " and ".join(name or "an ObjectCode" for name in names)
    return ValueError(f"{of_symbol(symbol)} is defined in both {places}: keep one, or make it inline or static")


def _parts_of(code: ObjectCode) -> Iterator[ObjectCode]:
    """The code itself, or a library's objects. The linker takes them all, so they can clash with each other too."""
    image = code._for_driver()[0] if code.code_type == "library" else b""
    if not image.startswith(_ARCHIVE):
        yield code
        return
    at, number = len(_ARCHIVE), 0
    while (size := image[at + 48 : at + 58].strip()).isdigit():
        start, end = at + _MEMBER_HEADER, at + _MEMBER_HEADER + int(size)
        if not image.startswith((b"/ ", b"// ", b"/SYM64/"), at):  # The tables of symbols and of long names.
            number += 1
            yield ObjectCode.from_object(image[start:end], name=f"object {number} of {code.name or 'a library'}")
        at = end + end % 2


def _defined_by(code: ObjectCode, arch: str) -> list[bytes]:
    """The symbols that no other input may define."""
    if code.code_type in ("cubin", "ptx"):
        image = code._for_driver()[0]
        return strong_symbols(image) if image.startswith(ELF) else visible_symbols(image)
    if nvjitlink_version() < NVRTC.version():
        return []
    # Objects, fatbins and LTO IR cannot be read, so each is linked alone to get a cubin. Both options keep unused
    # functions, but only an incremental link allows calls of other files.
    option = "incremental" if nvjitlink_version() >= INCREMENTAL_SINCE else "debug"
    for has_lto_ir in False, True:
        options = {"arch": arch, option: True, "link_time_optimization": has_lto_ir or None}
        with suppress(CUDAError, ValueError), Linker(code, options=options) as linker:
            return strong_symbols(linker.link("cubin")._for_driver()[0])
    # The link failed, usually because this input calls another file. If it is damaged, the real link reports that.
    return []

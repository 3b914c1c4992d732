"""Refuses a link in which two inputs define one function or variable, or disagree about its type.

nvJitLink only prints those errors and links all the same, or crashes if it has optimised a link before.
"""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Iterator

from purecuda._ffi.pointers import ELF
from purecuda._jit.kernel_names import of_symbol
from purecuda._jit.symbols import Symbol, symbols_of
from purecuda._jit.variables import visible_symbols
from purecuda.bindings._libraries import NVJITLINK, NVRTC, dotted
from purecuda.core._compile.backends.nvjitlink import INCREMENTAL_SINCE, NvJitLinkBackend
from purecuda.core._compile.linker import nvjitlink_version
from purecuda.core._compile.linker_options import LinkerOptions
from purecuda.core._compile.object_code import ObjectCode
from purecuda.errors import CUDAError

_PRINTED = re.compile(r"(?:(Multiple definition of)|doesn't match for) '([\w$]+)' in '(.*?)', first")
_FROM_LTO = "ltoPtx"  # nvJitLink's name for all that it has optimised together.
_ARCHIVE, _MEMBER_HEADER = b"!<arch>\n", 60
_TAKES_R_SINCE = 13000  # That is the flag of an incremental link.
_STARTED = "linking"
_TRIAL = f"""
import pickle, sys
sys.path[:] = pickle.load(sys.stdin.buffer)
from purecuda.core._compile.backends.nvjitlink import NvJitLinkBackend
inputs = pickle.load(sys.stdin.buffer)
print({_STARTED!r}, flush=True)
linker = NvJitLinkBackend(*inputs)
linker.build("cubin")
print(linker.logs.error)
"""


def refuse_conflicts(codes: list[ObjectCode], arch: str) -> bool:
    """Whether every input could be checked."""
    listed = [(part, _symbols(part, arch)) for code in codes for part in _parts_of(code)]
    everything = [(part, symbol) for part, symbols in listed for symbol in symbols or ()]
    owners: dict[bytes, tuple[ObjectCode, Symbol]] = {}
    for part, symbol in sorted(everything, key=lambda pair: (not pair[1].is_defined, pair[1].is_weak)):
        owner, definition = owners.setdefault(symbol.name, (part, symbol))
        places = " and ".join(each.name or "an ObjectCode" for each in (owner, part))
        if owner is not part and symbol.is_defined and not symbol.is_weak:
            raise _defined_twice(symbol.name, f"both {places}")
        is_different = any(a and b and a != b for a, b in zip(symbol.traits, definition.traits, strict=True))
        if is_different and not symbol.is_defined:
            raise _mismatched(symbol.name, places)
    return all(symbols is not None for _, symbols in listed)


def refuse_printed_conflicts(codes: list[ObjectCode], options: LinkerOptions) -> None:
    """Try the link in another process, where what nvJitLink prints can be read and a crash does no harm."""
    import pickle
    import subprocess

    output = ""
    if sys.executable and not getattr(sys, "frozen", False):
        result = subprocess.run(
            [sys.executable, "-I", "-S", "-c", _TRIAL],
            input=pickle.dumps(sys.path) + pickle.dumps((codes, options)),
            env={**os.environ, "PURECUDA_LIBNVJITLINK": NVJITLINK.path},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            check=False,
        )
        output = result.stdout.decode("utf-8", "replace")
    if found := _PRINTED.search(output):
        places = f"{found[3].replace(_FROM_LTO, 'the code that is optimised together')} and another input"
        symbol = found[2].encode()
        raise _defined_twice(symbol, f"both {places}") if found[1] else _mismatched(symbol, places)
    if _STARTED not in output.splitlines():
        raise RuntimeError(
            f"nvJitLink {dotted(NVJITLINK.version())} can check these inputs for a second definition only in another "
            f"Python process, and none would start: install nvJitLink {dotted(INCREMENTAL_SINCE)} or later.\n{output}"
        )


def _defined_twice(symbol: bytes, places: str) -> ValueError:
    return ValueError(f"{of_symbol(symbol)} is defined in {places}: keep one, or make it inline or static")


def _mismatched(symbol: bytes, places: str) -> ValueError:
    return ValueError(f"{of_symbol(symbol)} has different types or memory spaces in {places}: declare it alike in both")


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


class _Lister(NvJitLinkBackend):
    """Links one input alone. Both flags keep unused functions, but only -r allows calls of other files."""

    def _flags(self, options: LinkerOptions) -> list[str]:
        return [*super()._flags(options), "-r" if NVJITLINK.version() >= _TAKES_R_SINCE else "-g", "-no-cache"]


def _symbols(code: ObjectCode, arch: str) -> list[Symbol] | None:
    """None if the linker cannot list them. If that is because the input is damaged, the real link says so."""
    image = code._for_driver()[0] if code.code_type in ("cubin", "ptx") else b""
    if image.startswith(ELF):
        return symbols_of(image)
    if nvjitlink_version() < NVRTC.version():  # The driver links, and fails on a conflict.
        return list(map(Symbol, visible_symbols(image)))
    found = None
    for has_lto_ir in False, True:  # Without -lto, an object that has only LTO IR may seem empty.
        try:
            linker = _Lister([code], LinkerOptions(arch=arch, link_time_optimization=has_lto_ir or None))
            found = symbols_of(linker.build("cubin")[0]._for_driver()[0])
        except (CUDAError, ValueError) as error:
            if "Undefined reference" in str(error):
                return None
            continue
        if has_lto_ir and NVJITLINK.version() < INCREMENTAL_SINCE:  # These drop the unused functions of LTO IR.
            return None
        if any(each.is_defined for each in found):
            break
    return found

"""Precompiles the headers of a source that is compiled again and again, as one is while it is being edited.

Making a precompiled header takes longer than a plain compilation, so it is done when the same includes and options
come a second time, and pays from the third. NVRTC can use one only in the process that made it.
"""

from __future__ import annotations

import os
import re
from _thread import allocate_lock
from functools import cache, lru_cache

from purecuda._jit.host_code import compile_source
from purecuda.bindings import nvrtc
from purecuda.bindings._libraries import NVRTC
from purecuda.core._base.call import call
from purecuda.core._base.cpp_text import tokens
from purecuda.core._compile.flags import verbatim
from purecuda.errors import NVRTCError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from purecuda._jit.header_file import HeaderFile
    from purecuda._jit.host_code.preprocessor import Place
    from purecuda._jit.host_code.source_files import SourceFiles
    from purecuda.core._compile.nvrtc_options import NvrtcOptions
    from purecuda.core._compile.object_code import ObjectCode

_KEPT = 4  # Few precompiled headers are kept, since CUB's is a file of 300 MB.
_HEAP_BYTES = 1 << 30  # NVRTC's heap of 256 MB is too small for CUB, and resizing it later invalidates every header.
_MESSAGE = r"(?m)^.*precompiled header file.*\n"
# The warnings that a precompiled header cannot be used, which is handled here, and that #line prevents making one.
_SILENCED = "--diag-suppress=629,630,20283"


class _Headers:
    """What is known of one set of includes and options."""

    def __init__(self) -> None:
        self.was_compiled = False
        self.failures = 0
        self.file: HeaderFile | None = None
        self.creating = allocate_lock()


@lru_cache(maxsize=_KEPT)
def _headers(*identity: object) -> _Headers:
    return _Headers()


@cache
def _enlarge_heap() -> None:
    if call(nvrtc.nvrtcGetPCHHeapSize) < _HEAP_BYTES:
        call(nvrtc.nvrtcSetPCHHeapSize, _HEAP_BYTES)


def _with(options: NvrtcOptions, create_pch: str | None = None, use_pch: str | None = None) -> NvrtcOptions:
    flags = [*map(os.fsdecode, verbatim(options.extra_flags, "extra_flags")), _SILENCED]
    return options.replace(create_pch=create_pch, use_pch=use_pch, extra_flags=flags)


def _leading_includes(source: str) -> tuple[str, list[int]]:
    """The directives that start the source, as far as its last include, and the offsets at which a header can stop.

    Those are after the last include and, should that fail, before the first of the user's own headers. jit's copy of
    one that has host code starts with #line, which NVRTC cannot precompile.
    """
    words: list[str] = []
    line: list[str] = []
    count = end = early_end = depth = 0
    has_include = has_own = False
    for word, offset in tokens(source):
        if word != "\n":
            if not line and word != "#":
                break
            line.append(word)
        elif line:
            directive = "".join(line[1:2])
            depth += directive.startswith("if") - (directive == "endif")
            has_include |= directive == "include"
            has_own |= directive == "include" and line[2:3] != ["<"]
            words += [*line, "\n"]
            line = []
            if has_include and not depth:
                count, end, has_include = len(words), offset + 1, False
                early_end = early_end if has_own else end
    return " ".join(words[:count]), [end, early_end or end] if end else []


class Precompiler:
    """Compiles one source. All compilations within one `with` count as a single use of its includes."""

    def __init__(self, source: str, files: SourceFiles | None) -> None:
        self._source, self._files = source, files
        self._includes, self._stops = _leading_includes(source) if "include" in source else ("", [])
        self._is_possible = bool(self._stops and files and files.is_complete and NVRTC.has("nvrtcGetPCHHeapSize"))
        self._met: list[_Headers] = []
        self._answers: dict[Place, bool] = {}

    def __enter__(self) -> None:
        pass

    def __exit__(self, *exception: object) -> None:
        for headers in self._met:
            headers.was_compiled = True

    def compile(self, options: NvrtcOptions, expressions: Sequence[str], suffix: str) -> tuple[ObjectCode, str]:
        if self._is_possible and self._files is not None:
            # NVRTC does not notice that a header has been edited, so their digests are part of the identity.
            flags, digests = tuple(options.flags), frozenset(self._files.digests.items())
            headers = _headers(self._includes, options.name, flags, digests, os.getcwd())
            self._met.append(headers)
            if headers.was_compiled and headers.failures < len(self._stops):
                try:
                    if result := self._with_header(headers, options, expressions, suffix):
                        return result
                except (NVRTCError, OSError) as error:
                    message = re.sub(_MESSAGE, "", str(error))
                    if isinstance(error, NVRTCError) and not re.search("precompiled|[Cc]atastrophic", message):
                        error.args = (message,)
                        raise
                    headers.file, headers.failures = None, headers.failures + 1  # Such as a full disk.
        return compile_source(self._source, options, expressions, suffix, self._answers, self._files)

    def _with_header(
        self, headers: _Headers, options: NvrtcOptions, expressions: Sequence[str], suffix: str
    ) -> tuple[ObjectCode, str] | None:
        """Compile with the precompiled header, or make it. Gives None while another thread is making it."""
        if file := headers.file:
            options = _with(options, use_pch=file.path)
            code, log = compile_source(self._source, options, expressions, suffix, self._answers, self._files)
            if "using precompiled header" not in log:  # NVRTC found it unfit, and compiled without it.
                headers.file, headers.failures = None, headers.failures + 1
            return code, re.sub(_MESSAGE, "", log)
        if not headers.creating.acquire(blocking=False):
            return None
        try:
            return self._create(headers, options, expressions, suffix)
        finally:
            headers.creating.release()

    def _create(
        self, headers: _Headers, options: NvrtcOptions, expressions: Sequence[str], suffix: str
    ) -> tuple[ObjectCode, str]:
        from purecuda._jit.header_file import HeaderFile

        assert self._files is not None
        _enlarge_heap()
        # The header stops after the includes, so that the macros which follow them may be edited too.
        stop = self._stops[min(headers.failures, 1)]
        head, rest = self._source[:stop], self._source[stop:]
        source = f"{head}#pragma nv_hdrstop\n#line {head.count(chr(10)) + 1}\n{rest}"
        file = HeaderFile()
        try:
            options = _with(options, create_pch=file.path)
            code, log = compile_source(source, options, expressions, suffix, None, self._files)
        finally:  # An error in the kernel does not spoil the header.
            if os.path.isfile(file.path) and not self._files.is_edited():
                file.detach()
                headers.file = file
            else:
                headers.failures += 1
        return code, re.sub(_MESSAGE, "", log)

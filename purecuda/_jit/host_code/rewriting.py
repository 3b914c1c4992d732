"""Writes a source and the user's headers again, with words left out or added. Every line keeps its number."""

from __future__ import annotations

import bisect
import os
from collections.abc import Mapping

from purecuda._jit.host_code import system_headers
from purecuda._jit.host_code.macros import Finished, Macros, UnreadableError, words_of
from purecuda._jit.host_code.parsing import Parser
from purecuda._jit.host_code.preprocessor import File, Preprocessed, assume
from purecuda.core._base.cpp_text import blank
from purecuda.core._compile.fingerprints import digest
from purecuda.core._compile.flags import values_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from purecuda._jit.host_code.preprocessor import Place
    from purecuda.core._compile.nvrtc_options import NvrtcOptions


class Rewriting:
    """`source` is to be compiled with `headers` from memory, and with the one named `prelude` included first.

    This reads the source, and a subclass then chooses the words and calls `_write`. `answers` has NVRTC's value for
    each #if that an earlier attempt misjudged. `suppose` is that of Preprocessed.
    """

    def __init__(
        self, source: str, options: NvrtcOptions, answers: Mapping[Place, bool], suppose: Mapping[str, bool] | None
    ) -> None:
        flags = options.flags
        headers, macros = system_headers.Headers(values_of(flags, "folders")), Macros()
        given = [each.replace("=", " ", 1) if "=" in each else f"{each} 1" for each in values_of(flags, "macros")]
        for definition in given:
            macros.define(words_of(definition))
        macros.undefined.update(values_of(flags, "undefined"))
        assume(macros, system_headers.predefined(str(options.arch), options.std))
        main = File(os.fsdecode(options.name or "source.cu"), source)
        first = File(main.path, "".join(f'#include "{_found(each)}"\n' for each in values_of(flags, "headers")), -1)
        self._text = Preprocessed([first, main], headers, macros, answers, suppose)
        self._main, self._first, self._given, self.guesses = main, first, given, self._text.guesses
        self._parser = self._parse()
        self.headers: dict[str, str] = {}

    def _parse(self) -> Parser:
        try:
            return Parser(self._text.words)
        except UnreadableError as error:
            if len(error.args) == 1:
                raise
            raise UnreadableError(f"{error.args[0]} at {self._place(error.args[1])}") from None

    def _place(self, word: int) -> str:
        text = self._text
        file, start, _ = text.tokens[text.token_starts[bisect.bisect_right(text.word_starts, word) - 1]]
        return file.line_at(start)

    def _write(self, kept: bytearray, inserted: dict[int, str], includes: Mapping[str, str], prelude: str) -> None:
        """`includes` has the text that takes the place of each of these headers' #include."""
        self._kept, self._inserted = kept, inserted
        self._edit(includes)
        self.source = self._written(self._main)
        self.prelude = self._as_header(prelude + self._written(self._first))

    def _edit(self, includes: Mapping[str, str]) -> None:
        text, kept, inserted = self._text, self._kept, self._inserted
        is_gone = bytearray(len(text.tokens) + 1)
        for group in range(len(text.word_starts) - 1):
            first, last = text.word_starts[group : group + 2]
            is_whole = kept.find(0, first, last) < 0
            if is_whole and not any(map(inserted.__contains__, range(first, last))):
                continue
            replacement = self._spelled(first, last)
            for at in range(*text.token_starts[group : group + 2]):
                file, start, end = text.tokens[at]
                file.edits.append((start, end, replacement))
                is_gone[at], replacement = not kept[first], ""
        self._kept_pragmas = [file.text[start:end] for file, start, end, token in text.pragmas if not is_gone[token]]
        for file, start, end, token in text.pragmas:
            if is_gone[token]:
                file.edits.append((start, end, ""))
        for file, start, end, name in text.includes:
            if name in includes:
                file.edits.append((start, end, includes[name]))
            elif '"' in file.text[start:end] and os.path.isfile(path := os.path.join(os.path.dirname(file.path), name)):
                file.edits.append((start, end, f'#include "{os.path.abspath(path)}"'))  # A copy of a library.

    def _spelled(self, first: int, last: int) -> str:
        """The kept words of a group. A macro that makes both host and device code is replaced by its expansion."""
        parts: list[str] = []
        for at in range(first, last):
            word, is_kept = self._text.words[at], self._kept[at]
            macro = self._text.macros.table.get(word) if is_kept and type(word) is Finished else None
            if macro and macro.body != [word]:  # The compiler would expand it a second time.
                raise UnreadableError(f"the macro {word} names itself, within host code at {self._place(at)}")
            parts += self._inserted.get(at, ""), word if is_kept else ""
        spelled = " ".join(filter(None, parts))
        return spelled and f" {spelled} "

    def _written(self, file: File) -> str:
        includes = [(start, end, f'#include "{self._included(header)}"') for start, end, header in file.includes]
        parts: list[str] = []
        copied = 0
        for start, end, replacement in sorted(file.edits + includes):
            old = file.text[start:end]
            lines = "\n" * max(old.count("\n") - replacement.count("\n"), 0)
            parts += file.text[copied:start], replacement + lines if replacement else blank(old)
            copied = end
        return "".join(parts) + file.text[copied:]

    def _included(self, header: File) -> str:
        path = header.path.replace("\\", "\\\\").replace('"', '\\"')
        return self._as_header(f'#line 1 "{path}"\n{self._written(header)}\n')

    def _as_header(self, text: str) -> str:
        """A header is named after its text, since NVRTC would not notice that a precompiled one has gone stale."""
        name = f"purecuda_{digest(text.encode('utf-8', 'surrogateescape')).hex()[:24]}.h"
        self.headers[name] = text
        return name


def _found(pre_included: str) -> str:
    """NVRTC also looks for a pre_include in the working folder."""
    return os.path.abspath(pre_included) if os.path.isfile(pre_included) else pre_included

"""Writes a source and the user's headers again without their host code. Every line keeps its number."""

from __future__ import annotations

import bisect
import os
from collections.abc import Iterable, Mapping

from purecuda._jit.host_code import promotions, standard_names, system_headers
from purecuda._jit.host_code.extensions import Extensions
from purecuda._jit.host_code.macros import Finished, Macros, UnreadableError, words_of
from purecuda._jit.host_code.parsing import Parser
from purecuda._jit.host_code.prelude import Prelude, is_replaced
from purecuda._jit.host_code.preprocessor import File, Preprocessed, assume
from purecuda._jit.host_code.selection import Selection
from purecuda.core._base.cpp_text import blank, is_name
from purecuda.core._compile.fingerprints import digest
from purecuda.core._compile.flags import values_of
from purecuda.core._compile.headers.host import is_of_host

TYPE_CHECKING = False
if TYPE_CHECKING:
    from purecuda._jit.host_code.preprocessor import Place
    from purecuda.core._compile.program_options import ProgramOptions

# NVRTC defines assert before the source starts, so a `#define NDEBUG` in the source would have no effect.
_WITHOUT_ASSERTIONS = "#ifdef NDEBUG\n#undef assert\n#define assert(condition) ((void)0)\n#endif\n"
_OPENINGS = (["namespace", "{"], ["extern", "{"])  # The first and last words of `namespace a {` and `extern "C" {`.


class DeviceCode:
    """`source` is to be compiled with `headers` from memory, and with the one named `prelude` included first.

    `references` is other text that will be compiled with it, such as the names of instances. `answers` has NVRTC's
    value for each #if that an earlier attempt misjudged. `int64` is what int64_t must be, if the caller has a choice.
    `suppose` has answers for the conditions about libraries' versions, and `supposed` those that were then used.
    `differs` is false if nothing was left out or added, so that compiling the result would only repeat an error.
    """

    def __init__(
        self,
        source: str,
        options: ProgramOptions,
        references: Iterable[str],
        answers: Mapping[Place, bool],
        int64: str | None = None,
        suppose: Mapping[str, bool] | None = None,
    ) -> None:
        flags = options.as_bytes("nvrtc")
        headers, macros = system_headers.Headers(values_of(flags, "folders")), Macros()
        given = [each.replace("=", " ", 1) if "=" in each else f"{each} 1" for each in values_of(flags, "macros")]
        for definition in given:
            macros.define(words_of(definition))
        macros.undefined.update(values_of(flags, "undefined"))
        assume(macros, system_headers.predefined(str(options.arch), options.std))
        main = File(os.fsdecode(options.name or "source.cu"), source)
        first = File(main.path, "".join(f'#include "{_found(each)}"\n' for each in values_of(flags, "headers")), -1)
        self._text = text = Preprocessed([first, main], headers, macros, answers, suppose)
        self.guesses, self.supposed, self.reaches_error = text.guesses, text.supposed, text.reaches_error
        included = [name for *_, name in text.includes]
        parser = self._parse()
        self._selection = selection = Selection(
            parser,
            has_templates=any(name.startswith(system_headers.TEMPLATE_LIBRARIES) for name in included),
            has_host_library=any(is_of_host(name) > is_of_host(name, with_libraries=False) for name in included),
            device_by_default=bool(options.device_as_default_execution_space),
        )
        for reference in references:
            selection.use(macros.expand(words_of(reference)))
        extensions = Extensions(parser, selection)
        self.needs_cpp20, self.changes_layout = extensions.needs_cpp20, extensions.changes_layout
        prelude = Prelude(selection, included, headers, int64)
        uses_int64 = not selection.used.isdisjoint({"int64_t", "uint64_t"})
        self.may_need_long = uses_int64 and prelude.int64 == "long long" and os.name != "nt"
        self.replaced = {name for name in included if is_replaced(name, selection, headers)}
        self.uses_int128 = not selection.used.isdisjoint({"__int128", "__int128_t", "__uint128_t"})
        self.uses_cutlass = any(name.startswith(system_headers.CUTLASS) for name in included)
        # Many functions of CUTLASS lack __device__, and a generic lambda cannot be given it.
        self.needs_device_by_default = self.uses_cutlass or extensions.has_generic_lambda
        self.differs = (
            bool(
                selection.left_out
                or selection.inserted
                or self.replaced
                or prelude.supplied
                or self.needs_device_by_default
                or self.uses_int128
                or self.needs_cpp20
            )
            or text.asks_about_the_host
            or headers.has_recoded
        )
        self.headers: dict[str, str] = {}
        if "<thrust/complex.h>" in prelude.text and (path := headers.installed("thrust/complex.h")):
            self.headers |= standard_names.headers_for_thrusts_complex(path)
        self._redirect_pow()
        self._edit()
        self.source = self._written(main)
        self.prelude = self._as_header(_shielded(prelude.text, given) + self._written(first))

    def _parse(self) -> Parser:
        try:
            return Parser(self._text.words)
        except UnreadableError as error:
            if len(error.args) == 1:
                raise
            raise UnreadableError(f"{error.args[0]} at {self._place(error.args[1])}") from None

    def place_of(self, name: str) -> str | None:
        """Where host code of this name was left out, as "file(line)"."""
        found = self._selection.left_out.get(name)
        return self._place(found.name_at) if found else None

    def is_texture_reference(self, left_out: str) -> bool:
        return "texture" in self._selection.left_out[left_out].specifiers - {left_out}

    def question(self, condition: str) -> tuple[str, list[str]]:
        """Where a condition in `supposed` is, and the unknown macros that it asks about."""
        file, start, names = self._text.questions[condition]
        return _line_of(file, start), names

    def kept_words(self) -> list[str]:
        """The words that are compiled, less the empty namespaces and statements that host code leaves behind."""
        kept: list[str] = []
        for at, word in enumerate(self._text.words):
            kept += self._selection.inserted.get(at, "").split()
            if not self._selection.kept[at] or (word == ";" and kept[-1:] in ([], [";"], ["{"], ["}"])):
                continue
            empty = [size for size in (2, 3) if word == "}" and kept[-size:][:: size - 1] in _OPENINGS]
            if empty:
                del kept[-empty[0] :]
            else:
                kept.append(word)
        return kept

    def _place(self, word: int) -> str:
        text = self._text
        file, start, _ = text.tokens[text.token_starts[bisect.bisect_right(text.word_starts, word) - 1]]
        return _line_of(file, start)

    def _redirect_pow(self) -> None:
        """Send calls of pow to purecuda::pow. promotions.py says why."""
        words, selection = self._text.words, self._selection
        if "pow" in selection.used and "pow" not in selection.function_names:
            for at in range(2, len(words) - 1):
                if words[at] == "pow" and words[at + 1] == "(" and selection.kept[at]:
                    if words[at - 2 : at] == ["std", "::"] and words[at - 3] != "::":
                        selection.kept[at - 2 : at] = bytes(2)
                    elif words[at - 1] in ("::", ".", "->") or (is_name(words[at - 1]) and words[at - 1] != "return"):
                        continue
                    selection.inserted[at] = promotions.POW_SCOPE

    def _edit(self) -> None:
        text, kept, inserted = self._text, self._selection.kept, self._selection.inserted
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
        for file, start, end, token in text.pragmas:
            if is_gone[token]:
                file.edits.append((start, end, ""))
        for file, start, end, name in text.includes:
            if name in ("assert.h", "cassert") and "NDEBUG" in text.macros.table:
                file.edits.append((start, end, f'#include "{self._as_header(_WITHOUT_ASSERTIONS)}"'))
            elif name in self.replaced:
                file.edits.append((start, end, ""))
            elif '"' in file.text[start:end] and os.path.isfile(path := os.path.join(os.path.dirname(file.path), name)):
                file.edits.append((start, end, f'#include "{os.path.abspath(path)}"'))  # A copy of a library.

    def _spelled(self, first: int, last: int) -> str:
        """The kept words of a group. A macro that makes both host and device code is replaced by its expansion."""
        parts: list[str] = []
        for at in range(first, last):
            word, is_kept = self._text.words[at], self._selection.kept[at]
            macro = self._text.macros.table.get(word) if is_kept and type(word) is Finished else None
            if macro and macro.body != [word]:  # The compiler would expand it a second time.
                raise UnreadableError(f"the macro {word} names itself, within host code at {self._place(at)}")
            parts += self._selection.inserted.get(at, ""), word if is_kept else ""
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


def _line_of(file: File, offset: int) -> str:
    return f"{file.path}({file.text.count(chr(10), 0, offset) + 1})"


def _shielded(text: str, definitions: list[str]) -> str:
    """The prelude, with the macros of define_macro turned off around it if it uses their names, as it does T and N."""
    words = set(words_of(text)) if definitions else set()
    clashes = {name: each for each in definitions for name in words_of(each)[:1] if name in words}
    before = "".join(f"#undef {name}\n" for name in clashes)
    return before + text + before + "".join(f"#define {each}\n" for each in clashes.values())


def _found(pre_included: str) -> str:
    """NVRTC also looks for a pre_include in the working folder."""
    return os.path.abspath(pre_included) if os.path.isfile(pre_included) else pre_included

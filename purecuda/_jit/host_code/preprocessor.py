"""Reads a source and the user's headers as the compiler would, and remembers where each word came from.

NVRTC has no option that only preprocesses, and macros can hide both __device__ and whole functions. Libraries' headers
are not read here, so the value of an #if is only a guess. To have NVRTC check it, `#if X` is rewritten to
`#if (X) || 7 / 0` if guess 7 was true, and to `#if (X) && 7 / 0` if it was false. A wrong guess is then a division by
zero, and the source is read again with that answer reversed.

NVRTC cannot check an #if about a macro of a library that is left out. Its answer is only supposed, and
undecided.py makes sure that it does not matter.
"""

from __future__ import annotations

import functools
import itertools
import os
import re
from collections.abc import Iterator, Mapping, Sequence

from purecuda._jit.host_code import conditions, supplied_macros
from purecuda._jit.host_code.macros import (
    DEFINED,
    MOST_NESTING,
    Finished,
    Joined,
    Macro,
    Macros,
    UnreadableError,
    spelled,
    words_of,
)
from purecuda._jit.host_code.system_headers import HOST_COMPILER_MACROS, Headers, macros_of
from purecuda.core._base.cpp_text import tokens

_MOST_INCLUDED_CHARACTERS = 64 << 20
_MOST_INCLUSIONS = 10_000
_LASTING_PRAGMAS = ("push_macro", "pop_macro", "nv_diag", "diag_", "GCC", "message")
# After an #ifndef, this defines an include guard: a macro with no value, or one that is named after a file.
_GUARD = re.compile(r"[^#]{0,200}#[ \t]*define[ \t]+(\w+(?=[ \t]*(?:/[/*]|\n))|\w+_(?:H|HPP|CUH|INCLUDED)_*\b)")

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeAlias

    Place: TypeAlias = tuple[str, int, int]  # A file's path, an offset, and how often the file was included before.


class File:
    """One inclusion of a file. `edits` has the start, end and replacement of what is to be written differently."""

    __slots__ = ("edits", "includes", "number", "path", "text")

    def __init__(self, path: str, text: str, number: int = 0) -> None:
        self.path, self.text, self.number = path, text, number
        self.edits: list[tuple[int, int, str]] = []
        self.includes: list[tuple[int, int, File]] = []

    def line_at(self, offset: int) -> str:
        start, first = 0, 1
        for directive in re.finditer(r"(?m)^#line (\d{1,9})\n", self.text[:offset]):  # Precompiling headers adds one.
            start, first = directive.end(), int(directive[1])
        return f"{self.path}({first + self.text.count(chr(10), start, offset)})"


class Preprocessed:
    """`words` is the text after preprocessing, and `tokens` has the file and offsets of each token before it.

    Both are divided into groups. A group is one plain token, or one call of a macro with its arguments.
    Group n was made from `tokens[token_starts[n]:token_starts[n + 1]]`, and `word_starts` divides `words` likewise.

    With `suppose`, which has answers for conditions about unknown macros, the source is read as nvcc would read it.
    With None, the host's compiler and libraries are taken to be absent, as they are for NVRTC.
    """

    def __init__(
        self,
        files: list[File],
        headers: Headers,
        macros: Macros,
        answers: Mapping[Place, bool],
        suppose: Mapping[str, bool] | None = None,
    ) -> None:
        self.headers, self.macros = headers, macros
        self.asks_about_the_host = False
        self.words: list[str] = []
        self.tokens: list[tuple[File, int, int]] = []
        self.word_starts: list[int] = []
        self.token_starts: list[int] = []
        self.guesses: list[tuple[Place, bool]] = []
        self.reaches_error = False
        self.asked: set[str] = set()  # The words of conditions, and of the macros that conditions may use.
        self.packing: list[list[str]] = []  # Each #pragma pack.
        self.packs_from = {0: False}  # Whether one is in force, by the index of the word at which that changes.
        self.defining: set[str] = set()  # The supposed conditions whose branches can change macros.
        self.supposed: dict[str, bool] = {}  # The answers that NVRTC cannot check, as far as the first #error.
        self.questions: dict[str, tuple[File, int, list[str]]] = {}  # Where each is first asked, and about what.
        self.pragmas: list[tuple[File, int, int, int]] = []  # Each ends with the index of the token after it.
        self.includes: list[tuple[File, int, int, str]] = []  # The #include lines of headers that are not the user's.
        self._answers, self._suppose = answers, suppose
        self._enclosing: list[tuple[int, str]] = []  # The supposed conditions of open #ifs, each after its depth.
        self._packing_stack = [False]
        self._once: set[str] = set()
        self._inclusions: dict[str, int] = {}
        self._guards: dict[str, str] = {}
        self._pushed: dict[str, list[Macro | None]] = {}
        self._characters_left, self._inclusions_left = _MOST_INCLUDED_CHARACTERS, _MOST_INCLUSIONS
        self._stream = itertools.chain.from_iterable(self._read(file, 0) for file in files)
        self._ahead: tuple[str, File, int] | None = None
        if suppose is not None:
            macros.libraries.start_as_nvcc(headers)
            assume(macros, supplied_macros.IMPLICIT)
        self._expand_all()

    def _expand_all(self) -> None:
        table = self.macros.table
        while word := self._next(None):
            self.word_starts.append(len(self.words))
            self.token_starts.append(len(self.tokens) - 1)
            if word in table:
                self.words += self.macros.expand([word], self._next)
            else:
                self.words.append(word)
        self.word_starts.append(len(self.words))
        self.token_starts.append(len(self.tokens))

    def _next(self, wanted: str | None) -> str | None:
        token, self._ahead = self._ahead or next(self._stream, None), None
        if token is None or (wanted and token[0] != wanted):
            self._ahead = token
            return None
        word, file, start = token
        is_joined = self.tokens and self.tokens[-1][2] == start
        self.tokens.append((file, start, start + len(word)))
        return Joined(word) if is_joined else word

    def _read(self, file: File, depth: int) -> Iterator[tuple[str, File, int]]:
        """The tokens that the conditions let through."""
        branches: list[str] = []  # For each open #if: "taken", "waiting" for a true branch, or "over".
        is_live = starts_line = True
        guard, outermost = None, 0  # These find an include guard: one #ifndef around the whole file.
        stream = tokens(file.text)
        for word, start in stream:
            if word == "\n":
                starts_line = True
            elif starts_line and word == "#":
                name, words, end = _directive(stream, start)
                outermost += not branches or (len(branches) == 1 and name in ("else", "elif"))
                if name == "ifndef" and outermost == 1 and not branches and words:
                    guard = words[0]
                if name.startswith(("define", "undef", "include")):
                    self._note_definition(words)
                if name.startswith(("if", "el", "endif")):
                    self._branch(file, start, end, name, words, branches)
                    is_live = not branches or branches[-1] == "taken"
                elif is_live and name in ("include", "include_next"):
                    yield from self._include(file, start, end, words, depth, name == "include_next")
                elif is_live:
                    self._obey(file, start, end, name, words)
            else:
                starts_line = False
                outermost += not branches
                if is_live:
                    yield word, file, start
        if guard and outermost == 1:
            self._guards[file.path] = guard

    def _note_definition(self, words: list[str]) -> None:
        """A default, as in `#ifndef X` and `#define X 1`, does not count. Wherever X is used, reversing it shows."""
        if self._enclosing:
            is_default = self._enclosing[-1][1] == DEFINED + "".join(words[:1])
            self.defining.update(condition for _, condition in self._enclosing[: -1 if is_default else None])
            del self._enclosing[: -1 if is_default else None]

    def _branch(self, file: File, start: int, end: int, name: str, words: list[str], branches: list[str]) -> None:
        if name.startswith("if"):
            branches.append("waiting" if not branches or branches[-1] == "taken" else "over")
        elif not branches:
            raise UnreadableError(f"{file.path} has an #{name} with no #if")
        if name == "endif":
            branches.pop()
            while self._enclosing and self._enclosing[-1][0] > len(branches):
                self._enclosing.pop()
        elif branches[-1] != "waiting":
            branches[-1] = "over"
        elif name == "else" or self._decide(file, start, end, name, words, len(branches)):
            branches[-1] = "taken"

    def _decide(self, file: File, start: int, end: int, name: str, words: list[str], depth: int) -> bool:
        if name.endswith("def"):
            if name == "ifndef" and (guard := _GUARD.match(file.text, end)) and [guard[1]] == words:
                self.macros.undefined.add(guard[1])
            words = ["!"] * name.endswith("ndef") + ["defined", *words[:1]]
        written, place = words, (file.path, start, file.number)
        if self._suppose is not None:
            words = self._as_under_nvcc(self._showing_the_host(words), file)
        self.asks_about_the_host |= words != written
        directive, expanded = "#if" if name.startswith("if") else "#elif", self.macros.expand(words, assumed=True)
        self.asked.update(words)
        unknown = [word for word in expanded if word.startswith(DEFINED) or self.macros.is_unknown(word, True)]
        answer = conditions.holds(expanded, set(unknown))
        if answer is None:
            is_negated = len(expanded) == 2 and expanded[0] == "!"  # So that #ifdef X and #ifndef X agree.
            supposed = (self._suppose or {}).get(condition := " ".join(expanded[is_negated:]), False)
            self._enclosing.append((depth, condition))
            if not self.reaches_error:
                self.supposed[condition] = supposed
                names = dict.fromkeys(word.removeprefix(DEFINED) for word in unknown)
                self.questions.setdefault(condition, (file, start, [*names]))
            answer = supposed != is_negated
            file.edits.append((start, end, f"{directive} {int(answer)}"))
            return answer
        answer = self._answers.get(place, answer)
        check = f"{'||' if answer else '&&'} {len(self.guesses)} / 0 /* purecuda */"
        file.edits.append((start, end, f"{directive} ({spelled(words)}) {check}"))
        self.guesses.append((place, answer))
        return answer

    def _showing_the_host(self, words: list[str]) -> list[str]:
        """A condition with the user's macros expanded, if they hide one of the host's compiler, as GCC_VERSION does."""
        tested = {at + 1 + (words[at + 1 : at + 2] == ["("]) for at, word in enumerate(words) if word == "defined"}
        expanded = self.macros.expand([Finished(word) if at in tested else word for at, word in enumerate(words)])
        return words if expanded == words or HOST_COMPILER_MACROS.keys().isdisjoint(expanded) else [*map(str, expanded)]

    def _as_under_nvcc(self, words: list[str], file: File) -> list[str]:
        """A condition, with answers in place of its questions about the host's compiler and headers."""
        rest, result = words[::-1], []
        while rest:
            word = rest.pop()
            if word == "__has_include" and rest[-1:] == ["("]:
                header = []
                while rest and (part := rest.pop()) != ")":
                    header.append(part)
                name, is_quoted = self._header_name(header[1:])
                result.append(str(int(self.headers.exists(name, file.path if is_quoted else None))))
            elif word not in HOST_COMPILER_MACROS or word in self.macros.table:
                result.append(word)
            elif result[-1:] == ["defined"]:
                result[-1] = "1"
            elif result[-2:] == ["defined", "("]:
                result[-2:] = "(", "1"
            else:
                result.append(HOST_COMPILER_MACROS[word])
        return result

    def _header_name(self, words: list[str]) -> tuple[str, bool]:
        if words and words[0][0] not in '"<':
            words = self.macros.expand(words)
        if words and words[0][0] == '"':
            return words[0][1:-1], True
        return "".join(words)[1:].partition(">")[0], False

    def _include(
        self, file: File, start: int, end: int, words: list[str], depth: int, is_next: bool
    ) -> Iterator[tuple[str, File, int]]:
        name, is_quoted = self._header_name(words)
        found = self.headers.users(name, file.path if is_quoted else None, file.path if is_next else None)
        if found is None:
            self.includes.append((file, start, end, name))
            assume(self.macros, macros_of(name))
            if self._suppose is not None:
                assume(self.macros, supplied_macros.of_header(name))
                self.macros.libraries.include(name, self.headers)
            return
        path, identity, text = found
        if identity in self._once or self._guards.get(path) in self.macros.table:
            file.edits.append((start, end, ""))
            return
        self._characters_left -= len(text)
        self._inclusions_left -= 1
        if depth == MOST_NESTING:
            raise UnreadableError(f"{path} is included more than {MOST_NESTING} deep")
        if self._characters_left < 0 or self._inclusions_left < 0:
            limits = f"{_MOST_INCLUSIONS:,} headers or {_MOST_INCLUDED_CHARACTERS >> 20} MiB"
            raise UnreadableError(f"it includes more than {limits}")
        number = self._inclusions[path] = self._inclusions.get(path, 0) + 1
        header = File(path, text, number)
        file.includes.append((start, end, header))
        yield from self._read(header, depth + 1)

    def _obey(self, file: File, start: int, end: int, name: str, words: list[str]) -> None:
        table = self.macros.table
        self.reaches_error |= name == "error"
        if not words:
            return
        if name == "define":
            self.macros.define(words)
            self.asked.update(words[1:])
        elif name == "undef":
            table.pop(words[0], None)
            self.macros.undefined.add(words[0])
        elif name != "pragma":
            return
        elif words[0] == "once":
            self._once.add(os.path.realpath(file.path))
            file.edits.append((start, end, ""))
        elif words[0] == "push_macro" and len(words) > 2:
            self._pushed.setdefault(words[2][1:-1], []).append(table.get(words[2][1:-1]))
        elif words[0] == "pop_macro" and len(words) > 2 and (pushed := self._pushed.get(macro := words[2][1:-1])):
            table.pop(macro, None)
            if earlier := pushed.pop():
                table[macro] = earlier
        elif words[0] == "pack":
            self._pack(words)
        elif not words[0].startswith(_LASTING_PRAGMAS):
            self.pragmas.append((file, start, end, len(self.tokens)))

    def _pack(self, words: list[str]) -> None:
        self.packing.append(words)
        stack = self._packing_stack
        if "push" in words:
            stack.append(stack[-1])
        elif "pop" in words and len(stack) > 1:
            stack.pop()
        if len(words) == 3 or any(map(str.isdigit, words)):  # The three are those of pack().
            stack[-1] = len(words) > 3
        self.packs_from[len(self.words)] = stack[-1]


def assume(macros: Macros, definitions: Sequence[str]) -> None:
    """Define macros that a library is expected to define. Each definition is the text that would follow #define."""
    for name, macro in map(_assumed, definitions):
        if name not in macros.undefined:
            macros.table.setdefault(name, macro)


@functools.lru_cache(maxsize=1024)
def _assumed(definition: str) -> tuple[str, Macro]:
    name, *words = words_of(definition)
    return name, Macro(words, assumed=True)


def _directive(stream: Iterator[tuple[str, int]], start: int) -> tuple[str, list[str], int]:
    """The name, the other words and the end of the directive whose # is at `start`."""
    words, end = [], start + 1
    for word, offset in stream:
        if word == "\n":
            break
        words.append(Joined(word) if offset == end else word)
        end = offset + len(word)
    return words[0] if words else "", words[1:], end

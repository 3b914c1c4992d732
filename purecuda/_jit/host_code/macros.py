"""Expands the macros that the user's files define."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from purecuda._jit.host_code.library_macros import LibraryMacros
from purecuda.core._base.cpp_text import is_name, tokens

MOST_NESTING = 100
DEFINED = "defined "  # With the name of an unknown macro, this is one word of an expanded condition.
_MOST_EXPANDED_WORDS = 5_000_000


class UnreadableError(Exception):
    """The source is broken or past a limit, so its host code cannot be told from its device code."""


class Joined(str):
    """A word with no space before it, which the # operator must know."""

    __slots__ = ()


class Finished(str):
    """A macro's name that came out of its own expansion, and so is never expanded again."""

    __slots__ = ()


class _End(str):
    """Marks where the expansion of the macro of this name ends."""

    __slots__ = ()


class Macro:
    """`parameters` is None for an object-like macro. An `assumed` one is a library's, and is expanded only in #if."""

    __slots__ = ("assumed", "body", "parameters", "variadic")

    def __init__(self, words: Sequence[str], assumed: bool = False) -> None:
        """`words` follow the name in the #define."""
        self.parameters: dict[str, int] | None = None
        self.body, self.assumed, self.variadic = list(words), assumed, False
        if words and words[0] == "(" and type(words[0]) is Joined and ")" in words:
            close = words.index(")")
            names = [word for word in words[1:close] if is_name(word)]
            self.variadic = words[close - 1] == "..."
            if self.variadic and not is_name(words[close - 2]):
                names.append("__VA_ARGS__")
            self.parameters = {name: index for index, name in enumerate(names)}
            self.body = list(words[close + 1 :])


def words_of(text: str) -> list[str]:
    words, end = [], -1
    for word, start in tokens(text):
        if word != "\n":
            words.append(Joined(word) if start == end else word)
        end = start + len(word)
    return words


def spelled(words: Sequence[str]) -> str:
    return "".join(word if type(word) is Joined else " " + word for word in words).strip()


class Macros:
    def __init__(self) -> None:
        self.table: dict[str, Macro] = {}
        self.libraries = LibraryMacros()
        self.undefined: set[str] = set()  # What the user has undefined, which is then not unknown.
        self._active: set[str] = set()
        self._depth, self._budget = 0, _MOST_EXPANDED_WORDS

    def define(self, words: Sequence[str]) -> None:
        if words:
            self.table[words[0]] = Macro(words[1:])

    def is_unknown(self, name: str, is_compared: bool = False) -> bool:
        """Whether a library that is left out may define it. `is_compared` is false after `defined`."""
        is_known = name in self.table or name in self.undefined
        return is_name(name) and not is_known and self.libraries.may_define(name, is_compared)

    def expand(
        self, words: Sequence[str], more: Callable[[str | None], str | None] | None = None, assumed: bool = False
    ) -> list[str]:
        """A macro's arguments may follow `words` in the file, and `more(wanted)` reads them.

        It gives the file's next word, or None if `wanted` is a word and the next is another. With `assumed`, this is
        the condition of an #if.
        """
        self._depth += 1
        if self._depth > MOST_NESTING:
            raise UnreadableError(f"macros' arguments are nested more than {MOST_NESTING} deep")
        self._spend(len(words))
        pending, done = list(reversed(words)), []
        while pending:
            word = pending.pop()
            if type(word) is _End:
                self._active.discard(word)
            elif assumed and word == "defined":
                done.append(self._defined(pending))
            elif (macro := self.table.get(word)) is None or type(word) is Finished or macro.assumed > assumed:
                done.append(word)
            elif word in self._active:
                done.append(Finished(word))
            elif macro.parameters is not None and not self._take(pending, more, "("):
                done.append(word)
            else:
                arguments = [] if macro.parameters is None else self._arguments(macro, pending, more)
                body = self._substituted(macro, arguments, assumed)
                self._active.add(word)
                pending += _End(word), *reversed(body)
        self._depth -= 1
        return done

    def _spend(self, count: int) -> None:
        self._budget -= count + 1
        if self._budget < 0:
            raise UnreadableError(f"its macros expand to more than {_MOST_EXPANDED_WORDS:,} tokens")

    def _defined(self, pending: list[str]) -> str:
        bracketed = self._take(pending, None, "(")
        name = self._take(pending, None, None)
        if bracketed:
            self._take(pending, None, ")")
        return f"{DEFINED}{name}" if name and self.is_unknown(name) else "1" if name in self.table else "0"

    def _take(
        self, pending: list[str], more: Callable[[str | None], str | None] | None, wanted: str | None
    ) -> str | None:
        while pending and type(pending[-1]) is _End:
            self._active.discard(pending.pop())
        if pending:
            return pending.pop() if wanted in (None, pending[-1]) else None
        return more(wanted) if more else None

    def _arguments(
        self, macro: Macro, pending: list[str], more: Callable[[str | None], str | None] | None
    ) -> list[list[str]]:
        count, depth = len(macro.parameters or ()), 0
        arguments: list[list[str]] = [[]]
        while (word := self._take(pending, more, None)) != ")" or depth:
            if word is None:
                raise UnreadableError("a macro's brackets are never closed")
            depth += (word == "(") - (word == ")")
            if word == "," and not depth and not (macro.variadic and len(arguments) == count):
                arguments.append([])
            else:
                arguments[-1].append(Finished(word) if word in self._active else word)
        self._spend(sum(map(len, arguments)))
        return arguments + [[] for _ in range(count - len(arguments))]

    def _substituted(self, macro: Macro, arguments: list[list[str]], assumed: bool) -> list[str]:
        parameters = macro.parameters or {}
        body = _with_options(macro.body, bool(arguments[-1])) if macro.variadic else macro.body
        expanded: dict[int, list[str]] = {}
        result: list[str] = []
        for index, word in enumerate(body):
            before, after = body[index - 1] if index else "", body[index + 1] if index + 1 < len(body) else ""
            if word == "##" or (word == "#" and after in parameters):
                continue
            if (number := parameters.get(word)) is None:
                piece = [word]
            elif before == "#":
                piece = ['"' + spelled(arguments[number]).replace("\\", "\\\\").replace('"', '\\"') + '"']
                before = body[index - 2] if index > 1 else ""
            elif "##" in (before, after):
                piece = arguments[number] or [""]
            else:
                if number not in expanded:
                    expanded[number] = self.expand(arguments[number], None, assumed)
                piece = expanded[number]
            if number is not None and piece and type(piece[0]) is not Finished:
                piece = [Joined(piece[0]) if type(word) is Joined else str(piece[0]), *piece[1:]]
            self._spend(len(piece))
            if before != "##" or not result:
                result += piece
            elif result[-1] == "," and macro.variadic:  # GCC drops the comma of `, ## __VA_ARGS__`.
                result[-1:] = [",", *piece] if piece[0] else [""]
            else:
                self._spend(len(result[-1]) + len(piece[0]))
                result[-1:] = [type(result[-1])(result[-1] + piece[0]), *piece[1:]]
                if type(result[-len(piece)]) is Finished:
                    result[-len(piece)] = str(result[-len(piece)])
        return [word for word in result if word]


def _with_options(body: list[str], has_arguments: bool) -> list[str]:
    """The body with each __VA_OPT__(...) replaced by its contents, or by nothing."""
    if "__VA_OPT__" not in body:
        return body
    result, depth = [], 0
    for index, word in enumerate(body):
        if depth or (index and body[index - 1] == "__VA_OPT__"):
            was_inside = bool(depth)
            depth += (word == "(") - (word == ")")
            if was_inside and depth and has_arguments:
                result.append(word)
        elif word != "__VA_OPT__":
            result.append(word)
    return result

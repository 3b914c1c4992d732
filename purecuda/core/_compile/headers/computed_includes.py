"""The headers that an include such as `#include STD_HEADER(tuple)` could name.

Conditions are not evaluated, so a macro stands for every definition that any file or option gives it.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from purecuda.core._base.cpp_text import is_name, tokens

HEADER_NAME = re.compile(r'"[^"\n\0]{1,1024}"|<[^<>\n\0]{1,1024}>')
_DEFINITION = re.compile(r"\s*(\w+)(?:\(([^()]*)\))?(.*)", re.DOTALL)
_RESERVED = re.compile(r"_[_A-Z]")  # The compiler may define such a name.
_MOST_STEPS, _LONGEST_TEXT, _DEEPEST = 2000, 1024, 50


class _UnknownError(Exception):
    """What the preprocessor would make of the text cannot be told."""


class Macros:
    def __init__(self, given: Iterable[str]) -> None:
        self._definitions: dict[str, set[tuple[str | None, str]]] = {}  # The parameters and the body of each.
        self._steps = 0
        for macro in given:
            name, equals, body = macro.partition("=")
            self.define(f"{name} {body if equals else 1}")

    def define(self, text: str) -> None:
        """Take note of what follows a #define."""
        if match := _DEFINITION.match(text):
            self._definitions.setdefault(match[1], set()).add((match[2], match[3]))

    def header_names(self, operand: str) -> set[str] | None:
        """The names with their quotes or brackets, or None if there may be others."""
        self._steps = 0
        try:
            words = _words(operand)
            for result in self._expand(words, 0, may_be_undefined=False):
                # A lone name is a macro that nothing defines, so its include is not compiled.
                if not HEADER_NAME.fullmatch("".join(result)) and not (len(result) == 1 and is_name(result[0])):
                    return None
            return set(filter(HEADER_NAME.fullmatch, map("".join, self._expand(words, 0, may_be_undefined=True))))
        except _UnknownError:
            return None

    def _expand(self, words: list[str], depth: int, may_be_undefined: bool) -> Iterator[list[str]]:
        self._steps += 1
        if self._steps > _MOST_STEPS or depth > _DEEPEST or sum(map(len, words)) > _LONGEST_TEXT:
            raise _UnknownError
        at = next((at for at, word in enumerate(words) if word in self._definitions), len(words))
        if any(map(_RESERVED.match, words[:at])):
            raise _UnknownError
        if at == len(words):
            yield words
            return
        rest, may_stay = words[at + 1 :], may_be_undefined
        for parameters, body in self._definitions[words[at]]:
            if parameters is None:
                replacements, following = self._substitute(_words(body), {}, depth, may_be_undefined), rest
            elif rest[:1] == ["("]:
                arguments, following = _arguments(parameters, rest)
                replacements = self._substitute(_words(body), arguments, depth, may_be_undefined)
            else:
                may_stay = True
                continue
            for replacement in replacements:
                tails = self._expand(replacement + following, depth + 1, may_be_undefined)
                yield from (words[:at] + tail for tail in tails)
        if may_stay:
            yield from (words[: at + 1] + tail for tail in self._expand(rest, depth + 1, may_be_undefined))

    def _substitute(
        self, body: list[str], arguments: dict[str, list[str]], depth: int, may_be_undefined: bool
    ) -> list[list[str]]:
        """A macro's body with its arguments in place, once for each way in which they can expand."""
        results: list[list[str]] = [[]]
        for before, word, after in zip(["", *body], body, [*body[1:], ""], strict=False):
            if word in ("#", "##"):
                continue
            if word not in arguments:
                choices = [[word]]
            elif before == "#":
                choices = [[f'"{"".join(arguments[word])}"']]
            elif "##" in (before, after):
                choices = [arguments[word] or [""]]
            else:
                choices = list(self._expand(arguments[word], depth + 1, may_be_undefined))
            if len(results) * len(choices) > _MOST_STEPS:
                raise _UnknownError
            join = _pasted if before == "##" else list.__add__
            results = [join(result, choice) for result in results for choice in choices]
        return [list(filter(None, result)) for result in results]


def _words(text: str) -> list[str]:
    if len(text := text.strip()) > _LONGEST_TEXT:
        raise _UnknownError
    return [word for word, _ in tokens(text)]


def _pasted(left: list[str], right: list[str]) -> list[str]:
    return [*left[:-1], "".join(left[-1:] + right[:1]), *right[1:]]


def _arguments(parameters: str, words: list[str]) -> tuple[dict[str, list[str]], list[str]]:
    """The arguments of the call that `words` starts with, by parameter, and the words that follow it."""
    names = [name.strip().removesuffix("...").strip() or "__VA_ARGS__" for name in parameters.split(",")]
    arguments: list[list[str]] = [[]]
    depth = 0
    for at, word in enumerate(words[1:], 2):
        depth += (word == "(") - (word == ")")
        if depth < 0:
            return dict(zip(names, [*arguments, *[[]] * len(names)], strict=False)), words[at:]
        if word == "," and not depth and len(arguments) < len(names):
            arguments.append([])
        else:
            arguments[-1].append(word)
    raise _UnknownError

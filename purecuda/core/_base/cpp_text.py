"""Splits C++ into tokens, in time and memory that are linear in the text, however broken it is.

A comment or raw string that is never closed runs to the end of the text, and any other literal to the end of its line.
"""

from __future__ import annotations

import re
from collections.abc import Iterator

_NUMBER = r"\.?\d[\w.]*(?:(?:'\w|(?<=[eEpP])[+-])[\w.]*){0,64}"
_OPENING = r"""(?P<opening>//|/\*|(?:\b(?:u8|[uUL])?R"[^\s()\\"]{0,16}\()|(?:\b(?:u8|[uUL]))?["'])"""
_OPERATOR = r"<<<|>>>|<=>|->\*?|\.\.\.|\.\*|::|\#\#|&&|\|\||\+\+|--|<<=?|>>=?|[-+*/%&|^!=<>]="
_TOKEN = rf"(?:[^\S\n]+|\\[ \t]*\n){{0,64}}(?:{_OPENING}|({_NUMBER}|[\w$]+|{_OPERATOR}|[\s\S]|\Z))"
_COMMENT_OR_LITERAL = re.compile(rf"""(?=[/"'uULR\d])(?:{_OPENING}|\b{_NUMBER})""")
# The repeats are bounded because the regex engine keeps a record of each, which is a gigabyte for a long literal.
_INSIDE = {end: re.compile(rf"(?:[^{end}\\\n]+|\\[\s\S]?){{0,256}}") for end in ('"', "'", "")}
_NOT_A_NEWLINE = re.compile(r"[^\n]+")


def tokens(text: str) -> Iterator[tuple[str, int]]:
    """Each token and its offset. Comments are left out, and the end of a logical line is the token "\\n"."""
    position, match_at = 0, re.compile(_TOKEN).match
    while match := match_at(text, position):
        opening, word = match.groups()
        position = match.end()
        if opening:
            start, position = match.start(1), _end(text, opening, position)
            if opening[0] != "/":
                yield text[start:position], start
        elif not word:
            return
        elif word == "\n" or not word.isspace():
            yield word, position - len(word)


def without_comments(text: str, keep_strings: bool = True) -> str:
    """The text with spaces in place of its comments, and of its literals if asked. Offsets and lines are unchanged."""
    parts: list[str] = []
    copied = position = 0
    while match := _COMMENT_OR_LITERAL.search(text, position):
        position = match.end()
        if opening := match["opening"]:
            position = _end(text, opening, position)
            if opening[0] == "/" or not keep_strings:
                parts += text[copied : match.start()], blank(text[match.start() : position])
                copied = position
    return "".join(parts) + text[copied:]


def blank(text: str) -> str:
    """Spaces in place of all but the line ends."""
    return _NOT_A_NEWLINE.sub(lambda run: " " * len(run[0]), text) if "\n" in text else " " * len(text)


def is_name(word: str) -> bool:
    """Whether a token is an identifier or a keyword."""
    return (word[:1].isalpha() or word[:1] in ("_", "$")) and '"' not in word[:4] and "'" not in word[:3]


def _end(text: str, opening: str, position: int) -> int:
    """Where the comment or literal ends whose opening stops at `position`."""
    if opening == "/*" or opening[-1] == "(":
        closing = "*/" if opening == "/*" else ")" + opening.partition('"')[2][:-1] + '"'
        found = text.find(closing, position)
        return len(text) if found < 0 else found + len(closing)
    closing = "" if opening == "//" else opening[-1]
    while (inside := _INSIDE[closing].match(text, position)) and inside.end() > position:
        position = inside.end()
    return position + len(closing) if text.startswith(closing, position) else position

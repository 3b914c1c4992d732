"""Works out the value of an #if. The compiler checks each answer, so one that is wrong costs only time."""

from __future__ import annotations

import operator
from collections.abc import Callable, Sequence

_LEVELS: list[dict[str, Callable[[int, int], int]]] = [
    {"||": lambda a, b: bool(a or b), "or": lambda a, b: bool(a or b)},
    {"&&": lambda a, b: bool(a and b), "and": lambda a, b: bool(a and b)},
    {"|": operator.or_},
    {"^": operator.xor},
    {"&": operator.and_},
    {"==": operator.eq, "!=": operator.ne},
    {"<": operator.lt, ">": operator.gt, "<=": operator.le, ">=": operator.ge},
    {"<<": lambda a, b: a << b % 64, ">>": lambda a, b: a >> b % 64},
    {"+": operator.add, "-": operator.sub},
    {"*": operator.mul, "/": lambda a, b: int(a / (b or 1)), "%": lambda a, b: a - int(a / (b or 1)) * b},
]
_BINARY = {word: (level, apply) for level, row in enumerate(_LEVELS) for word, apply in row.items()}
_UNARY: dict[str, Callable[[int], int]] = {
    "!": operator.not_,
    "not": operator.not_,
    "-": operator.neg,
    "+": operator.pos,
    "~": operator.invert,
}


def holds(words: Sequence[str]) -> bool:
    """`words` have had their macros expanded."""
    try:
        return bool(_expression(list(reversed(words))))
    except (IndexError, ValueError, RecursionError):
        return False


def _expression(rest: list[str]) -> int:
    value = _binary(rest, 0)
    if rest and rest[-1] == "?":
        rest.pop()
        chosen = _expression(rest)
        rest.pop()
        other = _expression(rest)
        return chosen if value else other
    return value


def _binary(rest: list[str], lowest: int) -> int:
    value = _operand(rest)
    while rest and rest[-1] in _BINARY and _BINARY[rest[-1]][0] >= lowest:
        level, apply = _BINARY[rest.pop()]
        value = _wrapped(apply(value, _binary(rest, level + 1)))
    return value


def _operand(rest: list[str]) -> int:
    word = rest.pop()
    if word in _UNARY:
        return _UNARY[word](_operand(rest))
    if word == "(":
        value = _expression(rest)
        rest.pop()
        return value
    if word[0].isdigit():
        digits = word[:80].lower().replace("'", "").rstrip("ulz")
        return _wrapped(int(digits, 8 if digits[0] == "0" and digits.isdigit() else 0))
    if rest and rest[-1] == "(":  # A question for the compiler, such as __has_builtin(name).
        while rest.pop() != ")":
            pass
    return ord(word[1]) if word[0] == "'" else word == "true"


def _wrapped(value: int) -> int:
    return value if abs(value) < 2**64 else value % 2**64

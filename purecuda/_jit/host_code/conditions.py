"""Works out the value of an #if. The compiler checks each answer, so one that is wrong costs only time."""

from __future__ import annotations

import operator
from collections.abc import Callable, Collection, Sequence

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
_OR, _AND = 0, 1  # Their places in _LEVELS.
_BINARY = {word: (level, apply) for level, row in enumerate(_LEVELS) for word, apply in row.items()}
_UNARY: dict[str, Callable[[int], int]] = {
    "!": operator.not_,
    "not": operator.not_,
    "-": operator.neg,
    "+": operator.pos,
    "~": operator.invert,
}
_UNKNOWN = "<unknown>"  # No token is spelt so.


def holds(words: Sequence[str], unknown: Collection[str] = ()) -> bool | None:
    """`words` have had their macros expanded. None means that the answer depends on the `unknown` names."""
    try:
        value = _expression([_UNKNOWN if word in unknown else word for word in reversed(words)])
    except (IndexError, ValueError, RecursionError):
        value = None if unknown else 0
    return None if value is None else bool(value)


def _expression(rest: list[str]) -> int | None:
    value = _binary(rest, 0)
    if rest and rest[-1] == "?":
        rest.pop()
        chosen = _expression(rest)
        rest.pop()
        other = _expression(rest)
        return None if value is None else chosen if value else other
    return value


def _binary(rest: list[str], lowest: int) -> int | None:
    value = _operand(rest)
    while rest and rest[-1] in _BINARY and _BINARY[rest[-1]][0] >= lowest:
        level, apply = _BINARY[rest.pop()]
        right = _binary(rest, level + 1)
        if value is not None and right is not None:
            value = _wrapped(apply(value, right))
        elif level == _OR and (value or right):
            value = 1
        else:
            value = 0 if level == _AND and 0 in (value, right) else None
    return value


def _operand(rest: list[str]) -> int | None:
    word = rest.pop()
    if word in _UNARY:
        return None if (value := _operand(rest)) is None else _UNARY[word](value)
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
    if word == _UNKNOWN:
        return None
    return ord(word[1]) if word[0] == "'" else word == "true"


def _wrapped(value: int) -> int:
    return value if abs(value) < 2**64 else value % 2**64

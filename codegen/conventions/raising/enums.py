"""Names a library's enums and their members, and gathers further enums from its macros."""

from __future__ import annotations

import re

from codegen.conventions.raising.names import Names
from codegen.model import Api
from codegen.rulebook import RuleError, Rules

Members = list[tuple[str, int]]


def plan_enums(api: Api, rules: Rules, names: Names) -> dict[str, Members]:
    typedefs = {t.type.tag: name for name, t in reversed(api.typedefs.items()) if t.type.kind == "enum"}
    found: dict[str, Members] = {}
    for tag, enum in api.enums.items():
        if enum.header in rules.get("headers"):
            name = names.type(typedefs.get(tag, tag))
            found[name] = _shortened(list(enum.members), names, rules.lists("long_names", name))
    for name, pattern in rules.get("enums", "gathered", default={}).items():
        found[name] = _gathered(api, names, pattern)
    for table, keep in ("renames", False), ("aliases", True):
        for name in found:
            for pattern, replacement in rules.get("enums", table, name, default={}).items():
                found[name] = _respelled(found[name], pattern, replacement, keep)
    return dict(sorted(found.items()))


def storage(members: Members) -> str:
    """The integer type of an enum.

    It is wide enough for the members, and for any value that a newer library may send.
    """
    return "uint64" if any(value >> 63 == 1 for _, value in members) else "int64"


def _shortened(members: Members, names: Names, keep_long: bool) -> Members:
    """Members lose the prefix that they share, or only the library's if one would start with a digit."""
    words = members[0][0].split("_")[:-1]
    while not all(name.split("_")[: len(words)] == words for name, _ in members):
        words.pop()
    short = ["_".join(name.split("_")[len(words) :]) for name, _ in members]
    long = [names.constant(name) for name, _ in members]
    spellings = [long] if any(name[0].isdigit() for name in short) else [short]
    spellings += [long] * keep_long
    return [(spelling[index], value) for index, (_, value) in enumerate(members) for spelling in spellings]


def _gathered(api: Api, names: Names, pattern: str) -> Members:
    # Such macros are unsigned, but the parser folds them all as long long.
    candidates = [(constant.name, constant.value % 2**64) for constant in api.constants.values()]
    candidates += [member for enum in api.enums.values() for member in enum.members]
    members = [(match[1], value) for name, value in candidates if (match := re.fullmatch(pattern, name))]
    if not members:
        raise RuleError(f"the pattern {pattern!r} gathers nothing")
    return [(name if name.isupper() else names.variable(name).upper(), value) for name, value in members]


def _respelled(members: Members, pattern: str, replacement: str, keep: bool) -> Members:
    changed = [(re.sub(pattern, replacement, name), value) for name, value in members]
    if changed == members:
        raise RuleError(f"the pattern {pattern!r} matches no member")
    return list(dict.fromkeys(members + changed)) if keep else changed

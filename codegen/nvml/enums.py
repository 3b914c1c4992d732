"""Names NVML's enums and their members, and the exception of each status."""

from __future__ import annotations

import re
from dataclasses import dataclass

from codegen.model import Api
from codegen.nvml.rules import Rules, require_all
from codegen.rulebook import RuleError

Members = list[tuple[str, int]]

# These would hide Python's own exceptions, so the class has a prefix and the bare name is an alias.
_PREFIXED_ERRORS = ("TimeoutError", "MemoryError")


@dataclass(frozen=True)
class EnumPlan:
    integer: str
    members: Members


def plan_enums(api: Api, rules: Rules) -> dict[str, EnumPlan]:
    found: dict[str, Members] = {}
    for typedef in api.typedefs.values():
        if typedef.type.kind == "enum":
            name = typedef.name.removeprefix("nvml").removesuffix("_t")
            found[name] = _shortened(list(api.enums[typedef.type.tag].members), name in rules.enums["long_names"])
    require_all(rules.enums["long_names"], found, "nvml.h")
    for name, pattern in rules.enums["gathered"].items():
        found[name] = _gathered(api, rules, pattern)
    for table, keep in ("renames", False), ("aliases", True):
        require_all(rules.enums[table], found, "nvml.h")
        for name, changes in rules.enums[table].items():
            for pattern, replacement in changes.items():
                found[name] = _respelled(found[name], pattern, replacement, keep)
    return {name: EnumPlan(_integer(members), members) for name, members in sorted(found.items())}


def _shortened(members: Members, keep_long: bool) -> Members:
    prefix = members[0][0].rpartition("_")[0] + "_"
    while not all(name.startswith(prefix) for name, _ in members):
        prefix = prefix[:-1].rpartition("_")[0] + "_"
    if any(name.removeprefix(prefix)[0].isdigit() for name, _ in members):
        prefix = "NVML_"
    prefixes = (prefix, "NVML_") if keep_long else (prefix,)
    return [(name.removeprefix(start), value) for name, value in members for start in prefixes]


def _gathered(api: Api, rules: Rules, pattern: str) -> Members:
    # Every macro here is unsigned, but the parser folds them all as long long.
    candidates = [(constant.name, constant.value % 2**64) for constant in api.constants.values()]
    candidates += [member for enum in api.enums.values() for member in enum.members]
    members = [(match[1], value) for name, value in candidates if (match := re.fullmatch(pattern, name))]
    if not members:
        raise RuleError(f"the pattern {pattern!r} gathers nothing")
    return [(name if name.isupper() else rules.snake(name).upper(), value) for name, value in members]


def _respelled(members: Members, pattern: str, replacement: str, keep: bool) -> Members:
    changed = [(re.sub(pattern, replacement, name), value) for name, value in members]
    if changed == members:
        raise RuleError(f"the pattern {pattern!r} matches no member")
    return list(dict.fromkeys(members + changed)) if keep else changed


def _integer(members: Members) -> str:
    """Wide enough for the members, and for whatever a newer driver sends through a signed or unsigned parameter."""
    return "uint64" if any(value >> 63 == 1 for _, value in members) else "int64"


def exceptions(statuses: EnumPlan) -> tuple[dict[int, str], dict[str, str]]:
    """The class of each failure status, and the aliases of some."""
    classes, aliases = {}, {}
    for member, status in statuses.members:
        if status:
            name = member.removeprefix("ERROR_").title().replace("_", "") + "Error"
            classes[status] = f"Nvml{name}" if name in _PREFIXED_ERRORS else name
            if name in _PREFIXED_ERRORS:
                aliases[name] = classes[status]
    return classes, aliases

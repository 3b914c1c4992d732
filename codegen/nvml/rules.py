"""Reads rules/nvml.toml, and spells C names as Python's."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from codegen import rulebook
from codegen.model import Api
from codegen.rulebook import RuleError

_WORD_START = re.compile(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])")


@dataclass(frozen=True)
class FunctionRule:
    """The keys are explained in the TOML file."""

    inputs: list[str] = field(default_factory=list)
    outputs: list[str] = field(default_factory=list)
    lists: list[str] = field(default_factory=list)
    room: int = 0
    array: dict[str, str | int] = field(default_factory=dict)
    fixed: dict[str, int] = field(default_factory=dict)
    struct: str = ""
    fields: dict[str, str] = field(default_factory=dict)
    result: str = ""


@dataclass(frozen=True)
class Rules:
    queries: str
    manual: dict[str, str]
    constants: list[str]
    left_out: dict[str, list[str]]
    names: dict[str, Any]
    functions: dict[str, FunctionRule]
    counted: dict[str, dict[str, str]]
    enums: dict[str, Any]

    def snake(self, name: str) -> str:
        for word, whole in self.names["words"].items():
            name = name.replace(word, whole)
        return _WORD_START.sub("_", name).lower()

    def function_name(self, name: str) -> str:
        return self.snake(name.removeprefix("nvml"))

    def field_name(self, name: str) -> str:
        return self.snake(name) + "_" * (name in self.names["suffixed_fields"])

    def reason_to_leave_out(self, name: str) -> str | None:
        reasons = self.left_out.items()
        return next((reason for reason, patterns in reasons if any(re.search(p, name) for p in patterns)), None)

    def check(self, api: Api) -> None:
        require_all([*self.manual, *self.functions], api.functions, "nvml.h")
        require_all(self.constants, api.constants, "nvml.h")
        require_all(self.counted, api.typedefs, "nvml.h")
        for patterns in self.left_out.values():
            for pattern in patterns:
                if not any(re.search(pattern, name) for name in api.functions):
                    raise RuleError(f"the pattern {pattern!r} leaves out no function")


def require_all(names: Iterable[str], known: Iterable[str], where: str) -> None:
    if missing := sorted(set(names) - set(known)):
        raise RuleError(f"the rules name {', '.join(missing)}, which {where} lacks")


def load_rules() -> Rules:
    tables = rulebook.Rules("nvml").table
    functions = {name: FunctionRule(**rule) for name, rule in tables["functions"].items()}
    return Rules(**{**tables, "functions": functions})

"""Joins a library's model with its rules. Wrappers, stubs and the report are all printed from the result."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from codegen.model import Api, Function, Param
from codegen.plan.roles import BaseRoles, Step
from codegen.rulebook import Rules


@dataclass
class Wrapper:
    function: Function
    section: str
    steps: dict[str, Step]  # By Python name, in C order.
    returned: tuple[str, str] | None = None  # For the few functions whose C result is no status: expression and hint.
    before: list[str] = field(default_factory=list)  # Lines to run just before the call.
    through: str | None = None  # A function that is given the raw function and its arguments, and makes the call.
    on_failure: list[str] = field(default_factory=list)
    on_success: list[str] = field(default_factory=list)

    @property
    def inputs(self) -> dict[str, Step]:
        return {name: step for name, step in self.steps.items() if step.hint}

    @property
    def results(self) -> list[tuple[str, str]]:
        return [self.returned] if self.returned else [step.result for step in self.steps.values() if step.result]


class Plan:
    """A convention's subclass adds the library's classes, and says what code each role gives."""

    def __init__(self, api: Api, rules: Rules) -> None:
        self.api, self.rules, self.name = api, rules, rules.name
        self.package = f"purecuda.bindings._generated.{self.name}"
        self.status: str = rules.get("status")
        self.namespace: str = rules.get("namespace")
        # Hand-written functions by module. Such a function also gets a generated wrapper if the rules describe its
        # parameters.
        self.manual: dict[str, str] = rules.get("manual", default={})
        self.left_out: list[str] = []
        self.wrappers: dict[str, Wrapper] = {}
        for function in api.functions.values():
            if rules.lists("skipped_headers", function.header) or not self.section(function):
                continue
            if rules.lists("omitted", function.name):
                self.left_out.append(function.name)
            elif function.name not in self.manual or function.name in rules.table["functions"]:
                self.wrappers[function.name] = self.wrapper(function)

    def roles(self, function: Function, param: Param) -> BaseRoles:
        raise NotImplementedError

    def counts(self) -> Mapping[str, int]:
        """For the report: how many it has of each kind of thing but functions."""
        raise NotImplementedError

    def notes(self) -> Mapping[str, Collection[str]]:
        """For the report: titled lists of names."""
        return {}

    def section(self, function: Function) -> str:
        """The module of a function's wrapper. What is in no section of the headers is not public."""
        return re.sub(self.rules.get("section_prefix", default=""), "", function.section).lower()

    def wrapper(self, function: Function) -> Wrapper:
        roles = {param.name: self.roles(function, param) for param in function.params}
        rules = {name: self.rules.get("functions", function.name, name) for name in roles}
        ruled = {name: roles[name].apply(rule) for name, rule in rules.items() if rule}
        ruled |= {name: Step(argument) for step in ruled.values() for name, argument in step.supplies.items()}
        steps = {role.name: ruled.get(name) or role.apply(None) for name, role in roles.items()}
        return Wrapper(function, self.section(function), steps)

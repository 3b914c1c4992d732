"""Joins a library's model with its rules. Wrappers, stubs and the report are all printed from the result."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from codegen.classes import SYSTEM_HEADERS, Classes
from codegen.hints import Hints
from codegen.model import Function
from codegen.roles import LIFETIMES, Roles, Step, python_name
from codegen.rulebook import RuleError


@dataclass
class Wrapper:
    function: Function
    section: str
    steps: dict[str, Step]  # By Python name, in C order.
    returned: tuple[str, str] | None  # For the few functions whose C result is no status: expression and hint.
    on_failure: list[str] = field(default_factory=list)
    on_success: list[str] = field(default_factory=list)

    @property
    def inputs(self) -> dict[str, Step]:
        return {name: step for name, step in self.steps.items() if step.hint}

    @property
    def results(self) -> list[tuple[str, str]]:
        return [self.returned] if self.returned else [step.result for step in self.steps.values() if step.result]


class Plan:
    def __init__(self, name: str, libraries: Mapping[str, Classes]) -> None:
        self.name = name
        self.classes = libraries[name]
        self.api, self.rules = self.classes.api, self.classes.rules
        self.hints = Hints(name, libraries)
        self.status: str = self.rules.get("status")
        self.namespace: str = self.rules.get("namespace")
        # Hand-written functions by module. A generated twin is made only for those that the rules still describe.
        self.manual: dict[str, str] = self.rules.get("manual")
        self.left_out: list[str] = []
        self.wrappers: dict[str, Wrapper] = {}
        for function in self.api.functions.values():
            if function.header == "vector_functions.h" or not function.section:
                continue
            if self.rules.lists("omitted", function.name):
                self.left_out.append(function.name)
            elif function.name not in self.manual or function.name in self.rules.table["functions"]:
                self.wrappers[function.name] = self._wrapper(function)
        self.constants = {
            constant.name: constant.value
            for constant in self.api.constants.values()
            if constant.header not in SYSTEM_HEADERS and not self.rules.lists("omitted", constant.name)
        }
        self.attribute_types = {enum: self._attribute_types(enum) for enum in self.rules.get("attributes", default={})}
        members = {member: value for enum in self.classes.enums.values() for member, value in enum.members}
        numbers = {**self.constants, **members}
        self.hot_constants = {name: numbers[name] for name in numbers if self.rules.lists("hot_constants", name)}

    def _wrapper(self, function: Function) -> Wrapper:
        steps = {}
        for param in function.params:
            rule = self.rules.get("functions", function.name, param.name)
            steps[python_name(param.name)] = Roles(function, param, self.classes, self.hints).apply(rule)
        section = re.sub(r"^CUDA(RT)?_+", "", function.section).lower()
        wrapper = Wrapper(function, section, steps, self._returned(function))
        if holds := self.rules.get("holds", function.name):
            handle, *kept = holds
            wrapper.on_success.append(f"hold({handle}, {', '.join(kept)})")
        if handle := self.rules.get("releases", function.name):
            cls = next(self.classes.item(param.type) for param in function.params if param.name == handle)
            # Taken before the call: once it returns, another thread may be given the same handle.
            steps[handle].stage = LIFETIMES
            steps[handle].lines.insert(0, f'released = release({handle}, {cls}, "{handle}")')
            wrapper.on_failure.append("restore(released)")
        return wrapper

    def _returned(self, function: Function) -> tuple[str, str] | None:
        item = self.classes.item(function.result)
        if item == self.status:
            return None
        return ("value", "bytes") if item == "string" else (f"from_value({item}, value)", item)

    def _attribute_types(self, enum: str) -> dict[int, str]:
        """The value type of each member. Rules name members without the prefix that they share."""
        rule = dict(self.rules.get("attributes", enum))
        prefix = rule.pop("prefix")
        types = {prefix + member: name for name, members in rule.items() for member in members.split()}
        members = dict(self.classes.enums[enum].members)
        if odd := sorted(types.keys() ^ members.keys()):
            raise RuleError(f"attributes.{enum} and the header disagree about {', '.join(odd)}")
        return {members[member]: name for member, name in types.items() if name != "none"}

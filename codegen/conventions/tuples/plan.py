"""The plan of a library whose calls return tuples."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from functools import cached_property

from codegen.conventions.tuples.abi import Abi
from codegen.conventions.tuples.classes import SYSTEM_HEADERS, Classes
from codegen.conventions.tuples.hints import Hints
from codegen.conventions.tuples.roles import Roles
from codegen.conventions.tuples.twins import twins
from codegen.conventions.tuples.uses import keep_uses
from codegen.model import Function, Param
from codegen.plan.library import Plan, Wrapper
from codegen.plan.roles import LIFETIMES
from codegen.rulebook import RuleError


class TuplePlan(Plan):
    def __init__(self, name: str, libraries: Mapping[str, Classes]) -> None:
        self.classes = libraries[name]
        self.hints = Hints(name, libraries)
        super().__init__(self.classes.api, self.classes.rules)
        self.constants = {
            constant.name: constant.value
            for constant in self.api.constants.values()
            if constant.header not in SYSTEM_HEADERS and not self.rules.lists("omitted", constant.name)
        }
        self.attribute_types = {enum: self._attribute_types(enum) for enum in self.rules.get("attributes", default={})}
        members = {member: value for enum in self.classes.enums.values() for member, value in enum.members}
        numbers = {**self.constants, **members}
        self.hot_constants = {name: numbers[name] for name in numbers if self.rules.lists("hot_constants", name)}
        self.hot_layouts = [record for tag, record in self.api.records.items() if self.rules.lists("hot_layouts", tag)]

    @cached_property
    def abi(self) -> Abi:
        return Abi(self, self.classes)

    @cached_property
    def twins(self) -> dict[str, str]:
        library = self.rules.get("twins", "library")
        return twins(self.abi.newer_functions(), self.classes, self.hints.libraries[library].api) if library else {}

    def counts(self) -> Mapping[str, int]:
        return {
            "enums": len(self.classes.enums),
            "handles and named integers": len(self.classes.handles),
            "structs and unions": len(self.classes.records),
            "constants": len(self.constants),
        }

    def notes(self) -> Mapping[str, Collection[str]]:
        adapted = {name for table in self.abi.adapted().values() for name in table}
        return {
            "Served by an older entry point where needed": adapted,
            "Served by the driver's twin where needed": self.twins,
            "Laid out differently in CUDA 12": [record.tag for record, _, _ in self.abi.older_layouts()],
        }

    def roles(self, function: Function, param: Param) -> Roles:
        return Roles(function, param, self.classes, self.hints)

    def wrapper(self, function: Function) -> Wrapper:
        wrapper = super().wrapper(function)
        wrapper.returned, steps = self._returned(function), wrapper.steps
        if holds := self.rules.get("holds", function.name):
            handle, *kept = holds
            wrapper.on_success.append(f"hold({handle}, {', '.join(kept)})")
        if handle := self.rules.get("releases", function.name):
            cls = next(self.classes.item(param.type) for param in function.params if param.name == handle)
            # What the handle holds is looked up before the call, since afterwards another thread may be given the same
            # handle.
            steps[handle].stage = LIFETIMES
            steps[handle].lines.insert(0, f'released = releasing({handle}, {cls}, "{handle}")')
            wrapper.on_success.append("release(released)")
        keep_uses(wrapper, self.classes)
        if statement := self.rules.get("before", function.name):
            wrapper.before.insert(0, statement)
        wrapper.through = self.rules.get("through", function.name)
        if statements := self.rules.get("after", function.name):
            wrapper.on_success += statements.split("; ")
        if statement := self.rules.get("after_failure", function.name):
            wrapper.on_failure.append(statement)
        return wrapper

    def _returned(self, function: Function) -> tuple[str, str] | None:
        item = self.classes.item(function.result)
        if item == self.status:
            return None
        return ("value", "bytes") if item == "string" else (f"from_value({self.classes.spelled(item)}, value)", item)

    def _attribute_types(self, enum: str) -> dict[int, str]:
        """The value type of each member. Rules name members without the prefix that they share."""
        rule = dict(self.rules.get("attributes", enum))
        prefix = rule.pop("prefix")
        types = {prefix + member: name for name, members in rule.items() for member in members.split()}
        members = dict(self.classes.enums[enum].members)
        if odd := sorted(types.keys() ^ members.keys()):
            raise RuleError(f"attributes.{enum} and the header disagree about {', '.join(odd)}")
        return {members[member]: name for member, name in types.items() if name != "none"}

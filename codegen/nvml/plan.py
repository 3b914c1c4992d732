"""Gives each parameter of each NVML function its role. Wrappers and stub are both printed from the result."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from typing import Literal

from codegen.model import Api, CType, Function, Param
from codegen.nvml.enums import EnumPlan
from codegen.nvml.rules import FunctionRule, Rules, require_all
from codegen.nvml.structs import Structs, is_handle
from codegen.rulebook import RuleError

Role = Literal[
    "value",  # A number or handle from the caller.
    "name",  # Text from the caller.
    "input",  # A struct or number from the caller, passed by address.
    "request",  # A struct made from the caller's numbers.
    "fixed",  # Always the same number.
    "length",  # The size of the text buffer.
    "count",  # The length of the lists, going in and coming out.
    "number",  # This and the rest are outputs.
    "text",
    "struct",
    "array",
    "list",
]
OUTPUTS = ("number", "text", "struct", "array", "list")

_LOOKS_LIKE_A_LENGTH = re.compile(r"(count|size|length)$", re.IGNORECASE)


@dataclass(frozen=True)
class Argument:
    """A parameter of the Python function."""

    name: str
    kind: str  # A kind of the struct tables, or "name".
    default: str = ""


@dataclass(frozen=True)
class Slot:
    """A parameter of the C function."""

    name: str
    role: Role
    kind: str = ""
    amount: str = ""  # The fixed number, or the array's length.
    fields: dict[str, Argument] = field(default_factory=dict)
    result: Argument | None = None  # The one field of the struct that is returned.


@dataclass(frozen=True)
class Call:
    name: str
    function: Function
    slots: list[Slot]
    room: int

    @property
    def arguments(self) -> list[Argument]:
        found = []
        for slot in self.slots:
            if slot.role in ("value", "name", "input"):
                found.append(Argument(slot.name, slot.kind))
            found += slot.fields.values()
        return found

    @property
    def outputs(self) -> list[Slot]:
        return [slot for slot in self.slots if slot.role in OUTPUTS]


@dataclass(frozen=True)
class Plan:
    api: Api
    rules: Rules
    constants: dict[str, int]
    enums: dict[str, EnumPlan]
    structs: Structs
    calls: list[Call]


def plan_functions(api: Api, rules: Rules, structs: Structs) -> list[Call]:
    return [
        _Planner(function, rules, structs).call()
        for function in api.functions.values()
        if function.name not in rules.manual and not rules.reason_to_leave_out(function.name)
    ]


class _Planner:
    def __init__(self, function: Function, rules: Rules, structs: Structs) -> None:
        self.function, self.rules, self.structs = function, rules, structs
        self.rule = rules.functions.get(function.name, FunctionRule())
        self.is_query = bool(re.search(rules.queries, function.name))

    def call(self) -> Call:
        rule, function = self.rule, self.function
        named = [*rule.inputs, *rule.outputs, *rule.lists, *rule.array, *rule.fixed]
        require_all(named, (param.name for param in function.params), function.name)
        slots = [self._slot(param) for param in function.params]
        if (rule.fields or rule.result or rule.struct) and not any(s.role in ("struct", "request") for s in slots):
            raise RuleError(f"{function.name} has no struct for its rule")
        self._refuse_unexplained_arrays(slots)
        return Call(self.rules.function_name(function.name), function, slots, rule.room)

    def _refuse_unexplained_arrays(self, slots: list[Slot]) -> None:
        """Taking an array for a single output would let the driver write past its end."""
        singles = [slot for slot in slots if slot.role in ("number", "struct")]
        for slot in slots:
            if slot.role in ("value", "number") and _LOOKS_LIKE_A_LENGTH.search(slot.name):
                explained = slot.name in (other.amount for other in slots) or self.rule.outputs
                if not explained and any(single is not slot for single in singles):
                    raise RuleError(f"{self.function.name}: say what {slot.name} counts, or list the `outputs`")

    def _slot(self, param: Param) -> Slot:
        rule, ctype, name = self.rule, param.type, self.rules.snake(param.name)
        if param.name in rule.fixed:
            return Slot(name, "fixed", amount=str(rule.fixed[param.name]))
        if ctype.kind != "pointer" or is_handle(ctype):
            return Slot(name, "length") if param.name == "length" else Slot(name, "value", self.structs.kind(ctype))
        target = ctype.inner
        if target.kind == "char":
            return Slot(name, "name", "name") if target.const else Slot(name, "text")
        kind = self.structs.kind(target)
        if param.name in rule.inputs:
            return Slot(name, "input", kind)
        if param.name in rule.lists:
            return Slot(name, "count" if param.name == rule.lists[0] else "list", kind)
        if param.name in rule.array:
            return Slot(name, "array", kind, self.rules.snake(str(rule.array[param.name])))
        is_output = not target.const and (self.is_query or param.name in rule.outputs)
        if target.kind == "record" and (is_output or rule.fields):
            return self._struct_slot(name, "struct" if is_output else "request", target)
        if is_output:
            return Slot(name, "number", kind)
        raise RuleError(f"{self.function.name}: no rule explains the pointer {param.name}")

    def _struct_slot(self, name: str, role: Role, target: CType) -> Slot:
        rule, api = self.rule, self.structs.api
        tag = api.typedefs[rule.struct].type.tag if rule.struct else target.tag
        types = {member.name: member.type for member in api.records[tag].fields}
        require_all(filter(None, [*rule.fields, rule.result]), types, tag)
        if any(ctype.kind == "pointer" and not is_handle(ctype) for ctype in types.values()):
            raise RuleError(f"{self.function.name}: {tag} holds a pointer, so the call must be written by hand")
        fields = {}
        for member, parameter in rule.fields.items():
            parameter, _, default = parameter.partition("=")
            fields[self.rules.field_name(member)] = Argument(parameter, self.structs.kind(types[member]), default)
        result = None
        if rule.result:
            returned = types[rule.result]
            kind = "name" if returned.kind == "array" else self.structs.kind(returned)
            result = Argument(self.rules.field_name(rule.result), kind)
        return Slot(name, role, self.structs.name(tag), fields=fields, result=result)

"""Prints nvml.pyi."""

from __future__ import annotations

from typing import Any

from codegen.generate import NOTICE
from codegen.nvml.emit import exception_names, is_struct, manual_functions
from codegen.nvml.plan import Argument, Call, Plan, Slot

_PLAIN = {"name": "str", "text": "str", "string": "str", "double": "float"}


def text(plan: Plan) -> str:
    imported = dict.fromkeys(exception_names(plan), "_generated.nvml.errors") | manual_functions(plan)
    exported = [*imported, *plan.constants, *plan.enums, *plan.structs.plans, *(call.name for call in plan.calls)]
    lines = ["import builtins", "from typing import ClassVar, Final", "from purecuda._ffi.enums import Enum"]
    lines += ["from purecuda._ffi.typing import Count, Index"]
    lines += [f"from purecuda.bindings.{module} import {name} as {name}" for name, module in imported.items()]
    lines += ["from purecuda.bindings._manual.nvml_structs import NvmlStruct", ""]
    lines += [
        f"__all__ = {sorted(exported)!r}",
        *(f"{name}: Final = {value}" for name, value in plan.constants.items()),
    ]
    for name, enum in plan.enums.items():
        lines.append(f"class {name}(Enum):")
        lines += [f"    {member}: ClassVar[{name}]" for member, _ in enum.members]
    for name, struct in plan.structs.plans.items():
        lines.append(f"class {name}(NvmlStruct):")
        # A field named `str` hides the type from its own annotation.
        lines += [f"    {field}: {'builtins.' * (field == 'str')}{_field(*spec)}" for field, _, *spec in struct.fields]
    lines += map(_signature, plan.calls)
    return NOTICE + "\n".join(lines) + "\n"


def _type(kind: str) -> str:
    return kind if is_struct(kind) else _PLAIN.get(kind, "int")


def _field(kind: str, *details: Any) -> str:
    return f"list[{_type(details[0])}]" if kind in ("array", "list") else _type(kind)


def _parameter(argument: Argument) -> str:
    accepted = {"name": "str | bytes", "address": "Index"}.get(argument.kind, "Count")
    if is_struct(argument.kind):
        accepted = f"{argument.kind} | Index"
    return f"{argument.name}: {accepted}" + f" = {argument.default}" * bool(argument.default)


def _output(slot: Slot) -> str:
    if slot.role in ("array", "list"):
        return f"list[{_type(slot.kind)}]"
    return "str" if slot.role == "text" else _type((slot.result or slot).kind)


def _signature(call: Call) -> str:
    outputs = [_output(slot) for slot in call.outputs]
    result = f"tuple[{', '.join(outputs)}]" if len(outputs) > 1 else "".join(outputs) or "None"
    return f"def {call.name}({', '.join(map(_parameter, call.arguments))}) -> {result}: ..."

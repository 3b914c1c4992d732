"""Prints the modules of purecuda/bindings/_generated/nvml."""

from __future__ import annotations

from codegen.emit.tables import enums_table, names_table, table
from codegen.generate import NOTICE
from codegen.nvml.enums import exceptions
from codegen.nvml.plan import Argument, Call, Plan, Slot

MANUAL = "purecuda.bindings._manual"
_REFERENCE = "https://docs.nvidia.com/deploy/nvml-api/"

# The formatter drops those that a module does not use.
_IMPORTS = f"""
from purecuda._ffi.arrays import out_array
from purecuda._ffi.scalars import INT32, UINT8, UINT32, UINT64, as_int, word
from purecuda.bindings._generated.nvml import types
from {MANUAL}.nvml_calls import TextBuffer, as_handle, as_input, as_name, fetch_lists, handle_number
from {MANUAL}.nvml_library import check_status, decode, libnvml
from {MANUAL}.nvml_structs import ULONG, Items
"""


def modules(plan: Plan) -> dict[str, str]:
    sections: dict[str, list[Call]] = {}
    for call in plan.calls:
        sections.setdefault(_section(plan, call), []).append(call)
    texts = {
        "__init__": "",
        "names": _names(plan, sections),
        "types": (
            f"from {MANUAL}.nvml_structs import NvmlRegistry\n\n"
            '__getattr__ = NvmlRegistry(globals(), "purecuda.bindings.nvml")\n'
        ),
        "enums": enums_table({name: (enum.integer, enum.members) for name, enum in plan.enums.items()}),
        "handles": "# NVML's handles are plain ints.\n" + table("HANDLES", {}),
        "structs": _structs(plan),
        "errors": _errors(plan),
        **{section: _IMPORTS + "\n".join(map(_wrapper, calls)) for section, calls in sections.items()},
    }
    return {name: NOTICE + text for name, text in texts.items()}


def _section(plan: Plan, call: Call) -> str:
    section = plan.rules.names["sections"].get(call.function.section, call.function.section)
    return plan.rules.function_name(section)


def manual_functions(plan: Plan) -> dict[str, str]:
    """The module under purecuda.bindings of each name that is written by hand."""
    in_library = dict.fromkeys(["check_status", "check_status_size", "error_string"], "_manual.nvml_library")
    return {**dict.fromkeys(plan.rules.manual.values(), "_manual.nvml"), **in_library}


def exception_names(plan: Plan) -> list[str]:
    classes, aliases = exceptions(plan.enums["Return"])
    return sorted(["NvmlError", *classes.values(), *aliases])


def _names(plan: Plan, sections: dict[str, list[Call]]) -> str:
    functions = {call.name: f"_generated.nvml.{section}" for section, calls in sections.items() for call in calls}
    functions |= manual_functions(plan) | dict.fromkeys(exception_names(plan), "_generated.nvml.errors")
    return names_table(functions, plan.constants, sorted([*plan.enums, *plan.structs.plans]))


def _structs(plan: Plan) -> str:
    plans = plan.structs.plans.items()
    return "".join(
        [
            table("STRUCTS", {name: (s.record.size, s.record.align, s.fields) for name, s in plans}),
            table("VERSIONS", {name: s.version for name, s in plans if s.version}),
            table("COUNTS", {name: s.counts for name, s in plans if s.counts}),
            table("TYPEDEFS", {}),
            table("ALIASES", {}),
        ]
    )


def _errors(plan: Plan) -> str:
    classes, aliases = exceptions(plan.enums["Return"])
    lines = [f"from {MANUAL}.nvml_error import PUBLIC", f"from {MANUAL}.nvml_error import NvmlError as NvmlError"]
    lines += [f"class {name}(NvmlError):\n    __module__ = PUBLIC" for name in classes.values()]
    lines += [f"{alias} = {name}" for alias, name in aliases.items()]
    lines += ["BY_STATUS = {", *(f"{status}: {name}," for status, name in classes.items()), "}\n"]
    return "\n".join(lines)


def _wrapper(call: Call) -> str:
    parameters = ", ".join(
        argument.name + f"={argument.default}" * bool(argument.default) for argument in call.arguments
    )
    symbol = call.function.symbol
    lines = [f'"""{symbol}: {_REFERENCE}"""']
    for slot in call.slots:
        lines += _prepare(slot)
    invocation = f"libnvml.{symbol}({', '.join(_pass(call, slot) for slot in call.slots)})"
    if lists := [slot for slot in call.slots if slot.role == "list"]:
        count = next(slot.name for slot in call.slots if slot.role == "count")
        names = ", ".join(slot.name for slot in lists)
        details = [repr(symbol), *(_item(slot.kind) for slot in lists), *[f"room={call.room}"] * bool(call.room)]
        lines.append(f"[{names}] = fetch_lists(lambda {count}, {names}: {invocation}, {', '.join(details)})")
    else:
        lines.append(f"check_status({invocation}, {symbol!r})")
    if call.outputs:
        lines.append(f"return {', '.join(map(_result, call.outputs))}")
    return f"def {call.name}({parameters}):\n" + "".join(f"    {line}\n" for line in lines)


def is_struct(kind: str) -> bool:
    return kind[0].isupper()


def _integer(kind: str) -> str:
    return "UINT64" if kind == "address" else kind.upper()


def _item(kind: str) -> str:
    if is_struct(kind):
        return f"types.{kind}"
    return "ULONG.name" if kind == "ulong" else repr(kind)


def _checked(argument: Argument) -> str:
    if argument.kind == "address":
        return f"handle_number({argument.name}, {argument.name!r})"
    return f"as_int({argument.name}, {_integer(argument.kind)}, {argument.name!r})"


def _prepare(slot: Slot) -> list[str]:
    name = slot.name
    if slot.role == "input" and not is_struct(slot.kind):
        return [f"{name} = {_integer(slot.kind)}.cell({_checked(Argument(name, slot.kind))})"]
    if slot.role == "number":
        return [f"{name} = {_integer(slot.kind)}.cell()"]
    if slot.role == "text":
        return [f"{name} = TextBuffer()"]
    if slot.role == "array":
        length = slot.amount if slot.amount.isdigit() else _checked(Argument(slot.amount, "uint32"))
        return [f"{name} = out_array({_item(slot.kind)}, {length}, {slot.amount!r})"]
    if slot.role in ("struct", "request"):
        # A parameter may have the struct's own name.
        name = _local(slot)
        return [f"{name} = types.{slot.kind}()", *(f"{name}.{f} = {_checked(a)}" for f, a in slot.fields.items())]
    return []


def _local(slot: Slot) -> str:
    return "request" if slot.role == "request" else slot.name


def _pass(call: Call, slot: Slot) -> str:
    name = slot.name
    if slot.role == "value":
        if slot.kind == "address":
            return f"as_handle({name}, {name!r})"
        checked = _checked(Argument(name, slot.kind))
        return f"word({checked})" if slot.kind == "uint64" else checked
    if slot.role == "name":
        return f"as_name({name}, {name!r})"
    if slot.role == "input" and is_struct(slot.kind):
        return f"as_input({name}, types.{slot.kind}, {name!r})"
    if slot.role == "length":
        return f"len({next(other.name for other in call.slots if other.role == 'text')})"
    if slot.role in ("struct", "request"):
        return f"{_local(slot)}._memory"
    return slot.amount if slot.role == "fixed" else name


def _result(slot: Slot) -> str:
    if slot.result:
        return f"{slot.name}.{slot.result.name}"
    forms = {"number": "{}[0]", "text": "decode({}.value)", "array": "Items({}.items())"}
    return forms.get(slot.role, "{}").format(slot.name)

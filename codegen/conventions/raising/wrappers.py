"""Prints the wrappers: one flat function for each call."""

from __future__ import annotations

from collections.abc import Iterator

from codegen.conventions.raising.plan import RaisingPlan
from codegen.conventions.raising.roles import CountedStep, ListStep
from codegen.emit.sections import homes_of, indented, sections
from codegen.plan.library import Wrapper

_SUPPORT = {
    "purecuda._ffi.pointers": "as_path as_pointer",
    "purecuda._ffi.scalars": "as_int word INT32 INT64 UINT8 UINT16 UINT32 UINT64",
    "purecuda.bindings._support": "records",
    "purecuda.bindings._support.raising": (
        "LOWEST_ADDRESS TEXT_ROOM as_name as_output as_sized_output as_strings decode handle_number new_struct "
        "new_text return_text take_text text_buffer text_or_address"
    ),
    "purecuda.bindings._support.records.registry": "ULONG",
}


def wrappers(plan: RaisingPlan) -> Iterator[tuple[str, str]]:
    homes = homes_of(_SUPPORT) | {"types": plan.package, "check_status": f"{plan.package}.errors"}
    homes |= {name: f"purecuda.bindings.{home}" for name, home in plan.support.items()}
    return sections(
        plan, lambda section: "\n".join(_function(plan, each) for each in section), homes, {"IndexError", "bool", "int"}
    )


def _function(plan: RaisingPlan, wrapper: Wrapper) -> str:
    params = [f"{name}={step.default}" if step.default else name for name, step in wrapper.inputs.items()]
    signature = plan.signature(wrapper).replace("_t.", "")
    body = [f'"""{signature}\n\n    {wrapper.function.name}: {plan.rules.get("documentation")}\n    """']
    for step in sorted(wrapper.steps.values(), key=lambda step: step.stage):
        body += step.lines
    body += _call(plan, wrapper)
    return "\n".join([f"def {plan.names.function(wrapper.function.name)}({', '.join(params)}):", *indented(body)])


def _call(plan: RaisingPlan, wrapper: Wrapper) -> Iterator[str]:
    name, steps = wrapper.function.name, wrapper.steps.values()
    function, arguments = f"{plan.namespace}.{name}", ", ".join(step.argument for step in steps if step.argument)
    if wrapper.returned:
        template, hint = wrapper.returned
        yield "return " * (hint != "None") + template.format(function=function, arguments=arguments)
        return
    call = f"{function}({arguments})"
    if lists := [step for step in steps if isinstance(step, ListStep)]:
        names, first = ", ".join(step.argument for step in lists), lists[0]
        details = [f'"{name}"', *(step.item for step in lists), *[f"room={first.room}"] * bool(first.room)]
        yield f"[{names}] = fetch_lists(lambda {first.count}, {names}: {call}, {', '.join(details)})"
    elif counted := [step for step in steps if isinstance(step, CountedStep)]:
        yield f'fetch_field(lambda: {call}, "{name}", {counted[0].fetch})'
    else:
        yield f"if _returned := {call}:"
        yield f'    check_status(_returned, "{name}")'
    for step in steps:
        yield from step.on_success
    if wrapper.results:
        yield f"return {', '.join(expression for expression, _ in wrapper.results)}"

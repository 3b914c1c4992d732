"""Prints the wrappers: one flat function for each call, one module for each section of the headers."""

from __future__ import annotations

import re
from collections.abc import Iterator

from codegen.conventions.tuples.plan import TuplePlan
from codegen.emit.sections import homes_of, indented, sections
from codegen.plan.library import Wrapper

_SUPPORT = {
    "ctypes": "byref c_float",
    "purecuda._ffi.arguments": "as_kernel_params",
    "purecuda._ffi.arrays": (
        "as_array as_handles as_items as_one_or_many copy_items out_cells out_structs structs_in write_back"
    ),
    "purecuda._ffi.callbacks": "as_function",
    "purecuda._ffi.handles": "as_handle blank handle_value require_distinct",
    "purecuda._ffi.library": "on_first_call",
    "purecuda._ffi.pointers": "as_function_address as_image as_pages as_path as_pointer as_rows as_text text_cell",
    "purecuda._ffi.releaser": "launch_in_turn",
    "purecuda._ffi.scalars": (
        "TextCell as_float as_int new_cells require_whole spare_cells word UINT8 UINT16 INT32 UINT32 INT64 UINT64"
    ),
    "purecuda._ffi.structs": "as_struct by_value from_value require",
    "purecuda.bindings._support.attributes": "AttributeValues CoredumpValue RangeValue RangeValues",
    "purecuda.bindings._support.callbacks": "Callback",
    "purecuda.bindings._support.copies": "ceiling check_buffers check_filled_box",
    "purecuda.bindings._support": "graphs",
    "purecuda.bindings._support.graphs.uses": "adopt_uses keep_if_captured",
    "purecuda.bindings._support.held": "hold release releasing",
    "purecuda.bindings._manual.nvrtc": "output_buffer",
    "purecuda.bindings._support.options": "option_values",
    "purecuda.bindings._support.params": ("adopt_lists adopt_output_lists as_checked_struct check_structs"),
}


def wrappers(plan: TuplePlan) -> Iterator[tuple[str, str]]:
    homes = homes_of(_SUPPORT)
    homes |= dict.fromkeys(plan.classes.public, f"{plan.package}.types")
    homes["types"] = plan.package
    homes |= dict.fromkeys(("OK", "SUCCESS", "failed"), f"{plan.package}.status")
    homes |= {f"{enum}_types": f"{plan.package}.attributes" for enum in plan.attribute_types}
    return sections(plan, lambda section: _section(plan, section), homes)


def _section(plan: TuplePlan, section: list[Wrapper]) -> str:
    names = [wrapper.function.name for wrapper in section]
    code = "\n\n".join("\n".join(_function(plan, wrapper)) for wrapper in section)
    pools = sorted(set(re.findall(r"\b_spare_(\w+)", code)))
    head = [f'_{name} = on_first_call({plan.namespace}, "{name}", globals())' for name in names]
    head += [f"_spare_{kinds} = spare_cells({kinds.replace('_', ' ')!r})" for kinds in pools]
    head += [f"_members_{enum} = {enum}._known" for enum in sorted(set(re.findall(r"\b_members_(\w+)", code)))]
    return "\n".join([*head, code])


def _function(plan: TuplePlan, wrapper: Wrapper) -> Iterator[str]:
    name, steps = wrapper.function.name, wrapper.steps.values()
    params = [f"{param}={step.default}" if step.default else param for param, step in wrapper.inputs.items()]
    yield f"def {name}({', '.join(params)}):"
    body = [_docstring(plan, wrapper)]
    for step in sorted(steps, key=lambda step: step.stage):
        body += step.lines
    body += wrapper.before
    arguments = ", ".join(step.argument for step in steps)
    call = f"{wrapper.through}(_{name}, {arguments})" if wrapper.through else f"_{name}({arguments})"
    results = [expression for expression, _ in wrapper.results]
    if wrapper.returned:
        body.append(f"value = {call}")
    else:
        on_failure = [*(line for step in steps for line in step.on_failure), *wrapper.on_failure]
        outcome = ", ".join(["failed(status)", *["None"] * len(results)]) if results else "(failed(status),)"
        body += [f"status = {call}", "if status:", *indented([*on_failure, f"return {outcome}"])]
        body += [*(line for step in steps for line in step.on_success), *wrapper.on_success]
    body.append(f"return SUCCESS, {', '.join(results)}" if results else "return OK")
    yield from indented(body)


def _docstring(plan: TuplePlan, wrapper: Wrapper) -> str:
    params = ", ".join(f"{name}: {step.hint}" for name, step in wrapper.inputs.items())
    results = ", ".join([plan.status, *(hint for _, hint in wrapper.results)])
    signature = re.sub(r"\b_t\.|\b_(\w+)Like\b", lambda match: match[1] or "", f"({params}) -> tuple[{results}]")
    link = plan.rules.get("documentation").format(group=wrapper.function.section.replace("_", "__"))
    return f'"""{signature}\n\n    {link}\n    """'

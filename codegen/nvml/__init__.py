"""Generates purecuda.bindings.nvml. It shares the parser, the model and the table formats with the other libraries,
but has a calling convention of its own: snake case, bare results and exceptions."""

from __future__ import annotations

from codegen.model import Api
from codegen.nvml import emit, report, stub
from codegen.nvml.enums import plan_enums
from codegen.nvml.plan import Plan, plan_functions
from codegen.nvml.rules import Rules, load_rules
from codegen.nvml.structs import Structs
from codegen.parse import parse


def make_plan(api: Api, rules: Rules) -> Plan:
    rules.check(api)
    structs = Structs(api, rules)
    constants = {name.removeprefix("NVML_"): api.constants[name].value for name in rules.constants}
    return Plan(api, rules, constants, plan_enums(api, rules), structs, plan_functions(api, rules, structs))


def generate() -> dict[str, str]:
    """Each file's text by its path in the repository."""
    plan = make_plan(parse(["nvml.h"]), load_rules())
    files = {f"purecuda/bindings/_generated/nvml/{name}.py": text for name, text in emit.modules(plan).items()}
    files["stubs/purecuda-stubs/bindings/nvml.pyi"] = stub.text(plan)
    files["codegen/nvml/report.md"] = report.text(plan)
    return files

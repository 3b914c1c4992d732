"""Runs the generator for the driver, the runtime and NVRTC, whose calls all return status tuples."""

from __future__ import annotations

from collections.abc import Iterator

from codegen import emit_functions, emit_stub, emit_tables
from codegen.abi import Abi
from codegen.classes import Classes
from codegen.parse import parse
from codegen.plan import Plan
from codegen.rulebook import RuleError, Rules

LIBRARIES = ("driver", "runtime", "nvrtc")
NOTICE = "# Written by `python -m codegen`. Change the generator or its rules, not this file.\n"


def plans() -> dict[str, Plan]:
    rules = {name: Rules(name) for name in LIBRARIES}
    libraries = {name: Classes(parse(rules[name].get("headers")), rules[name]) for name in LIBRARIES}
    return {name: Plan(name, libraries) for name in LIBRARIES}


def generate() -> dict[str, str]:
    """The text of each file, by its path in the repository."""
    files = {"purecuda/bindings/_generated/__init__.py": NOTICE, "stubs/purecuda-stubs/py.typed": "partial\n"}
    report = ["# Generated bindings\n", "Written by `python -m codegen`.\n"]
    for name, plan in plans().items():
        abi = Abi(plan)
        package = f"purecuda.bindings._generated.{name}"
        for module, text in [
            ("__init__", ""),
            *emit_tables.modules(plan, abi, package),
            *emit_functions.sections(plan, package),
        ]:
            path = f"{package.replace('.', '/')}/{module}.py"
            if path in files:
                raise RuleError(f"the section {module} would overwrite {path}")
            files[path] = NOTICE + text
        files[f"stubs/purecuda-stubs/bindings/{name}.pyi"] = NOTICE + emit_stub.stub(plan)
        report += _report(plan, abi)
        plan.rules.check_all_used()
    files["codegen/REPORT.md"] = "\n".join(report)
    return files


def _report(plan: Plan, abi: Abi) -> Iterator[str]:
    classes = plan.classes
    counts = {
        "functions": len({*plan.wrappers, *plan.manual}),
        "enums": len(classes.enums),
        "handles and named integers": len(classes.handles),
        "structs and unions": len(classes.records),
        "constants": len(plan.constants),
    }
    listed = {
        "Hand-written": plan.manual,
        "Left out, as in the peer": plan.left_out,
        "Served by an older entry point where needed": {name for table in abi.adapted().values() for name in table},
        "Laid out differently in CUDA 12": [record.tag for record, _, _ in abi.older_layouts()],
    }
    yield f"## {plan.name}\n"
    yield ", ".join(f"{count} {what}" for what, count in counts.items()) + ".\n"
    for title, names in listed.items():
        if names:
            yield f"{title}: {', '.join(f'`{name}`' for name in sorted(names))}.\n"

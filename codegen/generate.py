"""Plans and prints every library that has a file in rules/."""

from __future__ import annotations

import importlib

from codegen.emit.report import report
from codegen.plan.library import Plan
from codegen.rulebook import FOLDER, RuleError, Rules

NOTICE = "# Written by `python -m codegen`. Change the generator or its rules, not this file.\n"
_PUBLIC = '"""{}"""\n\nfrom purecuda._ffi.lazy import publish as _publish\n\n_publish(globals(), "{}")\n'


def generate(only: str | None = None) -> dict[str, str]:
    """The text of each file, by its path in the repository. With `only` one convention, the report is left out."""
    files = {"purecuda/bindings/_generated/__init__.py": NOTICE, "stubs/purecuda-stubs/py.typed": "partial\n"}
    by_convention: dict[str, list[Rules]] = {}
    for file in sorted(FOLDER.glob("*.toml")):
        rules = Rules(file.stem)
        if only in (None, rules.get("convention")):
            by_convention.setdefault(rules.get("convention"), []).append(rules)
    plans: list[Plan] = []
    for name, rulebooks in by_convention.items():
        convention = importlib.import_module(f"codegen.conventions.{name}")
        for plan in convention.plans(rulebooks):
            for module, text in [("__init__", ""), *convention.modules(plan)]:
                path = f"{plan.package.replace('.', '/')}/{module}.py"
                if path in files:
                    raise RuleError(f"the section {module} would overwrite {path}")
                files[path] = NOTICE + text
            files[f"stubs/purecuda-stubs/bindings/{plan.name}.pyi"] = NOTICE + convention.stub(plan)
            if summary := plan.rules.get("summary"):
                files[f"purecuda/bindings/{plan.name}.py"] = NOTICE + _PUBLIC.format(summary, plan.package)
            plan.rules.check_all_used()
            plans.append(plan)
    if only is None:
        files["codegen/REPORT.md"] = report(plans)
    return files

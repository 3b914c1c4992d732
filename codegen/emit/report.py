"""Prints REPORT.md, whose diff shows what a new release of the headers changed."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from codegen.plan.library import Plan


def report(plans: Iterable[Plan]) -> str:
    sections = (line for plan in plans for line in _section(plan))
    return "\n".join(["# Generated bindings\n", "Written by `python -m codegen`.\n", *sections])


def _section(plan: Plan) -> Iterator[str]:
    counts = {"functions": len({*plan.wrappers, *plan.manual}), **plan.counts()}
    yield f"## {plan.name}\n"
    yield ", ".join(f"{count} {what}" for what, count in counts.items()) + ".\n"
    for title, names in {
        "Hand-written": plan.manual,
        "Left out, as in cuda.bindings": plan.left_out,
        **plan.notes(),
    }.items():
        if names:
            yield f"{title}: {', '.join(f'`{name}`' for name in sorted(names))}.\n"

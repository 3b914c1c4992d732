"""The convention of NVML, NVVM and the like: snake case, plain results, and an exception for a failure."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from codegen.conventions.raising.plan import RaisingPlan
from codegen.conventions.raising.stub import stub
from codegen.conventions.raising.tables import tables
from codegen.conventions.raising.wrappers import wrappers
from codegen.parse import parse
from codegen.rulebook import Rules

__all__ = ["modules", "plans", "stub"]


def plans(rulebooks: Sequence[Rules]) -> list[RaisingPlan]:
    return [RaisingPlan(parse(rules.get("headers")), rules) for rules in rulebooks]


def modules(plan: RaisingPlan) -> Iterator[tuple[str, str]]:
    yield from tables(plan)
    yield from wrappers(plan)

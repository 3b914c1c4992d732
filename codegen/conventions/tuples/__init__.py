"""The convention of the driver, the runtime and NVRTC: C's names, and a tuple of the status and the outputs."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from codegen.conventions.tuples.capsules import capsules
from codegen.conventions.tuples.classes import Classes
from codegen.conventions.tuples.plan import TuplePlan
from codegen.conventions.tuples.stub import stub
from codegen.conventions.tuples.tables import tables
from codegen.conventions.tuples.wrappers import wrappers
from codegen.parse import parse
from codegen.rulebook import Rules

__all__ = ["modules", "plans", "stub"]


def plans(rulebooks: Sequence[Rules]) -> list[TuplePlan]:
    """The libraries are planned together, because one library's handles may stand for another's."""
    libraries = {rules.name: Classes(parse(rules.get("headers")), rules) for rules in rulebooks}
    return [TuplePlan(name, libraries) for name in libraries]


def modules(plan: TuplePlan) -> Iterator[tuple[str, str]]:
    yield from tables(plan)
    yield from wrappers(plan)
    yield from capsules(plan)

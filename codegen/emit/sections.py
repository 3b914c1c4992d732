"""Prints the modules of wrappers, one for each section of the headers, with the imports that they need."""

from __future__ import annotations

import ast
from collections.abc import Callable, Iterable, Iterator, Mapping

from codegen.plan.library import Plan, Wrapper
from codegen.rulebook import RuleError

_BUILT_INS = {"IndexError", "KeyError", "bytes", "globals", "int", "max", "min", "type"}


def sections(
    plan: Plan, code: Callable[[list[Wrapper]], str], homes: Mapping[str, str], built_ins: set[str] = _BUILT_INS
) -> Iterator[tuple[str, str]]:
    """`code` prints a section's wrappers, and `homes` has the module of each name that they may use."""
    grouped: dict[str, list[Wrapper]] = {}
    for wrapper in plan.wrappers.values():
        grouped.setdefault(wrapper.section, []).append(wrapper)
    homes = {plan.namespace: "purecuda.bindings._libraries", **homes}
    for section, wrappers in grouped.items():
        text = code(wrappers)
        yield section, "\n".join([*_imports(text, homes, built_ins), "", text])


def homes_of(support: Mapping[str, str]) -> dict[str, str]:
    """Turn each module's names into each name's module."""
    return {name: module for module, names in support.items() for name in names.split()}


def indented(lines: Iterable[str]) -> list[str]:
    return [f"    {line}" for line in lines]


def _imports(code: str, homes: Mapping[str, str], built_ins: set[str]) -> Iterator[str]:
    needed: set[str] = set()
    statements = ast.parse(code).body
    for statement in statements:
        names = [node for node in ast.walk(statement) if isinstance(node, ast.Name) and node.id[0] != "_"]
        local = {node.arg for node in ast.walk(statement) if isinstance(node, ast.arg)}
        local |= {name.id for name in names if isinstance(name.ctx, ast.Store)}
        if shadowed := local & (homes.keys() | built_ins):
            raise RuleError(f"a parameter hides {shadowed}: give it another name")
        local |= {node.name for node in ast.walk(statement) if isinstance(node, ast.alias)}
        needed |= {name.id for name in names} - local - built_ins
    needed -= {statement.name for statement in statements if isinstance(statement, ast.FunctionDef)}
    for name in sorted(needed):
        if name not in homes:
            raise RuleError(f"wrappers use {name}, which no module is known to have")
        yield f"from {homes[name]} import {name}"

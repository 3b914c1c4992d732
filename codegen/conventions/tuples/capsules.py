"""Prints what Cython clients import: each function's symbols, and its C signature as Cython spells it."""

from __future__ import annotations

import re
from collections.abc import Iterator

from codegen.conventions.tuples.plan import TuplePlan
from codegen.emit.tables import table, text_rows
from codegen.model import Api, CType, Function
from codegen.rulebook import RuleError
from purecuda._ffi.structs import is_padding


def capsules(plan: TuplePlan) -> Iterator[tuple[str, str]]:
    functions = _functions(plan)
    rows = (f"{name} {symbols} {_signature(plan, function)}" for name, (function, symbols) in functions.items())
    members = {member: value for enum in plan.api.enums.values() for member, value in enum.members}
    absent = members[plan.rules.get("cython", "absent")]
    constructors = {
        name: "".join({4: "i", 8: "Q"}[param.type.size] for param in function.params)
        for name, (function, _) in functions.items()
        if function.result.kind == "record"
    }
    yield (
        "capsules",
        "# Name, symbol, symbol for per-thread default streams, and signature.\n"
        f"FUNCTIONS = {text_rows(rows, 0)}\n"
        "# By ABI, the symbols to try instead. With none, that version has another prototype or another layout.\n"
        + table("OTHER_SYMBOLS", _other_symbols(plan))
        + "# Functions that only put their arguments into a struct, and its format.\n"
        + table("CONSTRUCTORS", constructors)
        + f"# The status of a function that the library lacks.\nABSENT = {absent}\n",
    )


def _functions(plan: TuplePlan) -> dict[str, tuple[Function, str]]:
    """By the name of its capsule, each function with its two symbols."""
    older = {function.symbol: function for function in plan.abi.older.functions.values()}
    wanted = {function.name: function.name for function in plan.abi.functions}
    for entry in plan.rules.get("cython", "also", default=[]):
        wanted[entry.split()[0]] = entry.split()[-1]
    found = {}
    for name, source in wanted.items():
        function = plan.api.functions.get(source) or older.get(source)
        if function is None:
            raise RuleError(f"[cython] names {source}, which no header declares")
        found[name] = function, " ".join(plan.abi._entry(function, 13 if source in plan.api.functions else 12)[:2])
    return found


def _signature(plan: TuplePlan, function: Function) -> str:
    # Cython gives a type that NVIDIA's .pxd file defines for itself, in place of a header's, a name of its own.
    own = f"__pyx_t_4cuda_8bindings_{len(plan.name) + 2}cy{plan.name}_"
    own_headers = plan.rules.get("cython", "own_types", default="^$")

    def spell(c_type: CType) -> str:
        if c_type.typedefs:
            name = c_type.typedefs[0]
            text = own * bool(re.search(own_headers, plan.api.typedefs[name].header)) + name
        elif c_type.kind == "pointer":
            inner = spell(c_type.inner)
            return inner + ("*" if inner.endswith("*") else " *")
        elif c_type.kind == "enum":
            text = "enum " + own * bool(re.search(own_headers, plan.api.enums[c_type.tag].header)) + c_type.tag
        elif c_type.kind == "record":
            text = f"struct {c_type.tag}"
        else:
            text = c_type.tag.replace("long long", "PY_LONG_LONG") or "void"
        return f"{text} const" if c_type.const else text

    params = [
        plan.rules.get("cython", "types", function.name, param.name, default=spell(param.type)).replace("~", own)
        for param in function.params
    ]
    return f"{spell(function.result)} ({', '.join(params) or 'void'})".replace("* (", "*(")


def _other_symbols(plan: TuplePlan) -> dict[int, dict[str, tuple[tuple[str, str], ...]]]:
    found: dict[int, dict[str, tuple[tuple[str, str], ...]]] = {}
    tables = plan.abi.entries()
    for major, rows in tables.items():
        found[major] = {}
        for function in plan.abi.functions:
            name, plain = function.name, ((function.name, function.name, None),)
            symbols = tuple((symbol, twin) for symbol, twin, recipe in rows.get(name, plain) if recipe is None)
            if major < 13 and any(_differs(param.type, plan.api, plan.abi.older, set()) for param in function.params):
                symbols = ()
            if symbols != (tables[13].get(name, plain)[0][:2],):
                found[major][name] = symbols
    return found


def _differs(c_type: CType, api: Api, older: Api, seen: set[str]) -> bool:
    """Whether a struct that the type leads to has another size in `older`, or a field in another place."""
    if c_type.target:
        return _differs(c_type.target, api, older, seen)
    record, old = api.records.get(c_type.tag), older.records.get(c_type.tag)
    if c_type.kind != "record" or not record or not old or c_type.tag in seen:
        return False
    seen.add(c_type.tag)
    offsets = {field.name: field.offset for field in old.fields if not is_padding(field.name)}
    shared = [field for field in record.fields if field.name in offsets]
    return (record.size != old.size and "." not in record.tag) or any(
        field.offset != offsets[field.name] or _differs(field.type, api, older, seen) for field in shared
    )

"""Prints the tables from which classes are made and symbols are bound, and the library's exceptions."""

from __future__ import annotations

from collections.abc import Iterator

from codegen.conventions.raising.enums import storage
from codegen.conventions.raising.plan import RaisingPlan
from codegen.emit.tables import enums_table, names_table, table
from codegen.model import CType


def tables(plan: RaisingPlan) -> Iterator[tuple[str, str]]:
    yield "names", _names(plan)
    yield "types", _types(plan)
    yield "enums", enums_table({name: (storage(members), members) for name, members in plan.enums.items()})
    yield "handles", "# Handles are plain ints.\n" + table("HANDLES", {})
    yield "structs", _structs(plan)
    yield "symbols", _symbols(plan)
    yield "errors", "\n".join(_errors(plan))


def _names(plan: RaisingPlan) -> str:
    homes = {
        plan.names.function(name): f"_generated.{plan.name}.{each.section}" for name, each in plan.wrappers.items()
    }
    return names_table(homes | plan.imported(), plan.constants, sorted([*plan.enums, *plan.structs.plans]))


def _types(plan: RaisingPlan) -> str:
    module, registry = ("_ffi.registry", "Registry")
    if plan.structs.plans:
        module, registry = "bindings._support.records.registry", "RecordRegistry"
    return f'from purecuda.{module} import {registry}\n\n__getattr__ = {registry}(globals(), "{plan.public}")\n'


def _structs(plan: RaisingPlan) -> str:
    structs = plan.structs
    plans = structs.plans.items()
    return "".join(
        [
            "# Size, alignment, and each field's name, offset and kind.\n",
            table("STRUCTS", {name: (s.record.size, s.record.align, s.fields) for name, s in plans}),
            table("VERSIONS", {name: s.version for name, s in plans if s.version}),
            table("COUNTS", {name: s.counts for name, s in plans if s.counts}),
            table("DTYPES", {plan.names.dtype(name): name for name in structs.plans}),
            f"ARRAYS = {tuple(structs.arrays)!r}\n",
            f"INDEXABLE = {tuple(structs.indexable)!r}\n",
            "# Classes that pickles name, with their homes.\n",
            table("UNLISTED", plan.unlisted),
            table("TYPEDEFS", {}),
            table("ALIASES", {}),
        ]
    )


def _symbols(plan: RaisingPlan) -> str:
    """The table of symbols, in the form that the loader reads for every library."""
    adapted, returned = {}, {}
    for name, function in plan.api.functions.items():
        if name in plan.wrappers or name in plan.manual:
            rule = plan.rules.get("symbols", name) or plan.rules.get("symbols", "*", default=function.symbol)
            if (symbols := rule.replace("*", name).split()) != [name]:
                adapted[name] = tuple((symbol, symbol, None) for symbol in symbols)
            if result := _result_type(function.result):
                returned[name] = result
    return "".join(
        [
            table("RENAMED", {13: ""}).replace(": dict[object, object]", ""),
            "# The symbols to try in order, where there is more to try than the function's name.\n",
            table("ADAPTED", {13: adapted}),
            "# Results that are no C int.\n",
            table("RETURNED", returned),
        ]
    )


def _result_type(result: CType) -> str:
    if result.kind == "pointer":
        return "string"
    # A struct of two ints comes back in one register, as a 64-bit integer does.
    return "" if result.size != 8 else "c_int64" if result.signed else "c_uint64"


def _errors(plan: RaisingPlan) -> Iterator[str]:
    error = plan.error
    if home := plan.support.get(error):
        yield f"from purecuda.bindings.{home} import {error} as {error}"
    else:
        yield f"from {plan.package} import types"
        yield "from purecuda.bindings._support.raising import StatusError"
        yield f"class {error}(StatusError):"
        yield f'    """A call failed. `status` is its number, which `{plan.status}` names."""'
        yield f'    __module__ = "{plan.public}"\n    _statuses = types.{plan.status}'
        yield f"def check_status(status, call):\n    if status:\n        raise {error}(status)"
    for status, name in plan.error_classes.items():
        member = next(member for member, value in plan.enums[plan.status] if value == status)
        yield f'class {name}({error}):\n    """A call returned {plan.status}.{member}."""'
        yield f'    __module__ = "{plan.public}"'
    yield from (f"{alias} = {name}" for alias, name in plan.error_aliases.items())
    if plan.error_classes:
        yield from ["BY_STATUS = {", *(f"{status}: {name}," for status, name in plan.error_classes.items()), "}"]

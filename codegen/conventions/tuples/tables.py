"""Prints the tables from which purecuda._ffi makes classes and binds symbols, and the small modules around them."""

from __future__ import annotations

from collections.abc import Iterator

from codegen.conventions.tuples.abi import Abi
from codegen.conventions.tuples.classes import class_of_tag, integer_name
from codegen.conventions.tuples.plan import TuplePlan
from codegen.emit.tables import Code, enums_table, names_table, table, text_rows
from codegen.model import Record


def tables(plan: TuplePlan) -> Iterator[tuple[str, str]]:
    classes, abi, package = plan.classes, plan.abi, plan.package
    yield "enums", enums_table({name: (integer_name(enum), enum.members) for name, enum in classes.enums.items()})
    yield "handles", _handles(plan)
    yield "structs", _structs(plan, abi)
    yield "names", _names(plan)
    yield "symbols", _symbols(plan, abi)
    yield "since", "# The version that brought each newer function.\n" + table("SINCE", abi.since())
    yield "types", _types(plan)
    yield "status", _status(plan, package)
    if plan.attribute_types:
        yield "attributes", _attributes(plan, package)
    if plan.hot_constants:
        values = {**plan.hot_constants, **{f"{each.tag}_FORMAT": _struct_format(each) for each in plan.hot_layouts}}
        yield "hot_constants", "".join(f"{name} = {value!r}\n" for name, value in values.items())


def _struct_format(record: Record) -> str:
    """For the struct module's native mode. Every field must be a pointer or an unsigned integer."""
    codes, end = "", 0
    for field in record.fields:
        ctype, gap = field.type, field.offset - end
        code = "N" if ctype.kind == "pointer" else {("int", 4, False): "I"}[ctype.kind, ctype.size, ctype.signed]
        codes += f"{gap}x{code}" if gap else code
        end = field.offset + ctype.size
    return f"{codes}{record.size - end}x"


def _handles(plan: TuplePlan) -> str:
    handles = plan.classes.handles.values()
    rows = {h.name: (h.base, h.integer, h.local, h.kind, *h.also_accepts) for h in handles}
    on_error = {h.name: plan.rules.get("callback_failure", h.name, default=0) for h in handles if h.function}
    callbacks = {h.name: (*plan.hints.prototype(h), on_error[h.name]) for h in handles if h.function}
    return (
        "# Base, storage, whether it is local to the process, then its kind and the other kinds that it accepts.\n"
        + table("HANDLES", rows)
        + "# Result, parameters, and what C is given when the Python callable raises.\n"
        + table("CALLBACKS", callbacks)
    )


def _structs(plan: TuplePlan, abi: Abi) -> str:
    classes = plan.classes
    rows, extras, imports = {}, {}, []
    for tag, record in classes.records.items():
        fields = tuple((field.name, field.offset, *spec) for field, spec in classes.fields(record))
        rows[class_of_tag(tag)] = (record.size, record.align, fields)
        methods = plan.rules.get("methods", tag, default=[])
        imports += [f"from purecuda.bindings._support.methods import {method}\n" for method in methods]
        if extra := classes.extras(record) | {method: Code(method) for method in methods}:
            extras[class_of_tag(tag)] = extra
    older = {record.tag: {12: (size, tuple(fields))} for record, size, fields in abi.older_layouts()}
    return "".join(
        [
            *imports,
            "\n# Size, alignment, and each field's name, offset and kind.\n",
            table("STRUCTS", rows),
            table("EXTRAS", extras),
            "# By the major version of the loaded library: size and fields.\n",
            table("OLDER_LAYOUTS", older),
            "# The version that brought a field, and what it reads as with an older one.\n",
            table("NEWER_FIELDS", abi.newer_fields()),
            table("TYPEDEFS", classes.typedefs),
            table("ALIASES", classes.aliases),
        ]
    )


def _names(plan: TuplePlan) -> str:
    functions = {name: f"_generated.{plan.name}.{wrapper.section}" for name, wrapper in plan.wrappers.items()}
    functions |= {name: f"_manual.{module}" for name, module in plan.manual.items()}
    return names_table(functions, plan.constants, plan.classes.public)


def _symbols(plan: TuplePlan, abi: Abi) -> str:
    returned = {
        function.name: "string" if function.result.kind == "pointer" else function.result.size
        for function in abi.functions
        if function.section and function.result.kind != "enum"
    }
    renamed, adapted = {}, abi.adapted()
    for major, rows in abi.entries().items():
        plain = ((name, *entries[0]) for name, entries in rows.items() if name not in adapted[major])
        renamed[major] = text_rows((f"{name}: {symbol} {per_thread}" for name, symbol, per_thread, _ in plain), 1)
    return (
        "# By ABI, a function's symbol and its symbol for per-thread default streams, where they are not its name.\n"
        + table("RENAMED", renamed)
        + "# By ABI, what to try in order for the rest: those two symbols, and how to adapt the call.\n"
        + table("ADAPTED", adapted)
        + "# Results that are no status: a string, or the size of a struct.\n"
        + table("RETURNED", returned)
        + "# The driver's call that serves each of these where the library lacks it.\n"
        + table("TWINS", plan.twins)
    )


def _types(plan: TuplePlan) -> str:
    lines = ["from purecuda._ffi.registry import Registry"]
    abi = ""
    if library := plan.rules.get("abi_by_major"):
        lines.append(f"from purecuda.bindings._libraries import {library}")
        abi = f", {library}.struct_version"
    return "\n".join([*lines, f'\n__getattr__ = Registry(globals(), "purecuda.bindings.{plan.name}"{abi})'])


def _status(plan: TuplePlan, package: str) -> str:
    lines = ["from purecuda._ffi.enums import status_lookup", f"from {package}.types import {plan.status}"]
    failed = f"status_lookup({plan.status})"
    if hook := plan.rules.get("on_failure"):
        module, _, function = hook.rpartition(".")
        lines.append(f"from purecuda.bindings.{module} import {function}")
        failed = f"{function}({failed})"
    return "\n".join([*lines, "", f"SUCCESS = {plan.status}(0)", "OK = (SUCCESS,)", f"failed = {failed}"])


def _attributes(plan: TuplePlan, package: str) -> str:
    lines = [f"from {package} import types", "from purecuda.bindings._support.attributes import ValueTypes", ""]
    for enum, rows in plan.attribute_types.items():
        lines.append(f'{enum}_types = ValueTypes(types, "{enum}", {dict(sorted(rows.items()))!r})')
    return "\n".join(lines)

"""Prints a library's .pyi from the same plan as its wrappers."""

from __future__ import annotations

from collections.abc import Iterator

from codegen.conventions.tuples.classes import class_of_tag
from codegen.conventions.tuples.plan import TuplePlan

_IMPORTS = """
from collections.abc import Callable, Sequence
from os import PathLike
from typing import Any, ClassVar, Final, TypeAlias
from purecuda._ffi import typing as _t
from purecuda._ffi.enums import Enum as _Enum
from purecuda._ffi.handles import Number as _Number, Opaque as _Opaque, StreamHandle as _StreamHandle
from purecuda._ffi.structs import Struct as _Struct
from purecuda.bindings._support import methods as _methods
"""


def stub(plan: TuplePlan) -> str:
    classes = plan.classes
    body = [*_enums(plan), *_handles(plan), *_structs(plan), *_functions(plan)]
    exported = sorted({*plan.constants, *classes.public, *plan.wrappers, *plan.manual})
    return "\n".join(
        [
            _IMPORTS,
            *(f"from purecuda.bindings import {name} as _{name}" for name in plan.hints.libraries),
            *(
                f"from purecuda.bindings._manual.{m} import {n} as {n}"
                for n, m in plan.manual.items()
                if n not in plan.wrappers
            ),
            f"__all__ = {exported!r}",
            *(f"{name}: Final = {value}" for name, value in plan.constants.items()),
            *(f"{name}: TypeAlias = {union}" for name, union in plan.hints.unions.items()),
            *body,
        ]
    )


def _enums(plan: TuplePlan) -> Iterator[str]:
    for name, enum in plan.classes.enums.items():
        yield f"class {name}(_Enum):"
        yield from (f"    {member}: ClassVar[{name}]" for member, _ in enum.members)


def _handles(plan: TuplePlan) -> Iterator[str]:
    for handle in plan.classes.handles.values():
        yield f"class {handle.name}(_{handle.base.replace(':', '.')}, metaclass=_t.HandleType): ..."


def _structs(plan: TuplePlan) -> Iterator[str]:
    classes, hints = plan.classes, plan.hints
    for tag, record in classes.records.items():
        yield f"class {hints.reads(class_of_tag(tag))}(_Struct):"
        names = [field.name for field in record.fields]
        for field, spec in classes.fields(record):
            reads, takes = hints.field(spec)
            if "bytes" in names:  # The field would hide the type.
                reads = reads.replace("bytes", "_t.Bytes")
            yield f"    {field.name}: {reads if reads == takes else f'_t.Field[{reads}, {takes}]'}"
        for method in plan.rules.get("methods", tag, default=[]):
            yield f"    {method} = _methods.{method}"
    yield from (f"class {name}({base}): ..." for name, base in classes.typedefs.items())
    yield from (f"{name}: TypeAlias = {hints.reads(target)}" for name, target in classes.aliases.items())


def _functions(plan: TuplePlan) -> Iterator[str]:
    for name, wrapper in plan.wrappers.items():
        params = [f"{n}: {s.hint}{f' = {s.default}' if s.default else ''}" for n, s in wrapper.inputs.items()]
        results = ", ".join([plan.status, *(hint for _, hint in wrapper.results)])
        yield f"def {name}({', '.join(params)}) -> tuple[{results}]: ..."

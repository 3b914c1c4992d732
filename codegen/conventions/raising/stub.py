"""Prints a library's .pyi from the same plan as its wrappers."""

from __future__ import annotations

from collections.abc import Iterator

from codegen.conventions.raising.plan import RaisingPlan
from codegen.conventions.raising.structs import hint_of

_IMPORTS = """
import builtins
from collections.abc import Sequence
from os import PathLike
from typing import Any, ClassVar, Final
from purecuda._ffi import typing as _t
from purecuda._ffi.enums import Enum as _Enum
from purecuda.bindings._support.records.record import Record as _Record, RecordArray as _RecordArray
"""


def stub(plan: RaisingPlan) -> str:
    functions = {plan.names.function(name): plan.signature(wrapper) for name, wrapper in plan.wrappers.items()}
    imported = plan.imported()
    exported = sorted([*imported, *plan.constants, *plan.enums, *plan.structs.plans, *functions])
    return "\n".join(
        [
            _IMPORTS,
            *(f"from purecuda.bindings.{home} import {name} as {name}" for name, home in imported.items()),
            f"__all__ = {exported!r}",
            *(f"{name}: Final = {value}" for name, value in plan.constants.items()),
            *_classes(plan),
            *(f"def {name}{signature}: ..." for name, signature in functions.items()),
        ]
    )


def _classes(plan: RaisingPlan) -> Iterator[str]:
    for name, members in plan.enums.items():
        yield f"class {name}(_Enum):"
        yield from (f"    {member}: ClassVar[{name}]" for member in dict(members))
    for name, struct in plan.structs.plans.items():
        yield f"class {name}({'_RecordArray' if name in plan.structs.arrays else '_Record'}):"
        or_column = " | Any" * (name in plan.structs.arrays)  # One class stands for one struct and for several.
        for field, _, *spec in struct.fields:
            # A field named `str` hides the type from its own annotation.
            yield f"    {field}: {'builtins.' * (field == 'str')}{hint_of(*spec)}{or_column}"
        yield f"{plan.names.dtype(name)}: Any"

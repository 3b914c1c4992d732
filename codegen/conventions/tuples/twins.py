"""Finds the calls that another library can serve unchanged, where the loaded one is too old to have them."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from codegen.conventions.tuples.classes import Classes
from codegen.model import Api, CType, Function
from purecuda._ffi.structs import is_padding


def twins(newer: Iterable[Function], ours: Classes, theirs: Api) -> dict[str, str]:
    """Each call's twin: the other library's call of that name, if C sees no difference between their arguments."""
    prefix, other_prefix = ours.rules.get("twins", "prefixes")
    unlike = ours.rules.get("twins", "unlike")
    found = {}
    for function in newer:
        twin = theirs.functions.get(other_prefix + function.name.removeprefix(prefix))
        if twin and function.name not in unlike and _alike(function, ours.api, twin, theirs):
            found[function.name] = twin.name
    return found


def _alike(function: Function, api: Api, twin: Function, other: Api) -> bool:
    return [_layout(p.type, api) for p in function.params] == [_layout(p.type, other) for p in twin.params]


def _layout(ctype: CType, api: Api, follow: bool = True) -> Any:
    """What C sees of a type. An address is eight bytes, whether it is declared as a pointer or as an integer."""
    if ctype.kind == "record":
        fields = [field for field in api.records[ctype.tag].fields if not is_padding(field.name)]
        return ctype.size, sorted({(field.offset, str(_layout(field.type, api, False))) for field in fields})
    if follow and ctype.kind == "pointer" and not ctype.typedefs and ctype.inner.kind != "void":
        return [_layout(ctype.inner, api, False)]
    return ctype.size

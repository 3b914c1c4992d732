"""Names a library's structs, and turns their fields into the table entries that purecuda._ffi.layout reads."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from codegen.conventions.raising.names import Names
from codegen.model import Api, CType, Field, Record
from codegen.rulebook import RuleError, Rules

_HINTS = {"text": "str", "string": "str", "double": "float", "float": "float", "bool": "bool"}


@dataclass(frozen=True)
class StructPlan:
    record: Record
    fields: tuple[tuple[Any, ...], ...]  # Each is (name, offset, kind, *details).
    counts: dict[str, str]  # For an array or a list, the field that says how many of its entries count.
    version: int  # The initial value of its `version` field, or 0 if it has none.


def is_handle(ctype: CType) -> bool:
    return ctype.kind == "pointer" and bool(ctype.typedefs)


def is_struct(kind: str) -> bool:
    return kind[0].isupper()


def hint_of(kind: str, *details: Any) -> str:
    """The type hint for a value of this kind."""
    if kind in ("array", "list"):
        return f"list[{hint_of(details[0])}]"
    return kind if is_struct(kind) else _HINTS.get(kind, "int")


class Structs:
    def __init__(self, api: Api, rules: Rules, names: Names) -> None:
        self.api, self.rules, self.names = api, rules, names
        # The name that a struct is defined with, not its later aliases. Of two such names the last is the current one.
        self._typedefs = {
            typedef.type.tag: typedef.name
            for typedef in api.typedefs.values()
            if typedef.type.kind == "record" and not typedef.type.typedefs
        }
        self.plans = {
            self.name(tag): self._plan(record)
            for tag, record in api.records.items()
            if record.header in rules.get("headers") and not rules.lists("omitted", self._c_name(tag))
        }
        self.arrays = [name for name in self.plans if rules.lists("arrays", name)]
        # In cuda.bindings, the fields of a struct that is nested in an array are NumPy arrays too, even of one number.
        self.indexable = sorted({inner for name in self.arrays for inner in self._nested(name)} - {*self.arrays})

    def _c_name(self, tag: str) -> str:
        outer, dot, path = tag.partition(".")
        return self._typedefs.get(outer, outer) + dot + path

    def name(self, tag: str) -> str:
        outer, *path = self._c_name(tag).split(".")
        return self.names.type(outer) + "".join(field[0].upper() + field[1:] for field in path)

    def kind(self, ctype: CType) -> str:
        """What one value of the type is called in the tables."""
        if ctype.kind == "record":
            return self.name(ctype.tag)
        if ctype.kind in ("pointer", "enum", "float"):
            return {"pointer": "address", "enum": "int32"}.get(ctype.kind, ctype.tag)
        if ctype.tag == "unsigned long" and not ctype.typedefs:  # 32 bits on Windows.
            return "ulong"
        return "bool" if ctype.tag == "_Bool" else f"{'int' if ctype.signed else 'uint'}{8 * ctype.size}"

    def _nested(self, name: str) -> Iterator[str]:
        for _, _, kind, *_ in self.plans[name].fields:
            if is_struct(kind):
                yield kind
                yield from self._nested(kind)

    def _plan(self, record: Record) -> StructPlan:
        fields, counts = [], {}
        for field in record.fields:
            where, name = self._c_name(record.tag), self.names.field(field.name)
            role, _, count = self.rules.get("fields", where, field.name, default="").partition(" ")
            if count:
                if count not in [other.name for other in record.fields]:
                    raise RuleError(f"{where}.{field.name}: there is no field {count}")
                counts[name] = self.names.field(count)
            fields.append((name, field.offset, *self._spec(where, field, role, counts.get(name, ""))))
        return StructPlan(record, tuple(fields), counts, self._version(record))

    def _spec(self, where: str, field: Field, role: str, count: str) -> tuple[Any, ...]:
        ctype = field.type
        if ctype.kind == "array" and role in ("", "counted", "numbers"):
            is_text = ctype.inner.kind == "char" and not role
            return ("text", ctype.length) if is_text else ("array", self.kind(ctype.inner), ctype.length)
        if ctype.kind == "pointer" and role in ("list", "string", "address"):
            return ("list", self.kind(ctype.inner), count) if role == "list" else (role,)
        if role:
            raise RuleError(f"{where}.{field.name} cannot have the role {role!r}")
        if ctype.kind == "pointer" and ctype.inner.kind != "void" and not is_handle(ctype):
            raise RuleError(f"{where}.{field.name} is a pointer that no rule explains")
        return (self.kind(ctype),)

    def _version(self, record: Record) -> int:
        """A struct named `_vN` starts with its size and N. The header's macro for that must agree."""
        typedef = self._c_name(record.tag)
        if macro := self.rules.get("versions", typedef):
            return self.api.constants[macro].value
        numbered = re.fullmatch(r"(.+_v(\d+))_t", typedef)
        if record.fields[0].name != "version" or not numbered:
            return 0
        version = record.size | int(numbered[2]) << 24
        if (constant := self.api.constants.get(numbered[1])) and constant.value != version:
            raise RuleError(f"{constant.name} is not made of the size and version of {typedef}")
        return version

"""Names NVML's structs and turns their fields into the table entries that purecuda._ffi.layout reads."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from codegen.model import Api, CType, Record
from codegen.nvml.rules import Rules, require_all
from codegen.rulebook import RuleError


@dataclass(frozen=True)
class StructPlan:
    record: Record
    fields: tuple[tuple[Any, ...], ...]  # Each is (name, offset, kind, *details).
    counts: dict[str, str]
    version: int


def is_handle(ctype: CType) -> bool:
    return ctype.kind == "pointer" and bool(ctype.typedefs)


def number_kind(ctype: CType) -> str:
    if ctype.kind == "float":
        return ctype.tag
    if ctype.kind == "enum":
        return "int32"
    if ctype.tag == "unsigned long":  # 32 bits on Windows.
        return "ulong"
    return f"{'int' if ctype.signed else 'uint'}{8 * ctype.size}"


class Structs:
    def __init__(self, api: Api, rules: Rules) -> None:
        self.api, self.rules = api, rules
        # The name that a struct is defined with, not its later aliases. Of two such names the last is the current one.
        self.typedefs = {
            typedef.type.tag: typedef.name
            for typedef in api.typedefs.values()
            if typedef.type.kind == "record" and not typedef.type.typedefs
        }
        records = [record for tag, record in api.records.items() if not rules.reason_to_leave_out(tag)]
        self.plans = {self.name(record.tag): self._plan(record) for record in records}

    def name(self, tag: str) -> str:
        outer, _, field = tag.partition(".")
        return self.typedefs[outer].removeprefix("nvml").removesuffix("_t") + field.title()

    def kind(self, ctype: CType) -> str:
        """What one value of the type is called in the tables."""
        if ctype.kind == "record":
            return self.name(ctype.tag)
        return "address" if ctype.kind == "pointer" else number_kind(ctype)

    def _plan(self, record: Record) -> StructPlan:
        spell, typedef = self.rules.field_name, self.typedefs.get(record.tag, "")
        counted = self.rules.counted.get(typedef, {})
        require_all([*counted, *counted.values()], (field.name for field in record.fields), typedef)
        counts = {spell(array): spell(count) for array, count in counted.items()}
        fields = tuple(
            (spell(field.name), field.offset, *self._spec(field.type, counts.get(spell(field.name), "")))
            for field in record.fields
        )
        return StructPlan(record, fields, counts, self._version(record, typedef))

    def _spec(self, ctype: CType, count: str) -> tuple[Any, ...]:
        if ctype.kind == "array":
            return (
                ("text", ctype.length)
                if ctype.inner.kind == "char"
                else ("array", self.kind(ctype.inner), ctype.length)
            )
        if ctype.kind == "pointer" and ctype.inner.kind == "char":
            return ("string",)
        if ctype.kind == "pointer" and count:
            return "list", self.kind(ctype.inner), count
        return (self.kind(ctype),)

    def _version(self, record: Record, typedef: str) -> int:
        """The version field is the size and this number. The header's macro for it must agree."""
        if record.fields[0].name != "version":
            return 0
        macro = self.api.constants.get(typedef.removesuffix("_t"))
        version = int(typedef.removesuffix("_t").rpartition("_v")[2])
        if macro and macro.value != record.size | version << 24:
            raise RuleError(f"{macro.name} is not made of the size and version of {typedef}")
        return version

"""Plans the Python class of each C type: enums, handles, and structs with their fields."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from codegen.model import Api, CType, Enum, Field, Record
from codegen.rulebook import RuleError, Rules
from purecuda._ffi.structs import is_padding

PLAIN = "number"
SYSTEM_HEADERS = ("stddef.h", "stdint.h", "limits.h")
Spec = tuple[Any, ...]  # A field's kind and details, as purecuda._ffi.layout reads them.


@dataclass(frozen=True)
class HandleClass:
    name: str
    base: str
    integer: str
    local: bool
    kind: str
    also_accepts: tuple[str, ...]
    function: CType | None  # The prototype, for a callback.


def integer_name(ctype: CType | Enum) -> str:
    return f"{'int' if ctype.signed else 'uint'}{8 * ctype.size}"


def class_of_tag(tag: str) -> str:
    """An inner struct is named by its path.

    cuda.bindings numbers them, which would break pickles when the headers change.
    """
    return tag.replace(".", "__")


class Classes:
    def __init__(self, api: Api, rules: Rules) -> None:
        self.api = api
        self.rules = rules
        self.enums: dict[str, Enum] = {}
        self.handles: dict[str, HandleClass] = {}
        self.typedefs: dict[str, str] = {}  # Struct typedefs, to their base class.
        self.aliases: dict[str, str] = dict(rules.get("aliases", default={}))
        self._enum_of_tag: dict[str, str] = {}
        self.records = {tag: record for tag, record in api.records.items() if self._wanted(tag, record.header)}
        for name, typedef in api.typedefs.items():
            if self._wanted(name, typedef.header):
                self._add_typedef(name, typedef.type)
        for tag, enum in api.enums.items():
            if tag not in self._enum_of_tag and self._wanted(tag, enum.header):
                self._add_enum(tag, tag)
        numbers = {False: 0, True: 0}
        for tag, union in api.untagged:
            if tag in self.records:
                self.aliases[f"anon_{'union' if union else 'struct'}{numbers[union]}"] = class_of_tag(tag)
            numbers[union] += 1

    def _wanted(self, name: str, header: str) -> bool:
        if header == "vector_types.h":  # Device code's int2, float4 and so on.
            return name == "dim3"
        return header not in SYSTEM_HEADERS and not self.rules.lists("omitted", name)

    def _add_enum(self, name: str, tag: str) -> None:
        self._enum_of_tag[tag] = name
        self.enums[name] = self.api.enums[tag]

    def _add_typedef(self, name: str, ctype: CType) -> None:
        if ctype.kind == "enum":
            if ctype.tag in self._enum_of_tag:
                self.aliases[name] = self._enum_of_tag[ctype.tag]
            else:
                self._add_enum(name, ctype.tag)
        elif ctype.kind == "record":
            if (base := (*ctype.typedefs, ctype.tag)[0]) != name:
                self.typedefs[name] = base
        else:
            self.handles[name] = self._handle(name, ctype)

    def _handle(self, name: str, ctype: CType) -> HandleClass:
        opaque = ctype.kind == "pointer"
        chain = [n for n in ctype.typedefs if n in self.handles and self.handles[n].kind != PLAIN]
        family = ctype.inner.tag if opaque and ctype.inner.tag else (name, *chain)[-1]
        kind = self.rules.get("kinds", family, default=family)
        base = self.rules.get("bases", name, default="Opaque" if opaque else "Number")
        integer = integer_name(ctype) if ctype.kind == "int" else "uint64"
        local = kind not in (PLAIN, "CUdevice_v1")
        function = ctype.inner if opaque and ctype.inner.kind == "function" else None
        accepts = tuple(self.rules.get("accepts", kind, default=()))
        return HandleClass(name, base, integer, local, kind, accepts, function)

    @cached_property
    def public(self) -> list[str]:
        structs = [tag for tag in self.records if "." not in tag]
        return [*self.enums, *self.handles, *structs, *self.typedefs, *self.aliases]

    def handle_of(self, ctype: CType) -> HandleClass | None:
        if ctype.kind in ("int", "pointer") and ctype.typedefs and ctype.typedefs[0] in self.handles:
            return self.handles[ctype.typedefs[0]]
        if ctype.kind == "pointer" and ctype.inner.kind == "record" and ctype.inner.tag not in self.api.records:
            # A few prototypes spell out `struct X *` where a typedef exists.
            aliased = ((name, self.api.typedefs[name].type) for name in self.handles)
            return next(self.handles[name] for name, t in aliased if t.target and t.target.tag == ctype.inner.tag)
        return None

    def item(self, ctype: CType) -> str:
        """The class of a value, or the name of its codec."""
        if handle := self.handle_of(ctype):
            return handle.name
        if ctype.kind == "enum":
            return self._enum_of_tag[ctype.tag]
        if ctype.kind == "record":
            return class_of_tag((*ctype.typedefs, ctype.tag)[0])
        if ctype.kind == "pointer":
            return "string" if ctype.inner.kind == "char" else "address"
        return ctype.tag if ctype.kind == "float" else integer_name(ctype)

    def spelled(self, item: str) -> str:
        """The expression by which wrappers name a class.

        A struct's class is slow to make, so it is looked up in the call.
        """
        return f"types.{item}" if item in self.records or item in self.typedefs else item

    def fields(self, record: Record) -> Iterator[tuple[Field, Spec]]:
        for field in record.fields:
            if not field.name.startswith("_"):
                yield field, self._field(record, field)

    def _field(self, record: Record, field: Field) -> Spec:
        ctype = field.type
        role, _, count = self.rules.get("fields", record.tag, field.name, default="").partition(" ")
        if count and count not in [other.name for other in record.fields]:
            raise RuleError(f"{record.tag}.{field.name}: there is no field {count}")
        if ctype.kind == "array":
            if ctype.inner.size == 1:
                return role or "bytes", ctype.length
            return "array", self.item(ctype.inner), ctype.length
        if role in ("list", "output_list", "addressed_list"):
            return role, self.item(ctype.inner), count
        if role == "pattern":
            return role, self.item(ctype)
        if role:
            return (role,)
        if ctype.kind == "pointer" and ctype.inner.kind != "void" and not self.handle_of(ctype):
            raise RuleError(f"{record.tag}.{field.name} is a pointer that no rule explains")
        return (self.item(ctype),)

    def extras(self, record: Record) -> dict[str, Any]:
        """What wrappers need to know to check a struct before a call, and to adopt its lists after one."""
        counted = [field.name for field, spec in self.fields(record) if spec[0].endswith("list") and spec[2]]
        outputs = [name for name in counted if self.rules.get("fields", record.tag, name).startswith("output")]
        nested = [f.name for f in record.fields if f.type.kind == "record" and self.needs_check(f.type.tag)]
        extras: dict[str, Any] = {
            "_input_lists": tuple(name for name in counted if name not in outputs),
            "_output_lists": tuple(outputs),
            "_nested": tuple(nested),
            "_copy": (copy := self.rules.get("copies", record.tag)),
            "_used": tuple(self._pointers(record)) if copy or self._has_own_callback(record) else (),
        }
        if members := self.rules.get("selectors", record.tag):
            values = dict(self.api.enums[record.fields[0].type.tag].members)
            if set(members) != set(nested):
                raise RuleError(f"the selector of {record.tag} must cover exactly {nested}")
            extras["_selector"] = record.fields[0].name, {values[value]: name for name, value in members.items()}
        elif len({f.offset for f in record.fields if f.name in nested}) < len(nested):
            raise RuleError(f"{record.tag} is a union with lists inside, so it needs a selector")
        if defaults := self.rules.get("defaults", record.tag):
            extras["_defaults"] = b"".join(defaults[f.name].to_bytes(f.type.size, "little") for f in record.fields)
        return {name: value for name, value in extras.items() if value}

    def needs_check(self, tag: str) -> bool:
        return bool(self.extras(self.records[tag]).keys() - {"_defaults"})

    def is_used_later(self, tag: str) -> bool:
        """Whether the work that the struct describes follows a pointer in it when it runs."""
        record = self.records[tag]
        nested = self.extras(record).get("_nested", ())
        return "_used" in self.extras(record) or any(
            self.is_used_later(field.type.tag) for field in record.fields if field.name in nested
        )

    def _pointers(self, record: Record) -> Iterator[tuple[str, ...]]:
        """The path of each pointer to data or code, and of each list of them."""
        for field, (kind, *details) in self.fields(record):
            if field.type.kind == "record":
                yield from ((field.name, *path) for path in self._pointers(self.records[field.type.tag]))
            elif ("address" in (kind, *details[:1]) and not is_padding(field.name)) or self._is_callback(field):
                yield (field.name,)

    def _is_callback(self, field: Field) -> bool:
        return bool((handle := self.handle_of(field.type)) and handle.function)

    def _has_own_callback(self, record: Record) -> bool:
        return any(map(self._is_callback, record.fields))

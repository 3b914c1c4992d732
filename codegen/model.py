"""C facts about one library, with no opinion on how Python should see them."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal

Kind = Literal["void", "int", "char", "float", "enum", "record", "pointer", "array", "function"]


@dataclass(frozen=True)
class CType:
    kind: Kind  # "char" is plain char; signed and unsigned char are "int".
    typedefs: tuple[str, ...] = ()  # The names it was written with, outermost first.
    size: int = 0
    signed: bool = False
    const: bool = False
    tag: str = ""  # Key into Api.records or Api.enums; for numbers, the C spelling.
    target: CType | None = None  # Pointee, element or function result.
    length: int = 0
    params: tuple[Param, ...] = ()

    @property
    def inner(self) -> CType:
        assert self.target is not None, f"a {self.kind} has no inner type"
        return self.target


@dataclass(frozen=True)
class Param:
    name: str
    type: CType


@dataclass(frozen=True)
class Field:
    name: str
    type: CType
    offset: int


@dataclass(frozen=True)
class Record:
    """A struct or union. Members of a nameless inner struct or union are listed as its own, as C sees them."""

    tag: str  # With no tag in C: its typedef, or "Outer.field".
    union: bool
    size: int
    align: int
    fields: tuple[Field, ...]
    header: str


@dataclass(frozen=True)
class Enum:
    tag: str
    size: int
    signed: bool
    members: tuple[tuple[str, int], ...]
    header: str


@dataclass(frozen=True)
class Typedef:
    name: str
    type: CType
    header: str


@dataclass(frozen=True)
class Function:
    name: str  # As a C programmer writes it.
    symbol: str  # What the header's macros turn that into.
    params: tuple[Param, ...]
    result: CType
    section: str  # The Doxygen group, which is also the name of NVIDIA's page.
    header: str


@dataclass(frozen=True)
class Constant:
    name: str
    value: int
    header: str


@dataclass
class Api:
    """Everything is in header order."""

    functions: dict[str, Function] = field(default_factory=dict)
    records: dict[str, Record] = field(default_factory=dict)
    enums: dict[str, Enum] = field(default_factory=dict)
    typedefs: dict[str, Typedef] = field(default_factory=dict)
    constants: dict[str, Constant] = field(default_factory=dict)
    # Inner structs and unions as they close: their key in `records` ("" if they have no field name), and if a union.
    untagged: list[tuple[str, bool]] = field(default_factory=list)

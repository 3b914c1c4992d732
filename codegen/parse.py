"""Reads headers with libclang into the model."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from clang.cindex import Cursor, CursorKind, Diagnostic, Index, TranslationUnit, Type, TypeKind

from codegen.headers import include_dirs
from codegen.model import Api, Constant, CType, Enum, Field, Function, Param, Record, Typedef

STAND_INS = Path(__file__).with_name("include")
LINUX = "x86_64-linux-gnu"

_SIGNED = {TypeKind.SCHAR, TypeKind.SHORT, TypeKind.INT, TypeKind.LONG, TypeKind.LONGLONG}
_UNSIGNED = {TypeKind.BOOL, TypeKind.UCHAR, TypeKind.USHORT, TypeKind.UINT, TypeKind.ULONG, TypeKind.ULONGLONG}
_RECORDS = (CursorKind.STRUCT_DECL, CursorKind.UNION_DECL)
_GROUP = re.compile(rb"[\\@](?:defgroup|addtogroup)\s+(\w+)")
_IDENTIFIER = re.compile(rb"\w+")


def parse(headers: Sequence[str], *, major: int = 13, defines: Sequence[str] = (), target: str = LINUX) -> Api:
    source = "".join(f"#include <{header}>\n" for header in headers)
    arguments = ["-x", "c", "-nostdinc", "-ferror-limit=0", f"--target={target}", f"-I{STAND_INS}"]
    arguments += [f"-I{folder}" for folder in include_dirs(major)] + [f"-D{define}" for define in defines]
    unit = _compile(source, arguments, TranslationUnit.PARSE_DETAILED_PROCESSING_RECORD)
    # Clang recovers from errors with wrong types, so none may pass.
    if errors := [str(problem) for problem in unit.diagnostics if problem.severity >= Diagnostic.Error]:
        raise SyntaxError("\n".join(errors[:10]))
    reader = _Reader()
    macros = {}
    for cursor in unit.cursor.get_children():
        if cursor.kind != CursorKind.MACRO_DEFINITION:
            reader.declare(cursor)
        elif cursor.location.file and not cursor.spelling.startswith("_") and _has_body(cursor):
            macros[cursor.spelling] = _header(cursor)
    reader.api.constants = {constant.name: constant for constant in _evaluate(macros, source, arguments)}
    return reader.api


def _compile(source: str, arguments: list[str], options: int = 0) -> TranslationUnit:
    return Index.create().parse("api.c", arguments, [("api.c", source)], options)


def _has_body(macro: Cursor) -> bool:
    return bool(macro.extent.end.offset - macro.extent.start.offset > len(macro.spelling))


def _evaluate(macros: dict[str, str], source: str, arguments: list[str]) -> Iterator[Constant]:
    """Let clang fold each macro. Those that it rejects as an integer constant are not constants."""
    first_line = source.count("\n") + 1
    probes = "".join(f"enum : long long {{ probe_{name} = (long long)({name}) }};\n" for name in macros)
    unit = _compile(source + probes, arguments)
    rejected = {problem.location.line for problem in unit.diagnostics if problem.severity >= Diagnostic.Error}
    for cursor in unit.cursor.get_children():
        line = cursor.location.line
        if cursor.kind == CursorKind.ENUM_DECL and _header(cursor) == "api.c" and line >= first_line:
            for member in cursor.get_children() if line not in rejected else ():
                name = member.spelling.removeprefix("probe_")
                if name in macros:
                    yield Constant(name, member.enum_value, macros[name])


def _header(cursor: Cursor) -> str:
    return Path(cursor.location.file.name).name


@cache
def _text(path: str) -> bytes:
    return Path(path).read_bytes()


@cache
def _groups(path: str) -> list[tuple[int, str]]:
    return [(match.start(), match[1].decode()) for match in _GROUP.finditer(_text(path))]


class _Reader:
    def __init__(self) -> None:
        self.api = Api()

    def declare(self, cursor: Cursor) -> None:
        if cursor.kind == CursorKind.FUNCTION_DECL:
            self._function(cursor)
        elif cursor.kind == CursorKind.TYPEDEF_DECL:
            self._typedef(cursor)
        elif cursor.kind in (*_RECORDS, CursorKind.ENUM_DECL) and not cursor.is_anonymous():
            self._type(cursor.type)
            if cursor.is_definition():
                self.api.untagged += _untagged(cursor, cursor.spelling)

    def _function(self, cursor: Cursor) -> None:
        path, offset = cursor.location.file.name, cursor.location.offset
        written = _IDENTIFIER.match(_text(path), offset)
        assert written is not None
        name = written[0].decode()
        params = tuple(Param(param.spelling, self._parameter(param.type)) for param in cursor.get_arguments())
        section = next((group for start, group in reversed(_groups(path)) if start < offset), "")
        function = Function(name, cursor.spelling, params, self._type(cursor.result_type), section, _header(cursor))
        self.api.functions.setdefault(name, function)

    def _typedef(self, cursor: Cursor) -> Typedef:
        name = cursor.spelling
        if name not in self.api.typedefs:
            aliased = self._type(cursor.underlying_typedef_type, name, declaration=cursor)
            self.api.typedefs[name] = Typedef(name, aliased, _header(cursor))
        return self.api.typedefs[name]

    def _parameter(self, clang_type: Type) -> CType:
        declared = self._type(clang_type)
        return replace(declared, kind="pointer", size=8) if declared.kind == "array" else declared

    def _type(self, clang_type: Type, owner: str = "", declaration: Cursor | None = None) -> CType:
        """`owner` names the type if C does not; `declaration` holds the parameter names of a function type."""
        kind = clang_type.kind
        const = clang_type.get_canonical().is_const_qualified()
        if kind == TypeKind.ELABORATED:
            return replace(self._type(clang_type.get_named_type(), owner), const=const)
        if kind == TypeKind.TYPEDEF:
            typedef = self._typedef(clang_type.get_declaration())
            return replace(typedef.type, typedefs=(typedef.name, *typedef.type.typedefs), const=const)
        size = max(clang_type.get_size(), 0)
        if kind == TypeKind.POINTER:
            return CType("pointer", (), size, const=const, target=self._type(clang_type.get_pointee(), "", declaration))
        if kind in (TypeKind.CONSTANTARRAY, TypeKind.INCOMPLETEARRAY):
            element = self._type(clang_type.get_array_element_type(), owner)
            return CType("array", (), size, target=element, length=max(clang_type.get_array_size(), 0))
        if kind == TypeKind.RECORD:
            return CType("record", (), size, const=const, tag=self._record(clang_type, owner))
        if kind == TypeKind.ENUM:
            enum = self._enum(clang_type.get_declaration(), owner)
            return CType("enum", (), size, enum.signed, const, enum.tag)
        if clang_type.get_canonical().kind == TypeKind.FUNCTIONPROTO:
            children = declaration.get_children() if declaration else ()
            params = [Param(c.spelling, self._parameter(c.type)) for c in children if c.kind == CursorKind.PARM_DECL]
            return CType("function", target=self._type(clang_type.get_result()), params=tuple(params))
        return _primitive(clang_type, size, const)

    def _record(self, clang_type: Type, owner: str) -> str:
        cursor = clang_type.get_declaration()
        tag: str = owner if cursor.is_anonymous() else cursor.spelling
        if tag not in self.api.records and cursor.is_definition():
            # Listed before its fields are read, because a struct may point to itself.
            union = cursor.kind == CursorKind.UNION_DECL
            record = Record(tag, union, clang_type.get_size(), clang_type.get_align(), (), _header(cursor))
            self.api.records[tag] = record
            self.api.records[tag] = replace(record, fields=tuple(self._fields(clang_type, tag, 0)))
        return tag

    def _fields(self, clang_type: Type, tag: str, base: int) -> Iterator[Field]:
        for member in clang_type.get_fields():
            if member.is_bitfield():
                raise NotImplementedError(f"{tag}.{member.spelling} is a bit-field")
            offset = base + member.get_field_offsetof() // 8
            if member.spelling.isidentifier():
                yield Field(member.spelling, self._type(member.type, f"{tag}.{member.spelling}", member), offset)
            else:
                yield from self._fields(member.type.get_canonical(), tag, offset)

    def _enum(self, cursor: Cursor, owner: str) -> Enum:
        tag = owner if cursor.is_anonymous() else cursor.spelling
        if tag not in self.api.enums:
            members = [c for c in cursor.get_children() if c.kind == CursorKind.ENUM_CONSTANT_DECL]
            values = tuple((member.spelling, member.enum_value) for member in members)
            signed = cursor.enum_type.get_canonical().kind in _SIGNED
            self.api.enums[tag] = Enum(tag, cursor.type.get_size(), signed, values, _header(cursor))
        return self.api.enums[tag]


def _untagged(record: Cursor, tag: str) -> Iterator[tuple[str, bool]]:
    children = list(record.get_children())
    fields = {c.type.get_canonical().spelling: c.spelling for c in children if c.kind == CursorKind.FIELD_DECL}
    for inner in children:
        if inner.kind in _RECORDS and not inner.is_anonymous():
            yield from _untagged(inner, inner.spelling)
        elif inner.kind in _RECORDS:
            name = fields.get(inner.type.get_canonical().spelling)
            yield from _untagged(inner, f"{tag}.{name}" if name else tag)
            yield f"{tag}.{name}" if name else "", inner.kind == CursorKind.UNION_DECL


def _primitive(clang_type: Type, size: int, const: bool) -> CType:
    kind = clang_type.kind
    spelling = clang_type.spelling.replace("const ", "").replace("volatile ", "")
    if kind == TypeKind.VOID:
        return CType("void", const=const)
    if kind in (TypeKind.CHAR_S, TypeKind.CHAR_U):
        return CType("char", (), size, True, const, spelling)
    if kind in _SIGNED | _UNSIGNED:
        return CType("int", (), size, kind in _SIGNED, const, spelling)
    if kind in (TypeKind.FLOAT, TypeKind.DOUBLE):
        return CType("float", (), size, True, const, spelling)
    raise NotImplementedError(f"the C type {clang_type.spelling}")

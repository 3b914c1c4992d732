"""Sizes, alignments, offsets and values against a C compiler, and against clang for the other platforms."""

import ctypes
import importlib

import pytest

from codegen.headers import include_dirs
from codegen.rulebook import Rules
from tests.standins import compile_library
from tests.support import WINDOWS

pytest.importorskip("clang")
LIBRARIES = ["driver", "runtime", "nvrtc"]


def tables(library, name):
    return importlib.import_module(f"purecuda.bindings._generated.{library}.{name}")


def headers(library):
    return ["GL/gl.h", *Rules(library).get("headers")]  # On Arm, CUDA's header does not include the first.


def claims(library):
    """Everything that the tables say, as C expressions that must be true."""
    from codegen.parse import parse

    api = parse(Rules(library).get("headers"))
    module = importlib.import_module(f"purecuda.bindings.{library}")
    for name, (size, align, fields) in tables(library, "structs").STRUCTS.items():
        tag, *path = name.split("__")
        c_type = tag if tag in api.typedefs else f"{'union' if api.records[tag].union else 'struct'} {tag}"
        c_type = f"__typeof__((({c_type} *)0)->{'.'.join(path)})" if path else c_type
        yield f"sizeof({c_type}) == {size} && _Alignof({c_type}) == {align}"
        for field, offset, *_ in fields:
            yield f"__builtin_offsetof({c_type}, {field}) == {offset}"
            yield f"sizeof((({c_type} *)0)->{field}) == {getattr(module, name)._fields[field][1].size}"
    for name in tables(library, "handles").HANDLES.keys() - {"VdpGetProcAddress"}:
        yield f"sizeof({name}) == {module.sizeof(getattr(module, name))}"
    for name in tables(library, "enums").ENUMS:
        for member, value in getattr(module, name).__members__.items():
            yield f"(unsigned){member} == {value & 0xFFFFFFFF}u"
    for name, value in tables(library, "names").CONSTANTS.items():
        yield f"(long long)({name}) == {value}"


@pytest.mark.standin
@pytest.mark.parametrize("library", LIBRARIES)
def test_a_c_compiler_agrees(library, tmp_path):
    from codegen.parse import STAND_INS

    # On Windows the padding at the end of cudaPointerAttributes is shorter. The last test of this file has the rest.
    checks = [claim for claim in claims(library) if not (WINDOWS and "struct cudaPointerAttributes" in claim)]
    assert len(checks) > 30
    lines = [f"#include <{header}>" for header in headers(library)]
    # A library, since a program for Arm could not be started under the emulator.
    lines += ["void judge(char *holds) {", *(f"*holds++ = {claim};" for claim in checks), "}"]
    flags = ["-w", "-nostdinc", *(f"-I{folder}" for folder in (STAND_INS, *include_dirs()))]
    holds = ctypes.create_string_buffer(len(checks))
    ctypes.CDLL(str(compile_library(tmp_path, "\n".join(lines), flags=flags))).judge(holds)
    assert [claim for claim, is_true in zip(checks, holds.raw, strict=True) if not is_true] == []


def machine_view(api, names):
    def shape(ctype):
        # MSVC makes every enum signed. The four bytes are the same.
        return ctype.kind, ctype.size, ctype.signed and ctype.kind == "int", ctype.target and shape(ctype.target)

    records = {
        tag: (record.size, record.align, [(f.name, f.offset, shape(f.type)) for f in record.fields])
        for tag, record in api.records.items()
        if tag.replace(".", "__") in names["records"]
    }
    functions = {
        name: (function.symbol, [shape(param.type) for param in function.params])
        for name, function in api.functions.items()
        if name in names["functions"]
    }
    enums = {tag: [value & 0xFFFFFFFF for _, value in enum.members] for tag, enum in api.enums.items()}
    return records, functions, enums


@pytest.mark.linux
@pytest.mark.standin
@pytest.mark.parametrize("target", ["aarch64-linux-gnu", "x86_64-pc-windows-msvc"])
@pytest.mark.parametrize(("library", "major"), [*((library, 13) for library in LIBRARIES), ("runtime", 12)])
def test_other_platforms_have_the_same_layouts_and_prototypes(library, major, target):
    from codegen.parse import parse

    functions = "".join(tables(library, "names").FUNCTIONS.values()).split()
    names = {"records": tables(library, "structs").STRUCTS, "functions": functions}
    here, there = (machine_view(parse(headers(library), major=major, **on), names) for on in ({}, {"target": target}))
    if (library, major) == ("runtime", 13) and "windows" in target:
        # Its padding is made of C longs, so there it ends sooner. What has a meaning is in the same place.
        (size, _, fields), (their_size, _, their_fields) = (v[0].pop("cudaPointerAttributes") for v in (here, there))
        assert (size, their_size) == (88, 56) and fields[:-2] == their_fields[:-2]
        assert [name for name, *_ in fields[-2:]] == ["unused", "reserved"]
        del here[1]["cudaPointerGetAttributes"]
    for ours, theirs in zip(here, there, strict=True):
        assert ours
        assert ours == {name: theirs.get(name) for name in ours}

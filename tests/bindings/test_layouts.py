"""Sizes, alignments, offsets and values against a C compiler, and against clang for the other platforms."""

import importlib
import subprocess

import pytest

from codegen.headers import include_dirs
from codegen.rulebook import Rules
from tests.standins import COMPILER
from tests.support import WINDOWS

pytest.importorskip("clang")
LIBRARIES = ["driver", "runtime", "nvrtc"]


def tables(library, name):
    return importlib.import_module(f"purecuda.bindings._generated.{library}.{name}")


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
    lines = [f"#include <{header}>" for header in Rules(library).get("headers")]
    lines += ["int puts(const char *);", "int main(void) {", *(f'if (!({c})) puts("{c}");' for c in checks), "}"]
    includes = [f"-I{folder}" for folder in (STAND_INS, *include_dirs())]
    command = [COMPILER, "-w", "-nostdinc", *includes, "-xc", "-", "-o", tmp_path / "check.exe"]
    subprocess.run(command, input="\n".join(lines), text=True, check=True)
    assert subprocess.run([tmp_path / "check.exe"], capture_output=True, text=True, check=True).stdout == ""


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

    headers = ["GL/gl.h", *Rules(library).get("headers")]  # On Arm, CUDA's header does not include it.
    functions = "".join(tables(library, "names").FUNCTIONS.values()).split()
    names = {"records": tables(library, "structs").STRUCTS, "functions": functions}
    here, there = (machine_view(parse(headers, major=major, **options), names) for options in ({}, {"target": target}))
    if (library, major) == ("runtime", 13) and "windows" in target:
        # Its padding is made of C longs, so there it ends sooner. What has a meaning is in the same place.
        (size, _, fields), (their_size, _, their_fields) = (v[0].pop("cudaPointerAttributes") for v in (here, there))
        assert (size, their_size) == (88, 56) and fields[:-2] == their_fields[:-2]
        assert [name for name, *_ in fields[-2:]] == ["unused", "reserved"]
        del here[1]["cudaPointerGetAttributes"]
    for ours, theirs in zip(here, there, strict=True):
        assert ours
        assert ours == {name: theirs.get(name) for name in ours}

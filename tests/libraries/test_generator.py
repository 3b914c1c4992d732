"""The generator refuses to guess in the raising convention too, and knows no library by name."""

import ast
import re
from functools import cache

import pytest

from codegen.rulebook import FOLDER, RuleError, Rules
from tests.support import ROOT

pytest.importorskip("clang")
pytestmark = [pytest.mark.standin, pytest.mark.linux]  # The generator reads the headers of the wheels for Linux.

SOURCES = sorted((ROOT / "codegen").rglob("*.py"))


@cache
def api(library):
    from codegen.parse import parse

    return parse(Rules(library).get("headers"))


@pytest.mark.parametrize(
    ("library", "old", "new", "message"),
    [
        ("nvvm", 'buffer = "out_sized nvvmGetCompiledResultSize"', "", r"Result\(buffer\) is a pointer that no rule"),
        ("nvvm", '"out_sized nvvmGetCompiledResultSize"', '"out"', "is not one number, handle or struct"),
        ("nvvm", "out_sized nvvmGetProgramLogSize", "out_sized nvvmVersion", "cannot take its size from nvvmVersion"),
        ("nvvm", '"buffer size"', '"out"', "cannot be an output"),
        ("nvvm", '"buffer size"', '"buffer length"', "there is no parameter length"),
        ("nvvm", '"by_address"', '"by_adress"', "there is no role"),
        ("nvvm", "[functions]", '[functions]\nnvvmGone = { p = "out" }', "match nothing: functions.nvvmGone.p"),
        ("nvvm", "[functions]", '[manual]\nnvvmGone = "nvvm"\n[functions]', "no nvvmGone to write by hand"),
        ("nvvm", "[functions]", '[spellings]\ngone = "went"\n[functions]', "match nothing: spellings.gone"),
        (
            "nvvm",
            'nvvmVersion = { major = "out", minor = "out"',
            'nvvmVersion = { major = "out_list minor"',
            "fetch_lists",
        ),
        ("cufile", 'fs_ops = "address"', "", "CUfileDescr_t.fs_ops is a pointer that no rule explains"),
        ("cufile", 'descr = "struct"', 'descr = "out"', "holds the pointer fs_ops"),
        ("cufile", 'props = "struct updated"', 'props = "out_field nothing"', "has no field nothing"),
        ("cufile", '"IOVec",', '"IOVec", "Gone",', "match nothing: arrays.Gone"),
    ],
)
def test_rules_and_headers_must_agree(library, old, new, message):
    from codegen.conventions.raising import RaisingPlan, modules

    text = (FOLDER / f"{library}.toml").read_text()
    assert old in text
    rules = Rules(library, text.replace(old, new))
    rules.get("convention"), rules.get("summary")
    with pytest.raises(RuleError, match=message):
        list(modules(RaisingPlan(api(library), rules)))
        rules.check_all_used()


def test_the_generator_tests_no_librarys_name():
    libraries = {file.stem for file in FOLDER.glob("*.toml")}
    comparisons = [
        (source.name, ast.unparse(node))
        for source in SOURCES
        for node in ast.walk(ast.parse(source.read_text()))
        if isinstance(node, ast.Compare)
        and libraries & {part.value for part in ast.walk(node) if isinstance(part, ast.Constant)}
    ]
    assert len(libraries) >= 8 and comparisons == []


def test_every_role_and_rule_is_described():
    page = (ROOT / "docs" / "generator.md").read_text(encoding="utf-8")
    roles = {role for source in SOURCES for role in re.findall(r"def role_(\w+)", source.read_text())}
    rules = {key for file in FOLDER.glob("*.toml") for key in Rules(file.stem).table}
    assert roles and [name for name in sorted(roles | rules) if not re.search(rf"`{name}\b", page)] == []


@pytest.mark.parametrize("library", ["nvvm", "nvjitlink", "nvfatbin", "cufile"])
def test_cuda_13s_header_also_describes_cuda_12s_library(library):
    """So one set of wrappers serves both."""
    from codegen.parse import parse

    def facts(model):
        (header,) = Rules(library).get("headers")
        for function in model.functions.values():
            if function.header == header and function.name[0] != "_":
                yield function.name, function.result.size, *((p.type.kind, p.type.size) for p in function.params)
        for record in model.records.values():
            if record.header == header:
                yield record.tag, record.size, *(field.offset for field in record.fields)
        yield from (member for enum in model.enums.values() if enum.header == header for member in enum.members)

    older = set(facts(parse(Rules(library).get("headers"), major=12)))
    assert len(older) > 20 and {fact for fact in older - set(facts(api(library))) if "_MAX_" not in fact[0]} == set()

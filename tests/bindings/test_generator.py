"""The generator refuses to guess."""

import pytest

from codegen.rulebook import FOLDER, RuleError, Rules

pytest.importorskip("clang")
pytestmark = [pytest.mark.standin, pytest.mark.linux]  # The generator reads the headers of the wheels for Linux.


@pytest.fixture(scope="module")
def api():
    from codegen.parse import parse

    return parse(Rules("driver").get("headers"))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('cuMemFreeHost = { p = "address" }', "", r"cuMemFreeHost\(p\) is a pointer that no rule explains"),
        ('CUlaunchConfig_st = { attrs = "list numAttrs" }', "", "CUlaunchConfig_st.attrs is a pointer"),
        ("[functions]", '[functions]\ncuGone = { p = "out" }', "match nothing: .*functions.cuGone.p"),
        ('cuMemFreeHost = { p = "address"', 'cuMemFreeHost = { q = "out", p = "address"', "functions.cuMemFreeHost.q"),
        ('"pages bytesize"', '"pages size"', "there is no parameter size"),
        ('"MEMPOOL_HANDLE"', '""', "disagree about CU_POINTER_ATTRIBUTE_MEMPOOL_HANDLE"),
        ("cuEventElapsedTime = {}", "", "cuEventElapsedTime changed since CUDA 12"),
    ],
)
def test_rules_and_headers_must_agree(api, old, new, message):
    from codegen.conventions.tuples import Classes, TuplePlan, modules

    text = (FOLDER / "driver.toml").read_text()
    assert old in text
    rules = Rules("driver", text.replace(old, new))
    with pytest.raises(RuleError, match=message):
        plan = TuplePlan("driver", {"driver": Classes(api, rules)})
        list(modules(plan))
        rules.check_all_used()


def test_a_header_that_does_not_compile_is_fatal():
    from codegen.parse import parse

    with pytest.raises(SyntaxError, match="unknown type name 'VdpDevice'"):
        parse(["cuda.h", "cudaVDPAU.h"])

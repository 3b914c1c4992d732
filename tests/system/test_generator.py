"""The NVML generator stops when its rules and the header part ways."""

from dataclasses import replace

import pytest

pytest.importorskip("clang")

from codegen.nvml import make_plan
from codegen.nvml.rules import FunctionRule, load_rules
from codegen.parse import parse
from codegen.rulebook import RuleError
from purecuda.bindings import nvml


@pytest.fixture(scope="module")
def api():
    return parse(["nvml.h"])


def test_no_query_outside_vgpu_is_left_out(api):
    rules = load_rules()
    queries = [name for name in api.functions if name.startswith(("nvmlDeviceGet", "nvmlSystemGet"))]
    missing = [name for name in queries if rules.manual.get(name, rules.function_name(name)) not in nvml.__all__]
    assert missing and all("Vgpu" in name for name in missing)


@pytest.mark.parametrize(
    ("function", "rule", "message"),
    [
        ("nvmlDeviceSetClockOffsets", FunctionRule(), "no rule explains the pointer info"),
        ("nvmlDeviceGetAccountingPids", FunctionRule(), "say what count counts"),
        ("nvmlDeviceGetCpuAffinity", FunctionRule(), "say what cpu_set_size counts"),
        ("nvmlDeviceGetName", FunctionRule(inputs=["nothing"]), "nothing, which nvmlDeviceGetName lacks"),
        ("nvmlDeviceGetName", FunctionRule(result="name"), "no struct for its rule"),
        ("nvmlDeviceGetPdi", FunctionRule(result="nothing"), "nothing, which"),
        ("nvmlNothing", FunctionRule(), "nvmlNothing, which nvml.h lacks"),
    ],
)
def test_a_missing_or_stale_rule_stops_it(api, function, rule, message):
    rules = load_rules()
    with pytest.raises(RuleError, match=message):
        make_plan(api, replace(rules, functions={**rules.functions, function: rule}))


def test_a_struct_with_a_pointer_must_be_written_by_hand(api):
    with pytest.raises(RuleError, match="holds a pointer"):
        make_plan(api, replace(load_rules(), manual={}))

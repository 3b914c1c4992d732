"""Each entry in the table of old names has a pickle that an earlier release wrote, and that pickle opens."""

import base64
import json
import pickletools

from purecuda._ffi.old_pickles import MOVED, RENAMED
from tests.released.record import HERE
from tests.support import run_python

# What the samples of each release leave out, by the commit that wrote it.
STORED = HERE / "stored" / "moved-names.json"
CHECKS = {
    "97e7b6f column": "value == [30, 10] and value.sum() == 40",
    "97e7b6f float": "value == value[0] == 2.5",
    "97e7b6f int": "value == value[0] == 5",
    "97e7b6f structs": "value[1].pid == 10 and value.pid == [30, 10]",
    "97e7b6f too old": "isinstance(value, purecuda.MissingFunctionError) and value.args == ('too old',)",
    "9c03e00 clocks": "value == [447573859, 1762408876, 4102421005]",
    "9c03e00 column": "value == [30, 10] and value.dtype == 'uint32'",
    "9c03e00 comparison": "list(value) == [True, False] and not value",
    "9c03e00 cuCtxCreate": "value.__code__.co_varnames[:2] == ('flags', 'dev')",
    "9c03e00 cufile column": "(value * 2).tolist() == [6, 2]",
    "9c03e00 float": "value == value[0] == 2.5",
    "9c03e00 int": "value == value[0] == 5",
    "9c03e00 nvrtcGetNVVM": "value.__name__ == 'nvrtcGetNVVM'",
    "9c03e00 props": "value.major == 9",
    "9c03e00 structs": "value[1].pid == 10 and value.pid == [30, 10]",
}


def test_the_stored_pickles_open_in_a_process_that_has_not_imported_purecuda():
    code = """
        import base64, json, pickle, sys
        checks = json.loads(sys.argv[2])
        for key, data in json.load(open(sys.argv[1])).items():
            for name in [name for name in sys.modules if name.startswith("purecuda")]:
                del sys.modules[name]
            value = pickle.loads(base64.b64decode(data))
            import purecuda
            assert eval(checks.pop(key)), key
        assert not checks
    """
    run_python(code, args=[STORED, json.dumps(CHECKS)])


def names_in(data):
    """The `module.name` of each class and function in a pickle of protocol 4."""
    memo, pushed = [], []
    for opcode, argument, _ in pickletools.genops(base64.b64decode(data)):
        if opcode.name == "MEMOIZE":
            memo.append(pushed[-1])
        elif opcode.name != "FRAME":
            if opcode.name == "STACK_GLOBAL":
                yield ".".join(pushed[-2:])
            pushed.append(memo[argument] if opcode.name.endswith("BINGET") else argument)


def test_every_entry_has_a_stored_pickle():
    pickles = list(json.loads(STORED.read_text()).values())
    pickles += [data for path in HERE.glob("*/pickles.json") for data, _ in json.loads(path.read_text()).values()]
    stored = {name for data in pickles for name in names_in(data)}
    assert sorted(RENAMED.keys() - stored) == []
    assert [module for module in MOVED if not any(name.startswith(f"{module}.") for name in stored)] == []

"""Under the alias, classes and functions carry NVIDIA's names."""

import json
import textwrap

import pytest

from tests.compat.support import aliased
from tests.support import ROOT, run_python

SURVEY = """
    import importlib, json, types
    found = {}
    for name in "core core.checkpoint core.graph core.system core.system.typing core.texture core.typing core.utils " \\
            "bindings.utils bindings.driver bindings.runtime bindings.nvrtc bindings.nvml bindings.nvvm " \\
            "bindings.nvjitlink bindings.nvfatbin".split():
        module = importlib.import_module(f"cuda.{name}")
        for each in dir(module):
            value = getattr(module, each)
            if each[0] != "_" and callable(value) and not isinstance(value, types.GenericAlias):
                found[f"{name}.{each}"] = getattr(value, "__module__", "")
    print(json.dumps(found))
"""


def test_every_class_and_function_names_the_module_that_nvidias_does():
    pytest.importorskip("cuda.core")
    theirs, ours = json.loads(run_python(SURVEY).stdout), json.loads(aliased(SURVEY).stdout)
    shared = [name for name in ours if theirs.get(name, "").startswith("cuda.")]
    assert len(shared) > 2000
    assert {name: (ours[name], theirs[name]) for name in shared if ours[name] != theirs[name]} == {}


@pytest.mark.parametrize("before", ["", "import purecuda.core; purecuda.core.LEGACY_DEFAULT_STREAM.handle\n"])
def test_a_class_met_only_as_a_result_has_its_name_and_its_module_is_imported(before):
    code = """
        import sys, purecuda.compat
        purecuda.compat.install()
        from cuda.core import Device
        Device().set_current()
        stream = Device().create_stream()
        for cls in type(stream), type(stream.handle), type(stream.record()):
            print(cls)
            assert getattr(sys.modules[cls.__module__], cls.__name__) is cls
    """
    assert run_python(before + textwrap.dedent(code)).stdout.splitlines() == [
        "<class 'cuda.core._stream.Stream'>",
        "<class 'cuda.bindings.driver.CUstream'>",
        "<class 'cuda.core._event.Event'>",
    ]


@pytest.mark.parametrize("major", [12, pytest.param(13, marks=pytest.mark.slow)])
def test_every_class_and_function_is_found_again_by_pickle(major):
    code = """
        import importlib, pickle, types
        from purecuda.compat._modules import SERVED
        count = 0
        for name in [*sorted(SERVED), "purecuda.bindings.driver", "purecuda.bindings.runtime"]:
            module = importlib.import_module(name)
            for each in dir(module):
                if each[0] != "_" and type(value := getattr(module, each)) is not types.GenericAlias:
                    if isinstance(value, type | types.FunctionType) and "cuda" in value.__module__:
                        assert pickle.loads(pickle.dumps(value)) is value, (name, each)
                        count += 1
        print(count)
    """
    assert int(aliased(code, major).stdout) > 3000


@pytest.mark.slow
@pytest.mark.parametrize("major", [12, 13])
def test_the_pickles_of_earlier_releases_open(major):
    tests = ["-m", "purecuda", "run", "-m", "pytest", "-q", "-p", "no:cacheprovider", ROOT / "tests" / "released"]
    output = run_python(args=[*tests, "-k", "pickle"], env={"PURECUDA_CUDA_MAJOR": major}).stdout
    assert " passed" in output


def test_the_private_modules_hold_the_real_classes():
    code = """
        import cuda.core._dlpack
        from cuda.core._memory import Buffer
        from cuda.core._module import Kernel, ObjectCode
        from cuda.core._stream import Stream
        assert [Buffer, Kernel, ObjectCode, Stream] == [getattr(cuda.core, each) for each in
            ("Buffer", "Kernel", "ObjectCode", "Stream")]
        assert cuda.core._stream.Stream is Stream and cuda.bindings.driver.CUstream.__name__ == "CUstream"
    """
    aliased(code)


@pytest.mark.slow
def test_options_that_were_pickled_on_nvidias_packages_open():
    pytest.importorskip("cuda.core")
    write = """
        import pickle
        from cuda.core import ProgramOptions
        print(pickle.dumps(ProgramOptions(arch="sm_90", std="c++17")).hex())
    """
    read = """
        import pickle, sys
        from cuda.core import Program
        program = pickle.loads(bytes.fromhex(sys.argv[1]))
        code = Program("__global__ void k() {}", "c++", program).compile("ptx").code
        print(program.std, b".target sm_90" in code)
    """
    assert aliased(read, args=[run_python(write).stdout]).stdout == "c++17 True\n"

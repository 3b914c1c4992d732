"""With a CUDA 12 toolkit the alias presents cuda-bindings 12.9."""

import json
import sys

import pytest

from purecuda.bindings._libraries import NVRTC, RUNTIME, TOOLKIT, finding
from purecuda.compat._cuda12.changes import VERSION
from tests.compat.support import INSTALL, aliased, uv_pip
from tests.standins import compile_library
from tests.support import ROOT, run_python

UNNAMED = {library.variable: None for library in TOOLKIT} | {"PURECUDA_CUDA_MAJOR": None}
FORM = """
import cuda, cuda.bindings
from cuda.bindings import driver, runtime
print(cuda.__version__, cuda.bindings.__version__, driver.CUDA_VERSION, runtime.CUDART_VERSION,
      driver.cuCtxCreate.__code__.co_argcount, hasattr(driver, "cuMemGetMemPool"), hasattr(driver, "cuCtxCreate_v4"))
"""
FORMS = {12: f"{VERSION} {VERSION} 12090 12090 2 False True\n", 13: "13.5.1 13.5.1 13050 13050 3 True False\n"}


def in_wheel(library, major):
    return finding.in_a_wheel(library.files[sys.platform][major]) or pytest.skip(f"needs CUDA {major}'s wheels")


@pytest.mark.linux
@pytest.mark.parametrize(
    ("wheels", "driver", "expected"),
    [([12], 13, 12), ([13], 13, 13), ([12, 13], 12, 12), ([12, 13], 13, 13), ([], 12, 12), ([], 13, 13)],
)
def test_the_form_follows_the_toolkit_that_would_be_loaded(tmp_path, wheels, driver, expected):
    for major in wheels:
        path = tmp_path / "nvidia" / NVRTC.files["linux"][major]
        path.parent.mkdir(parents=True)
        path.touch()  # Telling must not cost the loading of a compiler.
    library = compile_library(tmp_path, f"int cuDriverGetVersion(int *v) {{ *v = {driver}040; return 0; }}")
    env = {**UNNAMED, "PYTHONPATH": f"{ROOT}:{tmp_path}", "PURECUDA_LIBCUDA": library}
    assert run_python(args=["-S", "-c", INSTALL + FORM], env=env).stdout == FORMS[expected]


def test_a_named_library_decides_and_the_variable_overrides_it():
    env = {**UNNAMED, RUNTIME.variable: in_wheel(RUNTIME, 12)}
    assert aliased(FORM, env=env).stdout == FORMS[12]
    assert aliased(FORM, env=env | {"PURECUDA_CUDA_MAJOR": " 13"}).stdout == FORMS[13]
    assert "PURECUDA_CUDA_MAJOR is '12.9'. Set it to 12 or 13" in aliased(FORM, "12.9", check=False).stderr


def test_names_that_are_the_same_in_both_do_not_decide_it():
    code = """
        import os
        from cuda.bindings.driver import CUstream, cuInit
        os.environ["PURECUDA_CUDA_MAJOR"] = "12"
        from cuda.bindings.driver import CUDA_VERSION
        print(CUDA_VERSION)
    """
    assert aliased(code).stdout == "12090\n"


def test_core_and_purecudas_own_names_keep_cuda_13s_forms():
    code = """
        from cuda.bindings import driver
        from cuda.core import Device
        import purecuda.bindings.driver as own
        Device().set_current()
        builder = Device().create_graph_builder().begin_building()
        print(len(driver.cuStreamGetCaptureInfo(builder.stream.handle)), own.CUDA_VERSION)
        print(len(own.cuStreamGetCaptureInfo(builder.stream.handle)))
        builder.end_building().complete()
    """
    assert aliased(code, 12).stdout == "6 13050\n7\n"


SURVEY = """
import importlib, inspect, json, re, sys, warnings
warnings.simplefilter("ignore")
import cuda.bindings
from purecuda._ffi.cpython import capsule_name
found = {"version": cuda.bindings.__version__}
for api in "driver", "runtime", "nvrtc":
    module = importlib.import_module(f"cuda.bindings.{api}")
    for name in dir(module):
        value, key = getattr(module, name), f"{api}.{name}"
        # Unnamed inner structs are numbered in the order of the header. The rest is what the module imports.
        if re.match("_|anon_|Any$|Optional$|cudaBindings", name) or inspect.ismodule(value):
            continue
        if hasattr(value, "__members__"):
            found[key] = value.__module__
            found |= {f"{key}.{each}": int(member) for each, member in value.__members__.items()}
        elif isinstance(value, type):
            found[key] = value.__module__
            found |= {f"{key}.{each}": "field" for each in dir(value) if each[0] != "_"}
        elif callable(value):
            found[key] = [value.__module__, value.__name__]
            found[key] += [[each.name, str(each.default)] for each in inspect.signature(value).parameters.values()]
        else:
            found[key] = value if isinstance(value, int) else "value"
for name in "bindings.cydriver", "bindings.cyruntime", "bindings.cynvrtc":
    capsules = importlib.import_module(f"cuda.{name}").__pyx_capi__
    found |= {f"{name}:{each}": capsule_name(capsule).decode() for each, capsule in capsules.items()}
print(json.dumps(found))
"""


@pytest.fixture(scope="module")
def real(tmp_path_factory):
    """Runs code on NVIDIA's own cuda-bindings 12.9."""
    if sys.version_info < (3, 11):
        pytest.skip("that release has no wheel for this Python")
    folder = tmp_path_factory.mktemp("bindings12")
    uv_pip("install", "--no-deps", "--target", folder, f"cuda-bindings=={VERSION}")
    return lambda code: run_python(f"import sys; sys.path.insert(0, {str(folder)!r})\n{code}").stdout


@pytest.mark.packaging
def test_names_signatures_values_and_capsules_equal_the_real_packages(real):
    theirs = json.loads(real(SURVEY))
    ours = json.loads(aliased(SURVEY, env={**UNNAMED, RUNTIME.variable: in_wheel(RUNTIME, 12)}).stdout)
    assert theirs["driver.CUDA_VERSION"] == 12090 and len(theirs) > 6000
    assert {name: (ours.get(name, "missing"), value) for name, value in theirs.items() if ours.get(name) != value} == {}
    # Enums and structs may have more members. The modules have only two more names, which 12.6 had.
    extra = {name for name in ours.keys() - theirs.keys() if name.count(".") == 1 and ":" not in name}
    assert extra == {"nvrtc.nvrtcGetNVVM", "nvrtc.nvrtcGetNVVMSize"}


@pytest.mark.packaging
def test_each_function_returns_as_many_results_as_the_real_packages(real):
    listing = """
import json, re
from cuda.bindings import driver, nvrtc, runtime
results = {}
for module in driver, nvrtc, runtime:
    for name in dir(module):
        if section := re.search(r"(?s)Returns\\n *-+\\n(.*?)(\\n\\n|$)", str(getattr(module, name).__doc__)):
            indent = re.match(" *", section[1])[0]
            results[name] = len(re.findall(f"(?m)^{indent}\\\\S", section[1]))
print(json.dumps(results))
"""
    pytest.importorskip("cuda.bindings")
    old, new = json.loads(real(listing)), json.loads(run_python(listing).stdout)
    changed = sorted(name for name in old if new.get(name, old[name]) != old[name])
    # Ours are held to CUDA 13's elsewhere. So call each that has changed, over a successor that returns as many.
    code = """
        import inspect, json, sys
        from cuda.bindings import driver, runtime
        import purecuda.bindings.driver, purecuda.bindings.runtime
        counts = {}
        for name, count in json.loads(sys.argv[1]).items():
            api = "runtime" if name.startswith("cuda") else "driver"
            function = getattr(globals()[api], name)
            setattr(getattr(purecuda.bindings, api), name, lambda *_: (0,) * count)
            counts[name] = len(function(*[None] * len(inspect.signature(function).parameters)))
        print(json.dumps(counts))
    """
    ours = json.loads(aliased(code, 12, args=[json.dumps({name: new[name] for name in changed})]).stdout)
    assert len(changed) >= 12 and ours == {name: old[name] for name in changed}

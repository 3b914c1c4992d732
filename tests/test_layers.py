"""Imports run downwards without cycles, and importing purecuda stays cheap."""

import ast
import graphlib
import json
import re

import pytest

from purecuda import core
from purecuda._ffi.old_pickles import MOVED
from tests.imports import MODULES, imported_by
from tests.support import run_python

# From the top down. A module may import from its own entry and from lower layers.
LAYERS = [
    ("__main__", "_cli", "_pyinstaller"),
    ("compat",),
    ("_jit",),
    ("core",),
    ("bindings",),
    ("errors",),
    ("_ffi",),
]
# Inside core, from the bottom up.
CORE_LAYERS = [
    ("_base",),
    ("_device_resources", "_options", "_properties", "typing"),
    ("_context", "_event_ipc"),
    ("_event",),
    ("_stream",),
    ("_interop",),
    ("_memory",),
    ("_device",),
    ("_kernel",),
    ("_compile",),
    ("utils",),
    ("_tensor_map", "_timing", "checkpoint", "graph", "system", "texture"),
]
# Every place where core reaches a higher layer. Each is written `core.Name`, which is looked up when it runs.
UPWARD_LOOK_UPS = {
    # Factory methods.
    "_context": "Stream",
    "_device": "system texture",
    "_stream": "Device graph",
    "utils._view": "TensorMapDescriptor",
    # Whatever takes a device by its number, or says which one it is on.
    **dict.fromkeys(["_device_resources", "_event", "_event_ipc"], "Device"),
    **{f"_memory.{name}": "Device" for name in ("graph_resource", "host", "ipc_pools", "managed", "peer_access")},
    **{f"_memory.{name}": "Device" for name in ("copy_options", "pools", "virtual", "virtual_options")},
}
HEAVY = [
    "collections",
    "cuda",
    "dataclasses",
    "enum",
    "functools",
    "inspect",
    "numpy",
    "pathlib",
    "re",
    "threading",
    "typing",
    "warnings",
]


@pytest.fixture(scope="module")
def trees():
    return {name: ast.parse(path.read_bytes()) for name, path in MODULES.items()}


def depth(name):
    part = name.split(".")[1]
    return next(index for index, layer in enumerate(LAYERS) if part in layer)


def test_imports_run_downwards(trees):
    upward = []
    for name, tree in trees.items():
        if name == "purecuda":
            continue
        for target in imported_by(name, tree):
            # The top-level package is the users' entrance, and only the command line comes in through it.
            if depth(name) > (0 if target == "purecuda" else depth(target)):
                upward.append(f"{name} imports {target}")
    assert upward == []


CORE = [name for name in MODULES if name.startswith("purecuda.core.")]


def height(name):
    return next(index for index, layer in enumerate(CORE_LAYERS) if name.split(".")[2] in layer)


def test_imports_inside_core_run_downwards(trees):
    pairs = [(name, target) for name in CORE for target in imported_by(name, trees[name]) if target in CORE]
    assert [f"{name} imports {target}" for name, target in pairs if height(target) > height(name)] == []


def looked_up(node):
    """The names in each `core.Name` that can run. Annotations do not."""
    if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name) and node.value.id == "core":
        yield node.attr
    for field, value in ast.iter_fields(node):
        if field not in ("annotation", "returns"):
            for child in value if isinstance(value, list) else [value]:
                yield from looked_up(child) if isinstance(child, ast.AST) else ()


def test_every_upward_look_up_is_listed(trees):
    homes = {
        name: f"purecuda.core.{name}" if home == "." else f"purecuda.{home}"
        for home, names in core._HOMES.items()
        for name in names.split()
    }
    found = {}
    for name in CORE:
        if upward := {
            each for each in looked_up(trees[name]) if homes[each] in CORE and height(homes[each]) > height(name)
        }:
            found[name.removeprefix("purecuda.core.")] = " ".join(sorted(upward))
    assert found == UPWARD_LOOK_UPS


def files_that_say(pattern, within="purecuda"):
    return sorted(
        name
        for name, path in MODULES.items()
        if name.startswith(within) and re.search(pattern, path.read_text("utf-8"))
    )


def test_only_the_hot_set_calls_raw_functions_from_core():
    assert files_that_say(r"\blib(cuda|cudart|nv\w+)\b[.,)\n]|\.functions\b|\.symbol\(", "purecuda.core") == [
        "purecuda.core._base.hot"
    ]
    structs = files_that_say(r"Structure\):", "purecuda.core")
    assert structs == ["purecuda.core._interop.dlpack", "purecuda.core.utils._copy_kernel"]  # Neither has CUDA's.
    assert files_that_say(r"cuDriverGetVersion|DRIVER\.version", "purecuda.core") == ["purecuda.core._base.call"]


def test_one_file_uses_the_c_api_and_none_hooks_the_collector_or_holds_the_gil():
    assert files_that_say(r"pythonapi") == ["purecuda._ffi.cpython"]
    assert files_that_say(r"gc\.callbacks|PyDLL|_flags_ = .*PYTHONAPI") == []


def test_errors_and_ffi_do_not_know_each_other(trees):
    for name, tree in trees.items():
        if name.startswith(("purecuda.errors", "purecuda._ffi")):
            assert {depth(target) for target in imported_by(name, tree)} <= {depth(name)}, name


def test_no_import_cycles(trees):
    graph = {name: imported_by(name, tree) for name, tree in trees.items()}
    # The one exception: a function in codecs picks among subclasses that are costly to import and live elsewhere.
    graph["purecuda._ffi.codecs"] -= {"purecuda._ffi.arguments", "purecuda._ffi.callbacks"}
    assert "purecuda._cli.saxpy" in graph["purecuda._cli.report"]
    graphlib.TopologicalSorter(graph).prepare()  # Raises CycleError, naming the cycle.


def test_any_module_can_be_the_first_one_imported():
    left_out = "._generated.", "._pyinstaller.", ".frameworks.jax_", ".frameworks.torch_"  # Some need a framework.
    names = [name for name in MODULES if not any(part in name for part in left_out)]
    run_python(
        """
        import importlib, sys
        for name in sys.argv[1:]:
            for loaded in [loaded for loaded in sys.modules if loaded.startswith("purecuda")]:
                del sys.modules[loaded]
            importlib.import_module(name)
        """,
        args=names,
    )


def side_effects(statement):
    """The modules and libraries that a statement loads. -S keeps .pth files from loading any beforehand."""
    code = f"""
import sys, ctypes
type("S", (ctypes.Structure,), {{"_fields_": []}})  # From Python 3.14, ctypes itself imports warnings for this.
before, libraries = set(sys.modules), []
C = None, "ucrtbase"  # The C library is in the process already.
sys.addaudithook(lambda event, given: event == "ctypes.dlopen" and given[0] not in C and libraries.append(given[0]))
{statement}
modules = sorted(set(sys.modules) - before)
import json
print(json.dumps([modules, libraries]))
"""
    return json.loads(run_python(args=["-S", "-c", code]).stdout)


def test_the_package_alone_imports_only_the_hook_for_its_names():
    modules, libraries = side_effects("import purecuda")
    ours = {"purecuda", "purecuda._ffi", "purecuda._ffi.lazy", "purecuda._ffi.old_pickles", *MOVED}
    assert (set(modules) - {"__future__", "atexit"}, libraries) == (ours, [])


@pytest.mark.parametrize(
    "statement",
    [
        "from purecuda import CUDAError, check",
        "from purecuda.bindings import driver, nvrtc, runtime, utils",
        "from purecuda.bindings.driver import CUresult, CUstream, cuInit, cuLaunchKernel",
        "from purecuda.core import Device",
    ],
)
def test_importing_loads_no_library_and_nothing_heavy(statement):
    modules, libraries = side_effects(statement)
    assert libraries == []
    assert [name for name in HEAVY if name in modules] == []


def test_a_device_needs_nothing_that_owns_or_releases():
    modules, _ = side_effects("from purecuda.core import Device; Device().set_current(); Device().sync()")
    assert not {"purecuda._ffi.releaser", "purecuda.core._base.ownership"} & set(modules)


@pytest.mark.parametrize(
    "statement",
    ["from purecuda.bindings import nvml", "import purecuda.core.system", "from purecuda.core import *"],
)
def test_the_rest_loads_no_library_either(statement):
    assert side_effects(statement)[1] == []


@pytest.mark.parametrize(
    "statement",
    [
        "from purecuda import check; from purecuda.bindings import driver; check(driver.cuInit(0))",
        "from purecuda.core import Device; Device().set_current()",
    ],
)
def test_a_first_call_loads_only_the_driver_and_no_explanations(statement):
    modules, libraries = side_effects(statement)
    assert any("cuda" in str(library) for library in libraries)
    assert not any("cudart" in str(library) or "nvrtc" in str(library) for library in libraries)
    assert [name for name in [*HEAVY, "purecuda.errors._explanations"] if name in modules] == []

"""purecuda.core's names and signatures, against the peer's and against the headers."""

import dataclasses
import enum
import importlib
import inspect

import pytest

from tests.core.subject import core
from tests.support import ROOT, run_python

pytestmark = pytest.mark.ours

# What the peer has on the classes that we share, and we leave out. docs/core.md must name each.
POOL_IPC = {"allocation_handle", "from_allocation_handle", "from_registry", "register", "uuid"}
NOT_NOW = {
    "Buffer": {"from_ipc_descriptor", "ipc_descriptor"},
    "Context": {"create_stream", "is_green", "resources"},
    "Device": {"create_context", "resources"}
    | {"create_mipmapped_array", "create_opaque_array", "create_surface_object", "create_texture_object"},
    "DeviceMemoryResource": POOL_IPC,
    "Event": {"from_ipc_descriptor", "ipc_descriptor"},
    "GraphBuilder": {"graph_definition"},
    "LinkerOptions": {"as_bytes"},
    "PinnedMemoryResource": POOL_IPC,
    "Stream": {"resources"},
    "StridedMemoryView": {"as_tensor_map", "copy_from", "copy_to"},
}
MODULES = ("core", "core.graph", "core.typing", "core.utils")
EXPORTS = [(module, name) for module in MODULES for name in importlib.import_module(f"purecuda.{module}").__all__]


def public(cls):
    return {name for name in dir(cls) if not name.startswith("_")}


def parameters(function):
    """Names, kinds and defaults, or None where Cython gives no signature. The program cache is left out."""
    try:
        found = inspect.signature(function).parameters.values()
    except ValueError:
        return None
    return [(each.name, each.kind, each.default) for each in found if each.name not in ("self", "cache")]


@pytest.mark.parametrize(("module", "name"), EXPORTS)
def test_matches_the_peer(module, name):
    theirs = getattr(pytest.importorskip(f"cuda.{module}"), name)
    ours = getattr(importlib.import_module(f"purecuda.{module}"), name)
    if not inspect.isclass(theirs):
        assert (
            parameters(ours) == parameters(theirs) if callable(theirs) else type(ours).__name__ == type(theirs).__name__
        )
    elif issubclass(theirs, enum.Enum):
        assert {each.name: each.value for each in ours} == {each.name: each.value for each in theirs}
        assert all(ours(each.value) == each.value == str(ours[each.name]) for each in theirs)
    else:
        assert public(theirs) - public(ours) == NOT_NOW.get(name, set())
        if dataclasses.is_dataclass(theirs):
            assert [(each.name, each.default) for each in dataclasses.fields(ours)] == [
                (each.name, each.default) for each in dataclasses.fields(theirs)
            ]
        for member in public(theirs) & public(ours):
            ours_member, their_member = getattr(ours, member), getattr(theirs, member)
            assert callable(ours_member) == callable(their_member), member
            if callable(their_member) and parameters(their_member) is not None:
                assert parameters(ours_member) == parameters(their_member), member


def test_what_is_left_out_is_documented():
    page = (ROOT / "docs" / "core.md").read_text()
    missing = set().union(*NOT_NOW.values())
    for module in ("core", "core.graph", "core.utils"):
        theirs, ours = pytest.importorskip(f"cuda.{module}"), importlib.import_module(f"purecuda.{module}")
        missing |= {name for name in set(theirs.__all__) - set(ours.__all__) if not name.endswith("Node")}
    assert {name for name in missing if name.removesuffix("Options") not in page} == set()


def test_unknown_names_and_dir():
    assert not hasattr(core, "GraphDefinition")
    assert set(core.__all__) | {"graph", "system", "typing", "utils"} <= set(dir(core))


def test_the_main_path_imports_nothing_heavy():
    code = """
        import ctypes, sys  # On Python 3.14, ctypes itself imports some of these.
        before = set(sys.modules)
        from purecuda.core import Device
        device = Device()
        device.set_current()
        stream = device.create_stream()
        device.allocate(8, stream=stream).fill(0, stream=stream)
        stream.record().sync()
        print(device.compute_capability, *{name.partition(".")[0] for name in set(sys.modules) - before})
        assert "libcudart" not in open("/proc/self/maps").read()
    """
    imported = set(run_python(args=["-S", "-c", inspect.cleandoc(code)]).stdout.split())
    assert "purecuda" in imported
    assert not imported & {"collections", "cuda", "dataclasses", "enum", "numpy", "re", "threading", "typing"}

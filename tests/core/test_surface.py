"""All of purecuda.core's names and signatures, against the peer's."""

import dataclasses
import enum
import importlib
import importlib.util
import inspect
import sys

import pytest

from tests.core.subject import core
from tests.support import run_python

pytestmark = pytest.mark.ours

MODULES = ("core", "core.checkpoint", "core.graph", "core.texture", "core.typing", "core.utils")
PROTOCOLS = {"__contains__", "__cuda_stream__", "__delitem__", "__dlpack__", "__dlpack_device__", "__enter__"}
PROTOCOLS |= {"__getitem__", "__int__", "__iter__", "__len__", "__setitem__", "__sub__"}
HAS_PEER = importlib.util.find_spec("cuda.core") is not None
EXPORTS = [
    (module, name) for module in MODULES * HAS_PEER for name in importlib.import_module(f"cuda.{module}").__all__
]


def public(cls):
    return {name for name in dir(cls) if not name.startswith("_") or name in PROTOCOLS}


def plain(default):
    return default.value if isinstance(default, enum.Enum) else default


def parameters(function):
    """Names, kinds and defaults, or None where Cython gives no signature."""
    try:
        found = inspect.signature(function).parameters.values()
    except ValueError:
        return None
    return [(each.name, each.kind, plain(each.default)) for each in found if each.name not in ("self", "cls")]


def assert_extends(ours, theirs, name):
    """Ours may go on with more that have defaults."""
    assert ours[: len(theirs)] == theirs, name
    assert all(each[-1] not in (inspect.Parameter.empty, dataclasses.MISSING) for each in ours[len(theirs) :]), name


@pytest.mark.skipif(sys.version_info < (3, 11), reason="the peer needs Python 3.11")
def test_the_peer_is_there_to_compare_with():
    assert len(EXPORTS) > 100


@pytest.mark.parametrize(("module", "name"), EXPORTS)
def test_matches_the_peer(module, name):
    assert name in importlib.import_module(f"purecuda.{module}").__all__
    theirs, ours = (getattr(importlib.import_module(f"{package}.{module}"), name) for package in ("cuda", "purecuda"))
    if inspect.isroutine(theirs):
        assert_extends(parameters(ours), parameters(theirs), name)
    elif not inspect.isclass(theirs):
        assert type(ours).__name__ == type(theirs).__name__
    elif issubclass(theirs, enum.Enum):
        assert {each.name: each.value for each in ours} == {each.name: each.value for each in theirs}
        assert all(ours(each.value) == each.value and str(ours[each.name]) == str(each) for each in theirs)
    else:
        assert_class_matches(ours, theirs)


def assert_class_matches(ours, theirs):
    declared = {name for base in ours.__mro__ for name in inspect.get_annotations(base)}  # Set on instances.
    assert public(theirs) - public(ours) - declared == set()
    assert {base.__name__ for base in theirs.__mro__} & {name for _, name in EXPORTS} <= {
        base.__name__ for base in ours.__mro__
    }
    assert bool(ours.__weakrefoffset__) >= bool(theirs.__weakrefoffset__)
    assert (ours.__hash__ is not None) >= (theirs.__hash__ is not None)
    if dataclasses.is_dataclass(theirs):
        fields = ([(each.name, plain(each.default)) for each in dataclasses.fields(cls)] for cls in (ours, theirs))
        assert_extends(*fields, "fields")
    for member in (public(theirs) & public(ours)) - (PROTOCOLS - {"__dlpack__"}):
        our_member, their_member = getattr(ours, member), getattr(theirs, member)
        assert callable(our_member) == callable(their_member), member
        if callable(their_member) and parameters(their_member) is not None:
            assert_extends(parameters(our_member), parameters(their_member), member)


def test_unknown_names_and_dir():
    assert not hasattr(core, "GraphDefinition")
    assert set(core.__all__) | {"checkpoint", "graph", "system", "texture", "typing", "utils"} <= set(dir(core))


@pytest.mark.linux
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

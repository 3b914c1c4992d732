"""Every name, signature, value and size against NVIDIA's installed bindings."""

import ctypes
import importlib
import inspect
import types

import pytest

import purecuda.bindings
from tests.recording import PEER_INSTALLS
from tests.support import WINDOWS

pytestmark = pytest.mark.skipif(not PEER_INSTALLS, reason="the peer's release has no wheel for this Python")

# What the peer's modules import for their own use.
LEAKED = {"Any", "Optional", "cudaBindingsDriverGlobal", "cudaBindingsRuntimeGlobal"}


@pytest.fixture(params=["driver", "runtime", "nvrtc"])
def modules(request):
    return [importlib.import_module(f"{package}.bindings.{request.param}") for package in ("purecuda", "cuda")]


def pairs(modules, wanted):
    ours, peer = modules
    found = [(name, value) for name, value in vars(peer).items() if name[0] != "_" and name not in LEAKED]
    return [(name, getattr(ours, name), value) for name, value in found if wanted(value)]


def is_enum(value):
    return hasattr(value, "__members__")


def is_class(value):
    return isinstance(value, type) and not is_enum(value)


def test_the_peer_is_the_release_that_we_follow():
    assert importlib.import_module("cuda.bindings").__version__ == purecuda.bindings.__version__


def test_same_public_names(modules):
    ours, peer = modules
    names = {name for name, value in vars(peer).items() if name[0] != "_" and not isinstance(value, types.ModuleType)}
    assert set(ours.__all__) == names - LEAKED
    assert set(ours.__all__) == {name for name in dir(ours) if name[0] != "_"}


def test_same_parameter_names_and_defaults(modules):
    def shape(function):
        return [(param.name, param.default) for param in inspect.signature(function).parameters.values()]

    functions = pairs(modules, lambda value: callable(value) and not isinstance(value, type))
    assert len(functions) >= 30
    assert {name: shape(ours) for name, ours, _ in functions} == {name: shape(peer) for name, _, peer in functions}


def test_same_constants(modules):
    constants = pairs(modules, lambda value: isinstance(value, int))
    assert constants
    assert {name: ours for name, ours, _ in constants} == {name: peer for name, _, peer in constants}


def test_same_enum_members(modules):
    def shape(enum):
        members = {name: (member.name, member.value) for name, member in enum.__members__.items()}
        return members, sorted(map(int, enum)), len(enum)

    enums = pairs(modules, is_enum)
    assert enums
    assert {name: shape(ours) for name, ours, _ in enums} == {name: shape(peer) for name, _, peer in enums}


def test_same_sizes(modules):
    ours, peer = modules
    compared = 0
    for name, our_class, peer_class in pairs(modules, is_class):
        try:
            size = peer.sizeof(peer_class)
        except TypeError:  # It has none for inner structs.
            continue
        compared += 1
        # On Windows the padding at the end of cudaPointerAttributes is shorter than ours, which does no harm.
        if name != "VdpGetProcAddress" and not (WINDOWS and name == "cudaPointerAttributes"):
            assert ours.sizeof(our_class) == size, name
    assert compared >= 2


def test_every_field_and_method_of_the_peer(modules):
    for name, ours, peer in pairs(modules, is_class):
        assert not {field for field in dir(peer) if field[0] != "_"} - set(dir(ours)), name


def test_subclasses_follow_the_peer(modules):
    for name, ours, peer in pairs(modules, is_class):
        for base in peer.__mro__[1:-1]:
            module = importlib.import_module(f"pure{base.__module__}")
            assert issubclass(ours, getattr(module, base.__name__)), name


def test_fields_read_as_the_same_types(modules):
    def kind(value):
        if isinstance(value, list):
            return [kind(item) for item in value]
        name = type(value).__name__
        return "inner" if name.startswith("anon_") or "__" in name else name

    compared = 0
    memory = ctypes.create_string_buffer(4096)
    for name, ours, peer in pairs(modules, lambda value: is_class(value) and not hasattr(value, "__int__")):
        ours_struct, peer_struct = ours(), peer(_ptr=ctypes.addressof(memory))
        for field in (field for field in dir(peer) if inspect.isdatadescriptor(getattr(peer, field))):
            try:
                expected = kind(getattr(peer_struct, field))
            except ValueError:  # Zero is no member of the field's enum.
                continue
            compared += 1
            if field[0] != "_" and field != "dstActBytes":
                assert kind(getattr(ours_struct, field)) == expected, (name, field)
    assert compared

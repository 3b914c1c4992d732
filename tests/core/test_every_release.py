"""Every class that owns a handle gives it back. The last test fails for a class that has no case here."""

import importlib
import pickle
import pkgutil

import numpy as np
import pytest

from purecuda.bindings import nvjitlink, nvrtc, nvvm
from purecuda.core._base.ownership import Closable, Native
from tests.core.kernels import compiled, ptx
from tests.core.memories import UsersPool
from tests.core.receivers import Worker, shared_event
from tests.core.subject import core
from tests.support import eventually, open_files

pytestmark = [pytest.mark.ours, pytest.mark.standin, pytest.mark.needs_driver(13000), pytest.mark.linux]
SHARED = {"ipc_enabled": True}
texture = core.texture


def builder(stream):
    return stream.device.create_graph_builder().begin_building()


def array(stream):
    return stream.device.create_opaque_array(texture.OpaqueArrayOptions((4, 2), "float32", 1, True))


def mipmap(stream):
    return stream.device.create_mipmapped_array(texture.MipmappedArrayOptions((8, 4), np.float32, 1, 3, True))


def green_context(stream):
    groups, _ = stream.device.resources.sm.split(core.SMResourceOptions(count=16))
    return stream.device.create_context(core.ContextOptions(groups))


def imported_buffer(stream):
    pool = core.DeviceMemoryResource(0, SHARED)
    buffer = pool.allocate(8, stream=stream)
    stream.sync()
    mapped = core.DeviceMemoryResource.from_allocation_handle(0, pool.allocation_handle)
    return core.Buffer.from_ipc_descriptor(mapped, buffer.ipc_descriptor, stream=stream)


def imported_event(stream):
    with Worker() as worker:
        return worker.ask(shared_event)


def launched_graph_memory(stream):
    capture = builder(stream)
    buffer = core.GraphMemoryResource(0).allocate(8, stream=capture)
    capture.end_building().complete().launch(stream)
    stream.sync()
    return buffer


def loaded_code(stream):
    code = pickle.loads(pickle.dumps(compiled()))
    code.get_kernel("nothing")
    return code


# What the stand-in counts the handle as, or the function that destroys it, and how to make its owner.
CASES = {
    "stream": ("stream", lambda stream: stream.device.create_stream()),
    "event": ("event", lambda stream: stream.record()),
    "imported event": ("event", imported_event),
    "green context": ("green_context", green_context),
    "device pool": ("pool", lambda stream: core.DeviceMemoryResource(0, {})),
    "pinned pool": ("pool", lambda stream: core.PinnedMemoryResource({})),
    "managed pool": ("pool", lambda stream: core.ManagedMemoryResource({})),
    "pool's file": ("file", lambda stream: core.DeviceMemoryResource(0, SHARED).allocation_handle),
    "pool's buffer": ("allocation", lambda stream: stream.device.allocate(8, stream=stream)),
    "exported buffer": ("allocation", lambda stream: stream.device.allocate(8, stream=stream).__dlpack__()),
    "managed buffer": ("allocation", lambda stream: core.ManagedMemoryResource().allocate(8, stream=stream)),
    "user's buffer": ("allocation", lambda stream: UsersPool().allocate(8, stream=stream)),
    "pinned buffer": ("allocation", lambda stream: core.LegacyPinnedMemoryResource().allocate(8)),
    "imported buffer": ("allocation", imported_buffer),
    "graph's buffer": ("allocation", launched_graph_memory),
    **{
        f"virtual {part}": (part, lambda stream: core.VirtualMemoryResource(0).allocate(1))
        for part in ("reservation", "physical", "mapping")
    },
    "OpenGL resource": ("graphics", lambda stream: core.GraphicsResource.from_gl_buffer(1)),
    "OpenGL mapping": ("allocation", lambda stream: core.GraphicsResource.from_gl_buffer(1).map(stream=stream)),
    "capture": ("graph", builder),
    "finished capture": ("graph", lambda stream: builder(stream).end_building()),
    "definition": ("graph", lambda stream: core.graph.GraphDefinition()),
    "executable": ("graph_exec", lambda stream: builder(stream).end_building().complete()),
    "array": ("array", array),
    "mipmap": ("mipmap", mipmap),
    "mipmap's level": ("mipmap", lambda stream: mipmap(stream).get_level(1)),
    "texture": (
        "texture",
        lambda stream: stream.device.create_texture_object(
            resource=texture.ResourceDescriptor.from_opaque_array(array(stream))
        ),
    ),
    "surface": (
        "surface",
        lambda stream: stream.device.create_surface_object(
            resource=texture.ResourceDescriptor.from_opaque_array(array(stream))
        ),
    ),
    "loaded code": ("library", loaded_code),
    "C++ program": ((nvrtc, "nvrtcDestroyProgram"), lambda stream: core.Program("", "c++")),
    "NVVM program": ((nvvm, "destroy_program"), lambda stream: core.Program("; empty", "nvvm")),
    "linker": ((nvjitlink, "destroy"), lambda stream: core.Linker(core.ObjectCode.from_ptx(ptx().encode()))),
}
KEPT_UNLESS_CLOSED = {"loaded code"}  # A foreign graph may still run it.


def check_release(name, close, stream, standin):
    """Makes the owner, lets go of it, and checks that its handle goes. Returns the owner's class."""
    counted, make = CASES[name]
    destroyed = []

    def live():
        if isinstance(counted, tuple):
            return -len(destroyed)
        return open_files() if counted == "file" else standin.live(counted)

    with pytest.MonkeyPatch.context() as patch:
        if isinstance(counted, tuple):
            destroy = getattr(*counted)
            patch.setattr(*counted, lambda handle: destroyed.append(handle) or destroy(handle))
        elif counted == "file":
            make(stream)  # The first shared pool opens the socket that importers ask at.
        before, owner = live(), make(stream)
        kind, held = type(owner), live()
        assert held > before or isinstance(counted, tuple)
        if hasattr(owner, "close") and (close or name in KEPT_UNLESS_CLOSED):
            owner.close()
        else:
            del owner
        assert eventually(lambda: stream.sync() or live() == min(before, held - 1), seconds=3)
    return kind


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("close", [True, False], ids=["closed", "dropped"])
@pytest.mark.parametrize("name", CASES)
def test_the_handle_goes_with_its_owner(name, close, stream, standin):
    check_release(name, close, stream, standin)


def descendants(cls):
    return {each for child in cls.__subclasses__() for each in (child, *descendants(child))}


def test_every_class_that_owns_a_handle_has_a_release_test(stream, standin, monkeypatch):
    for module in pkgutil.walk_packages(core.__path__, "purecuda.core."):
        importlib.import_module(module.name)
    released, finalise = set(), Native.__del__
    monkeypatch.setattr(Native, "__del__", lambda native: released.add(type(native)) or finalise(native))
    released |= {check_release(name, True, stream, standin) for name in CASES}
    releasing = {each for each in descendants(Native) if {"_release", "_try_release"} & set(vars(each))}
    owners = {each for each in descendants(Closable) | releasing if each.__module__.startswith("purecuda.")}
    assert len(owners) > 30
    assert sorted(each.__name__ for each in owners - {base for each in released for base in each.__mro__}) == []

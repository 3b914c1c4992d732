"""What launches and host functions keep alive, and that an interrupt harms no later launch."""

import ctypes
import gc
import struct
import threading
import weakref

import pytest

from tests.core.arguments import InterfaceArray
from tests.core.kernels import kernel
from tests.core.subject import call, core, download, driver, upload
from tests.interrupts import interrupt_at
from tests.support import C_LIBRARY, UNLINK, eventually

pytestmark = [pytest.mark.ours, pytest.mark.usefixtures("device")]

ONE = core.LaunchConfig(grid=1, block=1)
HostFunction = ctypes.CFUNCTYPE(None, ctypes.c_void_p)


@pytest.mark.parametrize("bound", [False, True])
def test_a_captured_launch_keeps_its_buffers_and_arrays(device, stream, bound):
    memory = upload(bytes(24), stream)
    out, array, builder = upload(bytes(8), stream), InterfaceArray(memory.handle), device.create_graph_builder()
    address, watch, echo = int(out.handle), weakref.ref(array), kernel("echo8")
    builder.begin_building()
    echo.bind(builder, ONE, out, array)() if bound else core.launch(builder, ONE, echo, out, array)
    graph = builder.end_building().complete()
    out.close()
    del array, builder
    other = upload(bytes(8), stream)
    graph.launch(stream)
    assert download(other, stream) == bytes(8) and watch() is not None
    assert download(core.Buffer.from_handle(address, 8), stream) == struct.pack("Q", memory.handle)
    del graph
    assert eventually(lambda: watch() is None)


def test_a_host_function_may_be_a_buffers_last_holder(device, stream, standin):
    def enqueue():
        buffer = device.allocate(64, stream=stream)
        core.host_launch(stream, lambda: sizes.append(buffer.size))

    sizes, before = [], standin.live("allocation")
    for _ in range(20):
        enqueue()
    assert eventually(lambda: standin.live("allocation") == before) and sizes == [64] * 20


def test_what_a_host_function_holds_is_not_dropped_on_the_drivers_thread(stream):
    class Foreign:
        def __call__(self):
            gate.wait(10)

        def __del__(self):
            statuses.append(driver.cuDeviceGetCount()[0])

    statuses, gate = [], threading.Event()
    threading.Timer(0.02, gate.set).start()
    core.host_launch(stream, Foreign())
    assert eventually(lambda: statuses) and statuses == [0]


def library_function(name):
    function = C_LIBRARY[name]
    function.restype, function.argtypes = None, [ctypes.c_void_p]
    return function


@pytest.mark.parametrize("make", [library_function, lambda name: ctypes.cast(library_function(name), HostFunction)])
@pytest.mark.parametrize("copied", [False, True])
def test_a_librarys_function_runs_without_the_gil(stream, tmp_path, make, copied, monkeypatch):
    path, given, launch = tmp_path / "doomed", [], driver.cuLaunchHostFunc
    path.touch()
    name, unlink = ctypes.create_string_buffer(bytes(path)), make(UNLINK)
    monkeypatch.setattr(driver, "cuLaunchHostFunc", lambda *all: given.append(all[1]) or launch(*all))
    core.host_launch(stream, unlink, user_data=name if copied else ctypes.addressof(name))
    stream.sync()
    assert not path.exists()
    assert given[0] == ctypes.cast(unlink, ctypes.c_void_p).value and all(type(each) is int for each in given)


def test_a_pointer_to_compiled_code_is_kept_until_it_has_run(stream):
    function = HostFunction(ctypes.cast(library_function("free"), ctypes.c_void_p).value)
    function.owner = owner = InterfaceArray(0)
    watch, gate = weakref.ref(owner), threading.Event()
    threading.Timer(0.02, gate.set).start()
    core.host_launch(stream, lambda: gate.wait(10))
    core.host_launch(stream, function)
    del function, owner
    assert gate.is_set() or watch() is not None
    gc.collect()
    assert eventually(lambda: watch() is None)


@pytest.mark.parametrize("layer", ["core", "bindings"])
def test_an_interrupt_at_any_line_leaves_no_frame_shared(stream, layer):
    class Nesting:
        """Launches from inside the packing of a launch, which a frame that is spare twice would not survive."""

        def __index__(self):
            start(4, 2)
            return 1

    def start(offset, value):
        if layer == "core":
            return core.launch(stream, ONE, echo, int(out.handle) + offset, value)
        arguments = (int(out.handle) + offset, value), (ctypes.c_void_p, ctypes.c_int)
        return call(driver.cuLaunchKernel, echo.handle, 1, 1, 1, 1, 1, 1, 0, stream.handle, arguments, 0)

    echo, out, line = kernel("echo4"), upload(bytes(12), stream), 0
    start(0, Nesting())
    start(8, 3)
    while interrupt_at(line, lambda: start(8, 3)):
        call(driver.cuMemsetD8Async, out.handle, 0, 12, stream.handle)
        start(0, Nesting())
        start(8, 3)
        assert download(out, stream) == struct.pack("3i", 1, 2, 3)
        line += 1
    assert line > 10

"""Python callbacks, with the test in CUDA's place: it calls the function pointers that the library was given."""

import ctypes
import gc
import re
import sys
import weakref

import pytest

from purecuda._ffi import releaser
from purecuda.bindings import driver, runtime
from tests.recording.suite.recorder import read, write
from tests.support import C_LIBRARY, eventually

WORD = ctypes.c_uint64
HostFn = ctypes.CFUNCTYPE(None, ctypes.c_void_p)


class Spy:
    def __init__(self, log):
        self.log = log

    def __call__(self, *arguments):
        self.log.append(arguments)


def spy():
    log = []
    function = Spy(log)
    return [function], weakref.ref(function), log


@pytest.fixture
def unraisable(monkeypatch):
    reports = []
    monkeypatch.setattr(sys, "unraisablehook", lambda report: reports.append(repr(report.exc_value)))
    return reports


def destroy_graph(libcuda):
    for call in libcuda.calls:
        if call.name == "cuUserObjectCreate":
            HostFn(call.destroy)(call.ptr)
    releaser.wake()


@pytest.mark.parametrize("api", ["driver", "runtime"])
def test_a_host_function_lives_until_it_has_run(recorders, libcudart, api):
    holder, alive, log = spy()
    data = {"any": "object"}
    (driver.cuLaunchHostFunc if api == "driver" else runtime.cudaLaunchHostFunc)(0, holder.pop(), data)
    gc.collect()
    call = recorders[api].last
    for _ in range(2):  # A second call would be CUDA's mistake, and does nothing.
        HostFn(call.fn)(call.userData)
    assert log == [(data,)] and alive() is None


def test_a_refused_host_function_is_dropped(libcuda):
    holder, alive, _ = spy()
    libcuda.on("cuLaunchHostFunc", id, 400)
    assert driver.cuLaunchHostFunc(0, holder.pop(), None) == (400,)
    assert alive() is None


def test_a_captured_host_function_lives_as_long_as_the_graph(libcuda):
    holder, alive, log = spy()
    libcuda.on("cuStreamIsCapturing", lambda call: write(call.captureStatus, 1, 4))
    libcuda.on("cuStreamGetCaptureInfo", lambda call: (write(call.captureStatus_out, 1, 4), write(call.graph_out, 77)))
    driver.cuLaunchHostFunc(5, holder.pop(), 1)
    call = libcuda.last
    for _ in range(3):
        gc.collect()
        HostFn(call.fn)(call.userData)
    assert log == [(1,)] * 3
    assert [each.graph for each in libcuda.calls if each.name == "cuGraphRetainUserObject"] == [77]
    destroy_graph(libcuda)
    assert eventually(lambda: alive() is None)


def test_a_host_node_keeps_its_callable_and_data_as_long_as_the_graph(libcuda):
    holder, alive, log = spy()
    params = driver.CUDA_HOST_NODE_PARAMS()
    params.fn, params.userData = holder.pop(), bytearray(b"12345678")
    function, data = int(params.fn), params.userData
    driver.cuGraphAddHostNode(77, None, 0, params)
    del params
    gc.collect()
    HostFn(function)(data)
    assert log == [(data,)] and ctypes.string_at(data, 8) == b"12345678"
    destroy_graph(libcuda)
    assert eventually(lambda: alive() is None)


def test_a_callable_set_on_an_executable_graph_is_kept(libcuda):
    holder, alive, _ = spy()
    params = driver.CUDA_HOST_NODE_PARAMS()
    params.fn = holder.pop()
    driver.cuGraphExecHostNodeSetParams(1, 2, params)
    del params
    destroy_graph(libcuda)
    assert alive() is not None
    driver.cuGraphExecDestroy(1)
    (marking,) = (call for call in libcuda.calls if call.name == "cuLaunchHostFunc")
    order = [call.name for call in libcuda.calls if re.search("Upload|Launch|ExecDestroy", call.name)]
    assert order == ["cuGraphUpload", "cuLaunchHostFunc", "cuGraphExecDestroy"] and alive() is not None
    HostFn(marking.fn)(marking.userData)
    assert eventually(lambda: alive() is None)


def test_a_registered_callback_lives_until_it_is_unregistered(libcuda):
    holder, alive, log = spy()
    libcuda.on("cuLogsRegisterCallback", lambda call: write(call.callback_out, 0x99))
    _, handle = driver.cuLogsRegisterCallback(holder.pop(), "mine")
    call = libcuda.last
    gc.collect()
    ctypes.CFUNCTYPE(None, WORD, ctypes.c_int, ctypes.c_char_p, WORD)(call.callbackFunc)(
        call.userData, 1, b"caf\xe9", 4
    )
    assert log == [("mine", driver.CUlogLevel(1), b"caf\xe9", 4)]
    driver.cuLogsUnregisterCallback(int(handle))
    assert alive() is None


def test_callback_arguments_are_typed(libcuda):
    holder, _, log = spy()
    driver.cuStreamAddCallback(0, holder.pop(), None, 0)
    call = libcuda.last
    ctypes.CFUNCTYPE(None, WORD, ctypes.c_int, WORD)(call.callback)(1 << 40, 998, call.userData)
    ((stream, status, data),) = log
    assert (stream, status.name, data) == (driver.CUstream(1 << 40), "UNKNOWN_998", None)


def test_a_cfunctype_object_is_kept_alive_and_gets_the_address(libcuda):
    log = []
    data = bytearray(b"12345678")
    driver.cuLaunchHostFunc(0, HostFn(lambda address: log.append(read(address))), data)
    gc.collect()
    HostFn(libcuda.last.fn)(libcuda.last.userData)
    assert log == [int.from_bytes(data, "little")]


def test_native_functions_go_to_cuda_as_they_are(libcuda):
    free = C_LIBRARY.free
    address = ctypes.cast(free, ctypes.c_void_p).value
    for given in (free, address, driver.CUhostFn(address), driver.CUhostFn(_ptr=ctypes.addressof(free))):
        driver.cuLaunchHostFunc(0, given, 1 << 40)
        assert (libcuda.last.fn, libcuda.last.userData) == (address, 1 << 40)


@pytest.mark.parametrize(
    ("function", "message"),
    [
        (lambda: None, "called with 1 argument"),
        (lambda a, b: None, "called with 1 argument"),
        (ctypes.CFUNCTYPE(None)(lambda: None), "prototype"),
        (ctypes.CFUNCTYPE(None, ctypes.c_double)(lambda x: None), "prototype"),
        ("name", "must be a callable"),
    ],
)
def test_a_wrong_prototype_is_refused(libcuda, function, message):
    with pytest.raises(TypeError, match=message):
        driver.cuLaunchHostFunc(0, function, None)
    assert not libcuda.calls


@pytest.mark.parametrize(
    ("function", "expected", "reported"),
    [(lambda size: size << 32, 5 << 32, []), (lambda size: 1 / 0, 0, ["ZeroDivisionError"]), (str, 0, ["TypeError"])],
)
def test_c_gets_a_defined_value_whatever_the_callback_does(libcuda, unraisable, function, expected, reported):
    prototype = ctypes.CFUNCTYPE(WORD, ctypes.c_int)
    libcuda.on("cuOccupancyMaxPotentialBlockSize", lambda call: prototype(call.blockSizeToDynamicSMemSize)(5))
    driver.cuOccupancyMaxPotentialBlockSize(1, function, 0, 0)
    assert libcuda.last.seen == expected
    assert [report.partition("(")[0] for report in unraisable] == reported


def test_a_recapture_callback_that_raises_fails_the_capture(libcuda, unraisable):
    def refuse(data, node, original, recaptured, status):
        raise KeyError(original.type.name)

    driver.cuStreamBeginRecaptureToGraph(1, driver.CUstreamCaptureMode(0), 77, refuse, None)
    call = libcuda.calls[0]
    params = driver.CUgraphNodeParams()
    function = ctypes.CFUNCTYPE(ctypes.c_int, WORD, WORD, WORD, WORD, ctypes.c_int)(call.callbackFunc)
    assert function(call.userData, 1, params.getPtr(), 0, 0) == 999
    assert unraisable == ["KeyError('CU_GRAPH_NODE_TYPE_KERNEL')"]
    destroy_graph(libcuda)

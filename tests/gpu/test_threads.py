"""Threads and callbacks on a real driver, whose locks and callback thread no stand-in has."""

import gc
import sys
import threading
import time
import weakref
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from purecuda import check
from purecuda.bindings import driver as cu
from purecuda.bindings import runtime as rt
from tests.gpu.toolkit import POINTER_AND_INT, download, filled, kernel, launch, require_driver
from tests.support import run_python


class Counter:
    def __init__(self, calls):
        self.calls = calls

    def __call__(self, data):
        self.calls.append(data)


def is_released(reference, stream):
    """Whether the object goes soon. The driver drops a graph's user objects later, on a thread of its own."""
    for _ in range(500):
        check(cu.cuLaunchHostFunc(stream, lambda _: None, 0))
        check(cu.cuStreamSynchronize(stream))
        gc.collect()
        if reference() is None:
            return True
        time.sleep(0.01)
    return False


@pytest.fixture
def eager_switching():
    before = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    yield
    sys.setswitchinterval(before)


def test_16_threads_launch_with_their_own_arguments(eager_switching, context, upload):
    threads, launches = 16, 500
    fill, out, together = kernel("fill"), int(upload([-1] * threads * launches)), threading.Barrier(threads)

    def work(thread):
        check(cu.cuCtxSetCurrent(context))
        stream = check(cu.cuStreamCreate(cu.CUstream_flags.CU_STREAM_NON_BLOCKING))
        together.wait()
        for slot in range(thread * launches, (thread + 1) * launches):
            launch(fill, ((out + 4 * slot, slot), POINTER_AND_INT), stream=stream, threads=(1, 1))
        check(cu.cuStreamSynchronize(stream))
        check(cu.cuStreamDestroy(stream))

    with ThreadPoolExecutor(threads) as pool:
        list(pool.map(work, range(threads)))
    assert download(out, threads * launches) == list(range(threads * launches))


def test_16_threads_get_their_own_outputs(eager_switching, context, upload):
    def sizes_seen(pointer):
        check(cu.cuCtxSetCurrent(context))
        return {(int(base), size) for base, size in (check(cu.cuMemGetAddressRange(pointer)) for _ in range(500))}

    pointers = {int(upload(np.zeros(count))): 4 * count for count in range(1, 17)}
    with ThreadPoolExecutor(16) as pool:
        assert list(pool.map(sizes_seen, pointers)) == [{pair} for pair in pointers.items()]


@pytest.mark.ours
def test_callbacks_complete_while_other_threads_synchronize_and_free():
    code = """
        import faulthandler, threading, time
        from purecuda import check
        from purecuda.bindings import driver as cu, runtime as rt
        from tests.gpu.toolkit import enter_primary_context

        faulthandler.dump_traceback_later(60, exit=True)
        context = enter_primary_context()
        stream, calls, finished = check(cu.cuStreamCreate(0)), [], []

        def repeat(action):
            check(cu.cuCtxSetCurrent(context))
            while len(calls) < 50:
                check(action())
            finished.append(action)

        actions = [
            cu.cuCtxSynchronize,
            rt.cudaDeviceSynchronize,
            lambda: cu.cuStreamSynchronize(stream),
            lambda: cu.cuMemFree(check(cu.cuMemAlloc(1 << 22))),
            lambda: rt.cudaFreeHost(check(rt.cudaMallocHost(4096))),
        ]
        threads = [threading.Thread(target=repeat, args=[action]) for action in actions]
        for thread in threads:
            thread.start()
        for number in range(1, 51):
            check(cu.cuLaunchHostFunc(stream, lambda data: (time.sleep(0.002), calls.append(data)), number))
        for thread in threads:
            thread.join()
        assert calls == list(range(1, 51)) and len(finished) == len(actions)
    """
    run_python(code)


@pytest.mark.ours
@pytest.mark.parametrize("source", ["driver capture", "runtime capture", "host node"])
def test_a_callback_in_a_graph_runs_on_100_replays_and_is_then_released(source, stream):
    calls = []
    callback = Counter(calls)
    if source == "host node":
        graph = check(cu.cuGraphCreate(0))
        check(cu.cuGraphAddHostNode(graph, None, 0, filled(cu.CUDA_HOST_NODE_PARAMS, fn=callback, userData=3)))
    else:
        check(cu.cuStreamBeginCapture(stream, cu.CUstreamCaptureMode.CU_STREAM_CAPTURE_MODE_GLOBAL))
        check((cu.cuLaunchHostFunc if source == "driver capture" else rt.cudaLaunchHostFunc)(stream, callback, 3))
        graph = check(cu.cuStreamEndCapture(stream))
    executable = check(cu.cuGraphInstantiate(graph, 0))
    check(cu.cuGraphDestroy(graph))
    reference = weakref.ref(callback)
    del callback

    for replay in range(100):
        check(cu.cuGraphLaunch(executable, stream))
        check(cu.cuStreamSynchronize(stream))
        if replay < 2:
            gc.collect()
    assert calls == [3] * 100
    check(cu.cuGraphExecDestroy(executable))
    assert is_released(reference, stream)


@pytest.mark.ours
def test_a_pending_callback_is_kept_and_then_released(stream, gate):
    calls = []
    callback = Counter(calls)
    gate.hold(stream)
    check(cu.cuLaunchHostFunc(stream, callback, 4))
    reference = weakref.ref(callback)
    del callback
    gc.collect()
    gate.open()
    assert is_released(reference, stream)
    assert calls == [4]


@pytest.mark.ours
def test_an_exception_in_a_callback_is_reported_and_the_stream_goes_on(stream, monkeypatch):
    reports, calls = [], []
    monkeypatch.setattr(sys, "unraisablehook", lambda report: reports.append(report.exc_type))
    check(cu.cuLaunchHostFunc(stream, lambda _: 1 / 0, 0))
    check(cu.cuLaunchHostFunc(stream, calls.append, 1))
    check(cu.cuStreamSynchronize(stream))
    assert (reports, calls) == ([ZeroDivisionError], [1])


@pytest.mark.ours
def test_no_call_deadlocks_with_a_python_log_callback():
    """A failing call waits for the callback, and the callback for the GIL."""
    require_driver(12090)
    code = """
        import faulthandler, threading, time
        from purecuda import check
        from purecuda.bindings import driver as cu, runtime as rt
        from purecuda.core import Device

        faulthandler.dump_traceback_later(20, exit=True)
        check(cu.cuInit(0))
        messages, end = [], time.monotonic() + 2
        handle = check(cu.cuLogsRegisterCallback(lambda data, level, text, size: messages.append(size), None))

        def fail():
            while time.monotonic() < end:
                assert cu.cuDeviceGet(99)[0] and cu.cuMemAlloc(0)[0]

        def ask():
            for _ in range(50):
                cu.cuCtxGetDevice(), cu.cuCtxGetCurrent(), cu.cuDeviceGetAttribute(cu.CUdevice_attribute(1), 99)
                Device(), rt.cudaGetDevice()

        failing = threading.Thread(target=fail)
        failing.start()
        while time.monotonic() < end:
            (asking := threading.Thread(target=ask)).start()
            asking.join()
        failing.join()
        check(cu.cuLogsUnregisterCallback(handle))
        assert len(messages) > 100
    """
    assert run_python(code).stderr == ""

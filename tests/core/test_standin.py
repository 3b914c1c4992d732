"""The stand-in driver sees races, and refuses what the real one does. With --gpu the refusals run on the real one."""

import ctypes
from types import SimpleNamespace

import pytest

from tests.core.kernels import compiled, kernel, slow_work
from tests.core.sources import is_busy, wait
from tests.core.subject import call, core, driver

pytestmark = [pytest.mark.ours, pytest.mark.usefixtures("device")]

LEGACY, PER_THREAD = 1, 2
RELAXED = driver.CUstreamCaptureMode.CU_STREAM_CAPTURE_MODE_RELAXED


@pytest.fixture
def raw():
    """Two non-blocking streams, a blocking one, an event and some memory, none of which core knows."""
    a, b, blocking = streams = [int(call(driver.cuStreamCreate, flags)) for flags in (1, 1, 0)]
    event, memory = call(driver.cuEventCreate, 0), int(call(driver.cuMemAlloc, 64))
    yield SimpleNamespace(a=a, b=b, blocking=blocking, event=event, memory=memory, context=call(driver.cuCtxGetCurrent))
    call(driver.cuMemFree, memory), call(driver.cuEventDestroy, event)
    for stream in streams:
        call(driver.cuStreamDestroy, stream)


def fill(stream, address, size=16):
    call(driver.cuMemsetD8Async, address, 1, size, stream)


def name_of(result):
    return result[0].name.removeprefix("CUDA_").removeprefix("ERROR_").removeprefix("STREAM_CAPTURE_")


ORDERINGS = {
    "an event": lambda raw: wait(raw.b, raw.a),
    "a third stream": lambda raw: (wait(raw.blocking, raw.a), wait(raw.b, raw.blocking)),
    "the legacy stream": lambda raw: (wait(raw.blocking, raw.a), wait(raw.b, LEGACY)),
    "the per-thread stream": lambda raw: (wait(LEGACY, raw.a), wait(raw.b, PER_THREAD)),
    "a wait": lambda raw: call(driver.cuStreamSynchronize, raw.a),
    "a query": lambda raw: call(driver.cuStreamQuery, raw.a),
    "an event's query": lambda raw: (call(driver.cuEventRecord, raw.event, raw.a), driver.cuEventQuery(raw.event)),
    "the context": lambda raw: call(driver.cuCtxSynchronize),
    "the context's event": lambda raw: (
        call(driver.cuCtxRecordEvent, raw.context, raw.event),
        call(driver.cuStreamWaitEvent, raw.b, raw.event, 0),
    ),
}
NO_ORDERINGS = {
    "nothing": lambda raw: None,
    "the wrong way": lambda raw: wait(raw.a, raw.b),
    "the legacy stream": lambda raw: (wait(raw.b, LEGACY), call(driver.cuStreamSynchronize, LEGACY)),
    "two blocking streams": lambda raw: (wait(raw.blocking, raw.a), wait(raw.b, PER_THREAD)),
    "a failed query": lambda raw: (slow_work(raw.a), is_busy(raw.a)),
}


@pytest.mark.needs_driver(12050)
@pytest.mark.parametrize("way", ORDERINGS)
def test_ordered_work_is_no_race(raw, standin, way):
    fill(raw.a, raw.memory), ORDERINGS[way](raw), fill(raw.b, raw.memory)
    assert standin.take_faults() == []


@pytest.mark.parametrize("way", NO_ORDERINGS)
def test_a_race_names_both_sides(raw, standin, way):
    with standin.expect_fault(f"cuMemsetD8Async on stream {raw.b:#x} writes .* on stream {raw.a:#x} writes"):
        fill(raw.a, raw.memory), NO_ORDERINGS[way](raw), standin.finish(), fill(raw.b, raw.memory)


def test_reads_and_separate_bytes_do_not_race(raw, standin):
    call(driver.cuMemcpyAsync, raw.memory + 16, raw.memory, 16, raw.a)
    call(driver.cuMemcpyAsync, raw.memory + 32, raw.memory, 16, raw.b)
    with standin.expect_fault("writes memory that cuMemcpyAsync .* reads"):
        fill(raw.b, raw.memory + 15, 1)


def test_memory_is_freed_and_reused_in_stream_order(raw, standin):
    address = int(call(driver.cuMemAllocAsync, 4321, raw.a))
    with standin.expect_fault("cuMemAllocAsync .* allocates"):
        fill(raw.b, address)
    with standin.expect_fault("cuMemFreeAsync .* frees memory that cuMemsetD8Async"):
        call(driver.cuMemFreeAsync, address, raw.a)
    with standin.expect_fault("use after free"):
        call(driver.cuMemcpyAsync, raw.memory, address, 16, raw.a)
    again = [int(call(driver.cuMemAllocAsync, 4321, stream)) for stream in (raw.b, raw.a)]
    assert again[0] != address == again[1]
    call(driver.cuMemFreeAsync, again[0], raw.b), call(driver.cuMemFreeAsync, again[1], raw.a)


def test_a_graphs_nodes_follow_only_their_edges(raw, standin):
    call(driver.cuStreamBeginCapture, raw.a, RELAXED)
    wait(raw.b, raw.a), fill(raw.a, raw.memory), fill(raw.b, raw.memory), wait(raw.a, raw.b)
    graph = call(driver.cuStreamEndCapture, raw.a)
    executable = call(driver.cuGraphInstantiate, graph, 0)
    with standin.expect_fault("cuGraphLaunch .* cuGraphLaunch"):
        call(driver.cuGraphLaunch, executable, raw.a)
    fill(raw.a, raw.memory)
    call(driver.cuGraphExecDestroy, executable), call(driver.cuGraphDestroy, graph)


def test_slow_work_holds_up_only_what_follows_it(raw, standin):
    ran, waits = [], standin.host_waits()
    function = ctypes.CFUNCTYPE(None, ctypes.c_void_p)(ran.append)
    slow_work(raw.a), wait(raw.b, raw.a)
    call(driver.cuLaunchHostFunc, raw.b, ctypes.cast(function, ctypes.c_void_p).value, 0)
    assert [is_busy(each) for each in (raw.a, raw.b, raw.blocking)] == [True, True, False] and not ran
    with standin.logged_calls() as names:
        call(driver.cuStreamSynchronize, raw.a)
    assert not is_busy(raw.b) and ran and (names, standin.host_waits()) == (["cuStreamSynchronize"], waits + 1)


def test_a_destroyed_stream(standin):
    stream = call(driver.cuStreamCreate, 1)
    call(driver.cuStreamDestroy, stream)
    with standin.expect_fault("destroyed stream: cuStreamQuery"):
        driver.cuStreamQuery(stream)


def _after_record(action):
    return lambda raw: (call(driver.cuEventRecord, raw.event, raw.a), action(raw))[1]


# Stream `a` captures, and the event was recorded on `b` before that.
IN_A_CAPTURE = {
    "query": (lambda raw: driver.cuStreamQuery(raw.a), "UNSUPPORTED"),
    "identity": (lambda raw: driver.cuStreamGetId(raw.a), "UNSUPPORTED"),
    "flags": (lambda raw: driver.cuStreamGetFlags(raw.a), "UNSUPPORTED"),
    "another's flags": (lambda raw: driver.cuStreamGetFlags(raw.b), "SUCCESS"),
    "another's identity": (lambda raw: driver.cuStreamGetId(raw.b), "SUCCESS"),
    "context": (lambda raw: driver.cuStreamGetCtx(raw.a), "SUCCESS"),
    "wait for outside": (lambda raw: driver.cuStreamWaitEvent(raw.a, raw.event, 0), "ISOLATION"),
    "wait node": (lambda raw: driver.cuStreamWaitEvent(raw.a, raw.event, 1), "SUCCESS"),
    "legacy joins": (_after_record(lambda raw: driver.cuStreamWaitEvent(LEGACY, raw.event, 0)), "IMPLICIT"),
    "captured event": (_after_record(lambda raw: driver.cuEventQuery(raw.event)), "CAPTURED_EVENT"),
    "context's event": (lambda raw: driver.cuCtxRecordEvent(raw.context, raw.event), "UNSUPPORTED"),
    "whole context": (lambda raw: driver.cuCtxSynchronize(), "UNSUPPORTED"),
    "global: another's query": (lambda raw: driver.cuStreamQuery(raw.b), "UNSUPPORTED"),
    "global: an event's wait": (lambda raw: driver.cuEventSynchronize(raw.event), "UNSUPPORTED"),
}


@pytest.mark.needs_driver(12050)
@pytest.mark.parametrize("case", IN_A_CAPTURE)
@pytest.mark.parametrize("mode", ["GLOBAL", "RELAXED"])
def test_what_a_capture_refuses(raw, case, mode):
    action, expected = IN_A_CAPTURE[case]
    if case.startswith("global") and mode == "RELAXED":
        expected = "SUCCESS"
    call(driver.cuEventRecord, raw.event, raw.b), call(driver.cuStreamSynchronize, raw.b)
    call(driver.cuStreamBeginCapture, raw.a, driver.CUstreamCaptureMode[f"CU_STREAM_CAPTURE_MODE_{mode}"])
    result, ending = action(raw), driver.cuStreamEndCapture(raw.a)
    assert (name_of(result), name_of(ending)) == (expected, "SUCCESS" if expected == "SUCCESS" else "INVALIDATED")
    if expected == "SUCCESS":
        call(driver.cuGraphDestroy, ending[1])


def test_one_device_refuses_what_is_anothers(raw, standin):
    function, near = call(driver.cuKernelGetFunction, kernel("nothing").handle), call(driver.cuMemAllocAsync, 8, raw.a)
    call(driver.cuEventRecord, raw.event, raw.a), call(driver.cuCtxSynchronize)
    with core.Device(1) as other:
        stream, event, context = other.create_stream(), call(driver.cuEventCreate, 0), call(driver.cuCtxGetCurrent)
        far = call(driver.cuMemAllocAsync, 8, stream.handle)
        call(driver.cuEventRecord, event, stream.handle)
        assert other.compute_capability == (8, 0)
        assert name_of(driver.cuEventElapsedTime(raw.event, event)) == "INVALID_HANDLE"
        assert name_of(driver.cuModuleLoadData(compiled(arch="sm_90").code)) == "NO_BINARY_FOR_GPU"
        for handle, refusal in (function, "INVALID_HANDLE"), (kernel("nothing").handle, "NO_BINARY_FOR_GPU"):
            assert name_of(driver.cuLaunchKernel(handle, 1, 1, 1, 1, 1, 1, 0, stream.handle, 0, 0)) == refusal
        assert name_of(driver.cuMemcpyAsync(far, near, 8, stream.handle)) == "INVALID_VALUE"
        call(driver.cuMemcpyPeerAsync, far, context, near, raw.context, 8, stream.handle)
        call(driver.cuMemFreeAsync, far, stream.handle), call(driver.cuMemFreeAsync, near, stream.handle)
        call(driver.cuEventDestroy, event)

import ctypes

import pytest

from purecuda import check
from purecuda.bindings import driver as cu
from purecuda.bindings import runtime as rt
from tests.gpu.toolkit import HostFunction, filled, kernel, launch

DONE, NOT_READY = (rt.cudaError_t.cudaSuccess,), (rt.cudaError_t.cudaErrorNotReady,)


def test_a_stream_describes_itself_to_both_apis(own):
    priority = check(rt.cudaDeviceGetStreamPriorityRange())[1]
    stream = own(rt.cudaStreamCreateWithPriority(rt.cudaStreamNonBlocking, priority), rt.cudaStreamDestroy)
    assert check(rt.cudaStreamGetPriority(stream)) == check(cu.cuStreamGetPriority(stream)) == priority
    assert check(rt.cudaStreamGetFlags(stream)) == rt.cudaStreamNonBlocking
    assert check(rt.cudaStreamGetId(stream)) == check(cu.cuStreamGetId(stream))
    assert check(rt.cudaStreamGetDevice(stream)) == 0


def test_a_driver_stream_waits_for_a_runtime_event(own, stream, gate):
    event = own(rt.cudaEventCreateWithFlags(rt.cudaEventDisableTiming), rt.cudaEventDestroy)
    other = own(cu.cuStreamCreate(1), cu.cuStreamDestroy)
    gate.hold(stream)
    check(rt.cudaEventRecord(event, stream))
    check(rt.cudaStreamWaitEvent(other, event, 0))
    assert rt.cudaEventQuery(event) == rt.cudaStreamQuery(other) == NOT_READY
    gate.open()
    check(rt.cudaStreamSynchronize(other))
    assert rt.cudaEventQuery(event) == rt.cudaStreamQuery(stream) == DONE


def test_not_ready_is_no_last_error(stream, gate):
    rt.cudaGetLastError()
    gate.hold(stream)
    assert rt.cudaStreamQuery(stream) == NOT_READY
    assert rt.cudaGetLastError() == DONE


def test_events_time_a_kernel(own, stream):
    start, end = (own(rt.cudaEventCreate(), rt.cudaEventDestroy) for _ in range(2))
    check(rt.cudaEventRecordWithFlags(start, stream, rt.cudaEventRecordDefault))
    launch(kernel("spin"), ((2_000_000,), (ctypes.c_ulonglong,)), stream=stream)
    check(rt.cudaEventRecord(end, stream))
    check(rt.cudaEventSynchronize(end))
    milliseconds = check(rt.cudaEventElapsedTime(start, end))
    assert milliseconds == check(cu.cuEventElapsedTime(start, end))
    assert milliseconds >= 1.9


def test_a_stream_attribute_reads_back(stream):
    attribute = rt.cudaStreamAttrID.cudaLaunchAttributeSynchronizationPolicy
    policy = rt.cudaSynchronizationPolicy.cudaSyncPolicyYield
    check(rt.cudaStreamSetAttribute(stream, attribute, filled(rt.cudaStreamAttrValue, syncPolicy=policy)))
    assert check(rt.cudaStreamGetAttribute(stream, attribute)).syncPolicy is policy


def test_a_host_function_is_given_by_address(stream):
    function = HostFunction()
    check(rt.cudaLaunchHostFunc(stream, rt.cudaHostFn_t(function.address), 2**41))
    check(rt.cudaStreamSynchronize(stream))
    assert function.calls == [2**41]


@pytest.mark.ours
def test_python_callbacks_run_in_order(stream):
    calls = []
    check(rt.cudaLaunchHostFunc(stream, calls.append, 1))
    check(rt.cudaStreamAddCallback(stream, lambda _stream, status, data: calls.extend([status, data]), 2, 0))
    check(rt.cudaStreamSynchronize(stream))
    assert calls == [1, rt.cudaError_t.cudaSuccess, 2]

import ctypes

import numpy as np
import pytest

from purecuda import check
from purecuda.bindings import driver as cu
from tests.gpu.toolkit import POINTER_AND_INT, HostFunction, download, filled, kernel, launch, require_driver
from tests.support import run_python

DONE, NOT_READY = (cu.CUresult.CUDA_SUCCESS,), (cu.CUresult.CUDA_ERROR_NOT_READY,)
NON_BLOCKING = cu.CUstream_flags.CU_STREAM_NON_BLOCKING


@pytest.fixture
def other(own):
    return own(cu.cuStreamCreate(NON_BLOCKING), cu.cuStreamDestroy)


@pytest.fixture
def event(own):
    return own(cu.cuEventCreate(0), cu.cuEventDestroy)


def test_a_stream_describes_itself(own, context, other):
    least, greatest = check(cu.cuCtxGetStreamPriorityRange())
    assert greatest < least
    stream = own(cu.cuStreamCreateWithPriority(NON_BLOCKING, greatest), cu.cuStreamDestroy)
    assert check(cu.cuStreamGetPriority(stream)) == greatest
    assert check(cu.cuStreamGetFlags(stream)) == NON_BLOCKING
    assert check(cu.cuStreamGetCtx(stream)) == context
    assert check(cu.cuStreamGetId(stream)) != check(cu.cuStreamGetId(other))


@pytest.mark.parametrize("spell", [lambda handle: handle, int, lambda handle: np.uint64(int(handle))])
def test_queries_follow_the_work(spell, stream, event, gate):
    gate.hold(stream)
    check(cu.cuEventRecord(spell(event), spell(stream)))
    assert cu.cuStreamQuery(spell(stream)) == cu.cuEventQuery(spell(event)) == NOT_READY
    gate.open()
    check(cu.cuEventSynchronize(spell(event)))
    assert cu.cuStreamQuery(spell(stream)) == cu.cuEventQuery(spell(event)) == DONE


def test_an_event_orders_two_streams(stream, other, event, gate, out):
    fill, add = kernel("fill"), kernel("add")
    gate.hold(stream)
    launch(fill, ((int(out), 10), POINTER_AND_INT), stream=stream)
    check(cu.cuEventRecordWithFlags(event, stream, 0))
    check(cu.cuStreamWaitEvent(other, event, 0))
    launch(add, ((int(out), 5), POINTER_AND_INT), stream=other)
    assert cu.cuStreamQuery(other) == NOT_READY
    gate.open()
    assert download(out) == [15, 16, 17, 18]


def test_an_event_covers_a_whole_context(context, stream, event, gate):
    require_driver(12050)
    gate.hold(stream)
    check(cu.cuCtxRecordEvent(context, event))
    assert cu.cuEventQuery(event) == NOT_READY
    gate.open()
    assert cu.cuEventSynchronize(event) == DONE


def test_elapsed_time_is_in_milliseconds(own, stream, event):
    end = own(cu.cuEventCreate(0), cu.cuEventDestroy)
    check(cu.cuEventRecord(event, stream))
    launch(kernel("spin"), ((5_000_000,), (ctypes.c_ulonglong,)), stream=stream)
    check(cu.cuEventRecord(end, stream))
    check(cu.cuEventSynchronize(end))
    assert 4.9 <= check(cu.cuEventElapsedTime(event, end)) < 4900


def test_stream_attributes_are_set_and_copied(stream, other, out):
    policy = cu.CUstreamAttrID.CU_LAUNCH_ATTRIBUTE_ACCESS_POLICY_WINDOW
    value = cu.CUstreamAttrValue()
    window = value.accessPolicyWindow
    window.base_ptr, window.num_bytes, window.hitRatio = int(out), 1024, 0.5
    window.hitProp = cu.CUaccessProperty.CU_ACCESS_PROPERTY_STREAMING
    check(cu.cuStreamSetAttribute(stream, policy, value))
    check(cu.cuStreamCopyAttributes(other, stream))
    copied = check(cu.cuStreamGetAttribute(other, policy))
    seen = copied.accessPolicyWindow
    assert (seen.base_ptr, seen.num_bytes, seen.hitRatio, seen.hitProp) == (int(out), 1024, 0.5, window.hitProp)


@pytest.mark.parametrize("bits", [32, 64])
def test_one_stream_waits_for_a_value_that_another_writes(bits, stream, other, out):
    value = 2**bits - 3
    check(
        getattr(cu, f"cuStreamWaitValue{bits}")(stream, out, value, cu.CUstreamWaitValue_flags.CU_STREAM_WAIT_VALUE_EQ)
    )
    before = cu.cuStreamQuery(stream)
    check(getattr(cu, f"cuStreamWriteValue{bits}")(other, out, value, 0))
    assert before == NOT_READY
    assert download(out, 2, f"u{bits // 8}") == [value, 0]


def test_a_batch_of_memory_operations(stream, out):
    write = cu.CUstreamBatchMemOpType.CU_STREAM_MEM_OP_WRITE_VALUE_64
    operations = [
        filled(
            cu.CUstreamBatchMemOpParams,
            operation=write,
            writeValue__address=int(out) + 8 * index,
            writeValue__value64=2**40 + index,
        )
        for index in range(3)
    ]
    check(cu.cuStreamBatchMemOp(stream, 3, operations, 0))
    assert download(out, 4, np.uint64) == [2**40, 2**40 + 1, 2**40 + 2, 0]


def test_a_host_function_runs_in_stream_order(stream, gate):
    function = HostFunction()
    gate.hold(stream)
    check(cu.cuLaunchHostFunc(stream, cu.CUhostFn(function.address), 2**40))
    assert function.calls == []
    gate.open()
    check(cu.cuStreamSynchronize(stream))
    assert function.calls == [2**40]


@pytest.mark.ours
def test_a_python_stream_callback_gets_the_stream_and_status(stream):
    calls = []
    check(cu.cuStreamAddCallback(stream, lambda *arguments: calls.append([int(item) for item in arguments]), 7, 0))
    check(cu.cuStreamSynchronize(stream))
    assert calls == [[int(stream), 0, 7]]


@pytest.mark.parametrize("api", ["cu.cuStreamQuery", "rt.cudaStreamQuery"])
@pytest.mark.parametrize(("setting", "default"), [(None, "CU_STREAM_LEGACY"), ("1", "CU_STREAM_PER_THREAD")])
def test_the_environment_chooses_the_default_stream(setting, default, api):
    """Work on a blocking stream holds up the legacy default stream, and not the per-thread one."""
    code = f"""
        from purecuda import check
        from purecuda.bindings import driver as cu, runtime as rt
        from tests.gpu.toolkit import Gate

        check(rt.cudaFree(0))
        gate = Gate()
        gate.hold(check(cu.cuStreamCreate(0)))
        print(*(int({api}(stream)[0]) for stream in (0, cu.{default})))
        gate.open()
    """
    statuses = run_python(code, env={"CUDA_PYTHON_CUDA_PER_THREAD_DEFAULT_STREAM": setting}).stdout.split()
    assert statuses == ["0" if setting else "600"] * 2

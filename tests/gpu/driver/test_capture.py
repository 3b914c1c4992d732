import pytest

from purecuda import check
from purecuda.bindings import driver as cu
from tests.gpu.toolkit import POINTER_AND_INT, download, kernel, launch, require_driver

Mode, Status = cu.CUstreamCaptureMode, cu.CUstreamCaptureStatus


@pytest.fixture
def add(out):
    function = kernel("add")
    return lambda amount, stream: launch(function, ((int(out), amount), POINTER_AND_INT), stream=stream)


@pytest.fixture
def replay(own, stream):
    def replay(graph, times=1):
        executable = own(cu.cuGraphInstantiate(graph, 0), cu.cuGraphExecDestroy)
        for _ in range(times):
            check(cu.cuGraphLaunch(executable, stream))

    return replay


def test_captured_work_runs_only_when_replayed(own, stream, add, replay, out):
    other, event = own(cu.cuStreamCreate(1), cu.cuStreamDestroy), own(cu.cuEventCreate(0), cu.cuEventDestroy)
    check(cu.cuStreamBeginCapture(stream, Mode.CU_STREAM_CAPTURE_MODE_THREAD_LOCAL))
    for amount, source, target in (1, stream, other), (10, other, stream):
        add(amount, source)
        check(cu.cuEventRecord(event, source))
        check(cu.cuStreamWaitEvent(target, event, 0))
    assert check(cu.cuStreamIsCapturing(other)) is Status.CU_STREAM_CAPTURE_STATUS_ACTIVE
    graph = own(cu.cuStreamEndCapture(stream), cu.cuGraphDestroy)
    assert download(out) == [0] * 4
    replay(graph, 3)
    assert download(out) == [33] * 4


def test_the_dependencies_of_a_capture_are_read_and_replaced(own, stream, add):
    check(cu.cuStreamBeginCapture(stream, Mode.CU_STREAM_CAPTURE_MODE_RELAXED))
    add(1, stream)
    status, _, graph, dependencies, _, count = check(cu.cuStreamGetCaptureInfo(stream))
    assert (status, count) == (Status.CU_STREAM_CAPTURE_STATUS_ACTIVE, 1)
    (first,) = dependencies = [cu.CUgraphNode(int(node)) for node in dependencies]
    inserted = check(cu.cuGraphAddEmptyNode(graph, dependencies, 1))
    replace = cu.CUstreamUpdateCaptureDependencies_flags.CU_STREAM_SET_CAPTURE_DEPENDENCIES
    check(cu.cuStreamUpdateCaptureDependencies(stream, [inserted], None, 1, replace))
    add(1, stream)
    assert own(cu.cuStreamEndCapture(stream), cu.cuGraphDestroy) == graph
    assert check(cu.cuGraphNodeGetDependentNodes(first, 1))[0] == [inserted]
    assert check(cu.cuGraphNodeGetDependentNodes(inserted))[2] == 1


def test_captures_extend_an_existing_graph(own, stream, add, replay, out):
    require_driver(12030)
    graph = own(cu.cuGraphCreate(0), cu.cuGraphDestroy)
    for amount in 2, 3:
        nodes, count = check(cu.cuGraphGetNodes(graph, check(cu.cuGraphGetNodes(graph))[1]))
        check(cu.cuStreamBeginCaptureToGraph(stream, graph, nodes, None, count, Mode.CU_STREAM_CAPTURE_MODE_GLOBAL))
        add(amount, stream)
        check(cu.cuStreamEndCapture(stream))
    replay(graph)
    assert download(out) == [5] * 4


def test_synchronizing_spoils_a_capture(stream):
    check(cu.cuStreamBeginCapture(stream, Mode.CU_STREAM_CAPTURE_MODE_THREAD_LOCAL))
    assert cu.cuStreamSynchronize(stream) == (cu.CUresult.CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED,)
    assert cu.cuStreamEndCapture(stream) == (cu.CUresult.CUDA_ERROR_STREAM_CAPTURE_INVALIDATED, None)


def test_the_capture_mode_is_exchanged():
    before = check(cu.cuThreadExchangeStreamCaptureMode(Mode.CU_STREAM_CAPTURE_MODE_RELAXED))
    assert before is Mode.CU_STREAM_CAPTURE_MODE_GLOBAL
    assert check(cu.cuThreadExchangeStreamCaptureMode(before)) is Mode.CU_STREAM_CAPTURE_MODE_RELAXED

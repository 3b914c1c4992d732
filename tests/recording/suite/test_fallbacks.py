"""CUDA 13 calls on libraries that have only the entry points of early CUDA 12."""

import pytest

from purecuda.bindings import driver, runtime
from tests.recording.suite.recorder import read, write

BIG = 0xFEDCBA9876543210


@pytest.fixture(params=["cu", "cuda"])
def api(request, libcuda, libcudart):
    """Call by the name that both APIs share. Gives the result, and the C arguments in order."""
    module, recorder = (driver, libcuda) if request.param == "cu" else (runtime, libcudart)

    def call(name, *arguments, handler=None):
        recorder.on(request.param + name, handler)
        return getattr(module, request.param + name)(*arguments), list(recorder.last.values())

    call.edge = (driver.CUgraphEdgeData if module is driver else runtime.cudaGraphEdgeData)()
    call.location = (driver.CUmemLocation if module is driver else runtime.cudaMemLocation)()
    call.node = (driver.CUgraphNodeParams if module is driver else runtime.cudaGraphNodeParams)()
    return call


def test_a_context_without_parameters(libcuda):
    libcuda.on("cuCtxCreate", lambda call: write(call.pctx, BIG))
    for params in (None, driver.CUctxCreateParams()):
        assert driver.cuCtxCreate(params, 4, 1) == (0, driver.CUcontext(BIG))
        assert (libcuda.last.flags, libcuda.last.dev) == (4, 1)


def test_a_context_with_parameters_names_the_version_that_it_needs(libcuda):
    libcuda.on("cuDriverGetVersion", lambda call: write(call.driverVersion, 12020, 4))
    params = driver.CUctxCreateParams()
    params.execAffinityParams, params.numExecAffinityParams = [driver.CUexecAffinityParam()], 1
    with pytest.raises(RuntimeError, match=r"cuCtxCreate with ctxCreateParams needs CUDA 12.5 .* is version 12.2"):
        driver.cuCtxCreate(params, 0, 0)
    with pytest.raises(RuntimeError, match=r"cuCtxGetDevice_v2 needs CUDA 13.0 .* is version 12.2"):
        driver.cuCtxGetDevice_v2(1)
    assert driver.cuInit(0) == (0,)


def test_elapsed_time(libcuda):
    libcuda.on("cuEventElapsedTime", lambda call: write(call.pMilliseconds, b"\0\0\xc0\x3f"))
    assert driver.cuEventElapsedTime(1, 2) == (0, 1.5)


@pytest.mark.parametrize("name", ["GraphAddDependencies", "GraphRemoveDependencies"])
def test_edges_without_data(api, name):
    for data in (None, [], [api.edge]):
        _, (graph, _, _, count) = api(name, BIG, [1], [2], data, 1)
        assert (graph, count) == (BIG, 1)
    api.edge.from_port = 1
    with pytest.raises(RuntimeError, match=f"{name} with edgeData needs"):
        api(name, BIG, [1], [2], [api.edge], 1)


@pytest.mark.parametrize("name", ["GraphGetEdges", "GraphNodeGetDependencies", "GraphNodeGetDependentNodes"])
def test_edges_read_back_have_default_data(api, name):
    def fill(call):
        _, nodes, *_, count = call.values()
        write(nodes, BIG)
        write(count, read(count) - 1)

    (_, nodes, *_, edges, count), _ = api(name, 1, 2, handler=fill)
    assert (int(nodes[0]), edges[0].from_port, count) == (BIG, 0, 1)


def test_capture_and_nodes(api):
    result, _ = api("StreamGetCaptureInfo", 1, handler=lambda call: write(call.graph_out, BIG))
    assert (int(result[3]), result[4:]) == (BIG, ([], [], 0))
    assert api("StreamUpdateCaptureDependencies", 1, [5], None, 1, 7)[1][2:] == [1, 7]
    assert api("GraphAddNode", 1, [5], None, 1, api.node)[1][3:] == [1, api.node.getPtr()]


def test_a_location_becomes_a_device(api):
    api.location.type, api.location.id = 1, 3
    assert api("MemPrefetchAsync", BIG, BIG - 1, api.location, 0, 9)[1] == [BIG, BIG - 1, 3, 9]
    with pytest.raises(RuntimeError, match="with flags needs"):
        api("MemPrefetchAsync", BIG, 8, api.location, 1, 9)
    api.location.type = 2
    assert api("MemAdvise", BIG, 8, 3, api.location)[1] == [BIG, 8, 3, -1]
    api.location.type = 3
    with pytest.raises(RuntimeError, match="location other than"):
        api("MemAdvise", BIG, 8, 3, api.location)


def test_batches_get_somewhere_to_put_the_failing_index(api):
    def fail_index(call):
        write(call.failIdx, BIG)

    assert api("MemcpyBatchAsync", [1], [2], [3], 1, [], [], 0, BIG, handler=fail_index)[1][-1] == BIG
    assert api("Memcpy3DBatchAsync", 0, [], BIG - 1, BIG, handler=fail_index)[1][-2:] == [BIG - 1, BIG]

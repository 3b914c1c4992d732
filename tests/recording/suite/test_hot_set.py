"""Core calls its hot set raw, where ctypes would cut a bare int to 32 bits. Here every value needs more than that."""

import ctypes
import itertools
from types import SimpleNamespace

import pytest

from purecuda import core
from purecuda._ffi.scalars import word
from purecuda.bindings import driver
from purecuda.core._base import hot
from purecuda.core._interop.ordering import follow_if_uncaptured
from purecuda.core._memory import virtual_mappings
from purecuda.core._memory.allocating import allocate_at_once
from tests.recording.suite.recorder import read, write

CONTEXT, STREAM, EVENT, POOL, FIRST, SECOND, PINNED, LIBRARY, KERNEL, GRAPH, EXECUTABLE, NODE = (
    (number << 40) + 16 * number for number in range(1, 13)
)
SIZE = 2**34 + 4
PTX = b".version 7.0\n.target sm_50\n.address_size 64\n.visible .entry k(.param .u64 p, .param .u64 n)\n{\n ret;\n}\n"
RELAXED = driver.CUstreamCaptureMode.CU_STREAM_CAPTURE_MODE_RELAXED


@pytest.fixture(scope="module")
def calls(recorders):
    """What the driver received from one program that uses the whole hot set."""
    libcuda = recorders["driver"].reset()

    def gives(function, parameter, *values, size=8):
        answers = itertools.cycle(values)
        libcuda.on(function, lambda call: write(call[parameter], next(answers), size))

    gives("cuDeviceGetCount", "count", 1, size=4)
    gives("cuDeviceGetAttribute", "pi", 1, size=4)
    gives("cuDriverGetVersion", "driverVersion", 13000, size=4)
    gives("cuDevicePrimaryCtxRetain", "pctx", CONTEXT)
    gives("cuCtxGetCurrent", "pctx", CONTEXT)
    gives("cuCtxGetId", "ctxId", 2**33)
    gives("cuStreamCreateWithPriority", "phStream", STREAM)
    gives("cuStreamGetCtx", "pctx", CONTEXT)
    gives("cuEventCreate", "phEvent", EVENT)
    gives("cuMemPoolCreate", "pool", POOL)
    gives("cuMemAllocFromPoolAsync", "dptr", FIRST, SECOND)
    gives("cuMemAlloc", "dptr", FIRST)
    gives("cuMemCreate", "handle", SECOND)
    gives("cuMemAllocHost", "pp", PINNED)
    gives("cuLibraryLoadData", "library", LIBRARY)
    gives("cuLibraryGetKernel", "pKernel", KERNEL)
    gives("cuGraphCreate", "phGraph", GRAPH)
    gives("cuGraphInstantiateWithFlags", "phGraphExec", EXECUTABLE)
    gives("cuGraphInstantiateWithParams", "phGraphExec", EXECUTABLE)
    libcuda.on("cuThreadExchangeStreamCaptureMode", lambda call: read(call.mode, 4))

    def launched(call):
        config = driver.CUlaunchConfig(_ptr=call.config)
        return int(config.hStream), *(read(read(call.kernelParams + offset)) for offset in (0, 8))

    def in_node(call):
        params = driver.CUDA_KERNEL_NODE_PARAMS(_ptr=call.nodeParams)
        return int(params.kern), *(read(read(params.kernelParams + offset)) for offset in (0, 8))

    def added(call):
        write(call.phGraphNode, NODE)
        return *in_node(call), call.numDependencies and read(call.dependencies)

    libcuda.on("cuLaunchKernelEx", launched)
    libcuda.on("cuGraphAddKernelNode", added)
    libcuda.on("cuGraphExecKernelNodeSetParams", in_node)
    use_everything()
    recorded = libcuda.calls
    libcuda.reset()
    return recorded


def use_everything():
    device = core.Device(0)
    device.set_current()
    stream = device.create_stream()
    event = stream.record()
    assert event.is_done
    event.close()
    assert follow_if_uncaptured(stream._find_context(), word(STREAM), word(STREAM))

    pool = core.DeviceMemoryResource(device, {})
    first, second = pool.allocate(SIZE, stream=stream), pool.allocate(SIZE, stream=stream)
    assert (first.handle, second.handle) == (FIRST, SECOND)
    first.copy_to(second, stream=stream)
    second.copy_from(first, stream=stream)
    for pattern in 1, b"\1", b"\1\2", b"\1\2\3\4":
        first.fill(pattern, stream=stream)
    with core.LegacyPinnedMemoryResource().allocate(SIZE) as pinned:
        assert not pinned.is_managed and not first.is_managed
    pool.trim(SIZE)
    assert allocate_at_once("cuMemAlloc", print, SIZE) == FIRST
    plan = SimpleNamespace(properties=driver.CUmemAllocationProp(), handle_type=None, access=[])
    assert virtual_mappings.create(SIZE, plan)._address == SECOND

    kernel, config = core.ObjectCode.from_ptx(PTX).get_kernel("k"), core.LaunchConfig(grid=1, block=1)
    for _ in range(3):  # Later launches take a shorter way than the first.
        core.launch(stream, config, kernel, first, ctypes.c_uint64(SIZE))
    kernel.bind(stream, config, first, ctypes.c_uint64(SIZE))()

    definition = core.graph.GraphDefinition()
    arguments = core.Buffer.from_handle(FIRST, SIZE), ctypes.c_uint64(SIZE)
    node = definition.launch(config, kernel, *arguments).launch(config, kernel, *arguments)
    graph = definition.instantiate()
    graph[node].update(config=config, kernel=kernel, args=arguments)
    graph.launch(stream)
    graph.update(definition)

    first.close()
    second.close(stream)
    stream.sync()


# For each function, the parameters to look at, and all the values that they may and must have had.
EXPECTED = {
    "cuCtxGetCurrent": ("", {()}),
    "cuCtxGetId": ("ctx", {(CONTEXT,)}),
    "cuCtxSetCurrent": ("ctx", {(CONTEXT,)}),
    "cuEventCreate": ("Flags", {(driver.CUevent_flags.CU_EVENT_DISABLE_TIMING,)}),
    "cuEventDestroy": ("hEvent", {(EVENT,)}),
    "cuEventQuery": ("hEvent", {(EVENT,)}),
    "cuEventRecord": ("hEvent hStream", {(EVENT, STREAM)}),
    "cuGraphAddKernelNode": ("hGraph seen", {(GRAPH, (KERNEL, FIRST, SIZE, after)) for after in (0, NODE)}),
    "cuGraphExecKernelNodeSetParams": ("hGraphExec hNode seen", {(EXECUTABLE, NODE, (KERNEL, FIRST, SIZE))}),
    "cuGraphExecUpdate": ("hGraphExec hGraph", {(EXECUTABLE, GRAPH)}),
    "cuGraphLaunch": ("hGraphExec hStream", {(EXECUTABLE, STREAM)}),
    "cuLaunchKernelEx": ("f seen", {(KERNEL, (STREAM, FIRST, SIZE))}),
    "cuMemAllocFromPoolAsync": ("bytesize pool hStream", {(SIZE, POOL, STREAM)}),
    "cuDeviceGetCount": ("name", {("cuDeviceGetCount",)}),
    "cuDeviceGetAttribute": ("dev", {(0,)}),
    "cuInit": ("Flags", {(0,)}),
    "cuMemFreeAsync": ("dptr hStream", {(FIRST, STREAM), (SECOND, STREAM)}),
    "cuMemcpyAsync": ("dst src ByteCount hStream", {(SECOND, FIRST, SIZE, STREAM)}),
    "cuMemsetD8Async": ("dstDevice uc N hStream", {(FIRST, 1, SIZE, STREAM)}),
    "cuPointerGetAttributes": ("ptr", {(FIRST,), (PINNED,)}),
    "cuStreamIsCapturing": ("hStream", {(STREAM,), (driver.CU_STREAM_LEGACY,)}),
    "cuStreamSynchronize": ("hStream", {(STREAM,), (driver.CU_STREAM_LEGACY,)}),
    "cuStreamWaitEvent": ("hStream hEvent Flags", {(STREAM, EVENT, 0)}),
    "cuThreadExchangeStreamCaptureMode": ("seen", {(RELAXED,)}),
    "cuMemAlloc": ("bytesize", {(SIZE,)}),
    "cuMemAllocHost": ("bytesize", {(SIZE,)}),
    "cuMemCreate": ("size flags", {(SIZE, 0)}),
    # These go through the bindings, and carry sizes too.
    "cuMemFreeHost": ("p", {(PINNED,)}),
    "cuMemPoolTrimTo": ("pool minBytesToKeep", {(POOL, SIZE)}),
    "cuMemsetD16Async": ("dstDevice us N hStream", {(FIRST, 0x0201, SIZE // 2, STREAM)}),
    "cuMemsetD32Async": ("dstDevice ui N hStream", {(FIRST, 0x04030201, SIZE // 4, STREAM)}),
}


@pytest.mark.parametrize("function", sorted({*hot.FUNCTIONS, *EXPECTED}))
def test_whole_values_arrive(calls, function):
    assert function in EXPECTED, "a new hot function needs a use in use_everything() and a row in EXPECTED"
    parameters, expected = EXPECTED[function]
    received = {tuple(getattr(call, name) for name in parameters.split()) for call in calls if call.name == function}
    assert received == expected

"""More statements of the examples, and of numba-cuda, cuda.compute, nvmath, RMM and PyTorch."""

from __future__ import annotations

from typing import Any

from benchmarks.cases.case import Case, both


def _call(library: str, name: str, arguments: str = "", setup: str = "", **fields: Any) -> Case:
    return both(f"`{name}`", f"{library}.{name}({arguments})", setup, **fields)


def _core(name: str, statement: str, setup: str = "", **fields: Any) -> Case:
    return both(name, statement, setup, core=True, **fields)


_PINNED = "pinned = cu.cuMemAllocHost(1024)[1]"
_TIMED = """
start, end = cu.cuEventCreate(0)[1], cu.cuEventCreate(0)[1]
cu.cuEventRecord(start, stream), cu.cuEventRecord(end, stream), cu.cuEventSynchronize(end)
"""
_BARE_TIMED = f"""
from purecuda.bindings import driver
made = {{"cu": driver, "stream": stream_address}}
exec({_TIMED!r}, made)
start, end = (c_void_p.from_param(int(made[name])) for name in ("start", "end"))
"""
_BARE_ELAPSED = "cu.cuEventElapsedTime(output, start, end)"
_NODE_PARAMETERS = (
    "node_parameters = cu.CUDA_KERNEL_NODE_PARAMS(); node_parameters.func = kernel5; "
    "node_parameters.gridDimX = node_parameters.gridDimY = node_parameters.gridDimZ = 1; "
    "node_parameters.blockDimX = node_parameters.blockDimY = node_parameters.blockDimZ = 1; "
    "node_parameters.kernelParams = (values5, types5)"
)
_GRAPH = f"""
{_NODE_PARAMETERS}
graph, nodes = cu.cuGraphCreate(0)[1], []
for _ in range(17):
    nodes.append(cu.cuGraphAddKernelNode(graph, nodes[-1:], len(nodes[-1:]), node_parameters)[1])
node, executable = nodes[0], cu.cuGraphInstantiate(graph, 0)[1]
"""
_LAUNCH_EX = (
    "attribute = cu.CUlaunchAttribute(); attribute.id = PRIORITY; attribute.value.priority = 0; "
    "config = cu.CUlaunchConfig(); config.gridDimX = config.gridDimY = config.gridDimZ = 1; "
    "config.blockDimX = config.blockDimY = config.blockDimZ = 1; config.hStream = stream; "
    "config.attrs = [attribute]; config.numAttrs = 1; cu.cuLaunchKernelEx(config, kernel5, (values5, types5), 0)"
)

DRIVER = (
    _call("cu", "cuDriverGetVersion", bare="cu.cuDriverGetVersion(output)"),
    _call("cu", "cuCtxGetDevice", bare="cu.cuCtxGetDevice(output)"),
    _call("cu", "cuCtxSetCurrent", "context", bare="cu.cuCtxSetCurrent(context)"),
    both(
        "push + pop a context",
        "cu.cuCtxPushCurrent(context); cu.cuCtxPopCurrent()",
        bare="cu.cuCtxPushCurrent_v2(context); cu.cuCtxPopCurrent_v2(output)",
    ),
    _call("cu", "cuCtxSynchronize"),
    _call("cu", "cuDeviceGetName", "128, device"),
    _call("cu", "cuStreamWaitEvent", "stream, event, 0", bare="cu.cuStreamWaitEvent(stream, event, 0)"),
    _call("cu", "cuStreamIsCapturing", "stream", bare="cu.cuStreamIsCapturing(stream, output)"),
    _call("cu", "cuEventQuery", "end", _TIMED),
    _call("cu", "cuEventElapsedTime", "start, end", _TIMED, bare=_BARE_ELAPSED, bare_setup=_BARE_TIMED),
    both("`cuMemAlloc` + `cuMemFree`", "cu.cuMemFree(cu.cuMemAlloc(1024)[1])", calls=50),
    _call("cu", "cuMemsetD8Async", "target, 0, 1024, stream"),
    _call("cu", "cuMemcpyHtoDAsync", "target, pinned, 1024, stream", _PINNED),
    _call("cu", "cuMemcpyDtoHAsync", "pinned, source, 1024, stream", _PINNED),
    _call("cu", "cuMemGetAddressRange", "source", bare="cu.cuMemGetAddressRange_v2(output, output, source)"),
    _call("cu", "cuMemHostGetDevicePointer", "pinned, 0", _PINNED),
    both("`int(pointer)` and an offset `CUdeviceptr`", "cu.CUdeviceptr(int(source) + 256)", calls=1000),
    _call("cu", "cuModuleGetFunction", "module, b'kernel5'", "module = cu.cuModuleLoadData(PTX)[1]"),
    _call(
        "cu",
        "cuFuncGetAttribute",
        "REGS, kernel5",
        "REGS = cu.CUfunction_attribute.CU_FUNC_ATTRIBUTE_NUM_REGS",
        bare="cu.cuFuncGetAttribute(output, 4, kernel5)",
    ),
    _call(
        "cu",
        "cuOccupancyMaxActiveBlocksPerMultiprocessor",
        "kernel5, 256, 0",
        bare="cu.cuOccupancyMaxActiveBlocksPerMultiprocessor(output, kernel5, 256, size8)",
    ),
    both(
        "`cuLaunchKernelEx`, a new configuration with an attribute",
        _LAUNCH_EX,
        "PRIORITY = cu.CUlaunchAttributeID.CU_LAUNCH_ATTRIBUTE_PRIORITY",
    ),
    both(
        "new kernel-node parameters, set on an executable",
        f"{_NODE_PARAMETERS}; cu.cuGraphExecKernelNodeSetParams(executable, node, node_parameters)",
        _GRAPH,
    ),
    both("`cuGraphGetNodes`, 16", "cu.cuGraphGetNodes(graph, 16)", _GRAPH),
    both("`cuGraphGetEdges`, 16", "cu.cuGraphGetEdges(graph, 16)", _GRAPH),
    _call("cu", "cuGraphNodeGetType", "node", _GRAPH),
    _call("cu", "cuGraphLaunch", "executable, stream", _GRAPH, calls=20),
)

_RUNTIME_HANDLES = "queue, mark = rt.cudaStreamCreateWithFlags(1)[1], rt.cudaEventCreateWithFlags(2)[1]"
RUNTIME = (
    _call("rt", "cudaSetDevice", "0"),
    _call(
        "rt",
        "cudaDeviceGetAttribute",
        "POOLS, 0",
        "POOLS = rt.cudaDeviceAttr.cudaDevAttrMemoryPoolsSupported",
        bare="rt.cudaDeviceGetAttribute(output, 115, 0)",
    ),
    _call("rt", "cudaPointerGetAttributes", "source_address"),
    _call("rt", "cudaStreamGetCaptureInfo", "stream_address"),
    _call("rt", "cudaEventRecord", "mark, queue", _RUNTIME_HANDLES),
    _call("rt", "cudaStreamSynchronize", "queue", _RUNTIME_HANDLES),
    _call(
        "rt",
        "cudaMemcpyAsync",
        "pinned, source_address, 1024, TO_HOST, queue",
        f"{_PINNED}; {_RUNTIME_HANDLES}; TO_HOST = rt.cudaMemcpyKind.cudaMemcpyDeviceToHost",
    ),
)

_BUFFERS = "first, second = dev.allocate(1024, stream=stream), dev.allocate(1024, stream=stream)"
_EVENTS = "start, end = (stream.record(options={'timing_enabled': True}) for _ in range(2)); end.sync()"
_CAPTURED = """
builder = dev.create_graph_builder().begin_building()
launch(builder, config, kernel5, *values5)
graph = builder.end_building().complete()
"""
_SMALL_GRAPHS = """
graphs = __import__(f"{core.__name__}.graph", fromlist=["GraphDefinition"])

def capture():
    builder = dev.create_graph_builder().begin_building()
    for _ in range(4):
        launch(builder, config, kernel5, *values5)
    return builder.end_building().complete()

def build():
    definition = node = graphs.GraphDefinition()
    for _ in range(4):
        node = node.launch(config, kernel5, *values5)
    return definition.instantiate()
"""
CORE = (
    _core("`stream.record()`, dropped", "stream.record()"),
    _core("`stream.wait(event)`", "stream.wait(end)", _EVENTS, bare="cu.cuStreamWaitEvent(stream, event, 0)"),
    _core("`stream.wait(other_stream)`", "stream.wait(other)", "other = dev.create_stream()"),
    _core("`event.sync()`", "end.sync()", _EVENTS),
    _core("`event.is_done`", "end.is_done", _EVENTS),
    _core("`end - start`", "end - start", _EVENTS, bare=_BARE_ELAPSED, bare_setup=_BARE_TIMED),
    _core("`int(stream.handle)`", "int(stream.handle)", calls=1000),
    _core("`Stream.from_handle`", "core.Stream.from_handle(stream_address)"),
    _core("`dev.sync()`", "dev.sync()"),
    _core("`buffer.copy_to`", "first.copy_to(second, stream=stream)", _BUFFERS),
    _core("`buffer.fill`", "first.fill(0, stream=stream)", _BUFFERS),
    _core("`Buffer.from_handle`", "core.Buffer.from_handle(source_address, 1024)"),
    _core("`launch` with a new configuration", "launch(stream, LaunchConfig(grid=4, block=256), kernel5, *values5)"),
    _core("`graph.launch`", "graph.launch(stream)", _CAPTURED),
)
GRAPHS = (
    _core("capture a graph of 4 kernels, and drop it", "capture()", _SMALL_GRAPHS, calls=50),
    _core("build a graph of 4 kernels, and drop it", "build()", _SMALL_GRAPHS, calls=50),
)

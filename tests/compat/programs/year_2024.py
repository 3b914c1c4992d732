"""A program written for cuda-python 12.6, with the imports and argument forms of that time, beside PyTorch."""

import ctypes

import numpy as np
import torch
from cuda import __version__, cuda, cudart, nvrtc

SOURCE = b"""
extern "C" __global__ void add(float a, float *x, size_t n) {
    size_t i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) x[i] += a;
}
"""
N = 1000


def checked(result):
    status, *outputs = result
    assert isinstance(status, cuda.CUresult | cudart.cudaError_t | nvrtc.nvrtcResult)
    if status.value:
        raise RuntimeError(status.name)
    return outputs[0] if len(outputs) == 1 else outputs


def compile_cubin(properties):
    program = checked(nvrtc.nvrtcCreateProgram(SOURCE, b"add.cu", 0, [], []))
    checked(nvrtc.nvrtcCompileProgram(program, 1, [b"-arch=sm_%d%d" % (properties.major, properties.minor)]))
    cubin = b" " * checked(nvrtc.nvrtcGetCUBINSize(program))
    checked(nvrtc.nvrtcGetCUBIN(program, cubin))
    return np.char.array(cubin)


def load(image):
    return checked(cuda.cuModuleGetFunction(checked(cuda.cuModuleLoadData(image.ctypes.data)), b"add"))


def in_a_context_of_its_own(image, device):
    context = checked(cuda.cuCtxCreate(0, device))
    host = np.arange(N, dtype=np.float32)
    pointer = checked(cuda.cuMemAlloc(host.nbytes))
    checked(cuda.cuMemcpyHtoD(pointer, host.ctypes.data, host.nbytes))
    values = [np.array([2], np.float32), np.array([int(pointer)], np.uint64), np.array([N], np.uint64)]
    addresses = np.array([value.ctypes.data for value in values], np.uint64)
    checked(cuda.cuLaunchKernel(load(image), (N + 255) / 256, 1, 1, 256, 1, 1, 0, 0, addresses.ctypes.data, 0))
    checked(cuda.cuMemcpyDtoH(host.ctypes.data, pointer, host.nbytes))
    checked(cuda.cuCtxDestroy(context))
    print("context", host.sum())


def captured_on_a_tensor(image, tensor):
    kernel = load(image)
    stream = checked(cudart.cudaStreamCreate())
    arguments = (1.0, tensor.data_ptr(), N), (ctypes.c_float, ctypes.c_void_p, ctypes.c_size_t)
    checked(cudart.cudaStreamBeginCapture(stream, cudart.cudaStreamCaptureMode.cudaStreamCaptureModeGlobal))
    for _ in range(2):
        checked(cuda.cuLaunchKernel(kernel, 4, 1, 1, 256, 1, 1, 0, stream, arguments, 0))
    _, _, _, last, count = checked(cuda.cuStreamGetCaptureInfo(stream))
    _, _, _, same_last, _ = checked(cudart.cudaStreamGetCaptureInfo(stream))
    assert count == 1 and int(last[0]) == int(same_last[0])
    checked(cuda.cuStreamUpdateCaptureDependencies(stream, last, 1, 1))
    checked(cudart.cudaStreamUpdateCaptureDependencies(stream, same_last, 1, 1))
    graph = checked(cudart.cudaStreamEndCapture(stream))

    end = checked(cuda.cuGraphAddEmptyNode(graph, [], 0))
    checked(cuda.cuGraphAddDependencies(graph, last, [end], 1))
    _, _, edges = checked(cuda.cuGraphGetEdges(graph))
    sources, targets, _ = checked(cudart.cudaGraphGetEdges(graph, edges))
    before_end, _ = checked(cuda.cuGraphNodeGetDependencies(end, 1))
    assert int(before_end[0]) == int(last[0]) and len(sources) == len(targets) == edges
    checked(cudart.cudaGraphRemoveDependencies(graph, same_last, [end], 1))
    _, after_last = checked(cudart.cudaGraphNodeGetDependentNodes(last[0]))

    empty = cuda.CUgraphNodeParams()
    empty.type = cuda.CUgraphNodeType.CU_GRAPH_NODE_TYPE_EMPTY
    checked(cuda.cuGraphAddNode(graph, [end], 1, empty))
    checked(cudart.cudaGraphLaunch(checked(cudart.cudaGraphInstantiate(graph, 0)), stream))
    checked(cudart.cudaStreamSynchronize(stream))
    print("graph", edges, after_last, tensor.sum().item())


def main():
    assert int(__version__.split(".")[0]) >= 12
    tensor = torch.zeros(N, device="cuda")
    torch.cuda.synchronize()

    checked(cuda.cuInit(0))
    device = checked(cuda.cuDeviceGet(0))
    properties = checked(cudart.cudaGetDeviceProperties(0))
    clock = checked(cuda.cuDeviceGetAttribute(cuda.CUdevice_attribute.CU_DEVICE_ATTRIBUTE_CLOCK_RATE, device))
    print("clock", properties.clockRate == clock > 0, properties.memoryClockRate > 0)

    image = compile_cubin(properties)
    in_a_context_of_its_own(image, device)
    captured_on_a_tensor(image, tensor)


if __name__ == "__main__":
    main()

"""Capture a hundred launches into a graph once, then replay them with one call each time."""

import ctypes

from compile_and_launch import build_kernel, open_device

from purecuda import check
from purecuda.bindings import driver as cu

SOURCE = b'extern "C" __global__ void add(int *total, int amount) { *total += amount; }'


def main() -> None:
    add = build_kernel(SOURCE, b"add", open_device())
    stream, total = check(cu.cuStreamCreate(0)), check(cu.cuMemAlloc(4))
    check(cu.cuMemsetD32Async(total, 0, 1, stream))

    check(cu.cuStreamBeginCapture(stream, cu.CUstreamCaptureMode.CU_STREAM_CAPTURE_MODE_GLOBAL))
    for amount in range(1, 101):
        check(cu.cuLaunchKernel(add, 1, 1, 1, 1, 1, 1, 0, stream, ((total, amount), (None, ctypes.c_int)), 0))
    graph = check(cu.cuStreamEndCapture(stream))
    _, node_count = check(cu.cuGraphGetNodes(graph))

    executable = check(cu.cuGraphInstantiate(graph, 0))
    for _ in range(10):
        check(cu.cuGraphLaunch(executable, stream))
    result = ctypes.c_int()
    check(cu.cuMemcpyDtoHAsync(ctypes.addressof(result), total, 4, stream))
    check(cu.cuStreamSynchronize(stream))

    assert (node_count, result.value) == (100, 10 * 5050)
    print(f"10 replays of {node_count} kernels added up to {result.value:,}")

    check(cu.cuGraphExecDestroy(executable))
    check(cu.cuGraphDestroy(graph))
    check(cu.cuMemFree(total))
    check(cu.cuStreamDestroy(stream))


if __name__ == "__main__":
    main()

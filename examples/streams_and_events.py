"""Order two streams with an event, time them, and call back into Python, with the runtime API."""

import ctypes

from purecuda import check
from purecuda.bindings import runtime as rt

SIZE = 64 << 20


def main() -> None:
    producer, consumer = (check(rt.cudaStreamCreateWithFlags(rt.cudaStreamNonBlocking)) for _ in range(2))
    start, filled, copied = (check(rt.cudaEventCreate()) for _ in range(3))
    device, pinned = check(rt.cudaMalloc(SIZE)), check(rt.cudaMallocHost(SIZE))

    check(rt.cudaEventRecord(start, producer))
    check(rt.cudaMemsetAsync(device, 7, SIZE, producer))
    check(rt.cudaEventRecord(filled, producer))

    # The wait happens on the GPU: none of these calls blocks the host.
    check(rt.cudaStreamWaitEvent(consumer, filled, 0))
    check(rt.cudaMemcpyAsync(pinned, device, SIZE, rt.cudaMemcpyKind.cudaMemcpyDeviceToHost, consumer))
    check(rt.cudaEventRecord(copied, consumer))

    # The callback runs on a thread of the driver once the copy is done. It must make no CUDA call.
    sevens: list[int] = []
    check(rt.cudaLaunchHostFunc(consumer, lambda data: sevens.append(ctypes.string_at(data, SIZE).count(7)), pinned))
    check(rt.cudaStreamSynchronize(consumer))

    assert sevens == [SIZE]
    print(f"filled and copied {SIZE >> 20} MiB in {check(rt.cudaEventElapsedTime(start, copied)):.2f} ms")

    check(rt.cudaFree(device))
    check(rt.cudaFreeHost(pinned))
    for event in start, filled, copied:
        check(rt.cudaEventDestroy(event))
    for stream in producer, consumer:
        check(rt.cudaStreamDestroy(stream))


if __name__ == "__main__":
    main()

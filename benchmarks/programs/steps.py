"""1,000 steps, each with an allocation, ten small kernels and an event."""

import sys
import time

from benchmarks.programs.counting import ONE, SCALE, SOURCE, THREADS, Counter

STEPS, KERNELS = 1000, 10


def with_core(package: str) -> tuple[float, int]:
    counter = Counter(package)
    launch, stream, config, kernel = counter.core.launch, counter.stream, counter.config, counter.kernel
    device, total = counter.device, counter.total
    start = time.perf_counter()
    for _ in range(STEPS):
        scratch = device.allocate(4 * THREADS, stream=stream)
        for _ in range(KERNELS):
            launch(stream, config, kernel, total, scratch, SCALE, ONE)
        done = stream.record()
        scratch.close()
    done.sync()
    return time.perf_counter() - start, counter.read()


def with_cupy() -> tuple[float, int]:
    import cupy

    kernel, scale, one = cupy.RawKernel(SOURCE, "count"), cupy.float32(2), cupy.int32(1)
    kernel.compile()
    with cupy.cuda.Stream(non_blocking=True) as stream:
        total = cupy.zeros(1, "i4")
        start = time.perf_counter()
        for _ in range(STEPS):
            scratch = cupy.empty(THREADS, "f4")
            for _ in range(KERNELS):
                kernel((1,), (THREADS,), (total, scratch, scale, one))
            done = stream.record()
        done.synchronize()
        return time.perf_counter() - start, total.get()[0]


seconds, launches = with_cupy() if sys.argv[1] == "cupy" else with_core(sys.argv[1])
assert launches == STEPS * KERNELS
print(seconds)

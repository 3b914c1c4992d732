"""Compile a kernel, launch it once and check what it wrote."""

import sys

from benchmarks.programs.counting import ONE, SCALE, SOURCE, THREADS, Counter

if sys.argv[1] == "cupy":
    import cupy

    total, scratch = cupy.zeros(1, "i4"), cupy.empty(THREADS, "f4")
    cupy.RawKernel(SOURCE, "count")((1,), (THREADS,), (total, scratch, cupy.float32(2), cupy.int32(1)))
    assert total.get()[0] == 1
else:
    counter = Counter(sys.argv[1])
    counter.core.launch(counter.stream, counter.config, counter.kernel, counter.total, counter.scratch(), SCALE, ONE)
    assert counter.read() == 1

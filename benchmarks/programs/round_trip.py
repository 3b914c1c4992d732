"""Load an array from the file that the environment names, double it on the GPU and read it back."""

import os
import sys
import time
from typing import Any

import numpy as np

SOURCE = 'extern "C" __global__ void twice(float *x) { x[blockIdx.x * 256 + threadIdx.x] *= 2; }'

values = np.load(os.environ["BENCHMARK_ARRAY"])
blocks = values.size // 256
if sys.argv[1] == "cupy":
    cupy: Any = __import__("cupy")
    array = cupy.empty_like(values)
    cupy.cuda.Device().synchronize()
    start = time.perf_counter()
    array.set(values)
    print(time.perf_counter() - start)
    cupy.RawKernel(SOURCE, "twice")((blocks,), (256,), (array,))
    result = array.get()
else:
    import purecuda
    from purecuda.core import Device

    device = Device()
    device.set_current()
    buffer = device.allocate(values.nbytes, stream=device.default_stream)
    device.sync()
    start = time.perf_counter()
    buffer.copy_from(values, stream=device.default_stream)
    print(time.perf_counter() - start)
    purecuda.jit(SOURCE)[blocks, 256](buffer)
    result = buffer.copy_to(np.empty_like(values), stream=device.default_stream)
assert np.array_equal(result[::4099], 2 * values[::4099])

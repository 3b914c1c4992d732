"""Load an array from the file that the environment names, double it on the GPU and read it back.

It prints the seconds of its first copy, which include allocating on the GPU.
"""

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
    cupy.cuda.Device().synchronize()
    start = time.perf_counter()
    array = cupy.empty_like(values)
    array.set(values)  # cupy.asarray() would first pin as much memory.
    print(time.perf_counter() - start)
    cupy.RawKernel(SOURCE, "twice")((blocks,), (256,), (array,))
    result = array.get()
elif sys.argv[1] == "cuda":
    core: Any = __import__("cuda.core").core
    device = core.Device()
    device.set_current()
    stream, result = device.create_stream(), np.empty_like(values)
    start = time.perf_counter()
    buffer = device.allocate(values.nbytes, stream=stream)
    buffer.copy_from(core.Buffer.from_handle(values.ctypes.data, values.nbytes), stream=stream)
    stream.sync()
    print(time.perf_counter() - start)
    kernel = core.Program(SOURCE, "c++", core.ProgramOptions(arch=f"sm_{device.arch}")).compile("cubin")
    core.launch(stream, core.LaunchConfig(grid=blocks, block=256), kernel.get_kernel("twice"), buffer)
    buffer.copy_to(core.Buffer.from_handle(result.ctypes.data, result.nbytes), stream=stream)
    stream.sync()
else:
    import purecuda
    from purecuda.core import Device

    Device().set_current()
    start = time.perf_counter()
    array = purecuda.to_device(values)
    print(time.perf_counter() - start)
    purecuda.jit(SOURCE)[blocks, 256](array)
    result = array.numpy()
assert np.array_equal(result[::4099], 2 * values[::4099])

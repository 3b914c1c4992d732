"""nvmath links two units of LTO IR, as it does for its sparse tensors, and computes with the libraries."""

import sys

import numpy as np
import nvmath
from cuda.core import Device, LaunchConfig, launch
from nvmath.sparse.ust._jit import compile_cpp_and_link

device = Device()
device.set_current()
options = {"arch": f"sm_{device.arch}", "link_time_optimization": True}
kernel = compile_cpp_and_link(
    src_code=[
        "__device__ float f(float x) { return 3 * x + 1; }",
        '__device__ float f(float); extern "C" __global__ void apply(float *x) { x[threadIdx.x] = f(x[threadIdx.x]); }',
    ],
    function_name="apply",
    compiler_options=options,
    linker_options=options,
)
assert kernel.num_arguments == 1

if "gpu" in sys.argv:
    import cupy

    values = cupy.arange(32, dtype=np.float32)
    launch(device.default_stream, LaunchConfig(grid=1, block=32), kernel, values.data.ptr)
    assert values.get().tolist() == [3 * x + 1 for x in range(32)]

    # With NumPy operands it allocates and copies through cuda.core.
    a = np.arange(64, dtype=np.float64).reshape(8, 8)
    assert np.allclose(nvmath.linalg.advanced.matmul(a, a.T), a @ a.T)
    assert np.allclose(nvmath.fft.fft(a + 0j, execution="cuda"), np.fft.fft2(a))

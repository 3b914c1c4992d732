"""Numba compiles a device function to LTO IR, and the Linker joins it to a kernel in C++."""

import sys

import numpy as np

np.row_stack = np.vstack  # numba-cuda 0.30 still names what NumPy 2.5 removed.

from cuda.core import Linker, LinkerOptions, ObjectCode, Program, ProgramOptions  # noqa: E402
from numba import cuda, float32  # noqa: E402


def square(x):
    return x * x + 0.5


ir, _ = cuda.compile(square, float32(float32), abi_info={"abi_name": "square"}, cc=(9, 0), output="ltoir")
source = """
extern "C" __device__ float square(float);
extern "C" __global__ void apply(float *x) { x[threadIdx.x] = square(x[threadIdx.x]); }
"""
caller = Program(source, "c++", ProgramOptions(arch="sm_90", link_time_optimization=True)).compile("ltoir")
options = LinkerOptions(arch="sm_90", link_time_optimization=True, ptx=True)
ptx = Linker(caller, ObjectCode.from_ltoir(ir), options=options).link("ptx").code
assert b"0f3F000000" in ptx and b"call" not in ptx, "the function was not inlined"

if "gpu" in sys.argv:

    @cuda.jit(lto=True)
    def kernel(values):
        values[cuda.grid(1)] **= 2

    values = cuda.to_device(np.arange(64, dtype=np.float32))
    kernel[1, 64](values)
    assert values.copy_to_host().tolist() == [x * x for x in range(64)]

"""Edits a kernel again and again, as in a notebook. Prints the seconds from each new text to its checked result.

Then it prints those of making the last kernel again and launching it, as a function that holds its source would.
"""

import random
import sys
import time

import cupy

EDITS, THREADS, CALLS = 6, 128, 1000

# Each adds up the ones in x, and then its EDIT.
SOURCES = {
    "cub": """
        #include <cub/block/block_reduce.cuh>
        extern "C" __global__ void total(const float *x, float *out) {
            using Reduce = cub::BlockReduce<float, 128>;
            __shared__ Reduce::TempStorage storage;
            float sum = Reduce(storage).Sum(x[threadIdx.x]);
            if (threadIdx.x == 0) *out = sum + EDIT;
        }
    """,
    "groups": """
        #include <cooperative_groups.h>
        #include <cooperative_groups/reduce.h>
        namespace cg = cooperative_groups;
        extern "C" __global__ void total(const float *x, float *out) {
            auto warp = cg::tiled_partition<32>(cg::this_thread_block());
            float sum = cg::reduce(warp, x[threadIdx.x], cg::plus<float>());
            if (threadIdx.x == 0) *out = 4 * sum + EDIT;
        }
    """,
    "bf16": """
        #include <cuda_bf16.h>
        extern "C" __global__ void total(const float *x, float *out) {
            __nv_bfloat16 sum = __float2bfloat16(0.f);
            for (int i = 0; i < 128; ++i) sum = __hadd(sum, __float2bfloat16(x[i]));
            if (threadIdx.x == 0) *out = __bfloat162float(sum) + EDIT;
        }
    """,
}

if sys.argv[1] == "cupy":

    def launch(source: str) -> None:
        cupy.RawKernel(source, "total", options=("--std=c++17",))((1,), (THREADS,), (x, out))

else:
    import purecuda

    def launch(source: str) -> None:
        purecuda.jit(source, std="c++17")[1, THREADS](x, out)


x, out = cupy.asarray([1.0] * THREADS, "f4"), cupy.empty(1, "f4")
for edit in random.sample(range(10**6), EDITS):  # No cache has seen these.
    source = SOURCES[sys.argv[2]].replace("EDIT", str(edit))
    start = time.perf_counter()
    launch(source)
    assert out.get()[0] == THREADS + edit
    print(time.perf_counter() - start)

start = time.perf_counter()
for _ in range(CALLS):
    launch(source)
print((time.perf_counter() - start) / CALLS)

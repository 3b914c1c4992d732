"""Sum an array with CUB's block reduction. The headers are found unasked, and a second run compiles nothing."""

from array import array

import purecuda
from purecuda.core import Device

SOURCE = """
#include <stdint.h>
#include <cub/block/block_reduce.cuh>

template <int THREADS>
__global__ void sum(const int32_t *values, size_t n, unsigned long long *total) {
    using Reduce = cub::BlockReduce<int64_t, THREADS>;
    __shared__ typename Reduce::TempStorage scratch;
    int64_t mine = 0;
    for (size_t i = blockIdx.x * THREADS + threadIdx.x; i < n; i += gridDim.x * THREADS) mine += values[i];
    int64_t ours = Reduce(scratch).Sum(mine);
    if (threadIdx.x == 0) atomicAdd(total, ours);
}
"""
THREADS = 256
sum_kernel = purecuda.jit(SOURCE, name=f"sum<{THREADS}>")

device = Device()
device.set_current()
stream = device.create_stream()

numbers, result = array("i", range(-1000, 1_000_000)), array("q", [0])
values, total = device.allocate(4 * len(numbers), stream=stream), device.allocate(8, stream=stream)
values.copy_from(numbers, stream=stream)
total.fill(0, stream=stream)
sum_kernel[device.properties.multiprocessor_count, THREADS, stream](values, len(numbers), total)
total.copy_to(result, stream=stream)

assert result[0] == sum(numbers)
print(f"{sum_kernel.signature}: {result[0]}")

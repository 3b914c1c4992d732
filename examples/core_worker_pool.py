"""Compile once, and launch in a pool of processes. Device, ObjectCode and LaunchConfig all pickle.

The workers are spawned, because CUDA does not work in a child forked after it was initialised.
"""

import ctypes
import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from purecuda.core import Device, LaunchConfig, LegacyPinnedMemoryResource, ObjectCode, Program, launch

SOURCE = """
extern "C" __global__ void count_primes(int *count, int first) {
    int n = first + blockIdx.x * blockDim.x + threadIdx.x;
    for (int divisor = 2; divisor * divisor <= n; divisor++)
        if (n % divisor == 0) return;
    if (n > 1) atomicAdd(count, 1);
}
"""
CHUNK = 250_000


def count_primes(device: Device, code: ObjectCode, config: LaunchConfig, first: int) -> int:
    device.set_current()
    with device.create_stream() as stream, device.allocate(4, stream=stream) as count:
        count.fill(0, stream=stream)
        launch(stream, config, code.get_kernel("count_primes"), count, first)
        host = count.copy_to(LegacyPinnedMemoryResource().allocate(4), stream=stream)
        stream.sync()
    return ctypes.c_int.from_address(host.handle).value


if __name__ == "__main__":
    code = Program(SOURCE, "c++").compile("cubin")
    task = partial(count_primes, Device(), code, LaunchConfig(grid=CHUNK // 250, block=250))
    with ProcessPoolExecutor(2, mp_context=multiprocessing.get_context("spawn")) as pool:
        total = sum(pool.map(task, range(0, 4 * CHUNK, CHUNK)))
    print(f"{total} primes below a million")
    assert total == 78_498

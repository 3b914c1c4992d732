"""What the tests of tuning share: kernels, a cache, and a clock that decides which candidate is quickest."""

import numpy as np
import pytest

import purecuda
from purecuda._jit.tuning import trials
from tests.core.subject import core

# The stand-in driver has models of the kernels with these names.
AXPY = """
#ifndef UNROLL
#define UNROLL 1
#endif
static_assert(UNROLL < 8, "too far");
extern "C" __global__ void axpy(float a, const float *x, float *y, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) y[i] += a * x[i];
}
"""
PICK = """
#include <purecuda/tensor.h>
extern "C" __global__ void pick(purecuda::Tensor<int, 2> x, int i, int j) { x(i, j) = 1; }
"""
SCALE = """
template <class T, int BLOCK, bool NEGATE = false> __global__ void scale(const T *x, T *y, int n) {
    static_assert(BLOCK * sizeof(T) != 256, "not this one");
    for (int i = threadIdx.x; i < n; i += BLOCK) y[i] = NEGATE ? -x[i] : x[i];
}
"""
BLOCKS = [32, 64, 128]


class Builds(core.utils.InMemoryProgramCache):
    """Keeps the builds for all tests, and each test's tunings apart."""

    def forget_tunings(self):
        for key in self.tunings:
            del self[key]
        self.tunings.clear()

    def __setitem__(self, key, value):
        if value.startswith(b"[[["):
            self.tunings.add(key)
        super().__setitem__(key, value)


CACHE = Builds()
CACHE.tunings = set()


def jit(source=AXPY, **options):
    return purecuda.jit(source, cache=CACHE, **options)


def blocks_for(n):
    return lambda candidate: -(-n // candidate["block"])


def ones(n, dtype=np.float32):
    return purecuda.to_device(np.ones(n, dtype))


class Clock:
    """Trials really run, but each is said to take `cost(block)`. `launches` has the name and brackets of all."""

    def __init__(self):
        self.attempts, self.launches, self.timed = [], [], 0

    @staticmethod
    def cost(block):
        return 1 + abs(block - 64) / 1000

    @property
    def last(self):
        return self.launches[-1]


@pytest.fixture(autouse=True)
def clock(monkeypatch, request):
    CACHE.forget_tunings()
    if "real_time" in request.node.name:
        return None
    clock, index = Clock(), purecuda.JitKernel.__getitem__

    def recording(kernel, brackets):
        def launch(*values, **keywords):
            clock.attempts.append((kernel._name, *brackets))
            index(kernel, brackets)(*values, **keywords)
            clock.launches.append((kernel._name, *brackets))

        return launch

    class Stopwatch:
        def __init__(self, stream):
            self.stream, self.times = stream, []

        def time(self, function):
            function()
            clock.timed += 1
            grid, block = clock.last[1:3]
            self.times.append(clock.cost(grid.block[0] if isinstance(grid, core.LaunchConfig) else block))

        def read(self):
            times, self.times = self.times, []
            return times

        def launches_block(self):
            return False

    monkeypatch.setattr(purecuda.JitKernel, "__getitem__", recording)
    monkeypatch.setattr(trials, "Stopwatch", Stopwatch)
    monkeypatch.setattr(trials, "_MOST_SAMPLES", 4)
    return clock

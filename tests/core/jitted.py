"""The sources that the tests of purecuda.jit share, compiled through one cache."""

import purecuda
from purecuda import core

AXPY = """
__global__ void axpy(float a, const float *__restrict__ x, float *y, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) y[i] += a * x[i];
}
"""
SEVERAL = """
typedef unsigned counter_t;
struct Pair { int a, b; };
enum Mode { FAST };
__device__ int total = 5;
__device__ int helper() { return 1; }
extern "C" __global__ void echo4(void *out, counter_t value) { memcpy(out, &value, 4); }
extern "C" __global__ void geometry(unsigned *out) {
    extern __shared__ char shared[];
    unsigned size, words[] = {gridDim.x, gridDim.y, gridDim.z, blockDim.x, blockDim.y, blockDim.z, 1, 1, 1};
    asm("mov.u32 %0, %%dynamic_smem_size;" : "=r"(size));
    if (size) ((volatile char *)shared)[size - 1] = 1;
    memcpy(out, words, sizeof words);
    out[9] = size;
}
extern "C" __global__ void nothing_any(void *a, char *b, unsigned char *c, float4 *d, const Pair *e) {}
namespace space { template <class T, int N> __global__ void fill(T *out, size_t n, Pair p, Mode, T (*rows)[N]) {} }
"""
SHARED = core.utils.InMemoryProgramCache()


def jit(source=SEVERAL, name=None, **options):
    return purecuda.jit(source, name=name, cache=SHARED, **options)


def forget_builds():
    """Leave only what a new process would find."""
    from purecuda._jit import caching, handle, loading, precompiled

    for memory in caching._recent, handle._latest, precompiled._headers:
        memory.cache_clear()
    loading._first_copies.clear()


def count_compilations(monkeypatch):
    """A list that gains an item for each build that is compiled."""
    from purecuda._jit.compiling import Compilation

    made, build = [], Compilation.build
    monkeypatch.setattr(Compilation, "build", lambda *given: made.append(given[1:]) or build(*given))
    return made

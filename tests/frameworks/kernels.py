"""Kernels whose names give them a model on the stand-in driver, so that they compute the same there."""

from tests.core.jitted import AXPY as MANGLED_AXPY
from tests.core.jitted import jit
from tests.core.kernels import ADD_INTS, COPY_INTS

AXPY = f'extern "C" {MANGLED_AXPY}'
STORE = """
template <class... T> __device__ void store(void *start, const T &...values) {
    char *out = (char *)start;
    ((memcpy(out, &values, sizeof values), out += sizeof values), ...);
}
"""
PICK = """
#include <purecuda/tensor.h>
extern "C" __global__ void pick(purecuda::Tensor<int, 2> x, int i, int j) { x(i, j) = 1; }
"""
GEOMETRY = """
extern "C" __global__ void geometry(int *out) {
    unsigned shared;
    asm("mov.u32 %0, %%dynamic_smem_size;" : "=r"(shared));
    store(out, dim3(gridDim), dim3(blockDim), dim3(1, 1, 1), shared);
}
"""
TYPED = """
template <class T, int N = 1> __global__ void echo_typed(T *out, T value) { out[0] = value; }
"""
CASTS_CONST_AWAY = "__global__ void cast(const int *a, const int *b) { const_cast<int *>(b)[threadIdx.x] = *a; }"

axpy, add_ints, copy_ints, pick = map(jit, (AXPY, ADD_INTS, COPY_INTS, PICK))
geometry, echo_typed = jit(STORE + GEOMETRY), jit(TYPED)


def echo(parameters, before=""):
    """A kernel that writes its other arguments to its first, one after the other."""
    names = ", ".join(each.split()[-1].lstrip("*") for each in parameters.split(";"))
    head = f'extern "C" __global__ void echo(void *out, {parameters.replace(";", ",")})'
    return jit(f"#include <purecuda/tensor.h>\n{STORE}{before}\n{head} {{ store(out, {names}); }}")

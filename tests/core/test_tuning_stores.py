"""Tuning tells from PTX whether a kernel may write through an address that it has read."""

import pytest

import purecuda
from purecuda._jit.tuning.stores import may_write_elsewhere

pytestmark = pytest.mark.ours

# Each has the parameters (const long long *x, float *y, size_t n).
STAY_WITHIN = [
    "y[threadIdx.x] = x[n];",
    "for (size_t i = threadIdx.x; i < n; i += 32) atomicAdd(y + x[i], 1.f);",
    "for (float *p = y; p < y + n; p += x[0]) *p = 1;",
    "__stcs(y + x[0], 1.f);",
    "atomicAdd((__half *)y + x[0], __float2half(1));",
    "__shared__ float s[32]; s[x[0]] = 1; __syncthreads(); *y = s[n];",
    "float own[64] = {}; own[x[0]] = 1; *y = own[n];",
    "*(n ? y : y + x[0]) = *(const float *)x[1];",
    'printf("%d", 1); assert(n); *y = sin((double)x[0]) + pow(2.5, (double)n);',
    "*(float4 *)y = {};",
]
GO_ELSEWHERE = [
    "*(float *)x[0] = 1;",
    "((float *)x[0])[n] = 1;",
    "*(char *)(x[0] + n) = 1;",
    "__stcs((float *)x[0], 1.f);",
    "atomicAdd((float *)x[0] + n, 1.f);",
    "atomicAdd((__half *)x[0], __float2half(1));",
    "*(n ? y : (float *)x[0]) = 1;",
    "for (float *p = y; p; p = *(float **)(p + 2)) *p = 1;",
    "__shared__ float *p; if (!threadIdx.x) p = (float *)x[0]; __syncthreads(); *p = 1;",
    "float *p; memcpy(&p, (const char *)x + n, 8); *p = 1;",
    "*targets[n] = 1;",
    "hidden((float *)x[0]);",
    'asm volatile("{ .reg .u64 t; mov.u64 t, %0; st.global.u32 [t], 1; }" : : "l"(x[0]));',
    "if (n > 1) { if (threadIdx.x) return; } *(float *)x[n] = *y;",
]
HEAD = """#include <cuda_fp16.h>
#include <purecuda/tensor.h>
__constant__ float *targets[4];
__device__ __noinline__ void hidden(float *p) { *p = 1; }
extern "C" __global__ void strided(purecuda::Tensor<const long long, 2> x, purecuda::Tensor<float, 2> y) {
    y(x(1, 0), threadIdx.x) = 1;
}
"""


@pytest.mark.parametrize("arch", ["sm_75", "sm_90", "sm_100"])
def test_where_a_kernel_may_write(arch):
    bodies = {f"k{number}": body for number, body in enumerate(STAY_WITHIN + GO_ELSEWHERE)}
    source = HEAD + "\n".join(
        f'extern "C" __global__ void {name}(const long long *x, float *y, size_t n) {{ {body} }}'
        for name, body in bodies.items()
    )
    ptx = purecuda.module(source, arch=arch, cache=False).ptx.encode()
    assert [body for name, body in bodies.items() if may_write_elsewhere(ptx, name, [0, 1])] == GO_ELSEWHERE
    assert not may_write_elsewhere(ptx, "strided", [0, 1])
    assert may_write_elsewhere(ptx, "k0", [0]) and may_write_elsewhere(ptx, "absent", [0, 1])

"""Tuning and the frameworks tell from PTX where a kernel reads and writes."""

import pytest

import purecuda
from purecuda._jit.tuning.stores import follows_addresses, may_write_elsewhere, writes_through, writes_variables
from purecuda._jit.variables import users_of_variables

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
    "*at(y, x[0]) = 1;",
    "atomicOr((unsigned *)(((size_t)y + x[0]) & ~3ull), 1);",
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
    "hidden(y), hidden((float *)x[0]);",
    "*at((float *)x[0], n) = 1;",
    "void (*volatile chosen)(float *) = n ? hidden : nothing; chosen(y);",
    'asm volatile("{ .reg .u64 t; mov.u64 t, %0; st.global.u32 [t], 1; }" : : "l"(x[0]));',
    "if (n > 1) { if (threadIdx.x) return; } *(float *)x[n] = *y;",
]
HEAD = """#include <cuda_fp16.h>
#include <purecuda/tensor.h>
__constant__ float *targets[4];
__device__ __noinline__ void hidden(float *p) { *p = 1; }
__device__ __noinline__ void nothing(float *p) { printf("nothing"); }
__device__ __noinline__ float *at(float *p, long long i) { return p + i; }
extern "C" __global__ void strided(purecuda::Tensor<const long long, 2> x, purecuda::Tensor<float, 2> y) {
    y(x(1, 0), threadIdx.x) = 1;
}
"""


def compiled(bodies, head=HEAD, **options):
    bodies = {f"k{number}": body for number, body in enumerate(bodies)}
    source = head + "\n".join(
        f'extern "C" __global__ void {name}(const long long *x, float *y, size_t n) {{ {body} }}'
        for name, body in bodies.items()
    )
    return purecuda.module(source, cache=False, **options).ptx.encode(), bodies


@pytest.mark.parametrize("arch", ["sm_75", "sm_90", "sm_100"])
def test_where_a_kernel_may_write(arch):
    ptx, bodies = compiled(STAY_WITHIN + GO_ELSEWHERE, arch=arch)
    assert [body for name, body in bodies.items() if may_write_elsewhere(ptx, name, [0, 1])] == GO_ELSEWHERE
    assert not may_write_elsewhere(ptx, "strided", [0, 1])
    assert may_write_elsewhere(ptx, "k0", [0]) and may_write_elsewhere(ptx, "absent", [0, 1])


ORDINARY = [
    "hidden(y + x[0]);",
    "*at(y, x[0]) = table[n];",
    "char *all[] = {(char *)y, (char *)y + n, (char *)y + 2 * n}; all[threadIdx.x][x[0]] = table[n];",
    "__shared__ float *row; if (!threadIdx.x) row = y + x[0]; __syncthreads(); row[threadIdx.x] = table[n];",
    "__shared__ float s[32]; atomicAdd((n ? s : y) + x[0], table[n]); __syncthreads(); *y += s[n];",
    "atomicOr((unsigned *)(((size_t)y + x[0]) & ~3ull), 1);",
    "const float *p = table; while (*p < x[0]) p++; y[p - table] = 1;",
    """const float *from = (const float *)x; float *to = y;
    for (int i = 0; i < (int)n; i++) { *to = from[1]; __syncthreads(); from = to; to = to == y ? y + n : y; }""",
]
FOLLOW = [
    "*y = *(float *)x[0];",
    "((char *)x[threadIdx.x])[n] = 1;",
    "*at((float *)x[0], n) = 1;",
    "hidden((float *)x[0]);",
    "__shared__ float *p; if (!threadIdx.x) p = (float *)x[0]; __syncthreads(); *p = 1;",
]
CAST_CONST_AWAY = ["((long long *)x)[n] = 1;", "hidden((float *)x);", "atomicAdd((int *)x + (int)*y, 1);"]
WRITE_THE_TABLE = ["table[n] = 1;", "*table = 1;", "hidden(table);", "float *all[] = {y, table, y + 1}; *all[n] = 1;"]


@pytest.mark.parametrize("options", [{}, {"arch": "sm_100", "lineinfo": True}, {"debug": True}], ids=str)
def test_only_what_the_code_shows_leads_to_a_refusal(options):
    every = ORDINARY + FOLLOW + CAST_CONST_AWAY + WRITE_THE_TABLE
    ptx, bodies = compiled(every, HEAD + "__device__ float table[8];", **{"arch": "sm_90", **options})

    def those_that(test, *more):
        return [body for name, body in bodies.items() if test(ptx, name, [0, 1], *more)]

    assert those_that(follows_addresses) == FOLLOW and not follows_addresses(ptx, "strided", [0, 1])
    assert those_that(writes_through, [0]) == CAST_CONST_AWAY
    assert those_that(writes_variables, ["table"]) == FOLLOW[1:] + WRITE_THE_TABLE


def test_debug_information_is_no_use_of_a_variable():
    source = "#include <purecuda/tensor.h>\n__global__ void k(purecuda::Tensor<float, 1> y) { y(0) = 1; }"
    ptx = purecuda.jit(source, arch="sm_90", debug=True, cache=False).ptx.encode()
    assert all(each.endswith(b"4rankE") for each in users_of_variables(ptx))

"""RMSNorm for PyTorch, forward and backward: any strides, three dtypes, tuned, and under torch.compile."""

from typing import Any

import torch

import purecuda

SOURCE = """
#include <purecuda/tensor.h>
using purecuda::Tensor;

// N neighbours, which move in one instruction. N is 1 for rows that are strided or not aligned.
template <class T, int N> struct alignas(N * sizeof(T)) Pack { T at[N]; };

template <int N, class T> __device__ Pack<T, N> load(Tensor<const T, 1> row, int j) {
    return *(const Pack<T, N> *)(N > 1 ? row.data() + j : &row(j));
}
template <int N, class T> __device__ void store(Tensor<T, 1> row, int j, Pack<T, N> pack) {
    *(Pack<T, N> *)(N > 1 ? row.data() + j : &row(j)) = pack;
}
template <class T> __device__ bool is_packed(Tensor<T, 1> row) {
    return row.stride(0) == 1 && (size_t(row.data()) | row.size(0) * sizeof(T)) % 16 == 0;
}
template <class T> __device__ bool is_packed(Tensor<T, 2> rows) {
    return is_packed(rows[0]) && rows.stride(0) * sizeof(T) % 16 == 0;
}

// Calls in turn need different values of `half`, since a quick warp may write before a slow one has read.
template <int BLOCK> __device__ float block_sum(float value, int half) {
    __shared__ float sums[2][BLOCK / 32];
    for (int step = 16; step; step /= 2) value += __shfl_xor_sync(~0u, value, step);
    if (threadIdx.x % 32 == 0) sums[half][threadIdx.x / 32] = value;
    __syncthreads();
    value = sums[half][threadIdx.x % (BLOCK / 32)];
    for (int step = BLOCK / 64; step; step /= 2) value += __shfl_xor_sync(~0u, value, step);
    return value;
}

// A thread keeps its first KEPT packs of a row in registers, and reads any other elements twice, one by one.
#define EACH_KEPT _Pragma("unroll") for (int k = 0, j = threadIdx.x * N; k < KEPT; k++, j += BLOCK * N) if (j < n)
#define EACH_OTHER _Pragma("unroll 1") for (int j = KEPT * BLOCK * N + threadIdx.x; j < n; j += BLOCK)
#define EACH_LANE _Pragma("unroll") for (int i = 0; i < sizeof v / sizeof(T); i++)

template <int N, int BLOCK, int KEPT, class T>
__device__ float normalize(Tensor<const T, 1> x, Tensor<const T, 1> weight, Tensor<T, 1> y, float eps) {
    const int n = x.size(0);
    Pack<T, N> xs[KEPT], ws[KEPT];
    float squares = 0;
    auto add = [&](auto v) { EACH_LANE squares += float(v.at[i]) * float(v.at[i]); };
    EACH_KEPT xs[k] = load<N>(x, j), ws[k] = load<N>(weight, j);
    EACH_OTHER add(load<1>(x, j));
    EACH_KEPT add(xs[k]);
    const float scale = rsqrtf(__fdividef(block_sum<BLOCK>(squares, 0), n) + eps);
    auto write = [&](int j, auto v, auto w) {
        EACH_LANE v.at[i] = T(float(v.at[i]) * scale * float(w.at[i]));
        store(y, j, v);
    };
    EACH_KEPT write(j, xs[k], ws[k]);
    EACH_OTHER write(j, load<1>(x, j), load<1>(weight, j));
    return scale;
}

// A block takes one row.
template <class T, int BLOCK, int KEPT> __global__ void __launch_bounds__(BLOCK)
forward(Tensor<const T, 2> x, Tensor<const T, 1> weight, Tensor<T, 2> y, float *scales, float eps) {
    const int row = blockIdx.x;
    const float scale = is_packed(x) & is_packed(weight) & is_packed(y)
        ? normalize<16 / sizeof(T), BLOCK, KEPT>(x[row], weight, y[row], eps)
        : normalize<1, BLOCK, KEPT>(x[row], weight, y[row], eps);
    if (threadIdx.x == 0) scales[row] = scale;
}

template <int N, int BLOCK, int KEPT, class T>
__device__ void differentiate(Tensor<const T, 2> dy, Tensor<const T, 2> x, Tensor<const T, 1> weight,
                              const float *scales, Tensor<T, 2> dx, float *dw) {
    const int rows = x.size(0), n = x.size(1);
    Pack<T, N> ws[KEPT], xs[KEPT], dys[KEPT], next_xs[KEPT], next_dys[KEPT];
    Pack<float, N> dws[KEPT] = {};
    float next_scale;
    auto fetch = [&](int row) {  // A row is on its way while the block works on the one before.
        if (row >= rows) return;
        next_scale = scales[row];
        EACH_KEPT next_dys[k] = load<N>(dy[row], j), next_xs[k] = load<N>(x[row], j);
    };
    fetch(blockIdx.x);
    EACH_KEPT ws[k] = load<N>(weight, j);
    EACH_OTHER dw[j] = 0;
    for (int row = blockIdx.x, half = 0; row < rows; row += gridDim.x, half ^= 1) {
        const float scale = next_scale;
        float dot = 0;
        auto add = [&](auto g, auto v, auto w) {
            EACH_LANE dot += float(g.at[i]) * float(w.at[i]) * float(v.at[i]);
        };
        EACH_KEPT dys[k] = next_dys[k], xs[k] = next_xs[k];
        fetch(row + gridDim.x);
        EACH_OTHER add(load<1>(dy[row], j), load<1>(x[row], j), load<1>(weight, j));
        EACH_KEPT add(dys[k], xs[k], ws[k]);
        const float mean = __fdividef(block_sum<BLOCK>(dot, half), n) * scale;
        auto write = [&](int j, auto g, auto v, auto w, auto &sum) {
            EACH_LANE {
                const float unit = float(v.at[i]) * scale;
                sum.at[i] += float(g.at[i]) * unit;
                v.at[i] = T((float(g.at[i]) * float(w.at[i]) - unit * mean) * scale);
            }
            store(dx[row], j, v);
        };
        EACH_KEPT write(j, dys[k], xs[k], ws[k], dws[k]);
        EACH_OTHER write(j, load<1>(dy[row], j), load<1>(x[row], j), load<1>(weight, j), *(Pack<float, 1> *)(dw + j));
    }
    EACH_KEPT *(Pack<float, N> *)(dw + j) = dws[k];
}

// A block takes many rows, and leaves their part of the weight's gradient in its row of `parts`.
template <class T, int BLOCK, int KEPT> __global__ void __launch_bounds__(BLOCK)
backward(Tensor<const T, 2> dy, Tensor<const T, 2> x, Tensor<const T, 1> weight, const float *scales, Tensor<T, 2> dx,
         float *parts) {
    float *dw = parts + blockIdx.x * x.size(1);
    if (is_packed(dy) & is_packed(x) & is_packed(weight) & is_packed(dx))
        differentiate<16 / sizeof(T), BLOCK, KEPT>(dy, x, weight, scales, dx, dw);
    else
        differentiate<1, BLOCK, KEPT>(dy, x, weight, scales, dx, dw);
}
"""
OPTIONS: dict[str, Any] = {"device_as_default_execution_space": True}  # NVRTC 13.0 needs it for generic lambdas.
forward = purecuda.jit(SOURCE, name="forward", **OPTIONS).tune(BLOCK=[64, 128, 256, 512], KEPT=[1, 2, 4], key="x")
backward = purecuda.jit(SOURCE, name="backward", **OPTIONS).tune(BLOCK=[128, 256, 512, 1024], KEPT=[1, 2, 4])
MOST_PARTS = 256


class RMSNorm(torch.autograd.Function):  # type: ignore[misc,unused-ignore]
    @staticmethod
    def forward(ctx: Any, x: torch.Tensor, weight: torch.Tensor, eps: float) -> torch.Tensor:
        torch._check(weight.shape == x.shape[1:])  # A launch checks types and ranks, but cannot know sizes.
        y, scales = x.new_empty(x.shape), x.new_empty(x.shape[0], dtype=torch.float32)
        forward[x.shape[0], "BLOCK"](x, weight, y, scales, eps)
        ctx.save_for_backward(x, weight, scales)
        return y

    @staticmethod
    def backward(ctx: Any, dy: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor, None]:
        x, weight, scales = ctx.saved_tensors
        dx, parts = x.new_empty(x.shape), scales.new_empty(min(x.shape[0], MOST_PARTS), x.shape[1])
        backward[parts.shape[0], "BLOCK"](dy, x, weight, scales, dx, parts)
        return dx, parts.sum(0).to(weight.dtype), None


def rms_norm(x: torch.Tensor, weight: torch.Tensor, eps: float = 1e-6) -> Any:
    return RMSNorm.apply(x, weight, eps)


def check(function: Any, x: torch.Tensor) -> None:
    weight, dy = torch.randn_like(x[0]).requires_grad_(), torch.randn_like(x)
    ours = function(x.requires_grad_(), weight)
    exact = torch.nn.functional.rms_norm(x.double(), weight.shape, weight.double(), 1e-6).to(x.dtype)
    torch.testing.assert_close(ours, exact)
    gradients = [torch.autograd.grad(y, (x, weight), dy) for y in (ours, exact)]
    torch.testing.assert_close(*gradients, atol=3e-4, rtol=2 * torch.finfo(x.dtype).eps + 1e-5)


if __name__ == "__main__":
    for dtype in torch.float32, torch.float16, torch.bfloat16:
        table = torch.randn(600, 4096, dtype=dtype, device="cuda")
        for x in table[:, :2048], table[:, 1::3], table.T:
            check(rms_norm, x)
    compiled = torch.compile(rms_norm, fullgraph=True, dynamic=True)
    for rows in 500, 512, 530:  # These share one tuning.
        check(compiled, torch.randn(rows, 4096, dtype=torch.bfloat16, device="cuda"))
    print(forward.tunings[-1])
    print("RMSNorm and its gradients match PyTorch")

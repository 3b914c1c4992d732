"""RMSNorm for PyTorch, forward and backward: any strides, three dtypes, tuned, and under torch.compile."""

from typing import Any

import torch

import purecuda

SOURCE = """
#include <cuda_pipeline_primitives.h>
#include <purecuda/tensor.h>
using purecuda::Tensor;

// Neighbours that move in one instruction. Rows that are strided, unaligned or very wide go element by element.
template <class T, int N> struct alignas(16) Pack { T at[N]; };

template <class... T> __device__ bool is_aligned(T... places) { return (size_t(places) | ...) % 16 == 0; }
template <class T> __device__ bool is_packed(Tensor<const T, 2> x) {
    return (x.stride(1) == 1) & is_aligned(x.data(), x.stride(0) * sizeof(T));
}

#define EACH_PACK _Pragma("unroll") for (unsigned k = 0, j = threadIdx.x; k < KEPT; k++, j += BLOCK) \\
    if (WIDTH / N % BLOCK == 0 || j < WIDTH / N)
#define EACH_LANE _Pragma("unroll") for (int i = 0; i < N; i++)
#define EACH_COLUMN _Pragma("unroll 1") for (int j = threadIdx.x; j < WIDTH; j += BLOCK)

// Calls in turn need different values of `half`, since a quick warp may write before a slow one has read.
template <int BLOCK> __device__ float block_sum(float value, int half = 0) {
    __shared__ __align__(16) float sums[2][BLOCK / 32];
    for (int step = 16; step; step /= 2) value += __shfl_xor_sync(~0u, value, step);
    if (BLOCK == 32) return value;
    if (threadIdx.x % 32 == 0) sums[half][threadIdx.x / 32] = value;
    __syncthreads();
    value = sums[half][0];
    for (int warp = 1; warp < BLOCK / 32; warp++) value += sums[half][warp];
    return value;
}

// A block takes one row, and each thread keeps its packs of it in registers.
template <class T, int WIDTH, int BLOCK> __global__ void __launch_bounds__(BLOCK)
forward(Tensor<const T, 2> x, const T *weight, T *y, float *scales, float eps) {
    constexpr int N = 16 / sizeof(T);
    constexpr bool CAN_KEEP = WIDTH > 0 && WIDTH % N == 0 && WIDTH / N <= 8 * BLOCK;
    constexpr int KEPT = CAN_KEEP ? (WIDTH / N + BLOCK - 1) / BLOCK : 1;
    static_assert(BLOCK == 32 || BLOCK < 2 * WIDTH / N, "half of the threads would be idle");  // Tuning skips it.
    using Packs = Pack<T, N>;
    const size_t row = blockIdx.x;
    float squares = 0;
    y += row * WIDTH;
    Packs xs[KEPT], ws[KEPT];
    // A short kernel's time is mostly the wait for x. So x is loaded before the other arrays are even checked.
    if (CAN_KEEP && is_packed(x)) {
        EACH_PACK xs[k] = ((const Packs *)x[row].data())[j];
        EACH_PACK EACH_LANE squares += float(xs[k].at[i]) * float(xs[k].at[i]);
    } else {
        EACH_COLUMN squares += float(x(row, j)) * float(x(row, j));
    }
    const bool all_packed = CAN_KEEP & is_packed(x) & is_aligned(weight, y);
    if (all_packed) EACH_PACK ws[k] = ((const Packs *)weight)[j];
    const float scale = rsqrtf(block_sum<BLOCK>(squares) * (1.f / WIDTH) + eps);
    if (threadIdx.x == 0) scales[row] = scale;
    if (all_packed) {
        EACH_PACK {
            EACH_LANE xs[k].at[i] = T(float(xs[k].at[i]) * scale * float(ws[k].at[i]));
            ((Packs *)y)[j] = xs[k];
        }
    } else {
        EACH_COLUMN y[j] = T(float(x(row, j)) * scale * float(weight[j]));
    }
}

// A block takes many rows, and leaves their part of the weight's gradient in its row of `parts`. Its next AHEAD rows
// of x and dy are on their way to shared memory while it works on one.
template <class T, int WIDTH, int BLOCK, int AHEAD> __global__ void __launch_bounds__(BLOCK)
backward(Tensor<const T, 2> dy, Tensor<const T, 2> x, const T *weight, const float *scales, T *dx, float *parts) {
    constexpr int N = 16 / sizeof(T), KEPT = (WIDTH / N + BLOCK - 1) / BLOCK;
    const unsigned rows = x.size(0), step = gridDim.x;
    __builtin_assume(blockIdx.x < rows);
    float *dw = parts + size_t(blockIdx.x) * WIDTH;
    if constexpr (AHEAD && WIDTH % N == 0 && 0 < KEPT && KEPT <= 4)
    if (is_packed(dy) & is_packed(x) & is_aligned(weight, dx, parts)) {
        using Packs = Pack<T, N>;
        extern __shared__ uint4 memory[];
        auto waiting = (Packs(*)[2][WIDTH / N])memory;
        auto fetch = [&](unsigned row, int place) {
            if (row < rows) EACH_PACK {
                __pipeline_memcpy_async(&waiting[place][0][j], (const Packs *)dy[row].data() + j, 16);
                __pipeline_memcpy_async(&waiting[place][1][j], (const Packs *)x[row].data() + j, 16);
            }
            __pipeline_commit();
        };
        for (int place = 0; place < AHEAD; place++) fetch(blockIdx.x + place * step, place);
        Packs ws[KEPT], dys[KEPT], xs[KEPT];
        Pack<float, N> dws[KEPT] = {};
        EACH_PACK ws[k] = ((const Packs *)weight)[j];
        float next_scale = scales[blockIdx.x];
#pragma unroll 1
        for (unsigned row = blockIdx.x, turn = 0; row < rows; row += step, turn++) {
            float scale = next_scale, dot = 0;
            if (row + step < rows) next_scale = scales[row + step];
            __pipeline_wait_prior(AHEAD - 1);
            EACH_PACK dys[k] = waiting[turn % AHEAD][0][j], xs[k] = waiting[turn % AHEAD][1][j];
            fetch(row + AHEAD * step, turn % AHEAD);
            EACH_PACK EACH_LANE dot += float(dys[k].at[i]) * float(ws[k].at[i]) * float(xs[k].at[i]);
            const float mean = block_sum<BLOCK>(dot, turn % 2) * scale * (1.f / WIDTH);
            EACH_PACK {
                EACH_LANE {
                    const float gradient = dys[k].at[i], unit = float(xs[k].at[i]) * scale;
                    dws[k].at[i] += gradient * unit;
                    xs[k].at[i] = T((gradient * float(ws[k].at[i]) - unit * mean) * scale);
                }
                ((Packs *)(dx + size_t(row) * WIDTH))[j] = xs[k];
            }
        }
        __syncthreads();  // The sums go through shared memory, so that neighbouring threads store neighbouring bytes.
        EACH_PACK ((Pack<float, N> *)memory)[j] = dws[k];
        __syncthreads();
#pragma unroll
        for (int j = threadIdx.x, k = 0; k < KEPT * N / 4; k++, j += BLOCK)
            if (j < WIDTH / 4) ((uint4 *)dw)[j] = memory[j];
        return;
    }
    EACH_COLUMN dw[j] = 0;
    for (int row = blockIdx.x, turn = 0; row < rows; row += step, turn++) {
        float scale = scales[row], dot = 0;
        EACH_COLUMN dot += float(dy(row, j)) * float(weight[j]) * float(x(row, j));
        const float mean = block_sum<BLOCK>(dot, turn % 2) * scale * (1.f / WIDTH);
        EACH_COLUMN {
            const float gradient = dy(row, j), unit = float(x(row, j)) * scale;
            dw[j] += gradient * unit;
            dx[size_t(row) * WIDTH + j] = T((gradient * float(weight[j]) - unit * mean) * scale);
        }
    }
}
"""
forward = purecuda.jit(SOURCE, name="forward").tune(BLOCK=[32, 64, 128, 256, 512, 1024], key="x")
backward = purecuda.jit(SOURCE, name="backward").tune(BLOCK=[64, 128, 256, 512, 1024], AHEAD=[0, 2], key=["dy", "x"])
MOST_PARTS = 256


class RMSNorm(torch.autograd.Function):  # type: ignore[misc,unused-ignore]
    @staticmethod
    def forward(ctx: Any, x: torch.Tensor, weight: torch.Tensor, eps: float) -> torch.Tensor:
        rows, width = x.shape
        torch._check(weight.shape == (width,))  # A launch checks types and ranks, but cannot know sizes.
        y, scales = x.new_empty(rows, width), x.new_empty(rows, dtype=torch.float32)
        forward[rows, "BLOCK"](x, weight, y, scales, eps, WIDTH=width)
        ctx.save_for_backward(x, weight, scales)
        return y

    @staticmethod
    def backward(ctx: Any, dy: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor, None]:
        x, weight, scales = ctx.saved_tensors
        (rows, width), blocks = x.shape, min(x.shape[0], MOST_PARTS)
        dx, parts = x.new_empty(rows, width), scales.new_empty(blocks, width)
        launch = backward[blocks, "BLOCK", None, lambda c: 2 * c["AHEAD"] * width * x.element_size()]
        launch(dy, x, weight, scales, dx, parts, WIDTH=width)
        return dx, parts.sum(0).to(weight.dtype), None


def rms_norm(x: torch.Tensor, weight: torch.Tensor, eps: float = 1e-6) -> Any:
    return RMSNorm.apply(x, weight, eps)


def check(function: Any, x: torch.Tensor) -> None:
    weight, dy = x.new_empty(x.shape[1]).normal_().requires_grad_(), torch.randn_like(x)
    ours = function(x.requires_grad_(), weight)
    exact = torch.nn.functional.rms_norm(x.double(), weight.shape, weight.double(), 1e-6).to(x.dtype)
    torch.testing.assert_close(ours, exact)
    gradients = [torch.autograd.grad(y, (x, weight), dy) for y in (ours, exact)]
    torch.testing.assert_close(*gradients, atol=3e-4, rtol=2 * torch.finfo(x.dtype).eps + 1e-5)


if __name__ == "__main__":
    for dtype in torch.float32, torch.float16, torch.bfloat16:
        table = torch.randn(2560, 5120, dtype=dtype, device="cuda")
        for x in table[:600, :2560], table[:600, 1::2], table[:, :600].T:
            check(rms_norm, x)
    compiled = torch.compile(rms_norm, fullgraph=True, dynamic=True)
    for rows in 500, 512, 530:  # These share one tuning.
        check(compiled, torch.randn(rows, 2560, dtype=torch.bfloat16, device="cuda"))
    print(forward.tunings[-1])
    print("RMSNorm and its gradients match PyTorch")

"""A PyTorch custom operator in half precision, with autograd, from two kernels. It works under torch.compile."""

from typing import Any

import torch

import purecuda

SOURCE = """
#include <cuda_fp16.h>

__device__ float sigmoid(float x) { return 1 / (1 + __expf(-x)); }

__global__ void forward(const half *gate, const half *value, half *out, size_t n) {
    size_t i = blockIdx.x * size_t(blockDim.x) + threadIdx.x;
    if (i < n) out[i] = float(gate[i]) * sigmoid(gate[i]) * float(value[i]);
}

__global__ void backward(const half *grad, const half *gate, const half *value, half *d_gate, half *d_value, size_t n) {
    size_t i = blockIdx.x * size_t(blockDim.x) + threadIdx.x;
    if (i >= n) return;
    float g = gate[i], s = sigmoid(g);
    d_gate[i] = float(grad[i]) * float(value[i]) * s * (1 + g * (1 - s));
    d_value[i] = float(grad[i]) * g * s;
}
"""
forward = purecuda.jit(SOURCE, name="forward")
backward = purecuda.jit(SOURCE, name="backward")


def launch_forward(gate: torch.Tensor, value: torch.Tensor) -> torch.Tensor:
    if gate.shape != value.shape:  # A launch checks types, devices and contiguity, but cannot know sizes.
        raise ValueError("gate and value must have one shape")
    out, n = gate.new_empty(gate.shape), gate.numel()
    forward[n // 256 + 1, 256](gate.contiguous(), value.contiguous(), out, n)
    return out


def shape_only(gate: torch.Tensor, value: torch.Tensor) -> torch.Tensor:
    return gate.new_empty(gate.shape)


def gradients(ctx: Any, grad: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
    gate, value = (tensor.contiguous() for tensor in ctx.saved_tensors)
    d_gate, d_value, n = torch.empty_like(gate), torch.empty_like(value), gate.numel()
    backward[n // 256 + 1, 256](grad.contiguous(), gate, value, d_gate, d_value, n)
    return d_gate, d_value


swiglu = torch.library.custom_op("example::swiglu", launch_forward, mutates_args=(), device_types="cuda")
swiglu.register_fake(shape_only)
swiglu.register_autograd(gradients, setup_context=lambda ctx, inputs, output: ctx.save_for_backward(*inputs))

inputs = [torch.randn(300, 1000, dtype=torch.float16, device="cuda", requires_grad=True) for _ in range(2)]
torch.library.opcheck(swiglu, inputs)
theirs = (torch.nn.functional.silu(inputs[0].float()) * inputs[1].float()).half()
their_gradients = torch.autograd.grad(theirs.sum(), inputs)
for function in swiglu, torch.compile(swiglu, fullgraph=True, dynamic=True):
    ours = function(*inputs)
    torch.testing.assert_close(ours, theirs)
    torch.testing.assert_close(torch.autograd.grad(ours.sum(), inputs), their_gradients)
print(f"{forward.signature} and its gradients match PyTorch, also when compiled")

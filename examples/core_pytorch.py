"""Run your own kernel on PyTorch tensors, in order with PyTorch's work: on its stream, with no synchronising."""

import torch

from purecuda.core import Device, LaunchConfig, Program, Stream, launch

SOURCE = """
template <class T>
__global__ void leaky_relu(T *out, const T *x, T slope, size_t n) {
    size_t i = blockIdx.x * size_t(blockDim.x) + threadIdx.x;
    if (i < n) out[i] = x[i] > 0 ? x[i] : slope * x[i];
}
"""
NAMES = {torch.float32: "leaky_relu<float>", torch.float64: "leaky_relu<double>"}

Device(torch.cuda.current_device()).set_current()
code = Program(SOURCE, "c++").compile("cubin", name_expressions=list(NAMES.values()))
kernels = {dtype: code.get_kernel(name) for dtype, name in NAMES.items()}


def leaky_relu(x: torch.Tensor, slope: float) -> torch.Tensor:
    out = torch.empty_like(x)
    stream = Stream.from_handle(torch.cuda.current_stream().cuda_stream)
    config = LaunchConfig(grid=(x.numel() + 255) // 256, block=256)
    # `slope` becomes a float or a double, whichever this kernel takes.
    launch(stream, config, kernels[x.dtype], out, x, slope, x.numel())
    return out


with torch.cuda.stream(torch.cuda.Stream()):
    for dtype in NAMES:
        x = torch.randn(1000, 1000, dtype=dtype, device="cuda")
        torch.testing.assert_close(leaky_relu(x, 0.1), torch.nn.functional.leaky_relu(x, 0.1))
        print(f"{dtype}: matches PyTorch")

"""A program written for NVIDIA's cuda.core 1.x and cuda.bindings 13, sharing tensors and a stream with PyTorch."""

import numpy as np
import torch
from cuda.bindings import driver, runtime
from cuda.core import Device, LaunchConfig, Program, ProgramOptions, launch

SOURCE = """
template <typename T>
__global__ void scale(T factor, const T *x, T *y, size_t n) {
    size_t i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) y[i] = factor * x[i];
}
"""


class TorchStream:
    def __init__(self, stream):
        self.stream = stream

    def __cuda_stream__(self):
        return 0, self.stream.cuda_stream


def main():
    n = 1000
    x = torch.arange(n, dtype=torch.float32, device="cuda")
    y = torch.empty_like(x)

    device = Device()
    device.set_current()
    stream = device.create_stream(TorchStream(torch.cuda.current_stream()))
    program = Program(SOURCE, code_type="c++", options=ProgramOptions(std="c++17", arch=f"sm_{device.arch}"))
    kernel = program.compile("cubin", name_expressions=("scale<float>",)).get_kernel("scale<float>")
    config = LaunchConfig(grid=(n + 255) // 256, block=256)
    launch(stream, config, kernel, np.float32(3), x.data_ptr(), y.data_ptr(), np.uint64(n))
    stream.sync()
    print("kernel", y.sum().item())

    buffer = device.allocate(4 * n, stream=stream)
    (status,) = driver.cuMemsetD32Async(buffer.handle, 7, n, stream.handle)
    assert status == driver.CUresult.CUDA_SUCCESS
    stream.sync()
    print("buffer", torch.from_dlpack(buffer).view(torch.int32).sum().item())

    host = np.empty(n, np.float32)
    (status,) = runtime.cudaMemcpy(host, y.data_ptr(), host.nbytes, runtime.cudaMemcpyKind.cudaMemcpyDeviceToHost)
    assert status == runtime.cudaError_t.cudaSuccess
    print("copy", host[-1])

    print("failure", runtime.cudaSetDevice(99)[0].name, (y + 1)[1].item())


if __name__ == "__main__":
    main()

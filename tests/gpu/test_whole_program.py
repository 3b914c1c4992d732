"""A program with a main gives the same results through jit as when nvcc builds it."""

import math
import shutil
import struct
import subprocess
from pathlib import Path

import pytest

import purecuda
from purecuda.core import Device

pytestmark = [pytest.mark.ours, pytest.mark.gpu]

SOURCE = Path(__file__).with_name("whole_program.cu")
VALUES = [float(i * 37 % 101 - 50) for i in range(1000)]


@pytest.fixture(scope="module")
def smoothed():
    device, size = Device(), 4 * len(VALUES)
    device.set_current()
    stream = device.create_stream()
    given, out = device.allocate(size, stream=stream), device.allocate(size, stream=stream)
    given.copy_from(struct.pack(f"{len(VALUES)}f", *VALUES), stream=stream)
    purecuda.jit(SOURCE, cache=False)[16, 64, stream](given, out, len(VALUES))
    result = bytearray(size)
    out.copy_to(result, stream=stream)
    stream.sync()
    return list(struct.unpack(f"{len(VALUES)}f", result))


def test_the_kernel_runs_unchanged(smoothed):
    windows = [[VALUES[min(max(i + k, 0), len(VALUES) - 1)] for k in range(-2, 3)] for i in range(len(VALUES))]
    expected = [sum(x / 2 ** abs(k - 2) for k, x in enumerate(each)) + math.sqrt(abs(max(each))) for each in windows]
    assert smoothed == pytest.approx(expected, abs=1e-4)


@pytest.mark.skipif(not shutil.which("nvcc"), reason="needs nvcc")
def test_nvcc_gives_the_same_bits(smoothed, tmp_path):
    built = tmp_path / "program"
    subprocess.run(["nvcc", "-arch=native", "--expt-relaxed-constexpr", SOURCE, "-o", built], check=True)
    run = subprocess.run([built], input=" ".join(map(str, VALUES)), capture_output=True, text=True, check=True)
    assert smoothed == [float.fromhex(line) for line in run.stdout.split()]


EXTENSION = """
#include <torch/extension.h>
#include <ATen/cuda/Atomic.cuh>
#include <thrust/complex.h>

template <class scalar_t> __global__ void total(const scalar_t *x, int n, scalar_t *out) {
    at::acc_type<scalar_t, true> sum = 0;
    for (int i = 0; i < n; i++) sum += float(x[i]);
    gpuAtomicAdd(out, scalar_t(sum));
}
__global__ void square(thrust::complex<float> *z) { *z *= *z; }
PYBIND11_MODULE(TORCH_EXTENSION_NAME, m) {}
"""


def test_the_kernels_of_a_pytorch_extension():
    torch = pytest.importorskip("torch")
    m = purecuda.module(EXTENSION, cache=False)
    x = torch.full([4096], 0.25, dtype=torch.half, device="cuda")  # A sum in half precision would stop at 512.
    out, z = torch.zeros(1, dtype=torch.half, device="cuda"), torch.tensor([1 + 2j], device="cuda")
    m.total[1, 2](x, len(x), out)
    m.square[1, 1](z)
    assert (out.item(), z.item()) == (2048, -3 + 4j)

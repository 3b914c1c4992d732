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

"""What users' type checkers make of the stubs."""

import re

import pytest

from tests.support import ROOT, run_python

pytest.importorskip("mypy")

PROGRAM = """
import ctypes
import numpy as np
from purecuda.bindings import driver, nvrtc, runtime

status, stream = driver.cuStreamCreate(0)
_, event = driver.cuEventCreate(driver.CUevent_flags.CU_EVENT_DEFAULT)
_, pointer = driver.cuMemAlloc(np.int64(8))
_, device = driver.cuDeviceGet(0)
_, kernel = driver.cuLibraryGetKernel(None, b"name")
name: str = status.name
statuses: list[driver.CUresult] = list(driver.CUresult)
driver.CUDA_MEMCPY_BATCH_NODE_PARAMS_V1_st().set_dsts_srcs([pointer], [8])
size: int = driver.cuMemGetInfo()[1] + int(pointer) + driver.sizeof(driver.CUuuid)
driver.cuEventRecord(event, runtime.cudaStreamCreate()[1])
driver.cuMemcpyDtoH(np.zeros(8), pointer, 8)
driver.cuLaunchKernel(kernel, (1000 + 255) / 256, 1, 1, 256, 1, 1, 0, 0, ((1,), (ctypes.c_int,)), 0)
driver.cuLaunchHostFunc(stream, lambda data: None, {"any": "object"})
runtime.cudaMemsetAsync(pointer, 0, 8, stream)
runtime.cudaSetDevice(device)
config = driver.CUlaunchConfig()
config.hStream = 0
config.attrs = [driver.CUlaunchAttribute()]
config.attrs[0].value.clusterDim.x = 2
driver.cuStreamQuery(config.hStream)
uuid: bytes = runtime.cudaGetDeviceProperties(0)[1].uuid.bytes
log: tuple[nvrtc.nvrtcResult] = nvrtc.nvrtcGetProgramLog(None, bytearray(8))

driver.cuStreamSynchronize(event)  # error
runtime.cudaStreamQuery(event)  # error
driver.cuMemFree(1.5)  # error
driver.cuMemAlloc(stream)  # error
driver.cuMemFreeHost("text")  # error
driver.cuDeviceGetAttribute(driver.CUlimit.CU_LIMIT_STACK_SIZE, device)  # error
driver.cuLaunchHostFunc(stream, lambda: None, None)  # error
a, b, c = driver.cuStreamCreate(0)  # error
config.hStream = event  # error
config.attrs = [None]  # error
config.gridDimx = 1  # error
"""


def test_right_programs_pass_and_each_mistake_is_flagged(tmp_path, monkeypatch):
    (tmp_path / "program.py").write_text(PROGRAM)
    monkeypatch.chdir(tmp_path)  # In the checkout, mypy would prefer the sources to the stubs.
    output = run_python(
        args=["-m", "mypy", "--strict", "program.py"], env={"PYTHONPATH": f"{ROOT / 'stubs'}:{ROOT}"}, check=False
    ).stdout
    flagged = {int(line) for line in re.findall(r"program\.py:(\d+): error", output)}
    assert flagged == {number for number, line in enumerate(PROGRAM.splitlines(), 1) if "# error" in line}, output

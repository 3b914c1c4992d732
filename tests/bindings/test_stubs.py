"""What users' type checkers make of the stubs."""

import re
import sys

import pytest

from tests.support import ROOT, run_python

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
driver.cuMemsetD8(int(pointer) + 64 / 2, 0, ctypes.c_size_t(32))
runtime.cudaMemset(driver.CUdeviceptr(int(pointer) + 64 / 2), 0, 32)
driver.cuStreamQuery(ctypes.c_void_p(1))
driver.CUlaunchConfig(_ptr=config.getPtr()).numAttrs = 1
driver.CUDA_TEXTURE_DESC().addressMode[0] = driver.CUaddress_mode.CU_TR_ADDRESS_MODE_CLAMP
driver.CUipcMemHandle().reserved = [-1] * 64
driver.cuLaunchKernel(kernel, 1, 1, 1, 1, 1, 1, 0, 0, [[1], [ctypes.c_int]], 0)

driver.cuStreamSynchronize(event)  # error
runtime.cudaStreamQuery(event)  # error
driver.cuStreamQuery(1.5)  # error
driver.cuMemAlloc(stream)  # error
driver.cuMemFreeHost("text")  # error
driver.cuDeviceGetAttribute(driver.CUlimit.CU_LIMIT_STACK_SIZE, device)  # error
driver.cuLaunchHostFunc(stream, lambda: None, None)  # error
a, b, c = driver.cuStreamCreate(0)  # error
config.hStream = event  # error
config.attrs = [None]  # error
config.gridDimx = 1  # error
"""


@pytest.mark.parametrize(
    "checker", [["mypy", "--strict"], pytest.param(["pyright", "--pythonpath", sys.executable], marks=pytest.mark.slow)]
)
def test_right_programs_pass_and_each_mistake_is_flagged(tmp_path, monkeypatch, checker):
    pytest.importorskip(checker[0])
    (tmp_path / "program.py").write_text(PROGRAM)
    monkeypatch.chdir(tmp_path)  # In the checkout, they would prefer the sources to the stubs.
    path = f"{ROOT / 'stubs'}:{ROOT}"
    output = run_python(args=["-m", *checker, "program.py"], env={"PYTHONPATH": path}, check=False).stdout
    flagged = {int(line) for line in re.findall(r"program\.py:(\d+):(?:\d+ -)? error", output)}
    assert flagged == {number for number, line in enumerate(PROGRAM.splitlines(), 1) if "# error" in line}, output

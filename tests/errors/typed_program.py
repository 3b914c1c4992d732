"""A program that a type checker must accept."""

PROGRAM = """\
from typing_extensions import assert_type

import purecuda
from purecuda import check
from purecuda.bindings import driver, nvrtc, runtime

check(driver.cuInit(0))
check(driver.cuInit(0)[0])
stream = check(driver.cuStreamCreate(0))
assert_type(stream, driver.CUstream)
assert_type(check(driver.cuMemGetInfo()), tuple[int, int])
assert_type(check(runtime.cudaGetDeviceCount()), int)
assert_type(check(nvrtc.nvrtcVersion()), tuple[int, int])
assert_type(check((driver.CUresult(0), 1, "", b"")), tuple[int, str, bytes])

try:
    check(driver.cuStreamQuery(stream))
except purecuda.CUDAError as error:
    if error.status == driver.CUresult.CUDA_ERROR_NOT_READY:
        print("busy")
    elif error.status is not None:
        assert_type(error.status.name, str)

# --strict reports an ignore that is not needed, so each of these lines must be an error.
check(5)  # type: ignore[call-overload]
check((0, 5))  # type: ignore[arg-type]
driver.cuStreamQuery(check(driver.cuEventCreate(0)))  # type: ignore[arg-type]
purecuda.chek  # type: ignore[attr-defined]
"""

"""Compile a kernel with NVRTC, launch it with the driver API, and check the numbers."""

import ctypes
from array import array

from purecuda import check
from purecuda.bindings import driver as cu
from purecuda.bindings import nvrtc

SOURCE = b"""
extern "C" __global__ void saxpy(float a, const float *x, float *y, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) y[i] = a * x[i] + y[i];
}
"""


def open_device(ordinal: int = 0) -> cu.CUdevice:
    """Make the device's primary context current: the one that PyTorch and the runtime API use too."""
    check(cu.cuInit(0))
    device = check(cu.cuDeviceGet(ordinal))
    check(cu.cuCtxSetCurrent(check(cu.cuDevicePrimaryCtxRetain(device))))
    return device


def build_kernel(source: bytes, name: bytes, device: cu.CUdevice) -> cu.CUfunction:
    major = check(cu.cuDeviceGetAttribute(cu.CUdevice_attribute.CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR, device))
    minor = check(cu.cuDeviceGetAttribute(cu.CUdevice_attribute.CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR, device))
    program = check(nvrtc.nvrtcCreateProgram(source, name + b".cu", 0, [], []))
    (status,) = nvrtc.nvrtcCompileProgram(program, 1, [f"--gpu-architecture=sm_{major}{minor}".encode()])
    if status:
        log = bytearray(check(nvrtc.nvrtcGetProgramLogSize(program)))
        check(nvrtc.nvrtcGetProgramLog(program, log))
        raise SystemExit(log.decode())

    # A cubin, unlike PTX, also loads on a driver that is a few minor versions older than NVRTC.
    cubin = bytearray(check(nvrtc.nvrtcGetCUBINSize(program)))
    check(nvrtc.nvrtcGetCUBIN(program, cubin))
    check(nvrtc.nvrtcDestroyProgram(program))
    return check(cu.cuModuleGetFunction(check(cu.cuModuleLoadData(cubin)), name))


def main() -> None:
    saxpy = build_kernel(SOURCE, b"saxpy", open_device())
    count = 100_000
    x, y, size = array("f", range(count)), array("f", [1]) * count, 4 * count
    device_x, device_y = check(cu.cuMemAlloc(size)), check(cu.cuMemAlloc(size))
    check(cu.cuMemcpyHtoD(device_x, x, size))
    check(cu.cuMemcpyHtoD(device_y, y, size))

    # A type of None passes a handle or a ctypes object as it is.
    arguments = (2.0, device_x, device_y, count), (ctypes.c_float, None, None, ctypes.c_int)
    check(cu.cuLaunchKernel(saxpy, (count + 255) // 256, 1, 1, 256, 1, 1, 0, 0, arguments, 0))
    check(cu.cuMemcpyDtoH(y, device_y, size))
    check(cu.cuMemFree(device_x))
    check(cu.cuMemFree(device_y))

    assert list(y) == [2 * i + 1 for i in range(count)]
    print(f"saxpy is right for all {count:,} elements")


if __name__ == "__main__":
    main()

"""Compiles a SAXPY kernel, launches it and checks the numbers."""

from __future__ import annotations

import ctypes
from array import array
from contextlib import ExitStack

from purecuda.bindings import driver, nvrtc
from purecuda.bindings._check import check, nvrtc_error

ELEMENTS = 100_003  # No multiple of the block size, so that the kernel's bounds test matters.

_BLOCK = 256
_SCALE = 2.5  # With these inputs every result is exact in float32.
_SOURCE = b"""
extern "C" __global__ void axpy(float a, const float *x, float *y, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) y[i] = a * x[i] + y[i];
}
"""
# The same kernel for a machine with no compiler. Every driver since CUDA 11 compiles this for its own GPU.
PTX = b"""
.version 7.0
.target sm_50
.address_size 64

.visible .entry axpy(
    .param .f32 a,
    .param .u64 x,
    .param .u64 y,
    .param .u32 n
)
{
    .reg .pred %past_the_end;
    .reg .u32 %block, %threads, %i, %n;
    .reg .u64 %offset, %x, %y;
    .reg .f32 %a, %xi, %yi;

    mov.u32 %block, %ctaid.x;
    mov.u32 %threads, %ntid.x;
    mov.u32 %i, %tid.x;
    mad.lo.u32 %i, %block, %threads, %i;
    ld.param.u32 %n, [n];
    setp.ge.u32 %past_the_end, %i, %n;
    @%past_the_end ret;

    ld.param.f32 %a, [a];
    ld.param.u64 %x, [x];
    ld.param.u64 %y, [y];
    mul.wide.u32 %offset, %i, 4;
    add.u64 %x, %x, %offset;
    add.u64 %y, %y, %offset;
    ld.f32 %xi, [%x];
    ld.f32 %yi, [%y];
    fma.rn.f32 %yi, %a, %xi, %yi;
    st.f32 [%y], %yi;
    ret;
}
\0"""


def target_for(architecture: int | None) -> str:
    """What to compile for a GPU (90 for compute capability 9.0), or for none."""
    supported = check(nvrtc.nvrtcGetSupportedArchs())
    if architecture is None:
        return f"sm_{min(supported)}"
    earlier = [known for known in supported if known < architecture]
    if architecture not in supported and earlier:
        return f"compute_{max(earlier)}"  # The driver compiles PTX for a GPU that NVRTC has not heard of.
    return f"sm_{architecture}"


def compile_kernel(target: str) -> bytes:
    program = check(nvrtc.nvrtcCreateProgram(_SOURCE, b"saxpy.cu", 0, [], []))
    try:
        (status,) = nvrtc.nvrtcCompileProgram(program, 1, [f"--gpu-architecture={target}".encode()])
        if status:
            log = bytearray(check(nvrtc.nvrtcGetProgramLogSize(program)))
            check(nvrtc.nvrtcGetProgramLog(program, log))
            raise nvrtc_error(status, "nvrtcCompileProgram", log.rstrip(b"\0").decode(errors="replace"))
        if target.startswith("sm_"):
            image = bytearray(check(nvrtc.nvrtcGetCUBINSize(program)))
            check(nvrtc.nvrtcGetCUBIN(program, image))
        else:
            image = bytearray(check(nvrtc.nvrtcGetPTXSize(program)))
            check(nvrtc.nvrtcGetPTX(program, image))
        return bytes(image)
    finally:
        nvrtc.nvrtcDestroyProgram(program)


def count_wrong_results(image: bytes, ordinal: int) -> int:
    """Run the kernel on one GPU, and compare each element with Python's arithmetic."""
    x = array("f", range(ELEMENTS))
    y = array("f", range(ELEMENTS, 0, -1))
    results = _launch(image, ordinal, x, y)
    return sum(result != _SCALE * a + b for result, a, b in zip(results, x, y, strict=True))


def _launch(image: bytes, ordinal: int, x: array[float], y: array[float]) -> array[float]:
    size = ELEMENTS * x.itemsize
    with ExitStack() as cleanup:
        device = check(driver.cuDeviceGet(ordinal))
        context = check(driver.cuDevicePrimaryCtxRetain(device))
        cleanup.callback(driver.cuDevicePrimaryCtxRelease, device)
        check(driver.cuCtxPushCurrent(context))
        cleanup.callback(driver.cuCtxPopCurrent)
        module = check(driver.cuModuleLoadData(image))
        cleanup.callback(driver.cuModuleUnload, module)
        kernel = check(driver.cuModuleGetFunction(module, b"axpy"))

        pointers = []
        for values in (x, y):
            pointer = check(driver.cuMemAlloc(size))
            cleanup.callback(driver.cuMemFree, pointer)
            check(driver.cuMemcpyHtoD(pointer, values, size))
            pointers.append(pointer)

        arguments = (_SCALE, *pointers, ELEMENTS), (ctypes.c_float, None, None, ctypes.c_int)
        blocks = (ELEMENTS + _BLOCK - 1) // _BLOCK
        check(driver.cuLaunchKernel(kernel, blocks, 1, 1, _BLOCK, 1, 1, 0, 0, arguments, 0))
        check(driver.cuCtxSynchronize())
        results = array("f", bytes(size))
        check(driver.cuMemcpyDtoH(results, pointers[1], size))
        return results

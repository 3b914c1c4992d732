"""Small wrappers that keep the hardware tests about the calls under test."""

import ctypes
import functools
from pathlib import Path

import numpy as np
import pytest

from purecuda import check
from purecuda.bindings import driver as cu
from purecuda.bindings import nvrtc

KERNELS = Path(__file__).with_name("kernels.cu").read_text()
POINTER_AND_INT = (ctypes.c_void_p, ctypes.c_int)
HOST_FUNCTION = ctypes.CFUNCTYPE(None, ctypes.c_void_p)


def attribute(name):
    return check(cu.cuDeviceGetAttribute(getattr(cu.CUdevice_attribute, f"CU_DEVICE_ATTRIBUTE_{name}"), 0))


def architecture():
    return 10 * attribute("COMPUTE_CAPABILITY_MAJOR") + attribute("COMPUTE_CAPABILITY_MINOR")


def require(name):
    if not attribute(name):
        pytest.skip(f"the GPU lacks {name}")


def require_driver(version):
    if check(cu.cuDriverGetVersion()) < version:
        pytest.skip(f"needs a driver for CUDA {version}")


def enter_primary_context():
    check(cu.cuInit(0))
    context = check(cu.cuDevicePrimaryCtxRetain(0))
    check(cu.cuCtxSetCurrent(context))
    return context


@functools.cache
def compile_cuda(source=KERNELS, *options, output="CUBIN"):
    program = check(nvrtc.nvrtcCreateProgram(source.encode(), b"test.cu", 0, [], []))
    options = [f"-arch=sm_{architecture()}".encode(), *options]
    (status,) = nvrtc.nvrtcCompileProgram(program, len(options), options)
    log = bytearray(check(nvrtc.nvrtcGetProgramLogSize(program)))
    check(nvrtc.nvrtcGetProgramLog(program, log))
    assert status == nvrtc.nvrtcResult.NVRTC_SUCCESS, log.decode()
    image = b" " * check(getattr(nvrtc, f"nvrtcGet{output}Size")(program))
    check(getattr(nvrtc, f"nvrtcGet{output}")(program, image))
    check(nvrtc.nvrtcDestroyProgram(program))
    return image


@functools.cache
def _module(source):
    return check(cu.cuModuleLoadData(compile_cuda(source)))


def kernel(name, source=KERNELS):
    return check(cu.cuModuleGetFunction(_module(source), name.encode()))


def launch(function, arguments, *, stream=0, blocks=1, threads=(4, 1)):
    check(cu.cuLaunchKernel(function, blocks, 1, 1, *threads, 1, 0, stream, arguments, 0))


def download(pointer, shape=4, dtype=np.int32):
    """What the device memory holds once all work is done, as nested lists."""
    host = np.empty(shape, dtype)
    check(cu.cuCtxSynchronize())
    check(cu.cuMemcpyDtoH(host, int(pointer), host.nbytes))
    return host.tolist()


def host_view(address, count, ctype=ctypes.c_int32):
    return np.ctypeslib.as_array((ctype * count).from_address(int(address)))


def filled(struct_type, **fields):
    """A new struct with the fields set. A double underscore reaches into a nested one: `location__id=0`."""
    struct = struct_type()
    for path, value in fields.items():
        *parents, name = path.split("__")
        setattr(functools.reduce(getattr, parents, struct), name, value)
    return struct


def addresses(handles):
    return [int(handle) for handle in handles]


class Packed:
    """Kernel arguments as C passes them: an array of the addresses of the values."""

    def __init__(self, *values):
        self.values = values
        self.array = np.array([ctypes.addressof(value) for value in values], np.uint64)
        self.address = self.array.ctypes.data


class HostFunction:
    """A C callback that records its argument, given by address as NVIDIA's bindings take it too."""

    def __init__(self):
        self.calls = []
        self._function = HOST_FUNCTION(self.calls.append)
        self.address = ctypes.cast(self._function, ctypes.c_void_p).value


class Gate:
    """Holds a stream back, on the GPU, until it is opened."""

    def __init__(self):
        self.address = check(cu.cuMemAllocHost(4))
        self._flag = ctypes.c_uint32.from_address(self.address)

    def hold(self, stream):
        self._flag.value = 0
        check(cu.cuStreamWaitValue32(stream, self.address, 1, cu.CUstreamWaitValue_flags.CU_STREAM_WAIT_VALUE_EQ))

    def open(self):
        self._flag.value = 1

"""A kernel in the CuTe DSL, which knows a stream parameter by the name of its class."""

import pickle
import sys

import cuda.bindings.driver as driver
import cutlass
import cutlass.cute as cute
import numpy as np
from cuda.core import Device, LegacyPinnedMemoryResource
from cutlass.cute.runtime import make_fake_stream, make_ptr

COUNT = 256


@cute.kernel
def scale(values: cute.Tensor, factor: cutlass.Float32):
    index, _, _ = cute.arch.thread_idx()
    values[index] = values[index] * factor + 1.0


@cute.jit
def start(pointer: cute.Pointer, factor: cutlass.Float32, stream: driver.CUstream):
    values = cute.make_tensor(pointer, cute.make_layout(COUNT))
    scale(values, factor).launch(grid=(1, 1, 1), block=(COUNT, 1, 1), stream=stream)


def pointer_to(address):
    return make_ptr(cutlass.Float32, address, cutlass.AddressSpace.gmem, assumed_align=16)


# An exported kernel's signature is a pickle, which may name no other module than this.
assert b"cuda.bindings.driver" in pickle.dumps(driver.CUstream) and b"purecuda" not in pickle.dumps(driver.CUstream)

if "gpu" in sys.argv:
    device = Device()
    device.set_current()
    stream = device.create_stream()
    host = LegacyPinnedMemoryResource().allocate(4 * COUNT)
    values = np.from_dlpack(host).view(np.float32)
    values[:] = np.arange(COUNT)
    memory = device.allocate(host.size, stream=stream)
    host.copy_to(memory, stream=stream)
    start(pointer_to(int(memory.handle)), cutlass.Float32(3), stream.handle)
    memory.copy_to(host, stream=stream)
    stream.sync()
    assert values.tolist() == [3 * x + 1 for x in range(COUNT)]
else:
    cute.compile(start, pointer_to(0), cutlass.Float32(3), make_fake_stream(), options="--gpu-arch sm_90")

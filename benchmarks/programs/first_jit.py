"""Launch a kernel through `jit`, whose cache has it, and check what it wrote."""

import ctypes

import purecuda
from benchmarks.programs.counting import SOURCE, THREADS
from purecuda.core import Device, LegacyPinnedMemoryResource

device = Device()
device.set_current()
total, scratch = LegacyPinnedMemoryResource().allocate(4), device.allocate(4 * THREADS, stream=device.default_stream)
result = ctypes.c_int.from_address(total.handle)
result.value = 0
purecuda.jit(SOURCE)[1, THREADS](total, scratch, 2, 1)
device.sync()
assert result.value == 1

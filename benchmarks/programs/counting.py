"""What the programs share: a kernel that counts its launches, and the set-up that any program would do."""

from __future__ import annotations

import ctypes
import importlib

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

SOURCE = """
extern "C" __global__ void count(int *total, float *scratch, float scale, int step) {
    scratch[threadIdx.x] = scale * threadIdx.x;
    if (!threadIdx.x) *total += step;
}
"""
THREADS = 32
SCALE, ONE = ctypes.c_float(2), ctypes.c_int(1)


class Counter:
    def __init__(self, package: str) -> None:
        self.core: Any = importlib.import_module(f"{package}.core")
        self.device = self.core.Device()
        self.device.set_current()
        self.stream = self.device.create_stream()
        program = self.core.Program(SOURCE, "c++", self.core.ProgramOptions(arch=f"sm_{self.device.arch}"))
        self.kernel = program.compile("cubin").get_kernel("count")
        self.config = self.core.LaunchConfig(grid=1, block=THREADS)
        self.total = self.device.allocate(4, stream=self.stream)
        self.total.fill(0, stream=self.stream)

    def scratch(self) -> Any:
        return self.device.allocate(4 * THREADS, stream=self.stream)

    def read(self) -> int:
        host = self.total.copy_to(self.core.LegacyPinnedMemoryResource().allocate(4), stream=self.stream)
        self.stream.sync()
        return ctypes.c_int.from_address(int(host.handle)).value

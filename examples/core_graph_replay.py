"""Record a hundred small launches as a graph, and replay them with one call."""

import ctypes
import time

from purecuda.core import Device, LaunchConfig, LegacyPinnedMemoryResource, Program, Stream, launch
from purecuda.core.graph import GraphBuilder

STEPS, REPLAYS = 100, 50

device = Device()
device.set_current()
stream = device.create_stream()
source = 'extern "C" __global__ void increment(int *counter) { ++*counter; }'
increment = Program(source, "c++").compile("cubin").get_kernel("increment")
config = LaunchConfig(grid=1, block=1)
counter = device.allocate(4, stream=stream)
counter.fill(0, stream=stream)


def steps(target: Stream | GraphBuilder) -> None:
    for _ in range(STEPS):
        launch(target, config, increment, counter)


builder = device.create_graph_builder().begin_building()
steps(builder)  # Recorded, not run.
graph = builder.end_building().complete()

for name, run in ("launches", steps), ("graph", graph.launch):
    start = time.perf_counter()
    for _ in range(REPLAYS):
        run(stream)
    stream.sync()
    print(f"{name}: {(time.perf_counter() - start) / (STEPS * REPLAYS) * 1e6:.2f} microseconds a kernel")

host = counter.copy_to(LegacyPinnedMemoryResource().allocate(4), stream=stream)
stream.sync()
assert ctypes.c_int.from_address(host.handle).value == 2 * STEPS * REPLAYS

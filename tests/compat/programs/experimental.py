"""A program written for cuda-core 0.3, when everything was under cuda.core.experimental."""

import numpy as np
from cuda.core.experimental import (
    Device,
    EventOptions,
    LaunchConfig,
    LegacyPinnedMemoryResource,
    Linker,
    LinkerOptions,
    Program,
    ProgramOptions,
    launch,
    system,
)

SOURCE = """
extern "C" __device__ void cudaGraphSetConditional(unsigned long long handle, unsigned value);
extern "C" __global__ void increment(int *counter) { ++*counter; }
extern "C" __global__ void set_condition(unsigned long long handle, unsigned value) {
    cudaGraphSetConditional(handle, value);
}
"""

device = system.devices[0]
device.set_current()
assert device is Device(0) and system.driver_version >= (12, 0)
stream = device.create_stream()
arch = "sm_{}{}".format(*device.compute_capability)
module = Program(SOURCE, "c++", ProgramOptions(arch=arch)).compile("cubin")
increment = module.get_kernel("increment")
assert increment.attributes.max_threads_per_block() == increment.attributes.max_threads_per_block(0) >= 256
config = LaunchConfig(grid=1, block=1, cooperative_launch=False)

host = LegacyPinnedMemoryResource().allocate(4, stream)
value = np.from_dlpack(host).view(np.int32)
value[0] = 10
spare = device.allocate(4)
counter = device.allocate(4, stream)
device.sync()
counter.copy_from(host, stream=stream)

start = stream.record(options=EventOptions(enable_timing=True))
launch(stream, config, increment, counter)
end = stream.record(options=EventOptions(enable_timing=True, busy_waited_sync=True))
end.sync()
print("events", end - start >= 0, end.is_timing_disabled, end.is_sync_busy_waited, config.cooperative_launch)

child = device.create_graph_builder().begin_building()
launch(child, config, increment, counter)
child.end_building()
builder = device.create_graph_builder().begin_building()
builder.add_child(child_graph=child)
handle = builder.create_conditional_handle()
launch(builder, config, module.get_kernel("set_condition"), handle, np.uint32(1))
body = builder.if_cond(handle=handle).begin_building()
launch(body, config, increment, counter)
body.end_building()
builder.end_building().complete().launch(stream)

counter.copy_to(host, stream=stream)
stream.sync()
print("counter", value[0], spare.size)

code = Program(
    'extern "C" __global__ void k() {}', "c++", ProgramOptions(arch=arch, relocatable_device_code=True)
).compile("cubin")
print("linker", Linker(code, options=LinkerOptions(arch=arch)).backend in ("driver", "nvJitLink"))

"""Create-and-drop cycles must leave device and host memory where they were."""

import gc
import os
from pathlib import Path

import pytest

from tests.core.subject import call, core, download, driver, upload

MIB = 1 << 20


def resident_bytes():
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")


def cycle(device, count):
    for _ in range(count):
        stream = device.create_stream()
        device.allocate(4096, stream=stream)
        stream.record()
    device.sync()
    gc.collect()


@pytest.mark.linux
@pytest.mark.exclusive
def test_memory_is_flat(device, pytestconfig):
    count = 100_000 if pytestconfig.getoption("--gpu") else 20_000
    pool = device.memory_resource.attributes
    cycle(device, 5000)
    used, (free, _), resident = pool.used_mem_current, call(driver.cuMemGetInfo), resident_bytes()
    cycle(device, count)
    growth = pool.used_mem_current - used, free - call(driver.cuMemGetInfo)[0], resident_bytes() - resident
    print(f"growth in bytes after {count} cycles: pool, device, host = {growth}")
    assert growth[0] == 0
    assert growth[1] <= 2 * MIB
    assert growth[2] < 16 * count  # Less than the smallest object in each cycle.


@pytest.mark.exclusive
def test_filling_the_device_leaves_it_usable(device, stream):
    pool, buffers = core.DeviceMemoryResource(device, {}), []
    _, total = call(driver.cuMemGetInfo)
    with pytest.raises(core.CUDAOutOfMemoryError):
        for _ in range(17):
            buffers.append(pool.allocate(total // 16, stream=stream))
    assert buffers
    buffers.clear()
    stream.sync()
    pool.trim()
    assert download(upload(b"data", stream), stream) == b"data"

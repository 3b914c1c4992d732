import ctypes
import re

import pytest

from tests.core.subject import call, core, download, driver, in_thread, upload
from tests.standins.driver import build
from tests.support import run_python

Attribute = driver.CUdevice_attribute
MIB = 1 << 20


@pytest.fixture
def pool(device):
    resource = core.DeviceMemoryResource(device, core.DeviceMemoryResourceOptions())
    yield resource
    resource.close()


def round_trip(resource, stream):
    """Bytes that went from the device to a host buffer, and were read there by the CPU."""
    with resource.allocate(4, stream=stream) as host:
        assert (host.device_id, host.is_device_accessible, host.is_host_accessible) == (-1, True, True)
        host.copy_from(upload(b"data", stream), stream=stream)
        core.Buffer.from_handle(host.handle, 1).fill(ord("D"), stream=stream)
        stream.sync()
        return ctypes.string_at(host.handle, 4)


def test_the_default_resource_borrows_the_devices_pool(device, stream):
    resource = core.DeviceMemoryResource(0)
    assert isinstance(device.memory_resource, core.DeviceMemoryResource)
    assert isinstance(resource, core.MemoryResource)
    assert int(resource.handle) == int(call(driver.cuDeviceGetMemPool, 0))
    assert (resource.device_id, resource.is_handle_owned, resource.is_host_accessible) == (0, False, False)
    assert resource.attributes.release_threshold == 2**64 - 1
    resource.close()
    assert download(upload(b"data", stream), stream) == b"data"


def test_usage_and_trim(pool, stream):
    assert pool.is_handle_owned
    attributes = pool.attributes
    attributes.release_threshold = 2**40
    with pool.allocate(MIB, stream=stream):
        stream.sync()
        assert attributes.reserved_mem_current >= attributes.used_mem_current == MIB
    stream.sync()
    assert (attributes.used_mem_current, attributes.used_mem_high) == (0, MIB)
    assert attributes.reserved_mem_high >= attributes.reserved_mem_current >= MIB
    pool.trim()
    attributes.used_mem_high = attributes.reserved_mem_high = 0
    assert attributes.reserved_mem_current == attributes.used_mem_high == attributes.reserved_mem_high == 0
    assert f"release_threshold={2**40}" in repr(attributes)


def test_sizes_above_4_gib_reach_the_driver_whole(pool, standin):
    pool.trim(2**33 + 5)
    assert ctypes.c_size_t.in_dll(standin.library, "standin_trimmed_to").value == 2**33 + 5
    pool.attributes.release_threshold = 2**34 + 6
    assert pool.attributes.release_threshold == 2**34 + 6


@pytest.mark.gpu
def test_a_trim_keeps_more_than_4_gib(pool, stream):
    pool.attributes.release_threshold = 2**64 - 1
    for buffer in [pool.allocate(1024 * MIB, stream=stream) for _ in range(6)]:
        buffer.close()
    stream.sync()
    pool.trim(4608 * MIB)
    assert 4608 * MIB <= pool.attributes.reserved_mem_current < 6144 * MIB


def test_a_pool_goes_after_its_last_buffer(stream, standin):
    pools = standin.live("pool")
    resource = core.DeviceMemoryResource(0, {})
    buffer = resource.allocate(8, stream=stream)
    resource.close()
    assert standin.live("pool") == pools + 1
    buffer.close()
    assert standin.live("pool") == pools


@pytest.mark.parametrize("name", ["follow_event_dependencies", "allow_opportunistic", "allow_internal_dependencies"])
def test_reuse_policies(pool, name):
    assert getattr(pool.attributes, f"reuse_{name}") is True
    setattr(pool.attributes, f"reuse_{name}", False)
    assert getattr(pool.attributes, f"reuse_{name}") is False
    attribute = getattr(driver.CUmemPool_attribute, f"CU_MEMPOOL_ATTR_REUSE_{name.upper()}")
    assert call(driver.cuMemPoolGetAttribute, pool.handle, attribute) == 0


def test_bad_settings(pool):
    for name, value in [("used_mem_high", 5), ("used_mem_current", 0), ("no_such_thing", 0)]:
        with pytest.raises(AttributeError):
            setattr(pool.attributes, name, value)
    with pytest.raises(OverflowError):
        pool.attributes.release_threshold = -1
    with pytest.raises(OverflowError):
        core.DeviceMemoryResource(0, {"max_size": -1})
    with pytest.raises(TypeError, match="DeviceMemoryResourceOptions"):
        core.DeviceMemoryResource(0, core.PinnedMemoryResourceOptions())
    with pytest.raises(ValueError, match="device_id"):
        core.DeviceMemoryResource(99)
    with pytest.raises(ValueError, match="numa_id"):
        core.PinnedMemoryResource({"numa_id": -1})


@pytest.mark.needs_driver(12020)
def test_max_size(stream):
    resource = core.DeviceMemoryResource(0, {"max_size": 32 * MIB})
    with pytest.raises(core.CUDAOutOfMemoryError):
        resource.allocate(256 * MIB, stream=stream)
    assert resource.allocate(MIB, stream=stream).size == MIB


def test_buffers_outlive_their_closed_resource(pool, stream):
    buffer = pool.allocate(4, stream=stream)
    pool.close()
    assert pool.is_closed
    assert int(pool.handle) == 0
    for use in (lambda: pool.allocate(4, stream=stream), pool.trim, lambda: pool.attributes):
        with pytest.raises(RuntimeError, match="DeviceMemoryResource has been closed"):
            use()
    buffer.fill(7, stream=stream)
    assert download(buffer, stream) == b"\7" * 4


def test_deallocate_takes_a_bare_pointer(pool, stream):
    pointer = call(driver.cuMemAllocFromPoolAsync, MIB, pool.handle, stream.handle)
    core.Buffer.from_handle(pointer, MIB, pool, stream=stream).close()
    stream.sync()
    assert (pool.attributes.used_mem_high, pool.attributes.used_mem_current) == (MIB, 0)


def test_pool_settings_do_not_disturb_a_capture(pool, device):
    builder = device.create_graph_builder().begin_building("global")
    pool.attributes.release_threshold = pool.attributes.used_mem_current
    pool.trim()
    with pytest.raises(RuntimeError, match="capturing"):
        pool.allocate(8, stream=builder)
    assert builder.is_building
    builder.end_building()


@pytest.mark.linux
@pytest.mark.ours
def test_making_and_dropping_pools_does_not_disturb_a_capture(device):
    builder = device.create_graph_builder().begin_building("global")
    resource = core.DeviceMemoryResource(0, {"ipc_enabled": True, "max_size": 0})
    assert not resource.peer_accessible_by
    resource.close()
    assert builder.is_building
    builder.end_building()


def test_peer_access_is_a_live_set(pool, standin):
    peers, other = pool.peer_accessible_by, core.Device(1)
    changes = standin.calls("cuMemPoolSetAccess")
    pool.peer_accessible_by = [0, 1, other]
    assert (list(peers), len(peers), 1 in peers, other in peers) == ([other], 1, True, True)
    assert 0 not in peers and "1" not in peers and 9 not in peers
    assert peers == {other} == peers | set()
    peers.add(1)
    assert standin.calls("cuMemPoolSetAccess") == changes + 1
    peers.discard(9)
    peers -= {1}
    assert not peers
    peers ^= {1}
    peers &= {other}
    assert len(peers) == 1
    peers.clear()
    with pytest.raises(ValueError, match="device_id"):
        peers.update([1, 9])
    assert not pool.peer_accessible_by


def test_legacy_pinned_memory(stream):
    resource = core.LegacyPinnedMemoryResource()
    assert round_trip(resource, stream) == b"Data"
    assert resource.allocate(0).size == 0


def test_legacy_pinned_memory_waits_and_is_freed(stream, standin):
    allocations, waits = standin.live("allocation"), standin.calls("cuStreamSynchronize")
    core.LegacyPinnedMemoryResource().allocate(8).close(stream)
    assert (standin.live("allocation"), standin.calls("cuStreamSynchronize")) == (allocations, waits + 1)


@pytest.mark.needs_driver(12020)
@pytest.mark.parametrize("options", [None, {}, {"numa_id": 0}, {"max_size": 32 * MIB}])
def test_pinned_pools(stream, options):
    for _ in range(3):  # The driver reuses the handles of destroyed pools.
        resource = core.PinnedMemoryResource(options)
        assert resource.is_handle_owned == (options is not None)
        assert resource.numa_id == (options or {}).get("numa_id", -1)
        assert round_trip(resource, stream) == b"Data"
        resource.close()


@pytest.mark.needs_driver(13000)
@pytest.mark.ours
def test_pinned_pools_on_a_device_without_them(standin):
    def allocate():
        standin.set_attribute(Attribute.CU_DEVICE_ATTRIBUTE_HOST_MEMORY_POOLS_SUPPORTED, 0)
        core.Device().set_current()
        core.PinnedMemoryResource().allocate(8, stream=core.Device().create_stream())

    with pytest.raises(RuntimeError, match="LegacyPinnedMemoryResource"):
        in_thread(allocate)


def test_a_device_without_pools_allocates_synchronously(standin):
    def use():
        standin.set_attribute(Attribute.CU_DEVICE_ATTRIBUTE_MEMORY_POOLS_SUPPORTED, 0)
        core.Device().set_current()
        stream = core.Device().create_stream()
        with upload(b"data", stream) as buffer:
            return download(buffer, stream), buffer.device_id, buffer.is_host_accessible

    allocations, calls = standin.live("allocation"), standin.calls("cuMemAlloc")
    assert in_thread(use) == (b"data", 0, False)
    assert (standin.live("allocation"), standin.calls("cuMemAlloc")) == (allocations, calls + 1)


def test_running_out_of_memory_leaves_the_device_usable(device, stream):
    with pytest.raises(core.CUDAOutOfMemoryError, match="CUDA_ERROR_OUT_OF_MEMORY") as caught:
        device.allocate(1 << 46, stream=stream)
    assert isinstance(caught.value, MemoryError)
    assert download(upload(b"data", stream), stream) == b"data"


@pytest.mark.ours
@pytest.mark.standin
def test_newer_kinds_of_memory_name_the_driver_that_they_need():
    code = """
        from purecuda import core
        from purecuda.bindings import driver
        core.Device().set_current()
        stream = core.Device().create_stream()
        buffer = core.ManagedBuffer.from_handle(driver.cuMemAllocManaged(8, 1)[1], 8)
        for use in (
            lambda: buffer.prefetch(core.Host(0), stream=stream),
            lambda: core.VirtualMemoryResource(0, {"location_type": "host_numa", "numa_id": 0}),
            lambda: core.VirtualMemoryResource(0, {"handle_type": "fabric"}),
            core.checkpoint.Process(1).lock,
            lambda: core.VirtualMemoryResource(0, {"location_type": "host", "handle_type": None}),
            core.ManagedMemoryResource,
            lambda: buffer.discard(stream=stream),
            lambda: buffer.discard_prefetch(core.Host(), stream=stream),
        ):
            try:
                use()
            except RuntimeError as error:
                print(error)
    """
    output = run_python(code, env={"PURECUDA_LIBCUDA": build(12000)}).stdout
    assert re.findall(r"CUDA (\S+), and this one is for 12.0", output) == [
        "12.2",
        "12.2",
        "12.3",
        "12.8",
        *["13.0"] * 4,
    ]

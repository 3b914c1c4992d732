import ctypes
import gc
import os
import pickle
import time
from array import array
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.core.kernels import CUDAError, kernel
from tests.core.subject import call, core, download, driver, upload
from tests.support import WINDOWS, eventually, open_files

Attribute = driver.CUdevice_attribute
GRAIN = 2 << 20
READ, READ_WRITE = 1, 3


@pytest.fixture
def resource(device):
    return core.VirtualMemoryResource(device)


@pytest.fixture
def leaks(standin):
    """How many more reservations, pieces of physical memory, mappings and files there are than at the start."""

    def count():
        return [*map(standin.live, ("reservation", "physical", "mapping")), open_files()]

    before = count()
    return lambda: [now - then for now, then in zip(count(), before, strict=True)]


def byte_at(buffer, offset, stream):
    return download(core.Buffer.from_handle(buffer.handle + offset, 1), stream)[0]


def access(address, device_id=0):
    location = driver.CUmemLocation()
    location.type, location.id = driver.CUmemLocationType.CU_MEM_LOCATION_TYPE_DEVICE, device_id
    return call(driver.cuMemGetAccess, location, address)


def imported(resource, descriptor, stream):
    return core.Buffer.from_ipc_descriptor(resource, descriptor, stream=stream)


def test_allocating(device, resource, stream):
    buffer = resource.allocate(1)
    assert type(buffer) is core.VirtualMemoryBuffer
    assert (buffer.size, buffer.memory_resource, buffer.device_id, buffer.is_mapped) == (GRAIN, resource, 0, False)
    assert (
        resource.is_device_accessible,
        resource.is_host_accessible,
    ) == (True, False)
    assert resource.is_ipc_enabled is not WINDOWS
    assert (resource.device, resource.config) == (device, core.VirtualMemoryResourceOptions())
    assert repr(resource) == f"<VirtualMemoryResource device={device}>"
    buffer.fill(3, stream=stream)
    assert byte_at(buffer, GRAIN - 1, stream) == 3
    empty = resource.allocate(0)
    assert (empty.handle, empty.size, resource.modify_allocation(empty, 1).size) == (0, 0, GRAIN)
    assert core.VirtualMemoryResource(0, {"addr_align": 1 << 28}).allocate(1).handle % (1 << 28) == 0


def test_a_kernel_runs_across_a_grown_buffer(resource, stream):
    half = GRAIN // 4
    x = array("f", range(2 * half))
    small = resource.allocate(GRAIN, stream=stream)
    small.copy_from(upload(x[:half], stream), stream=stream)
    grown = resource.modify_allocation(small, GRAIN + 1)
    core.Buffer.from_handle(grown.handle + GRAIN, GRAIN).fill(0, stream=stream)
    config = core.LaunchConfig(grid=2 * half // 256, block=256)
    core.launch(stream, config, kernel("axpy"), ctypes.c_float(2), upload(x, stream), grown, ctypes.c_int(2 * half))
    expected = array("f", [*range(0, 3 * half, 3), *range(2 * half, 4 * half, 2)]).tobytes()
    assert download(small, stream) == expected[:GRAIN]
    small.close()
    assert download(grown, stream) == expected


@pytest.mark.ours
def test_growth_is_in_place_until_the_room_is_used_up(resource, stream):
    first = buffer = resource.allocate(1)
    first.fill(5, stream=stream)
    for count in 2, 3, 32:
        buffer = resource.modify_allocation(buffer, count * GRAIN)
        assert (buffer.handle, buffer.size) == (first.handle, count * GRAIN)
    large = resource.modify_allocation(buffer, 100 * GRAIN)
    assert resource.modify_allocation(large, 200 * GRAIN).handle == large.handle
    assert byte_at(large, 0, stream) == 5


def test_two_buffers_grown_from_one_share_only_its_memory(resource, stream):
    base = resource.allocate(1)
    left, right = resource.modify_allocation(base, 2 * GRAIN), resource.modify_allocation(base, 2 * GRAIN)
    assert left.handle != right.handle
    left.fill(1, stream=stream)
    right.fill(2, stream=stream)
    assert [byte_at(left, offset, stream) for offset in (0, GRAIN)] == [2, 1]


@pytest.mark.ours
def test_the_room_comes_back_when_a_grown_buffer_goes(resource):
    base = resource.allocate(1)
    resource.modify_allocation(resource.modify_allocation(base, 2 * GRAIN), 3 * GRAIN).close()
    assert resource.modify_allocation(base, 4 * GRAIN).handle == base.handle


def test_growth_at_a_chosen_address(leaks, stream):
    address = core.VirtualMemoryResource(0).allocate(1).handle + GRAIN
    resource = core.VirtualMemoryResource(0, {"addr_hint": address})
    base = resource.allocate(1)
    base.fill(4, stream=stream)
    assert base.handle == address == resource.modify_allocation(base, 2 * GRAIN).handle
    neighbour = call(driver.cuMemAddressReserve, GRAIN, 0, address + GRAIN, 0)
    moved = resource.modify_allocation(base, 2 * GRAIN)
    call(driver.cuMemAddressFree, neighbour, GRAIN)
    assert moved.handle != address and byte_at(moved, 0, stream) == 4
    del base, moved
    assert leaks() == [0] * 4


def test_a_buffer_that_is_large_enough_gives_an_alias(resource, stream):
    buffer = resource.allocate(2 * GRAIN)
    alias = resource.modify_allocation(buffer, 1)
    assert alias == buffer and alias is not buffer
    buffer.close()
    alias.fill(6, stream=stream)
    assert byte_at(alias, 2 * GRAIN - 1, stream) == 6


def test_threads_growing_one_buffer(resource, leaks):
    base = resource.allocate(1)
    with ThreadPoolExecutor(4) as threads:
        grown = list(threads.map(resource.modify_allocation, [base] * 8, [2 * GRAIN] * 8))
    assert len({buffer.handle for buffer in grown}) == 8
    del base, grown
    assert leaks() == [0] * 4


def test_each_piece_keeps_its_access_when_it_moves(device, standin):
    resource = core.VirtualMemoryResource(0, {"peers": [1], "peer_access": "r"})
    base = resource.allocate(1)
    for grown in [resource.modify_allocation(base, 2 * GRAIN, {"self_access": "r"}) for _ in range(2)]:
        found = [access(grown.handle + offset, device_id) for offset in (0, GRAIN) for device_id in (0, 1)]
        assert found == [READ_WRITE, READ, READ, 0]
    assert resource.config.self_access == "rw"


@pytest.mark.needs_driver(13000)
@pytest.mark.parametrize("place", [{"location_type": "host"}, {"location_type": "host_numa", "numa_id": 0}])
def test_host_memory(device, place):
    resource = core.VirtualMemoryResource(0, {**place, "handle_type": None})
    assert (resource.device, resource.device_id, resource.is_host_accessible) == (None, -1, True)
    assert not resource.is_device_accessible and not resource.is_ipc_enabled
    buffer = resource.allocate(1)
    ctypes.memset(buffer.handle, 8, GRAIN)
    grown = resource.modify_allocation(buffer, 2 * GRAIN)
    assert ctypes.string_at(grown.handle, 2) == b"\x08\x08"


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"allocation_type": "managed"}, "allocation_type"),
        ({"location_type": "host", "handle_type": "posix_fd"}, "handle_type=None"),
        ({"location_type": "host_numa"}, "numa_id"),
        ({"location_type": "host_numa", "numa_id": -1}, "numa_id"),
        ({"location_type": "host_numa_current"}, "host_numa_current"),
        ({"numa_id": 0}, "numa_id"),
        ({"location_type": "moon"}, "moon"),
        ({"handle_type": "pipe"}, "pipe"),
        ({"granularity": "fine"}, "fine"),
        ({"self_access": "wx"}, "wx"),
    ],
)
def test_bad_options(device, options, message):
    with pytest.raises(ValueError, match=message):
        core.VirtualMemoryResource(0, options).allocate(1)


@pytest.mark.parametrize(
    ("attribute", "options", "message"),
    [
        ("VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED", {}, "VMM"),
        ("GPU_DIRECT_RDMA_SUPPORTED", {"gpu_direct_rdma": True}, "RDMA"),
        ("HANDLE_TYPE_FABRIC_SUPPORTED", {"handle_type": "fabric"}, "fabric"),
    ],
)
def test_what_the_device_lacks(standin, attribute, options, message):
    standin.set_attribute(getattr(Attribute, f"CU_DEVICE_ATTRIBUTE_{attribute}"), 0)
    with ThreadPoolExecutor(1) as thread, pytest.raises(RuntimeError, match=message):  # Devices cache attributes.
        thread.submit(core.VirtualMemoryResource, 0, options).result()


def test_bad_requests(device, resource, stream):
    buffer = resource.allocate(1)
    for use, error in [
        (lambda: resource.allocate(-1), OverflowError),
        (lambda: resource.allocate(2**64 - 1), OverflowError),
        (lambda: resource.allocate(1, stream=3), TypeError),
        (lambda: resource.modify_allocation(None, 1), TypeError),
        (lambda: resource.modify_allocation(device.allocate(8, stream=stream), 1), TypeError),
        (lambda: core.VirtualMemoryResource(0).modify_allocation(buffer, 1), TypeError),
        (lambda: resource.modify_allocation(buffer, 1, {"handle_type": "win32_kmt" if WINDOWS else None}), ValueError),
        (lambda: resource.modify_allocation(buffer, 2**64 - 1), OverflowError),
    ]:
        with pytest.raises(error):
            use()
    buffer.close()
    with pytest.raises(RuntimeError, match="has been closed"):
        resource.modify_allocation(buffer, 1)


@pytest.mark.parametrize("function", ["cuMemCreate", "cuMemMap", "cuMemSetAccess"])
def test_a_failure_leaves_nothing_even_while_it_is_handled(resource, stream, standin, leaks, function):
    base = resource.allocate(1)
    for use in lambda: resource.allocate(1), lambda: resource.modify_allocation(base, 2 * GRAIN):
        before = leaks()
        standin.fail(function, driver.CUresult.CUDA_ERROR_UNKNOWN)
        with pytest.raises(CUDAError) as caught:
            use()
        assert leaks() == before and caught.value
    assert resource.modify_allocation(base, 2 * GRAIN).handle == base.handle


@pytest.mark.ours
def test_addresses_that_the_driver_says_are_mapped_are_passed_over(resource, stream, standin):
    with resource.allocate(1) as first:
        spoilt = first.handle
    standin.fail("cuMemSetAccess", driver.CUresult.CUDA_ERROR_ALREADY_MAPPED)
    with resource.allocate(1) as buffer:
        buffer.fill(7, stream=stream)
        assert buffer.handle != spoilt and download(buffer, stream)[0] == 7


def test_running_out_of_memory(resource, leaks):
    with pytest.raises(core.CUDAOutOfMemoryError):
        resource.allocate(1 << 42)
    assert leaks() == [0] * 4


def test_closing_waits_for_the_stream_and_frees_every_part(resource, stream, standin, leaks):
    base = resource.allocate(1, stream=stream)
    cycle = [resource.modify_allocation(base, 2 * GRAIN)]
    cycle.append(cycle)
    waits = standin.calls("cuStreamSynchronize")
    base.close()
    assert (standin.calls("cuStreamSynchronize"), leaks()[1:3]) == (waits + 1, [2, 2])
    del cycle
    gc.collect()
    assert (standin.calls("cuStreamSynchronize"), leaks()) == (waits + 2, [0] * 4)


@pytest.mark.gpu
def test_closing_waits_for_queued_work(device, resource, stream):
    buffer, target = resource.allocate(1, stream=stream), device.allocate(GRAIN, stream=stream)
    core.host_launch(stream, lambda: time.sleep(0.2))
    buffer.fill(9, stream=stream)
    target.copy_from(buffer, stream=stream)
    buffer.close()
    assert byte_at(target, GRAIN - 1, stream) == 9


def test_closing_on_a_capturing_stream_is_refused(device, resource):
    builder = device.create_graph_builder().begin_building()
    buffer = resource.allocate(1, stream=builder)
    with pytest.raises(RuntimeError, match="capturing"):
        buffer.close()
    assert not buffer.is_closed and builder.is_building
    builder.end_building()
    buffer.close()
    assert buffer.is_closed


@pytest.mark.ours
def test_a_buffer_dropped_during_a_capture_goes_after_it(device, resource, leaks):
    builder = device.create_graph_builder().begin_building("global")
    resource.allocate(1)
    resource.allocate(1, stream=builder)
    assert builder.is_building and leaks()[2] == 1
    builder.end_building()
    assert eventually(lambda: leaks() == [0] * 4)


@pytest.mark.ours
def test_a_buffer_grown_many_times_is_freed(device, leaks):
    resource = core.VirtualMemoryResource(0)
    buffer = resource.allocate(0)
    for count in range(1, 300):
        buffer = resource.modify_allocation(buffer, count * GRAIN)
    del buffer
    assert leaks() == [0] * 4


def test_deallocate_frees_a_range_made_elsewhere(resource, stream, leaks):
    properties = driver.CUmemAllocationProp()
    properties.type = driver.CUmemAllocationType.CU_MEM_ALLOCATION_TYPE_PINNED
    properties.location.type = driver.CUmemLocationType.CU_MEM_LOCATION_TYPE_DEVICE
    physical, address = call(driver.cuMemCreate, GRAIN, properties, 0), call(driver.cuMemAddressReserve, GRAIN, 0, 0, 0)
    call(driver.cuMemMap, address, GRAIN, 0, physical, 0)
    call(driver.cuMemRelease, physical)
    core.Buffer.from_handle(address, GRAIN, resource, stream=stream).close()
    assert leaks() == [0] * 4


def test_pickling_a_resource(device, standin):
    resource = core.VirtualMemoryResource(1, {"peers": iter([0]), "granularity": "minimum"})
    twin = pickle.loads(pickle.dumps(resource))
    assert (twin.device_id, twin.config, twin.config.peers) == (1, resource.config, (0,))


@pytest.mark.linux
def test_a_descriptor_keeps_the_memory(resource, stream):
    buffer = resource.modify_allocation(resource.allocate(1), 3 * GRAIN)
    buffer.fill(7, stream=stream)
    descriptor = buffer.ipc_descriptor
    assert (descriptor.size, descriptor.sizes, descriptor.handle_type) == (3 * GRAIN, (GRAIN, 2 * GRAIN), "posix_fd")
    assert descriptor.fds == tuple(map(int, descriptor.handles)) != buffer.ipc_descriptor.fds
    for carrier in buffer, descriptor:
        with pytest.raises(TypeError):
            pickle.dumps(carrier)
    del carrier
    buffer.close(stream)
    twin = imported(resource, type(descriptor).from_fds(descriptor.fds, descriptor.sizes), stream)
    assert type(twin) is core.VirtualMemoryBuffer and twin.is_mapped
    assert byte_at(twin, 3 * GRAIN - 1, stream) == 7
    for foreign in twin, resource.modify_allocation(twin, 4 * GRAIN):
        with pytest.raises(RuntimeError, match="imported"):
            foreign.ipc_descriptor  # noqa: B018


@pytest.mark.linux
def test_importing_less_than_was_exported(resource, stream):
    descriptor = resource.allocate(2 * GRAIN).ipc_descriptor
    short = imported(resource, type(descriptor).from_fds(descriptor.handles, descriptor.sizes, size=5), stream)
    longer = resource.modify_allocation(short, 6)
    assert (short.size, longer.size, longer.handle) == (5, GRAIN, short.handle)


@pytest.mark.linux
def test_foreign_descriptors_are_checked(device, resource, stream):
    descriptor = resource.allocate(2 * GRAIN).ipc_descriptor
    rebuild, fds = type(descriptor).from_fds, descriptor.fds
    unshared = core.VirtualMemoryResource(0, {"handle_type": None})
    with open(os.devnull) as file:
        for use, error in [
            (lambda: rebuild(fds, []), ValueError),
            (lambda: rebuild(fds, [0]), ValueError),
            (lambda: rebuild(fds, [1.5]), TypeError),
            (lambda: rebuild(fds, [GRAIN], size=GRAIN + 1), ValueError),
            (lambda: rebuild([-1], [GRAIN]), OSError),
            (lambda: imported(resource, rebuild(fds, [4]), stream), ValueError),
            (lambda: imported(resource, rebuild(fds, [GRAIN]), stream), CUDAError),
            (lambda: imported(resource, rebuild(fds, [4 * GRAIN]), stream), CUDAError),
            (lambda: imported(resource, rebuild([file.fileno()], [GRAIN]), stream), CUDAError),
            (lambda: imported(device.memory_resource, descriptor, stream), TypeError),
            (lambda: imported(unshared, descriptor, stream), RuntimeError),
            (lambda: unshared.allocate(1).ipc_descriptor, RuntimeError),
        ]:
            with pytest.raises(error):
                use()


@pytest.mark.linux
def test_importing_leaves_nothing(resource, stream, leaks):
    descriptor = resource.modify_allocation(resource.allocate(1), 2 * GRAIN).ipc_descriptor
    imported(resource, descriptor, stream).close()
    with pytest.raises(ValueError, match="device"):
        imported(core.VirtualMemoryResource(1), descriptor, stream)
    with pytest.raises(CUDAError):
        imported(resource, type(descriptor).from_fds(descriptor.fds, [GRAIN, 2 * GRAIN]), stream)
    assert leaks() == [0, 0, 0, 2]
    del descriptor
    assert leaks() == [0] * 4


@pytest.mark.linux
@pytest.mark.needs_driver(13000)
def test_fabric_handles(resource, stream, standin):
    fabric = core.VirtualMemoryResource(0, {"handle_type": "fabric"})
    buffer = fabric.allocate(1)
    buffer.fill(2, stream=stream)
    descriptor = buffer.ipc_descriptor
    assert (descriptor.handle_type, descriptor.owner_uuid) == ("fabric", stream.device.uuid)
    copied = pickle.loads(pickle.dumps(descriptor))
    assert len({descriptor, copied}) == 1 and copied.owner_uuid == descriptor.owner_uuid
    rebuilt = type(descriptor).from_handles(descriptor.handles, descriptor.sizes)
    assert byte_at(imported(fabric, rebuilt, stream), 0, stream) == 2
    assert byte_at(pickle.loads(pickle.dumps(buffer)), 0, stream) == 2
    with pytest.raises(ValueError, match="64"):
        type(descriptor).from_handles([b"short"], [GRAIN])
    with pytest.raises(ValueError, match=r"handle.type"):
        imported(resource, descriptor, stream)
    buffer.close()
    with pytest.raises(CUDAError):
        imported(fabric, descriptor, stream)

"""Managed memory, on the stand-in only."""

import copy
import ctypes
import importlib
import pickle
import weakref

import pytest

from tests.core.kernels import CUDAError
from tests.core.subject import PACKAGE, call, core, driver, in_thread

pytestmark = pytest.mark.standin
utils = importlib.import_module(f"{PACKAGE}.core.utils")
Attribute = driver.CUdevice_attribute
Host = core.Host
DISCARDED = b"\xdd" * 8  # By the stand-in.
on_13 = pytest.mark.needs_driver(13000)


class Freeing(core.MemoryResource):
    is_device_accessible = is_host_accessible = True
    device_id = -1

    def deallocate(self, ptr, size, *, stream):
        call(driver.cuMemFree, ptr)


def managed():
    """Without a pool, so that it works on every driver."""
    address = call(driver.cuMemAllocManaged, 8, driver.CUmemAttach_flags.CU_MEM_ATTACH_GLOBAL)
    ctypes.memset(int(address), 0, 8)
    return core.ManagedBuffer.from_handle(address, 8, Freeing())


@pytest.fixture
def buffer(device):
    return managed()


def test_hosts():
    hosts = [Host(), Host(0), Host(numa_id=1), Host.numa_current()]
    assert repr(hosts) == "[Host(), Host(numa_id=0), Host(numa_id=1), Host.numa_current()]"
    assert [(each.numa_id, each.is_numa_current) for each in hosts] == [
        (None, False),
        (0, False),
        (1, False),
        (None, True),
    ]
    assert len({*hosts, Host(1), Host(is_numa_current=True)}) == 4
    for host in hosts:
        assert pickle.loads(pickle.dumps(host)) is copy.deepcopy(host) is weakref.ref(host)() is host
    for bad in -1, True, 1.0, "1":
        with pytest.raises(ValueError, match="non-negative"):
            Host(bad)
    with pytest.raises(ValueError, match="mutually exclusive"):
        Host(1, is_numa_current=True)


@on_13
def test_the_shared_pool(stream, standin):
    resource = core.ManagedMemoryResource()
    assert (resource.preferred_location, resource.device_id, resource.is_handle_owned) == (None, -1, False)
    assert (resource.is_managed, resource.is_host_accessible, resource.is_ipc_enabled) == (True, True, False)
    assert int(resource.handle) == int(core.ManagedMemoryResource().handle)
    with resource.allocate(8, stream=stream) as buffer:
        assert type(buffer) is type(buffer.copy_to(stream=stream)) is core.ManagedBuffer
        assert (buffer.is_managed, buffer.__dlpack_device__(), resource.attributes.used_mem_current) == (
            True,
            (13, 0),
            8,
        )
    assert resource.attributes.used_mem_current == 0
    with pytest.raises(TypeError):
        pickle.dumps(resource)
    resource.close()
    with pytest.raises(RuntimeError, match="has been closed"):
        resource.allocate(8, stream=stream)


@on_13
@pytest.mark.parametrize(
    ("number", "kind", "preference", "place"),
    [
        (None, None, None, lambda: None),
        (1, None, ("device", 1), lambda: core.Device(1)),
        (0, "device", ("device", 0), lambda: core.Device(0)),
        (-1, None, ("host", None), Host),
        (None, "host", ("host", None), Host),
        (0, "host_numa", ("host_numa", 0), lambda: Host(0)),
    ],
)
def test_a_pools_preference(stream, standin, number, kind, preference, place):
    pools = standin.live("pool")
    resource = core.ManagedMemoryResource(core.ManagedMemoryResourceOptions(number, kind))
    assert (resource.preferred_location, resource.is_handle_owned) == (preference, True)
    assert resource.device_id == (number if preference and preference[0] == "device" else -1)
    assert resource.allocate(8, stream=stream).preferred_location == place()
    del resource
    assert standin.live("pool") == pools


@pytest.mark.parametrize(
    ("number", "kind"), [(-2, None), (None, "device"), (-1, "device"), (0, "host"), (-1, "host_numa"), (0, "moon")]
)
def test_bad_preferences(device, number, kind):
    with pytest.raises(ValueError, match=r"preferred_location|moon"):
        core.ManagedMemoryResource({"preferred_location": number, "preferred_location_type": kind})


@on_13
def test_the_node_of_the_current_device(standin):
    def preference():
        core.Device().set_current()
        return core.ManagedMemoryResource({"preferred_location_type": "host_numa"}).preferred_location

    standin.set_attribute(Attribute.CU_DEVICE_ATTRIBUTE_HOST_NUMA_ID, 0)
    assert in_thread(preference) == ("host_numa", 0)
    standin.set_attribute(Attribute.CU_DEVICE_ATTRIBUTE_HOST_NUMA_ID, -1)
    with pytest.raises(RuntimeError, match="NUMA"):
        in_thread(preference)


@on_13
@pytest.mark.ours  # The peer looks only at the first resource of a process.
def test_a_device_without_concurrent_access_is_warned_of_once(standin, recwarn):
    def make_two():
        core.Device().set_current()
        return core.ManagedMemoryResource(), core.ManagedMemoryResource()

    standin.set_attribute(Attribute.CU_DEVICE_ATTRIBUTE_CONCURRENT_MANAGED_ACCESS, 0)
    in_thread(make_two)
    assert ["concurrent managed memory access" in str(each.message) for each in recwarn] == [True]


def test_advice(buffer):
    assert (buffer.read_mostly, buffer.preferred_location, buffer.last_prefetch_location) == (False, None, None)
    for value in True, False:
        buffer.read_mostly = value
        assert buffer.read_mostly is value
    for place in core.Device(1), Host(), None:
        buffer.preferred_location = place
        assert buffer.preferred_location is place
    with pytest.raises(TypeError, match="Device"):
        buffer.preferred_location = 0


@pytest.mark.needs_driver(12020)
def test_numa_nodes(buffer, stream):
    buffer.preferred_location = Host(0)
    buffer.prefetch(Host.numa_current(), stream=stream)
    assert (buffer.preferred_location, buffer.last_prefetch_location) == (Host(0), Host(1))


def test_accessed_by_is_a_live_set(buffer, device):
    places, other = buffer.accessed_by, core.Device(1)
    buffer.accessed_by = [device, Host()]
    assert places == {device, Host()} == places | set() and 0 not in places
    buffer.accessed_by |= {other}
    assert len(places) == 3
    for absent_or_present in 0, Host(0), device:
        places.discard(absent_or_present)
    for bad, error in (0, TypeError), (Host(0), ValueError), (Host.numa_current(), ValueError):
        with pytest.raises(error):
            places.add(bad)
        with pytest.raises(error):
            buffer.accessed_by = [device, bad]
    assert places == {other, Host()}
    places.clear()
    assert not buffer.accessed_by


def test_prefetching(buffer, device, stream):
    other = managed()
    buffer.prefetch(device, stream=stream)
    assert buffer.last_prefetch_location is device
    utils.prefetch_batch(stream, [buffer, other], Host())
    assert buffer.last_prefetch_location is other.last_prefetch_location is Host()
    utils.prefetch_batch(stream, (buffer, core.Buffer.from_handle(other.handle, 8)), [core.Device(1), device])
    assert (buffer.last_prefetch_location, other.last_prefetch_location) == (core.Device(1), device)


@on_13
def test_discarding(device, stream):
    buffers = [managed() for _ in range(7)]
    buffers[0].discard(stream=stream)
    buffers[1].discard_prefetch(device, stream=stream)
    utils.discard_batch(stream, buffers[2:4])
    utils.discard_prefetch_batch(stream, buffers[4:6], [Host(), device])
    assert [ctypes.string_at(each.handle, 8) for each in buffers] == [DISCARDED] * 6 + [bytes(8)]
    assert [each.last_prefetch_location for each in buffers] == [None, device, None, None, Host(), device, None]
    with pytest.raises(CUDAError, match="INVALID_VALUE"):
        buffers[6].discard(stream=core.LEGACY_DEFAULT_STREAM)


@pytest.mark.parametrize("batch", ["prefetch_batch", "discard_prefetch_batch"])
def test_a_bad_batch_does_nothing(buffer, device, stream, batch):
    closed = managed()
    closed.close()
    for buffers, places, error in [
        (buffer, device, TypeError),
        (iter([buffer]), device, TypeError),
        ([], device, ValueError),
        ([buffer, 3], device, TypeError),
        ([buffer, closed], device, RuntimeError),
        ([buffer, device.allocate(8, stream=stream)], device, ValueError),
        ([buffer, buffer], [device], ValueError),
        ([buffer, buffer], [device, None], ValueError),
        ([buffer, buffer], [device, 0], TypeError),
    ]:
        with pytest.raises(error):
            getattr(utils, batch)(stream, buffers, places)
    assert (buffer.last_prefetch_location, ctypes.string_at(buffer.handle, 8)) == (None, bytes(8))


def test_other_memory_and_closed_buffers(buffer, device, stream):
    plain = device.allocate(8, stream=stream)
    wrapped, places = core.ManagedBuffer.from_handle(plain.handle, 8, owner=plain), buffer.accessed_by
    with pytest.raises(TypeError, match="stream"):
        buffer.prefetch(device, stream=None)
    buffer.close()
    for use in (
        lambda each: setattr(each, "read_mostly", True),
        lambda each: each.accessed_by.add(device),
        lambda each: each.prefetch(device, stream=stream),
        lambda each: each.discard(stream=stream),
    ):
        with pytest.raises(ValueError, match="managed"):
            use(wrapped)
        with pytest.raises(RuntimeError, match="has been closed"):
            use(buffer)
    for use in lambda: buffer.preferred_location, lambda: len(places):
        with pytest.raises(RuntimeError, match="has been closed"):
            use()


@on_13
@pytest.mark.ours
@pytest.mark.parametrize(("options", "function"), [(None, "cuMemGetMemPool"), ({}, "cuMemPoolCreate")])
def test_a_pool_that_is_refused_for_lack_of_concurrent_access_says_so(standin, options, function):
    def make():
        standin.fail(function, driver.CUresult.CUDA_ERROR_NOT_SUPPORTED)
        in_thread(lambda: core.ManagedMemoryResource(options))  # Devices cache attributes.

    with pytest.raises(CUDAError, match="NOT_SUPPORTED"):
        make()
    standin.set_attribute(Attribute.CU_DEVICE_ATTRIBUTE_CONCURRENT_MANAGED_ACCESS, 0)
    with pytest.raises(RuntimeError, match=r"concurrent managed access on every GPU.*Device 0"):
        make()

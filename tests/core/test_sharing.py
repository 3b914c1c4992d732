"""Sharing pools, buffers and events. A process can map its own pool, so most of this needs no second one."""

import copy
import ctypes
import gc
import os
import pickle
import time
import uuid
import weakref
from multiprocessing.reduction import ForkingPickler

import pytest

from tests.core.kernels import CUDAError
from tests.core.subject import PACKAGE, call, core, download, driver, in_thread
from tests.support import eventually, run_python

pytestmark = [pytest.mark.linux, pytest.mark.filterwarnings("ignore:multiprocessing start method")]  # The peer's.
SHARED = {"ipc_enabled": True}


def open_files():
    return len(os.listdir("/proc/self/fd"))


@pytest.fixture
def pool(device):
    return core.DeviceMemoryResource(device, SHARED)


@pytest.fixture
def mapped(pool):
    return core.DeviceMemoryResource.from_allocation_handle(0, pool.allocation_handle)


@pytest.fixture
def buffer(pool, stream):
    buffer = pool.allocate(8, stream=stream)
    buffer.fill(7, stream=stream)
    stream.sync()
    return buffer


def imported(mapped, buffer, stream):
    return core.Buffer.from_ipc_descriptor(mapped, buffer.ipc_descriptor, stream=stream)


def altered(descriptor, position, value):
    """What a damaged pickle would give."""
    rebuild, arguments = descriptor.__reduce__()
    return rebuild(*arguments[:position], value, *arguments[position + 1 :])


@pytest.mark.parametrize("scenario", ["three_processes", "worker_pool"])
def test_spawned_processes(scenario):
    result = run_python(args=["-m", "tests.core.sharing_program", scenario])
    assert result.stdout == "done\n"
    assert "Traceback" not in result.stderr and "CUDAWarning" not in result.stderr


def test_the_exporters_side(pool, buffer):
    handle = pool.allocation_handle
    assert (pool.is_ipc_enabled, pool.is_mapped, buffer.is_mapped) == (True, False, False)
    assert isinstance(pool.uuid, uuid.UUID) and handle.uuid == pool.uuid
    assert handle is pool.allocation_handle and int(handle) == handle.handle > 2
    assert buffer.ipc_descriptor is buffer.ipc_descriptor
    assert pickle.loads(pickle.dumps(buffer.ipc_descriptor)).size == 8
    for made in handle, buffer.ipc_descriptor:
        with pytest.raises(RuntimeError, match="directly"):
            type(made)()


def test_both_sides_see_one_memory(pool, mapped, buffer, stream):
    assert (mapped.is_mapped, mapped.is_ipc_enabled, mapped.is_handle_owned, mapped.uuid) == (
        True,
        True,
        True,
        pool.uuid,
    )
    with imported(mapped, buffer, stream) as twin:
        assert (twin.is_mapped, twin.size, twin.memory_resource, twin.device_id) == (True, 8, mapped, 0)
        assert download(twin, stream) == b"\7" * 8
        twin.fill(9, stream=stream)
    assert download(buffer, stream) == b"\x09" * 8


@pytest.mark.needs_driver(12020)
def test_pinned_pools(stream):
    pool = core.PinnedMemoryResource({**SHARED, "numa_id": 0})
    buffer = pool.allocate(4, stream=stream)
    mapped = core.PinnedMemoryResource.from_allocation_handle(pool.allocation_handle)
    with imported(mapped, buffer, stream) as twin, imported(mapped, buffer, stream) as again:
        (twin if PACKAGE == "purecuda" else buffer).fill(
            5, stream=stream
        )  # The peer gives the GPU no access to `twin`.
        stream.sync()
        assert ctypes.string_at(buffer.handle, 4) == ctypes.string_at(again.handle, 4) == b"\5" * 4
    with pytest.raises(TypeError, match="PinnedMemoryResource"):
        core.DeviceMemoryResource.from_allocation_handle(0, pool.allocation_handle)


def test_a_mapped_pool_only_receives(mapped, stream):
    with pytest.raises(TypeError, match="mapped"):
        mapped.allocate(8, stream=stream)
    for use in mapped.trim, lambda: mapped.attributes.used_mem_current:
        with pytest.raises(CUDAError, match="INVALID_VALUE"):
            use()


def test_a_buffer_imported_twice_stays_until_both_are_closed(mapped, buffer, stream):
    first, second = imported(mapped, buffer, stream), imported(mapped, buffer, stream)
    address, attribute = first.handle, driver.CUpointer_attribute.CU_POINTER_ATTRIBUTE_RANGE_SIZE
    first.close()
    stream.sync()
    assert call(driver.cuPointerGetAttribute, attribute, address) == 8
    assert download(second, stream) == b"\7" * 8
    second.close()
    stream.sync()
    assert driver.cuPointerGetAttribute(attribute, address)[0] == driver.CUresult.CUDA_ERROR_INVALID_VALUE
    assert download(imported(mapped, buffer, stream), stream) == b"\7" * 8


@pytest.mark.gpu
@pytest.mark.ours
def test_dropping_a_mapped_pool_behind_queued_work_leaks_no_file(pool, buffer, stream):
    before = open_files()
    twin = imported(core.DeviceMemoryResource.from_allocation_handle(0, pool.allocation_handle), buffer, stream)
    core.host_launch(stream, lambda: time.sleep(0.2))
    twin.close()
    assert eventually(lambda: open_files() <= before, seconds=3)


@pytest.mark.gpu
def test_importing_again_while_the_free_is_still_queued(device, mapped, buffer, stream):
    busy = device.create_stream()
    first = imported(mapped, buffer, busy)
    core.host_launch(busy, lambda: time.sleep(0.3))
    first.close()
    with imported(mapped, buffer, stream) as second:
        busy.sync()
        assert download(second, stream) == b"\7" * 8


def test_a_pool_mapped_twice_serves_until_both_are_closed(pool, buffer, stream):
    first, second = (core.DeviceMemoryResource.from_allocation_handle(0, int(pool.allocation_handle)) for _ in range(2))
    first.close()
    assert download(imported(second, buffer, stream), stream) == b"\7" * 8
    stream.sync()


def test_the_registry(pool, buffer, stream):
    pickled = pickle.dumps(buffer)
    with pytest.raises(RuntimeError, match="not found"):
        pickle.loads(pickled)
    mapped = core.DeviceMemoryResource.from_allocation_handle(0, int(pool.allocation_handle))
    assert mapped.uuid is None
    assert mapped.register(pool.uuid) is mapped is core.DeviceMemoryResource.from_registry(pool.uuid)
    assert mapped.uuid == mapped.allocation_handle.uuid == pool.uuid
    assert pickle.loads(pickle.dumps(pool)) is mapped is pool.register(pool.uuid)
    assert core.DeviceMemoryResource.from_allocation_handle(0, pool.allocation_handle) is mapped
    assert download(pickle.loads(pickled), stream) == b"\7" * 8
    with pytest.raises(ValueError, match="already has"):
        mapped.register(uuid.uuid4())
    call(driver.cuCtxSynchronize)
    gone = weakref.ref(mapped)
    del mapped
    assert gone() is None
    with pytest.raises(RuntimeError, match="not found"):
        core.DeviceMemoryResource.from_registry(pool.uuid)


@pytest.mark.ours
def test_unpickling_needs_no_context_and_names_nothing_private(mapped, buffer, stream):
    pickled = pickle.dumps(buffer)
    assert b"core._" not in pickled
    assert download(in_thread(lambda: pickle.loads(pickled)), stream) == b"\7" * 8


@pytest.mark.ours
def test_a_closed_pool_leaves_the_registry(pool, mapped):
    mapped.close()
    with pytest.raises(RuntimeError, match="not found"):
        core.DeviceMemoryResource.from_registry(pool.uuid)
    assert not core.DeviceMemoryResource.from_allocation_handle(0, pool.allocation_handle).is_closed


def test_a_closed_pool(pool, buffer, stream):
    handle, descriptor = pool.allocation_handle, buffer.ipc_descriptor
    pool.close()
    assert (pool.uuid, pool.is_ipc_enabled, handle.is_closed) == (None, False, False)
    for use in (
        lambda: pool.allocation_handle,
        lambda: pickle.dumps(pool),
        lambda: ForkingPickler.dumps(pool),
        lambda: core.Buffer.from_ipc_descriptor(pool, descriptor, stream=stream),
    ):
        with pytest.raises(RuntimeError, match="has been closed"):
            use()
    buffer.close()
    with pytest.raises(RuntimeError, match="has been closed"):
        buffer.ipc_descriptor  # noqa: B018


def test_a_closed_handle(pool):
    handle = pool.allocation_handle
    number = int(handle)
    handle.close()
    assert (handle.is_closed, handle.handle, handle.uuid) == (True, -1, pool.uuid)
    with pytest.raises(OSError, match="Bad file"):
        os.fstat(number)
    with pytest.raises(ValueError, match="closed"):
        int(handle)
    for use in ForkingPickler.dumps, lambda closed: core.DeviceMemoryResource.from_allocation_handle(0, closed):
        with pytest.raises(RuntimeError, match="has been closed"):
            use(handle)


def test_what_is_not_shared(device, buffer, stream):
    plain, event = core.DeviceMemoryResource(0, {}), device.create_event()
    own = plain.allocate(8, stream=stream)
    assert plain.uuid is None
    for use in (
        lambda: plain.allocation_handle,
        lambda: plain.register(uuid.uuid4()),
        lambda: ForkingPickler.dumps(plain),
        lambda: own.ipc_descriptor,
        lambda: core.Buffer.from_ipc_descriptor(plain, buffer.ipc_descriptor, stream=stream),
        lambda: event.ipc_descriptor,
        lambda: ForkingPickler.dumps(event),
    ):
        with pytest.raises(RuntimeError, match="not IPC-enabled"):
            use()
    for use in pickle.dumps, copy.copy:
        with pytest.raises(TypeError):
            use(buffer.memory_resource.allocation_handle)


def test_foreign_descriptors_are_checked(pool, mapped, buffer, stream):
    descriptor, other = buffer.ipc_descriptor, core.DeviceMemoryResource(0, SHARED).allocate(8, stream=stream)
    for resource, given, error, message in [
        (mapped, b"bytes", TypeError, "ipc_descriptor"),
        (core.LegacyPinnedMemoryResource(), descriptor, TypeError, "DeviceMemoryResource"),
        (mapped, altered(descriptor, 0, b"short"), ValueError, "payload"),
        (mapped, altered(descriptor, 0, bytes(64)), CUDAError, "INVALID_VALUE"),
        (mapped, altered(descriptor, 1, 1 << 30), ValueError, "exceeds"),
        (mapped, other.ipc_descriptor, CUDAError, "INVALID_VALUE"),
        (pool, descriptor, CUDAError, "INVALID_VALUE"),
    ]:
        with pytest.raises(error, match=message):
            core.Buffer.from_ipc_descriptor(resource, given, stream=stream)
    assert (
        download(core.Buffer.from_ipc_descriptor(mapped, altered(descriptor, 1, 3), stream=stream), stream) == b"\7" * 3
    )


@pytest.mark.ours
@pytest.mark.needs_driver(12020)
def test_device_memory_is_not_taken_for_pinned(pool, buffer, stream):
    mistaken = core.PinnedMemoryResource.from_allocation_handle(int(pool.allocation_handle))
    with pytest.raises(ValueError, match="device memory"):
        imported(mistaken, buffer, stream)


def test_foreign_files_are_checked_and_left_open(device):
    with pytest.raises(OSError, match="Bad file"):
        core.DeviceMemoryResource.from_allocation_handle(0, -1)
    with open(os.devnull) as file:
        gc.collect()
        before = open_files()
        with pytest.raises(CUDAError):
            core.DeviceMemoryResource.from_allocation_handle(0, file.fileno())
        assert (file.read(), open_files()) == ("", before)


def test_nothing_is_left(stream, standin):
    def counts():
        return open_files(), standin.live("pool"), standin.live("allocation")

    before = counts()
    pool = core.DeviceMemoryResource(0, SHARED)
    buffer = pool.allocate(8, stream=stream)
    mapped = core.DeviceMemoryResource.from_allocation_handle(0, int(pool.allocation_handle))
    twin = imported(mapped, buffer, stream)
    with pytest.raises(ValueError, match="exceeds"):
        core.Buffer.from_ipc_descriptor(mapped, altered(buffer.ipc_descriptor, 1, 1 << 30), stream=stream)
    del pool, mapped
    assert counts()[1:] == (before[1] + 2, before[2] + 2)
    del twin, buffer
    assert counts() == before


@pytest.mark.ours
def test_other_programs_do_not_inherit_a_handle(pool):
    assert not os.get_inheritable(int(pool.allocation_handle))


@pytest.mark.ours
def test_sharing_does_not_disturb_a_capture(device, pool, buffer, stream):
    builder = device.create_graph_builder().begin_building("global")
    imported(core.DeviceMemoryResource.from_allocation_handle(0, pool.allocation_handle), buffer, stream).close()
    assert builder.is_building
    builder.end_building()


def test_event_descriptors(stream):
    event, other = stream.record(options=SHARED), stream.record(options=SHARED)
    descriptor = event.ipc_descriptor
    assert event.is_ipc_enabled and descriptor is event.ipc_descriptor
    assert pickle.loads(pickle.dumps(descriptor)) == descriptor != other.ipc_descriptor
    for use, error, message in [
        (type(descriptor), RuntimeError, "directly"),
        (lambda: pickle.dumps(event), TypeError, "pickl"),
        (lambda: stream.record(options={**SHARED, "timing_enabled": True}), TypeError, "timing"),
        (lambda: core.Event.from_ipc_descriptor(b"bytes"), TypeError, "ipc_descriptor"),
        (lambda: core.Event.from_ipc_descriptor(altered(descriptor, 0, b"short")), ValueError, "64"),
        (lambda: core.Event.from_ipc_descriptor(descriptor), RuntimeError, "IPC event"),  # It is this process's own.
    ]:
        with pytest.raises(error, match=message):
            use()
    event.close()
    with pytest.raises(RuntimeError, match="has been closed"):
        event.ipc_descriptor  # noqa: B018

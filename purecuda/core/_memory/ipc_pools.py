"""Sharing pools between processes, and the registry in which a pickled buffer finds its pool."""

from __future__ import annotations

import sys
from contextlib import suppress
from threading import RLock
from typing import TYPE_CHECKING, Any
from uuid import UUID, uuid4

from purecuda import core
from purecuda._ffi.scalars import a_or_an
from purecuda._ffi.weak import living, recall, remember
from purecuda.bindings import driver
from purecuda.core._base.call import call, driver_error, initialize
from purecuda.core._base.contexts import RelaxedCapture, active_devices, current_context, device_watchers
from purecuda.core._base.ownership import Owned
from purecuda.core._event_ipc import teach_multiprocessing
from purecuda.core._memory.buffer import Buffer
from purecuda.core._memory.ipc import IPCAllocationHandle, as_allocation_handle, send_buffer
from purecuda.core._memory.lending import listen
from purecuda.core._memory.pool_settings import create_pool

if TYPE_CHECKING:
    from typing import TypeVar

    from purecuda._ffi.weak import WeakTable
    from purecuda.core._memory.pools import PinnedMemoryResource, ShareablePoolResource

    Pool = TypeVar("Pool", bound=ShareablePoolResource)

_FILE = driver.CUmemAllocationHandleType.CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR

_lock = RLock()  # A finaliser may need it on a thread that has it.
_registry: WeakTable[Any] = {}  # By UUID.
# By id, the pinned pools that were received on a thread with no context. Each device that is used gets access to them.
_for_every_device: WeakTable[PinnedMemoryResource] = {}


def export_pool(resource: ShareablePoolResource, location: driver.CUmemLocation, max_size: int) -> None:
    if sys.platform != "linux":
        raise RuntimeError(f"pools can be shared between processes on Linux only, and this is {sys.platform}")
    pool = create_pool(location, max_size=max_size, shareable=True)
    with RelaxedCapture():
        handle = IPCAllocationHandle._init(
            call(driver.cuMemPoolExportToShareableHandle, pool._address, _FILE, 0), uuid4()
        )
    resource._take(pool, owned=True, shared_by=handle)
    teach_multiprocessing(type(resource), _send_pool)
    with suppress(OSError, RuntimeError):  # The first send tries again, and reports the failure.
        listen()


def import_pool(resource: Pool, given: int | IPCAllocationHandle) -> Pool:
    """Make the blank `resource` a mapped pool, unless this process has that pool already."""
    handle = as_allocation_handle(given if isinstance(given, IPCAllocationHandle) else int(given))
    file = handle._open()
    initialize()
    with _lock:
        if (known := _registered(handle.uuid, type(resource))) is not None:
            return known
        with RelaxedCapture():
            status, pool = driver.cuMemPoolImportFromShareableHandle(file._address, _FILE, 0)
        if status:
            advice = "The file descriptor must be a pool's allocation_handle, and this process must see the pool's GPU."
            raise driver_error(status, "cuMemPoolImportFromShareableHandle", advice)
        resource._take(
            Owned(pool, driver.cuMemPoolDestroy, what="memory pool"), owned=True, shared_by=handle, mapped=True
        )
        teach_multiprocessing(type(resource), _send_pool)
        return resource if handle.uuid is None else register(resource, handle.uuid)


def admit_receiver(resource: PinnedMemoryResource) -> None:
    """Give the current device access to a mapped pool. With none, give it to each device that this process uses."""
    if current_context() is not None:
        resource._admit(core.Device())
        return
    with _lock:
        if recall(_for_every_device, id(resource)) is None:
            resource._admitted = set()
            remember(_for_every_device, id(resource), resource)
    for device_id in active_devices():
        _admit(device_id)


def _admit(device_id: int) -> None:
    with _lock:
        for resource in living(_for_every_device):
            if device_id not in resource._admitted and not resource.is_closed:
                resource._admit(core.Device(device_id))
                resource._admitted.add(device_id)


device_watchers.append(_admit)
teach_multiprocessing(Buffer, send_buffer)


def _send_pool(resource: ShareablePoolResource) -> tuple[Any, ...]:
    handle = resource.allocation_handle
    place = (core.Device(resource.device_id),) if resource.device_id >= 0 else ()  # A Device travels by its UUID.
    return type(resource).from_allocation_handle, (*place, handle)  # type: ignore[attr-defined]


def _registered(uuid: Any, cls: type[Pool]) -> Pool | None:
    known = recall(_registry, uuid)
    if known is None or known.is_closed:
        return None
    if not isinstance(known, cls):
        raise TypeError(f"the pool with uuid {uuid} is {a_or_an(type(known).__name__)}, not {a_or_an(cls.__name__)}")
    return known


def register(resource: Pool, uuid: UUID) -> Pool:
    handle = resource.allocation_handle
    with _lock:
        known = recall(_registry, uuid)
        if known is not None and not known.is_closed:
            return known  # type: ignore[no-any-return]
        if handle.uuid not in (None, uuid):
            raise ValueError(f"this pool already has the UUID {handle.uuid}, so it cannot be registered as {uuid}")
        if uuid is None:
            raise TypeError("uuid must be the uuid of the exporter's pool; got None")
        remember(_registry, uuid, resource)
        handle._uuid = uuid
    return resource


def look_up(uuid: UUID) -> Any:
    known = recall(_registry, uuid)
    if known is None or known.is_closed:
        raise RuntimeError(
            f"the pool with uuid {uuid} was not found in this process: send the pool here through multiprocessing, "
            "and keep it, before unpickling its buffers"
        )
    return known

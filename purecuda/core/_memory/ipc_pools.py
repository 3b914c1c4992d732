"""Sharing pools and their buffers between processes, and the registry in which a pickled buffer finds its pool."""

from __future__ import annotations

import sys
from threading import RLock
from typing import TYPE_CHECKING, Any
from uuid import UUID, uuid4
from weakref import WeakValueDictionary

from purecuda import core
from purecuda.bindings import driver
from purecuda.core._base.arguments import as_size
from purecuda.core._base.call import call, driver_error
from purecuda.core._base.contexts import RelaxedCapture
from purecuda.core._base.ownership import Owned
from purecuda.core._event_ipc import checked_payload, teach_multiprocessing
from purecuda.core._memory.allocation import RELEASED, Allocation
from purecuda.core._memory.ipc import IPCAllocationHandle, IPCBufferDescriptor, as_allocation_handle
from purecuda.core._memory.pool_settings import create_pool
from purecuda.core._stream import Stream

if TYPE_CHECKING:
    from typing import TypeVar

    from purecuda.core._base.ownership import Native
    from purecuda.core._event import Event
    from purecuda.core._memory.pools import ShareablePoolResource
    from purecuda.core._stream import NativeStream

    Marks = dict[int, Event]  # The latest point of interest in each stream.
    Pool = TypeVar("Pool", bound=ShareablePoolResource)

_FILE = driver.CUmemAllocationHandleType.CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR

_lock = RLock()  # A finaliser may need it on a thread that has it.
_registry: WeakValueDictionary[UUID, Any] = WeakValueDictionary()
_imports: dict[tuple[int, bytes], _Import] = {}  # By pool and payload.


class _MappedPool(Owned):
    """The driver leaks a file descriptor if this is destroyed before the host has seen its last free run."""

    __slots__ = ("frees",)

    def __init__(self, handle: driver.CUmemoryPool) -> None:
        self.frees: Marks = {}
        super().__init__(handle, driver.cuMemPoolDestroy, what="memory pool")

    def _must_wait(self) -> bool:
        with RelaxedCapture():
            self.frees = _still_pending(self.frees)
        return bool(self.frees)


def _mark(marks: Marks, stream: Stream) -> Marks:
    """The key is the stream's id, since default streams and closed ones share addresses."""
    return {**_still_pending(marks), int(call(driver.cuStreamGetId, stream._address)): stream.record()}


def _still_pending(marks: Marks) -> Marks:
    pending = {}
    for place, event in marks.items():
        if event._owner is None or event._owner._context.probe():
            continue
        if event.is_done:
            event.sync()  # Only a synchronisation makes the driver take note.
        else:
            pending[place] = event
    return pending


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


def import_pool(resource: Pool, given: int | IPCAllocationHandle) -> Pool:
    """Make the blank `resource` a mapped pool, unless this process has that pool already."""
    handle = as_allocation_handle(given if isinstance(given, IPCAllocationHandle) else int(given))
    file = handle._open()
    with _lock:
        if (known := _registered(handle.uuid, type(resource))) is not None:
            return known
        with RelaxedCapture():
            status, pool = driver.cuMemPoolImportFromShareableHandle(file._address, _FILE, 0)
        if status:
            advice = "The file descriptor must be a pool's allocation_handle, and this process must see the pool's GPU."
            raise driver_error(status, "cuMemPoolImportFromShareableHandle", advice)
        resource._take(_MappedPool(pool), owned=True, shared_by=handle, mapped=True)
        teach_multiprocessing(type(resource), _send_pool)
        return resource if handle.uuid is None else register(resource, handle.uuid)


def _send_pool(resource: ShareablePoolResource) -> tuple[Any, ...]:
    handle = resource.allocation_handle
    place = (core.Device(resource.device_id),) if resource.device_id >= 0 else ()  # A Device travels by its UUID.
    return type(resource).from_allocation_handle, (*place, handle)  # type: ignore[attr-defined]


def _registered(uuid: Any, cls: type[Pool]) -> Pool | None:
    known = _registry.get(uuid)
    if known is None or known.is_closed:
        return None
    if not isinstance(known, cls):
        raise TypeError(f"the pool with uuid {uuid} is a {type(known).__name__}, not a {cls.__name__}")
    return known


def register(resource: Pool, uuid: UUID) -> Pool:
    handle = resource.allocation_handle
    with _lock:
        known = _registry.get(uuid)
        if known is not None and not known.is_closed:
            return known  # type: ignore[no-any-return]
        if handle.uuid not in (None, uuid):
            raise ValueError(f"this pool already has the UUID {handle.uuid}, so it cannot be registered as {uuid}")
        if uuid is None:
            raise TypeError("uuid must be the uuid of the exporter's pool; got None")
        _registry[uuid], handle._uuid = resource, uuid
    return resource


def look_up(uuid: UUID) -> Any:
    known = _registry.get(uuid)
    if known is None or known.is_closed:
        raise RuntimeError(
            f"the pool with uuid {uuid} was not found in this process: send the pool here through multiprocessing, "
            "and keep it, before unpickling its buffers"
        )
    return known


def describe(allocation: Allocation) -> IPCBufferDescriptor:
    if not hasattr(allocation, "_descriptor"):
        with RelaxedCapture():
            status, data = driver.cuMemPoolExportPointer(allocation._address)
        if status:
            advice = "Only a whole buffer that is not empty can be shared."
            raise driver_error(status, "cuMemPoolExportPointer", advice)
        allocation._descriptor = IPCBufferDescriptor._init(data.reserved, allocation._size)
    descriptor: IPCBufferDescriptor = allocation._descriptor
    return descriptor


class _Import:
    """A buffer that is mapped here. The driver maps it once however often it is asked, and the first free unmaps it."""

    def __init__(self, pool: Native, key: tuple[int, bytes]) -> None:
        self.pool, self.key = pool, key
        self.address = self.holders = 0
        self.uses: Marks = {}  # Where the holders that have gone stopped using it, each on its own stream.


class _ImportedAllocation(Allocation):
    __slots__ = ()
    _stream: NativeStream
    _lender: _Import
    is_mapped = True

    def _release(self) -> None:
        self._context, shared, stream = RELEASED, self._lender, Stream._of(self._stream)
        with _lock, self._stream._context._current():
            if shared.holders > 1:
                shared.uses = _mark(shared.uses, stream)
            shared.holders -= 1
            if not shared.holders:
                shared.address = 0
                _imports.pop(shared.key, None)
                for use in _still_pending(shared.uses).values():
                    stream.wait(use)
                call(driver.cuMemFreeAsync, self._address, stream._address)
                if isinstance(pool := shared.pool, _MappedPool):
                    pool.frees = _mark(pool.frees, stream)


def import_allocation(
    resource: ShareablePoolResource, descriptor: IPCBufferDescriptor, stream: NativeStream
) -> Allocation:
    pool = resource._open()
    if not resource.is_ipc_enabled:
        raise RuntimeError("mr is not IPC-enabled: pass the exporter's pool, as this process has mapped it")
    payload = checked_payload(descriptor._payload, driver.CUmemPoolPtrExportData, "an IPCBufferDescriptor")
    size, key = as_size(descriptor._size, "the descriptor's size"), (pool._address, payload)
    with _lock, RelaxedCapture():
        shared = _imports.get(key) or _Import(pool, key)
        shared.holders += 1  # First, so that no finaliser unmaps it once its address has been read.
        if not shared.address:
            shared.address = _import_pointer(pool, payload)
            _imports[key] = shared
        allocation = _ImportedAllocation(shared.address, size, resource, stream, shared)
        allocation._descriptor = descriptor
        complaint = _check_claims(allocation._address, size, resource)
    if complaint:
        del allocation  # The traceback would keep it mapped.
        raise ValueError(complaint)
    return allocation


def _import_pointer(pool: Native, payload: bytes) -> int:
    data = driver.CUmemPoolPtrExportData()
    data.reserved = payload
    status, address = driver.cuMemPoolImportPointer(pool._address, data)
    if status:
        advice = "mr must be a mapping of the pool that the buffer was allocated from."
        raise driver_error(status, "cuMemPoolImportPointer", advice)
    return int(address)


def _check_claims(address: int, size: int, resource: ShareablePoolResource) -> str | None:
    """The size and the kind of memory come from another process, so they are compared with what the driver mapped."""
    attributes = driver.CUpointer_attribute
    extent = int(call(driver.cuPointerGetAttribute, attributes.CU_POINTER_ATTRIBUTE_RANGE_SIZE, address))
    if size > extent:
        return f"the descriptor's size, {size}, exceeds the {extent} bytes of the buffer that it names"
    kind = call(driver.cuPointerGetAttribute, attributes.CU_POINTER_ATTRIBUTE_MEMORY_TYPE, address)
    if resource.is_host_accessible and kind != driver.CUmemorytype.CU_MEMORYTYPE_HOST:
        return "this buffer is in device memory: map its pool as a DeviceMemoryResource"
    return None

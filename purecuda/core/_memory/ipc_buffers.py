"""Sharing a pool's buffers between processes. The exporter frees one only once every importer has unmapped it."""

from __future__ import annotations

from functools import cache
from threading import RLock
from typing import TYPE_CHECKING, Any

from purecuda.bindings import driver
from purecuda.core._base.arguments import as_size
from purecuda.core._base.call import call, driver_error
from purecuda.core._base.contexts import NO_CONTEXT, RelaxedCapture
from purecuda.core._event_ipc import checked_payload
from purecuda.core._memory.allocation import RELEASED, Allocation
from purecuda.core._memory.borrowing import Loan, borrow
from purecuda.core._memory.ipc import IPCBufferDescriptor
from purecuda.core._memory.lending import Offer, Ticket, listen, offer_of
from purecuda.core._memory.queued_work import QueuedWork

if TYPE_CHECKING:
    from purecuda.core._base.ownership import Native
    from purecuda.core._memory.pools import ShareablePoolResource
    from purecuda.core._stream import NativeStream

_lock = RLock()  # A finaliser may need it on a thread that has it.
_imports: dict[tuple[int, bytes], _Import] = {}  # By pool and payload.


@cache
def _exported(kind: Any) -> type[Allocation]:
    """A subclass whose release waits for importers. Only exported allocations get it, so others free at full speed."""

    def try_release(allocation: Allocation) -> bool:
        return bool(allocation._descriptor.offer.withdraw() and kind._try_release(allocation))

    return type(kind.__name__, (kind,), {"__slots__": (), "_try_release": try_release})


def describe(allocation: Allocation) -> IPCBufferDescriptor:
    with _lock:
        if not hasattr(allocation, "_descriptor"):
            with RelaxedCapture():
                status, data = driver.cuMemPoolExportPointer(allocation._address)
            if status:
                advice = "Only a whole buffer that is not empty can be shared."
                raise driver_error(status, "cuMemPoolExportPointer", advice)
            descriptor = IPCBufferDescriptor._init(data.reserved, allocation._size)
            key = offer_of(descriptor).key
            try:
                descriptor._ticket = listen(), key
            except (OSError, RuntimeError):  # With no socket or thread, only the user can keep the buffer for others.
                descriptor._ticket = None
            kind: Any = type(allocation)
            allocation._descriptor, allocation.__class__ = descriptor, _exported(kind)
    described: IPCBufferDescriptor = allocation._descriptor
    return described


def post(allocation: Allocation) -> tuple[IPCBufferDescriptor, Ticket]:
    """The descriptor for a message, and the receipt of the loan that keeps the buffer until that is read."""
    descriptor = describe(allocation)
    return descriptor, offer_of(allocation if allocation.is_mapped else descriptor).post()


class _Import:
    """A buffer that is mapped here. The driver maps it once however often it is asked, and the first free unmaps it."""

    def __init__(self, pool: Native, key: tuple[int, bytes]) -> None:
        self.pool, self.key, self.address = pool, key, 0
        self.holders: dict[int, Loan | None] = {}  # By the id of their allocation.


class _ImportedAllocation(Allocation):
    """Another process's buffer. It may have been used on any stream, so unmapping waits for them all."""

    __slots__ = ("_work", "offer")
    _lender: _Import
    _work: QueuedWork | None
    offer: Offer | None  # For messages that pass it on.
    is_mapped = True

    def _try_release(self) -> bool:
        if NO_CONTEXT.probe() or (self.offer is not None and not self.offer.withdraw()):
            return False
        if self._work is None:
            self._work = QueuedWork()
        if not self._work.is_done:
            return False
        with RelaxedCapture():
            self._release()
        return True

    def _is_surely_unreleased(self) -> bool:
        return True  # Repeating this release does no harm.

    def _release(self) -> None:
        self._context, shared = RELEASED, self._lender
        with _lock:
            _lent_until_return = shared.holders.pop(id(self), None)
            if not shared.holders and shared.address:
                address, shared.address = shared.address, 0
                _imports.pop(shared.key, None)
                call(driver.cuMemFree, address)


def import_allocation(
    resource: ShareablePoolResource, descriptor: IPCBufferDescriptor, stream: NativeStream | None
) -> Allocation:
    pool = resource._open()
    if not resource.is_ipc_enabled:
        raise RuntimeError("mr is not IPC-enabled: pass the exporter's pool, as this process has mapped it")
    payload = checked_payload(descriptor._payload, driver.CUmemPoolPtrExportData, "an IPCBufferDescriptor")
    size, key = as_size(descriptor._size, "the descriptor's size"), (pool._address, payload)
    loan = None if descriptor._ticket is None else borrow(descriptor._ticket)
    allocation = object.__new__(_ImportedAllocation)
    allocation._descriptor, allocation._work, allocation.offer = descriptor, None, None
    try:
        with _lock, RelaxedCapture():
            shared = _imports.get(key) or _Import(pool, key)
            shared.holders[id(allocation)] = None  # First, so that no finaliser unmaps it once its address is read.
            if not shared.address:
                shared.address = _import_pointer(pool, payload)
                _imports[key] = shared
            Allocation.__init__(allocation, shared.address, size, resource, stream, shared)
            shared.holders[id(allocation)] = loan
            complaint = _check_claims(allocation._address, size, resource)
        if complaint:
            raise ValueError(complaint)
        return allocation
    finally:
        del loan, allocation  # A traceback would keep the buffer borrowed and mapped.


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

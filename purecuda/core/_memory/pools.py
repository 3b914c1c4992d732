"""Memory resources that allocate from a pool, in stream order."""

from __future__ import annotations

from purecuda import core
from purecuda.bindings import driver
from purecuda.core._base.arguments import as_address, as_integer, as_options, as_size
from purecuda.core._base.call import call, driver_version, require_driver
from purecuda.core._base.contexts import RelaxedCapture
from purecuda.core._base.ownership import Closable, Native, unusable
from purecuda.core._memory.pool_settings import (
    PoolAttributes,
    borrow_pool,
    create_pool,
    current_pool,
    location_of,
    set_access,
)
from purecuda.core._memory.resource import MemoryResource, OnOneDevice
from purecuda.core._memory.stream_ordered import allocate_from_pool
from purecuda.core._stream import as_stream

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any
    from uuid import UUID

    from typing_extensions import Self

    from purecuda.core._device import Device
    from purecuda.core._memory.allocation import Allocation
    from purecuda.core._memory.buffer import Buffer
    from purecuda.core._memory.ipc import IPCAllocationHandle, IPCBufferDescriptor
    from purecuda.core._memory.peer_access import PeerAccess
    from purecuda.core._options import DeviceMemoryResourceOptions, PinnedMemoryResourceOptions
    from purecuda.core._stream import NativeStream, Stream
    from purecuda.core.graph import GraphBuilder
    from purecuda.core.typing import DevicePointerType

_shared_host_pools: dict[int, Native] = {}  # By NUMA node, for drivers that have no default host pool.


class PoolResource(Closable[Native], MemoryResource):
    """Allocations hold the pool too, so an owned pool is destroyed only after the last of them."""

    __slots__ = ("_mapped", "_owned", "_shared_by")

    def _take(
        self, pool: Native | None, *, owned: bool, shared_by: IPCAllocationHandle | None = None, mapped: bool = False
    ) -> None:
        self._owner, self._owned, self._shared_by, self._mapped = pool, owned, shared_by, mapped

    def allocate(self, size: int, *, stream: Stream | GraphBuilder) -> Buffer:
        """Allocate `size` bytes, usable by work that is queued on `stream` from now on."""
        pool = self._owner
        if pool is None:
            raise unusable(self)
        if self._mapped:
            raise TypeError("a mapped pool cannot allocate: it receives the buffers that its exporter allocates")
        return allocate_from_pool(self, pool, size, stream)

    def deallocate(self, ptr: DevicePointerType, size: int, *, stream: Stream | GraphBuilder) -> None:
        """Free memory that no Buffer owns, after the work queued so far on `stream`. Works after close() too."""
        free_in_stream_order(ptr, stream)

    def close(self) -> None:
        """Stop allocating. A pool that this resource created is destroyed once its buffers are closed."""
        self._take(None, owned=False)

    def trim(self, min_bytes_to_keep: int = 0) -> None:
        """Give the pool's unused memory back to the system. A free counts only once its stream was synchronised."""
        keep, pool = as_size(min_bytes_to_keep, "min_bytes_to_keep"), self._open()
        with RelaxedCapture():
            call(driver.cuMemPoolTrimTo, pool._address, keep)

    @property
    def attributes(self) -> PoolAttributes:
        """The pool's usage and policies."""
        return PoolAttributes(self._open())

    @property
    def handle(self) -> driver.CUmemoryPool:
        """The CUmemoryPool, which is null once closed."""
        pool = self._owner
        return driver.CUmemoryPool(0 if pool is None else pool._address)

    @property
    def is_handle_owned(self) -> bool:
        """Whether this resource created or imported its pool."""
        return self._owned

    @property
    def is_device_accessible(self) -> bool:
        """True."""
        return True

    @property
    def is_ipc_enabled(self) -> bool:
        """Whether its buffers can be shared between processes."""
        return self._shared_by is not None

    @property
    def is_mapped(self) -> bool:
        """Whether the pool is another process's. Then it receives buffers, and cannot allocate."""
        return self._mapped

    @property
    def uuid(self) -> UUID | Any:  # Whoever shares a pool knows that it has one.
        """What a shared pool is known by in every process, or None."""
        handle = self._shared_by
        return None if handle is None else handle.uuid


def free_in_stream_order(ptr: DevicePointerType, stream: Stream | GraphBuilder) -> None:
    address, native = 0 if ptr is None else as_address(ptr, "ptr"), as_stream(stream)._open()
    with RelaxedCapture():
        call(driver.cuMemFreeAsync, address, native._address)


class ShareablePoolResource(PoolResource):
    __slots__ = ()

    def _create(self, location: driver.CUmemLocation, max_size: int, ipc_enabled: bool) -> None:
        if ipc_enabled:
            from purecuda.core._memory.ipc_pools import export_pool

            export_pool(self, location, max_size)
        else:
            self._take(create_pool(location, max_size=max_size), owned=True)

    @property
    def allocation_handle(self) -> IPCAllocationHandle:
        """The file descriptor that another process passes to from_allocation_handle(). This resource owns it."""
        handle = self._shared_by
        self._open()
        if handle is None:
            raise RuntimeError(f"this {type(self).__name__} is not IPC-enabled: create it with ipc_enabled=True")
        return handle

    def register(self, uuid: UUID) -> Self:
        """Enter this pool under its exporter's `uuid`, so that pickled buffers find it. Returns any earlier entry."""
        from purecuda.core._memory.ipc_pools import register

        return register(self, uuid)

    @classmethod
    def from_registry(cls, uuid: UUID) -> Self:
        """The open pool that was mapped or registered in this process under `uuid`."""
        from purecuda.core._memory.ipc_pools import look_up

        return look_up(uuid)  # type: ignore[no-any-return]

    def _describe(self, allocation: Allocation) -> IPCBufferDescriptor:
        from purecuda.core._memory.ipc_buffers import describe

        return describe(allocation)

    def _post(self, allocation: Allocation) -> tuple[object, ...]:
        from purecuda.core._memory.ipc_buffers import post

        return post(allocation)

    def _import_from_pool(self, descriptor: IPCBufferDescriptor, stream: NativeStream | None) -> Allocation:
        from purecuda.core._memory.ipc_buffers import import_allocation

        return import_allocation(self, descriptor, stream)

    def __reduce__(self) -> tuple[Any, ...]:
        if self.uuid is None or self.is_closed:
            from purecuda.core._event_ipc import NotShareableError

            cause = "has no uuid: register() it" if self.is_ipc_enabled else "is not IPC-enabled: pass ipc_enabled=True"
            cause = "has been closed" if self.is_closed else cause
            raise NotShareableError(f"this {type(self).__name__} cannot be pickled or copied, since it {cause}")
        return type(self).from_registry, (self.uuid,)


class DeviceMemoryResource(ShareablePoolResource, OnOneDevice):
    """Device memory from the device's current pool or, if options are given, from a new pool."""

    __module__ = "purecuda.core"
    __slots__ = ("_device_id",)

    def __init__(
        self, device_id: Device | int, options: DeviceMemoryResourceOptions | dict[str, Any] | None = None
    ) -> None:
        self._device_id = core.Device(device_id).device_id
        if options is not None:
            options = as_options(core.DeviceMemoryResourceOptions, options)
            self._create(location_of("device", self._device_id), options.max_size, options.ipc_enabled)
            return
        self._take(borrow_pool(call(driver.cuDeviceGetMemPool, self._device_id)), owned=False)
        # Left at 0, the pool would return its memory at every sync, and the next allocation would be slow.
        if not self.attributes.release_threshold:
            self.attributes.release_threshold = 2**64 - 1

    @classmethod
    def from_allocation_handle(cls, device_id: Device | int, alloc_handle: int | IPCAllocationHandle) -> Self:
        """Map another process's pool, which is on this device. A file descriptor given as an int stays the caller's."""
        from purecuda.core._memory.ipc_pools import import_pool

        resource = cls.__new__(cls)
        resource._device_id = core.Device(device_id).device_id
        return import_pool(resource, alloc_handle)

    @property
    def peer_accessible_by(self) -> PeerAccess:
        """The other devices that can use this pool's memory, as a set to change or assign."""
        from purecuda.core._memory.peer_access import PeerAccess

        self._open()
        return PeerAccess(self)

    @peer_accessible_by.setter
    def peer_accessible_by(self, devices: Iterable[Device | int]) -> None:
        self.peer_accessible_by._assign(devices)


class PinnedMemoryResource(ShareablePoolResource):
    """Page-locked host memory from a pool, which the current device can use too. Options make a new pool."""

    __module__ = "purecuda.core"
    __slots__ = ("_admitted", "_numa_id")
    _admitted: set[int]  # The devices that `ipc_pools` has given access to a received pool.

    def __init__(self, options: PinnedMemoryResourceOptions | dict[str, Any] | None = None) -> None:
        settings = as_options(core.PinnedMemoryResourceOptions, options)
        settings.__post_init__()  # A field may have been assigned since.
        self._numa_id = -1 if settings.numa_id is None else as_integer(settings.numa_id, "numa_id")
        device = core.Device()
        require_driver(12020, "PinnedMemoryResource", "use LegacyPinnedMemoryResource")
        node = self._numa_id
        # A shared pool must be on a node, and so must every host pool before CUDA 13.
        if node < 0 and (settings.ipc_enabled or driver_version() < 13000):
            node = max(device.properties.host_numa_id, 0)
        if settings.ipc_enabled:
            self._numa_id = node
        location = location_of("host") if node < 0 else location_of("host_numa", node)
        if options is not None:
            self._create(location, settings.max_size, settings.ipc_enabled)
        elif node < 0:
            self._take(current_pool(location), owned=False)
        else:
            pool = _shared_host_pools.get(node) or _shared_host_pools.setdefault(node, create_pool(location))
            self._take(pool, owned=False)
        self._admit(device)

    @classmethod
    def from_allocation_handle(cls, alloc_handle: int | IPCAllocationHandle) -> Self:
        """Map another process's pool. A file descriptor given as an int stays the caller's."""
        from purecuda.core._memory.ipc_pools import admit_receiver, import_pool

        resource = cls.__new__(cls)
        resource._numa_id = -1
        resource = import_pool(resource, alloc_handle)
        admit_receiver(resource)
        return resource

    def _admit(self, device: Device) -> None:
        if self._works_on(device):
            set_access(self._open(), {device.device_id: True})

    def _works_on(self, device: Device) -> bool:
        properties, on_node = device.properties, self._numa_id >= 0 or self.is_ipc_enabled
        if properties.host_numa_memory_pools_supported if on_node else properties.host_memory_pools_supported:
            return True
        return driver_version() < 13000  # Such a driver cannot be asked.

    def allocate(self, size: int, *, stream: Stream | GraphBuilder) -> Buffer:
        """Allocate `size` bytes in stream order: synchronise `stream` before the host touches them."""
        device = as_stream(stream).device
        if not self._works_on(device):
            raise RuntimeError(f"device {device.device_id} has no host memory pools: use LegacyPinnedMemoryResource")
        return super().allocate(size, stream=stream)

    @property
    def numa_id(self) -> int:
        """The NUMA node that was asked for, or chosen for a shared pool. Otherwise -1."""
        return self._numa_id

    @property
    def device_id(self) -> int:
        """-1, as for all host memory."""
        return -1

    @property
    def is_host_accessible(self) -> bool:
        """True."""
        return True

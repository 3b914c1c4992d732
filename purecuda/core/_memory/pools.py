"""Memory resources that allocate from a pool, in stream order."""

from __future__ import annotations

from ctypes import Structure, byref, c_char, c_int, c_size_t, c_uint64, c_void_p

from purecuda import core
from purecuda._ffi.scalars import word
from purecuda.bindings._check import driver_error
from purecuda.bindings._libraries import DRIVER, libcuda
from purecuda.core._base.arguments import as_address, as_integer, as_options, as_size
from purecuda.core._base.resource import Closable, Owned, closed_error
from purecuda.core._context import context_error, require_driver
from purecuda.core._memory.buffer import Buffer
from purecuda.core._memory.pool_settings import DEVICE_LOCATION, PoolAttributes, RelaxedCapture, set_access
from purecuda.core._memory.resource import MemoryResource
from purecuda.core._memory.stream_ordered import allocate_from_pool
from purecuda.core._stream import Stream, as_stream

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from purecuda.bindings.driver import CUmemoryPool
    from purecuda.core._device import Device
    from purecuda.core._memory.peer_access import PeerAccess
    from purecuda.core._options import DeviceMemoryResourceOptions, PinnedMemoryResourceOptions
    from purecuda.core.graph import GraphBuilder
    from purecuda.core.typing import DevicePointerType

_HOST_LOCATION, _HOST_NUMA_LOCATION = 2, 3
_PINNED = 1

_shared_host_pools: dict[int, tuple[int, Closable]] = {}  # By NUMA node, for drivers that have no default host pool.


class _PoolProperties(Structure):
    _fields_ = (
        ("allocation_type", c_int),
        ("handle_types", c_int),
        ("location", c_int * 2),
        ("security_attributes", c_void_p),
        ("max_size", c_size_t),
        ("reserved", c_char * 56),
    )


def _create_pool(location: tuple[int, int], ipc_enabled: bool = False, max_size: int = 0) -> tuple[int, Closable]:
    if ipc_enabled:
        raise NotImplementedError("purecuda.core has no IPC pools: use cuMemPoolCreate and cuMemPoolExportPointer")
    max_size = as_size(max_size, "max_size")
    if max_size:
        require_driver(12020, "a pool's max_size")
    cell = c_uint64()
    if status := libcuda.cuMemPoolCreate(byref(cell), byref(_PoolProperties(_PINNED, 0, location, None, max_size))):
        raise driver_error(status, "cuMemPoolCreate")
    return cell.value, Owned(word(cell.value), "cuMemPoolDestroy")


def _borrow_pool(address: int) -> tuple[int, Closable]:
    pool = Closable()
    pool._handle = word(address)
    return address, pool


class _PoolResource(Closable, MemoryResource):
    # Buffers hold `_pool` too, so an owned pool is destroyed only after the last of them.
    __slots__ = ("_address", "_owned", "_pool")
    _pool: Any

    def __init__(self, address: int, pool: Closable, *, owned: bool) -> None:
        self._address, self._pool, self._owned = address, pool, owned
        self._handle = pool._handle

    def allocate(self, size: int, *, stream: Stream | GraphBuilder) -> Buffer:
        """Allocate `size` bytes, usable by work that is queued on `stream` from now on."""
        pool = self._pool
        if pool is None:
            raise closed_error(self)
        return allocate_from_pool(self, pool, size, stream)

    def deallocate(self, ptr: DevicePointerType, size: int, *, stream: Stream | GraphBuilder) -> None:
        """Free memory that no Buffer owns, after the work queued so far on `stream`. Works after close() too."""
        address = 0 if ptr is None else as_address(ptr, "ptr")
        if status := libcuda.cuMemFreeAsync(word(address), as_stream(stream)._handle):
            raise context_error(status, "cuMemFreeAsync")

    def close(self) -> None:
        """Stop allocating. A pool that this resource created is destroyed once its buffers are closed."""
        self._handle = self._pool = None

    def trim(self, min_bytes_to_keep: int = 0) -> None:
        """Give the pool's unused memory back to the system. A free counts only once its stream was synchronised."""
        keep = word(as_size(min_bytes_to_keep, "min_bytes_to_keep"))
        with RelaxedCapture():
            if status := libcuda.cuMemPoolTrimTo(self._open_handle(), keep):
                raise driver_error(status, "cuMemPoolTrimTo")

    @property
    def attributes(self) -> PoolAttributes:
        """The pool's usage and policies."""
        self._open_handle()
        return PoolAttributes(self._pool)

    @property
    def handle(self) -> CUmemoryPool:
        """The CUmemoryPool, which is null once closed."""
        from purecuda.bindings.driver import CUmemoryPool

        return CUmemoryPool(0 if self._handle is None else self._address)

    @property
    def is_handle_owned(self) -> bool:
        """Whether this resource created its pool."""
        return self._owned

    @property
    def is_device_accessible(self) -> bool:
        return True

    @property
    def is_ipc_enabled(self) -> bool:
        """False, since purecuda.core makes no IPC pools."""
        return False

    @property
    def is_mapped(self) -> bool:
        """False, since purecuda.core maps no pools from other processes."""
        return False


class DeviceMemoryResource(_PoolResource):
    """Device memory from the device's current pool or, if options are given, from a new pool."""

    __slots__ = ("_device_id",)

    def __init__(self, device_id: Device | int, options: DeviceMemoryResourceOptions | None = None) -> None:
        self._device_id = core.Device(device_id).device_id
        if options is not None:
            options = as_options(core.DeviceMemoryResourceOptions, options)
            location = (DEVICE_LOCATION, self._device_id)
            super().__init__(*_create_pool(location, options.ipc_enabled, options.max_size), owned=True)
            return
        cell = c_uint64()
        if status := libcuda.cuDeviceGetMemPool(byref(cell), self._device_id):
            raise driver_error(status, "cuDeviceGetMemPool")
        super().__init__(*_borrow_pool(cell.value), owned=False)
        # Left at 0, the pool would return its memory at every sync, and the next allocation would be slow.
        if not self.attributes.release_threshold:
            self.attributes.release_threshold = 2**64 - 1

    @property
    def device_id(self) -> int:
        return self._device_id

    @property
    def is_host_accessible(self) -> bool:
        return False

    @property
    def peer_accessible_by(self) -> PeerAccess:
        """The other devices that can use this pool's memory, as a set to change or assign."""
        from purecuda.core._memory.peer_access import PeerAccess

        self._open_handle()
        return PeerAccess(self)

    @peer_accessible_by.setter
    def peer_accessible_by(self, devices: Iterable[Device | int]) -> None:
        self.peer_accessible_by._assign(devices)


class PinnedMemoryResource(_PoolResource):
    """Page-locked host memory from a pool, which the current device can use too. Options make a new pool."""

    __slots__ = ("_numa_id",)

    def __init__(self, options: PinnedMemoryResourceOptions | None = None) -> None:
        settings = as_options(core.PinnedMemoryResourceOptions, options)
        self._numa_id = -1 if settings.numa_id is None else as_integer(settings.numa_id, "numa_id")
        if settings.numa_id is not None and not 0 <= self._numa_id < 2**31:
            raise ValueError(f"numa_id must be a NUMA node's number, from 0, or None; got {self._numa_id}")
        device = core.Device()
        require_driver(12020, "PinnedMemoryResource", "use LegacyPinnedMemoryResource")
        if self._numa_id >= 0:
            location = (_HOST_NUMA_LOCATION, self._numa_id)
        elif DRIVER.version() >= 13000:
            location = (_HOST_LOCATION, 0)
        else:  # Before CUDA 13, every host pool is on a node.
            location = (_HOST_NUMA_LOCATION, max(device.properties.host_numa_id, 0))
        if options is None:
            super().__init__(*_shared_host_pool(location), owned=False)
        else:
            super().__init__(*_create_pool(location, settings.ipc_enabled, settings.max_size), owned=True)
        if self._works_on(device):
            set_access(self._handle, {device.device_id: True})

    def _works_on(self, device: Device) -> bool:
        properties = device.properties
        if (
            properties.host_numa_memory_pools_supported
            if self._numa_id >= 0
            else properties.host_memory_pools_supported
        ):
            return True
        return DRIVER.version() < 13000  # Such a driver cannot be asked.

    def allocate(self, size: int, *, stream: Stream | GraphBuilder) -> Buffer:
        """Allocate `size` bytes in stream order: synchronise `stream` before the host touches them."""
        device = as_stream(stream).device
        if not self._works_on(device):
            raise RuntimeError(f"device {device.device_id} has no host memory pools: use LegacyPinnedMemoryResource")
        return super().allocate(size, stream=stream)

    @property
    def numa_id(self) -> int:
        """The NUMA node that was asked for, or -1."""
        return self._numa_id

    @property
    def device_id(self) -> int:
        return -1

    @property
    def is_host_accessible(self) -> bool:
        return True


def _shared_host_pool(location: tuple[int, int]) -> tuple[int, Closable]:
    kind, node = location
    if kind == _HOST_NUMA_LOCATION:
        return _shared_host_pools.get(node) or _shared_host_pools.setdefault(node, _create_pool(location))
    cell = c_uint64()
    if status := libcuda.cuMemGetMemPool(byref(cell), (c_int * 2)(*location), _PINNED):
        raise driver_error(status, "cuMemGetMemPool", "If host pools are unsupported, use LegacyPinnedMemoryResource.")
    return _borrow_pool(cell.value)

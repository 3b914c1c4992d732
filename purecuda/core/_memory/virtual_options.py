"""The options of virtual memory, and what they come to in the driver's terms."""

from __future__ import annotations

import sys
from collections.abc import Iterable
from dataclasses import dataclass, field

from purecuda import core
from purecuda.bindings import driver
from purecuda.core._base.arguments import as_address, as_integer, as_size
from purecuda.core._base.call import call, require_driver
from purecuda.core._base.type_hints import resolve_type_hints
from purecuda.core._memory.pool_settings import access_rule, allocation_type, location_of
from purecuda.core.typing import (
    VirtualMemoryAccessType,
    VirtualMemoryAllocationType,
    VirtualMemoryGranularityType,
    VirtualMemoryHandleType,
    VirtualMemoryLocationType,
)

_SMALLEST_PAGE = 4096
_HANDLE_TYPES = {None: "NONE", "posix_fd": "POSIX_FILE_DESCRIPTOR", "win32_kmt": "WIN32_KMT", "fabric": "FABRIC"}


@dataclass
class VirtualMemoryResourceOptions:
    """How a VirtualMemoryResource makes and maps memory. An enum's string is accepted in its place.

    - `allocation_type`: only "pinned" is possible.
    - `location_type`: "device", "host", or "host_numa" with a `numa_id`.
    - `handle_type`: how buffers are shared with other processes: "posix_fd", "fabric", or None for not at all, which
      "host" requires. On Windows the default is None.
    - `granularity`: whether sizes are rounded up to the "minimum" or the "recommended" multiple.
    - `gpu_direct_rdma`: whether network cards may access the memory.
    - `addr_hint`: the address to try for. 0 or None leaves it to the driver, and keeps room for growth after a buffer.
    - `addr_align`: a power of two that the address is a multiple of, or None for the granularity.
    - `peers`: the ordinals of other devices that get access, kept as a tuple.
    - `self_access`, `peer_access`: "rw", "r" or None, for the memory's own place and for `peers`.
    - `numa_id`: the node for "host_numa".
    """

    __module__ = "purecuda.core"
    allocation_type: VirtualMemoryAllocationType | str = VirtualMemoryAllocationType.PINNED
    location_type: VirtualMemoryLocationType | str = VirtualMemoryLocationType.DEVICE
    handle_type: VirtualMemoryHandleType | str | None = field(
        default_factory=lambda: None if sys.platform == "win32" else VirtualMemoryHandleType.POSIX_FD
    )
    granularity: VirtualMemoryGranularityType | str = VirtualMemoryGranularityType.RECOMMENDED
    gpu_direct_rdma: bool = False
    addr_hint: int | None = 0
    addr_align: int | None = None
    peers: Iterable[int] = field(default_factory=tuple)
    self_access: VirtualMemoryAccessType | str | None = VirtualMemoryAccessType.READ_WRITE
    peer_access: VirtualMemoryAccessType | str | None = VirtualMemoryAccessType.READ_WRITE
    numa_id: int | None = None

    def __post_init__(self) -> None:
        if not isinstance(self.peers, Iterable):
            raise TypeError(f"peers must be a sequence of devices' ordinals; got {type(self.peers).__name__}")
        self.peers = tuple(self.peers)
        _check_fields(self)


def _check_fields(options: VirtualMemoryResourceOptions) -> None:
    if VirtualMemoryAllocationType._coerce(options.allocation_type, "allocation_type") != "pinned":
        raise ValueError("allocation_type must be 'pinned': for managed memory, use ManagedMemoryResource")
    if VirtualMemoryLocationType._coerce(options.location_type, "location_type") == "host_numa_current":
        raise ValueError("the driver cannot allocate at 'host_numa_current': use 'host_numa' with a numa_id")
    if options.handle_type is not None:
        VirtualMemoryHandleType._coerce(options.handle_type, "handle_type")
    VirtualMemoryGranularityType._coerce(options.granularity, "granularity")
    if as_address(options.addr_hint or 0, "addr_hint") % _SMALLEST_PAGE:
        raise ValueError(f"addr_hint must be a multiple of the granularity; got {options.addr_hint}")
    if as_size(options.addr_align or 0, "addr_align").bit_count() > 1:
        raise ValueError(f"addr_align must be a power of two, or None; got {options.addr_align}")
    _peers(options)
    _access(options.self_access, "self_access")
    _access(options.peer_access, "peer_access")
    if options.numa_id is not None and not 0 <= as_integer(options.numa_id, "numa_id") < 2**31:
        raise ValueError(f"numa_id must be >= 0 and name a node; got {options.numa_id}. Without NUMA, there is node 0")


def _peers(options: VirtualMemoryResourceOptions) -> list[int]:
    try:
        ordinals = list(dict.fromkeys(map(int, options.peers)))
    except (TypeError, ValueError):
        raise TypeError(f"peers must be Devices or their ordinals; got {options.peers!r}") from None
    if not all(0 <= each < 2**31 for each in ordinals):
        raise ValueError(f"peers must be devices' ordinals, from 0; got {options.peers!r}")
    return ordinals


def driver_handle_type(handle_type: str | None) -> driver.CUmemAllocationHandleType:
    return driver.CUmemAllocationHandleType[f"CU_MEM_HANDLE_TYPE_{_HANDLE_TYPES[handle_type]}"]


def check_place(options: VirtualMemoryResourceOptions, device_id: int) -> driver.CUmemLocation:
    """Refuse a location or handle type that the device or the driver does not support."""
    _check_fields(options)
    kind = VirtualMemoryLocationType(options.location_type)
    if (kind == "host_numa") != (options.numa_id is not None):
        raise ValueError(
            f"location_type 'host_numa' requires a numa_id, and no other takes one; got {kind.value!r} "
            f"with numa_id={options.numa_id!r}"
        )
    if kind == "host" and options.handle_type is not None:
        raise ValueError("memory at location_type 'host' cannot be shared: pass handle_type=None")
    if kind == "device":
        _check_device(options, device_id)
        return location_of(kind, device_id)
    node = 0 if options.numa_id is None else as_integer(options.numa_id, "numa_id")
    require_driver(13000 if kind == "host" else 12020, f"virtual memory at location_type {kind.value!r}")
    return location_of(kind, node)


def _check_device(options: VirtualMemoryResourceOptions, device_id: int) -> None:
    properties = core.Device(device_id).properties
    if not properties.virtual_memory_management_supported:
        raise RuntimeError(f"device {device_id} does not support virtual memory management (VMM)")
    if options.gpu_direct_rdma and not properties.gpu_direct_rdma_supported:
        raise RuntimeError(f"device {device_id} does not support GPU Direct RDMA")
    if options.handle_type == "fabric":
        require_driver(12030, "handle_type 'fabric'")
        attribute = driver.CUdevice_attribute.CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_FABRIC_SUPPORTED
        if not call(driver.cuDeviceGetAttribute, attribute, device_id):
            raise RuntimeError(f"device {device_id} has no fabric handles: they need NVLink and an IMEX channel")


class Plan:
    """Checked options as the driver takes them. Options can be changed at any time, so each use makes one."""

    def __init__(self, options: VirtualMemoryResourceOptions, device_id: int) -> None:
        location = check_place(options, device_id)
        self.handle_type = options.handle_type
        if self.handle_type is not None:
            self.handle_type = VirtualMemoryHandleType._coerce(self.handle_type, "handle_type")
        self.properties = properties = driver.CUmemAllocationProp()
        properties.type, properties.location = allocation_type(managed=False), location
        properties.requestedHandleTypes = driver_handle_type(self.handle_type)
        properties.allocFlags.gpuDirectRDMACapable = int(bool(options.gpu_direct_rdma))
        self.grain = self.granularity(VirtualMemoryGranularityType._coerce(options.granularity, "granularity"))
        self.hint = as_address(options.addr_hint or 0, "addr_hint")
        self.alignment = as_size(options.addr_align or self.grain, "addr_align")
        own, others = _access(options.self_access, "self_access"), _access(options.peer_access, "peer_access")
        self.access = [access_rule(location, own)] if own else []
        for peer in _peers(options):
            if others and peer != device_id:
                self.access.append(access_rule(location_of("device", peer), others))

    def granularity(self, which: str) -> int:
        flag = getattr(driver.CUmemAllocationGranularity_flags, f"CU_MEM_ALLOC_GRANULARITY_{which.upper()}")
        return call(driver.cuMemGetAllocationGranularity, self.properties, flag)

    def round_up(self, size: object, name: str) -> int:
        size = as_size(size, name)
        return as_size(size + -size % self.grain, f"{name}, rounded up to a multiple of {self.grain},")


def _access(given: object, name: str) -> str | None:
    return None if given is None else VirtualMemoryAccessType._coerce(given, name)


resolve_type_hints(globals(), VirtualMemoryResourceOptions)

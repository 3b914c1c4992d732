"""Memory resources that allocate at once, not in stream order."""

from __future__ import annotations

from purecuda.bindings import driver
from purecuda.core._base.arguments import as_address, as_size
from purecuda.core._base.call import call
from purecuda.core._base.contexts import primary_context
from purecuda.core._memory.allocating import allocate_at_once
from purecuda.core._memory.allocation import ResourceAllocation
from purecuda.core._memory.buffer import Buffer
from purecuda.core._memory.resource import MemoryResource, OnOneDevice
from purecuda.core._stream import as_stream, default_stream

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from purecuda.core._stream import Stream
    from purecuda.core.graph import GraphBuilder
    from purecuda.core.typing import DevicePointerType


def _allocate(resource: MemoryResource, name: str, free: Callable[[int], Any], size: int, stream: object) -> Buffer:
    size = as_size(size, "size")
    if stream is not None:
        as_stream(stream)
    address = allocate_at_once(name, free, size) if size else 0
    return Buffer._of(ResourceAllocation(address, size, resource, default_stream()._pin()))


def _free(function: Callable[[int], Any], ptr: DevicePointerType, stream: Stream | GraphBuilder | None) -> None:
    address = 0 if ptr is None else as_address(ptr, "ptr")
    if stream is not None:
        as_stream(stream).sync()
    if address:
        call(function, address)


class LegacyPinnedMemoryResource(MemoryResource):
    """Page-locked host memory from cuMemAllocHost, which the host and every device can use. Works on any driver."""

    __module__ = "purecuda.core"

    def allocate(self, size: int, *, stream: Stream | GraphBuilder | None = None) -> Buffer:
        """Allocate `size` bytes, usable at once."""
        return _allocate(self, "cuMemAllocHost", driver.cuMemFreeHost, size, stream)

    def deallocate(self, ptr: DevicePointerType, size: int, *, stream: Stream | GraphBuilder | None = None) -> None:
        """Wait for `stream`, if one is given, and free the memory."""
        _free(driver.cuMemFreeHost, ptr, stream)

    @property
    def is_device_accessible(self) -> bool:
        """True: every device can use it."""
        return True

    @property
    def is_host_accessible(self) -> bool:
        """True."""
        return True

    @property
    def device_id(self) -> int:
        """-1, since the memory is on no device."""
        return -1


class SynchronousDeviceMemory(OnOneDevice):
    """Device memory from cuMemAlloc: the default resource of a device that has no memory pools."""

    __module__ = "purecuda.core"

    def __init__(self, device_id: int) -> None:
        self._device_id = device_id

    def allocate(self, size: int, *, stream: Stream | GraphBuilder | None = None) -> Buffer:
        """Allocate `size` bytes, usable at once."""
        with primary_context(self._device_id)._current():
            return _allocate(self, "cuMemAlloc", driver.cuMemFree, size, stream)

    def deallocate(self, ptr: DevicePointerType, size: int, *, stream: Stream | GraphBuilder | None = None) -> None:
        """Wait for `stream`, if one is given, and free the memory."""
        with primary_context(self._device_id)._current():
            _free(driver.cuMemFree, ptr, stream)

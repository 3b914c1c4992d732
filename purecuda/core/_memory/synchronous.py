"""Memory resources that allocate at once, not in stream order."""

from __future__ import annotations

from ctypes import byref, c_uint64

from purecuda._ffi.scalars import word
from purecuda.bindings._libraries import libcuda
from purecuda.core._base.arguments import as_address, as_size
from purecuda.core._context import context_error, primary_context
from purecuda.core._interop.exports import release_finished
from purecuda.core._memory.buffer import Buffer
from purecuda.core._memory.resource import MemoryResource
from purecuda.core._stream import as_stream

TYPE_CHECKING = False
if TYPE_CHECKING:
    from purecuda.core._stream import Stream
    from purecuda.core.graph import GraphBuilder
    from purecuda.core.typing import DevicePointerType


def _allocate(resource: MemoryResource, function: str, size: int, stream: Stream | GraphBuilder | None) -> Buffer:
    size = as_size(size, "size")
    if stream is not None:
        as_stream(stream)
    release_finished(everything=True)
    cell = c_uint64()
    if size and (status := getattr(libcuda, function)(byref(cell), word(size))):
        raise context_error(status, function)
    return Buffer.from_handle(cell.value, size, resource)


def _free(function: str, ptr: DevicePointerType, stream: Stream | GraphBuilder | None) -> None:
    address = 0 if ptr is None else as_address(ptr, "ptr")
    if stream is not None:
        as_stream(stream).sync()
    if address and (status := getattr(libcuda, function)(word(address))):
        raise context_error(status, function)


class LegacyPinnedMemoryResource(MemoryResource):
    """Page-locked host memory from cuMemAllocHost, which the host and every device can use. Works on any driver."""

    def allocate(self, size: int, *, stream: Stream | GraphBuilder | None = None) -> Buffer:
        """Allocate `size` bytes, usable at once."""
        return _allocate(self, "cuMemAllocHost", size, stream)

    def deallocate(self, ptr: DevicePointerType, size: int, *, stream: Stream | GraphBuilder | None = None) -> None:
        """Wait for `stream`, if one is given, and free the memory."""
        _free("cuMemFreeHost", ptr, stream)

    @property
    def is_device_accessible(self) -> bool:
        return True

    @property
    def is_host_accessible(self) -> bool:
        return True

    @property
    def device_id(self) -> int:
        return -1


class SynchronousDeviceMemory(MemoryResource):
    """Device memory from cuMemAlloc: the default resource of a device that has no memory pools."""

    def __init__(self, device_id: int) -> None:
        self._device_id = device_id

    def allocate(self, size: int, *, stream: Stream | GraphBuilder | None = None) -> Buffer:
        with primary_context(self._device_id)._current():
            return _allocate(self, "cuMemAlloc", size, stream)

    def deallocate(self, ptr: DevicePointerType, size: int, *, stream: Stream | GraphBuilder | None = None) -> None:
        with primary_context(self._device_id)._current():
            _free("cuMemFree", ptr, stream)

    @property
    def is_device_accessible(self) -> bool:
        return True

    @property
    def is_host_accessible(self) -> bool:
        return False

    @property
    def device_id(self) -> int:
        return self._device_id

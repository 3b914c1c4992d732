"""The interface of allocators."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from purecuda.core._memory.buffer import Buffer
    from purecuda.core._stream import Stream
    from purecuda.core.graph import GraphBuilder
    from purecuda.core.typing import DevicePointerType


class MemoryResource:
    """The base of allocators. A subclass's allocate() returns `Buffer.from_handle(ptr, size, self, stream=stream)`."""

    __module__ = "purecuda.core"

    def allocate(self, size: int, *, stream: Stream | GraphBuilder) -> Buffer:
        """Allocate `size` bytes, usable by work that is queued on `stream` from now on."""
        raise self._missing("allocate")

    def deallocate(self, ptr: DevicePointerType, size: int, *, stream: Stream | GraphBuilder) -> None:
        """Free memory from allocate(), after the work queued so far on `stream`. Its last holder calls this."""
        raise self._missing("deallocate")

    @property
    def is_device_accessible(self) -> bool:
        """Whether a GPU can use this resource's memory."""
        raise self._missing("is_device_accessible")

    @property
    def is_host_accessible(self) -> bool:
        """Whether the CPU can use this resource's memory."""
        raise self._missing("is_host_accessible")

    @property
    def is_managed(self) -> bool:
        """Whether the driver moves the memory between the host and devices on demand."""
        return False

    @property
    def device_id(self) -> int:
        """The device that holds the memory, or -1 for host memory."""
        raise self._missing("device_id")

    def _missing(self, member: str) -> TypeError:
        return TypeError(f"{type(self).__name__} has no {member}: a subclass of MemoryResource must implement it")


class OnOneDevice(MemoryResource):
    """The base of resources whose memory is on the device `_device_id`."""

    _device_id: int

    @property
    def is_device_accessible(self) -> bool:
        """True."""
        return True

    @property
    def is_host_accessible(self) -> bool:
        """False."""
        return False

    @property
    def device_id(self) -> int:
        """The device that holds the memory."""
        return self._device_id

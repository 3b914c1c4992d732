"""Memory that a graph allocates and frees each time that it runs."""

from __future__ import annotations

from purecuda import core
from purecuda.bindings import driver
from purecuda.core._base.arguments import as_size
from purecuda.core._base.call import call, driver_error
from purecuda.core._base.contexts import RelaxedCapture
from purecuda.core._memory.allocation import RELEASED, Allocation
from purecuda.core._memory.buffer import Buffer
from purecuda.core._memory.pool_settings import Usage
from purecuda.core._memory.pools import free_in_stream_order
from purecuda.core._memory.resource import OnOneDevice
from purecuda.core._stream import as_stream

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from purecuda.core._device import Device
    from purecuda.core._stream import NativeStream, Stream
    from purecuda.core.graph import GraphBuilder
    from purecuda.core.typing import DevicePointerType

_resources: dict[tuple[type, int], GraphMemoryResource] = {}  # By class and device.


class _GraphAllocation(Allocation):
    """Released during the capture, it adds a node that frees it. Released later, it frees the last launch's memory."""

    __slots__ = ()
    _stream: NativeStream
    made_by_graph = True

    def _release(self) -> None:
        self._context, stream = RELEASED, self._stream
        with stream._context._current():
            (status,) = driver.cuMemFreeAsync(self._address, stream._address)
        # The memory exists only between a launch and its free, and no launch may have happened.
        if status and status != driver.CUresult.CUDA_ERROR_INVALID_VALUE:
            raise driver_error(status, "cuMemFreeAsync")


class GraphMemoryAttributes(Usage):
    """How much of a device's memory all graphs together have. The values are live."""

    __slots__ = ("_device_id",)

    def __init__(self, device_id: int) -> None:
        self._device_id = device_id

    def _read(self, name: str) -> Any:
        return call(driver.cuDeviceGetGraphMemAttribute, self._device_id, _attribute(name))

    def _write(self, name: str, value: int) -> None:
        call(driver.cuDeviceSetGraphMemAttribute, self._device_id, _attribute(name), value)


def _attribute(name: str) -> Any:
    return getattr(driver.CUgraphMem_attribute, f"CU_GRAPH_MEM_ATTR_{name}")


class GraphMemoryResource(OnOneDevice):
    """Device memory for a graph that is being captured. There is one resource for each device.

    Allocating adds a node to the graph, and so does closing the buffer before the capture ends.
    """

    __module__ = "purecuda.core"

    def __new__(cls, device_id: int | Device) -> GraphMemoryResource:
        resource = object.__new__(cls)
        resource._device_id = core.Device(device_id).device_id
        return _resources.setdefault((cls, resource._device_id), resource)

    def allocate(self, size: int, *, stream: Stream | GraphBuilder) -> Buffer:
        """Add a node that allocates `size` bytes, at the same address in every launch. `stream` must be capturing."""
        size, stream = as_size(size, "size"), as_stream(stream)
        if not stream._capture_status():
            raise RuntimeError(
                "a GraphMemoryResource cannot allocate on a stream that is not capturing: "
                "call begin_building() first, or use a DeviceMemoryResource"
            )
        native = stream._pin()
        if native._context._device_id != self._device_id:
            found = native._context._device_id
            raise ValueError(f"this resource is for device {self._device_id}, and the stream is on device {found}")
        address = int(call(driver.cuMemAllocAsync, size, native._address))
        return Buffer._of(_GraphAllocation(address, size, self, native))

    def deallocate(self, ptr: DevicePointerType, size: int, *, stream: Stream | GraphBuilder) -> None:
        """Free memory that no Buffer owns: in the graph if `stream` is capturing, and else after its work so far."""
        free_in_stream_order(ptr, stream)

    def close(self) -> None:
        """Does nothing, since the memory is the device's and not this object's."""

    def trim(self) -> None:
        """Give back to the system what the device keeps for graphs that are not running."""
        with RelaxedCapture():
            call(driver.cuDeviceGraphMemTrim, self._device_id)

    @property
    def attributes(self) -> GraphMemoryAttributes:
        """How much memory the device's graphs use and keep."""
        return GraphMemoryAttributes(self._device_id)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (core.Device(self._device_id),)

"""Devices: where every use of purecuda.core starts."""

from __future__ import annotations

from _thread import _local
from ctypes import byref, c_char, c_int

from purecuda import core
from purecuda.bindings._check import driver_error
from purecuda.bindings._libraries import libcuda
from purecuda.core._base.arguments import as_integer
from purecuda.core._compute_capability import ComputeCapability
from purecuda.core._context import INVALID_CONTEXT, Context, current_context, initialize, primary_context
from purecuda.core._event import create_event
from purecuda.core._memory.resource import MemoryResource
from purecuda.core._properties import DeviceProperties
from purecuda.core._stream import borrow_stream, create_stream, default_stream

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from purecuda.core._event import Event
    from purecuda.core._memory.buffer import Buffer
    from purecuda.core._options import EventOptions, StreamOptions
    from purecuda.core._stream import Stream
    from purecuda.core.graph import GraphBuilder
    from purecuda.core.typing import IsStreamType
    from purecuda.errors import CUDAError

# `devices` holds this thread's Device objects by ordinal. `current` adds the cell that cuCtxGetDevice writes to.
_this_thread = _local()
_READ_ONLY = ("compute_capability", "device_id", "properties")


class Device:
    """A GPU: the one with this ordinal or, by default, the one that is current in this thread, else device 0.

    There is one object for each thread and ordinal. Constructing it creates no context; set_current() does.
    """

    # The constants are slots because a property would take twice as long to read.
    __slots__ = ("__weakref__", "_context", "_memory_resource", "_name", "_primary_handle", "_uuid", *_READ_ONLY)

    device_id: int
    compute_capability: ComputeCapability
    properties: DeviceProperties
    _context: Context | None
    _primary_handle: Any  # None unless `_context` is the primary context.
    _memory_resource: MemoryResource | None
    _name: str | None
    _uuid: str | None

    def __new__(cls, device_id: Device | int | None = None) -> Device:
        try:
            if device_id is not None:
                return _this_thread.devices[device_id]  # type: ignore[no-any-return]
            pointer, cell, devices = _this_thread.current
            if not libcuda.cuCtxGetDevice(pointer):
                return devices[cell.value]  # type: ignore[no-any-return]
        except (AttributeError, KeyError, TypeError):
            pass
        return cls._look_up(device_id)

    @classmethod
    def _look_up(cls, device_id: object) -> Device:
        if isinstance(device_id, Device):
            return device_id
        initialize()
        if not hasattr(_this_thread, "current"):
            cell = c_int()
            _this_thread.devices = {}
            _this_thread.current = byref(cell), cell, _this_thread.devices
        devices: dict[int, Device] = _this_thread.devices
        ordinal = _current_ordinal() if device_id is None else as_integer(device_id, "device_id")
        if ordinal not in devices:
            count = _device_count()
            if not 0 <= ordinal < count:
                raise ValueError(
                    f"device_id must be within [0, {count}), got {ordinal}: this process sees {count} device(s), "
                    "which CUDA_VISIBLE_DEVICES may limit"
                )
            devices[ordinal] = cls._create(ordinal)
        return devices[ordinal]

    @classmethod
    def _create(cls, ordinal: int) -> Device:
        device = object.__new__(cls)
        properties = DeviceProperties._of(ordinal)
        capability = ComputeCapability(properties.compute_capability_major, properties.compute_capability_minor)
        for name, value in zip(_READ_ONLY, (capability, ordinal, properties), strict=True):
            object.__setattr__(device, name, value)
        device._context = device._primary_handle = device._memory_resource = device._name = device._uuid = None
        return device

    if not TYPE_CHECKING:  # A type checker would take this to mean that any name can be set.

        def __setattr__(self, name, value):
            if name in _READ_ONLY:
                raise AttributeError(f"Device.{name} is read-only")
            object.__setattr__(self, name, value)

    @classmethod
    def get_all_devices(cls) -> tuple[Device, ...]:
        """Every device that this process can see."""
        initialize()
        return tuple(cls(ordinal) for ordinal in range(_device_count()))

    def set_current(self, ctx: Context | None = None) -> Context | None:
        """Make this device's primary context current in this thread, creating it if need be.

        Given a context, make that one current instead, and return the one that it replaced.
        """
        if ctx is not None:
            return self._switch_to(ctx)
        handle = self._primary_handle
        if handle is None:
            self._context = primary_context(self.device_id)
            self._primary_handle = handle = self._context._handle
        if status := libcuda.cuCtxSetCurrent(handle):
            raise driver_error(status, "cuCtxSetCurrent")
        return None

    def _switch_to(self, context: Context) -> Context | None:
        if not isinstance(context, Context):
            raise TypeError(f"ctx must be a Context or None; got {type(context).__name__}")
        handle, previous = context._open_handle(), current_context()
        if status := libcuda.cuCtxSetCurrent(handle):
            raise driver_error(status, "cuCtxSetCurrent")
        device = self if context._device_id == self.device_id else Device(context._device_id)
        device._context, device._primary_handle = context, None
        return previous

    def _not_current(self) -> CUDAError:
        return core.CUDAError(
            f"Device {self.device_id} is not yet initialized in this thread: call its set_current() method first"
        )

    @property
    def context(self) -> Context:
        """The context that set_current() last chose."""
        if self._context is None:
            raise self._not_current()
        if self._context.is_closed:
            self._context = self._context._copy()
        return self._context

    def create_stream(self, obj: IsStreamType | None = None, options: StreamOptions | None = None) -> Stream:
        """Create a stream on this device, or borrow `obj`, another library's stream, and keep it alive."""
        context = self._context
        if context is None:
            raise self._not_current()
        if obj is None:
            return create_stream(context, options)
        if options is not None:
            raise ValueError("pass either obj, a stream to borrow, or options for a new stream; got both")
        return borrow_stream(obj)

    def create_event(self, options: EventOptions | None = None) -> Event:
        """Create an event on this device, for Stream.record()."""
        context = self._context
        if context is None:
            raise self._not_current()
        return create_event(context, options)

    def create_graph_builder(self) -> GraphBuilder:
        """A graph builder with a new stream of its own."""
        return self.create_stream().create_graph_builder()

    def allocate(self, size: int, *, stream: Stream | GraphBuilder) -> Buffer:
        """Allocate `size` bytes from `memory_resource`, usable by work that is queued on `stream` from now on."""
        if self._context is None:
            raise self._not_current()
        resource = self._memory_resource
        if resource is None:
            resource = self.memory_resource
        return resource.allocate(size, stream=stream)

    def sync(self) -> None:
        """Wait until all work in this device's context is done."""
        with self.context._current():
            if status := libcuda.cuCtxSynchronize():
                raise driver_error(status, "cuCtxSynchronize")

    @property
    def memory_resource(self) -> MemoryResource:
        """What allocate() uses: the device's current pool, unless you assign another resource."""
        if self._memory_resource is None:
            if self.properties.memory_pools_supported:
                self._memory_resource = core.DeviceMemoryResource(self)
            else:
                from purecuda.core._memory.synchronous import SynchronousDeviceMemory

                self._memory_resource = SynchronousDeviceMemory(self.device_id)
        return self._memory_resource

    @memory_resource.setter
    def memory_resource(self, mr: MemoryResource) -> None:
        if not isinstance(mr, MemoryResource):
            raise TypeError(f"memory_resource must be a MemoryResource; got {type(mr).__name__}")
        self._memory_resource = mr

    @property
    def default_stream(self) -> Stream:
        """The legacy default stream, or the per-thread one if CUDA_PYTHON_CUDA_PER_THREAD_DEFAULT_STREAM is set."""
        return default_stream()

    @property
    def arch(self) -> str:
        """The compute capability as in "sm_90": "90"."""
        major, minor = self.compute_capability
        return f"{major}{minor}"

    @property
    def name(self) -> str:
        if self._name is None:
            self._name = self._read_text("cuDeviceGetName")
        return self._name

    @property
    def pci_bus_id(self) -> str:
        """As in "0000:01:00.0"."""
        return self._read_text("cuDeviceGetPCIBusId")

    def _read_text(self, function: str) -> str:
        text = (c_char * 256)()
        if status := getattr(libcuda, function)(text, len(text), self.device_id):
            raise driver_error(status, function)
        return text.value.decode(errors="replace")

    @property
    def uuid(self) -> str:
        """The device's UUID, or its MIG instance's, without the prefix that nvidia-smi shows."""
        if self._uuid is None:
            raw = (c_char * 16)()
            if status := libcuda.cuDeviceGetUuid(raw, self.device_id):
                raise driver_error(status, "cuDeviceGetUuid")
            digits = raw.raw.hex()
            self._uuid = "-".join((digits[:8], digits[8:12], digits[12:16], digits[16:20], digits[20:]))
        return self._uuid

    def can_access_peer(self, peer: Device | int) -> bool:
        """Whether this device can be given access to the memory of `peer`."""
        peer_id = Device(peer).device_id
        possible = c_int(1)
        if peer_id != self.device_id and (
            status := libcuda.cuDeviceCanAccessPeer(byref(possible), self.device_id, peer_id)
        ):
            raise driver_error(status, "cuDeviceCanAccessPeer")
        return bool(possible.value)

    def to_system_device(self) -> core.system.Device:
        """The same GPU as NVML knows it, for monitoring."""
        return core.system.Device(uuid=self.uuid)

    def __int__(self) -> int:
        return self.device_id

    def __eq__(self, other: object) -> bool:
        return self.device_id == other.device_id if isinstance(other, Device) else NotImplemented

    def __hash__(self) -> int:
        return hash((Device, self.device_id))

    def __repr__(self) -> str:
        return f"<Device {self.device_id} ({self.name})>"

    def __reduce__(self) -> tuple[Callable[[str], Device], tuple[str]]:
        # Ordinals differ between processes.
        return _device_from_uuid, (self.uuid,)


def _device_from_uuid(uuid: str) -> Device:
    """Pickles name this function."""
    for device in Device.get_all_devices():
        if device.uuid == uuid:
            return device
    raise RuntimeError(f"this process cannot see the GPU with UUID {uuid}: check CUDA_VISIBLE_DEVICES")


def _device_count() -> int:
    count = c_int()
    if status := libcuda.cuDeviceGetCount(byref(count)):
        raise driver_error(status, "cuDeviceGetCount")
    return count.value


def _current_ordinal() -> int:
    ordinal = c_int()
    status = libcuda.cuCtxGetDevice(byref(ordinal))
    if status and status != INVALID_CONTEXT:
        raise driver_error(status, "cuCtxGetDevice")
    return 0 if status else ordinal.value

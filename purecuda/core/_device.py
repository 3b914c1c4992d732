"""Devices: where every use of purecuda.core starts. What a device makes is imported when it is first made."""

from __future__ import annotations

import sys
from _thread import _local

from purecuda import core
from purecuda._ffi.lazy import keep_old_names
from purecuda._ffi.scalars import INT32, INT64, as_int
from purecuda.bindings import driver
from purecuda.bindings._generated.driver import hot_constants
from purecuda.core._base import hot
from purecuda.core._base.call import call, driver_error, initialize
from purecuda.core._base.contexts import current_address, current_context, device_watchers, is_primary, primary_context
from purecuda.core._properties import ComputeCapability, DeviceProperties

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from purecuda.core._base.contexts import NativeContext
    from purecuda.core._context import Context
    from purecuda.core._event import Event
    from purecuda.core._memory.buffer import Buffer
    from purecuda.core._memory.resource import MemoryResource
    from purecuda.core._options import EventOptions, StreamOptions
    from purecuda.core._stream import Stream
    from purecuda.core.graph import GraphBuilder
    from purecuda.core.typing import IsStreamType

# `devices` holds this thread's Device objects by ordinal. `current` has a cell for cuCtxGetCurrent, and the
# Device for each context address that can never mean another device. `entered` is the stack of `with` blocks.
_this_thread = _local()
_READ_ONLY = ("compute_capability", "device_id", "properties")


class Device:
    """A GPU: the one with this ordinal or, by default, the one that is current in this thread, else device 0.

    There is one object for each thread and ordinal. Constructing it creates no context; set_current() does.
    """

    __module__ = "purecuda.core"
    # The constants are slots because a property would take twice as long to read.
    __slots__ = (
        "__weakref__",
        "_context",
        "_memory_resource",
        "_name",
        "_primary",
        "_resources",
        "_shown_context",
        "_uuid",
        *_READ_ONLY,
    )

    device_id: int
    compute_capability: ComputeCapability
    properties: DeviceProperties
    _context: NativeContext | None  # The one that set_current() last chose.
    _primary: NativeContext | None  # The same, if that is the primary context.
    _shown_context: Context | None
    _memory_resource: MemoryResource | None
    _resources: core.DeviceResources | None
    _name: str | None
    _uuid: str | None

    def __new__(cls, device_id: Device | int | None = None) -> Device:
        try:
            if device_id is not None:
                return _this_thread.devices[device_id]  # type: ignore[no-any-return]
            pointer, cell, by_context = _this_thread.current
            if not hot.cuCtxGetCurrent(pointer):
                return by_context[cell.value]  # type: ignore[no-any-return]
        except (AttributeError, KeyError, TypeError):
            pass
        return cls._look_up(device_id)

    @classmethod
    def _look_up(cls, device_id: object) -> Device:
        if isinstance(device_id, Device):
            return device_id
        initialize()
        if not hasattr(_this_thread, "current"):
            cell, pointer = hot.new_cell()
            _this_thread.devices, _this_thread.entered = {}, []
            _this_thread.current = pointer, cell, {}
        if device_id is None:
            return cls._current_one()
        devices: dict[int, Device] = _this_thread.devices
        ordinal = as_int(device_id, INT64, "device_id")
        if ordinal not in devices:
            count = _ask("cuDeviceGetCount")
            if not 0 <= ordinal < count:
                raise ValueError(
                    f"device_id must be within [0, {count}), got {ordinal}: this process sees {count} device(s), "
                    "which CUDA_VISIBLE_DEVICES may limit"
                )
            devices[ordinal] = cls._create(ordinal)
        return devices[ordinal]

    @classmethod
    def _current_one(cls) -> Device:
        address = current_address()
        device = cls(int(call(driver.cuCtxGetDevice)) if address else 0)
        if not address or is_primary(address):
            _this_thread.current[2][address] = device
        return device

    @classmethod
    def _create(cls, ordinal: int) -> Device:
        device = object.__new__(cls)
        properties = DeviceProperties._of(ordinal)
        capability = ComputeCapability(
            _ask("cuDeviceGetAttribute", hot_constants.CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR, ordinal),
            _ask("cuDeviceGetAttribute", hot_constants.CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR, ordinal),
        )
        for name, value in zip(_READ_ONLY, (capability, ordinal, properties), strict=True):
            object.__setattr__(device, name, value)
        device._context = device._primary = device._shown_context = None
        device._memory_resource = device._resources = device._name = device._uuid = None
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
        return tuple(cls(ordinal) for ordinal in range(_ask("cuDeviceGetCount")))

    def set_current(self, ctx: Context | None = None) -> Context | None:
        """Make this device's primary context current in this thread, creating it if need be.

        Given a context, make that one current instead, and return the one that it replaced.
        """
        if ctx is not None:
            return self._switch_to(ctx)
        context = self._primary
        if context is None or context.probe():
            self._context = self._primary = context = primary_context(self.device_id)
            self._shown_context = None
            for watcher in device_watchers:
                watcher(self.device_id)
        if status := hot.cuCtxSetCurrent(context._handle):
            raise driver_error(status, "cuCtxSetCurrent")
        return None

    def _switch_to(self, context: Context) -> Context | None:
        if not isinstance(context, core.Context):
            raise TypeError(f"ctx must be a Context or None; got {type(context).__name__}")
        native, previous = context._open(), current_context()
        call(driver.cuCtxSetCurrent, native._address)
        device = self if native._device_id == self.device_id else Device(native._device_id)
        device._context, device._primary, device._shown_context = native, None, context
        replaced = None if previous is None else core.Context._held_by_user(previous)
        context._remember()
        for watcher in device_watchers:
            watcher(native._device_id)
        return replaced

    def __enter__(self) -> Device:
        """Make this device's primary context current, until the end of the `with` block restores the earlier one."""
        Device()  # Sets up this thread's tables.
        _this_thread.entered.append((current_address(), self._context))
        try:
            self.set_current()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *exception: object) -> None:
        address, chosen = _this_thread.entered.pop()
        call(driver.cuCtxSetCurrent, address)
        if chosen is not None and chosen is not self._context:
            self._context, self._primary = chosen, None

    def _chosen_context(self) -> NativeContext:
        """The context that set_current() last chose. A primary one that has been reset since is taken up again."""
        context = self._context
        if context is None:
            raise core.CUDAError(
                f"Device {self.device_id} is not yet initialized in this thread: call its set_current() method first"
            )
        if context.probe() and is_primary(context._address):
            self._context = context = primary_context(self.device_id)
        return context

    @property
    def context(self) -> Context:
        """The context that set_current() last chose."""
        native, shown = self._chosen_context(), self._shown_context
        if shown is None or shown._owner is not native:
            self._shown_context = shown = core.Context._held_by_user(native)
        return shown

    def create_stream(
        self, obj: IsStreamType | None = None, options: StreamOptions | dict[str, Any] | None = None
    ) -> Stream:
        """Create a stream on this device, or borrow `obj`, another library's stream, and keep it alive."""
        context = self._chosen_context()
        if obj is None:
            return core.Stream._create(context, options)
        if options is not None:
            raise ValueError("pass either obj, a stream to borrow, or options for a new stream; got both")
        return core.Stream._borrow(obj)

    def create_event(self, options: EventOptions | dict[str, Any] | None = None) -> Event:
        """Create an event on this device, for Stream.record()."""
        context = self._context
        if context is not None and context.is_current():
            return core.Event._create(context, options, True)
        return core.Event._create(self._chosen_context(), options)

    def create_context(self, options: core.ContextOptions | dict[str, Any] | None = None) -> Context:
        """Create a green context, which runs on a share of `resources`. It does not become current."""
        from purecuda.core._device_resources import create_green_context

        return core.Context._of(create_green_context(self.device_id, options))._remember()

    def create_opaque_array(
        self, options: core.texture.OpaqueArrayOptions | dict[str, Any]
    ) -> core.texture.OpaqueArray:
        """Allocate an array for textures and surfaces."""
        return core.texture.OpaqueArray._create(self._chosen_context(), options)

    def create_mipmapped_array(
        self, options: core.texture.MipmappedArrayOptions | dict[str, Any]
    ) -> core.texture.MipmappedArray:
        """Allocate an array with several levels of detail."""
        return core.texture.MipmappedArray._create(self._chosen_context(), options)

    def create_texture_object(
        self,
        *,
        resource: core.texture.ResourceDescriptor,
        options: core.texture.TextureObjectOptions | dict[str, Any] | None = None,
    ) -> core.texture.TextureObject:
        """Create a texture, through which kernels sample this device's memory."""
        return core.texture.TextureObject._create(self._chosen_context(), resource, options)

    def create_surface_object(self, *, resource: core.texture.ResourceDescriptor) -> core.texture.SurfaceObject:
        """Create a surface, through which kernels read and write an array of this device."""
        return core.texture.SurfaceObject._create(self._chosen_context(), resource)

    def create_graph_builder(self) -> GraphBuilder:
        """A graph builder with a new stream of its own."""
        return self.create_stream().create_graph_builder()

    def allocate(self, size: int, *, stream: Stream | GraphBuilder) -> Buffer:
        """Allocate `size` bytes from `memory_resource`, usable by work that is queued on `stream` from now on."""
        if self._context is None:
            self._chosen_context()  # Raises.
        resource = self._memory_resource
        if resource is None:
            resource = self.memory_resource
        return resource.allocate(size, stream=stream)

    def sync(self) -> None:
        """Wait until all work in this device's context is done."""
        context = self._context or self._chosen_context()
        if current_address() != context._address:
            with self._chosen_context()._current():
                call(driver.cuCtxSynchronize)
        elif status := driver.cuCtxSynchronize()[0]:
            raise driver_error(status, "cuCtxSynchronize")
        # If the releaser is not loaded, no release is waiting. Importing it here would slow the import of Device.
        if catch_up := getattr(sys.modules.get("purecuda._ffi.releaser"), "catch_up", None):
            catch_up()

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
        if not isinstance(mr, core.MemoryResource):
            raise TypeError(f"memory_resource must be a MemoryResource; got {type(mr).__name__}")
        self._memory_resource = mr

    @property
    def resources(self) -> core.DeviceResources:
        """All of the device's multiprocessors and work queues, to share out among green contexts."""
        if self._resources is None:
            self._resources = core.DeviceResources._of(self.device_id)
        return self._resources

    @property
    def default_stream(self) -> Stream:
        """The legacy default stream, or the per-thread one if CUDA_PYTHON_CUDA_PER_THREAD_DEFAULT_STREAM is set."""
        return core.Stream._default()

    @property
    def arch(self) -> str:
        """The compute capability as in "sm_90": "90"."""
        major, minor = self.compute_capability
        return f"{major}{minor}"

    @property
    def name(self) -> str:
        """As in "NVIDIA H100 80GB HBM3"."""
        if self._name is None:
            self._name = self._read_text(driver.cuDeviceGetName)
        return self._name

    @property
    def pci_bus_id(self) -> str:
        """As in "0000:01:00.0"."""
        return self._read_text(driver.cuDeviceGetPCIBusId)

    def _read_text(self, function: Callable[[int, int], tuple[driver.CUresult, bytes]]) -> str:
        return call(function, 256, self.device_id).partition(b"\0")[0].decode(errors="replace")

    @property
    def uuid(self) -> str:
        """The device's UUID, or its MIG instance's, without the prefix that nvidia-smi shows."""
        if self._uuid is None:
            digits = call(driver.cuDeviceGetUuid, self.device_id).bytes.hex()
            self._uuid = "-".join((digits[:8], digits[8:12], digits[12:16], digits[16:20], digits[20:]))
        return self._uuid

    def can_access_peer(self, peer: Device | int) -> bool:
        """Whether this device can be given access to the memory of `peer`."""
        peer_id = Device(peer).device_id
        return peer_id == self.device_id or bool(call(driver.cuDeviceCanAccessPeer, self.device_id, peer_id))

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
        return Device._from_uuid, (self.uuid,)

    @classmethod
    def _from_uuid(cls, uuid: str) -> Device:
        """Pickles name this method."""
        for device in cls.get_all_devices():
            if device.uuid == uuid:
                return device
        raise RuntimeError(f"this process cannot see the GPU with UUID {uuid}: check CUDA_VISIBLE_DEVICES")


def _ask(function: str, *arguments: int) -> int:
    """The int that one of the hot set's start-up functions puts out."""
    cell = INT32.cell()
    if status := getattr(hot, function)(cell, *arguments):
        raise driver_error(status, function)
    return int(cell[0])


keep_old_names(globals())

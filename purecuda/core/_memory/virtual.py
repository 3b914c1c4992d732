"""Virtual memory: buffers whose addresses and physical memory are separate, so that they can grow without a copy."""

from __future__ import annotations

import sys
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from purecuda import core
from purecuda.bindings import driver
from purecuda.bindings._generated.driver.hot_constants import CU_STREAM_LEGACY
from purecuda.core._base.arguments import as_address, as_options, as_size
from purecuda.core._base.call import call
from purecuda.core._base.contexts import current_address, primary_context
from purecuda.core._event_ipc import teach_multiprocessing
from purecuda.core._memory.buffer import Buffer
from purecuda.core._memory.queued_work import wait_for_all_work
from purecuda.core._memory.resource import MemoryResource
from purecuda.core._memory.virtual_mappings import (
    Physical,
    VirtualAllocation,
    create,
    leaving_nothing,
    map_after,
    map_anew,
)
from purecuda.core._memory.virtual_options import Plan, check_place
from purecuda.core._memory.virtual_options import VirtualMemoryResourceOptions as VirtualMemoryResourceOptions
from purecuda.core._stream import PER_THREAD, NativeStream, as_stream, ask_capture

if TYPE_CHECKING:
    from purecuda.core._device import Device
    from purecuda.core._memory.allocation import Allocation
    from purecuda.core._memory.virtual_ipc import VirtualDescriptor
    from purecuda.core._stream import Stream
    from purecuda.core.graph import GraphBuilder
    from purecuda.core.typing import DevicePointerType


class VirtualMemoryBuffer(Buffer):
    """A buffer of a VirtualMemoryResource. One that was grown shares its memory with the one that it grew from."""

    __module__ = "purecuda.core"
    __slots__ = ()

    def close(self, stream: Stream | GraphBuilder | None = None) -> None:
        """Let go of the memory. The last holder to do so waits for the work on every stream, and unmaps it.

        Unmapping cannot be captured, so this raises RuntimeError and stays open if the buffer's stream, or
        `stream`, is capturing.
        """
        if (allocation := self._owner) is not None:
            native = allocation._stream if stream is None else as_stream(stream)._pin()
            if native and native._address > PER_THREAD and not native._context.probe() and ask_capture(native)[1]:
                raise RuntimeError("virtual memory cannot be closed on a capturing stream: close it after the capture")
        del allocation
        super().close(stream)


class VirtualMemoryResource(MemoryResource):
    """Memory that can grow without being copied, and that can be shared with other processes buffer by buffer.

    `device` is the Device that holds the memory, or None for the host, and `config` is the options.
    """

    __module__ = "purecuda.core"
    device: Device | None
    config: VirtualMemoryResourceOptions

    def __init__(
        self, device_id: Device | int, config: VirtualMemoryResourceOptions | dict[str, Any] | None = None
    ) -> None:
        device, self.config = core.Device(device_id), as_options(VirtualMemoryResourceOptions, config)
        self.device = device if self.config.location_type == "device" else None
        check_place(self.config, self.device_id)
        if self.is_ipc_enabled:  # Register now: a pickler copies its reducers as it starts, before it sees a buffer.
            from purecuda.core._memory.ipc import send_buffer

            teach_multiprocessing(VirtualMemoryBuffer, send_buffer)

    def allocate(self, size: int, *, stream: Stream | GraphBuilder | None = None) -> VirtualMemoryBuffer:
        """Allocate `size` bytes, rounded up to the granularity and usable at once.

        `stream`, by default the device's legacy default stream, is what close() waits for however long it takes.
        """
        plan = Plan(self.config, self.device_id)
        size = plan.round_up(size, "size")
        native = self._stream_to_wait_for(None if stream is None else as_stream(stream))
        with leaving_nothing():
            address, last = map_anew([create(size, plan)] if size else [], plan)
        return VirtualMemoryBuffer._of(VirtualAllocation(address, size, last, self, native))

    def _stream_to_wait_for(self, stream: Stream | None) -> NativeStream | None:
        if stream is not None and stream._address > PER_THREAD:
            return stream._pin()
        if self.device is None:
            return None
        return NativeStream.borrow(CU_STREAM_LEGACY, context=primary_context(self.device_id))

    def modify_allocation(
        self, buf: Buffer, new_size: int, config: VirtualMemoryResourceOptions | dict[str, Any] | None = None
    ) -> VirtualMemoryBuffer:
        """A new buffer of at least `new_size` bytes that starts with the memory of `buf`, which stays open.

        It has the same address if the addresses after `buf` are available. `config` applies to the added memory only,
        and must have this resource's location_type, numa_id and handle_type.
        """
        if not isinstance(buf, Buffer):
            raise TypeError(f"buf must be a VirtualMemoryBuffer; got {type(buf).__name__}")
        old = buf._open()
        if not isinstance(old, VirtualAllocation) or old._resource is not self:
            raise TypeError("buf must be a VirtualMemoryBuffer that this resource allocated")
        config = self.config if config is None else as_options(VirtualMemoryResourceOptions, config)
        for name in "location_type", "handle_type", "numa_id":
            if (given := getattr(config, name)) != (own := getattr(self.config, name)):
                raise ValueError(
                    f"config.{name} must be the resource's, '{own}', in every part of a buffer; got '{given}'"
                )
        plan = Plan(config, self.device_id)
        size = max(plan.round_up(new_size, "new_size"), old._size)
        with leaving_nothing():
            return VirtualMemoryBuffer._of(self._grow(old, size, plan))

    def _grow(self, old: VirtualAllocation, size: int, plan: Plan) -> VirtualAllocation:
        address, last = old._address, old.last
        missing = size - (0 if last is None else last.end - address)
        if missing > 0:
            piece = create(plan.round_up(missing, "new_size"), plan)
            if last is None or (last := map_after(last, piece, plan)) is None:
                address, last = map_anew([*old.pieces(), piece], plan)
        return VirtualAllocation(address, size, last, self, old._stream)

    def deallocate(self, ptr: DevicePointerType, size: int, *, stream: Stream | GraphBuilder | None = None) -> None:
        """Wait for queued work, then unmap and free one reservation that you made and gave to Buffer.from_handle().

        This resource's own buffers do not come here.
        """
        address, size = 0 if ptr is None else as_address(ptr, "ptr"), as_size(size, "size")
        if stream is not None and (self.device is not None or as_stream(stream)._address > PER_THREAD):
            as_stream(stream).sync()
        if size:
            wait_for_all_work(current_address())
            call(driver.cuMemUnmap, address, size)
            call(driver.cuMemAddressFree, address, size)

    def _describe(self, allocation: Allocation) -> VirtualDescriptor:
        from purecuda.core._memory.virtual_ipc import describe

        pieces = _pieces_to_export(allocation)
        with leaving_nothing():
            return describe(pieces, allocation._size, str(self.config.handle_type), core.Device(self.device_id).uuid)

    def _post(self, allocation: Allocation) -> tuple[object, ...]:
        """The descriptor for a message, and then the receipts that its reader must acknowledge."""
        from purecuda.core._memory.lending import offer_of
        from purecuda.core._memory.virtual_ipc import post_files

        pieces = _pieces_to_export(allocation)
        if self.config.handle_type == "fabric":
            return self._describe(allocation), *(offer_of(piece).post() for piece in pieces)
        return (post_files(pieces, allocation._size),)

    def _import(self, descriptor: VirtualDescriptor, stream: NativeStream | None) -> VirtualMemoryBuffer:
        if not self.is_ipc_enabled:
            raise RuntimeError(f"mr is not IPC-enabled: it needs handle_type '{descriptor.handle_type}' and a device")
        plan = Plan(self.config, self.device_id)
        native = stream if stream is not None and stream._address > PER_THREAD else self._stream_to_wait_for(None)
        with leaving_nothing():
            address, last = map_anew(descriptor._import_pieces(plan), plan)
        return VirtualMemoryBuffer._of(VirtualAllocation(address, descriptor.size, last, self, native, is_mapped=True))

    @property
    def device_id(self) -> int:
        """The device that holds the memory, or -1 for the host."""
        return -1 if self.device is None else self.device.device_id

    @property
    def is_device_accessible(self) -> bool:
        """Whether the memory is on a device."""
        return self.device is not None

    @property
    def is_host_accessible(self) -> bool:
        """Whether the memory is on the host."""
        return self.device is None

    @property
    def is_ipc_enabled(self) -> bool:
        """Whether its buffers can be shared: on Linux, if they are on a device and have fd or fabric handles."""
        return sys.platform == "linux" and self.device is not None and self.config.handle_type in ("posix_fd", "fabric")

    def __reduce__(self) -> tuple[Any, ...]:
        # Ordinals differ between processes, and a Device travels by its UUID.
        peers = [core.Device(peer) for peer in self.config.peers]
        return type(self)._unpickle, (self.device, peers, replace(self.config, peers=()))

    @classmethod
    def _unpickle(
        cls, device: Device | None, peers: list[Device], config: VirtualMemoryResourceOptions
    ) -> VirtualMemoryResource:
        """Pickles name this method."""
        return cls(0 if device is None else device, replace(config, peers=[peer.device_id for peer in peers]))

    def __repr__(self) -> str:
        return f"<VirtualMemoryResource device={self.device}>"


def _pieces_to_export(allocation: Allocation) -> list[Physical]:
    if not isinstance(allocation, VirtualAllocation):
        raise RuntimeError("only a buffer that the VirtualMemoryResource itself allocated can be shared")
    pieces = allocation.pieces()
    if allocation.is_mapped or any(piece.imported for piece in pieces):
        raise RuntimeError("imported memory cannot be exported again: pass on the descriptor that it came from")
    return pieces

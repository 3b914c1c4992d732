"""What one process gives another so that it can map memory: file descriptors, and descriptors of buffers."""

from __future__ import annotations

import os
from functools import partial
from typing import TYPE_CHECKING, Any

from purecuda.core._base.contexts import current_context
from purecuda.core._base.ownership import Closable, Native
from purecuda.core._event_ipc import teach_multiprocessing
from purecuda.core._memory.borrowing import acknowledge, fetch_file
from purecuda.core._memory.buffer import Buffer
from purecuda.core._memory.lending import Offer, Ticket, offer_of
from purecuda.core._stream import as_stream, default_stream

if TYPE_CHECKING:
    from uuid import UUID

    from purecuda.core._memory.resource import MemoryResource
    from purecuda.core._stream import NativeStream, Stream


class OpenFile(Native):
    """A file descriptor. It is a Native so that it cannot be closed, and its number reused, during a call."""

    __slots__ = ("offer",)
    _what = "IPCAllocationHandle"

    def __init__(self, number: int) -> None:
        self.offer: Offer | None = None
        self._adopt(number)

    def _try_release(self) -> bool:
        if self.offer is not None and not self.offer.withdraw():
            return False
        number, self._address = self._address, -1
        if number >= 0:
            os.close(number)
        return True

    def _is_surely_unreleased(self) -> bool:
        return True  # Repeating this release does no harm.


class Recipe:
    """Pickles as a call, which the receiver makes."""

    def __init__(self, function: Any, *arguments: object) -> None:
        self._call = function, arguments

    def __reduce__(self) -> tuple[Any, ...]:
        return self._call


def post_file(offer: Offer, uuid: UUID | None = None) -> Recipe:
    """An object that unpickles as an IPCAllocationHandle.

    The receiver asks the sender for the file descriptor, so none stays open while the message is unread.
    """
    return Recipe(IPCAllocationHandle._receive, offer.key, offer.post(), uuid)


class IPCAllocationHandle(Closable[OpenFile]):
    """A file descriptor through which another process can map a pool, or a piece of virtual memory.

    multiprocessing can send it, and pickle cannot. It keeps the memory allocated until it is closed or dropped.
    """

    __module__ = "purecuda.core"
    __slots__ = ("_uuid",)
    _uuid: UUID | None

    def __init__(self, *args: object, **kwargs: object) -> None:
        raise RuntimeError("an IPCAllocationHandle cannot be constructed directly: use a pool's allocation_handle")

    @classmethod
    def _init(cls, handle: int, uuid: UUID | None) -> IPCAllocationHandle:
        """Takes over the file descriptor."""
        self, file = object.__new__(cls), OpenFile(handle)
        os.set_inheritable(handle, False)  # Or each program that this process starts would keep the memory allocated.
        self._owner, self._uuid = file, uuid
        return self

    @classmethod
    def _receive(cls, offer: bytes, receipt: Ticket, uuid: UUID | None) -> IPCAllocationHandle:
        return cls._init(fetch_file(offer, receipt), uuid)

    def _send(self) -> tuple[Any, ...]:
        file = self._open()
        return post_file(offer_of(file, partial(os.dup, file._address)), self._uuid).__reduce__()

    @property
    def handle(self) -> int:
        """The file descriptor, which is -1 once closed."""
        file = self._owner
        return -1 if file is None else file._address

    @property
    def uuid(self) -> UUID | None:
        """The uuid of its pool, if it has one."""
        return self._uuid

    def __int__(self) -> int:
        if (number := self.handle) < 0:
            raise ValueError("this IPCAllocationHandle is closed, and has no file descriptor")
        return number

    def __reduce__(self) -> tuple[Any, ...]:
        raise TypeError("a file descriptor cannot be pickled or copied: send it through multiprocessing")


teach_multiprocessing(IPCAllocationHandle, IPCAllocationHandle._send)


def as_allocation_handle(given: Any) -> IPCAllocationHandle:
    """An open handle. An int is duplicated, and so stays its caller's to close."""
    if isinstance(given, IPCAllocationHandle):
        given._open()
        return given
    return IPCAllocationHandle._init(os.dup(given), None)


class IPCBufferDescriptor:
    """Names a buffer for `Buffer.from_ipc_descriptor` in another process. Get one from `buffer.ipc_descriptor`."""

    __module__ = "purecuda.core"
    __slots__ = ("_payload", "_size", "_ticket", "offer")
    _payload: bytes
    _size: int
    _ticket: Ticket | None  # An importer sends this to the exporter to borrow the buffer.
    offer: Offer | None  # In the exporter, what the ticket names.

    def __init__(self, *args: object, **kwargs: object) -> None:
        raise RuntimeError(f"{type(self).__name__} cannot be constructed directly: use buffer.ipc_descriptor")

    @classmethod
    def _init(cls, reserved: bytes, size: int, ticket: Ticket | None = None) -> IPCBufferDescriptor:
        """Pickles name this method. What they hold is checked when it is imported."""
        descriptor = object.__new__(cls)
        descriptor._payload, descriptor._size, descriptor._ticket, descriptor.offer = reserved, size, ticket, None
        return descriptor

    @classmethod
    def _unpickle_buffer(cls, mr: MemoryResource, descriptor: IPCBufferDescriptor, *receipts: Ticket) -> Buffer:
        """Pickles name this method. A process's arguments arrive before it has a context, and must not make one."""
        try:
            return descriptor._import(mr, None if current_context() is None else default_stream()._pin())
        finally:
            for receipt in receipts:
                acknowledge(receipt)

    def _import(self, mr: Any, stream: NativeStream | None) -> Buffer:
        if not hasattr(mr, "_import_from_pool"):
            raise TypeError(
                "this descriptor is of a pool's buffer, so mr must be a DeviceMemoryResource or PinnedMemoryResource; "
                f"got {type(mr).__name__}"
            )
        return Buffer._of(mr._import_from_pool(self, stream))

    @property
    def size(self) -> int:
        """The buffer's size in bytes, as its exporter states it."""
        return self._size

    def __reduce__(self) -> tuple[Any, ...]:
        return IPCBufferDescriptor._init, (self._payload, self._size, self._ticket)


def describe_buffer(buffer: Buffer) -> IPCBufferDescriptor:
    allocation = buffer._open()
    resource: Any = allocation._resource
    if not getattr(resource, "is_ipc_enabled", False) or not hasattr(resource, "_describe"):
        raise RuntimeError(
            "this buffer's memory resource is closed or not IPC-enabled: allocate it from a pool with ipc_enabled=True"
        )
    descriptor: IPCBufferDescriptor = resource._describe(allocation)
    return descriptor


def import_buffer(cls: type[Buffer], mr: MemoryResource, descriptor: object, stream: Stream) -> Buffer:
    if not isinstance(descriptor, IPCBufferDescriptor):
        raise TypeError(f"ipc_descriptor must be a buffer's ipc_descriptor; got {type(descriptor).__name__}")
    return descriptor._import(mr, as_stream(stream)._pin())


def reduce_buffer(buffer: Buffer) -> tuple[Any, ...]:
    return IPCBufferDescriptor._unpickle_buffer, (buffer.memory_resource, buffer.ipc_descriptor)


def send_buffer(buffer: Buffer) -> Any:
    """How multiprocessing pickles a buffer. The message keeps the memory, so the sender may drop the buffer."""
    resource: Any = buffer.memory_resource
    if not getattr(resource, "is_ipc_enabled", False) or not hasattr(resource, "_post"):
        return buffer.__reduce__()
    return IPCBufferDescriptor._unpickle_buffer, (resource, *resource._post(buffer._open()))

"""Events that other processes can wait for, and what sharing events and sharing memory have in common."""

from __future__ import annotations

from purecuda.bindings import driver
from purecuda.core._base.contexts import current_context, primary_context

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from purecuda.core._base.contexts import NativeContext


class NotShareableError(TypeError, RuntimeError):
    """Programs expect the one from pickle and the other from multiprocessing, and both raise this."""

    def __reduce__(self) -> tuple[Any, ...]:
        return RuntimeError, self.args


def teach_multiprocessing(cls: type, reduce: Callable[[Any], tuple[Any, ...]]) -> None:
    """Called when the first object that can be shared is made, since multiprocessing is slow to import."""
    from multiprocessing.reduction import ForkingPickler

    ForkingPickler.register(cls, reduce)


def receiving_context(device_id: int = -1) -> NativeContext:
    """A process's arguments and a pool's results are unpickled on threads that have no context yet."""
    return current_context() or primary_context(max(device_id, 0))


def checked_payload(payload: object, struct: Any, what: str) -> bytes:
    """The driver reads a whole `struct`, however little another process sent."""
    length = len(struct().reserved)
    if not isinstance(payload, bytes):
        raise TypeError(f"the payload of {what} must be bytes; got {type(payload).__name__}")
    if len(payload) != length:
        raise ValueError(f"the payload of {what} must be {length} bytes; got {len(payload)}, so it was damaged")
    return payload


class IPCEventDescriptor:
    """Names an event for `Event.from_ipc_descriptor` in another process. Get one from `event.ipc_descriptor`."""

    __module__ = "purecuda.core"
    __slots__ = ("_is_blocking_sync", "_payload")
    _payload: bytes
    _is_blocking_sync: bool

    def __init__(self, *args: object, **kwargs: object) -> None:
        raise RuntimeError("an IPCEventDescriptor cannot be constructed directly: use event.ipc_descriptor")

    @classmethod
    def _init(cls, reserved: bytes, is_blocking_sync: bool) -> IPCEventDescriptor:
        """Pickles name this method."""
        descriptor = object.__new__(cls)
        descriptor._payload, descriptor._is_blocking_sync = reserved, bool(is_blocking_sync)
        return descriptor

    def _open_event(self) -> tuple[driver.CUevent, NativeContext]:
        handle = driver.CUipcEventHandle()
        handle.reserved = checked_payload(self._payload, driver.CUipcEventHandle, "an IPCEventDescriptor")
        context = receiving_context()
        with context._current():
            status, event = driver.cuIpcOpenEventHandle(handle)
        if status:
            raise RuntimeError(
                f"the IPC event could not be opened ({status.name}): only another process can import an event, "
                "and only while its exporter keeps it open"
            )
        return event, context

    def __eq__(self, other: object) -> bool:
        return self._payload == other._payload if isinstance(other, IPCEventDescriptor) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._payload)

    def __reduce__(self) -> tuple[Any, ...]:
        return IPCEventDescriptor._init, (self._payload, self._is_blocking_sync)

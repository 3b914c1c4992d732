"""Events that other processes can wait for, and what sharing events and sharing memory have in common."""

from __future__ import annotations

from _thread import RLock

from purecuda import core
from purecuda.bindings import driver
from purecuda.core._base.call import call
from purecuda.core._base.contexts import active_devices, current_context, primary_context
from purecuda.core._base.ownership import Native

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from purecuda.core._base.contexts import NativeContext


class NotShareableError(TypeError, RuntimeError):
    """With NVIDIA's packages, pickle raises one of these two and multiprocessing the other. This serves for both."""

    def __reduce__(self) -> tuple[Any, ...]:
        return RuntimeError, self.args


def teach_multiprocessing(cls: type, reduce: Callable[[Any], tuple[Any, ...]]) -> None:
    """Register how multiprocessing sends `cls`. That import is slow, so it waits for the first shareable object."""
    from multiprocessing.reduction import ForkingPickler

    ForkingPickler.register(cls, reduce)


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
    __slots__ = ("_device_uuid", "_is_blocking_sync", "_payload")
    _payload: bytes
    _is_blocking_sync: bool
    _device_uuid: str | None

    def __init__(self, *args: object, **kwargs: object) -> None:
        raise RuntimeError("an IPCEventDescriptor cannot be constructed directly: use event.ipc_descriptor")

    @classmethod
    def _init(cls, reserved: bytes, is_blocking_sync: bool, device_uuid: str | None = None) -> IPCEventDescriptor:
        """Pickles name this method."""
        descriptor = object.__new__(cls)
        descriptor._payload, descriptor._is_blocking_sync = reserved, bool(is_blocking_sync)
        descriptor._device_uuid = device_uuid
        return descriptor

    def _open_event(self) -> tuple[driver.CUevent, NativeContext]:
        handle = driver.CUipcEventHandle()
        handle.reserved = checked_payload(self._payload, driver.CUipcEventHandle, "an IPCEventDescriptor")
        context = current_context() or primary_context(self._best_device())
        with context._current():
            status, event = driver.cuIpcOpenEventHandle(handle)
        if status:
            raise RuntimeError(
                f"the IPC event could not be opened ({status.name}): only another process can import an event, "
                "and only while its exporter keeps it open"
            )
        return event, context

    def _best_device(self) -> int:
        """For a thread with no context: a device that this process uses already, and if possible the exporter's."""
        choices = active_devices() or [device.device_id for device in core.Device.get_all_devices()]
        return next((each for each in choices if core.Device(each).uuid == self._device_uuid), choices[0])

    def __eq__(self, other: object) -> bool:
        return self._payload == other._payload if isinstance(other, IPCEventDescriptor) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._payload)

    def __reduce__(self) -> tuple[Any, ...]:
        return IPCEventDescriptor._init, (self._payload, self._is_blocking_sync, self._device_uuid)


class ImportedEvent(Native):
    """Another process's event. In a process with no context yet, it is opened when it is first used.

    A worker's arguments arrive before it has chosen its GPU, and opening one then would make a context on another.
    """

    __slots__ = ("_descriptor", "_opening")
    _what = "Event"

    def __init__(self, descriptor: IPCEventDescriptor) -> None:
        checked_payload(descriptor._payload, driver.CUipcEventHandle, "an IPCEventDescriptor")
        self._descriptor, self._opening = descriptor, RLock()
        if current_context() or active_devices():
            self._adopt(*descriptor._open_event())

    @property
    def is_open(self) -> bool:
        return hasattr(self, "_generation")

    def __getattr__(self, name: str) -> Any:
        """Python calls this for a slot that is not set yet."""
        if name in ("_address", "_context", "_handle"):
            with self._opening:
                if not self.is_open:
                    self._adopt(*self._descriptor._open_event())
        return object.__getattribute__(self, name)

    def _release(self) -> None:
        address, self._handle, self._address = self._address, None, 0  # A finaliser in its cycle may still use it.
        call(driver.cuEventDestroy, address)

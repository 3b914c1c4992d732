"""Events: points in a stream's work, to wait for or to time."""

from __future__ import annotations

from purecuda import core
from purecuda._ffi import process
from purecuda._ffi.releaser import MARK, catch_up
from purecuda._ffi.scalars import word
from purecuda.bindings import driver
from purecuda.bindings._generated.driver.hot_constants import (
    CU_EVENT_DISABLE_TIMING,
    CUDA_ERROR_NOT_PERMITTED,
    CUDA_ERROR_NOT_READY,
)
from purecuda.core._base import hot
from purecuda.core._base.arguments import as_options
from purecuda.core._base.call import call, driver_error
from purecuda.core._base.contexts import is_primary
from purecuda.core._base.hot import new_cell, return_cell, take_cell
from purecuda.core._base.ownership import Closable, Native, unusable
from purecuda.core._context import Context

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from purecuda.core._base.contexts import NativeContext
    from purecuda.core._device import Device
    from purecuda.core._event_ipc import IPCEventDescriptor

_new = object.__new__


class NativeEvent(Native):
    __slots__ = ()
    _what = "Event"

    def _try_release(self) -> bool:
        # Destroying an event needs no current context, and spoils no capture.
        if status := self._context.probe():
            return status != CUDA_ERROR_NOT_PERMITTED
        # A finaliser in the same garbage cycle may still use this event. A null handle makes that fail, not crash.
        handle, self._handle, self._address = self._handle, None, 0
        if status := hot.cuEventDestroy(handle):
            raise driver_error(status, "cuEventDestroy")
        return True


def create_event(context: NativeContext, options: object, is_current: bool = False) -> Event:
    flags = CU_EVENT_DISABLE_TIMING if options is None else _flags_for(options)
    try:
        cell, pointer = spare = take_cell()
    except IndexError:
        cell, pointer = spare = new_cell()
    if is_current or (not hot.cuCtxGetCurrent(pointer) and cell.value == context._address):
        status = hot.cuEventCreate(pointer, flags)
    else:
        with context._current():
            status = hot.cuEventCreate(pointer, flags)
    if status:
        raise driver_error(status, "cuEventCreate")
    event = _new(Event)
    event._owner = native = NativeEvent()
    event._address = native._address = address = cell.value
    return_cell(spare)
    native._handle = word(address)
    native._context = context
    native._generation = process.generation
    event._flags = flags
    return event


class SpareEvents(dict["NativeContext", list[NativeEvent]]):
    """Events to use again, by context. Only primary contexts keep any, since an event keeps its context alive."""

    def __missing__(self, context: NativeContext) -> list[NativeEvent]:
        if not is_primary(context._address):
            return []
        for ended in [known for known in self.copy() if known.ended]:
            self.pop(ended, None)
        return self.setdefault(context, [])


def new_event(context: NativeContext) -> NativeEvent:
    return create_event(context, None)._open()


_spare_events = SpareEvents()  # An event can be recorded again as soon as the wait for it is queued.


def queue_wait(context: NativeContext, consumer: Any, producer: Any) -> int:
    """Make one raw stream wait for another, and return the status.

    `context` is the producer's. It must be current if either is a default stream.
    """
    if not context.has_callback_thread:
        _start_callback_thread(context)
    spare = _spare_events[context]
    try:
        event = spare.pop()
    except IndexError:
        event = new_event(context)
    status: int = hot.cuEventRecord(event._handle, producer) or hot.cuStreamWaitEvent(consumer, event._handle, 0)
    spare.append(event)
    return status


def queue_wait_across(consumer: Any, context: NativeContext, event: NativeEvent) -> int:
    """Make a raw stream of `context` wait for an event of any context, and return the status."""
    for each in context, event._context:
        if not each.has_callback_thread:
            _start_callback_thread(each)
    with context._current():
        status: int = hot.cuStreamWaitEvent(consumer, event._handle, 0)
    return status


def _start_callback_thread(context: NativeContext) -> None:
    """Has the driver start its thread for host functions, by queueing one that does nothing.

    Once the legacy stream has waited for a pool's allocation, driver 580 needs that thread when a thread that used its
    per-thread stream ends. If the driver has to start it then, the process hangs.
    """
    with context._current():
        status, stream = driver.cuStreamCreate(driver.CUstream_flags.CU_STREAM_NON_BLOCKING)
        if not status:
            try:
                context.has_callback_thread = not driver.cuLaunchHostFunc(stream, MARK, 0)[0]
            finally:
                driver.cuStreamDestroy(stream)


def _flags_for(given: object) -> int:
    options, flags = as_options(core.EventOptions, given), driver.CUevent_flags
    chosen = 0 if options.timing_enabled else CU_EVENT_DISABLE_TIMING
    if options.blocking_sync:
        chosen |= flags.CU_EVENT_BLOCKING_SYNC
    if options.ipc_enabled:
        if options.timing_enabled:
            raise TypeError("an event cannot have both ipc_enabled and timing_enabled: use one event for each")
        from purecuda.core._event_ipc import teach_multiprocessing

        teach_multiprocessing(Event, lambda event: (Event.from_ipc_descriptor, (event.ipc_descriptor,)))
        chosen |= flags.CU_EVENT_INTERPROCESS
    return int(chosen)


class Event(Closable[NativeEvent]):
    """A point in a stream's work. `later - earlier` gives the milliseconds between two timing events."""

    __module__ = "purecuda.core"
    __slots__ = ("_address", "_descriptor", "_flags")
    _address: int
    _flags: int
    _descriptor: IPCEventDescriptor  # Unset until it is asked for.

    def __init__(self, *args: object, **kwargs: object) -> None:
        raise RuntimeError("an Event cannot be constructed directly: use stream.record() or Device().create_event()")

    _create = staticmethod(create_event)

    @staticmethod
    def _of(native: NativeEvent, flags: int) -> Event:
        event = _new(Event)
        event._owner, event._address, event._flags = native, native._address, flags
        return event

    @classmethod
    def from_ipc_descriptor(cls, ipc_descriptor: IPCEventDescriptor) -> Event:
        """Another process's event, which that process must keep open for as long as this one is used."""
        from purecuda.core._event_ipc import ImportedEvent, IPCEventDescriptor

        if not isinstance(ipc_descriptor, IPCEventDescriptor):
            found = type(ipc_descriptor).__name__
            raise TypeError(f"ipc_descriptor must be an event's ipc_descriptor; got {found}")
        native: Any = ImportedEvent(ipc_descriptor)
        event = _new(Event)
        event._owner, event._descriptor = native, ipc_descriptor
        event._address = native._address if native.is_open else id(native)  # For comparisons only.
        event._flags = _flags_for({"ipc_enabled": True, "blocking_sync": ipc_descriptor._is_blocking_sync})
        return event

    @property
    def ipc_descriptor(self) -> IPCEventDescriptor:
        """What another process needs for from_ipc_descriptor(). It can be pickled."""
        from purecuda.core._event_ipc import IPCEventDescriptor

        owner = self._open()
        if not self.is_ipc_enabled:
            raise RuntimeError("this Event is not IPC-enabled: create it with EventOptions(ipc_enabled=True)")
        if not hasattr(self, "_descriptor"):
            with owner._context._current():
                handle = call(driver.cuIpcGetEventHandle, owner._address)
            self._descriptor = IPCEventDescriptor._init(handle.reserved, self.is_blocking_sync, self.device.uuid)
        return self._descriptor

    def sync(self) -> None:
        """Wait until the work before this event is done."""
        owner = self._owner
        if owner is None or owner._context.ended:
            raise unusable(self)
        if status := driver.cuEventSynchronize(owner._address)[0]:
            raise driver_error(status, "cuEventSynchronize")
        catch_up()

    @property
    def is_done(self) -> bool:
        """Whether the work before this event is done."""
        owner = self._owner
        if owner is None or owner._context.ended:
            raise unusable(self)
        status = hot.cuEventQuery(owner._handle)
        if status and status != CUDA_ERROR_NOT_READY:
            raise driver_error(status, "cuEventQuery")
        return not status

    def __sub__(self, other: Event) -> float:
        if not isinstance(other, Event):
            return NotImplemented
        start, end = other._owner, self._owner
        if start is None or end is None or start._context.ended or end._context.ended:
            start, end = other._open(), self._open()  # One of them raises.
        if (self._flags | other._flags) & CU_EVENT_DISABLE_TIMING:
            raise RuntimeError(
                "only events with timing enabled can be subtracted: create both with EventOptions(timing_enabled=True)"
            )
        status, milliseconds = driver.cuEventElapsedTime(start._address, end._address)
        if not status:
            return milliseconds
        if status == driver.CUresult.CUDA_ERROR_INVALID_HANDLE:
            raise RuntimeError(
                "both events must be recorded, in one context, to be subtracted: use stream.record(event)"
            )
        if status == CUDA_ERROR_NOT_READY:
            raise RuntimeError("both events must have completed to be subtracted: call sync() on them first")
        raise driver_error(status, "cuEventElapsedTime")

    @property
    def is_timing_enabled(self) -> bool:
        """Whether it can be subtracted."""
        self._open()
        return not self._flags & CU_EVENT_DISABLE_TIMING

    @property
    def is_blocking_sync(self) -> bool:
        """Whether sync() sleeps instead of spinning."""
        self._open()
        return bool(self._flags & driver.CUevent_flags.CU_EVENT_BLOCKING_SYNC)

    @property
    def is_ipc_enabled(self) -> bool:
        """Whether other processes can use it."""
        self._open()
        return bool(self._flags & driver.CUevent_flags.CU_EVENT_INTERPROCESS)

    @property
    def handle(self) -> driver.CUevent:
        """The CUevent, which is null once closed."""
        owner = self._owner
        return driver.CUevent(0 if owner is None else owner._address)

    @property
    def context(self) -> Context:
        """The context that it was made in."""
        return Context._of(self._open()._context)

    @property
    def device(self) -> Device:
        """The device that it was made on."""
        return core.Device(self._open()._context._device_id)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Event):
            return NotImplemented
        # The driver reuses the addresses of closed events.
        return self is other or (self._address == other._address and not self.is_closed and not other.is_closed)

    def __hash__(self) -> int:
        return hash(self._address)

    def __reduce__(self) -> tuple[Any, ...]:
        from purecuda.core._event_ipc import NotShareableError

        raise NotShareableError(
            "an Event cannot be pickled or copied, and multiprocessing cannot send one that is not IPC-enabled: "
            "create it with ipc_enabled=True, and send it through multiprocessing or pickle its ipc_descriptor"
        )

    def __repr__(self) -> str:
        return f"<Event handle={int(self.handle):#x}>"

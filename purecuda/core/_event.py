"""Events: points in a stream's work, to wait for or to time."""

from __future__ import annotations

from ctypes import byref, c_float

from purecuda import core
from purecuda._ffi import process
from purecuda._ffi.scalars import word
from purecuda.bindings._check import driver_error
from purecuda.bindings._libraries import libcuda
from purecuda.core._base.arguments import as_options
from purecuda.core._base.cells import new_cell, return_cell, take_cell
from purecuda.core._base.resource import Resource, closed_error, warn_unreleased

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from purecuda.bindings.driver import CUevent
    from purecuda.core._context import Context
    from purecuda.core._device import Device

_BLOCKING_SYNC = 1
_DISABLE_TIMING = 2
_INVALID_HANDLE = 400
_NOT_READY = 600

_new = object.__new__


def create_event(context: Context, options: object) -> Event:
    flags = _DISABLE_TIMING if options is None else _flags_for(options)
    try:
        cell, pointer = spare = take_cell()
    except IndexError:
        cell, pointer = spare = new_cell()
    if not libcuda.cuCtxGetCurrent(pointer) and cell.value == context._address:
        status = libcuda.cuEventCreate(pointer, flags)
    else:
        with context._current():
            status = libcuda.cuEventCreate(pointer, flags)
    if status:
        raise driver_error(status, "cuEventCreate")
    event = _new(Event)
    event._address = address = cell.value
    return_cell(spare)
    event._handle = word(address)
    event._claim = [process.generation]
    event._context = context
    event._flags = flags
    return event


def _flags_for(given: object) -> int:
    options = as_options(core.EventOptions, given)
    if options.ipc_enabled:
        raise NotImplementedError("purecuda.core has no IPC events: use cuEventCreate and cuIpcGetEventHandle")
    return (0 if options.timing_enabled else _DISABLE_TIMING) | (_BLOCKING_SYNC if options.blocking_sync else 0)


class Event(Resource):
    """A point in a stream's work. `later - earlier` gives the milliseconds between two timing events."""

    __slots__ = ("_address", "_context", "_flags")
    _address: int
    _context: Context
    _flags: int

    def __init__(self, *args: object, **kwargs: object) -> None:
        raise RuntimeError("an Event cannot be constructed directly: use stream.record() or Device().create_event()")

    def _release(self, handle: object) -> None:
        if status := libcuda.cuEventDestroy(handle):
            raise driver_error(status, "cuEventDestroy")

    # Resource's finaliser in one frame instead of three, since events are made and dropped all the time.
    def __del__(self, process: Any = process) -> None:
        try:
            if not self._claim or self._claim.pop() != process.generation or process.exiting is not False:
                return
        except AttributeError:
            return
        handle, self._handle = self._handle, None
        if status := libcuda.cuEventDestroy(handle):
            warn_unreleased("Event", driver_error(status, "cuEventDestroy"))

    def sync(self) -> None:
        """Wait until the work before this event is done."""
        handle = self._handle
        if handle is None:
            raise closed_error(self)
        if status := libcuda.cuEventSynchronize(handle):
            raise driver_error(status, "cuEventSynchronize")

    @property
    def is_done(self) -> bool:
        """Whether the work before this event is done."""
        handle = self._handle
        if handle is None:
            raise closed_error(self)
        status = libcuda.cuEventQuery(handle)
        if status and status != _NOT_READY:
            raise driver_error(status, "cuEventQuery")
        return not status

    def __sub__(self, other: Event) -> float:
        if not isinstance(other, Event):
            return NotImplemented
        if not (self.is_timing_enabled and other.is_timing_enabled):
            raise RuntimeError(
                "only events with timing enabled can be subtracted: create both with EventOptions(timing_enabled=True)"
            )
        milliseconds = c_float()
        status = libcuda.cuEventElapsedTime(byref(milliseconds), other._handle, self._handle)
        if status == _INVALID_HANDLE:
            raise RuntimeError(
                "both events must be recorded, in one context, to be subtracted: use stream.record(event)"
            )
        if status == _NOT_READY:
            raise RuntimeError("both events must have completed to be subtracted: call sync() on them first")
        if status:
            raise driver_error(status, "cuEventElapsedTime")
        return milliseconds.value

    @property
    def is_timing_enabled(self) -> bool:
        self._open_handle()
        return not self._flags & _DISABLE_TIMING

    @property
    def is_blocking_sync(self) -> bool:
        self._open_handle()
        return bool(self._flags & _BLOCKING_SYNC)

    @property
    def is_ipc_enabled(self) -> bool:
        """False, since purecuda.core makes no IPC events."""
        self._open_handle()
        return False

    @property
    def handle(self) -> CUevent:
        """The CUevent, which is null once closed."""
        from purecuda.bindings.driver import CUevent

        return CUevent(0 if self._handle is None else self._address)

    @property
    def context(self) -> Context:
        self._open_handle()
        return self._context._copy()

    @property
    def device(self) -> Device:
        self._open_handle()
        return core.Device(self._context._device_id)

    def __repr__(self) -> str:
        return f"<Event handle={0 if self._handle is None else self._address:#x}>"

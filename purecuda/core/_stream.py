"""Streams: ordered queues of GPU work, our own or another library's."""

from __future__ import annotations

from _thread import _local

from purecuda import core
from purecuda._ffi.cpython import hide_from_collector
from purecuda._ffi.releaser import catch_up
from purecuda._ffi.scalars import word
from purecuda._ffi.weak import recall, remember
from purecuda.bindings import driver
from purecuda.bindings._generated.driver.hot_constants import (
    CU_STREAM_LEGACY,
    CU_STREAM_NON_BLOCKING,
    CU_STREAM_PER_THREAD,
    CUDA_ERROR_NOT_PERMITTED,
)
from purecuda.bindings._libraries import DRIVER
from purecuda.core._base import hot
from purecuda.core._base.arguments import as_address, as_integer, as_options
from purecuda.core._base.call import call, driver_error, require_driver
from purecuda.core._base.contexts import NO_CONTEXT, context_for, context_of_stream, current_address, current_context
from purecuda.core._base.hot import new_cell, return_cell, take_cell
from purecuda.core._base.ownership import BORROWED, Closable, Native, unusable
from purecuda.core._context import Context, priority_range
from purecuda.core._event import Event, create_event, queue_wait

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from purecuda._ffi.weak import WeakTable
    from purecuda.core._base.contexts import NativeContext
    from purecuda.core._device import Device
    from purecuda.core._options import EventOptions
    from purecuda.core.graph import GraphBuilder
    from purecuda.core.typing import IsStreamType

PER_THREAD = CU_STREAM_PER_THREAD  # Handles up to this one name a default stream of the current context.

_new = object.__new__
_own_streams: WeakTable[NativeStream] = {}  # By address.
_this_thread = _local()  # Its __dict__ identifies a thread. Thread ids cannot, since they are reused.


class NativeStream(Native):
    """Keeps a CUDA stream alive. Buffers and graph builders hold this, so they survive the Stream's close()."""

    __slots__ = ("__weakref__", "_lender")
    _what = "Stream"
    _lender: object

    @staticmethod
    def borrow(address: int, lender: object = None, context: NativeContext = NO_CONTEXT) -> NativeStream:
        native = _new(_BorrowedStream)  # As _adopt would, in half the time: ordering borrows a stream for each array.
        native._address, native._handle, native._context = address, word(address), context
        native._lender, native._generation = lender, BORROWED
        return native

    @staticmethod
    def adopt(handle: driver.CUstream, context: NativeContext) -> NativeStream:
        native = _new(NativeStream)
        # Otherwise the collector could destroy the stream before the buffers that are to be freed on it.
        hide_from_collector(native)
        native._adopt(handle.value, context)
        remember(_own_streams, native._address, native)
        return native

    def _pinned(self) -> NativeStream:
        """This stream "pinned" to its context. For a default stream, that is the context that is current now."""
        if self._context is not NO_CONTEXT:
            return self
        if self._address > PER_THREAD:
            self._context = context_of_stream(self._address)
            return self
        context = current_context()
        if context is None:
            raise RuntimeError(
                "a default stream belongs to the current context, and this thread has none: "
                "call Device().set_current() first, or pass another stream"
            )
        return NativeStream.borrow(self._address, _this_thread.__dict__, context)

    def _from_this_thread(self) -> NativeStream:
        """This stream or, if it is another thread's per-thread stream, the legacy stream.

        This thread has no handle for that stream, but work on the legacy stream waits for it.
        """
        if self._address in (0, PER_THREAD) and self._lender is not _this_thread.__dict__:
            return NativeStream.borrow(CU_STREAM_LEGACY, context=self._context)
        return self

    def _try_release(self) -> bool:
        _own_streams.pop(self._address, None)
        # Destroying a stream needs no current context, and spoils no other stream's capture.
        if status := self._context.probe():
            return status != CUDA_ERROR_NOT_PERMITTED
        if status := driver.cuStreamDestroy(self._address)[0]:
            raise driver_error(status, "cuStreamDestroy")
        return True


class _BorrowedStream(NativeStream):
    __slots__ = ()
    __del__: Any = tuple  # There is nothing to release, and calling this runs no Python.


class Stream(Closable[NativeStream]):
    """A queue of GPU work that runs in order. Get one from Device.create_stream() or Stream.from_handle()."""

    __module__ = "purecuda.core"
    __slots__ = ("_address",)
    _address: int

    def __init__(self, *args: object, **kwargs: object) -> None:
        raise RuntimeError(
            "a Stream cannot be constructed directly: use Device().create_stream() or Stream.from_handle"
        )

    @staticmethod
    def _of(native: NativeStream) -> Stream:
        stream = _new(Stream)
        stream._owner = native
        stream._address = native._address
        return stream

    @staticmethod
    def _create(context: NativeContext, options: object) -> Stream:
        flags, priority = (CU_STREAM_NON_BLOCKING, 0) if options is None else _flags_and_priority(context, options)
        if context._green is not None:
            require_driver(12050, "A stream in a green context")
            if flags != CU_STREAM_NON_BLOCKING:
                raise ValueError("a green context's streams cannot be blocking: leave nonblocking=True")
            status, handle = driver.cuGreenCtxStreamCreate(context._green._address, flags, priority)
        elif current_address() == context._address:
            status, handle = driver.cuStreamCreateWithPriority(flags, priority)
        else:
            with context._current():
                status, handle = driver.cuStreamCreateWithPriority(flags, priority)
        if status:
            raise driver_error(status, "cuGreenCtxStreamCreate" if context._green else "cuStreamCreateWithPriority")
        return Stream._of(NativeStream.adopt(handle, context))

    @staticmethod
    def _borrow(lender: object) -> Stream:
        return borrow_stream(lender)

    @staticmethod
    def _default() -> Stream:
        return default_stream()

    @staticmethod
    def from_handle(handle: int | driver.CUstream) -> Stream:
        """Borrow another library's stream by its address. That library must keep it alive."""
        return Stream._of(NativeStream.borrow(as_address(handle, "handle")))

    def close(self) -> None:
        """Let go of the stream. It is destroyed if it is ours, once no buffer is still to be freed on it."""
        if self is not LEGACY_DEFAULT_STREAM and self is not PER_THREAD_DEFAULT_STREAM:  # The process shares those.
            self._owner = None

    def sync(self) -> None:
        """Wait until all work on the stream is done."""
        owner = self._owner
        if owner is None or owner._context.ended:
            raise unusable(self)
        if status := hot.cuStreamSynchronize(owner._handle):
            raise driver_error(status, "cuStreamSynchronize")
        catch_up()

    def record(self, event: Event | None = None, options: EventOptions | dict[str, Any] | None = None) -> Event:
        """Record `event`, or a new event with these options, after the work queued so far, and return it."""
        owner = self._owner
        if owner is None or owner._context.ended:
            raise unusable(self)
        if event is None:
            event = create_event(self._find_context() if owner._context is NO_CONTEXT else owner._context, options)
        elif type(event) is not Event and not isinstance(event, Event):
            raise TypeError(f"event must be an Event or None; got {type(event).__name__} (options go in options=)")
        recorded = event._owner
        if recorded is None or recorded._context.ended:
            raise unusable(event)
        if status := hot.cuEventRecord(recorded._handle, owner._handle):
            raise driver_error(status, "cuEventRecord")
        return event

    def wait(self, event_or_stream: Event | Stream | GraphBuilder | IsStreamType) -> None:
        """Make later work on this stream wait for an event, or for the work queued so far on another stream."""
        owner = self._owner
        if owner is None or owner._context.ended:
            raise unusable(self)
        if isinstance(event_or_stream, Event):
            event = event_or_stream._owner
            if event is None or event._context.ended:
                raise unusable(event_or_stream)
        elif hasattr(event_or_stream, "__cuda_stream__"):
            other = event_or_stream._owner if type(event_or_stream) is Stream else None
            if other is None or other._context is NO_CONTEXT or other._context.ended:
                other = as_stream(event_or_stream, True)._pin()
            if status := queue_wait(other._context, owner._handle, other._handle):
                raise driver_error(status, "cuStreamWaitEvent")
            return
        else:
            found = type(event_or_stream).__name__
            raise ValueError(f"wait() takes an Event, a Stream or an object with __cuda_stream__; got {found}")
        if status := hot.cuStreamWaitEvent(owner._handle, event._handle, 0):
            raise driver_error(status, "cuStreamWaitEvent")

    def create_graph_builder(self) -> GraphBuilder:
        """A builder that captures the work sent to this stream."""
        return core.graph.GraphBuilder._on(self)

    def __cuda_stream__(self) -> tuple[int, int]:
        return 0, self._open()._address

    @property
    def handle(self) -> driver.CUstream:
        """The CUstream, which is null once closed."""
        return driver.CUstream(0 if self._owner is None else self._address)

    @property
    def is_nonblocking(self) -> bool:
        """Whether the stream runs independently of the legacy default stream."""
        owner = self._open()
        return bool(call(driver.cuStreamGetFlags, owner._address) & CU_STREAM_NON_BLOCKING)

    @property
    def priority(self) -> int:
        """Work on a stream with a lower number runs first."""
        owner = self._open()
        return call(driver.cuStreamGetPriority, owner._address)

    @property
    def context(self) -> Context:
        """The stream's context. For a default stream, that is whichever is current."""
        return Context._of(self._find_context())

    @property
    def device(self) -> Device:
        """The device of the stream's context."""
        return core.Device(self._find_context()._device_id)

    @property
    def resources(self) -> core.DeviceResources:
        """The hardware that the stream's context may use."""
        return core.DeviceResources._of(self._find_context())

    def _find_context(self) -> NativeContext:
        owner = self._open()
        if owner._context is not NO_CONTEXT:
            return owner._context
        context = context_of_stream(owner._address)
        if owner._address > PER_THREAD:
            owner._context = context
        return context

    def _capture_status(self) -> driver.CUstreamCaptureStatus:
        """Zero unless the stream is capturing a graph."""
        owner = self._open()
        return call(driver.cuStreamIsCapturing, owner._address)

    def _pin(self) -> NativeStream:
        """What to hold in order to use this stream later, when it may be closed or another context current."""
        return self._open()._pinned()

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Stream):
            return NotImplemented
        # The driver reuses the addresses of closed streams.
        return self is other or (self._address == other._address and not self.is_closed and not other.is_closed)

    def __hash__(self) -> int:
        return hash(self._address)

    def __repr__(self) -> str:
        owner = self._owner
        if owner is None:
            return "<Stream handle=0x0 context=0x0>"
        # A repr should not fail, so 0 stands for unknown.
        context = owner._context._address or int(driver.cuStreamGetCtx(owner._address)[1] or 0)
        return f"<Stream handle={self._address:#x} context={context:#x}>"


LEGACY_DEFAULT_STREAM = Stream.from_handle(CU_STREAM_LEGACY)
PER_THREAD_DEFAULT_STREAM = Stream.from_handle(PER_THREAD)


def default_stream() -> Stream:
    DRIVER.load()
    return PER_THREAD_DEFAULT_STREAM if DRIVER.per_thread else LEGACY_DEFAULT_STREAM


create_stream = Stream._create


def stream_at(address: int, device_id: int, context: NativeContext) -> NativeStream:
    """Another library's stream on a device. A default one is that of `context`, if that is on the device."""
    if address > PER_THREAD:
        return NativeStream.borrow(address)
    if context._device_id != device_id:
        context = context_for(device_id)
    return NativeStream.borrow(address or CU_STREAM_LEGACY, _this_thread.__dict__, context)


def own_stream_at(address: int) -> NativeStream | None:
    return recall(_own_streams, address)


def ask_capture(stream: NativeStream) -> tuple[int, bool]:
    """The status of asking whether a stream is capturing, and the answer."""
    try:
        cell, pointer = spare = take_cell()
    except IndexError:
        cell, pointer = spare = new_cell()
    cell.value = 0
    if stream._address > PER_THREAD:
        status = hot.cuStreamIsCapturing(stream._handle, pointer)
    else:
        with stream._context._current():
            status = hot.cuStreamIsCapturing(stream._handle, pointer)
    capturing = cell.value != 0
    return_cell(spare)
    return status, capturing


def is_idle(stream: NativeStream) -> bool:
    """Whether a pinned stream is known to have no work left. The caller is in a RelaxedCapture."""
    if stream._context.probe():
        return stream._context.ended
    if any(ask_capture(stream)):  # A query would spoil the capture.
        return False
    with stream._context._current():
        return driver.cuStreamQuery(stream._address)[0] != driver.CUresult.CUDA_ERROR_NOT_READY


def _flags_and_priority(context: NativeContext, given: object) -> tuple[int, int]:
    options = as_options(core.StreamOptions, given)
    flags = CU_STREAM_NON_BLOCKING if options.nonblocking else 0
    if options.priority is None:
        return flags, 0
    priority = as_integer(options.priority, "priority")
    with context._current():
        soonest, latest = priority_range()
    if not soonest <= priority <= latest:
        raise ValueError(f"priority={priority} is out of range: use {soonest} (runs first) to {latest} (runs last)")
    return flags, priority


def as_stream(stream: Any, protocol: bool = False) -> Stream:
    """The open Stream that an argument stands for. With `protocol`, other libraries' streams are accepted too."""
    if not isinstance(stream, Stream):
        if hasattr(type(stream), "_open_stream"):  # A GraphBuilder.
            stream = stream._open_stream()
        elif protocol and stream is not None:
            return borrow_stream(stream)
        else:
            advice = "pass device.default_stream for the default one"
            if hasattr(stream, "__cuda_stream__"):
                advice = "wrap it with device.create_stream(obj)"
            raise TypeError(f"stream must be a Stream or a GraphBuilder; got {type(stream).__name__}: {advice}")
    stream._open()
    return stream  # type: ignore[no-any-return]


def borrow_stream(lender: Any) -> Stream:
    """A Stream for an object with __cuda_stream__, which it keeps alive."""
    name = type(lender).__name__
    if isinstance(lender, Stream):
        return Stream._of(lender._open())
    try:
        answer = lender.__cuda_stream__
    except AttributeError:
        raise TypeError(
            f"expected a stream, which has a __cuda_stream__ method; got {name}. "
            "For an address use Stream.from_handle(), and pass options as options="
        ) from None
    if callable(answer):
        answer = answer()
    else:
        import warnings

        warnings.warn(f"{name}.__cuda_stream__ should be a method, not an attribute", DeprecationWarning, stacklevel=3)
    try:
        version, address = answer
    except (TypeError, ValueError):
        raise RuntimeError(f"{name}.__cuda_stream__() must return a pair, (0, address); got {answer!r}") from None
    if version != 0:
        raise RuntimeError(f"{name}.__cuda_stream__() must return version 0 of the protocol first; got {version!r}")
    return Stream._of(NativeStream.borrow(as_address(address, f"the address from {name}.__cuda_stream__()"), lender))

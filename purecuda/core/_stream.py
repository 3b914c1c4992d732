"""Streams: ordered queues of GPU work, our own or another library's."""

from __future__ import annotations

from ctypes import byref, c_int, c_uint64

from purecuda import core
from purecuda._ffi import process
from purecuda._ffi.scalars import word
from purecuda.bindings._check import driver_error
from purecuda.bindings._libraries import DRIVER, libcuda
from purecuda.core._base.arguments import as_address, as_integer, as_options
from purecuda.core._base.cells import new_cell, return_cell, take_cell
from purecuda.core._base.resource import Closable, Resource, closed_error, hide_from_collector
from purecuda.core._context import (
    context_at,
    context_error,
    current_address,
    current_context,
    initialize,
    is_primary,
    priority_range,
)
from purecuda.core._event import Event, create_event

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from purecuda.bindings.driver import CUstream
    from purecuda.core._context import Context
    from purecuda.core._device import Device
    from purecuda.core._options import EventOptions
    from purecuda.core.graph import GraphBuilder
    from purecuda.core.typing import IsStreamType

_NON_BLOCKING = 1
_LEGACY = 1
PER_THREAD = 2  # Handles up to this one are not streams, but name a default stream of the current context.

_new = object.__new__
_pinned_defaults: dict[tuple[int, int], NativeStream] = {}  # By the handles of the stream and of the context.


class NativeStream(Resource):
    """Keeps a CUDA stream alive. Buffers and graph builders hold this, so they survive the Stream's close()."""

    __slots__ = ("_address", "_context", "_lender")
    _address: int
    _context: Context | None
    _lender: object

    @staticmethod
    def borrow(address: int, lender: object = None, context: Context | None = None) -> NativeStream:
        native = _new(NativeStream)
        native._handle = word(address)
        native._claim = []  # Nothing to release.
        native._address = address
        native._context = context
        native._lender = lender
        return native

    def _release(self, handle: object) -> None:
        if status := libcuda.cuStreamDestroy(handle):
            raise driver_error(status, "cuStreamDestroy")


class Stream(Closable):
    """A queue of GPU work that runs in order. Get one from Device.create_stream() or Stream.from_handle()."""

    __slots__ = ("_address", "_context", "_owner")
    _address: int
    _context: Context | None
    _owner: NativeStream  # None once closed.

    def __init__(self, *args: object, **kwargs: object) -> None:
        raise RuntimeError(
            "a Stream cannot be constructed directly: use Device().create_stream() or Stream.from_handle"
        )

    @staticmethod
    def _of(native: NativeStream) -> Stream:
        stream = _new(Stream)
        stream._owner = native
        stream._handle = native._handle
        stream._address = native._address
        stream._context = native._context
        return stream

    @staticmethod
    def from_handle(handle: int | CUstream) -> Stream:
        """Borrow another library's stream by its address. That library must keep it alive."""
        return Stream._of(NativeStream.borrow(as_address(handle, "handle")))

    def close(self) -> None:
        """Let go of the stream. It is destroyed if it is ours, once no buffer is still to be freed on it."""
        if self is LEGACY_DEFAULT_STREAM or self is PER_THREAD_DEFAULT_STREAM:
            return  # The whole process shares these two objects.
        self._handle = None
        self._owner = None  # type: ignore[assignment]

    def sync(self) -> None:
        """Wait until all work on the stream is done."""
        handle = self._handle
        if handle is None:
            raise closed_error(self)
        if status := libcuda.cuStreamSynchronize(handle):
            raise context_error(status, "cuStreamSynchronize")

    def record(self, event: Event | None = None, options: EventOptions | None = None) -> Event:
        """Record `event`, or a new event with these options, after the work queued so far, and return it."""
        handle = self._handle
        if handle is None:
            raise closed_error(self)
        if event is None:
            event = create_event(self._context or self._find_context(), options)
        elif type(event) is not Event and not isinstance(event, Event):
            raise TypeError(f"event must be an Event or None; got {type(event).__name__} (options go in options=)")
        event_handle = event._handle
        if event_handle is None:
            raise closed_error(event)
        if status := libcuda.cuEventRecord(event_handle, handle):
            raise context_error(status, "cuEventRecord")
        return event

    def wait(self, event_or_stream: Event | Stream | GraphBuilder | IsStreamType) -> None:
        """Make later work on this stream wait for an event, or for the work queued so far on another stream."""
        handle = self._open_handle()
        if isinstance(event_or_stream, Event):
            event = event_or_stream
        elif hasattr(event_or_stream, "__cuda_stream__"):
            event = as_stream(event_or_stream, True).record()
        else:
            found = type(event_or_stream).__name__
            raise ValueError(f"wait() takes an Event, a Stream or an object with __cuda_stream__; got {found}")
        if status := libcuda.cuStreamWaitEvent(handle, event._open_handle(), 0):
            raise context_error(status, "cuStreamWaitEvent")

    def create_graph_builder(self) -> GraphBuilder:
        """A builder that captures the work sent to this stream."""
        self._open_handle()
        return core.graph.GraphBuilder._on(self)

    def __cuda_stream__(self) -> tuple[int, int]:
        self._open_handle()
        return 0, self._address

    @property
    def handle(self) -> CUstream:
        """The CUstream, which is null once closed."""
        from purecuda.bindings.driver import CUstream

        return CUstream(0 if self._handle is None else self._address)

    @property
    def is_nonblocking(self) -> bool:
        """Whether the stream runs independently of the legacy default stream."""
        flags = c_int()
        if status := libcuda.cuStreamGetFlags(self._open_handle(), byref(flags)):
            raise context_error(status, "cuStreamGetFlags")
        return bool(flags.value & _NON_BLOCKING)

    @property
    def priority(self) -> int:
        priority = c_int()
        if status := libcuda.cuStreamGetPriority(self._open_handle(), byref(priority)):
            raise context_error(status, "cuStreamGetPriority")
        return priority.value

    @property
    def context(self) -> Context:
        """The stream's context. For a default stream, that is whichever is current."""
        return self._find_context()._copy()

    @property
    def device(self) -> Device:
        return core.Device(self._find_context()._device_id)

    def _find_context(self) -> Context:
        handle = self._open_handle()
        if self._context is not None:
            return self._context
        cell = c_uint64()
        if status := libcuda.cuStreamGetCtx(handle, byref(cell)):
            raise context_error(status, "cuStreamGetCtx")
        context = context_at(cell.value)
        if self._address > PER_THREAD:
            self._context = context
        return context

    def _capture_status(self) -> int:
        """A CUstreamCaptureStatus: 0 unless the stream is capturing a graph."""
        capture = c_int()
        if status := libcuda.cuStreamIsCapturing(self._open_handle(), byref(capture)):
            raise context_error(status, "cuStreamIsCapturing")
        return capture.value

    def _pin(self) -> NativeStream:
        """What to hold in order to use this stream later, when it may be closed or another context current."""
        if self._address > PER_THREAD or self._context is not None:
            return self._owner
        initialize()
        key = self._address, current_address()
        if key in _pinned_defaults:
            return _pinned_defaults[key]
        context = current_context()
        if context is None:
            raise RuntimeError(
                "a default stream belongs to the current context, and this thread has none: "
                "call Device().set_current() first, or pass another stream"
            )
        native = NativeStream.borrow(self._address, context=context)
        if is_primary(context):  # Another context may be destroyed, and its address reused.
            _pinned_defaults[key] = native
        return native

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Stream):
            return NotImplemented
        # The driver reuses the addresses of closed streams.
        return self is other or (self._address == other._address and not self.is_closed and not other.is_closed)

    def __hash__(self) -> int:
        return hash(self._address)

    def __repr__(self) -> str:
        if self._handle is None:
            return "<Stream handle=0x0 context=0x0>"
        context = c_uint64(self._context._address if self._context else 0)
        if not context.value:
            libcuda.cuStreamGetCtx(self._handle, byref(context))  # A repr should not fail, so 0 stands for unknown.
        return f"<Stream handle={self._address:#x} context={context.value:#x}>"


LEGACY_DEFAULT_STREAM = Stream.from_handle(_LEGACY)
PER_THREAD_DEFAULT_STREAM = Stream.from_handle(PER_THREAD)


def default_stream() -> Stream:
    DRIVER.load()
    return PER_THREAD_DEFAULT_STREAM if DRIVER.per_thread else LEGACY_DEFAULT_STREAM


def create_stream(context: Context, options: object) -> Stream:
    flags, priority = (_NON_BLOCKING, 0) if options is None else _flags_and_priority(context, options)
    try:
        cell, pointer = spare = take_cell()
    except IndexError:
        cell, pointer = spare = new_cell()
    if not libcuda.cuCtxGetCurrent(pointer) and cell.value == context._address:
        status = libcuda.cuStreamCreateWithPriority(pointer, flags, priority)
    else:
        with context._current():
            status = libcuda.cuStreamCreateWithPriority(pointer, flags, priority)
    if status:
        raise driver_error(status, "cuStreamCreateWithPriority")
    stream = _new(Stream)
    stream._owner = native = _new(NativeStream)
    stream._address = native._address = address = cell.value
    return_cell(spare)
    stream._handle = native._handle = word(address)
    stream._context = native._context = context
    native._claim = [process.generation]
    hide_from_collector(native)
    return stream


def _flags_and_priority(context: Context, given: object) -> tuple[int, int]:
    options = as_options(core.StreamOptions, given)
    flags = _NON_BLOCKING if options.nonblocking else 0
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
    if stream._handle is None:
        raise closed_error(stream)
    return stream  # type: ignore[no-any-return]


def borrow_stream(lender: Any) -> Stream:
    """A Stream for an object with __cuda_stream__, which it keeps alive."""
    name = type(lender).__name__
    if isinstance(lender, Stream):
        return Stream._of(as_stream(lender)._owner)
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

"""Orders a launch or a copy with the work on its arrays, and keeps their memory until it has run.

A capturing stream can wait only for work of the same capture, and a wait between it and any other stream spoils the
capture. So captured work is not ordered with work outside the capture, and the graph keeps its arrays alive instead.
"""

from __future__ import annotations

from purecuda._ffi.scalars import word
from purecuda.bindings import driver
from purecuda.bindings._generated.driver.hot_constants import CU_STREAM_LEGACY
from purecuda.bindings._support.graphs import captures, keep_captured
from purecuda.core._base import hot
from purecuda.core._base.call import call, driver_error
from purecuda.core._base.contexts import current_address
from purecuda.core._base.hot import new_cell, return_cell, take_cell
from purecuda.core._event import new_event, queue_wait, queue_wait_across
from purecuda.core._interop.arrays.description import NO_STREAM
from purecuda.core._interop.holds import hold, hold_in
from purecuda.core._stream import PER_THREAD, NativeStream, ask_capture

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Sequence
    from typing import Any

    from purecuda.core._base.contexts import NativeContext
    from purecuda.core._interop.arrays.description import ArrayDescription, DelayReuse

# How work relates to the streams of its arrays.
FOLLOWS = 1  # It waits for them, and holds the arrays until it has run.
OVERLAPS = 2  # The same, for a stream given to jit. Later work of this kind does not wait for it.
JOINS = 3  # It waits for them and they wait for it, as if it were queued on each.

NOT_CAPTURING, _OUT_OF_REACH = 0, -1
DECLINED = -2  # What a shortcut returns, in place of a status, for work that it leaves to the general path.


def capture_of(stream: NativeStream) -> int:
    """NOT_CAPTURING, the capture's id, or a negative number for the legacy stream while a blocking one captures."""
    status, capturing = ask_capture(stream)
    if not capturing:
        return _OUT_OF_REACH if status == driver.CUresult.CUDA_ERROR_STREAM_CAPTURE_IMPLICIT else NOT_CAPTURING
    with stream._context._current():
        return int(driver.cuStreamGetCaptureInfo(stream._address)[2] or _OUT_OF_REACH)


def identity(stream: NativeStream) -> object:
    """Equal for two objects that stand for one stream. Each context has default streams of its own."""
    return (
        stream._address if stream._address > PER_THREAD else (stream._address or CU_STREAM_LEGACY, stream._context._id)
    )


def follow_if_uncaptured(context: NativeContext, consumer: Any, producer: Any) -> bool:
    """The shortcut of follow(), for raw handles of two streams in `context`. False leaves the case to follow()."""
    try:
        cell, pointer = spare = take_cell()
    except IndexError:
        cell, pointer = spare = new_cell()
    cell.value = 0
    ask = hot.cuStreamIsCapturing
    if ask(consumer, pointer) or cell.value or ask(producer, pointer) or cell.value:
        return False
    return_cell(spare)
    return not queue_wait(context, consumer, producer)


def follow_and_hold(
    work: Callable[..., int | None],
    arguments: tuple[Any, ...],
    context: NativeContext,
    stream: NativeStream,
    address: int,
    homes: Iterable[int],
    held: Sequence[object],
    delay_reuse: DelayReuse | None,
    resizable: Sequence[object],
) -> int | None:
    """The shortcut of in_order(), for streams that are all in `context`. It returns what `work` does, or DECLINED.

    `address` is the stream's, and `homes` has those of the arrays' streams. `resizable` is for `delay_reuse`.
    """
    for home in homes:
        if home != address and not follow_if_uncaptured(context, stream._handle, word(home)):
            return DECLINED
    try:
        status = work(*arguments)
        hold_in(context, stream, held, delay_reuse, resizable)
    except BaseException:  # After an interrupt the work may be queued all the same.
        hold_in(context, stream, held, delay_reuse, resizable)
        raise
    return status


def follow(consumer: NativeStream, producer: NativeStream) -> bool:
    """Makes one stream wait for the work queued so far on another. False if a capture forbids that wait."""
    if identity(consumer) == identity(producer):
        return True
    if not capture_of(consumer) == capture_of(producer) != _OUT_OF_REACH:
        return False
    _wait(consumer, producer)
    return True


def _wait(consumer: NativeStream, producer: NativeStream) -> None:
    context = producer._pinned()._context
    if consumer._address > PER_THREAD < producer._address:
        status = queue_wait(context, consumer._handle, producer._handle)
    elif consumer._address > PER_THREAD or consumer._context is context:
        with context._current():  # The handle of a default stream means that of whichever context is current.
            status = queue_wait(context, consumer._handle, producer._handle)
    else:
        event = new_event(context)
        with context._current():
            call(driver.cuEventRecord, event._address, producer._address)
        status = queue_wait_across(consumer._handle, consumer._context, event)
    if status:
        raise driver_error(status, "cuStreamWaitEvent", "One stream was to wait for an array's work on another.")


def in_order(
    work: Callable[[], object],
    stream: NativeStream,
    arrays: Sequence[ArrayDescription],
    written: Sequence[ArrayDescription],
    how: int,
    *,
    explicit: bool = False,
    also_used: Sequence[object] = (),
    waits: bool = False,
) -> None:
    """Calls `work`, which queues something on `stream` that uses `arrays` and may change those in `written`.

    With `explicit`, as for core's work on Buffers alone, nothing waits and nothing is held: that is left to the user,
    and the arrays only remember the stream. If the work is captured, the graph also keeps `also_used`. `waits` says
    that `work` returns only when the GPU has finished it.
    """
    order = _Order(stream if explicit else stream._pinned(), arrays, how, also_used, explicit)
    if not explicit:
        order.follow_arrays()
    try:
        work()
        for array in written:
            array._producer._written(array)
        if not waits:
            order.finish()
    except BaseException:  # After an interrupt the work may be queued all the same.
        try:
            for array in written:
                array._producer._written(array)
            order.finish()
        except Exception:
            pass  # The first error says more.
        raise


class _Order:
    """The steps before and after one piece of work."""

    __slots__ = ("_also_used", "_arrays", "_capture", "_explicit", "_followed", "_held", "_how", "_stream", "_to_join")

    def __init__(
        self,
        stream: NativeStream,
        arrays: Sequence[ArrayDescription],
        how: int,
        also_used: Sequence[object],
        explicit: bool,
    ) -> None:
        self._stream, self._arrays, self._how, self._also_used = stream, arrays, how, also_used
        self._explicit = explicit
        self._capture: int | None = None  # It is asked only if there is anything to order or hold.
        self._followed: dict[object, bool] = {}  # By identity(stream). False if a capture forbade the wait.
        self._to_join: dict[object, NativeStream] = {}
        self._held: list[ArrayDescription] = []

    def _capture_id(self) -> int:
        if self._capture is None:
            self._capture = capture_of(self._stream)
        return self._capture

    def follow_arrays(self) -> None:
        stream, answers = self._stream, []
        # All are asked before any wait is queued, since asking may make a buffer's own stream wait for another.
        for array in self._arrays:
            producer = array._producer
            if producer is NO_STREAM:
                self._held.append(array)
            elif (only := producer._only) is not stream and not (
                only is not None
                and only._address == stream._address == CU_STREAM_LEGACY
                and only._context is stream._context
            ):
                answers.append((array, producer._streams(array, stream._context, self._how != OVERLAPS)))
        if not answers:
            return
        own, followed = identity(stream), self._followed
        for array, streams in answers:
            producer = array._producer
            is_safe = bool(streams) and producer._frees_in_order
            for other in streams:
                if (key := identity(other)) == own:
                    continue
                if key not in followed:
                    followed[key] = self._follow(other)
                if followed[key] and (self._how == JOINS or producer._must_join(stream)):
                    self._to_join[key] = other
                else:
                    is_safe = False
            if not streams and producer._is_foreign and not array._is_on_host:
                producer._before(array, stream, self._capture_id() != NOT_CAPTURING)
            if not is_safe and (streams or not producer._frees_in_order or producer._is_foreign):
                self._held.append(array)

    def _follow(self, other: NativeStream) -> bool:
        """As follow(), but it asks about the capture of this work's stream only once."""
        stream, context = self._stream, self._stream._context
        # The handle of a default stream means that of whichever context is current.
        if (
            not self._capture
            and other._context is context
            and (stream._address > PER_THREAD < other._address or current_address() == context._address)
            and follow_if_uncaptured(context, stream._handle, other._handle)
        ):
            self._capture = NOT_CAPTURING
        elif self._capture_id() == capture_of(other) != _OUT_OF_REACH:
            _wait(stream, other)
        else:
            return False
        return True

    def finish(self) -> None:
        """Makes the arrays' streams wait for the work, or holds the arrays. Calling this twice does no harm."""
        stream, how = self._stream, self._how
        for other in self._to_join.values():
            _wait(other, stream)
        if captures and keep_captured(stream._address, self._kept_by_graph(self._arrays)):
            return
        if self._held:
            if self._capture_id() != NOT_CAPTURING:
                # Another library is capturing. It keeps its own arrays on this stream alive, so keep only the others.
                keep_captured(stream._address, self._kept_by_graph(self._held))
                return
            resizable = [array for array in self._held if array._producer._delay_reuse]  # Only PyTorch's are.
            delay_reuse = resizable[0]._producer._delay_reuse if resizable else None
            hold(stream, _kept(self._held), delay_reuse, [array._source for array in resizable])
        if how == JOINS and not all(self._followed.values()):
            how = FOLLOWS
        for array in self._arrays:
            if not (self._explicit and array._producer._is_foreign):
                array._producer._after(array, stream, how)

    def _kept_by_graph(self, arrays: Sequence[ArrayDescription]) -> list[object]:
        return [*self._also_used, *_kept(arrays)]


def _kept(arrays: Sequence[ArrayDescription]) -> list[object]:
    kept: list[object] = []
    for array in arrays:
        kept += array._kept()
    return kept

"""Keeps objects alive until the work that a stream has queued so far is done."""

from __future__ import annotations

from _operator import is_

from purecuda._ffi.releaser import later, release_as_round
from purecuda.bindings._generated.driver.hot_constants import CUDA_ERROR_NOT_PERMITTED, CUDA_ERROR_NOT_READY
from purecuda.bindings._support.graphs.kept import call_in
from purecuda.core._base import hot
from purecuda.core._base.call import driver_error
from purecuda.core._event import NativeEvent, SpareEvents, new_event
from purecuda.core._stream import PER_THREAD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from purecuda.core._base.contexts import NativeContext
    from purecuda.core._interop.arrays.description import DelayReuse
    from purecuda.core._stream import NativeStream

_MOST_SPARE_EVENTS = 64


class _Hold:
    __slots__ = ("event", "objects")
    event: NativeEvent
    objects: Sequence[object]


class _Queue(list[_Hold]):
    """One stream's holds, oldest first. Any thread may remove one, and the one that succeeds recycles its event."""

    __slots__ = ("context", "key")
    context: NativeContext
    key: tuple[int, int]

    def let_go(self, held: _Hold) -> None:
        try:
            self.remove(held)
        except ValueError:
            return
        if len(spare := _spare_events[self.context]) < _MOST_SPARE_EVENTS:
            spare.append(held.event)

    def let_go_of_finished(self) -> None:
        if not (status := self.context.probe()):
            call_in(self.context._address, self._query_and_let_go)  # The objects' finalisers may need the context.
        elif status != CUDA_ERROR_NOT_PERMITTED:
            self.clear()  # The work went with its context.

    def _query_and_let_go(self) -> None:
        # An error other than NOT_READY means that the context is broken and runs nothing more, so that lets go too.
        while (oldest := self[:1]) and hot.cuEventQuery(oldest[0].event._handle) != CUDA_ERROR_NOT_READY:
            self.let_go(oldest.pop())

    def attempt(self) -> bool:
        if self:
            self.let_go_of_finished()
        if not self and _queues.get(self.key) is self:
            _queues.pop(self.key, None)
        return not self  # Asked again, since a hold may have come just before the queue was taken out.


_queues: dict[tuple[int, int], _Queue] = {}  # By the stream's address and its context's id.
# These are kept apart from other spare events, which may be recorded in a capture. Querying such a one would spoil it.
_spare_events = SpareEvents()
_new = object.__new__


def latest_event(address: int, context_id: int) -> NativeEvent | None:
    """An event after all the held work of a stream, which may since have been destroyed. None if that is done."""
    latest = _queues.get((address, context_id), [])[-1:]
    return latest[0].event if latest else None


def hold(
    stream: NativeStream,
    objects: Sequence[object],
    delay_reuse: DelayReuse | None = None,
    resizable: Sequence[object] = (),
) -> None:
    """Keeps `objects` until the stream's work so far is done. The stream's context is known, and it is not capturing.

    Keeping a `resizable` array does not keep its memory, so its library's `delay_reuse` is told of the work too.
    """
    if stream._address > PER_THREAD:
        return hold_in(stream._context, stream, objects, delay_reuse, resizable)
    with stream._context._current():
        hold_in(stream._context, stream, objects, delay_reuse, resizable)


def hold_in(
    context: NativeContext,
    stream: NativeStream,
    objects: Sequence[object],
    delay_reuse: DelayReuse | None,
    resizable: Sequence[object],
) -> None:
    """As hold(), for a stream of this context. If it is a default stream, the context is the current one."""
    held = _new(_Hold)
    held.objects = objects
    try:
        held.event = event = _spare_events[context].pop()
    except IndexError:
        held.event = event = new_event(context)
    if status := hot.cuEventRecord(event._handle, stream._handle):
        raise driver_error(status, "cuEventRecord")
    key = stream._address, context._id
    queue = _queues.get(key)
    if queue is None:
        queue = _Queue()
        queue.context, queue.key = context, key
    latest = queue[-1:]
    queue.append(held)
    if _queues.get(key) is not queue:
        try:
            _queues[key] = queue  # This comes first, or a round could finish with the queue and still leave it listed.
            later(queue.attempt)
        except BaseException:  # Nothing else would ever release the holds of a queue that is listed.
            later(queue.attempt)
            raise
    if delay_reuse:
        delay_reuse(resizable, context, stream._address, event)
    if not latest:
        return
    earlier = latest[0].objects
    # Each thread has a per-thread stream of its own, so there a later event says nothing about an earlier one.
    if stream._address != PER_THREAD and len(earlier) == len(objects) and all(map(is_, earlier, objects)):
        queue.let_go(latest[0])  # The new hold covers the same arrays. This saves a loop the cuEventQuery.
    else:
        # Otherwise these would drop the objects on return, perhaps with no context or in a capture.
        del latest, earlier
        release_as_round(queue.let_go_of_finished)  # The releasing thread alone could fall behind a quick loop.

"""purecuda's own memory, which remembers the streams that it has been used on."""

from __future__ import annotations

from purecuda.bindings._generated.driver.hot_constants import CU_STREAM_LEGACY
from purecuda.core._base.call import driver_error
from purecuda.core._base.contexts import NO_CONTEXT, RelaxedCapture
from purecuda.core._base.ownership import BORROWED, Native
from purecuda.core._event import queue_wait_across
from purecuda.core._interop.arrays.description import Producer
from purecuda.core._interop.holds import latest_event
from purecuda.core._interop.lasting import lasting
from purecuda.core._interop.ordering import JOINS, NOT_CAPTURING, OVERLAPS, capture_of, follow, identity
from purecuda.core._stream import PER_THREAD, NativeStream, is_idle

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from purecuda.core._base.contexts import NativeContext
    from purecuda.core._interop.arrays.description import ArrayDescription

# A visitor is a stream, other than the memory's own, that has used it. The higher its role, the more work waits for it.
LAUNCHED = 1  # It ran a kernel. Ordered work waits for it, except later launches on given streams.
TRANSFERRED = 2  # It ran a copy or a fill. All ordered work waits for it, until the memory's own stream has done so.
EXPORTED = 3  # Another library was given the memory on it, and may queue more work there at any time.

# A table of visitors has three kinds of entry:
#   identity(stream): (stream, role)      for a stream that we keep alive;
#   (address, context id): (None, role)   for one that we cannot keep alive (see `_follow_unkept`);
#   address: (None, role)                 which only lets launches skip _visit().
NO_VISITORS: dict[object, tuple[NativeStream | None, int]] = {}
SEVERAL = NativeStream.borrow(0)  # In place of one stream. It is in no context, so it matches no launch.
_MOST_VISITORS = 16


class Tracked(Native, Producer):
    """Memory with a stream of its own, in whose order it is freed, and with the other streams that have used it."""

    __slots__ = ("_home", "_only", "_stream", "_visitors")
    _stream: NativeStream | None
    _visitors: dict[object, tuple[NativeStream | None, int]]
    # What _streams() would return if that is one stream, and else SEVERAL. A launch's shortcut reads these instead.
    _home: NativeStream  # For a launch on a given stream.
    _only: NativeStream  # For a launch with none.

    _is_foreign = False

    @property
    def _must_free_promptly(self) -> bool:
        """True if it is freed on a stream that we know only by address, whose owner may destroy it after close().

        A hold could put the free off until after that.
        """
        own = self._stream
        return own is not None and own._generation == BORROWED and own._address > PER_THREAD and own._lender is None

    def _must_join(self, stream: NativeStream) -> bool:
        return not self._can_be_held or self._must_free_promptly

    def _track(self, stream: NativeStream | None) -> None:
        self._stream, self._visitors, self._home, self._only = stream, NO_VISITORS, SEVERAL, SEVERAL

    def _free_on(self, stream: NativeStream) -> None:
        earlier, self._stream = self._stream, stream
        # Drop the bare addresses. One may be that of the earlier own stream, and would stop _visit() from noting it.
        self._visitors = {key: entry for key, entry in self._visitors.copy().items() if entry[0] or type(key) is tuple}
        if earlier is not None and not earlier._context.probe():
            self._visit(earlier, TRANSFERRED)
        self._summarise()

    def _visit(self, stream: NativeStream, role: int) -> None:
        """Notes that work on the memory has been queued on this stream."""
        own, address = self._stream, stream._address
        if stream is own:
            return
        known = self._visitors.get(address if stream._context is NO_CONTEXT else identity(stream))
        if known is not None and known[1] >= role:
            return
        if own and address == own._address == CU_STREAM_LEGACY and stream._context is own._context:
            return  # It is the own stream, in another object.
        visitors = self._visitors.copy() if len(self._visitors) < _MOST_VISITORS else self._busy_visitors()
        visitors[address] = None, role
        is_own = own is not None and identity(stream := stream._pinned()) == identity(own._from_this_thread())
        if not is_own and (kept := lasting(stream)) is not None:
            key = identity(kept)
            visitors[key] = kept, max(role, self._visitors.get(key, (None, role))[1])
        elif not is_own and own is not None:
            visitors[address, stream._context._id] = None, role
        self._visitors = visitors
        self._summarise()

    def _busy_visitors(self) -> dict[object, tuple[NativeStream | None, int]]:
        """Each visitor keeps its stream alive, so those that have nothing left to follow are forgotten."""
        with RelaxedCapture():
            unkept = [key for key in self._unkept(LAUNCHED) if latest_event(*key)]
            visitors = self._visitors.copy().items()
            return {key: entry for key, entry in visitors if key in unkept or (entry[0] and not is_idle(entry[0]))}

    def _summarise(self) -> None:
        home = self._own_and_visiting(TRANSFERRED) if self._frees_in_order and self._can_be_held else ()
        self._home = home[0] if len(home) == 1 and not self._unkept(TRANSFERRED) else SEVERAL
        is_alone = len(self._own_and_visiting(LAUNCHED)) == 1 and not self._unkept(LAUNCHED)
        self._only = self._home if is_alone else SEVERAL

    def _unkept(self, least_role: int) -> list[tuple[int, int]]:
        visitors = self._visitors.copy().items()
        return [key for key, (stream, role) in visitors if stream is None and type(key) is tuple and role >= least_role]

    def _follow_unkept(self, own: NativeStream, least_role: int) -> None:
        """Such a stream may have been destroyed, so the own stream waits for the event of its latest hold instead."""
        for key in self._unkept(least_role):
            event = latest_event(*key)
            if event is None or own._context.probe() or event._context.probe() or capture_of(own) != NOT_CAPTURING:
                continue
            if status := queue_wait_across(own._handle, own._context, event):
                raise driver_error(status, "cuStreamWaitEvent")

    def _own_and_visiting(self, least_role: int) -> list[NativeStream]:
        streams = [] if self._stream is None else [self._stream]
        for stream, role in tuple(self._visitors.values()):
            if stream is not None and role >= least_role:
                streams.append(stream)
        return streams

    def _streams(self, array: ArrayDescription, context: NativeContext, every: bool) -> Sequence[NativeStream]:
        if self._visitors and self._stream is not None:
            own = self._stream._from_this_thread()
            self._follow_unkept(own, LAUNCHED if every else TRANSFERRED)
            if not every:
                self._hand_over_transfers(own)
        return [
            stream._from_this_thread()
            for stream in self._own_and_visiting(LAUNCHED if every else TRANSFERRED)
            if stream._context is context or not stream._context.probe()
        ]

    def _hand_over_transfers(self, own: NativeStream) -> None:
        """Makes the own stream wait for the streams that ran copies, and forgets those.

        Otherwise, after one upload on a stream, every later launch would wait for all the work of that stream.
        """
        visitors = self._visitors.copy()
        for key, (stream, role) in tuple(visitors.items()):
            if role == TRANSFERRED and (
                stream is None or stream._context.probe() or (not own._context.probe() and follow(own, stream))
            ):
                del visitors[key]
        self._visitors = visitors
        self._summarise()

    def _after(self, array: ArrayDescription, stream: NativeStream, how: int) -> None:
        if how != JOINS:
            self._visit(stream, LAUNCHED if how == OVERLAPS else TRANSFERRED)
            return
        if not self._visitors and self._only is not SEVERAL:
            return
        if self._visitors:
            self._visitors = {key: entry for key, entry in self._visitors.copy().items() if entry[1] == EXPORTED}
        if self._stream is None:
            self._visit(stream, TRANSFERRED)
        self._summarise()

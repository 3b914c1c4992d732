"""Finishes releases that could not be done where they were triggered.

Each such release is an "attempt": a function that returns True once it has succeeded. A "round" calls each waiting
attempt once. The program's own threads run a round after a sync and when they add work, so what waits cannot outgrow
the work in flight. The releasing thread, which exists only while something waits, runs rounds for a program that has
gone quiet. No lock is held during a round, because Ctrl-C could leave it taken.
"""

from __future__ import annotations

import atexit
import os
import sys
from _collections import deque  # type: ignore[import-not-found]
from _thread import allocate_lock, get_ident, start_new_thread
from itertools import islice
from time import monotonic, sleep, thread_time

from purecuda._ffi import marks
from purecuda._ffi.cpython import keep_for_good
from purecuda._ffi.marks import MARK as MARK
from purecuda._ffi.sections import Section

TYPE_CHECKING = False
if TYPE_CHECKING:
    from _thread import LockType
    from collections.abc import Callable, Iterator
    from typing import Any

    Attempt = Callable[[], bool]

# In seconds.
_SHORTEST_PAUSE, _PAUSE_WHEN_HELPED, _LONGEST_PAUSE = 0.001, 0.01, 0.25
_BETWEEN_STARTS = 0.05  # The least time between two starts of the releasing thread, which always lives longer.
_LONGEST_WAIT = 1.0  # For another thread's round. It may be in a user's deallocate() that needs our caller's lock.
_WAIT_FOR_EACH = 0.005  # How long a program's thread waits for each release that it left to the releasing thread.
_LONGEST_TURN = 0.05  # A launch or an attempt that takes longer is taken to be blocked, and is no longer waited for.
_MARK_DELAY = 0.01  # CUDA calls MARK on a thread of its own, up to this long after a graph has gone.

_PATIENCE = 8  # A program's thread ends its round after so many attempts fail, or a long list would slow every sync.
_FEW = 4  # A program's thread that has left so many releases to the releasing thread waits for them.

_attempts: Any = deque()
_marked = marks.waiting
_rounds, _pauses = Section(), Section()  # The threads that are in a round, and those that are in between_rounds().
_left_to_thread: dict[int, int] = {}  # For each thread in a round, how many releases it left to the releasing thread.

_launching: set[int] = set()  # The threads that are in launch_in_turn().
_latest_attempt = 0.0  # When a round last began an attempt.


class _Thread:
    """The releasing thread. Ctrl-C reaches only the main thread, so this one can safely hold the lock `running`.

    It sleeps twice between rounds: briefly on `hurry`, and then on `bell` for longer and longer while nothing happens.
    `bell` is released when there is new work, and `hurry` when a thread waits for a round. Either wakes it.
    `is_helped` says that a program's thread has run a round since its own last one.
    """

    def __init__(self) -> None:
        self.running, self.bell, self.hurry = allocate_lock(), allocate_lock(), allocate_lock()
        self.waiters: list[LockType] = []
        self.ident = 0
        self.next_start = 0.0
        self.can_start = True
        self.is_helped = self.is_stopped = False

    def start(self) -> None:
        if not self.is_stopped and monotonic() >= self.next_start:
            try:
                start_new_thread(self._run, ())
                self.can_start = True
            except RuntimeError:
                self.can_start = False
            self.next_start = monotonic() + _BETWEEN_STARTS

    def _run(self) -> None:
        # Work that comes just as this thread leaves starts no new one, so look again after letting go of the lock.
        while self.running.acquire(blocking=False):
            try:
                self.ident = get_ident()
                self._serve()
            finally:
                self.ident = 0
                self.running.release()
            if self.is_stopped or not (_attempts or _marked or self.waiters):
                break

    def _serve(self) -> None:
        pause, latest = _SHORTEST_PAUSE, monotonic()
        while not self.is_stopped:
            start, waiters = thread_time(), self.waiters[:]
            del self.waiters[: len(waiters)]
            # It stays out of the way while the program's threads run rounds themselves.
            is_helped, self.is_helped = self.is_helped, False
            if waiters or not is_helped or monotonic() - latest > _LONGEST_PAUSE:
                self._run_round()
                latest = monotonic()
            for waiter in waiters:
                waiter.release()
            rest = _PAUSE_WHEN_HELPED if is_helped else _SHORTEST_PAUSE
            self.hurry.acquire(timeout=rest + thread_time() - start)  # So it has the GIL for half the time at most.
            is_idle = not (_attempts or _marked)
            if self.bell.acquire(timeout=_LONGEST_PAUSE if is_idle else pause):
                pause = _SHORTEST_PAUSE
            elif is_idle:
                return
            else:
                pause = min(2 * pause, _LONGEST_PAUSE)

    def _run_round(self) -> None:
        try:
            if _attempts or marks.any_marked():
                _rounds.run(_round(-1))
        except BaseException:
            sys.excepthook(*sys.exc_info())

    def is_available(self) -> bool:
        """Whether the calling thread can hand work to it: it is another thread, and is running or can be started."""
        wake()
        return self.ident != get_ident() and not self.is_stopped and (self.can_start or self.running.locked())

    def await_round(self, seconds: float) -> None:
        done = allocate_lock()
        done.acquire()
        self.waiters.append(done)
        _ring(self.hurry)
        _ring(self.bell)
        if not self.running.locked():
            self.start()
        done.acquire(timeout=seconds)


_thread = _Thread()


def _ring(bell: LockType) -> None:
    try:
        if bell.locked():
            bell.release()
    except RuntimeError:  # Another thread rang first.
        pass


def later(attempt: Attempt) -> None:
    """Call `attempt` in each round until it returns True. Any thread may call this, a CUDA callback's too.

    It runs on any thread that may call CUDA, with any context current. After an interrupt it may be called again.
    """
    _attempts.append(attempt)
    wake()


def when_marked(attempt: Attempt) -> int:
    """Keep `attempt` until someone calls MARK with the address that this returns, and then treat it as later() does."""
    mark = marks.new_mark(attempt)
    if not _thread.running.locked():
        _thread.start()
    return mark


def wake() -> None:
    """Something may be ready soon, so have the releasing thread look at short intervals again."""
    if _thread.running.locked():
        _ring(_thread.bell)
    elif _attempts or _marked:
        _thread.start()


def catch_up() -> None:
    """Run a round on this thread, which must be one that may call CUDA. Inside a round it does nothing."""
    if (_attempts or (_marked and marks.any_marked())) and not _rounds.has_this_thread():
        _thread.is_helped = True
        _rounds.run(_round(_PATIENCE))
        if _left_to_thread and (count := _left_to_thread.pop(get_ident(), 0)):
            _thread.is_helped = False
            if count >= _FEW:
                _thread.await_round(min(count * _WAIT_FOR_EACH, _LONGEST_WAIT))


def release_as_round(release: Callable[[], object]) -> None:
    """Call `release` as a round would.

    It is skipped at exit, inside a round and while another thread begins a capture, so the caller must try again later.
    """
    if not _rounds.has_this_thread():
        _rounds.run(_round_of_one(release))
        if _left_to_thread and _left_to_thread.pop(get_ident(), 0):
            catch_up()  # A whole round finds out how many are left to the releasing thread by now.


def leave_to_thread() -> bool:
    """True if a release that calls a user's code should be left to the releasing thread.

    That is so in a round on a program's thread: whoever called sync() may hold a lock that their deallocate() takes.
    """
    if _rounds.by_thread and _rounds.has_this_thread() and _thread.is_available():
        _left_to_thread[get_ident()] = _left_to_thread.get(get_ident(), 0) + 1
        return True
    return False


def _round(patience: int) -> Iterator[None]:
    if _marked:
        marks.collect(_attempts.appendleft)
    attempt = None
    try:
        # No Python code runs between popleft() and the assignment to `attempt`, so an interrupt cannot lose one.
        for attempt in islice(iter(_attempts.popleft, None), len(_attempts)):
            if not _may_attempt():
                break
            if not _succeeds(attempt):
                patience -= 1
                _attempts.append(attempt)
            attempt = None
            if not patience:
                break
    except IndexError:  # Another thread's round took the rest.
        pass
    finally:
        if attempt is not None:
            later(attempt)
    yield


def _round_of_one(release: Callable[[], object]) -> Iterator[None]:
    if _may_attempt():
        release()
    yield


def _may_attempt() -> bool:
    """Wait for other threads' graph launches. False at exit, and while another thread begins a capture."""
    global _latest_attempt
    _latest_attempt = start = monotonic()
    while _launching:
        sleep(_SHORTEST_PAUSE / 20)
        if monotonic() > start + _LONGEST_TURN:  # They are blocked or were interrupted, so forget them.
            _launching.clear()
    return not (_thread.is_stopped or (_pauses.by_thread and _pauses.has_other_threads()))


def _succeeds(attempt: Attempt) -> bool:
    try:
        return attempt()
    except Exception:  # It has nothing to do with the call that runs this round.
        sys.excepthook(*sys.exc_info())
        return True


def launch_in_turn(launch: Callable[[Any, Any], Any], executable: object, stream: object) -> Any:
    """Call a function that launches a graph, while no other thread is in a round.

    The driver for CUDA 13.0 can crash in cuGraphLaunch while another thread frees memory on the same stream.
    """
    thread = get_ident()
    try:
        _launching.add(thread)
        if _rounds.by_thread:
            _await_rounds(thread)
        return launch(executable, stream)
    finally:
        _launching.discard(thread)


def _await_rounds(thread: int) -> None:
    """Rounds go first, or a loop of launches would keep them out for good."""
    deadline = monotonic() + _LONGEST_WAIT
    while _rounds.has_other_threads() and monotonic() < min(_latest_attempt + _LONGEST_TURN, deadline):
        _launching.discard(thread)
        sleep(_SHORTEST_PAUSE / 20)
        _launching.add(thread)


def between_rounds(function: Callable[..., Any], *arguments: object) -> Any:
    """Call `function`, which begins a capture, while no other thread is in a round.

    An attempt checks that its stream is not capturing and then frees on it. A capture must not begin between the two.
    """
    return _pauses.run(_after_rounds(function, arguments))


def _after_rounds(function: Callable[..., Any], arguments: tuple[object, ...]) -> Iterator[Any]:
    if _rounds.by_thread:
        deadline = monotonic() + _LONGEST_WAIT
        while _rounds.has_other_threads() and monotonic() < deadline:
            sleep(_SHORTEST_PAUSE / 20)
    yield function(*arguments)


def wait_for_releases(is_enough: Callable[[], bool] | None = None) -> None:
    """Finish every release that is ready. Call it when memory has run out, since some may be waiting to be freed.

    With `is_enough`, it goes on for up to a second, until that returns True or nothing waits any more.
    """
    start = monotonic()
    while True:
        for _ in range(2):  # One release often makes another ready.
            if not _rounds.has_this_thread():
                _rounds.run(_round(-1))
                _left_to_thread.pop(get_ident(), None)
            if (_attempts or _marked or _rounds.by_thread) and _thread.is_available():
                _thread.await_round(max(start + _LONGEST_WAIT - monotonic(), 0))
        limit = _LONGEST_WAIT if _attempts else _MARK_DELAY if _marked else 0
        if is_enough is None or is_enough() or monotonic() - start >= limit:
            return
        sleep(_SHORTEST_PAUSE)


@atexit.register
def _stop() -> None:
    """Stop the releasing thread after its current attempt. A thread inside CUDA can crash a process that is ending."""
    _thread.is_stopped = True
    deadline = monotonic() + _LONGEST_WAIT
    while _thread.running.locked() and monotonic() < deadline:
        _ring(_thread.hurry)
        _ring(_thread.bell)
        sleep(_SHORTEST_PAUSE)


def _start_afresh() -> None:
    """A forked child must not release what its parent had waiting."""
    global _thread
    keep_for_good(list(_attempts))
    marks.forget_all()
    for table in _attempts, _rounds.by_thread, _pauses.by_thread, _left_to_thread, _launching:
        table.clear()
    _thread = _Thread()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_start_afresh)

"""Finishes releases that could not be done where they were triggered, on a thread that exists only while one waits.

There are two kinds: an attempt to repeat until it succeeds, and objects to hold until C code says that it is done with
them. C says so by calling `MARK`, which needs neither the GIL nor a living interpreter.
"""

from __future__ import annotations

import atexit
import ctypes
import os
import sys
import time
from _thread import RLock, allocate_lock, start_new_thread

from purecuda._ffi.cpython import keep_for_good

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

# C's time() is a `void (*)(void *)` that writes eight bytes, not all zero, where its argument points.
MARK: Any = ctypes.CDLL("ucrtbase")._time64 if sys.platform == "win32" else ctypes.CDLL(None).time

_SHORTEST_PAUSE, _LONGEST_PAUSE = 0.001, 0.25
_EXIT_GRACE_SECONDS = _ROUND_GRACE_SECONDS = 1.0
_PAGE_MARKS = 512
_UNMARKED = bytes(8 * _PAGE_MARKS)

_attempts: list[Callable[[], bool]] = []
_pages: list[Any] = []
_free_marks: list[int] = []
_held: dict[int, object] = {}  # By the address of their mark.
_running, _bell, _round = allocate_lock(), allocate_lock(), RLock()
_stopped = False
keep_for_good((_pages, _held))  # C may use both until the very end of the process.


def later(attempt: Callable[[], bool]) -> None:
    """Call `attempt` on the releasing thread, and again from time to time until it returns True. It must not raise."""
    _attempts.append(attempt)
    wake()


def hold_until_marked(objects: object) -> int:
    """Keep `objects` until someone calls MARK with the address that this returns."""
    while True:
        try:
            mark = _free_marks.pop()
            break
        except IndexError:
            page = (ctypes.c_int64 * _PAGE_MARKS)()
            _pages.append(page)
            _free_marks.extend(range(ctypes.addressof(page), ctypes.addressof(page) + len(_UNMARKED), 8))
    _held[mark] = objects
    if not _running.locked():
        wake()
    return mark


def wake() -> None:
    """Something may be ready soon, so look at short intervals again."""
    try:
        if not _running.locked():
            if _attempts or _held:
                start_new_thread(_run, ())
        elif _bell.locked():
            _bell.release()
    except RuntimeError:  # Another thread rang first, or no thread can start. Then the next call starts one.
        pass


def catch_up() -> None:
    """Run one round on this thread, unless one is under way."""
    if (_attempts or _held) and not _round._is_owned() and _round.acquire(blocking=False):  # type: ignore[attr-defined]
        try:
            _repeat_attempts()
            _drop_marked()
        finally:
            _round.release()


def between_rounds(function: Callable[..., object], *arguments: object) -> None:
    """Call `function` while the releasing thread rests. No capture may begin between its check and its free."""
    # The wait is limited, since a user's deallocate() may itself be waiting for a lock that our caller has.
    locked = _round.acquire(timeout=_ROUND_GRACE_SECONDS)
    try:
        function(*arguments)
    finally:
        if locked:
            _round.release()


def _run() -> None:
    # The test is repeated after letting go of the lock, for work that came just as this thread was leaving.
    while (_attempts or _held) and not _stopped and _running.acquire(blocking=False):
        try:
            pause = _SHORTEST_PAUSE
            while (_attempts or _held) and not _stopped:
                start = time.thread_time()
                with _round:
                    _repeat_attempts()
                    _drop_marked()
                time.sleep(_SHORTEST_PAUSE + time.thread_time() - start)  # Never more than half of the GIL.
                if _attempts or _held:
                    pause = _SHORTEST_PAUSE if _bell.acquire(timeout=pause) else min(2 * pause, _LONGEST_PAUSE)
        finally:
            _running.release()


def _repeat_attempts() -> None:
    batch = _attempts[:]
    del _attempts[: len(batch)]
    _attempts.extend([attempt for attempt in batch if not attempt()])


def _drop_marked() -> None:
    for page in _pages:
        if bytes(page) != _UNMARKED:
            for index in [index for index, value in enumerate(page[:]) if value]:
                mark = ctypes.addressof(page) + 8 * index
                page[index] = 0
                del _held[mark]
                _free_marks.append(mark)


@atexit.register
def _stop() -> None:
    """A thread that is inside CUDA while the process ends can crash it."""
    global _stopped
    wake()
    _stopped = True
    deadline = time.monotonic() + _EXIT_GRACE_SECONDS
    while _running.locked() and time.monotonic() < deadline:
        wake()
        time.sleep(_SHORTEST_PAUSE)


def _start_afresh() -> None:
    """What waits in a forked child is its parent's to release."""
    global _running, _bell, _round
    keep_for_good((_attempts[:], _held.copy(), _pages[:]))
    for table in _attempts, _held, _pages, _free_marks:
        table.clear()
    _running, _bell, _round = allocate_lock(), allocate_lock(), RLock()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_start_afresh)

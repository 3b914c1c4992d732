"""Stops finalisers from nesting on free-threaded Python.

There an object that another thread drops is handed back to the thread that made it. That thread finalises all such
objects at its next check for signals, even inside a finaliser. Under a steady flow they would nest until the stack ran
out, and the rest would leak.
"""

from __future__ import annotations

from _thread import _local, get_ident

from purecuda._ffi.interrupts import Reminder, finaliser, postponed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


class _Thread(_local):
    waiting: list[object] | None = None  # It is a list while this thread is in a finaliser.


def unnested(finalise: Callable[[Any], object]) -> Callable[[Any], object]:
    """A `__del__` that leaves its object to the outer finaliser, if it runs inside one."""

    @finaliser
    def __del__(self: object, finalise: Callable[[Any], object] = finalise, thread: _Thread = _Thread()) -> object:  # noqa: B008
        if (waiting := thread.waiting) is not None:
            waiting += (self,)  # Python would check for signals after a call of append(), and so nest once more.
            return None
        waiting = [self]
        try:
            thread.waiting = waiting
            while waiting:
                latest = waiting[-1]
                del waiting[-1]
                finalise(latest)
                del latest  # Dropping it may set off more finalisers, which this loop must still see.
            thread.waiting = None
        except BaseException as interruption:
            thread.waiting = None
            postponed[get_ident()] = interruption
            for latest in waiting:
                finalise(latest)
        return Reminder() if postponed else None

    return __del__

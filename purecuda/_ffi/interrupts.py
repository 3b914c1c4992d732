"""Raises a Ctrl-C again after the finaliser that it landed in, since Python swallows whatever leaves a finaliser.

It is raised from a pending call, which Python runs on the main thread between two steps, as it runs a signal handler.
PyThreadState_SetAsyncExc would not do: before Python 3.12 it can hit a thread that is just starting instead.
"""

from __future__ import annotations

import ctypes
import sys
from _thread import get_ident

from purecuda._ffi import cpython

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType, FrameType
    from typing import Any

postponed: dict[int, BaseException] = {}  # By the thread that was interrupted.
finalisers: set[CodeType] = set()  # The code of those that return `Reminder()` whenever something is `postponed`.


class _PendingCall:
    """The pending call is PyObject_IsTrue, which takes one object and passes on an exception, as such a call must."""

    def __bool__(self) -> bool:
        frame: FrameType | None = sys._getframe()
        while frame := frame and frame.f_back:
            if frame.f_code in finalisers:  # It would be swallowed again. That finaliser will remind us as it ends.
                return False
        interruption = postponed.pop(get_ident(), None)
        while postponed:  # No signal reaches another thread, so a user's clean-up raised these.
            error = postponed.popitem()[1]
            sys.excepthook(type(error), error, error.__traceback__)
        if interruption is not None:
            raise interruption.with_traceback(None)
        return False


class Reminder:
    """Dropping one schedules the pending call. A finaliser returns it, so that this happens after its last step."""

    __slots__ = ()
    __del__: Any


_pending_call = _PendingCall()
cpython.keep_for_good(_pending_call)
# Bound methods serve as functools.partial, which is slow to import. A Python function would run the pending call early.
_bind: Any = type(_pending_call.__bool__)
Reminder.__del__ = _bind(_bind(cpython.add_pending_call, cpython.is_true), ctypes.py_object(_pending_call))

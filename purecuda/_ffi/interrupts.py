"""Raises a Ctrl-C again after the finaliser that it landed in, since Python swallows whatever leaves a finaliser.

It is raised from a pending call, which Python runs on the main thread between two steps, as it runs a signal handler.
PyThreadState_SetAsyncExc would not do: before Python 3.12 it can hit a thread that is just starting instead.
"""

from __future__ import annotations

import ctypes
import sys
from _thread import get_ident
from types import FunctionType

from purecuda._ffi import cpython

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import CodeType, FrameType
    from typing import Any, TypeVar

    Function = TypeVar("Function", bound=Callable[..., object])

postponed: dict[int, BaseException] = {}  # By the thread that was interrupted.
_finalisers: set[CodeType] = set()
_AFTER_YIELD_FROM = 2


def finaliser(function: Function) -> Function:
    """Decorates a `__del__` that catches BaseException, and ends with `return Reminder() if postponed else None`.

    From Python 3.11, signals are handled at a function's first instruction, RESUME, which no `try` can cover. A Ctrl-C
    there would be swallowed, and the object would leak. So RESUME is given the argument with which it handles none.
    Python 3.10 handles none there if the function starts with `try`.
    """
    assert not (function.__code__.co_freevars or function.__code__.co_cellvars)
    if sys.version_info >= (3, 11) and type(function) is FunctionType:  # Under Nuitka it has no instructions.
        instructions = bytearray(function.__code__.co_code)
        instructions[1] = _AFTER_YIELD_FROM  # RESUME comes first, unless the function is a closure.
        function.__code__ = function.__code__.replace(co_code=bytes(instructions))
    _finalisers.add(function.__code__)
    return function


class _PendingCall:
    """The pending call is PyObject_IsTrue, which takes one object and passes on an exception, as such a call must."""

    def __bool__(self) -> bool:
        frame: FrameType | None = sys._getframe()
        while frame := frame and frame.f_back:
            if frame.f_code in _finalisers:  # It would be swallowed again. That finaliser asks anew as it ends.
                return False
        interruption = postponed.pop(get_ident(), None)
        # The rest are from other threads, which get no signals. A user's clean-up raised them, so print them.
        while postponed:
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

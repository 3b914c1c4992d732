"""Keeps Python callbacks alive while CUDA may call them, and no longer.

CUDA is given one permanent trampoline for each prototype, and a number in place of the user data. So no machine code
is freed while it runs, and a late call finds nothing instead of crashing.
"""

from __future__ import annotations

import atexit
import ctypes
import time
from itertools import count

from purecuda._ffi import cpython, process
from purecuda._ffi.callbacks import USER_DATA, Prototype, Thunk, native_address
from purecuda._ffi.handles import argument_value
from purecuda._ffi.pointers import as_pointer
from purecuda._ffi.scalars import UINT64, word
from purecuda._ffi.weak import living, recall, remember
from purecuda.bindings._generated.driver.hot_constants import CU_EVENT_DISABLE_TIMING
from purecuda.bindings._libraries import DRIVER, NOT_READY, libcuda
from purecuda.bindings._support import graphs
from purecuda.bindings._support.graphs.uses import is_capturing, keep_with_capture, use
from purecuda.bindings._support.held import hold

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from purecuda._ffi.callbacks import Call
    from purecuda._ffi.handles import Handle
    from purecuda._ffi.weak import WeakTable

_EXIT_GRACE_SECONDS = 3.0

_numbers = count(1)
_live: WeakTable[Callback] = {}
_pending: dict[int, Callback] = {}  # The callbacks that CUDA has yet to call, once each.
_trampolines: dict[Prototype, Thunk] = {}
_in_graphs: WeakTable[Any] = {}  # By id, the thunks that structs have given to graphs.


class Callback:
    """A callback and its user data. `function` and `data` are the two arguments that C is given."""

    function: Any
    call: Call | None = None
    unregister: Callable[[], object] | None = None
    on_stream = False

    def __init__(self, function: Any, cls: Any, name: str, data: Any, data_name: str) -> None:
        if type(function) is cls:
            self.function, self.data = function, as_pointer(data, data_name)
            return
        prototype: Prototype = cls._prototype()
        self.call = prototype.python_call(function, name, data)
        self.generation = process.generation
        foreign = isinstance(function, ctypes._CFuncPtr)  # type: ignore[attr-defined]
        if self.call is None or foreign:
            self.data = as_pointer(data, data_name)
        if self.call is None:
            self.function = word(native_address(function, cls, name))
            return
        if foreign:  # It gets the address that C would have given it.
            call, at = self.call, prototype.params.index(USER_DATA)
            address, keep = argument_value(self.data), self.data
            self.call = lambda raw: (call([*raw[:at], address, *raw[at + 1 :]]), keep)[0]
        self.number = next(_numbers)
        remember(_live, self.number, self)
        self.function, self.data = _trampoline(prototype), word(self.number)

    def expect_call(self, *stream: Any) -> None:
        """CUDA will call it once or, if `stream` is being captured, at each launch of the graph."""
        if self.call:
            self.on_stream = bool(stream)
            if stream and is_capturing(stream[0]):
                keep_with_capture(stream[0], use(self.number, self))
            else:
                _pending[self.number] = self

    def keep_with(self, graph: Any) -> None:
        if self.call:
            graphs.hooks.keep_with_graph(use(self.number, self), graph)

    def cancel(self) -> None:
        if self.call:
            _pending.pop(self.number, None)

    def keep_until_unregistered(self, handle: Handle, unregister: Callable[[], object]) -> None:
        if self.call:
            self.unregister = unregister
            hold(handle, self)


def _trampoline(prototype: Prototype) -> Thunk:
    if prototype in _trampolines:
        return _trampolines[prototype]
    at = prototype.params.index(USER_DATA)

    def dispatch(raw: Any) -> Any:
        callback = recall(_live, raw[at])
        try:
            return callback.call(raw) if callback and callback.call else None
        finally:
            _pending.pop(raw[at], None)

    thunk = Thunk(prototype, dispatch)
    cpython.keep_for_good(thunk)  # It must outlive this module at exit.
    return _trampolines.setdefault(prototype, thunk)


def await_at_exit(callback: object) -> None:
    remember(_in_graphs, id(callback), callback)


@atexit.register
def _stop_calls() -> None:
    """A CUDA thread that calls into Python while it shuts down can crash it, so let such calls finish first."""
    mine = [callback for callback in living(_live) if callback.generation == process.generation]
    for callback in mine:
        if callback.unregister:
            callback.unregister()
    if process.forked_with_driver or not DRIVER.loaded:
        return
    if _in_graphs or any(not callback.unregister for callback in mine):
        # The wait is limited, since a host function may be waiting for something that will now never happen.
        deadline = time.monotonic() + _EXIT_GRACE_SECONDS
        events = _record_contexts()
        while _may_call(events) and time.monotonic() < deadline:
            time.sleep(0.001)


def _may_call(events: list[Any]) -> bool:
    statuses = set(map(libcuda.cuEventQuery, events))
    if NOT_READY in statuses:
        return True
    # A context that has failed makes no more calls. Streams of contexts that have no event may still make some.
    return not any(statuses) and any(each.on_stream for each in list(_pending.values()))


def _record_contexts() -> list[Any]:
    """Record an event after all the work of the current context and of each active primary one.

    They can be polled with a deadline, which cuCtxSynchronize does not allow.
    """
    from purecuda.bindings._support.contexts import PrimaryContext, active_devices

    events = []
    for device in (None, *active_devices()) if DRIVER.has("cuCtxRecordEvent") else ():
        with PrimaryContext(device):
            context, event = UINT64.cell(), UINT64.cell()
            libcuda.cuCtxGetCurrent(context)
            if context[0] and not libcuda.cuEventCreate(event, CU_EVENT_DISABLE_TIMING):
                libcuda.cuCtxRecordEvent(word(context[0]), word(event[0]))
                events.append(word(event[0]))
    return events

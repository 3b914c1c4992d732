"""Keeps Python callbacks alive while CUDA may call them, and no longer.

CUDA is given one permanent trampoline for each prototype, and a number in place of the user data. So no machine code
is freed while it runs, and a late call finds nothing instead of crashing.
"""

from __future__ import annotations

import atexit
import ctypes
import gc
import time
from _thread import allocate_lock
from itertools import count
from weakref import WeakValueDictionary

from purecuda._ffi import process
from purecuda._ffi.callbacks import USER_DATA, Prototype, Thunk, native_address
from purecuda._ffi.pointers import as_pointer
from purecuda._ffi.scalars import INT32, UINT64, word
from purecuda.bindings._libraries import DRIVER, libcuda
from purecuda.bindings._support.held import hold

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any

    from purecuda._ffi.handles import Handle
    from purecuda._ffi.structs import Struct

_CAPTURE_ACTIVE = 1
_EXIT_GRACE_SECONDS = 1.0

_numbers = count(1)
_live: WeakValueDictionary[int, Callback] = WeakValueDictionary()
_pending: dict[int, Callback] = {}  # Those that CUDA will call once.
_trampolines: dict[Prototype, Thunk] = {}
_by_graph: dict[int, list[Any]] = {}  # By the lock that CUDA releases when it is done with them.
_for_good: dict[int, Any] = {}  # Those whose graph is unknown.


class Callback:
    """`function` and `data` are the two C arguments."""

    function: Any
    unregister: Callable[[], object] | None = None
    on_stream = False

    def __init__(self, function: Any, cls: Any, name: str, data: Any, data_name: str) -> None:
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
            address, keep = ctypes.cast(self.data, ctypes.c_void_p).value or 0, self.data
            self.call = lambda raw: (call([*raw[:at], address, *raw[at + 1 :]]), keep)[0]
        self.number = next(_numbers)
        _live[self.number] = self
        self.function, self.data = _trampoline(prototype), word(self.number)

    def expect_call(self, *stream: Any) -> None:
        """CUDA will call it once or, if `stream` is being captured, at each launch of the graph."""
        if self.call:
            graph = _capturing_graph(*stream) if stream else None
            self.on_stream = bool(stream)
            if graph:
                keep_with_graph([self], graph)
            else:
                _pending[self.number] = self

    def keep_with(self, graph: Any) -> None:
        if self.call:
            keep_with_graph([self], graph)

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
        callback = _live.get(raw[at])
        try:
            return callback.call(raw) if callback and callback.call else None
        finally:
            _pending.pop(raw[at], None)

    thunk = Thunk(prototype, dispatch)
    ctypes.pythonapi.Py_IncRef(ctypes.py_object(thunk))  # It must outlive this module at exit.
    return _trampolines.setdefault(prototype, thunk)


def _capturing_graph(stream: Any) -> Any:
    status, graph = INT32.cell(), UINT64.cell()
    failed = libcuda.cuStreamGetCaptureInfo(stream, status, None, graph, None, None, None)
    return word(graph[0]) if not failed and status[0] == _CAPTURE_ACTIVE else None


# A user object's destructor runs on a CUDA thread, maybe after Python has gone. So it is a C function that needs no
# interpreter: the one that releases a lock.
_new_lock = ctypes.PYFUNCTYPE(ctypes.c_void_p)(("PyThread_allocate_lock", ctypes.pythonapi))
_try_lock = ctypes.PYFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_int)(("PyThread_acquire_lock", ctypes.pythonapi))
_unlock = ctypes.PYFUNCTYPE(None, ctypes.c_void_p)(("PyThread_release_lock", ctypes.pythonapi))
_free_lock = ctypes.PYFUNCTYPE(None, ctypes.c_void_p)(("PyThread_free_lock", ctypes.pythonapi))
_sweeping = allocate_lock()
_sweep_at = 16


def keep_with_graph(objects: Iterable[Any], graph: Any) -> None:
    """Keep `objects` until the graph, its clones and its executables are gone and have finished running."""
    objects = list(objects)
    if graph is not None:
        if len(_by_graph) >= _sweep_at:
            _sweep()
        if _sweep_after_full_collection not in gc.callbacks:
            gc.callbacks.append(_sweep_after_full_collection)
        lock, user_object = _new_lock(), UINT64.cell()
        _try_lock(lock, 0)
        _by_graph[lock] = objects
        if libcuda.cuUserObjectCreate(user_object, word(lock), _unlock, 1, 1):
            _unlock(lock)
        elif libcuda.cuGraphRetainUserObject(graph, word(user_object[0]), 1, 1):
            libcuda.cuUserObjectRelease(word(user_object[0]), 1)
        else:
            return
    _for_good.update({id(each): each for each in objects})


def keep_callbacks(struct: Struct | None, graph: Any) -> None:
    """A graph node now has the function pointers in `struct`."""
    if struct and any(isinstance(each, Thunk) for each in struct._kept.values()):
        keep_with_graph(struct._kept.values(), graph)  # With their user data.


def _sweep() -> None:
    global _sweep_at
    if _sweeping.acquire(blocking=False):
        try:
            for lock in [lock for lock in list(_by_graph) if _try_lock(lock, 0)]:
                del _by_graph[lock]
                _unlock(lock)
                _free_lock(lock)
            _sweep_at = 2 * len(_by_graph) + 16
        finally:
            _sweeping.release()


def _sweep_after_full_collection(phase: str, info: dict[str, int]) -> None:
    if phase == "start" and info["generation"] == 2 and not process.exiting:
        _sweep()


@atexit.register
def _stop_calls() -> None:
    """A CUDA thread that calls into Python while it shuts down can crash it, so let such calls finish first."""
    mine = [callback for callback in list(_live.values()) if callback.generation == process.generation]
    for callback in mine:
        if callback.unregister:
            callback.unregister()
    if process.forked_with_driver or not DRIVER.loaded:
        return
    _sweep()
    if (_pending or _by_graph or _for_good) and not _synchronize_contexts():
        # Streams of other contexts cannot be waited for.
        deadline = time.monotonic() + _EXIT_GRACE_SECONDS
        while any(each.on_stream for each in list(_pending.values())) and time.monotonic() < deadline:
            time.sleep(0.001)


def _synchronize_contexts() -> bool:
    """Wait for the current context and each active primary one. True if one has failed, and so will call no more."""
    context, devices, flags, active = UINT64.cell(), INT32.cell(), INT32.cell(), INT32.cell()
    libcuda.cuCtxGetCurrent(context)
    failed = bool(context[0] and libcuda.cuCtxSynchronize())
    libcuda.cuDeviceGetCount(devices)
    for device in range(devices[0]):
        if not libcuda.cuDevicePrimaryCtxGetState(device, flags, active) and active[0]:
            libcuda.cuDevicePrimaryCtxRetain(context, device)
            libcuda.cuCtxPushCurrent(word(context[0]))
            failed |= bool(libcuda.cuCtxSynchronize())
            libcuda.cuCtxPopCurrent(context)
            libcuda.cuDevicePrimaryCtxRelease(device)
    return failed

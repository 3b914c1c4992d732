"""Running host functions in stream order."""

from __future__ import annotations

import ctypes

from purecuda._ffi.callbacks import address_of
from purecuda._ffi.releaser import MARK, catch_up, later, when_marked
from purecuda.bindings import driver
from purecuda.bindings._support.callbacks import Callback
from purecuda.bindings._support.graphs.kept import Kept
from purecuda.bindings._support.graphs.uses import use
from purecuda.core._base.arguments import as_address
from purecuda.core._base.call import call
from purecuda.core._stream import as_stream
from purecuda.errors import CUDAError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from typing_extensions import Buffer as BytesLike

    from purecuda.core._stream import Stream
    from purecuda.core.graph import GraphBuilder
    from purecuda.core.typing import IsStreamType


def host_launch(
    stream: Stream | GraphBuilder | IsStreamType, fn: Callable[..., object], *, user_data: int | BytesLike | None = None
) -> None:
    """Have a driver thread call `fn` after the work queued so far on `stream`. Later work waits for it to return.

    `fn` is a callable that takes no arguments, or a ctypes `void (*)(void *)`, which gets `user_data`: an address,
    or a pointer to a copy of some bytes. It must not call CUDA. Its exceptions go to sys.unraisablehook. Compiled
    code runs without the GIL. `fn` and the copy are kept until it has run or, in a graph, as long as its node.
    """
    if hasattr(type(stream), "_open_stream"):  # A GraphBuilder.
        stream.callback(fn, user_data=user_data)  # type: ignore[union-attr]
        return
    stream = as_stream(stream, True)
    if stream._capture_status():
        raise RuntimeError("this stream is capturing a graph: pass host_launch() the GraphBuilder instead")
    owner = stream._open()
    target, argument = _checked(fn, user_data)
    context = stream._find_context()._address
    catch_up()  # Release finished callbacks here too, or a quick loop would outrun the releasing thread.
    if not isinstance(target, int):  # The bindings keep it until it has run.
        call(driver.cuLaunchHostFunc, owner._address, _run_once, Kept(target, context))
    elif isinstance(argument, int) and _is_permanent(fn):
        call(driver.cuLaunchHostFunc, owner._address, target, argument)
    else:
        # Compiled code must run without the GIL, so a second C function, MARK, signals that `fn` can be released.
        # If queueing MARK fails, `fn` is already queued and may still run, so it is then kept for good.
        mark = when_marked(Kept((fn, argument), context))
        try:
            call(driver.cuLaunchHostFunc, owner._address, target, _address(argument))
        except CUDAError:
            MARK(ctypes.c_void_p(mark))
            raise
        call(driver.cuLaunchHostFunc, owner._address, address_of(MARK), mark)


def prepare_host_function(fn: Any, user_data: int | BytesLike | None) -> tuple[int, int, list[object]]:
    """The addresses of a CUhostFn and of its data, which can be called for as long as the list lives."""
    target, argument = _checked(fn, user_data)
    if isinstance(target, int):
        return target, _address(argument), [fn, argument]
    callback = Callback(lambda _: target(), driver.CUhostFn, "fn", None, "user_data")
    return callback.function.address, callback.number, use(callback.number, callback)


def _checked(fn: Any, user_data: int | BytesLike | None) -> tuple[int | Callable[[], object], Any]:
    """The address of compiled code and its data, or a Python callable that takes nothing."""
    if not isinstance(fn, ctypes._CFuncPtr):  # type: ignore[attr-defined]
        if not callable(fn):
            raise TypeError(f"fn must be a callable or a ctypes function pointer; got {type(fn).__name__}")
        if user_data is not None:
            raise ValueError("user_data is only for ctypes function pointers: bind arguments with functools.partial")
        return fn, None
    _check_prototype(fn)
    data = _address_or_copy(user_data)
    # A function that needs the interpreter is run as a Python callable, since the bindings skip those during shutdown.
    wraps_python = any(type(each).__name__ == "CThunkObject" for each in (fn._objects or {}).values())
    if wraps_python or fn._flags_ & ctypes._FUNCFLAG_PYTHONAPI:  # type: ignore[attr-defined]
        return lambda: fn(data), None
    return address_of(fn), data


def _is_permanent(fn: Any) -> bool:
    """Whether `fn` comes from a CDLL, which ctypes never unloads. Any other pointer may own its code, and is kept."""
    return any(isinstance(each, ctypes.CDLL) for each in (fn._objects or {}).values())


def _address(data: Any) -> int:
    return data if isinstance(data, int) else ctypes.addressof(data)


def _run_once(function: Kept) -> None:
    try:
        function.objects()
    finally:  # Dropping it may free an array, which calls CUDA. A callback must not, so another thread drops it.
        later(function)


def _check_prototype(fn: Any) -> None:
    if fn.restype is not None or tuple(fn.argtypes or ()) != (ctypes.c_void_p,):
        raise TypeError(
            "a ctypes host function must be declared as CFUNCTYPE(None, c_void_p); "
            f"got restype={fn.restype} and argtypes={fn.argtypes}"
        )
    if not fn:
        raise TypeError("fn is a null function pointer")


def _address_or_copy(user_data: int | BytesLike | None) -> int | ctypes.Array[ctypes.c_char]:
    if user_data is None or isinstance(user_data, int):
        return as_address(user_data or 0, "user_data")
    try:
        content = memoryview(user_data).tobytes()
    except TypeError:
        raise TypeError(f"user_data must be an address, bytes-like or None; got {type(user_data).__name__}") from None
    return (ctypes.c_char * len(content)).from_buffer_copy(content) if content else 0

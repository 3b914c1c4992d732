"""Running host functions in stream order."""

from __future__ import annotations

import ctypes

from purecuda.bindings import driver
from purecuda.core._arguments import as_address
from purecuda.core._context import context_error
from purecuda.core._stream import as_stream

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
    or a pointer to a copy of some bytes. It must not call CUDA. Its exceptions go to sys.unraisablehook.
    """
    if hasattr(type(stream), "_open_stream"):  # A GraphBuilder.
        stream.callback(fn, user_data=user_data)  # type: ignore[union-attr]
        return
    stream = as_stream(stream, True)
    if stream._capture_status():
        raise RuntimeError("this stream is capturing a graph: pass host_launch() the GraphBuilder instead")
    enqueue_host_function(stream, fn, user_data)


def enqueue_host_function(stream: Stream, fn: Any, user_data: int | BytesLike | None) -> None:
    """The bindings keep the function and its data alive for as long as the driver may use them."""
    data: Any = 0
    if isinstance(fn, ctypes._CFuncPtr):  # type: ignore[attr-defined]
        _check_prototype(fn)
        data = _address_or_copy(user_data)
        # Compiled code goes to the driver as it is, and so runs without the GIL.
        function = (lambda _: fn(data)) if fn._objects else ctypes.c_void_p.from_buffer(fn).value
    elif not callable(fn):
        raise TypeError(f"fn must be a callable or a ctypes function pointer; got {type(fn).__name__}")
    elif user_data is not None:
        raise ValueError("user_data is only for ctypes function pointers: bind arguments with functools.partial")
    else:

        def function(_: object) -> None:
            fn()

    (status,) = driver.cuLaunchHostFunc(stream._address, function, data)
    if status:
        raise context_error(status, "cuLaunchHostFunc")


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

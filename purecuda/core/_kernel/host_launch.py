"""Running host functions in stream order."""

from __future__ import annotations

import ctypes

from purecuda._ffi.callbacks import address_of
from purecuda.bindings import driver
from purecuda.bindings._support.callbacks import keep_with_graph
from purecuda.core._base.arguments import as_address
from purecuda.core._context import context_error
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

_raw_allocate = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.c_size_t)(("PyMem_RawMalloc", ctypes.pythonapi))
_raw_free = ctypes.PYFUNCTYPE(None, ctypes.c_void_p)(("PyMem_RawFree", ctypes.pythonapi))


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


def enqueue_host_function(stream: Stream, fn: Any, user_data: int | BytesLike | None, graph: object = None) -> None:
    """`graph` is the one that the stream is capturing, if any. The bindings keep Python callables alive."""
    if not isinstance(fn, ctypes._CFuncPtr):  # type: ignore[attr-defined]
        if not callable(fn):
            raise TypeError(f"fn must be a callable or a ctypes function pointer; got {type(fn).__name__}")
        if user_data is not None:
            raise ValueError("user_data is only for ctypes function pointers: bind arguments with functools.partial")
        _enqueue(stream, lambda _: fn(), 0)
        return
    _check_prototype(fn)
    data = _address_or_copy(user_data)
    if fn._objects:  # It may wrap a Python function.
        _enqueue(stream, lambda _: fn(data), 0)
        return
    # Compiled code goes to the driver as it is, and so runs without the GIL. Freeing its data must not need it either.
    function = address_of(fn)
    if isinstance(data, int):
        _enqueue(stream, function, data)
    elif graph is not None:
        keep_with_graph([data], graph)
        _enqueue(stream, function, ctypes.addressof(data))
    else:
        copy = _raw_allocate(len(data))
        if not copy:
            raise MemoryError(f"no memory for a copy of user_data, which is {len(data)} bytes")
        ctypes.memmove(copy, data, len(data))
        try:
            _enqueue(stream, function, copy)
        except CUDAError:
            _raw_free(copy)
            raise
        _enqueue(stream, address_of(_raw_free), copy)


def _enqueue(stream: Stream, function: Any, data: int) -> None:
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

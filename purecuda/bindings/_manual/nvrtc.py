"""NVRTC's irregular calls."""

from __future__ import annotations

import ctypes

from purecuda._ffi.handles import as_handle, handle_value
from purecuda._ffi.pointers import as_pointer
from purecuda._ffi.scalars import INT32, UINT64, word
from purecuda.bindings._generated.nvrtc import types
from purecuda.bindings._generated.nvrtc.status import OK, SUCCESS, failed
from purecuda.bindings._libraries import libnvrtc
from purecuda.bindings._support.held import hold, release, releasing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from purecuda._ffi.typing import CFunction, Index
    from purecuda.bindings import nvrtc


def output_buffer(buffer: Any, name: str, program: Any, size_function: str) -> Any:
    """NVRTC's getters take no size, so ask how much they will write."""
    size = UINT64.cell()
    getattr(libnvrtc, size_function)(program, size)
    if type(buffer) is bytes and len(buffer) == size[0] == 1:
        return (ctypes.c_char * 1)()  # Only a terminator, and Python shares one-byte objects.
    return as_pointer(buffer, name, size[0], True)


def nvrtcGetSupportedArchs() -> tuple[nvrtc.nvrtcResult, list[int]]:
    """Return the compute capabilities that NVRTC can compile for, such as 90."""
    count = INT32.cell()
    status = libnvrtc.nvrtcGetNumSupportedArchs(count)
    archs = (ctypes.c_int * count[0])()
    status = status or libnvrtc.nvrtcGetSupportedArchs(archs)
    if status:
        return failed(status), None  # type: ignore[return-value]
    return SUCCESS, list(archs)


def nvrtcDestroyProgram(prog: nvrtc.nvrtcProgram | Index | None) -> tuple[nvrtc.nvrtcResult]:
    """Destroy a program, and set the handle to null."""
    cls = types.nvrtcProgram
    handle = prog if isinstance(prog, cls) else cls(handle_value(prog, cls, "prog"))
    released = releasing(handle, cls, "prog")
    status = libnvrtc.nvrtcDestroyProgram(ctypes.byref(handle))
    if status:
        return (failed(status),)
    release(released)
    return OK


def nvrtcSetFlowCallback(
    prog: nvrtc.nvrtcProgram | Index | None,
    callback: Callable[[Any, int], int | None] | CFunction | Index | None,
    payload: Any,
) -> tuple[nvrtc.nvrtcResult]:
    """Have `callback(payload, 0)` called during compilation. Returning 1, or raising, cancels it."""
    from purecuda._ffi.callbacks import USER_DATA, Prototype, Thunk, native_address

    cls = types.nvrtcProgram
    prototype = Prototype("int32", (USER_DATA, "address"), on_error=1)
    call = prototype.python_call(callback, "callback", payload)
    plain = call is not None and not isinstance(callback, ctypes._CFuncPtr)  # type: ignore[attr-defined]
    data = None if plain else as_pointer(payload, "payload")
    function = Thunk(prototype, call) if call else word(native_address(callback, types.nvrtcProgram, "callback"))
    status = libnvrtc.nvrtcSetFlowCallback(as_handle(prog, cls, "prog"), function, data)
    if status:
        return (failed(status),)
    hold(cls(handle_value(prog, cls, "prog")), function, data)
    return OK

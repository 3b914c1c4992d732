"""A ready-made host function that copies bytes, for streams and graphs."""

from __future__ import annotations

import ctypes
import struct

from purecuda._ffi.cpython import keep_for_good
from purecuda._ffi.pointers import check_size, pin
from purecuda.core._base.arguments import as_address, as_size
from purecuda.core._memory.buffer import Buffer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from typing_extensions import Buffer as BytesLike

_RECORD = struct.Struct("@PPN")


# CUDA may call this during shutdown, after the module's globals are cleared. So what it needs is in default arguments.
def _copy(record: int, read: Any = (ctypes.c_size_t * 3).from_address, move: Any = ctypes.memmove) -> None:
    if record:
        move(*read(record))


HOST_COPY_FN = ctypes.CFUNCTYPE(None, ctypes.c_void_p)(_copy)
"""A host function whose user data comes from pack_host_copy_args(). It takes the GIL, but not while it copies."""
keep_for_good(HOST_COPY_FN)


def pack_host_copy_args(dst: int | Buffer | BytesLike, src: int | Buffer | BytesLike, nbytes: int) -> bytes:
    """The `user_data` with which HOST_COPY_FN copies `nbytes` between two places in host memory.

    It holds their addresses and the size, as `struct.pack("@PPN", ...)` would. So the caller must keep both alive, and
    at their size, until the copy has run. No CUDA call is made, so a host function may call this.
    """
    nbytes = as_size(nbytes, "nbytes")
    target, source = _host_address(dst, "dst", nbytes), _host_address(src, "src", nbytes)
    if nbytes and not (target and source):
        raise ValueError("dst and src must not be null")
    if abs(target - source) < nbytes:
        raise ValueError(f"dst and src overlap: they are {abs(target - source)} bytes apart, and nbytes is {nbytes}")
    return _RECORD.pack(target, source, nbytes)


pack_host_copy_args.__module__ = "purecuda.core"


def _host_address(place: Any, name: str, nbytes: int) -> int:
    kind = type(place).__name__
    if isinstance(place, Buffer):
        allocation = place._open()
        if allocation._resource is not None and not allocation._resource.is_host_accessible:
            raise ValueError(f"{name} is a Buffer whose memory is not host-accessible")
        check_size(allocation._size, nbytes, name)
        return allocation._address
    if isinstance(place, int) and not isinstance(place, bool):
        return as_address(place, name)
    if isinstance(place, ctypes._SimpleCData) or (hasattr(place, "__index__") and not hasattr(place, "__len__")):
        raise TypeError(
            f"{name} has the type {kind}, which could be an address or the bytes themselves: pass an int or bytes"
        )
    try:
        view = memoryview(place)
    except TypeError:
        raise TypeError(f"{name} must be an int, a Buffer or bytes-like; got {kind}") from None
    if "O" in view.format.split(":")[0]:
        raise TypeError(f"{name} holds Python objects, whose bytes cannot be copied")
    if not view.c_contiguous:
        raise ValueError(f"{name} must be contiguous in C order")
    if name == "dst" and view.readonly:
        raise BufferError(f"dst must be writable, and this {kind} is read-only")
    check_size(view.nbytes, nbytes, name)
    return pin(view, name).address

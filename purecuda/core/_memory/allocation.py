"""Allocations: memory that buffers, views, DLPack consumers and graphs hold, and that goes with the last of them."""

from __future__ import annotations

from purecuda._ffi.scalars import word
from purecuda.bindings import driver
from purecuda.bindings._generated.driver.hot_constants import CU_STREAM_LEGACY
from purecuda.core._base import call as calls
from purecuda.core._base import hot
from purecuda.core._base.arguments import as_address, as_size
from purecuda.core._base.contexts import NO_CONTEXT, NativeContext
from purecuda.core._base.hot import new_cell, return_cell, take_cell
from purecuda.core._base.ownership import Closable, Native
from purecuda.core._stream import LEGACY_DEFAULT_STREAM, PER_THREAD, NativeStream, Stream, as_stream, default_stream

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from purecuda.core._interop.dlpack_export import Description
    from purecuda.core._memory.resource import MemoryResource

_new = object.__new__

# The context of an allocation that was released. Another finaliser in its garbage cycle may still try to use it.
RELEASED = NativeContext(0, 0, -1)
RELEASED.ended = True


class Allocation(Native):
    """A range of memory. This class frees nothing; a subclass for each kind of memory does, in `_release`."""

    __slots__ = (
        "_closed_at_exit",
        "_description",
        "_descriptor",
        "_is_managed",
        "_lender",
        "_resource",
        "_size",
        "_stream",
    )
    _what = "Buffer"
    _size: int
    _resource: MemoryResource | None
    _stream: NativeStream | None  # Orders the free.
    _lender: object  # Only kept alive.
    # These four are unset until they are needed.
    _closed_at_exit: bool
    _description: Description  # For DLPack.
    _descriptor: Any  # For other processes.
    _is_managed: bool

    is_mapped = False  # Whether it came from another process.
    made_by_graph = False  # Whether it was allocated in a capture, where its free may be captured too.

    def __init__(
        self,
        address: int,
        size: int,
        resource: MemoryResource | None = None,
        stream: NativeStream | None = None,
        lender: object = None,
        context: NativeContext | None = None,
    ) -> None:
        self._size, self._resource, self._stream, self._lender = size, resource, stream, lender
        if context is None:
            context = NO_CONTEXT if stream is None else stream._context
        self._adopt(address, context, borrowed=type(self)._release is Native._release)

    def _must_wait(self) -> bool:
        if self._stream is None:
            return False
        stream = self._stream = self._stream._from_this_thread()
        if self.made_by_graph:
            return False
        if stream._context is not self._context and stream._context.probe():  # The stream went with its own context.
            stream = self._stream = NativeStream.borrow(CU_STREAM_LEGACY, context=self._context)
        status, capturing = ask_capture(stream)
        return capturing or status == driver.CUresult.CUDA_ERROR_STREAM_CAPTURE_IMPLICIT

    def _matters_at_exit(self) -> bool:
        return getattr(self, "_closed_at_exit", False)


class ResourceAllocation(Allocation):
    """Memory that goes back through its resource's deallocate()."""

    __slots__ = ()
    _resource: MemoryResource
    _calls_user = True

    def _release(self) -> None:
        self._context, native = RELEASED, self._stream
        if native is None:  # Host memory, perhaps on a machine with no driver.
            stream = default_stream() if calls.initialized else LEGACY_DEFAULT_STREAM
            self._resource.deallocate(self._address, self._size, stream=stream)
        else:
            with native._context._current():
                self._resource.deallocate(self._address, self._size, stream=Stream._of(native))


class _CapturedResourceAllocation(ResourceAllocation):
    __slots__ = ()
    made_by_graph = True


class _Borrowed(Allocation):
    __slots__ = ()
    __del__: Any = tuple  # There is nothing to release, and calling this runs no Python.


class _Part(_Borrowed):
    """A range within another buffer. It holds that memory, even past the other's close()."""

    __slots__ = ("_whole", "made_by_graph")

    def __init__(self, address: int, size: int, buffer: object, whole: Allocation) -> None:
        super().__init__(address, size, lender=buffer, context=whole._context)
        self.made_by_graph = whole.made_by_graph
        self._whole = None if whole.made_by_graph else whole  # Its close() must add the free to the capture at once.


def wrap_memory(ptr: object, size: int, mr: MemoryResource | None, owner: object, stream: object) -> Allocation:
    """The allocation for the arguments of Buffer.from_handle()."""
    address = ptr if type(ptr) is int and not ptr >> 64 else 0 if ptr is None else as_address(ptr, "ptr")
    if type(size) is not int or size >> 64:
        size = as_size(size, "size")
    if mr is None:
        if stream is not None:
            raise ValueError("stream orders the deallocation, so it needs a memory resource: pass mr too")
        if owner is not None and isinstance(owner, Closable) and isinstance(whole := owner._owner, Allocation):
            return _Part(address, size, owner, whole)
        borrowed = _new(_Borrowed)  # As __init__ would, in half the time: programs wrap pointers in their loops.
        borrowed._address, borrowed._handle, borrowed._size = address, word(address), size
        borrowed._context, borrowed._lender = NO_CONTEXT, owner
        borrowed._resource = borrowed._stream = None
        return borrowed
    if owner is not None:
        raise ValueError("pass either mr, which frees the memory, or owner, which is kept alive; got both")
    if not hasattr(mr, "deallocate"):
        raise TypeError(f"mr must be a MemoryResource; got {type(mr).__name__} (an owner goes in owner=)")
    if not mr.is_device_accessible:
        return ResourceAllocation(address, size, mr)
    native = (default_stream() if stream is None else as_stream(stream))._pin()
    kind = _CapturedResourceAllocation if ask_capture(native)[1] else ResourceAllocation
    return kind(address, size, mr, native)


def ask_capture(stream: NativeStream) -> tuple[int, bool]:
    """The status of asking whether a stream is capturing, and the answer."""
    try:
        cell, pointer = spare = take_cell()
    except IndexError:
        cell, pointer = spare = new_cell()
    cell.value = 0
    if stream._address > PER_THREAD:
        status = hot.cuStreamIsCapturing(stream._handle, pointer)
    else:
        with stream._context._current():
            status = hot.cuStreamIsCapturing(stream._handle, pointer)
    capturing = cell.value != 0
    return_cell(spare)
    return status, capturing

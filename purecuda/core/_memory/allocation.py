"""Allocations: memory that buffers, views, DLPack consumers and graphs hold, and that goes with the last of them."""

from __future__ import annotations

from purecuda._ffi.scalars import word
from purecuda.bindings import driver
from purecuda.bindings._generated.driver.hot_constants import CU_STREAM_LEGACY
from purecuda.core._base import call as calls
from purecuda.core._base.arguments import as_address, as_size
from purecuda.core._base.contexts import NO_CONTEXT, NativeContext
from purecuda.core._base.ownership import Closable, Native
from purecuda.core._interop.arrays.description import ANYWHERE, ArrayDescription
from purecuda.core._interop.arrays.own import NO_VISITORS, SEVERAL, Tracked
from purecuda.core._interop.arrays.readers import describe, is_array
from purecuda.core._interop.dlpack import CPU, CUDA, CUDA_HOST
from purecuda.core._interop.pointers import Place
from purecuda.core._stream import (
    LEGACY_DEFAULT_STREAM,
    NativeStream,
    Stream,
    as_stream,
    ask_capture,
    default_stream,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from purecuda.core._interop.dlpack_export import Description
    from purecuda.core._memory.resource import MemoryResource

UNREACHABLE = -2  # In place of a device, for plain host memory.
_new = object.__new__

# The context of an allocation that was released. Another finaliser in its garbage cycle may still try to use it.
RELEASED = NativeContext(0, 0, -1)
RELEASED.ended = True


class Allocation(Tracked):
    """A range of memory. This class frees nothing; a subclass for each kind of memory does, in `_release`."""

    __slots__ = (
        "_closed_at_exit",
        "_description",
        "_descriptor",
        "_is_managed",
        "_known_home",
        "_lender",
        "_resource",
        "_size",
    )
    _what = "Buffer"
    _size: int
    _resource: MemoryResource | None
    _lender: object  # Only kept alive.
    # These are unset until they are needed.
    _closed_at_exit: bool
    _description: Description  # For DLPack.
    _descriptor: Any  # For other processes.
    _is_managed: bool
    _known_home: int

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
        self._size, self._resource, self._lender = size, resource, lender
        self._track(stream)
        if context is None:
            context = NO_CONTEXT if stream is None else stream._context
        self._adopt(address, context, borrowed=type(self)._release is Native._release)

    def _place(self) -> MemoryResource | Place:
        """What to ask where the memory is: its resource, or else the driver."""
        return Place(self._address) if self._resource is None else self._resource

    def _home_device(self) -> int:
        """The device whose kernels may use it, ANYWHERE for pinned or managed memory, or UNREACHABLE."""
        try:
            return self._known_home
        except AttributeError:
            pass
        place = self._place()
        try:
            if not place.is_device_accessible:
                return UNREACHABLE  # It may yet be pinned.
            home = ANYWHERE if place.is_host_accessible else place.device_id
        except TypeError:  # A user's resource need not say.
            place = Place(self._address)
            home = ANYWHERE if place.is_host_accessible else place.device_id
        self._known_home = home
        return home

    def _described(self, source: object) -> ArrayDescription:
        """As bytes without a type. `source` is what the user holds. Managed memory counts as pinned here."""
        array, home = _new(ArrayDescription), self._home_device()
        array._ptr, array._shape, array._strides = self._address, (self._size,), None
        array._element, array._itemsize, array._readonly = None, 1, False
        array._device_type = CUDA if home >= 0 else CUDA_HOST if home == ANYWHERE else CPU
        array._device_id, array._home_device = max(home, 0), max(home, ANYWHERE)
        array._source, array._keeps, array._producer = source, self, self
        return array

    @property
    def _frees_in_order(self) -> bool:
        return self._stream is not None or (self._resource is None and self._lender is None)

    @property
    def _can_be_held(self) -> bool:
        return not self.made_by_graph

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
    __del__: Any = tuple  # There is nothing to release, and tuple() is a no-op that is quicker than any Python.

    def _streams(self, array: ArrayDescription, context: NativeContext, every: bool) -> Sequence[NativeStream]:
        """Its own streams and, if its owner is an array, that array's."""
        streams = super()._streams(array, context, every)
        try:
            owner = describe(self._lender) if is_array(self._lender) else None
        except (BufferError, RuntimeError, TypeError, ValueError):  # An owner may be anything.
            owner = None
        return streams if owner is None else [*owner._producer._streams(owner, context, every), *streams]


class _PartOfGraphMemory(_Borrowed):
    """A range within memory that a capture allocated.

    It does not keep the whole buffer alive, since closing that buffer must add the graph's free node at once.
    """

    __slots__ = ()
    made_by_graph = True


class _Part(_Borrowed):
    """A range within another buffer. It holds that memory, even past the other's close(), and shares its streams."""

    __slots__ = ("_whole",)
    _whole: Allocation

    def __init__(self, address: int, size: int, buffer: object, whole: Allocation) -> None:
        self._size, self._resource, self._lender, self._stream = size, None, buffer, None
        self._whole = whole._whole if type(whole) is _Part else whole
        self._adopt(address, whole._context, borrowed=True)

    _visitors: Any = property(lambda self: self._whole._visitors)
    _home: Any = property(lambda self: self._whole._home)
    _only: Any = property(lambda self: self._whole._only)
    _frees_in_order: Any = property(lambda self: self._whole._frees_in_order)
    _must_free_promptly: Any = property(lambda self: self._whole._must_free_promptly)

    def _place(self) -> MemoryResource | Place:
        whole = self._whole
        return whole._place() if 0 <= self._address - whole._address < whole._size else Place(self._address)

    def _free_on(self, stream: NativeStream) -> None:
        pass  # It frees nothing.

    def _visit(self, stream: NativeStream, role: int) -> None:
        self._whole._visit(stream, role)

    def _streams(self, array: ArrayDescription, context: NativeContext, every: bool) -> Sequence[NativeStream]:
        return self._whole._streams(array, context, every)

    def _after(self, array: ArrayDescription, stream: NativeStream, how: int) -> None:
        self._whole._after(array, stream, how)


def wrap_memory(ptr: object, size: int, mr: MemoryResource | None, owner: object, stream: object) -> Allocation:
    """The allocation for the arguments of Buffer.from_handle()."""
    address = ptr if type(ptr) is int and not ptr >> 64 else 0 if ptr is None else as_address(ptr, "ptr")
    if type(size) is not int or size >> 64:
        size = as_size(size, "size")
    if mr is None:
        if stream is not None:
            raise ValueError("stream orders the deallocation, so it needs a memory resource: pass mr too")
        if owner is not None and isinstance(owner, Closable) and isinstance(whole := owner._owner, Allocation):
            if whole.made_by_graph:
                return _PartOfGraphMemory(address, size, lender=owner, context=whole._context)
            return _Part(address, size, owner, whole)
        borrowed = _new(_Borrowed)  # As __init__ would, in half the time: programs wrap pointers in their loops.
        borrowed._address, borrowed._handle, borrowed._size = address, word(address), size
        borrowed._context, borrowed._lender = NO_CONTEXT, owner
        borrowed._resource = borrowed._stream = None
        borrowed._visitors, borrowed._home, borrowed._only = NO_VISITORS, SEVERAL, SEVERAL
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

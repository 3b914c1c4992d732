"""Allocating from a pool and freeing to it, in stream order. Programs do both in their inner loops."""

from __future__ import annotations

from purecuda._ffi import process
from purecuda._ffi.releaser import wait_for_releases
from purecuda._ffi.scalars import word
from purecuda.bindings import driver
from purecuda.bindings._generated.driver.hot_constants import CU_STREAM_CAPTURE_MODE_RELAXED, CU_STREAM_LEGACY
from purecuda.core._base import hot
from purecuda.core._base.arguments import as_size
from purecuda.core._base.call import call, driver_error
from purecuda.core._base.contexts import NO_CONTEXT, context_at
from purecuda.core._base.hot import new_cell, return_cell, take_cell
from purecuda.core._interop.arrays.own import NO_VISITORS
from purecuda.core._memory.allocation import RELEASED, Allocation
from purecuda.core._memory.buffer import Buffer
from purecuda.core._stream import PER_THREAD, NativeStream, Stream, as_stream, ask_capture
from purecuda.errors import CUDAError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from purecuda.core._base.ownership import Native
    from purecuda.core._memory.resource import MemoryResource

_new = object.__new__


class PoolAllocation(Allocation):
    """Memory for cuMemFreeAsync. `_lender` is its pool."""

    __slots__ = ()
    _stream: NativeStream

    def _release(self) -> None:
        self._context, stream = RELEASED, self._stream
        with stream._context._current():
            call(driver.cuMemFreeAsync, self._address, stream._address)

    def _try_release(self) -> bool:
        """The usual case with raw calls: a living context, and a stream that is not capturing."""
        stream, context = self._stream, self._context
        if stream._context is not context:
            return self._try_with_care()
        try:
            cell, pointer = spare = take_cell()
        except IndexError:
            cell, pointer = spare = new_cell()
        if context.ended or hot.cuCtxGetId(context._handle, pointer) or cell.value != context._id:
            return self._try_with_care()
        if stream._address <= PER_THREAD and (
            hot.cuCtxGetCurrent(pointer) or cell.value != context._address or stream._from_this_thread() is not stream
        ):
            return self._try_with_care()
        cell.value = 0
        if hot.cuStreamIsCapturing(stream._handle, pointer) or cell.value:
            return self._try_with_care()
        cell.value = CU_STREAM_CAPTURE_MODE_RELAXED
        try:
            hot.cuThreadExchangeStreamCaptureMode(pointer)
            self._context = RELEASED
            status = hot.cuMemFreeAsync(self._handle, stream._handle)
        finally:
            hot.cuThreadExchangeStreamCaptureMode(pointer)
        return_cell(spare)
        if status and ask_capture(stream)[1]:  # Another thread began a capture just now.
            self._context = context
            return False
        if status:
            raise driver_error(status, "cuMemFreeAsync")
        return True

    def _is_surely_unreleased(self) -> bool:
        return self._context is not RELEASED and self._generation == process.generation

    def _try_with_care(self) -> bool:
        if self._context.probe() and self._context.ended:
            # A reset destroys the stream but not a pool's memory. Free that in the current context, if there is one.
            status, current = driver.cuCtxGetCurrent()
            if status or not int(current) or driver.cuCtxGetId(current)[0]:
                return status != driver.CUresult.CUDA_ERROR_NOT_PERMITTED
            self._context = context_at(int(current))
            self._stream = NativeStream.borrow(CU_STREAM_LEGACY, context=self._context)
        return super()._try_release()


def allocate_from_pool(resource: MemoryResource, pool: Native, size: int, stream: Any) -> Buffer:
    native = stream._owner if type(stream) is Stream else None
    if native is None or native._context is NO_CONTEXT or native._context.ended:
        native = as_stream(stream)._pin()
    if type(size) is not int or size >> 64:
        size = as_size(size, "size")
    try:
        cell, pointer = spare = take_cell()
    except IndexError:
        cell, pointer = spare = new_cell()
    cell.value = 0
    if status := hot.cuStreamIsCapturing(native._handle, pointer):
        raise driver_error(status, "cuStreamIsCapturing")
    if cell.value:
        raise RuntimeError(
            "a pool cannot allocate on a stream that is capturing a graph: "
            "allocate beforehand, or from a GraphMemoryResource"
        )
    allocation = _new(PoolAllocation)
    allocation._size = size
    allocation._resource = resource
    allocation._lender = pool
    allocation._stream = allocation._home = allocation._only = native
    allocation._visitors = NO_VISITORS
    allocation._context = native._context
    try:
        if status := hot.cuMemAllocFromPoolAsync(pointer, word(size), pool._handle, native._handle):
            _allocate_after_releases(status, pointer, word(size), pool._handle, native._handle, size=size)
        allocation._address = address = cell.value
        allocation._handle = word(address)
        allocation._generation = process.generation
    except BaseException as error:
        # Ctrl-C is most often raised just as a call returns, and then the memory is ours to free.
        if cell.value and not isinstance(error, CUDAError):
            allocation._adopt(cell.value, native._context)
        del allocation  # The traceback would keep it.
        raise
    return_cell(spare)
    buffer = _new(Buffer)
    buffer._owner = allocation
    return buffer


def _allocate_after_releases(status: int, *arguments: object, size: int) -> None:
    def is_settled() -> bool:
        nonlocal status
        status = hot.cuMemAllocFromPoolAsync(*arguments)
        return bool(status != driver.CUresult.CUDA_ERROR_OUT_OF_MEMORY)

    if status == driver.CUresult.CUDA_ERROR_OUT_OF_MEMORY:
        wait_for_releases(is_settled)
    if status:
        raise driver_error(status, "cuMemAllocFromPoolAsync", f"The request was for {size:,} bytes.")

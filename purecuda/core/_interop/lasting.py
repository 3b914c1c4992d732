"""Finds a way to keep a stream alive, since the driver can crash if it is later given a destroyed stream's handle."""

from __future__ import annotations

from purecuda.bindings._generated.driver.hot_constants import CU_STREAM_LEGACY
from purecuda.core._base.ownership import BORROWED
from purecuda.core._interop.arrays.readers import imported_libraries
from purecuda.core._stream import PER_THREAD, NativeStream, own_stream_at

TYPE_CHECKING = False
if TYPE_CHECKING:
    from purecuda.core._base.contexts import NativeContext


def lasting(stream: NativeStream) -> NativeStream | None:
    """A stream that any thread can wait for, at any time, in order to follow this one's work. None if there is none."""
    if stream._generation != BORROWED:
        return stream
    if stream._address <= PER_THREAD:  # The legacy stream waits for each thread's per-thread stream.
        return NativeStream.borrow(CU_STREAM_LEGACY, context=stream._pinned()._context)
    if own := own_stream_at(stream._address):
        return own
    if libraries := imported_libraries():
        context = stream._pinned()._context
        for library in libraries:
            if library.keeps_alive(stream._lender):
                return stream
            if (current := library.lasting_stream(context._device_id)) and current[0] == stream._address:
                return NativeStream.borrow(*current, context)
    return None


def usual_streams(context: NativeContext) -> list[NativeStream]:
    """Where a library that does not say is likely to work: the legacy stream, and PyTorch's and CuPy's current ones."""
    found = [library.lasting_stream(context._device_id) for library in imported_libraries()]
    streams = [NativeStream.borrow(*each, context) for each in found if each and each[0] > PER_THREAD]
    return [NativeStream.borrow(CU_STREAM_LEGACY, context=context), *streams]

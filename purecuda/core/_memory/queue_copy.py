"""Has the driver copy one run of bytes, between any two GPUs."""

from __future__ import annotations

from purecuda._ffi.scalars import word
from purecuda.bindings import driver
from purecuda.core._base import hot
from purecuda.core._base.call import call, driver_error
from purecuda.core._base.contexts import primary_context
from purecuda.core._interop.ordering import follow
from purecuda.core._interop.pointers import Place
from purecuda.core._stream import Stream, ask_capture

TYPE_CHECKING = False
if TYPE_CHECKING:
    from purecuda.core._base.contexts import NativeContext
    from purecuda.core._stream import NativeStream


def queue_copy(target: int, source: int, size: int, stream: NativeStream) -> None:
    if status := hot.cuMemcpyAsync(word(target), word(source), word(size), stream._handle):
        copy_between_devices(target, source, size, stream, status)


def copy_between_devices(target: int, source: int, size: int, stream: NativeStream, status: int) -> None:
    """cuMemcpyAsync has failed with `status`, as it does for a pool that the stream's device has no access to."""
    if status == driver.CUresult.CUDA_ERROR_INVALID_VALUE and not ask_capture(stream)[1]:
        own, places = stream._pinned()._context, (Place(target), Place(source))
        there, here = (own if place.is_host_accessible else primary_context(place.device_id) for place in places)
        if any(context._device_id != own._device_id for context in (there, here)):
            if not any(place.is_host_accessible for place in places):
                call(driver.cuMemcpyPeerAsync, target, there._address, source, here._address, size, stream._address)
                return
            with SideStream(stream, here if there is own else there) as side:
                call(driver.cuMemcpyAsync, target, source, size, side._address)
            return
    raise driver_error(status, "cuMemcpyAsync")


class SideStream:
    """A `with` block's stream in another context. Its work takes place as if it were queued on the first stream."""

    def __init__(self, stream: NativeStream, context: NativeContext) -> None:
        self._stream, self._side = stream._pinned(), Stream._create(context, None)

    def __enter__(self) -> Stream:
        if not follow(self._side._open(), self._stream):
            raise RuntimeError("this copy needs a stream of another device, so it cannot be captured")
        return self._side

    def __exit__(self, *exception: object) -> None:
        follow(self._stream, self._side._open())

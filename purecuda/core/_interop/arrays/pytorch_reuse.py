"""Stops PyTorch from reusing a tensor's memory under work on another stream.

Holding the tensor is not enough, since resize_() frees the memory of a storage that is still alive. So PyTorch is told
with record_stream(). It uses that stream whenever it frees the memory, when the work's own stream may have been
destroyed or be capturing. It is therefore given a "follower": a stream that lasts, and that only waits for the work.
"""

from __future__ import annotations

from itertools import count

from purecuda._ffi.bounded import store
from purecuda._ffi.cpython import keep_for_good
from purecuda.bindings import driver
from purecuda.core._base import hot
from purecuda.core._base.call import driver_error, driver_version
from purecuda.core._base.contexts import FIRST_GREEN_DRIVER, find_whether_primary, primary_context
from purecuda.core._stream import Stream

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any, TypeAlias

    from purecuda.core._base.contexts import NativeContext
    from purecuda.core._event import NativeEvent
    from purecuda.core._stream import NativeStream

    Follower: TypeAlias = tuple[Any, Any]  # Its raw handle, and PyTorch's object for it.

# Streams take followers in turn. If two share one, the work of each only delays the reuse of the other's memory.
_FOLLOWERS_IN_A_CONTEXT = 32
_STREAMS_REMEMBERED = 1024


def can_be_followed(stream: NativeStream) -> bool:
    """False in a context from cuCtxCreate. If PyTorch works there too, it cannot record its events on a follower."""
    if find_whether_primary(stream._context) or stream._context._green is not None:
        return True
    return driver_version() >= FIRST_GREEN_DRIVER and bool(int(driver.cuStreamGetGreenCtx(stream._address)[1] or 0))


class Followers:
    def __init__(self, torch: Any) -> None:
        self._torch, self._turns = torch, count()
        self._made: dict[tuple[int, int], Follower] = {}  # By the turn and the primary context's id.
        self._assigned: dict[tuple[int, int], Follower] = {}  # By the followed stream's address and its context's id.

    def delay_reuse(self, tensors: Sequence[Any], context: NativeContext, address: int, event: NativeEvent) -> None:
        """PyTorch will not reuse the tensors' memory before `event`, which was recorded on the stream at `address`."""
        key = address, context._id
        handle, stream = self._assigned.get(key) or store(self._assigned, key, self._next(context), _STREAMS_REMEMBERED)
        if status := hot.cuStreamWaitEvent(handle, event._handle, 0):
            raise driver_error(status, "cuStreamWaitEvent")
        for tensor in tensors:
            try:
                tensor.record_stream(stream)
            except RuntimeError:
                # The cudaMallocAsync allocator refuses another library's memory, which cannot be resized anyway.
                # A nested or quantised tensor lacks the method, so use a plain one over its memory.
                if (storage := tensor.untyped_storage()).resizable():
                    plain = self._torch.empty(0, dtype=self._torch.uint8, device=tensor.device)
                    plain.set_(storage).record_stream(stream)

    def _next(self, context: NativeContext) -> Follower:
        primary = primary_context(context._device_id)
        key = next(self._turns) % _FOLLOWERS_IN_A_CONTEXT, primary._id
        if key not in self._made:
            keep_for_good(native := Stream._create(primary, None)._open())
            self._made[key] = native._handle, self._torch.cuda.ExternalStream(native._address, primary._device_id)
        return self._made[key]

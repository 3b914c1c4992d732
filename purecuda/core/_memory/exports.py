"""Lends an array to another library, so that its work follows ours and the memory's release follows its work."""

from __future__ import annotations

import sys

from purecuda._ffi.releaser import later
from purecuda.bindings._generated.driver.hot_constants import CU_STREAM_LEGACY
from purecuda.core._base.arguments import as_address
from purecuda.core._base.contexts import context_for, current_context
from purecuda.core._base.ownership import Native
from purecuda.core._interop.arrays.own import EXPORTED, Tracked
from purecuda.core._interop.dlpack import CPU, CUDA, CUDA_HOST
from purecuda.core._interop.dlpack_import import UNORDERED
from purecuda.core._interop.element_types import typestr_of
from purecuda.core._interop.holds import hold
from purecuda.core._interop.lasting import lasting, usual_streams
from purecuda.core._interop.ordering import NOT_CAPTURING, capture_of, follow, identity
from purecuda.core._stream import NativeStream, is_idle, stream_at

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from purecuda.core._base.contexts import NativeContext
    from purecuda.core._interop.arrays.description import ArrayDescription


class Loan(Native):
    """What a consumer holds. When it lets go, the memory lasts until the consumer's streams have done their work."""

    __slots__ = ("_has_unknown_stream", "_keeps", "_streams", "_work")
    _what = "exported array"

    def __init__(self, keeps: object, context: NativeContext) -> None:
        self._keeps = keeps
        self._streams: dict[object, NativeStream] = {}
        self._has_unknown_stream = False
        self._adopt(0, context)

    def add_stream(self, array: ArrayDescription, consumer: NativeStream) -> None:
        stream = lasting(consumer)
        if stream is None:
            self._has_unknown_stream = True
        else:
            self._streams[identity(stream)] = stream
            if isinstance(array._keeps, Tracked):
                array._keeps._visit(stream, EXPORTED)

    def _living_streams(self) -> list[NativeStream]:
        return [stream for stream in self._streams.values() if not stream._context.probe()]

    def _must_wait(self) -> bool:
        return any(capture_of(stream) != NOT_CAPTURING for stream in self._living_streams())

    def _release(self) -> None:
        for stream in self._living_streams():
            if not is_idle(stream):
                hold(stream, (self._keeps,))
        if self._has_unknown_stream:  # That stream may have been destroyed by now, so wait for all streams.
            from purecuda.core._memory.queued_work import QueuedWork

            self._work = QueuedWork(longest_wait=0)
            later(self._is_work_done)

    def _is_work_done(self) -> bool:
        """The releaser holds this method, and so the memory, until it returns True."""
        return self._work.is_done


def lend(array: ArrayDescription, stream: Any) -> object:
    """Orders the stream that __dlpack__ was given, and returns what the capsule must hold."""
    keeps = array._keeps, array._source
    # A consumer on the host names no stream for pinned memory, and it is not made to wait.
    if stream == UNORDERED or array._device_type == CPU or (stream is None and array._device_type == CUDA_HOST):
        return keeps
    address = CU_STREAM_LEGACY if stream is None else as_address(stream, "stream")
    if (context := _consumers_context(array)) is None:
        return keeps
    consumer, producer = stream_at(address, context._device_id, context), array._producer
    streams = producer._streams(array, context, True)
    for other in streams:
        follow(consumer, other)
    if not streams:
        producer._before(array, consumer, capture_of(consumer) != NOT_CAPTURING)
    elif producer._frees_in_order and identity(streams[0]) == identity(consumer):
        return keeps
    if not producer._can_be_held:
        return keeps
    loan = Loan(keeps, context)
    loan.add_stream(array, consumer)
    return loan


def cuda_array_interface(array: ArrayDescription, loan: Loan | None) -> tuple[dict[str, Any], Loan | None]:
    """The interface, and the loan that its exporter must hold. `loan`, from an earlier call, is reused.

    The interface names one stream, so that is made to wait for the others. A consumer does not say where it works,
    and torch.as_tensor ignores the named stream, so the streams that consumers usually work on are made to wait too.
    """
    context, producer = _consumers_context(array), array._producer
    streams = () if context is None else producer._streams(array, context, True)
    for other in streams[1:]:
        follow(streams[0], other)
    if context is not None and producer._can_be_held:
        loan = loan or Loan(array._keeps, context)
        for stream in usual_streams(context):
            if not streams or identity(stream) != identity(streams[0]):
                loan.add_stream(array, stream)
                if streams:
                    follow(stream, streams[0])
    strides = array._strides
    interface = {
        "version": 3,
        "shape": tuple(array._shape),
        "strides": None if strides is None else tuple(stride * array._itemsize for stride in strides),
        "data": (array._ptr if array._byte_count else 0, array._readonly),
        "stream": (streams[0]._address or CU_STREAM_LEGACY) if streams else None,
        **typestr_of(array._element),
    }
    return interface, loan


def as_jax_array(exporter: object) -> Any:
    """For `__jax_array__`. Without that, jax.numpy.asarray reads the array interface and does not keep its owner."""
    return sys.modules["jax"].numpy.from_dlpack(exporter)


def _consumers_context(array: ArrayDescription) -> NativeContext | None:
    return context_for(array._device_id) if array._device_type == CUDA else current_context()

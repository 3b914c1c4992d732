"""Makes a consumer's stream wait for a producer's."""

from __future__ import annotations

from purecuda._ffi.scalars import word
from purecuda.bindings import driver
from purecuda.bindings._generated.driver.hot_constants import CU_STREAM_LEGACY
from purecuda.core._base import hot
from purecuda.core._base.call import call, driver_error, initialize
from purecuda.core._base.contexts import context_at, current_address, is_primary, primary_context
from purecuda.core._event import NativeEvent, create_event
from purecuda.core._stream import PER_THREAD

# By device. An event can be recorded again as soon as the wait for it is queued.
_spare_events: dict[int, list[NativeEvent]] = {}


def order(producer: int, consumer: int, device_id: int, context_address: int = 0) -> None:
    """A default `producer` is that of the memory's context, which is the device's primary one unless it is given.

    A default `consumer` is that of the current context or, if there is none, of the producer's.
    """
    producer = producer or CU_STREAM_LEGACY
    if producer == consumer > PER_THREAD:
        return
    initialize()
    if producer > PER_THREAD:
        context_address = int(call(driver.cuStreamGetCtx, producer))
    context = context_at(context_address) if context_address else primary_context(device_id)
    current = current_address()
    if producer == consumer and current in (0, context._address):
        return
    spare = _spare_events.setdefault(device_id, [])
    try:
        event = spare.pop()
    except IndexError:
        event = None
    if event is None or event._context is not context:
        event = create_event(context, None)._open()
    if current == context._address:
        if status := hot.cuEventRecord(event._handle, word(producer)):
            raise driver_error(status, "cuEventRecord")
    else:
        with context._current():
            call(driver.cuEventRecord, event._address, producer)
    if current:
        call(driver.cuStreamWaitEvent, consumer, event._address, 0)
    else:
        with context._current():
            call(driver.cuStreamWaitEvent, consumer, event._address, 0)
    if not context_address or is_primary(context_address):  # An event would keep any other context alive.
        spare.append(event)

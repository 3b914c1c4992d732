import time

import pytest

from tests.core.subject import core, driver

TIMING = {"timing_enabled": True}


def test_defaults(device):
    event = device.create_event()
    assert (event.is_timing_enabled, event.is_blocking_sync, event.is_ipc_enabled) == (False, False, False)
    assert event.is_done is True
    assert event.device is device
    assert event.context == device.context
    assert isinstance(event.handle, driver.CUevent)
    assert repr(event) == f"<Event handle={int(event.handle):#x}>"
    assert len({event, event, device.create_event()}) == 2


def test_options(stream):
    event = stream.record(options=core.EventOptions(timing_enabled=True, blocking_sync=True))
    event.sync()
    assert (event.is_timing_enabled, event.is_blocking_sync, event.is_done) == (True, True, True)
    with pytest.raises(TypeError, match="EventOptions"):
        stream.record(options=core.StreamOptions())


def test_record_reuses_an_event(device, stream):
    event = device.create_event()
    assert stream.record(event) is event


def test_subtraction_gives_milliseconds(stream):
    start = stream.record(options=TIMING)
    start.sync()
    time.sleep(0.02)
    end = stream.record(options=TIMING)
    end.sync()
    assert 15 < end - start < 60_000
    assert start - end == -(end - start)


def test_subtraction_needs_recorded_timing_events(device, stream):
    timed, untimed = stream.record(options=TIMING), stream.record()
    stream.sync()
    with pytest.raises(RuntimeError, match="timing enabled"):
        timed - untimed
    with pytest.raises(RuntimeError, match="recorded"):
        timed - device.create_event(TIMING)
    with pytest.raises(TypeError):
        timed - 1


def test_unfinished_events(stream, standin):
    event = stream.record(options=TIMING)
    standin.set_busy(True)
    assert event.is_done is False
    with pytest.raises(RuntimeError, match="completed"):
        event - event


@pytest.mark.parametrize(
    "use",
    [
        lambda event, stream: event.sync(),
        lambda event, stream: event.is_done,
        lambda event, stream: event.is_timing_enabled,
        lambda event, stream: event.device,
        lambda event, stream: event.context,
        lambda event, stream: stream.record(options=TIMING) - event,
        lambda event, stream: stream.record(event),
        lambda event, stream: stream.wait(event),
    ],
)
def test_use_after_close(stream, use):
    event = stream.record(options=TIMING)
    event.close()
    assert event.is_closed
    assert int(event.handle) == 0
    with pytest.raises(RuntimeError, match="Event has been closed"):
        use(event, stream)


@pytest.mark.ours
def test_a_closed_event_keeps_its_hash_and_is_unlike_its_successor(device):
    event = device.create_event()
    events = {event}
    event.close()
    assert event in events
    assert device.create_event() not in events

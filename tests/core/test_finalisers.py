"""Streams and events in the awkward places: resets, waits on other threads, callbacks and interrupts."""

import _thread
import ctypes
import functools
import signal
import sys
import threading
import time

import pytest

from purecuda._ffi.interrupts import finaliser
from purecuda._ffi.unnested import unnested
from purecuda.core._base import hot
from purecuda.core._base.ownership import Native
from tests.core.subject import call, core, driver, in_thread
from tests.support import FREE_THREADED, eventually, run_python

pytestmark = pytest.mark.ours


@pytest.mark.parametrize("reset", ["driver", pytest.param("runtime", marks=pytest.mark.gpu)])
def test_after_a_reset(reset):
    code = """
        import sys, warnings
        from purecuda import check
        from purecuda.bindings import driver, runtime
        from purecuda.core import Device
        warnings.simplefilter("error")
        device = Device()
        device.set_current()
        old = [device.create_stream() for _ in range(8)] + [device.create_event() for _ in range(8)]
        context = device.context
        check(driver.cuDevicePrimaryCtxReset(0) if sys.argv[1] == "driver" else runtime.cudaDeviceReset())
        device.set_current()
        new = [device.create_stream() for _ in range(8)] + [device.create_event() for _ in range(8)]
        for use in old[0].sync, old[-1].sync, lambda: new[0].record(old[-1]), lambda: device.set_current(context):
            try:
                use()
            except RuntimeError as error:
                print("reset" in str(error))
        old[0].close()
        del old  # The new objects may have the same addresses.
        for stream, event in zip(new[:8], new[8:]):
            stream.record(event).sync()
        print(device.context.is_closed)
    """
    result = run_python(code, args=[reset])
    assert (result.stdout.split(), result.stderr) == (["True"] * 4 + ["False"], "")


def test_a_device_takes_up_its_context_again_without_set_current():
    run_python("""
        from purecuda import check
        from purecuda.bindings import driver
        from purecuda.core import Device
        device = Device()
        device.set_current()
        check(driver.cuDevicePrimaryCtxReset(0))
        event = device.create_event()
        device.create_stream().record(event).sync()
        assert event.is_done
    """)


@pytest.mark.standin
@pytest.mark.parametrize("kind", ["stream", "event"])
def test_closing_during_a_call_destroys_after_it(device, standin, monkeypatch, kind):
    home, name = (hot, "cuStreamSynchronize") if kind == "stream" else (driver, "cuEventSynchronize")
    waited_on = getattr(device, f"create_{kind}")()
    waited_on.sync()
    before, wait, during = standin.live(kind), getattr(home, name), []

    def close_and_wait(handle):
        in_thread(waited_on.close)
        during.append(standin.live(kind))
        return wait(handle)

    monkeypatch.setattr(home, name, close_and_wait)
    waited_on.sync()
    assert (during, standin.live(kind)) == ([before], before - 1)


@pytest.mark.gpu
@pytest.mark.parametrize("kind", ["stream", "event"])
def test_closing_while_another_thread_waits(device, kind):
    for _ in range(20):
        stream, gate, finished = device.create_stream(), threading.Event(), []
        core.host_launch(stream, lambda gate=gate: gate.wait(10))
        waited_on = stream if kind == "stream" else stream.record()
        waiter = threading.Thread(target=lambda each=waited_on, finished=finished: finished.append(each.sync()))
        waiter.start()
        time.sleep(0.02)
        waited_on.close()
        gate.set()
        waiter.join()
        assert finished == [None]


@pytest.mark.standin
def test_a_drop_on_the_drivers_thread(device, stream, standin):
    before = standin.live("stream"), standin.live("event")
    held = [device.create_stream(), device.create_event()]
    core.host_launch(stream, held.clear)
    assert eventually(lambda: (standin.live("stream"), standin.live("event")) == before)


class Signalled(Native):
    def __init__(self, device):
        self._adopt(1, device.context._open())

    def _release(self):
        signal.raise_signal(signal.SIGINT)


def leave(*arguments):
    raise SystemExit(3)


@pytest.mark.parametrize(("handler", "raised"), [(signal.default_int_handler, KeyboardInterrupt), (leave, SystemExit)])
def test_an_interrupt_inside_a_finaliser_arrives_after_it(device, handler, raised):
    call(driver.cuThreadExchangeStreamCaptureMode, driver.CUstreamCaptureMode(0))  # Other tests interrupt its undoing.
    previous = signal.signal(signal.SIGINT, handler)
    try:
        with pytest.raises(raised) as caught:
            Signalled(device)
            for _ in range(100):
                time.sleep(0)
    finally:
        signal.signal(signal.SIGINT, previous)
    assert caught.value.args == ((3,) if raised is SystemExit else ())
    assert call(driver.cuThreadExchangeStreamCaptureMode, driver.CUstreamCaptureMode(0)) == 0


class Releasing(Native):
    def __init__(self, device, action):
        self._release = action
        self._adopt(1, device.context._open())


def interrupt():
    raise KeyboardInterrupt


def test_an_interrupt_does_not_go_to_a_thread_that_the_finaliser_started(device):
    ran = []

    def start_and_interrupt():
        _thread.start_new_thread(ran.append, (True,))
        raise KeyboardInterrupt

    for _ in range(50):
        with pytest.raises(KeyboardInterrupt):
            Releasing(device, start_and_interrupt)
            time.sleep(0)
    assert eventually(lambda: len(ran) == 50)


def test_an_interrupt_waits_for_the_finalisers_that_follow(device):
    released = []
    held = [Releasing(device, lambda: released.append(True)) for _ in range(10)]
    held.insert(5, Releasing(device, interrupt))
    with pytest.raises(KeyboardInterrupt):
        held.clear()
        time.sleep(0)
    assert len(released) == 10


@pytest.mark.linux
def test_an_interrupt_at_a_finalisers_first_instruction_loses_nothing(device):
    released = []
    # The list drops its last item first. That sends the signal from C, so the next Python to run is a finaliser.
    send = functools.partial(ctypes.CDLL(None)["raise"], signal.SIGINT.value)
    sender = type("Sender", (), {"__del__": staticmethod(send)})
    held = [Releasing(device, lambda: released.append(True)) for _ in range(3)] + [sender()]
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            held.clear()
            time.sleep(0)
    finally:
        signal.signal(signal.SIGINT, previous)
    assert eventually(lambda: len(released) == 3)


def test_a_finaliser_that_was_compiled_is_left_as_it_is():
    class Compiled:  # As Nuitka's functions are.
        __code__ = property(lambda self: interrupt.__code__.replace(co_name="compiled"))

    assert finaliser(compiled := Compiled()) is compiled


def test_finalisers_that_set_each_other_off_do_not_nest():
    finalised, chain = [], []

    class Link:
        __del__ = unnested(lambda self: finalised.append(chain and chain.pop() and None))

    chain += [Link() for _ in range(3 * sys.getrecursionlimit())]
    count = len(chain)
    chain.pop()
    assert len(finalised) == count


@pytest.mark.skipif(not FREE_THREADED, reason="only free-threaded Python hands objects back")
def test_a_steady_flow_of_drops_on_another_thread_leaks_nothing(stream):
    pool = core.DeviceMemoryResource(0, {})
    held = [pool.allocate(256, stream=stream) for _ in range(20_000)]

    def drop():
        while held:
            held.pop().close()
            sum(range(300))

    dropper = threading.Thread(target=drop)
    dropper.start()
    time.sleep(0.02)
    while dropper.is_alive():
        pass
    assert eventually(lambda: stream.sync() or not pool.attributes.used_mem_current)


def test_another_threads_exit_in_a_finaliser_is_reported_and_not_raised_here(device, monkeypatch):
    reported = []
    monkeypatch.setattr(sys, "excepthook", lambda kind, *_: reported.append(kind))
    in_thread(lambda: [Releasing(device, leave)].clear())
    assert eventually(lambda: Releasing(device, int) and reported == [SystemExit])

"""Ctrl-C at each line of releasing and of building graphs. Afterwards, releases must still happen."""

import ctypes
import itertools
import signal
import sys

import pytest

from purecuda._ffi import releaser
from purecuda.bindings._support.graphs import captures
from purecuda.core._base import hot
from purecuda.core._base.contexts import RelaxedCapture
from tests.core.graphs import ONE, GraphDefinition, Watch, number, play
from tests.core.kernels import kernel
from tests.core.subject import call, core, driver, in_thread
from tests.interrupts import interrupt_at
from tests.support import eventually, run_python

pytestmark = [pytest.mark.ours, pytest.mark.filterwarnings("error")]


@pytest.fixture(autouse=True)
def _only_interrupts_are_swallowed(monkeypatch):
    kinds = []
    monkeypatch.setattr(sys, "unraisablehook", lambda report: kinds.append(report.exc_type))
    monkeypatch.setattr(sys, "excepthook", lambda kind, *_: kinds.append(kind))
    yield
    assert all(issubclass(kind, KeyboardInterrupt) for kind in kinds)


def assert_releases_work(stream):
    """The releasing thread must do it unaided, since nothing here runs a round after the mark."""
    watch = Watch(stream)  # Any method of a token is an attempt that keeps it, and this one returns a true value.
    releaser.MARK(ctypes.c_void_p(releaser.when_marked(watch.token("marked").__sizeof__)))
    releaser.later(watch.token("queued").__sizeof__)
    assert eventually(lambda: not watch.tokens)
    assert not releaser._rounds.has_this_thread() and not releaser._pauses.has_this_thread()


def sweep(device, trial, stride=1):
    """`trial(line)` is true while the line is reached. It may leave its thread's capture mode set."""

    def run():
        device.set_current()
        trial(10**9)  # So that no import is interrupted.
        return next(line for line in itertools.count(0, stride) if not trial(line))

    return in_thread(run)


@pytest.fixture
def stride(pytestconfig):
    return 1 if pytestconfig.getoption("--slow") else 3


def test_an_interrupted_round_loses_no_attempt(device, stream, monkeypatch):
    monkeypatch.setattr("purecuda.bindings._support.graphs.hooks.look_for_releases", lambda: None)

    def interrupt(line, watch, is_ready):
        releaser.later(lambda keeps=watch.token("waiting"): bool(is_ready))  # noqa: B008
        GraphDefinition().callback(watch.token("marked"))
        return interrupt_at(line, releaser.catch_up)

    def trial(line):
        device.set_current()
        watch, is_ready = Watch(stream), []
        node = GraphDefinition().callback(watch.token("kept"))
        reached = releaser.between_rounds(interrupt, line, watch, is_ready)  # So that the thread leaves it to us.
        is_ready.append(True)
        assert eventually(lambda: stream.sync() or set(watch.tokens) == {"kept"}) and node.is_valid, line
        return reached

    reached = in_thread(lambda: [trial(line) for line in range(150)])
    assert sum(reached) > 30 and not all(reached)
    assert_releases_work(stream)


def test_an_interrupted_capture_leaves_the_stream_usable(device, stream):
    buffer, before, increment = number(stream), set(captures), kernel("increment")

    def trial(line):
        builder = stream.create_graph_builder()

        def work():
            builder.begin_building()
            core.launch(builder, ONE, increment, buffer)
            builder.end_building().complete()

        reached = interrupt_at(line, work)
        builder.close()
        assert not call(driver.cuStreamIsCapturing, stream.handle) and set(captures) <= before, line
        if line % 8 == 0:
            assert_releases_work(stream)
        return reached

    assert sweep(device, trial) > 100


@pytest.mark.parametrize("action", ["build and drop", "embed", "update and launch", "close"])
def test_interrupted_graph_work_frees_nothing_in_use(device, stream, stride, action):
    increment = kernel("increment")

    def trial(line):
        watch = Watch(stream)
        node = GraphDefinition().memset(watch.buffer("first"), 1, 4)
        graph, other, held = node.graph.instantiate(), node.graph.instantiate(), [watch.buffer("new")]
        graph[node].update(dst=watch.buffer("second"), value=1, width=4)

        def update_and_launch():
            graph[node].update(dst=held[0], value=1, width=4)
            graph.launch(stream)
            stream.sync()

        actions = {
            "build and drop": lambda: GraphDefinition().launch(ONE, increment, held[0]).graph.instantiate(),
            "embed": lambda: GraphDefinition().embed(node.graph).destroy(),
            "update and launch": update_and_launch,
            "close": graph.close,
        }
        reached = interrupt_at(line, actions[action])
        held.clear()
        releaser.wait_for_releases()
        assert "first" in watch.tokens and (action == "close" or {"second", "new"} & set(watch.tokens)), line
        play(other if action == "close" else graph, stream)
        return reached

    assert sweep(device, trial, stride) > 50
    assert_releases_work(stream)


def test_an_interrupted_pool_buffer_seldom_leaks(device, stream):
    """A signal is raised after a call or as a function starts, but this reaches every line."""
    pool, leaks = core.DeviceMemoryResource(0, {}), []

    def trial(line):
        before = pool.attributes.used_mem_current
        reached = interrupt_at(line, lambda: pool.allocate(8, stream=stream).close())
        releaser.wait_for_releases()
        stream.sync()
        leaks.append(pool.attributes.used_mem_current - before)
        return reached

    assert sweep(device, trial) > 40
    assert min(leaks) == 0 and sum(map(bool, leaks)) < len(leaks) / 10


@pytest.mark.parametrize(
    ("function", "kind"),
    [
        ("cuMemAllocHost", "allocation"),
        ("cuMemCreate", "physical"),
        ("cuMemMap", "mapping"),
        ("cuMemMap", "reservation"),
    ],
)
def test_an_interrupt_as_a_slow_allocation_returns_leaks_nothing(device, standin, monkeypatch, function, kind):
    resource = core.LegacyPinnedMemoryResource() if kind == "allocation" else core.VirtualMemoryResource(0)
    home, before = driver if function == "cuMemMap" else hot, standin.live(kind)
    real = getattr(home, function)

    def interrupted(*arguments):
        real(*arguments)
        assert standin.live(kind) == before + 1
        raise KeyboardInterrupt

    monkeypatch.setattr(home, function, interrupted)
    with pytest.raises(KeyboardInterrupt):
        resource.allocate(8)
    assert standin.live(kind) == before


@pytest.mark.parametrize("block", ["context", "capture mode"])
def test_an_interrupt_as_a_block_begins_leaves_the_thread_as_it_was(device, monkeypatch, block):
    home, name, manager = {
        "context": (driver, "cuCtxPushCurrent", device.context._open()._current()),
        "capture mode": (hot, "cuThreadExchangeStreamCaptureMode", RelaxedCapture()),
    }[block]
    real = getattr(home, name)

    def interrupted(argument):
        monkeypatch.setattr(home, name, real)
        real(argument)
        raise KeyboardInterrupt

    def trial():
        monkeypatch.setattr(home, name, interrupted)
        with pytest.raises(KeyboardInterrupt), manager:
            pass
        return int(call(driver.cuCtxGetCurrent)), call(driver.cuThreadExchangeStreamCaptureMode, 0)

    assert in_thread(trial) == (0, 0)


@pytest.mark.slow
@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="needs a timer signal")
@pytest.mark.parametrize("loop", ["allocate", "lists", "capture"])
def test_real_interrupts(loop):
    result = run_python(
        """
        import signal, sys
        from tests.core.graphs import GraphDefinition, Watch
        from tests.core.subject import core
        signal.signal(signal.SIGALRM, signal.default_int_handler)
        sys.unraisablehook = lambda report: None
        core.Device().set_current()
        stream, pool, arrived = core.Device().create_stream(), core.DeviceMemoryResource(0, {}), 0
        step = {
            "allocate": lambda: pool.allocate(512, stream=stream),
            "lists": lambda: [pool.allocate(512, stream=stream) for _ in range(20)],
            "capture": lambda: core.Device().create_graph_builder().begin_building().end_building(),
        }[sys.argv[1]]
        step()
        def run_for(seconds):  # In Python 3.13.0, a `try` right around a `while` can miss an interrupt.
            signal.setitimer(signal.ITIMER_REAL, seconds)
            while signal.getitimer(signal.ITIMER_REAL)[0]:
                step()
            for _ in range(10_000):
                pass
        for attempt in range(2000):
            try:
                run_for(0.0002 + attempt * 1e-7)
            except KeyboardInterrupt:
                arrived += 1
        watch = Watch(stream)
        GraphDefinition().callback(watch.token("used"))
        assert watch.settles_on()
        stream.sync()
        print(arrived, pool.attributes.used_mem_current // 512)
        """,
        args=[loop],
    )
    arrived, leaked = map(int, result.stdout.split())
    print(f"{arrived} interrupts arrived, and {leaked} buffers leaked")
    assert arrived > 1950 and leaked < 10

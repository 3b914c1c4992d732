"""Any order of holding and letting go, an interrupt at any line, and races: nothing is freed early or twice."""

import contextlib
import gc
import itertools
import signal
import sys
import threading
import warnings
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from hypothesis import settings, stateful
from hypothesis import strategies as st

from purecuda._ffi.releaser import wait_for_releases
from tests.core.memories import DELETERS, HostMemory, UsersPool, is_allocated, without_numpy
from tests.core.subject import core, in_thread
from tests.interrupts import interrupt_at
from tests.support import eventually, run_python

pytestmark = pytest.mark.ours
SIZE = 8
KINDS = ("host", "pool", "pinned", "user's")


@pytest.fixture(autouse=True)
def _settled():
    """What one test leaves to the releasing thread must not change the next one's counts."""
    wait_for_releases()
    yield
    gc.collect()
    wait_for_releases()


class Memories:
    """One resource of each kind."""

    def __init__(self, stream):
        self.stream, self.host = stream, HostMemory()
        others = stream.device.memory_resource, core.LegacyPinnedMemoryResource(), UsersPool()
        self._resources = dict(zip(KINDS, (self.host, *others), strict=True))

    def allocate(self, kind):
        return self._resources[kind].allocate(SIZE, stream=self.stream)

    def is_live(self, address):
        return address in self.host.live or is_allocated(address)


def export(holder):
    """A consumer's array if NumPy can read the memory, and else a capsule."""
    return holder.__dlpack__(max_version=(1, 0)) if holder.__dlpack_device__()[0] == 2 else np.from_dlpack(holder)


@contextlib.contextmanager
def no_warnings():
    """A second free, on whichever thread, ends in a CUDAWarning."""
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        yield
    assert [str(each.message) for each in caught if not each.category.__module__.startswith("hypothesis")] == []


class Holders(stateful.RuleBasedStateMachine):
    """The model is `held`: each holder, with the addresses that it holds."""

    pick = st.integers(0, 7)

    def __init__(self, device, standin):
        super().__init__()
        self.standin, self.before = standin, standin.live("allocation")
        self.stream = device.create_stream()
        self.memories, self.held, self.builder, self.captured = Memories(self.stream), [], None, set()
        self.prompt = True  # Until something is left to the releasing thread.

    def choose(self, pick, *types):
        found = [entry for entry in self.held if isinstance(entry[0], types) and entry[1]]
        return found[pick % len(found)] if found else (None, None)

    @stateful.precondition(lambda self: self.builder is None)
    @stateful.rule(kind=st.sampled_from(KINDS))
    def allocate(self, kind):
        buffer = self.memories.allocate(kind)
        self.held.append((buffer, {buffer.handle}))

    @stateful.rule(pick=pick, how=st.sampled_from(["numpy", "marks", "view", "part"]))
    def share(self, pick, how):
        holder, addresses = self.choose(pick, core.Buffer, core.utils.StridedMemoryView)
        if holder is None:
            return
        is_buffer = isinstance(holder, core.Buffer)
        if how == "marks":
            self.prompt = False
            with without_numpy():
                new = export(holder)
        elif how == "numpy":
            new = export(holder)
        elif how == "view" and is_buffer:
            new = core.utils.StridedMemoryView.from_buffer(holder, (SIZE,), dtype="u1")
        elif is_buffer:
            new = core.Buffer.from_handle(holder.handle, SIZE, owner=holder)
        else:
            new = core.utils.StridedMemoryView.from_dlpack(holder, -1)
        self.held.append((new, set(addresses)))

    @stateful.rule(first=pick, second=pick)
    def capture(self, first, second):
        (source, read), (target, written) = self.choose(first, core.Buffer), self.choose(second, core.Buffer)
        if source is not None:
            self.builder = self.builder or self.stream.create_graph_builder().begin_building()
            source.copy_to(target, stream=self.builder)
            self.captured |= read | written
            self.prompt = False

    @stateful.precondition(lambda self: self.builder is not None)
    @stateful.rule()
    def finish_capture(self):
        self.held.append((self.builder.end_building().complete(), self.captured))
        self.builder, self.captured = None, set()

    @stateful.rule(pick=pick)
    def close(self, pick):
        holder, addresses = self.choose(pick, core.Buffer, core.graph.Graph)
        if holder is not None:
            holder.close()
            addresses.clear()

    @stateful.precondition(lambda self: self.held)
    @stateful.rule(pick=pick, where=st.sampled_from(["here", "thread", "callback"]))
    def drop(self, pick, where):
        last = [self.held.pop(pick % len(self.held))]
        if where == "callback" and self.builder is None:
            self.prompt = False
            core.host_launch(self.stream, last.clear)
        else:
            in_thread(last.clear) if where == "thread" else last.clear()

    def live_count(self):
        return self.standin.live("allocation") - self.before + len(self.memories.host.live)

    @stateful.invariant()
    def exactly_the_held_memory_is_live(self):
        expected = self.captured.union(*(addresses for _, addresses in self.held))
        if self.prompt:
            assert self.live_count() == len(expected)
        assert all(map(self.memories.is_live, expected))

    def teardown(self):
        if self.builder is not None:
            self.finish_capture()
        self.held.clear()
        assert eventually(lambda: self.live_count() == 0)


def test_against_a_model_of_who_holds_what(device, standin, pytestconfig):
    examples = 2000 if pytestconfig.getoption("--slow") else 40
    with no_warnings():
        stateful.run_state_machine_as_test(
            lambda: Holders(device, standin), settings=settings(max_examples=examples, stateful_step_count=30)
        )


@pytest.mark.parametrize("deleter", DELETERS)
@pytest.mark.parametrize("kind", KINDS)
def test_an_interrupt_at_each_line(device, stream, standin, monkeypatch, deleter, kind):
    unraisable = []
    monkeypatch.setattr(sys, "unraisablehook", lambda report: unraisable.append(report.exc_type))
    memories = Memories(stream)

    def trial(line):
        """On a thread of its own, since an interrupt may leave a context pushed."""
        device.set_current()
        held, addresses = [], []

        def work():
            buffer = memories.allocate(kind)
            addresses.append(buffer.handle)
            export(buffer)
            held.append(export(buffer))
            buffer.close()
            memories.allocate(kind).close()

        reached = interrupt_at(line, work)
        assert not held or memories.is_live(addresses[0])
        # A second free of an address that these have reused would take one of them.
        successors = [memories.allocate(kind) for _ in range(2)]
        held.clear()
        assert all(memories.is_live(buffer.handle) for buffer in [*successors, bystander])
        return reached

    with no_warnings(), deleter():
        bystander = memories.allocate(kind)
        kept = export(bystander)
        lines = next(line for line in itertools.count() if not in_thread(lambda: trial(line)))  # noqa: B023
        address = bystander.handle
        bystander.close()
        gc.collect(0)
        assert memories.is_live(address) and kept is not None
    assert lines > 100
    assert all(issubclass(kind, KeyboardInterrupt) for kind in unraisable)


@pytest.mark.slow
@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="needs a timer signal")
def test_real_interrupts_free_nothing_that_is_in_use():
    result = run_python(
        """
        import signal, sys, numpy
        from tests.core.memories import HostMemory
        signal.signal(signal.SIGALRM, signal.default_int_handler)
        sys.unraisablehook = lambda report: None
        memory, arrived = HostMemory(), 0
        arrays = [numpy.from_dlpack(memory.allocate(8)) for _ in range(8)]
        for attempt in range(500):
            try:
                signal.setitimer(signal.ITIMER_REAL, 0.0002 + attempt * 1e-6)
                while signal.getitimer(signal.ITIMER_REAL)[0]:
                    numpy.from_dlpack(memory.allocate(8))
                    memory.allocate(8).close()
                for _ in range(10_000):
                    pass
            except KeyboardInterrupt:
                arrived += 1
        assert all(array.ctypes.data in memory.live and not array.any() for array in arrays)
        print(arrived)
        """
    )
    assert int(result.stdout) >= 400  # The rest land on a finaliser's first step, before it can catch anything.


@pytest.fixture
def eager_switching():
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    yield
    sys.setswitchinterval(interval)


@pytest.mark.parametrize("deleter", DELETERS)
@pytest.mark.usefixtures("eager_switching")
def test_close_racing_with_exports_and_views(pytestconfig, deleter):
    memory, rounds = HostMemory(), 20_000 if pytestconfig.getoption("--slow") else 300
    # By a thread that has ended, or free-threaded Python would hand every release back to this one.
    buffers = in_thread(lambda: [memory.allocate(SIZE) for _ in range(rounds)])
    view = core.utils.StridedMemoryView.from_buffer
    uses = [core.Buffer.close] * 2 + [np.from_dlpack, lambda buffer: np.from_dlpack(view(buffer, (SIZE,), dtype="i1"))]
    barrier = threading.Barrier(len(uses))

    def race(use):
        results = []
        for buffer in buffers:
            barrier.wait(timeout=20)
            with contextlib.suppress(RuntimeError):
                results.append(use(buffer))
        return [array for array in results if array is not None]

    with no_warnings(), deleter():
        with ThreadPoolExecutor(len(uses)) as executor:
            arrays = [array for results in executor.map(race, uses) for array in results]
        assert all(array.shape == (SIZE,) and array.ctypes.data in memory.live for array in arrays)
        arrays.clear()
        assert eventually(lambda: not memory.live)
    assert len(memory.freeing_threads) == rounds


@pytest.mark.usefixtures("eager_switching")
def test_close_racing_with_a_fill(device, stream, standin):
    before = standin.live("allocation")
    buffers = [device.allocate(SIZE, stream=stream) for _ in range(300)]
    barrier = threading.Barrier(2)

    def race(use):
        for buffer in buffers:
            barrier.wait(timeout=20)
            try:
                use(buffer)  # The stand-in refuses to fill freed memory.
            except RuntimeError as error:
                assert "has been closed" in str(error)

    with no_warnings(), ThreadPoolExecutor(2) as executor:
        list(executor.map(race, [core.Buffer.close, lambda buffer: buffer.fill(1, stream=stream)]))
    gc.collect()
    assert standin.live("allocation") == before

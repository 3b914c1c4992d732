"""What waits to be released is bounded by the work in flight, with or without a thread. Exit's wait has a limit."""

import ctypes
import threading
import time
import weakref

import pytest

from purecuda._ffi import releaser
from purecuda.bindings import driver, runtime
from purecuda.core._interop import holds
from tests.core.graphs import ONE, GraphDefinition, Watch, number
from tests.core.kernels import kernel, slow_work
from tests.core.memories import UsersPool
from tests.core.subject import core
from tests.support import eventually, run_python

pytestmark = pytest.mark.ours
FEW = 8
MIB = 1 << 20


def update_fill(view, buffer):
    view.update(dst=buffer, value=1, width=4)


def update_launch(view, buffer):
    view.update(config=ONE, kernel=kernel("increment"), args=[buffer])


@pytest.mark.parametrize("update", [update_fill, update_launch])
def test_a_loop_of_updates_needs_a_few_buffers(stream, update):
    pool, definition = core.DeviceMemoryResource(0, {}), GraphDefinition()
    first = number(stream)
    node = (
        definition.memset(first, 1, 4) if update is update_fill else definition.launch(ONE, kernel("increment"), first)
    )
    graph = definition.instantiate()
    for _ in range(300):
        update(graph[node], pool.allocate(MIB, stream=stream))
        graph.launch(stream)
        stream.sync()
    assert MIB <= pool.attributes.used_mem_high <= FEW * MIB


def test_a_users_resource_keeps_up_and_sync_never_calls_it(stream):
    lock, most = threading.Lock(), 0

    class Locking(UsersPool):
        def deallocate(self, ptr, size, *, stream):
            assert lock.acquire(timeout=5)
            super().deallocate(ptr, size, stream=stream)
            lock.release()

    pool, node = Locking(), GraphDefinition().memset(number(stream), 1, 4)
    graph = node.graph.instantiate()
    for step in range(200):
        update_fill(graph[node], pool.allocate(4, stream=stream))
        graph.launch(stream)
        if step < 10:
            with lock:  # As a caching allocator does before it reuses a block.
                stream.sync()
        stream.sync()
        most = max(most, len(pool.live))
    assert most < 50
    graph.close()
    assert eventually(lambda: not pool.live)


def test_a_launch_never_calls_a_users_deallocate(stream):
    threads = []

    class Noting(UsersPool):
        def deallocate(self, ptr, size, *, stream):
            threads.append(threading.get_ident())
            super().deallocate(ptr, size, stream=stream)

    pool, node = Noting(), GraphDefinition().memset(number(stream), 1, 4)
    graph = node.graph.instantiate()
    for _ in range(100):
        update_fill(graph[node], pool.allocate(4, stream=stream))
        graph.launch(stream)
        driver.cuStreamSynchronize(stream.handle)
    assert len(threads) > 50 and threading.get_ident() not in threads
    graph.close()
    assert eventually(lambda: not pool.live)


def test_updates_with_no_launch_do_not_pile_up(stream):
    watch, node = Watch(stream), GraphDefinition().memset(number(stream), 1, 4)
    graph = node.graph.instantiate()
    for step in range(20):
        update_fill(graph[node], watch.buffer(step))
    assert eventually(lambda: set(watch.tokens) <= {18, 19})
    assert 19 in watch.tokens


@pytest.mark.parametrize("through", ["core", "driver", "runtime"])
def test_a_graph_is_not_launched_while_another_thread_releases(stream, monkeypatch, through):
    """The driver can crash if it is."""
    inside, overlaps, rounds, is_over = set(), [], [], False

    def occupy(name):
        inside.add(name)
        time.sleep(0.001)
        overlaps.append(len(inside) > 1)
        inside.remove(name)
        return 0

    def attempt():
        rounds.append(occupy("round"))
        releaser.wake()
        return is_over

    graph = GraphDefinition().instantiate()
    monkeypatch.setattr(releaser, "_LONGEST_TURN", 10)
    raw, launch = {
        "core": ("core._base.hot.cuGraphLaunch", lambda: graph.launch(stream)),
        "driver": ("bindings._generated.driver.graph._cuGraphLaunch", lambda: driver.cuGraphLaunch(1, 1)),
        "runtime": ("bindings._generated.runtime.graph._cudaGraphLaunch", lambda: runtime.cudaGraphLaunch(1, 1)),
    }[through]
    monkeypatch.setattr(f"purecuda.{raw}", lambda *_: occupy("launch"))
    releaser.later(attempt)
    went_on = eventually(lambda: [launch() for _ in range(10)] and len(rounds) > 10)
    is_over = True
    releaser.wait_for_releases()
    assert went_on and not any(overlaps)


def test_a_blocked_release_delays_only_the_first_launch(stream, monkeypatch):
    graph, inside, go_on, naps = GraphDefinition().instantiate(), threading.Event(), threading.Event(), []
    releaser.later(lambda: inside.set() or go_on.wait(10))
    assert inside.wait(10)
    graph.launch(stream)
    monkeypatch.setattr(releaser, "sleep", naps.append)
    graph.launch(stream)
    go_on.set()
    assert not naps


@pytest.mark.parametrize("edit", ["update", "destroy", "bindings"])
def test_a_loop_of_edits_keeps_up_without_the_thread(stream, monkeypatch, edit):
    monkeypatch.setattr(releaser._thread, "_run_round", lambda: None)
    watch, node = Watch(stream), GraphDefinition().memset(target := number(stream), 1, 4)
    copy = node.memcpy(target, number(stream), 4)
    buffers = [watch.buffer(step) for step in range(40)]
    while buffers:
        if edit == "update":
            node.update(dst=buffers.pop())
        elif edit == "destroy":
            node.memset(buffers.pop(), 1, 4).destroy()
        else:
            params = driver.cuGraphMemcpyNodeGetParams(copy.handle)[1]
            params.srcMemoryType, params.srcHost = driver.CUmemorytype.CU_MEMORYTYPE_HOST, (host := ctypes.c_int())
            host.keeps = buffers.pop()
            assert not driver.cuGraphMemcpyNodeSetParams(copy.handle, params)[0]
        time.sleep(0.001)  # CUDA lets go on a thread of its own.
    assert 1 <= len(watch.tokens) < 20


def test_long_waits_do_not_slow_a_sync(stream):
    here, calls, is_over = threading.get_ident(), [], False

    def attempt():
        calls.append(threading.get_ident() == here)
        return is_over

    for _ in range(500):
        releaser.later(attempt)
    stream.sync()
    count, is_over = sum(calls), True
    releaser.wait_for_releases()
    assert count <= FEW


def test_a_finaliser_may_sync_within_a_round(stream):
    depths, inside = [], threading.local()

    def attempt():
        inside.depth = getattr(inside, "depth", 0) + 1
        depths.append(inside.depth)
        stream.sync()
        inside.depth -= 1
        return True

    for _ in range(50):
        releaser.later(attempt)
    stream.sync()
    assert eventually(lambda: len(depths) == 50) and set(depths) == {1}


def test_a_failing_attempt_is_reported_and_spoils_no_sync(stream, monkeypatch):
    reported = []
    monkeypatch.setattr("sys.excepthook", lambda kind, *_: reported.append(kind))
    releaser.later(lambda: [][0])
    stream.sync()
    assert eventually(lambda: reported == [IndexError])


def test_an_allocation_waits_for_memory_that_a_launch_holds(stream, standin):
    node = GraphDefinition().memset(number(stream), 1, 4)
    graph = node.graph.instantiate()
    standin.set_busy(True)
    for size in 600 * MIB, 4:
        update_fill(graph[node], stream.device.allocate(size, stream=stream))
        graph.launch(stream)
    (timer := threading.Timer(0.05, standin.set_busy, [False])).start()
    assert stream.device.allocate(600 * MIB, stream=stream).size == 600 * MIB
    timer.join()


def test_a_compiled_host_functions_data_goes_when_it_has_run(stream):
    address = ctypes.cast(releaser.MARK, ctypes.c_void_p).value
    watch = Watch(stream)
    for step in range(100):
        function = ctypes.CFUNCTYPE(None, ctypes.c_void_p)(address)
        function.token = watch.token(step)
        core.host_launch(stream, function, user_data=bytes(8))
    del function
    assert watch.settles_on()


def test_with_no_thread_memory_still_comes_back():
    run_python(
        """
        import _thread, time

        def refuse(*arguments):
            raise RuntimeError("can't start new thread")

        _thread.start_new_thread = refuse
        from tests.core.graphs import GraphDefinition
        from tests.core.memories import UsersPool
        from tests.core.subject import core
        device = core.Device()
        device.set_current()
        stream, pool, users, most = device.create_stream(), core.DeviceMemoryResource(0, {}), UsersPool(), 0
        for _ in range(100):
            builder = stream.device.create_graph_builder().begin_building()
            pool.allocate(64, stream=stream).copy_from(users.allocate(64, stream=stream), stream=builder)
            builder.end_building().complete().close()
            builder.close()
            core.host_launch(stream, [users.allocate(8, stream=stream)].clear)
            time.sleep(0.001)
            most = max(most, len(users.live))
        assert most < 50
        for _ in range(1000):
            stream.sync()
            if not users.live and not pool.attributes.used_mem_current:
                break
            time.sleep(0.005)
        assert (users.live, pool.attributes.used_mem_current) == ([], 0)
        """
    )


def test_exit_does_not_wait_for_a_blocked_host_function():
    start = time.monotonic()
    result = run_python(
        """
        import threading
        from tests.core.subject import core
        core.Device().set_current()
        stream, inside = core.Device().create_stream(), threading.Event()
        block = lambda: (inside.set(), threading.Event().wait())
        threading.Thread(target=core.host_launch, args=(stream, block), daemon=True).start()  # The stand-in waits too.
        inside.wait()
        raise ValueError("the program failed")
        """,
        check=False,
        timeout=60,
    )
    assert result.returncode == 1 and result.stderr.endswith("ValueError: the program failed\n")
    assert time.monotonic() - start < 40


@pytest.mark.gpu
def test_exit_waits_for_a_graphs_host_functions():
    result = run_python(
        """
        import time
        from tests.core.subject import core
        core.Device().set_current()
        node = core.graph.GraphDefinition().callback(lambda: time.sleep(0.3)).join().callback(lambda: print("ran"))
        node.graph.instantiate().launch(core.Device().create_stream())
        """
    )
    assert (result.stdout, result.stderr) == ("ran\n", "")


def test_the_thread_is_not_at_work_when_the_process_ends():
    """One that is inside the driver as it shuts down crashes the process."""
    result = run_python(
        """
        import atexit, threading, time
        started, inside = threading.Event(), []

        def look():
            time.sleep(0.05)
            print(len(inside))

        atexit.register(look)
        from purecuda._ffi.releaser import later

        def attempt():
            inside.append(started.set())
            time.sleep(0.01)
            inside.pop()
            return True

        for _ in range(10_000):
            later(attempt)
        started.wait()
        """
    )
    assert result.stdout == "0\n"


def test_a_round_just_as_a_stream_gets_its_first_hold_stops_no_later_release(device, monkeypatch):
    class Held:
        pass

    stream, later = device.create_stream(), holds.later

    def run_a_round_at_once(attempt):
        later(attempt)
        stream.sync()

    with monkeypatch.context() as patch:
        patch.setattr(holds, "later", run_a_round_at_once)
        holds.hold(stream._open(), [Held()])
    slow_work(int(stream.handle))
    watch = weakref.ref(held := Held())
    holds.hold(stream._open(), [held])
    del held
    stream.sync()
    assert eventually(lambda: watch() is None)

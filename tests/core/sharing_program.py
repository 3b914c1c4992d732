"""Run by test_sharing.py: a parent that shares memory and events with spawned processes, by every route."""

import ctypes
import gc
import multiprocessing
import os
import pickle
import sys
import time
from array import array

if "PURECUDA_LIBCUDA" in os.environ:  # So that the peer finds the stand-in too.
    ctypes.CDLL(os.environ["PURECUDA_LIBCUDA"])

from tests.core.subject import PACKAGE, core, download, upload
from tests.support import eventually

COUNT = 1000
WAIT = 60
SHARED = {"ipc_enabled": True}


def start():
    device = core.Device(0)
    device.set_current()
    return device.create_stream()


def numbers(buffer, stream):
    return list(array("i", download(buffer, stream)))


def third(buffer, rank):
    return core.Buffer.from_handle(buffer.handle + 4 * COUNT * rank, 4 * COUNT)


def square_a_third(rank, pool, inbox, outbox):
    """The pool comes as an argument, the buffer and the event through a queue."""
    stream = start()
    outbox.put("ready")
    buffer, written = inbox.get(timeout=WAIT)
    assert buffer.memory_resource is pool and buffer.is_mapped and pool.is_mapped
    assert (written.is_ipc_enabled, written.is_timing_enabled, written.is_blocking_sync) == (True, False, True)
    stream.wait(written)
    part = third(buffer, rank)
    seen = numbers(part, stream)
    part.copy_from(upload(array("i", [each * each for each in seen]), stream), stream=stream)
    done = stream.record(options=SHARED)
    outbox.put((rank, sum(seen), done))
    assert inbox.get(timeout=WAIT) == "leave"
    buffer.close(stream)
    stream.sync()


def three_processes(context, stream):
    pool = core.DeviceMemoryResource(0, SHARED)
    buffer, source = pool.allocate(12 * COUNT, stream=stream), upload(array("i", range(3 * COUNT)), stream)
    buffer.fill(0, stream=stream)
    inboxes, outbox = [context.Queue() for _ in range(3)], context.Queue()
    children = [context.Process(target=square_a_third, args=(n, pool, inboxes[n], outbox)) for n in range(3)]
    for child in children:
        child.start()
    assert [outbox.get(timeout=WAIT) for _ in children] == ["ready"] * 3
    if "PURECUDA_LIBCUDA" not in os.environ:  # A child that did not wait for the event would read zeros.
        core.host_launch(stream, lambda: time.sleep(2))
    buffer.copy_from(source, stream=stream)
    written = stream.record(options={**SHARED, "blocking_sync": True})
    for inbox in inboxes:
        inbox.put((buffer, written))
    for _ in children:
        rank, total, done = outbox.get(timeout=WAIT)
        assert total == sum(range(rank * COUNT, (rank + 1) * COUNT))
        stream.wait(done)
    assert numbers(buffer, stream) == [each * each for each in range(3 * COUNT)]
    del done
    for inbox in inboxes:
        inbox.put("leave")
    for child in children:
        child.join(WAIT)
        assert child.exitcode == 0


def open_files():
    gc.collect()
    return len(os.listdir("/proc/self/fd"))


def keep(*things):
    global kept, own_stream
    kept, own_stream = things, start()


def read_end(buffer):
    if isinstance(buffer, bytes):
        buffer = pickle.loads(buffer)
    last = download(core.Buffer.from_handle(buffer.handle + buffer.size - 4, 4), own_stream)
    return last[0], buffer.device_id, buffer.is_mapped


def read_kept():
    return read_end(kept[1])


def filled(resource, value, stream):
    buffer = resource.allocate(64, stream=stream)
    buffer.fill(value, stream=stream)
    stream.sync()
    return buffer


def worker_pool(context, stream):
    pool, virtual = core.DeviceMemoryResource(0, SHARED), core.VirtualMemoryResource(0)
    first = filled(virtual, 1, stream)
    grown = virtual.modify_allocation(first, 2 * first.size)
    grown.fill(2, stream=stream)
    buffer, there = filled(pool, 3, stream), 0
    if PACKAGE == "purecuda" and "PURECUDA_LIBCUDA" in os.environ:  # The worker numbers the devices the other way.
        assert core.Device(0).uuid  # It is cached, and so stays as it is here.
        os.environ["STANDIN_SWAP_DEVICES"], there = "1", 1
    with context.Pool(1, keep, (pool, grown)) as workers:
        os.environ.pop("STANDIN_SWAP_DEVICES", None)

        def ask(function, *arguments):
            return workers.apply_async(function, arguments).get(WAIT)

        def one_round():
            assert ask(read_kept) == ask(read_end, grown) == (2, there, True)
            assert ask(read_end, buffer) == ask(read_end, pickle.dumps(buffer)) == (3, there, True)
            other = core.DeviceMemoryResource(0, SHARED)
            with_its_pool = filled(other, 4, stream)
            assert ask(read_end, with_its_pool) == (4, there, True)
            ask(open_files)  # The worker has let go by the time that this returns.

        one_round()
        before = open_files(), ask(open_files)
        for _ in range(3):
            one_round()
        # Both multiprocessing and purecuda close some files on a thread.
        assert eventually(lambda: open_files() <= before[0])
        if PACKAGE == "purecuda":  # On a GPU, the peer's worker gains a file for each pool that it has mapped.
            assert eventually(lambda: ask(open_files) <= before[1])
        workers.close()
        workers.join()


if __name__ == "__main__":
    globals()[sys.argv[1]](multiprocessing.get_context("spawn"), start())
    print("done")

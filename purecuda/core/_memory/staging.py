"""Large copies between a GPU and plain host memory, by several threads.

The driver moves such memory through a pinned buffer of its own, at the speed of one core's memcpy. Here each thread
does the same through a "lane", a pair of pinned blocks, so that the link to the GPU becomes the limit.
"""

from __future__ import annotations

from ctypes import memmove
from time import perf_counter, sleep, thread_time

from purecuda._ffi import process
from purecuda._ffi.cores import usable_cores
from purecuda.bindings import driver
from purecuda.core._base import hot
from purecuda.core._base.call import call
from purecuda.core._base.contexts import RelaxedCapture
from purecuda.core._event import SpareEvents, new_event
from purecuda.core._memory import staging_lanes, staging_threads
from purecuda.core._memory.queue_copy import queue_copy
from purecuda.core._stream import PER_THREAD, Stream, ask_capture

TYPE_CHECKING = False
if TYPE_CHECKING:
    from _thread import LockType
    from collections.abc import Iterator

    from purecuda.core._event import NativeEvent
    from purecuda.core._stream import NativeStream

    Block = tuple[int, NativeEvent]  # Pinned memory, and an event recorded after the GPU's latest use of it.

_BYTES_FOR_A_THREAD = 8 << 20  # For fewer bytes, another thread would cost more than it saves.
_TRIAL = 1 << 20  # Copying so many bytes releases the GIL for long enough that any waiting thread takes it.
_LONGEST_TRIAL = 0.004  # In seconds. A thread that is busy in Python keeps the GIL for 5 ms.
_BETWEEN_FAILED_TRIALS = 2.0
# A thread that waits for a core or the GIL for more seconds leaves the copy. It is a tick of thread_time() on Windows.
_LONGEST_STALL = 0.016
# lock.acquire() can miss a Ctrl-C, and on Windows always does. So the caller waits in steps of this many seconds.
_PATIENCE = 0.02


class _Trials:
    """Detects a thread that keeps the GIL, by timing the copy of a first piece.

    Staging would be slow beside such a thread, since each step of each piece would wait for the GIL.
    """

    def __init__(self) -> None:
        self._failures, self._latest = 0, 0.0

    def run(self, target: int, source: int, stream: NativeStream) -> bool:
        start = perf_counter()
        queue_copy(target, source, _TRIAL, stream)
        call(driver.cuStreamSynchronize, stream._address)
        self._latest = perf_counter()
        is_quick = self._latest - start <= _LONGEST_TRIAL
        self._failures = 0 if is_quick else self._failures + 1
        return is_quick

    def have_failed_lately(self) -> bool:
        """A failed trial costs time too, so after two in a row none is made for a while. One may be chance."""
        return self._failures > 1 and perf_counter() - self._latest < _BETWEEN_FAILED_TRIALS


_spare_events, _trials = SpareEvents(), _Trials()


def copy_staged(target: int, source: int, size: int, stream: NativeStream, is_upload: bool) -> int:
    """Copies after the stream's work, and returns how many bytes have arrived. The rest is left to the driver."""
    if process.exiting or _trials.have_failed_lately() or any(ask_capture(stream)):
        return 0
    threads = min(usable_cores(), staging_lanes.lanes.available(), size // _BYTES_FOR_A_THREAD)
    stream = stream._pinned()
    # The driver's own download is as quick as that of two threads.
    if threads < (2 if is_upload else 3) or _reads_host_memory(stream._context._device_id):
        return 0
    with stream._context._current(), RelaxedCapture():
        # The driver refuses a copy that runs past its allocation. Cut into pieces, it could overwrite the next one.
        on_device = target if is_upload else source
        status, start, extent = driver.cuMemGetAddressRange(on_device)
        if status or on_device + size > int(start) + extent:
            return 0
        # Earlier work may still use the host's memory, and every thread would spin while it waited.
        call(driver.cuStreamSynchronize, stream._address)
        if not _trials.run(target, source, stream):
            return _TRIAL
        if stream._address in (0, PER_THREAD):  # In another thread, the handle would mean that thread's own stream.
            stream = Stream._create(stream._context, None)._open()
        return _TRIAL + _Transfer(target + _TRIAL, source + _TRIAL, size - _TRIAL, stream, is_upload).run(threads)


def _reads_host_memory(device_id: int) -> bool:
    """Whether the GPU shares the host's page tables, as in Grace Hopper. Then the driver needs no pinned buffer."""
    attribute = driver.CUdevice_attribute.CU_DEVICE_ATTRIBUTE_PAGEABLE_MEMORY_ACCESS_USES_HOST_PAGE_TABLES
    return bool(call(driver.cuDeviceGetAttribute, attribute, device_id))


class _Transfer:
    """One copy. Its threads take pieces until none is left, so any one of them can finish it.

    The calling thread only starts them and waits. Ctrl-C reaches no other thread, so it cannot cut a step short.
    """

    def __init__(self, target: int, source: int, size: int, stream: NativeStream, is_upload: bool) -> None:
        self._target, self._source, self._stream, self._is_upload = target, source, stream, is_upload
        # Pieces end on the boundaries of huge pages, or two threads would take the same page fault in a new array.
        block = staging_lanes.BLOCK
        edges = [0, *range(-(source if is_upload else target) % block or block, size, block), size]
        self._pieces = [(edges[index - 1], edges[index] - edges[index - 1]) for index in range(len(edges) - 1, 0, -1)]
        self._inside: list[None] = []  # An entry for each thread that may touch the memory.
        self._errors: list[BaseException] = []
        self._size, self._is_stopped = size, False

    def run(self, threads: int) -> int:
        """The number of bytes copied. However it ends, no thread and no GPU uses the memory afterwards."""
        try:
            for finished in self._start(threads):
                while not finished.acquire(timeout=_PATIENCE):
                    pass
        except BaseException:
            self._is_stopped = True
            self._wait_through_interrupts()
            raise
        if self._errors:
            del self._errors[1:]
            raise self._errors.pop()  # Its traceback refers to self, so keeping it would make a reference cycle.
        return self._pieces[-1][0] if self._pieces else self._size

    def _start(self, threads: int) -> list[LockType]:
        started = []
        for _ in range(threads):
            try:
                started.append(staging_threads.start(self._take_part))
            except RuntimeError:  # The host allows no more.
                break
        return started

    def _wait_through_interrupts(self) -> None:
        """Waits for the pieces under way. A thread that starts later sees `_is_stopped`, and copies nothing."""
        while self._inside:
            try:
                sleep(0.0002)
            except KeyboardInterrupt:  # The caller is about to raise the first exception.
                pass

    def _take_part(self) -> None:
        self._inside.append(None)
        try:
            lanes = staging_lanes.lanes
            if not self._is_stopped and (lane := lanes.take()) is not None:
                try:
                    with self._stream._context._current(), RelaxedCapture():
                        self._copy_through(lanes.blocks_of(lane, self._stream._context, self._goes_on))
                finally:
                    lanes.put_back(lane)
        except BaseException as error:
            self._is_stopped = True
            self._errors.append(error)
        finally:
            self._inside.pop()

    def _goes_on(self) -> bool:
        return bool(self._pieces) and not self._is_stopped

    def _copy_through(self, addresses: tuple[int, ...]) -> None:
        if not addresses:
            return
        context, blocks = self._stream._context, []
        spare = _spare_events[context]
        for address in addresses:
            try:
                blocks.append((address, spare.pop()))
            except IndexError:
                blocks.append((address, new_event(context)))
        try:
            (self._upload if self._is_upload else self._download)(*blocks)
        except BaseException:
            hot.cuStreamSynchronize(self._stream._handle)  # A piece may be queued with no event behind it.
            raise
        spare += [event for _, event in blocks]

    def _next_pieces(self) -> Iterator[tuple[int, int]]:
        """The offsets and sizes. They end early if this thread mostly waits for a core or for the GIL."""
        start, worked = perf_counter(), thread_time()
        while not self._is_stopped and perf_counter() - start < 4 * (thread_time() - worked) + _LONGEST_STALL:
            try:
                piece = self._pieces.pop()
            except IndexError:
                return
            yield piece

    def _upload(self, block: Block, other: Block) -> None:
        for offset, size in self._next_pieces():
            memmove(_ready(block), self._source + offset, size)
            self._queue(self._target + offset, block[0], size, block)
            block, other = other, block
        _ready(other)

    def _download(self, block: Block, other: Block) -> None:
        arriving = None  # The piece that is on its way into `other`.
        for offset, size in self._next_pieces():
            self._queue(block[0], self._source + offset, size, block)
            if arriving is not None:
                memmove(self._target + arriving[0], _ready(other), arriving[1])
            arriving, block, other = (offset, size), other, block
        if arriving is not None:
            memmove(self._target + arriving[0], _ready(other), arriving[1])

    def _queue(self, target: int, source: int, size: int, block: Block) -> None:
        queue_copy(target, source, size, self._stream)
        call(driver.cuEventRecord, block[1]._address, self._stream._address)


def _ready(block: Block) -> int:
    """Its address, once the GPU has done with it."""
    call(driver.cuEventSynchronize, block[1]._address)
    return block[0]

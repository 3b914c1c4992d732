"""The pinned memory of staged copies. The lanes are few, and each is pinned only while it is in demand."""

from __future__ import annotations

import atexit
import ctypes
import mmap
import os
import sys
from _thread import allocate_lock
from time import monotonic, sleep

from purecuda._ffi.cpython import keep_for_good
from purecuda._ffi.releaser import later, leave_to_thread
from purecuda.bindings import driver
from purecuda.core._base.ownership import Owned

TYPE_CHECKING = False
if TYPE_CHECKING:
    from purecuda.core._base.contexts import NativeContext

MOST_LANES = 8
BLOCK = 4 << 20
IDLE_SECONDS = 2.0
_HUGE_PAGE = 2 << 20
_AFTER_REFUSAL = 60.0  # The seconds for which pinning is not tried again, since each try slows its copy.


class Lane:
    """Two blocks, so that a thread can fill or empty one while the GPU has the other. One thread has it at a time."""

    __slots__ = ("last_used", "memory")

    def __init__(self) -> None:
        self.memory: Owned | None = None
        self.last_used = 0.0


def _pin(size: int, context: NativeContext) -> Owned | None:
    """Registering huge pages is several times as quick as cuMemHostAlloc, which a process's first copy would feel."""
    try:
        pages = _map_pages(size + _HUGE_PAGE)
    except OSError:
        return None
    start = ctypes.addressof(ctypes.c_char.from_buffer(pages))
    start += -start % _HUGE_PAGE
    ctypes.memset(start, 0, size)  # Threads can take their page faults side by side here, but not inside the driver.
    if driver.cuMemHostRegister(start, size, driver.CU_MEMHOSTREGISTER_PORTABLE)[0]:
        return None
    return Owned(start, driver.cuMemHostUnregister, context, pages, "staging memory")


def _map_pages(size: int) -> mmap.mmap:
    if sys.platform != "linux":
        return mmap.mmap(-1, size)
    pages = mmap.mmap(-1, size, mmap.MAP_PRIVATE)
    # After a fork, an older kernel gives this process a copy of each page that it writes, and the GPU the original.
    pages.madvise(mmap.MADV_DONTFORK)
    try:
        pages.madvise(mmap.MADV_HUGEPAGE)
    except OSError:  # The kernel was built without them.
        pass
    return pages


class Lanes:
    """Signals reach only the main thread, which never holds a lane or the lock."""

    def __init__(self) -> None:
        self.every = tuple(Lane() for _ in range(MOST_LANES))
        self.free = list(self.every)  # The most recently used is last.
        self._watching, self._bell = allocate_lock(), allocate_lock()
        self._bell.acquire()
        self._is_closed = False
        self._next_try = 0.0

    def pinned_count(self) -> int:
        return sum(lane.memory is not None for lane in self.every)

    def available(self, most_new: int) -> int:
        """How many lanes a copy can have if it pins at most so many."""
        return min(MOST_LANES, self.pinned_count() + most_new * (monotonic() >= self._next_try))

    def take(self) -> Lane | None:
        try:
            return self.free.pop()
        except IndexError:
            return None

    def blocks_of(self, lane: Lane, context: NativeContext) -> tuple[int, ...]:
        """Their addresses, or none if the system refuses to pin them. Every context can use them."""
        if lane.memory is None or lane.memory._context.probe():
            lane.memory = None
            lane.memory = _pin(2 * BLOCK, context)
        if lane.memory is None:
            self._next_try = monotonic() + _AFTER_REFUSAL
            return ()
        return lane.memory._address, lane.memory._address + BLOCK

    def put_back(self, lane: Lane) -> None:
        lane.last_used = monotonic()
        self.free.insert(0 if lane.memory is None else MOST_LANES, lane)

    def watch(self) -> None:
        """Sleeps until every lane has been idle and is unpinned, unless another thread does that already."""
        # The test is repeated after letting go of the lock, for a lane that was pinned just as this thread was leaving.
        while not self._is_closed and self.pinned_count() and self._watching.acquire(blocking=False):
            try:
                if not self._bell.acquire(timeout=IDLE_SECONDS / 2):
                    self._retire_idle()
            finally:
                self._watching.release()

    def _retire_idle(self) -> None:
        idle = []
        for lane in self.every:
            if lane.memory is not None and monotonic() - lane.last_used > IDLE_SECONDS:
                try:
                    self.free.remove(lane)
                except ValueError:  # A copy has it.
                    continue
                idle.append(lane)

        def unpin() -> bool:
            if self._is_closed:
                return True
            if leave_to_thread():  # cuMemHostUnregister may wait for the GPU, which a program's own thread must not.
                return False
            if idle:
                lane = idle.pop()
                lane.memory = None
                self.put_back(lane)
            return not idle

        if idle:
            later(unpin)

    def close(self) -> None:
        """The driver may outlive the interpreter, and would take a new array at these addresses for pinned memory."""
        keep_for_good(self)
        self._is_closed = True
        self._bell.release()
        while self._watching.locked():  # An embedded interpreter must not end with a thread asleep in it.
            sleep(0.0002)


lanes = Lanes()
atexit.register(lambda: lanes.close())


def _start_afresh() -> None:
    """A forked child does not have these pages. Unmapping them would hit whatever it has put in their place."""
    global lanes
    keep_for_good(lanes)
    lanes = Lanes()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_start_afresh)

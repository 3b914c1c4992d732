"""The threads of staged copies. They wait a while for another copy, since starting them slows a copy by a tenth."""

from __future__ import annotations

import atexit
import os
from _queue import Empty, SimpleQueue
from _thread import allocate_lock, get_ident, start_new_thread
from time import sleep

from purecuda.core._memory import staging_lanes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from _thread import LockType
    from collections.abc import Callable

    Job = tuple[Callable[[], None], LockType]  # The work, and a lock to release after it.


class _Mailbox:
    """Where a waiting thread gets its next job.

    A caller stores a job, or the thread stores None as it gives up. Only the first counts, so no job is lost.
    """

    __slots__ = ("bell", "contents", "thread")

    def __init__(self) -> None:
        self.contents: dict[str, Job | None] = {}
        self.bell: SimpleQueue[None] = SimpleQueue()
        self.thread = get_ident()

    def deliver(self, job: Job | None) -> bool:
        is_taken = self.contents.setdefault("job", job) is job
        self.bell.put(None)
        return is_taken

    def collect(self, seconds: float) -> Job | None:
        try:
            self.bell.get(timeout=seconds)
        except Empty:
            pass
        return self.contents.setdefault("job", None)


waiting: list[_Mailbox] = []  # The latest is last. Only its own thread removes one, so Ctrl-C cannot strand a thread.
_is_closed = False


def start(work: Callable[[], None]) -> LockType:
    """Has another thread call `work`, and returns a lock that is held until then. Raises RuntimeError if none can."""
    finished = allocate_lock()
    finished.acquire()
    job = work, finished
    # A finaliser that copies can run on one of these threads, which must not wait for itself.
    if not any(not each.contents and each.thread != get_ident() and each.deliver(job) for each in waiting[::-1]):
        start_new_thread(_serve, ([job],))
    return finished


def _serve(first: list[Job]) -> None:
    """The first job comes in a list, so that the thread does not keep it alive while it waits."""
    job: Job | None = first.pop()
    while job is not None:
        mailbox, finished = _Mailbox(), job[1]
        try:
            job[0]()
            job = None
            waiting.append(mailbox)  # Before the caller goes on, or its next copy would start another thread.
        finally:
            finished.release()
        try:
            job = mailbox.collect(0 if _is_closed else 1.5 * staging_lanes.IDLE_SECONDS)
            while job is None and not (_is_closed or staging_lanes.lanes.unpin_idle()):
                sleep(0.01)
        finally:
            waiting.remove(mailbox)


@atexit.register
def _close() -> None:
    """Ends the waiting threads. At exit none may be inside CUDA, or outlive an embedded interpreter."""
    global _is_closed
    _is_closed = True
    while waiting:
        for mailbox in waiting[:]:
            mailbox.deliver(None)
        sleep(0.0002)


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=waiting.clear)  # A forked child has none of the threads.

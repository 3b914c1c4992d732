"""Knows which threads are inside a piece of code, in a way that no interrupt can leave wrong."""

from __future__ import annotations

from _thread import get_ident

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Section:
    """Used like a lock that never blocks. The code to run inside is written as a generator that yields its result.

    Ctrl-C can land between taking a lock and the `try` that gives it back. A generator's `gi_running` is set and
    cleared by the interpreter itself, so it is right however the code ends.
    """

    __slots__ = ("by_thread",)

    def __init__(self) -> None:
        self.by_thread: dict[int, Any] = {}  # Empty means that nobody is inside.

    def run(self, work: Any) -> Any:
        thread = get_ident()
        try:
            self.by_thread[thread] = work
            return next(work)
        finally:
            self.by_thread.pop(thread, None)

    def has_this_thread(self) -> bool:
        work = self.by_thread.get(get_ident())
        return work is not None and work.gi_running

    def has_other_threads(self) -> bool:
        mine = get_ident()
        return any(work.gi_running for thread, work in self.by_thread.copy().items() if thread != mine)

"""Marks: words of memory that C code sets to say that it is done with something, and that Python polls.

CUDA is given MARK as a destructor or host function, and a mark's address as its argument. A Python callback would need
the GIL, and would crash if it came after the interpreter had shut down.
"""

from __future__ import annotations

import ctypes
import sys
from itertools import compress

from purecuda._ffi.cpython import keep_for_good
from purecuda._ffi.sections import Section

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

# C's time() is a `void (*)(void *)` that writes eight bytes, not all zero, where its argument points.
MARK: Any = ctypes.CDLL("ucrtbase")._time64 if sys.platform == "win32" else ctypes.CDLL(None).time

# The words in a page of marks. A page with a set mark is searched word by word, so the first pages are small.
_SMALLEST_PAGE, _LARGEST_PAGE = 32, 512

waiting: dict[int, Any] = {}  # The item that is kept for each mark, by the mark's address.
# Each page has its bytes, as many zero bytes to compare them with, a view of them as words, and the words' addresses.
_pages: list[tuple[bytearray, bytes, memoryview, range]] = []
_free: list[int] = []
_collecting = Section()
keep_for_good((_pages, waiting))  # C may use both until the very end of the process.


def new_mark(item: object) -> int:
    """An address to call MARK with. Until then `item` is kept, and after that collect() gives it."""
    while True:
        try:
            mark = _free.pop()
            break
        except IndexError:
            size = 8 * min(_SMALLEST_PAGE * (1 + len(_pages)), _LARGEST_PAGE)
            page = bytearray(size)
            start = ctypes.addressof(ctypes.c_char.from_buffer(page))
            addresses = range(start, start + size, 8)
            _pages.append((page, bytes(size), memoryview(page).cast("q"), addresses))
            _free.extend(addresses)
    waiting[mark] = item
    return mark


def any_marked() -> bool:
    for page, blank, _, _ in _pages:  # noqa: SIM110 (Every sync asks, and any() takes three times as long.)
        if page != blank:
            return True
    return False


def collect(take: Callable[[Any], object]) -> None:
    """Pass each item whose mark is set to `take`. After an interrupt, the last one may be passed again."""
    _collecting.run(_collect(take))


def _collect(take: Callable[[Any], object]) -> Iterator[None]:
    # Two threads in here could both free one mark. So one that sees another does nothing, and a later round collects.
    if len(_collecting.by_thread) == 1 or not _collecting.has_other_threads():
        for page, blank, words, addresses in _pages:
            if page != blank:
                for mark in compress(addresses, words):
                    if mark in waiting:
                        take(waiting[mark])
                        del waiting[mark]
                    words[(mark - addresses.start) >> 3] = 0
                    _free.append(mark)
    yield


def forget_all() -> None:
    """For a forked child, which must not release what its parent had waiting."""
    keep_for_good((waiting.copy(), _pages[:]))
    for table in waiting, _pages, _free, _collecting.by_thread:
        table.clear()

"""Marks where the driver's log stands when a call fails, so that an error can quote that call's lines and no others."""

from __future__ import annotations

import ctypes
from _thread import _local, get_ident
from time import localtime, time

from purecuda.bindings._libraries import DRIVER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_CAPACITY, _MOST_LINES = 25600, 16  # cuda.h says that a dump has at most this many bytes.
_SAME_CALL_MS, _DAY_MS = 2, 86_400_000


class _Latest(_local):
    """This thread's latest failure: its status, its time, and the log's positions before and after its lines."""

    failure = 0, 0.0, 0, 0

    def __init__(self) -> None:
        self.position = (ctypes.c_uint * 1)()


_latest = _Latest()
_current: Any = None


def note(status: int) -> None:
    _latest.failure = status, time(), _latest.failure[3], _position()


def _position() -> int:
    global _current
    if _current is None and DRIVER.loaded:
        # It came with CUDA 12.9. Binding it directly keeps it out of the trace.
        _current = getattr(DRIVER.load(), "cuLogsCurrent", False)
    position = _latest.position
    return position[0] if _current and not _current(position, 0) else 0


def quote(status: int, call: str, by_runtime: bool) -> str:
    """What the driver logged of this thread's latest failure, if that had this status. It is given out only once.

    `call`, if known, is the function that has just failed. If core called it raw, note() has not seen it.
    """
    noted, when, start, end = _latest.failure
    if call:
        start, end = start if noted == status else end, _position()
    elif noted != status:
        return ""
    _latest.failure = 0, when, end, end
    lines = _our_lines(max(start, end - _MOST_LINES), end)
    # The driver closes a failure's lines with one of this form. The runtime's failures have no such line.
    closing = lines[-1][1].split() if lines and lines[-1][1].startswith("Returning ") else None
    if closing and (closing[1] != str(int(status)) or not closing[-1].startswith(call)):
        return ""
    if not lines or (_apart(lines[-1][0], _clock(when)) if by_runtime else not closing):
        return ""
    causes: list[str] = []
    for moment, text in reversed(lines[:-1] if closing else lines):
        if text.startswith("Returning ") or _apart(moment, lines[-1][0]):
            break
        causes.insert(0, text)
    source = f" for {closing[-1]}" if closing and not call else ""
    return "".join(f"\nThe driver's log{source}: {text}" for text in causes)


def _our_lines(start: int, end: int) -> list[tuple[int, str]]:
    """The time and text of each line that this thread wrote in that part of the log."""
    if start >= end:
        return []
    position, size = (ctypes.c_uint * 1)(start), (ctypes.c_size_t * 1)(_CAPACITY)
    text = ctypes.create_string_buffer(_CAPACITY)
    if DRIVER.load().cuLogsDumpToMemory(position, text, size, 0):
        return []
    # As in "[17:38:31.718][140322163323200][CUDA][E] Requested 0 byte allocation".
    entries = ("\n" + text.value.decode(errors="replace")).split("\n[")[1:]
    if len(entries) != position[0] - start:
        return []  # Some were overwritten, so these are not the ones meant.
    lines = []
    for entry in entries[: end - start]:
        moment, _, rest = entry.partition(f"][{get_ident()}][")
        digits = moment.replace(".", ":").split(":")
        if rest and len(digits) == 4 and all(map(str.isdecimal, digits)):
            lines.append((_milliseconds(*map(int, digits)), rest.partition("] ")[2].rstrip()))
    return lines


def _milliseconds(hours: int, minutes: int, seconds: int, rest: int) -> int:
    return ((hours * 60 + minutes) * 60 + seconds) * 1000 + rest


def _clock(when: float) -> int:
    return _milliseconds(*localtime(when)[3:6], int(when % 1 * 1000))


def _apart(earlier: int, later: int) -> bool:
    """Whether two times are too far apart for one call.

    Only the time tells our lines from those of other libraries' failures.
    """
    return (later - earlier + 1) % _DAY_MS > _SAME_CALL_MS + 1

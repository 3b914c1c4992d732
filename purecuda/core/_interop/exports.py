"""Keeps exported memory alive until its DLPack consumer is done.

A consumer signals that by calling a C deleter: perhaps while an exception is unwinding, or during shutdown. A ctypes
callback loses the exception in the first case and crashes in the second, so the deleter only marks the tensor. The
marks are collected here whenever memory is allocated, exported or closed, and by the garbage collector.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    class Export(Protocol):
        def is_finished(self) -> bool: ...


# Each export holds its memory's owner, so dropping it from this list is what releases the memory.
exports: list[Export] = []

_BATCH = 8


def release_finished(everything: bool = False) -> None:
    """Look at the exports in rotation. A batch is bounded, so that many live exports do not slow allocation down."""
    for _ in range(len(exports) if everything else min(len(exports), _BATCH)):
        try:
            export = exports.pop(0)
        except IndexError:  # Another thread, or a finaliser that ran meanwhile, took the rest.
            return
        finished = False
        try:
            finished = export.is_finished()
        finally:
            if not finished:
                exports.append(export)

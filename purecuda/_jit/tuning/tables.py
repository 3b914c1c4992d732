"""Searches memory for addresses on the GPU. Through those, a trial could write to memory that has not been copied."""

from __future__ import annotations

import ctypes
import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from purecuda._jit.addresses import is_device_address
from purecuda.core._memory.copy_bytes import copy_bytes
from purecuda.core._stream import Stream

if TYPE_CHECKING:
    from purecuda.core._stream import NativeStream

_BYTES_AT_ONCE = 1 << 22
_MOST_QUESTIONS = 1 << 20  # The driver is asked about one number at a time, which takes a microsecond or two.
_ONE_UNLESS_ZERO = b"\0" + b"\1" * 255


class TableFound(Exception):
    """The kernel cannot be timed safely. The message says why."""


def table_in(start: int, end: int, stream: NativeStream) -> str | None:
    """What the memory holds, if that may be addresses. Returns None if it holds none."""
    questions = 0
    for data in _pieces(start + -start % 8, end - end % 8, stream):
        suspects = _suspects(data)
        if (questions := questions + len(suspects)) > _MOST_QUESTIONS:
            return "too many numbers that could be addresses"
        if any(map(is_device_address, suspects)):
            return "addresses on the GPU"
    return None


def _pieces(start: int, end: int, stream: NativeStream) -> Iterator[bytes]:
    for first in range(start, end, _BYTES_AT_ONCE):
        room = ctypes.create_string_buffer(min(_BYTES_AT_ONCE, end - first))
        copy_bytes(ctypes.addressof(room), first, len(room), stream)
        Stream._of(stream).sync()
        yield room.raw


def _suspects(data: bytes) -> set[int]:
    """The 64-bit words from 2**32 to 2**48, where CUDA puts memory. A loop over all words would take far longer."""
    # Each of these has a byte for each word, which is 1 unless the word's byte at that offset is 0.
    at4, at5, at6, at7 = (int.from_bytes(data[at::8].translate(_ONE_UNLESS_ZERO), "little") for at in range(4, 8))
    words = memoryview(data).cast("Q")
    flags = ((at4 | at5) & ~(at6 | at7)).to_bytes(len(words), "little")
    return {word for run in re.finditer(b"\1+", flags) for word in words[run.start() : run.end()]}

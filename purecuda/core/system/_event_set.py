"""Ownership of an NVML event set."""

from __future__ import annotations

from collections.abc import Callable
from typing import NoReturn

from purecuda._ffi import process
from purecuda.bindings import nvml


class EventSet:
    """Frees its set when it is dropped."""

    def __init__(self, handle: int, free: Callable[[int], None]) -> None:
        self._free, self._generation, self._handle = free, process.generation, handle

    @property
    def handle(self) -> int:
        if self._generation != process.generation:
            raise RuntimeError("these events were registered by the parent process; register them again after a fork")
        return self._handle

    def __reduce__(self) -> NoReturn:
        raise TypeError("registered events cannot be copied or pickled; register them again instead")

    def __del__(self) -> None:
        if process.exiting or self._generation != process.generation:
            return
        try:
            self._free(self._handle)
        except nvml.UninitializedError:  # The program shut NVML down, which freed the set.
            pass

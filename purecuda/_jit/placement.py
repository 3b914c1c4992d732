"""Chooses a launch's device and stream."""

from __future__ import annotations

from purecuda.core._interop.device_arrays import array_reader
from purecuda.core._interop.libraries import current_stream_reader
from purecuda.core._memory.buffer import Buffer
from purecuda.core._stream import Stream, as_stream

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

_NUMBERS = (int, float, complex, bool, type(None))


def given_stream(stream: Any) -> Stream | None:
    """The stream in a launch's brackets. 0 asks for the default, as in Numba."""
    if stream is None or (type(stream) is int and not stream):
        return None
    if type(stream) is not Stream and not hasattr(stream, "__cuda_stream__"):  # PyTorch and CuPy long lacked it.
        address = getattr(stream, "cuda_stream", getattr(stream, "ptr", stream))
        if hasattr(address, "__index__") or hasattr(address, "getPtr"):
            return Stream.from_handle(address)
    return as_stream(stream, True)


def stream_of_buffers(arguments: Sequence[Any]) -> Stream | None:
    """The first stream that a Buffer is to be freed on, which as a rule is the one that it was allocated on."""
    for argument in arguments:
        if isinstance(argument, Buffer) and (allocation := argument._owner) and allocation._stream is not None:
            return Stream._of(allocation._stream)
    return None


class Placement:
    """Where a launch's arrays are.

    `device_id` is that of the first one on a device. `read_stream` gives the current stream of the first library
    that has such a thing, and `stream` is the first that another array names as its own. `has_arrays` says that
    not all are Buffers, and `waits` that one had to be waited for.
    """

    __slots__ = ("device_id", "has_arrays", "read_stream", "stream", "waits")

    def __init__(self, arguments: Sequence[Any]) -> None:
        self.device_id: int | None = None
        self.read_stream: Callable[[int], int] | None = None
        self.stream: Stream | None = None
        self.has_arrays = self.waits = False
        for argument in arguments:
            if type(argument) not in _NUMBERS:
                try:
                    self._add(argument)
                except (TypeError, RuntimeError):
                    pass  # The launch will raise it again, and name the parameter.

    def _add(self, argument: Any) -> None:
        if isinstance(argument, Buffer):
            if self.device_id is None and not argument.is_host_accessible and argument.device_id >= 0:
                self.device_id = argument.device_id
        elif read := array_reader(argument):
            self.has_arrays = True
            if self.device_id is None and (device_id := read(argument)[2]) >= 0:
                self.device_id = device_id
            if read_stream := current_stream_reader(argument):
                self.read_stream = self.read_stream or read_stream
            elif hasattr(argument, "block_until_ready"):  # JAX shows no stream to be ordered with.
                argument.block_until_ready()
                self.waits = True
            elif self.stream is None and (address := getattr(argument, "__cuda_array_interface__", {}).get("stream")):
                self.stream = Stream.from_handle(address)

"""Chooses a launch's device and stream."""

from __future__ import annotations

from purecuda.core._base.contexts import NO_CONTEXT, context_for, current_context
from purecuda.core._device import Device
from purecuda.core._interop.arrays.readers import describe, imported_libraries, library_of
from purecuda.core._interop.ordering import capture_of, identity
from purecuda.core._stream import PER_THREAD, Stream, as_stream, default_stream

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Collection, Sequence
    from typing import Any

    from purecuda.core._base.contexts import NativeContext
    from purecuda.core._interop.arrays.description import ArrayDescription
    from purecuda.core._kernel.launch import Described
    from purecuda.core._stream import NativeStream

_NUMBERS = (int, float, complex, bool, type(None))
_LOWEST_STREAM_ADDRESS = 1 << 20  # Above any size of shared memory, and below any process's heap.
# The last stream of PyTorch or CuPy that was given, and our Stream for it. Borrowing one costs as much as a launch.
latest_borrowed: list[tuple[object, Stream | None]] = [(object(), None)]


def given_stream(stream: Any) -> Stream:
    """The stream in a launch's brackets."""
    if type(stream) is Stream:
        return as_stream(stream)
    address = None
    if not hasattr(stream, "__cuda_stream__"):  # Older versions of PyTorch and CuPy lack it.
        address = getattr(stream, "cuda_stream", getattr(stream, "ptr", stream))
    if hasattr(address, "__index__") or hasattr(address, "getPtr"):
        borrowed = Stream.from_handle(address)  # type: ignore[arg-type]
        if PER_THREAD < (number := borrowed._open()._address) < _LOWEST_STREAM_ADDRESS:  # The driver would crash.
            raise ValueError(
                f"the third item in the brackets is the stream, and {number} is not one. Unlike in <<<...>>>, the "
                f"shared memory comes last: write kernel[grid, block, None, {number}]"
            )
        borrowed._open()._lender = stream
    elif address is None or hasattr(stream, "_open_stream"):  # A GraphBuilder has that method.
        borrowed = as_stream(stream, True)
    else:
        raise TypeError(f"expected a stream, its address or None in the brackets; got {type(stream).__name__}")
    if any(library.keeps_alive(stream) for library in imported_libraries()):
        latest_borrowed[0] = stream, borrowed
    return borrowed


def describe_arguments(values: Sequence[Any]) -> Described:
    """Describes the arguments that may be arrays on a device, by position."""
    described = {}
    for index, value in enumerate(values):
        kind = type(value)
        if kind in _NUMBERS or hasattr(kind, "__array_interface__"):
            continue
        try:
            if hasattr(kind, "_describe_contents"):
                described[index] = value._describe_contents()
            elif hasattr(kind, "__dlpack__") or library_of(value) or hasattr(value, "__cuda_array_interface__"):
                described[index] = describe(value)
        except Exception:
            pass  # The launch will raise it again, and name the parameter.
    return described


def choose_stream(given: Stream | None, arrays: Collection[ArrayDescription]) -> NativeStream:
    """The launch's stream. A default stream is tied to the context of the launch's device."""
    if given is not None and ((stream := given._open())._address > PER_THREAD or stream._context is not NO_CONTEXT):
        context_on(stream._pinned()._context._device_id)
        return stream
    device_id = next((array._home_device for array in arrays if array._home_device >= 0), None)
    context = context_on(Device().device_id if device_id is None else device_id)
    if given is None and (chosen := _stream_of_arrays(arrays, context, device_id)):
        return chosen
    with context._current():
        return (given or default_stream())._pin()


def _stream_of_arrays(
    arrays: Collection[ArrayDescription], context: NativeContext, device_id: int | None
) -> NativeStream | None:
    """One of the arrays' streams. Any will do, since the launch is ordered with all of them.

    But if one is capturing, it must be that one, or the graph would miss the launch.
    """
    candidates: dict[object, NativeStream] = {}
    # Prefer other libraries' arrays, and take pinned memory last. That choice usually needs the fewest waits.
    for array in sorted(arrays, key=lambda array: (array._home_device < 0, not array._producer._is_foreign)):
        for stream in array._producer._streams(array, context, True)[:1]:
            if device_id in (None, stream._pinned()._context._device_id):
                candidates.setdefault(identity(stream), stream)
    if len(candidates) > 1:
        return max(candidates.values(), key=lambda stream: min(capture_of(stream), 1))
    return next(iter(candidates.values()), None)


def context_on(device_id: int) -> NativeContext:
    """The current context if it is on this device, else the primary one. A thread with none gets the primary."""
    if (context := current_context()) is None:
        Device(device_id).set_current()
    return context if context is not None and context._device_id == device_id else context_for(device_id)

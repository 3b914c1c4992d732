"""Timing a function's work on the GPU."""

from __future__ import annotations

from purecuda.core._base.arguments import as_integer
from purecuda.core._device import Device
from purecuda.core._event import create_event
from purecuda.core._stream import as_stream

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

    from purecuda.core._stream import Stream
    from purecuda.core.typing import IsStreamType

_MOST_CALLS = 100_000  # Each timed call holds two events until the end.


class Timing:
    """What time_gpu() measured. Every figure is in milliseconds, as the difference of two events is."""

    __module__ = "purecuda.core"
    __slots__ = ("_samples",)

    def __init__(self, samples: Iterable[float]) -> None:
        self._samples = tuple(map(float, samples))
        if not self._samples:
            raise ValueError("a Timing needs at least one sample")

    @property
    def samples(self) -> tuple[float, ...]:
        """The time of each call, in the order of the calls."""
        return self._samples

    @property
    def median(self) -> float:
        """The middle sample."""
        return self._quantile(0.5)

    @property
    def spread(self) -> float:
        """The width of the middle half of the samples, which a few slow calls do not change."""
        return self._quantile(0.75) - self._quantile(0.25)

    def _quantile(self, fraction: float) -> float:
        ordered = sorted(self._samples)
        position = fraction * (len(ordered) - 1)
        below, above = ordered[int(position)], ordered[min(int(position) + 1, len(ordered) - 1)]
        return below + (above - below) * (position % 1)

    def __eq__(self, other: object) -> bool:
        return self._samples == other._samples if isinstance(other, Timing) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._samples)

    def __reduce__(self) -> tuple[object, ...]:
        return Timing, (self._samples,)

    def __repr__(self) -> str:
        return f"<Timing median={self.median:.4g} ms, spread={self.spread:.2g} ms, {len(self._samples)} samples>"


def time_gpu(
    function: Callable[[], object], stream: Stream | IsStreamType | None = None, *, warmup: int = 3, repeat: int = 20
) -> Timing:
    """Time the work that `function()` puts on `stream`, by default the current device's default stream.

    It is called `warmup` times untimed, then `repeat` times between two events each, and this waits for that work.
    Work on other streams does not count. Where the GPU is quicker than the calls, the time is that of enqueueing.
    """
    if not callable(function):
        raise TypeError(f"function must be callable, as in lambda: launch(...); got {type(function).__name__}")
    warmup, repeat = _count(warmup, "warmup", 0), _count(repeat, "repeat", 1)
    target = Device().default_stream if stream is None else as_stream(stream, True)
    if stream is not None and target._capture_status():
        raise RuntimeError("this stream is capturing a graph, so nothing runs on it: time the graph's launch instead")
    for _ in range(warmup):  # Before any event, since it may be what makes a context current.
        function()
    context = target._find_context()
    events = [create_event(context, {"timing_enabled": True}) for _ in range(2 * repeat)]
    pairs = list(zip(events[::2], events[1::2], strict=True))
    for start, end in pairs:
        target.record(start)
        function()
        target.record(end)
    events[-1].sync()
    return Timing(end - start for start, end in pairs)


def _count(value: int, name: str, least: int) -> int:
    count = as_integer(value, name)
    if not least <= count <= _MOST_CALLS:
        raise ValueError(f"{name} must be from {least} to {_MOST_CALLS}; got {count}")
    return count

"""Timing a function's work on the GPU."""

from __future__ import annotations

from functools import cache
from time import perf_counter_ns

from purecuda.core._base.arguments import as_integer
from purecuda.core._compile.object_code import ObjectCode
from purecuda.core._device import Device
from purecuda.core._event import create_event
from purecuda.core._kernel.config import LaunchConfig
from purecuda.core._kernel.launch import launch
from purecuda.core._stream import as_stream, is_idle
from purecuda.core.graph._definition import GraphDefinition

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

    from purecuda.core._event import Event
    from purecuda.core._kernel.kernel import Kernel
    from purecuda.core._stream import Stream
    from purecuda.core.typing import IsStreamType

_MOST_CALLS = 100_000  # Each timed call holds two events until the end.
_SHORTEST_DELAY, _LONGEST_DELAY = 100_000, 2_000_000  # In nanoseconds.
_CALIBRATIONS, _KERNELS_IN_A_GRAPH = 9, 33
_ONE_THREAD = LaunchConfig(grid=1, block=1)
_SPIN_FOR = b"""
.version 7.0
.target sm_50
.address_size 64
.visible .entry spin_for(.param .u32 nanoseconds)
{
    .reg .u64 %now, %end;
    .reg .pred %is_early;
    ld.param.u32 %end, [nanoseconds];
    mov.u64 %now, %globaltimer;
    add.u64 %end, %end, %now;
again:
    mov.u64 %now, %globaltimer;
    setp.lt.u64 %is_early, %now, %end;
    @%is_early bra again;
    ret;
}
"""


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


class Stopwatch:
    """Times work on a stream without the time that it takes to queue, for time_gpu() and for tuning.

    A kernel keeps the stream busy while a call queues its work, so the GPU finds both events and the work waiting. It
    ends by itself, so the call may wait for the stream. The calls cannot go in a graph of many: a default stream
    cannot be captured, and nor can a function that waits.
    """

    def __init__(self, stream: Stream) -> None:
        self._stream = stream
        self._delay = _LONGEST_DELAY
        self._pairs: list[tuple[Event, Event]] = []
        self._cost_of_events: float | None = None

    def call(self, function: Callable[[], object]) -> None:
        """Calls `function` untimed, to learn how long the stream must be kept busy while it queues its work."""
        start = perf_counter_ns()
        function()
        self._delay = min(self._delay, _SHORTEST_DELAY + 3 * (perf_counter_ns() - start))

    def time(self, function: Callable[[], object]) -> None:
        stream, context = self._stream, self._stream._find_context()
        start, end = (create_event(context, {"timing_enabled": True}) for _ in range(2))
        self._spin(self._delay)
        stream.record(start)
        self.call(function)
        stream.record(end)
        self._pairs.append((start, end))

    def read(self) -> list[float]:
        """Waits for the calls that were timed since the last reading, and gives the milliseconds of each."""
        intervals = self._intervals()
        if self._cost_of_events is None:
            self._cost_of_events = Stopwatch(self._stream)._calibrate()
        return [max(interval - self._cost_of_events, 0.0) for interval in intervals]

    def launches_block(self) -> bool:
        """Whether launches wait, as under checking or CUDA_LAUNCH_BLOCKING. Times then say little about kernels."""
        self._spin(_LONGEST_DELAY)
        return is_idle(self._stream._pin())

    def _spin(self, nanoseconds: int) -> None:
        launch(self._stream, _ONE_THREAD, _spinner(), nanoseconds)

    def _intervals(self) -> list[float]:
        pairs, self._pairs = self._pairs, []
        if pairs:
            pairs[-1][1].sync()
        return [end - start for start, end in pairs]

    def _calibrate(self) -> float:
        """The time that two events add to a kernel's, found by comparing with a graph that runs many empty kernels."""
        with self._stream._find_context()._current():
            definition = GraphDefinition()
            node = definition.launch(_ONE_THREAD, _spinner(), 0)
            for _ in range(_KERNELS_IN_A_GRAPH - 1):
                node = node.launch(_ONE_THREAD, _spinner(), 0)
            graph = definition.instantiate()
            one, many = self._median(lambda: self._spin(0)), self._median(lambda: graph.launch(self._stream))
        return max(one - max(many - one, 0.0) / (_KERNELS_IN_A_GRAPH - 1), 0.0)

    def _median(self, function: Callable[[], object]) -> float:
        self.call(function)
        for _ in range(_CALIBRATIONS):
            self.time(function)
        return Timing(self._intervals()).median


@cache
def _spinner() -> Kernel:
    return ObjectCode.from_ptx(_SPIN_FOR).get_kernel("spin_for")


def time_gpu(
    function: Callable[[], object], stream: Stream | IsStreamType | None = None, *, warmup: int = 3, repeat: int = 20
) -> Timing:
    """Time the work that `function()` puts on `stream`, by default the current device's default stream.

    It is called `warmup` times untimed, then `repeat` times between two events each, and this waits for that work.
    Work on other streams does not count, and nor does the time that a call takes to queue its work, up to 2 ms.
    """
    if not callable(function):
        raise TypeError(f"function must be callable, as in lambda: launch(...); got {type(function).__name__}")
    warmup, repeat = _count(warmup, "warmup", 0), _count(repeat, "repeat", 1)
    target = Device().default_stream if stream is None else as_stream(stream, True)
    if stream is not None and target._capture_status():
        raise RuntimeError("this stream is capturing a graph, so nothing runs on it: time the graph's launch instead")
    stopwatch = Stopwatch(target)
    for _ in range(warmup):  # Before any event, since it may be what makes a context current.
        stopwatch.call(function)
    for _ in range(repeat):
        stopwatch.time(function)
    return Timing(stopwatch.read())


def _count(value: int, name: str, least: int) -> int:
    count = as_integer(value, name)
    if not least <= count <= _MOST_CALLS:
        raise ValueError(f"{name} must be from {least} to {_MOST_CALLS}; got {count}")
    return count

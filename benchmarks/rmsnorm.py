"""Times the tuned kernels of examples/jit_rmsnorm.py beside Triton's, on the GPU alone.

Each figure is from a graph of many launches. Triton's settings are chosen by that same figure, and ours by tune().
"""

from __future__ import annotations

import runpy
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

from benchmarks.cases import OURS, RMSNORM, TRITON
from benchmarks.results import Row, summarize
from benchmarks.workspace import is_installed

_EXAMPLE = Path(__file__).resolve().parent.parent / "examples" / "jit_rmsnorm.py"
SHAPES = (512, 1024), (4096, 4096), (16384, 8192)
_LAUNCHES = 20
_EPS = 1e-6


def measure(only: str, *, runs: int) -> Iterator[Row]:
    if only.lower() not in RMSNORM.lower() or not (is_installed("torch") and is_installed("triton")):
        return
    torch: Any = __import__("torch")
    example = runpy.run_path(str(_EXAMPLE))
    races = [race for shape in SHAPES for race in _races(torch, example, *shape)]
    races[0].triton[0](warmup=True)  # Triton sets itself up on first use, which threads must not race to do.
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda launch: launch(warmup=True), [launch for race in races for launch in race.triton]))
    for race in races:
        yield race.run(torch, turns=3 * runs)


class _Race:
    """`triton` has a launch for each of its settings. All write to `outputs`."""

    def __init__(self, name: str, ours: Callable[[], None], triton: list[partial[Any]], outputs: list[Any]) -> None:
        self.name, self.ours, self.triton, self.outputs = name, ours, triton, outputs

    def run(self, torch: Any, turns: int) -> Row:
        self.ours()
        expected = [each.clone() for each in self.outputs]
        for output in self.outputs:
            output.zero_()
        best = min((_graph(torch, launch) for launch in self.triton), key=lambda time: min(time(), time(), time()))
        torch.testing.assert_close(self.outputs, expected, rtol=2e-2, atol=1e-3)
        timers = {OURS: _graph(torch, self.ours), TRITON: best}
        samples = [{who: time() for who, time in timers.items()} for _ in range(turns)]
        figures = {who: summarize([turn[who] for turn in samples]) for who in timers}
        return Row(group=RMSNORM, name=self.name, unit="µs", figures=figures, failures={})


def _races(torch: Any, example: dict[str, Any], rows: int, n: int) -> Iterator[_Race]:
    from benchmarks.programs import rmsnorm_triton as rival

    x, dy, y, dx = (torch.randn(rows, n, dtype=torch.bfloat16, device="cuda") for _ in range(4))
    weight, count = torch.randn_like(x[0]), min(rows, example["MOST_PARTS"])
    scales, parts = torch.empty(rows, device="cuda"), torch.empty(count, n, device="cuda")
    warps = [each for each in (1, 2, 4, 8, 16, 32) if 4 <= n // (32 * each) <= 64]  # By the elements of a thread.

    arguments: tuple[Any, ...] = x, weight, y, scales, _EPS
    theirs = partial(rival.forward.run, *arguments, *x.stride(), WIDTH=n, grid=(rows,), warmup=False)
    ours = partial(example["forward"][rows, "BLOCK"], *arguments, WIDTH=n)
    yield _Race(f"forward, {rows} by {n}", ours, [partial(theirs, num_warps=each) for each in warps], [y, scales])

    arguments, strides = (dy, x, weight, scales, dx, parts), (*dy.stride(), *x.stride())
    theirs = partial(rival.backward.run, *arguments, rows, *strides, WIDTH=n, grid=(count,), warmup=False)
    settings = [partial(theirs, num_warps=each, STAGES=stages) for each in warps[1:] for stages in (1, 3)]
    launch = example["backward"][count, "BLOCK", None, lambda candidate: 2 * candidate["AHEAD"] * x[0].nbytes]
    ours = partial(launch, *arguments, WIDTH=n)
    yield _Race(f"backward, {rows} by {n}", ours, settings, [dx, parts])


def _graph(torch: Any, launch: Callable[[], object]) -> Callable[[], float]:
    """A function that gives the microseconds of one launch."""
    launch()
    graph, (start, end) = torch.cuda.CUDAGraph(), (torch.cuda.Event(enable_timing=True) for _ in range(2))
    with torch.cuda.stream(
        torch.cuda.Stream()
    ):  # torch.cuda.graph would collect garbage and empty the cache each time.
        graph.capture_begin()
        for _ in range(_LAUNCHES):
            launch()
        graph.capture_end()

    def time() -> float:
        graph.replay()  # The GPU is still busy with this one when the next is queued.
        start.record()
        graph.replay()
        end.record()
        end.synchronize()
        return float(1000 * start.elapsed_time(end) / _LAUNCHES)

    return time

"""Times the contestants of a case in turns, so that drift of the machine falls on all alike."""

from __future__ import annotations

import functools
import random
import threading
import time
import timeit
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from benchmarks import c_floor, contestants
from benchmarks.cases import C, Case
from benchmarks.results import Row, summarize
from benchmarks.workspace import Workspace

Loop = Callable[[int], float]
"""Makes so many calls and returns the seconds that they took."""

_FEWEST_ROUNDS = 3


class _Checked:
    """A module of CUDA functions whose calls raise on any status but success."""

    def __init__(self, module: object) -> None:
        self._module = module

    def __getattr__(self, name: str) -> object:
        function = getattr(self._module, name)
        if not name.startswith("cu"):
            return function

        def checked(*arguments: object) -> object:
            result = function(*arguments)
            status = result[0] if isinstance(result, tuple) else result
            if status:
                raise RuntimeError(f"{name} returned {status!r}")
            return result

        return checked


def check_statuses(statement: str, namespace: contestants.Namespace) -> None:
    """Runs the statement once and raises if any call in it fails. A failed call is often a fast one."""
    exec(statement, namespace | {name: _Checked(namespace[name]) for name in ("cu", "rt") if name in namespace})


class Stopwatch:
    def __init__(self, workspace: Workspace, seconds_per_case: float) -> None:
        self._workspace, self._seconds = workspace, seconds_per_case
        self._contestants = contestants.available(workspace)
        self._namespace = functools.cache(contestants.namespace)
        if c_floor.can_build():
            self._c_floor = c_floor.CFloor(workspace)
            self._contestants.add(C)

    def measure(self, group: str, case: Case) -> Row:
        row = Row(group=group, name=case.name, unit="ns", figures={}, failures={})
        with ThreadPoolExecutor(case.threads or 1, initializer=self._workspace.enter) as workers:
            loops: dict[str, Loop] = {}
            for contestant in case.statements:
                if contestant not in self._contestants:
                    continue
                try:
                    streams = self._workspace.streams[: case.threads or 1]
                    each = [self._checked_loop(contestant, case, stream) for stream in streams]
                except Exception as error:
                    row["failures"][contestant] = f"{type(error).__name__}: {error}"
                else:
                    loops[contestant] = functools.partial(_share_out, workers, each) if case.threads else each[0]
            if loops:
                samples = self._take_turns(loops, case, row["failures"])
                row["figures"] = {name: summarize(times) for name, times in samples.items()}
        return row

    def _checked_loop(self, contestant: str, case: Case, stream: int) -> Loop:
        statement = case.statements[contestant]
        loop: Loop
        if contestant == C:
            loop = self._c_floor.loop(statement, stream)
        else:
            namespace = self._namespace(contestant, self._workspace, stream, core=case.core)
            namespace = dict(namespace)
            exec(case.setups.get(contestant, ""), namespace)
            check_statuses(statement, namespace)
            # timeit turns the collector off, which no program does.
            loop = timeit.Timer(statement, "import gc; gc.enable()", globals=namespace).timeit
        loop(case.calls // (case.threads or 1))
        self._workspace.drain()
        return loop

    def _take_turns(self, loops: dict[str, Loop], case: Case, failures: dict[str, str]) -> dict[str, list[float]]:
        """A contestant that fails is noted in `failures`, and drops out."""
        samples: dict[str, list[float]] = {name: [] for name in loops}
        order, shuffle = list(loops), random.Random(0).shuffle
        deadline = time.perf_counter() + self._seconds
        while order and (len(samples[order[0]]) < _FEWEST_ROUNDS or time.perf_counter() < deadline):
            # A new order each round, so that nobody always inherits the caches of the same rival.
            shuffle(order)
            for name in order[:]:
                try:
                    samples[name].append(1e9 * loops[name](case.calls) / case.calls)
                except Exception as error:
                    failures[name] = f"{type(error).__name__}: {error}"
                    order.remove(name)
                    del samples[name]
                self._workspace.drain()
        return samples


def _share_out(workers: ThreadPoolExecutor, loops: list[Loop], calls: int) -> float:
    """The time from when all workers are ready until the last has made its share of the calls."""
    starts: list[float] = []
    ready = threading.Barrier(len(loops), lambda: starts.append(time.perf_counter()))

    def work(loop: Loop) -> float:
        ready.wait()
        loop(calls // len(loops))
        return time.perf_counter()

    return max(workers.map(work, loops)) - starts[0]

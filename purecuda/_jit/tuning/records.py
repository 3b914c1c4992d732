"""What tuning found for one problem, and its entry in the kernel's cache."""

from __future__ import annotations

import json
import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from purecuda._jit.caching import _store_for
from purecuda._jit.code import SourceCode
from purecuda._jit.tuning.candidates import spelt
from purecuda.core._compile.fingerprints import digest
from purecuda.core._timing import Timing

if TYPE_CHECKING:
    from purecuda._jit.kernel import JitKernel

_SCHEME = b"purecuda tuning 1"  # Raise it with any change in an entry's fields, or in how candidates are timed.


@dataclass(frozen=True, repr=False)
class Tuning:
    """The outcome for one problem on one kind of GPU. Print it for a table.

    `problem` has the rounded sizes. `timings` has each candidate that ran with its Timing, from the quickest, and
    `skipped` each other one with the reason.
    """

    __module__ = "purecuda"
    problem: dict[str, str]
    gpu: str
    timings: list[tuple[dict[str, Any], Timing]]
    skipped: list[tuple[dict[str, Any], str]]

    @property
    def choice(self) -> dict[str, Any]:
        """The quickest candidate."""
        return self.timings[0][0]

    def __repr__(self) -> str:
        return f"<Tuning of {spelt(self.problem)}: {spelt(self.choice)}>"

    def __str__(self) -> str:
        lines = [f"{spelt(self.problem)} on {self.gpu}"]
        lines += (f"{1000 * timing.median:10.1f} us  {spelt(values)}" for values, timing in self.timings)
        lines += (f"{'skipped':>13}  {spelt(values)}: {_gist(reason)}" for values, reason in self.skipped)
        return "\n".join(lines)


def _gist(reason: str) -> str:
    """The line of a compiler's log or a launch's error that says most."""
    lines = reason.splitlines() or [""]
    return next((line for line in lines if "error:" in line), lines[-1]).strip()


@dataclass
class Ranking:
    """A Tuning by the candidates' indexes. `timings` runs from the quickest."""

    timings: dict[int, Timing]
    skipped: dict[int, str]


class StoredRanking:
    """One entry of the cache that has the kernel's code. It is valid while the winner's code is unchanged."""

    def __init__(self, kernel: JitKernel, settings: Sequence[Mapping[str, Any]], problem: object) -> None:
        if isinstance(code := kernel._code, SourceCode):
            request = code.request
            options = {name: value for name, value in request.options.items() if name != "include_path"}
            self._store = _store_for(request.cache)
            what = request.source, ascii((os.path.basename(request.file_name), options)).encode()
        else:
            self._store, what = _store_for(True), (b"saved", digest(*(b.cubin or b.ptx for b in code.builds())))
        self._key = digest(_SCHEME, *what, ascii((kernel._name, settings, problem)).encode())

    def read(self) -> tuple[Ranking, str] | None:
        """The ranking, and the fingerprint that its winner had."""
        if self._store is None or not (entry := self._store.get(self._key)):
            return None
        timings, skipped, winner = json.loads(entry)
        return Ranking({index: Timing(samples) for index, samples in timings}, dict(skipped)), winner

    def write(self, ranking: Ranking, winner: str) -> None:
        timings = [(index, timing.samples) for index, timing in ranking.timings.items()]
        try:
            if self._store is not None:
                self._store[self._key] = json.dumps([timings, list(ranking.skipped.items()), winner]).encode()
        except OSError:
            pass  # With a full or read-only disk, the next process just tunes again.


def fingerprint(instance: JitKernel, device_id: int) -> str:
    """A digest of the compiled code. It shows a change of header or compiler, which the entry's key does not."""
    build = instance._code.find(instance._name, device_id)[0]
    return digest(build.cubin or build.ptx).hex()

"""Ranks the candidates for a launch that the tuned kernel has not seen: from memory, from the cache or by trials."""

from __future__ import annotations

import sys
import warnings
from collections.abc import Iterator, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

from purecuda._ffi.bounded import store
from purecuda._jit.placement import choose_stream, describe_arguments, given_stream
from purecuda._jit.routing import _Site
from purecuda._jit.tuning.candidates import Candidate, candidates_of
from purecuda._jit.tuning.problems import problem_of
from purecuda._jit.tuning.records import Ranking, StoredRanking, Tuning, fingerprint
from purecuda._jit.tuning.tables import TableFound
from purecuda._jit.tuning.trials import Entrant, Trials, in_parallel, is_refusal
from purecuda.core._base.contexts import RelaxedCapture
from purecuda.core._device import Device
from purecuda.core._interop.ordering import NOT_CAPTURING, capture_of
from purecuda.core._kernel.arguments import count_error
from purecuda.core._kernel.config import LaunchConfig
from purecuda.core._kernel.errors import _broken_limits
from purecuda.errors import CUDAError, CUDAOutOfMemoryError, CUDAWarning

if TYPE_CHECKING:
    from purecuda._jit.kernel import JitKernel
    from purecuda.core._stream import NativeStream

_PROBLEMS_KEPT = 1024


class Problem(NamedTuple):
    """`instance` stands for the template's arguments that are not tuned, and `suitable` has candidates' indexes."""

    instance: str | None
    facts: tuple[tuple[str, str], ...]
    gpu: tuple[str, int]
    suitable: tuple[int, ...]


@cache
def model_of(device_id: int) -> tuple[str, int]:
    """The name and the number of SMs, since a slice of a GPU may have the name of the whole."""
    device = Device(device_id)
    return device.name, device.properties.multiprocessor_count


class Tuner:
    """What a tuned kernel was given, and what it has learnt."""

    def __init__(
        self, kernel: JitKernel, settings: list[dict[str, Any]], key: tuple[str, ...] | None, unprotected: Sequence[str]
    ) -> None:
        self.kernel, self.settings, self.key, self.unprotected = kernel, settings, key, unprotected
        self.candidates = candidates_of(kernel, settings)
        self.rankings: dict[Problem, Ranking] = {}  # From the oldest.
        self._likely = self.candidates[0]  # The last that compiled. It is tried first, as failures are not cached.

    def resolve(
        self, candidate: Candidate, values: tuple[Any, ...], keywords: dict[str, Any]
    ) -> tuple[JitKernel, tuple[Any, ...]]:
        if tuned := [name for name in keywords if name in candidate.values and name in self.kernel._template_names()]:
            raise TypeError(f"{tuned[0]} is tuned, so a launch cannot give it. To choose it, launch the plain kernel")
        return candidate.kernel._resolve(values, keywords | candidate.constants)

    def any_that_compiles(
        self, values: tuple[Any, ...], keywords: dict[str, Any], device_id: int | None
    ) -> tuple[JitKernel, tuple[Any, ...]]:
        """An instance that tells the parameters, and the arguments in their order."""

        def attempt(candidate: Candidate) -> tuple[JitKernel, tuple[Any, ...]]:
            instance, ordered = self.resolve(candidate, values, keywords)
            instance._code.find(instance._name, device_id)
            return instance, ordered

        failures: dict[int, Exception] = {}
        likely = self._likely
        for group in [likely], (each for each in self.candidates if each is not likely):
            for candidate, outcome in in_parallel(attempt, group).items():
                if not isinstance(outcome, Exception):
                    self._likely = candidate
                    return outcome
                failures[candidate.index] = outcome
        raise self.none_can_run(failures)

    def none_can_run(self, failures: dict[int, Exception]) -> Exception:
        """The first candidate's error, so that a bad argument raises what it does for a plain kernel."""
        index = min(failures)
        error = failures[index]
        if isinstance(error, CUDAError) or len(set(map(str, failures.values()))) > 1:
            error.args = (f"no candidate can run. With {self.candidates[index]}: {error}", *error.args[1:])
        return error

    def tunings(self) -> list[Tuning]:
        return [
            Tuning(
                dict(problem.facts),
                problem.gpu[0],
                [(dict(self.settings[index]), timing) for index, timing in ranking.timings.items()],
                [(dict(self.settings[index]), reason) for index, reason in ranking.skipped.items()],
            )
            for problem, ranking in self.rankings.copy().items()
            if ranking.timings
        ]


class Search:
    """The search for one launch. `is_settled` says that the order of `entrants` is final, and may be remembered."""

    def __init__(
        self, tuner: Tuner, brackets: tuple[Any, ...], values: tuple[Any, ...], keywords: dict[str, Any]
    ) -> None:
        self._tuner, template_names = tuner, tuner.kernel._template_names()
        self._constants = {name: keywords[name] for name in sorted(keywords) if name in template_names}
        self.stream = stream_of(brackets, (*values, *keywords.values()))
        self._device_id = self.stream._context._device_id
        self._is_captured = capture_of(self.stream) != NOT_CAPTURING
        self.failures: dict[int, Exception] = {}
        self.is_settled = False
        instance, self.ordered = tuner.any_that_compiles(values, keywords, self._device_id)
        entry = instance._code.find(instance._name, self._device_id)[1]
        self.parameters = entry.described_parameters()
        if len(self.parameters) != len(self.ordered):
            raise count_error(entry.name, self.parameters, len(self.ordered))
        placed = ((each.index, each.brackets(brackets)) for each in tuner.candidates)
        self._brackets = {index: plain for index, plain in placed if plain is not None}
        if not self._brackets:
            raise ValueError("the grid is None for every candidate, which says that none suits this launch")
        # A grid that rounds down to 0 does none of the work, and so would always be the quickest.
        working = {index: plain for index, plain in self._brackets.items() if not _is_empty(plain)}
        self._brackets = working or self._brackets
        names = [parameter.name for parameter in self.parameters]
        if unknown := [name for name in tuner.key or () if name not in names]:
            raise ValueError(f"the key has {unknown[0]!r}, and the kernel's parameters are {', '.join(names)}")

    def entrants(self) -> Iterator[Entrant]:
        """The candidates, best first. Later ones serve if the best refuses, as for a grid that has grown too large."""
        ranking = None if all(map(_is_empty, self._brackets.values())) else self._ranking()
        self.is_settled = ranking is not None
        for index in dict.fromkeys([*(ranking.timings if ranking else ()), *self._brackets]):
            if (entrant := self._entrant(index)) and not (self._is_captured and self._would_spoil_capture(entrant)):
                yield entrant

    def _would_spoil_capture(self, entrant: Entrant) -> bool:
        """A launch that the driver refuses invalidates the capture, so the next candidate could not be tried."""
        config = entrant.brackets[0]
        try:
            if not isinstance(config, LaunchConfig):
                config = _Site.of(config, entrant.brackets[1], None)
            # Shared memory is left out, since the launch checks that before it calls the driver.
            config = LaunchConfig(config.grid, config.cluster, config.block)
            with self.stream._context._current():
                if faults := " ".join(_broken_limits(entrant.instance._kernel_on(self._device_id)._loaded, config)):
                    raise ValueError(faults)
        except Exception as error:
            if not is_refusal(error):
                raise
            self.failures[entrant.candidate.index] = error
            return True
        return False

    def _entrant(self, index: int) -> Entrant | None:
        candidate = self._tuner.candidates[index]
        try:
            # Pass only the template's keywords. Any other would compile it here, to learn its parameters' names.
            instance = self._tuner.resolve(candidate, self.ordered, self._constants)[0]
        except (TypeError, ValueError, OverflowError) as error:
            self.failures[index] = error
            return None
        return Entrant(candidate, instance, self._brackets[index])

    def _ranking(self) -> Ranking | None:
        tuner = self._tuner
        try:
            facts = problem_of(self.parameters, self.ordered, tuner.key)
        except (BufferError, TypeError, ValueError):
            return None  # The launch will raise it again, and name the parameter.
        facts |= {name: str(value) for name, value in self._constants.items()}
        name = next((each.instance._name for each in map(self._entrant, self._brackets) if each), None)
        problem = Problem(name, tuple(facts.items()), model_of(self._device_id), tuple(self._brackets))
        if (ranking := tuner.rankings.get(problem)) is None:
            stored = StoredRanking(tuner.kernel, tuner.settings, tuple(problem))
            if (ranking := self._recalled(stored) or self._measured(stored)) is None:
                return None
            store(tuner.rankings, problem, ranking, _PROBLEMS_KEPT)
        return ranking

    def _fingerprint(self, ranking: Ranking) -> str | None:
        winner = self._entrant(next(iter(ranking.timings)))
        try:
            return winner and fingerprint(winner.instance, self._device_id)
        except Exception as error:
            if not is_refusal(error):
                raise
            return None

    def _recalled(self, stored: StoredRanking) -> Ranking | None:
        found = stored.read()
        return found[0] if found and found[1] == self._fingerprint(found[0]) else None

    def _measured(self, stored: StoredRanking) -> Ranking | None:
        if self._is_captured:
            # Captured work has not run, so the arrays do not yet hold what the kernel would be given.
            _warn("a kernel cannot be tuned while its stream is captured. Launch it once before the capture")
            return None
        trials = Trials(list(filter(None, map(self._entrant, self._brackets))), self.stream, self._tuner.unprotected)
        try:
            with self.stream._context._current(), RelaxedCapture():
                trials.run(self.ordered)
        except CUDAOutOfMemoryError:
            _warn("there is no memory for the copies that tuning's trials write to")
            return Ranking({}, {})
        except TableFound as found:  # It is no error, since a new array may hold anything, old addresses too.
            _warn(str(found))
            return Ranking({}, {})
        failures = self.failures | trials.failures
        if not trials.timings:
            raise self._tuner.none_can_run(failures)
        timings = dict(sorted(trials.timings.items(), key=lambda item: item[1].median))
        ranking = Ranking(timings, {index: str(failures[index]) for index in sorted(failures)})
        if trials.are_true and (winner := self._fingerprint(ranking)):
            stored.write(ranking, winner)
        return ranking


def stream_of(brackets: tuple[Any, ...], values: Sequence[Any]) -> NativeStream:
    stream = brackets[2] if len(brackets) > 2 else None
    given = None if stream is None or (type(stream) is int and not stream) else given_stream(stream)
    return choose_stream(given, describe_arguments(values).values())


def _is_empty(brackets: tuple[Any, ...]) -> bool:
    grid = brackets[0]
    return not isinstance(grid, LaunchConfig) and any(
        each == 0 for each in (grid if isinstance(grid, (tuple, list)) else (grid,))
    )


def _warn(reason: str) -> None:
    level, frame = 1, sys._getframe()
    while frame.f_back and frame.f_globals["__name__"].startswith("purecuda."):
        level, frame = level + 1, frame.f_back
    warnings.warn(f"{reason}. The first candidate that can launch is used", CUDAWarning, level)

"""Compiles the candidates for one problem, and times them."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from purecuda._ffi import process
from purecuda._ffi.cores import usable_cores
from purecuda._jit.tuning.scratch import Scratch, hidden_writes
from purecuda._jit.tuning.stores import may_write_elsewhere
from purecuda._jit.tuning.tables import TableFound, table_in
from purecuda._jit.variables import users_of_variables, variables_in
from purecuda.core._interop.arrays.description import is_instance
from purecuda.core._interop.ordering import FOLLOWS, in_order
from purecuda.core._kernel.config import LaunchConfig
from purecuda.core._stream import Stream
from purecuda.core._timing import Stopwatch, Timing
from purecuda.errors import CUDAError, NVRTCError

if TYPE_CHECKING:
    from purecuda._jit.kernel import JitKernel
    from purecuda._jit.tuning.candidates import Candidate
    from purecuda.core._kernel.parameters import Parameter
    from purecuda.core._stream import NativeStream

Item = TypeVar("Item")
Result = TypeVar("Result")

_MOST_COMPILERS = 16
_FIRST_SAMPLES, _MOST_SAMPLES = 3, 15
_MILLISECONDS_EACH = 25  # A candidate that has run for this long gets no more samples.
_HOPELESS = 1.5  # Nor does one that takes this many times as long as the best.
_SHORT, _CLOSE = 0.03, 0.002  # In milliseconds: a kernel that is timed in a graph, and a gap that could be noise.
_MOST_IN_A_GRAPH, _BYTES_FOR_A_GRAPH = 16, 24 << 20  # More copies than this would push the inputs out of the L2 cache.
_REFUSALS = {
    f"CUDA_ERROR_{name}"
    for name in ("INVALID_VALUE", "LAUNCH_OUT_OF_RESOURCES", "INVALID_CLUSTER_SIZE", "NO_BINARY_FOR_GPU", "INVALID_PTX")
}


class Entrant(NamedTuple):
    """A candidate for one launch: the instance that the arguments choose, and its plain brackets."""

    candidate: Candidate
    instance: JitKernel
    brackets: tuple[Any, ...]

    def on(self, stream: Stream) -> tuple[Any, ...]:
        if isinstance(self.brackets[0], LaunchConfig):
            return self.brackets[0], stream
        return (*self.brackets[:2], stream, *self.brackets[3:])


def is_refusal(error: Exception) -> bool:
    """Whether the compiler or the launch turned the kernel down, so that nothing ran and another may do."""
    if isinstance(error, CUDAError):
        return isinstance(error, NVRTCError) or error.status is None or error.status.name in _REFUSALS
    return isinstance(error, (TypeError, ValueError, OverflowError))


def in_parallel(compile: Callable[[Item], Result], items: Iterable[Item]) -> dict[Item, Result | Exception]:
    """The result for each, or its refusal. NVRTC runs without the GIL."""

    def attempt(item: Item) -> Result | Exception:
        try:
            return compile(item)
        except Exception as error:
            if not is_refusal(error):
                raise
            return error

    if len(items := list(items)) < 2:
        return {item: attempt(item) for item in items}
    from concurrent.futures import ThreadPoolExecutor  # Importing it fails in a finaliser at exit.

    pool = ThreadPoolExecutor(min(usable_cores(), _MOST_COMPILERS), "purecuda-tuning")
    try:
        return dict(zip(items, pool.map(attempt, items), strict=True))
    finally:
        pool.shutdown(cancel_futures=True)  # After Ctrl-C, only those under way are waited for.


class Trials:
    """After `run`, each entrant's index is in `timings` or in `failures`. The stream's context is current."""

    def __init__(self, entrants: Sequence[Entrant], stream: NativeStream, unprotected: Collection[str]) -> None:
        self._entrants = {each.candidate.index: each for each in entrants}
        self._stream, self._unprotected = stream, unprotected
        self._constants: list[tuple[str, JitKernel]] = []  # The __constant__ variables that the entrants may read.
        self._may_use_tables = False  # Whether an entrant may write to an address that it has read from memory.
        self.timings: dict[int, Timing] = {}
        self.failures: dict[int, Exception] = {}
        self.are_true = False  # Whether the timings are worth keeping for other processes.

    def run(self, values: Sequence[Any]) -> None:
        self._compile()
        if not self._entrants:
            return
        if any(is_instance(value, "numpy", "ndarray") for value in values):
            from purecuda._jit.host_arguments import launch_with_host_arrays

            device_id = self._stream._context._device_id
            kernel = next(iter(self._entrants.values())).instance._kernel_on(device_id)._strict(device_id)
            if launch_with_host_arrays(self._run_on_device, kernel, self._stream, values):
                return
        self._run_on_device(values)

    def _fail(self, index: int, error: Exception) -> None:
        if not is_refusal(error):
            raise error
        self.failures[index] = error
        del self._entrants[index]

    def _compile(self) -> None:
        device_id = self._stream._context._device_id
        instances = dict.fromkeys(each.instance for each in self._entrants.values())
        builds = in_parallel(lambda instance: instance._code.find(instance._name, device_id), instances)
        for index, entrant in list(self._entrants.items()):
            if isinstance(outcome := builds[entrant.instance], Exception):
                self._fail(index, outcome)

    def _run_on_device(self, values: Sequence[Any]) -> None:
        stream = Stream._of(self._stream)
        for index, entrant in list(self._entrants.items()):
            try:
                entrant.instance[0, 1, stream](*values)  # An empty grid checks the arguments.
            except Exception as error:
                self._fail(index, error)
            else:
                self._require_harmless(entrant, values)
        if not self._entrants:
            return
        # A macro can decide whether a pointer is const.
        lists = [each.instance._parameters() for each in self._entrants.values()]
        parameters = [max(same, key=lambda parameter: parameter.writes) for same in zip(*lists, strict=True)]
        scratch = Scratch(parameters, values, self._unprotected, self._stream)
        try:
            in_order(lambda: self._time(scratch, parameters, stream), self._stream, scratch.originals, (), FOLLOWS)
        finally:
            scratch.close()
        scratch.give_back()

    def _require_harmless(self, entrant: Entrant, values: Sequence[Any]) -> None:
        build, entry = entrant.instance._code.find(entrant.instance._name, self._stream._context._device_id)
        for position, (parameter, value) in enumerate(zip(entry.described_parameters(), values, strict=True), 1):
            if parameter.name not in self._unprotected and (reason := hidden_writes(parameter, value)):
                raise TypeError(
                    f"argument {position} ({parameter.name}) of {entry.name} cannot be protected from tuning's trials: "
                    f"{reason}. Pass an array, or if it does no harm to run the kernel many times on that memory, "
                    f"say tune(..., unprotected=[{parameter.name!r}])"
                )
        pointers = [at for at, each in enumerate(entry.described_parameters()) if each.kind in ("pointer", "tensor")]
        self._may_use_tables = self._may_use_tables or may_write_elsewhere(build.ptx, entry.symbol, pointers)
        if not entry.uses_variables or entry.symbol.encode() not in users_of_variables(build.ptx):
            return
        if entrant.candidate.has_macros:
            raise ValueError(
                f"{entry.name} uses a __device__ or __constant__ variable, and each value of a macro would have its "
                "own copy of that. Pass it as an argument, or tune a template's constants"
            )
        for symbol in self._protected(variables_in(build.ptx, b"global")):
            raise ValueError(
                f"tuning's trials of {entry.name} could change the __device__ variable {symbol}. Pass it as an "
                "argument, or if that does no harm, name it in tune(..., unprotected=[...])"
            )
        for symbol in self._protected(variables_in(build.ptx, b"const")):
            self._constants.append((symbol, entrant.instance))

    def _protected(self, symbols: list[str]) -> list[str]:
        names = self._unprotected
        return [each for each in symbols if not any(name == each or f"{len(name)}{name}" in each for name in names)]

    def _tables(self, scratch: Scratch, parameters: Sequence[Parameter]) -> Iterator[tuple[str, str | None]]:
        """Searches the arrays and the __constant__ variables, and gives each one's name with what was found."""
        for index, parameter in enumerate(parameters):
            if parameter.name not in self._unprotected:
                yield parameter.name, scratch.table_in(index, parameter)
        for symbol, instance in self._constants:
            memory = instance.get_global(symbol)
            yield symbol, table_in(start := int(memory.handle), start + memory.size, self._stream)

    def _time(self, scratch: Scratch, parameters: Sequence[Parameter], stream: Stream) -> None:
        for name, held in self._tables(scratch, parameters) if self._may_use_tables else ():
            if held:
                raise TableFound(
                    f"{name} holds {held}, through which tuning's trials could change other memory. If it does no "
                    f"harm to run the kernel many times on both, say tune(..., unprotected=[{name!r}])"
                )
        stopwatch = Stopwatch(stream)
        scratch.add_set()
        self._warm_up(scratch, stream)
        self.are_true = not (process.is_under_sanitizer or stopwatch.launches_block())  # Both slow kernels down.
        launches: dict[int, Callable[[], None]] = {
            index: partial(each.instance[each.on(stream)], *scratch.sets[0]) for index, each in self._entrants.items()
        }
        samples: dict[int, list[float]] = {index: [] for index in launches}
        _race(launches, 1, samples, _FIRST_SAMPLES, scratch, stopwatch)
        count = min(_MOST_IN_A_GRAPH, _BYTES_FOR_A_GRAPH // max(scratch.bytes_in_a_set, 1))
        best = min((Timing(each).median for each in samples.values()), default=0)
        if self.are_true and count > 1 and best < _SHORT:
            # One launch can be timed only to about 0.3 us. So time a graph of many, each with its own copies.
            while len(scratch.sets) < count:
                scratch.add_set()
            close = [index for index in samples if Timing(samples[index]).median <= 2 * best + _CLOSE]
            launches = {index: _graph_of(self._entrants[index], scratch, stream) for index in close}
            samples |= {index: [] for index in close}
        _race(launches, len(scratch.sets), samples, _MOST_SAMPLES if self.are_true else 0, scratch, stopwatch)
        self.timings = {index: Timing(each) for index, each in samples.items()}

    def _warm_up(self, scratch: Scratch, stream: Stream) -> None:
        """Runs each once. That loads its code, and shows which cannot launch and which is to blame for a fault."""
        stream.sync()
        for index, entrant in list(self._entrants.items()):
            scratch.reset()
            try:
                entrant.instance[entrant.on(stream)](*scratch.sets[0])
                stream.sync()
            except Exception as error:
                if not is_refusal(error):
                    error.args = (f"{error} This was a trial of the candidate {entrant.candidate}.", *error.args[1:])
                self._fail(index, error)


def _graph_of(entrant: Entrant, scratch: Scratch, stream: Stream) -> Callable[[], None]:
    """A function that makes a launch with each set of arguments."""
    with Stream._create(stream._find_context(), None).create_graph_builder() as builder:
        launch = entrant.instance[entrant.on(builder.begin_building().stream)]
        for values in scratch.sets:
            launch(*values)
        graph = builder.end_building().complete()
    graph.upload(stream)
    return partial(graph.launch, stream)


def _race(
    functions: Mapping[int, Callable[[], None]],
    launches_each: int,
    samples: Mapping[int, list[float]],
    most_samples: int,
    scratch: Scratch,
    stopwatch: Stopwatch,
) -> None:
    """Adds samples. The functions take turns, so that a change of the GPU's clock falls on all alike."""
    while running := _in_the_running({index: samples[index] for index in functions}, most_samples):
        for index in running:
            scratch.reset()
            stopwatch.time(functions[index])
            # Wait for each. Reading all at the end made the last seem a microsecond quicker, as no copies followed it.
            (milliseconds,) = stopwatch.read()
            samples[index].append(milliseconds / launches_each)


def _in_the_running(samples: Mapping[int, list[float]], most_samples: int) -> list[int]:
    """Those that need another sample."""
    medians = {index: Timing(each).median for index, each in samples.items() if each}
    bound = _HOPELESS * min(medians.values(), default=0)
    return [
        index
        for index, each in samples.items()
        if len(each) < most_samples and sum(each) < _MILLISECONDS_EACH
        if len(each) < _FIRST_SAMPLES or medians[index] <= bound
    ]

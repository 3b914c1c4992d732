"""The kernel that tune() returns. It remembers its choices, so that only a new kind of launch needs a Search."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from types import MethodType
from typing import TYPE_CHECKING, Any, NoReturn

from purecuda._ffi.bounded import store
from purecuda._jit.frameworks.hooks import are_traced, have_no_data, keep_dynamo_out, launch_traced, traceable
from purecuda._jit.templates.choosing import never_changes
from purecuda._jit.tuning.candidates import FOR_EACH, USAGE, combinations
from purecuda._jit.tuning.problems import reader_for
from purecuda._jit.tuning.search import Search, Tuner, model_of, stream_of
from purecuda._jit.tuning.trials import is_refusal
from purecuda.core._device import Device

if TYPE_CHECKING:
    from purecuda._jit.frameworks.jax_call import Brackets
    from purecuda._jit.kernel import JitKernel
    from purecuda._jit.tuning.candidates import Candidate
    from purecuda._jit.tuning.problems import Reader
    from purecuda._jit.tuning.records import Tuning

_CLASSES_KEPT, _CHOICES_KEPT = 64, 4096


class _Choices(dict[tuple[Any, ...], list[tuple["Candidate", "JitKernel"]]]):
    """The chosen candidates for launches with the same classes of arguments and the same keywords.

    A key holds what `readers` return for the arguments, such as dtypes and shapes. Its list has more than one candidate
    if the first did not suit some launch, or refused it.
    """

    __slots__ = ("has_mixed_gpus", "passed_on", "readers")
    readers: list[tuple[int, Reader]]  # Each with a position among the arguments and then the keywords.
    passed_on: list[str]  # The keywords that are not the template's.
    has_mixed_gpus: bool

    def key(self, brackets: tuple[Any, ...], given: tuple[Any, ...]) -> tuple[Any, ...]:
        facts = []
        for position, read in self.readers:
            facts.append(read(given[position]))
        if self.has_mixed_gpus:
            facts.append(stream_of(brackets, given)._context._device_id)
        return tuple(facts)


class TunedKernel:
    """A kernel that launches its quickest candidate. Get one from tune() of a JitKernel.

    It is launched as any other, but the grid, the block and the shared bytes may each be a function of the candidate,
    or the name of one of its values: `tuned[lambda c: -(-n // c["BLOCK"]), "BLOCK"](x, n)`.
    """

    __module__ = "purecuda"
    __slots__ = ("__weakref__", "_choices", "_latest", "_tuner")
    _tuner: Tuner
    _choices: dict[tuple[Any, ...], _Choices]  # By the arguments' classes, and then the keywords.
    _latest: Candidate | None

    def __init__(self, *args: object, **kwargs: object) -> None:
        raise RuntimeError("a TunedKernel cannot be made directly: use purecuda.jit(source).tune(...)")

    @staticmethod
    def _of(
        kernel: JitKernel,
        listed: Iterable[Mapping[str, object]] | None,
        ranges: Mapping[str, Any],
        key: str | Iterable[str] | None,
        unprotected: str | Iterable[str],
    ) -> TunedKernel:
        self = object.__new__(TunedKernel)
        state = {"kernel": kernel, "candidates": combinations(listed, ranges)}
        names = {"key": None if key is None else _names(key, "key"), "unprotected": _names(unprotected, "unprotected")}
        self.__setstate__(state | names)
        return self

    def __getstate__(self) -> dict[str, Any]:
        tuner = self._tuner
        return {
            "kernel": tuner.kernel,
            "candidates": tuner.settings,
            "key": tuner.key,
            "unprotected": tuner.unprotected,
        }

    def __setstate__(self, state: dict[str, Any]) -> None:
        self._tuner = Tuner(state["kernel"], state["candidates"], state["key"], state["unprotected"])
        self._choices, self._latest = {}, None

    @property
    def choice(self) -> dict[str, Any] | None:
        """The candidate of the latest launch, or None before the first."""
        return None if self._latest is None else dict(self._latest.values)

    @property
    def jax(self) -> Brackets:
        """As a JitKernel's. The tuning happens when the call first runs."""
        from purecuda._jit.frameworks.jax_call import Brackets

        return Brackets(self)

    @property
    def tunings(self) -> list[Tuning]:
        """The outcome for each problem that has been launched, whether it was timed or read from the cache."""
        return self._tuner.tunings()

    @traceable
    def __getitem__(self, brackets: Any) -> Callable[..., None]:
        if type(brackets) is not tuple:
            brackets = (brackets,)
        elif not 0 < len(brackets) <= 4:
            raise TypeError(f"the brackets hold {brackets!r}: {USAGE}")
        if self._latest is None:
            keep_dynamo_out(self._launch)
        return MethodType(self._launch, brackets)

    def _launch(self, brackets: tuple[Any, ...], /, *values: Any, **keywords: Any) -> None:
        given = (*values, *keywords.values()) if keywords else values
        try:
            choices = self._choices[(*map(type, given), *keywords)]
            known = choices[choices.key(brackets, given)]
        except Exception:
            known = []  # The search says what is wrong, if anything is.
        for candidate, instance in known:
            if (plain := candidate.brackets(brackets)) is not None:
                self._latest = candidate
                try:
                    if keywords and choices.passed_on:
                        return instance[plain](*values, **{name: keywords[name] for name in choices.passed_on})
                    return instance[plain](*values)
                except Exception as error:
                    if not is_refusal(error):
                        raise
        return self._search_and_launch(brackets, values, keywords)

    def _search_and_launch(self, brackets: tuple[Any, ...], values: tuple[Any, ...], keywords: dict[str, Any]) -> None:
        if have_no_data(brackets) or are_traced((*values, *keywords.values())):
            return launch_traced(self, self._plain_brackets(brackets), *values, **keywords)
        search = Search(self._tuner, brackets, values, keywords)
        for candidate, instance, plain in search.entrants():
            try:
                instance[plain](*search.ordered)
            except Exception as error:
                if not is_refusal(error):
                    raise
                search.failures[candidate.index] = error
                continue
            self._latest = candidate
            if search.is_settled:
                self._remember(search, brackets, values, keywords, (candidate, instance))
            return
        raise self._tuner.none_can_run(search.failures)

    def _remember(
        self,
        search: Search,
        brackets: tuple[Any, ...],
        values: tuple[Any, ...],
        keywords: dict[str, Any],
        chosen: tuple[Candidate, JitKernel],
    ) -> None:
        given, constants = (*values, *keywords.values()), self._template_names()
        if not all(never_changes(value) for name, value in keywords.items() if name in constants):
            return
        if (choices := self._choices.get(classes := (*map(type, given), *keywords))) is None:
            choices, key = _Choices(), self._tuner.key
            by_name = {parameter.name: parameter for parameter in search.parameters}
            readers = [reader_for(*pair, key) for pair in zip(search.parameters, values, strict=False)]
            readers += (
                _itself if name in constants else reader_for(by_name[name], value, key)
                for name, value in keywords.items()
            )
            choices.readers = [(position, read) for position, read in enumerate(readers) if read]
            choices.passed_on = [name for name in keywords if name not in constants]
            choices.has_mixed_gpus = _has_mixed_gpus()
            store(self._choices, classes, choices, _CLASSES_KEPT)
        if chosen not in (known := choices.get(facts := choices.key(brackets, given), [])):
            store(choices, facts, [*known, chosen], _CHOICES_KEPT)

    def _plain_brackets(self, brackets: Any) -> tuple[Any, ...]:
        """Replaces each function by its value for every candidate, since torch.compile cannot put one in a graph."""
        items = brackets if isinstance(brackets, tuple) else (brackets,)
        settings = self._tuner.settings
        return tuple((FOR_EACH, *[item(each) for each in settings]) if callable(item) else item for item in items)

    def _resolve(self, values: tuple[Any, ...], keywords: dict[str, Any]) -> tuple[JitKernel, tuple[Any, ...]]:
        """As a JitKernel's, for a framework that needs the parameters. Nothing is timed."""
        return self._tuner.any_that_compiles(values, keywords, None)

    def _representative(self) -> tuple[JitKernel, dict[str, Any]]:
        """The first candidate's kernel and keywords."""
        first = self._tuner.candidates[0]
        return first.kernel, first.constants

    def _template_names(self) -> tuple[str, ...]:
        return self._tuner.kernel._template_names()

    def __call__(self, *arguments: object, **keywords: object) -> NoReturn:
        raise TypeError(f"a kernel needs a grid and a block: {USAGE}")

    __iter__ = None  # Or Python would iterate by indexing.

    def __repr__(self) -> str:
        return f"<TunedKernel of {self._tuner.kernel!r} with {len(self._tuner.settings)} candidates>"


def _names(given: Any, what: str) -> tuple[str, ...]:
    names = tuple(given) if isinstance(given, Iterable) and not isinstance(given, str) else (given,)
    if not all(isinstance(name, str) for name in names):
        raise TypeError(f"{what} takes the names of the kernel's parameters; got {given!r:.100}")
    return names


def _itself(value: object) -> object:
    return value


@cache
def _has_mixed_gpus() -> bool:
    """If all GPUs are of one model, a launch need not find out which one it runs on."""
    return len({model_of(device.device_id) for device in Device.get_all_devices()}) > 1

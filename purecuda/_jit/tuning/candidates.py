"""The settings that tuning chooses from, and how each fills in a launch's brackets."""

from __future__ import annotations

import itertools
import math
import re
from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from purecuda._jit.code import SourceCode
from purecuda.core._kernel.config import LaunchConfig

if TYPE_CHECKING:
    from purecuda._jit.kernel import JitKernel

MOST_CANDIDATES = 256  # As many as a template keeps instances.
OF_THE_LAUNCH = ("grid", "block", "shared_bytes")  # These names are not compiled.
FOR_EACH = "for each candidate"  # Tags a tuple of a function's values, which stands for it under torch.compile.
USAGE = "launch it as tuned[grid, block](...) or tuned[grid, block, stream, shared_bytes](...)"

_OWN_INCLUDE = re.compile(rb"#\s*include\s*[^<\s]")
_OPTIONS_WITH_TEXT = ("define_macro", "extra_flags", "include_path", "pre_include")


class Candidate:
    """One setting. `kernel` has its macros, and `constants` are its keywords for the template."""

    __slots__ = ("_block", "_shared_bytes", "constants", "has_macros", "index", "kernel", "values")

    def __init__(
        self, index: int, values: dict[str, Any], kernel: JitKernel, constants: dict[str, Any], has_macros: bool
    ) -> None:
        self.index, self.values = index, MappingProxyType(values)
        self.kernel, self.constants, self.has_macros = kernel, constants, has_macros
        self._block, self._shared_bytes = values.get("block"), values.get("shared_bytes")

    def brackets(self, given: tuple[Any, ...]) -> tuple[Any, ...] | None:
        """A plain kernel's brackets. None if the grid's function gave that, as this candidate does not suit."""
        count, grid = len(given), given[0]
        if type(grid) is not int and (grid := self._evaluate(grid)) is None:
            return None
        block, shared_bytes = given[1] if count > 1 else None, given[3] if count > 3 else None
        stream = given[2] if count > 2 else None
        if type(grid) is LaunchConfig:
            if block is not None or shared_bytes is not None:
                raise TypeError("a LaunchConfig has the block already: write tuned[config] or [config, None, stream]")
            return grid, stream
        block = self._block if block is None else self._evaluate(block, self._block and "block")
        if block is None:
            raise TypeError(f"neither the brackets nor the candidate {self} have a block: {USAGE}")
        if shared_bytes is not None:
            return grid, block, stream, self._evaluate(shared_bytes, self._shared_bytes and "shared_bytes")
        if self._shared_bytes:
            return grid, block, stream, self._shared_bytes
        return (grid, block) if stream is None else (grid, block, stream)

    def _evaluate(self, item: Any, tuned_name: str | None = None) -> Any:
        if callable(item):
            return item(self.values)
        if type(item) is str:
            if item not in self.values:
                raise ValueError(f"the brackets name {item!r}, and the candidates have {', '.join(self.values)}")
            return self.values[item]
        if type(item) is tuple and item and type(item[0]) is str and item[0] == FOR_EACH:
            return item[1 + self.index]
        if tuned_name:  # Python cannot tell tuned[(x, y)] from tuned[x, y].
            raise TypeError(
                f"the candidates give `{tuned_name}`, and the brackets have {item!r} there: write {tuned_name!r} or "
                "None in its place, as in tuned[(x, y), 'block']"
            )
        return item

    def __str__(self) -> str:
        return spelt(self.values)


def spelt(values: Mapping[str, object]) -> str:
    return ", ".join(f"{name}={value}" for name, value in values.items())


def combinations(listed: Iterable[Mapping[str, object]] | None, ranges: Mapping[str, Any]) -> list[dict[str, Any]]:
    """Each of the listed settings with each combination of the ranges, in plain values and with none twice."""
    if isinstance(listed, Mapping):
        raise TypeError(
            "tune() takes a list of dicts, one for each candidate. For all combinations, write tune(**dict)"
        )
    rows = [{}] if listed is None else _bounded(listed, "the candidates")
    for row in rows:
        if not isinstance(row, Mapping):
            raise TypeError(f"a candidate is a dict, such as {{'BLOCK': 256}}; got {type(row).__name__}")
        if twice := ranges.keys() & row.keys():
            raise TypeError(f"{min(twice)} is both in a candidate and a keyword of tune()")
    columns = [_bounded(values, name) for name, values in ranges.items()]
    if (count := len(rows) * math.prod(map(len, columns))) > MOST_CANDIDATES:
        raise ValueError(f"there are {count} candidates, and at most {MOST_CANDIDATES} can be tuned")
    found = {}
    for row, *picked in itertools.product(rows, *columns):
        values = {name: _plain(name, value) for name, value in (*row.items(), *zip(ranges, picked, strict=True))}
        found[repr(sorted(values.items()))] = values
    if not any(found.values()):
        raise TypeError("tune() needs candidates, as in tune(BLOCK=[128, 256]) or tune(block=[128, 256])")
    return list(found.values())


def _bounded(values: Any, what: str) -> list[Any]:
    if isinstance(values, (str, bytes)) or not isinstance(values, Iterable):
        raise TypeError(f"{what} must be a list of what to try; got {values!r:.100}")
    if not 0 < len(items := list(itertools.islice(values, MOST_CANDIDATES + 1))) <= MOST_CANDIDATES:
        raise ValueError(f"{what} must have from 1 to {MOST_CANDIDATES} values")
    return items


def _plain(name: object, value: Any) -> Any:
    """A value whose repr says all of it, since that names the candidate on disk."""
    if not isinstance(name, str) or not name.isidentifier():
        raise TypeError(f"a candidate's names are those of constants or macros; got {name!r:.100}")
    if name in OF_THE_LAUNCH and isinstance(value, (tuple, list)):
        return tuple(_plain(name, extent) for extent in value)
    if type(value).__module__ == "numpy" and getattr(value, "shape", None) == () and hasattr(value, "item"):
        value = value.item()
    if type(value) in (bool, int, float, str):
        return value
    if hasattr(type(value), "__index__"):
        return value.__index__()
    raise TypeError(f"{name} must be a number, or a str of C++ such as 'float4'; got {type(value).__name__}")


def candidates_of(kernel: JitKernel, settings: list[dict[str, Any]]) -> list[Candidate]:
    """Nothing is compiled. Settings that differ only in their launch share their code."""
    template_names, candidates = kernel._template_names(), []
    variants: dict[str, JitKernel] = {}
    for index, values in enumerate(settings):
        constants = {name: value for name, value in values.items() if name in template_names}
        macros = {name: value for name, value in values.items() if name not in (*template_names, *OF_THE_LAUNCH)}
        if (text := repr(sorted(macros.items()))) not in variants:
            for name in macros:
                _require_use(kernel, name)
            variants[text] = kernel._variant(macros=macros) if macros else kernel
        candidates.append(Candidate(index, values, variants[text], constants, bool(macros)))
    return candidates


def _require_use(kernel: JitKernel, macro: str) -> None:
    """A misspelt name would compile the same code for every candidate."""
    if not isinstance(kernel._code, SourceCode):
        return
    request = kernel._code.request
    if re.search(rb"\b%s\b" % macro.encode(), request.source):
        return
    if not (_OWN_INCLUDE.search(request.source) or request.inputs or any(map(request.options.get, _OPTIONS_WITH_TEXT))):
        known = ", ".join((*kernel._template_names(), *OF_THE_LAUNCH))
        raise ValueError(f"the source does not have the name {macro}: tune a macro that it uses, or one of {known}")

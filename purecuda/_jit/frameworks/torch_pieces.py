"""Takes a traced launch apart, and finds what it does with each tensor."""

from __future__ import annotations

import ctypes
from collections.abc import Sequence
from typing import Any, NamedTuple

import torch
from torch.fx.experimental.symbolic_shapes import guard_or_false, guard_scalar, statically_known_true

from purecuda._ffi.scalars import a_or_an
from purecuda._jit.frameworks.calls import Operand, Part, Uses, as_text, builder, can_be_constant, items_of, uses_of
from purecuda._jit.frameworks.torch_layouts import NUMBER, NUMPY_SCALAR, READ, WRITTEN
from purecuda._jit.frameworks.torch_tables import refuse_if_built_inside, table_in
from purecuda.core._kernel.config import LaunchConfig
from purecuda.core._stream import Stream


class Pieces:
    """A launch, taken apart into operands and the Parts that place them.

    `samples` has a constant for each operand: a tensor's dtype and rank, or 0 or 1 for a number. Dynamo traces
    this class, so it keeps to simple Python.
    """

    def __init__(self, kernel: Any, brackets: Any, values: Sequence[Any], keywords: dict[str, Any]) -> None:
        self.operands: list[Any] = []
        self.samples: list[Any] = []
        items, place = items_of(kernel, brackets)
        parts = [_stream_part(items[at]) if at == place else self._part(items[at]) for at in range(len(items))]
        self.brackets = "tuple", tuple(parts)
        self.values = tuple([self._part(value) for value in values])
        self.keywords = tuple([(name, self._keyword(kernel, name, keywords[name])) for name in keywords])

    def find_nulls(self) -> None:
        """Marks the symbolic ints that are 0 now. PyTorch compiles the function again when that changes."""
        for at in range(len(self.samples)):
            if self.samples[at] == (NUMBER, 1) and guard_or_false(self.operands[at] == 0):
                self.samples[at] = NUMBER, 0

    def _keyword(self, kernel: Any, name: str, value: Any) -> Part:
        if isinstance(value, (int, float, torch.SymInt, torch.SymFloat)) and _is_template_name(id(kernel), name):
            return "constant", guard_scalar(value)
        return self._part(value)

    def _part(self, value: Any) -> Part:
        if isinstance(value, torch.Tensor):
            return self._operand(value, (READ, value.dtype, value.dim()))
        if isinstance(value, (bool, torch.SymBool)):
            return "constant", guard_scalar(value)  # Inductor cannot pass a symbolic one.
        if isinstance(value, (int, torch.SymInt)):
            is_huge = statically_known_true(value >= 2**63) or statically_known_true(value < -(2**63))
            is_null = statically_known_true(value == 0)
            return ("constant", value) if is_huge else self._operand(value, (NUMBER, 0 if is_null else 1))
        if isinstance(value, (float, torch.SymFloat)):
            return self._operand(value, (NUMBER, 0.0))
        if isinstance(value, (tuple, list)):
            return "tuple", tuple([self._part(each) for each in value])
        if isinstance(value, LaunchConfig):
            return "config", tuple([self._part(each) for each in value._values()])
        if value is None or isinstance(value, (str, complex, type, torch.dtype)):
            return "constant", value
        if not torch.compiler.is_dynamo_compiling():
            is_array = getattr(value, "ndim", 0) > 0
            return ("constant", value) if can_be_constant(value) and not is_array else ("other", type(value).__name__)
        if type(value).__name__ == "ndarray" and value.ndim == 0:  # Dynamo takes a NumPy scalar for such an array.
            scalar = torch.from_numpy(value)
            return self._operand(scalar, (NUMPY_SCALAR, scalar.dtype, 0))
        return "other", type(value).__name__

    def _operand(self, value: Any, sample: tuple[Any, ...]) -> Part:
        self.operands.append(value)
        self.samples.append(sample)
        return "operand", len(self.operands) - 1


def _stream_part(stream: Any) -> Part:
    """The current stream is recorded as None, since under CUDA graphs another one is current when the graph runs."""
    if stream is None or (isinstance(stream, int) and stream == 0):
        return "constant", None
    if isinstance(stream, torch.Stream):
        is_current = stream == torch.cuda.current_stream()
    else:  # Outside Dynamo, the brackets have made one of our Streams of it.
        is_current = type(stream) is Stream and not torch.compiler.is_dynamo_compiling() and _is_current(stream)
    return ("constant", None) if is_current else ("other", "stream other than the current one")


def _is_current(stream: Stream) -> bool:
    return bool(torch.cuda.is_available() and int(stream.handle) == torch.cuda.current_stream().cuda_stream)


def object_at(address: int) -> Any:
    """Before PyTorch 2.13, a function that is run while tracing can be given an object only as its id()."""
    return ctypes.cast(address, ctypes.py_object).value


@torch.compiler.assume_constant_result  # type: ignore[untyped-decorator,unused-ignore]
def _is_template_name(kernel_id: int, name: str) -> bool:
    return name in object_at(kernel_id)._template_names()


class _Other:
    def __init__(self, kind: str) -> None:
        self.kind = kind


def _others_in(part: Part) -> list[str]:
    kind, value = part
    if kind in ("tuple", "config"):
        return [name for each in value for name in _others_in(each)]
    return [value] * (kind == "other")


class Plan(NamedTuple):
    text: str
    uses: str  # A letter for each operand.
    has_effects: bool  # Whether the launch does more than write tensors.
    found: Uses
    addresses: list[int]  # The positions of the pointers that are given a number.
    table: str  # The label of an argument that may be a table of addresses, if there is one.


def plan(
    kernel: Any, brackets: Part, values: Sequence[Part], keywords: Sequence[tuple[str, Part]], samples: Sequence[Any]
) -> Plan:
    if others := _others_in(brackets):
        raise TypeError(f"the brackets of a traced launch cannot hold {a_or_an(others[0])}")
    operands = [each[1] if each[0] == NUMBER else Operand(at, *each[1:]) for at, each in enumerate(samples)]

    def sample(part: Part) -> Any:
        return _Other(others[0]) if (others := _others_in(part)) else builder(part)(operands)

    found = uses_of(kernel, [*map(sample, values)], {name: sample(part) for name, part in keywords})
    if table := table_in(found):
        refuse_if_built_inside(table)
    found.require_true_const()
    uses, addresses = [each[0] for each in samples], []
    for index, (parameter, value) in enumerate(found.arguments):
        if isinstance(value, _Other):
            raise TypeError(
                f"{found.label(index)}: PyTorch cannot trace a launch that takes {a_or_an(value.kind)}. "
                "Pass tensors, numbers, tuples of numbers or None"
            )
        if isinstance(value, Operand) and uses[value.position] == READ:
            uses[value.position] = WRITTEN if parameter.writes else READ
        elif parameter.kind == "pointer" and value not in (None, 0):
            addresses.append(index)
    has_effects = found.has_variables or bool(addresses or table) or WRITTEN not in uses
    return Plan(as_text(kernel, brackets, values, keywords), "".join(uses), has_effects, found, addresses, table)

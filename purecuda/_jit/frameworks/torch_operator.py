"""The PyTorch operator that stands for a launch in a traced graph.

One operator serves all kernels. Inductor's caches know an operator only by its name, so which tensors are written must
show in its arguments, or a kernel whose `const` was edited would get the old graph.

Dynamo traces `Pieces` and `record`, so they keep to simple Python.
"""

from __future__ import annotations

import ctypes
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import torch
from torch._library.effects import EffectType
from torch.fx.experimental.symbolic_shapes import guard_scalar, statically_known_true

from purecuda._jit.frameworks.calls import Operand, Part, as_text, builder, can_be_constant, items_of, launcher, uses_of
from purecuda._jit.frameworks.torch_floats import has_changed, in_tensors
from purecuda.core._base.text import with_article
from purecuda.core._kernel.config import LaunchConfig
from purecuda.core._stream import Stream

# What a launch does with each operand. The last two are numbers that come in a tensor on the host.
READ, WRITTEN, NUMBER, HOST_FLOAT, NUMPY_SCALAR = "rwnfs"


class Pieces:
    """A launch, taken apart into operands and the Parts that place them.

    `samples` has a constant for each operand: a tensor's dtype and rank, or a number of the same type.
    """

    def __init__(self, kernel: Any, brackets: Any, values: Sequence[Any], keywords: dict[str, Any]) -> None:
        self.operands: list[Any] = []
        self.samples: list[Any] = []
        items, place = items_of(kernel, brackets)
        parts = [_stream_part(items[at]) if at == place else self._part(items[at]) for at in range(len(items))]
        self.brackets = "tuple", tuple(parts)
        self.values = tuple([self._part(value) for value in values])
        self.keywords = tuple([(name, self._keyword(kernel, name, keywords[name])) for name in keywords])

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
            return ("constant", value) if is_huge else self._operand(value, (NUMBER, 0))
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
    """A graph runs on the stream that is current then, which under CUDA graphs is not the one that is current now."""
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


def plan(
    kernel: Any, brackets: Part, values: Sequence[Part], keywords: Sequence[tuple[str, Part]], samples: Sequence[Any]
) -> tuple[str, str, bool, bool]:
    """The launch's text, each operand's use, whether it does more than write tensors, and whether it has variables."""
    if others := _others_in(brackets):
        raise TypeError(f"the brackets of a traced launch cannot hold {with_article(others[0])}")
    operands = [each[1] if each[0] == NUMBER else Operand(at, *each[1:]) for at, each in enumerate(samples)]

    def sample(part: Part) -> Any:
        return _Other(others[0]) if (others := _others_in(part)) else builder(part)(operands)

    found = uses_of(kernel, [*map(sample, values)], {name: sample(part) for name, part in keywords})
    uses, has_addresses = [each[0] for each in samples], False
    for index, (parameter, value) in enumerate(found.arguments):
        if isinstance(value, _Other):
            raise TypeError(
                f"{found.label(index)}: PyTorch cannot trace a launch that takes {with_article(value.kind)}. "
                "Pass tensors, numbers, tuples of numbers or None"
            )
        if isinstance(value, Operand) and uses[value.position] == READ:
            uses[value.position] = WRITTEN if parameter.writes else READ
        elif parameter.kind == "pointer" and value is not None:
            has_addresses = True
    has_effects = found.has_variables or has_addresses or WRITTEN not in uses
    return as_text(kernel, brackets, values, keywords), "".join(uses), has_effects, found.has_variables


def record(text: str, uses: str, operands: Sequence[Any], has_effects: bool) -> None:
    """Puts the launch in the graph. Autograd does not see it, as it does not see an eager one."""
    with torch.no_grad():
        torch.ops.purecuda.traced_launch(text, uses, *_by_use(uses, operands), has_effects)


def record_directly(kernel: Any, brackets: Any, values: Sequence[Any], keywords: dict[str, Any]) -> None:
    """For the tracers that run Python on fake tensors, such as the one for a custom operator's backward."""
    pieces = Pieces(kernel, brackets, values, keywords)
    text, uses, has_effects, _ = plan(kernel, pieces.brackets, pieces.values, pieces.keywords, pieces.samples)
    # The key of torch.compile's cache on disk covers only what Dynamo saw. On a hit this code would not run, and the
    # graph would name a kernel that has been edited or was never kept. A graph with effects is not stored.
    record(text, uses, pieces.operands, has_effects or torch._guards.CompileContext.try_get() is not None)


def _by_use(uses: str, operands: Sequence[Any]) -> tuple[list[Any], list[Any], list[Any]]:
    read = [operands[at] for at in range(len(uses)) if uses[at] not in (WRITTEN, NUMBER)]
    written = [operands[at] for at in range(len(uses)) if uses[at] == WRITTEN]
    return read, written, [operands[at] for at in range(len(uses)) if uses[at] == NUMBER]


@lru_cache(maxsize=1024)
def _places(uses: str) -> list[int]:
    """Where each operand is among the read tensors, the numbers and the written tensors, in that order."""
    read, written, numbers = _by_use(uses, range(len(uses)))
    return [*map([*read, *numbers, *written].index, range(len(uses)))]


def _in_order(uses: str, read: list[Any], written: list[Any], numbers: list[Any]) -> list[Any]:
    given = read + numbers + written
    return [given[at] for at in _places(uses)]


def _launch(text: str, uses: str, read: list[Any], written: list[Any], numbers: list[Any]) -> None:
    launcher(text)(_in_order(uses, read, written, numbers))


def _launch_with_host_numbers(text: str, uses: str, read: list[Any], written: list[Any], numbers: list[Any]) -> None:
    operands = _in_order(uses, read, written, numbers)
    for at, use in enumerate(uses):
        if use in (HOST_FLOAT, NUMPY_SCALAR):
            operands[at] = operands[at].item() if use == HOST_FLOAT else operands[at].cpu().numpy()[()]
    launcher(text)(operands)


def _arrange(text: str, uses: str, read: list[Any], written: list[Any], numbers: list[Any], has_effects: bool) -> None:
    """What `traced_launch` turns into. Here the tensors' bases and the symbols show, which Dynamo hides."""
    operands, bases = _in_order(uses, read, written, numbers), [*map(_base, written)]
    for at, operand in enumerate(operands[:]):
        # PyTorch may give an operator a copy to write. What shares memory with that must be a view of the same copy.
        if uses[at] == READ and any(_base(operand) is base for base in bases):
            uses = uses[:at] + WRITTEN + uses[at + 1 :]
        elif isinstance(operand, torch.SymFloat) and has_changed(operand):
            operands[at], *others = in_tensors(operand)
            operands += others
            uses = uses[:at] + HOST_FLOAT + uses[at + 1 :] + HOST_FLOAT * len(others)
    ours = torch.ops.purecuda
    operator = ours.launch_with_host_numbers if HOST_FLOAT in uses or NUMPY_SCALAR in uses else ours.launch
    read, written, numbers = _by_use(uses, operands)
    if not has_effects:
        return operator(text, uses, read, written, numbers)  # type: ignore[no-any-return]
    # An operator that writes tensors cannot be ordered as one with effects, so it stands between two that are.
    devices = [operand.device for operand, use in zip(operands, uses, strict=True) if use in (READ, WRITTEN)]
    device = devices[0] if devices else torch.accelerator.current_accelerator(check_available=True) or "cpu"
    turn = ours.take_turn(torch.empty(1, device=device))
    operator(text, uses, read, [*written, turn], numbers)
    ours.take_turn(turn)


def _base(tensor: Any) -> Any:
    base = getattr(tensor, "_inference_mode_base", None) if torch.is_inference_mode_enabled() else tensor._base
    return tensor if base is None else base


def _define() -> Any:
    library = torch.library.Library("purecuda", "DEF")
    arguments = "str launch, str uses, Tensor[] read, Tensor(a!)[] written, Scalar[] numbers"
    library.define(f"traced_launch({arguments}, bool has_effects) -> ()")
    library.impl("traced_launch", _arrange, "CompositeImplicitAutograd")
    # Without the first tag Inductor could choose other strides than the eager program has.
    exact, uncaptured = torch.Tag.needs_exact_strides, torch.Tag.cudagraph_unsafe
    for name, schema, real, fake, tags in (
        ("launch", f"({arguments}) -> ()", _launch, _nothing, [exact]),
        ("launch_with_host_numbers", f"({arguments}) -> ()", _launch_with_host_numbers, _nothing, [exact, uncaptured]),
        ("take_turn", "(Tensor earlier) -> Tensor", torch.empty_like, _empty_like, []),
    ):
        library.define(name + schema, tags=tags)
        library.impl(name, real, "CompositeExplicitAutograd")
        library.impl(name, torch.library.fallthrough_kernel, "Autograd")
        torch.library.register_fake(f"purecuda::{name}", fake, lib=library)
    library._register_effectful_op("purecuda::take_turn", EffectType.ORDERED)
    return library


def _nothing(*arguments: Any) -> None:
    pass


def _empty_like(tensor: Any) -> Any:
    return torch.empty_like(tensor)


_library = _define()  # The operators last as long as this does.

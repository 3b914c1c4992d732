"""What torch.compile traces in place of a launch, and of the calls that make a kernel.

Dynamo reads these functions and does not run them, except for those whose result it is told to take for a constant.
"""

from __future__ import annotations

import sys
from typing import Any

import torch
from torch._dynamo.exc import TorchRuntimeError
from torch._dynamo.symbolic_convert import InstructionTranslator

from purecuda._jit.addresses import has_address
from purecuda._jit.frameworks.calls import keep, kept, uses_of
from purecuda._jit.frameworks.torch_operator import record
from purecuda._jit.frameworks.torch_pieces import Pieces, object_at, plan

_made_while_tracing: set[int] = set()  # The ids of the Code of kernels and modules that traced calls have made.


@torch.compiler.disable  # type: ignore[untyped-decorator,unused-ignore]
def _launch_eagerly(launch: Launch, /, *values: Any, **keywords: Any) -> None:
    found = uses_of(launch.kernel, values, keywords)
    for index, (parameter, value) in enumerate(found.arguments):
        if has_address(parameter, value):
            raise RuntimeError(_address_message(found.label(index)))
    launch.kernel[launch.brackets](*values, **keywords)


def _address_message(label: str) -> str:
    return (
        f"{label} holds a bare address. Under torch.compile, data_ptr() breaks the graph, and PyTorch can then free "
        "the tensor before the kernel runs. Pass the tensor itself or None, or take the address and launch in a "
        "function that has @torch.compiler.disable. With fullgraph=True, a pointer may be given an int from outside "
        "the compiled function"
    )


@torch.compiler.assume_constant_result  # type: ignore[untyped-decorator,unused-ignore]
def _refuse_address(label: str) -> None:
    raise TorchRuntimeError(_address_message(label))  # Dynamo would report a plain RuntimeError as a bug of its own.


class Launch:
    """What `kernel[...]` returns while Dynamo traces."""

    def __init__(self, kernel: Any, brackets: Any) -> None:
        self.kernel, self.brackets = kernel, brackets

    def _trace(self, /, *values: Any, **keywords: Any) -> None:
        pieces = Pieces(self.kernel, self.brackets, values, keywords)
        parts = id(self.kernel), pieces.brackets, pieces.values, pieces.keywords
        problem, text, uses, has_effects, address = _plan(*parts, tuple(pieces.samples))
        if address:
            pieces.find_nulls()
            problem, text, uses, has_effects, address = _plan(*parts, tuple(pieces.samples))
        if address:
            _refuse_address(address)
        if problem:
            torch._dynamo.graph_break(msg=problem)
            _launch_eagerly(self, *values, **keywords)
        else:
            record(text, uses, pieces.operands, has_effects)

    # Dynamo reads _trace in place of __call__. After a break in the graph, __call__ really runs and launches eagerly.
    __call__ = torch.compiler.disable(lambda self, /, *values, **keywords: _launch_eagerly(self, *values, **keywords))
    __call__._torchdynamo_inline = _trace


@torch.compiler.assume_constant_result  # type: ignore[untyped-decorator,unused-ignore]
def _plan(kernel_id: int, *pieces: Any) -> tuple[str, str, str, bool, str]:
    """As plan(), after a message that says why the launch cannot be traced, which is empty if it can.

    A message breaks the graph. The launch is then an eager one, which works or raises what it always does. The last
    item is the label of a pointer whose number must be refused unless it is 0, or is empty.
    """
    kernel = object_at(kernel_id)
    try:
        text, uses, has_effects, has_variables, addresses = plan(kernel, *pieces)
    except Exception as error:
        return f"{type(error).__name__}: {error}", "", "", False, ""
    if has_variables and id(kernel._representative()[0]._code) in _made_while_tracing:
        raise RuntimeError(
            f"{kernel!r} uses a __device__ or __constant__ variable, of which each call of jit() or module() makes a "
            "copy. Make it once, outside the function that torch.compile traces"
        )
    # With fullgraph=True nothing broke the graph, so the address came from outside the function.
    is_unsafe = addresses and not InstructionTranslator.current_tx().one_graph
    return "", text, uses, has_effects, addresses[0] if is_unsafe else ""


def made_once(owner: Any, function: str, values: tuple[Any, ...], keywords: dict[str, Any]) -> Any:
    """The kernel or the module that a method of `owner`, or else a function of purecuda, gives for these constants."""
    constants = {name: _constant(keywords[name]) for name in keywords}
    problem, name = _make(0 if owner is None else id(owner), function, tuple(map(_constant, values)), constants)
    if not problem:
        return getattr(kept, name)
    torch._dynamo.graph_break(msg=problem)
    return _call(owner, function, values, keywords)


def _constant(value: Any) -> Any:
    """Makes symbolic numbers constant, so that PyTorch compiles the function again for each value."""
    if isinstance(value, (int, float)):
        return torch.fx.experimental.symbolic_shapes.guard_scalar(value)
    if isinstance(value, dict):
        return {key: _constant(value[key]) for key in value}
    return type(value)([_constant(each) for each in value]) if type(value) in (tuple, list) else value


@torch.compiler.disable  # type: ignore[untyped-decorator,unused-ignore]
def _call(owner: Any, function: str, values: tuple[Any, ...], keywords: dict[str, Any]) -> Any:
    return getattr(sys.modules["purecuda"] if owner is None else owner, function)(*values, **keywords)


@torch.compiler.assume_constant_result  # type: ignore[untyped-decorator,unused-ignore]
def _make(owner_id: int, function: str, values: tuple[Any, ...], keywords: dict[str, Any]) -> tuple[str, str]:
    try:
        made = _call(object_at(owner_id) if owner_id else None, function, values, keywords)
    except Exception as error:
        return f"{type(error).__name__}: {error}", ""
    if not owner_id:
        _made_while_tracing.add(id(made._code))
    return "", keep(made)

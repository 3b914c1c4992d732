"""What torch.compile traces in place of a launch, and of the calls that make a kernel.

Dynamo reads these functions and does not run them, except for those whose result it is told to take for a constant.
"""

from __future__ import annotations

import sys
from functools import partial
from typing import Any

import torch
from torch._dynamo.exc import TorchRuntimeError
from torch._dynamo.symbolic_convert import InstructionTranslator

from purecuda._jit.addresses import has_address
from purecuda._jit.frameworks.calls import keep, kept, uses_of
from purecuda._jit.frameworks.torch_operator import record
from purecuda._jit.frameworks.torch_pieces import Pieces, object_at, plan
from purecuda._jit.frameworks.torch_tables import refuse_if_also_used, refuse_if_built_inside, table_in
from purecuda._jit.tuning.stores import may_write_elsewhere

_made_while_tracing: set[int] = set()  # The ids of the Code of kernels and modules that traced calls have made.


@torch.compiler.disable  # type: ignore[untyped-decorator,unused-ignore]
def _launch_eagerly(launch: Launch, /, *values: Any, **keywords: Any) -> None:
    refuse_addresses(launch.kernel, values, keywords)
    launch.kernel[launch.brackets](*values, **keywords)


def refuse_addresses(kernel: Any, values: tuple[Any, ...], keywords: dict[str, Any]) -> None:
    """For a launch that really runs inside a compiled function."""
    found = uses_of(kernel, values, keywords)
    for index, (parameter, value) in enumerate(found.arguments):
        if has_address(parameter, value):
            raise RuntimeError(_address_message(found.label(index)))
    if table := table_in(found):
        refuse_if_built_inside(table)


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
        text, uses, has_effects, found, addresses, table = plan(kernel, *pieces)
    except TorchRuntimeError:
        raise
    except Exception as error:
        return f"{type(error).__name__}: {error}", "", "", False, ""
    if found.has_variables and id(kernel._representative()[0]._code) in _made_while_tracing:
        raise RuntimeError(
            f"{kernel!r} uses a __device__ or __constant__ variable, of which each call of jit() or module() makes a "
            "copy. Make it once, outside the function that torch.compile traces"
        )
    address, translator = found.label(addresses[0]) if addresses else "", InstructionTranslator.current_tx()
    if not translator.one_graph:
        problem = table and f"{table} may be a table of addresses, which lead to tensors that PyTorch cannot see"
        return problem, text, uses, has_effects, address
    if address or table:  # With fullgraph=True nothing broke the graph, so they came from outside the function.
        may_write = any(found.arguments[at][0].writes for at in addresses) or may_write_elsewhere(*found.code())
        translator.output.add_graph_finalizer(partial(refuse_if_also_used, address or table, may_write))
    return "", text, uses, has_effects, ""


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

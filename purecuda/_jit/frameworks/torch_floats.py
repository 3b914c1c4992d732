"""Keeps a function from being compiled again for each value of a float that changes, as a learning rate does.

PyTorch makes a constant of any float that an operator takes, unless it is put in a tensor by a multiplication. A CUDA
graph cannot hold a launch that reads such a tensor, so a float stays a constant until it has been seen to change.
"""

from __future__ import annotations

from functools import lru_cache
from typing import Any

import torch
from torch._dynamo.symbolic_convert import TensorifyState


class _History:
    first: float | None = None
    freed_in: object = None  # The latest compilation for which its symbols were made variables again.


@lru_cache(maxsize=1024)
def _history(function: object, expression: str) -> _History:
    return _History()


def _symbols(number: Any) -> list[Any]:
    return sorted((symbol for symbol in number.node.expr.free_symbols if not symbol.is_integer), key=str)


def has_changed(number: Any) -> bool:
    """Whether a symbolic float had another value when the function was first compiled."""
    node, compilation = number.node, torch._guards.CompileContext.current_compile_id()
    if compilation is None or node.hint is None or not _symbols(number):
        return False
    history = _history(compilation.frame_id, str(node.expr))
    if history.first is None:
        history.first = node.hint
    if history.first == node.hint and history.freed_in is None:
        return False
    # Make PyTorch forget that it chose to treat these floats as constants. Do that only once for a compilation: if
    # another operator needs a constant, PyTorch chooses so again and restarts, which would otherwise never end.
    if history.freed_in != compilation:
        history.freed_in = compilation
        TensorifyState.force_specializations -= set(map(str, _symbols(number)))
    return True


def in_tensors(number: Any) -> list[Any]:
    """Host tensors for the float, and then for each float that it is computed from.

    PyTorch keeps a float variable only if it sees that very float multiplied with a tensor.
    """
    node, one = number.node, torch.ones((), dtype=torch.float64, device="cpu")
    hints = node.shape_env.backed_var_to_val
    others = [symbol for symbol in _symbols(number) if symbol != node.expr]
    return [one * number, *(one * node.shape_env.create_symfloatnode(each, hint=float(hints[each])) for each in others)]

"""Keeps a graph's outputs from sharing memory with an input that a launch writes.

Inductor first drops the clone in `launch(state); return state.clone()`, and then has the launch write `state` in place.
The caller would get `state` itself. So would a backward pass that saved the new values, and it reuses their memory.
"""

from __future__ import annotations

import operator
from collections.abc import Collection
from typing import Any

import torch
from torch._higher_order_ops.auto_functionalize import auto_functionalized_v2
from torch._inductor.fx_passes.post_grad import pass_patterns
from torch._inductor.fx_passes.reinplace import inplaceable_ops
from torch._inductor.pattern_matcher import CallFunctionVarArgs, register_graph_pattern

from purecuda._jit.frameworks.torch_bases import is_dense


def clone_outputs_of(launches: Collection[Any]) -> None:
    """Adds a step to Inductor between those two. It matches only these operators."""

    def is_ours(match: Any) -> bool:
        return match.nodes[0].args[0] in launches

    pattern = CallFunctionVarArgs(auto_functionalized_v2)
    register_graph_pattern(pattern, is_ours, pass_dict=pass_patterns[-1])(_clone_outputs)


def _clone_outputs(match: Any, *values: Any, **keywords: Any) -> None:
    for result in list(match.nodes[0].users):
        if (leaving := [user for user in result.users if _leads_out(user)]) and _may_be_in_an_input(result):
            with match.graph.inserting_before(result.next):
                clone = _clone(result)
            for user in leaving:
                user.replace_input_with(result, clone)


def _clone(node: Any) -> Any:
    """It must have the very same strides, or the views that were traced would pick other elements of it."""
    return _call(torch.ops.aten.clone.default, node) if is_dense(node.meta["val"]) else lasting_clone(node)


def lasting_clone(node: Any) -> Any:
    """A clone with the same strides, which PyTorch can neither drop nor compute again."""
    strides = [
        stride if isinstance(stride, int) else _call(torch.ops.aten.sym_stride.int, node, axis)
        for axis, stride in enumerate(node.meta["val"].stride())
    ]
    return _call(torch.ops.purecuda.clone_with_strides.default, node, strides)


def _call(function: Any, tensor: Any, *others: Any) -> Any:
    """Adds a node, with the fake value that Inductor needs on each."""
    node = tensor.graph.call_function(function, (tensor, *others))
    with tensor.meta["val"].fake_mode:
        node.meta["val"] = function(*torch.fx.map_arg(node.args, lambda each: each.meta["val"]))
    return node


def is_view(node: Any) -> bool:
    """split() and its like give a list of views, from which getitem takes one."""
    return bool(getattr((node.args[0] if node.target is operator.getitem else node).target, "is_view", False))


def _leads_out(node: Any) -> bool:
    return node.op == "output" or (is_view(node) and any(map(_leads_out, node.users)))


def _may_be_in_an_input(node: Any) -> bool:
    """Follows the operators that Inductor may run in place back to the first tensor."""
    while node.op != "placeholder":
        if node.target is operator.getitem and node.args[0].target is auto_functionalized_v2:
            call, position = node.args
            bases = call.kwargs["_all_bases"]
            first = len(call.meta["val"]) - len(bases)  # The operator's own results come before the written bases.
            if position < first:
                return False
            node = bases[position - first]
        elif is_view(node) or node.target in inplaceable_ops or "scatter" in str(node.target):
            node = node.args[0]
        else:
            return False
    return True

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
    for result in [each for each in match.nodes[0].users if any(map(_leads_out, each.users))]:
        if not _may_be_in_an_input(result):
            continue
        views = _with_its_views(result)
        if any(map(_counts_gaps, views)):  # Those views must stay on the input, so each output is cloned by itself.
            for view in views:
                _clone_for([user for user in view.users if user.op == "output"], view)
        else:
            _clone_for([*filter(_leads_out, result.users)], result)


def _clone_for(users: list[Any], node: Any) -> None:
    if users:
        with node.graph.inserting_after(node):
            clone = node.graph.call_function(torch.ops.aten.clone.default, (node,))
        with node.meta["val"].fake_mode:
            clone.meta["val"] = node.meta["val"].clone()
        for user in users:
            user.replace_input_with(node, clone)


def _with_its_views(node: Any) -> list[Any]:
    return [node, *(view for user in node.users if _is_view(user) for view in _with_its_views(user))]


def _counts_gaps(node: Any) -> bool:
    """Whether its strides step over gaps. A clone has none, so they would pick other elements of a clone."""
    return node.target is torch.ops.aten.as_strided.default and not is_dense(node.args[0].meta["val"])


def _is_view(node: Any) -> bool:
    """split() and its like give a list of views, from which getitem takes one."""
    return bool(getattr((node.args[0] if node.target is operator.getitem else node).target, "is_view", False))


def _leads_out(node: Any) -> bool:
    return node.op == "output" or (_is_view(node) and any(map(_leads_out, node.users)))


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
        elif _is_view(node) or node.target in inplaceable_ops or "scatter" in str(node.target):
            node = node.args[0]
        else:
            return False
    return True

"""Launches that follow the addresses in an array, a "table". PyTorch cannot see which tensors those reach.

So it may free them, or move its own work on them past the launch. Such a launch breaks the graph where that is allowed.
"""

from __future__ import annotations

import re
import sys
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from types import CodeType
from typing import Any

import torch
from torch._dynamo import convert_frame, utils
from torch._dynamo.exc import TorchRuntimeError
from torch._subclasses.fake_tensor import unset_fake_temporarily

from purecuda._jit.addresses import HIDING_ELEMENTS, points_to_pointers
from purecuda._jit.frameworks.calls import Uses
from purecuda._jit.tuning.stores import follows_addresses
from purecuda.core._interop.strides import extreme_offsets

_follows_addresses = lru_cache(maxsize=256)(follows_addresses)


def table_in(found: Uses) -> str:
    """The label of the first argument that may be a table, or "" if there is none."""
    for index, (parameter, value) in enumerate(found.arguments):
        if parameter.kind in ("pointer", "tensor") and value is not None:
            may_hide = parameter.element in HIDING_ELEMENTS
            if points_to_pointers(parameter) or (may_hide and _follows_addresses(*found.code())):
                return found.label(index)
    return ""


def refuse_if_built_inside(table: str) -> None:
    """Raises if a compiled function that is running takes data_ptr(). After that, its tensors die at their last use."""
    frame, running = sys._getframe().f_back, []
    while frame is not None:
        if frame.f_code in utils.orig_code_map:  # Dynamo has rewritten it.
            running.append(frame.f_code)
        frame = frame.f_back
    if running and _takes_addresses(tuple(running), len(utils.graph_break_reasons)):
        raise TorchRuntimeError(
            f"{table} may be a table of addresses, and the compiled function calls data_ptr(). That breaks the graph, "
            "and PyTorch can then free the tensor before the kernel runs. Build the table outside the compiled "
            "function, or build it and launch in one function that has @torch.compiler.disable"
        )


def _function(file: str, name: str) -> tuple[str, str]:
    """What follows a break is compiled under a name of its own."""
    return file, re.sub(r"^torch_dynamo_resume_in_(.*)_at_\d+$", r"\1", name)


@lru_cache(maxsize=256)
def _takes_addresses(running: tuple[CodeType, ...], breaks_so_far: int) -> bool:
    """Whether one of these calls data_ptr(), or had its graph broken in a call of a function that does."""
    codes = [each() for each in (*convert_frame.input_codes.seen, *convert_frame.output_codes.seen)]
    takers = {_function(code.co_filename, code.co_name) for code in codes if code and "data_ptr" in code.co_names}
    stacks = [[_function(each.filename, each.name) for each in why.user_stack] for why in utils.graph_break_reasons]
    calls = {pair for stack in stacks for pair in pairwise(stack)}
    while callers := {caller for caller, callee in calls if callee in takers} - takers:
        takers |= callers
    return any(_function(code.co_filename, code.co_name) in takers for code in running)


def refuse_if_also_used(label: str, may_write: bool, module: Any) -> None:
    """Raises if the graph writes an input that an address leads to, or uses one that the kernel may write.

    Dynamo calls this when the graph in `module` is complete. It sees the values of the call that is being compiled.
    """
    graphs = [each.graph for each in module.modules() if isinstance(each, torch.fx.GraphModule)]
    launches = [node for graph in graphs for node in graph.nodes if node.target is torch.ops.purecuda.traced_launch]
    written = [each.meta["example_value"] for node in launches for each in node.args[3]]
    inputs = [node for node in module.graph.find_nodes(op="placeholder") if "grapharg" in node.meta]
    values = {node: node.meta["grapharg"].example for node in inputs}
    with unset_fake_temporarily():
        words = [*_words([*values.values(), *(number for node in launches for number in node.args[4])])]
        for node, value in values.items():
            if not (type(value) in (torch.Tensor, torch.nn.Parameter) and value.layout is torch.strided):
                continue
            fake, start = node.meta["example_value"], value.data_ptr()
            is_written = fake._version > 0 or any(torch._C._is_alias_of(fake, each) for each in written)
            end = start + value.itemsize * (1 + extreme_offsets(value.shape, value.stride())[1]) * bool(value.numel())
            if (may_write or is_written) and any(((each >= start) & (each < end)).any() for each in words):
                raise TorchRuntimeError(
                    f"{label} leads by an address to {node.meta['grapharg'].source.name}, which the compiled function "
                    "uses too, so PyTorch could reorder the two. Pass the tensor itself, or launch outside the function"
                )


def _words(values: list[Any]) -> Iterator[Any]:
    """Tensors of the numbers that could be addresses."""
    for value in values:
        if isinstance(value, (int, torch.SymInt)):
            yield torch.tensor((value if isinstance(value, int) else value.node.hint or 0) % 2**63, device="cpu")
        elif type(value) is torch.Tensor and value.dtype in (torch.int64, torch.uint64, torch.uint8):
            data = value.contiguous().view(-1).view(torch.uint8)
            yield data[: len(data) // 8 * 8].clone().view(torch.int64)

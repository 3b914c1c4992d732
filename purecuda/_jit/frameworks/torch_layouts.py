"""Hands a launch's operands through Inductor, so that the kernel sees the strides and aliases of the eager program.

PyTorch's own ways to do so fail with symbolic sizes (2.11 to 2.13). A view that an operator writes may get the
offset 0, and `needs_exact_strides` fails an assertion where a tensor must be cloned. So the operator takes whole bases
and the numbers that describe their views, and itself copies a tensor that Inductor has given other strides.
"""

from __future__ import annotations

import json
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

import torch
from torch.utils._sympy.interp import sympy_interp
from torch.utils._sympy.reference import PythonReferenceAnalysis

from purecuda._jit.frameworks.torch_bases import bases_for, in_graph, in_plain_type, is_dense, to_write, write_back
from purecuda._jit.frameworks.torch_gradients import keep_old_values
from purecuda.core._interop.strides import dense_strides

# What a launch does with each operand. The last two are numbers that come in a tensor on the host.
READ, WRITTEN, NUMBER, HOST_FLOAT, NUMPY_SCALAR = "rwnfs"


def pack_for(operator: Callable[..., None], uses: str, operands: Sequence[Any]) -> None:
    """Calls `operator` with the layout as text, the tensors that are read, those that are written, and the numbers."""
    tensors = [operand for use, operand in zip(uses, operands, strict=True) if use != NUMBER]
    found = bases_for(tensors, [operand for use, operand in zip(uses, operands, strict=True) if use == WRITTEN])
    base_of = dict(zip(map(id, tensors), found, strict=True))
    bases = {id(base): base for base in found if base is not None}
    for base in bases.values():
        keep_old_values(base)
    written = [*map(to_write, bases.values())]
    read: list[Any] = []
    numbers: list[Any] = []

    def add(to: list[Any], *values: Any) -> int:
        to += values
        return len(to) - len(values)

    steps: list[tuple[Any, ...]] = []
    for use, operand in zip(uses, operands, strict=True):
        if use == NUMBER:
            steps.append((use, add(numbers, operand)))
            continue
        if (base := base_of[id(operand)]) is not None:
            use, place = WRITTEN, list(bases).index(id(base))
        else:
            base, place = operand, add(read, in_plain_type(operand))
        view = None
        if base is not operand or (written if use == WRITTEN else read)[place].dtype is not operand.dtype:
            part, whole = map(in_graph, (operand, base)) if use == WRITTEN else (operand, base)
            first = add(numbers, _distance(part, whole), *part.shape, *part.stride())
            view = first, operand.dim(), str(operand.dtype).removeprefix("torch.")
        steps.append((use, place, view))
    as_traced = [*read, *(in_graph(in_plain_type(base)) for base in bases.values())]
    strides = [None if is_dense(tensor) else add(numbers, *tensor.stride()) for tensor in as_traced]
    operator(json.dumps([steps, strides], separators=(",", ":")), read, written, numbers)
    for base, tensor in zip(bases.values(), written, strict=True):
        if tensor is not base:
            write_back(base, tensor)


def _distance(part: Any, whole: Any) -> Any:
    """How many bytes after `whole` its view `part` starts.

    It is computed afresh from the symbols, since the graph's own node for an offset may differ from the traced value.
    """
    offsets = part.storage_offset(), whole.storage_offset()
    nodes = [each.node for each in offsets if isinstance(each, torch.SymInt)]
    start, origin = (each.node.expr if isinstance(each, torch.SymInt) else each for each in offsets)
    distance = start * part.itemsize - origin * whole.itemsize
    if not (symbols := getattr(distance, "free_symbols", None)):
        return int(distance)
    values = {symbol: nodes[0].shape_env.create_symintnode(symbol, hint=None) for symbol in symbols}
    return sympy_interp(PythonReferenceAnalysis, values, distance)


@lru_cache(maxsize=1024)
def _decoded(layout: str) -> tuple[list[Any], list[tuple[int, int | None]]]:
    steps, strides = json.loads(layout)
    return steps, list(enumerate(strides))


def unpack_for(
    launch: Callable[[Sequence[Any]], None], layout: str, read: list[Any], written: list[Any], numbers: list[Any]
) -> None:
    """Calls `launch` with the operands that were packed."""
    steps, all_strides = _decoded(layout)
    tensors, count, is_copied = read + written, len(read), False
    for at, first in all_strides:
        tensor = tensors[at]
        if first is None and tensor.is_contiguous():
            continue
        strides = dense_strides(tensor.shape) if first is None else numbers[first : first + tensor.dim()]
        if tensor.stride() != tuple(strides) and _differ(tensor, strides):
            tensors[at], is_copied = _copy(tensor.new_empty_strided(tensor.shape, strides), tensor), True
    operands = []
    for step in steps:
        if (use := step[0]) == NUMBER:
            operands.append(numbers[step[1]])
            continue
        tensor = tensors[count + step[1] if use == WRITTEN else step[1]]
        if step[2]:
            tensor = _view(tensor, numbers, *step[2])
        if use != READ and use != WRITTEN:
            tensor = tensor.item() if use == HOST_FLOAT else tensor.cpu().numpy()[()]
        operands.append(tensor)
    launch(operands)
    if is_copied:
        for given, used in zip(written, tensors[count:], strict=True):
            if used is not given:
                _copy(given, used)


def clone_with_strides(tensor: Any, strides: Sequence[int]) -> Any:
    """If it has these strides already, its gaps are copied too, since as_strided() can read them."""
    clone = tensor.new_empty_strided(tensor.shape, strides)
    if _differ(tensor, strides):
        return _copy(clone, tensor)
    span = [clone.untyped_storage().nbytes() // clone.itemsize]
    clone.as_strided(span, [1]).copy_(tensor.as_strided(span, [1]))
    return clone


def _differ(tensor: Any, strides: Sequence[int]) -> bool:
    axes = zip(tensor.shape, tensor.stride(), strides, strict=True)
    return bool(tensor.numel()) and any(size > 1 and stride != wanted for size, stride, wanted in axes)


def _copy(target: Any, source: Any) -> Any:
    """copy_() refuses a target with a stride of 0."""
    once = tuple(slice(None if stride else 1) for stride in target.stride())
    target[once].copy_(source[once])
    return target


def _view(base: Any, numbers: list[Any], first: int, rank: int, dtype_name: str) -> Any:
    dtype, middle = getattr(torch, dtype_name), first + 1 + rank
    offset = (base.storage_offset() * base.itemsize + numbers[first]) // dtype.itemsize
    shape, strides = numbers[first + 1 : middle], numbers[middle : middle + rank]
    if dtype is base.dtype:
        return base.as_strided(shape, strides, offset)
    return base.new_empty(0, dtype=dtype).set_(base.untyped_storage(), offset, shape, strides)

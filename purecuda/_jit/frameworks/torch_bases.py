"""Chooses the tensors that the operator writes, so that PyTorch's rewriting of the graph cannot lose a write.

A view's "base" is the tensor that it was taken from. PyTorch rewrites a write to a view as making a new value of its
base. Inductor then has the operator write either the old base in place, or a clone of it.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import torch
from torch._subclasses.functional_tensor import FunctionalTensor
from torch.fx.experimental.proxy_tensor import get_proxy_mode, get_proxy_slot
from torch.fx.experimental.symbolic_shapes import statically_known_true

# The operators that Inductor drops where they change no value.
_MAY_VANISH = {
    *("clone", "copy", "_to_copy", "convert_element_type", "device_put", "repeat", "constant_pad_nd", "cat"),
    *("slice_scatter", "add", "sub", "mul", "div", "pow", "ceil", "floor", "round", "trunc"),
}
_SIGNED = {1: torch.int8, 2: torch.int16, 4: torch.int32, 8: torch.int64}
_COMMON = {*_SIGNED.values(), torch.bool, torch.uint8, torch.float16, torch.bfloat16, torch.float32, torch.float64}


def bases_for(tensors: Sequence[Any], written: Sequence[Any]) -> list[Any]:
    """For each tensor, the written base that it must be rebuilt from, or None if it can be passed as it is.

    A tensor that is only read needs this too. If Inductor cloned the base, the two would no longer share memory.
    """
    found = []
    for tensor in tensors:
        own = _base(tensor)
        # detach() and a view with another dtype count as bases, so two bases can share memory. If both were written,
        # copying the second back would undo the first. So take the one that covers the others.
        rivals = [_base(other) for other in written if torch._C._is_alias_of(tensor, other)]
        widest = next((each for each in rivals if all(_covers(each, other) for other in rivals)), None)
        if widest is None:
            found.append(tensor if any(tensor is other for other in written) else None)
        else:
            found.append(widest if _covers(widest, own) else None)
    return found


def _base(tensor: Any) -> Any:
    base = getattr(tensor, "_inference_mode_base", None) if torch.is_inference_mode_enabled() else tensor._base
    return tensor if base is None else base


def in_graph(tensor: Any) -> Any:
    """The tensor that the graph has for it. Read strides and offsets there, since a written base's own are stale."""
    return tensor.from_functional() if isinstance(tensor, FunctionalTensor) else tensor


def _covers(one: Any, other: Any) -> bool:
    if one is other:
        return True
    one, other = in_graph(one), in_graph(other)
    start, other_start = (each.storage_offset() * each.itemsize for each in (one, other))
    reach = 1 + sum((size - 1) * stride for size, stride in zip(other.shape, other.stride(), strict=True))
    is_inside = statically_known_true(other_start + reach * other.itemsize <= start + one.numel() * one.itemsize)
    return bool(is_dense(one) and statically_known_true(start <= other_start) and is_inside)


def is_dense(tensor: Any) -> bool:
    """Whether it is surely contiguous. Unlike is_contiguous(), this adds no guard that could force a recompilation."""
    expected = 1
    for size, stride in zip(reversed(tensor.shape), reversed(tensor.stride()), strict=True):
        if not (statically_known_true(size == 1) or statically_known_true(stride == expected)):
            return False
        expected = expected * size
    return True


def is_exotic(tensor: Any) -> bool:
    """Inductor fails on an operator that writes anything, if one of its tensors has such a dtype."""
    return bool(tensor.is_complex() or tensor.dtype is torch.float8_e8m0fnu)


def in_plain_type(tensor: Any) -> Any:
    if not is_exotic(tensor):
        return tensor
    return torch.view_as_real(tensor) if tensor.is_complex() else tensor.view(torch.uint8)


def to_write(base: Any) -> Any:
    """What the operator writes: the base itself if that is safe, or else a copy that Inductor cannot optimise away.

    The copy may have another dtype, and must be given to `write_back` afterwards.
    """
    if not (is_exotic(base) or _base(base) is not base or _is_unsafe_in_place(base)):
        return base
    plain = in_plain_type(base)
    if plain.dtype not in _COMMON:  # where() lacks the 8-bit floats and the wide unsigned integers.
        plain = plain.view(_SIGNED[plain.itemsize])
    return torch.where(torch.ones((), dtype=torch.bool, device=base.device), plain, plain)


def write_back(base: Any, copy: Any) -> None:
    if copy.dtype is not base.dtype:
        base.copy_(torch.view_as_complex(copy) if base.is_complex() else copy.view(base.dtype))
    elif node := node_of(base.copy_(copy)):  # If Inductor drops this one, what remains is our own copy.
        node.meta["is_purecuda_copy"] = True


def _is_unsafe_in_place(base: Any) -> bool:
    if (node := node_of(base)) is None:
        return False
    # Where Inductor must clone an input that starts inside its storage, it reads from the wrong place.
    if not statically_known_true(in_graph(base).storage_offset() == 0):
        return True
    while getattr(node.target, "is_view", False) or _name(node) == "_unsafe_view":
        if node.target is torch.ops.aten.view.dtype:  # Inductor gives the operator a copy, and loses the write.
            return True
        node = node.args[0]
    # After Inductor has dropped an x.clone(), it may write x itself. Our copy costs nothing here, as the two are fused.
    return _name(node) in _MAY_VANISH and "is_purecuda_copy" not in node.meta


def node_of(tensor: Any) -> Any:
    """The node that computes its values, or None if no graph for Inductor is being made."""
    if (mode := get_proxy_mode()) is None or not isinstance(tensor, FunctionalTensor):
        return None
    return get_proxy_slot(in_graph(tensor), mode.tracer, None, lambda slot: slot.proxy.node)


def _name(node: Any) -> str | None:
    return getattr(getattr(node.target, "overloadpacket", None), "__name__", None)

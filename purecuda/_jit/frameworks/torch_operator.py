"""The PyTorch operators that stand for a launch in a traced graph.

They serve all kernels. PyTorch's caches know an operator only by its name, so which tensors are written must show in
its arguments, or a kernel whose `const` was edited would get the old graph.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import Any

import torch
from torch._inductor import lowering
from torch._inductor.virtualized import V
from torch._library.effects import EffectType

from purecuda._jit.frameworks.calls import launcher
from purecuda._jit.frameworks.torch_floats import has_changed, in_tensors
from purecuda._jit.frameworks.torch_layouts import (
    HOST_FLOAT,
    NUMBER,
    NUMPY_SCALAR,
    READ,
    WRITTEN,
    clone_with_strides,
    pack_for,
    unpack_for,
)
from purecuda._jit.frameworks.torch_outputs import clone_outputs_of
from purecuda._jit.frameworks.torch_pieces import Pieces, plan
from purecuda._jit.frameworks.torch_uncached import uncached


def record(text: str, uses: str, operands: Sequence[Any], has_effects: bool) -> None:
    """Puts the launch in the graph. Autograd does not see it, as it does not see an eager one."""
    read = [operands[at] for at in range(len(uses)) if uses[at] in (READ, NUMPY_SCALAR)]
    written = [operands[at] for at in range(len(uses)) if uses[at] == WRITTEN]
    numbers = [operands[at] for at in range(len(uses)) if uses[at] == NUMBER]
    with torch.no_grad():
        torch.ops.purecuda.traced_launch(text, uses, read, written, numbers, has_effects)


def record_directly(kernel: Any, brackets: Any, values: Sequence[Any], keywords: dict[str, Any]) -> None:
    """For the tracers that run Python on fake tensors, such as the one for a custom operator's backward."""
    pieces = Pieces(kernel, brackets, values, keywords)
    text, uses, has_effects, *_ = plan(kernel, pieces.brackets, pieces.values, pieces.keywords, pieces.samples)
    if torch._guards.CompileContext.try_get() is not None:
        # The key of torch.compile's cache on disk covers only what Dynamo saw. On a hit this code would not run, and
        # the graph would name a kernel that has been edited or was never kept.
        torch.ops.purecuda.take_turn(uncached(_dummy_beside(uses, pieces.operands)))
    record(text, uses, pieces.operands, has_effects)


def _arrange(text: str, uses: str, read: list[Any], written: list[Any], numbers: list[Any], has_effects: bool) -> None:
    """Implements `traced_launch`. It runs after Dynamo, where tensors' bases and symbolic numbers can be seen."""
    sources = {READ: (each_read := iter(read)), NUMPY_SCALAR: each_read, WRITTEN: iter(written), NUMBER: iter(numbers)}
    operands = [next(sources[use]) for use in uses]
    for at, operand in enumerate(operands[:]):
        if isinstance(operand, torch.SymFloat) and has_changed(operand):
            operands[at], *others = in_tensors(operand)
            operands += others
            uses = uses[:at] + HOST_FLOAT + uses[at + 1 :] + HOST_FLOAT * len(others)
    ours = torch.ops.purecuda
    launch = ours.launch_with_host_numbers if HOST_FLOAT in uses or NUMPY_SCALAR in uses else ours.launch
    if not has_effects:
        return pack_for(partial(launch, text), uses, operands)
    # PyTorch keeps operators with effects in order, but such an operator may not write tensors. So the launch is tied
    # between two that have effects, by a dummy tensor that it claims to write.
    turn = ours.take_turn(_dummy_beside(uses, operands))
    pack_for(partial(launch, text), uses + WRITTEN, [*operands, turn])
    ours.take_turn(turn)


def _dummy_beside(uses: str, operands: Sequence[Any]) -> Any:
    devices = [operand.device for operand, use in zip(operands, uses, strict=True) if use in (READ, WRITTEN)]
    return torch.empty(1, device=devices[0] if devices else "cuda" if torch.cuda.is_available() else "cpu")


def _launch(text: str, layout: str, read: list[Any], written: list[Any], numbers: list[Any]) -> None:
    unpack_for(launcher(text), layout, read, written, numbers)


def _nothing(*arguments: Any) -> None:
    pass


def _empty_like(tensor: Any) -> Any:
    return torch.empty_like(tensor)


def _empty_strided(tensor: Any, strides: Sequence[Any]) -> Any:
    return tensor.new_empty_strided(tensor.shape, strides)


def _lower_after_readers(operator: Any) -> None:
    """Inductor puts off `x * 2` until it is needed, and would then compute it after a launch has written x."""
    lowering.make_fallback(operator, warn=False)
    as_usual = lowering.lowerings[operator]

    def lower(launch: str, layout: str, read: list[Any], written: list[Any], numbers: list[Any]) -> Any:
        for tensor in written:
            tensor.realize()
            V.graph.mark_buffer_mutated(tensor.get_name())
        return as_usual(launch, layout, read, written, numbers)

    lowering.lowerings[operator] = lower


def _define() -> Any:
    library = torch.library.Library("purecuda", "DEF")
    operands = "Tensor[] read, Tensor(a!)[] written, Scalar[] numbers"
    library.define(f"traced_launch(str launch, str uses, {operands}, bool has_effects) -> ()")
    library.impl("traced_launch", _arrange, "CompositeImplicitAutograd")
    launch, in_order = f"(str launch, str layout, {operands}) -> ()", torch.Tag.needs_fixed_stride_order
    for name, schema, real, fake, tags in (
        ("launch", launch, _launch, _nothing, [in_order]),
        # A CUDA graph would replay this one with the numbers that it had when it was captured.
        ("launch_with_host_numbers", launch, _launch, _nothing, [in_order, torch.Tag.cudagraph_unsafe]),
        ("clone_with_strides", "(Tensor tensor, SymInt[] strides) -> Tensor", clone_with_strides, _empty_strided, []),
        ("take_turn", "(Tensor earlier) -> Tensor", _empty_like, _empty_like, []),
    ):
        library.define(name + schema, tags=tags)
        library.impl(name, real, "CompositeExplicitAutograd")
        library.impl(name, torch.library.fallthrough_kernel, "Autograd")
        torch.library.register_fake(f"purecuda::{name}", fake, lib=library)
    _lower_after_readers(torch.ops.purecuda.launch.default)
    _lower_after_readers(torch.ops.purecuda.launch_with_host_numbers.default)
    lowering.make_fallback(torch.ops.purecuda.clone_with_strides.default, warn=False)
    clone_outputs_of((torch.ops.purecuda.launch.default, torch.ops.purecuda.launch_with_host_numbers.default))
    library._register_effectful_op("purecuda::take_turn", EffectType.ORDERED)
    return library


_library = _define()  # The operators last as long as this does.

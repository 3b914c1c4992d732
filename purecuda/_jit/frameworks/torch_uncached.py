"""An operator that does nothing but keep its graph out of torch.compile's cache on disk.

PyTorch has no switch for one graph, but it never stores one with a higher-order operator that is not `cacheable`.
"""

from __future__ import annotations

from typing import Any

import torch
from torch._C import DispatchKey
from torch._inductor import lowering
from torch._ops import HigherOrderOperator
from torch._subclasses.fake_tensor import FakeTensorMode
from torch.fx.experimental.proxy_tensor import ProxyTorchDispatchMode, track_tensor_tree


class _Uncached(HigherOrderOperator):  # type: ignore[misc,unused-ignore]
    """Takes a dummy tensor and gives another, which must be used, or the call is dropped from the graph."""

    def __init__(self) -> None:
        super().__init__("purecuda_uncached", cacheable=False)

    def __call__(self, dummy: Any) -> Any:
        return super().__call__(dummy)


def _fake(mode: Any, dummy: Any) -> Any:
    with mode:
        return torch.empty_like(dummy)


def _functional(context: Any, dummy: Any) -> Any:
    plain = context.unwrap_tensors(dummy)
    with context.redispatch_to_next():
        return context.wrap_tensors(uncached(plain))


def _traced(mode: Any, dummy: Any) -> Any:
    node = mode.tracer.create_proxy("call_function", uncached, (mode.tracer.unwrap_proxy(dummy),), {})
    return track_tensor_tree(uncached(dummy), node, constant=None, tracer=mode.tracer)


uncached = _Uncached()
uncached.fallthrough(DispatchKey.AutogradCPU)
uncached.fallthrough(DispatchKey.AutogradCUDA)
uncached.py_impl(DispatchKey.CompositeExplicitAutograd)(torch.empty_like)
uncached.py_impl(FakeTensorMode)(_fake)
uncached.py_impl(ProxyTorchDispatchMode)(_traced)
uncached.py_functionalize_impl(_functional)
lowering.lowerings[uncached] = lambda dummy: dummy

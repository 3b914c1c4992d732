"""Keeps launches in the program's order. XLA orders calls only by their arrays, and cannot see a __device__ variable.

JAX keeps operations with an ordered effect in order, but jax.ffi cannot give a call one. So a launch is tied between
two `turns`, which have that effect and do nothing: it reads the dummy array of the first, and writes one for the next.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import jax
from jax._src import core, effects
from jax.interpreters import batching, mlir

from purecuda._jit.frameworks.jax_loops import keep_in_loops


class _InOrder(effects.Effect):  # type: ignore[misc,unused-ignore]
    def __str__(self) -> str:
        return "a launch that uses a __device__ variable"


def turns(target: str, **attributes: Any) -> Callable[..., Any]:
    """A function that takes any dummy arrays and gives a new one. It is a call of `target`, with these attributes.

    Its keyword `writer` is the kernel's name if that may write a variable, and else empty.
    """
    effect, primitive = _InOrder(), core.Primitive("purecuda_turn")
    dummy = core.ShapedArray((1,), jax.numpy.uint8)
    for kind in "ordered", "shardable_ordered", "lowerable", "control_flow_allowed", "custom_derivatives_allowed":
        getattr(effects, f"{kind}_effects").add_type(_InOrder)
    effects.remat_allowed_effects.add_type(_InOrder)
    keep_in_loops(effect)

    def lower(context: Any, *dummies: Any, writer: str) -> Any:
        token = core.abstract_token
        with_tokens = context.replace(avals_in=[token, *context.avals_in], avals_out=[token, *context.avals_out])
        call = jax.ffi.ffi_lowering(target, has_side_effect=True)
        later, result = call(with_tokens, context.tokens_in.get(effect), *dummies, **attributes)
        context.set_tokens_out(context.tokens_in.update_tokens(mlir.TokenSet({effect: later})))
        return [result]

    def batch(axis: Any, dummies: Any, axes: Any, writer: str) -> Any:
        if writer:
            raise NotImplementedError(
                f"{writer} may write a __device__ variable, which all items of a vmap would share, and JAX would "
                "launch it even for items that do not take its branch. Use jax.lax.map, or keep the value in an array"
            )
        return primitive.bind(*dummies, writer=writer), None

    # Eager calls are in order anyway.
    primitive.def_impl(lambda *dummies, writer: jax.numpy.zeros(dummy.shape, dummy.dtype))
    primitive.def_effectful_abstract_eval(lambda *dummies, writer: (dummy, {effect}))
    batching.fancy_primitive_batchers[primitive] = batch  # Unlike a plain rule, it is asked even if nothing is batched.
    mlir.register_lowering(primitive, lower)
    return primitive.bind  # type: ignore[no-any-return,unused-ignore]

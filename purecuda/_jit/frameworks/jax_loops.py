"""Keeps a launch with an effect in its loop while JAX differentiates, or refuses where that cannot be done.

JAX moves all that does not depend on the loop's arrays out of a scan, whatever its effects, and may run a loop twice.
A primitive cannot opt out, so JAX's own rules for loops are wrapped. They are unchanged for loops without the effect.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from jax import lax
from jax._src.interpreters import ad, partial_eval
from jax._src.lax.control_flow import loops


def keep_in_loops(effect: object) -> None:
    def has_effect(*parameters: Any) -> bool:
        return any(effect in getattr(each, "effects", ()) for each in parameters)

    def refuse_if_in(parameters: dict[str, Any], advice: str) -> None:
        if has_effect(*parameters.values()):
            raise NotImplementedError(
                f"JAX would move or repeat {effect} when it differentiates this loop. {advice}, or keep the value in "
                "an array that the kernel is given"
            )

    def hoist(rule: Callable[..., Any], body: Any, constants: Any, residuals: int, *rest: Any) -> Any:
        if has_effect(body):
            return body, list(constants), [False] * residuals, []
        return rule(body, constants, residuals, *rest)

    def split(loop: Any, advice: str, rule: Callable[..., Any], trace: Any, *tracers: Any, **parameters: Any) -> Any:
        if has_effect(*parameters.values()) and all(each.is_known() for each in tracers):
            return trace.default_process_primitive(loop, tracers, parameters)  # No derivative passes through it.
        refuse_if_in(parameters, advice)
        return rule(trace, *tracers, **parameters)

    def linearize(advice: str, rule: Callable[..., Any], *values: Any, **parameters: Any) -> Any:
        refuse_if_in(parameters, advice)
        return rule(*values, **parameters)

    def checkpoint(rule: Callable[..., Any], policy: Any, unknown: Any, instantiated: Any, equation: Any) -> Any:
        if has_effect(equation) and not any(unknown):  # Its results are saved, so that it is not run again.
            return equation, None, [False] * len(equation.outvars), [False] * len(equation.outvars), []
        refuse_if_in(equation.params, "Put jax.checkpoint inside the body of a scan")
        return rule(policy, unknown, instantiated, equation)

    def wrap(rules: dict[Any, Any], key: Any, wrapper: Callable[..., Any], *values: Any) -> None:
        rules[key] = partial(wrapper, *values, rules[key])

    if hasattr(loops, "_scan_known_hoisting"):
        wrap(vars(loops), "_scan_known_hoisting", hoist)
    else:
        wrap(partial_eval.custom_partial_eval_rules, lax.scan_p, split, lax.scan_p, "Use JAX 0.8 to 0.11")
        wrap(ad.primitive_linearizations, lax.scan_p, linearize, "Use JAX 0.8 to 0.11")
    advice = "Use lax.scan, apply lax.stop_gradient to the loop's inputs"
    wrap(partial_eval.custom_partial_eval_rules, lax.while_p, split, lax.while_p, advice)
    for loop in lax.scan_p, lax.while_p:
        wrap(partial_eval.partial_eval_jaxpr_custom_rules, loop, checkpoint)

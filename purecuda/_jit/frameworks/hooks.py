"""How a traced launch finds its way to an adapter. Neither framework is imported, and an eager launch pays nothing.

torch.compile reads a function's bytecode instead of running it. If the function has `_torchdynamo_inline`, that one is
read in its place. PyTorch marks its own wrappers so.
"""

from __future__ import annotations

import sys

from purecuda.core._interop.arrays.pytorch_trace import is_faking

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any, TypeVar

    Function = TypeVar("Function", bound=Callable[..., Any])


def traced_as(replacement: Callable[..., Any]) -> Callable[[Function], Function]:
    """The replacement must have no defaults and no closure, which PyTorch would look for on the original."""

    def mark(function: Function) -> Function:
        vars(function)["_torchdynamo_inline"] = replacement
        return function

    return mark


def _brackets(kernel: Any, brackets: Any) -> Any:
    from purecuda._jit.frameworks.torch_tracing import Launch

    return Launch(kernel, brackets)


def _member(module: Any, name: str) -> Any:
    if name.startswith("_"):
        raise AttributeError(name)
    return _item(module, name)


def _item(module: Any, name: str) -> Any:
    from purecuda._jit.frameworks.torch_tracing import made_once

    return made_once(module, "__getitem__", (name,), {})


def _instance(kernel: Any, /, *values: Any, **keywords: Any) -> Any:
    from purecuda._jit.frameworks.torch_tracing import made_once

    return made_once(kernel, "instance", values, keywords)


def _tune(kernel: Any, /, *values: Any, **keywords: Any) -> Any:
    from purecuda._jit.frameworks.torch_tracing import made_once

    return made_once(kernel, "tune", values, keywords)


def _jit(source: Any, **options: Any) -> Any:
    from purecuda._jit.frameworks.torch_tracing import made_once

    return made_once(None, "jit", (source,), options)


def _module(source: Any, **options: Any) -> Any:
    from purecuda._jit.frameworks.torch_tracing import made_once

    return made_once(None, "module", (source,), options)


traceable = traced_as(_brackets)
traceable_member, traceable_item, traceable_instance = traced_as(_member), traced_as(_item), traced_as(_instance)
traceable_jit, traceable_module, traceable_tune = traced_as(_jit), traced_as(_module), traced_as(_tune)


def keep_dynamo_out(*functions: Any) -> None:
    """Tells torch.compile to skip these functions, at which launches begin, and all that they call.

    When it gives up on a user's function, it compiles each function that is called from there. For ours that would take
    seconds, and gain nothing.
    """
    frames = sys.modules.get("torch._C._dynamo.eval_frame")
    if frames is not None and hasattr(frames, "_FrameExecStrategy"):  # From PyTorch 2.7.
        skip = frames._FrameExecStrategy(frames._FrameAction.SKIP, frames._FrameAction.SKIP)
        for function in filter(None, functions):
            frames.set_code_exec_strategy(function.__code__, skip)


def are_traced(values: Iterable[object]) -> bool:
    """Whether PyTorch is running the caller on tensors without data, as torch.export does.

    What JAX traces is refused, since its arrays cannot be written in place.
    """
    for value in values:
        kind = type(value)
        if kind.__module__.startswith("torch") and kind.__name__ in ("FakeTensor", "FunctionalTensor", "SymInt"):
            return True
        if kind.__module__.startswith("jax") and kind.__name__.endswith(("Tracer", "ShapeDtypeStruct")):
            raise TypeError(
                f"a plain launch cannot take a {kind.__name__}: under JAX, write `out = kernel.jax[grid, block](...)`"
            )
        if kind is tuple and are_traced(value):  # type: ignore[arg-type]
            return True
    return is_faking()


def check_if_after_a_break(kernel: Any, values: tuple[Any, ...]) -> None:
    """Dynamo may give up on what follows a break in the graph and run it as it is, after it has freed tensors."""
    frame = sys._getframe().f_back if "torch._dynamo" in sys.modules else None
    # torch.compiler.disable has its wrapper in that module.
    while frame is not None and frame.f_globals.get("__name__") != "torch._dynamo.eval_frame":
        if frame.f_code.co_name.startswith("torch_dynamo_resume_in_"):
            from purecuda._jit.frameworks.torch_tracing import refuse_addresses

            return refuse_addresses(kernel, values, {})
        frame = frame.f_back


def launch_traced(kernel: Any, brackets: Any, /, *values: Any, **keywords: Any) -> None:
    from purecuda._jit.frameworks.torch_operator import record_directly

    record_directly(kernel, brackets, values, keywords)

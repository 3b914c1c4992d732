"""How a traced launch finds its way to an adapter. Neither framework is imported, and an eager launch pays nothing.

torch.compile reads a function's bytecode instead of running it. If the function has `_torchdynamo_inline`, that one is
read in its place. PyTorch marks its own wrappers so.
"""

from __future__ import annotations

import sys

from purecuda.core._interop.arrays.description import ArrayDescription, is_instance
from purecuda.core._interop.arrays.pytorch_trace import is_faking, is_recording, require_replay

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Collection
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


def are_traced(values: Collection[object]) -> bool:
    """Whether PyTorch is running the caller on tensors without data, as torch.export does."""
    return have_no_data(values) or (is_faking() and not _is_numpy_work(values))


def have_no_data(values: Collection[object]) -> bool:
    """What JAX traces is refused, since its arrays cannot be written in place."""
    for value in values:
        kind = type(value)
        if kind.__module__.startswith("torch") and kind.__name__ in ("FakeTensor", "FunctionalTensor", "SymInt"):
            return True
        if kind.__module__.startswith("jax") and kind.__name__.endswith(("Tracer", "ShapeDtypeStruct")):
            raise TypeError(
                f"a plain launch cannot take a {kind.__name__}: under JAX, write `out = kernel.jax[grid, block](...)`"
            )
        if kind is tuple and have_no_data(value):  # type: ignore[arg-type]
            return True
    return False


def _is_numpy_work(values: Collection[object]) -> bool:
    """Whether the only memory is NumPy's arrays and ours. A tracer lets NumPy's own work run too."""
    are_arrays = [_is_ours_or_numpys(each) for each in values if not _is_small_value(each)]
    return bool(are_arrays) and all(are_arrays)


def _is_ours_or_numpys(value: object) -> bool:
    is_ours = is_instance(value, "purecuda._jit.array", "Array") or type(value) is ArrayDescription  # As in a trial.
    return is_ours or is_instance(value, "numpy", "ndarray")


def _is_small_value(value: Any) -> bool:
    """Whether it can be neither an array nor the address of a tensor."""
    if isinstance(value, (tuple, list)):
        return all(map(_is_small_value, value))
    if isinstance(value, int) or is_instance(value, "numpy", "integer"):
        return bool(value < 2**32)
    return value is None or isinstance(value, (float, complex)) or is_instance(value, "numpy", "number")


def require_replay_of(values: Collection[object]) -> None:
    """Raises if one of PyTorch's tracers is running, and would leave this launch out of its program."""
    if is_recording() and not _is_numpy_work(values):
        require_replay()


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

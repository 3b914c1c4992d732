"""torch.jit.trace and make_fx run a function and record only PyTorch's own operators, so they would miss our work."""

from __future__ import annotations

from sys import _getframe, modules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

# Importing PyTorch imports both. Once the second is there the first is complete, even if another thread is importing.
_NATIVE, _MODES = "torch._C", "torch.utils._python_dispatch"


def is_jit_tracing() -> bool:
    return _MODES in modules and modules[_NATIVE]._is_tracing()


def _is_in_a_mode() -> bool:
    """Whether any thread has a TorchDispatchMode. Many only watch, as FlopCounterMode does."""
    return _MODES in modules and getattr(modules[_MODES], "_is_in_torch_dispatch_mode", False)


def is_faking() -> bool:
    """Whether this thread's operators give tensors without data, as they do under torch.export."""
    return _is_in_a_mode() and bool((native := modules[_NATIVE])._get_dispatch_mode(native._TorchDispatchModeKey.FAKE))


def _is_fx_tracing() -> bool:
    if not _is_in_a_mode():
        return False
    native = modules[_NATIVE]
    proxy = native._TorchDispatchModeKey.PROXY
    # All threads share the modes of torch.export and pre_dispatch=True, but only the tracing one has their key.
    has_key = native._dispatch_tls_is_dispatch_key_included(native.DispatchKey.PreDispatch)
    is_pre_dispatch = has_key and modules["torch._ops"]._get_dispatch_mode_pre_dispatch(proxy)
    return bool(is_pre_dispatch or native._get_dispatch_mode(proxy) or is_faking())


def is_recording() -> bool:
    return _is_fx_tracing() or is_jit_tracing()


def untraced_source(scope: dict[str, Any], is_like: str | None) -> str:
    """Source for a launch's shortcut that is false under a tracer. The names that it uses are added to `scope`.

    `is_like` names the answer of PyTorch's guard, if that is asked. It notices torch.jit.trace, but not make_fx.
    """
    scope["is_fx_tracing"] = _is_fx_tracing
    if not hasattr(modules.get(_MODES), "_is_in_torch_dispatch_mode"):  # PyTorch may yet be imported.
        scope.update(modules=modules, is_jit_tracing=is_jit_tracing)
        return f"not ({_MODES!r} in modules and (is_jit_tracing() or is_fx_tracing()))"
    scope.update(modes=modules[_MODES], is_jit_tracing=modules[_NATIVE]._is_tracing)
    not_jit = f"({is_like} or not is_jit_tracing())" if is_like else "not is_jit_tracing()"
    return f"{not_jit} and not (modes._is_in_torch_dispatch_mode and is_fx_tracing())"


def untraced_test() -> Callable[[], bool]:
    """The same test as a function. It is much quicker than require_replay(), which every copy would otherwise call."""
    scope: dict[str, Any] = {}
    return eval(f"lambda: {untraced_source(scope, None)}", scope)  # type: ignore[no-any-return]


def require_replay() -> None:
    """Raises if a tracer is running whose program would not do the caller's work again."""
    if _is_fx_tracing():
        raise RuntimeError(
            "make_fx and torch.export cannot record this work of purecuda's, and would leave it out. Do it inside a "
            'torch.library.custom_op. They record kernel[grid, block](...) if tracing_mode is "fake" or "symbolic"'
        )
    if is_jit_tracing() and not _is_in_a_recorded_function():
        raise RuntimeError(
            "torch.jit.trace cannot record this work of purecuda's, and would leave it out. "
            "Use torch.export or torch.compile, or do this inside a torch.library.custom_op"
        )


def _is_in_a_recorded_function() -> bool:
    """torch.jit.trace records an autograd.Function as a whole, and its program calls the forward again."""
    from traceback import walk_stack

    torch = modules["torch"]
    # For ONNX, a Function that has no `symbolic` is replaced by the operators that it called.
    return any(
        frame.f_code is torch.autograd.Function.apply.__code__
        and (hasattr(frame.f_locals["cls"], "symbolic") or not torch.onnx.is_in_onnx_export())
        for frame, _ in walk_stack(_getframe())
    )

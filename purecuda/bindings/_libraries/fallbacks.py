"""Serves a call that a library lacks: by CUDA 12's older entry point, or by the driver's twin of a runtime call."""

from __future__ import annotations

import ctypes

from purecuda._ffi.library import LibraryNotFoundError, MissingFunctionError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from purecuda.bindings._libraries import Driver, Runtime

    # Where each of the older function's arguments comes from, and the inputs that it has no place for.
    Recipe = tuple[tuple[tuple[str, int], ...], tuple[tuple[int, str], ...]]

LOCATION_DEVICE, LOCATION_HOST = 1, 2
DEVICE_CPU = -1
_REQUIRES_NEWER_DRIVER = 36


def adapt(function: Any, recipe: Recipe, too_old: Callable[[str], Exception]) -> Callable[..., int]:
    sources, dropped = recipe

    def argument(how: str, given: Any) -> Any:
        if how == "scratch":
            return (ctypes.c_size_t * 1)()
        if how == "device_of":
            kind, number = (ctypes.c_int * 2).from_buffer_copy(given)
            if kind not in (LOCATION_DEVICE, LOCATION_HOST):
                raise too_old("a location other than a device or the host")
            return number if kind == LOCATION_DEVICE else DEVICE_CPU
        return given

    def call(*given: Any) -> int:
        for index, name in dropped:
            if not _is_default(getattr(given[index], "_as_parameter_", given[index])):
                raise too_old(name)
        status: int = function(*[argument(how, given[index]) for how, index in sources])
        return status

    return call


def _is_default(argument: Any) -> bool:
    return not any(bytes(argument)) if isinstance(argument, bytes | ctypes.Array) else not argument


def instead_of_missing(name: str, runtime: Runtime, driver: Driver) -> Callable[..., int]:
    twin_name = runtime.table("symbols").TWINS.get(name)
    try:
        twin = getattr(driver.functions, twin_name) if twin_name else None
    except (LibraryNotFoundError, MissingFunctionError):
        twin = None
    if twin is None:
        reason = str(runtime.too_old(name))

        def refuse(*_: Any) -> int:
            runtime.refusal.reason = reason
            return _REQUIRES_NEWER_DRIVER

        return refuse
    if name.startswith("cudaLogs"):  # These work before there is any context.
        return twin  # type: ignore[no-any-return]
    needs_context = not name.startswith("cudaDev")
    # The two libraries give the same number to the same failure.
    return lambda *given: _start(runtime, driver, needs_context) or twin(*given)


def _start(runtime: Runtime, driver: Driver, needs_context: bool) -> int:
    """Do as the runtime does before a call. The usual cudaFree(0) would spoil a capture."""
    context, device = (ctypes.c_void_p * 1)(), (ctypes.c_int * 1)()
    status: int = runtime.functions.cudaGetDevice(device)
    if not status and needs_context and not driver.functions.cuCtxGetCurrent(context) and not context[0]:
        status = runtime.functions.cudaSetDevice(device[0])
    return status

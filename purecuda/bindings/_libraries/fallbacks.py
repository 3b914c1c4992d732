"""Serves a CUDA 13 call with the older entry point of CUDA 12, where that can do the same job."""

from __future__ import annotations

import ctypes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    # Where each of the older function's arguments comes from, and the inputs that it has no place for.
    Recipe = tuple[tuple[tuple[str, int], ...], tuple[tuple[int, str], ...]]

LOCATION_DEVICE, LOCATION_HOST = 1, 2
DEVICE_CPU = -1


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
    return not any(bytes(argument)) if isinstance(argument, ctypes.Array) else not argument

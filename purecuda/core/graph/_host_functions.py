"""The parameters of host nodes."""

from __future__ import annotations

import ctypes

from purecuda.bindings import driver
from purecuda.core._kernel.host_launch import prepare_host_function

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from typing_extensions import Buffer as BytesLike


class Given:
    """Marks, among what a node uses, the Python callable as the user gave it."""

    __slots__ = ("fn",)

    def __init__(self, fn: Callable[..., object]) -> None:
        self.fn = fn


def host_params(
    fn: Callable[..., object], user_data: int | BytesLike | None
) -> tuple[driver.CUDA_HOST_NODE_PARAMS, list[object]]:
    params = driver.CUDA_HOST_NODE_PARAMS()
    params.fn, params.userData, uses = prepare_host_function(fn, user_data)
    return params, uses if isinstance(fn, ctypes._CFuncPtr) else [*uses, Given(fn)]  # type: ignore[attr-defined]

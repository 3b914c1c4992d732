"""args_viewable_as_strided_memory."""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import Any, TypeVar

from purecuda.core.utils._reading import require_protocol
from purecuda.core.utils._view import StridedMemoryView

_Result = TypeVar("_Result")


class _Viewable:
    """Wraps an array argument. The function calls view() once it knows which stream will use the array."""

    __slots__ = ("has_dlpack", "obj")

    def __init__(self, obj: object) -> None:
        self.has_dlpack = require_protocol(obj)
        self.obj = obj

    def view(self, stream_ptr: int | None = None) -> StridedMemoryView:
        return StridedMemoryView.from_any_interface(self.obj, stream_ptr)


def args_viewable_as_strided_memory(
    arg_indices: tuple[int, ...],
) -> Callable[[Callable[..., _Result]], Callable[..., _Result]]:
    """Decorate a function so that it gets the arrays at these positions as objects with a `view(stream_ptr)`."""
    if not isinstance(arg_indices, (tuple, list)) or not all(isinstance(index, int) for index in arg_indices):
        raise TypeError(f"arg_indices must be a tuple of positions, such as (0,); got {arg_indices!r}")

    def decorate(function: Callable[..., _Result]) -> Callable[..., _Result]:
        @functools.wraps(function)
        def with_views(*args: Any, **kwargs: Any) -> _Result:
            viewable = list(args)
            for index in arg_indices:
                if not -len(args) <= index < len(args):
                    raise IndexError(f"{with_views.__name__} needs the array at index {index} passed by position")
                viewable[index] = _Viewable(args[index])
            return function(*viewable, **kwargs)

        return with_views

    return decorate

"""Objects that work on the GPU needs, and how they are dropped when it is done with them."""

from __future__ import annotations

from purecuda._ffi.scalars import UINT64, word
from purecuda.bindings._generated.driver.hot_constants import CU_STREAM_CAPTURE_MODE_RELAXED
from purecuda.bindings._libraries import libcuda

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_spare = UINT64.spare


class Kept:
    """A postponed release that drops `objects` with `context` current, since their finalisers may need a context."""

    __slots__ = ("context", "objects")

    def __init__(self, objects: Any, context: int) -> None:
        self.objects, self.context = objects, context

    def __call__(self) -> bool:
        call_in(self.context, self._drop)
        return True

    def _drop(self) -> None:
        self.objects = {}


def current_context() -> int:
    try:
        cell, pointer = spare = _spare.pop()
    except IndexError:
        cell, pointer = spare = UINT64.output()
    address: int = 0 if libcuda.cuCtxGetCurrent(pointer) else cell.value
    _spare.append(spare)
    return address


def call_in(context: int, function: Callable[[], object]) -> None:
    """Call `function` with the context current, if it still exists.

    The thread's capture mode is relaxed meanwhile, or a free would invalidate any global-mode capture in the process.
    """
    try:
        cell, pointer = spare = _spare.pop()
    except IndexError:
        cell, pointer = spare = UINT64.output()
    before = cell.value if context and not libcuda.cuCtxGetCurrent(pointer) else context
    switches = context != before and not libcuda.cuCtxGetId(word(context), pointer)
    cell.value = CU_STREAM_CAPTURE_MODE_RELAXED
    try:
        libcuda.cuThreadExchangeStreamCaptureMode(pointer)
        if switches:
            libcuda.cuCtxPushCurrent(word(context))
        function()
    finally:
        libcuda.cuThreadExchangeStreamCaptureMode(pointer)
        if switches and current_context() != before:  # An interrupt may have come before the push.
            libcuda.cuCtxPopCurrent(pointer)
    _spare.append(spare)

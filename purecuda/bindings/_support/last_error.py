"""Gives us a last error of our own. libcudart has one slot, which PyTorch and others share with us and check."""

from __future__ import annotations

from _thread import _local

from purecuda.bindings._libraries import NOT_READY, RUNTIME, libcudart
from purecuda.bindings._support.driver_log import note

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


class _Ours(_local):
    status = 0
    reason = ""  # Why the latest failing call was not made, if libcudart lacks it.


ours = _Ours()


def isolating(status_of: Callable[[int], Any]) -> Callable[[int], Any]:
    def failed(status: int) -> Any:
        if status != NOT_READY:  # That one is never recorded.
            note(status)
            ours.status, ours.reason = status, vars(RUNTIME.refusal).pop("reason", "")
            # Anything else there is someone else's, and stays.
            if not ours.reason and libcudart.cudaPeekAtLastError() == status:
                libcudart.cudaGetLastError()
        return status_of(status)

    return failed

"""Keeps the bindings' last error apart from other libraries'.

libcudart has one for each thread, so PyTorch would take a failure of ours for its own.
"""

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
        if status != NOT_READY:  # libcudart never records that status as an error.
            note(status)
            ours.status, ours.reason = status, vars(RUNTIME.refusal).pop("reason", "")
            # Clear libcudart's last error only if it is ours.
            if not ours.reason and libcudart.cudaPeekAtLastError() == status:
                libcudart.cudaGetLastError()
        return status_of(status)

    return failed

"""Keeps our failures out of the last-error slot of libcudart, which PyTorch and others share with us and check."""

from __future__ import annotations

from _thread import _local

from purecuda.bindings._libraries import libcudart

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


class _Ours(_local):
    status = 0


ours = _Ours()


def isolating(status_of: Callable[[int], Any]) -> Callable[[int], Any]:
    def failed(status: int) -> Any:
        # "Not ready" is never recorded. What is there then is someone else's, and stays.
        if libcudart.cudaPeekAtLastError() == status:
            ours.status = libcudart.cudaGetLastError()
        return status_of(status)

    return failed

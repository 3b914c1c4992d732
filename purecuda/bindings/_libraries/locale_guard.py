"""Before CUDA 12.6.2, nvrtcCompileProgram leaves its thread in the C locale, where open() reads files as ASCII."""

from __future__ import annotations

import ctypes
from collections.abc import Callable
from typing import Any


def keeping_locale(function: Callable[..., int]) -> Callable[..., int]:
    uselocale = ctypes.CFUNCTYPE(ctypes.c_void_p, ctypes.c_void_p)(("uselocale", ctypes.CDLL(None)))

    def call(*arguments: Any) -> int:
        before = uselocale(None)
        try:
            return function(*arguments)
        finally:
            uselocale(before)

    return call

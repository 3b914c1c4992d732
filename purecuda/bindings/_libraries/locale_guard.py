"""Before CUDA 12.6.2, nvrtcCompileProgram leaves the process in the C locale, where open() reads files as ASCII."""

from __future__ import annotations

import locale
import threading
from collections.abc import Callable
from typing import Any

_lock = threading.RLock()  # Or one thread would take the C locale of another's compilation for the one to restore.


def keeping_locale(function: Callable[..., int]) -> Callable[..., int]:
    def call(*arguments: Any) -> int:
        with _lock:
            before = locale.setlocale(locale.LC_ALL)
            try:
                return function(*arguments)
            finally:
                locale.setlocale(locale.LC_ALL, before)

    return call

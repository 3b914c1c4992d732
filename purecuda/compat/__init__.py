"""Runs programs written for NVIDIA's packages unchanged, by serving their `cuda.*` imports from purecuda."""

from __future__ import annotations

import sys

from purecuda.compat import _finder

__all__ = ["install"]


def install() -> None:
    """Have purecuda serve `cuda.bindings`, `cuda.core` and the names that NVIDIA has removed.

    It lasts for this process, changes no file, and leaves other `cuda.*` packages alone. Calling it again does nothing.
    Raises RuntimeError if one of NVIDIA's modules of those names has been imported already.
    """
    if _finder.FINDER in sys.meta_path:
        return
    if taken := sorted(name for name, module in sys.modules.copy().items() if module and _finder.covers(name)):
        raise RuntimeError(
            f"NVIDIA's {taken[0]} has been imported already, and its objects would mix with purecuda's. "
            "Call purecuda.compat.install() before other imports (PyTorch imports cuda.bindings, for one), "
            "or start the program with: python -m purecuda run PROGRAM"
        )
    _finder.start()

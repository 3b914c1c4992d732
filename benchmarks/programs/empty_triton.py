"""Kernels for Triton, which reads the source from a file."""

from typing import Any

import triton
import triton.language as tl


def _add(x, y, z):  # type: ignore[no-untyped-def]  # Triton would take annotations for its own.
    pass


def _add_block(x, y, z, BLOCK: tl.constexpr):  # type: ignore[no-untyped-def]
    pass


def _add_strided(x, y, z, rows, columns, x0, x1, y0, y1, z0, z1, BLOCK: tl.constexpr):  # type: ignore[no-untyped-def]
    pass


add: Any = triton.jit(_add)
add_block: Any = triton.jit(_add_block)
add_strided: Any = triton.jit(_add_strided)
add_tuned: Any = triton.autotune([triton.Config({"BLOCK": block}) for block in (128, 256)], key=[])(add_block)

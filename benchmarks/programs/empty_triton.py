"""A kernel for Triton, which reads the source from a file."""

from typing import Any

import triton


def _add(x, y, z):  # type: ignore[no-untyped-def]  # Triton would take annotations for its own.
    pass


add: Any = triton.jit(_add)

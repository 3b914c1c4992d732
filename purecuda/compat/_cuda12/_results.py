"""Turns CUDA 13's results into the shapes that CUDA 12 returned."""

from __future__ import annotations

from typing import Any, TypeAlias

Result: TypeAlias = tuple[Any, ...]

_NO_COPY_FAILED = 2**64 - 1


def without_edge_data(result: Result) -> Result:
    """CUDA 13's graph queries return a list of edge data just before the count, and CUDA 12's do not."""
    return result[:-2] + result[-1:]


def with_fail_index(result: Result) -> Result:
    """CUDA 12's batched copies also return the index of the copy that failed."""
    (status,) = result
    return status, None if status else _NO_COPY_FAILED

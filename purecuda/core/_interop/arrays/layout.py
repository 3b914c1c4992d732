"""The shape, strides and item size of a view."""

from __future__ import annotations

import math
import operator
from collections.abc import Iterable
from typing import NamedTuple

from purecuda.core._interop.strides import dense_strides, extreme_offsets, is_dense


class Layout(NamedTuple):
    """What a view's `_layout` gives. Numba reads its strides and contiguity."""

    shape: tuple[int, ...]
    strides: tuple[int, ...] | None  # In elements. None is dense, in C order.
    itemsize: int

    @property
    def ndim(self) -> int:
        return len(self.shape)

    @property
    def volume(self) -> int:
        return math.prod(self.shape)

    @property
    def strides_in_bytes(self) -> tuple[int, ...] | None:
        return None if self.strides is None else tuple(stride * self.itemsize for stride in self.strides)

    @property
    def is_contiguous_c(self) -> bool:
        return is_dense(self.shape, self.strides)

    @property
    def is_contiguous_f(self) -> bool:
        return is_dense(self.shape[::-1], self.explicit_strides()[::-1])

    @property
    def is_contiguous_any(self) -> bool:
        """Whether some order of the axes is C order."""
        axes = sorted(zip(self.explicit_strides(), self.shape, strict=True), reverse=True)
        return is_dense([extent for _, extent in axes], [stride for stride, _ in axes])

    def explicit_strides(self) -> tuple[int, ...]:
        return dense_strides(self.shape) if self.strides is None else self.strides

    def byte_range(self) -> tuple[int, int]:
        """The offsets from the first element at which the memory in use starts and ends."""
        if self.strides is None or 0 in self.shape:
            return 0, math.prod(self.shape) * self.itemsize
        lowest, highest = extreme_offsets(self.shape, self.strides)
        return lowest * self.itemsize, (highest + 1) * self.itemsize


def checked_layout(
    shape: Iterable[int], strides: Iterable[int] | None, itemsize: int, *, in_bytes: bool = False
) -> Layout:
    extents = _integers(shape, "shape")
    if extents and min(extents) < 0:
        raise ValueError(f"shape must have no negative extent; got {extents}")
    if operator.index(itemsize) < 1:
        raise ValueError(f"itemsize must be at least 1; got {itemsize}")
    if strides is None:
        return Layout(extents, None, itemsize)
    steps = _integers(strides, "strides")
    if len(steps) != len(extents):
        raise ValueError(f"strides must have one entry for each of shape {extents}; got {steps}")
    if in_bytes:
        # The stride of an axis that is never stepped along may be anything.
        if 0 not in extents and any(step % itemsize for extent, step in zip(extents, steps, strict=True) if extent > 1):
            raise ValueError(f"strides must be divisible by the itemsize, {itemsize}; got {steps} bytes")
        steps = tuple(step // itemsize for step in steps)
    return Layout(extents, steps, itemsize)


def _integers(values: Iterable[int], name: str) -> tuple[int, ...]:
    try:
        integers = tuple(map(operator.index, values))
    except TypeError:
        raise TypeError(f"{name} must be a tuple of ints; got {values!r}") from None
    if integers and not (min(integers) >= -(2**63) and max(integers) < 2**63):
        raise OverflowError(f"{name} must fit 64 bits; got {integers}")
    return integers

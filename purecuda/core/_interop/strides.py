"""Arithmetic on shapes and strides."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


def dense_strides(shape: Sequence[int], step: int = 1) -> tuple[int, ...]:
    """The strides of C order, where the last one is `step`."""
    strides = []
    for extent in reversed(shape):
        strides.append(step)
        step *= extent
    return tuple(reversed(strides))


def is_dense(shape: Sequence[int], strides: Sequence[int] | None, step: int = 1) -> bool:
    """Whether the strides are those of C order. The stride of an axis of one element does not matter."""
    if strides is None or strides == (step,) or 0 in shape:
        return True
    for extent, stride in zip(reversed(shape), reversed(strides), strict=True):
        if extent > 1 and stride != step:
            return False
        step *= extent
    return True


def extreme_offsets(shape: Sequence[int], strides: Sequence[int]) -> tuple[int, int]:
    """How far the lowest and the highest element are from the first."""
    reaches = [(extent - 1) * stride for extent, stride in zip(shape, strides, strict=True)]
    return sum(min(reach, 0) for reach in reaches), sum(max(reach, 0) for reach in reaches)

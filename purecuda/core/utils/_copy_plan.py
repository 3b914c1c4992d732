"""A strided copy, reduced to the fewest and longest runs of bytes."""

from __future__ import annotations

import functools
import math
from collections.abc import Iterable
from typing import NamedTuple

from purecuda.core._interop.strides import dense_strides, extreme_offsets, is_dense

_WIDEST_UNIT = 16
Axes = tuple[int, ...]  # A number for each axis.

# For the steps that depend on layouts and not on addresses. Together they take as long as a GPU's copy of 100 MiB.
once_per_layout = functools.lru_cache(maxsize=256)
_extreme_offsets = once_per_layout(extreme_offsets)


class Side(NamedTuple):
    """One end of a copy: the address of its first run, and its strides in bytes."""

    address: int
    strides: Axes


class Plan(NamedTuple):
    """For each index of `shape`, `run` bytes go from the source to the target."""

    shape: Axes
    run: int
    target: Side
    source: Side

    @property
    def size(self) -> int:
        return math.prod(self.shape) * self.run

    def simplified(self, *, follow_source: bool = False) -> Plan:
        """The same copy with the fewest axes, sorted so that the target's addresses (or the source's) only rise."""
        plan = _simplified(self.shape, self.run, self.target.strides, self.source.strides, follow_source)
        target = Side(self.target.address + plan.target.address, plan.target.strides)
        source = Side(self.source.address + plan.source.address, plan.source.strides)
        return Plan(plan.shape, plan.run, target, source)

    def in_units(self) -> Plan:
        """The same copy in runs that are one aligned load each."""
        numbers: Iterable[int] = (self.target.address, self.source.address, *self.target.strides, *self.source.strides)
        unit = math.gcd(_WIDEST_UNIT, self.run, *numbers)
        if unit == self.run:
            return self
        target, source = (Side(side.address, (*side.strides, unit)) for side in (self.target, self.source))
        return Plan((*self.shape, self.run // unit), unit, target, source)

    def dense_at(self, address: int) -> Side:
        """A Side for dense temporary memory at this address, of this plan's size."""
        return Side(address, dense_strides(self.shape, self.run))

    def is_dense(self, side: Side) -> bool:
        return is_dense(self.shape, side.strides, self.run)

    def bounds(self, side: Side) -> tuple[int, int]:
        """The addresses at which a side's memory starts and ends."""
        lowest, highest = _extreme_offsets(self.shape, side.strides)
        return side.address + lowest, side.address + highest + self.run

    def may_overlap(self) -> bool:
        (start, end), (other_start, other_end) = self.bounds(self.target), self.bounds(self.source)
        return start < other_end and other_start < end


@once_per_layout
def _simplified(shape: Axes, run: int, target_strides: Axes, source_strides: Axes, follow_source: bool) -> Plan:
    """What Plan.simplified() gives if both addresses are 0."""
    target, source, axes = 0, 0, []
    for extent, there, here in zip(shape, target_strides, source_strides, strict=True):
        if (here if follow_source else there) < 0:
            target, source = target + (extent - 1) * there, source + (extent - 1) * here
            axes.append((extent, -there, -here))
        elif extent > 1:
            axes.append((extent, there, here))
    merged = [(run, 1, 1)]  # Innermost first.
    for extent, there, here in sorted(axes, key=lambda axis: axis[2 if follow_source else 1]):
        inner, inner_there, inner_here = merged[-1]
        if (there, here) == (inner * inner_there, inner * inner_here):
            merged[-1] = inner * extent, inner_there, inner_here
        elif extent > 1:
            merged.append((extent, there, here))
    shape, theres, heres = (tuple(axis[column] for axis in merged[:0:-1]) for column in range(3))
    return Plan(shape, merged[0][0], Side(target, theres), Side(source, heres))

"""What a Kernel shares with its attribute and occupancy views."""

from __future__ import annotations

from typing import NamedTuple


class LoadedKernel(NamedTuple):
    address: int
    handle: object  # The address, ready for a raw call.
    name: str

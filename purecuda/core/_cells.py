"""Output cells for the hot paths, where a new one would cost a tenth of the call.

A caller pops a pair and appends it when done, so that threads and re-entrant calls never share one.
"""

from __future__ import annotations

from ctypes import byref, c_uint64

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

spare_cells: list[tuple[c_uint64, Any]] = []


def new_cell() -> tuple[c_uint64, Any]:
    """A 64-bit cell, and the argument that points to it."""
    cell = c_uint64()
    return cell, byref(cell)

"""Output cells for the hot paths, where a new one would cost a tenth of the call.

A caller takes a cell, or makes one on IndexError, and returns it when done. So threads and re-entrant calls never
share one.
"""

from __future__ import annotations

from ctypes import byref, c_uint64

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_spare: list[tuple[c_uint64, Any]] = []
take_cell, return_cell = _spare.pop, _spare.append


def new_cell() -> tuple[c_uint64, Any]:
    """A 64-bit cell, and the argument that points to it."""
    cell = c_uint64()
    return cell, byref(cell)

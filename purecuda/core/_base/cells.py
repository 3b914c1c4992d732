"""The bindings' 64-bit output cells, bound to names for the hot paths.

A caller takes a cell, or makes one on IndexError, and returns it when done. So threads and re-entrant calls never
share one.
"""

from purecuda._ffi.scalars import UINT64

take_cell, return_cell, new_cell = UINT64.spare.pop, UINT64.spare.append, UINT64.output

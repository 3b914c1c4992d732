"""Ties Python objects to a graph through a CUDA user object, which follows it into its clones and executables."""

from __future__ import annotations

from purecuda._ffi.releaser import MARK, hold_until_marked, wake
from purecuda._ffi.scalars import UINT64, word
from purecuda.bindings._libraries import libcuda

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import SupportsInt

_NO_DESTRUCTOR_SYNC = _MOVE = 1  # The only flag that each of the two calls has.


def keep_with_graph(objects: object, graph: SupportsInt) -> int:
    """Keep `objects` until the graph, its clones and its executables are gone and have finished running.

    Returns the user object, for let_go(). If the driver refuses, it returns 0 and the objects are kept for good.
    """
    cell = UINT64.cell()
    if libcuda.cuUserObjectCreate(cell, word(hold_until_marked(objects)), MARK, 1, _NO_DESTRUCTOR_SYNC):
        return 0
    hold: int = cell[0]
    return 0 if libcuda.cuGraphRetainUserObject(word(int(graph)), word(hold), 1, _MOVE) else hold


def let_go(hold: int, graph: SupportsInt) -> None:
    """This graph no longer needs what keep_with_graph() kept. Its earlier clones and executables still keep it."""
    if hold:
        libcuda.cuGraphReleaseUserObject(word(int(graph)), word(hold), 1)
        wake()

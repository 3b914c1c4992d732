"""Owning a graph, and the checks that come before each use of its record."""

from __future__ import annotations

from purecuda._ffi.cpython import hide_from_collector
from purecuda.bindings import driver
from purecuda.bindings._support.graphs.record import WHOLE_GRAPH
from purecuda.core._base.call import driver_error
from purecuda.core._base.ownership import Native

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from purecuda.bindings._support.graphs.record import GraphRecord, Uses


class NativeGraph(Native):
    """Owns a top-level graph, and with it the graphs nested in it. Under capture it owns nothing yet."""

    __slots__ = ("_graph",)
    _what = "graph"
    _graph: driver.CUgraph

    def own(self, graph: driver.CUgraph) -> None:
        hide_from_collector(self)  # Or the collector could destroy it before a finaliser in its cycle uses it.
        self._graph = graph
        self._adopt(graph.value)

    def _release(self) -> None:
        if status := driver.cuGraphDestroy(self._graph)[0]:
            raise driver_error(status, "cuGraphDestroy")


def valid(record: GraphRecord) -> GraphRecord:
    if not record.is_valid:
        raise RuntimeError(
            "this GraphDefinition is no longer valid: its node was destroyed or updated, or its capture failed"
        )
    return record


def require_contexts(record: GraphRecord, *, nested_too: bool = True) -> None:
    """The driver crashes when it copies, reads or destroys a kernel node whose context has ended."""
    for each in record.family() if nested_too and record.nested else (record,):
        for context in each.contexts.values():
            if context.probe() and context.ended:
                raise RuntimeError("the context of this graph has been reset or destroyed: build a new one")


def change_node(record: GraphRecord, node: int, uses: Uses, function: Callable[..., Any], *arguments: object) -> int:
    """Call a function that gives a node new parameters, and return its status. The graph then keeps `uses` for it."""
    try:
        status: int = function(*arguments)[0]
        if not status:
            record.replace(node, uses)
    except BaseException:  # An interrupt: the node may have changed all the same, and a leak is the lesser harm.
        record.keep(WHOLE_GRAPH, uses)
        raise
    return status

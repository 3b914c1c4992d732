"""Graphs that are described node by node."""

from __future__ import annotations

from purecuda.bindings import driver
from purecuda.bindings._support.graphs.record import nodes_of, records
from purecuda.core._base.call import call, driver_error, initialize
from purecuda.core.graph._adding import NodeAdder, required_context
from purecuda.core.graph._condition import create_condition
from purecuda.core.graph._graph import instantiate, print_dot, require_ids
from purecuda.core.graph._native import NativeGraph, valid
from purecuda.core.graph._node import nodes_at

TYPE_CHECKING = False
if TYPE_CHECKING:
    import os
    from typing import Any

    from purecuda.bindings._support.graphs.record import GraphRecord
    from purecuda.core import graph as public


class GraphDefinition(NodeAdder):
    """A graph to build and edit explicitly. The nodes that its methods add depend on nothing.

    It keeps alive what its nodes use, and it lives as long as any of its nodes or nested graphs. Only one thread at a
    time may use a graph and those nested in it.
    """

    __module__ = "purecuda.core.graph"
    __slots__ = ()

    def __init__(self) -> None:
        initialize()
        status, handle = driver.cuGraphCreate(0)
        if status:
            raise driver_error(status, "cuGraphCreate")
        self._owner, self._record = NativeGraph(), records[handle.value]
        self._owner.own(handle)

    @staticmethod
    def _of(owner: NativeGraph, record: GraphRecord) -> GraphDefinition:
        definition = object.__new__(GraphDefinition)
        definition._owner, definition._record = owner, record
        return definition

    def _dependencies(self) -> list[driver.CUgraphNode]:
        valid(self._record)
        return []

    def empty(self) -> public.EmptyNode:
        """Add a node that does nothing, for others to depend on."""
        return self.join()

    def create_condition(self, default_value: int | None = None) -> public.GraphCondition:
        """A variable for one conditional node, here or in a nested graph. Needs a driver for CUDA 12.3.

        With `default_value`, it is reset to that at every launch.
        """
        return create_condition(valid(self._record), required_context(), default_value)

    def instantiate(self, options: public.GraphCompleteOptions | dict[str, Any] | None = None) -> public.Graph:
        """A Graph that can be launched. Later edits of this definition reach it only through Graph.update()."""
        return instantiate(valid(self._record), options)

    def debug_dot_print(
        self, path: str | os.PathLike[str], options: public.GraphDebugPrintOptions | dict[str, Any] | None = None
    ) -> None:
        """Write the graph to a Graphviz file."""
        print_dot(valid(self._record), path, options)

    def nodes(self) -> set[public.GraphNode]:
        """The nodes of this graph, without those of the graphs nested in it."""
        return set(nodes_at(self, map(driver.CUgraphNode, nodes_of(valid(self._record).address))))

    def edges(self) -> set[tuple[public.GraphNode, public.GraphNode]]:
        """Each dependency, as the earlier node and the later one."""
        handle = valid(self._record).address
        starts, ends, _, count = call(driver.cuGraphGetEdges, handle, 0)
        if count:
            starts, ends, _, _ = call(driver.cuGraphGetEdges, handle, count)
        return set(zip(nodes_at(self, starts), nodes_at(self, ends), strict=True))

    @property
    def is_valid(self) -> bool:
        """False for a child graph or a body once its node has been destroyed, or given another graph."""
        return self._record.is_valid

    @property
    def handle(self) -> driver.CUgraph:
        """The CUgraph, which is null once it is not valid."""
        return driver.CUgraph(self._record.address if self._record.is_valid else 0)

    @property
    def id(self) -> int:
        """The number that the driver gave this graph, as shown in DOT files. Needs CUDA 13.1."""
        record = valid(self._record)
        require_ids("GraphDefinition.id")
        return call(driver.cuGraphGetId, record.address)

    def __eq__(self, other: object) -> bool:
        return self._record is other._record if isinstance(other, GraphDefinition) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._record)

    def __repr__(self) -> str:
        return f"<GraphDefinition handle={int(self.handle):#x}>"

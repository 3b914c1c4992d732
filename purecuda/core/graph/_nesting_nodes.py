"""Nodes that contain graphs: children and conditionals."""

from __future__ import annotations

from purecuda import core
from purecuda.bindings import driver
from purecuda.bindings._support.graphs.record import Nested
from purecuda.core._base.call import call, driver_error, driver_version, require_driver
from purecuda.core.graph._adding import NodeAdder, record_of_child
from purecuda.core.graph._condition import KINDS, GraphCondition
from purecuda.core.graph._node import GraphNode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from purecuda.bindings._support.graphs.record import GraphRecord
    from purecuda.core.graph import GraphDefinition
    from purecuda.core.typing import GraphConditionalType


class ChildGraphNode(GraphNode):
    """Runs a graph of its own."""

    __module__ = "purecuda.core.graph"
    __slots__ = ()
    _executable = "ExecutableChildGraphNode"

    def _read(self, handle: driver.CUgraphNode) -> GraphRecord:
        child, known = int(call(driver.cuGraphChildGraphNodeGetGraph, handle)), self._record.nested.get(int(handle))
        if known is None or known.records[0].address != child:  # Another library has added or changed it.
            self._record.end_nested(int(handle))
            known = self._record.nest(int(handle), [child])
        return known.records[0]

    def _details(self) -> str:
        return f" child={int(self.child_graph.handle):#x}"

    def update(self, child: GraphDefinition) -> None:
        """Run a copy of another graph instead. The former `child_graph` and its nodes become invalid.

        `child` may not be this node's graph, nor be nested in the same one. Needs a driver for CUDA 12.2.
        """
        self._open()
        original = record_of_child(child)
        if child._owner is self._owner:
            detail = "The child must be independent: not this node's graph, nor one around it or nested with it."
            raise driver_error(driver.CUresult.CUDA_ERROR_INVALID_VALUE, "cuGraphNodeSetParams", detail)
        require_driver(12020, "updating a child graph node")
        params = driver.CUgraphNodeParams()
        params.type, params.graph.graph = driver.CUgraphNodeType.CU_GRAPH_NODE_TYPE_GRAPH, original.address
        self._replace((), driver.cuGraphNodeSetParams, params)

    @property
    def child_graph(self) -> GraphDefinition:
        """The node's own copy of the graph. Editing it changes the node."""
        return core.graph.GraphDefinition._of(self._owner, self._parameters())


class ConditionalNode(GraphNode):
    """Runs graphs of its own as a condition says.

    Before CUDA 13.2, one that another library added has this base class, and its kind and branches cannot be read.
    """

    __module__ = "purecuda.core.graph"
    __slots__ = ("_branches",)
    _branches: tuple[GraphDefinition, ...]

    @classmethod
    def _class_for(cls, within: NodeAdder, handle: driver.CUgraphNode) -> type[GraphNode]:
        nested = within._record.nested
        if int(handle) not in nested:
            if driver_version() < 13020:
                return cls
            _ask_bodies(within._record, handle)
        classes = {"if_then": IfNode, "if_else": IfElseNode, "while_loop": WhileNode, "switch": SwitchNode}
        return classes[nested[int(handle)].kind]

    def _read(self, handle: driver.CUgraphNode) -> Nested:
        return self._record.nested.get(int(handle)) or Nested([])

    def _details(self) -> str:
        return "" if self.condition is None else f" condition={self.condition.handle:#x}"

    @property
    def condition(self) -> GraphCondition | None:
        """The variable that steers it."""
        condition: GraphCondition | None = self._parameters().condition
        return condition

    @property
    def cond_type(self) -> GraphConditionalType | None:
        """IF, WHILE or SWITCH."""
        kind = self._parameters().kind
        return core.typing.GraphConditionalType[KINDS[kind][0]] if kind else None

    @property
    def branches(self) -> tuple[GraphDefinition, ...]:
        """Its graphs, to add nodes to. They may have kernels, copies, fills, children and conditionals."""
        if not hasattr(self, "_branches"):
            view = core.graph.GraphDefinition._of
            self._branches = tuple(view(self._owner, each) for each in self._parameters().records)
        return self._branches


def _ask_bodies(record: GraphRecord, handle: driver.CUgraphNode) -> None:
    params = call(driver.cuGraphNodeGetParams, handle).conditional
    name = params.type.name.removeprefix("CU_GRAPH_COND_TYPE_")
    kind = {"IF": "if_then" if params.size == 1 else "if_else", "WHILE": "while_loop", "SWITCH": "switch"}[name]
    record.nest(int(handle), [int(body) for body in params.phGraph_out], kind, GraphCondition._of(int(params.handle)))


class IfNode(ConditionalNode):
    """Runs one graph if its condition is not zero."""

    __module__ = "purecuda.core.graph"
    __slots__ = ()

    @property
    def then(self) -> GraphDefinition:
        """The graph that runs if the condition is not zero."""
        return self.branches[0]


class IfElseNode(ConditionalNode):
    """Runs one of two graphs."""

    __module__ = "purecuda.core.graph"
    __slots__ = ()

    @property
    def then(self) -> GraphDefinition:
        """The graph that runs if the condition is not zero."""
        return self.branches[0]

    @property
    def else_(self) -> GraphDefinition:
        """The graph that runs if the condition is zero."""
        return self.branches[1]


class WhileNode(ConditionalNode):
    """Runs a graph again and again while its condition is not zero."""

    __module__ = "purecuda.core.graph"
    __slots__ = ()

    @property
    def body(self) -> GraphDefinition:
        """The graph that repeats. One of its kernels must set the condition to zero in the end."""
        return self.branches[0]


class SwitchNode(ConditionalNode):
    """Runs the one of its `branches` whose index is the condition, if there is one."""

    __module__ = "purecuda.core.graph"
    __slots__ = ()

"""What all nodes have in common: identity, edges and destruction."""

from __future__ import annotations

from _thread import RLock
from collections.abc import Iterable, Iterator, MutableSet

from purecuda import core
from purecuda._ffi.releaser import catch_up
from purecuda.bindings import driver
from purecuda.bindings._support.graphs.record import homes
from purecuda.core._base.call import call, driver_error
from purecuda.core.graph._adding import NodeAdder
from purecuda.core.graph._graph import require_ids
from purecuda.core.graph._native import change_node, require_contexts
from purecuda.errors import CUDAError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping
    from typing import Any, ClassVar

    from typing_extensions import Self

    from purecuda.bindings._support.graphs.record import GraphRecord, Uses
    from purecuda.core.graph import GraphDefinition

# By the last part of a CUgraphNodeType's name. A node of any other type is a plain GraphNode.
_CLASSES = {
    "KERNEL": "KernelNode",
    "MEMCPY": "MemcpyNode",
    "MEMSET": "MemsetNode",
    "HOST": "HostCallbackNode",
    "GRAPH": "ChildGraphNode",
    "EMPTY": "EmptyNode",
    "WAIT_EVENT": "EventWaitNode",
    "EVENT_RECORD": "EventRecordNode",
    "MEM_ALLOC": "AllocNode",
    "MEM_FREE": "FreeNode",
    "CONDITIONAL": "ConditionalNode",
}
_wrapping = RLock()  # So that threads which only read a graph get the same objects.


class GraphNode(NodeAdder):
    """A node of a GraphDefinition. The nodes that its methods add depend on it.

    While you hold a node, every way of reaching it gives that same object.
    """

    __module__ = "purecuda.core.graph"
    __slots__ = ("_handle", "_last")
    _handle: driver.CUgraphNode | None
    _last: Any  # What _read() gave just before the node was destroyed.
    _executable: ClassVar[str | None] = None  # The class of graph[node].

    def __init__(self, *args: object, **kwargs: object) -> None:
        raise RuntimeError(
            f"{type(self).__name__} cannot be constructed directly: use a method of a GraphDefinition or of a node"
        )

    @classmethod
    def _class_for(cls, within: NodeAdder, handle: driver.CUgraphNode) -> type[GraphNode]:
        return cls

    def _open(self) -> driver.CUgraphNode:
        handle = self._handle
        if handle is not None:
            return handle
        if self._record.is_valid:
            raise RuntimeError("this GraphNode has been destroyed")
        raise RuntimeError("this GraphNode belongs to an invalid GraphDefinition, whose node was destroyed or updated")

    def _dependencies(self) -> list[driver.CUgraphNode]:
        handle = self._handle
        return [self._open() if handle is None else handle]

    def _read(self, handle: driver.CUgraphNode) -> Any:
        """Its parameters, asked of the driver each time, since the bindings can change them too."""
        return None

    def _parameters(self) -> Any:
        if self._handle is None and hasattr(self, "_last"):
            return self._last
        return self._read(self._open())

    def _details(self) -> str:
        return ""

    def _uses(self) -> Uses:
        return self._record.uses_of(int(self._open()))

    def _replace(self, uses: Uses, function: Callable[..., Any], *arguments: object) -> None:
        """Call a function that updates or destroys the node. Either frees any graph that the node contains."""
        catch_up()  # Or a loop of updates could replace memory faster than the releasing thread frees it.
        handle, record = self._open(), self._record
        nested = record.nested.get(address := handle.value)
        doomed = [each for top in nested.records for each in top.family()] if nested else []
        if any(each.capture for each in doomed):
            raise RuntimeError("a graph in this node is being captured: call end_building() on its builder first")
        for each in record, *doomed:
            require_contexts(each, nested_too=False)
        ending = {node: node._handle for each in doomed for view in list(each.views.values()) if (node := view())}
        if function is driver.cuGraphDestroyNode:
            ending[self] = handle
        for node in ending:
            node._remember()
        # Mark them invalid before the call, so that an interrupt cannot leave objects that point at freed nodes.
        _mark(doomed, dict.fromkeys(ending), is_valid=False)
        homes[address] = record  # The bindings' hooks look the record up there, to forget the graphs in the node.
        if status := change_node(record, address, uses, function, handle, *arguments):
            _mark(doomed, ending, is_valid=True)
            raise (_edit_error if self in ending else driver_error)(status, function.__name__)

    def _remember(self) -> None:
        """Save its parameters, which can still be read after it is destroyed."""
        try:
            self._last = self._parameters()
        except (CUDAError, RuntimeError):  # As when its kernel's context is gone. It can be destroyed all the same.
            return

    def destroy(self) -> None:
        """Remove the node and its edges, and let go of what it uses. Destroying it again does nothing."""
        if self._handle is not None:
            self._replace((), driver.cuGraphDestroyNode)

    @property
    def is_valid(self) -> bool:
        """False once it, or a node that contains its graph, has been destroyed."""
        return self._handle is not None

    @property
    def handle(self) -> driver.CUgraphNode | None:
        """The CUgraphNode, or None once it is not valid."""
        handle = self._handle
        return None if handle is None else driver.CUgraphNode(int(handle))

    @property
    def type(self) -> driver.CUgraphNodeType | None:
        """The CUgraphNodeType, or None once it is not valid."""
        handle = self._handle
        return None if handle is None else call(driver.cuGraphNodeGetType, handle)

    @property
    def graph(self) -> GraphDefinition:
        """The graph that it is in."""
        return core.graph.GraphDefinition._of(self._owner, self._record)

    @property
    def local_id(self) -> int:
        """Its number within its graph, as shown in DOT files. Needs CUDA 13.1."""
        handle = self._open()
        require_ids("GraphNode.local_id")
        return call(driver.cuGraphNodeGetLocalId, handle)

    @property
    def tools_id(self) -> int:
        """The number by which profilers know it. Needs CUDA 13.1."""
        handle = self._open()
        require_ids("GraphNode.tools_id")
        return call(driver.cuGraphNodeGetToolsId, handle)

    @property
    def pred(self) -> Neighbours:
        """The nodes that it depends on, as a live set. Change or assign it to change the graph."""
        return Neighbours(self, later=False)

    @pred.setter
    def pred(self, nodes: Iterable[GraphNode]) -> None:
        Neighbours(self, later=False)._assign(nodes)

    @property
    def succ(self) -> Neighbours:
        """The nodes that depend on it, as a live set. Change or assign it to change the graph."""
        return Neighbours(self, later=True)

    @succ.setter
    def succ(self, nodes: Iterable[GraphNode]) -> None:
        Neighbours(self, later=True)._assign(nodes)

    def __eq__(self, other: object) -> bool:
        # Not by handle: a node has one object, and the driver reuses the addresses of destroyed ones.
        return self is other if isinstance(other, GraphNode) else NotImplemented

    __hash__ = object.__hash__

    def __repr__(self) -> str:
        try:
            details = self._details()
        except (CUDAError, RuntimeError):
            details = ""
        return f"<{self.__class__.__name__} handle={int(self._handle or 0):#x}{details}>"


class EmptyNode(GraphNode):
    """A node that does nothing. It stands for the nodes that it depends on."""

    __module__ = "purecuda.core.graph"
    __slots__ = ()


def nodes_at(within: NodeAdder, handles: Iterable[driver.CUgraphNode]) -> list[GraphNode]:
    """The one object for each of these nodes of a graph."""
    known, nodes = within._record.views, []
    with _wrapping:
        for handle in handles:
            reference = known.get(int(handle))
            node = reference() if reference else None
            if node is None or node._handle is None:
                kind = call(driver.cuGraphNodeGetType, handle).name.removeprefix("CU_GRAPH_NODE_TYPE_")
                cls = getattr(core.graph, _CLASSES.get(kind, "GraphNode"))
                node = within._wrap(cls._class_for(within, handle), handle)
            nodes.append(node)
    return nodes


def _mark(graphs: list[GraphRecord], handles: Mapping[GraphNode, driver.CUgraphNode | None], *, is_valid: bool) -> None:
    for record in graphs:
        record.is_valid = is_valid
    for node, handle in handles.items():
        node._handle = handle


def _edit_error(status: int, name: str) -> CUDAError:
    is_fixed = status == driver.CUresult.CUDA_ERROR_NOT_SUPPORTED
    return driver_error(status, name, "A graph with memory nodes can lose no node or edge." if is_fixed else "")


def _query(later: bool) -> Any:
    return driver.cuGraphNodeGetDependentNodes if later else driver.cuGraphNodeGetDependencies


def _count(handle: driver.CUgraphNode, later: bool) -> int:
    count: int = call(_query(later), handle, 0)[2]
    return count


def _edges(handle: driver.CUgraphNode, later: bool) -> list[tuple[driver.CUgraphNode, driver.CUgraphEdgeData]]:
    count = _count(handle, later)
    return list(zip(*call(_query(later), handle, count)[:2], strict=True)) if count else []


class Neighbours(MutableSet[GraphNode]):
    """A node's predecessors or successors. Every change goes straight to the graph."""

    __slots__ = ("_later", "_node")

    def __init__(self, node: GraphNode, *, later: bool) -> None:
        self._node, self._later = node, later

    @classmethod
    def _from_iterable(cls, nodes: Iterable[Any]) -> set[Any]:
        return set(nodes)

    def _edge_to(self, other: object) -> driver.CUgraphEdgeData | None:
        own = self._node._handle
        theirs = other._handle if isinstance(other, GraphNode) and other._record is self._node._record else None
        if own is None or theirs is None:
            return None
        # Look from the end with fewer edges, or wiring up a hub would take quadratic time.
        later = self._later
        if _count(theirs, not later) < _count(own, later):
            own, theirs, later = theirs, own, not later
        return next((data for node, data in _edges(own, later) if int(node) == int(theirs)), None)

    def _checked(self, groups: Iterable[Iterable[GraphNode] | GraphNode]) -> dict[GraphNode, None]:
        self._node._open()
        nodes = [node for group in groups for node in ([group] if isinstance(group, GraphNode) else group)]
        for node in nodes:
            if not isinstance(node, GraphNode):
                raise TypeError(f"an edge must lead to a GraphNode; got {type(node).__name__}")
            node._open()
            if node._record is not self._node._record:
                raise ValueError("the nodes of an edge must belong to the same GraphDefinition")
            if node is self._node:
                refused = driver.CUresult.CUDA_ERROR_INVALID_VALUE
                raise driver_error(refused, "cuGraphAddDependencies", "A node cannot depend on itself.")
        return dict.fromkeys(nodes)

    def _change(
        self, function: Any, others: list[driver.CUgraphNode], data: list[driver.CUgraphEdgeData] | None
    ) -> None:
        own = [self._node._open()] * len(others)
        starts, ends = (own, others) if self._later else (others, own)
        if others and (status := function(self._node._record.address, starts, ends, data, len(others))[0]):
            raise _edit_error(status, function.__name__)

    def _keep_only(self, wanted: Iterable[GraphNode]) -> None:
        addresses = {int(node._open()) for node in wanted}
        edges = [edge for edge in _edges(self._node._open(), self._later) if int(edge[0]) not in addresses]
        self._change(driver.cuGraphRemoveDependencies, [node for node, _ in edges], [data for _, data in edges])

    def _assign(self, nodes: Iterable[GraphNode]) -> None:
        wanted = self._checked([nodes])  # Before any change: `node.succ |= more` assigns this very set.
        self._keep_only(wanted)
        self.update(wanted)

    def __contains__(self, node: object) -> bool:
        return self._edge_to(node) is not None

    def __iter__(self) -> Iterator[GraphNode]:
        handle = self._node._handle
        return iter([] if handle is None else nodes_at(self._node, [node for node, _ in _edges(handle, self._later)]))

    def __len__(self) -> int:
        handle = self._node._handle
        return 0 if handle is None else _count(handle, self._later)

    def add(self, value: GraphNode) -> None:
        """Add an edge, unless it is there."""
        self.update([value])

    def update(self, *others: Iterable[GraphNode] | GraphNode) -> None:
        """Add the edges that are not there yet. If a node is unfit, none is added."""
        nodes = self._checked(others)
        present = set(self) if len(nodes) > 1 else self
        self._change(driver.cuGraphAddDependencies, [node._open() for node in nodes if node not in present], None)

    def discard(self, value: object) -> None:
        """Remove an edge, if it is there."""
        self._node._open()
        if (data := self._edge_to(value)) is not None:
            self._change(driver.cuGraphRemoveDependencies, [value._open()], [data])  # type: ignore[attr-defined]

    def clear(self) -> None:
        """Remove all of these edges."""
        self._keep_only(())

    def __ior__(self, others: Iterable[GraphNode]) -> Self:  # type: ignore[override, misc]
        self.update(others)
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        raise TypeError("a node's neighbours are a live view, and cannot be pickled or copied: use set() on them")

    def __repr__(self) -> str:
        return f"{{{', '.join(map(repr, self))}}}"

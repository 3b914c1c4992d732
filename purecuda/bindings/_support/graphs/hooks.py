"""What the generated wrappers call around the functions that make, change, copy and destroy graphs."""

from __future__ import annotations

from purecuda._ffi.handles import argument_value
from purecuda._ffi.releaser import catch_up, wake
from purecuda._ffi.scalars import INT32, UINT64, word
from purecuda.bindings._libraries import DRIVER, libcuda
from purecuda.bindings._support import callbacks
from purecuda.bindings._support.graphs.executables import executable_record, executables
from purecuda.bindings._support.graphs.record import (
    WHOLE_GRAPH,
    child_of,
    forget_foreign,
    homes,
    new_record,
    nodes_of,
    record_of,
    records,
)
from purecuda.bindings._support.graphs.uses import uses_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from purecuda.bindings._support.graphs.record import GraphRecord, Uses

_GRAPH_NODE = 4  # CU_GRAPH_NODE_TYPE_GRAPH, which is cudaGraphNodeTypeGraph too.


class Version:
    """The buffers and callbacks that one call of the bindings gave to a node."""

    __slots__ = ("objects",)

    def __init__(self, objects: list[object]) -> None:
        self.objects = objects


_in_calls: set[Version] = set()  # Each is kept here until its graph has it, so that an interrupt cannot free it early.
_homeless: dict[int, Version] = {}  # By node, for nodes whose graph is not known yet. See _house_versions().


def new_version(*arguments: Any) -> Version | None:
    """Before a call that gives a node these arguments. None if they use nothing of Python's."""
    objects = uses_of(arguments)
    if not objects:
        return None
    for each in objects:
        if getattr(each, "calls_python", False):
            callbacks.await_at_exit(each)
    version = Version(objects)
    _in_calls.add(version)
    return version


def drop_version(version: Any) -> None:
    _in_calls.discard(version)


def _with_version(uses: Uses, version: Version | None) -> Uses:
    """What core gave the node stays, because the new parameters may still point into it by a bare address."""
    others = [each for each in uses if type(each) is not Version]
    return [*others, version] if version else uses if len(others) == len(uses) else others


def _give(record: GraphRecord, node: int, version: Version | None) -> None:
    # Another library may have destroyed the graph and made a new one at its address, so add to no earlier shelf.
    record.seal()
    record.replace(node, _with_version(record.uses_of(node), version))
    record.seal()
    # Release here too, or a loop of these calls could replace buffers faster than the releasing thread frees them.
    catch_up()


def node_added(version: Version | None, graph: Any, node: Any) -> None:
    """`node` is None for what the graph uses as a whole."""
    if node is not None and _homeless:  # A node that is gone may have had its address.
        _homeless.pop(node.value, None)
    if version:
        _give(record_of(argument_value(graph)), WHOLE_GRAPH if node is None else node.value, version)
        drop_version(version)


def keep_with_graph(uses: list[object], graph: Any) -> None:
    _give(record_of(argument_value(graph)), WHOLE_GRAPH, Version(uses))


def node_set(version: Version | None, node: Any) -> None:
    if version or homes or _homeless:
        address = argument_value(node)
        record = homes.get(address)
        if record is None and version and (graph := _containing_graph(address)):
            record = record_of(graph)
        if record is None and version:
            _homeless[address] = version
        else:
            if record and (version or Version in map(type, record.uses_of(address))):
                _give(record, address, version)
            _homeless.pop(address, None)
        drop_version(version)


def _containing_graph(node: int) -> int:
    graph = UINT64.cell()
    if DRIVER.has("cuGraphNodeGetContainingGraph"):
        libcuda.cuGraphNodeGetContainingGraph(word(node), graph)
    return int(graph[0])


def _house_versions(top: int) -> None:
    """Search this graph and its children for the nodes in `_homeless`, and have their graphs keep their versions."""
    graphs, kind = [top], INT32.cell()
    for graph in graphs:
        for node in nodes_of(graph):
            if version := _homeless.get(node):
                _give(record_of(graph), node, version)
                _homeless.pop(node, None)
            elif not libcuda.cuGraphNodeGetType(word(node), kind) and kind[0] == _GRAPH_NODE:
                graphs.append(child_of(node))


def graph_created(graph: Any) -> None:
    new_record(graph.value)


def before_copying(graph: Any) -> None:
    """Before a call that clones, embeds or instantiates it, or updates an executable from it."""
    address = argument_value(graph)
    if _homeless:
        _house_versions(address)
    if record := records.get(address):
        for each in record.family() if record.nested else (record,):
            each.seal()


def cloned(original: Any, clone: Any) -> None:
    record = new_record(clone.value)
    if source := records.get(argument_value(original)):
        record.copy_from(source)


def before_params(params: Any, graph: Any = None) -> None:
    """Before a call that takes parameters for any type of node. `graph` is the one that it adds a node to."""
    if params and params.type == _GRAPH_NODE:
        child = params.graph.graph
        if graph is not None and 0 != child.value == argument_value(graph):  # The driver would crash.
            raise ValueError("nodeParams.graph.graph must not be the same graph as the one that the node is added to")
        before_copying(child)


def params_given(params: Any, node: Any, graph: Any = None) -> None:
    """After such a call has added the node to `graph`, or with no `graph`, has changed it."""
    if params and params.type == _GRAPH_NODE:
        embedded(params.graph.graph, node, graph)


def embedded(original: Any, node: Any, graph: Any) -> None:
    address, source = argument_value(node), records.get(argument_value(original))
    parent = homes.get(address) if graph is None else records.get(argument_value(graph))
    # The graph was moved into the node and not cloned, so it now ends with its parent.
    if source and (child := child_of(address)) == source.address:
        source.end()
    elif source and parent and child:
        parent.end_nested(address)
        parent.nest(address, [child]).records[0].copy_from(source)
    elif parent:
        parent.end_nested(address)
    if graph is None:
        forget_foreign()


def before_graph_ends(graph: Any) -> None:
    address = argument_value(graph)
    if _homeless:
        _house_versions(address)
    if record := records.get(address):
        record.end()
    forget_foreign()


def before_node_ends(node: Any) -> GraphRecord | None:
    record = homes.pop(address := argument_value(node), None)
    if record is None or not record.uses_of(address):  # A node that uses something contains no graph.
        forget_foreign()
    return record


def node_ended(node: Any, record: GraphRecord | None) -> None:
    _homeless.pop(address := argument_value(node), None)
    if record and record.is_valid:
        record.end_node(address)


def look_for_releases() -> None:
    """Run the postponed releases after a call that may have dropped user objects.

    CUDA runs their destructors later, so this frees what earlier calls dropped, and the releasing thread does the rest.
    """
    catch_up()
    wake()


def executable_node_set(version: Version | None, executable: Any, node: Any) -> None:
    if version or executables:
        address, key = argument_value(executable), argument_value(node)
        if record := executable_record(address) if version else executables.get(address):
            old = record.uses.get(key, ())
            if version or Version in map(type, old):
                record.replace(key, _with_version(old, version))
                drop_version(version)
                # Core's Graph.launch empties `retired`, but a program that uses the bindings may never call it.
                if record.retired and Version in map(type, old):
                    record.release_retired()


def executable_replaced(executable: Any) -> None:
    if executables and (record := executables.get(argument_value(executable))):
        record.release_all()


def before_executable_ends(executable: Any) -> None:
    if executables:
        executable_replaced(executable)
        executables.pop(argument_value(executable), None)

"""Keeps what each version of a graph node's parameters uses, and lets go of it when that version is replaced.

A version hangs on the node's graph by a user object, which clones and executables inherit. CUDA has no way to hang one
on an executable, and before 13.1 none to find a node's graph, so this module keeps those books itself.
"""

from __future__ import annotations

import sys

from purecuda._ffi.handles import argument_value
from purecuda._ffi.scalars import UINT64, word
from purecuda._ffi.weak import recall, remember
from purecuda.bindings._libraries import DRIVER, libcuda
from purecuda.bindings._support.uses import uses_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from _weakref import ref
    from collections.abc import Iterator
    from typing import Any


class Version:
    """Once it hangs on a graph: that graph, its user object, and what _life() gave for the graph then."""

    __slots__ = ("__weakref__", "graph", "hold", "life", "objects")

    def __init__(self, objects: list[object]) -> None:
        self.objects = objects
        self.graph = self.hold = 0
        self.life: object = None


_in_calls: set[Version] = set()  # From before the call until they have a holder, so that an interrupt only leaks.
_by_node: dict[int, ref[Version]] = {}
_homeless: dict[int, Version] = {}  # By their node, whose graph is unknown until a call names it.
_by_executable: dict[int, dict[int, Version]] = {}  # Then by node.
_roots: dict[int, object] = {}  # Graphs that are part of no other, and so end only by their own destruction.
_era = object()  # Until anything is destroyed that may have other graphs inside it.


def _life(graph: int) -> object:
    """It stays the same for as long as the graph is sure to exist. After that, another may have its address."""
    return _roots.get(graph, _era)


def _version_in_graph(node: int) -> Version | None:
    version = recall(_by_node, node)
    return version if version and version.life is _life(version.graph) else None


def new_version(*arguments: Any) -> Version | None:
    """Before a call that gives a node these arguments. None if they use nothing of Python's."""
    objects = uses_of(arguments)
    if not objects:
        return None
    for thunk in (each for each in objects if getattr(each, "calls_python", False)):
        from purecuda.bindings._support.callbacks import await_at_exit

        await_at_exit(thunk)
    version = Version(objects)
    _in_calls.add(version)
    return version


def drop_version(version: Any) -> None:
    _in_calls.discard(version)


def node_added(version: Version | None, graph: Any, node: Any) -> None:
    """`node` is None for what the graph uses as a whole."""
    if node is not None and (_by_node or _homeless):  # A node that is gone may have had its address.
        _by_node.pop(node.value, None)
        _homeless.pop(node.value, None)
    if version:
        _hang(version, argument_value(graph), 0 if node is None else node.value)
        drop_version(version)


def node_set(version: Version | None, node: Any) -> None:
    if version or _by_node or _homeless:
        address = argument_value(node)
        old = _version_in_graph(address)
        if version or old or address in _homeless:
            if graph := old.graph if old else _containing_graph(address):
                _replace(version, graph, address)
            elif version:
                _homeless[address] = version
            else:
                _homeless.pop(address, None)
            drop_version(version)


def _containing_graph(node: int) -> int:
    graph = UINT64.cell()
    if DRIVER.has("cuGraphNodeGetContainingGraph"):
        libcuda.cuGraphNodeGetContainingGraph(word(node), graph)
    return int(graph[0])


def _hang(version: Version, graph: int, node: int) -> None:
    from purecuda.bindings._support.graph_holds import keep_with_graph

    version.hold = keep_with_graph(version, graph)
    version.graph, version.life = graph, _life(graph)
    if node:
        remember(_by_node, node, version)


def _replace(version: Version | None, graph: int, node: int) -> None:
    from purecuda.bindings._support.graph_holds import let_go

    old = _version_in_graph(node)
    _by_node.pop(node, None)
    if version:
        _hang(version, graph, node)
    _homeless.pop(node, None)
    if old and old.graph == graph:
        let_go(old.hold, graph)


def house_versions(graph: Any) -> None:
    """Before a call that copies or destroys the graph, give it the versions that were set on its nodes."""
    if _homeless:
        for holder, node in _nodes_of(argument_value(graph)):
            if node in _homeless:
                _replace(_homeless.get(node), holder, node)


def _nodes_of(graph: int) -> Iterator[tuple[int, int]]:
    """Each node with its graph, down through child graphs."""
    from purecuda.bindings import driver

    status, _, count = driver.cuGraphGetNodes(graph) if graph else (0, None, 0)
    for node in driver.cuGraphGetNodes(graph, count)[1] if count and not status else ():
        yield graph, int(node)
        if driver.cuGraphNodeGetType(node)[1] == driver.CUgraphNodeType.CU_GRAPH_NODE_TYPE_GRAPH:
            yield from _nodes_of(int(driver.cuGraphChildGraphNodeGetGraph(node)[1] or 0))


def graph_created(graph: Any) -> None:
    _roots[graph.value] = object()


def before_embedding(params: Any, graph: Any) -> None:
    """For the parameters of a child graph's node. The child is about to be copied or moved into `graph`."""
    child = params.graph.graph
    if 0 != child.value == argument_value(graph):  # The driver would crash.
        raise ValueError("nodeParams.graph.graph must not be the same graph as the one that the node is added to")
    house_versions(child)
    _roots.pop(child.value, None)


def before_graph_ends(graph: Any) -> None:
    global _era
    house_versions(graph)
    _roots.pop(argument_value(graph), None)
    _era = object()


def before_node_ends(node: Any) -> Version | None:
    global _era
    old = _version_in_graph(argument_value(node)) if _by_node else None
    if old is None:  # Otherwise it is a copy, a fill or a host node, which has no graph inside it.
        _era = object()
    return old


def node_ended(node: Any, old: Version | None) -> None:
    if old or _homeless:
        _replace(None, old.graph if old else 0, argument_value(node))


def look_for_releases() -> None:
    """After a call that may have dropped user objects. Where nothing has ever been held, there is no releaser."""
    if releaser := sys.modules.get("purecuda._ffi.releaser"):
        releaser.wake()


def executable_node_set(version: Version | None, executable: Any, node: Any) -> None:
    if version or _by_executable:
        address, key = argument_value(executable), argument_value(node)
        versions = _by_executable.setdefault(address, {}) if version else _by_executable.get(address, {})
        if old := versions.get(key):
            _keep_through_launches(old, executable)
        if version:
            versions[key] = version
            drop_version(version)
        else:
            versions.pop(key, None)


def executable_replaced(executable: Any) -> None:
    """After all its nodes have been given other parameters, or before it is destroyed."""
    if _by_executable and (versions := _by_executable.get(address := argument_value(executable))) is not None:
        if versions:
            _keep_through_launches(versions, executable)
        _by_executable.pop(address, None)


def _keep_through_launches(objects: object, executable: Any) -> None:
    """An upload waits for the executable's earlier launches, on whatever stream. If that fails, `objects` leak."""
    from purecuda._ffi.releaser import MARK, hold_until_marked, wake
    from purecuda.bindings import driver
    from purecuda.bindings._support.contexts import any_context

    mark = hold_until_marked(objects)
    with any_context():
        status, stream = driver.cuStreamCreate(driver.CUstream_flags.CU_STREAM_NON_BLOCKING)
        if not status:
            if not libcuda.cuGraphUpload(executable, stream):
                libcuda.cuLaunchHostFunc(stream, MARK, word(mark))
            libcuda.cuStreamDestroy(stream)
    wake()

"""What the nodes of one CUgraph use, and which graphs they contain.

What the nodes use is put on "shelves". Each shelf is kept alive by a CUDA user object that the graph retains, so
clones, executables and launches keep it too, whoever makes them. A record refers to its shelves only weakly, so nothing
leaks if another library destroys the graph unseen.
"""

from __future__ import annotations

from _operator import is_not
from _weakref import ref
from itertools import count

from purecuda._ffi.releaser import MARK, wake, when_marked
from purecuda._ffi.scalars import UINT64, word
from purecuda.bindings._libraries import libcuda
from purecuda.bindings._support.graphs.kept import Kept, current_context

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any, TypeAlias

    Uses: TypeAlias = Sequence[object]  # What one version of a node needs alive.

WHOLE_GRAPH = 0  # In place of a node, for what must stay for as long as the graph.

# A user object for every node would double the cost of adding one. An update copies one shelf, so they stay small.
_SHELF_SIZE = 32
_NO_DESTRUCTOR_SYNC = _MOVE = 1  # The flags of cuUserObjectCreate and cuGraphRetainUserObject.

records: dict[int, GraphRecord] = {}  # By the graph's address.
homes: dict[int, GraphRecord] = {}  # By a node's address. Before CUDA 13.1, the driver cannot tell a node's graph.
_foreign: dict[int, GraphRecord] = {}  # Of graphs that we did not see made, and so may not see destroyed.
_nodeless_keys = count(-1, -1)


class _Shelf(Kept):
    """What a few nodes use, by their address, and the user object that keeps it.

    Clones and executables may share it, so nothing is ever taken off it: the graph changes to an edited copy instead.
    """

    __slots__ = ("__weakref__", "hold")
    objects: dict[int, Uses]
    hold: int


class Nested:
    """The graphs that a node contains: a child's one, or a conditional's bodies."""

    __slots__ = ("condition", "kind", "records")

    def __init__(self, records: list[GraphRecord], kind: str = "", condition: Any = None) -> None:
        self.records, self.kind, self.condition = records, kind, condition


class GraphRecord:
    """An interrupt at any line of its methods leaves the graph keeping too much, and never too little."""

    __slots__ = ("_open", "_shelves", "address", "capture", "context", "contexts", "is_valid", "nested", "views")

    def __init__(self, address: int) -> None:
        self.address = address
        self.is_valid = True
        self.capture = 0  # The id of the capture that is adding to it.
        self.context = 0  # To be current when finalisers run. 0 means whichever is current when something is kept.
        self.contexts: dict[int, Any] = {}  # Core's objects for the contexts of the graph's kernels, by address.
        self.views: dict[int, ref[Any]] = {}  # Core's objects for nodes. Their `_handle` is None once the node is gone.
        self.nested: dict[int, Nested] = {}
        self._shelves: dict[int, ref[_Shelf]] = {}
        self._open: ref[_Shelf] | None = None  # The shelf that takes the next node.

    def uses_of(self, node: int) -> Uses:
        shelf = self._shelf_of(node)
        return () if shelf is None else shelf.objects.get(node, ())

    def keep(self, node: int, uses: Uses) -> None:
        """The node uses these, besides what it did."""
        if node in self._shelves and (shelf := self._shelf_of(node)):
            shelf.objects[node] = [*shelf.objects.get(node, ()), *uses]
            return
        reference = self._open
        shelf = reference() if reference else None
        if reference is None or shelf is None or len(shelf.objects) >= _SHELF_SIZE:
            shelf = self._new_shelf({}, self.context or current_context())
            reference = self._open = ref(shelf)
        if node:
            homes[node] = self
        else:
            node = next(_nodeless_keys)
        shelf.objects[node] = uses
        self._shelves[node] = reference

    def replace(self, node: int, uses: Uses) -> None:
        """The node now uses these alone. Earlier clones and executables still keep what it used before."""
        old = self._shelf_of(node)
        if old is None:
            if uses:
                self.keep(node, uses)
        elif not are_same(uses, old.objects.get(node, ())):
            edited = {**old.objects, node: uses}
            if not uses:
                del edited[node], self._shelves[node]
            was_open, self._open = self._open, None
            if edited:
                reference = ref(new := self._new_shelf(edited, old.context))
                self._shelves.update(dict.fromkeys(new.objects, reference))
                self._open = reference if was_open and was_open() is old else was_open
            self._let_go(old)

    def _shelf_of(self, node: int) -> _Shelf | None:
        reference = self._shelves.get(node)
        return reference() if reference else None

    def _all_shelves(self) -> list[_Shelf]:
        return [shelf for reference in set(self._shelves.values()) if (shelf := reference())]

    def _new_shelf(self, objects: dict[int, Uses], context: int) -> _Shelf:
        """A new shelf that the graph keeps. If the driver refuses the user object, the shelf is kept for good."""
        shelf, cell = _Shelf(objects, context), UINT64.cell()
        refused = libcuda.cuUserObjectCreate(
            cell, word(when_marked(shelf)), MARK, 1, _NO_DESTRUCTOR_SYNC
        ) or libcuda.cuGraphRetainUserObject(word(self.address), word(cell[0]), 1, _MOVE)
        shelf.hold = 0 if refused else cell[0]
        return shelf

    def _let_go(self, shelf: _Shelf) -> None:
        if shelf.hold:
            libcuda.cuGraphReleaseUserObject(word(self.address), word(shelf.hold), 1)
            wake()

    def seal(self) -> None:
        """Have later nodes use a new shelf, which copies that were made so far do not keep."""
        self._open = None

    def forget_shelves(self) -> None:
        self._shelves, self._open = {}, None

    def family(self) -> list[GraphRecord]:
        """This and every record below it."""
        found = [self]
        for record in found:
            for nested in record.nested.values():
                found += nested.records
        return found

    def nest(self, node: int, graphs: list[int], kind: str = "", condition: object = None) -> Nested:
        """The node contains these graphs, which therefore end with it."""
        known = [_foreign.pop(each, None) for each in graphs]
        nested = Nested(
            [record or new_record(each) for record, each in zip(known, graphs, strict=True)], kind, condition
        )
        self.nested[node], homes[node] = nested, self
        return nested

    def copy_from(self, original: GraphRecord) -> None:
        """After cloning `original`. Inherited shelves name the original's nodes, so they are replaced by copies."""
        pairs = [(original, self)]
        for source, copy in pairs:
            copy.context, copy.contexts = source.context, source.contexts.copy()
            nodes = nodes_of(source.address) if source._shelves or source.nested else ()
            twins = {node: copy._twin_of(node) for node in nodes if node in source._shelves or node in source.nested}
            for shelf in source._all_shelves():
                objects = {twins.get(key) or next(_nodeless_keys): uses for key, uses in shelf.objects.items()}
                own = copy._new_shelf(objects, shelf.context)
                copy._shelves.update(dict.fromkeys(objects, ref(own)))
                homes.update({node: copy for node in objects if node > 0})
                copy._let_go(shelf)
            # These are all child graphs, since a graph with a conditional node cannot be cloned.
            for node, nested in source.nested.items():
                if (twin := twins.get(node)) and (child := child_of(twin)):
                    pairs.append((nested.records[0], copy.nest(twin, [child]).records[0]))

    def _twin_of(self, node: int) -> int:
        cell = UINT64.cell()
        return 0 if libcuda.cuGraphNodeFindInClone(cell, word(node), word(self.address)) else int(cell[0])

    def end_nested(self, node: int) -> None:
        """The driver has freed the graphs in this node."""
        nested = self.nested.pop(node, None)
        for record in nested.records if nested else ():
            record.end()

    def end_node(self, node: int) -> None:
        if (reference := self.views.pop(node, None)) and (view := reference()):
            view._handle = None
        self.end_nested(node)
        self.replace(node, ())

    def end(self, *, survives: bool = False) -> None:
        """Forget this graph and those in it, which the driver is about to free.

        A graph that `survives` is broken and cannot be destroyed, so its user objects are released here instead.
        """
        for record in self.family() if self.nested else (self,):
            shelves = record._all_shelves() if survives and record.is_valid else ()
            record.is_valid = False
            # Another thread may already have been given the same addresses.
            if records.get(record.address) is record:
                records.pop(record.address, None)
            for node in {*record._shelves, *record.views, *record.nested}:
                if homes.get(node) is record:
                    homes.pop(node, None)
            for reference in record.views.values():
                if view := reference():
                    view._handle = None
            record.forget_shelves()
            for shelf in shelves:
                record._let_go(shelf)


def new_record(graph: int) -> GraphRecord:
    """For a graph that has just been made. Any record with its address is of one that is gone."""
    if stale := records.get(graph):
        stale.end()
        _foreign.pop(graph, None)
    record = records[graph] = GraphRecord(graph)
    return record


def record_of(graph: int) -> GraphRecord:
    record = records.get(graph)
    if record is None or not record.is_valid:
        record = _foreign[graph] = new_record(graph)
    return record


def forget_foreign() -> None:
    """Forget the graphs that we did not see made, since what is being destroyed may contain one of them."""
    for graph in _foreign.copy():
        if record := _foreign.pop(graph, None):
            record.end()


def nodes_of(graph: int) -> list[int]:
    count = UINT64.cell()
    if libcuda.cuGraphGetNodes(word(graph), None, count) or not count[0]:
        return []
    nodes = (UINT64.ctype * count[0])()
    return [] if libcuda.cuGraphGetNodes(word(graph), nodes, count) else list(nodes)


def child_of(node: int) -> int:
    """The graph in a child graph's node, or else 0."""
    cell = UINT64.cell()
    return 0 if libcuda.cuGraphChildGraphNodeGetGraph(word(node), cell) else int(cell[0])


def are_same(first: Uses, second: Uses) -> bool:
    return len(first) == len(second) and not any(map(is_not, first, second))  # On arrays, == compares the elements.

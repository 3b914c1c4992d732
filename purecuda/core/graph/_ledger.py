"""What core knows of a CUgraph: what its nodes use, which of them have objects, and which graphs they contain."""

from __future__ import annotations

from _operator import is_not

from purecuda._ffi.cpython import hide_from_collector
from purecuda._ffi.releaser import wake
from purecuda.bindings import driver
from purecuda.bindings._support.graph_holds import keep_with_graph, let_go
from purecuda.core._base.call import call, driver_error
from purecuda.core._base.ownership import Native

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence
    from typing import Any, TypeAlias
    from weakref import ref

    from purecuda.core._base.contexts import NativeContext
    from purecuda.core.graph._condition import GraphCondition
    from purecuda.core.graph._node import GraphNode

    Uses: TypeAlias = Sequence[object]  # What one version of a node needs alive.

# A user object for every node would double the cost of adding one. An update copies one shelf, so they stay small.
_SHELF_SIZE = 32


class NativeGraph(Native):
    """Owns a top-level graph, and with it the graphs nested in it. Under capture it owns nothing yet."""

    __slots__ = ()
    _what = "graph"

    def __init__(self) -> None:
        hide_from_collector(self)  # Or it could go before another finaliser in its garbage cycle that uses it.

    def _release(self) -> None:
        call(driver.cuGraphDestroy, self._address)
        wake()


class _Shelf:
    """What a few nodes use, by their address. A user object keeps it for the graph, its clones and its executables.

    Those may share `uses`, so nothing is ever taken out of it: the graph changes to an edited copy instead.
    """

    __slots__ = ("hold", "uses")

    def __init__(self, uses: dict[int, Uses], hold: int) -> None:
        self.uses, self.hold = uses, hold


class Nested:
    """The graphs that a node contains: a child's one, or a conditional's bodies."""

    __slots__ = ("condition", "kind", "ledgers")

    def __init__(self, ledgers: list[Ledger], kind: str = "", condition: GraphCondition | None = None) -> None:
        self.ledgers, self.kind, self.condition = ledgers, kind, condition


class Ledger:
    """It refers only downwards, and to nodes weakly, so a graph goes as soon as its last definition or node does."""

    __slots__ = ("_open_shelf", "_shelves", "contexts", "handle", "is_capturing", "is_valid", "nested", "nodes")

    def __init__(self, handle: driver.CUgraph) -> None:
        self.handle = handle
        self.is_valid = True
        self.is_capturing = False
        self.contexts: dict[int, NativeContext] = {}  # Of its kernels, by address.
        self.nodes: dict[int, ref[GraphNode]] = {}
        self.nested: dict[int, Nested] = {}
        self._shelves: dict[int, _Shelf] = {}
        self._open_shelf: _Shelf | None = None

    def require_valid(self) -> Ledger:
        if not self.is_valid:
            raise RuntimeError(
                "this GraphDefinition is no longer valid: its node was destroyed or updated, or its capture failed"
            )
        return self

    def require_contexts(self, *, nested_too: bool = True) -> None:
        """The driver crashes when it copies, reads or destroys a kernel node whose context has ended."""
        for ledger in self.family() if nested_too else (self,):
            for context in ledger.contexts.values():
                if context.probe() and context.ended:
                    raise RuntimeError("the context of this graph has been reset or destroyed: build a new one")

    def _shelf_with_room(self) -> _Shelf:
        shelf = self._open_shelf
        if shelf is None or len(shelf.uses) >= _SHELF_SIZE:
            uses: dict[int, Uses] = {}
            shelf = self._open_shelf = _Shelf(uses, keep_with_graph(uses, self.handle))
        return shelf

    def add(
        self, uses: Uses, function: Callable[..., tuple[int, driver.CUgraphNode]], *arguments: object
    ) -> driver.CUgraphNode:
        """Call a cuGraphAdd function. What the node uses is kept first, so that an interruption can only leak it."""
        shelf, unnamed = self._shelf_with_room(), -id(uses)
        shelf.uses[unnamed] = uses
        try:
            status, node = function(self.handle, *arguments)
            if status:
                raise driver_error(status, function.__name__)
        except Exception:
            del shelf.uses[unnamed]
            raise
        address = node.value
        shelf.uses[address], self._shelves[address] = uses, shelf
        del shelf.uses[unnamed]
        return node

    def keep(self, address: int, uses: Uses) -> None:
        """A node that was just captured uses these too. Address 0 stands for the graph as a whole."""
        shelf = self._shelves.get(address) or self._shelves.setdefault(address, self._shelf_with_room())
        shelf.uses[address] = [*shelf.uses.get(address, ()), *uses]

    def uses_of(self, address: int) -> Uses:
        shelf = self._shelves.get(address)
        return () if shelf is None else shelf.uses[address]

    def replace(self, address: int, uses: Uses, function: Callable[..., Any], *arguments: object) -> None:
        """Call a function that changes or destroys a node. From then on the graph keeps `uses` for that node."""
        if are_same(uses, self.uses_of(address)):
            call(function, *arguments)
            return
        shelf = self._shelves.get(address) or self._shelf_with_room()
        edited = {**shelf.uses, address: uses}
        if not uses:
            del edited[address]
        hold = keep_with_graph(edited, self.handle) if edited else 0
        try:
            call(function, *arguments)
        except Exception:
            let_go(hold, self.handle)
            raise
        if uses:
            shelf.uses, shelf.hold, self._shelves[address], old = edited, hold, shelf, shelf.hold
        else:
            del self._shelves[address]
            shelf.uses, shelf.hold, old = edited, hold, shelf.hold
        if not edited and shelf is self._open_shelf:  # Nothing holds it now.
            self._open_shelf = None
        let_go(old, self.handle)

    def family(self) -> Iterator[Ledger]:
        """This and every ledger below it."""
        waiting = [self]
        while waiting:
            ledger = waiting.pop()
            waiting += [each for nested in ledger.nested.values() for each in nested.ledgers]
            yield ledger

    def seal(self) -> None:
        """The graph is being copied, and the copy must not keep what later nodes use."""
        for ledger in self.family():
            ledger._open_shelf = None

    def for_clone(self, clone: driver.CUgraph) -> Ledger:
        """The ledger of a clone of this graph, which has references of its own to the same user objects."""
        top = Ledger(clone)
        waiting = [(self, top)]
        while waiting:
            source, copy = waiting.pop()
            source._open_shelf, copy.contexts = None, source.contexts.copy()
            twins = {shelf: _Shelf({}, shelf.hold) for shelf in source._shelves.values()}
            for node in nodes_of(source.handle) if twins or source.nested else ():
                address = int(node)
                shelf, nested = source._shelves.get(address), source.nested.get(address)
                if shelf or nested:
                    node = call(driver.cuGraphNodeFindInClone, node, copy.handle)
                if shelf:
                    copy._shelves[int(node)] = twins[shelf]
                    twins[shelf].uses[int(node)] = shelf.uses[address]
                if nested:  # A child, since a graph with a conditional cannot be cloned.
                    child = Ledger(call(driver.cuGraphChildGraphNodeGetGraph, node))
                    copy.nested[int(node)] = Nested([child])
                    waiting.append((nested.ledgers[0], child))
            for shelf, twin in twins.items():  # What belongs to no node stays for as long as the graph.
                twin.uses.update({key: uses for key, uses in shelf.uses.items() if key <= 0})
        return top

    def live_nodes(self) -> list[GraphNode]:
        return [node for reference in list(self.nodes.values()) if (node := reference()) is not None]

    def invalidate(self, *, survives: bool = False) -> None:
        """The driver has freed this graph and those in it or, if it `survives`, it can be neither used nor freed."""
        for ledger in self.family():
            was_valid, ledger.is_valid = ledger.is_valid, False
            for node in ledger.live_nodes():
                node._handle = None
            shelves, ledger._shelves, ledger._open_shelf = set(ledger._shelves.values()), {}, None
            for shelf in shelves if survives and was_valid else ():
                let_go(shelf.hold, ledger.handle)
        wake()


def are_same(first: Uses, second: Uses) -> bool:
    return len(first) == len(second) and not any(map(is_not, first, second))  # Arrays give == another meaning.


def nodes_of(graph: driver.CUgraph) -> list[driver.CUgraphNode]:
    _, count = call(driver.cuGraphGetNodes, graph, 0)
    return call(driver.cuGraphGetNodes, graph, count)[0] if count else []

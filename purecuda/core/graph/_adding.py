"""The methods that add a node. A definition's node depends on nothing; a node's depends on that node."""

from __future__ import annotations

from _weakref import ref

from purecuda import core
from purecuda.bindings import driver
from purecuda.bindings._support.graphs.record import WHOLE_GRAPH, homes
from purecuda.core._base.arguments import as_address
from purecuda.core._base.call import driver_error
from purecuda.core._base.contexts import context_at, current_address
from purecuda.core.graph import _params
from purecuda.core.graph._condition import add_conditional, check_conditional
from purecuda.core.graph._native import NativeGraph, require_contexts, valid

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any, TypeVar

    from typing_extensions import Buffer as BytesLike

    from purecuda.bindings._support.graphs.record import GraphRecord, Uses
    from purecuda.core import Buffer, Device, Event, Kernel, LaunchConfig
    from purecuda.core import graph as public
    from purecuda.core.typing import GraphMemoryType

    Node = TypeVar("Node", bound=public.GraphNode)

_new = object.__new__


class NodeAdder:
    __slots__ = ("__weakref__", "_owner", "_record")
    _record: GraphRecord
    _owner: NativeGraph

    def _dependencies(self) -> list[driver.CUgraphNode]:
        """Those of a node that is added through this object. It raises if this is no longer valid."""
        raise NotImplementedError

    def _wrap(self, cls: type[Node], handle: driver.CUgraphNode) -> Node:
        node, record, address = _new(cls), self._record, handle.value
        node._owner, node._record, node._handle = self._owner, record, handle
        record.views[address], homes[address] = ref(node), record
        return node

    def _add(self, cls: type[Node], uses: Uses, function: Callable[..., Any], *arguments: object) -> Node:
        after, record = self._dependencies(), self._record
        try:
            status, handle = function(record.address, after, len(after), *arguments)
            if uses and not status:
                record.keep(handle.value, uses)
        except BaseException:  # An interrupt: the graph may have the node all the same, and a leak is the lesser harm.
            record.keep(WHOLE_GRAPH, uses)
            raise
        if status:
            raise driver_error(status, function.__name__)
        return self._wrap(cls, handle)

    def launch(self, config: LaunchConfig, kernel: Kernel, *args: Any) -> public.KernelNode:
        """Add a kernel launch. Its arguments are checked and taken now, as by launch().

        A clustered or cooperative launch can only be captured.
        """
        params, _memory, uses = _params.kernel_params(config, kernel, args)
        contexts, address = self._record.contexts, current_address()
        if address not in contexts and address:
            contexts[address] = context_at(address)
        node = self._add(core.graph.KernelNode, uses, _params.cuGraphAddKernelNode, params)
        if config._priority:
            _params.set_priority(node._open(), config)
        return node

    def join(self, *nodes: public.GraphNode) -> public.EmptyNode:
        """Add a node that does nothing, and that depends on these nodes too. It merges branches."""
        after = self._dependencies()
        for node in nodes:
            if not isinstance(node, core.graph.GraphNode):
                raise TypeError(f"join() takes graph nodes; got {type(node).__name__}")
            after.append(node._open())
        status, handle = driver.cuGraphAddEmptyNode(self._record.address, after, len(after))
        if status:
            raise driver_error(status, "cuGraphAddEmptyNode", "The nodes to join must be distinct, and in this graph.")
        return self._wrap(core.graph.EmptyNode, handle)

    def allocate(
        self,
        size: int,
        *,
        device: Device | int | None = None,
        memory_type: GraphMemoryType | str = "device",
        peer_access: Iterable[Device | int] | None = None,
    ) -> public.AllocNode:
        """Add an allocation of `size` bytes, whose address, the node's `dptr`, is the same at every launch.

        It is on `device`, or else the current one, and the devices in `peer_access` may use it too. Managed memory
        needs a driver for CUDA 13.0. A graph that allocates or frees can lose no node or edge, cannot be embedded,
        and has one Graph at a time.
        """
        params = _params.allocation_params(size, device, memory_type, peer_access)
        return self._add(core.graph.AllocNode, (), driver.cuGraphAddMemAllocNode, params)

    def deallocate(self, dptr: int) -> public.FreeNode:
        """Add a node that frees what an allocation node, of this graph or another, has allocated."""
        return self._add(core.graph.FreeNode, (), driver.cuGraphAddMemFreeNode, as_address(dptr, "dptr"))

    def memset(
        self,
        dst: Buffer | int,
        value: int | BytesLike,
        width: int,
        height: int = 1,
        pitch: int = 0,
        *,
        dst_owner: object = None,
    ) -> public.MemsetNode:
        """Add a fill of `height` rows, `pitch` bytes apart, of `width` elements each.

        An element is one byte, given as an int, or a pattern of 1, 2 or 4 bytes such as np.float32(1). The graph keeps
        a Buffer alive. With an address, it keeps `dst_owner` instead.
        """
        address, kept = _params.operand(dst, dst_owner, "dst")
        params = _params.memset_params(address, value, width, height, pitch)
        _params.require_room_to_fill(params, kept)
        return self._add(core.graph.MemsetNode, kept, driver.cuGraphAddMemsetNode, params, current_address())

    def memcpy(
        self, dst: Buffer | int, src: Buffer | int, size: int, *, dst_owner: object = None, src_owner: object = None
    ) -> public.MemcpyNode:
        """Add a copy of `size` bytes, between device or pinned memory.

        The graph keeps a Buffer alive. With an address, it keeps `dst_owner` or `src_owner` instead.
        """
        (target, kept), (source, also) = _params.operand(dst, dst_owner, "dst"), _params.operand(src, src_owner, "src")
        params = _params.memcpy_params(target, source, size)
        _params.require_room_to_copy(params, kept, also)
        return self._add(core.graph.MemcpyNode, kept + also, driver.cuGraphAddMemcpyNode, params, current_address())

    def embed(self, child: public.GraphDefinition) -> public.ChildGraphNode:
        """Add a copy of a top-level graph, as one node. That graph may not allocate, free or have conditionals."""
        original = record_of_child(child)
        if self._record in original.family():  # The driver would crash.
            raise ValueError("a graph cannot be embedded in itself, or in a graph that is nested in it")
        return self._add(core.graph.ChildGraphNode, (), driver.cuGraphAddChildGraphNode, original.address)

    def record(self, event: Event) -> public.EventRecordNode:
        """Add a node that records an event at every launch."""
        kept = _params.own_event(event)
        return self._add(core.graph.EventRecordNode, [kept], driver.cuGraphAddEventRecordNode, kept.handle)

    def wait(self, event: Event) -> public.EventWaitNode:
        """Add a node that waits for an event, as it was last recorded before the launch."""
        kept = _params.own_event(event)
        return self._add(core.graph.EventWaitNode, [kept], driver.cuGraphAddEventWaitNode, kept.handle)

    def callback(
        self, fn: Callable[..., object], *, user_data: int | BytesLike | None = None
    ) -> public.HostCallbackNode:
        """Add a host function, which runs at every launch. The arguments are those of host_launch()."""
        params, uses = _params.host_params(fn, user_data)
        return self._add(core.graph.HostCallbackNode, uses, driver.cuGraphAddHostNode, params)

    def if_then(self, condition: public.GraphCondition) -> public.IfNode:
        """Add a node whose graph `then` runs if the condition is not zero. Needs a driver for CUDA 12.3."""
        return self._add_conditional(core.graph.IfNode, "if_then", condition, 1)

    def if_else(self, condition: public.GraphCondition) -> public.IfElseNode:
        """Add a node that runs `then` if the condition is not zero, and else `else_`. Needs a driver for CUDA 12.8."""
        return self._add_conditional(core.graph.IfElseNode, "if_else", condition, 2)

    def while_loop(self, condition: public.GraphCondition) -> public.WhileNode:
        """Add a node whose `body` runs while the condition is not zero. Needs a driver for CUDA 12.3."""
        return self._add_conditional(core.graph.WhileNode, "while_loop", condition, 1)

    def switch(self, condition: public.GraphCondition, count: int) -> public.SwitchNode:
        """Add a node with `count` branches, which runs the one whose index is the condition, if there is one.

        Needs a driver for CUDA 12.8.
        """
        return self._add_conditional(core.graph.SwitchNode, "switch", condition, count)

    def _add_conditional(self, cls: type[Node], kind: str, condition: public.GraphCondition, count: int) -> Node:
        check_conditional(kind, condition)
        after = self._dependencies()
        return self._wrap(cls, add_conditional(self._record, required_context(), after, None, kind, condition, count))

    def __reduce__(self) -> tuple[Any, ...]:
        raise TypeError(
            f"this {type(self).__name__} belongs to one process, and cannot be pickled or copied: "
            "to copy a graph, embed() it in another"
        )


def record_of_child(child: object) -> GraphRecord:
    if not isinstance(child, core.graph.GraphDefinition):
        advice = " (pass its graph_definition)" if isinstance(child, core.graph.GraphBuilder) else ""
        raise TypeError(f"child must be a GraphDefinition; got {type(child).__name__}{advice}")
    require_contexts(valid(child._record))
    return child._record


def required_context() -> int:
    if address := current_address():
        return address
    raise driver_error(driver.CUresult.CUDA_ERROR_INVALID_CONTEXT, "cuCtxGetCurrent")

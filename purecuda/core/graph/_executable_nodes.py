"""Views of one node in one executable graph, from `graph[node]`. A change applies to later launches only."""

from __future__ import annotations

from purecuda.bindings import driver
from purecuda.core._base.call import call
from purecuda.core._base.contexts import current_address
from purecuda.core.graph import _params
from purecuda.core.graph._adding import record_of_child

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from typing_extensions import Buffer as BytesLike

    from purecuda.bindings._support.graphs.record import Uses
    from purecuda.core import Buffer, Event, Kernel, LaunchConfig
    from purecuda.core.graph import GraphDefinition, GraphNode
    from purecuda.core.graph._graph import NativeExecutable


class ExecutableGraphNode:
    """A node as one Graph runs it. Get it with `graph[node]`. It keeps that Graph's work alive, even past close()."""

    __module__ = "purecuda.core.graph"
    __slots__ = ("_node", "_owner")
    _node: GraphNode
    _owner: NativeExecutable

    def __init__(self) -> None:
        raise RuntimeError(f"an {type(self).__name__} cannot be constructed directly: use graph[node]")

    def _open(self) -> driver.CUgraphNode:
        if self._owner._context.ended:
            raise RuntimeError("the context of this Graph has been reset or destroyed: create a new one")
        return self._node._open()

    def _update(self, uses: Uses, function: Callable[..., Any], *arguments: object) -> None:
        self._owner.update_node(self._open(), uses, function, *arguments)

    def __reduce__(self) -> tuple[Any, ...]:
        raise TypeError(f"an {type(self).__name__} belongs to this process and cannot be pickled or copied")

    def __repr__(self) -> str:
        return f"<{type(self).__name__} graph={self._owner._address:#x} node={int(self._node._handle or 0):#x}>"


class _Switchable(ExecutableGraphNode):
    __slots__ = ()

    @property
    def is_enabled(self) -> bool:
        """Whether it runs. Updates leave this as it is."""
        return bool(call(driver.cuGraphNodeGetEnabled, self._owner._exec, self._open()))

    def enable(self) -> None:
        """Have it run again."""
        call(driver.cuGraphNodeSetEnabled, self._owner._exec, self._open(), 1)

    def disable(self) -> None:
        """Have launches skip it. What depends on it still waits for what it depends on."""
        call(driver.cuGraphNodeSetEnabled, self._owner._exec, self._open(), 0)


class ExecutableKernelNode(_Switchable):
    """A kernel launch in a Graph."""

    __module__ = "purecuda.core.graph"
    __slots__ = ()

    def update(self, *, config: LaunchConfig, kernel: Kernel, args: Sequence[Any]) -> None:
        """Replace the whole launch. It cannot be clustered or cooperative, and its priority stays."""
        params, _memory, uses = _params.kernel_params(config, kernel, args)
        self._owner.update_node(self._open(), uses, _params.cuGraphExecKernelNodeSetParams, params)


class ExecutableMemsetNode(_Switchable):
    """A fill in a Graph."""

    __module__ = "purecuda.core.graph"
    __slots__ = ()

    def update(self, *, dst: Buffer | int, value: int | BytesLike, width: int, height: int = 1, pitch: int = 0) -> None:
        """Replace the whole fill. The height cannot change, and with several rows neither can the width or pitch."""
        address, kept = _params.operand(dst, None, "dst")
        params = _params.memset_params(address, value, width, height, pitch)
        _params.require_room_to_fill(params, kept)
        self._update(kept, driver.cuGraphExecMemsetNodeSetParams, params, current_address())


class ExecutableMemcpyNode(_Switchable):
    """A copy in a Graph."""

    __module__ = "purecuda.core.graph"
    __slots__ = ()

    def update(self, *, dst: Buffer | int, src: Buffer | int, size: int) -> None:
        """Replace the whole copy. Each side must stay on the host or on its device."""
        (target, kept), (source, also) = _params.operand(dst, None, "dst"), _params.operand(src, None, "src")
        params = _params.memcpy_params(target, source, size, like=self._node._read(self._open()))
        _params.require_room_to_copy(params, kept, also)
        self._update(kept + also, driver.cuGraphExecMemcpyNodeSetParams, params, current_address())


class ExecutableChildGraphNode(ExecutableGraphNode):
    """A child graph in a Graph."""

    __module__ = "purecuda.core.graph"
    __slots__ = ()

    def update(self, child: GraphDefinition) -> None:
        """Take over every parameter of `child`, which must have the same shape, built in the same order."""
        # The driver gives the executable the child's user objects, in place of the former child's.
        self._update((), driver.cuGraphExecChildGraphNodeSetParams, record_of_child(child).address)


class ExecutableEventRecordNode(ExecutableGraphNode):
    """The recording of an event in a Graph."""

    __module__ = "purecuda.core.graph"
    __slots__ = ()

    def update(self, event: Event) -> None:
        """Record another event."""
        kept = _params.own_event(event)
        self._update([kept._owner], driver.cuGraphExecEventRecordNodeSetEvent, kept.handle)


class ExecutableEventWaitNode(ExecutableGraphNode):
    """A wait for an event in a Graph."""

    __module__ = "purecuda.core.graph"
    __slots__ = ()

    def update(self, event: Event) -> None:
        """Wait for another event."""
        kept = _params.own_event(event)
        self._update([kept._owner], driver.cuGraphExecEventWaitNodeSetEvent, kept.handle)


class ExecutableHostCallbackNode(ExecutableGraphNode):
    """A call of a host function in a Graph."""

    __module__ = "purecuda.core.graph"
    __slots__ = ()

    def update(self, fn: Callable[..., object], *, user_data: int | BytesLike | None = None) -> None:
        """Call another function. The arguments are those of host_launch()."""
        params, uses = _params.host_params(fn, user_data)
        self._update(uses, driver.cuGraphExecHostNodeSetParams, params)

"""Building graphs by capturing streams."""

from __future__ import annotations

from purecuda import core
from purecuda.bindings import driver
from purecuda.bindings._support.graphs import keep_captured
from purecuda.core._base.arguments import as_integer
from purecuda.core._base.call import call, require_driver
from purecuda.core._base.ownership import Closable, unusable
from purecuda.core._stream import create_stream
from purecuda.core.graph._capture import BUILDING, DISCARDED, NEW, Branch, Capture
from purecuda.core.graph._condition import add_conditional, check_conditional, create_condition
from purecuda.core.graph._graph import instantiate, print_dot
from purecuda.core.graph._native import require_contexts, valid

TYPE_CHECKING = False
if TYPE_CHECKING:
    import os
    from collections.abc import Callable
    from typing import Any

    from typing_extensions import Buffer as BytesLike

    from purecuda.core._stream import Stream
    from purecuda.core.graph import Graph, GraphCompleteOptions, GraphCondition, GraphDebugPrintOptions, GraphDefinition

_MODES = {
    name: getattr(driver.CUstreamCaptureMode, f"CU_STREAM_CAPTURE_MODE_{name.upper()}")
    for name in ("global", "thread_local", "relaxed")
}


class GraphBuilder(Closable[Branch]):
    """Records work instead of running it: pass the builder wherever a stream goes.

    Get one from create_graph_builder() of a Device or Stream. The graph keeps alive what the recorded work uses.
    """

    __module__ = "purecuda.core.graph"
    __slots__ = ("_is_fork",)
    _is_fork: bool

    def __init__(self) -> None:
        raise NotImplementedError(
            "a GraphBuilder cannot be constructed directly: use create_graph_builder() of a Device or a Stream"
        )

    @staticmethod
    def _on(stream: Stream, capture: Capture | None = None, *, fork: bool = False) -> GraphBuilder:
        builder = object.__new__(GraphBuilder)
        native = stream._open()
        builder._owner, builder._is_fork = Branch(stream, native, capture or Capture(native), fork), fork
        return builder

    def close(self) -> None:
        """Let go of the graph, ending its capture if need be. If that fails, the error is raised once it is closed."""
        branch, self._owner = self._owner, None
        if branch is not None and branch.is_ours_to_finish():
            branch.finish()

    def _open_stream(self) -> Stream:
        branch = self._owner
        if branch is None or branch._context.ended:
            raise unusable(self)
        if branch.capture.parent and branch.capture.state == DISCARDED:  # Its work would run at once, not be captured.
            raise RuntimeError("the capture of this conditional body was abandoned: start again with a new builder")
        return branch.stream

    def _building(self, action: str, error: type[Exception] = RuntimeError) -> Branch:
        branch = self._open()
        if not self.is_building:
            raise error(f"cannot {action} while the graph is not being built: call begin_building() first")
        return branch

    @property
    def stream(self) -> Stream:
        """The stream that is captured. Work that other libraries send to it is recorded too."""
        return self._open_stream()

    def __cuda_stream__(self) -> tuple[int, int]:
        return self._open_stream().__cuda_stream__()

    @property
    def is_join_required(self) -> bool:
        """Whether this builder came from split(), and so must be joined before building ends."""
        return self._is_fork

    @property
    def is_building(self) -> bool:
        """Whether work is being recorded. It raises if a forbidden call has invalidated the capture."""
        branch = self._open()
        if branch.capture.state != BUILDING:
            return False
        status, statuses = branch.stream._capture_status(), driver.CUstreamCaptureStatus
        if status == statuses.CU_STREAM_CAPTURE_STATUS_INVALIDATED:
            raise RuntimeError(
                "the capture was invalidated by a call that is forbidden while capturing, such as sync(): "
                "close this builder and start again"
            )
        return status == statuses.CU_STREAM_CAPTURE_STATUS_ACTIVE

    @property
    def graph_definition(self) -> GraphDefinition:
        """This builder's graph, to inspect or edit. It is a view, not a copy, and outlives the builder.

        It is there after end_building() and, for the body of a conditional, also before begin_building().
        """
        capture = self._open().capture
        if self._is_fork:
            raise RuntimeError("a forked builder, from split(), has no graph_definition: ask the primary builder")
        if capture.state == BUILDING:
            raise RuntimeError("there is no graph_definition while capture is in progress: call end_building() first")
        if capture.state == NEW and capture.parent is None:
            raise RuntimeError("there is no graph_definition before begin_building() and end_building()")
        record = valid(capture.record) if capture.state == NEW else capture.finished(RuntimeError)
        return core.graph.GraphDefinition._of(capture.family.owner, record)

    def begin_building(self, mode: str | None = "relaxed") -> GraphBuilder:
        """Start capturing. The mode says whose unsafe CUDA calls fail meanwhile: every thread's, this one's or none."""
        branch = self._open()
        capture = branch.capture
        if capture.state == BUILDING:
            raise RuntimeError("this graph builder is already building")
        if capture.state != NEW or capture.family.is_abandoned:
            raise RuntimeError("a graph builder cannot resume after building has ended: create a new one")
        if not isinstance(mode, str) or mode not in _MODES:
            raise ValueError(f"mode must be 'global', 'thread_local' or 'relaxed'; got {mode!r}")
        capture.begin(_MODES[mode], branch.stream._find_context())
        return self

    def end_building(self) -> GraphBuilder:
        """Stop capturing. Every builder from split() must have been joined."""
        capture = self._open().capture
        if self._is_fork:
            raise RuntimeError("a builder from split() cannot end the building: pass it to GraphBuilder.join()")
        if capture.state != BUILDING:
            raise RuntimeError("this graph builder is not building: call begin_building() first")
        capture.end()
        return self

    def complete(self, options: GraphCompleteOptions | dict[str, Any] | None = None) -> Graph:
        """Turn the finished capture into a Graph that can be launched."""
        branch = self._open()
        return instantiate(branch.capture.finished(RuntimeError), options)

    def debug_dot_print(
        self, path: str | os.PathLike[str], options: GraphDebugPrintOptions | dict[str, Any] | None = None
    ) -> None:
        """Write the finished graph to a Graphviz file."""
        branch = self._open()
        print_dot(branch.capture.finished(RuntimeError), path, options)

    def split(self, count: int) -> tuple[GraphBuilder, ...]:
        """This builder and `count - 1` new ones, whose work runs in parallel after what was captured so far."""
        self._open()
        count = as_integer(count, "count")
        if count < 2:
            raise ValueError(f"count must be at least 2, since it includes this builder; got {count}")
        branch = self._building("split")
        with branch.stream.record() as event:
            streams = [_new_stream(branch) for _ in range(count - 1)]
            for stream in streams:
                stream.wait(event)
        branch.capture.unjoined += len(streams)
        return (self, *(GraphBuilder._on(stream, branch.capture, fork=True) for stream in streams))

    @staticmethod
    def join(*graph_builders: GraphBuilder) -> GraphBuilder:
        """Merge branches. The builder that began the capture, or else the first, goes on; the others are closed."""
        for builder in graph_builders:
            if not isinstance(builder, GraphBuilder):
                raise TypeError(f"join() takes GraphBuilder objects; got {type(builder).__name__}")
        builders = list(dict.fromkeys(graph_builders))
        if len(builders) < 2:
            raise ValueError(f"join() needs at least two graph builders; got {len(builders)}")
        if len({builder._open().capture for builder in builders}) > 1:
            raise ValueError("join() takes builders that were split from one builder; these build different graphs")
        survivor = min(builders, key=lambda builder: builder._is_fork)
        builders.remove(survivor)
        branch = survivor._open()
        try:
            for builder in builders:
                branch.stream.wait(builder._open().stream)
                branch.capture.unjoined -= 1
        finally:
            for builder in builders:
                builder.close()
        return survivor

    def embed(self, child: GraphBuilder) -> None:
        """Add a copy of a finished builder's graph, as one node."""
        if not isinstance(child, GraphBuilder):
            raise TypeError(f"child must be a GraphBuilder; got {type(child).__name__}")
        source = child._open()
        original = source.capture.finished(ValueError)
        require_contexts(original)
        branch = self._building("embed a graph", ValueError)
        record, (after, _) = valid(branch.capture.record), _frontier(branch)
        node = call(driver.cuGraphAddChildGraphNode, record.address, after, len(after), original.address)
        _continue_after(branch, node)

    def callback(self, fn: Callable[..., object], *, user_data: int | BytesLike | None = None) -> None:
        """Add a host function, which runs at every launch. The arguments are those of host_launch()."""
        from purecuda.core.graph._params import host_params  # A plain capture does without it.

        branch = self._building("add a callback")
        params, uses = host_params(fn, user_data)
        call(driver.cuLaunchHostFunc, branch.native._address, int(params.fn), params.userData)
        keep_captured(branch.native._address, uses)

    def create_condition(self, default_value: int | None = None) -> GraphCondition:
        """A variable for one conditional node. With `default_value`, it is reset to that at every launch.

        Needs a driver for CUDA 12.3.
        """
        require_driver(12030, "a graph condition")
        branch = self._building("create a condition")
        context = branch.stream._find_context()._address
        return create_condition(valid(branch.capture.record), context, default_value)

    def if_then(self, condition: GraphCondition) -> GraphBuilder:
        """Add a branch that runs if the condition is not zero. Build it with the builder that is returned."""
        return self._add_conditional("if_then", condition, 1)[0]

    def if_else(self, condition: GraphCondition) -> tuple[GraphBuilder, GraphBuilder]:
        """Add two branches: the first runs if the condition is not zero, the second if it is. Needs CUDA 12.8."""
        then, otherwise = self._add_conditional("if_else", condition, 2)
        return then, otherwise

    def switch(self, condition: GraphCondition, count: int) -> tuple[GraphBuilder, ...]:
        """Add `count` branches. The one whose index is the condition runs, if there is one. Needs CUDA 12.8."""
        return self._add_conditional("switch", condition, count)

    def while_loop(self, condition: GraphCondition) -> GraphBuilder:
        """Add a body that runs again and again while the condition is not zero."""
        return self._add_conditional("while_loop", condition, 1)[0]

    def _add_conditional(self, kind: str, condition: GraphCondition, count: int) -> tuple[GraphBuilder, ...]:
        check_conditional(kind, condition)
        branch = self._building("add a conditional")
        record, context = valid(branch.capture.record), branch.stream._find_context()._address
        node = add_conditional(record, context, *_frontier(branch), kind, condition, count)
        _continue_after(branch, node)
        bodies = [(_new_stream(branch), body) for body in record.nested[int(node)].records]
        return tuple(GraphBuilder._on(stream, Capture(stream._open(), branch.capture, body)) for stream, body in bodies)


def _new_stream(branch: Branch) -> Stream:
    return create_stream(branch.stream._find_context(), None)


def _frontier(branch: Branch) -> tuple[list[driver.CUgraphNode], list[driver.CUgraphEdgeData] | None]:
    """The nodes that the next work will follow. Capture has no call for children and conditionals, so we add them."""
    _, _, _, nodes, edges, _ = call(driver.cuStreamGetCaptureInfo, branch.native._address)
    return nodes, edges or None


def _continue_after(branch: Branch, node: driver.CUgraphNode) -> None:
    replace = driver.CUstreamUpdateCaptureDependencies_flags.CU_STREAM_SET_CAPTURE_DEPENDENCIES
    call(driver.cuStreamUpdateCaptureDependencies, branch.native._address, [node], None, 1, replace)

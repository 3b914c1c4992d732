"""Building graphs by capturing streams."""

from __future__ import annotations

import os
from collections.abc import Callable
from typing import TYPE_CHECKING

from purecuda._ffi import process
from purecuda._ffi.scalars import UINT32, as_int
from purecuda.bindings._check import driver_error
from purecuda.bindings._libraries import libcuda
from purecuda.core._base.arguments import as_integer, as_options
from purecuda.core._base.resource import Resource
from purecuda.core._context import require_driver
from purecuda.core._kernel.host_launch import enqueue_host_function
from purecuda.core._stream import Stream, as_stream, create_stream
from purecuda.core.graph._capture import ACTIVE, BUILDING, DISCARDED, INVALIDATED, NEW, Capture
from purecuda.core.graph._condition import GraphCondition
from purecuda.core.graph._graph import Graph
from purecuda.core.graph._nodes import IF, SWITCH, WHILE, Frontier
from purecuda.core.graph._options import GraphCompleteOptions, GraphDebugPrintOptions, flags_of

if TYPE_CHECKING:
    from typing_extensions import Buffer as BytesLike

_MODES = ("global", "thread_local", "relaxed")  # In the order of CUstreamCaptureMode.


class GraphBuilder(Resource):
    """Records work instead of running it: pass the builder wherever a stream goes.

    Get one from create_graph_builder() of a Device or Stream. The graph keeps its callbacks alive, but
    not the buffers that it uses.
    """

    # `_handle` is the Capture.
    __slots__ = ("_is_fork", "_stream")
    _is_fork: bool
    _stream: Stream

    def __init__(self) -> None:
        raise NotImplementedError(
            "a GraphBuilder cannot be constructed directly: use create_graph_builder() of a Device or a Stream"
        )

    @staticmethod
    def _on(stream: Stream, capture: Capture | None = None, *, fork: bool = False) -> GraphBuilder:
        builder = object.__new__(GraphBuilder)
        builder._stream, builder._is_fork = stream, fork
        builder._adopt(capture or Capture(stream._owner))
        return builder

    def close(self) -> None:
        """Let go of the graph, ending its capture if need be. If that fails, the error is raised once it is closed."""
        capture = self._handle
        try:
            if self._claim == [process.generation] and capture.state == BUILDING and not self._is_fork:
                capture.end(abandon=True)
        finally:
            super().close()

    def _release(self, handle: object) -> None:
        del self._stream

    def _open_capture(self) -> Capture:
        capture: Capture = self._open_handle()
        return capture

    def _open_stream(self) -> Stream:
        capture = self._open_capture()
        if capture.parent and capture.state == DISCARDED:  # Its work would run at once, not be captured.
            raise RuntimeError("the capture of this conditional body was abandoned: start again with a new builder")
        return self._stream

    def _require_building(self, action: str, error: type[Exception] = RuntimeError) -> Stream:
        if not self.is_building:
            raise error(f"cannot {action} while the graph is not being built: call begin_building() first")
        return self._stream

    def _new_stream(self) -> Stream:
        return create_stream(self._stream._find_context(), None)

    @property
    def stream(self) -> Stream:
        return self._open_stream()

    def __cuda_stream__(self) -> tuple[int, int]:
        return self._open_stream().__cuda_stream__()

    @property
    def is_join_required(self) -> bool:
        """Whether this builder came from split(), and so must be joined before building ends."""
        return self._is_fork

    @property
    def is_building(self) -> bool:
        if self._open_capture().state != BUILDING:
            return False
        status = self._stream._capture_status()
        if status == INVALIDATED:
            raise RuntimeError(
                "the capture was invalidated by a call that is forbidden while capturing, such as sync(): "
                "close this builder and start again"
            )
        return status == ACTIVE

    def begin_building(self, mode: str | None = "relaxed") -> GraphBuilder:
        """Start capturing. The mode says whose unsafe CUDA calls fail meanwhile: every thread's, this one's or none."""
        capture = self._open_capture()
        if capture.state == BUILDING:
            raise RuntimeError("this graph builder is already building")
        if capture.state != NEW or capture.family.discarded:
            raise RuntimeError("a graph builder cannot resume after building has ended: create a new one")
        if mode not in _MODES:
            raise ValueError(f"mode must be 'global', 'thread_local' or 'relaxed'; got {mode!r}")
        as_stream(self._stream)
        capture.begin(_MODES.index(mode))
        return self

    def end_building(self) -> GraphBuilder:
        """Stop capturing. Every builder from split() must have been joined."""
        capture = self._open_capture()
        if self._is_fork:
            raise RuntimeError("a builder from split() cannot end the building: pass it to GraphBuilder.join()")
        if capture.state != BUILDING:
            raise RuntimeError("this graph builder is not building: call begin_building() first")
        capture.end()
        return self

    def complete(self, options: GraphCompleteOptions | None = None) -> Graph:
        """Turn the finished capture into a Graph that can be launched."""
        return Graph._instantiate(self._open_capture(), as_options(GraphCompleteOptions, options))

    def debug_dot_print(self, path: str | os.PathLike[str], options: GraphDebugPrintOptions | None = None) -> None:
        """Write the finished graph to a Graphviz file."""
        graph = self._open_capture().finished_graph(RuntimeError)
        flags = flags_of(GraphDebugPrintOptions, as_options(GraphDebugPrintOptions, options))
        encoded = os.fsencode(path)
        if b"\0" in encoded:
            raise ValueError(f"path must not contain a zero byte; got {path!r}")
        if status := libcuda.cuGraphDebugDotPrint(graph, encoded, flags):
            raise driver_error(status, "cuGraphDebugDotPrint", f"The file to write was {os.fspath(path)!r}.")

    def split(self, count: int) -> tuple[GraphBuilder, ...]:
        """This builder and `count - 1` new ones, whose work runs in parallel after what was captured so far."""
        capture, count = self._open_capture(), as_integer(count, "count")
        if count < 2:
            raise ValueError(f"count must be at least 2, since it includes this builder; got {count}")
        with self._require_building("split").record() as event:
            streams = [self._new_stream() for _ in range(count - 1)]
            for stream in streams:
                stream.wait(event)
        capture.unjoined += len(streams)
        return (self, *(GraphBuilder._on(stream, capture, fork=True) for stream in streams))

    @staticmethod
    def join(*graph_builders: GraphBuilder) -> GraphBuilder:
        """Merge branches. The builder that began the capture, or else the first, goes on; the others are closed."""
        for builder in graph_builders:
            if not isinstance(builder, GraphBuilder):
                raise TypeError(f"join() takes GraphBuilder objects; got {type(builder).__name__}")
        builders = list(dict.fromkeys(graph_builders))
        if len(builders) < 2:
            raise ValueError(f"join() needs at least two graph builders; got {len(builders)}")
        if len({builder._open_capture() for builder in builders}) > 1:
            raise ValueError("join() takes builders that were split from one builder; these build different graphs")
        survivor = min(builders, key=lambda builder: builder._is_fork)
        builders.remove(survivor)
        try:
            for builder in builders:
                survivor._stream.wait(builder._stream)
                builder._open_capture().unjoined -= 1
        finally:
            for builder in builders:
                builder.close()
        return survivor

    def embed(self, child: GraphBuilder) -> None:
        """Add a copy of a finished builder's graph, as one node."""
        if not isinstance(child, GraphBuilder):
            raise TypeError(f"child must be a GraphBuilder; got {type(child).__name__}")
        graph = child._open_capture().finished_graph(ValueError)
        Frontier(self._require_building("embed a graph", ValueError)).add_child(graph)

    def callback(self, fn: Callable[..., object], *, user_data: int | BytesLike | None = None) -> None:
        """Add a host function, which runs at every launch. The arguments are those of host_launch()."""
        stream = self._require_building("add a callback")
        enqueue_host_function(stream, fn, user_data, Frontier(stream).graph)

    def create_condition(self, default_value: int | None = None) -> GraphCondition:
        """A variable for one conditional node. With `default_value`, it is reset to that at every launch."""
        require_driver(12030, "a graph condition")
        default = None if default_value is None else as_int(default_value, UINT32, "default_value")
        return GraphCondition._of(Frontier(self._require_building("create a condition")).create_condition(default))

    def if_then(self, condition: GraphCondition) -> GraphBuilder:
        """Add a branch that runs if the condition is not zero. Build it with the builder that is returned."""
        return self._add_conditional(condition, IF, 1)[0]

    def if_else(self, condition: GraphCondition) -> tuple[GraphBuilder, GraphBuilder]:
        """Add two branches: the first runs if the condition is not zero, the second if it is."""
        require_driver(12080, "if_else()")
        then, otherwise = self._add_conditional(condition, IF, 2)
        return then, otherwise

    def switch(self, condition: GraphCondition, count: int) -> tuple[GraphBuilder, ...]:
        """Add `count` branches. The one whose index is the condition runs, if there is one."""
        require_driver(12080, "switch()")
        return self._add_conditional(condition, SWITCH, as_int(count, UINT32, "count"))

    def while_loop(self, condition: GraphCondition) -> GraphBuilder:
        """Add a body that runs again and again while the condition is not zero."""
        return self._add_conditional(condition, WHILE, 1)[0]

    def _add_conditional(self, condition: GraphCondition, kind: int, size: int) -> tuple[GraphBuilder, ...]:
        if not isinstance(condition, GraphCondition):
            raise TypeError(f"condition must come from create_condition(); got {type(condition).__name__}")
        capture = self._open_capture()
        bodies = Frontier(self._require_building("add a conditional")).add_conditional(condition._value, kind, size)
        streams = [self._new_stream() for _ in bodies]
        return tuple(
            GraphBuilder._on(stream, Capture(stream._owner, capture, body))
            for stream, body in zip(streams, bodies, strict=True)
        )

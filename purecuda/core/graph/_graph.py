"""Executable graphs."""

from __future__ import annotations

import os

from purecuda import core
from purecuda._ffi import process
from purecuda._ffi.cpython import hide_from_collector
from purecuda._ffi.releaser import launch_in_turn, release_as_round
from purecuda._ffi.scalars import word
from purecuda.bindings import driver
from purecuda.bindings._support.graphs.executables import ExecutableRecord, executable_record, executables
from purecuda.core._base import hot
from purecuda.core._base.arguments import as_options
from purecuda.core._base.call import call, driver_error, driver_version
from purecuda.core._base.contexts import NO_CONTEXT, current_address, current_context
from purecuda.core._base.ownership import Closable, Native, unusable
from purecuda.core._base.text import ascii_alias
from purecuda.core._interop.holds import hold
from purecuda.core._stream import Stream, as_stream
from purecuda.core.graph._native import require_contexts, valid
from purecuda.errors import CUDAError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, overload

    from purecuda.bindings._support.graphs.record import GraphRecord, Uses
    from purecuda.core import graph as public
    from purecuda.core._stream import NativeStream

# Explanations, by the last part of a CUgraphInstantiateResult's name.
_FAULTS = {
    "INVALID_STRUCTURE": "Its structure is invalid: look for a cycle among its edges.",
    "NODE_OPERATION_NOT_SUPPORTED": "It has an unsupported operation for a conditional body or for device launch.",
    "MULTIPLE_CTXS_NOT_SUPPORTED": "A conditional body, or a graph for device launch, must keep to one context.",
    "CONDITIONAL_HANDLE_UNUSED": "A condition was created that steers no conditional node.",
}


class _FaultyGraphError(CUDAError, RuntimeError):
    """A graph that cannot be instantiated as it is. cuda.core raises RuntimeError for this, so it is both."""

    def __reduce__(self) -> tuple[Any, ...]:
        return CUDAError, self.args, vars(self)


class NativeExecutable(Native):
    """A CUgraphExec. Inherited user objects keep what its source used, and `_updates` keeps what is set on it later."""

    __slots__ = ("_exec", "_updates")
    _what = "Graph"
    _exec: driver.CUgraphExec
    _updates: ExecutableRecord | None

    def _try_release(self) -> bool:
        is_done = super()._try_release()
        if self._context.ended and self._updates and executables.get(self._address) is self._updates:
            executables.pop(self._address, None)  # It went with its context, and so did its launches.
        return is_done

    def _is_surely_unreleased(self) -> bool:
        return self._generation == process.generation

    def _release(self) -> None:
        if status := driver.cuGraphExecDestroy(self._exec)[0]:
            raise driver_error(status, "cuGraphExecDestroy")

    def update_node(
        self, node: driver.CUgraphNode, uses: Uses, function: Callable[..., Any], *arguments: object
    ) -> None:
        updates = self._updates
        if updates is None:
            updates = self._updates = executable_record(self._address, self._context._address)
        try:
            (status,) = function(self._exec, node, *arguments)
            if not status:
                updates.replace(node.value, uses)
        except BaseException:  # An interrupt: the node may have changed all the same, and a leak is the lesser harm.
            updates.uses[-id(uses)] = uses
            raise
        if status:
            detail = "The node must be from this Graph's source, and an update cannot change the kind of its memory."
            is_vague = status == driver.CUresult.CUDA_ERROR_INVALID_VALUE
            raise driver_error(status, function.__name__, detail if is_vague else "")


def _launch_checked(executable: Any, stream: NativeStream) -> None:
    from purecuda.core._kernel.checking import wait_for

    wait_for(lambda: call(driver.cuGraphLaunch, executable, stream._address), "a graph", stream)


class Graph(Closable[NativeExecutable]):
    """Work that is ready to launch any number of times. Get one from complete() or instantiate().

    `graph[node]`, for a node of its source, gives a view through which that node changes in this Graph alone.
    """

    __module__ = "purecuda.core.graph"
    __slots__ = ()

    def __init__(self) -> None:
        raise RuntimeError(
            "a Graph cannot be constructed directly: use GraphBuilder.complete() or GraphDefinition.instantiate()"
        )

    def launch(self, stream: Stream) -> None:
        """Queue the graph's work on a stream."""
        if type(stream) is not Stream:
            stream = as_stream(stream)
        owner, target = self._owner, stream._owner
        if owner is None or owner._context.ended:
            raise unusable(self)
        if target is None or target._context.ended:
            raise unusable(stream)
        if process.is_checking:
            _launch_checked(owner._exec, target)
        elif status := launch_in_turn(hot.cuGraphLaunch, owner._handle, target._handle):
            raise driver_error(status, "cuGraphLaunch")
        if (updates := owner._updates) is not None and updates.retired:
            # Launches of one executable run in turn, so when this one is done, none uses what was replaced before it.
            hold(target._pinned(), [updates.retired.copy()])
            release_as_round(updates.retired.clear)  # If the launch is done already, this is their last holder.

    def upload(self, stream: Stream) -> None:
        """Send the graph to the device now, so that its first launch is as quick as later ones."""
        owner, target = self._open(), as_stream(stream)._open()
        call(driver.cuGraphUpload, owner._exec, target._address)

    def update(self, source: public.GraphBuilder | public.GraphDefinition) -> None:
        """Take over every parameter of a finished builder or a definition, which must have this graph's shape."""
        owner = self._open()
        if isinstance(source, core.graph.GraphBuilder):
            branch = source._open()
            record = branch.capture.finished(ValueError)
        elif isinstance(source, core.graph.GraphDefinition):
            record = valid(source._record)
        else:
            raise TypeError(f"source must be a GraphBuilder or a GraphDefinition; got {type(source).__name__}")
        require_contexts(record)
        status, _ = driver.cuGraphExecUpdate(owner._exec, record.address)
        if status == driver.CUresult.CUDA_ERROR_GRAPH_EXEC_UPDATE_FAILURE:
            # The wrapper gives no reason for a failure. A refused update changes nothing, so ask again.
            info = driver.CUgraphExecUpdateResultInfo()
            hot.cuGraphExecUpdate(owner._handle, word(record.address), info._memory)
            detail = f"The driver's reason is {info.result.name}: instantiate the source anew."
            raise driver_error(status, "cuGraphExecUpdate", detail)
        if status:
            raise driver_error(status, "cuGraphExecUpdate")

    if TYPE_CHECKING:

        @overload
        def __getitem__(self, node: public.KernelNode) -> public.ExecutableKernelNode: ...
        @overload
        def __getitem__(self, node: public.MemsetNode) -> public.ExecutableMemsetNode: ...
        @overload
        def __getitem__(self, node: public.MemcpyNode) -> public.ExecutableMemcpyNode: ...
        @overload
        def __getitem__(self, node: public.ChildGraphNode) -> public.ExecutableChildGraphNode: ...
        @overload
        def __getitem__(self, node: public.EventRecordNode) -> public.ExecutableEventRecordNode: ...
        @overload
        def __getitem__(self, node: public.EventWaitNode) -> public.ExecutableEventWaitNode: ...
        @overload
        def __getitem__(self, node: public.HostCallbackNode) -> public.ExecutableHostCallbackNode: ...

    def __getitem__(self, node: Any) -> Any:
        owner, public = self._open(), core.graph
        if not isinstance(node, public.GraphNode):
            raise TypeError(f"a Graph is indexed by a node of its source; got {type(node).__name__}")
        node._open()
        if node._executable is None:
            raise TypeError(f"{type(node).__name__} does not support executable updates: instantiate the source anew")
        view = object.__new__(getattr(public, node._executable))
        view._owner, view._node = owner, node
        return view

    @property
    def handle(self) -> driver.CUgraphExec:
        """The CUgraphExec, which is null once closed."""
        owner = self._owner
        return driver.CUgraphExec(0 if owner is None else owner._address)

    @property
    def id(self) -> int:
        """The number that the driver gave this graph, as shown in DOT files. Needs CUDA 13.1."""
        owner = self._open()
        require_ids("Graph.id")
        return call(driver.cuGraphExecGetId, owner._exec)


def require_ids(name: str) -> None:
    if driver_version() < 13010:
        raise NotImplementedError(f"{name} needs a driver for CUDA 13.1: update the driver")


def instantiate(source: GraphRecord, given: object) -> Graph:
    params = driver.CUDA_GRAPH_INSTANTIATE_PARAMS()
    if given is not None:
        options, flags = as_options(core.graph.GraphCompleteOptions, given), driver.CUgraphInstantiate_flags
        for name in "auto_free_on_launch", "device_launch", "use_node_priority":
            if getattr(options, name):
                params.flags = int(params.flags) | getattr(flags, f"CUDA_GRAPH_INSTANTIATE_FLAG_{name.upper()}")
        if options.upload_stream is not None:
            stream = as_stream(options.upload_stream)._open()
            params.flags = int(params.flags) | flags.CUDA_GRAPH_INSTANTIATE_FLAG_UPLOAD
            params.hUploadStream = stream._address
    require_contexts(source)
    context = source.contexts.get(current_address()) or current_context() or NO_CONTEXT
    status, handle = driver.cuGraphInstantiateWithParams(driver.CUgraph(source.address), params)
    if status:
        reason = params.result_out.name
        fault = _FAULTS.get(reason.removeprefix("CUDA_GRAPH_INSTANTIATE_"))
        error = driver_error(status, "cuGraphInstantiateWithParams", f"{fault} ({reason})" if fault else "")
        raise _FaultyGraphError(*error.args, status=status) if fault else error
    owner = NativeExecutable()
    hide_from_collector(owner)  # Or the collector could destroy it before a finaliser in its cycle launches it.
    owner._exec, owner._updates = handle, None
    owner._adopt(handle.value, context)
    graph = object.__new__(Graph)
    graph._owner = owner
    return graph


def print_dot(source: GraphRecord, path: str | os.PathLike[str], given: object) -> None:
    options, flags = as_options(core.graph.GraphDebugPrintOptions, given), 0
    for name in core.graph.GraphDebugPrintOptions.__dataclass_fields__:
        if getattr(options, name):
            flags |= getattr(driver.CUgraphDebugDot_flags, f"CU_GRAPH_DEBUG_DOT_FLAGS_{name.upper()}")
    require_contexts(source)
    name = os.fsdecode(path)
    if "\0" in name:
        raise ValueError(f"path must not contain a zero byte; got {path!r}")
    if os.name == "nt" and not name.isascii():
        open(name, "ab").close()  # Only a file that exists has a short name.
    encoded = os.fsencode(ascii_alias(name))
    if status := driver.cuGraphDebugDotPrint(source.address, encoded, flags)[0]:
        raise driver_error(status, "cuGraphDebugDotPrint", f"The file to write was {os.fspath(path)!r}.")

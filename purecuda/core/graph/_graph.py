"""Executable graphs."""

from __future__ import annotations

from ctypes import Structure, byref, c_int, c_uint, c_uint64, c_void_p
from typing import TYPE_CHECKING

from purecuda import core
from purecuda._ffi.scalars import word
from purecuda.bindings import driver
from purecuda.bindings._check import driver_error
from purecuda.bindings._libraries import DRIVER, libcuda
from purecuda.core._base.resource import Resource, closed_error
from purecuda.core._context import context_error
from purecuda.core._stream import Stream, as_stream
from purecuda.core.graph._capture import Capture
from purecuda.core.graph._options import GraphCompleteOptions, flags_of

if TYPE_CHECKING:
    from purecuda.core.graph._builder import GraphBuilder

_UPDATE_FAILURE = 910


class _InstantiateParams(Structure):
    _fields_ = (("flags", c_uint64), ("upload_stream", c_void_p), ("error_node", c_void_p), ("result", c_int))


class _UpdateResultInfo(Structure):
    _fields_ = (("result", c_int), ("error_node", c_void_p), ("error_from_node", c_void_p))


class Graph(Resource):
    """Captured work, ready to launch any number of times. Get one from GraphBuilder.complete()."""

    __slots__ = ("_address",)
    _address: int

    def __init__(self) -> None:
        raise RuntimeError("a Graph cannot be constructed directly: use GraphBuilder.complete()")

    @staticmethod
    def _instantiate(capture: Capture, options: GraphCompleteOptions) -> Graph:
        source = capture.finished_graph(RuntimeError)
        upload = None if options.upload_stream is None else as_stream(options.upload_stream)._address
        params, cell = _InstantiateParams(flags_of(GraphCompleteOptions, options), upload), c_uint64()
        if status := libcuda.cuGraphInstantiateWithParams(byref(cell), source, byref(params)):
            if params.result <= 1:  # No reason beyond the status.
                raise context_error(status, "cuGraphInstantiateWithParams")
            reason = driver.CUgraphInstantiateResult(params.result).name
            raise driver_error(status, "cuGraphInstantiateWithParams", f"The driver's reason is {reason}.")
        graph = object.__new__(Graph)
        graph._address = cell.value
        graph._adopt(word(cell.value))
        return graph

    def _release(self, handle: object) -> None:
        if status := libcuda.cuGraphExecDestroy(handle):
            raise driver_error(status, "cuGraphExecDestroy")

    def launch(self, stream: Stream) -> None:
        """Queue the graph's work on a stream."""
        if type(stream) is not Stream or stream._handle is None:
            stream = as_stream(stream)
        handle = self._handle
        if handle is None:
            raise closed_error(self)
        if status := libcuda.cuGraphLaunch(handle, stream._handle):
            raise context_error(status, "cuGraphLaunch")

    def upload(self, stream: Stream) -> None:
        """Send the graph to the device now, so that its first launch is as quick as later ones."""
        if status := libcuda.cuGraphUpload(self._open_handle(), as_stream(stream)._handle):
            raise context_error(status, "cuGraphUpload")

    def update(self, source: GraphBuilder) -> None:
        """Take over the parameters of a finished builder's graph, which must have the same shape as this one."""
        handle = self._open_handle()
        if not isinstance(source, core.graph.GraphBuilder):
            raise TypeError(f"source must be a GraphBuilder; got {type(source).__name__}")
        capture, info = source._open_capture(), _UpdateResultInfo()
        status = libcuda.cuGraphExecUpdate(handle, capture.finished_graph(ValueError), byref(info))
        if status == _UPDATE_FAILURE:
            reason = driver.CUgraphExecUpdateResult(info.result).name
            raise driver_error(status, "cuGraphExecUpdate", f"The driver's reason is {reason}: use source.complete().")
        if status:
            raise context_error(status, "cuGraphExecUpdate")

    @property
    def handle(self) -> driver.CUgraphExec:
        """The CUgraphExec, which is null once closed."""
        return driver.CUgraphExec(0 if self._handle is None else self._address)

    @property
    def id(self) -> int:
        """The number that the driver gave this graph, as shown in DOT files. Needs CUDA 13.1."""
        handle, number = self._open_handle(), c_uint()
        if DRIVER.version() < 13010:
            raise NotImplementedError("Graph.id needs a driver for CUDA 13.1: update the driver")
        if status := libcuda.cuGraphExecGetId(handle, byref(number)):
            raise driver_error(status, "cuGraphExecGetId")
        return number.value

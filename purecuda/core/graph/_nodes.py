"""Adding nodes that stream capture has no call for: child graphs and conditionals."""

from __future__ import annotations

from ctypes import POINTER, Structure, byref, c_char, c_int, c_size_t, c_uint, c_uint64, c_void_p

from purecuda._ffi.scalars import word
from purecuda.bindings._check import driver_error
from purecuda.bindings._libraries import DRIVER, libcuda
from purecuda.core._stream import Stream

IF, WHILE, SWITCH = 0, 1, 2  # CUgraphConditionalNodeType
_CONDITIONAL_NODE = 13
_ASSIGN_DEFAULT = 1
_SET_DEPENDENCIES = 1


class _ConditionalNodeParams(Structure):
    """CUgraphNodeParams, with its union as a conditional."""

    _fields_ = (
        ("node_type", c_int),
        ("reserved", c_int * 3),
        ("handle", c_uint64),
        ("kind", c_int),
        ("size", c_uint),
        ("bodies", POINTER(c_uint64)),
        ("context", c_void_p),
        ("padding", c_char * 208),
    )


class Frontier:
    """The graph that a stream is capturing into, and the nodes that its next work will depend on."""

    def __init__(self, stream: Stream) -> None:
        self._stream = stream
        self.graph, self._nodes, self._edges, self._count = c_void_p(), c_void_p(), c_void_p(), c_size_t()
        edges = byref(self._edges) if DRIVER.version() >= 12030 else None
        if status := libcuda.cuStreamGetCaptureInfo(
            stream._handle, byref(c_int()), None, byref(self.graph), byref(self._nodes), edges, byref(self._count)
        ):
            raise driver_error(status, "cuStreamGetCaptureInfo")

    def create_condition(self, default: int | None) -> int:
        handle, context = c_uint64(), word(self._stream._find_context()._address)
        flags = 0 if default is None else _ASSIGN_DEFAULT
        if status := libcuda.cuGraphConditionalHandleCreate(
            byref(handle), self.graph, context, c_uint(default or 0), flags
        ):
            raise driver_error(status, "cuGraphConditionalHandleCreate")
        return handle.value

    def add_child(self, child: object) -> None:
        node = c_void_p()
        if status := libcuda.cuGraphAddChildGraphNode(byref(node), self.graph, self._nodes, self._count, child):
            raise driver_error(status, "cuGraphAddChildGraphNode")
        self._continue_after(node)

    def add_conditional(self, condition: int, kind: int, size: int) -> list[int]:
        """Returns the body graphs, which the node owns."""
        node, context = c_void_p(), self._stream._find_context()._address
        params = _ConditionalNodeParams(_CONDITIONAL_NODE, handle=condition, kind=kind, size=size, context=context)
        if status := libcuda.cuGraphAddNode(
            byref(node), self.graph, self._nodes, self._edges, self._count, byref(params)
        ):
            raise driver_error(status, "cuGraphAddNode", "A condition steers one node, of the graph that created it.")
        self._continue_after(node)
        return list(params.bodies[:size])

    def _continue_after(self, node: c_void_p) -> None:
        if status := libcuda.cuStreamUpdateCaptureDependencies(
            self._stream._handle, byref(node), None, word(1), _SET_DEPENDENCIES
        ):
            raise driver_error(status, "cuStreamUpdateCaptureDependencies")

"""CUDA graphs: capture work with a GraphBuilder or describe it in a GraphDefinition, and replay it as a Graph."""

from purecuda._ffi.lazy import serve as _serve

# Lazy, so that a plain capture loads none of the node classes.
_HOMES = {
    "core.graph._builder": "GraphBuilder",
    "core.graph._condition": "GraphCondition",
    "core.graph._definition": "GraphDefinition",
    "core.graph._graph": "Graph",
    "core.graph._options": "GraphCompleteOptions GraphDebugPrintOptions",
    "core.graph._node": "EmptyNode GraphNode",
    "core.graph._work_nodes": "EventRecordNode EventWaitNode HostCallbackNode KernelNode",
    "core.graph._memory_nodes": "AllocNode FreeNode MemcpyNode MemsetNode",
    "core.graph._nesting_nodes": "ChildGraphNode ConditionalNode IfElseNode IfNode SwitchNode WhileNode",
    "core.graph._executable_nodes": """
        ExecutableChildGraphNode ExecutableEventRecordNode ExecutableEventWaitNode ExecutableGraphNode
        ExecutableHostCallbackNode ExecutableKernelNode ExecutableMemcpyNode ExecutableMemsetNode
    """,
}

__all__ = [
    "AllocNode",
    "ChildGraphNode",
    "ConditionalNode",
    "EmptyNode",
    "EventRecordNode",
    "EventWaitNode",
    "ExecutableChildGraphNode",
    "ExecutableEventRecordNode",
    "ExecutableEventWaitNode",
    "ExecutableGraphNode",
    "ExecutableHostCallbackNode",
    "ExecutableKernelNode",
    "ExecutableMemcpyNode",
    "ExecutableMemsetNode",
    "FreeNode",
    "Graph",
    "GraphBuilder",
    "GraphCompleteOptions",
    "GraphCondition",
    "GraphDebugPrintOptions",
    "GraphDefinition",
    "GraphNode",
    "HostCallbackNode",
    "IfElseNode",
    "IfNode",
    "KernelNode",
    "MemcpyNode",
    "MemsetNode",
    "SwitchNode",
    "WhileNode",
]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from purecuda.core.graph._builder import GraphBuilder
    from purecuda.core.graph._condition import GraphCondition
    from purecuda.core.graph._definition import GraphDefinition
    from purecuda.core.graph._executable_nodes import (
        ExecutableChildGraphNode,
        ExecutableEventRecordNode,
        ExecutableEventWaitNode,
        ExecutableGraphNode,
        ExecutableHostCallbackNode,
        ExecutableKernelNode,
        ExecutableMemcpyNode,
        ExecutableMemsetNode,
    )
    from purecuda.core.graph._graph import Graph
    from purecuda.core.graph._memory_nodes import AllocNode, FreeNode, MemcpyNode, MemsetNode
    from purecuda.core.graph._nesting_nodes import (
        ChildGraphNode,
        ConditionalNode,
        IfElseNode,
        IfNode,
        SwitchNode,
        WhileNode,
    )
    from purecuda.core.graph._node import EmptyNode, GraphNode
    from purecuda.core.graph._options import GraphCompleteOptions, GraphDebugPrintOptions
    from purecuda.core.graph._work_nodes import EventRecordNode, EventWaitNode, HostCallbackNode, KernelNode
else:
    _serve(globals(), _HOMES)

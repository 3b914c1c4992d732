"""CUDA graphs: capture work once with a GraphBuilder, and replay it as a Graph."""

from purecuda.core.graph._builder import GraphBuilder
from purecuda.core.graph._condition import GraphCondition
from purecuda.core.graph._graph import Graph
from purecuda.core.graph._options import GraphCompleteOptions, GraphDebugPrintOptions

__all__ = ["Graph", "GraphBuilder", "GraphCompleteOptions", "GraphCondition", "GraphDebugPrintOptions"]

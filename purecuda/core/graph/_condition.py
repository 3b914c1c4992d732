"""The variable that steers a conditional node, and adding such a node."""

from __future__ import annotations

import sys

from purecuda._ffi.scalars import UINT32, as_int
from purecuda.bindings import driver
from purecuda.core._base.call import call, driver_error, require_driver

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from purecuda.bindings._support.graphs.record import GraphRecord

# By the method that adds one: the end of its CUgraphConditionalNodeType's name, and the driver that it needs.
KINDS = {
    "if_then": ("IF", 12030),
    "if_else": ("IF", 12080),
    "while_loop": ("WHILE", 12030),
    "switch": ("SWITCH", 12080),
}


class GraphCondition:
    """From create_condition(). Pass it to a kernel, which sets it with cudaGraphSetConditional."""

    __module__ = "purecuda.core.graph"
    __slots__ = ("__weakref__", "_value")
    _value: int

    def __init__(self, *args: object, **kwargs: object) -> None:
        raise RuntimeError(
            "a GraphCondition cannot be constructed directly: "
            "use create_condition() of a GraphBuilder or a GraphDefinition"
        )

    @staticmethod
    def _of(value: int) -> GraphCondition:
        condition = object.__new__(GraphCondition)
        condition._value = value
        return condition

    def _kernel_argument(self) -> tuple[bytes, object]:
        return self._value.to_bytes(8, sys.byteorder), None

    @property
    def handle(self) -> int:
        """The CUgraphConditionalHandle."""
        return self._value

    def __eq__(self, other: object) -> bool:
        return self._value == other._value if isinstance(other, GraphCondition) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._value)

    def __getstate__(self) -> tuple[None, dict[str, Any]]:
        return None, {"_value": self._value}

    def __repr__(self) -> str:
        return f"<GraphCondition handle={self._value:#x}>"


def create_condition(record: GraphRecord, context: int, default_value: int | None) -> GraphCondition:
    require_driver(12030, "a graph condition")
    default, flags = 0, 0
    if default_value is not None:
        default, flags = as_int(default_value, UINT32, "default_value"), driver.CU_GRAPH_COND_ASSIGN_DEFAULT
    return GraphCondition._of(int(call(driver.cuGraphConditionalHandleCreate, record.address, context, default, flags)))


def check_conditional(kind: str, condition: object) -> None:
    require_driver(KINDS[kind][1], f"{kind}()")
    if not isinstance(condition, GraphCondition):
        raise TypeError(f"condition must come from create_condition(); got {type(condition).__name__}")


def add_conditional(
    record: GraphRecord,
    context: int,
    after: Sequence[driver.CUgraphNode],
    edges: Sequence[driver.CUgraphEdgeData] | None,
    kind: str,
    condition: GraphCondition,
    count: int,
) -> driver.CUgraphNode:
    """Its bodies are then in `record.nested`."""
    params = driver.CUgraphNodeParams()
    params.type = driver.CUgraphNodeType.CU_GRAPH_NODE_TYPE_CONDITIONAL
    conditional = params.conditional
    conditional.type = getattr(driver.CUgraphConditionalNodeType, f"CU_GRAPH_COND_TYPE_{KINDS[kind][0]}")
    conditional.handle, conditional.size, conditional.ctx = condition._value, as_int(count, UINT32, "count"), context
    status, node = driver.cuGraphAddNode(record.address, after, edges, len(after), params)
    if status:
        detail = "A condition steers one node, in the graph that created it or in one nested there."
        raise driver_error(status, "cuGraphAddNode", detail if count else "A switch needs at least one branch.")
    record.nest(int(node), [int(body) for body in params.conditional.phGraph_out], kind, condition)
    return node

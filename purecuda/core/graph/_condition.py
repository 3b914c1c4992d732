"""The variable that steers a conditional node."""

from __future__ import annotations


class GraphCondition:
    """From GraphBuilder.create_condition(). Pass it to a kernel, which sets it with cudaGraphSetConditional."""

    __slots__ = ("__weakref__", "_value")
    _value: int

    def __init__(self, *args: object, **kwargs: object) -> None:
        raise RuntimeError("a GraphCondition cannot be constructed directly: use GraphBuilder.create_condition()")

    @staticmethod
    def _of(value: int) -> GraphCondition:
        condition = object.__new__(GraphCondition)
        condition._value = value
        return condition

    def _kernel_argument(self) -> tuple[bytes, object]:
        return self._value.to_bytes(8, "little"), None

    @property
    def handle(self) -> int:
        """The CUgraphConditionalHandle."""
        return self._value

    def __eq__(self, other: object) -> bool:
        return self._value == other._value if isinstance(other, GraphCondition) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._value)

    def __repr__(self) -> str:
        return f"<GraphCondition handle={self._value:#x}>"

"""What is known of one parameter of a kernel."""

from __future__ import annotations


class Parameter:
    """A parameter's place, and as much of its type as could be found. `signatures` finds it; launches check by it.

    `kind` is "float", "signed", "unsigned", "bool", "integer" (of unknown sign), "pointer", "struct" (any class passed
    by value) or None. `element` is NumPy's name for what a pointer points to, or for a struct that is one number, such
    as __half; a pointer without one takes any array. `writes` marks a pointer to what is not const.
    """

    __slots__ = ("element", "kind", "name", "offset", "size", "spelling", "writes")

    def __init__(
        self,
        offset: int,
        size: int,
        kind: str | None = None,
        element: str | None = None,
        writes: bool = False,
        spelling: str = "",
        name: str = "",
    ) -> None:
        self.offset = offset
        self.size = size
        self.kind = kind
        self.element = element
        self.writes = writes
        self.spelling = spelling
        self.name = name

    def fields(self) -> tuple[int, int, str | None, str | None, bool, str, str]:
        """The constructor's arguments."""
        return self.offset, self.size, self.kind, self.element, self.writes, self.spelling, self.name

    def __repr__(self) -> str:
        return f"Parameter{self.fields()}"

"""What is known of one parameter of a kernel."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any, TypeAlias

    # The form, the size in bytes, and each number in it as its offset and NumPy's name for its type. The forms are
    # "vector" (numbers of one type, such as float4), "struct", and "unplaced" (a struct whose offsets are a guess).
    Layout: TypeAlias = tuple[str, int, tuple[tuple[int, str], ...]]


class Parameter:
    """A parameter's offset and size, and as much of its type as the package `signatures` could find.

    `kind` is "float", "signed", "unsigned", "bool", "integer" (of unknown sign), "pointer", "struct" (any class passed
    by value) or None. `element` is NumPy's name for what a pointer points to, or for a struct that is one number, such
    as __half. Otherwise `layout` may say what the pointee or the struct is made of. `writes` marks a pointer to what is
    not const, and a pointer's address must be a multiple of `alignment`. `spelling` is the type as C++ writes it.

    A purecuda::Tensor is of the kind "tensor". It has a `rank`, and its elements are described as a pointer's are.
    """

    __slots__ = ("alignment", "element", "kind", "layout", "name", "offset", "rank", "size", "spelling", "writes")

    def __init__(
        self,
        offset: int,
        size: int,
        kind: str | None = None,
        element: str | None = None,
        writes: bool = False,
        spelling: str = "",
        name: str = "",
        alignment: int = 1,
        layout: Sequence[Any] | None = None,
        rank: int = 0,
    ) -> None:
        self.offset = offset
        self.size = size
        self.kind = kind
        self.element = element
        self.writes = writes
        self.spelling = spelling
        self.name = name
        self.alignment = alignment
        self.rank = rank
        # JSON gives lists back for tuples.
        self.layout: Layout | None = (layout[0], layout[1], tuple(map(tuple, layout[2]))) if layout else None

    def fields(self) -> tuple[int, int, str | None, str | None, bool, str, str, int, Layout | None, int]:
        """The constructor's arguments, as plain data."""
        place = self.offset, self.size
        meaning = self.kind, self.element, self.writes
        return *place, *meaning, self.spelling, self.name, self.alignment, self.layout, self.rank

    def __repr__(self) -> str:
        return f"Parameter{self.fields()}"

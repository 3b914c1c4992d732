"""Reads what the templates in `probes` say of a type whose name tells us nothing, such as an enum or a struct.

A description is a number type, `void` for what has no size, or `purecuda_class<size, alignment, members...>`. That of a
pointer ends in a star, and a purecuda::Tensor is described as a pointer to its elements.
"""

from __future__ import annotations

from purecuda.core._kernel.signatures.c_types import NUMBERS, classify, vector_layout

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from purecuda.core._kernel.parameters import Layout, Parameter

_CLASS = "purecuda_class"


def refine(parameter: Parameter, description: str) -> None:
    """Fills in what the type's name did not tell about the parameter."""
    target = description.removesuffix("*").removeprefix("const ").strip()
    alignment, layout = _read(iter(target.replace("<", ", ").replace(">", ", >").split(", ")))
    if description.endswith("*"):
        parameter.kind = "tensor" if parameter.kind == "tensor" else "pointer"
        parameter.writes = not description.startswith("const ")
        parameter.alignment = alignment
        if not (parameter.element or parameter.layout) and layout[1] > 1:  # Bytes hold anything.
            parameter.layout = layout
    elif target.startswith(_CLASS):
        parameter.kind = "struct"
        if not (parameter.element or parameter.layout):
            parameter.layout = layout
    elif (number := classify(target)).size == parameter.size:
        parameter.kind, parameter.element, parameter.layout = number.kind, number.element, number.layout


def _read(words: Iterator[str], first: str = "") -> tuple[int, Layout]:
    """The alignment and layout of the next type."""
    word = first or next(words)
    if word in NUMBERS:
        size, _, name = NUMBERS[word]
        return size, vector_layout(size, name)
    if word != _CLASS:
        layout = classify(word).layout
        return (layout[1], layout) if layout else (1, ("unplaced", 0, ()))
    size, alignment = int(next(words)), int(next(words))
    members = [_read(words, each) for each in iter(words.__next__, ">")]
    return alignment, _placed(size, alignment, members)


def _placed(size: int, alignment: int, members: list[tuple[int, Layout]]) -> Layout:
    """Works out the members' offsets by C's rules, since the compiler does not tell them.

    If the result does not have the class's real size and alignment, the layout is marked "unplaced": only a guess.
    """
    total = sum(layout[1] for _, layout in members)
    if total > size:  # It has bit fields or empty bases, so the members' sizes cannot be trusted.
        return "unplaced", size, ()
    is_dense, end = total == size, 0
    numbers: list[tuple[int, str]] = []
    for step, (_, width, inner) in members:
        start = end if is_dense else end + -end % step
        numbers += [(start + offset, name) for offset, name in inner]
        end = start + width
    is_usual = alignment == max((step for step, _ in members), default=0) and end + -end % alignment == size
    # What has one byte and no members may be an empty base, which takes no room.
    is_usual = is_usual and ("unplaced", 1, ()) not in [layout for _, layout in members]
    is_placed = (is_dense or is_usual) and all(form != "unplaced" or not inner for _, (form, _, inner) in members)
    return "struct" if is_placed else "unplaced", size, tuple(numbers)

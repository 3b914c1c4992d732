"""Finds a kernel's parameters without asking the driver, which can tell where the list ends only by failing.

The cubin or PTX gives their offsets and sizes. Their types come from the mangled name, or else from the declaration in
the source, and PTX says whether each is a float, an integer or a class. A type whose size does not match is ignored.
"""

from __future__ import annotations

from purecuda.core._kernel.parameters import Parameter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import TypeAlias, TypeVar

    Item = TypeVar("Item")

    # Facts from a compilation that its cubin lacks: each parameter's kind in the PTX, by the kernel's symbol, and its
    # type and name in the source, by the kernel's name. Pickles hold this, so it is plain data.
    Hints: TypeAlias = tuple[dict[bytes, list[str | None]], dict[str, list[tuple[str, str]]]]

NO_HINTS: Hints = ({}, {})

_FAMILIES = {"signed": "integer", "unsigned": "integer", "bool": "integer", "tensor": "struct"}


def typed(
    symbol: bytes, layout: Sequence[tuple[int, int]], hints: Hints = NO_HINTS, spellings: Sequence[str] | None = None
) -> tuple[Parameter, ...]:
    """The parameters at these offsets and sizes. `spellings` are their types, if the compiler was asked for them."""
    # `mangling` is in this package, so importing it at the top could deadlock two threads that import the two at once.
    from purecuda.core._kernel.signatures.mangling import demangle

    name, mangled = demangle(symbol)
    count = len(layout)
    kinds = _one_each(hints[0].get(symbol), count) or [None] * count
    declared = _one_each(hints[1].get(name), count) or [("", "")] * count
    exact = _one_each(spellings or mangled, count) or [""] * count
    if symbol.startswith(b"_Z"):  # The declaration may be of another kernel with this name, so trust the mangling.
        declared = [(written if known else "", label) for (written, label), known in zip(declared, exact, strict=True)]
    return tuple(map(_parameter, layout, kinds, exact, declared))


def _one_each(items: Sequence[Item] | None, count: int) -> Sequence[Item] | None:
    return items if items is not None and len(items) == count else None


def _parameter(place: tuple[int, int], ptx_kind: str | None, exact: str, declared: tuple[str, str]) -> Parameter:
    from purecuda.core._kernel.signatures.c_types import classify

    written, name = declared
    found, spelling = classify(exact or written), exact or written
    # Messages show the source's own spelling, such as size_t, if it means the same type.
    is_telling = found.element or found.layout or found.kind not in (None, "pointer")
    if is_telling and written != spelling and classify(written).fields() == found.fields():
        spelling = written
    family = _FAMILIES.get(found.kind or "", found.kind)
    if found.kind and (found.size != place[1] or (not exact and ptx_kind not in (None, family))):
        return Parameter(*place, ptx_kind, name=name)
    found.offset, found.size = place
    found.kind, found.spelling, found.name = found.kind or ptx_kind, spelling, name
    return found

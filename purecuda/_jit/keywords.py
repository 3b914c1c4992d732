"""Puts arguments that were passed by keyword in the order of a kernel's parameters."""

from __future__ import annotations

from purecuda.core._kernel.shortcut import MISSING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any


def in_parameter_order(
    kernel_name: str, names: Sequence[str], values: Sequence[Any], keywords: dict[str, Any] | None
) -> tuple[Any, ...]:
    """Keywords fill the gaps in `values`, which are MISSING. The launch itself reports too few or too many."""
    ordered = [*values, *[MISSING] * (len(names) - len(values))]
    for name, value in (keywords or {}).items():
        if name not in names:
            known = ", ".join(filter(None, names)) or "none with a name"
            raise TypeError(f"{kernel_name}() got an unexpected keyword argument {name!r}: its parameters are {known}")
        if ordered[index := names.index(name)] is not MISSING:
            raise TypeError(f"{kernel_name}() got multiple values for argument {name!r}")
        ordered[index] = value
    while ordered and ordered[-1] is MISSING:
        ordered.pop()
    for index, value in enumerate(ordered):
        if value is MISSING:
            raise TypeError(f"argument {index + 1} of {kernel_name} is missing ({names[index]})")
    return tuple(ordered)

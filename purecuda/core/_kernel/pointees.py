"""Whether an array's elements suit the pointer that it is passed for."""

from __future__ import annotations

import sys

from purecuda.core._interop.element_types import BY_NAME, NAMES
from purecuda.core._kernel.number_slots import kind_error

TYPE_CHECKING = False
if TYPE_CHECKING:
    from purecuda.core._interop.element_types import ElementType
    from purecuda.core._kernel.arguments import Rules
    from purecuda.core._kernel.parameters import Parameter

# Programs often keep one type in an array of another. By the array's type: the pointees that core does not warn of.
_STORAGE_OF = {
    "complex64": ("float32",),
    "complex128": ("float64",),
    "float32": ("complex64",),
    "float64": ("complex128",),
    "int16": ("float16", "bfloat16"),
}


def check_elements(parameter: Parameter, element: ElementType | None, rules: Rules, index: int) -> None:
    """Raises TypeError under jit's rules if the elements do not suit the pointer. Under core's it warns, once.

    Core is lenient only to run programs written for NVIDIA's packages. Those have no Tensor, so a Tensor always raises.
    """
    wanted = parameter.element
    is_strict = rules.strict or parameter.kind == "tensor"
    if (
        element is None
        or parameter.kind not in ("pointer", "tensor")
        or not (wanted or (is_strict and parameter.layout))
    ):
        return
    name = NAMES.get(element) if isinstance(element, (str, tuple)) else None
    if name and name == (wanted or _first_number(parameter)):
        return
    from purecuda.core._kernel.element_faults import element_fault

    if fault := element_fault(parameter, element):
        error = kind_error(parameter, f"an array of {fault[0]}", f": {fault[1]}")
        if is_strict:
            raise error
        if wanted and fault[0] in BY_NAME and _is_plainly_wrong(fault[0], wanted):
            warn_once(rules, index, str(error))


def _first_number(parameter: Parameter) -> str | None:
    return parameter.layout[2][0][1] if parameter.layout and parameter.layout[2] else None


def _is_plainly_wrong(element: str, wanted: str) -> bool:
    """Whether `element` cannot be meant for a pointer to `wanted`. Signs are ignored, and bytes suit any pointer."""
    element, wanted = element.removeprefix("u"), wanted.removeprefix("u").replace("bool", "int8")
    return element.replace("bool", "int8") not in (wanted, "int8") and wanted not in _STORAGE_OF.get(element, ())


def warn_once(rules: Rules, index: int, message: str) -> None:
    if index not in rules.warned:
        import warnings

        level, frame = 1, sys._getframe()
        while frame.f_back and frame.f_globals.get("__name__", "purecuda.").startswith("purecuda."):
            level, frame = level + 1, frame.f_back
        warnings.warn(f"{rules.label(index)}: {message}", RuntimeWarning, stacklevel=level)
        rules.warned.add(index)

"""Whether an array's elements suit the pointer that it is passed for."""

from __future__ import annotations

import sys

from purecuda.core._interop.element_types import NAMES
from purecuda.core._kernel.number_slots import kind_error

TYPE_CHECKING = False
if TYPE_CHECKING:
    from purecuda.core._interop.element_types import ElementType
    from purecuda.core._kernel.arguments import Rules
    from purecuda.core._kernel.parameters import Parameter

# Arrays that are commonly the storage of another element type.
_STORAGE_OF = {
    "complex64": ("float32",),
    "complex128": ("float64",),
    "float32": ("complex64",),
    "float64": ("complex128",),
    "int16": ("float16", "bfloat16"),
}


def check_elements(parameter: Parameter, element: ElementType | None, rules: Rules, index: int) -> None:
    """Raises TypeError under jit's rules if the elements do not suit the pointer. Under core's it warns, once."""
    wanted = parameter.element if parameter.kind == "pointer" else None
    if not wanted or element is None:
        return
    name = NAMES.get(element) if isinstance(element, (str, tuple)) else element.name
    if name and name != wanted:
        error = kind_error(parameter, f"an array of {name}", f": convert it to {wanted}")
        if rules.strict:
            raise error
        if _is_plainly_wrong(name, wanted):
            warn_once(rules, index, str(error))


def _is_plainly_wrong(element: str, wanted: str) -> bool:
    """A sign does not count, and an array of bytes may hold anything."""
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

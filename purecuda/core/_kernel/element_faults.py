"""Says why an array's elements do not suit a pointer. pointees.py imports this only if the two types differ."""

from __future__ import annotations

from purecuda.core._interop.element_types import NAMES, itemsize_of
from purecuda.core._kernel.records import RAW, difference, dtype_fields, is_integer, number_fields, width_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from purecuda.core._interop.element_types import ElementType
    from purecuda.core._kernel.parameters import Layout, Parameter
    from purecuda.core._kernel.records import Field

# Kernels load 8 or 16 bytes of any type through pointers to uint2, uint4 and int4.
_CARRIERS = (("uint32",) * 2, ("uint32",) * 4, ("int32",) * 4)
_COMPLEX_AND_PART = ({"complex32", "float16"}, {"complex64", "float32"}, {"complex128", "float64"})
_PACKED_FLOATS = {15: "float6_e2m3fn", 16: "float6_e3m2fn", 17: "float4_e2m1fn"}  # By DLPack's type code.


def element_fault(parameter: Parameter, element: ElementType) -> tuple[str, str] | None:
    """The elements' name and what to do about them, or None if they suit the pointer."""
    if not isinstance(element, (str, tuple)) and element.names:
        fault = _record_fault(parameter, element.itemsize, dtype_fields(element))
        return (str(element), fault) if fault else None
    if parameter.element and _is_text(element):  # Such as numbers that were read from a file and not converted.
        return "text", f"convert it to {parameter.element}"
    name = _name(element)
    if name in (parameter.element, RAW):
        return None
    if parameter.element:
        return name, f"convert it to {parameter.element}"
    if parameter.layout and (lane := _other_lane(parameter.layout, name)):
        return name, f"convert it to {lane}, or view it as uint8 if the kernel means to read its bits"
    return None


def _is_text(element: ElementType) -> bool:
    if isinstance(element, tuple):
        return False
    return (element.lstrip("<>|=")[:1] if isinstance(element, str) else element.kind) in ("S", "U")


def _name(element: ElementType) -> str:
    """NumPy's name for a type that is no record, or RAW if only its size is known."""
    if isinstance(element, tuple):
        code, bits, _ = element
        return NAMES.get((code, bits, 1)) or _PACKED_FLOATS.get(code) or f"DLPack's type {code} of {bits} bits"
    if not isinstance(element, str):
        return str(element.name) if element.kind in "iufc" and element.isnative else dtype_fields(element)[0][2]
    letter = element.lstrip("<>|=")[:1]
    if letter in ("V", "S", "U") or element[1:] == "f1":  # The array interfaces show ml_dtypes' types as V or f1.
        return RAW
    if element.startswith(">") and itemsize_of(element) > 1:
        return f"byte-swapped {_name(f'<{element[1:]}')}"
    return "int64" if letter in ("m", "M") else NAMES.get(element.lstrip(">"), element)


def _other_lane(layout: Layout, name: str) -> str | None:
    """For a pointer to a vector or struct whose numbers all have one type: that type, if `name` cannot stand for it."""
    form, size, numbers = layout
    lanes = tuple(lane for _, lane in numbers)
    if len(set(lanes)) != 1 or name in ("uint8", "int8", lanes[0]):
        return None
    lane = lanes[0]
    if {lane, name} in _COMPLEX_AND_PART:
        return None
    if form != "vector":  # An array of integers is a common way to allocate structs.
        is_all_floats = not is_integer(lane) and len(lanes) * width_of(lane) == size
        return lane if is_all_floats and not is_integer(name) else None
    if not is_integer(lane):
        return lane
    is_storage = is_integer(name) and (width_of(name) == width_of(lane) or width_of(lane) == 16)
    return None if is_storage or width_of(lane) == 1 or lanes in _CARRIERS else lane


def _record_fault(parameter: Parameter, size: int, fields: list[Field]) -> str | None:
    if all(name == RAW for _, _, name in fields):
        return None
    if parameter.layout and parameter.layout[0] != "vector":
        if size != parameter.layout[1]:
            return f"a record has {size} bytes and the struct {parameter.layout[1]}. Does the dtype need align=True?"
        return difference(parameter.layout, fields)
    if parameter.element:
        lane = number_fields(0, width_of(parameter.element), parameter.element)[0][2]
        others = [name for _, _, name in fields if name not in (lane, RAW)]
    else:
        assert parameter.layout is not None
        lane = parameter.layout[2][0][1]
        others = [name for _, _, name in fields if name != RAW and _other_lane(parameter.layout, name)]
    return f"it has a field of {others[0]}, where the kernel reads {lane}" if others else None

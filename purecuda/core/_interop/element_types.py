"""Element types as DLPack, the array interfaces and NumPy spell them. Only asking for a dtype needs NumPy."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypeAlias

    import numpy

    DLPackType: TypeAlias = tuple[int, int, int]  # Code, bits and lanes.
    ElementType: TypeAlias = DLPackType | str | numpy.dtype[Any]

_KINDS = {0: "i", 1: "u", 2: "f", 5: "c", 6: "b"}
_ML_DTYPES = {
    (4, 16): "bfloat16",
    (7, 8): "float8_e3m4",
    (8, 8): "float8_e4m3",
    (9, 8): "float8_e4m3b11fnuz",
    (10, 8): "float8_e4m3fn",
    (11, 8): "float8_e4m3fnuz",
    (12, 8): "float8_e5m2",
    (13, 8): "float8_e5m2fnuz",
    (14, 8): "float8_e8m0fnu",
}

# By the names that NumPy, ml_dtypes and PyTorch agree on.
BY_NAME: dict[str, DLPackType] = {
    "bool": (6, 8, 1),
    **{f"int{bits}": (0, bits, 1) for bits in (8, 16, 32, 64)},
    **{f"uint{bits}": (1, bits, 1) for bits in (8, 16, 32, 64)},
    **{f"float{bits}": (2, bits, 1) for bits in (16, 32, 64)},
    **{f"complex{bits}": (5, bits, 1) for bits in (32, 64, 128)},
    **{name: (code, bits, 1) for (code, bits), name in _ML_DTYPES.items()},
}
# By DLPack type and by typestr.
NAMES: dict[object, str] = {element: name for name, element in BY_NAME.items()}
NAMES.update(
    (f"{order}{_KINDS[code]}{bits // 8}", name)
    for name, (code, bits, _) in BY_NAME.items()
    if code in _KINDS
    for order in ("<", "|", "=", "")
)


def itemsize_of(element: ElementType) -> int:
    if isinstance(element, tuple):
        return (element[1] * element[2] + 7) // 8
    if not isinstance(element, str):
        return element.itemsize
    spelling = element.lstrip("<>|=").partition("[")[0]  # Dates end in their unit.
    if not (spelling[:1].isalpha() and spelling[1:].isdecimal()):
        raise BufferError(f"the array's typestr should look like '<f4'; got {element!r}")
    return int(spelling[1:]) * (4 if spelling[0] == "U" else 1)


def same_element(first: ElementType | None, second: ElementType | None) -> bool:
    """None matches anything. Plain numbers are compared without NumPy."""
    if first is None or second is None:
        return True
    names = [NAMES.get(each) if isinstance(each, (str, tuple)) else None for each in (first, second)]
    if None not in names:
        return names[0] == names[1]
    return (type(first) is type(second) and first == second) or numpy_dtype(first) == numpy_dtype(second)


def numpy_dtype(element: Any) -> numpy.dtype[Any]:
    try:
        import numpy
    except ImportError:
        raise ImportError("a view's dtype is a NumPy dtype, so it needs NumPy: pip install numpy") from None

    dtype: numpy.dtype[Any] = numpy.dtype(_spelling(*element) if isinstance(element, tuple) else element)
    return dtype


def _spelling(code: int, bits: int, lanes: int) -> Any:
    if lanes == 1 and code in _KINDS and bits % 8 == 0:
        return f"{_KINDS[code]}{bits // 8}"
    name = _ML_DTYPES.get((code, bits))
    if lanes != 1 or name is None:
        raise NotImplementedError(f"NumPy has no dtype for DLPack's type code {code} with {lanes} x {bits} bits")
    try:
        return getattr(__import__("ml_dtypes"), name)
    except ImportError:
        raise NotImplementedError(f"NumPy has no {name} of its own: pip install ml_dtypes") from None


def typestr_of(element: ElementType | None) -> dict[str, Any]:
    """The entries of an array interface that give the type. Memory without one is int8."""
    if element is None or isinstance(element, str):
        return {"typestr": element or "|i1"}
    if isinstance(element, tuple):
        size = itemsize_of(element)
        kind = _KINDS.get(element[0], "V") if element[2] == 1 else "V"
        return {"typestr": f"{'|' if size == 1 or kind == 'V' else '<'}{kind}{size}"}
    return {"typestr": element.str, "descr": element.descr}


def dlpack_type(element: ElementType) -> DLPackType:
    if isinstance(element, tuple):
        return element
    if isinstance(element, str) and element in NAMES:
        return BY_NAME[NAMES[element]]
    dtype = numpy_dtype(element)
    if dtype.isnative and dtype.name in BY_NAME:
        return BY_NAME[dtype.name]
    raise BufferError(f"DLPack carries booleans and numbers in native byte order, not {dtype}")

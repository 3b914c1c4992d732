"""Element types as DLPack, the array interfaces and NumPy spell them. Only asking for a dtype needs NumPy."""

from __future__ import annotations

import re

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


def itemsize_of(element: ElementType) -> int:
    if isinstance(element, tuple):
        return (element[1] * element[2] + 7) // 8
    if not isinstance(element, str):
        return element.itemsize
    match = re.match(r"[<>|=]?([a-zA-Z])(\d+)", element)
    if match is None:
        raise BufferError(f"the array's typestr should look like '<f4'; got {element!r}")
    return int(match[2]) * (4 if match[1] == "U" else 1)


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


def dlpack_type(element: ElementType) -> DLPackType:
    if isinstance(element, tuple):
        return element
    dtype = numpy_dtype(element)
    for (code, bits), name in _ML_DTYPES.items():
        if dtype.name == name:
            return code, bits, 1
    for code, kind in _KINDS.items():
        if dtype.kind == kind and dtype.isnative and dtype.char not in "gG":
            return code, 8 * dtype.itemsize, 1
    raise BufferError(f"DLPack carries booleans and numbers in native byte order, not {dtype}")

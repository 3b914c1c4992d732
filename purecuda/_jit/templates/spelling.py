"""How element types and Python's values are written as a template's arguments."""

from __future__ import annotations

import ctypes
import math
import re
from typing import Any

from purecuda.core._base.text import type_of
from purecuda.core._interop.arrays.readers import describe, is_array
from purecuda.core._interop.element_types import NAMES
from purecuda.core._kernel.records import ctypes_fields
from purecuda.core._kernel.signatures.c_types import NUMBERS

# By NumPy's names. The integers are those that <cstdint> and libcu++ choose.
CPP_TYPES = {
    "bool": "bool",
    "int8": "signed char",
    "uint8": "unsigned char",
    "int16": "short",
    "uint16": "unsigned short",
    "int32": "int",
    "uint32": "unsigned int",
    "int64": "long long",
    "uint64": "unsigned long long",
    "float16": "__half",
    "bfloat16": "__nv_bfloat16",
    "float32": "float",
    "float64": "double",
    "complex64": "cuda::std::complex<float>",
    "complex128": "cuda::std::complex<double>",
    "float8_e4m3fn": "__nv_fp8_e4m3",
    "float8_e5m2": "__nv_fp8_e5m2",
    "float8_e8m0fnu": "__nv_fp8_e8m0",
}
PYTHON_TYPES = {bool: "bool", int: "int64", float: "float64", complex: "complex128"}  # From the narrowest.

_EXPRESSION = re.compile(r"[\w \t:<>,*&()\[\].+\-/%|^~!=?]{1,1000}", re.ASCII)
_SUFFIXES = ((2**31, ""), (2**63, "LL"), (2**64, "ULL"))


def element_name(value: Any) -> str | None:
    """NumPy's name for the type of an array's elements or of a scalar. None if it has no type of its own."""
    dtype: Any = None if hasattr(type(value), "_describe_array") else getattr(value, "dtype", None)
    if not getattr(dtype, "isnative", True):  # A NumPy array is copied to the GPU in the native byte order.
        dtype = dtype.newbyteorder("=")
    if dtype is not None and (name := str(dtype).removeprefix("torch.")) in CPP_TYPES:
        return name
    if isinstance(value, ctypes._SimpleCData):
        return _of_ctypes(type(value))
    if dtype is None and not is_array(value):
        return None
    try:
        element = describe(value)._element
    except (BufferError, TypeError):
        if dtype is None:
            raise
        element = dtype
    if element is None:
        return None
    return (NAMES.get(element) if isinstance(element, (str, tuple)) else None) or str(
        element if dtype is None else dtype
    )


def _of_ctypes(kind: Any) -> str | None:
    if kind._type_ not in "bBhHiIlLqQfd?":
        return None
    return {"b": "int8", "B": "uint8"}.get(kind._type_) or ctypes_fields(kind)[0][2]


def meaning(argument: str) -> str:
    """A normal form of a template argument, which is equal for spellings such as `half` and `__half`."""
    text = " ".join(argument.split())
    if text in NUMBERS:
        return NUMBERS[text][2]
    text = re.sub(r"^static_cast<.*>\((.*)\)$", r"\1", text)
    if number := re.fullmatch(r"(-?\d+)[uUlL]*", text):
        return number[1]
    return {"true": "1", "false": "0"}.get(text, text.replace(" ", ""))


def type_argument(given: Any) -> str:
    """A str is C++, unless it is one of NumPy's names such as "float16"."""
    if isinstance(given, str):
        return CPP_TYPES.get(given) or _expression(given)
    name: str | None = str(given).removeprefix("torch.")
    if isinstance(given, type) and issubclass(given, ctypes._SimpleCData):
        name = _of_ctypes(given)
    elif isinstance(given, type):  # Those of NumPy, ml_dtypes and JAX are named as their dtypes are.
        name = PYTHON_TYPES.get(given) or given.__name__.removesuffix("_").replace("longlong", "int64")
    if name not in CPP_TYPES:
        raise TypeError(f"it is a type, and {given!r:.100} was given: pass a dtype of numbers, or C++ such as 'float4'")
    return CPP_TYPES[name]


def constant_argument(given: Any, kind: str) -> str:
    """`kind` is the parameter's type in C++. Values that are equal give the same text, unless that is `auto`."""
    if isinstance(given, str):
        return _expression(given)
    size, family, _ = NUMBERS.get(kind, (0, "", ""))
    is_number = hasattr(given, "__index__") or hasattr(given, "is_integer") or type(given).__name__.startswith("bool")
    if not is_number or getattr(given, "ndim", 0) != 0:
        raise TypeError(f"it is a constant of type {kind}, and {type_of(given)} was given")
    if family == "float" and math.isfinite(given):
        return f"{float(given)!r}{'f' * (size == 4)}"
    if hasattr(given, "is_integer") and not given.is_integer():
        raise TypeError(f"it is a constant of type {kind}, and the float {given} was given")
    number = int(given)
    low, high = {
        "bool": (0, 2),
        "signed": (-(2 ** (8 * size - 1)), 2 ** (8 * size - 1)),
        "unsigned": (0, 2 ** (8 * size)),
    }.get(family, (-(2**63), 2**64))
    if not max(low, -(2**63)) <= number < min(high, 2**64):
        raise OverflowError(f"{number if number.bit_length() < 256 else 'the number'} does not fit its type, {kind}")
    if family == "bool" or (kind == "auto" and type(given).__name__.startswith("bool")):
        return "true" if number else "false"
    if number == -(2**63):
        return f"({number + 1}LL - 1)"
    text = f"{number}{next(suffix for limit, suffix in _SUFFIXES if abs(number) < limit)}"
    return text if family or kind == "auto" else f"static_cast<{kind}>({text})"  # Such as an enum.


def _expression(text: str) -> str:
    if not _EXPRESSION.fullmatch(text) or not text.strip() or "//" in text or "/*" in text:
        raise ValueError(f"{text!r:.100} is not a type or a constant of C++")
    return " ".join(text.split())

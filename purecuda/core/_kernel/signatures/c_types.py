"""What a C++ type means for an argument."""

from __future__ import annotations

import ctypes

_LONG = ctypes.sizeof(ctypes.c_long)  # Device code follows the host.

# By spelling: the size, the kind and NumPy's name.
_NUMBERS: dict[str, tuple[int, str, str | None]] = {
    "bool": (1, "bool", "bool"),
    "char": (1, "integer", None),
    "float": (4, "float", "float32"),
    "double": (8, "float", "float64"),
    "__int128": (16, "signed", None),
    "unsigned __int128": (16, "unsigned", None),
    "__half": (2, "struct", "float16"),
    "half": (2, "struct", "float16"),
    "__nv_bfloat16": (2, "struct", "bfloat16"),
    "nv_bfloat16": (2, "struct", "bfloat16"),
    "__nv_fp8_e4m3": (1, "struct", "float8_e4m3fn"),
    "__nv_fp8_e5m2": (1, "struct", "float8_e5m2"),
}
for _size, _signed, _unsigned in [
    (1, "signed char,int8_t", "unsigned char,uint8_t"),
    (2, "short,short int,int16_t", "unsigned short,unsigned short int,uint16_t"),
    (4, "int,int32_t", "unsigned int,unsigned,uint32_t"),
    (_LONG, "long,long int", "unsigned long,unsigned long int"),
    (8, "long long,long long int,int64_t,ptrdiff_t", "unsigned long long,unsigned long long int,uint64_t,size_t"),
]:
    _NUMBERS.update(dict.fromkeys(_signed.split(","), (_size, "signed", f"int{8 * _size}")))
    _NUMBERS.update(dict.fromkeys(_unsigned.split(","), (_size, "unsigned", f"uint{8 * _size}")))
for _library in "cuda::std", "thrust":
    _NUMBERS[f"{_library}::complex<float>"] = (8, "struct", "complex64")
    _NUMBERS[f"{_library}::complex<double>"] = (16, "struct", "complex128")


def classify(spelling: str) -> tuple[int | None, str | None, str | None, bool]:
    """The size, then Parameter's kind, element and writes. Types are spelled as in "const float *"."""
    if spelling.endswith(("*", "&")):
        target = spelling[:-1].strip()
        if target.endswith(("*", "*const")):
            return 8, "pointer", None, target.endswith("*")
        words = target.split()
        element = _NUMBERS.get(" ".join(word for word in words if word not in ("const", "volatile")), (0, "", None))[2]
        return 8, "pointer", None if element == "uint8" else element, "const" not in words  # Bytes hold anything.
    if "(*)" in spelling and spelling.endswith((")", "]")):
        return 8, "pointer", None, spelling.endswith("]") and not spelling.startswith("const ")
    if spelling in _NUMBERS:
        size, kind, element = _NUMBERS[spelling]
        return size, kind, element if kind == "struct" else None, False
    return None, None, None, False

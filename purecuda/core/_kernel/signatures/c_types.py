"""What the name of a C++ type means for an argument."""

from __future__ import annotations

import ctypes

from purecuda.core._kernel.parameters import Parameter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from purecuda.core._kernel.parameters import Layout

_LONG, _WIDE = ctypes.sizeof(ctypes.c_long), ctypes.sizeof(ctypes.c_wchar)  # Device code follows the host.

# By spelling: the size, the kind and NumPy's name.
NUMBERS: dict[str, tuple[int, str, str]] = {
    "bool": (1, "bool", "bool"),
    "char": (1, "integer", "uint8"),
    "wchar_t": (_WIDE, "integer", f"int{8 * _WIDE}"),
    "float": (4, "float", "float32"),
    "double": (8, "float", "float64"),
    "__half": (2, "struct", "float16"),
    "half": (2, "struct", "float16"),
    "__nv_bfloat16": (2, "struct", "bfloat16"),
    "nv_bfloat16": (2, "struct", "bfloat16"),
}
for _size, _signed, _unsigned in [
    (1, "signed char,int8_t", "unsigned char,uint8_t,char8_t"),
    (2, "short,short int,int16_t", "unsigned short,unsigned short int,uint16_t,char16_t"),
    (4, "int,int32_t", "unsigned int,unsigned,uint32_t,char32_t"),
    (_LONG, "long,long int", "unsigned long,unsigned long int"),
    (8, "long long,long long int,int64_t,ptrdiff_t", "unsigned long long,unsigned long long int,uint64_t,size_t"),
    (16, "__int128", "unsigned __int128"),
]:
    NUMBERS.update(dict.fromkeys(_signed.split(","), (_size, "signed", f"int{8 * _size}")))
    NUMBERS.update(dict.fromkeys(_unsigned.split(","), (_size, "unsigned", f"uint{8 * _size}")))
for _library in "cuda::std", "thrust":
    NUMBERS[f"{_library}::complex<float>"] = (8, "struct", "complex64")
    NUMBERS[f"{_library}::complex<double>"] = (16, "struct", "complex128")

# By spelling: the size, NumPy's name for a lane, and the number of lanes.
_VECTORS = {
    **dict.fromkeys(("cuComplex", "cuFloatComplex"), (8, "float32", 2)),
    "cuDoubleComplex": (16, "float64", 2),
    "dim3": (12, "uint32", 3),
    **dict.fromkeys(("__half2", "half2", "cuda::std::complex<__half>"), (4, "float16", 2)),
    **dict.fromkeys(("__nv_bfloat162", "nv_bfloat162", "cuda::std::complex<__nv_bfloat16>"), (4, "bfloat16", 2)),
}
for _stem in "char", "short", "int", "long", "longlong", "float", "double":
    _size, _kind, _lane = NUMBERS[{"char": "signed char", "longlong": "long long"}.get(_stem, _stem)]
    for _sign in ("", "u") if _kind == "signed" else ("",):
        for _end in "1", "2", "3", "4", *(("4_16a", "4_32a") if _size == 8 else ()):
            _VECTORS[_sign + _stem + _end] = (_size * int(_end[0]), _sign + _lane, int(_end[0]))
for _bits, _form, _end in [
    (8, "e4m3", "fn"), (8, "e5m2", ""), (8, "e8m0", "fnu"), (6, "e2m3", "fn"), (6, "e3m2", "fn"), (4, "e2m1", "fn"),
]:  # fmt: skip
    _lane = f"float{_bits}_{_form}{_end}"
    NUMBERS[f"__nv_fp{_bits}_{_form}"] = (1, "struct", _lane)
    for _lanes in 2, 4:
        _VECTORS[f"__nv_fp{_bits}x{_lanes}_{_form}"] = (_lanes // 2 if _bits == 4 else _lanes, _lane, _lanes)

# Few libraries have arrays of these types, so a pointer to one also takes an array of bytes, as a `float4 *` does.
_WITHOUT_ARRAYS = ("int128", "uint128", "float8_e8m0fnu", "float6_e2m3fn", "float6_e3m2fn", "float4_e2m1fn")
_CHARACTERS = ("wchar_t", "char16_t", "char32_t")


def vector_layout(size: int, lane: str, lanes: int = 1) -> Layout:
    return "vector", size, tuple((index * size // lanes, lane) for index in range(lanes))


def is_known(spelling: str) -> bool:
    """Whether `classify` can tell all that matters of the type."""
    if tensor := tensor_arguments(spelling):
        return is_known(f"{tensor[0]} *")
    if spelling.endswith("*"):
        target = " ".join(word for word in spelling[:-1].split() if word not in ("const", "volatile"))
        return target == "void" or target.endswith(("*", "*const")) or target in NUMBERS or target in _VECTORS
    # Only the compiler knows whether char has a sign.
    return spelling != "char" and (spelling in NUMBERS or spelling in _VECTORS)


def classify(spelling: str) -> Parameter:
    """A parameter of a type that is spelled as in "const float *". Its size is 0 if the spelling does not tell."""
    if spelling.endswith(("*", "&")):
        return _pointer_to(spelling[:-1].strip())
    if "(*)" in spelling and spelling.endswith(")"):
        return Parameter(0, 8, "pointer")
    if "(*)" in spelling and spelling.endswith("]"):
        return _pointer_to(spelling.rpartition("(*)")[0].strip(), is_row=True)
    if (tensor := tensor_arguments(spelling)) and tensor[1].isdecimal():
        found = _pointer_to(tensor[0])
        found.kind, found.rank, found.size = "tensor", int(tensor[1]), 16 + 16 * int(tensor[1])
        return found
    if spelling in NUMBERS:
        size, kind, element = NUMBERS[spelling]
        return Parameter(0, size, kind, element if kind == "struct" else None)
    if spelling in _VECTORS:
        return Parameter(0, _VECTORS[spelling][0], "struct", layout=vector_layout(*_VECTORS[spelling]))
    return Parameter(0, 0)


def tensor_arguments(spelling: str) -> tuple[str, str] | None:
    """The element type and the rank as they are written, if the type is a purecuda::Tensor."""
    name, _, arguments = spelling.partition("<")
    if name.strip().removeprefix("::") != "purecuda::Tensor" or not arguments.endswith(">"):
        return None
    element, _, rank = arguments[:-1].rpartition(",")
    return element.strip(), rank.strip()


def _pointer_to(target: str, is_row: bool = False) -> Parameter:
    if target.endswith(("*", "*const")):
        return Parameter(0, 8, "pointer", writes=target.endswith("*"), alignment=8, layout=vector_layout(8, "uint64"))
    words = target.split()
    pointer = Parameter(0, 8, "pointer", writes="const" not in words)
    target = " ".join(word for word in words if word not in ("const", "volatile"))
    if target in NUMBERS:
        size, _, element = NUMBERS[target]
        pointer.alignment = size
        if is_row or element in _WITHOUT_ARRAYS or target in _CHARACTERS:
            pointer.layout = vector_layout(size, element)
        elif element != "uint8":  # Bytes hold anything.
            pointer.element = element
    elif target in _VECTORS:
        size, _, lanes = _VECTORS[target]
        pointer.alignment = size // 3 if lanes == 3 else 32 if target.endswith("_32a") else min(size, 16)
        pointer.layout = vector_layout(*_VECTORS[target])
    return pointer

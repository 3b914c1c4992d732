"""The everyday headers of the C library, for device code.

NVRTC has the functions built in, but not the headers that sources include for them, nor their types and constants.
These are text, so that they are there when purecuda is zipped or frozen. The types are those that libcu++ chooses.
"""

from __future__ import annotations

import functools
import os
import re
from collections.abc import Sequence

from purecuda.core._compile.headers import tensor

_DEFINED = r"(?m)^(?:#define|typedef [\w ]+) (\w+)(?=[(; ])"
_WIDTHS = {8: "char", 16: "short", 32: "int", 64: "long long"}
_SUFFIXES = {8: "", 16: "", 32: "", 64: "LL"}

# libcu++ defines the same macros with other text, and NVRTC would warn of each.
_ALLOW_REDEFINITION = "#pragma nv_diag_suppress 47\n"

_MATH_FUNCTIONS = """
acos acosh asin asinh atan atan2 atanh cbrt ceil copysign cos cosh erf erfc exp exp2 expm1 fabs fdim floor fma fmax fmin
fmod frexp hypot ilogb ldexp lgamma llrint llround log log10 log1p log2 logb lrint lround modf nan nearbyint nextafter
pow remainder remquo rint round scalbln scalbn sin sinh sqrt tan tanh tgamma trunc
"""
MATH_CONSTANTS = {
    "M_E": "2.718281828459045",
    "M_LOG2E": "1.4426950408889634",
    "M_LOG10E": "0.4342944819032518",
    "M_LN2": "0.6931471805599453",
    "M_LN10": "2.302585092994046",
    "M_PI": "3.141592653589793",
    "M_PI_2": "1.5707963267948966",
    "M_PI_4": "0.7853981633974483",
    "M_1_PI": "0.3183098861837907",
    "M_2_PI": "0.6366197723675814",
    "M_2_SQRTPI": "1.1283791670955126",
    "M_SQRT2": "1.4142135623730951",
    "M_SQRT1_2": "0.7071067811865476",
    "INFINITY": "(1.0f / 0.0f)",
    "HUGE_VALF": "(1.0f / 0.0f)",
    "HUGE_VAL": "(1.0 / 0.0)",
    "NAN": "(0.0f / 0.0f)",
}
_FLOAT_LIMITS = {  # Of float, and of double.
    "MANT_DIG": ("24", "53"),
    "DIG": ("6", "15"),
    "DECIMAL_DIG": ("9", "17"),
    "MIN_EXP": ("(-125)", "(-1021)"),
    "MAX_EXP": ("128", "1024"),
    "MIN_10_EXP": ("(-37)", "(-307)"),
    "MAX_10_EXP": ("38", "308"),
    "MAX": ("3.4028234663852886e+38f", "1.7976931348623157e+308"),
    "MIN": ("1.1754943508222875e-38f", "2.2250738585072014e-308"),
    "TRUE_MIN": ("1.401298464324817e-45f", "4.9406564584124654e-324"),
    "EPSILON": ("1.1920928955078125e-07f", "2.220446049250313e-16"),
}
_STRING_FUNCTIONS = """
__device__ inline size_t strlen(const char *text) { size_t n = 0; while (text[n]) n++; return n; }
__device__ inline int memcmp(const void *left, const void *right, size_t size) {
    const unsigned char *a = (const unsigned char *)left, *b = (const unsigned char *)right;
    for (; size; size--, a++, b++) if (*a != *b) return *a - *b;
    return 0;
}
__device__ inline int strcmp(const char *a, const char *b) {
    while (*a && *a == *b) a++, b++;
    return (unsigned char)*a - (unsigned char)*b;
}
"""


def _defines(macros: dict[str, str]) -> str:
    return _ALLOW_REDEFINITION + "".join(
        f"#ifndef {name.partition('(')[0]}\n#define {name} {text}\n#endif\n" for name, text in macros.items()
    )


def _limits(signed: str, unsigned: str, bits: int) -> dict[str, str]:
    largest = f"{2 ** (bits - 1) - 1}{_SUFFIXES[bits]}"
    top = f"{2**bits - 1}{'U' * (bits >= 32)}{_SUFFIXES[bits]}"
    return {f"{signed}_MAX": largest, f"{signed}_MIN": f"(-{largest} - 1)", f"{unsigned}_MAX": top}


def _stdint() -> tuple[str, list[str]]:
    widths = {f"{kind}{bits}": bits for kind in ("", "_least", "_fast") for bits in _WIDTHS} | {"ptr": 64, "max": 64}
    if os.name == "nt":
        widths["_fast16"] = 32
    types: dict[str, str] = {}
    macros: dict[str, str] = {}
    for name, bits in widths.items():
        types |= {f"int{name}_t": f"signed {_WIDTHS[bits]}", f"uint{name}_t": f"unsigned {_WIDTHS[bits]}"}
        macros |= _limits(f"INT{name.upper()}", f"UINT{name.upper()}", bits)
    for name, bits in {**{str(bits): bits for bits in _WIDTHS}, "MAX": 64}.items():
        for prefix, suffix in ("INT", _SUFFIXES[bits]), ("UINT", "U" * (bits >= 32) + _SUFFIXES[bits]):
            macros[f"{prefix}{name}_C(value)"] = f"value##{suffix}" if suffix else "value"
    typedefs = "".join(f"typedef {spelling} {name};\n" for name, spelling in types.items())
    return typedefs + _defines(macros | _limits("PTRDIFF", "SIZE", 64)), list(types)


def float_limits() -> dict[str, str]:
    return {f"{kind}_{name}": pair[i] for name, pair in _FLOAT_LIMITS.items() for i, kind in enumerate(["FLT", "DBL"])}


def _integer_limits() -> str:
    macros = {"CHAR_BIT": "8", "CHAR_MIN": "((char)-1 < 0 ? -128 : 0)", "CHAR_MAX": "((char)-1 < 0 ? 127 : 255)"}
    macros |= _limits("SCHAR", "UCHAR", 8) | _limits("SHRT", "USHRT", 16) | _limits("INT", "UINT", 32)
    long = {
        name: text.replace("LL", "L") for name, text in _limits("LONG", "ULONG", 32 if os.name == "nt" else 64).items()
    }
    return _defines(macros | long | _limits("LLONG", "ULLONG", 64))


@functools.cache
def _contents() -> dict[str, tuple[str, list[str]]]:
    """Each header's text, and the names that it also has in std."""
    formats = {f"PRI{code}{bits}": f'"{"ll" * (bits == 64)}{code}"' for code in "diuxX" for bits in _WIDTHS}
    functions = [name + suffix for name in _MATH_FUNCTIONS.split() for suffix in ("", "f")]
    offsetof = "#undef offsetof\n#define offsetof(type, member) ((size_t)__INTADDR__(&((type *)0)->member))\n"
    return {
        "assert": ("", []),
        "float": (_defines({"FLT_RADIX": "2", "FLT_EVAL_METHOD": "0", "FLT_ROUNDS": "1", **float_limits()}), []),
        "inttypes": ("#include <cstdint>\n" + _defines(formats), []),
        "limits": (_integer_limits(), []),
        "math": (_defines(MATH_CONSTANTS), [*functions, "abs", "isfinite", "isinf", "isnan", "signbit"]),
        "stdarg": ("", ["va_list"]),
        "stdbool": ("", []),
        "stddef": (f"{offsetof}#if __cplusplus >= 201103L\ntypedef decltype(nullptr) nullptr_t;\n"
                   "namespace std { using ::nullptr_t; }\n#endif\n", ["size_t", "ptrdiff_t"]),
        "stdint": _stdint(),
        "stdio": ("", ["printf", "size_t"]),
        "stdlib": ("", ["abs", "labs", "llabs", "malloc", "free", "size_t"]),
        "string": (_STRING_FUNCTIONS, ["memcpy", "memset", "memcmp", "strcmp", "strlen", "size_t"]),
        "time": ("", ["clock", "clock_t"]),
    }  # fmt: skip


@functools.cache
def headers() -> dict[str, str]:
    """Each as name.h, and as cname with its names also in std."""
    texts = {}
    for name, (text, names) in _contents().items():
        guard = f"PURECUDA_{name.upper()}_H"
        texts[f"{name}.h"] = f"#ifndef {guard}\n#define {guard}\n{text}#endif\n"
        texts[f"c{name}"] = (
            f"#include <{name}.h>\nnamespace std {{ {''.join(f'using ::{each}; ' for each in names)}}}\n"
        )
    return texts


@functools.cache
def names_in_std() -> frozenset[str]:
    return frozenset(name for _, names in _contents().values() for name in names)


@functools.cache
def names_of(header: str) -> frozenset[str]:
    """The types and macros that name.h defines, beyond what NVRTC has built in."""
    return frozenset(re.findall(_DEFINED, headers()[header])) - {f"PURECUDA_{header[:-2].upper()}_H"}


def headers_for(folders: Sequence[str], beside_their_includers: set[str]) -> dict[str, str]:
    """The C headers and tensor.h, by name. One is left out if it would hide a file of the user's with that name."""
    texts = {
        header: text
        for header, text in (headers() | {tensor.NAME: tensor.TEXT}).items()
        if not any(os.path.isfile(os.path.join(folder, header)) for folder in folders)
    }
    for header in beside_their_includers & texts.keys():
        ours = texts.pop(header)
        if (twin := f"c{header[:-2]}") in texts:  # CUDA's headers include <cmath>, and must not get the user's math.h.
            texts[twin] = texts[twin].replace(f"#include <{header}>\n", ours)
    return texts

"""The macros of left-out headers that the prelude can define, so that a condition about one has nvcc's answer.

Each definition is the text that would follow #define.
"""

from __future__ import annotations

import re
from collections.abc import Iterable

from purecuda._jit.host_code import standard_names, torch_names
from purecuda._jit.host_code.system_headers import TORCH, macros_of

_DEFINITION = re.compile(r"^#define (?!__builtin|__extension)(.*)", re.MULTILINE)
_NAME = re.compile(r"\w+")
_WITH_FLOAT_LIMITS = (*TORCH, "cub/", "thrust/")
_WITH_INTEGER_LIMITS = re.compile(
    r"atomic|chrono|complex|[io]?f?stream|[is]o?stream|future|iomanip|memory|mutex|random|regex|stdexcept|string|thread"
    r"|Python\.h|cuda\.h|(?:numpy|pybind11)/.*"
)

IMPLICIT = _DEFINITION.findall("\n".join(standard_names.TYPES_AND_MACROS.values()))  # nvcc has these in every source.
MIN_AND_MAX = {"MIN": "MIN(a, b) ((a) < (b) ? (a) : (b))", "MAX": "MAX(a, b) ((a) > (b) ? (a) : (b))"}


def of_header(header: str) -> list[str]:
    found = [*MIN_AND_MAX.values()] if header == "sys/param.h" else []
    if header.startswith(_WITH_FLOAT_LIMITS):
        found += macros_of("float.h")
    if header.startswith(_WITH_FLOAT_LIMITS) or _WITH_INTEGER_LIMITS.fullmatch(header):
        found += macros_of("stdint.h")
    if header.startswith(TORCH):
        starts = ("C10_", "CUDA_KERNEL_" if header.endswith("/KernelUtils.h") else "CUDA_KERNEL_ASSERT")
        texts = (text for name, (_, text) in torch_names.DEFINITIONS.items() if name.startswith(starts))
        found += _DEFINITION.findall("\n".join(texts))
    return found


def names(headers: Iterable[str]) -> set[str]:
    definitions = {*IMPLICIT, *(each for header in set(headers) for each in of_header(header))}
    return {name for each in definitions for name in _NAME.findall(each)[:1]}

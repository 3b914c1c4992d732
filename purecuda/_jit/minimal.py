"""Tells whether NVRTC may be given --minimal, which takes a fifth off the compilation of a small kernel.

It then skips its declarations of textures, surfaces and CUDA's runtime. The code is the same if the source never names
one of those.
"""

from __future__ import annotations

from collections.abc import Sequence

from purecuda.bindings._libraries import NVRTC
from purecuda.core._compile.flags import values_of

_FIRST_VERSION = 12040
_HARMLESS = "#include <cuda_fp16.h>", "#include <cuda_bf16.h>", "#include <purecuda/tensor.h>", "purecuda"
# Every macro that is skipped has one of the first five in its name. The others could bring in such a name.
_SUSPECT = "cuda", "tex", "surf", "uuid", "deprecated", "include", "##", "<<<", "std::"


def may_be_minimal(text: str, expressions: Sequence[str], flags: Sequence[bytes]) -> bool:
    """If the source uses some other name that is skipped, it fails to compile, and the caller compiles it in full."""
    if NVRTC.version() < _FIRST_VERSION or values_of(flags, "headers"):
        return False
    text = " ".join([text, *expressions, *values_of(flags, "macros")]).lower()
    for harmless in _HARMLESS:
        text = text.replace(harmless, "")
    return not any(word in text for word in _SUSPECT)

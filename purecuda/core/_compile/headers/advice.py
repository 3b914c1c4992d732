"""What to do about a header that NVRTC could not find or read."""

from __future__ import annotations

import os
import re

from purecuda.bindings._libraries import NVRTC
from purecuda.bindings._libraries.versions import install_command
from purecuda.core._compile.headers import toolkit

_MISSING = re.compile(r'(?:cannot|could not) open source file "([^"\n]*)"')
_OF_CUDA = re.compile(
    r"(cub|thrust|cuda|nv|crt)/|cooperative_groups|cuda[_.]|cuComplex\.h|mma\.h|math_constants\.h|(vector|driver)_types\.h"
)
_OF_HOST_CXX = re.compile(r"[a-z_]+")
_UTF16_MARKS = ("\\xff\\xfe", "\\xfe\\xff")  # As a log shows them.


def missing_header(log: str) -> str | None:
    match = _MISSING.search(log)
    return match[1] if match else None


def for_log(log: str) -> str:
    """A line to follow the log of a failed compilation, if there is anything to add."""
    if "\ufeff" in log:  # Invisible in the lines that the log quotes.
        return "NVRTC rejects the byte-order mark that a file above starts with: save it as plain UTF-8."
    if any(mark in log for mark in _UTF16_MARKS) or "invalid character in input line" in log:
        return "A file above seems to be UTF-16, which NVRTC cannot read: save it as plain UTF-8."
    if "\x1a" in log:
        return "A file above holds a Ctrl-Z, which some Windows tools put at the end: remove it."
    header = missing_header(log)
    return _for_missing(header) if header else ""


def _for_missing(header: str) -> str:
    major = NVRTC.version() // 1000
    if "\\" in header and os.name != "nt":
        return f"Write {header} with / in place of \\, which only Windows reads as a separator."
    if header.startswith("curand"):
        return f"{header} comes with cuRAND: install it with `pip install nvidia-curand{'-cu12' * (major == 12)}`."
    if _OF_CUDA.match(header):
        return f"{header} seems to be one of CUDA's headers: install them with `{install_command(NVRTC, major)}`."
    if _OF_HOST_CXX.fullmatch(header):
        if any(os.path.isfile(os.path.join(folder, "cuda", "std", header)) for folder in toolkit.folders()):
            return f"Device code has no host C++ library: include <cuda/std/{header}>, whose names are in cuda::std."
        return f"<{header}> seems to be of the host's C++ library, which device code cannot use."
    return f"If {header} is installed, add its folder to the option include_path."

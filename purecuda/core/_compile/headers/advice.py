"""What to do about a header that NVRTC could not find or read."""

from __future__ import annotations

import os
import re

from purecuda.bindings._libraries import NVRTC
from purecuda.bindings._libraries.versions import install_command
from purecuda.core._compile.headers import c_library, toolkit
from purecuda.core._compile.headers.host import is_of_host

_MISSING = re.compile(r'(?:cannot|could not) open source file "([^"\n]*)"')
_OF_CUDA = re.compile(
    r"(cub|thrust|cuda|nv|crt)/|cooperative_groups|cuda[_.]|cuComplex\.h|mma\.h|math_constants\.h|(vector|driver)_types\.h"
)
_OF_HOST_CXX = re.compile(r"[a-z_]+")
_UNDEFINED = re.compile(r'identifier "(\w+)" is undefined')
_HOMES = {
    "cuda_fp16.h": re.compile(r"(__)?half2?|__half2?_raw|__(float2half|half2float|half22float2|floats?2+half2)\w*"),
    "cuda_bf16.h": re.compile(r"(__)?nv_bfloat162?|__(float2bfloat16|bfloat162float)\w*"),
    "cuda_fp8.h": re.compile(r"__nv_fp8\w+"),
    "cuComplex.h": re.compile(r"(make_)?cu(Float|Double)?Complex|cuC(real|imag|add|sub|mul|div|abs|onj)f?"),
    "math_constants.h": re.compile(r"CUDART_(INF|NAN|PI)(_F)?"),
    "curand_kernel.h": re.compile(r"curandState\w*"),
}
_HOST_CODE = "not allowed in JIT mode"
_UTF16_MARKS = ("\\xff\\xfe", "\\xfe\\xff")  # As a log shows them.


def for_log(log: str) -> str:
    """A line to follow the log of a failed compilation, if there is anything to add."""
    if "\ufeff" in log:  # Invisible in the lines that the log quotes.
        return "NVRTC rejects the byte-order mark that a file above starts with: save it as plain UTF-8."
    if any(mark in log for mark in _UTF16_MARKS) or "invalid character in input line" in log:
        return "A file above seems to be UTF-16, which NVRTC cannot read: save it as plain UTF-8."
    if re.search("[\xa0\u200b\u201c\u201d]", log) and re.search(
        "unrecognized token|expected a file name|is undefined", log
    ):
        return "A line above has a no-break space or a curly quote, as text from a web page may: type it again."
    if "\x1a" in log:
        return "A file above holds a Ctrl-Z, which some Windows tools put at the end: remove it."
    if missing := _MISSING.search(log):
        return _for_missing(missing[1])
    # NVRTC can misread a declaration with an unknown type so badly that it never names the type.
    quoted = re.findall(r"\w+", " ".join(line for line in log.splitlines()[:200] if line.startswith("  ")))
    suspects = _UNDEFINED.findall(log) + (quoted if "does not apply here" in log else [])
    if known := {name: header for name in suspects if (header := header_of(name))}:
        return " ".join(f"{name} needs #include <{header}>." for name, header in known.items())
    if "purecuda::Tensor" in log and "must be a class or namespace name" in log:
        return "purecuda::Tensor needs #include <purecuda/tensor.h>."
    if _HOST_CODE in log:
        return "A Program takes device code only: remove the host's code and headers, or use purecuda.jit, which does."
    return ""


def header_of(name: str) -> str | None:
    """The header that defines a type, macro or function which sources often use without including it."""
    of_c = (header for header in c_library.headers() if header.endswith(".h") and name in c_library.names_of(header))
    return next(of_c, None) or next((header for header, names in _HOMES.items() if names.fullmatch(name)), None)


def _for_missing(header: str) -> str:
    major = NVRTC.version() // 1000
    if "\\" in header and os.name != "nt":
        return f"Write {header} with / in place of \\, which only Windows reads as a separator."
    if header.endswith(".h") and is_of_host(header):
        return f"{header} is for host code: remove the #include, or use purecuda.jit, which leaves host code out."
    if header.startswith("curand"):
        return f"{header} comes with cuRAND: install it with `pip install nvidia-curand{'-cu12' * (major == 12)}`."
    if _OF_CUDA.match(header):
        return f"{header} seems to be one of CUDA's headers: install them with `{install_command(NVRTC, major)}`."
    if _OF_HOST_CXX.fullmatch(header):
        if any(os.path.isfile(os.path.join(folder, "cuda", "std", header)) for folder in toolkit.folders()):
            return f"Device code has no host C++ library: include <cuda/std/{header}>, whose names are in cuda::std."
        return f"<{header}> seems to be of the host's C++ library, which device code cannot use."
    return f"If {header} is installed, add its folder to the option include_path."

"""Recognises the macros that give the version of a library which jit leaves out. Their values are unknown."""

from __future__ import annotations

import os
import re

from purecuda._jit.host_code.system_headers import TORCH, Headers
from purecuda.core._compile.headers.host import is_of_host

_PART = "VERSION|VER|VERNUM|NUMVERSION|SUBVERSION|MAJOR|MINOR|MICRO|PATCH|PATCHLEVEL"
_VERSION = re.compile(rf"([A-Z0-9]+)_(?:A[BP]I_|FEATURE_)?(?:{_PART})(?:_(?:{_PART}|BUILD|CODE|HEX|NUMBER))?")
# Whatever its library, a name like these is a version if a condition needs its value. Those of compilers and of other
# makers' GPUs are not defined under nvcc either, and NVRTC knows CUDA's.
_LIKE_A_VERSION = re.compile(r"(?!_|CUDA|\w*(?:HIP|ROC|MUSA|CLANG|MSVC))(?:\w+_)?(?:NUM)?VER(?:SION|NUM)?(?:_\w+)?")
_OF_THE_C_LIBRARIES = ("__GLIBC__", "__GLIBC_MINOR__", "__GLIBCXX__", "_GLIBCXX_RELEASE", "_POSIX_VERSION")
_C = "C"  # It stands among the prefixes for those libraries.
# How the macros of these headers begin, with those of the libraries that they include. Any other library's macros are
# taken to begin with its name, as ZLIB_VERNUM does.
_PREFIXES = {
    TORCH: "TORCH PY PYBIND11 CUBLAS CUDNN CUSOLVER CUSPARSE NCCL",
    ("Python.h",): "PY",
    ("pybind11/",): "PYBIND11 PY",
    ("numpy/",): "NPY PY",
    ("mpi.h",): "MPI OMPI MPICH",
    ("cufft",): "CUFFT",
    ("npp",): "NPP",
    ("nvtx3/", "nvToolsExt"): "NVTX",
    ("opencv",): "CV",
    ("cuda",): "",  # CUDA_VERSION is that of NVRTC.
}


def prefixes_of(header: str, headers: Headers) -> list[str]:
    """How the version macros that this header defines begin. It is empty unless the header is the host's."""
    if is_of_host(header, with_libraries=False) and not header.startswith("linux/"):
        return [] if os.name == "nt" else [_C]
    if not (is_of_host(header) or headers.is_the_systems(header)):
        return []
    known = (prefixes.split() for starts, prefixes in _PREFIXES.items() if header.startswith(starts))
    return next(known, [name.upper() for name in re.findall(r"^(?:[A-Z]?[a-z]+|[A-Z]+)", header)])


def is_version(name: str, prefixes: set[str], is_compared: bool) -> bool:
    """`is_compared` says that a condition needs its value. One that is only tested may be a user's flag."""
    if name in _OF_THE_C_LIBRARIES:
        return _C in prefixes
    if prefixes <= {_C}:
        return False
    found = _VERSION.fullmatch(name)
    return bool((found and found[1] in prefixes) or (is_compared and _LIKE_A_VERSION.fullmatch(name)))

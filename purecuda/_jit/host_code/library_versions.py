"""Recognises the macros that give the version of a library which jit leaves out. Their values are unknown."""

from __future__ import annotations

import re

from purecuda._jit.host_code.system_headers import TORCH, Headers
from purecuda.core._compile.headers.host import is_of_host

_VERSION = re.compile(
    r"([A-Z0-9]+)_(?:A[BP]I_)?(?:VERSION|VER|VERNUM|MAJOR|MINOR|MICRO|PATCH|PATCHLEVEL|SUBVERSION)(?:_\w+)?"
)
# How the macros of these headers begin, with those of the libraries that they include. Any other library's macros are
# taken to begin with its name, as ZLIB_VERNUM does.
_PREFIXES = {
    TORCH: "TORCH PY PYBIND11 CUBLAS CUDNN CUSOLVER CUSPARSE",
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
    """How the version macros that this header defines begin. It is empty unless the header is a host library's."""
    if is_of_host(header, with_libraries=False) or not (is_of_host(header) or headers.is_the_systems(header)):
        return []
    known = (prefixes.split() for starts, prefixes in _PREFIXES.items() if header.startswith(starts))
    return next(known, [name.upper() for name in re.findall(r"^(?:[A-Z]?[a-z]+|[A-Z]+)", header)])


def is_version(name: str, prefixes: set[str]) -> bool:
    return bool(prefixes and (found := _VERSION.fullmatch(name)) and found[1] in prefixes)

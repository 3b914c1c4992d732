"""Reads which macros the left-out headers define, if they are on this machine."""

from __future__ import annotations

import functools
import os
import re
import sysconfig
from importlib.machinery import PathFinder

from purecuda._jit.host_code.system_headers import TEMPLATE_LIBRARIES, TORCH, system_path
from purecuda.core._base.text import log_text
from purecuda.core._compile.fingerprints import file_contents
from purecuda.core._compile.headers.host import is_of_host

_DIRECTIVE = re.compile(r'\n[ \t]*#[ \t]*(?:(define|undef|if|el|endif)[ \t]*(\w*)|include[ \t]*["<]([^">\n\0]+))')
# The C++ library has only reserved names of its own, so this stands for any of its headers.
_BEHIND_CXX = ("errno.h", "locale.h", "pthread.h", "stdint.h", "unistd.h", "wchar.h", "wctype.h")
# NVRTC has its own forms of CUDA's device headers. PyTorch's operators are thousands of files with no macros.
_NOT_READ = ("ATen/ops/", "crt/", "cuda_", "device_", "driver_", "vector_", "builtin_types.h", "library_types.h")
_FOLDERS_OF_PACKAGES = {
    "torch": ("include", "include/torch/csrc/api/include"),
    "numpy": ("_core/include", "core/include"),
}


@functools.lru_cache(maxsize=16)
def installed_macros(headers: frozenset[str], folders: tuple[str, ...]) -> frozenset[str]:
    """Those of these headers and of all that they include, whatever the conditions around them."""
    searched = [*folders, *_folders_of_python(headers)]
    names: set[str] = set()
    seen: set[object] = set()
    pending = [(header, "") for header in headers]
    while pending:
        header, beside = pending.pop()
        if (header, beside) in seen or header.startswith(_NOT_READ):
            continue
        seen.add((header, beside))
        if header.startswith(TEMPLATE_LIBRARIES) or ("." not in header and is_of_host(header)):
            of_c = [f"{header[1:]}.h"] if header.startswith("c") and header != "complex" else []
            pending += [(each, "") for each in (*_BEHIND_CXX, *of_c)]
        elif (path := system_path(header, [beside, *searched])) and path not in seen:
            seen.add(path)
            defined, included = _read(path)
            names.update(defined)
            pending += [(each, os.path.dirname(path)) for each in included]
    return frozenset(names)


@functools.lru_cache(maxsize=4096)
def _read(path: str) -> tuple[list[str], list[str]]:
    """The macros that a header defines and does not undefine in the same branch, and the headers that it includes."""
    found = _DIRECTIVE.findall("\n" + log_text(file_contents(path) or b""))
    defined: set[tuple[str, int]] = set()
    branches = [-1]
    for number, (directive, name, _) in enumerate(found):
        if directive in ("el", "endif") and len(branches) > 1:
            branches.pop()
        if directive in ("if", "el"):
            branches.append(number)
        elif directive == "define":
            defined.add((name, branches[-1]))
        elif directive == "undef":
            defined.discard((name, branches[-1]))
    return [name for name, _ in defined], [header for *_, header in found if header]


def _folders_of_python(headers: frozenset[str]) -> list[str]:
    """Those that a build of an extension would be given. The packages are not imported."""
    if not any(header.startswith((*TORCH, "Python.h", "pybind11/", "numpy/")) for header in headers):
        return []
    found = [sysconfig.get_path("include")]
    for package, folders in _FOLDERS_OF_PACKAGES.items():
        if (spec := PathFinder.find_spec(package)) and spec.origin:
            found += [os.path.join(os.path.dirname(spec.origin), folder) for folder in folders]
    return found

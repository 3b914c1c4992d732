"""Where the headers of CUDA and CCCL are. They must be of NVRTC's major version, and are best of its release."""

from __future__ import annotations

import functools
import os
import re
import sys
from collections.abc import Iterator

from purecuda._ffi.library import pathfinder
from purecuda.bindings._libraries import NVRTC
from purecuda.core._compile.fingerprints import file_contents

# One file of each part. The wheels of CUDA 12 have each in a folder of its own, and any may be missing.
_RUNTIME = "cuda_runtime_api.h"
MARKERS = (_RUNTIME, "cuda/std/version", "crt/host_defines.h")
_OPTIONAL_MARKERS = ("curand_kernel.h",)
_WHEELS_OF_12 = ("cuda_runtime", "cuda_cccl", "cuda_nvcc", "curand")


@functools.cache
def folders() -> list[str]:
    major = NVRTC.version() // 1000
    found: dict[str, str] = {}
    for search in _nearby, _system:  # The second is slow.
        for root in filter(lambda root: _major_of(root) in (None, major), search(major)):
            for folder in os.path.join(root, "cccl"), root:
                for marker in MARKERS + _OPTIONAL_MARKERS:
                    if os.path.isfile(os.path.join(folder, marker)):
                        found.setdefault(marker, folder)
        if all(marker in found for marker in MARKERS):
            break
    return list(dict.fromkeys(found.values()))


def _nearby(major: int) -> Iterator[str]:
    """Beside NVRTC, in a wheel, a toolkit or a conda environment; then in other wheels."""
    parent = os.path.dirname(os.path.dirname(os.path.realpath(NVRTC.path)))
    grandparent = os.path.dirname(parent)
    yield from (os.path.join(folder, "include") for folder in (parent, grandparent))  # Windows has bin/x64.
    for site in [os.path.dirname(grandparent), *filter(os.path.isabs, sys.path)]:
        for wheel in _WHEELS_OF_12 if major == 12 else [f"cu{major}"]:
            yield os.path.join(site, "nvidia", wheel, "include")


def _system(major: int) -> Iterator[str]:
    homes = [os.environ.get("CUDA_HOME"), os.environ.get("CUDA_PATH"), f"/usr/local/cuda-{major}", "/usr/local/cuda"]
    roots = [os.path.join(home, "include") for home in homes if home]
    if find := getattr(pathfinder(), "find_nvidia_header_directory", None):
        roots += [
            os.path.normpath(root).removesuffix(f"{os.sep}cccl") for root in map(find, ["cudart", "cccl"]) if root
        ]
    return (root for root in roots if _major_of(root) == major)


def _major_of(root: str) -> int | None:
    match = re.search(rb"#define\s+CUDART_VERSION\s+(\d+)", file_contents(os.path.join(root, _RUNTIME)) or b"")
    return int(match[1]) // 1000 if match else None

"""Finds the CUDA headers, which come from the wheels pinned in pyproject.toml."""

from __future__ import annotations

import os
import sys
from pathlib import Path

_WHEEL_FOLDERS = {
    13: ("cu13",),
    12: (
        "cuda_runtime",
        "cuda_nvcc",
        "cuda_nvrtc",
        "cuda_profiler_api",
        "cuda_nvcc/nvvm",
        "nvjitlink",
        "nvfatbin",
        "cufile",
    ),
}


def wheel_dirs(major: int = 13) -> list[Path]:
    """The folders of NVIDIA's installed wheels for one CUDA major version, each with include/ and maybe lib/."""
    folders = [Path(entry, "nvidia", name) for name in _WHEEL_FOLDERS[major] for entry in sys.path]
    return [folder for folder in dict.fromkeys(folders) if folder.is_dir()]


def include_dirs(major: int = 13) -> list[Path]:
    """The wheels' include folders, then the toolkit's for machines that have only that."""
    folders = [folder / "include" for folder in wheel_dirs(major)]
    if major == 13:
        folders.append(Path(os.environ.get("CUDA_HOME", "/usr/local/cuda"), "include"))
    folders = [folder for folder in folders if folder.is_dir()]
    if not any((folder / "cuda.h").exists() for folder in folders):
        raise FileNotFoundError(f"no CUDA {major} headers: install the 'headers' dependency group of pyproject.toml")
    return folders

"""A build's machine code: as bytes, as text, and what it uses of the GPU."""

from __future__ import annotations

import os
import sys
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from purecuda._jit.build import Build, Entry

_SECTION = "//--------------------- .text."


class KernelResources(NamedTuple):
    """What a kernel uses. `shared_bytes` is a block's static shared memory, and the others are for one thread."""

    registers: int
    spill_store_bytes: int
    spill_load_bytes: int
    stack_bytes: int
    shared_bytes: int


KernelResources.__module__ = "purecuda"


def cubin_of(build: Build) -> bytes:
    if not build.cubin:
        raise ValueError(f"{build.arch} gives PTX and no machine code: choose an arch such as 'sm_90'")
    return build.cubin


def resources_of(build: Build, entry: Entry) -> KernelResources:
    cubin_of(build)
    if entry.resources is None:
        raise RuntimeError(f"the compiler reported nothing of {entry.name}: on a GPU, read its kernel.attributes")
    return KernelResources(*entry.resources)


def disassemble(build: Build, entry: Entry | None) -> str:
    """The instructions of one kernel, or of all the code."""
    import subprocess
    import tempfile

    cubin = cubin_of(build)
    with tempfile.TemporaryDirectory() as folder:
        with open(path := os.path.join(folder, "code.cubin"), "wb") as file:
            file.write(cubin)
        command = [_disassembler(), "--print-code", "--print-line-info", path]
        result = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace", check=False)
    if result.returncode:
        raise RuntimeError(f"{command[0]} failed, and may be older than the compiler: {result.stderr.strip()}")
    if entry is None:
        return result.stdout
    sections = result.stdout.split(_SECTION)[1:]
    return "".join(_SECTION + each for each in sections if each.startswith(f"{entry.symbol} ")).rstrip() + "\n"


def _disassembler() -> str:
    import shutil

    wheels = [os.path.join(folder, "nvidia", "cu13", "bin") for folder in sys.path if os.path.isabs(folder)]
    homes = filter(None, map(os.environ.get, ("CUDA_HOME", "CUDA_PATH")))
    folders = [*wheels, *(os.path.join(home, "bin") for home in homes), *os.get_exec_path(), "/usr/local/cuda/bin"]
    if path := shutil.which("nvdisasm", path=os.pathsep.join(filter(os.path.isabs, folders))):
        return path
    raise FileNotFoundError("sass needs the program nvdisasm: install it with `pip install 'purecuda[sass]'`")

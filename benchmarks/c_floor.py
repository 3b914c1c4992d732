"""The same loops in C: what the driver itself costs."""

from __future__ import annotations

import ctypes
import os
import shutil
import subprocess
import time
from collections.abc import Callable

from benchmarks.cases import GROUPS, C
from benchmarks.contestants import runtime_path
from benchmarks.workspace import SIGNATURES, Workspace
from codegen.headers import include_dirs
from purecuda.bindings._libraries import DRIVER

_COMPILER = os.environ.get("CC", "cc")
_FRAME = """
#include <cuda.h>
#define CHECK(call) do { int status = (call); if (status) return status; } while (0)
CUcontext context;
CUevent event;
CUdeviceptr source, target;
void *host;
int (*cudaGetDevice)(int *);
"""


def can_build() -> bool:
    try:
        return bool(shutil.which(_COMPILER) and include_dirs())
    except FileNotFoundError:
        return False


class CFloor:
    def __init__(self, workspace: Workspace) -> None:
        cases = [case for group in GROUPS.values() for case in group if workspace.on_gpu or not case.needs_gpu]
        self._statements = [case.statements[C] for case in cases if C in case.statements]
        lines = [_FRAME, *(f"CUfunction kernel{count}; void **addresses{count};" for count in SIGNATURES)]
        lines += [
            f"int loop{index}(int calls, CUstream stream) {{ while (calls--) {{ {statement}; }} return 0; }}"
            for index, statement in enumerate(self._statements)
        ]
        library = workspace.folder / "floor.so"
        includes = [f"-I{folder}" for folder in include_dirs()]
        command = [_COMPILER, "-O2", "-shared", "-fPIC", "-Wl,-Bsymbolic", *includes, "-xc", "-", "-o", str(library)]
        subprocess.run(command, input="\n".join(lines), text=True, check=True)

        # The loops are linked to no libcuda, so that they call the one that everyone else does.
        ctypes.CDLL(DRIVER.path, ctypes.RTLD_GLOBAL)
        self._library = ctypes.CDLL(str(library))
        variables = {name: getattr(workspace, name) for name in ("context", "event", "source", "target")}
        variables["host"] = workspace.host.ctypes.data
        for count in SIGNATURES:
            variables |= {f"kernel{count}": workspace.kernels[count], f"addresses{count}": workspace.packed[count]}
        if workspace.on_gpu:
            variables["cudaGetDevice"] = ctypes.cast(ctypes.CDLL(runtime_path()).cudaGetDevice, ctypes.c_void_p).value
        for name, value in variables.items():
            ctypes.c_void_p.in_dll(self._library, name).value = value

    def loop(self, statement: str, stream: int) -> Callable[[int], float]:
        function, handle = self._library[f"loop{self._statements.index(statement)}"], ctypes.c_void_p(stream)

        def run(calls: int) -> float:
            start = time.perf_counter()
            status = function(calls, handle)
            elapsed = time.perf_counter() - start
            if status:
                raise RuntimeError(f"status {status}")
            return elapsed

        return run

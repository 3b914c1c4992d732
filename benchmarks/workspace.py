"""The context, streams, memory and kernels that all contestants share, as plain addresses."""

from __future__ import annotations

import ctypes
import importlib.util
import tempfile
from pathlib import Path
from typing import Any

import numpy as np

from purecuda import check
from purecuda.bindings import driver as cu

_POINTER = ctypes.c_void_p
SIGNATURES: dict[int, tuple[Any, ...]] = {
    0: (),
    5: (ctypes.c_float, _POINTER, _POINTER, _POINTER, ctypes.c_int),
    16: (_POINTER,) * 16,
    256: (_POINTER,) * 256,
}
_PTX_TYPES: dict[Any, str] = {ctypes.c_float: "f32", ctypes.c_int: "u32", _POINTER: "u64"}


def _empty_kernel(count: int) -> str:
    types = SIGNATURES[count]
    parameters = ", ".join(f".param .{_PTX_TYPES[ctype]} p{index}" for index, ctype in enumerate(types))
    return f".visible .entry kernel{count}({parameters})\n{{\n ret;\n}}\n"


PTX_HEADER = ".version 8.1\n.target sm_70\n.address_size 64\n"  # Older ones limit arguments to 4 KiB.
PTX = ".version 7.0\n.target sm_50\n.address_size 64\n" + "".join(map(_empty_kernel, SIGNATURES))


def is_installed(module: str) -> bool:
    try:
        return importlib.util.find_spec(module) is not None
    except ModuleNotFoundError:
        return False


def values(count: int, pointer: object, real: object = 2.0, integer: object = 256) -> tuple[object, ...]:
    """The arguments of one kernel, in a contestant's own types."""
    by_type: dict[Any, object] = {_POINTER: pointer, ctypes.c_float: real, ctypes.c_int: integer}
    return tuple(by_type[ctype] for ctype in SIGNATURES[count])


class Workspace:
    def __init__(self, *, on_gpu: bool) -> None:
        self.on_gpu = on_gpu
        self._folder = tempfile.TemporaryDirectory()
        self.folder = Path(self._folder.name)
        check(cu.cuInit(0))
        self.context = int(check(cu.cuDevicePrimaryCtxRetain(0)))
        self.enter()
        self.streams = [int(check(cu.cuStreamCreate(cu.CUstream_flags.CU_STREAM_NON_BLOCKING))) for _ in range(8)]
        self.event = int(check(cu.cuEventCreate(cu.CUevent_flags.CU_EVENT_DISABLE_TIMING)))
        self.source, self.target = (int(check(cu.cuMemAlloc(1024))) for _ in range(2))
        self.host = np.zeros(256, np.float32)
        # A pool with nothing in use is emptied at each synchronization, and refilling it would drown the calls.
        check(cu.cuMemAllocAsync(1024, self.streams[0]))

        module = check(cu.cuModuleLoadData(PTX.encode()))
        self.kernels = {n: int(check(cu.cuModuleGetFunction(module, f"kernel{n}".encode()))) for n in SIGNATURES}
        self._cells = {
            count: [ctype(value) for ctype, value in zip(types, values(count, self.source), strict=True)]
            for count, types in SIGNATURES.items()
        }
        self._arrays = {n: (_POINTER * n)(*map(ctypes.addressof, cells)) for n, cells in self._cells.items()}
        self.packed = {count: ctypes.addressof(array) for count, array in self._arrays.items()}

    def enter(self) -> None:
        check(cu.cuCtxSetCurrent(self.context))

    def drain(self) -> None:
        check(cu.cuCtxSynchronize())

"""Finds NVML, which comes with the driver."""

from __future__ import annotations

import ctypes
import os
import sys

from purecuda._ffi.library import MissingFunctionError as _MissingFunctionError
from purecuda._ffi.library import open_first
from purecuda.bindings._generated.nvml import errors, types
from purecuda.bindings._libraries import CudaLibrary

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class MissingFunctionError(errors.FunctionNotFoundError, _MissingFunctionError):
    """A missing symbol. It is a RuntimeError as in cuda.bindings, and an NvmlError like any unsupported query."""

    __module__ = "purecuda.bindings.nvml"


MissingFunctionError.__name__ = "FunctionNotFoundError"  # Pickles go by __qualname__.


def library_names(platform: str) -> list[str]:
    if platform == "win32":
        # Drivers since 2020 put it in System32; older ones beside nvidia-smi.
        program_files = os.environ.get("PROGRAMW6432", r"C:\Program Files")
        return ["nvml.dll", rf"{program_files}\NVIDIA Corporation\NVSMI\nvml.dll"]
    # WSL mounts the host's driver there, and not every distribution adds that folder to the search path.
    return ["libnvidia-ml.so.1", "/usr/lib/wsl/lib/libnvidia-ml.so.1"]


class NvmlLibrary(CudaLibrary):
    api = "nvml"
    title = "NVIDIA's management library (NVML)"
    variable = "PURECUDA_LIBNVML"
    advice = "It comes with the NVIDIA driver: install that (in a container, ask for the 'utility' driver capability)"
    anchor = "nvmlInit_v2"

    def find(self) -> ctypes.CDLL:
        return open_first(library_names(sys.platform))

    def bind(self, name: str) -> Any:
        if name.endswith("RunningProcesses_v3") and self._has_long_process_records():
            name = name.replace("_v3", "_v2")
        return super().bind(name)

    def _has_long_process_records(self) -> bool:
        """Drivers 535.43 to 535.86 put protected memory into the records of `_v3`. Later it got a call of its own."""
        return self.has("nvmlDeviceGetConfComputeMemSizeInfo") and not self.has("nvmlDeviceGetRunningProcessDetailList")

    def too_old(self, name: str, param: str = "") -> MissingFunctionError:
        message = f"{name} is missing from {self.path}: driver {self.release()} is too old for it; update it."
        return MissingFunctionError(types.Return.ERROR_FUNCTION_NOT_FOUND, message)

    def release(self) -> str:
        text, query = ctypes.create_string_buffer(80), self.symbol("nvmlSystemGetDriverVersion")
        return text.value.decode(errors="replace") if query and not query(text, len(text)) else "of unknown version"

    def read_version(self, handle: ctypes.CDLL) -> int:
        """That of the CUDA that the driver supports."""
        version = (ctypes.c_int * 1)()
        handle["nvmlSystemGetCudaDriverVersion"](version)
        return int(version[0])


NVML = NvmlLibrary()
libnvml = NVML.functions

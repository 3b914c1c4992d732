"""Finds NVML, and turns its statuses into exceptions."""

from __future__ import annotations

import ctypes
import os
import sys

from purecuda._ffi.library import Library, MissingFunctionError, open_first
from purecuda._ffi.scalars import INT32, as_int
from purecuda.bindings._generated.nvml import errors, types

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from purecuda.bindings._manual.nvml_error import NvmlError

INSUFFICIENT_SIZE = 7
_FUNCTION_NOT_FOUND = 13

_ADVICE = {
    "ERROR_UNINITIALIZED": "Call nvml.init_v2() first, and again after nvml.shutdown().",
    "ERROR_NOT_SUPPORTED": "This GPU lacks the feature, or MIG or a virtual machine hides it.",
    "ERROR_NO_PERMISSION": "Run as root or administrator; a container may also need more capabilities.",
    "ERROR_DRIVER_NOT_LOADED": "The kernel driver is not running; see what nvidia-smi says.",
    "ERROR_GPU_IS_LOST": "The GPU no longer answers; look for Xid errors in the kernel log, then reset it or reboot.",
    "ERROR_LIB_RM_VERSION_MISMATCH": "The library and the kernel driver differ, as after an upgrade; reboot.",
    "ERROR_ARGUMENT_VERSION_MISMATCH": "The driver is too old for this version of the call; update it.",
}


class FunctionNotFoundError(errors.FunctionNotFoundError, MissingFunctionError):
    """A missing symbol. It is a RuntimeError as in cuda.bindings, and an NvmlError like any unsupported query."""


def library_names(platform: str) -> list[str]:
    if platform == "win32":
        # Drivers since 2020 put it in System32; older ones beside nvidia-smi.
        program_files = os.environ.get("PROGRAMW6432", r"C:\Program Files")
        return ["nvml.dll", rf"{program_files}\NVIDIA Corporation\NVSMI\nvml.dll"]
    # WSL mounts the host's driver there, and not every distribution adds that folder to the search path.
    return ["libnvidia-ml.so.1", "/usr/lib/wsl/lib/libnvidia-ml.so.1"]


class NvmlLibrary(Library):
    title = "NVIDIA's management library (NVML)"
    variable = "PURECUDA_LIBNVML"
    advice = "It comes with the NVIDIA driver: install that (in a container, ask for the 'utility' driver capability)"
    anchor = "nvmlInit_v2"

    def find(self) -> ctypes.CDLL:
        return open_first(library_names(sys.platform))

    def bind(self, name: str) -> Any:
        function = self.symbol(name)
        if function is None:
            message = f"{name} is missing from {self.path}: driver {self._release()} is too old for it; update it."
            raise FunctionNotFoundError(_FUNCTION_NOT_FOUND, message)
        if name == "nvmlErrorString":
            function.restype = ctypes.c_char_p
        return function

    def _release(self) -> str:
        text, query = ctypes.create_string_buffer(80), self.symbol("nvmlSystemGetDriverVersion")
        return decode(text.value) if query and not query(text, len(text)) else "of unknown version"


NVML = NvmlLibrary()
libnvml = NVML.functions


def decode(text: bytes) -> str:
    return text.decode(errors="replace")


def error_string(result: int) -> str:
    """NVML's own short text for a status."""
    return decode(libnvml.nvmlErrorString(as_int(result, INT32, "result")) or b"")


def error_for(status: int, call: str) -> NvmlError:
    name = types.Return(status).name
    problem = f"{error_string(status)} ({name})" if NVML.loaded else name
    message = f"{call} failed: {problem}. {_ADVICE.get(name, '')}".rstrip()
    return errors.BY_STATUS.get(status, errors.NvmlError)(status, message)


def check_status(status: int, call: str = "An NVML call") -> int:
    """Raise the exception for `status`, unless it is success."""
    if status:
        raise error_for(status, call)
    return 0


def check_status_size(status: int, call: str = "An NVML call") -> int:
    """As `check_status`, for a call that only asks for a size: "insufficient size" is no failure there."""
    return check_status(0 if status == INSUFFICIENT_SIZE else status, call)

"""Which symbol serves each function, and the driver. The other libraries are in `toolkit`, imported on first use."""

from __future__ import annotations

import ctypes
import os
import sys

from purecuda._ffi import process
from purecuda._ffi.lazy import serve, submodule
from purecuda._ffi.library import Library, LibraryNotFoundError, MissingFunctionError, open_first
from purecuda._ffi.library import dotted as dotted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_PER_THREAD = "CUDA_PYTHON_CUDA_PER_THREAD_DEFAULT_STREAM"
_NOT_INITIALIZED, _STUB_STATUS = 3, 34
NOT_READY = 600  # This status is not a failure, and programs poll for it in loops.
OLDEST_DRIVER = 12000


class CudaLibrary(Library):
    """A library whose symbols are in the table `_generated/<api>/symbols.py`."""

    api: str
    per_thread = False

    def abi(self) -> int:
        return 13

    def admit(self, handle: ctypes.CDLL) -> None:
        if _PER_THREAD in os.environ:
            self.per_thread = submodule("purecuda.bindings.utils", "_environment").envvar_bool(_PER_THREAD)

    def table(self, name: str) -> Any:
        return submodule("purecuda.bindings._generated", f"{self.api}.{name}")

    def bind(self, name: str) -> Any:
        self.load()
        symbols = self.table("symbols")
        plain = symbols.RENAMED[self.abi()].partition(f" {name}: ")[2].split(maxsplit=2)[:2] or (name, name)
        for symbol, per_thread_symbol, recipe in symbols.ADAPTED[self.abi()].get(name, [(*plain, None)]):
            function = self.symbol(per_thread_symbol if self.per_thread else symbol)
            if function is None:
                continue
            if returned := symbols.RETURNED.get(name):
                function.restype = _result_type(returned)
            if recipe is None:
                return function
            from purecuda.bindings._libraries.fallbacks import adapt

            return adapt(function, recipe, lambda what: self.too_old(name, what))
        raise self.too_old(name)

    def too_old(self, name: str, param: str = "") -> MissingFunctionError:
        raise NotImplementedError

    def describer(self) -> Any:
        from purecuda.bindings._libraries.tracing import describer

        return describer(self.api) or super().describer()

    def read_version(self, handle: ctypes.CDLL) -> int:
        # Some libraries write one number, such as 13050, and ignore the second argument. Others write major and minor.
        first, minor = (ctypes.c_int * 1)(), (ctypes.c_int * 1)(-1)
        if hasattr(handle, query := self.anchor.split()[0]):
            handle[query](first, minor)
        return int(first[0] if minor[0] < 0 else 1000 * first[0] + 10 * minor[0])


def _result_type(returned: str | int) -> Any:
    if isinstance(returned, str):
        return ctypes.c_char_p if returned == "string" else getattr(ctypes, returned)
    from purecuda._ffi.structs import value_type

    return value_type(returned)


class Driver(CudaLibrary):
    api = "driver"
    title = "the NVIDIA driver"
    variable = "PURECUDA_LIBCUDA"
    anchor = "cuDriverGetVersion"
    advice = "Install the NVIDIA driver (in a container, give it the GPU with `--gpus all`)"

    def find(self) -> ctypes.CDLL:
        # WSL has the driver in a folder that the loader does not always search.
        return open_first(
            ["nvcuda.dll"] if sys.platform == "win32" else ["libcuda.so.1", "/usr/lib/wsl/lib/libcuda.so.1"]
        )

    def admit(self, handle: ctypes.CDLL) -> None:
        super().admit(handle)
        if hasattr(os, "register_at_fork") and hasattr(handle, "cuCtxGetCurrent"):
            os.register_at_fork(before=lambda: _note_start(handle))

    def is_stub(self) -> bool:
        return bool(self.load()[self.anchor]((ctypes.c_int * 1)()) == _STUB_STATUS)

    def toolkit_major(self) -> int:
        """The CUDA that suits this machine: 12 under a driver of that version, and otherwise, or with none, 13."""
        try:
            return 12 if self.version() // 1000 == 12 else 13
        except LibraryNotFoundError:
            return 13

    def too_old(self, name: str, param: str = "") -> MissingFunctionError:
        from purecuda.bindings._libraries.versions import missing_from_driver

        return missing_from_driver(self, name, param, self.table("since").SINCE.get(name), OLDEST_DRIVER)


def noting_failures(status_of: Callable[[int], Any]) -> Callable[[int], Any]:
    """Wraps `status_of` so that each failure notes its place in the driver's log, for the error's message."""
    note = None  # The first failure imports it, so that other programs start sooner.

    def failed(status: int) -> Any:
        nonlocal note
        if status != NOT_READY:
            note = note or submodule("purecuda.bindings._support", "driver_log").note
            note(status)
        return status_of(status)

    return failed


def _note_start(driver: ctypes.CDLL) -> None:
    """Before a fork, note whether any library has called cuInit. If one has, the child cannot use CUDA."""
    if not process.driver_started:
        process.driver_started = driver.cuCtxGetCurrent((ctypes.c_void_p * 1)()) != _NOT_INITIALIZED


DRIVER = Driver()
libcuda = DRIVER.functions

if TYPE_CHECKING:
    from purecuda.bindings._libraries.toolkit import *  # noqa: F403
else:
    _IN_TOOLKIT = """CUFILE NVFATBIN NVJITLINK NVRTC NVVM RUNTIME TOOLKIT Runtime ToolkitLibrary
        libcudart libcufile libnvfatbin libnvjitlink libnvrtc libnvvm"""
    serve(globals(), {"bindings._libraries.toolkit": _IN_TOOLKIT})

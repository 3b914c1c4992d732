"""The CUDA libraries, and which symbol serves each function. A library of the toolkit is one row at the end."""

from __future__ import annotations

import ctypes
import os
import sys
from _thread import _local

from purecuda._ffi import process
from purecuda._ffi.lazy import submodule
from purecuda._ffi.library import Library, LibraryNotFoundError, MissingFunctionError, file_of, open_first
from purecuda._ffi.library import dotted as dotted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_PER_THREAD = "CUDA_PYTHON_CUDA_PER_THREAD_DEFAULT_STREAM"
_NOT_INITIALIZED, _STUB_STATUS = 3, 34
NOT_READY = 600  # No failure, and polled for in loops.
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
        # Some give one number in CUDA's form and ignore the second place; the others give major and minor.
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
    """Marks the driver's log after each failure. A program that has none never imports the code for that."""

    note = None  # It is imported by the first failure, since a program that has none should not wait for it.

    def failed(status: int) -> Any:
        nonlocal note
        if status != NOT_READY:
            note = note or submodule("purecuda.bindings._support", "driver_log").note
            note(status)
        return status_of(status)

    return failed


def _note_start(driver: ctypes.CDLL) -> None:
    """A fork harms a driver only once it has started, which any library in the process may have made it do."""
    if not process.driver_started:
        process.driver_started = driver.cuCtxGetCurrent((ctypes.c_void_p * 1)()) != _NOT_INITIALIZED


class ToolkitLibrary(CudaLibrary):
    """A library that pip can install. `title` is its file's stem, in which case matters.

    The first name in `anchor` tells the version, which is 0 for builds that have only the second. `extra` starts the
    names of our extras that bring it, and `wheels` hold it for CUDA 13 and 12. `files13` and `files12` are where
    those wheels put it under `nvidia/`, on Linux and on Windows.
    """

    def __init__(
        self, title: str, anchor: str, extra: str, wheels: str, files13: str, files12: str, api: str = ""
    ) -> None:
        super().__init__()
        self.title, self.anchor, self.extra = title, anchor, extra
        self.api = api or title.removeprefix("lib").lower()
        self.variable = f"PURECUDA_{title.upper()}"
        self.wheels = dict(zip((13, 12), wheels.split(), strict=True))
        self.files = {
            platform: {13: file13, 12: file12}
            for platform, file13, file12 in zip(("linux", "win32"), files13.split(), files12.split(), strict=False)
        }

    def find(self) -> ctypes.CDLL:
        from purecuda.bindings._libraries.finding import find_in_toolkit

        return find_in_toolkit(self.title.removeprefix("lib"), self.files.get(sys.platform, {}), DRIVER.toolkit_major())

    @property
    def advice(self) -> str:  # type: ignore[override]
        from purecuda.bindings._libraries.versions import how_to_install

        return how_to_install(self, DRIVER.toolkit_major())

    def too_old(self, name: str, param: str = "") -> MissingFunctionError:
        from purecuda.bindings._libraries.versions import missing_from_toolkit

        return missing_from_toolkit(self, name, param, DRIVER.toolkit_major())


class Runtime(ToolkitLibrary):
    """Its structs and symbols differ between major versions, so the version that is loaded decides the ABI."""

    _version = 0
    refusal = _local()  # Its `reason` is why this thread's call, which is returning now, was not made.

    def read_version(self, handle: ctypes.CDLL) -> int:
        version = super().read_version(handle)
        if not version and sys.platform == "win32":
            from purecuda.bindings._libraries.driverless import version_of_file

            return version_of_file(file_of(handle, self.anchor))
        return version

    def admit(self, handle: ctypes.CDLL) -> None:
        version = self.read_version(handle)
        if version // 1000 not in self.table("symbols").RENAMED:
            found = f"version {dotted(version)}" if version else "of a version that it does not tell"
            raise LibraryNotFoundError(
                f"libcudart at {file_of(handle, self.anchor)} is {found}, and purecuda can call only versions 12 "
                f"and 13. {self.advice}, or set {self.variable} to the path of one."
            )
        super().admit(handle)
        self._version = version
        DRIVER.toolkit_major()  # Loads the driver, as libcudart will, so that a fork is noticed.

    def bind(self, name: str) -> Any:
        """What libcudart lacks is served by the driver, or returns a status, as NVIDIA's bindings do."""
        try:
            function = super().bind(name)
        except MissingFunctionError:
            from purecuda.bindings._libraries.fallbacks import instead_of_missing

            return instead_of_missing(name, self, DRIVER)
        if sys.platform == "win32" and name in ("cudaGetErrorName", "cudaGetErrorString"):
            from purecuda.bindings._libraries.driverless import error_text

            return lambda status: error_text(name, status) if (text := function(status)) is None else text
        return function

    def has(self, name: str) -> bool:
        try:
            super().bind(name)
        except MissingFunctionError:
            return False
        return True

    def too_old(self, name: str, param: str = "") -> MissingFunctionError:
        from purecuda.bindings._libraries.versions import missing_from_runtime

        return missing_from_runtime(self, DRIVER, name, param)

    def abi(self) -> int:
        self.load()
        return self._version // 1000

    def struct_version(self) -> int:
        """The version whose layouts structs take. They must work with no CUDA at all, and then take the latest."""
        try:
            self.load()
        except LibraryNotFoundError:
            return 13990
        return self._version


class Nvrtc(ToolkitLibrary):
    def admit(self, handle: ctypes.CDLL) -> None:
        from purecuda.bindings._libraries.finding import open_builtins

        open_builtins(file_of(handle, self.anchor), self.read_version(handle))

    def bind(self, name: str) -> Any:
        function = super().bind(name)
        if name != "nvrtcCompileProgram" or sys.platform != "linux" or self.version() > 12060:
            return function
        from purecuda.bindings._libraries.locale_guard import keeping_locale

        return keeping_locale(function)


DRIVER = Driver()
# fmt: off
RUNTIME = Runtime(
    "libcudart", "cudaRuntimeGetVersion", "cu", "nvidia-cuda-runtime nvidia-cuda-runtime-cu12",
    "cu13/lib/libcudart.so.13 cu13/bin/x86_64/cudart64_13.dll",
    "cuda_runtime/lib/libcudart.so.12 cuda_runtime/bin/cudart64_12.dll", api="runtime")
NVRTC = Nvrtc(
    "libnvrtc", "nvrtcVersion", "cu", "nvidia-cuda-nvrtc nvidia-cuda-nvrtc-cu12",
    "cu13/lib/libnvrtc.so.13 cu13/bin/x86_64/nvrtc64_130_0.dll",
    "cuda_nvrtc/lib/libnvrtc.so.12 cuda_nvrtc/bin/nvrtc64_120_0.dll")
NVVM = ToolkitLibrary(
    "libnvvm", "nvvmVersion", "all-cu", "nvidia-nvvm nvidia-cuda-nvcc-cu12",
    "cu13/lib/libnvvm.so.4 cu13/bin/x86_64/nvvm64_40_0.dll",
    "cuda_nvcc/nvvm/lib64/libnvvm.so cuda_nvcc/nvvm/bin/nvvm64_40_0.dll")
NVJITLINK = ToolkitLibrary(
    "libnvJitLink", "nvJitLinkVersion __nvJitLinkCreate_12_0", "all-cu", "nvidia-nvjitlink nvidia-nvjitlink-cu12",
    "cu13/lib/libnvJitLink.so.13 cu13/bin/x86_64/nvJitLink_130_0.dll",
    "nvjitlink/lib/libnvJitLink.so.12 nvjitlink/bin/nvJitLink_120_0.dll")
NVFATBIN = ToolkitLibrary(
    "libnvfatbin", "nvFatbinVersion", "all-cu", "nvidia-nvfatbin nvidia-nvfatbin-cu12",
    "cu13/lib/libnvfatbin.so.13 cu13/bin/x86_64/nvfatbin_130_0.dll",
    "nvfatbin/lib/libnvfatbin.so.12 nvfatbin/bin/nvfatbin_120_0.dll")
CUFILE = ToolkitLibrary(
    "libcufile", "cuFileGetVersion cuFileDriverOpen", "all-cu", "nvidia-cufile nvidia-cufile-cu12",
    "cu13/lib/libcufile.so.0",
    "cufile/lib/libcufile.so.0")
# fmt: on
TOOLKIT = (RUNTIME, NVRTC, NVVM, NVJITLINK, NVFATBIN, CUFILE)

libcuda = DRIVER.functions
libcudart, libnvrtc, libnvvm, libnvjitlink, libnvfatbin, libcufile = (library.functions for library in TOOLKIT)

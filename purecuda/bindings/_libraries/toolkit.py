"""The libraries of the CUDA toolkit, which pip can install. Each is one row at the end."""

from __future__ import annotations

import ctypes
import sys
from _thread import _local

from purecuda._ffi.library import LibraryNotFoundError, MissingFunctionError, dotted, file_of
from purecuda.bindings._libraries import DRIVER, CudaLibrary

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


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
    refusal = _local()  # If a call could not be passed to libcudart, `reason` says why until that call returns.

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
libcudart, libnvrtc, libnvvm, libnvjitlink, libnvfatbin, libcufile = (library.functions for library in TOOLKIT)

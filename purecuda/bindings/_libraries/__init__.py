"""The three CUDA libraries: where each is found, and which symbol serves each function."""

from __future__ import annotations

import ctypes
import os
import sys

from purecuda._ffi import process
from purecuda._ffi.lazy import submodule
from purecuda._ffi.library import (
    Library,
    LibraryNotFoundError,
    MissingFunctionError,
    file_of,
    not_found,
    open_first,
    pathfinder,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_PER_THREAD = "CUDA_PYTHON_CUDA_PER_THREAD_DEFAULT_STREAM"
_STUB_STATUS = 34
OLDEST_DRIVER = 12000
_EXTRAS = 'Install it with `pip install "purecuda[cu13]"` (`purecuda[cu12]` for a CUDA 12 driver)'


def dotted(version: int) -> str:
    return f"{version // 1000}.{version % 1000 // 10}"


class CudaLibrary(Library):
    api: str
    per_thread = False

    def abi(self) -> int:
        return 13

    def admit(self, handle: ctypes.CDLL) -> None:
        if _PER_THREAD in os.environ:
            self.per_thread = submodule("purecuda.bindings.utils", "_environment").envvar_bool(_PER_THREAD)

    def bind(self, name: str) -> Any:
        self.load()
        symbols = submodule("purecuda.bindings._generated", f"{self.api}.symbols")
        plain = symbols.RENAMED[self.abi()].partition(f" {name}: ")[2].split(maxsplit=2)[:2] or (name, name)
        for symbol, per_thread_symbol, recipe in symbols.ADAPTED[self.abi()].get(name, [(*plain, None)]):
            function = self.symbol(per_thread_symbol if self.per_thread else symbol, hold_gil=name in symbols.HOLD_GIL)
            if function is None:
                continue
            if returned := symbols.RETURNED.get(name):
                from purecuda._ffi.structs import value_type

                function.restype = ctypes.c_char_p if returned == "string" else value_type(returned)
            if recipe is None:
                return function
            from purecuda.bindings._fallbacks import adapt

            return adapt(function, recipe, lambda what: self.too_old(name, what))
        raise self.too_old(name)

    def since(self, name: str) -> int | None:
        version: int | None = submodule("purecuda.bindings._generated", f"{self.api}.since").SINCE.get(name)
        return version

    def too_old(self, name: str, param: str = "") -> MissingFunctionError:
        since = self.since(name)
        call = f"{name} with {param}" if param else name
        needed = f"CUDA {dotted(since)} or later" if since else "a later version"
        found = f"{self.title} at {self.path} is version {dotted(self.version())}"
        return MissingFunctionError(f"{call} needs {needed}, but {found}. {self.upgrade()}")

    def upgrade(self) -> str:
        return "Upgrade it with `pip install --upgrade nvidia-cuda-runtime nvidia-cuda-nvrtc`."

    def read_version(self, handle: ctypes.CDLL) -> int:
        version = (ctypes.c_int * 1)()
        handle[self.anchor](version)
        return int(version[0])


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
        process.driver_loaded = True

    def is_stub(self) -> bool:
        return bool(self.load()[self.anchor]((ctypes.c_int * 1)()) == _STUB_STATUS)

    def too_old(self, name: str, param: str = "") -> MissingFunctionError:
        if self.is_stub():
            return MissingFunctionError(
                f"{name} is missing from {self.path}, which is the CUDA toolkit's stub, meant only for linking. "
                "Take its folder out of LD_LIBRARY_PATH, and install the NVIDIA driver if there is none."
            )
        version = self.version()
        if not param and version >= (self.since(name) or OLDEST_DRIVER):
            return MissingFunctionError(
                f"{name} is missing from {self.title} at {self.path}, although its version, {dotted(version)}, "
                "should have it. Some functions come only with a later build, or only on other platforms."
            )
        return super().too_old(name, param)

    def upgrade(self) -> str:
        return "Upgrade the driver."


class ToolkitLibrary(CudaLibrary):
    advice = _EXTRAS
    pathfinder_name: str

    def find(self) -> ctypes.CDLL:
        finder = pathfinder()
        if finder is None:
            raise OSError("  nothing, because cuda-pathfinder, which searches for it, is not available")
        try:
            return ctypes.CDLL(finder.load_nvidia_dynamic_lib(self.pathfinder_name).abs_path)
        except RuntimeError as error:
            raise OSError(f"  {error}") from None


class Runtime(ToolkitLibrary):
    api = "runtime"
    title = "libcudart"
    variable = "PURECUDA_LIBCUDART"
    anchor = "cudaRuntimeGetVersion"
    pathfinder_name = "cudart"
    _abi = 0

    def admit(self, handle: ctypes.CDLL) -> None:
        version = self.read_version(handle)
        if version // 1000 not in submodule("purecuda.bindings._generated", "runtime.symbols").RENAMED:
            found = f"version {dotted(version)}" if version else "of a version that it does not tell"
            raise not_found(
                f"libcudart at {file_of(handle, self.anchor)} is {found}, and purecuda can call only versions 12 "
                f"and 13. {_EXTRAS}, or set {self.variable} to the path of one."
            )
        super().admit(handle)
        self._abi = version // 1000
        process.driver_loaded = True

    def abi(self) -> int:
        self.load()
        return self._abi

    def struct_abi(self) -> int:
        """Structs must work with no CUDA at all."""
        try:
            return self.abi()
        except LibraryNotFoundError:
            return 13


class Nvrtc(ToolkitLibrary):
    api = "nvrtc"
    title = "libnvrtc"
    variable = "PURECUDA_LIBNVRTC"
    anchor = "nvrtcVersion"
    pathfinder_name = "nvrtc"

    def read_version(self, handle: ctypes.CDLL) -> int:
        major, minor = (ctypes.c_int * 1)(), (ctypes.c_int * 1)()
        handle[self.anchor](major, minor)
        return int(1000 * major[0] + 10 * minor[0])


DRIVER, RUNTIME, NVRTC = Driver(), Runtime(), Nvrtc()
libcuda, libcudart, libnvrtc = DRIVER.functions, RUNTIME.functions, NVRTC.functions

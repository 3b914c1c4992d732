"""The private names of NVIDIA's packages that published clients use, and the modules that Cython clients import."""

from __future__ import annotations

import _imp

from purecuda._ffi.lazy import submodule
from purecuda.compat import _names, _release

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType
    from typing import Any

_HERE = __name__
_CAPSULES = "purecuda.compat._capsules"
_CUDA_UTILS = {
    "CUDAError": "purecuda.errors CUDAError",  # cuda.compute, numba-cuda-mlir, numba-cuda's tests
    "NVRTCError": "purecuda.errors NVRTCError",  # numba-cuda's tests
    "handle_return": f"{_HERE} handle_return",  # cuda.compute
    "ComputeCapability": "purecuda.core ComputeCapability",  # In the caches that numba-cuda wrote without the alias
}
# By module, each name and where purecuda has it: "module attribute". With further words, the attribute is a function
# that is called with those words and returns the value.
_USED_BY_CLIENTS: dict[str, dict[str, str]] = {
    "cuda.core._utils.cuda_utils": _CUDA_UTILS,
    "cuda.core.experimental._utils.cuda_utils": _CUDA_UTILS,
    "cuda.core._dlpack": {},  # nvshmem4py imports it to learn whether cuda.core has left `experimental`.
    "cuda.core._module": {"ObjectCode": f"{_HERE} with_reduce_helper ObjectCode"},
    # numba-cuda, to give enum members a type in kernels.
    "cuda.bindings._internal._fast_enum": {
        "FastEnum": "purecuda._ffi.enums Enum",
        "FastEnumMetaclass": "purecuda._ffi.enums EnumType",
    },
    # numba-cuda and numba-cuda-mlir, to learn whether they have NVVM and nvJitLink.
    "cuda.bindings._internal.nvvm": {"_inspect_function_pointer": f"{_HERE} inspector NVVM"},
    "cuda.bindings._internal.nvjitlink": {"_inspect_function_pointer": f"{_HERE} inspector NVJITLINK"},
    "cuda.bindings._internal.utils": {
        "FunctionNotFoundError": "purecuda._ffi.library MissingFunctionError",
        "NotSupportedError": "purecuda._ffi.library LibraryNotFoundError",
    },
    # RMM, and whatever else has `from cuda.bindings cimport ...`.
    "cuda.bindings.cydriver": {"__pyx_capi__": f"{_CAPSULES} presented DRIVER"},
    "cuda.bindings.cyruntime": {"__pyx_capi__": f"{_CAPSULES} presented RUNTIME"},
    "cuda.bindings.cynvrtc": {"__pyx_capi__": f"{_CAPSULES} presented NVRTC"},
    # The same three under the names that CUDA 13 removed.
    "cuda.ccuda": {"__pyx_capi__": f"{_CAPSULES} removed DRIVER"},
    "cuda.ccudart": {"__pyx_capi__": f"{_CAPSULES} removed RUNTIME"},
    "cuda.cnvrtc": {"__pyx_capi__": f"{_CAPSULES} removed NVRTC"},
    **{
        f"cuda.{each}._version": {"__version__": f"{_release.__name__} version {each}"} for each in ("bindings", "core")
    },
}
# These packages of NVIDIA's re-export the names of their submodules.
_GATHERING = ("cuda.core._memory", "cuda.core.utils._program_cache")


def _all_modules() -> dict[str, dict[str, str]]:
    modules: dict[str, dict[str, str]] = {}
    for (ours, name), theirs in _names.NVIDIAS_MODULES.items():
        if "._" in theirs:
            package = theirs.rpartition(".")[0]
            for module in (theirs, package) if package in _GATHERING else (theirs,):
                modules.setdefault(module, {})[name] = f"{ours} {name}"
    for module, names in _USED_BY_CLIENTS.items():
        modules.setdefault(module, {}).update(names)
        if "._" in (package := module.rpartition(".")[0]):
            modules.setdefault(package, {})
    return modules


MODULES = _all_modules()


def cannot_cimport(module: str) -> str:
    return (
        f"A compiled extension cimports the classes or functions of {module}, and purecuda is serving that module. "
        "Only cydriver, cyruntime and cynvrtc can be cimported: purecuda's classes are written in Python, and lack "
        "the C layout that the extension would read. Run it on NVIDIA's packages: without `python -m purecuda run` "
        "or purecuda.compat.install(), and after `python -m purecuda switch off`"
    )


class Private:
    """The contents of one private module."""

    def __init__(self, name: str, is_package: bool) -> None:
        self._name, self._places = name, MODULES[name]
        # A compiled client could cimport the classes of cuda.core's modules. No value is stored in those modules, so
        # that every look-up comes here and is checked.
        self.keeps = is_package or not name.startswith("cuda.core.")
        self._importers: set[int] = set()

    def names(self) -> list[str]:
        return list(self._places)

    def look_up(self, name: str, caller: FrameType | None) -> Any:
        if not self.keeps and (extension := _starting_extension(caller)):
            self._refuse_cimport(name, extension)
        if name not in self._places:
            raise AttributeError(f"purecuda.compat serves the private module {self._name}, but not its {name!r}")
        home, attribute, *arguments = self._places[name].split()
        value = getattr(__import__(home, fromlist=["__name__"]), attribute)
        if arguments:
            value = value(*arguments)
        _names.rename(value, home)
        return value

    def _refuse_cimport(self, name: str, extension: int) -> None:
        """Cython checks only a class's size, so it could accept purecuda's and then read C fields that are not there.

        An ordinary `from module import name` asks for `__path__` first, and a cimport does not. That tells them apart.
        """
        if name == "__path__":
            self._importers.add(extension)
        elif extension not in self._importers and (name == "__pyx_capi__" or not name.startswith("__")):
            raise ImportError(cannot_cimport(self._name), name=self._name)


def _starting_extension(caller: FrameType | None) -> int | None:
    """The id of the compiled module whose start-up made this call, if one did."""
    if caller is None or caller.f_code.co_name != "_call_with_frames_removed":
        return None
    local = caller.f_locals
    return id(local["args"][0]) if local["f"] in (_imp.exec_dynamic, _imp.create_dynamic) else None


def handle_return(result: Any, handle: Any = None) -> Any:
    """`purecuda.check`. With an NVRTC program as `handle`, a failure carries that program's log."""
    from purecuda.bindings import nvrtc
    from purecuda.bindings._check import check, nvrtc_error

    if handle is not None and isinstance(result[0], nvrtc.nvrtcResult) and result[0]:
        log = bytearray(check(nvrtc.nvrtcGetProgramLogSize(handle)))
        check(nvrtc.nvrtcGetProgramLog(handle, log))
        raise nvrtc_error(result[0], "", log.rstrip(b"\0").decode(errors="replace"))
    return check(result)


def with_reduce_helper(name: str) -> Any:
    """The class, with the method that NVIDIA's pickles of it call. numba-cuda's cache holds such pickles."""
    cls = getattr(submodule("purecuda", "core"), name)
    cls._reduce_helper = staticmethod(_reopen_object_code)
    return cls


def _reopen_object_code(code: Any, code_type: str, name: str, symbol_mapping: Any) -> Any:
    from purecuda.core import ObjectCode

    return getattr(ObjectCode, f"from_{code_type}")(code, name=name, symbol_mapping=symbol_mapping)


def inspector(row: str) -> Any:
    library = getattr(submodule("purecuda.bindings", "_libraries"), row)

    def _inspect_function_pointer(name: str) -> int:
        """The address of the function `name`, which is written with two underscores before it, or 0."""
        import ctypes

        return ctypes.cast(library.symbol(name.removeprefix("__")), ctypes.c_void_p).value or 0

    return _inspect_function_pointer

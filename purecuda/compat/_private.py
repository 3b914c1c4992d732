"""The private names of NVIDIA's packages that published clients use, and the modules that Cython clients import."""

from __future__ import annotations

import importlib

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType
    from typing import Any

_HERE = __name__
_CUDA_UTILS = {
    "CUDAError": "purecuda.errors CUDAError",  # cuda.compute, numba-cuda-mlir, numba-cuda's tests
    "NVRTCError": "purecuda.errors NVRTCError",  # numba-cuda's tests
    "handle_return": f"{_HERE} handle_return",  # cuda.compute
    "ComputeCapability": "purecuda.core ComputeCapability",  # In the caches that numba-cuda wrote without the alias
}
# By module, each name and where ours is. A third word is the argument with which ours makes it.
MODULES: dict[str, dict[str, str]] = {
    "cuda.core._utils": {},
    "cuda.core._utils.cuda_utils": _CUDA_UTILS,
    "cuda.core.experimental._utils": {},
    "cuda.core.experimental._utils.cuda_utils": _CUDA_UTILS,
    "cuda.core._memoryview": {"StridedMemoryView": "purecuda.core.utils StridedMemoryView"},  # numba-cuda-mlir
    "cuda.core._module": {"ObjectCode": f"{_HERE} PickledObjectCode"},  # In those caches too
    "cuda.bindings._internal": {},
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
    "cuda.bindings.cydriver": {"__pyx_capi__": "purecuda.compat._capsules capsules DRIVER"},
    "cuda.bindings.cyruntime": {"__pyx_capi__": "purecuda.compat._capsules capsules RUNTIME"},
    "cuda.bindings.cynvrtc": {"__pyx_capi__": "purecuda.compat._capsules capsules NVRTC"},
}


def furnish(module: ModuleType) -> None:
    """Let a new module serve its names, each when it is first asked for."""
    names = MODULES[module.__name__]

    def __getattr__(name: str) -> Any:
        if name not in names:
            raise AttributeError(f"purecuda.compat serves the private module {module.__name__}, but not its {name!r}")
        home, attribute, *library = names[name].split()
        value = getattr(importlib.import_module(home), attribute)
        if library:
            value = value(getattr(importlib.import_module("purecuda.bindings._libraries"), library[0]))
        return vars(module).setdefault(name, value)

    vars(module).update(__getattr__=__getattr__, __dir__=lambda: sorted({*vars(module), *names}))


def handle_return(result: Any, handle: Any = None) -> Any:
    """`purecuda.check`. With an NVRTC program as `handle`, a failure carries that program's log."""
    from purecuda.bindings import nvrtc
    from purecuda.bindings._check import check, nvrtc_error

    if handle is not None and isinstance(result[0], nvrtc.nvrtcResult) and result[0]:
        log = bytearray(check(nvrtc.nvrtcGetProgramLogSize(handle)))
        check(nvrtc.nvrtcGetProgramLog(handle, log))
        raise nvrtc_error(result[0], "", log.rstrip(b"\0").decode(errors="replace"))
    return check(result)


class PickledObjectCode:
    """What NVIDIA's pickles of an ObjectCode call to make it again."""

    @staticmethod
    def _reduce_helper(code: Any, code_type: str, name: str, symbol_mapping: Any) -> Any:
        from purecuda.core import ObjectCode

        return getattr(ObjectCode, f"from_{code_type}")(code, name=name, symbol_mapping=symbol_mapping)


def inspector(library: Any) -> Any:
    def _inspect_function_pointer(name: str) -> int:
        """The address of the function `name`, which is written with two underscores before it, or 0."""
        import ctypes

        return ctypes.cast(library.symbol(name.removeprefix("__")), ctypes.c_void_p).value or 0

    return _inspect_function_pointer

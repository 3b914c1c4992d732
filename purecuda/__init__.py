"""CUDA from Python with nothing to compile. The APIs are in purecuda.bindings and purecuda.core."""

__version__ = "0.2.0"
__all__ = [
    "Array",
    "CUDAError",
    "CUDAOutOfMemoryError",
    "CUDAWarning",
    "JitKernel",
    "JitModule",
    "KernelResources",
    "LibraryNotFoundError",
    "MissingFunctionError",
    "NVRTCError",
    "check",
    "empty",
    "jit",
    "load",
    "module",
    "to_device",
    "zeros",
]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from purecuda._ffi.library import LibraryNotFoundError, MissingFunctionError
    from purecuda._jit.array import Array, empty, to_device, zeros
    from purecuda._jit.inspection import KernelResources
    from purecuda._jit.kernel import JitKernel, jit
    from purecuda._jit.modules import JitModule, load, module
    from purecuda.bindings._check import check
    from purecuda.errors import CUDAError, CUDAOutOfMemoryError, CUDAWarning, NVRTCError
else:
    _HOMES = {
        **dict.fromkeys(("Array", "empty", "to_device", "zeros"), "_jit.array"),
        "JitKernel": "_jit.kernel",
        "JitModule": "_jit.modules",
        "KernelResources": "_jit.inspection",
        "LibraryNotFoundError": "_ffi.library",
        "MissingFunctionError": "_ffi.library",
        "check": "bindings._check",
        "jit": "_jit.kernel",
        "load": "_jit.modules",
        "module": "_jit.modules",
    }

    def __getattr__(name):
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        home = __import__(f"purecuda.{_HOMES.get(name, 'errors')}", fromlist=[name])
        value = globals()[name] = getattr(home, name)
        return value

    def __dir__():
        return sorted({*globals(), *__all__})

"""CUDA from Python with nothing to compile. The APIs are in purecuda.bindings and purecuda.core."""

__version__ = "0.1.0"
__all__ = ["CUDAError", "CUDAOutOfMemoryError", "CUDAWarning", "NVRTCError", "check"]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from purecuda.bindings._check import check
    from purecuda.errors import CUDAError, CUDAOutOfMemoryError, CUDAWarning, NVRTCError
else:

    def __getattr__(name):
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        if name == "check":
            import purecuda.bindings._check as home
        else:
            import purecuda.errors as home
        value = globals()[name] = getattr(home, name)
        return value

    def __dir__():
        return sorted({*globals(), *__all__})

"""CUDA from Python with nothing to compile. The APIs are in purecuda.bindings and purecuda.core."""

from purecuda._ffi.lazy import serve as _serve
from purecuda._ffi.lazy import stand_in_for_moved_modules as _stand_in_for_moved_modules

_HOMES = {
    "_ffi.library": "LibraryNotFoundError MissingFunctionError",
    "_jit.array": "Array empty to_device zeros",
    "_jit.inspection": "KernelResources",
    "_jit.kernel": "JitKernel jit",
    "_jit.modules": "JitModule load module",
    "_jit.tuning.kernel": "TunedKernel",
    "_jit.tuning.records": "Tuning",
    "bindings._check": "check",
    "errors": "CUDAError CUDAOutOfMemoryError CUDAWarning NVRTCError",
}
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
    "TunedKernel",
    "Tuning",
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
    from purecuda._jit.tuning.kernel import TunedKernel
    from purecuda._jit.tuning.records import Tuning
    from purecuda.bindings._check import check
    from purecuda.errors import CUDAError, CUDAOutOfMemoryError, CUDAWarning, NVRTCError
else:
    _serve(globals(), _HOMES)

_stand_in_for_moved_modules()

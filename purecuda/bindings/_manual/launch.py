"""cuLaunchKernel. Packing the configuration into one struct spares ctypes seven of eleven conversions."""

from __future__ import annotations

from ctypes import Array
from struct import Struct as Format
from struct import error as FormatError
from sys import modules

from purecuda._ffi.arguments import Signatures, as_kernel_params, as_pair, packer_for
from purecuda._ffi.handles import as_handle, handle_value
from purecuda._ffi.library import on_first_call
from purecuda._ffi.packer import OTHER_TYPES, no_launcher
from purecuda._ffi.pointers import as_pointer
from purecuda._ffi.scalars import word
from purecuda.bindings._generated.driver import exec as generated
from purecuda.bindings._generated.driver.hot_constants import CUlaunchConfig_st_FORMAT
from purecuda.bindings._generated.driver.status import OK, failed
from purecuda.bindings._generated.driver.types import CUfunction, CUkernel, CUstream
from purecuda.bindings._libraries import libcuda

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from purecuda._ffi.packer import Launcher

_cuLaunchKernelEx = on_first_call(libcuda, "cuLaunchKernelEx", globals())
_pack_config = Format(CUlaunchConfig_st_FORMAT).pack
_signatures = Signatures(
    lambda values, types, name: packer_for(values, types, name, False).launcher(libcuda, "cuLaunchKernelEx")
)
_launchers = _signatures.latest
_QUICK_TO_HASH = 32
# The latest long tuple of types, and its launcher. Comparing the tuple with `is` is quicker than hashing it.
_long_signature: tuple[object, Launcher] = None, no_launcher
_LONGEST_TABLE = 32768
_ZERO = 0  # `is _ZERO` is the quick test for NULL. Other zeros get the same result more slowly.


def cuLaunchKernel(
    f: Any,
    gridDimX: Any,
    gridDimY: Any,
    gridDimZ: Any,
    blockDimX: Any,
    blockDimY: Any,
    blockDimZ: Any,
    sharedMemBytes: Any,
    hStream: Any,
    kernelParams: Any,
    extra: Any,
) -> Any:
    global _long_signature
    function = f if type(f) is CUfunction or type(f) is CUkernel else as_handle(f, CUfunction, "f")
    stream = hStream.value if type(hStream) is CUstream else handle_value(hStream, CUstream, "hStream")
    options = None if extra is _ZERO or extra is None else _as_table(extra, "extra")
    try:
        config = _pack_config(
            gridDimX, gridDimY, gridDimZ, blockDimX, blockDimY, blockDimZ, sharedMemBytes, stream, 0, 0
        )
    except (FormatError, TypeError):  # The generated wrapper converts it, or says what is wrong.
        sizes = gridDimX, gridDimY, gridDimZ, blockDimX, blockDimY, blockDimZ, sharedMemBytes
        return generated.cuLaunchKernel(f, *sizes, hStream, kernelParams, extra)  # type: ignore[no-untyped-call]
    if type(kernelParams) is tuple:
        try:
            values, types = kernelParams
            known, launcher = _long_signature
            if type(values) is not tuple:
                launcher = no_launcher
            elif types is not known:
                launcher = _launchers[types]
                if len(types) > _QUICK_TO_HASH:
                    _long_signature = types, launcher
        except (KeyError, TypeError, ValueError):
            launcher, values = no_launcher, ()
        if not (status := launcher(config, function, values, options)):
            return OK
        if status == OTHER_TYPES:
            _long_signature = None, no_launcher
            values, types = as_pair(kernelParams, "kernelParams")
            status = _signatures.find(values, types, "kernelParams")(config, function, values, options)
    elif type(kernelParams) is int and not kernelParams >> 64:
        status = _cuLaunchKernelEx(config, function, word(kernelParams) if kernelParams else None, options)
    elif isinstance(kernelParams, (list, tuple)):
        status = _cuLaunchKernelEx(config, function, as_kernel_params(kernelParams, "kernelParams"), options)
    else:
        status = _cuLaunchKernelEx(config, function, _as_table(kernelParams, "kernelParams"), options)
    return (failed(status),) if status else OK


def _as_table(value: Any, name: str) -> Any:
    """The driver only reads a table of addresses, and copying a NumPy array costs a tenth of finding where it is."""
    if type(value) is int and not value >> 64:
        return word(value)
    if isinstance(value, Array):
        return value
    if (
        type(value) is getattr(modules.get("numpy"), "ndarray", None)
        and value.ndim
        and 0 < value.nbytes <= _LONGEST_TABLE
    ):
        return value.tobytes()
    return as_pointer(value, name)


cuLaunchKernel.__doc__ = generated.cuLaunchKernel.__doc__

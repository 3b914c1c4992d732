"""cuLaunchKernel. Packing the configuration into one struct spares ctypes seven of eleven conversions."""

from __future__ import annotations

from struct import Struct as Format

from purecuda._ffi.arguments import SPARE_FRAMES, UNUSUAL, add_frames
from purecuda._ffi.handles import as_handle, handle_value
from purecuda._ffi.library import on_first_call
from purecuda._ffi.pointers import as_pointer
from purecuda.bindings._generated.driver import exec as generated
from purecuda.bindings._generated.driver.status import OK, failed
from purecuda.bindings._generated.driver.types import CUfunction, CUkernel, CUstream
from purecuda.bindings._libraries import libcuda

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_cuLaunchKernelEx = on_first_call(libcuda, "cuLaunchKernelEx", globals())
_pack_config = Format("7IN16x").pack  # A CUlaunchConfig with no attributes.
_spare = SPARE_FRAMES.get
_ZERO = 0  # The usual NULL, known by identity. Any other zero takes the longer way to the same result.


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
    function = f if type(f) is CUfunction or type(f) is CUkernel else as_handle(f, CUfunction, "f")
    stream = hStream.value if type(hStream) is CUstream else handle_value(hStream, CUstream, "hStream")
    options = None if extra is _ZERO or extra is None else as_pointer(extra, "extra")
    try:
        config = _pack_config(gridDimX, gridDimY, gridDimZ, blockDimX, blockDimY, blockDimZ, sharedMemBytes, stream)
        if type(kernelParams) is not tuple:
            spare, addresses = None, None if kernelParams is _ZERO else as_pointer(kernelParams, "kernelParams")
        else:
            values, types = kernelParams
            if type(values) is not tuple:
                raise TypeError
            spare = _spare(types) or _spare((types, *map(type, values))) or add_frames(values, types)
            pack, memory, addresses = frame = spare.pop()
            memory.raw = pack(*values)
    except UNUSUAL:
        pass
    else:
        status = _cuLaunchKernelEx(config, function, addresses, options)
        if spare is not None:
            spare.append(frame)
        return (failed(status),) if status else OK
    sizes = gridDimX, gridDimY, gridDimZ, blockDimX, blockDimY, blockDimZ, sharedMemBytes
    return generated.cuLaunchKernel(f, *sizes, hStream, kernelParams, extra)  # type: ignore[no-untyped-call]


cuLaunchKernel.__doc__ = generated.cuLaunchKernel.__doc__

"""cuLaunchKernel. Packing the configuration with the arguments spares ctypes seven of eleven conversions."""

from __future__ import annotations

from purecuda._ffi.arguments import UNUSUAL, Layouts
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
_layouts = Layouts("7I4xQ16x")  # A CUlaunchConfig with no attributes.
_NO_VALUES = _layouts[()]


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
    options = None if type(extra) is int and not extra else as_pointer(extra, "extra")
    try:
        if type(kernelParams) is tuple:
            values, types = kernelParams
            if type(values) is not tuple:
                raise TypeError
            layout = _layouts[types] or _layouts[types, tuple(map(type, values))]
        else:
            values, layout = (), _NO_VALUES
        spare = layout.spare
        try:
            frame = spare.pop()
        except IndexError:
            frame = layout.frame()
        config, addresses = frame
        layout.pack(
            config, 0, gridDimX, gridDimY, gridDimZ, blockDimX, blockDimY, blockDimZ, sharedMemBytes, stream, *values
        )
        if type(kernelParams) is not tuple and kernelParams is not None:
            addresses = as_pointer(kernelParams, "kernelParams")
    except UNUSUAL:
        pass
    else:
        status = _cuLaunchKernelEx(config, function, addresses, options)
        spare.append(frame)
        return (failed(status),) if status else OK
    sizes = gridDimX, gridDimY, gridDimZ, blockDimX, blockDimY, blockDimZ, sharedMemBytes
    return generated.cuLaunchKernel(f, *sizes, hStream, kernelParams, extra)  # type: ignore[no-untyped-call]


cuLaunchKernel.__doc__ = generated.cuLaunchKernel.__doc__

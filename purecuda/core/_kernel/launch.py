"""launch()."""

from __future__ import annotations

from purecuda._ffi.packer import OTHER_TYPES
from purecuda.bindings._support.graphs import captures
from purecuda.core._kernel.config import LaunchConfig, as_config
from purecuda.core._kernel.errors import launch_error
from purecuda.core._kernel.kernel import Kernel, as_kernel
from purecuda.core._stream import Stream, as_stream

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from purecuda.core.graph import GraphBuilder
    from purecuda.core.typing import IsStreamType


def launch(
    stream: Stream | GraphBuilder | IsStreamType, config: LaunchConfig, kernel: Kernel, *kernel_args: Any
) -> None:
    """Enqueue a kernel on a stream, or record it in a graph.

    The arguments are checked against the kernel's parameters: their count, their sizes and, where the code tells them,
    their types. Buffers and contiguous device arrays are passed as pointers, structs by value, and Python numbers as
    the parameter's type. A graph keeps what the launch uses. Otherwise nothing is kept alive or synchronised: the
    caller orders other libraries' work and frees memory only after the kernel has run.
    """
    if type(kernel) is not Kernel:
        kernel = as_kernel(kernel)
    if type(stream) is not Stream or (owner := stream._owner) is None or owner._context.ended:
        stream = as_stream(stream, True)
        owner = stream._open()
    if type(config) is not LaunchConfig:
        config = as_config(config)
    packed_for, native_config, _attributes = config._packed
    if packed_for != owner._address:
        _, native_config, _attributes = config._pack(owner._address)
    if captures:
        status = kernel._capture(owner, native_config, kernel._pack(kernel_args, stream))
    elif not (status := kernel._launcher(native_config, kernel._handle, kernel_args, None)):
        return
    elif status == OTHER_TYPES:
        status = kernel._launcher_for(kernel_args, stream)(native_config, kernel._handle, kernel_args, None)
    if status:
        raise launch_error(status, kernel._loaded, config, len(kernel_args))

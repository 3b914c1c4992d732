"""launch()."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from purecuda.core._kernel.config import LaunchConfig, as_config
from purecuda.core._kernel.errors import launch_error
from purecuda.core._kernel.kernel import Kernel
from purecuda.core._kernel.launcher import OTHER_TYPES
from purecuda.core._stream import Stream, as_stream

if TYPE_CHECKING:
    from purecuda.core.graph import GraphBuilder
    from purecuda.core.typing import IsStreamType


def launch(
    stream: Stream | GraphBuilder | IsStreamType, config: LaunchConfig, kernel: Kernel, *kernel_args: Any
) -> None:
    """Enqueue a kernel on a stream, or record it in a graph.

    The arguments are checked against the kernel's parameters, by count and size. Buffers and contiguous device
    arrays are passed as pointers, structs by value, and Python numbers in the parameter's width. Nothing is kept
    alive or synchronised: the caller orders other libraries' work and frees memory only after the kernel has run.
    """
    if not isinstance(kernel, Kernel):
        raise TypeError(f"kernel must be a Kernel, from ObjectCode.get_kernel(); got {type(kernel).__name__}")
    if type(stream) is not Stream or stream._handle is None:
        stream = as_stream(stream, True)
    if type(config) is not LaunchConfig:
        config = as_config(config)
    packed_for, native_config, _attributes = config._packed
    if packed_for is not stream._address:  # A Stream keeps one int, and identity is the quicker test.
        _, native_config, _attributes = config._pack(stream._address)
    if status := kernel._launcher(native_config, kernel_args):
        if status == OTHER_TYPES:
            status = kernel._launcher_for(stream, kernel_args)(native_config, kernel_args)
        if status:
            raise launch_error(status, kernel._loaded, config)

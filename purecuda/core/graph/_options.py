"""Options for completing and printing graphs. They live apart because importing dataclasses is slow."""

from __future__ import annotations

from dataclasses import dataclass

from purecuda.core._base.type_hints import resolve_type_hints
from purecuda.core._stream import Stream


@dataclass
class GraphCompleteOptions:
    """Choices for complete() and instantiate().

    - `auto_free_on_launch`: each launch first frees what the last one allocated and left.
    - `upload_stream`: send the graph to the device at once, on this stream.
    - `device_launch`: let kernels launch the graph. It excludes `auto_free_on_launch`.
    - `use_node_priority`: run each kernel at its own priority, not at that of the launch's stream.
    """

    __module__ = "purecuda.core.graph"
    auto_free_on_launch: bool = False
    upload_stream: Stream | None = None
    device_launch: bool = False
    use_node_priority: bool = False

    def __post_init__(self) -> None:
        stream: object = self.upload_stream
        if not isinstance(stream, Stream | None) and not hasattr(stream, "_open_stream"):  # A GraphBuilder has that.
            raise TypeError(f"upload_stream must be a Stream or None; got {type(stream).__name__}")


@dataclass
class GraphDebugPrintOptions:
    """What debug_dot_print() adds to the nodes and edges.

    - `verbose`: everything below.
    - `runtime_types`: the names of the runtime's structs in place of the driver's.
    - `kernel_node_params`: each kernel's function, grid, block and shared memory.
    - `memcpy_node_params`: each copy's operands and extent.
    - `memset_node_params`: each fill's target, value and extent.
    - `host_node_params`: each host function's address and data.
    - `event_node_params`: the event of each node that records or waits.
    - `ext_semas_signal_node_params`: the external semaphores that nodes signal.
    - `ext_semas_wait_node_params`: the external semaphores that nodes wait for.
    - `kernel_node_attributes`: each kernel's launch attributes.
    - `handles`: the addresses of nodes and kernels.
    - `mem_alloc_node_params`: each allocation's size, place and address.
    - `mem_free_node_params`: the address that each free node frees.
    - `batch_mem_op_node_params`: the operations of each batch of memory operations.
    - `extra_topo_info`: numbers on the edges.
    - `conditional_node_params`: each conditional's condition and kind.
    """

    __module__ = "purecuda.core.graph"
    verbose: bool = False
    runtime_types: bool = False
    kernel_node_params: bool = False
    memcpy_node_params: bool = False
    memset_node_params: bool = False
    host_node_params: bool = False
    event_node_params: bool = False
    ext_semas_signal_node_params: bool = False
    ext_semas_wait_node_params: bool = False
    kernel_node_attributes: bool = False
    handles: bool = False
    mem_alloc_node_params: bool = False
    mem_free_node_params: bool = False
    batch_mem_op_node_params: bool = False
    extra_topo_info: bool = False
    conditional_node_params: bool = False


resolve_type_hints(globals(), GraphCompleteOptions)

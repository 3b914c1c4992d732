"""Options for completing and printing graphs."""

from __future__ import annotations

from dataclasses import dataclass, fields

from purecuda.core._stream import Stream


@dataclass
class GraphCompleteOptions:
    """The CUDA_GRAPH_INSTANTIATE_FLAG_* choices. With `upload_stream`, the graph is uploaded on it at once."""

    auto_free_on_launch: bool = False
    upload_stream: Stream | None = None
    device_launch: bool = False
    use_node_priority: bool = False


@dataclass
class GraphDebugPrintOptions:
    """What debug_dot_print() includes: each field is CU_GRAPH_DEBUG_DOT_FLAGS_<NAME>, and `verbose` means all."""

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


def flags_of(cls: type[GraphCompleteOptions | GraphDebugPrintOptions], options: object) -> int:
    """Both classes list their fields in the order of the driver's bits."""
    return sum(1 << bit for bit, field in enumerate(fields(cls)) if getattr(options, field.name))

"""Devices, streams, memory, compiling and launching: a drop-in for cuda.core. Each name is imported on first use."""

from purecuda._ffi.lazy import serve as _serve

_HOMES = {
    ".": "checkpoint graph system texture typing utils",
    "errors": "CUDAError CUDAOutOfMemoryError CUDAWarning NVRTCError",
    "core._context": "Context",
    "core._device": "Device",
    "core._device_resources": "ContextOptions DeviceResources SMResource SMResourceOptions WorkqueueResource "
    "WorkqueueResourceOptions",
    "core._event": "Event",
    "core._options": "DeviceMemoryResourceOptions EventOptions ManagedMemoryResourceOptions "
    "PinnedMemoryResourceOptions StreamOptions",
    "core._properties": "ComputeCapability DeviceProperties",
    "core._stream": "LEGACY_DEFAULT_STREAM PER_THREAD_DEFAULT_STREAM Stream",
    "core._tensor_map": "TensorMapDataType TensorMapDescriptor TensorMapDescriptorOptions TensorMapInterleave "
    "TensorMapL2Promotion TensorMapOOBFill TensorMapSwizzle",
    "core._timing": "Timing time_gpu",
    "core._memory.buffer": "Buffer",
    "core._memory.graph_resource": "GraphMemoryResource",
    "core._memory.graphics": "GraphicsResource",
    "core._memory.host": "Host",
    "core._memory.ipc": "IPCAllocationHandle IPCBufferDescriptor",
    "core._event_ipc": "IPCEventDescriptor",
    "core._memory.managed": "ManagedBuffer ManagedMemoryResource",
    "core._memory.pools": "DeviceMemoryResource PinnedMemoryResource",
    "core._memory.resource": "MemoryResource",
    "core._memory.synchronous": "LegacyPinnedMemoryResource SynchronousDeviceMemory",
    "core._memory.virtual": "VirtualMemoryBuffer VirtualMemoryResource VirtualMemoryResourceOptions",
    "core._memory.virtual_ipc": "VirtualMemoryFabricBufferDescriptor VirtualMemoryFdBufferDescriptor",
    "core._kernel.config": "LaunchConfig",
    "core._kernel.host_copy": "HOST_COPY_FN pack_host_copy_args",
    "core._kernel.host_launch": "host_launch",
    "core._kernel.kernel": "Kernel ParamInfo",
    "core._kernel.launch": "launch",
    "core._kernel.occupancy": "MaxPotentialBlockSizeOccupancyResult",
    "core._compile.linker": "Linker",
    "core._compile.linker_options": "LinkerOptions",
    "core._compile.object_code": "ObjectCode",
    "core._compile.program": "Program",
    "core._compile.program_options": "ProgramOptions",
}
__version__ = "1.3.1"  # The cuda.core release whose API this is, for programs that test it.

__all__ = [
    "HOST_COPY_FN",
    "LEGACY_DEFAULT_STREAM",
    "PER_THREAD_DEFAULT_STREAM",
    "Buffer",
    "CUDAError",
    "CUDAOutOfMemoryError",
    "CUDAWarning",
    "Context",
    "ContextOptions",
    "Device",
    "DeviceMemoryResource",
    "DeviceMemoryResourceOptions",
    "DeviceResources",
    "Event",
    "EventOptions",
    "GraphMemoryResource",
    "GraphicsResource",
    "Host",
    "Kernel",
    "LaunchConfig",
    "LegacyPinnedMemoryResource",
    "Linker",
    "LinkerOptions",
    "ManagedBuffer",
    "ManagedMemoryResource",
    "ManagedMemoryResourceOptions",
    "MemoryResource",
    "NVRTCError",
    "ObjectCode",
    "PinnedMemoryResource",
    "PinnedMemoryResourceOptions",
    "Program",
    "ProgramOptions",
    "SMResource",
    "SMResourceOptions",
    "Stream",
    "StreamOptions",
    "TensorMapDataType",
    "TensorMapDescriptor",
    "TensorMapDescriptorOptions",
    "TensorMapInterleave",
    "TensorMapL2Promotion",
    "TensorMapOOBFill",
    "TensorMapSwizzle",
    "Timing",
    "VirtualMemoryBuffer",
    "VirtualMemoryResource",
    "VirtualMemoryResourceOptions",
    "WorkqueueResource",
    "WorkqueueResourceOptions",
    "host_launch",
    "launch",
    "pack_host_copy_args",
    "time_gpu",
]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from purecuda.core import checkpoint as checkpoint
    from purecuda.core import graph as graph
    from purecuda.core import system as system
    from purecuda.core import texture as texture
    from purecuda.core import typing as typing
    from purecuda.core import utils as utils
    from purecuda.core._compile.linker import Linker
    from purecuda.core._compile.linker_options import LinkerOptions
    from purecuda.core._compile.object_code import ObjectCode
    from purecuda.core._compile.program import Program
    from purecuda.core._compile.program_options import ProgramOptions
    from purecuda.core._context import Context
    from purecuda.core._device import Device
    from purecuda.core._device_resources import (
        ContextOptions,
        DeviceResources,
        SMResource,
        SMResourceOptions,
        WorkqueueResource,
        WorkqueueResourceOptions,
    )
    from purecuda.core._event import Event
    from purecuda.core._kernel.config import LaunchConfig
    from purecuda.core._kernel.host_copy import HOST_COPY_FN, pack_host_copy_args
    from purecuda.core._kernel.host_launch import host_launch
    from purecuda.core._kernel.kernel import Kernel
    from purecuda.core._kernel.launch import launch
    from purecuda.core._memory.buffer import Buffer
    from purecuda.core._memory.graph_resource import GraphMemoryResource
    from purecuda.core._memory.graphics import GraphicsResource
    from purecuda.core._memory.host import Host
    from purecuda.core._memory.managed import ManagedBuffer, ManagedMemoryResource
    from purecuda.core._memory.pools import DeviceMemoryResource, PinnedMemoryResource
    from purecuda.core._memory.resource import MemoryResource
    from purecuda.core._memory.synchronous import LegacyPinnedMemoryResource
    from purecuda.core._memory.virtual import VirtualMemoryBuffer, VirtualMemoryResource, VirtualMemoryResourceOptions
    from purecuda.core._options import (
        DeviceMemoryResourceOptions,
        EventOptions,
        ManagedMemoryResourceOptions,
        PinnedMemoryResourceOptions,
        StreamOptions,
    )
    from purecuda.core._stream import LEGACY_DEFAULT_STREAM, PER_THREAD_DEFAULT_STREAM, Stream
    from purecuda.core._tensor_map import (
        TensorMapDataType,
        TensorMapDescriptor,
        TensorMapDescriptorOptions,
        TensorMapInterleave,
        TensorMapL2Promotion,
        TensorMapOOBFill,
        TensorMapSwizzle,
    )
    from purecuda.core._timing import Timing, time_gpu
    from purecuda.errors import CUDAError, CUDAOutOfMemoryError, CUDAWarning, NVRTCError
else:
    _serve(globals(), _HOMES)

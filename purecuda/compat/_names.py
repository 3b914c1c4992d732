"""Gives classes and functions the `__module__` that they have in NVIDIA's packages, since clients know them by it."""

from __future__ import annotations

from purecuda.compat import _release
from purecuda.compat._cuda12 import view

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType
    from typing import Any

# By purecuda's module: the private modules in which NVIDIA defines the same public names.
_DEFINED_IN = {
    "purecuda": {"core._utils.cuda_utils": "CUDAError CUDAOutOfMemoryError CUDAWarning NVRTCError"},
    "purecuda.bindings.utils": {
        "bindings.utils": "get_cuda_native_handle",
        "bindings.utils._envvar": "envvar_bool",
        "bindings.utils._nvvm_utils": "check_nvvm_compiler_options",
        "bindings.utils._ptx_utils": "get_minimal_required_cuda_ver_from_ptx_ver get_ptx_ver",
        "bindings.utils._version_check": "warn_if_cuda_major_version_mismatch",
    },
    "purecuda.core": {
        "core._context": "Context ContextOptions",
        "core._device": "Device DeviceProperties",
        "core._device_resources": "DeviceResources SMResource SMResourceOptions WorkqueueResource "
        "WorkqueueResourceOptions",
        "core._event": "Event EventOptions IPCEventDescriptor",
        "core._graphics": "GraphicsResource",
        "core._host": "Host",
        "core._host_callback": "pack_host_copy_args",
        "core._launch_config": "LaunchConfig",
        "core._launcher": "host_launch launch",
        "core._linker": "Linker LinkerOptions",
        "core._memory._buffer": "Buffer MemoryResource",
        "core._memory._device_memory_resource": "DeviceMemoryResource DeviceMemoryResourceOptions",
        "core._memory._graph_memory_resource": "GraphMemoryResource",
        "core._memory._ipc": "IPCAllocationHandle IPCBufferDescriptor VirtualMemoryFabricBufferDescriptor "
        "VirtualMemoryFdBufferDescriptor",
        "core._memory._legacy": "LegacyPinnedMemoryResource",
        "core._memory._managed_buffer": "ManagedBuffer",
        "core._memory._managed_memory_resource": "ManagedMemoryResource ManagedMemoryResourceOptions",
        "core._memory._pinned_memory_resource": "PinnedMemoryResource PinnedMemoryResourceOptions",
        "core._memory._virtual_memory_resource": "VirtualMemoryBuffer VirtualMemoryResource "
        "VirtualMemoryResourceOptions",
        "core._module": "Kernel ObjectCode",
        "core._program": "Program ProgramOptions",
        "core._stream": "Stream StreamOptions",
        "core._tensor_map": "TensorMapDataType TensorMapDescriptor TensorMapDescriptorOptions TensorMapInterleave "
        "TensorMapL2Promotion TensorMapOOBFill TensorMapSwizzle",
        "core._utils.cuda_utils": "ComputeCapability",
    },
    "purecuda.core._kernel.attributes": {"core._module": "KernelAttributes"},
    "purecuda.core._kernel.occupancy": {"core._module": "KernelOccupancy"},
    "purecuda.core.graph": {
        "core.graph._graph_builder": "Graph GraphBuilder GraphCompleteOptions GraphDebugPrintOptions",
        "core.graph._graph_definition": "GraphCondition GraphDefinition",
        "core.graph._graph_node": "GraphNode",
        "core.graph._subclasses": "AllocNode ChildGraphNode ConditionalNode EmptyNode EventRecordNode EventWaitNode "
        "ExecutableChildGraphNode ExecutableEventRecordNode ExecutableEventWaitNode ExecutableGraphNode "
        "ExecutableHostCallbackNode ExecutableKernelNode ExecutableMemcpyNode ExecutableMemsetNode FreeNode "
        "HostCallbackNode IfElseNode IfNode KernelNode MemcpyNode MemsetNode SwitchNode WhileNode",
    },
    "purecuda.core.system": {
        "core.system._device": "BAR1MemoryInfo ClockInfo ClockOffsets CoolerInfo Device DeviceAttributes DeviceEvents "
        "EventData FanInfo FieldValue FieldValues GpuDynamicPstatesInfo GpuDynamicPstatesUtilization InforomInfo "
        "MemoryInfo MigInfo NvlinkInfo PciInfo ProcessInfo RepairStatus Temperature ThermalSensor ThermalSettings "
        "Utilization get_p2p_status get_topology_common_ancestor",
        "core.system._system": "get_driver_branch get_kernel_mode_driver_version get_num_devices get_nvml_version "
        "get_process_name get_user_mode_driver_version",
        "core.system._system_events": "RegisteredSystemEvents SystemEvent SystemEvents register_events",
    },
    "purecuda.core.texture": {
        "core.texture._array": "OpaqueArray OpaqueArrayOptions",
        "core.texture._mipmapped_array": "MipmappedArray MipmappedArrayOptions",
        "core.texture._surface": "SurfaceObject",
        "core.texture._texture": "ResourceDescriptor TextureObject TextureObjectOptions",
    },
    "purecuda.core.typing": {"core._stream": "IsStreamType"},
    "purecuda.core.utils": {
        "core._memory._copy_enums": "CopyOptions MemcpyOverlapMode MemcpySrcAccessOrder",
        "core._memory._copy_ops": "copy_batch",
        "core._memory._managed_memory_ops": "discard_batch discard_prefetch_batch prefetch_batch",
        "core._memoryview": "StridedMemoryView args_viewable_as_strided_memory",
        "core.utils._program_cache._abc": "ProgramCacheResource",
        "core.utils._program_cache._file_stream": "FileStreamProgramCache",
        "core.utils._program_cache._in_memory": "InMemoryProgramCache",
        "core.utils._program_cache._keys": "make_program_cache_key",
    },
}
# (purecuda's module, name) -> NVIDIA's module.
NVIDIAS_MODULES = {
    (ours, name): f"cuda.{theirs}"
    for ours, modules in _DEFINED_IN.items()
    for theirs, names in modules.items()
    for name in names.split()
}
APIS = ("cufile", "driver", "nvfatbin", "nvjitlink", "nvml", "nvrtc", "nvvm", "runtime")
# For these, NVIDIA's module has the same name as purecuda's, with `cuda` in place of `purecuda`.
_SAME_PLACE = {f"purecuda.bindings.{api}" for api in APIS}
_SAME_PLACE |= {f"purecuda.core.{name}" for name in ("checkpoint", "system.typing", "typing")}
REMOVED_MODULES = {"driver": "cuda.cuda", "runtime": "cuda.cudart", "nvrtc": "cuda.nvrtc"}
_FUNCTION = type(lambda: None)


def rename(value: Any, home: str = "") -> None:
    """Set `__module__` to NVIDIA's, if NVIDIA has this class or function. `home` is where purecuda exports it."""
    if not isinstance(value, type | _FUNCTION):
        return
    ours, name = str(value.__module__), value.__name__
    if ours.startswith("purecuda") and (theirs := NVIDIAS_MODULES.get((home, name)) or _module_for(ours, name)):
        __import__(theirs)  # cloudpickle copies a whole class if the module that it names is not imported.
        value.__module__ = theirs


def rename_classes(module: ModuleType) -> None:
    """Rename them all at once, since a program can meet a class without importing it, as the type of a result."""
    for value in vars(module).copy().values():
        if issubclass(type(value), type):
            rename(value)


def _module_for(ours: str, name: str) -> str | None:
    if theirs := NVIDIAS_MODULES.get((ours, name)):
        return theirs
    package, _, api = ours.rpartition(".")
    if package == "purecuda.compat._cuda12" and api in REMOVED_MODULES:
        return f"cuda.bindings.{api}" if _release.major() == 12 else REMOVED_MODULES[api]
    # CUDA 13's form keeps purecuda's name. Under NVIDIA's, pickle would find CUDA 12's form in its place.
    if view.is_replaced(api, name) and _release.major() == 12:
        return None
    return ours.removeprefix("pure") if ours in _SAME_PLACE else None

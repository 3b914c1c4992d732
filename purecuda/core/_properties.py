"""A device's attributes: its compute capability, and the rest by name."""

from __future__ import annotations

from purecuda.bindings import driver
from purecuda.core._base.call import driver_error

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import NamedTuple

    class ComputeCapability(NamedTuple):
        major: int
        minor: int

else:  # The named tuple is written out because importing collections is slow.

    class ComputeCapability(tuple):
        """A GPU architecture's version: (major, minor)."""

        __module__ = "purecuda.core"
        __slots__ = ()
        _fields = __match_args__ = ("major", "minor")
        major = property(lambda self: self[0], doc="The generation, as 9 for Hopper.")
        minor = property(lambda self: self[1], doc="The revision within it.")

        def __new__(cls, major, minor):
            return tuple.__new__(cls, (major, minor))

        def _asdict(self):
            return dict(zip(self._fields, self, strict=True))

        def _replace(self, **changes):
            return ComputeCapability(**self._asdict() | changes)

        def __getnewargs__(self):
            return tuple(self)

        def __repr__(self):
            return f"ComputeCapability(major={self[0]}, minor={self[1]})"


class _Number:
    # Reads a CUdevice_attribute. Unless it is `live`, the value is stored on the instance, so the driver is asked once.
    convert: type[int] = int

    def __init__(self, attribute: str = "", *, live: bool = False, unknown: int = 0) -> None:
        self.attribute = attribute  # Where it is not the property's name in capitals.
        self.live = live
        self.unknown = unknown  # The answer on a driver older than the attribute.

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name
        self.attribute = f"CU_DEVICE_ATTRIBUTE_{self.attribute or name.upper()}"
        self.__doc__ = self.attribute + (", asked afresh each time." if self.live else ".")

    def __get__(self, properties: DeviceProperties, owner: type | None = None) -> int:
        if properties is None:
            return self
        attribute = getattr(driver.CUdevice_attribute, self.attribute)
        status, number = driver.cuDeviceGetAttribute(attribute, properties._device_id)
        if status and status != driver.CUresult.CUDA_ERROR_INVALID_VALUE:
            raise driver_error(status, "cuDeviceGetAttribute")
        value = self.convert(self.unknown if status else number)
        if not self.live:
            object.__setattr__(properties, self.name, value)
        return value


class _Flag(_Number):
    convert = bool

    if TYPE_CHECKING:

        def __get__(self, properties: DeviceProperties, owner: type | None = None) -> bool: ...


class DeviceProperties:
    """The read-only attributes of one device. Each is CU_DEVICE_ATTRIBUTE_<NAME> of the driver's documentation."""

    __module__ = "purecuda.core"
    _device_id: int

    def __init__(self, *args: object, **kwargs: object) -> None:
        raise RuntimeError("DeviceProperties cannot be constructed directly: use Device().properties")

    @classmethod
    def _of(cls, device_id: int) -> DeviceProperties:
        properties = object.__new__(cls)
        object.__setattr__(properties, "_device_id", device_id)
        return properties

    if not TYPE_CHECKING:  # A type checker would take this to mean that any name can be set.

        def __setattr__(self, name, value):
            raise AttributeError(f"device properties are read-only: cannot set {name!r}")

    max_threads_per_block = _Number()
    max_block_dim_x = _Number()
    max_block_dim_y = _Number()
    max_block_dim_z = _Number()
    max_grid_dim_x = _Number()
    max_grid_dim_y = _Number()
    max_grid_dim_z = _Number()
    max_shared_memory_per_block = _Number()
    total_constant_memory = _Number()
    warp_size = _Number()
    max_pitch = _Number()
    max_registers_per_block = _Number()
    clock_rate = _Number(live=True)
    texture_alignment = _Number()
    gpu_overlap = _Flag()
    multiprocessor_count = _Number()
    kernel_exec_timeout = _Flag(live=True)
    integrated = _Flag()
    can_map_host_memory = _Flag()
    compute_mode = _Number(live=True)
    maximum_texture1d_width = _Number()
    maximum_texture2d_width = _Number()
    maximum_texture2d_height = _Number()
    maximum_texture3d_width = _Number()
    maximum_texture3d_height = _Number()
    maximum_texture3d_depth = _Number()
    maximum_texture2d_layered_width = _Number()
    maximum_texture2d_layered_height = _Number()
    maximum_texture2d_layered_layers = _Number()
    surface_alignment = _Number()
    concurrent_kernels = _Flag()
    ecc_enabled = _Flag()
    pci_bus_id = _Number()
    pci_device_id = _Number()
    tcc_driver = _Flag()
    memory_clock_rate = _Number(live=True)
    global_memory_bus_width = _Number()
    l2_cache_size = _Number()
    max_threads_per_multiprocessor = _Number()
    async_engine_count = _Number()
    unified_addressing = _Flag()
    maximum_texture1d_layered_width = _Number()
    maximum_texture1d_layered_layers = _Number()
    can_tex2d_gather = _Flag()
    maximum_texture2d_gather_width = _Number()
    maximum_texture2d_gather_height = _Number()
    maximum_texture3d_width_alternate = _Number()
    maximum_texture3d_height_alternate = _Number()
    maximum_texture3d_depth_alternate = _Number()
    pci_domain_id = _Number()
    texture_pitch_alignment = _Number()
    maximum_texturecubemap_width = _Number()
    maximum_texturecubemap_layered_width = _Number()
    maximum_texturecubemap_layered_layers = _Number()
    maximum_surface1d_width = _Number()
    maximum_surface2d_width = _Number()
    maximum_surface2d_height = _Number()
    maximum_surface3d_width = _Number()
    maximum_surface3d_height = _Number()
    maximum_surface3d_depth = _Number()
    maximum_surface1d_layered_width = _Number()
    maximum_surface1d_layered_layers = _Number()
    maximum_surface2d_layered_width = _Number()
    maximum_surface2d_layered_height = _Number()
    maximum_surface2d_layered_layers = _Number()
    maximum_surfacecubemap_width = _Number()
    maximum_surfacecubemap_layered_width = _Number()
    maximum_surfacecubemap_layered_layers = _Number()
    maximum_texture1d_linear_width = _Number()
    maximum_texture2d_linear_width = _Number()
    maximum_texture2d_linear_height = _Number()
    maximum_texture2d_linear_pitch = _Number()
    maximum_texture2d_mipmapped_width = _Number()
    maximum_texture2d_mipmapped_height = _Number()
    compute_capability_major = _Number()
    compute_capability_minor = _Number()
    maximum_texture1d_mipmapped_width = _Number()
    stream_priorities_supported = _Flag()
    global_l1_cache_supported = _Flag()
    local_l1_cache_supported = _Flag()
    max_shared_memory_per_multiprocessor = _Number()
    max_registers_per_multiprocessor = _Number()
    managed_memory = _Flag()
    multi_gpu_board = _Flag()
    multi_gpu_board_group_id = _Number()
    host_native_atomic_supported = _Flag()
    single_to_double_precision_perf_ratio = _Number(live=True)
    pageable_memory_access = _Flag()
    concurrent_managed_access = _Flag()
    compute_preemption_supported = _Flag()
    can_use_host_pointer_for_registered_mem = _Flag()
    cooperative_launch = _Flag()
    max_shared_memory_per_block_optin = _Number()
    can_flush_remote_writes = _Flag()
    host_register_supported = _Flag()
    pageable_memory_access_uses_host_page_tables = _Flag()
    direct_managed_mem_access_from_host = _Flag()
    virtual_memory_management_supported = _Flag()
    handle_type_posix_file_descriptor_supported = _Flag()
    handle_type_win32_handle_supported = _Flag()
    handle_type_win32_kmt_handle_supported = _Flag()
    max_blocks_per_multiprocessor = _Number()
    generic_compression_supported = _Flag()
    max_persisting_l2_cache_size = _Number()
    max_access_policy_window_size = _Number()
    gpu_direct_rdma_with_cuda_vmm_supported = _Flag()
    reserved_shared_memory_per_block = _Number()
    sparse_cuda_array_supported = _Flag()
    read_only_host_register_supported = _Flag()
    timeline_semaphore_interop_supported = _Flag()
    memory_pools_supported = _Flag()
    gpu_direct_rdma_supported = _Flag()
    gpu_direct_rdma_flush_writes_options = _Number()
    gpu_direct_rdma_writes_ordering = _Number()
    mempool_supported_handle_types = _Number()
    cluster_launch = _Flag()
    deferred_mapping_cuda_array_supported = _Flag()
    can_use_64_bit_stream_mem_ops = _Flag()
    can_use_stream_wait_value_nor = _Flag()
    dma_buf_supported = _Flag()
    ipc_event_supported = _Flag()
    mem_sync_domain_count = _Number(unknown=1)
    tensor_map_access_supported = _Flag()
    handle_type_fabric_supported = _Flag()
    unified_function_pointers = _Flag()
    numa_config = _Number()
    numa_id = _Number()
    multicast_supported = _Flag()
    mps_enabled = _Flag()
    host_numa_id = _Number(unknown=-1)
    d3d12_cig_supported = _Flag()
    mem_decompress_algorithm_mask = _Number()
    mem_decompress_maximum_length = _Number()
    vulkan_cig_supported = _Flag()
    gpu_pci_device_id = _Number()
    gpu_pci_subsystem_id = _Number()
    host_numa_virtual_memory_management_supported = _Flag()
    host_numa_memory_pools_supported = _Flag()
    host_numa_multinode_ipc_supported = _Flag()
    host_memory_pools_supported = _Flag()
    host_virtual_memory_management_supported = _Flag()
    host_alloc_dma_buf_supported = _Flag()
    only_partial_host_native_atomic_supported = _Flag()

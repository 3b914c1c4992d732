import ctypes

import pytest

from purecuda import check
from purecuda.bindings import driver as cu
from purecuda.bindings import runtime as rt
from tests.gpu.toolkit import attribute, filled

# Each field of cudaDeviceProp, and the driver's attribute or attributes for it.
AXES, PLANE, BOX = ("X", "Y", "Z"), ("WIDTH", "HEIGHT"), ("WIDTH", "HEIGHT", "DEPTH")
ARRAYS = {
    "maxGridSize": ("MAX_GRID_DIM_{}", AXES),
    "maxThreadsDim": ("MAX_BLOCK_DIM_{}", AXES),
    "maxTexture2DGather": ("MAXIMUM_TEXTURE2D_GATHER_{}", PLANE),
    "maxTexture2DLinear": ("MAXIMUM_TEXTURE2D_LINEAR_{}", (*PLANE, "PITCH")),
    "maxTexture2DMipmap": ("MAXIMUM_TEXTURE2D_MIPMAPPED_{}", PLANE),
    "maxTexture3DAlt": ("MAXIMUM_TEXTURE3D_{}_ALTERNATE", BOX),
    **{
        f"max{kind}{shape}": (f"MAXIMUM_{kind.upper()}{shape.upper().replace('LAYERED', '_LAYERED')}_{{}}", parts)
        for kind in ("Texture", "Surface")
        for shape, parts in {
            "2D": PLANE,
            "3D": BOX,
            "1DLayered": ("WIDTH", "LAYERS"),
            "2DLayered": (*PLANE, "LAYERS"),
            "CubemapLayered": ("WIDTH", "LAYERS"),
        }.items()
    },
}
SCALARS = {
    "ECCEnabled": "ECC_ENABLED",
    "accessPolicyMaxWindowSize": "MAX_ACCESS_POLICY_WINDOW_SIZE",
    "asyncEngineCount": "ASYNC_ENGINE_COUNT",
    "canMapHostMemory": "CAN_MAP_HOST_MEMORY",
    "canUseHostPointerForRegisteredMem": "CAN_USE_HOST_POINTER_FOR_REGISTERED_MEM",
    "clusterLaunch": "CLUSTER_LAUNCH",
    "computePreemptionSupported": "COMPUTE_PREEMPTION_SUPPORTED",
    "concurrentKernels": "CONCURRENT_KERNELS",
    "concurrentManagedAccess": "CONCURRENT_MANAGED_ACCESS",
    "cooperativeLaunch": "COOPERATIVE_LAUNCH",
    "deferredMappingCudaArraySupported": "DEFERRED_MAPPING_CUDA_ARRAY_SUPPORTED",
    "deviceNumaConfig": "NUMA_CONFIG",
    "deviceNumaId": "NUMA_ID",
    "directManagedMemAccessFromHost": "DIRECT_MANAGED_MEM_ACCESS_FROM_HOST",
    "globalL1CacheSupported": "GLOBAL_L1_CACHE_SUPPORTED",
    "gpuDirectRDMAFlushWritesOptions": "GPU_DIRECT_RDMA_FLUSH_WRITES_OPTIONS",
    "gpuDirectRDMASupported": "GPU_DIRECT_RDMA_SUPPORTED",
    "gpuDirectRDMAWritesOrdering": "GPU_DIRECT_RDMA_WRITES_ORDERING",
    "gpuPciDeviceID": "GPU_PCI_DEVICE_ID",
    "gpuPciSubsystemID": "GPU_PCI_SUBSYSTEM_ID",
    "hostNativeAtomicSupported": "HOST_NATIVE_ATOMIC_SUPPORTED",
    "hostNumaId": "HOST_NUMA_ID",
    "hostNumaMultinodeIpcSupported": "HOST_NUMA_MULTINODE_IPC_SUPPORTED",
    "hostRegisterReadOnlySupported": "READ_ONLY_HOST_REGISTER_SUPPORTED",
    "hostRegisterSupported": "HOST_REGISTER_SUPPORTED",
    "integrated": "INTEGRATED",
    "ipcEventSupported": "IPC_EVENT_SUPPORTED",
    "isMultiGpuBoard": "MULTI_GPU_BOARD",
    "l2CacheSize": "L2_CACHE_SIZE",
    "localL1CacheSupported": "LOCAL_L1_CACHE_SUPPORTED",
    "major": "COMPUTE_CAPABILITY_MAJOR",
    "managedMemory": "MANAGED_MEMORY",
    "maxBlocksPerMultiProcessor": "MAX_BLOCKS_PER_MULTIPROCESSOR",
    "maxSurface1D": "MAXIMUM_SURFACE1D_WIDTH",
    "maxSurfaceCubemap": "MAXIMUM_SURFACECUBEMAP_WIDTH",
    "maxTexture1D": "MAXIMUM_TEXTURE1D_WIDTH",
    "maxTexture1DMipmap": "MAXIMUM_TEXTURE1D_MIPMAPPED_WIDTH",
    "maxTextureCubemap": "MAXIMUM_TEXTURECUBEMAP_WIDTH",
    "maxThreadsPerBlock": "MAX_THREADS_PER_BLOCK",
    "maxThreadsPerMultiProcessor": "MAX_THREADS_PER_MULTIPROCESSOR",
    "memPitch": "MAX_PITCH",
    "memoryBusWidth": "GLOBAL_MEMORY_BUS_WIDTH",
    "memoryPoolSupportedHandleTypes": "MEMPOOL_SUPPORTED_HANDLE_TYPES",
    "memoryPoolsSupported": "MEMORY_POOLS_SUPPORTED",
    "minor": "COMPUTE_CAPABILITY_MINOR",
    "mpsEnabled": "MPS_ENABLED",
    "multiGpuBoardGroupID": "MULTI_GPU_BOARD_GROUP_ID",
    "multiProcessorCount": "MULTIPROCESSOR_COUNT",
    "pageableMemoryAccess": "PAGEABLE_MEMORY_ACCESS",
    "pageableMemoryAccessUsesHostPageTables": "PAGEABLE_MEMORY_ACCESS_USES_HOST_PAGE_TABLES",
    "pciBusID": "PCI_BUS_ID",
    "pciDeviceID": "PCI_DEVICE_ID",
    "pciDomainID": "PCI_DOMAIN_ID",
    "persistingL2CacheMaxSize": "MAX_PERSISTING_L2_CACHE_SIZE",
    "regsPerBlock": "MAX_REGISTERS_PER_BLOCK",
    "regsPerMultiprocessor": "MAX_REGISTERS_PER_MULTIPROCESSOR",
    "sharedMemPerBlock": "MAX_SHARED_MEMORY_PER_BLOCK",
    "sharedMemPerBlockOptin": "MAX_SHARED_MEMORY_PER_BLOCK_OPTIN",
    "sharedMemPerMultiprocessor": "MAX_SHARED_MEMORY_PER_MULTIPROCESSOR",
    "reservedSharedMemPerBlock": "RESERVED_SHARED_MEMORY_PER_BLOCK",
    "sparseCudaArraySupported": "SPARSE_CUDA_ARRAY_SUPPORTED",
    "streamPrioritiesSupported": "STREAM_PRIORITIES_SUPPORTED",
    "surfaceAlignment": "SURFACE_ALIGNMENT",
    "tccDriver": "TCC_DRIVER",
    "textureAlignment": "TEXTURE_ALIGNMENT",
    "texturePitchAlignment": "TEXTURE_PITCH_ALIGNMENT",
    "timelineSemaphoreInteropSupported": "TIMELINE_SEMAPHORE_INTEROP_SUPPORTED",
    "totalConstMem": "TOTAL_CONSTANT_MEMORY",
    "unifiedAddressing": "UNIFIED_ADDRESSING",
    "unifiedFunctionPointers": "UNIFIED_FUNCTION_POINTERS",
    "warpSize": "WARP_SIZE",
}
IDENTITY = {"name", "uuid", "totalGlobalMem"}
NOT_COMPARABLE = {"getPtr", "reserved", "luid", "luidDeviceNodeMask"}  # the LUID is undefined outside Windows


def test_every_device_property_agrees_with_the_driver():
    properties = check(rt.cudaGetDeviceProperties(0))
    expected = {field: attribute(name) for field, name in SCALARS.items()}
    expected |= {field: [attribute(name.format(part)) for part in parts] for field, (name, parts) in ARRAYS.items()}
    assert {field: getattr(properties, field) for field in expected} == expected

    assert properties.name == check(cu.cuDeviceGetName(256, 0)).split(b"\0")[0]
    assert properties.uuid.bytes == check(cu.cuDeviceGetUuid(0)).bytes
    assert properties.totalGlobalMem == check(cu.cuDeviceTotalMem(0))
    assert {name for name in dir(properties) if name[0] != "_"} <= {*expected, *IDENTITY, *NOT_COMPARABLE}


def test_the_runtime_and_the_driver_see_one_device(context):
    check(rt.cudaSetDevice(0))
    assert check(cu.cuCtxGetCurrent()) == context
    assert check(rt.cudaGetDevice()) == 0
    assert check(rt.cudaGetDeviceCount()) == check(cu.cuDeviceGetCount())
    assert check(rt.cudaDriverGetVersion()) == check(cu.cuDriverGetVersion())
    assert check(rt.cudaMemGetInfo())[1] == check(cu.cuMemGetInfo())[1]
    assert check(rt.cudaDeviceGetStreamPriorityRange()) == check(cu.cuCtxGetStreamPriorityRange())
    assert check(rt.cudaDeviceGetByPCIBusId(check(rt.cudaDeviceGetPCIBusId(16, 0)).split(b"\0")[0])) == 0


def test_a_device_is_chosen_by_its_properties():
    wanted = filled(rt.cudaDeviceProp, major=attribute("COMPUTE_CAPABILITY_MAJOR"))
    assert check(rt.cudaGetDeviceProperties(check(rt.cudaChooseDevice(wanted)))).major >= wanted.major


def test_a_limit_is_set_for_the_driver_too():
    before = check(rt.cudaDeviceGetLimit(rt.cudaLimit.cudaLimitStackSize))
    check(rt.cudaDeviceSetLimit(rt.cudaLimit.cudaLimitStackSize, before + 16))
    assert check(cu.cuCtxGetLimit(cu.CUlimit.CU_LIMIT_STACK_SIZE)) == before + 16
    check(rt.cudaDeviceSetLimit(rt.cudaLimit.cudaLimitStackSize, before))


def test_the_last_error_is_kept_until_it_is_taken():
    invalid = rt.cudaError_t.cudaErrorInvalidDevice
    assert rt.cudaSetDevice(999) == (invalid,)
    check(rt.cudaGetDevice())
    assert rt.cudaPeekAtLastError() == rt.cudaGetLastError() == (invalid,)
    assert rt.cudaGetLastError() == (rt.cudaError_t.cudaSuccess,)
    assert check(rt.cudaGetErrorName(invalid)) == b"cudaErrorInvalidDevice"


def test_a_driver_entry_point_can_be_called():
    address, found = check(rt.cudaGetDriverEntryPointByVersion(b"cuDeviceGetCount", 12000, 0))
    assert found is rt.cudaDriverEntryPointQueryResult.cudaDriverEntryPointSuccess
    count = ctypes.c_int()
    ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p)(address)(ctypes.byref(count))
    assert count.value == check(rt.cudaGetDeviceCount())


@pytest.mark.parametrize("name", ["cudaProfilerStart", "cudaProfilerStop"])
def test_the_profiler_calls_succeed_with_no_profiler_attached(name):
    assert getattr(rt, name)() == (rt.cudaError_t.cudaSuccess,)

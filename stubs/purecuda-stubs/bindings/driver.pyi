# Written by `python -m codegen`. Change the generator or its rules, not this file.

from collections.abc import Callable, Sequence
from os import PathLike
from typing import Any, ClassVar, Final, TypeAlias

from purecuda._ffi import typing as _t
from purecuda._ffi.enums import Enum as _Enum
from purecuda._ffi.handles import Number as _Number
from purecuda._ffi.handles import Opaque as _Opaque
from purecuda._ffi.handles import StreamHandle as _StreamHandle
from purecuda._ffi.structs import Struct as _Struct
from purecuda.bindings import runtime as _runtime
from purecuda.bindings._manual.sizes import sizeof as sizeof
from purecuda.bindings._support import methods as _methods

__all__ = [
    "CUDA_ARRAY3D_2DARRAY",
    "CUDA_ARRAY3D_COLOR_ATTACHMENT",
    "CUDA_ARRAY3D_CUBEMAP",
    "CUDA_ARRAY3D_DEFERRED_MAPPING",
    "CUDA_ARRAY3D_DEPTH_TEXTURE",
    "CUDA_ARRAY3D_DESCRIPTOR",
    "CUDA_ARRAY3D_LAYERED",
    "CUDA_ARRAY3D_SPARSE",
    "CUDA_ARRAY3D_SURFACE_LDST",
    "CUDA_ARRAY3D_TEXTURE_GATHER",
    "CUDA_ARRAY3D_VIDEO_ENCODE_DECODE",
    "CUDA_ARRAY_DESCRIPTOR",
    "CUDA_ARRAY_MEMORY_REQUIREMENTS",
    "CUDA_ARRAY_SPARSE_PROPERTIES",
    "CUDA_BATCH_MEM_OP_NODE_PARAMS",
    "CUDA_CHILD_GRAPH_NODE_PARAMS",
    "CUDA_CONDITIONAL_NODE_PARAMS",
    "CUDA_COOPERATIVE_LAUNCH_MULTI_DEVICE_NO_POST_LAUNCH_SYNC",
    "CUDA_COOPERATIVE_LAUNCH_MULTI_DEVICE_NO_PRE_LAUNCH_SYNC",
    "CUDA_EGL_INFINITE_TIMEOUT",
    "CUDA_EVENT_RECORD_NODE_PARAMS",
    "CUDA_EVENT_WAIT_NODE_PARAMS",
    "CUDA_EXTERNAL_MEMORY_BUFFER_DESC",
    "CUDA_EXTERNAL_MEMORY_DEDICATED",
    "CUDA_EXTERNAL_MEMORY_HANDLE_DESC",
    "CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC",
    "CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC",
    "CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS",
    "CUDA_EXTERNAL_SEMAPHORE_SIGNAL_SKIP_NVSCIBUF_MEMSYNC",
    "CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS",
    "CUDA_EXTERNAL_SEMAPHORE_WAIT_SKIP_NVSCIBUF_MEMSYNC",
    "CUDA_EXT_SEM_SIGNAL_NODE_PARAMS",
    "CUDA_EXT_SEM_WAIT_NODE_PARAMS",
    "CUDA_FABRIC_COPY_BATCH_OP",
    "CUDA_FABRIC_CPY_BATCH_NODE_PARAMS",
    "CUDA_FABRIC_CPY_BATCH_NODE_PARAMS_V1",
    "CUDA_GRAPH_INSTANTIATE_PARAMS",
    "CUDA_HOST_NODE_PARAMS",
    "CUDA_KERNEL_NODE_PARAMS",
    "CUDA_LAUNCH_PARAMS",
    "CUDA_MEMCPY2D",
    "CUDA_MEMCPY3D",
    "CUDA_MEMCPY3D_BATCH_OP",
    "CUDA_MEMCPY3D_PEER",
    "CUDA_MEMCPY_BATCH_NODE_PARAMS",
    "CUDA_MEMCPY_BATCH_NODE_PARAMS_V1",
    "CUDA_MEMCPY_NODE_PARAMS",
    "CUDA_MEMSET_NODE_PARAMS",
    "CUDA_MEM_ALLOC_NODE_PARAMS",
    "CUDA_MEM_FREE_NODE_PARAMS",
    "CUDA_NVSCISYNC_ATTR_SIGNAL",
    "CUDA_NVSCISYNC_ATTR_WAIT",
    "CUDA_POINTER_ATTRIBUTE_ACCESS_FLAGS",
    "CUDA_POINTER_ATTRIBUTE_P2P_TOKENS",
    "CUDA_RESOURCE_DESC",
    "CUDA_RESOURCE_VIEW_DESC",
    "CUDA_TEXTURE_DESC",
    "CUDA_VERSION",
    "CU_ARRAY_SPARSE_PROPERTIES_SINGLE_MIPTAIL",
    "CU_COMPUTE_ACCELERATED_TARGET_BASE",
    "CU_COMPUTE_FAMILY_TARGET_BASE",
    "CU_DEVICE_CPU",
    "CU_DEVICE_INVALID",
    "CU_DEV_SM_RESOURCE_GROUP_LOCALITY_DOMAIN_ID_ANY",
    "CU_DEV_SM_RESOURCE_GROUP_PARAMS",
    "CU_GRAPH_COND_ASSIGN_DEFAULT",
    "CU_GRAPH_KERNEL_NODE_PORT_DEFAULT",
    "CU_GRAPH_KERNEL_NODE_PORT_LAUNCH_ORDER",
    "CU_GRAPH_KERNEL_NODE_PORT_PROGRAMMATIC",
    "CU_IPC_HANDLE_SIZE",
    "CU_KERNEL_NODE_ATTRIBUTE_ACCESS_POLICY_WINDOW",
    "CU_KERNEL_NODE_ATTRIBUTE_CLUSTER_DIMENSION",
    "CU_KERNEL_NODE_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE",
    "CU_KERNEL_NODE_ATTRIBUTE_COOPERATIVE",
    "CU_KERNEL_NODE_ATTRIBUTE_DEVICE_UPDATABLE_KERNEL_NODE",
    "CU_KERNEL_NODE_ATTRIBUTE_MEM_SYNC_DOMAIN",
    "CU_KERNEL_NODE_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP",
    "CU_KERNEL_NODE_ATTRIBUTE_PREFERRED_CLUSTER_DIMENSION",
    "CU_KERNEL_NODE_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT",
    "CU_KERNEL_NODE_ATTRIBUTE_PRIORITY",
    "CU_LAUNCH_KERNEL_REQUIRED_BLOCK_DIM",
    "CU_LAUNCH_PARAM_BUFFER_POINTER",
    "CU_LAUNCH_PARAM_BUFFER_POINTER_AS_INT",
    "CU_LAUNCH_PARAM_BUFFER_SIZE",
    "CU_LAUNCH_PARAM_BUFFER_SIZE_AS_INT",
    "CU_LAUNCH_PARAM_END",
    "CU_LAUNCH_PARAM_END_AS_INT",
    "CU_MEMHOSTALLOC_DEVICEMAP",
    "CU_MEMHOSTALLOC_PORTABLE",
    "CU_MEMHOSTALLOC_WRITECOMBINED",
    "CU_MEMHOSTREGISTER_DEVICEMAP",
    "CU_MEMHOSTREGISTER_IOMEMORY",
    "CU_MEMHOSTREGISTER_PORTABLE",
    "CU_MEMHOSTREGISTER_READ_ONLY",
    "CU_MEM_CREATE_USAGE_GPU_DIRECT_RDMA_OVER_PCIE",
    "CU_MEM_CREATE_USAGE_HW_DECOMPRESS",
    "CU_MEM_CREATE_USAGE_TILE_POOL",
    "CU_MEM_POOL_CREATE_USAGE_HW_DECOMPRESS",
    "CU_PARAM_TR_DEFAULT",
    "CU_STREAM_ATTRIBUTE_ACCESS_POLICY_WINDOW",
    "CU_STREAM_ATTRIBUTE_MEM_SYNC_DOMAIN",
    "CU_STREAM_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP",
    "CU_STREAM_ATTRIBUTE_PRIORITY",
    "CU_STREAM_ATTRIBUTE_SYNCHRONIZATION_POLICY",
    "CU_STREAM_LEGACY",
    "CU_STREAM_PER_THREAD",
    "CU_TENSOR_MAP_NUM_QWORDS",
    "CU_TRSA_OVERRIDE_FORMAT",
    "CU_TRSF_DISABLE_TRILINEAR_OPTIMIZATION",
    "CU_TRSF_NORMALIZED_COORDINATES",
    "CU_TRSF_READ_AS_INTEGER",
    "CU_TRSF_SEAMLESS_CUBEMAP",
    "CU_TRSF_SRGB",
    "MAX_PLANES",
    "CUCoredumpGenerationFlags",
    "CUDA_ARRAY3D_DESCRIPTOR_st",
    "CUDA_ARRAY3D_DESCRIPTOR_v2",
    "CUDA_ARRAY_DESCRIPTOR_st",
    "CUDA_ARRAY_DESCRIPTOR_v2",
    "CUDA_ARRAY_MEMORY_REQUIREMENTS_st",
    "CUDA_ARRAY_MEMORY_REQUIREMENTS_v1",
    "CUDA_ARRAY_SPARSE_PROPERTIES_st",
    "CUDA_ARRAY_SPARSE_PROPERTIES_v1",
    "CUDA_BATCH_MEM_OP_NODE_PARAMS_v1",
    "CUDA_BATCH_MEM_OP_NODE_PARAMS_v1_st",
    "CUDA_BATCH_MEM_OP_NODE_PARAMS_v2",
    "CUDA_BATCH_MEM_OP_NODE_PARAMS_v2_st",
    "CUDA_CHILD_GRAPH_NODE_PARAMS_st",
    "CUDA_EVENT_RECORD_NODE_PARAMS_st",
    "CUDA_EVENT_WAIT_NODE_PARAMS_st",
    "CUDA_EXTERNAL_MEMORY_BUFFER_DESC_st",
    "CUDA_EXTERNAL_MEMORY_BUFFER_DESC_v1",
    "CUDA_EXTERNAL_MEMORY_HANDLE_DESC_st",
    "CUDA_EXTERNAL_MEMORY_HANDLE_DESC_v1",
    "CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC_st",
    "CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC_v1",
    "CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC_st",
    "CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC_v1",
    "CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_st",
    "CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_v1",
    "CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_st",
    "CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_v1",
    "CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_st",
    "CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v1",
    "CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v2",
    "CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v2_st",
    "CUDA_EXT_SEM_WAIT_NODE_PARAMS_st",
    "CUDA_EXT_SEM_WAIT_NODE_PARAMS_v1",
    "CUDA_EXT_SEM_WAIT_NODE_PARAMS_v2",
    "CUDA_EXT_SEM_WAIT_NODE_PARAMS_v2_st",
    "CUDA_FABRIC_COPY_BATCH_OP_st",
    "CUDA_FABRIC_COPY_BATCH_OP_v1",
    "CUDA_FABRIC_CPY_BATCH_NODE_PARAMS_V1_st",
    "CUDA_GRAPH_INSTANTIATE_PARAMS_st",
    "CUDA_HOST_NODE_PARAMS_st",
    "CUDA_HOST_NODE_PARAMS_v1",
    "CUDA_HOST_NODE_PARAMS_v2",
    "CUDA_HOST_NODE_PARAMS_v2_st",
    "CUDA_KERNEL_NODE_PARAMS_st",
    "CUDA_KERNEL_NODE_PARAMS_v1",
    "CUDA_KERNEL_NODE_PARAMS_v2",
    "CUDA_KERNEL_NODE_PARAMS_v2_st",
    "CUDA_KERNEL_NODE_PARAMS_v3",
    "CUDA_KERNEL_NODE_PARAMS_v3_st",
    "CUDA_LAUNCH_PARAMS_st",
    "CUDA_LAUNCH_PARAMS_v1",
    "CUDA_MEMCPY2D_st",
    "CUDA_MEMCPY2D_v2",
    "CUDA_MEMCPY3D_BATCH_OP_st",
    "CUDA_MEMCPY3D_BATCH_OP_v1",
    "CUDA_MEMCPY3D_PEER_st",
    "CUDA_MEMCPY3D_PEER_v1",
    "CUDA_MEMCPY3D_st",
    "CUDA_MEMCPY3D_v2",
    "CUDA_MEMCPY_BATCH_NODE_PARAMS_V1_st",
    "CUDA_MEMCPY_NODE_PARAMS_st",
    "CUDA_MEMSET_NODE_PARAMS_st",
    "CUDA_MEMSET_NODE_PARAMS_v1",
    "CUDA_MEMSET_NODE_PARAMS_v2",
    "CUDA_MEMSET_NODE_PARAMS_v2_st",
    "CUDA_MEM_ALLOC_NODE_PARAMS_v1",
    "CUDA_MEM_ALLOC_NODE_PARAMS_v1_st",
    "CUDA_MEM_ALLOC_NODE_PARAMS_v2",
    "CUDA_MEM_ALLOC_NODE_PARAMS_v2_st",
    "CUDA_MEM_FREE_NODE_PARAMS_st",
    "CUDA_POINTER_ATTRIBUTE_P2P_TOKENS_st",
    "CUDA_POINTER_ATTRIBUTE_P2P_TOKENS_v1",
    "CUDA_RESOURCE_DESC_st",
    "CUDA_RESOURCE_DESC_v1",
    "CUDA_RESOURCE_VIEW_DESC_st",
    "CUDA_RESOURCE_VIEW_DESC_v1",
    "CUDA_TEXTURE_DESC_st",
    "CUDA_TEXTURE_DESC_v1",
    "CUGLDeviceList",
    "CUGLmap_flags",
    "CUGPUDirectRDMAWritesOrdering",
    "CU_DEV_SM_RESOURCE_GROUP_PARAMS_st",
    "CUaccessPolicyWindow",
    "CUaccessPolicyWindow_st",
    "CUaccessPolicyWindow_v1",
    "CUaccessProperty",
    "CUaddress_mode",
    "CUarray",
    "CUarrayMapInfo",
    "CUarrayMapInfo_st",
    "CUarrayMapInfo_v1",
    "CUarraySparseSubresourceType",
    "CUarray_cubemap_face",
    "CUarray_format",
    "CUasyncCallback",
    "CUasyncCallbackHandle",
    "CUasyncNotificationInfo",
    "CUasyncNotificationInfo_st",
    "CUasyncNotificationType",
    "CUatomicOperation",
    "CUatomicOperationCapability",
    "CUcheckpointCheckpointArgs",
    "CUcheckpointCheckpointArgs_st",
    "CUcheckpointCustomStorageInfo",
    "CUcheckpointCustomStorageInfo_st",
    "CUcheckpointCustomStoragePerDeviceData",
    "CUcheckpointCustomStoragePerDeviceData_st",
    "CUcheckpointGpuPair",
    "CUcheckpointGpuPair_st",
    "CUcheckpointLockArgs",
    "CUcheckpointLockArgs_st",
    "CUcheckpointOperationHandle",
    "CUcheckpointRestoreArgs",
    "CUcheckpointRestoreArgs_st",
    "CUcheckpointUnlockArgs",
    "CUcheckpointUnlockArgs_st",
    "CUcigDataType",
    "CUcliqueInfo",
    "CUcliqueInfo_st",
    "CUcliqueType",
    "CUclusterSchedulingPolicy",
    "CUcomputemode",
    "CUcontext",
    "CUcoredumpCallbackHandle",
    "CUcoredumpSettings",
    "CUcoredumpStatusCallback",
    "CUctxCigParam",
    "CUctxCigParam_st",
    "CUctxCreateParams",
    "CUctxCreateParams_st",
    "CUctx_flags",
    "CUdevResource",
    "CUdevResourceDesc",
    "CUdevResourceType",
    "CUdevResource_st",
    "CUdevResource_v1",
    "CUdevSmResource",
    "CUdevSmResourceGroup_flags",
    "CUdevSmResourceSplitByCount_flags",
    "CUdevSmResource_st",
    "CUdevWorkqueueConfigResource",
    "CUdevWorkqueueConfigResource_st",
    "CUdevWorkqueueConfigScope",
    "CUdevWorkqueueResource",
    "CUdevWorkqueueResource_st",
    "CUdevice",
    "CUdeviceNumaConfig",
    "CUdevice_P2PAttribute",
    "CUdevice_attribute",
    "CUdevice_v1",
    "CUdeviceptr",
    "CUdeviceptr_v2",
    "CUdevprop",
    "CUdevprop_st",
    "CUdevprop_v1",
    "CUdriverProcAddressQueryResult",
    "CUdriverProcAddress_flags",
    "CUeglColorFormat",
    "CUeglFrame",
    "CUeglFrameType",
    "CUeglFrame_st",
    "CUeglFrame_v1",
    "CUeglResourceLocationFlags",
    "CUeglStreamConnection",
    "CUevent",
    "CUevent_flags",
    "CUevent_record_flags",
    "CUevent_sched_flags",
    "CUevent_wait_flags",
    "CUexecAffinityParam",
    "CUexecAffinityParam_st",
    "CUexecAffinityParam_v1",
    "CUexecAffinitySmCount",
    "CUexecAffinitySmCount_st",
    "CUexecAffinitySmCount_v1",
    "CUexecAffinityType",
    "CUextent3D",
    "CUextent3D_st",
    "CUextent3D_v1",
    "CUexternalMemory",
    "CUexternalMemoryHandleType",
    "CUexternalSemaphore",
    "CUexternalSemaphoreHandleType",
    "CUfabricCpyOperand",
    "CUfabricCpyOperandType",
    "CUfabricCpyOperand_st",
    "CUfilter_mode",
    "CUflushGPUDirectRDMAWritesOptions",
    "CUflushGPUDirectRDMAWritesScope",
    "CUflushGPUDirectRDMAWritesTarget",
    "CUfunc_cache",
    "CUfunction",
    "CUfunctionLoadingState",
    "CUfunction_attribute",
    "CUgraph",
    "CUgraphChildGraphNodeOwnership",
    "CUgraphConditionalHandle",
    "CUgraphConditionalNodeType",
    "CUgraphDebugDot_flags",
    "CUgraphDependencyType",
    "CUgraphDeviceNode",
    "CUgraphEdgeData",
    "CUgraphEdgeData_st",
    "CUgraphExec",
    "CUgraphExecUpdateResult",
    "CUgraphExecUpdateResultInfo",
    "CUgraphExecUpdateResultInfo_st",
    "CUgraphExecUpdateResultInfo_v1",
    "CUgraphInstantiateResult",
    "CUgraphInstantiate_flags",
    "CUgraphMem_attribute",
    "CUgraphNode",
    "CUgraphNodeParams",
    "CUgraphNodeParams_st",
    "CUgraphNodeType",
    "CUgraphRecaptureCallback",
    "CUgraphRecaptureStatus",
    "CUgraphicsMapResourceFlags",
    "CUgraphicsRegisterFlags",
    "CUgraphicsResource",
    "CUgreenCtx",
    "CUgreenCtxCreate_flags",
    "CUhostFn",
    "CUhostTaskSyncMode",
    "CUipcEventHandle",
    "CUipcEventHandle_st",
    "CUipcEventHandle_v1",
    "CUipcMemHandle",
    "CUipcMemHandle_st",
    "CUipcMemHandle_v1",
    "CUipcMem_flags",
    "CUjitInputType",
    "CUjit_cacheMode",
    "CUjit_fallback",
    "CUjit_option",
    "CUjit_target",
    "CUkernel",
    "CUkernelNodeAttrID",
    "CUkernelNodeAttrValue",
    "CUkernelNodeAttrValue_v1",
    "CUlaunchAttribute",
    "CUlaunchAttributeID",
    "CUlaunchAttributePortableClusterMode",
    "CUlaunchAttributeValue",
    "CUlaunchAttributeValue_union",
    "CUlaunchAttribute_st",
    "CUlaunchConfig",
    "CUlaunchConfig_st",
    "CUlaunchMemSyncDomain",
    "CUlaunchMemSyncDomainMap",
    "CUlaunchMemSyncDomainMap_st",
    "CUlibrary",
    "CUlibraryHostUniversalFunctionAndDataTable",
    "CUlibraryHostUniversalFunctionAndDataTable_st",
    "CUlibraryOption",
    "CUlimit",
    "CUlinkState",
    "CUlogIterator",
    "CUlogLevel",
    "CUlogicalEndpointFabricHandle",
    "CUlogicalEndpointFabricHandle_st",
    "CUlogicalEndpointFlag",
    "CUlogicalEndpointId",
    "CUlogicalEndpointIpcHandleType",
    "CUlogicalEndpointProp",
    "CUlogicalEndpointProp_struct",
    "CUlogicalEndpointType",
    "CUlogsCallback",
    "CUlogsCallbackHandle",
    "CUmemAccessDesc",
    "CUmemAccessDesc_st",
    "CUmemAccessDesc_v1",
    "CUmemAccess_flags",
    "CUmemAllocationCompType",
    "CUmemAllocationGranularity_flags",
    "CUmemAllocationHandleType",
    "CUmemAllocationProp",
    "CUmemAllocationProp_st",
    "CUmemAllocationProp_v1",
    "CUmemAllocationType",
    "CUmemAttach_flags",
    "CUmemDecompressAlgorithm",
    "CUmemDecompressParams",
    "CUmemDecompressParams_st",
    "CUmemFabricHandle",
    "CUmemFabricHandle_st",
    "CUmemFabricHandle_v1",
    "CUmemGenericAllocationHandle",
    "CUmemGenericAllocationHandle_v1",
    "CUmemHandleType",
    "CUmemLocation",
    "CUmemLocationType",
    "CUmemLocation_st",
    "CUmemLocation_v1",
    "CUmemOperationType",
    "CUmemPoolProps",
    "CUmemPoolProps_st",
    "CUmemPoolProps_v1",
    "CUmemPoolPtrExportData",
    "CUmemPoolPtrExportData_st",
    "CUmemPoolPtrExportData_v1",
    "CUmemPool_attribute",
    "CUmemRangeFlags",
    "CUmemRangeHandleType",
    "CUmem_advise",
    "CUmem_range_attribute",
    "CUmemcpy3DOperand",
    "CUmemcpy3DOperandType",
    "CUmemcpy3DOperand_st",
    "CUmemcpy3DOperand_v1",
    "CUmemcpyAttributes",
    "CUmemcpyAttributes_st",
    "CUmemcpyAttributes_v1",
    "CUmemcpyFlags",
    "CUmemcpySrcAccessOrder",
    "CUmemoryPool",
    "CUmemorytype",
    "CUmipmappedArray",
    "CUmodule",
    "CUmoduleLoadingMode",
    "CUmulticastGranularity_flags",
    "CUmulticastObjectProp",
    "CUmulticastObjectProp_st",
    "CUmulticastObjectProp_v1",
    "CUoccupancyB2DSize",
    "CUoccupancy_flags",
    "CUoffset3D",
    "CUoffset3D_st",
    "CUoffset3D_v1",
    "CUoutput_mode",
    "CUpointer_attribute",
    "CUprocessState",
    "CUresourceViewFormat",
    "CUresourcetype",
    "CUresult",
    "CUsharedMemoryMode",
    "CUshared_carveout",
    "CUsharedconfig",
    "CUstream",
    "CUstreamAtomicReductionDataType",
    "CUstreamAtomicReductionOpType",
    "CUstreamAttrID",
    "CUstreamAttrValue",
    "CUstreamAttrValue_v1",
    "CUstreamBatchMemOpParams",
    "CUstreamBatchMemOpParams_union",
    "CUstreamBatchMemOpParams_v1",
    "CUstreamBatchMemOpType",
    "CUstreamCallback",
    "CUstreamCaptureMode",
    "CUstreamCaptureStatus",
    "CUstreamCigCaptureParams",
    "CUstreamCigCaptureParams_st",
    "CUstreamCigDataType",
    "CUstreamCigParam",
    "CUstreamCigParam_st",
    "CUstreamMemOpAtomicReductionParams_st",
    "CUstreamMemOpFlushRemoteWritesParams_st",
    "CUstreamMemOpMemoryBarrierParams_st",
    "CUstreamMemOpWaitValueParams_st",
    "CUstreamMemOpWriteValueParams_st",
    "CUstreamMemoryBarrier_flags",
    "CUstreamUpdateCaptureDependencies_flags",
    "CUstreamWaitValue_flags",
    "CUstreamWriteValue_flags",
    "CUstream_flags",
    "CUsurfObject",
    "CUsurfObject_v1",
    "CUsurfref",
    "CUsynchronizationPolicy",
    "CUtensorMap",
    "CUtensorMapAllocClass",
    "CUtensorMapDataType",
    "CUtensorMapFloatOOBfill",
    "CUtensorMapIm2ColWideMode",
    "CUtensorMapInterleave",
    "CUtensorMapL2promotion",
    "CUtensorMapSwizzle",
    "CUtensorMap_st",
    "CUtexObject",
    "CUtexObject_v1",
    "CUtexref",
    "CUuserObject",
    "CUuserObjectRetain_flags",
    "CUuserObject_flags",
    "CUuuid",
    "CUuuid_st",
    "EGLImageKHR",
    "EGLStreamKHR",
    "EGLSyncKHR",
    "EGLint",
    "GLenum",
    "GLuint",
    "VdpDevice",
    "VdpGetProcAddress",
    "VdpOutputSurface",
    "VdpVideoSurface",
    "anon_struct0",
    "anon_struct1",
    "anon_struct2",
    "anon_struct3",
    "anon_struct4",
    "anon_struct5",
    "anon_struct6",
    "anon_struct7",
    "anon_struct8",
    "anon_struct9",
    "anon_struct10",
    "anon_struct11",
    "anon_struct12",
    "anon_struct13",
    "anon_struct14",
    "anon_struct15",
    "anon_struct16",
    "anon_struct17",
    "anon_struct18",
    "anon_struct19",
    "anon_struct20",
    "anon_struct21",
    "anon_struct22",
    "anon_struct23",
    "anon_struct24",
    "anon_struct25",
    "anon_struct26",
    "anon_struct27",
    "anon_struct28",
    "anon_struct29",
    "anon_union2",
    "anon_union4",
    "anon_union5",
    "anon_union6",
    "anon_union7",
    "anon_union8",
    "anon_union9",
    "anon_union12",
    "anon_union13",
    "anon_union14",
    "anon_union16",
    "anon_union22",
    "anon_union24",
    "cl_context_flags",
    "cl_event_flags",
    "cuArray3DCreate",
    "cuArray3DGetDescriptor",
    "cuArrayCreate",
    "cuArrayDestroy",
    "cuArrayGetDescriptor",
    "cuArrayGetMemoryRequirements",
    "cuArrayGetPlane",
    "cuArrayGetSparseProperties",
    "cuCheckpointOperationComplete",
    "cuCheckpointProcessCheckpoint",
    "cuCheckpointProcessGetRestoreThreadId",
    "cuCheckpointProcessGetState",
    "cuCheckpointProcessLock",
    "cuCheckpointProcessRestore",
    "cuCheckpointProcessUnlock",
    "cuCoredumpDeregisterCompleteCallback",
    "cuCoredumpDeregisterStartCallback",
    "cuCoredumpGetAttribute",
    "cuCoredumpGetAttributeGlobal",
    "cuCoredumpRegisterCompleteCallback",
    "cuCoredumpRegisterStartCallback",
    "cuCoredumpSetAttribute",
    "cuCoredumpSetAttributeGlobal",
    "cuCtxAttach",
    "cuCtxCreate",
    "cuCtxDestroy",
    "cuCtxDetach",
    "cuCtxDisablePeerAccess",
    "cuCtxEnablePeerAccess",
    "cuCtxFromGreenCtx",
    "cuCtxGetApiVersion",
    "cuCtxGetCacheConfig",
    "cuCtxGetCurrent",
    "cuCtxGetDevResource",
    "cuCtxGetDevice",
    "cuCtxGetDevice_v2",
    "cuCtxGetExecAffinity",
    "cuCtxGetFlags",
    "cuCtxGetId",
    "cuCtxGetLimit",
    "cuCtxGetSharedMemConfig",
    "cuCtxGetStreamPriorityRange",
    "cuCtxPopCurrent",
    "cuCtxPushCurrent",
    "cuCtxRecordEvent",
    "cuCtxResetPersistingL2Cache",
    "cuCtxSetCacheConfig",
    "cuCtxSetCurrent",
    "cuCtxSetFlags",
    "cuCtxSetLimit",
    "cuCtxSetSharedMemConfig",
    "cuCtxSynchronize",
    "cuCtxSynchronize_v2",
    "cuCtxWaitEvent",
    "cuDestroyExternalMemory",
    "cuDestroyExternalSemaphore",
    "cuDevResourceGenerateDesc",
    "cuDevSmResourceSplit",
    "cuDevSmResourceSplitByCount",
    "cuDeviceCanAccessPeer",
    "cuDeviceComputeCapability",
    "cuDeviceGet",
    "cuDeviceGetAttribute",
    "cuDeviceGetByPCIBusId",
    "cuDeviceGetCliqueCount",
    "cuDeviceGetCliqueInfo",
    "cuDeviceGetCount",
    "cuDeviceGetDefaultMemPool",
    "cuDeviceGetDevResource",
    "cuDeviceGetExecAffinitySupport",
    "cuDeviceGetFabricClusterUuid",
    "cuDeviceGetGraphMemAttribute",
    "cuDeviceGetHostAtomicCapabilities",
    "cuDeviceGetLuid",
    "cuDeviceGetMemPool",
    "cuDeviceGetName",
    "cuDeviceGetNvSciSyncAttributes",
    "cuDeviceGetP2PAtomicCapabilities",
    "cuDeviceGetP2PAttribute",
    "cuDeviceGetPCIBusId",
    "cuDeviceGetProperties",
    "cuDeviceGetTexture1DLinearMaxWidth",
    "cuDeviceGetUuid",
    "cuDeviceGraphMemTrim",
    "cuDevicePrimaryCtxGetState",
    "cuDevicePrimaryCtxRelease",
    "cuDevicePrimaryCtxReset",
    "cuDevicePrimaryCtxRetain",
    "cuDevicePrimaryCtxSetFlags",
    "cuDeviceRegisterAsyncNotification",
    "cuDeviceSetGraphMemAttribute",
    "cuDeviceSetMemPool",
    "cuDeviceTotalMem",
    "cuDeviceUnregisterAsyncNotification",
    "cuDriverGetVersion",
    "cuEGLStreamConsumerAcquireFrame",
    "cuEGLStreamConsumerConnect",
    "cuEGLStreamConsumerConnectWithFlags",
    "cuEGLStreamConsumerDisconnect",
    "cuEGLStreamConsumerReleaseFrame",
    "cuEGLStreamProducerConnect",
    "cuEGLStreamProducerDisconnect",
    "cuEGLStreamProducerPresentFrame",
    "cuEGLStreamProducerReturnFrame",
    "cuEventCreate",
    "cuEventCreateFromEGLSync",
    "cuEventDestroy",
    "cuEventElapsedTime",
    "cuEventQuery",
    "cuEventRecord",
    "cuEventRecordWithFlags",
    "cuEventSynchronize",
    "cuExternalMemoryGetMappedBuffer",
    "cuExternalMemoryGetMappedMipmappedArray",
    "cuFabricCpyBatchAsync",
    "cuFlushGPUDirectRDMAWrites",
    "cuFuncGetAttribute",
    "cuFuncGetModule",
    "cuFuncGetName",
    "cuFuncGetParamCount",
    "cuFuncGetParamInfo",
    "cuFuncIsLoaded",
    "cuFuncLoad",
    "cuFuncSetAttribute",
    "cuFuncSetBlockShape",
    "cuFuncSetCacheConfig",
    "cuFuncSetSharedMemConfig",
    "cuFuncSetSharedSize",
    "cuGLGetDevices",
    "cuGetErrorName",
    "cuGetErrorString",
    "cuGetExportTable",
    "cuGetProcAddress",
    "cuGraphAddBatchMemOpNode",
    "cuGraphAddChildGraphNode",
    "cuGraphAddDependencies",
    "cuGraphAddEmptyNode",
    "cuGraphAddEventRecordNode",
    "cuGraphAddEventWaitNode",
    "cuGraphAddExternalSemaphoresSignalNode",
    "cuGraphAddExternalSemaphoresWaitNode",
    "cuGraphAddHostNode",
    "cuGraphAddKernelNode",
    "cuGraphAddMemAllocNode",
    "cuGraphAddMemFreeNode",
    "cuGraphAddMemcpyNode",
    "cuGraphAddMemsetNode",
    "cuGraphAddNode",
    "cuGraphAddNode_v3",
    "cuGraphBatchMemOpNodeGetParams",
    "cuGraphBatchMemOpNodeSetParams",
    "cuGraphChildGraphNodeGetGraph",
    "cuGraphClone",
    "cuGraphConditionalHandleCreate",
    "cuGraphCreate",
    "cuGraphDebugDotPrint",
    "cuGraphDestroy",
    "cuGraphDestroyNode",
    "cuGraphEventRecordNodeGetEvent",
    "cuGraphEventRecordNodeSetEvent",
    "cuGraphEventWaitNodeGetEvent",
    "cuGraphEventWaitNodeSetEvent",
    "cuGraphExecBatchMemOpNodeSetParams",
    "cuGraphExecChildGraphNodeSetParams",
    "cuGraphExecDestroy",
    "cuGraphExecEventRecordNodeSetEvent",
    "cuGraphExecEventWaitNodeSetEvent",
    "cuGraphExecExternalSemaphoresSignalNodeSetParams",
    "cuGraphExecExternalSemaphoresWaitNodeSetParams",
    "cuGraphExecGetFlags",
    "cuGraphExecGetId",
    "cuGraphExecHostNodeSetParams",
    "cuGraphExecKernelNodeSetParams",
    "cuGraphExecMemcpyNodeSetParams",
    "cuGraphExecMemsetNodeSetParams",
    "cuGraphExecNodeSetParams",
    "cuGraphExecUpdate",
    "cuGraphExternalSemaphoresSignalNodeGetParams",
    "cuGraphExternalSemaphoresSignalNodeSetParams",
    "cuGraphExternalSemaphoresWaitNodeGetParams",
    "cuGraphExternalSemaphoresWaitNodeSetParams",
    "cuGraphGetEdges",
    "cuGraphGetId",
    "cuGraphGetNodes",
    "cuGraphGetRootNodes",
    "cuGraphHostNodeGetParams",
    "cuGraphHostNodeSetParams",
    "cuGraphInstantiate",
    "cuGraphInstantiateWithParams",
    "cuGraphKernelNodeCopyAttributes",
    "cuGraphKernelNodeGetAttribute",
    "cuGraphKernelNodeGetParams",
    "cuGraphKernelNodeSetAttribute",
    "cuGraphKernelNodeSetParams",
    "cuGraphLaunch",
    "cuGraphMemAllocNodeGetParams",
    "cuGraphMemFreeNodeGetParams",
    "cuGraphMemcpyNodeGetParams",
    "cuGraphMemcpyNodeSetParams",
    "cuGraphMemsetNodeGetParams",
    "cuGraphMemsetNodeSetParams",
    "cuGraphNodeFindInClone",
    "cuGraphNodeGetContainingGraph",
    "cuGraphNodeGetDependencies",
    "cuGraphNodeGetDependentNodes",
    "cuGraphNodeGetEnabled",
    "cuGraphNodeGetLocalId",
    "cuGraphNodeGetParams",
    "cuGraphNodeGetToolsId",
    "cuGraphNodeGetType",
    "cuGraphNodeSetEnabled",
    "cuGraphNodeSetParams",
    "cuGraphNodeSetParams_v2",
    "cuGraphReleaseUserObject",
    "cuGraphRemoveDependencies",
    "cuGraphRetainUserObject",
    "cuGraphUpload",
    "cuGraphicsEGLRegisterImage",
    "cuGraphicsGLRegisterBuffer",
    "cuGraphicsGLRegisterImage",
    "cuGraphicsMapResources",
    "cuGraphicsResourceGetMappedEglFrame",
    "cuGraphicsResourceGetMappedMipmappedArray",
    "cuGraphicsResourceGetMappedPointer",
    "cuGraphicsResourceSetMapFlags",
    "cuGraphicsSubResourceGetMappedArray",
    "cuGraphicsUnmapResources",
    "cuGraphicsUnregisterResource",
    "cuGraphicsVDPAURegisterOutputSurface",
    "cuGraphicsVDPAURegisterVideoSurface",
    "cuGreenCtxCreate",
    "cuGreenCtxDestroy",
    "cuGreenCtxGetDevResource",
    "cuGreenCtxGetId",
    "cuGreenCtxRecordEvent",
    "cuGreenCtxStreamCreate",
    "cuGreenCtxWaitEvent",
    "cuImportExternalMemory",
    "cuImportExternalSemaphore",
    "cuInit",
    "cuIpcCloseMemHandle",
    "cuIpcGetEventHandle",
    "cuIpcGetMemHandle",
    "cuIpcOpenEventHandle",
    "cuIpcOpenMemHandle",
    "cuKernelGetAttribute",
    "cuKernelGetFunction",
    "cuKernelGetLibrary",
    "cuKernelGetName",
    "cuKernelGetParamCount",
    "cuKernelGetParamInfo",
    "cuKernelSetAttribute",
    "cuKernelSetCacheConfig",
    "cuLaunch",
    "cuLaunchCooperativeKernel",
    "cuLaunchCooperativeKernelMultiDevice",
    "cuLaunchGrid",
    "cuLaunchGridAsync",
    "cuLaunchHostFunc",
    "cuLaunchHostFunc_v2",
    "cuLaunchKernel",
    "cuLaunchKernelEx",
    "cuLibraryEnumerateKernels",
    "cuLibraryGetGlobal",
    "cuLibraryGetKernel",
    "cuLibraryGetKernelCount",
    "cuLibraryGetManaged",
    "cuLibraryGetModule",
    "cuLibraryGetUnifiedFunction",
    "cuLibraryLoadData",
    "cuLibraryLoadFromFile",
    "cuLibraryUnload",
    "cuLinkAddData",
    "cuLinkAddFile",
    "cuLinkComplete",
    "cuLinkCreate",
    "cuLinkDestroy",
    "cuLogicalEndpointAddDevice",
    "cuLogicalEndpointBindAddr",
    "cuLogicalEndpointBindMem",
    "cuLogicalEndpointCreate",
    "cuLogicalEndpointDestroy",
    "cuLogicalEndpointExport",
    "cuLogicalEndpointGetLimits",
    "cuLogicalEndpointIdRelease",
    "cuLogicalEndpointIdReserve",
    "cuLogicalEndpointImport",
    "cuLogicalEndpointQuery",
    "cuLogicalEndpointUnbind",
    "cuLogsCurrent",
    "cuLogsDumpToFile",
    "cuLogsDumpToMemory",
    "cuLogsRegisterCallback",
    "cuLogsUnregisterCallback",
    "cuMemAddressFree",
    "cuMemAddressReserve",
    "cuMemAdvise",
    "cuMemAlloc",
    "cuMemAllocAsync",
    "cuMemAllocFromPoolAsync",
    "cuMemAllocHost",
    "cuMemAllocManaged",
    "cuMemAllocPitch",
    "cuMemBatchDecompressAsync",
    "cuMemCreate",
    "cuMemDiscardAndPrefetchBatchAsync",
    "cuMemDiscardBatchAsync",
    "cuMemExportToShareableHandle",
    "cuMemFree",
    "cuMemFreeAsync",
    "cuMemFreeHost",
    "cuMemGetAccess",
    "cuMemGetAddressRange",
    "cuMemGetAllocationGranularity",
    "cuMemGetAllocationPropertiesFromHandle",
    "cuMemGetDefaultMemPool",
    "cuMemGetHandleForAddressRange",
    "cuMemGetInfo",
    "cuMemGetLocationInfo",
    "cuMemGetMemPool",
    "cuMemHostAlloc",
    "cuMemHostGetDevicePointer",
    "cuMemHostGetFlags",
    "cuMemHostRegister",
    "cuMemHostUnregister",
    "cuMemImportFromShareableHandle",
    "cuMemMap",
    "cuMemMapArrayAsync",
    "cuMemPoolCreate",
    "cuMemPoolDestroy",
    "cuMemPoolExportPointer",
    "cuMemPoolExportToShareableHandle",
    "cuMemPoolGetAccess",
    "cuMemPoolGetAttribute",
    "cuMemPoolImportFromShareableHandle",
    "cuMemPoolImportPointer",
    "cuMemPoolSetAccess",
    "cuMemPoolSetAttribute",
    "cuMemPoolTrimTo",
    "cuMemPrefetchAsync",
    "cuMemPrefetchBatchAsync",
    "cuMemRangeGetAttribute",
    "cuMemRangeGetAttributes",
    "cuMemRelease",
    "cuMemRetainAllocationHandle",
    "cuMemSetAccess",
    "cuMemSetMemPool",
    "cuMemUnmap",
    "cuMemcpy",
    "cuMemcpy2D",
    "cuMemcpy2DAsync",
    "cuMemcpy2DUnaligned",
    "cuMemcpy3D",
    "cuMemcpy3DAsync",
    "cuMemcpy3DBatchAsync",
    "cuMemcpy3DPeer",
    "cuMemcpy3DPeerAsync",
    "cuMemcpy3DWithAttributesAsync",
    "cuMemcpyAsync",
    "cuMemcpyAtoA",
    "cuMemcpyAtoD",
    "cuMemcpyAtoH",
    "cuMemcpyAtoHAsync",
    "cuMemcpyBatchAsync",
    "cuMemcpyDtoA",
    "cuMemcpyDtoD",
    "cuMemcpyDtoDAsync",
    "cuMemcpyDtoH",
    "cuMemcpyDtoHAsync",
    "cuMemcpyHtoA",
    "cuMemcpyHtoAAsync",
    "cuMemcpyHtoD",
    "cuMemcpyHtoDAsync",
    "cuMemcpyPeer",
    "cuMemcpyPeerAsync",
    "cuMemcpyWithAttributesAsync",
    "cuMemsetD2D8",
    "cuMemsetD2D8Async",
    "cuMemsetD2D16",
    "cuMemsetD2D16Async",
    "cuMemsetD2D32",
    "cuMemsetD2D32Async",
    "cuMemsetD8",
    "cuMemsetD8Async",
    "cuMemsetD16",
    "cuMemsetD16Async",
    "cuMemsetD32",
    "cuMemsetD32Async",
    "cuMipmappedArrayCreate",
    "cuMipmappedArrayDestroy",
    "cuMipmappedArrayGetLevel",
    "cuMipmappedArrayGetMemoryRequirements",
    "cuMipmappedArrayGetSparseProperties",
    "cuModuleEnumerateFunctions",
    "cuModuleGetFunction",
    "cuModuleGetFunctionCount",
    "cuModuleGetGlobal",
    "cuModuleGetLoadingMode",
    "cuModuleGetSurfRef",
    "cuModuleGetTexRef",
    "cuModuleLoad",
    "cuModuleLoadData",
    "cuModuleLoadDataEx",
    "cuModuleLoadFatBinary",
    "cuModuleUnload",
    "cuMulticastAddDevice",
    "cuMulticastBindAddr",
    "cuMulticastBindAddr_v2",
    "cuMulticastBindMem",
    "cuMulticastBindMem_v2",
    "cuMulticastCreate",
    "cuMulticastGetGranularity",
    "cuMulticastUnbind",
    "cuOccupancyAvailableDynamicSMemPerBlock",
    "cuOccupancyMaxActiveBlocksPerMultiprocessor",
    "cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags",
    "cuOccupancyMaxActiveClusters",
    "cuOccupancyMaxPotentialBlockSize",
    "cuOccupancyMaxPotentialBlockSizeWithFlags",
    "cuOccupancyMaxPotentialClusterSize",
    "cuParamSetSize",
    "cuParamSetTexRef",
    "cuParamSetf",
    "cuParamSeti",
    "cuParamSetv",
    "cuPointerGetAttribute",
    "cuPointerGetAttributes",
    "cuPointerSetAttribute",
    "cuProfilerStart",
    "cuProfilerStop",
    "cuSignalExternalSemaphoresAsync",
    "cuStreamAddCallback",
    "cuStreamAttachMemAsync",
    "cuStreamBatchMemOp",
    "cuStreamBeginCapture",
    "cuStreamBeginCaptureToCig",
    "cuStreamBeginCaptureToGraph",
    "cuStreamBeginRecaptureToGraph",
    "cuStreamCopyAttributes",
    "cuStreamCreate",
    "cuStreamCreateWithPriority",
    "cuStreamDestroy",
    "cuStreamEndCapture",
    "cuStreamEndCaptureToCig",
    "cuStreamGetAttribute",
    "cuStreamGetCaptureInfo",
    "cuStreamGetCtx",
    "cuStreamGetCtx_v2",
    "cuStreamGetDevResource",
    "cuStreamGetDevice",
    "cuStreamGetFlags",
    "cuStreamGetGreenCtx",
    "cuStreamGetId",
    "cuStreamGetPriority",
    "cuStreamIsCapturing",
    "cuStreamQuery",
    "cuStreamSetAttribute",
    "cuStreamSynchronize",
    "cuStreamUpdateCaptureDependencies",
    "cuStreamWaitEvent",
    "cuStreamWaitValue32",
    "cuStreamWaitValue64",
    "cuStreamWriteValue32",
    "cuStreamWriteValue64",
    "cuSurfObjectCreate",
    "cuSurfObjectDestroy",
    "cuSurfObjectGetResourceDesc",
    "cuSurfRefGetArray",
    "cuSurfRefSetArray",
    "cuTensorMapEncodeIm2col",
    "cuTensorMapEncodeIm2colWide",
    "cuTensorMapEncodeTiled",
    "cuTensorMapReplaceAddress",
    "cuTensorMapSetAllocationClass",
    "cuTexObjectCreate",
    "cuTexObjectDestroy",
    "cuTexObjectGetResourceDesc",
    "cuTexObjectGetResourceViewDesc",
    "cuTexObjectGetTextureDesc",
    "cuTexRefCreate",
    "cuTexRefDestroy",
    "cuTexRefGetAddress",
    "cuTexRefGetAddressMode",
    "cuTexRefGetArray",
    "cuTexRefGetBorderColor",
    "cuTexRefGetFilterMode",
    "cuTexRefGetFlags",
    "cuTexRefGetFormat",
    "cuTexRefGetMaxAnisotropy",
    "cuTexRefGetMipmapFilterMode",
    "cuTexRefGetMipmapLevelBias",
    "cuTexRefGetMipmapLevelClamp",
    "cuTexRefGetMipmappedArray",
    "cuTexRefSetAddress",
    "cuTexRefSetAddress2D",
    "cuTexRefSetAddressMode",
    "cuTexRefSetArray",
    "cuTexRefSetBorderColor",
    "cuTexRefSetFilterMode",
    "cuTexRefSetFlags",
    "cuTexRefSetFormat",
    "cuTexRefSetMaxAnisotropy",
    "cuTexRefSetMipmapFilterMode",
    "cuTexRefSetMipmapLevelBias",
    "cuTexRefSetMipmapLevelClamp",
    "cuTexRefSetMipmappedArray",
    "cuThreadExchangeStreamCaptureMode",
    "cuUserObjectCreate",
    "cuUserObjectRelease",
    "cuUserObjectRetain",
    "cuVDPAUCtxCreate",
    "cuVDPAUGetDevice",
    "cuWaitExternalSemaphoresAsync",
    "cuuint32_t",
    "cuuint64_t",
    "sizeof",
]
CUDA_VERSION: Final = 13050
CU_IPC_HANDLE_SIZE: Final = 64
CU_STREAM_LEGACY: Final = 1
CU_STREAM_PER_THREAD: Final = 2
CU_COMPUTE_ACCELERATED_TARGET_BASE: Final = 65536
CU_COMPUTE_FAMILY_TARGET_BASE: Final = 131072
CU_GRAPH_COND_ASSIGN_DEFAULT: Final = 1
CU_GRAPH_KERNEL_NODE_PORT_DEFAULT: Final = 0
CU_GRAPH_KERNEL_NODE_PORT_PROGRAMMATIC: Final = 1
CU_GRAPH_KERNEL_NODE_PORT_LAUNCH_ORDER: Final = 2
CU_KERNEL_NODE_ATTRIBUTE_ACCESS_POLICY_WINDOW: Final = 1
CU_KERNEL_NODE_ATTRIBUTE_COOPERATIVE: Final = 2
CU_KERNEL_NODE_ATTRIBUTE_CLUSTER_DIMENSION: Final = 4
CU_KERNEL_NODE_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE: Final = 5
CU_KERNEL_NODE_ATTRIBUTE_PRIORITY: Final = 8
CU_KERNEL_NODE_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP: Final = 9
CU_KERNEL_NODE_ATTRIBUTE_MEM_SYNC_DOMAIN: Final = 10
CU_KERNEL_NODE_ATTRIBUTE_PREFERRED_CLUSTER_DIMENSION: Final = 11
CU_KERNEL_NODE_ATTRIBUTE_DEVICE_UPDATABLE_KERNEL_NODE: Final = 13
CU_KERNEL_NODE_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT: Final = 14
CU_STREAM_ATTRIBUTE_ACCESS_POLICY_WINDOW: Final = 1
CU_STREAM_ATTRIBUTE_SYNCHRONIZATION_POLICY: Final = 3
CU_STREAM_ATTRIBUTE_PRIORITY: Final = 8
CU_STREAM_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP: Final = 9
CU_STREAM_ATTRIBUTE_MEM_SYNC_DOMAIN: Final = 10
CU_MEMHOSTALLOC_PORTABLE: Final = 1
CU_MEMHOSTALLOC_DEVICEMAP: Final = 2
CU_MEMHOSTALLOC_WRITECOMBINED: Final = 4
CU_MEMHOSTREGISTER_PORTABLE: Final = 1
CU_MEMHOSTREGISTER_DEVICEMAP: Final = 2
CU_MEMHOSTREGISTER_IOMEMORY: Final = 4
CU_MEMHOSTREGISTER_READ_ONLY: Final = 8
CU_ARRAY_SPARSE_PROPERTIES_SINGLE_MIPTAIL: Final = 1
CU_TENSOR_MAP_NUM_QWORDS: Final = 16
CUDA_EXTERNAL_MEMORY_DEDICATED: Final = 1
CUDA_EXTERNAL_SEMAPHORE_SIGNAL_SKIP_NVSCIBUF_MEMSYNC: Final = 1
CUDA_EXTERNAL_SEMAPHORE_WAIT_SKIP_NVSCIBUF_MEMSYNC: Final = 2
CUDA_NVSCISYNC_ATTR_SIGNAL: Final = 1
CUDA_NVSCISYNC_ATTR_WAIT: Final = 2
CU_MEM_CREATE_USAGE_TILE_POOL: Final = 1
CU_MEM_CREATE_USAGE_HW_DECOMPRESS: Final = 2
CU_MEM_CREATE_USAGE_GPU_DIRECT_RDMA_OVER_PCIE: Final = 4
CU_MEM_POOL_CREATE_USAGE_HW_DECOMPRESS: Final = 2
CUDA_COOPERATIVE_LAUNCH_MULTI_DEVICE_NO_PRE_LAUNCH_SYNC: Final = 1
CUDA_COOPERATIVE_LAUNCH_MULTI_DEVICE_NO_POST_LAUNCH_SYNC: Final = 2
CUDA_ARRAY3D_LAYERED: Final = 1
CUDA_ARRAY3D_2DARRAY: Final = 1
CUDA_ARRAY3D_SURFACE_LDST: Final = 2
CUDA_ARRAY3D_CUBEMAP: Final = 4
CUDA_ARRAY3D_TEXTURE_GATHER: Final = 8
CUDA_ARRAY3D_DEPTH_TEXTURE: Final = 16
CUDA_ARRAY3D_COLOR_ATTACHMENT: Final = 32
CUDA_ARRAY3D_SPARSE: Final = 64
CUDA_ARRAY3D_DEFERRED_MAPPING: Final = 128
CUDA_ARRAY3D_VIDEO_ENCODE_DECODE: Final = 256
CU_TRSA_OVERRIDE_FORMAT: Final = 1
CU_TRSF_READ_AS_INTEGER: Final = 1
CU_TRSF_NORMALIZED_COORDINATES: Final = 2
CU_TRSF_SRGB: Final = 16
CU_TRSF_DISABLE_TRILINEAR_OPTIMIZATION: Final = 32
CU_TRSF_SEAMLESS_CUBEMAP: Final = 64
CU_LAUNCH_KERNEL_REQUIRED_BLOCK_DIM: Final = 1
CU_LAUNCH_PARAM_END_AS_INT: Final = 0
CU_LAUNCH_PARAM_END: Final = 0
CU_LAUNCH_PARAM_BUFFER_POINTER_AS_INT: Final = 1
CU_LAUNCH_PARAM_BUFFER_POINTER: Final = 1
CU_LAUNCH_PARAM_BUFFER_SIZE_AS_INT: Final = 2
CU_LAUNCH_PARAM_BUFFER_SIZE: Final = 2
CU_PARAM_TR_DEFAULT: Final = -1
CU_DEVICE_CPU: Final = -1
CU_DEVICE_INVALID: Final = -2
CU_DEV_SM_RESOURCE_GROUP_LOCALITY_DOMAIN_ID_ANY: Final = 4294967295
MAX_PLANES: Final = 3
CUDA_EGL_INFINITE_TIMEOUT: Final = 4294967295
_CUdeviceLike: TypeAlias = CUdevice_v1 | CUdevice | _t.RawHandle | None
_CUmemoryPoolLike: TypeAlias = CUmemoryPool | _runtime.cudaMemPool_t | _t.RawHandle | None
_CUcontextLike: TypeAlias = CUcontext | CUgreenCtx | _runtime.cudaExecutionContext_t | _t.RawHandle | None
_CUeventLike: TypeAlias = CUevent | _runtime.cudaEvent_t | _t.RawHandle | None
_CUmoduleLike: TypeAlias = CUmodule | _t.RawHandle | None
_CUlinkStateLike: TypeAlias = CUlinkState | _t.RawHandle | None
_CUlibraryLike: TypeAlias = CUlibrary | _runtime.cudaLibrary_t | _t.RawHandle | None
_CUkernelLike: TypeAlias = CUfunction | CUkernel | _runtime.cudaFunction_t | _runtime.cudaKernel_t | _t.RawHandle | None
_CUdeviceptrLike: TypeAlias = CUdeviceptr_v2 | CUdeviceptr | _t.RawHandle | _t.Address | None
_CUasyncCallbackLike: TypeAlias = (
    CUasyncCallback
    | _runtime.cudaAsyncCallback
    | Callable[[CUasyncNotificationInfo, Any, CUasyncCallbackHandle], object]
    | _t.CFunction
    | _t.RawHandle
    | None
)
_CUasyncCallbackHandleLike: TypeAlias = CUasyncCallbackHandle | _runtime.cudaAsyncCallbackHandle_t | _t.RawHandle | None
_CUarrayLike: TypeAlias = CUarray | _runtime.cudaArray_t | _runtime.cudaArray_const_t | _t.RawHandle | None
_CUstreamLike: TypeAlias = CUstream | _runtime.cudaStream_t | _t.RawHandle | None
_CUmipmappedArrayLike: TypeAlias = (
    CUmipmappedArray | _runtime.cudaMipmappedArray_t | _runtime.cudaMipmappedArray_const_t | _t.RawHandle | None
)
_CUmemGenericAllocationHandleLike: TypeAlias = (
    CUmemGenericAllocationHandle_v1 | CUmemGenericAllocationHandle | _t.RawHandle | _t.Address | None
)
_CUlogicalEndpointIdLike: TypeAlias = CUlogicalEndpointId | _t.RawHandle | None
_CUstreamCallbackLike: TypeAlias = (
    CUstreamCallback
    | _runtime.cudaStreamCallback_t
    | Callable[[CUstream, CUresult, Any], object]
    | _t.CFunction
    | _t.RawHandle
    | None
)
_CUgraphRecaptureCallbackLike: TypeAlias = (
    CUgraphRecaptureCallback
    | Callable[[Any, CUgraphNode, CUgraphNodeParams, CUgraphNodeParams, CUgraphRecaptureStatus], int | None]
    | _t.CFunction
    | _t.RawHandle
    | None
)
_CUgraphLike: TypeAlias = CUgraph | _runtime.cudaGraph_t | _t.RawHandle | None
_CUgraphNodeLike: TypeAlias = CUgraphNode | _runtime.cudaGraphNode_t | _t.RawHandle | None
_CUexternalMemoryLike: TypeAlias = CUexternalMemory | _runtime.cudaExternalMemory_t | _t.RawHandle | None
_CUexternalSemaphoreLike: TypeAlias = CUexternalSemaphore | _runtime.cudaExternalSemaphore_t | _t.RawHandle | None
_CUfunctionLike: TypeAlias = (
    CUfunction | CUkernel | _runtime.cudaFunction_t | _runtime.cudaKernel_t | _t.RawHandle | None
)
_CUhostFnLike: TypeAlias = (
    CUhostFn | _runtime.cudaHostFn_t | Callable[[Any], object] | _t.CFunction | _t.RawHandle | None
)
_CUtexrefLike: TypeAlias = CUtexref | _t.RawHandle | None
_CUgraphExecLike: TypeAlias = CUgraphExec | _runtime.cudaGraphExec_t | _t.RawHandle | None
_CUuserObjectLike: TypeAlias = CUuserObject | _runtime.cudaUserObject_t | _t.RawHandle | None
_CUoccupancyB2DSizeLike: TypeAlias = (
    CUoccupancyB2DSize | Callable[[int], int | None] | _t.CFunction | _t.RawHandle | None
)
_CUsurfrefLike: TypeAlias = CUsurfref | _t.RawHandle | None
_CUtexObjectLike: TypeAlias = (
    CUtexObject_v1 | CUtexObject | _runtime.cudaTextureObject_t | _t.RawHandle | _t.Address | None
)
_CUsurfObjectLike: TypeAlias = (
    CUsurfObject_v1 | CUsurfObject | _runtime.cudaSurfaceObject_t | _t.RawHandle | _t.Address | None
)
_CUgraphicsResourceLike: TypeAlias = CUgraphicsResource | _runtime.cudaGraphicsResource_t | _t.RawHandle | None
_CUcoredumpStatusCallbackLike: TypeAlias = (
    CUcoredumpStatusCallback | Callable[[Any, int, CUdevice], object] | _t.CFunction | _t.RawHandle | None
)
_CUcoredumpCallbackHandleLike: TypeAlias = CUcoredumpCallbackHandle | _t.RawHandle | None
_CUdevResourceDescLike: TypeAlias = CUdevResourceDesc | _runtime.cudaDevResourceDesc_t | _t.RawHandle | None
_CUgreenCtxLike: TypeAlias = CUgreenCtx | _runtime.cudaExecutionContext_t | _t.RawHandle | None
_CUlogsCallbackLike: TypeAlias = (
    CUlogsCallback
    | _runtime.cudaLogsCallback_t
    | Callable[[Any, CUlogLevel, bytes, int], object]
    | _t.CFunction
    | _t.RawHandle
    | None
)
_CUlogsCallbackHandleLike: TypeAlias = CUlogsCallbackHandle | _runtime.cudaLogsCallbackHandle | _t.RawHandle | None
_CUlogIteratorLike: TypeAlias = CUlogIterator | _runtime.cudaLogIterator | _t.RawHandle | None
_CUcheckpointOperationHandleLike: TypeAlias = CUcheckpointOperationHandle | _t.RawHandle | None
_EGLImageKHRLike: TypeAlias = EGLImageKHR | _runtime.EGLImageKHR | _t.RawHandle | None
_EGLStreamKHRLike: TypeAlias = EGLStreamKHR | _runtime.EGLStreamKHR | _t.RawHandle | None
_CUeglStreamConnectionLike: TypeAlias = CUeglStreamConnection | _runtime.cudaEglStreamConnection | _t.RawHandle | None
_EGLSyncKHRLike: TypeAlias = EGLSyncKHR | _runtime.EGLSyncKHR | _t.RawHandle | None
_VdpDeviceLike: TypeAlias = VdpDevice | _runtime.VdpDevice | _t.RawHandle | None
_VdpVideoSurfaceLike: TypeAlias = VdpVideoSurface | _runtime.VdpVideoSurface | _t.RawHandle | None
_VdpOutputSurfaceLike: TypeAlias = VdpOutputSurface | _runtime.VdpOutputSurface | _t.RawHandle | None
_CUgraphConditionalHandleLike: TypeAlias = (
    CUgraphConditionalHandle | _runtime.cudaGraphConditionalHandle | _t.RawHandle | _t.Address | None
)
_CUgraphDeviceNodeLike: TypeAlias = CUgraphDeviceNode | _runtime.cudaGraphDeviceNode_t | _t.RawHandle | None

class CUipcMem_flags(_Enum):
    CU_IPC_MEM_LAZY_ENABLE_PEER_ACCESS: ClassVar[CUipcMem_flags]

class CUmemAttach_flags(_Enum):
    CU_MEM_ATTACH_GLOBAL: ClassVar[CUmemAttach_flags]
    CU_MEM_ATTACH_HOST: ClassVar[CUmemAttach_flags]
    CU_MEM_ATTACH_SINGLE: ClassVar[CUmemAttach_flags]

class CUctx_flags(_Enum):
    CU_CTX_SCHED_AUTO: ClassVar[CUctx_flags]
    CU_CTX_SCHED_SPIN: ClassVar[CUctx_flags]
    CU_CTX_SCHED_YIELD: ClassVar[CUctx_flags]
    CU_CTX_SCHED_BLOCKING_SYNC: ClassVar[CUctx_flags]
    CU_CTX_BLOCKING_SYNC: ClassVar[CUctx_flags]
    CU_CTX_SCHED_MASK: ClassVar[CUctx_flags]
    CU_CTX_MAP_HOST: ClassVar[CUctx_flags]
    CU_CTX_LMEM_RESIZE_TO_MAX: ClassVar[CUctx_flags]
    CU_CTX_COREDUMP_ENABLE: ClassVar[CUctx_flags]
    CU_CTX_USER_COREDUMP_ENABLE: ClassVar[CUctx_flags]
    CU_CTX_SYNC_MEMOPS: ClassVar[CUctx_flags]
    CU_CTX_FLAGS_MASK: ClassVar[CUctx_flags]

class CUevent_sched_flags(_Enum):
    CU_EVENT_SCHED_AUTO: ClassVar[CUevent_sched_flags]
    CU_EVENT_SCHED_SPIN: ClassVar[CUevent_sched_flags]
    CU_EVENT_SCHED_YIELD: ClassVar[CUevent_sched_flags]
    CU_EVENT_SCHED_BLOCKING_SYNC: ClassVar[CUevent_sched_flags]

class cl_event_flags(_Enum):
    NVCL_EVENT_SCHED_AUTO: ClassVar[cl_event_flags]
    NVCL_EVENT_SCHED_SPIN: ClassVar[cl_event_flags]
    NVCL_EVENT_SCHED_YIELD: ClassVar[cl_event_flags]
    NVCL_EVENT_SCHED_BLOCKING_SYNC: ClassVar[cl_event_flags]

class cl_context_flags(_Enum):
    NVCL_CTX_SCHED_AUTO: ClassVar[cl_context_flags]
    NVCL_CTX_SCHED_SPIN: ClassVar[cl_context_flags]
    NVCL_CTX_SCHED_YIELD: ClassVar[cl_context_flags]
    NVCL_CTX_SCHED_BLOCKING_SYNC: ClassVar[cl_context_flags]

class CUhostTaskSyncMode(_Enum):
    CU_HOST_TASK_BLOCKING: ClassVar[CUhostTaskSyncMode]
    CU_HOST_TASK_SPINWAIT: ClassVar[CUhostTaskSyncMode]

class CUstream_flags(_Enum):
    CU_STREAM_DEFAULT: ClassVar[CUstream_flags]
    CU_STREAM_NON_BLOCKING: ClassVar[CUstream_flags]

class CUevent_flags(_Enum):
    CU_EVENT_DEFAULT: ClassVar[CUevent_flags]
    CU_EVENT_BLOCKING_SYNC: ClassVar[CUevent_flags]
    CU_EVENT_DISABLE_TIMING: ClassVar[CUevent_flags]
    CU_EVENT_INTERPROCESS: ClassVar[CUevent_flags]

class CUevent_record_flags(_Enum):
    CU_EVENT_RECORD_DEFAULT: ClassVar[CUevent_record_flags]
    CU_EVENT_RECORD_EXTERNAL: ClassVar[CUevent_record_flags]

class CUevent_wait_flags(_Enum):
    CU_EVENT_WAIT_DEFAULT: ClassVar[CUevent_wait_flags]
    CU_EVENT_WAIT_EXTERNAL: ClassVar[CUevent_wait_flags]

class CUatomicOperation(_Enum):
    CU_ATOMIC_OPERATION_INTEGER_ADD: ClassVar[CUatomicOperation]
    CU_ATOMIC_OPERATION_INTEGER_MIN: ClassVar[CUatomicOperation]
    CU_ATOMIC_OPERATION_INTEGER_MAX: ClassVar[CUatomicOperation]
    CU_ATOMIC_OPERATION_INTEGER_INCREMENT: ClassVar[CUatomicOperation]
    CU_ATOMIC_OPERATION_INTEGER_DECREMENT: ClassVar[CUatomicOperation]
    CU_ATOMIC_OPERATION_AND: ClassVar[CUatomicOperation]
    CU_ATOMIC_OPERATION_OR: ClassVar[CUatomicOperation]
    CU_ATOMIC_OPERATION_XOR: ClassVar[CUatomicOperation]
    CU_ATOMIC_OPERATION_EXCHANGE: ClassVar[CUatomicOperation]
    CU_ATOMIC_OPERATION_CAS: ClassVar[CUatomicOperation]
    CU_ATOMIC_OPERATION_FLOAT_ADD: ClassVar[CUatomicOperation]
    CU_ATOMIC_OPERATION_FLOAT_MIN: ClassVar[CUatomicOperation]
    CU_ATOMIC_OPERATION_FLOAT_MAX: ClassVar[CUatomicOperation]
    CU_ATOMIC_OPERATION_MAX: ClassVar[CUatomicOperation]

class CUatomicOperationCapability(_Enum):
    CU_ATOMIC_CAPABILITY_SIGNED: ClassVar[CUatomicOperationCapability]
    CU_ATOMIC_CAPABILITY_UNSIGNED: ClassVar[CUatomicOperationCapability]
    CU_ATOMIC_CAPABILITY_REDUCTION: ClassVar[CUatomicOperationCapability]
    CU_ATOMIC_CAPABILITY_SCALAR_32: ClassVar[CUatomicOperationCapability]
    CU_ATOMIC_CAPABILITY_SCALAR_64: ClassVar[CUatomicOperationCapability]
    CU_ATOMIC_CAPABILITY_SCALAR_128: ClassVar[CUatomicOperationCapability]
    CU_ATOMIC_CAPABILITY_VECTOR_32x4: ClassVar[CUatomicOperationCapability]

class CUstreamWaitValue_flags(_Enum):
    CU_STREAM_WAIT_VALUE_GEQ: ClassVar[CUstreamWaitValue_flags]
    CU_STREAM_WAIT_VALUE_EQ: ClassVar[CUstreamWaitValue_flags]
    CU_STREAM_WAIT_VALUE_AND: ClassVar[CUstreamWaitValue_flags]
    CU_STREAM_WAIT_VALUE_NOR: ClassVar[CUstreamWaitValue_flags]
    CU_STREAM_WAIT_VALUE_FLUSH: ClassVar[CUstreamWaitValue_flags]

class CUstreamWriteValue_flags(_Enum):
    CU_STREAM_WRITE_VALUE_DEFAULT: ClassVar[CUstreamWriteValue_flags]
    CU_STREAM_WRITE_VALUE_NO_MEMORY_BARRIER: ClassVar[CUstreamWriteValue_flags]

class CUstreamBatchMemOpType(_Enum):
    CU_STREAM_MEM_OP_WAIT_VALUE_32: ClassVar[CUstreamBatchMemOpType]
    CU_STREAM_MEM_OP_WRITE_VALUE_32: ClassVar[CUstreamBatchMemOpType]
    CU_STREAM_MEM_OP_WAIT_VALUE_64: ClassVar[CUstreamBatchMemOpType]
    CU_STREAM_MEM_OP_WRITE_VALUE_64: ClassVar[CUstreamBatchMemOpType]
    CU_STREAM_MEM_OP_BARRIER: ClassVar[CUstreamBatchMemOpType]
    CU_STREAM_MEM_OP_ATOMIC_REDUCTION: ClassVar[CUstreamBatchMemOpType]
    CU_STREAM_MEM_OP_FLUSH_REMOTE_WRITES: ClassVar[CUstreamBatchMemOpType]

class CUstreamMemoryBarrier_flags(_Enum):
    CU_STREAM_MEMORY_BARRIER_TYPE_SYS: ClassVar[CUstreamMemoryBarrier_flags]
    CU_STREAM_MEMORY_BARRIER_TYPE_GPU: ClassVar[CUstreamMemoryBarrier_flags]

class CUstreamAtomicReductionOpType(_Enum):
    CU_STREAM_ATOMIC_REDUCTION_OP_OR: ClassVar[CUstreamAtomicReductionOpType]
    CU_STREAM_ATOMIC_REDUCTION_OP_AND: ClassVar[CUstreamAtomicReductionOpType]
    CU_STREAM_ATOMIC_REDUCTION_OP_ADD: ClassVar[CUstreamAtomicReductionOpType]

class CUstreamAtomicReductionDataType(_Enum):
    CU_STREAM_ATOMIC_REDUCTION_UNSIGNED_32: ClassVar[CUstreamAtomicReductionDataType]
    CU_STREAM_ATOMIC_REDUCTION_UNSIGNED_64: ClassVar[CUstreamAtomicReductionDataType]

class CUoccupancy_flags(_Enum):
    CU_OCCUPANCY_DEFAULT: ClassVar[CUoccupancy_flags]
    CU_OCCUPANCY_DISABLE_CACHING_OVERRIDE: ClassVar[CUoccupancy_flags]

class CUstreamUpdateCaptureDependencies_flags(_Enum):
    CU_STREAM_ADD_CAPTURE_DEPENDENCIES: ClassVar[CUstreamUpdateCaptureDependencies_flags]
    CU_STREAM_SET_CAPTURE_DEPENDENCIES: ClassVar[CUstreamUpdateCaptureDependencies_flags]

class CUasyncNotificationType(_Enum):
    CU_ASYNC_NOTIFICATION_TYPE_OVER_BUDGET: ClassVar[CUasyncNotificationType]

class CUarray_format(_Enum):
    CU_AD_FORMAT_UNSIGNED_INT8: ClassVar[CUarray_format]
    CU_AD_FORMAT_UNSIGNED_INT16: ClassVar[CUarray_format]
    CU_AD_FORMAT_UNSIGNED_INT32: ClassVar[CUarray_format]
    CU_AD_FORMAT_SIGNED_INT8: ClassVar[CUarray_format]
    CU_AD_FORMAT_SIGNED_INT16: ClassVar[CUarray_format]
    CU_AD_FORMAT_SIGNED_INT32: ClassVar[CUarray_format]
    CU_AD_FORMAT_HALF: ClassVar[CUarray_format]
    CU_AD_FORMAT_FLOAT: ClassVar[CUarray_format]
    CU_AD_FORMAT_NV12: ClassVar[CUarray_format]
    CU_AD_FORMAT_UNORM_INT8X1: ClassVar[CUarray_format]
    CU_AD_FORMAT_UNORM_INT8X2: ClassVar[CUarray_format]
    CU_AD_FORMAT_UNORM_INT8X4: ClassVar[CUarray_format]
    CU_AD_FORMAT_UNORM_INT16X1: ClassVar[CUarray_format]
    CU_AD_FORMAT_UNORM_INT16X2: ClassVar[CUarray_format]
    CU_AD_FORMAT_UNORM_INT16X4: ClassVar[CUarray_format]
    CU_AD_FORMAT_SNORM_INT8X1: ClassVar[CUarray_format]
    CU_AD_FORMAT_SNORM_INT8X2: ClassVar[CUarray_format]
    CU_AD_FORMAT_SNORM_INT8X4: ClassVar[CUarray_format]
    CU_AD_FORMAT_SNORM_INT16X1: ClassVar[CUarray_format]
    CU_AD_FORMAT_SNORM_INT16X2: ClassVar[CUarray_format]
    CU_AD_FORMAT_SNORM_INT16X4: ClassVar[CUarray_format]
    CU_AD_FORMAT_BC1_UNORM: ClassVar[CUarray_format]
    CU_AD_FORMAT_BC1_UNORM_SRGB: ClassVar[CUarray_format]
    CU_AD_FORMAT_BC2_UNORM: ClassVar[CUarray_format]
    CU_AD_FORMAT_BC2_UNORM_SRGB: ClassVar[CUarray_format]
    CU_AD_FORMAT_BC3_UNORM: ClassVar[CUarray_format]
    CU_AD_FORMAT_BC3_UNORM_SRGB: ClassVar[CUarray_format]
    CU_AD_FORMAT_BC4_UNORM: ClassVar[CUarray_format]
    CU_AD_FORMAT_BC4_SNORM: ClassVar[CUarray_format]
    CU_AD_FORMAT_BC5_UNORM: ClassVar[CUarray_format]
    CU_AD_FORMAT_BC5_SNORM: ClassVar[CUarray_format]
    CU_AD_FORMAT_BC6H_UF16: ClassVar[CUarray_format]
    CU_AD_FORMAT_BC6H_SF16: ClassVar[CUarray_format]
    CU_AD_FORMAT_BC7_UNORM: ClassVar[CUarray_format]
    CU_AD_FORMAT_BC7_UNORM_SRGB: ClassVar[CUarray_format]
    CU_AD_FORMAT_P010: ClassVar[CUarray_format]
    CU_AD_FORMAT_P016: ClassVar[CUarray_format]
    CU_AD_FORMAT_NV16: ClassVar[CUarray_format]
    CU_AD_FORMAT_P210: ClassVar[CUarray_format]
    CU_AD_FORMAT_P216: ClassVar[CUarray_format]
    CU_AD_FORMAT_YUY2: ClassVar[CUarray_format]
    CU_AD_FORMAT_Y210: ClassVar[CUarray_format]
    CU_AD_FORMAT_Y216: ClassVar[CUarray_format]
    CU_AD_FORMAT_AYUV: ClassVar[CUarray_format]
    CU_AD_FORMAT_Y410: ClassVar[CUarray_format]
    CU_AD_FORMAT_Y416: ClassVar[CUarray_format]
    CU_AD_FORMAT_Y444_PLANAR8: ClassVar[CUarray_format]
    CU_AD_FORMAT_Y444_PLANAR10: ClassVar[CUarray_format]
    CU_AD_FORMAT_YUV444_8bit_SemiPlanar: ClassVar[CUarray_format]
    CU_AD_FORMAT_YUV444_16bit_SemiPlanar: ClassVar[CUarray_format]
    CU_AD_FORMAT_UNORM_INT_101010_2: ClassVar[CUarray_format]
    CU_AD_FORMAT_UINT8_PACKED_422: ClassVar[CUarray_format]
    CU_AD_FORMAT_UINT8_PACKED_444: ClassVar[CUarray_format]
    CU_AD_FORMAT_UINT8_SEMIPLANAR_420: ClassVar[CUarray_format]
    CU_AD_FORMAT_UINT16_SEMIPLANAR_420: ClassVar[CUarray_format]
    CU_AD_FORMAT_UINT8_SEMIPLANAR_422: ClassVar[CUarray_format]
    CU_AD_FORMAT_UINT16_SEMIPLANAR_422: ClassVar[CUarray_format]
    CU_AD_FORMAT_UINT8_SEMIPLANAR_444: ClassVar[CUarray_format]
    CU_AD_FORMAT_UINT16_SEMIPLANAR_444: ClassVar[CUarray_format]
    CU_AD_FORMAT_UINT8_PLANAR_420: ClassVar[CUarray_format]
    CU_AD_FORMAT_UINT16_PLANAR_420: ClassVar[CUarray_format]
    CU_AD_FORMAT_UINT8_PLANAR_422: ClassVar[CUarray_format]
    CU_AD_FORMAT_UINT16_PLANAR_422: ClassVar[CUarray_format]
    CU_AD_FORMAT_UINT8_PLANAR_444: ClassVar[CUarray_format]
    CU_AD_FORMAT_UINT16_PLANAR_444: ClassVar[CUarray_format]
    CU_AD_FORMAT_MAX: ClassVar[CUarray_format]

class CUaddress_mode(_Enum):
    CU_TR_ADDRESS_MODE_WRAP: ClassVar[CUaddress_mode]
    CU_TR_ADDRESS_MODE_CLAMP: ClassVar[CUaddress_mode]
    CU_TR_ADDRESS_MODE_MIRROR: ClassVar[CUaddress_mode]
    CU_TR_ADDRESS_MODE_BORDER: ClassVar[CUaddress_mode]

class CUfilter_mode(_Enum):
    CU_TR_FILTER_MODE_POINT: ClassVar[CUfilter_mode]
    CU_TR_FILTER_MODE_LINEAR: ClassVar[CUfilter_mode]

class CUdevice_attribute(_Enum):
    CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_BLOCK: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_X: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Y: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Z: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_X: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Y: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Z: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_SHARED_MEMORY_PER_BLOCK: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_TOTAL_CONSTANT_MEMORY: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_WARP_SIZE: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_MAX_PITCH: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_MAX_REGISTERS_PER_BLOCK: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_REGISTERS_PER_BLOCK: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_CLOCK_RATE: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_TEXTURE_ALIGNMENT: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_GPU_OVERLAP: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_KERNEL_EXEC_TIMEOUT: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_INTEGRATED: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_CAN_MAP_HOST_MEMORY: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_COMPUTE_MODE: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_WIDTH: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_WIDTH: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_HEIGHT: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_WIDTH: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_HEIGHT: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_DEPTH: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_WIDTH: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_HEIGHT: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_LAYERS: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_ARRAY_WIDTH: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_ARRAY_HEIGHT: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_ARRAY_NUMSLICES: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_SURFACE_ALIGNMENT: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_CONCURRENT_KERNELS: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_ECC_ENABLED: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_PCI_BUS_ID: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_PCI_DEVICE_ID: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_TCC_DRIVER: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_MEMORY_CLOCK_RATE: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_GLOBAL_MEMORY_BUS_WIDTH: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_L2_CACHE_SIZE: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_MULTIPROCESSOR: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_ASYNC_ENGINE_COUNT: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_UNIFIED_ADDRESSING: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_LAYERED_WIDTH: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_LAYERED_LAYERS: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_CAN_TEX2D_GATHER: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_GATHER_WIDTH: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_GATHER_HEIGHT: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_WIDTH_ALTERNATE: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_HEIGHT_ALTERNATE: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_DEPTH_ALTERNATE: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_PCI_DOMAIN_ID: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_TEXTURE_PITCH_ALIGNMENT: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURECUBEMAP_WIDTH: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURECUBEMAP_LAYERED_WIDTH: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURECUBEMAP_LAYERED_LAYERS: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE1D_WIDTH: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_WIDTH: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_HEIGHT: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE3D_WIDTH: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE3D_HEIGHT: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE3D_DEPTH: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE1D_LAYERED_WIDTH: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE1D_LAYERED_LAYERS: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_LAYERED_WIDTH: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_LAYERED_HEIGHT: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_LAYERED_LAYERS: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACECUBEMAP_WIDTH: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACECUBEMAP_LAYERED_WIDTH: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACECUBEMAP_LAYERED_LAYERS: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_LINEAR_WIDTH: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LINEAR_WIDTH: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LINEAR_HEIGHT: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LINEAR_PITCH: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_MIPMAPPED_WIDTH: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_MIPMAPPED_HEIGHT: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_MIPMAPPED_WIDTH: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_STREAM_PRIORITIES_SUPPORTED: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_GLOBAL_L1_CACHE_SUPPORTED: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_LOCAL_L1_CACHE_SUPPORTED: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_MULTIPROCESSOR: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_MAX_REGISTERS_PER_MULTIPROCESSOR: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_MANAGED_MEMORY: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_MULTI_GPU_BOARD: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_MULTI_GPU_BOARD_GROUP_ID: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_HOST_NATIVE_ATOMIC_SUPPORTED: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_SINGLE_TO_DOUBLE_PRECISION_PERF_RATIO: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_PAGEABLE_MEMORY_ACCESS: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_CONCURRENT_MANAGED_ACCESS: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_COMPUTE_PREEMPTION_SUPPORTED: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_CAN_USE_HOST_POINTER_FOR_REGISTERED_MEM: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_MEM_OPS_V1: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_CAN_USE_64_BIT_STREAM_MEM_OPS_V1: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_WAIT_VALUE_NOR_V1: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_COOPERATIVE_LAUNCH: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_COOPERATIVE_MULTI_DEVICE_LAUNCH: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_CAN_FLUSH_REMOTE_WRITES: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_HOST_REGISTER_SUPPORTED: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_PAGEABLE_MEMORY_ACCESS_USES_HOST_PAGE_TABLES: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_DIRECT_MANAGED_MEM_ACCESS_FROM_HOST: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_VIRTUAL_ADDRESS_MANAGEMENT_SUPPORTED: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR_SUPPORTED: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_WIN32_HANDLE_SUPPORTED: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_WIN32_KMT_HANDLE_SUPPORTED: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_MAX_BLOCKS_PER_MULTIPROCESSOR: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_GENERIC_COMPRESSION_SUPPORTED: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_MAX_PERSISTING_L2_CACHE_SIZE: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_MAX_ACCESS_POLICY_WINDOW_SIZE: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_WITH_CUDA_VMM_SUPPORTED: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_RESERVED_SHARED_MEMORY_PER_BLOCK: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_SPARSE_CUDA_ARRAY_SUPPORTED: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_READ_ONLY_HOST_REGISTER_SUPPORTED: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_TIMELINE_SEMAPHORE_INTEROP_SUPPORTED: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_MEMORY_POOLS_SUPPORTED: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_SUPPORTED: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_FLUSH_WRITES_OPTIONS: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_WRITES_ORDERING: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_MEMPOOL_SUPPORTED_HANDLE_TYPES: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_CLUSTER_LAUNCH: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_DEFERRED_MAPPING_CUDA_ARRAY_SUPPORTED: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_CAN_USE_64_BIT_STREAM_MEM_OPS: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_WAIT_VALUE_NOR: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_DMA_BUF_SUPPORTED: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_IPC_EVENT_SUPPORTED: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_MEM_SYNC_DOMAIN_COUNT: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_TENSOR_MAP_ACCESS_SUPPORTED: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_FABRIC_SUPPORTED: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_UNIFIED_FUNCTION_POINTERS: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_NUMA_CONFIG: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_NUMA_ID: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_MULTICAST_SUPPORTED: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_MPS_ENABLED: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_HOST_NUMA_ID: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_D3D12_CIG_SUPPORTED: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_MEM_DECOMPRESS_ALGORITHM_MASK: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_MEM_DECOMPRESS_MAXIMUM_LENGTH: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_VULKAN_CIG_SUPPORTED: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_GPU_PCI_DEVICE_ID: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_GPU_PCI_SUBSYSTEM_ID: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_HOST_NUMA_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_HOST_NUMA_MEMORY_POOLS_SUPPORTED: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_HOST_NUMA_MULTINODE_IPC_SUPPORTED: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_HOST_MEMORY_POOLS_SUPPORTED: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_HOST_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_HOST_ALLOC_DMA_BUF_SUPPORTED: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_ONLY_PARTIAL_HOST_NATIVE_ATOMIC_SUPPORTED: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_ATOMIC_REDUCTION_SUPPORTED: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_LOCALITY_DOMAIN_COUNT: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_MAX_OVERSIZED_SHARED_MEMORY_PER_BLOCK: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_D3D12_CIG_STREAMS_SUPPORTED: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_DMA_BUF_MMAP_SUPPORTED: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_LOGICAL_ENDPOINT_UNICAST_SUPPORTED: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_LOGICAL_ENDPOINT_MULTICAST_SUPPORTED: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_LOGICAL_ENDPOINT_COUNTED_OPS_SUPPORTED: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_LOGICAL_ENDPOINT_UNICAST_ACCESS_ON_OWNER_DEVICE_SUPPORTED: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_LOCALITY_DOMAIN_MULTIPROCESSOR_COUNT: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_LOGICAL_ENDPOINT_SUPPORTED_HANDLE_TYPES: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_VULKAN_CIG_STREAMS_SUPPORTED: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_TENSOR_MAP_LARGE_TENSOR_MIN_SIZE: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_WITH_LOCALIZED_MEMORY_SUPPORTED: ClassVar[CUdevice_attribute]
    CU_DEVICE_ATTRIBUTE_MAX: ClassVar[CUdevice_attribute]

class CUpointer_attribute(_Enum):
    CU_POINTER_ATTRIBUTE_CONTEXT: ClassVar[CUpointer_attribute]
    CU_POINTER_ATTRIBUTE_MEMORY_TYPE: ClassVar[CUpointer_attribute]
    CU_POINTER_ATTRIBUTE_DEVICE_POINTER: ClassVar[CUpointer_attribute]
    CU_POINTER_ATTRIBUTE_HOST_POINTER: ClassVar[CUpointer_attribute]
    CU_POINTER_ATTRIBUTE_P2P_TOKENS: ClassVar[CUpointer_attribute]
    CU_POINTER_ATTRIBUTE_SYNC_MEMOPS: ClassVar[CUpointer_attribute]
    CU_POINTER_ATTRIBUTE_BUFFER_ID: ClassVar[CUpointer_attribute]
    CU_POINTER_ATTRIBUTE_IS_MANAGED: ClassVar[CUpointer_attribute]
    CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL: ClassVar[CUpointer_attribute]
    CU_POINTER_ATTRIBUTE_IS_LEGACY_CUDA_IPC_CAPABLE: ClassVar[CUpointer_attribute]
    CU_POINTER_ATTRIBUTE_RANGE_START_ADDR: ClassVar[CUpointer_attribute]
    CU_POINTER_ATTRIBUTE_RANGE_SIZE: ClassVar[CUpointer_attribute]
    CU_POINTER_ATTRIBUTE_MAPPED: ClassVar[CUpointer_attribute]
    CU_POINTER_ATTRIBUTE_ALLOWED_HANDLE_TYPES: ClassVar[CUpointer_attribute]
    CU_POINTER_ATTRIBUTE_IS_GPU_DIRECT_RDMA_CAPABLE: ClassVar[CUpointer_attribute]
    CU_POINTER_ATTRIBUTE_ACCESS_FLAGS: ClassVar[CUpointer_attribute]
    CU_POINTER_ATTRIBUTE_MEMPOOL_HANDLE: ClassVar[CUpointer_attribute]
    CU_POINTER_ATTRIBUTE_MAPPING_SIZE: ClassVar[CUpointer_attribute]
    CU_POINTER_ATTRIBUTE_MAPPING_BASE_ADDR: ClassVar[CUpointer_attribute]
    CU_POINTER_ATTRIBUTE_MEMORY_BLOCK_ID: ClassVar[CUpointer_attribute]
    CU_POINTER_ATTRIBUTE_IS_HW_DECOMPRESS_CAPABLE: ClassVar[CUpointer_attribute]
    CU_POINTER_ATTRIBUTE_LOCALITY_DOMAIN_ORDINAL: ClassVar[CUpointer_attribute]

class CUfunction_attribute(_Enum):
    CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK: ClassVar[CUfunction_attribute]
    CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES: ClassVar[CUfunction_attribute]
    CU_FUNC_ATTRIBUTE_CONST_SIZE_BYTES: ClassVar[CUfunction_attribute]
    CU_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES: ClassVar[CUfunction_attribute]
    CU_FUNC_ATTRIBUTE_NUM_REGS: ClassVar[CUfunction_attribute]
    CU_FUNC_ATTRIBUTE_PTX_VERSION: ClassVar[CUfunction_attribute]
    CU_FUNC_ATTRIBUTE_BINARY_VERSION: ClassVar[CUfunction_attribute]
    CU_FUNC_ATTRIBUTE_CACHE_MODE_CA: ClassVar[CUfunction_attribute]
    CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES: ClassVar[CUfunction_attribute]
    CU_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT: ClassVar[CUfunction_attribute]
    CU_FUNC_ATTRIBUTE_CLUSTER_SIZE_MUST_BE_SET: ClassVar[CUfunction_attribute]
    CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_WIDTH: ClassVar[CUfunction_attribute]
    CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_HEIGHT: ClassVar[CUfunction_attribute]
    CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_DEPTH: ClassVar[CUfunction_attribute]
    CU_FUNC_ATTRIBUTE_NON_PORTABLE_CLUSTER_SIZE_ALLOWED: ClassVar[CUfunction_attribute]
    CU_FUNC_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE: ClassVar[CUfunction_attribute]
    CU_FUNC_ATTRIBUTE_DEVICE_NODE_UPDATE_SUPPORTED: ClassVar[CUfunction_attribute]
    CU_FUNC_ATTRIBUTE_SHARED_MEMORY_MODE: ClassVar[CUfunction_attribute]
    CU_FUNC_ATTRIBUTE_MAX: ClassVar[CUfunction_attribute]

class CUfunc_cache(_Enum):
    CU_FUNC_CACHE_PREFER_NONE: ClassVar[CUfunc_cache]
    CU_FUNC_CACHE_PREFER_SHARED: ClassVar[CUfunc_cache]
    CU_FUNC_CACHE_PREFER_L1: ClassVar[CUfunc_cache]
    CU_FUNC_CACHE_PREFER_EQUAL: ClassVar[CUfunc_cache]

class CUsharedconfig(_Enum):
    CU_SHARED_MEM_CONFIG_DEFAULT_BANK_SIZE: ClassVar[CUsharedconfig]
    CU_SHARED_MEM_CONFIG_FOUR_BYTE_BANK_SIZE: ClassVar[CUsharedconfig]
    CU_SHARED_MEM_CONFIG_EIGHT_BYTE_BANK_SIZE: ClassVar[CUsharedconfig]

class CUshared_carveout(_Enum):
    CU_SHAREDMEM_CARVEOUT_DEFAULT: ClassVar[CUshared_carveout]
    CU_SHAREDMEM_CARVEOUT_MAX_SHARED: ClassVar[CUshared_carveout]
    CU_SHAREDMEM_CARVEOUT_MAX_L1: ClassVar[CUshared_carveout]

class CUmemorytype(_Enum):
    CU_MEMORYTYPE_HOST: ClassVar[CUmemorytype]
    CU_MEMORYTYPE_DEVICE: ClassVar[CUmemorytype]
    CU_MEMORYTYPE_ARRAY: ClassVar[CUmemorytype]
    CU_MEMORYTYPE_UNIFIED: ClassVar[CUmemorytype]

class CUcomputemode(_Enum):
    CU_COMPUTEMODE_DEFAULT: ClassVar[CUcomputemode]
    CU_COMPUTEMODE_PROHIBITED: ClassVar[CUcomputemode]
    CU_COMPUTEMODE_EXCLUSIVE_PROCESS: ClassVar[CUcomputemode]

class CUmem_advise(_Enum):
    CU_MEM_ADVISE_SET_READ_MOSTLY: ClassVar[CUmem_advise]
    CU_MEM_ADVISE_UNSET_READ_MOSTLY: ClassVar[CUmem_advise]
    CU_MEM_ADVISE_SET_PREFERRED_LOCATION: ClassVar[CUmem_advise]
    CU_MEM_ADVISE_UNSET_PREFERRED_LOCATION: ClassVar[CUmem_advise]
    CU_MEM_ADVISE_SET_ACCESSED_BY: ClassVar[CUmem_advise]
    CU_MEM_ADVISE_UNSET_ACCESSED_BY: ClassVar[CUmem_advise]

class CUmem_range_attribute(_Enum):
    CU_MEM_RANGE_ATTRIBUTE_READ_MOSTLY: ClassVar[CUmem_range_attribute]
    CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION: ClassVar[CUmem_range_attribute]
    CU_MEM_RANGE_ATTRIBUTE_ACCESSED_BY: ClassVar[CUmem_range_attribute]
    CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION: ClassVar[CUmem_range_attribute]
    CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION_TYPE: ClassVar[CUmem_range_attribute]
    CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION_ID: ClassVar[CUmem_range_attribute]
    CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION_TYPE: ClassVar[CUmem_range_attribute]
    CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION_ID: ClassVar[CUmem_range_attribute]

class CUjit_option(_Enum):
    CU_JIT_MAX_REGISTERS: ClassVar[CUjit_option]
    CU_JIT_THREADS_PER_BLOCK: ClassVar[CUjit_option]
    CU_JIT_WALL_TIME: ClassVar[CUjit_option]
    CU_JIT_INFO_LOG_BUFFER: ClassVar[CUjit_option]
    CU_JIT_INFO_LOG_BUFFER_SIZE_BYTES: ClassVar[CUjit_option]
    CU_JIT_ERROR_LOG_BUFFER: ClassVar[CUjit_option]
    CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES: ClassVar[CUjit_option]
    CU_JIT_OPTIMIZATION_LEVEL: ClassVar[CUjit_option]
    CU_JIT_TARGET_FROM_CUCONTEXT: ClassVar[CUjit_option]
    CU_JIT_TARGET: ClassVar[CUjit_option]
    CU_JIT_FALLBACK_STRATEGY: ClassVar[CUjit_option]
    CU_JIT_GENERATE_DEBUG_INFO: ClassVar[CUjit_option]
    CU_JIT_LOG_VERBOSE: ClassVar[CUjit_option]
    CU_JIT_GENERATE_LINE_INFO: ClassVar[CUjit_option]
    CU_JIT_CACHE_MODE: ClassVar[CUjit_option]
    CU_JIT_NEW_SM3X_OPT: ClassVar[CUjit_option]
    CU_JIT_FAST_COMPILE: ClassVar[CUjit_option]
    CU_JIT_GLOBAL_SYMBOL_NAMES: ClassVar[CUjit_option]
    CU_JIT_GLOBAL_SYMBOL_ADDRESSES: ClassVar[CUjit_option]
    CU_JIT_GLOBAL_SYMBOL_COUNT: ClassVar[CUjit_option]
    CU_JIT_LTO: ClassVar[CUjit_option]
    CU_JIT_FTZ: ClassVar[CUjit_option]
    CU_JIT_PREC_DIV: ClassVar[CUjit_option]
    CU_JIT_PREC_SQRT: ClassVar[CUjit_option]
    CU_JIT_FMA: ClassVar[CUjit_option]
    CU_JIT_REFERENCED_KERNEL_NAMES: ClassVar[CUjit_option]
    CU_JIT_REFERENCED_KERNEL_COUNT: ClassVar[CUjit_option]
    CU_JIT_REFERENCED_VARIABLE_NAMES: ClassVar[CUjit_option]
    CU_JIT_REFERENCED_VARIABLE_COUNT: ClassVar[CUjit_option]
    CU_JIT_OPTIMIZE_UNUSED_DEVICE_VARIABLES: ClassVar[CUjit_option]
    CU_JIT_POSITION_INDEPENDENT_CODE: ClassVar[CUjit_option]
    CU_JIT_MIN_CTA_PER_SM: ClassVar[CUjit_option]
    CU_JIT_MAX_THREADS_PER_BLOCK: ClassVar[CUjit_option]
    CU_JIT_OVERRIDE_DIRECTIVE_VALUES: ClassVar[CUjit_option]
    CU_JIT_SPLIT_COMPILE: ClassVar[CUjit_option]
    CU_JIT_BINARY_LOADER_THREAD_COUNT: ClassVar[CUjit_option]
    CU_JIT_NUM_OPTIONS: ClassVar[CUjit_option]

class CUjit_target(_Enum):
    CU_TARGET_COMPUTE_30: ClassVar[CUjit_target]
    CU_TARGET_COMPUTE_32: ClassVar[CUjit_target]
    CU_TARGET_COMPUTE_35: ClassVar[CUjit_target]
    CU_TARGET_COMPUTE_37: ClassVar[CUjit_target]
    CU_TARGET_COMPUTE_50: ClassVar[CUjit_target]
    CU_TARGET_COMPUTE_52: ClassVar[CUjit_target]
    CU_TARGET_COMPUTE_53: ClassVar[CUjit_target]
    CU_TARGET_COMPUTE_60: ClassVar[CUjit_target]
    CU_TARGET_COMPUTE_61: ClassVar[CUjit_target]
    CU_TARGET_COMPUTE_62: ClassVar[CUjit_target]
    CU_TARGET_COMPUTE_70: ClassVar[CUjit_target]
    CU_TARGET_COMPUTE_72: ClassVar[CUjit_target]
    CU_TARGET_COMPUTE_75: ClassVar[CUjit_target]
    CU_TARGET_COMPUTE_80: ClassVar[CUjit_target]
    CU_TARGET_COMPUTE_86: ClassVar[CUjit_target]
    CU_TARGET_COMPUTE_87: ClassVar[CUjit_target]
    CU_TARGET_COMPUTE_89: ClassVar[CUjit_target]
    CU_TARGET_COMPUTE_90: ClassVar[CUjit_target]
    CU_TARGET_COMPUTE_100: ClassVar[CUjit_target]
    CU_TARGET_COMPUTE_110: ClassVar[CUjit_target]
    CU_TARGET_COMPUTE_103: ClassVar[CUjit_target]
    CU_TARGET_COMPUTE_107: ClassVar[CUjit_target]
    CU_TARGET_COMPUTE_120: ClassVar[CUjit_target]
    CU_TARGET_COMPUTE_121: ClassVar[CUjit_target]
    CU_TARGET_COMPUTE_90A: ClassVar[CUjit_target]
    CU_TARGET_COMPUTE_100A: ClassVar[CUjit_target]
    CU_TARGET_COMPUTE_110A: ClassVar[CUjit_target]
    CU_TARGET_COMPUTE_103A: ClassVar[CUjit_target]
    CU_TARGET_COMPUTE_107A: ClassVar[CUjit_target]
    CU_TARGET_COMPUTE_120A: ClassVar[CUjit_target]
    CU_TARGET_COMPUTE_121A: ClassVar[CUjit_target]
    CU_TARGET_COMPUTE_100F: ClassVar[CUjit_target]
    CU_TARGET_COMPUTE_110F: ClassVar[CUjit_target]
    CU_TARGET_COMPUTE_103F: ClassVar[CUjit_target]
    CU_TARGET_COMPUTE_107F: ClassVar[CUjit_target]
    CU_TARGET_COMPUTE_120F: ClassVar[CUjit_target]
    CU_TARGET_COMPUTE_121F: ClassVar[CUjit_target]

class CUjit_fallback(_Enum):
    CU_PREFER_PTX: ClassVar[CUjit_fallback]
    CU_PREFER_BINARY: ClassVar[CUjit_fallback]

class CUjit_cacheMode(_Enum):
    CU_JIT_CACHE_OPTION_NONE: ClassVar[CUjit_cacheMode]
    CU_JIT_CACHE_OPTION_CG: ClassVar[CUjit_cacheMode]
    CU_JIT_CACHE_OPTION_CA: ClassVar[CUjit_cacheMode]

class CUjitInputType(_Enum):
    CU_JIT_INPUT_CUBIN: ClassVar[CUjitInputType]
    CU_JIT_INPUT_PTX: ClassVar[CUjitInputType]
    CU_JIT_INPUT_FATBINARY: ClassVar[CUjitInputType]
    CU_JIT_INPUT_OBJECT: ClassVar[CUjitInputType]
    CU_JIT_INPUT_LIBRARY: ClassVar[CUjitInputType]
    CU_JIT_INPUT_NVVM: ClassVar[CUjitInputType]
    CU_JIT_NUM_INPUT_TYPES: ClassVar[CUjitInputType]

class CUgraphicsRegisterFlags(_Enum):
    CU_GRAPHICS_REGISTER_FLAGS_NONE: ClassVar[CUgraphicsRegisterFlags]
    CU_GRAPHICS_REGISTER_FLAGS_READ_ONLY: ClassVar[CUgraphicsRegisterFlags]
    CU_GRAPHICS_REGISTER_FLAGS_WRITE_DISCARD: ClassVar[CUgraphicsRegisterFlags]
    CU_GRAPHICS_REGISTER_FLAGS_SURFACE_LDST: ClassVar[CUgraphicsRegisterFlags]
    CU_GRAPHICS_REGISTER_FLAGS_TEXTURE_GATHER: ClassVar[CUgraphicsRegisterFlags]

class CUgraphicsMapResourceFlags(_Enum):
    CU_GRAPHICS_MAP_RESOURCE_FLAGS_NONE: ClassVar[CUgraphicsMapResourceFlags]
    CU_GRAPHICS_MAP_RESOURCE_FLAGS_READ_ONLY: ClassVar[CUgraphicsMapResourceFlags]
    CU_GRAPHICS_MAP_RESOURCE_FLAGS_WRITE_DISCARD: ClassVar[CUgraphicsMapResourceFlags]

class CUarray_cubemap_face(_Enum):
    CU_CUBEMAP_FACE_POSITIVE_X: ClassVar[CUarray_cubemap_face]
    CU_CUBEMAP_FACE_NEGATIVE_X: ClassVar[CUarray_cubemap_face]
    CU_CUBEMAP_FACE_POSITIVE_Y: ClassVar[CUarray_cubemap_face]
    CU_CUBEMAP_FACE_NEGATIVE_Y: ClassVar[CUarray_cubemap_face]
    CU_CUBEMAP_FACE_POSITIVE_Z: ClassVar[CUarray_cubemap_face]
    CU_CUBEMAP_FACE_NEGATIVE_Z: ClassVar[CUarray_cubemap_face]

class CUlimit(_Enum):
    CU_LIMIT_STACK_SIZE: ClassVar[CUlimit]
    CU_LIMIT_PRINTF_FIFO_SIZE: ClassVar[CUlimit]
    CU_LIMIT_MALLOC_HEAP_SIZE: ClassVar[CUlimit]
    CU_LIMIT_DEV_RUNTIME_SYNC_DEPTH: ClassVar[CUlimit]
    CU_LIMIT_DEV_RUNTIME_PENDING_LAUNCH_COUNT: ClassVar[CUlimit]
    CU_LIMIT_MAX_L2_FETCH_GRANULARITY: ClassVar[CUlimit]
    CU_LIMIT_PERSISTING_L2_CACHE_SIZE: ClassVar[CUlimit]
    CU_LIMIT_SHMEM_SIZE: ClassVar[CUlimit]
    CU_LIMIT_CIG_ENABLED: ClassVar[CUlimit]
    CU_LIMIT_CIG_SHMEM_FALLBACK_ENABLED: ClassVar[CUlimit]
    CU_LIMIT_PER_BLOCK_MEMORY_SIZE: ClassVar[CUlimit]
    CU_LIMIT_MAX: ClassVar[CUlimit]

class CUresourcetype(_Enum):
    CU_RESOURCE_TYPE_ARRAY: ClassVar[CUresourcetype]
    CU_RESOURCE_TYPE_MIPMAPPED_ARRAY: ClassVar[CUresourcetype]
    CU_RESOURCE_TYPE_LINEAR: ClassVar[CUresourcetype]
    CU_RESOURCE_TYPE_PITCH2D: ClassVar[CUresourcetype]

class CUaccessProperty(_Enum):
    CU_ACCESS_PROPERTY_NORMAL: ClassVar[CUaccessProperty]
    CU_ACCESS_PROPERTY_STREAMING: ClassVar[CUaccessProperty]
    CU_ACCESS_PROPERTY_PERSISTING: ClassVar[CUaccessProperty]

class CUgraphConditionalNodeType(_Enum):
    CU_GRAPH_COND_TYPE_IF: ClassVar[CUgraphConditionalNodeType]
    CU_GRAPH_COND_TYPE_WHILE: ClassVar[CUgraphConditionalNodeType]
    CU_GRAPH_COND_TYPE_SWITCH: ClassVar[CUgraphConditionalNodeType]

class CUgraphNodeType(_Enum):
    CU_GRAPH_NODE_TYPE_KERNEL: ClassVar[CUgraphNodeType]
    CU_GRAPH_NODE_TYPE_MEMCPY: ClassVar[CUgraphNodeType]
    CU_GRAPH_NODE_TYPE_MEMSET: ClassVar[CUgraphNodeType]
    CU_GRAPH_NODE_TYPE_HOST: ClassVar[CUgraphNodeType]
    CU_GRAPH_NODE_TYPE_GRAPH: ClassVar[CUgraphNodeType]
    CU_GRAPH_NODE_TYPE_EMPTY: ClassVar[CUgraphNodeType]
    CU_GRAPH_NODE_TYPE_WAIT_EVENT: ClassVar[CUgraphNodeType]
    CU_GRAPH_NODE_TYPE_EVENT_RECORD: ClassVar[CUgraphNodeType]
    CU_GRAPH_NODE_TYPE_EXT_SEMAS_SIGNAL: ClassVar[CUgraphNodeType]
    CU_GRAPH_NODE_TYPE_EXT_SEMAS_WAIT: ClassVar[CUgraphNodeType]
    CU_GRAPH_NODE_TYPE_MEM_ALLOC: ClassVar[CUgraphNodeType]
    CU_GRAPH_NODE_TYPE_MEM_FREE: ClassVar[CUgraphNodeType]
    CU_GRAPH_NODE_TYPE_BATCH_MEM_OP: ClassVar[CUgraphNodeType]
    CU_GRAPH_NODE_TYPE_CONDITIONAL: ClassVar[CUgraphNodeType]
    CU_GRAPH_NODE_TYPE_MEMCPY_BATCH: ClassVar[CUgraphNodeType]
    CU_GRAPH_NODE_TYPE_RESERVED_16: ClassVar[CUgraphNodeType]
    CU_GRAPH_NODE_TYPE_EXTERNAL_ENGINE: ClassVar[CUgraphNodeType]
    CU_GRAPH_NODE_TYPE_FABRIC_CPY_BATCH: ClassVar[CUgraphNodeType]

class CUgraphDependencyType(_Enum):
    CU_GRAPH_DEPENDENCY_TYPE_DEFAULT: ClassVar[CUgraphDependencyType]
    CU_GRAPH_DEPENDENCY_TYPE_PROGRAMMATIC: ClassVar[CUgraphDependencyType]

class CUgraphInstantiateResult(_Enum):
    CUDA_GRAPH_INSTANTIATE_SUCCESS: ClassVar[CUgraphInstantiateResult]
    CUDA_GRAPH_INSTANTIATE_ERROR: ClassVar[CUgraphInstantiateResult]
    CUDA_GRAPH_INSTANTIATE_INVALID_STRUCTURE: ClassVar[CUgraphInstantiateResult]
    CUDA_GRAPH_INSTANTIATE_NODE_OPERATION_NOT_SUPPORTED: ClassVar[CUgraphInstantiateResult]
    CUDA_GRAPH_INSTANTIATE_MULTIPLE_CTXS_NOT_SUPPORTED: ClassVar[CUgraphInstantiateResult]
    CUDA_GRAPH_INSTANTIATE_CONDITIONAL_HANDLE_UNUSED: ClassVar[CUgraphInstantiateResult]

class CUsynchronizationPolicy(_Enum):
    CU_SYNC_POLICY_AUTO: ClassVar[CUsynchronizationPolicy]
    CU_SYNC_POLICY_SPIN: ClassVar[CUsynchronizationPolicy]
    CU_SYNC_POLICY_YIELD: ClassVar[CUsynchronizationPolicy]
    CU_SYNC_POLICY_BLOCKING_SYNC: ClassVar[CUsynchronizationPolicy]

class CUclusterSchedulingPolicy(_Enum):
    CU_CLUSTER_SCHEDULING_POLICY_DEFAULT: ClassVar[CUclusterSchedulingPolicy]
    CU_CLUSTER_SCHEDULING_POLICY_SPREAD: ClassVar[CUclusterSchedulingPolicy]
    CU_CLUSTER_SCHEDULING_POLICY_LOAD_BALANCING: ClassVar[CUclusterSchedulingPolicy]
    CU_CLUSTER_SCHEDULING_POLICY_RUBIN_DSMEM_LOCALITY: ClassVar[CUclusterSchedulingPolicy]

class CUlaunchMemSyncDomain(_Enum):
    CU_LAUNCH_MEM_SYNC_DOMAIN_DEFAULT: ClassVar[CUlaunchMemSyncDomain]
    CU_LAUNCH_MEM_SYNC_DOMAIN_REMOTE: ClassVar[CUlaunchMemSyncDomain]

class CUlaunchAttributePortableClusterMode(_Enum):
    CU_LAUNCH_PORTABLE_CLUSTER_MODE_DEFAULT: ClassVar[CUlaunchAttributePortableClusterMode]
    CU_LAUNCH_PORTABLE_CLUSTER_MODE_REQUIRE_PORTABLE: ClassVar[CUlaunchAttributePortableClusterMode]
    CU_LAUNCH_PORTABLE_CLUSTER_MODE_ALLOW_NON_PORTABLE: ClassVar[CUlaunchAttributePortableClusterMode]

class CUsharedMemoryMode(_Enum):
    CU_SHARED_MEMORY_MODE_DEFAULT: ClassVar[CUsharedMemoryMode]
    CU_SHARED_MEMORY_MODE_REQUIRE_PORTABLE: ClassVar[CUsharedMemoryMode]
    CU_SHARED_MEMORY_MODE_ALLOW_NON_PORTABLE: ClassVar[CUsharedMemoryMode]
    CU_SHARED_MEMORY_MODE_ALLOW_OVERSIZED_SHARED_MEMORY: ClassVar[CUsharedMemoryMode]
    CU_SHARED_MEMORY_MODE_PREFER_OVERSIZED_SHARED_MEMORY: ClassVar[CUsharedMemoryMode]

class CUlaunchAttributeID(_Enum):
    CU_LAUNCH_ATTRIBUTE_IGNORE: ClassVar[CUlaunchAttributeID]
    CU_LAUNCH_ATTRIBUTE_ACCESS_POLICY_WINDOW: ClassVar[CUlaunchAttributeID]
    CU_LAUNCH_ATTRIBUTE_COOPERATIVE: ClassVar[CUlaunchAttributeID]
    CU_LAUNCH_ATTRIBUTE_SYNCHRONIZATION_POLICY: ClassVar[CUlaunchAttributeID]
    CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION: ClassVar[CUlaunchAttributeID]
    CU_LAUNCH_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE: ClassVar[CUlaunchAttributeID]
    CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_STREAM_SERIALIZATION: ClassVar[CUlaunchAttributeID]
    CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_EVENT: ClassVar[CUlaunchAttributeID]
    CU_LAUNCH_ATTRIBUTE_PRIORITY: ClassVar[CUlaunchAttributeID]
    CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP: ClassVar[CUlaunchAttributeID]
    CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN: ClassVar[CUlaunchAttributeID]
    CU_LAUNCH_ATTRIBUTE_PREFERRED_CLUSTER_DIMENSION: ClassVar[CUlaunchAttributeID]
    CU_LAUNCH_ATTRIBUTE_LAUNCH_COMPLETION_EVENT: ClassVar[CUlaunchAttributeID]
    CU_LAUNCH_ATTRIBUTE_DEVICE_UPDATABLE_KERNEL_NODE: ClassVar[CUlaunchAttributeID]
    CU_LAUNCH_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT: ClassVar[CUlaunchAttributeID]
    CU_LAUNCH_ATTRIBUTE_NVLINK_UTIL_CENTRIC_SCHEDULING: ClassVar[CUlaunchAttributeID]
    CU_LAUNCH_ATTRIBUTE_PORTABLE_CLUSTER_SIZE_MODE: ClassVar[CUlaunchAttributeID]
    CU_LAUNCH_ATTRIBUTE_SHARED_MEMORY_MODE: ClassVar[CUlaunchAttributeID]

class CUstreamCaptureStatus(_Enum):
    CU_STREAM_CAPTURE_STATUS_NONE: ClassVar[CUstreamCaptureStatus]
    CU_STREAM_CAPTURE_STATUS_ACTIVE: ClassVar[CUstreamCaptureStatus]
    CU_STREAM_CAPTURE_STATUS_INVALIDATED: ClassVar[CUstreamCaptureStatus]

class CUstreamCaptureMode(_Enum):
    CU_STREAM_CAPTURE_MODE_GLOBAL: ClassVar[CUstreamCaptureMode]
    CU_STREAM_CAPTURE_MODE_THREAD_LOCAL: ClassVar[CUstreamCaptureMode]
    CU_STREAM_CAPTURE_MODE_RELAXED: ClassVar[CUstreamCaptureMode]

class CUdriverProcAddress_flags(_Enum):
    CU_GET_PROC_ADDRESS_DEFAULT: ClassVar[CUdriverProcAddress_flags]
    CU_GET_PROC_ADDRESS_LEGACY_STREAM: ClassVar[CUdriverProcAddress_flags]
    CU_GET_PROC_ADDRESS_PER_THREAD_DEFAULT_STREAM: ClassVar[CUdriverProcAddress_flags]

class CUdriverProcAddressQueryResult(_Enum):
    CU_GET_PROC_ADDRESS_SUCCESS: ClassVar[CUdriverProcAddressQueryResult]
    CU_GET_PROC_ADDRESS_SYMBOL_NOT_FOUND: ClassVar[CUdriverProcAddressQueryResult]
    CU_GET_PROC_ADDRESS_VERSION_NOT_SUFFICIENT: ClassVar[CUdriverProcAddressQueryResult]

class CUexecAffinityType(_Enum):
    CU_EXEC_AFFINITY_TYPE_SM_COUNT: ClassVar[CUexecAffinityType]
    CU_EXEC_AFFINITY_TYPE_MAX: ClassVar[CUexecAffinityType]

class CUcigDataType(_Enum):
    CIG_DATA_TYPE_D3D12_COMMAND_QUEUE: ClassVar[CUcigDataType]
    CIG_DATA_TYPE_NV_BLOB: ClassVar[CUcigDataType]

class CUstreamCigDataType(_Enum):
    STREAM_CIG_DATA_TYPE_D3D12_COMMAND_LIST: ClassVar[CUstreamCigDataType]
    STREAM_CIG_DATA_TYPE_VULKAN_COMMAND_BUFFER_HANDLE_NV: ClassVar[CUstreamCigDataType]

class CUlibraryOption(_Enum):
    CU_LIBRARY_HOST_UNIVERSAL_FUNCTION_AND_DATA_TABLE: ClassVar[CUlibraryOption]
    CU_LIBRARY_BINARY_IS_PRESERVED: ClassVar[CUlibraryOption]
    CU_LIBRARY_NUM_OPTIONS: ClassVar[CUlibraryOption]

class CUresult(_Enum):
    CUDA_SUCCESS: ClassVar[CUresult]
    CUDA_ERROR_INVALID_VALUE: ClassVar[CUresult]
    CUDA_ERROR_OUT_OF_MEMORY: ClassVar[CUresult]
    CUDA_ERROR_NOT_INITIALIZED: ClassVar[CUresult]
    CUDA_ERROR_DEINITIALIZED: ClassVar[CUresult]
    CUDA_ERROR_PROFILER_DISABLED: ClassVar[CUresult]
    CUDA_ERROR_PROFILER_NOT_INITIALIZED: ClassVar[CUresult]
    CUDA_ERROR_PROFILER_ALREADY_STARTED: ClassVar[CUresult]
    CUDA_ERROR_PROFILER_ALREADY_STOPPED: ClassVar[CUresult]
    CUDA_ERROR_STUB_LIBRARY: ClassVar[CUresult]
    CUDA_ERROR_CALL_REQUIRES_NEWER_DRIVER: ClassVar[CUresult]
    CUDA_ERROR_DEVICE_UNAVAILABLE: ClassVar[CUresult]
    CUDA_ERROR_MULTICAST_RESOURCE_FULL: ClassVar[CUresult]
    CUDA_ERROR_NO_DEVICE: ClassVar[CUresult]
    CUDA_ERROR_INVALID_DEVICE: ClassVar[CUresult]
    CUDA_ERROR_DEVICE_NOT_LICENSED: ClassVar[CUresult]
    CUDA_ERROR_INVALID_IMAGE: ClassVar[CUresult]
    CUDA_ERROR_INVALID_CONTEXT: ClassVar[CUresult]
    CUDA_ERROR_CONTEXT_ALREADY_CURRENT: ClassVar[CUresult]
    CUDA_ERROR_MAP_FAILED: ClassVar[CUresult]
    CUDA_ERROR_UNMAP_FAILED: ClassVar[CUresult]
    CUDA_ERROR_ARRAY_IS_MAPPED: ClassVar[CUresult]
    CUDA_ERROR_ALREADY_MAPPED: ClassVar[CUresult]
    CUDA_ERROR_NO_BINARY_FOR_GPU: ClassVar[CUresult]
    CUDA_ERROR_ALREADY_ACQUIRED: ClassVar[CUresult]
    CUDA_ERROR_NOT_MAPPED: ClassVar[CUresult]
    CUDA_ERROR_NOT_MAPPED_AS_ARRAY: ClassVar[CUresult]
    CUDA_ERROR_NOT_MAPPED_AS_POINTER: ClassVar[CUresult]
    CUDA_ERROR_ECC_UNCORRECTABLE: ClassVar[CUresult]
    CUDA_ERROR_UNSUPPORTED_LIMIT: ClassVar[CUresult]
    CUDA_ERROR_CONTEXT_ALREADY_IN_USE: ClassVar[CUresult]
    CUDA_ERROR_PEER_ACCESS_UNSUPPORTED: ClassVar[CUresult]
    CUDA_ERROR_INVALID_PTX: ClassVar[CUresult]
    CUDA_ERROR_INVALID_GRAPHICS_CONTEXT: ClassVar[CUresult]
    CUDA_ERROR_NVLINK_UNCORRECTABLE: ClassVar[CUresult]
    CUDA_ERROR_JIT_COMPILER_NOT_FOUND: ClassVar[CUresult]
    CUDA_ERROR_UNSUPPORTED_PTX_VERSION: ClassVar[CUresult]
    CUDA_ERROR_JIT_COMPILATION_DISABLED: ClassVar[CUresult]
    CUDA_ERROR_UNSUPPORTED_EXEC_AFFINITY: ClassVar[CUresult]
    CUDA_ERROR_UNSUPPORTED_DEVSIDE_SYNC: ClassVar[CUresult]
    CUDA_ERROR_CONTAINED: ClassVar[CUresult]
    CUDA_ERROR_INSUFFICIENT_LOADER_VERSION: ClassVar[CUresult]
    CUDA_ERROR_INVALID_SOURCE: ClassVar[CUresult]
    CUDA_ERROR_FILE_NOT_FOUND: ClassVar[CUresult]
    CUDA_ERROR_SHARED_OBJECT_SYMBOL_NOT_FOUND: ClassVar[CUresult]
    CUDA_ERROR_SHARED_OBJECT_INIT_FAILED: ClassVar[CUresult]
    CUDA_ERROR_OPERATING_SYSTEM: ClassVar[CUresult]
    CUDA_ERROR_INVALID_HANDLE: ClassVar[CUresult]
    CUDA_ERROR_ILLEGAL_STATE: ClassVar[CUresult]
    CUDA_ERROR_LOSSY_QUERY: ClassVar[CUresult]
    CUDA_ERROR_NOT_FOUND: ClassVar[CUresult]
    CUDA_ERROR_NOT_READY: ClassVar[CUresult]
    CUDA_ERROR_ILLEGAL_ADDRESS: ClassVar[CUresult]
    CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES: ClassVar[CUresult]
    CUDA_ERROR_LAUNCH_TIMEOUT: ClassVar[CUresult]
    CUDA_ERROR_LAUNCH_INCOMPATIBLE_TEXTURING: ClassVar[CUresult]
    CUDA_ERROR_PEER_ACCESS_ALREADY_ENABLED: ClassVar[CUresult]
    CUDA_ERROR_PEER_ACCESS_NOT_ENABLED: ClassVar[CUresult]
    CUDA_ERROR_PRIMARY_CONTEXT_ACTIVE: ClassVar[CUresult]
    CUDA_ERROR_CONTEXT_IS_DESTROYED: ClassVar[CUresult]
    CUDA_ERROR_ASSERT: ClassVar[CUresult]
    CUDA_ERROR_TOO_MANY_PEERS: ClassVar[CUresult]
    CUDA_ERROR_HOST_MEMORY_ALREADY_REGISTERED: ClassVar[CUresult]
    CUDA_ERROR_HOST_MEMORY_NOT_REGISTERED: ClassVar[CUresult]
    CUDA_ERROR_HARDWARE_STACK_ERROR: ClassVar[CUresult]
    CUDA_ERROR_ILLEGAL_INSTRUCTION: ClassVar[CUresult]
    CUDA_ERROR_MISALIGNED_ADDRESS: ClassVar[CUresult]
    CUDA_ERROR_INVALID_ADDRESS_SPACE: ClassVar[CUresult]
    CUDA_ERROR_INVALID_PC: ClassVar[CUresult]
    CUDA_ERROR_LAUNCH_FAILED: ClassVar[CUresult]
    CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE: ClassVar[CUresult]
    CUDA_ERROR_TENSOR_MEMORY_LEAK: ClassVar[CUresult]
    CUDA_ERROR_NOT_PERMITTED: ClassVar[CUresult]
    CUDA_ERROR_NOT_SUPPORTED: ClassVar[CUresult]
    CUDA_ERROR_SYSTEM_NOT_READY: ClassVar[CUresult]
    CUDA_ERROR_SYSTEM_DRIVER_MISMATCH: ClassVar[CUresult]
    CUDA_ERROR_COMPAT_NOT_SUPPORTED_ON_DEVICE: ClassVar[CUresult]
    CUDA_ERROR_MPS_CONNECTION_FAILED: ClassVar[CUresult]
    CUDA_ERROR_MPS_RPC_FAILURE: ClassVar[CUresult]
    CUDA_ERROR_MPS_SERVER_NOT_READY: ClassVar[CUresult]
    CUDA_ERROR_MPS_MAX_CLIENTS_REACHED: ClassVar[CUresult]
    CUDA_ERROR_MPS_MAX_CONNECTIONS_REACHED: ClassVar[CUresult]
    CUDA_ERROR_MPS_CLIENT_TERMINATED: ClassVar[CUresult]
    CUDA_ERROR_CDP_NOT_SUPPORTED: ClassVar[CUresult]
    CUDA_ERROR_CDP_VERSION_MISMATCH: ClassVar[CUresult]
    CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED: ClassVar[CUresult]
    CUDA_ERROR_STREAM_CAPTURE_INVALIDATED: ClassVar[CUresult]
    CUDA_ERROR_STREAM_CAPTURE_MERGE: ClassVar[CUresult]
    CUDA_ERROR_STREAM_CAPTURE_UNMATCHED: ClassVar[CUresult]
    CUDA_ERROR_STREAM_CAPTURE_UNJOINED: ClassVar[CUresult]
    CUDA_ERROR_STREAM_CAPTURE_ISOLATION: ClassVar[CUresult]
    CUDA_ERROR_STREAM_CAPTURE_IMPLICIT: ClassVar[CUresult]
    CUDA_ERROR_CAPTURED_EVENT: ClassVar[CUresult]
    CUDA_ERROR_STREAM_CAPTURE_WRONG_THREAD: ClassVar[CUresult]
    CUDA_ERROR_TIMEOUT: ClassVar[CUresult]
    CUDA_ERROR_GRAPH_EXEC_UPDATE_FAILURE: ClassVar[CUresult]
    CUDA_ERROR_EXTERNAL_DEVICE: ClassVar[CUresult]
    CUDA_ERROR_INVALID_CLUSTER_SIZE: ClassVar[CUresult]
    CUDA_ERROR_FUNCTION_NOT_LOADED: ClassVar[CUresult]
    CUDA_ERROR_INVALID_RESOURCE_TYPE: ClassVar[CUresult]
    CUDA_ERROR_INVALID_RESOURCE_CONFIGURATION: ClassVar[CUresult]
    CUDA_ERROR_KEY_ROTATION: ClassVar[CUresult]
    CUDA_ERROR_STREAM_DETACHED: ClassVar[CUresult]
    CUDA_ERROR_GRAPH_RECAPTURE_FAILURE: ClassVar[CUresult]
    CUDA_ERROR_FABRIC_NOT_READY: ClassVar[CUresult]
    CUDA_ERROR_UNKNOWN: ClassVar[CUresult]

class CUdevice_P2PAttribute(_Enum):
    CU_DEVICE_P2P_ATTRIBUTE_PERFORMANCE_RANK: ClassVar[CUdevice_P2PAttribute]
    CU_DEVICE_P2P_ATTRIBUTE_ACCESS_SUPPORTED: ClassVar[CUdevice_P2PAttribute]
    CU_DEVICE_P2P_ATTRIBUTE_NATIVE_ATOMIC_SUPPORTED: ClassVar[CUdevice_P2PAttribute]
    CU_DEVICE_P2P_ATTRIBUTE_ACCESS_ACCESS_SUPPORTED: ClassVar[CUdevice_P2PAttribute]
    CU_DEVICE_P2P_ATTRIBUTE_CUDA_ARRAY_ACCESS_SUPPORTED: ClassVar[CUdevice_P2PAttribute]
    CU_DEVICE_P2P_ATTRIBUTE_ONLY_PARTIAL_NATIVE_ATOMIC_SUPPORTED: ClassVar[CUdevice_P2PAttribute]

class CUresourceViewFormat(_Enum):
    CU_RES_VIEW_FORMAT_NONE: ClassVar[CUresourceViewFormat]
    CU_RES_VIEW_FORMAT_UINT_1X8: ClassVar[CUresourceViewFormat]
    CU_RES_VIEW_FORMAT_UINT_2X8: ClassVar[CUresourceViewFormat]
    CU_RES_VIEW_FORMAT_UINT_4X8: ClassVar[CUresourceViewFormat]
    CU_RES_VIEW_FORMAT_SINT_1X8: ClassVar[CUresourceViewFormat]
    CU_RES_VIEW_FORMAT_SINT_2X8: ClassVar[CUresourceViewFormat]
    CU_RES_VIEW_FORMAT_SINT_4X8: ClassVar[CUresourceViewFormat]
    CU_RES_VIEW_FORMAT_UINT_1X16: ClassVar[CUresourceViewFormat]
    CU_RES_VIEW_FORMAT_UINT_2X16: ClassVar[CUresourceViewFormat]
    CU_RES_VIEW_FORMAT_UINT_4X16: ClassVar[CUresourceViewFormat]
    CU_RES_VIEW_FORMAT_SINT_1X16: ClassVar[CUresourceViewFormat]
    CU_RES_VIEW_FORMAT_SINT_2X16: ClassVar[CUresourceViewFormat]
    CU_RES_VIEW_FORMAT_SINT_4X16: ClassVar[CUresourceViewFormat]
    CU_RES_VIEW_FORMAT_UINT_1X32: ClassVar[CUresourceViewFormat]
    CU_RES_VIEW_FORMAT_UINT_2X32: ClassVar[CUresourceViewFormat]
    CU_RES_VIEW_FORMAT_UINT_4X32: ClassVar[CUresourceViewFormat]
    CU_RES_VIEW_FORMAT_SINT_1X32: ClassVar[CUresourceViewFormat]
    CU_RES_VIEW_FORMAT_SINT_2X32: ClassVar[CUresourceViewFormat]
    CU_RES_VIEW_FORMAT_SINT_4X32: ClassVar[CUresourceViewFormat]
    CU_RES_VIEW_FORMAT_FLOAT_1X16: ClassVar[CUresourceViewFormat]
    CU_RES_VIEW_FORMAT_FLOAT_2X16: ClassVar[CUresourceViewFormat]
    CU_RES_VIEW_FORMAT_FLOAT_4X16: ClassVar[CUresourceViewFormat]
    CU_RES_VIEW_FORMAT_FLOAT_1X32: ClassVar[CUresourceViewFormat]
    CU_RES_VIEW_FORMAT_FLOAT_2X32: ClassVar[CUresourceViewFormat]
    CU_RES_VIEW_FORMAT_FLOAT_4X32: ClassVar[CUresourceViewFormat]
    CU_RES_VIEW_FORMAT_UNSIGNED_BC1: ClassVar[CUresourceViewFormat]
    CU_RES_VIEW_FORMAT_UNSIGNED_BC2: ClassVar[CUresourceViewFormat]
    CU_RES_VIEW_FORMAT_UNSIGNED_BC3: ClassVar[CUresourceViewFormat]
    CU_RES_VIEW_FORMAT_UNSIGNED_BC4: ClassVar[CUresourceViewFormat]
    CU_RES_VIEW_FORMAT_SIGNED_BC4: ClassVar[CUresourceViewFormat]
    CU_RES_VIEW_FORMAT_UNSIGNED_BC5: ClassVar[CUresourceViewFormat]
    CU_RES_VIEW_FORMAT_SIGNED_BC5: ClassVar[CUresourceViewFormat]
    CU_RES_VIEW_FORMAT_UNSIGNED_BC6H: ClassVar[CUresourceViewFormat]
    CU_RES_VIEW_FORMAT_SIGNED_BC6H: ClassVar[CUresourceViewFormat]
    CU_RES_VIEW_FORMAT_UNSIGNED_BC7: ClassVar[CUresourceViewFormat]

class CUtensorMapDataType(_Enum):
    CU_TENSOR_MAP_DATA_TYPE_UINT8: ClassVar[CUtensorMapDataType]
    CU_TENSOR_MAP_DATA_TYPE_UINT16: ClassVar[CUtensorMapDataType]
    CU_TENSOR_MAP_DATA_TYPE_UINT32: ClassVar[CUtensorMapDataType]
    CU_TENSOR_MAP_DATA_TYPE_INT32: ClassVar[CUtensorMapDataType]
    CU_TENSOR_MAP_DATA_TYPE_UINT64: ClassVar[CUtensorMapDataType]
    CU_TENSOR_MAP_DATA_TYPE_INT64: ClassVar[CUtensorMapDataType]
    CU_TENSOR_MAP_DATA_TYPE_FLOAT16: ClassVar[CUtensorMapDataType]
    CU_TENSOR_MAP_DATA_TYPE_FLOAT32: ClassVar[CUtensorMapDataType]
    CU_TENSOR_MAP_DATA_TYPE_FLOAT64: ClassVar[CUtensorMapDataType]
    CU_TENSOR_MAP_DATA_TYPE_BFLOAT16: ClassVar[CUtensorMapDataType]
    CU_TENSOR_MAP_DATA_TYPE_FLOAT32_FTZ: ClassVar[CUtensorMapDataType]
    CU_TENSOR_MAP_DATA_TYPE_TFLOAT32: ClassVar[CUtensorMapDataType]
    CU_TENSOR_MAP_DATA_TYPE_TFLOAT32_FTZ: ClassVar[CUtensorMapDataType]
    CU_TENSOR_MAP_DATA_TYPE_16U4_ALIGN8B: ClassVar[CUtensorMapDataType]
    CU_TENSOR_MAP_DATA_TYPE_16U4_ALIGN16B: ClassVar[CUtensorMapDataType]
    CU_TENSOR_MAP_DATA_TYPE_16U6_ALIGN16B: ClassVar[CUtensorMapDataType]

class CUtensorMapInterleave(_Enum):
    CU_TENSOR_MAP_INTERLEAVE_NONE: ClassVar[CUtensorMapInterleave]
    CU_TENSOR_MAP_INTERLEAVE_16B: ClassVar[CUtensorMapInterleave]
    CU_TENSOR_MAP_INTERLEAVE_32B: ClassVar[CUtensorMapInterleave]

class CUtensorMapSwizzle(_Enum):
    CU_TENSOR_MAP_SWIZZLE_NONE: ClassVar[CUtensorMapSwizzle]
    CU_TENSOR_MAP_SWIZZLE_32B: ClassVar[CUtensorMapSwizzle]
    CU_TENSOR_MAP_SWIZZLE_64B: ClassVar[CUtensorMapSwizzle]
    CU_TENSOR_MAP_SWIZZLE_128B: ClassVar[CUtensorMapSwizzle]
    CU_TENSOR_MAP_SWIZZLE_128B_ATOM_32B: ClassVar[CUtensorMapSwizzle]
    CU_TENSOR_MAP_SWIZZLE_128B_ATOM_32B_FLIP_8B: ClassVar[CUtensorMapSwizzle]
    CU_TENSOR_MAP_SWIZZLE_128B_ATOM_64B: ClassVar[CUtensorMapSwizzle]

class CUtensorMapL2promotion(_Enum):
    CU_TENSOR_MAP_L2_PROMOTION_NONE: ClassVar[CUtensorMapL2promotion]
    CU_TENSOR_MAP_L2_PROMOTION_L2_64B: ClassVar[CUtensorMapL2promotion]
    CU_TENSOR_MAP_L2_PROMOTION_L2_128B: ClassVar[CUtensorMapL2promotion]
    CU_TENSOR_MAP_L2_PROMOTION_L2_256B: ClassVar[CUtensorMapL2promotion]

class CUtensorMapFloatOOBfill(_Enum):
    CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE: ClassVar[CUtensorMapFloatOOBfill]
    CU_TENSOR_MAP_FLOAT_OOB_FILL_NAN_REQUEST_ZERO_FMA: ClassVar[CUtensorMapFloatOOBfill]

class CUtensorMapIm2ColWideMode(_Enum):
    CU_TENSOR_MAP_IM2COL_WIDE_MODE_W: ClassVar[CUtensorMapIm2ColWideMode]
    CU_TENSOR_MAP_IM2COL_WIDE_MODE_W128: ClassVar[CUtensorMapIm2ColWideMode]

class CUtensorMapAllocClass(_Enum):
    CU_TENSOR_MAP_ALLOC_CLASS_AUTO: ClassVar[CUtensorMapAllocClass]
    CU_TENSOR_MAP_ALLOC_CLASS_SMALL: ClassVar[CUtensorMapAllocClass]
    CU_TENSOR_MAP_ALLOC_CLASS_LARGE: ClassVar[CUtensorMapAllocClass]

class CUDA_POINTER_ATTRIBUTE_ACCESS_FLAGS(_Enum):
    CU_POINTER_ATTRIBUTE_ACCESS_FLAG_NONE: ClassVar[CUDA_POINTER_ATTRIBUTE_ACCESS_FLAGS]
    CU_POINTER_ATTRIBUTE_ACCESS_FLAG_READ: ClassVar[CUDA_POINTER_ATTRIBUTE_ACCESS_FLAGS]
    CU_POINTER_ATTRIBUTE_ACCESS_FLAG_READWRITE: ClassVar[CUDA_POINTER_ATTRIBUTE_ACCESS_FLAGS]

class CUexternalMemoryHandleType(_Enum):
    CU_EXTERNAL_MEMORY_HANDLE_TYPE_OPAQUE_FD: ClassVar[CUexternalMemoryHandleType]
    CU_EXTERNAL_MEMORY_HANDLE_TYPE_OPAQUE_WIN32: ClassVar[CUexternalMemoryHandleType]
    CU_EXTERNAL_MEMORY_HANDLE_TYPE_OPAQUE_WIN32_KMT: ClassVar[CUexternalMemoryHandleType]
    CU_EXTERNAL_MEMORY_HANDLE_TYPE_D3D12_HEAP: ClassVar[CUexternalMemoryHandleType]
    CU_EXTERNAL_MEMORY_HANDLE_TYPE_D3D12_RESOURCE: ClassVar[CUexternalMemoryHandleType]
    CU_EXTERNAL_MEMORY_HANDLE_TYPE_D3D11_RESOURCE: ClassVar[CUexternalMemoryHandleType]
    CU_EXTERNAL_MEMORY_HANDLE_TYPE_D3D11_RESOURCE_KMT: ClassVar[CUexternalMemoryHandleType]
    CU_EXTERNAL_MEMORY_HANDLE_TYPE_NVSCIBUF: ClassVar[CUexternalMemoryHandleType]
    CU_EXTERNAL_MEMORY_HANDLE_TYPE_DMABUF_FD: ClassVar[CUexternalMemoryHandleType]

class CUexternalSemaphoreHandleType(_Enum):
    CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_OPAQUE_FD: ClassVar[CUexternalSemaphoreHandleType]
    CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_OPAQUE_WIN32: ClassVar[CUexternalSemaphoreHandleType]
    CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_OPAQUE_WIN32_KMT: ClassVar[CUexternalSemaphoreHandleType]
    CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_D3D12_FENCE: ClassVar[CUexternalSemaphoreHandleType]
    CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_D3D11_FENCE: ClassVar[CUexternalSemaphoreHandleType]
    CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_NVSCISYNC: ClassVar[CUexternalSemaphoreHandleType]
    CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_D3D11_KEYED_MUTEX: ClassVar[CUexternalSemaphoreHandleType]
    CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_D3D11_KEYED_MUTEX_KMT: ClassVar[CUexternalSemaphoreHandleType]
    CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_TIMELINE_SEMAPHORE_FD: ClassVar[CUexternalSemaphoreHandleType]
    CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_TIMELINE_SEMAPHORE_WIN32: ClassVar[CUexternalSemaphoreHandleType]

class CUmemAllocationHandleType(_Enum):
    CU_MEM_HANDLE_TYPE_NONE: ClassVar[CUmemAllocationHandleType]
    CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR: ClassVar[CUmemAllocationHandleType]
    CU_MEM_HANDLE_TYPE_WIN32: ClassVar[CUmemAllocationHandleType]
    CU_MEM_HANDLE_TYPE_WIN32_KMT: ClassVar[CUmemAllocationHandleType]
    CU_MEM_HANDLE_TYPE_FABRIC: ClassVar[CUmemAllocationHandleType]
    CU_MEM_HANDLE_TYPE_MAX: ClassVar[CUmemAllocationHandleType]

class CUmemAccess_flags(_Enum):
    CU_MEM_ACCESS_FLAGS_PROT_NONE: ClassVar[CUmemAccess_flags]
    CU_MEM_ACCESS_FLAGS_PROT_READ: ClassVar[CUmemAccess_flags]
    CU_MEM_ACCESS_FLAGS_PROT_READWRITE: ClassVar[CUmemAccess_flags]
    CU_MEM_ACCESS_FLAGS_PROT_MAX: ClassVar[CUmemAccess_flags]

class CUmemLocationType(_Enum):
    CU_MEM_LOCATION_TYPE_INVALID: ClassVar[CUmemLocationType]
    CU_MEM_LOCATION_TYPE_NONE: ClassVar[CUmemLocationType]
    CU_MEM_LOCATION_TYPE_DEVICE: ClassVar[CUmemLocationType]
    CU_MEM_LOCATION_TYPE_HOST: ClassVar[CUmemLocationType]
    CU_MEM_LOCATION_TYPE_HOST_NUMA: ClassVar[CUmemLocationType]
    CU_MEM_LOCATION_TYPE_HOST_NUMA_CURRENT: ClassVar[CUmemLocationType]
    CU_MEM_LOCATION_TYPE_INVISIBLE: ClassVar[CUmemLocationType]
    CU_MEM_LOCATION_TYPE_DEVICE_LOCALITY_DOMAIN: ClassVar[CUmemLocationType]
    CU_MEM_LOCATION_TYPE_MAX: ClassVar[CUmemLocationType]

class CUmemAllocationType(_Enum):
    CU_MEM_ALLOCATION_TYPE_INVALID: ClassVar[CUmemAllocationType]
    CU_MEM_ALLOCATION_TYPE_PINNED: ClassVar[CUmemAllocationType]
    CU_MEM_ALLOCATION_TYPE_MANAGED: ClassVar[CUmemAllocationType]
    CU_MEM_ALLOCATION_TYPE_MAX: ClassVar[CUmemAllocationType]

class CUmemAllocationGranularity_flags(_Enum):
    CU_MEM_ALLOC_GRANULARITY_MINIMUM: ClassVar[CUmemAllocationGranularity_flags]
    CU_MEM_ALLOC_GRANULARITY_RECOMMENDED: ClassVar[CUmemAllocationGranularity_flags]

class CUmemRangeHandleType(_Enum):
    CU_MEM_RANGE_HANDLE_TYPE_DMA_BUF_FD: ClassVar[CUmemRangeHandleType]
    CU_MEM_RANGE_HANDLE_TYPE_MAX: ClassVar[CUmemRangeHandleType]

class CUmemRangeFlags(_Enum):
    CU_MEM_RANGE_FLAG_DMA_BUF_MAPPING_TYPE_PCIE: ClassVar[CUmemRangeFlags]

class CUarraySparseSubresourceType(_Enum):
    CU_ARRAY_SPARSE_SUBRESOURCE_TYPE_SPARSE_LEVEL: ClassVar[CUarraySparseSubresourceType]
    CU_ARRAY_SPARSE_SUBRESOURCE_TYPE_MIPTAIL: ClassVar[CUarraySparseSubresourceType]

class CUmemOperationType(_Enum):
    CU_MEM_OPERATION_TYPE_MAP: ClassVar[CUmemOperationType]
    CU_MEM_OPERATION_TYPE_UNMAP: ClassVar[CUmemOperationType]

class CUmemHandleType(_Enum):
    CU_MEM_HANDLE_TYPE_GENERIC: ClassVar[CUmemHandleType]

class CUmemAllocationCompType(_Enum):
    CU_MEM_ALLOCATION_COMP_NONE: ClassVar[CUmemAllocationCompType]
    CU_MEM_ALLOCATION_COMP_GENERIC: ClassVar[CUmemAllocationCompType]

class CUmulticastGranularity_flags(_Enum):
    CU_MULTICAST_GRANULARITY_MINIMUM: ClassVar[CUmulticastGranularity_flags]
    CU_MULTICAST_GRANULARITY_RECOMMENDED: ClassVar[CUmulticastGranularity_flags]

class CUgraphExecUpdateResult(_Enum):
    CU_GRAPH_EXEC_UPDATE_SUCCESS: ClassVar[CUgraphExecUpdateResult]
    CU_GRAPH_EXEC_UPDATE_ERROR: ClassVar[CUgraphExecUpdateResult]
    CU_GRAPH_EXEC_UPDATE_ERROR_TOPOLOGY_CHANGED: ClassVar[CUgraphExecUpdateResult]
    CU_GRAPH_EXEC_UPDATE_ERROR_NODE_TYPE_CHANGED: ClassVar[CUgraphExecUpdateResult]
    CU_GRAPH_EXEC_UPDATE_ERROR_FUNCTION_CHANGED: ClassVar[CUgraphExecUpdateResult]
    CU_GRAPH_EXEC_UPDATE_ERROR_PARAMETERS_CHANGED: ClassVar[CUgraphExecUpdateResult]
    CU_GRAPH_EXEC_UPDATE_ERROR_NOT_SUPPORTED: ClassVar[CUgraphExecUpdateResult]
    CU_GRAPH_EXEC_UPDATE_ERROR_UNSUPPORTED_FUNCTION_CHANGE: ClassVar[CUgraphExecUpdateResult]
    CU_GRAPH_EXEC_UPDATE_ERROR_ATTRIBUTES_CHANGED: ClassVar[CUgraphExecUpdateResult]

class CUmemPool_attribute(_Enum):
    CU_MEMPOOL_ATTR_REUSE_FOLLOW_EVENT_DEPENDENCIES: ClassVar[CUmemPool_attribute]
    CU_MEMPOOL_ATTR_REUSE_ALLOW_OPPORTUNISTIC: ClassVar[CUmemPool_attribute]
    CU_MEMPOOL_ATTR_REUSE_ALLOW_INTERNAL_DEPENDENCIES: ClassVar[CUmemPool_attribute]
    CU_MEMPOOL_ATTR_RELEASE_THRESHOLD: ClassVar[CUmemPool_attribute]
    CU_MEMPOOL_ATTR_RESERVED_MEM_CURRENT: ClassVar[CUmemPool_attribute]
    CU_MEMPOOL_ATTR_RESERVED_MEM_HIGH: ClassVar[CUmemPool_attribute]
    CU_MEMPOOL_ATTR_USED_MEM_CURRENT: ClassVar[CUmemPool_attribute]
    CU_MEMPOOL_ATTR_USED_MEM_HIGH: ClassVar[CUmemPool_attribute]
    CU_MEMPOOL_ATTR_ALLOCATION_TYPE: ClassVar[CUmemPool_attribute]
    CU_MEMPOOL_ATTR_EXPORT_HANDLE_TYPES: ClassVar[CUmemPool_attribute]
    CU_MEMPOOL_ATTR_LOCATION_ID: ClassVar[CUmemPool_attribute]
    CU_MEMPOOL_ATTR_LOCATION_TYPE: ClassVar[CUmemPool_attribute]
    CU_MEMPOOL_ATTR_MAX_POOL_SIZE: ClassVar[CUmemPool_attribute]
    CU_MEMPOOL_ATTR_HW_DECOMPRESS_ENABLED: ClassVar[CUmemPool_attribute]
    CU_MEMPOOL_ATTR_LOCALITY_DOMAIN_ID: ClassVar[CUmemPool_attribute]

class CUmemcpyFlags(_Enum):
    CU_MEMCPY_FLAG_DEFAULT: ClassVar[CUmemcpyFlags]
    CU_MEMCPY_FLAG_PREFER_OVERLAP_WITH_COMPUTE: ClassVar[CUmemcpyFlags]

class CUmemcpySrcAccessOrder(_Enum):
    CU_MEMCPY_SRC_ACCESS_ORDER_INVALID: ClassVar[CUmemcpySrcAccessOrder]
    CU_MEMCPY_SRC_ACCESS_ORDER_STREAM: ClassVar[CUmemcpySrcAccessOrder]
    CU_MEMCPY_SRC_ACCESS_ORDER_DURING_API_CALL: ClassVar[CUmemcpySrcAccessOrder]
    CU_MEMCPY_SRC_ACCESS_ORDER_ANY: ClassVar[CUmemcpySrcAccessOrder]
    CU_MEMCPY_SRC_ACCESS_ORDER_MAX: ClassVar[CUmemcpySrcAccessOrder]

class CUmemcpy3DOperandType(_Enum):
    CU_MEMCPY_OPERAND_TYPE_POINTER: ClassVar[CUmemcpy3DOperandType]
    CU_MEMCPY_OPERAND_TYPE_ARRAY: ClassVar[CUmemcpy3DOperandType]
    CU_MEMCPY_OPERAND_TYPE_MAX: ClassVar[CUmemcpy3DOperandType]

class CUgraphMem_attribute(_Enum):
    CU_GRAPH_MEM_ATTR_USED_MEM_CURRENT: ClassVar[CUgraphMem_attribute]
    CU_GRAPH_MEM_ATTR_USED_MEM_HIGH: ClassVar[CUgraphMem_attribute]
    CU_GRAPH_MEM_ATTR_RESERVED_MEM_CURRENT: ClassVar[CUgraphMem_attribute]
    CU_GRAPH_MEM_ATTR_RESERVED_MEM_HIGH: ClassVar[CUgraphMem_attribute]

class CUgraphChildGraphNodeOwnership(_Enum):
    CU_GRAPH_CHILD_GRAPH_OWNERSHIP_CLONE: ClassVar[CUgraphChildGraphNodeOwnership]
    CU_GRAPH_CHILD_GRAPH_OWNERSHIP_MOVE: ClassVar[CUgraphChildGraphNodeOwnership]
    CU_GRAPH_CHILD_GRAPH_OWNERSHIP_INVALID: ClassVar[CUgraphChildGraphNodeOwnership]

class CUfabricCpyOperandType(_Enum):
    CU_FABRIC_COPY_OPERAND_TYPE_POINTER: ClassVar[CUfabricCpyOperandType]
    CU_FABRIC_COPY_OPERAND_TYPE_LOGICAL_ENDPOINT: ClassVar[CUfabricCpyOperandType]
    CU_FABRIC_COPY_OPERAND_TYPE_MAX: ClassVar[CUfabricCpyOperandType]

class CUflushGPUDirectRDMAWritesOptions(_Enum):
    CU_FLUSH_GPU_DIRECT_RDMA_WRITES_OPTION_HOST: ClassVar[CUflushGPUDirectRDMAWritesOptions]
    CU_FLUSH_GPU_DIRECT_RDMA_WRITES_OPTION_MEMOPS: ClassVar[CUflushGPUDirectRDMAWritesOptions]

class CUGPUDirectRDMAWritesOrdering(_Enum):
    CU_GPU_DIRECT_RDMA_WRITES_ORDERING_NONE: ClassVar[CUGPUDirectRDMAWritesOrdering]
    CU_GPU_DIRECT_RDMA_WRITES_ORDERING_OWNER: ClassVar[CUGPUDirectRDMAWritesOrdering]
    CU_GPU_DIRECT_RDMA_WRITES_ORDERING_ALL_DEVICES: ClassVar[CUGPUDirectRDMAWritesOrdering]

class CUflushGPUDirectRDMAWritesScope(_Enum):
    CU_FLUSH_GPU_DIRECT_RDMA_WRITES_TO_OWNER: ClassVar[CUflushGPUDirectRDMAWritesScope]
    CU_FLUSH_GPU_DIRECT_RDMA_WRITES_TO_ALL_DEVICES: ClassVar[CUflushGPUDirectRDMAWritesScope]

class CUflushGPUDirectRDMAWritesTarget(_Enum):
    CU_FLUSH_GPU_DIRECT_RDMA_WRITES_TARGET_CURRENT_CTX: ClassVar[CUflushGPUDirectRDMAWritesTarget]

class CUgraphDebugDot_flags(_Enum):
    CU_GRAPH_DEBUG_DOT_FLAGS_VERBOSE: ClassVar[CUgraphDebugDot_flags]
    CU_GRAPH_DEBUG_DOT_FLAGS_RUNTIME_TYPES: ClassVar[CUgraphDebugDot_flags]
    CU_GRAPH_DEBUG_DOT_FLAGS_KERNEL_NODE_PARAMS: ClassVar[CUgraphDebugDot_flags]
    CU_GRAPH_DEBUG_DOT_FLAGS_MEMCPY_NODE_PARAMS: ClassVar[CUgraphDebugDot_flags]
    CU_GRAPH_DEBUG_DOT_FLAGS_MEMSET_NODE_PARAMS: ClassVar[CUgraphDebugDot_flags]
    CU_GRAPH_DEBUG_DOT_FLAGS_HOST_NODE_PARAMS: ClassVar[CUgraphDebugDot_flags]
    CU_GRAPH_DEBUG_DOT_FLAGS_EVENT_NODE_PARAMS: ClassVar[CUgraphDebugDot_flags]
    CU_GRAPH_DEBUG_DOT_FLAGS_EXT_SEMAS_SIGNAL_NODE_PARAMS: ClassVar[CUgraphDebugDot_flags]
    CU_GRAPH_DEBUG_DOT_FLAGS_EXT_SEMAS_WAIT_NODE_PARAMS: ClassVar[CUgraphDebugDot_flags]
    CU_GRAPH_DEBUG_DOT_FLAGS_KERNEL_NODE_ATTRIBUTES: ClassVar[CUgraphDebugDot_flags]
    CU_GRAPH_DEBUG_DOT_FLAGS_HANDLES: ClassVar[CUgraphDebugDot_flags]
    CU_GRAPH_DEBUG_DOT_FLAGS_MEM_ALLOC_NODE_PARAMS: ClassVar[CUgraphDebugDot_flags]
    CU_GRAPH_DEBUG_DOT_FLAGS_MEM_FREE_NODE_PARAMS: ClassVar[CUgraphDebugDot_flags]
    CU_GRAPH_DEBUG_DOT_FLAGS_BATCH_MEM_OP_NODE_PARAMS: ClassVar[CUgraphDebugDot_flags]
    CU_GRAPH_DEBUG_DOT_FLAGS_EXTRA_TOPO_INFO: ClassVar[CUgraphDebugDot_flags]
    CU_GRAPH_DEBUG_DOT_FLAGS_CONDITIONAL_NODE_PARAMS: ClassVar[CUgraphDebugDot_flags]
    CU_GRAPH_DEBUG_DOT_FLAGS_MEMCPY_BATCH_NODE_PARAMS: ClassVar[CUgraphDebugDot_flags]
    CU_GRAPH_DEBUG_DOT_FLAGS_FABRIC_CPY_BATCH_NODE_PARAMS: ClassVar[CUgraphDebugDot_flags]

class CUuserObject_flags(_Enum):
    CU_USER_OBJECT_NO_DESTRUCTOR_SYNC: ClassVar[CUuserObject_flags]

class CUuserObjectRetain_flags(_Enum):
    CU_GRAPH_USER_OBJECT_MOVE: ClassVar[CUuserObjectRetain_flags]

class CUgraphInstantiate_flags(_Enum):
    CUDA_GRAPH_INSTANTIATE_FLAG_AUTO_FREE_ON_LAUNCH: ClassVar[CUgraphInstantiate_flags]
    CUDA_GRAPH_INSTANTIATE_FLAG_UPLOAD: ClassVar[CUgraphInstantiate_flags]
    CUDA_GRAPH_INSTANTIATE_FLAG_DEVICE_LAUNCH: ClassVar[CUgraphInstantiate_flags]
    CUDA_GRAPH_INSTANTIATE_FLAG_USE_NODE_PRIORITY: ClassVar[CUgraphInstantiate_flags]

class CUdeviceNumaConfig(_Enum):
    CU_DEVICE_NUMA_CONFIG_NONE: ClassVar[CUdeviceNumaConfig]
    CU_DEVICE_NUMA_CONFIG_NUMA_NODE: ClassVar[CUdeviceNumaConfig]

class CUprocessState(_Enum):
    CU_PROCESS_STATE_RUNNING: ClassVar[CUprocessState]
    CU_PROCESS_STATE_LOCKED: ClassVar[CUprocessState]
    CU_PROCESS_STATE_CHECKPOINTED: ClassVar[CUprocessState]
    CU_PROCESS_STATE_FAILED: ClassVar[CUprocessState]
    CU_PROCESS_STATE_CHECKPOINTING: ClassVar[CUprocessState]
    CU_PROCESS_STATE_RESTORING: ClassVar[CUprocessState]

class CUmoduleLoadingMode(_Enum):
    CU_MODULE_EAGER_LOADING: ClassVar[CUmoduleLoadingMode]
    CU_MODULE_LAZY_LOADING: ClassVar[CUmoduleLoadingMode]

class CUmemDecompressAlgorithm(_Enum):
    CU_MEM_DECOMPRESS_UNSUPPORTED: ClassVar[CUmemDecompressAlgorithm]
    CU_MEM_DECOMPRESS_ALGORITHM_DEFLATE: ClassVar[CUmemDecompressAlgorithm]
    CU_MEM_DECOMPRESS_ALGORITHM_SNAPPY: ClassVar[CUmemDecompressAlgorithm]
    CU_MEM_DECOMPRESS_ALGORITHM_LZ4: ClassVar[CUmemDecompressAlgorithm]

class CUcliqueType(_Enum):
    CU_CLIQUE_TYPE_UNICAST_POINTER: ClassVar[CUcliqueType]
    CU_CLIQUE_TYPE_MULTICAST_POINTER: ClassVar[CUcliqueType]
    CU_CLIQUE_TYPE_UNICAST_LOGICAL_ENDPOINT: ClassVar[CUcliqueType]
    CU_CLIQUE_TYPE_MULTICAST_LOGICAL_ENDPOINT: ClassVar[CUcliqueType]

class CUlogicalEndpointIpcHandleType(_Enum):
    CU_LOGICAL_ENDPOINT_IPC_HANDLE_TYPE_NONE: ClassVar[CUlogicalEndpointIpcHandleType]
    CU_LOGICAL_ENDPOINT_IPC_HANDLE_TYPE_FABRIC: ClassVar[CUlogicalEndpointIpcHandleType]

class CUlogicalEndpointType(_Enum):
    CU_LOGICAL_ENDPOINT_TYPE_INVALID: ClassVar[CUlogicalEndpointType]
    CU_LOGICAL_ENDPOINT_TYPE_UNICAST: ClassVar[CUlogicalEndpointType]
    CU_LOGICAL_ENDPOINT_TYPE_MULTICAST: ClassVar[CUlogicalEndpointType]

class CUlogicalEndpointFlag(_Enum):
    CU_LOGICAL_ENDPOINT_FLAG_NONE: ClassVar[CUlogicalEndpointFlag]
    CU_LOGICAL_ENDPOINT_FLAG_COUNTED_OPS: ClassVar[CUlogicalEndpointFlag]

class CUgraphRecaptureStatus(_Enum):
    CU_GRAPH_RECAPTURE_ELIGIBLE_FOR_UPDATE: ClassVar[CUgraphRecaptureStatus]
    CU_GRAPH_RECAPTURE_INELIGIBLE_FOR_UPDATE: ClassVar[CUgraphRecaptureStatus]
    CU_GRAPH_RECAPTURE_ERROR: ClassVar[CUgraphRecaptureStatus]

class CUfunctionLoadingState(_Enum):
    CU_FUNCTION_LOADING_STATE_UNLOADED: ClassVar[CUfunctionLoadingState]
    CU_FUNCTION_LOADING_STATE_LOADED: ClassVar[CUfunctionLoadingState]
    CU_FUNCTION_LOADING_STATE_MAX: ClassVar[CUfunctionLoadingState]

class CUcoredumpSettings(_Enum):
    CU_COREDUMP_ENABLE_ON_EXCEPTION: ClassVar[CUcoredumpSettings]
    CU_COREDUMP_TRIGGER_HOST: ClassVar[CUcoredumpSettings]
    CU_COREDUMP_LIGHTWEIGHT: ClassVar[CUcoredumpSettings]
    CU_COREDUMP_ENABLE_USER_TRIGGER: ClassVar[CUcoredumpSettings]
    CU_COREDUMP_FILE: ClassVar[CUcoredumpSettings]
    CU_COREDUMP_PIPE: ClassVar[CUcoredumpSettings]
    CU_COREDUMP_GENERATION_FLAGS: ClassVar[CUcoredumpSettings]
    CU_COREDUMP_MAX: ClassVar[CUcoredumpSettings]

class CUCoredumpGenerationFlags(_Enum):
    CU_COREDUMP_DEFAULT_FLAGS: ClassVar[CUCoredumpGenerationFlags]
    CU_COREDUMP_SKIP_NONRELOCATED_ELF_IMAGES: ClassVar[CUCoredumpGenerationFlags]
    CU_COREDUMP_SKIP_GLOBAL_MEMORY: ClassVar[CUCoredumpGenerationFlags]
    CU_COREDUMP_SKIP_SHARED_MEMORY: ClassVar[CUCoredumpGenerationFlags]
    CU_COREDUMP_SKIP_LOCAL_MEMORY: ClassVar[CUCoredumpGenerationFlags]
    CU_COREDUMP_SKIP_ABORT: ClassVar[CUCoredumpGenerationFlags]
    CU_COREDUMP_SKIP_CONSTBANK_MEMORY: ClassVar[CUCoredumpGenerationFlags]
    CU_COREDUMP_GZIP_COMPRESS: ClassVar[CUCoredumpGenerationFlags]
    CU_COREDUMP_FAULTED_CONTEXTS_ONLY: ClassVar[CUCoredumpGenerationFlags]
    CU_COREDUMP_SKIP_TENSOR_MEMORY: ClassVar[CUCoredumpGenerationFlags]
    CU_COREDUMP_NO_ERRBAR_AT_EXIT: ClassVar[CUCoredumpGenerationFlags]
    CU_COREDUMP_LOG_ONLY: ClassVar[CUCoredumpGenerationFlags]
    CU_COREDUMP_LIGHTWEIGHT_FLAGS: ClassVar[CUCoredumpGenerationFlags]

class CUgreenCtxCreate_flags(_Enum):
    CU_GREEN_CTX_NONE: ClassVar[CUgreenCtxCreate_flags]
    CU_GREEN_CTX_DEFAULT_STREAM: ClassVar[CUgreenCtxCreate_flags]

class CUdevSmResourceGroup_flags(_Enum):
    CU_DEV_SM_RESOURCE_GROUP_DEFAULT: ClassVar[CUdevSmResourceGroup_flags]
    CU_DEV_SM_RESOURCE_GROUP_BACKFILL: ClassVar[CUdevSmResourceGroup_flags]
    CU_DEV_SM_RESOURCE_GROUP_LOCALITY_DOMAIN_ID: ClassVar[CUdevSmResourceGroup_flags]
    CU_DEV_SM_RESOURCE_GROUP_LOCALITY_DOMAIN_SUPPLEMENTAL_SMS: ClassVar[CUdevSmResourceGroup_flags]

class CUdevSmResourceSplitByCount_flags(_Enum):
    CU_DEV_SM_RESOURCE_SPLIT_IGNORE_SM_COSCHEDULING: ClassVar[CUdevSmResourceSplitByCount_flags]
    CU_DEV_SM_RESOURCE_SPLIT_MAX_POTENTIAL_CLUSTER_SIZE: ClassVar[CUdevSmResourceSplitByCount_flags]

class CUdevResourceType(_Enum):
    CU_DEV_RESOURCE_TYPE_INVALID: ClassVar[CUdevResourceType]
    CU_DEV_RESOURCE_TYPE_SM: ClassVar[CUdevResourceType]
    CU_DEV_RESOURCE_TYPE_WORKQUEUE_CONFIG: ClassVar[CUdevResourceType]
    CU_DEV_RESOURCE_TYPE_WORKQUEUE: ClassVar[CUdevResourceType]

class CUdevWorkqueueConfigScope(_Enum):
    CU_WORKQUEUE_SCOPE_DEVICE_CTX: ClassVar[CUdevWorkqueueConfigScope]
    CU_WORKQUEUE_SCOPE_GREEN_CTX_BALANCED: ClassVar[CUdevWorkqueueConfigScope]

class CUlogLevel(_Enum):
    CU_LOG_LEVEL_ERROR: ClassVar[CUlogLevel]
    CU_LOG_LEVEL_WARNING: ClassVar[CUlogLevel]

class CUoutput_mode(_Enum):
    CU_OUT_KEY_VALUE_PAIR: ClassVar[CUoutput_mode]
    CU_OUT_CSV: ClassVar[CUoutput_mode]

class CUGLDeviceList(_Enum):
    CU_GL_DEVICE_LIST_ALL: ClassVar[CUGLDeviceList]
    CU_GL_DEVICE_LIST_CURRENT_FRAME: ClassVar[CUGLDeviceList]
    CU_GL_DEVICE_LIST_NEXT_FRAME: ClassVar[CUGLDeviceList]

class CUGLmap_flags(_Enum):
    CU_GL_MAP_RESOURCE_FLAGS_NONE: ClassVar[CUGLmap_flags]
    CU_GL_MAP_RESOURCE_FLAGS_READ_ONLY: ClassVar[CUGLmap_flags]
    CU_GL_MAP_RESOURCE_FLAGS_WRITE_DISCARD: ClassVar[CUGLmap_flags]

class CUeglFrameType(_Enum):
    CU_EGL_FRAME_TYPE_ARRAY: ClassVar[CUeglFrameType]
    CU_EGL_FRAME_TYPE_PITCH: ClassVar[CUeglFrameType]

class CUeglResourceLocationFlags(_Enum):
    CU_EGL_RESOURCE_LOCATION_SYSMEM: ClassVar[CUeglResourceLocationFlags]
    CU_EGL_RESOURCE_LOCATION_VIDMEM: ClassVar[CUeglResourceLocationFlags]

class CUeglColorFormat(_Enum):
    CU_EGL_COLOR_FORMAT_YUV420_PLANAR: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_YUV420_SEMIPLANAR: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_YUV422_PLANAR: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_YUV422_SEMIPLANAR: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_RGB: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_BGR: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_ARGB: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_RGBA: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_L: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_R: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_YUV444_PLANAR: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_YUV444_SEMIPLANAR: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_YUYV_422: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_UYVY_422: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_ABGR: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_BGRA: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_A: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_RG: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_AYUV: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_YVU444_SEMIPLANAR: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_YVU422_SEMIPLANAR: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_YVU420_SEMIPLANAR: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_Y10V10U10_444_SEMIPLANAR: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_Y10V10U10_420_SEMIPLANAR: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_Y12V12U12_444_SEMIPLANAR: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_Y12V12U12_420_SEMIPLANAR: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_VYUY_ER: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_UYVY_ER: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_YUYV_ER: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_YVYU_ER: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_YUV_ER: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_YUVA_ER: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_AYUV_ER: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_YUV444_PLANAR_ER: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_YUV422_PLANAR_ER: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_YUV420_PLANAR_ER: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_YUV444_SEMIPLANAR_ER: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_YUV422_SEMIPLANAR_ER: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_YUV420_SEMIPLANAR_ER: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_YVU444_PLANAR_ER: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_YVU422_PLANAR_ER: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_YVU420_PLANAR_ER: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_YVU444_SEMIPLANAR_ER: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_YVU422_SEMIPLANAR_ER: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_YVU420_SEMIPLANAR_ER: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_BAYER_RGGB: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_BAYER_BGGR: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_BAYER_GRBG: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_BAYER_GBRG: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_BAYER10_RGGB: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_BAYER10_BGGR: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_BAYER10_GRBG: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_BAYER10_GBRG: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_BAYER12_RGGB: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_BAYER12_BGGR: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_BAYER12_GRBG: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_BAYER12_GBRG: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_BAYER14_RGGB: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_BAYER14_BGGR: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_BAYER14_GRBG: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_BAYER14_GBRG: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_BAYER20_RGGB: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_BAYER20_BGGR: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_BAYER20_GRBG: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_BAYER20_GBRG: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_YVU444_PLANAR: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_YVU422_PLANAR: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_YVU420_PLANAR: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_BAYER_ISP_RGGB: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_BAYER_ISP_BGGR: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_BAYER_ISP_GRBG: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_BAYER_ISP_GBRG: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_BAYER_BCCR: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_BAYER_RCCB: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_BAYER_CRBC: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_BAYER_CBRC: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_BAYER10_CCCC: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_BAYER12_BCCR: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_BAYER12_RCCB: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_BAYER12_CRBC: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_BAYER12_CBRC: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_BAYER12_CCCC: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_Y: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_YUV420_SEMIPLANAR_2020: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_YVU420_SEMIPLANAR_2020: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_YUV420_PLANAR_2020: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_YVU420_PLANAR_2020: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_YUV420_SEMIPLANAR_709: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_YVU420_SEMIPLANAR_709: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_YUV420_PLANAR_709: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_YVU420_PLANAR_709: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_Y10V10U10_420_SEMIPLANAR_709: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_Y10V10U10_420_SEMIPLANAR_2020: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_Y10V10U10_422_SEMIPLANAR_2020: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_Y10V10U10_422_SEMIPLANAR: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_Y10V10U10_422_SEMIPLANAR_709: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_Y_ER: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_Y_709_ER: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_Y10_ER: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_Y10_709_ER: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_Y12_ER: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_Y12_709_ER: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_YUVA: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_YUV: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_YVYU: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_VYUY: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_Y10V10U10_420_SEMIPLANAR_ER: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_Y10V10U10_420_SEMIPLANAR_709_ER: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_Y10V10U10_444_SEMIPLANAR_ER: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_Y10V10U10_444_SEMIPLANAR_709_ER: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_Y12V12U12_420_SEMIPLANAR_ER: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_Y12V12U12_420_SEMIPLANAR_709_ER: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_Y12V12U12_444_SEMIPLANAR_ER: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_Y12V12U12_444_SEMIPLANAR_709_ER: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_UYVY_709: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_UYVY_709_ER: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_UYVY_2020: ClassVar[CUeglColorFormat]
    CU_EGL_COLOR_FORMAT_MAX: ClassVar[CUeglColorFormat]

class VdpDevice(_Number, metaclass=_t.HandleType): ...
class VdpVideoSurface(_Number, metaclass=_t.HandleType): ...
class VdpOutputSurface(_Number, metaclass=_t.HandleType): ...
class VdpGetProcAddress(_Number, metaclass=_t.HandleType): ...
class cuuint32_t(_Number, metaclass=_t.HandleType): ...
class cuuint64_t(_Number, metaclass=_t.HandleType): ...
class CUdeviceptr_v2(_Number, metaclass=_t.HandleType): ...
class CUdeviceptr(_Number, metaclass=_t.HandleType): ...
class CUdevice_v1(_Number, metaclass=_t.HandleType): ...
class CUdevice(_Number, metaclass=_t.HandleType): ...
class CUcontext(_Opaque, metaclass=_t.HandleType): ...
class CUmodule(_Opaque, metaclass=_t.HandleType): ...
class CUfunction(_Opaque, metaclass=_t.HandleType): ...
class CUlibrary(_Opaque, metaclass=_t.HandleType): ...
class CUkernel(_Opaque, metaclass=_t.HandleType): ...
class CUarray(_Opaque, metaclass=_t.HandleType): ...
class CUmipmappedArray(_Opaque, metaclass=_t.HandleType): ...
class CUtexref(_Opaque, metaclass=_t.HandleType): ...
class CUsurfref(_Opaque, metaclass=_t.HandleType): ...
class CUevent(_Opaque, metaclass=_t.HandleType): ...
class CUstream(_StreamHandle, metaclass=_t.HandleType): ...
class CUgraphicsResource(_Opaque, metaclass=_t.HandleType): ...
class CUtexObject_v1(_Number, metaclass=_t.HandleType): ...
class CUtexObject(_Number, metaclass=_t.HandleType): ...
class CUsurfObject_v1(_Number, metaclass=_t.HandleType): ...
class CUsurfObject(_Number, metaclass=_t.HandleType): ...
class CUexternalMemory(_Opaque, metaclass=_t.HandleType): ...
class CUexternalSemaphore(_Opaque, metaclass=_t.HandleType): ...
class CUgraph(_Opaque, metaclass=_t.HandleType): ...
class CUgraphNode(_Opaque, metaclass=_t.HandleType): ...
class CUgraphExec(_Opaque, metaclass=_t.HandleType): ...
class CUmemoryPool(_Opaque, metaclass=_t.HandleType): ...
class CUuserObject(_Opaque, metaclass=_t.HandleType): ...
class CUgraphConditionalHandle(_Number, metaclass=_t.HandleType): ...
class CUgraphDeviceNode(_Opaque, metaclass=_t.HandleType): ...
class CUasyncCallbackHandle(_Opaque, metaclass=_t.HandleType): ...
class CUgreenCtx(_Opaque, metaclass=_t.HandleType): ...
class CUasyncCallback(_Opaque, metaclass=_t.HandleType): ...
class CUlinkState(_Opaque, metaclass=_t.HandleType): ...
class CUhostFn(_Opaque, metaclass=_t.HandleType): ...
class CUstreamCallback(_Opaque, metaclass=_t.HandleType): ...
class CUoccupancyB2DSize(_Opaque, metaclass=_t.HandleType): ...
class CUmemGenericAllocationHandle_v1(_Number, metaclass=_t.HandleType): ...
class CUmemGenericAllocationHandle(_Number, metaclass=_t.HandleType): ...
class CUlogicalEndpointId(_Number, metaclass=_t.HandleType): ...
class CUcheckpointOperationHandle(_Opaque, metaclass=_t.HandleType): ...
class CUgraphRecaptureCallback(_Opaque, metaclass=_t.HandleType): ...
class CUcoredumpCallbackHandle(_Opaque, metaclass=_t.HandleType): ...
class CUcoredumpStatusCallback(_Opaque, metaclass=_t.HandleType): ...
class CUdevResourceDesc(_Opaque, metaclass=_t.HandleType): ...
class CUlogsCallbackHandle(_Opaque, metaclass=_t.HandleType): ...
class CUlogsCallback(_Opaque, metaclass=_t.HandleType): ...
class CUlogIterator(_Number, metaclass=_t.HandleType): ...
class GLenum(_Number, metaclass=_t.HandleType): ...
class GLuint(_Number, metaclass=_t.HandleType): ...
class EGLint(_Number, metaclass=_t.HandleType): ...
class EGLImageKHR(_Opaque, metaclass=_t.HandleType): ...
class EGLStreamKHR(_Opaque, metaclass=_t.HandleType): ...
class EGLSyncKHR(_Opaque, metaclass=_t.HandleType): ...
class CUeglStreamConnection(_Opaque, metaclass=_t.HandleType): ...

class CUuuid_st(_Struct):
    bytes: _t.Field[_t.Bytes, _t.Buffer | Sequence[int]]

class CUmemFabricHandle_st(_Struct):
    data: _t.Field[bytes, _t.Buffer | Sequence[int]]

class CUipcEventHandle_st(_Struct):
    reserved: _t.Field[bytes, _t.Buffer | Sequence[int]]

class CUipcMemHandle_st(_Struct):
    reserved: _t.Field[bytes, _t.Buffer | Sequence[int]]

class CUstreamBatchMemOpParams_union(_Struct):
    operation: CUstreamBatchMemOpType
    waitValue: CUstreamMemOpWaitValueParams_st
    writeValue: CUstreamMemOpWriteValueParams_st
    flushRemoteWrites: CUstreamMemOpFlushRemoteWritesParams_st
    memoryBarrier: CUstreamMemOpMemoryBarrierParams_st
    atomicReduction: CUstreamMemOpAtomicReductionParams_st
    pad: _t.Field[list[cuuint64_t], Sequence[_t.Count]]

class CUstreamMemOpWaitValueParams_st(_Struct):
    operation: CUstreamBatchMemOpType
    address: _t.Field[CUdeviceptr, _CUdeviceptrLike]
    value: _t.Field[cuuint32_t, _t.Count]
    value64: _t.Field[cuuint64_t, _t.Count]
    flags: _t.Field[int, _t.Count]
    alias: _t.Field[CUdeviceptr, _CUdeviceptrLike]

class CUstreamMemOpWriteValueParams_st(_Struct):
    operation: CUstreamBatchMemOpType
    address: _t.Field[CUdeviceptr, _CUdeviceptrLike]
    value: _t.Field[cuuint32_t, _t.Count]
    value64: _t.Field[cuuint64_t, _t.Count]
    flags: _t.Field[int, _t.Count]
    alias: _t.Field[CUdeviceptr, _CUdeviceptrLike]

class CUstreamMemOpFlushRemoteWritesParams_st(_Struct):
    operation: CUstreamBatchMemOpType
    flags: _t.Field[int, _t.Count]

class CUstreamMemOpMemoryBarrierParams_st(_Struct):
    operation: CUstreamBatchMemOpType
    flags: _t.Field[int, _t.Count]

class CUstreamMemOpAtomicReductionParams_st(_Struct):
    operation: CUstreamBatchMemOpType
    flags: _t.Field[int, _t.Count]
    reductionOp: CUstreamAtomicReductionOpType
    dataType: CUstreamAtomicReductionDataType
    address: _t.Field[CUdeviceptr, _CUdeviceptrLike]
    value: _t.Field[cuuint64_t, _t.Count]
    alias: _t.Field[CUdeviceptr, _CUdeviceptrLike]

class CUDA_BATCH_MEM_OP_NODE_PARAMS_v1_st(_Struct):
    ctx: _t.Field[CUcontext, _CUcontextLike]
    count: _t.Field[int, _t.Count]
    paramArray: _t.Field[list[CUstreamBatchMemOpParams], Sequence[CUstreamBatchMemOpParams] | int | None]
    flags: _t.Field[int, _t.Count]

class CUDA_BATCH_MEM_OP_NODE_PARAMS_v2_st(_Struct):
    ctx: _t.Field[CUcontext, _CUcontextLike]
    count: _t.Field[int, _t.Count]
    paramArray: _t.Field[list[CUstreamBatchMemOpParams], Sequence[CUstreamBatchMemOpParams] | int | None]
    flags: _t.Field[int, _t.Count]

class CUasyncNotificationInfo_st(_Struct):
    type: CUasyncNotificationType
    info: _CUasyncNotificationInfo_st__info

class _CUasyncNotificationInfo_st__info(_Struct):
    overBudget: _CUasyncNotificationInfo_st__info__overBudget

class _CUasyncNotificationInfo_st__info__overBudget(_Struct):
    bytesOverBudget: _t.Field[int, _t.Count]

class CUdevprop_st(_Struct):
    maxThreadsPerBlock: _t.Field[int, _t.Count]
    maxThreadsDim: _t.Field[list[int], Sequence[_t.Count]]
    maxGridSize: _t.Field[list[int], Sequence[_t.Count]]
    sharedMemPerBlock: _t.Field[int, _t.Count]
    totalConstantMemory: _t.Field[int, _t.Count]
    SIMDWidth: _t.Field[int, _t.Count]
    memPitch: _t.Field[int, _t.Count]
    regsPerBlock: _t.Field[int, _t.Count]
    clockRate: _t.Field[int, _t.Count]
    textureAlign: _t.Field[int, _t.Count]

class CUaccessPolicyWindow_st(_Struct):
    base_ptr: _t.Field[int, _t.Pointer]
    num_bytes: _t.Field[int, _t.Count]
    hitRatio: _t.Field[float, _t.Real]
    hitProp: CUaccessProperty
    missProp: CUaccessProperty

class CUDA_KERNEL_NODE_PARAMS_st(_Struct):
    func: _t.Field[CUfunction, _CUfunctionLike]
    gridDimX: _t.Field[int, _t.Count]
    gridDimY: _t.Field[int, _t.Count]
    gridDimZ: _t.Field[int, _t.Count]
    blockDimX: _t.Field[int, _t.Count]
    blockDimY: _t.Field[int, _t.Count]
    blockDimZ: _t.Field[int, _t.Count]
    sharedMemBytes: _t.Field[int, _t.Count]
    kernelParams: _t.Field[int, _t.KernelParams]
    extra: _t.Field[int, _t.Pointer]

class CUDA_KERNEL_NODE_PARAMS_v2_st(_Struct):
    func: _t.Field[CUfunction, _CUfunctionLike]
    gridDimX: _t.Field[int, _t.Count]
    gridDimY: _t.Field[int, _t.Count]
    gridDimZ: _t.Field[int, _t.Count]
    blockDimX: _t.Field[int, _t.Count]
    blockDimY: _t.Field[int, _t.Count]
    blockDimZ: _t.Field[int, _t.Count]
    sharedMemBytes: _t.Field[int, _t.Count]
    kernelParams: _t.Field[int, _t.KernelParams]
    extra: _t.Field[int, _t.Pointer]
    kern: _t.Field[CUkernel, _CUkernelLike]
    ctx: _t.Field[CUcontext, _CUcontextLike]

class CUDA_KERNEL_NODE_PARAMS_v3_st(_Struct):
    func: _t.Field[CUfunction, _CUfunctionLike]
    gridDimX: _t.Field[int, _t.Count]
    gridDimY: _t.Field[int, _t.Count]
    gridDimZ: _t.Field[int, _t.Count]
    blockDimX: _t.Field[int, _t.Count]
    blockDimY: _t.Field[int, _t.Count]
    blockDimZ: _t.Field[int, _t.Count]
    sharedMemBytes: _t.Field[int, _t.Count]
    kernelParams: _t.Field[int, _t.KernelParams]
    extra: _t.Field[int, _t.Pointer]
    kern: _t.Field[CUkernel, _CUkernelLike]
    ctx: _t.Field[CUcontext, _CUcontextLike]

class CUDA_MEMSET_NODE_PARAMS_st(_Struct):
    dst: _t.Field[CUdeviceptr, _CUdeviceptrLike]
    pitch: _t.Field[int, _t.Count]
    value: _t.Field[int, _t.Count]
    elementSize: _t.Field[int, _t.Count]
    width: _t.Field[int, _t.Count]
    height: _t.Field[int, _t.Count]

class CUDA_MEMSET_NODE_PARAMS_v2_st(_Struct):
    dst: _t.Field[CUdeviceptr, _CUdeviceptrLike]
    pitch: _t.Field[int, _t.Count]
    value: _t.Field[int, _t.Count]
    elementSize: _t.Field[int, _t.Count]
    width: _t.Field[int, _t.Count]
    height: _t.Field[int, _t.Count]
    ctx: _t.Field[CUcontext, _CUcontextLike]

class CUDA_HOST_NODE_PARAMS_st(_Struct):
    fn: _t.Field[CUhostFn, _CUhostFnLike]
    userData: _t.Field[int, _t.Pointer]

class CUDA_HOST_NODE_PARAMS_v2_st(_Struct):
    fn: _t.Field[CUhostFn, _CUhostFnLike]
    userData: _t.Field[int, _t.Pointer]
    syncMode: _t.Field[int, _t.Count]
    ctx: _t.Field[CUcontext, _CUcontextLike]
    gCtx: _t.Field[CUgreenCtx, _CUgreenCtxLike]

class CUDA_CONDITIONAL_NODE_PARAMS(_Struct):
    handle: _t.Field[CUgraphConditionalHandle, _CUgraphConditionalHandleLike]
    type: CUgraphConditionalNodeType
    size: _t.Field[int, _t.Count]
    phGraph_out: _t.Field[list[CUgraph], Sequence[_CUgraphLike] | int | None]
    ctx: _t.Field[CUcontext, _CUcontextLike]

class CUgraphEdgeData_st(_Struct):
    from_port: _t.Field[int, _t.Count]
    to_port: _t.Field[int, _t.Count]
    type: _t.Field[int, _t.Count]
    reserved: _t.Field[bytes, _t.Buffer | Sequence[int]]

class CUDA_GRAPH_INSTANTIATE_PARAMS_st(_Struct):
    flags: _t.Field[cuuint64_t, _t.Count]
    hUploadStream: _t.Field[CUstream, _CUstreamLike]
    hErrNode_out: _t.Field[CUgraphNode, _CUgraphNodeLike]
    result_out: CUgraphInstantiateResult

class CUlaunchMemSyncDomainMap_st(_Struct):
    default_: _t.Field[int, _t.Count]
    remote: _t.Field[int, _t.Count]

class CUlaunchAttributeValue_union(_Struct):
    pad: _t.Field[bytes, _t.Buffer | Sequence[int]]
    accessPolicyWindow: CUaccessPolicyWindow
    cooperative: _t.Field[int, _t.Count]
    syncPolicy: CUsynchronizationPolicy
    clusterDim: _CUlaunchAttributeValue_union__clusterDim
    clusterSchedulingPolicyPreference: CUclusterSchedulingPolicy
    programmaticStreamSerializationAllowed: _t.Field[int, _t.Count]
    programmaticEvent: _CUlaunchAttributeValue_union__programmaticEvent
    launchCompletionEvent: _CUlaunchAttributeValue_union__launchCompletionEvent
    priority: _t.Field[int, _t.Count]
    memSyncDomainMap: CUlaunchMemSyncDomainMap
    memSyncDomain: CUlaunchMemSyncDomain
    preferredClusterDim: _CUlaunchAttributeValue_union__preferredClusterDim
    deviceUpdatableKernelNode: _CUlaunchAttributeValue_union__deviceUpdatableKernelNode
    sharedMemCarveout: _t.Field[int, _t.Count]
    nvlinkUtilCentricScheduling: _t.Field[int, _t.Count]
    portableClusterSizeMode: CUlaunchAttributePortableClusterMode
    sharedMemoryMode: CUsharedMemoryMode

class _CUlaunchAttributeValue_union__clusterDim(_Struct):
    x: _t.Field[int, _t.Count]
    y: _t.Field[int, _t.Count]
    z: _t.Field[int, _t.Count]

class _CUlaunchAttributeValue_union__programmaticEvent(_Struct):
    event: _t.Field[CUevent, _CUeventLike]
    flags: _t.Field[int, _t.Count]
    triggerAtBlockStart: _t.Field[int, _t.Count]

class _CUlaunchAttributeValue_union__launchCompletionEvent(_Struct):
    event: _t.Field[CUevent, _CUeventLike]
    flags: _t.Field[int, _t.Count]

class _CUlaunchAttributeValue_union__preferredClusterDim(_Struct):
    x: _t.Field[int, _t.Count]
    y: _t.Field[int, _t.Count]
    z: _t.Field[int, _t.Count]

class _CUlaunchAttributeValue_union__deviceUpdatableKernelNode(_Struct):
    deviceUpdatable: _t.Field[int, _t.Count]
    devNode: _t.Field[CUgraphDeviceNode, _CUgraphDeviceNodeLike]

class CUlaunchAttribute_st(_Struct):
    id: CUlaunchAttributeID
    pad: _t.Field[bytes, _t.Buffer | Sequence[int]]
    value: CUlaunchAttributeValue

class CUlaunchConfig_st(_Struct):
    gridDimX: _t.Field[int, _t.Count]
    gridDimY: _t.Field[int, _t.Count]
    gridDimZ: _t.Field[int, _t.Count]
    blockDimX: _t.Field[int, _t.Count]
    blockDimY: _t.Field[int, _t.Count]
    blockDimZ: _t.Field[int, _t.Count]
    sharedMemBytes: _t.Field[int, _t.Count]
    hStream: _t.Field[CUstream, _CUstreamLike]
    attrs: _t.Field[list[CUlaunchAttribute], Sequence[CUlaunchAttribute] | int | None]
    numAttrs: _t.Field[int, _t.Count]

class CUexecAffinitySmCount_st(_Struct):
    val: _t.Field[int, _t.Count]

class CUexecAffinityParam_st(_Struct):
    type: CUexecAffinityType
    param: _CUexecAffinityParam_st__param

class _CUexecAffinityParam_st__param(_Struct):
    smCount: CUexecAffinitySmCount

class CUctxCigParam_st(_Struct):
    sharedDataType: CUcigDataType
    sharedData: _t.Field[int, _t.Pointer]

class CUctxCreateParams_st(_Struct):
    execAffinityParams: _t.Field[list[CUexecAffinityParam], Sequence[CUexecAffinityParam] | int | None]
    numExecAffinityParams: _t.Field[int, _t.Count]
    cigParams: _t.Field[list[CUctxCigParam], Sequence[CUctxCigParam] | int | None]

class CUstreamCigParam_st(_Struct):
    streamSharedDataType: CUstreamCigDataType
    streamSharedData: _t.Field[int, _t.Pointer]

class CUstreamCigCaptureParams_st(_Struct):
    streamCigParams: _t.Field[list[CUstreamCigParam], Sequence[CUstreamCigParam] | int | None]

class CUlibraryHostUniversalFunctionAndDataTable_st(_Struct):
    functionTable: _t.Field[int, _t.Pointer]
    functionWindowSize: _t.Field[int, _t.Count]
    dataTable: _t.Field[int, _t.Pointer]
    dataWindowSize: _t.Field[int, _t.Count]

class CUDA_MEMCPY2D_st(_Struct):
    srcXInBytes: _t.Field[int, _t.Count]
    srcY: _t.Field[int, _t.Count]
    srcMemoryType: CUmemorytype
    srcHost: _t.Field[int, _t.Pointer]
    srcDevice: _t.Field[CUdeviceptr, _CUdeviceptrLike]
    srcArray: _t.Field[CUarray, _CUarrayLike]
    srcPitch: _t.Field[int, _t.Count]
    dstXInBytes: _t.Field[int, _t.Count]
    dstY: _t.Field[int, _t.Count]
    dstMemoryType: CUmemorytype
    dstHost: _t.Field[int, _t.Pointer]
    dstDevice: _t.Field[CUdeviceptr, _CUdeviceptrLike]
    dstArray: _t.Field[CUarray, _CUarrayLike]
    dstPitch: _t.Field[int, _t.Count]
    WidthInBytes: _t.Field[int, _t.Count]
    Height: _t.Field[int, _t.Count]

class CUDA_MEMCPY3D_st(_Struct):
    srcXInBytes: _t.Field[int, _t.Count]
    srcY: _t.Field[int, _t.Count]
    srcZ: _t.Field[int, _t.Count]
    srcLOD: _t.Field[int, _t.Count]
    srcMemoryType: CUmemorytype
    srcHost: _t.Field[int, _t.Pointer]
    srcDevice: _t.Field[CUdeviceptr, _CUdeviceptrLike]
    srcArray: _t.Field[CUarray, _CUarrayLike]
    reserved0: _t.Field[int, _t.Pointer]
    srcPitch: _t.Field[int, _t.Count]
    srcHeight: _t.Field[int, _t.Count]
    dstXInBytes: _t.Field[int, _t.Count]
    dstY: _t.Field[int, _t.Count]
    dstZ: _t.Field[int, _t.Count]
    dstLOD: _t.Field[int, _t.Count]
    dstMemoryType: CUmemorytype
    dstHost: _t.Field[int, _t.Pointer]
    dstDevice: _t.Field[CUdeviceptr, _CUdeviceptrLike]
    dstArray: _t.Field[CUarray, _CUarrayLike]
    reserved1: _t.Field[int, _t.Pointer]
    dstPitch: _t.Field[int, _t.Count]
    dstHeight: _t.Field[int, _t.Count]
    WidthInBytes: _t.Field[int, _t.Count]
    Height: _t.Field[int, _t.Count]
    Depth: _t.Field[int, _t.Count]

class CUDA_MEMCPY3D_PEER_st(_Struct):
    srcXInBytes: _t.Field[int, _t.Count]
    srcY: _t.Field[int, _t.Count]
    srcZ: _t.Field[int, _t.Count]
    srcLOD: _t.Field[int, _t.Count]
    srcMemoryType: CUmemorytype
    srcHost: _t.Field[int, _t.Pointer]
    srcDevice: _t.Field[CUdeviceptr, _CUdeviceptrLike]
    srcArray: _t.Field[CUarray, _CUarrayLike]
    srcContext: _t.Field[CUcontext, _CUcontextLike]
    srcPitch: _t.Field[int, _t.Count]
    srcHeight: _t.Field[int, _t.Count]
    dstXInBytes: _t.Field[int, _t.Count]
    dstY: _t.Field[int, _t.Count]
    dstZ: _t.Field[int, _t.Count]
    dstLOD: _t.Field[int, _t.Count]
    dstMemoryType: CUmemorytype
    dstHost: _t.Field[int, _t.Pointer]
    dstDevice: _t.Field[CUdeviceptr, _CUdeviceptrLike]
    dstArray: _t.Field[CUarray, _CUarrayLike]
    dstContext: _t.Field[CUcontext, _CUcontextLike]
    dstPitch: _t.Field[int, _t.Count]
    dstHeight: _t.Field[int, _t.Count]
    WidthInBytes: _t.Field[int, _t.Count]
    Height: _t.Field[int, _t.Count]
    Depth: _t.Field[int, _t.Count]

class CUDA_MEMCPY_NODE_PARAMS_st(_Struct):
    flags: _t.Field[int, _t.Count]
    reserved: _t.Field[int, _t.Count]
    copyCtx: _t.Field[CUcontext, _CUcontextLike]
    copyParams: CUDA_MEMCPY3D

class CUDA_ARRAY_DESCRIPTOR_st(_Struct):
    Width: _t.Field[int, _t.Count]
    Height: _t.Field[int, _t.Count]
    Format: CUarray_format
    NumChannels: _t.Field[int, _t.Count]

class CUDA_ARRAY3D_DESCRIPTOR_st(_Struct):
    Width: _t.Field[int, _t.Count]
    Height: _t.Field[int, _t.Count]
    Depth: _t.Field[int, _t.Count]
    Format: CUarray_format
    NumChannels: _t.Field[int, _t.Count]
    Flags: _t.Field[int, _t.Count]

class CUDA_ARRAY_SPARSE_PROPERTIES_st(_Struct):
    tileExtent: _CUDA_ARRAY_SPARSE_PROPERTIES_st__tileExtent
    miptailFirstLevel: _t.Field[int, _t.Count]
    miptailSize: _t.Field[int, _t.Count]
    flags: _t.Field[int, _t.Count]
    reserved: _t.Field[list[int], Sequence[_t.Count]]

class _CUDA_ARRAY_SPARSE_PROPERTIES_st__tileExtent(_Struct):
    width: _t.Field[int, _t.Count]
    height: _t.Field[int, _t.Count]
    depth: _t.Field[int, _t.Count]

class CUDA_ARRAY_MEMORY_REQUIREMENTS_st(_Struct):
    size: _t.Field[int, _t.Count]
    alignment: _t.Field[int, _t.Count]
    reserved: _t.Field[list[int], Sequence[_t.Count]]

class CUDA_RESOURCE_DESC_st(_Struct):
    resType: CUresourcetype
    res: _CUDA_RESOURCE_DESC_st__res
    flags: _t.Field[int, _t.Count]

class _CUDA_RESOURCE_DESC_st__res(_Struct):
    array: _CUDA_RESOURCE_DESC_st__res__array
    mipmap: _CUDA_RESOURCE_DESC_st__res__mipmap
    linear: _CUDA_RESOURCE_DESC_st__res__linear
    pitch2D: _CUDA_RESOURCE_DESC_st__res__pitch2D
    reserved: _CUDA_RESOURCE_DESC_st__res__reserved

class _CUDA_RESOURCE_DESC_st__res__array(_Struct):
    hArray: _t.Field[CUarray, _CUarrayLike]

class _CUDA_RESOURCE_DESC_st__res__mipmap(_Struct):
    hMipmappedArray: _t.Field[CUmipmappedArray, _CUmipmappedArrayLike]

class _CUDA_RESOURCE_DESC_st__res__linear(_Struct):
    devPtr: _t.Field[CUdeviceptr, _CUdeviceptrLike]
    format: CUarray_format
    numChannels: _t.Field[int, _t.Count]
    sizeInBytes: _t.Field[int, _t.Count]

class _CUDA_RESOURCE_DESC_st__res__pitch2D(_Struct):
    devPtr: _t.Field[CUdeviceptr, _CUdeviceptrLike]
    format: CUarray_format
    numChannels: _t.Field[int, _t.Count]
    width: _t.Field[int, _t.Count]
    height: _t.Field[int, _t.Count]
    pitchInBytes: _t.Field[int, _t.Count]

class _CUDA_RESOURCE_DESC_st__res__reserved(_Struct):
    reserved: _t.Field[list[int], Sequence[_t.Count]]

class CUDA_TEXTURE_DESC_st(_Struct):
    addressMode: _t.Field[list[CUaddress_mode], Sequence[CUaddress_mode]]
    filterMode: CUfilter_mode
    flags: _t.Field[int, _t.Count]
    maxAnisotropy: _t.Field[int, _t.Count]
    mipmapFilterMode: CUfilter_mode
    mipmapLevelBias: _t.Field[float, _t.Real]
    minMipmapLevelClamp: _t.Field[float, _t.Real]
    maxMipmapLevelClamp: _t.Field[float, _t.Real]
    borderColor: _t.Field[list[float], Sequence[_t.Real]]
    reserved: _t.Field[list[int], Sequence[_t.Count]]

class CUDA_RESOURCE_VIEW_DESC_st(_Struct):
    format: CUresourceViewFormat
    width: _t.Field[int, _t.Count]
    height: _t.Field[int, _t.Count]
    depth: _t.Field[int, _t.Count]
    firstMipmapLevel: _t.Field[int, _t.Count]
    lastMipmapLevel: _t.Field[int, _t.Count]
    firstLayer: _t.Field[int, _t.Count]
    lastLayer: _t.Field[int, _t.Count]
    reserved: _t.Field[list[int], Sequence[_t.Count]]

class CUtensorMap_st(_Struct):
    opaque: _t.Field[list[cuuint64_t], Sequence[_t.Count]]

class CUDA_POINTER_ATTRIBUTE_P2P_TOKENS_st(_Struct):
    p2pToken: _t.Field[int, _t.Count]
    vaSpaceToken: _t.Field[int, _t.Count]

class CUDA_LAUNCH_PARAMS_st(_Struct):
    function: _t.Field[CUfunction, _CUfunctionLike]
    gridDimX: _t.Field[int, _t.Count]
    gridDimY: _t.Field[int, _t.Count]
    gridDimZ: _t.Field[int, _t.Count]
    blockDimX: _t.Field[int, _t.Count]
    blockDimY: _t.Field[int, _t.Count]
    blockDimZ: _t.Field[int, _t.Count]
    sharedMemBytes: _t.Field[int, _t.Count]
    hStream: _t.Field[CUstream, _CUstreamLike]
    kernelParams: _t.Field[int, _t.KernelParams]

class CUDA_EXTERNAL_MEMORY_HANDLE_DESC_st(_Struct):
    type: CUexternalMemoryHandleType
    handle: _CUDA_EXTERNAL_MEMORY_HANDLE_DESC_st__handle
    size: _t.Field[int, _t.Count]
    flags: _t.Field[int, _t.Count]
    reserved: _t.Field[list[int], Sequence[_t.Count]]

class _CUDA_EXTERNAL_MEMORY_HANDLE_DESC_st__handle(_Struct):
    fd: _t.Field[int, _t.Count]
    win32: _CUDA_EXTERNAL_MEMORY_HANDLE_DESC_st__handle__win32
    nvSciBufObject: _t.Field[int, _t.Pointer]

class _CUDA_EXTERNAL_MEMORY_HANDLE_DESC_st__handle__win32(_Struct):
    handle: _t.Field[int, _t.Pointer]
    name: _t.Field[int, _t.Pointer]

class CUDA_EXTERNAL_MEMORY_BUFFER_DESC_st(_Struct):
    offset: _t.Field[int, _t.Count]
    size: _t.Field[int, _t.Count]
    flags: _t.Field[int, _t.Count]
    reserved: _t.Field[list[int], Sequence[_t.Count]]

class CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC_st(_Struct):
    offset: _t.Field[int, _t.Count]
    arrayDesc: CUDA_ARRAY3D_DESCRIPTOR
    numLevels: _t.Field[int, _t.Count]
    reserved: _t.Field[list[int], Sequence[_t.Count]]

class CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC_st(_Struct):
    type: CUexternalSemaphoreHandleType
    handle: _CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC_st__handle
    flags: _t.Field[int, _t.Count]
    reserved: _t.Field[list[int], Sequence[_t.Count]]

class _CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC_st__handle(_Struct):
    fd: _t.Field[int, _t.Count]
    win32: _CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC_st__handle__win32
    nvSciSyncObj: _t.Field[int, _t.Pointer]

class _CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC_st__handle__win32(_Struct):
    handle: _t.Field[int, _t.Pointer]
    name: _t.Field[int, _t.Pointer]

class CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_st(_Struct):
    params: _CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_st__params
    flags: _t.Field[int, _t.Count]
    reserved: _t.Field[list[int], Sequence[_t.Count]]

class _CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_st__params(_Struct):
    fence: _CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_st__params__fence
    nvSciSync: _CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_st__params__nvSciSync
    keyedMutex: _CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_st__params__keyedMutex
    reserved: _t.Field[list[int], Sequence[_t.Count]]

class _CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_st__params__fence(_Struct):
    value: _t.Field[int, _t.Count]

class _CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_st__params__nvSciSync(_Struct):
    fence: _t.Field[int, _t.Pointer]
    reserved: _t.Field[int, _t.Count]

class _CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_st__params__keyedMutex(_Struct):
    key: _t.Field[int, _t.Count]

class CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_st(_Struct):
    params: _CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_st__params
    flags: _t.Field[int, _t.Count]
    reserved: _t.Field[list[int], Sequence[_t.Count]]

class _CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_st__params(_Struct):
    fence: _CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_st__params__fence
    nvSciSync: _CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_st__params__nvSciSync
    keyedMutex: _CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_st__params__keyedMutex
    reserved: _t.Field[list[int], Sequence[_t.Count]]

class _CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_st__params__fence(_Struct):
    value: _t.Field[int, _t.Count]

class _CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_st__params__nvSciSync(_Struct):
    fence: _t.Field[int, _t.Pointer]
    reserved: _t.Field[int, _t.Count]

class _CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_st__params__keyedMutex(_Struct):
    key: _t.Field[int, _t.Count]
    timeoutMs: _t.Field[int, _t.Count]

class CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_st(_Struct):
    extSemArray: _t.Field[list[CUexternalSemaphore], Sequence[_CUexternalSemaphoreLike] | int | None]
    paramsArray: _t.Field[
        list[CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS], Sequence[CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS] | int | None
    ]
    numExtSems: _t.Field[int, _t.Count]

class CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v2_st(_Struct):
    extSemArray: _t.Field[list[CUexternalSemaphore], Sequence[_CUexternalSemaphoreLike] | int | None]
    paramsArray: _t.Field[
        list[CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS], Sequence[CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS] | int | None
    ]
    numExtSems: _t.Field[int, _t.Count]
    ctx: _t.Field[CUcontext, _CUcontextLike]
    gCtx: _t.Field[CUgreenCtx, _CUgreenCtxLike]

class CUDA_EXT_SEM_WAIT_NODE_PARAMS_st(_Struct):
    extSemArray: _t.Field[list[CUexternalSemaphore], Sequence[_CUexternalSemaphoreLike] | int | None]
    paramsArray: _t.Field[
        list[CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS], Sequence[CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS] | int | None
    ]
    numExtSems: _t.Field[int, _t.Count]

class CUDA_EXT_SEM_WAIT_NODE_PARAMS_v2_st(_Struct):
    extSemArray: _t.Field[list[CUexternalSemaphore], Sequence[_CUexternalSemaphoreLike] | int | None]
    paramsArray: _t.Field[
        list[CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS], Sequence[CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS] | int | None
    ]
    numExtSems: _t.Field[int, _t.Count]
    ctx: _t.Field[CUcontext, _CUcontextLike]
    gCtx: _t.Field[CUgreenCtx, _CUgreenCtxLike]

class CUarrayMapInfo_st(_Struct):
    resourceType: CUresourcetype
    resource: _CUarrayMapInfo_st__resource
    subresourceType: CUarraySparseSubresourceType
    subresource: _CUarrayMapInfo_st__subresource
    memOperationType: CUmemOperationType
    memHandleType: CUmemHandleType
    memHandle: _CUarrayMapInfo_st__memHandle
    offset: _t.Field[int, _t.Count]
    deviceBitMask: _t.Field[int, _t.Count]
    flags: _t.Field[int, _t.Count]
    reserved: _t.Field[list[int], Sequence[_t.Count]]

class _CUarrayMapInfo_st__resource(_Struct):
    mipmap: _t.Field[CUmipmappedArray, _CUmipmappedArrayLike]
    array: _t.Field[CUarray, _CUarrayLike]

class _CUarrayMapInfo_st__subresource(_Struct):
    sparseLevel: _CUarrayMapInfo_st__subresource__sparseLevel
    miptail: _CUarrayMapInfo_st__subresource__miptail

class _CUarrayMapInfo_st__subresource__sparseLevel(_Struct):
    level: _t.Field[int, _t.Count]
    layer: _t.Field[int, _t.Count]
    offsetX: _t.Field[int, _t.Count]
    offsetY: _t.Field[int, _t.Count]
    offsetZ: _t.Field[int, _t.Count]
    extentWidth: _t.Field[int, _t.Count]
    extentHeight: _t.Field[int, _t.Count]
    extentDepth: _t.Field[int, _t.Count]

class _CUarrayMapInfo_st__subresource__miptail(_Struct):
    layer: _t.Field[int, _t.Count]
    offset: _t.Field[int, _t.Count]
    size: _t.Field[int, _t.Count]

class _CUarrayMapInfo_st__memHandle(_Struct):
    memHandle: _t.Field[CUmemGenericAllocationHandle, _CUmemGenericAllocationHandleLike]

class CUmemLocation_st(_Struct):
    type: CUmemLocationType
    id: _t.Field[int, _t.Count]
    localized: _CUmemLocation_st__localized

class _CUmemLocation_st__localized(_Struct):
    deviceId: _t.Field[int, _t.Count]
    localityDomainId: _t.Field[int, _t.Count]

class CUmemAllocationProp_st(_Struct):
    type: CUmemAllocationType
    requestedHandleTypes: CUmemAllocationHandleType
    location: CUmemLocation
    win32HandleMetaData: _t.Field[int, _t.Pointer]
    allocFlags: _CUmemAllocationProp_st__allocFlags

class _CUmemAllocationProp_st__allocFlags(_Struct):
    compressionType: _t.Field[int, _t.Count]
    gpuDirectRDMACapable: _t.Field[int, _t.Count]
    usage: _t.Field[int, _t.Count]
    reserved: _t.Field[bytes, _t.Buffer | Sequence[int]]

class CUmulticastObjectProp_st(_Struct):
    numDevices: _t.Field[int, _t.Count]
    size: _t.Field[int, _t.Count]
    handleTypes: _t.Field[int, _t.Count]
    flags: _t.Field[int, _t.Count]

class CUmemAccessDesc_st(_Struct):
    location: CUmemLocation
    flags: CUmemAccess_flags

class CUgraphExecUpdateResultInfo_st(_Struct):
    result: CUgraphExecUpdateResult
    errorNode: _t.Field[CUgraphNode, _CUgraphNodeLike]
    errorFromNode: _t.Field[CUgraphNode, _CUgraphNodeLike]

class CUmemPoolProps_st(_Struct):
    allocType: CUmemAllocationType
    handleTypes: CUmemAllocationHandleType
    location: CUmemLocation
    win32SecurityAttributes: _t.Field[int, _t.Pointer]
    maxSize: _t.Field[int, _t.Count]
    usage: _t.Field[int, _t.Count]
    gpuDirectRDMACapable: _t.Field[int, _t.Count]
    reserved: _t.Field[bytes, _t.Buffer | Sequence[int]]

class CUmemPoolPtrExportData_st(_Struct):
    reserved: _t.Field[bytes, _t.Buffer | Sequence[int]]

class CUmemcpyAttributes_st(_Struct):
    srcAccessOrder: CUmemcpySrcAccessOrder
    srcLocHint: CUmemLocation
    dstLocHint: CUmemLocation
    flags: _t.Field[int, _t.Count]

class CUoffset3D_st(_Struct):
    x: _t.Field[int, _t.Count]
    y: _t.Field[int, _t.Count]
    z: _t.Field[int, _t.Count]

class CUextent3D_st(_Struct):
    width: _t.Field[int, _t.Count]
    height: _t.Field[int, _t.Count]
    depth: _t.Field[int, _t.Count]

class CUmemcpy3DOperand_st(_Struct):
    type: CUmemcpy3DOperandType
    op: _CUmemcpy3DOperand_st__op

class _CUmemcpy3DOperand_st__op(_Struct):
    ptr: _CUmemcpy3DOperand_st__op__ptr
    array: _CUmemcpy3DOperand_st__op__array

class _CUmemcpy3DOperand_st__op__ptr(_Struct):
    ptr: _t.Field[CUdeviceptr, _CUdeviceptrLike]
    rowLength: _t.Field[int, _t.Count]
    layerHeight: _t.Field[int, _t.Count]
    locHint: CUmemLocation

class _CUmemcpy3DOperand_st__op__array(_Struct):
    array: _t.Field[CUarray, _CUarrayLike]
    offset: CUoffset3D

class CUDA_MEMCPY3D_BATCH_OP_st(_Struct):
    src: CUmemcpy3DOperand
    dst: CUmemcpy3DOperand
    extent: CUextent3D
    srcAccessOrder: CUmemcpySrcAccessOrder
    flags: _t.Field[int, _t.Count]

class CUDA_MEM_ALLOC_NODE_PARAMS_v1_st(_Struct):
    poolProps: CUmemPoolProps
    accessDescs: _t.Field[list[CUmemAccessDesc], Sequence[CUmemAccessDesc] | int | None]
    accessDescCount: _t.Field[int, _t.Count]
    bytesize: _t.Field[int, _t.Count]
    dptr: _t.Field[CUdeviceptr, _CUdeviceptrLike]

class CUDA_MEM_ALLOC_NODE_PARAMS_v2_st(_Struct):
    poolProps: CUmemPoolProps
    accessDescs: _t.Field[list[CUmemAccessDesc], Sequence[CUmemAccessDesc] | int | None]
    accessDescCount: _t.Field[int, _t.Count]
    bytesize: _t.Field[int, _t.Count]
    dptr: _t.Field[CUdeviceptr, _CUdeviceptrLike]

class CUDA_MEM_FREE_NODE_PARAMS_st(_Struct):
    dptr: _t.Field[CUdeviceptr, _CUdeviceptrLike]

class CUDA_CHILD_GRAPH_NODE_PARAMS_st(_Struct):
    graph: _t.Field[CUgraph, _CUgraphLike]
    ownership: CUgraphChildGraphNodeOwnership

class CUDA_EVENT_RECORD_NODE_PARAMS_st(_Struct):
    event: _t.Field[CUevent, _CUeventLike]
    ctx: _t.Field[CUcontext, _CUcontextLike]
    gCtx: _t.Field[CUgreenCtx, _CUgreenCtxLike]

class CUDA_EVENT_WAIT_NODE_PARAMS_st(_Struct):
    event: _t.Field[CUevent, _CUeventLike]

class CUDA_MEMCPY_BATCH_NODE_PARAMS_V1_st(_Struct):
    count: _t.Field[int, _t.Count]
    dsts: _t.Field[list[CUdeviceptr], Sequence[_CUdeviceptrLike] | int | None]
    srcs: _t.Field[list[CUdeviceptr], Sequence[_CUdeviceptrLike] | int | None]
    sizes: _t.Field[int, Sequence[_t.Count] | _t.Pointer]
    attrs: _t.Field[list[CUmemcpyAttributes], Sequence[CUmemcpyAttributes] | int | None]
    attrsIdxs: _t.Field[int, Sequence[_t.Count] | _t.Pointer]
    numAttrs: _t.Field[int, _t.Count]
    ctx: _t.Field[CUcontext, _CUcontextLike]
    gCtx: _t.Field[CUgreenCtx, _CUgreenCtxLike]
    set_dsts_srcs = _methods.set_dsts_srcs

class CUDA_FABRIC_COPY_BATCH_OP_st(_Struct):
    src: CUfabricCpyOperand
    dst: CUfabricCpyOperand
    size: _t.Field[int, _t.Count]
    flags: _t.Field[int, _t.Count]

class CUfabricCpyOperand_st(_Struct):
    type: CUfabricCpyOperandType
    op: _CUfabricCpyOperand_st__op

class _CUfabricCpyOperand_st__op(_Struct):
    ptr: _CUfabricCpyOperand_st__op__ptr
    le: _CUfabricCpyOperand_st__op__le

class _CUfabricCpyOperand_st__op__ptr(_Struct):
    ptr: _t.Field[CUdeviceptr, _CUdeviceptrLike]
    locHint: CUmemLocation

class _CUfabricCpyOperand_st__op__le(_Struct):
    id: _t.Field[CUlogicalEndpointId, _CUlogicalEndpointIdLike]
    offset: _t.Field[cuuint64_t, _t.Count]

class CUDA_FABRIC_CPY_BATCH_NODE_PARAMS_V1_st(_Struct):
    numOps: _t.Field[int, _t.Count]
    opList: _t.Field[list[CUDA_FABRIC_COPY_BATCH_OP], Sequence[CUDA_FABRIC_COPY_BATCH_OP] | int | None]
    flags: _t.Field[int, _t.Count]
    ctx: _t.Field[CUcontext, _CUcontextLike]
    gCtx: _t.Field[CUgreenCtx, _CUgreenCtxLike]

class CUgraphNodeParams_st(_Struct):
    type: CUgraphNodeType
    reserved0: _t.Field[list[int], Sequence[_t.Count]]
    reserved1: _t.Field[list[int], Sequence[_t.Count]]
    kernel: CUDA_KERNEL_NODE_PARAMS_v3
    memcpy: CUDA_MEMCPY_NODE_PARAMS
    memset: CUDA_MEMSET_NODE_PARAMS_v2
    host: CUDA_HOST_NODE_PARAMS_v2
    graph: CUDA_CHILD_GRAPH_NODE_PARAMS
    eventWait: CUDA_EVENT_WAIT_NODE_PARAMS
    eventRecord: CUDA_EVENT_RECORD_NODE_PARAMS
    extSemSignal: CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v2
    extSemWait: CUDA_EXT_SEM_WAIT_NODE_PARAMS_v2
    alloc: CUDA_MEM_ALLOC_NODE_PARAMS_v2
    free: CUDA_MEM_FREE_NODE_PARAMS
    memOp: CUDA_BATCH_MEM_OP_NODE_PARAMS_v2
    conditional: CUDA_CONDITIONAL_NODE_PARAMS
    memcpyBatch: CUDA_MEMCPY_BATCH_NODE_PARAMS_V1
    fabricCpyBatch: CUDA_FABRIC_CPY_BATCH_NODE_PARAMS_V1
    asBytes: _t.Field[bytes, _t.Buffer | Sequence[int]]
    reserved2: _t.Field[int, _t.Count]

class CUcheckpointCustomStoragePerDeviceData_st(_Struct):
    devPtr: _t.Field[CUdeviceptr, _CUdeviceptrLike]
    size: _t.Field[int, _t.Count]
    stream: _t.Field[CUstream, _CUstreamLike]

class CUcheckpointCustomStorageInfo_st(_Struct):
    handle: _t.Field[CUcheckpointOperationHandle, _CUcheckpointOperationHandleLike]
    perDeviceData: _t.Field[
        list[CUcheckpointCustomStoragePerDeviceData], Sequence[CUcheckpointCustomStoragePerDeviceData] | int | None
    ]
    deviceCount: _t.Field[int, _t.Count]

class CUcheckpointLockArgs_st(_Struct):
    timeoutMs: _t.Field[int, _t.Count]
    reserved0: _t.Field[int, _t.Count]
    reserved1: _t.Field[list[cuuint64_t], Sequence[_t.Count]]

class CUcheckpointCheckpointArgs_st(_Struct):
    customStorageInfo_out: _t.Field[int, _t.Pointer]
    reserved: _t.Field[bytes, _t.Buffer | Sequence[int]]

class CUcheckpointGpuPair_st(_Struct):
    oldUuid: CUuuid
    newUuid: CUuuid

class CUcheckpointRestoreArgs_st(_Struct):
    gpuPairs: _t.Field[list[CUcheckpointGpuPair], Sequence[CUcheckpointGpuPair] | int | None]
    gpuPairsCount: _t.Field[int, _t.Count]
    padding0: _t.Field[int, _t.Count]
    customStorageInfo_out: _t.Field[int, _t.Pointer]
    reserved: _t.Field[bytes, _t.Buffer | Sequence[int]]

class CUcheckpointUnlockArgs_st(_Struct):
    reserved: _t.Field[list[cuuint64_t], Sequence[_t.Count]]

class CUmemDecompressParams_st(_Struct):
    srcNumBytes: _t.Field[int, _t.Count]
    dstNumBytes: _t.Field[int, _t.Count]
    dstActBytes: _t.Field[int, _t.Pointer]
    src: _t.Field[int, _t.Pointer]
    dst: _t.Field[int, _t.Pointer]
    algo: CUmemDecompressAlgorithm
    padding: _t.Field[bytes, _t.Buffer | Sequence[int]]

class CUcliqueInfo_st(_Struct):
    type: CUcliqueType
    id: _t.Field[int, _t.Count]

class CUlogicalEndpointFabricHandle_st(_Struct):
    data: _t.Field[bytes, _t.Buffer | Sequence[int]]

class CUlogicalEndpointProp_struct(_Struct):
    type: CUlogicalEndpointType
    unicast: _CUlogicalEndpointProp_struct__unicast
    multicast: _CUlogicalEndpointProp_struct__multicast
    size: _t.Field[int, _t.Count]
    ipcHandleTypes: _t.Field[int, _t.Count]
    flags: _t.Field[int, _t.Count]

class _CUlogicalEndpointProp_struct__unicast(_Struct):
    device: _t.Field[CUdevice, _CUdeviceLike]

class _CUlogicalEndpointProp_struct__multicast(_Struct):
    numDevices: _t.Field[int, _t.Count]

class CUdevSmResource_st(_Struct):
    smCount: _t.Field[int, _t.Count]
    minSmPartitionSize: _t.Field[int, _t.Count]
    smCoscheduledAlignment: _t.Field[int, _t.Count]
    flags: _t.Field[int, _t.Count]
    localityDomainId: _t.Field[int, _t.Count]

class CUdevWorkqueueConfigResource_st(_Struct):
    device: _t.Field[CUdevice, _CUdeviceLike]
    wqConcurrencyLimit: _t.Field[int, _t.Count]
    sharingScope: CUdevWorkqueueConfigScope

class CUdevWorkqueueResource_st(_Struct):
    reserved: _t.Field[bytes, _t.Buffer | Sequence[int]]

class CU_DEV_SM_RESOURCE_GROUP_PARAMS_st(_Struct):
    smCount: _t.Field[int, _t.Count]
    coscheduledSmCount: _t.Field[int, _t.Count]
    preferredCoscheduledSmCount: _t.Field[int, _t.Count]
    flags: _t.Field[int, _t.Count]
    localityDomainId: _t.Field[int, _t.Count]
    reserved: _t.Field[list[int], Sequence[_t.Count]]

class CUdevResource_st(_Struct):
    type: CUdevResourceType
    sm: CUdevSmResource
    wqConfig: CUdevWorkqueueConfigResource
    wq: CUdevWorkqueueResource
    nextResource: _t.Field[list[CUdevResource_st], Sequence[CUdevResource_st] | int | None]

class CUeglFrame_st(_Struct):
    frame: _CUeglFrame_st__frame
    width: _t.Field[int, _t.Count]
    height: _t.Field[int, _t.Count]
    depth: _t.Field[int, _t.Count]
    pitch: _t.Field[int, _t.Count]
    planeCount: _t.Field[int, _t.Count]
    numChannels: _t.Field[int, _t.Count]
    frameType: CUeglFrameType
    eglColorFormat: CUeglColorFormat
    cuFormat: CUarray_format

class _CUeglFrame_st__frame(_Struct):
    pArray: _t.Field[list[CUarray], Sequence[_CUarrayLike]]
    pPitch: _t.Field[list[int], Sequence[_t.Pointer]]

class CUuuid(CUuuid_st): ...
class CUmemFabricHandle_v1(CUmemFabricHandle_st): ...
class CUmemFabricHandle(CUmemFabricHandle_v1): ...
class CUipcEventHandle_v1(CUipcEventHandle_st): ...
class CUipcEventHandle(CUipcEventHandle_v1): ...
class CUipcMemHandle_v1(CUipcMemHandle_st): ...
class CUipcMemHandle(CUipcMemHandle_v1): ...
class CUstreamBatchMemOpParams_v1(CUstreamBatchMemOpParams_union): ...
class CUstreamBatchMemOpParams(CUstreamBatchMemOpParams_v1): ...
class CUDA_BATCH_MEM_OP_NODE_PARAMS_v1(CUDA_BATCH_MEM_OP_NODE_PARAMS_v1_st): ...
class CUDA_BATCH_MEM_OP_NODE_PARAMS(CUDA_BATCH_MEM_OP_NODE_PARAMS_v1): ...
class CUDA_BATCH_MEM_OP_NODE_PARAMS_v2(CUDA_BATCH_MEM_OP_NODE_PARAMS_v2_st): ...
class CUasyncNotificationInfo(CUasyncNotificationInfo_st): ...
class CUdevprop_v1(CUdevprop_st): ...
class CUdevprop(CUdevprop_v1): ...
class CUaccessPolicyWindow_v1(CUaccessPolicyWindow_st): ...
class CUaccessPolicyWindow(CUaccessPolicyWindow_v1): ...
class CUDA_KERNEL_NODE_PARAMS_v1(CUDA_KERNEL_NODE_PARAMS_st): ...
class CUDA_KERNEL_NODE_PARAMS_v2(CUDA_KERNEL_NODE_PARAMS_v2_st): ...
class CUDA_KERNEL_NODE_PARAMS(CUDA_KERNEL_NODE_PARAMS_v2): ...
class CUDA_KERNEL_NODE_PARAMS_v3(CUDA_KERNEL_NODE_PARAMS_v3_st): ...
class CUDA_MEMSET_NODE_PARAMS_v1(CUDA_MEMSET_NODE_PARAMS_st): ...
class CUDA_MEMSET_NODE_PARAMS(CUDA_MEMSET_NODE_PARAMS_v1): ...
class CUDA_MEMSET_NODE_PARAMS_v2(CUDA_MEMSET_NODE_PARAMS_v2_st): ...
class CUDA_HOST_NODE_PARAMS_v1(CUDA_HOST_NODE_PARAMS_st): ...
class CUDA_HOST_NODE_PARAMS(CUDA_HOST_NODE_PARAMS_v1): ...
class CUDA_HOST_NODE_PARAMS_v2(CUDA_HOST_NODE_PARAMS_v2_st): ...
class CUgraphEdgeData(CUgraphEdgeData_st): ...
class CUDA_GRAPH_INSTANTIATE_PARAMS(CUDA_GRAPH_INSTANTIATE_PARAMS_st): ...
class CUlaunchMemSyncDomainMap(CUlaunchMemSyncDomainMap_st): ...
class CUlaunchAttributeValue(CUlaunchAttributeValue_union): ...
class CUlaunchAttribute(CUlaunchAttribute_st): ...
class CUlaunchConfig(CUlaunchConfig_st): ...
class CUkernelNodeAttrValue_v1(CUlaunchAttributeValue): ...
class CUkernelNodeAttrValue(CUkernelNodeAttrValue_v1): ...
class CUstreamAttrValue_v1(CUlaunchAttributeValue): ...
class CUstreamAttrValue(CUstreamAttrValue_v1): ...
class CUexecAffinitySmCount_v1(CUexecAffinitySmCount_st): ...
class CUexecAffinitySmCount(CUexecAffinitySmCount_v1): ...
class CUexecAffinityParam_v1(CUexecAffinityParam_st): ...
class CUexecAffinityParam(CUexecAffinityParam_v1): ...
class CUctxCigParam(CUctxCigParam_st): ...
class CUctxCreateParams(CUctxCreateParams_st): ...
class CUstreamCigParam(CUstreamCigParam_st): ...
class CUstreamCigCaptureParams(CUstreamCigCaptureParams_st): ...
class CUlibraryHostUniversalFunctionAndDataTable(CUlibraryHostUniversalFunctionAndDataTable_st): ...
class CUDA_MEMCPY2D_v2(CUDA_MEMCPY2D_st): ...
class CUDA_MEMCPY2D(CUDA_MEMCPY2D_v2): ...
class CUDA_MEMCPY3D_v2(CUDA_MEMCPY3D_st): ...
class CUDA_MEMCPY3D(CUDA_MEMCPY3D_v2): ...
class CUDA_MEMCPY3D_PEER_v1(CUDA_MEMCPY3D_PEER_st): ...
class CUDA_MEMCPY3D_PEER(CUDA_MEMCPY3D_PEER_v1): ...
class CUDA_MEMCPY_NODE_PARAMS(CUDA_MEMCPY_NODE_PARAMS_st): ...
class CUDA_ARRAY_DESCRIPTOR_v2(CUDA_ARRAY_DESCRIPTOR_st): ...
class CUDA_ARRAY_DESCRIPTOR(CUDA_ARRAY_DESCRIPTOR_v2): ...
class CUDA_ARRAY3D_DESCRIPTOR_v2(CUDA_ARRAY3D_DESCRIPTOR_st): ...
class CUDA_ARRAY3D_DESCRIPTOR(CUDA_ARRAY3D_DESCRIPTOR_v2): ...
class CUDA_ARRAY_SPARSE_PROPERTIES_v1(CUDA_ARRAY_SPARSE_PROPERTIES_st): ...
class CUDA_ARRAY_SPARSE_PROPERTIES(CUDA_ARRAY_SPARSE_PROPERTIES_v1): ...
class CUDA_ARRAY_MEMORY_REQUIREMENTS_v1(CUDA_ARRAY_MEMORY_REQUIREMENTS_st): ...
class CUDA_ARRAY_MEMORY_REQUIREMENTS(CUDA_ARRAY_MEMORY_REQUIREMENTS_v1): ...
class CUDA_RESOURCE_DESC_v1(CUDA_RESOURCE_DESC_st): ...
class CUDA_RESOURCE_DESC(CUDA_RESOURCE_DESC_v1): ...
class CUDA_TEXTURE_DESC_v1(CUDA_TEXTURE_DESC_st): ...
class CUDA_TEXTURE_DESC(CUDA_TEXTURE_DESC_v1): ...
class CUDA_RESOURCE_VIEW_DESC_v1(CUDA_RESOURCE_VIEW_DESC_st): ...
class CUDA_RESOURCE_VIEW_DESC(CUDA_RESOURCE_VIEW_DESC_v1): ...
class CUtensorMap(CUtensorMap_st): ...
class CUDA_POINTER_ATTRIBUTE_P2P_TOKENS_v1(CUDA_POINTER_ATTRIBUTE_P2P_TOKENS_st): ...
class CUDA_POINTER_ATTRIBUTE_P2P_TOKENS(CUDA_POINTER_ATTRIBUTE_P2P_TOKENS_v1): ...
class CUDA_LAUNCH_PARAMS_v1(CUDA_LAUNCH_PARAMS_st): ...
class CUDA_LAUNCH_PARAMS(CUDA_LAUNCH_PARAMS_v1): ...
class CUDA_EXTERNAL_MEMORY_HANDLE_DESC_v1(CUDA_EXTERNAL_MEMORY_HANDLE_DESC_st): ...
class CUDA_EXTERNAL_MEMORY_HANDLE_DESC(CUDA_EXTERNAL_MEMORY_HANDLE_DESC_v1): ...
class CUDA_EXTERNAL_MEMORY_BUFFER_DESC_v1(CUDA_EXTERNAL_MEMORY_BUFFER_DESC_st): ...
class CUDA_EXTERNAL_MEMORY_BUFFER_DESC(CUDA_EXTERNAL_MEMORY_BUFFER_DESC_v1): ...
class CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC_v1(CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC_st): ...
class CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC(CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC_v1): ...
class CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC_v1(CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC_st): ...
class CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC(CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC_v1): ...
class CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_v1(CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_st): ...
class CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS(CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_v1): ...
class CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_v1(CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_st): ...
class CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS(CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_v1): ...
class CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v1(CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_st): ...
class CUDA_EXT_SEM_SIGNAL_NODE_PARAMS(CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v1): ...
class CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v2(CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v2_st): ...
class CUDA_EXT_SEM_WAIT_NODE_PARAMS_v1(CUDA_EXT_SEM_WAIT_NODE_PARAMS_st): ...
class CUDA_EXT_SEM_WAIT_NODE_PARAMS(CUDA_EXT_SEM_WAIT_NODE_PARAMS_v1): ...
class CUDA_EXT_SEM_WAIT_NODE_PARAMS_v2(CUDA_EXT_SEM_WAIT_NODE_PARAMS_v2_st): ...
class CUarrayMapInfo_v1(CUarrayMapInfo_st): ...
class CUarrayMapInfo(CUarrayMapInfo_v1): ...
class CUmemLocation_v1(CUmemLocation_st): ...
class CUmemLocation(CUmemLocation_v1): ...
class CUmemAllocationProp_v1(CUmemAllocationProp_st): ...
class CUmemAllocationProp(CUmemAllocationProp_v1): ...
class CUmulticastObjectProp_v1(CUmulticastObjectProp_st): ...
class CUmulticastObjectProp(CUmulticastObjectProp_v1): ...
class CUmemAccessDesc_v1(CUmemAccessDesc_st): ...
class CUmemAccessDesc(CUmemAccessDesc_v1): ...
class CUgraphExecUpdateResultInfo_v1(CUgraphExecUpdateResultInfo_st): ...
class CUgraphExecUpdateResultInfo(CUgraphExecUpdateResultInfo_v1): ...
class CUmemPoolProps_v1(CUmemPoolProps_st): ...
class CUmemPoolProps(CUmemPoolProps_v1): ...
class CUmemPoolPtrExportData_v1(CUmemPoolPtrExportData_st): ...
class CUmemPoolPtrExportData(CUmemPoolPtrExportData_v1): ...
class CUmemcpyAttributes_v1(CUmemcpyAttributes_st): ...
class CUmemcpyAttributes(CUmemcpyAttributes_v1): ...
class CUoffset3D_v1(CUoffset3D_st): ...
class CUoffset3D(CUoffset3D_v1): ...
class CUextent3D_v1(CUextent3D_st): ...
class CUextent3D(CUextent3D_v1): ...
class CUmemcpy3DOperand_v1(CUmemcpy3DOperand_st): ...
class CUmemcpy3DOperand(CUmemcpy3DOperand_v1): ...
class CUDA_MEMCPY3D_BATCH_OP_v1(CUDA_MEMCPY3D_BATCH_OP_st): ...
class CUDA_MEMCPY3D_BATCH_OP(CUDA_MEMCPY3D_BATCH_OP_v1): ...
class CUDA_MEM_ALLOC_NODE_PARAMS_v1(CUDA_MEM_ALLOC_NODE_PARAMS_v1_st): ...
class CUDA_MEM_ALLOC_NODE_PARAMS(CUDA_MEM_ALLOC_NODE_PARAMS_v1): ...
class CUDA_MEM_ALLOC_NODE_PARAMS_v2(CUDA_MEM_ALLOC_NODE_PARAMS_v2_st): ...
class CUDA_MEM_FREE_NODE_PARAMS(CUDA_MEM_FREE_NODE_PARAMS_st): ...
class CUDA_CHILD_GRAPH_NODE_PARAMS(CUDA_CHILD_GRAPH_NODE_PARAMS_st): ...
class CUDA_EVENT_RECORD_NODE_PARAMS(CUDA_EVENT_RECORD_NODE_PARAMS_st): ...
class CUDA_EVENT_WAIT_NODE_PARAMS(CUDA_EVENT_WAIT_NODE_PARAMS_st): ...
class CUDA_MEMCPY_BATCH_NODE_PARAMS_V1(CUDA_MEMCPY_BATCH_NODE_PARAMS_V1_st): ...
class CUDA_MEMCPY_BATCH_NODE_PARAMS(CUDA_MEMCPY_BATCH_NODE_PARAMS_V1): ...
class CUfabricCpyOperand(CUfabricCpyOperand_st): ...
class CUDA_FABRIC_COPY_BATCH_OP_v1(CUDA_FABRIC_COPY_BATCH_OP_st): ...
class CUDA_FABRIC_COPY_BATCH_OP(CUDA_FABRIC_COPY_BATCH_OP_v1): ...
class CUDA_FABRIC_CPY_BATCH_NODE_PARAMS_V1(CUDA_FABRIC_CPY_BATCH_NODE_PARAMS_V1_st): ...
class CUDA_FABRIC_CPY_BATCH_NODE_PARAMS(CUDA_FABRIC_CPY_BATCH_NODE_PARAMS_V1): ...
class CUgraphNodeParams(CUgraphNodeParams_st): ...
class CUcheckpointCustomStoragePerDeviceData(CUcheckpointCustomStoragePerDeviceData_st): ...
class CUcheckpointCustomStorageInfo(CUcheckpointCustomStorageInfo_st): ...
class CUcheckpointLockArgs(CUcheckpointLockArgs_st): ...
class CUcheckpointCheckpointArgs(CUcheckpointCheckpointArgs_st): ...
class CUcheckpointGpuPair(CUcheckpointGpuPair_st): ...
class CUcheckpointRestoreArgs(CUcheckpointRestoreArgs_st): ...
class CUcheckpointUnlockArgs(CUcheckpointUnlockArgs_st): ...
class CUmemDecompressParams(CUmemDecompressParams_st): ...
class CUcliqueInfo(CUcliqueInfo_st): ...
class CUlogicalEndpointFabricHandle(CUlogicalEndpointFabricHandle_st): ...
class CUlogicalEndpointProp(CUlogicalEndpointProp_struct): ...
class CUdevSmResource(CUdevSmResource_st): ...
class CUdevWorkqueueConfigResource(CUdevWorkqueueConfigResource_st): ...
class CUdevWorkqueueResource(CUdevWorkqueueResource_st): ...
class CU_DEV_SM_RESOURCE_GROUP_PARAMS(CU_DEV_SM_RESOURCE_GROUP_PARAMS_st): ...
class CUdevResource_v1(CUdevResource_st): ...
class CUdevResource(CUdevResource_v1): ...
class CUeglFrame_v1(CUeglFrame_st): ...
class CUeglFrame(CUeglFrame_v1): ...

CUkernelNodeAttrID: TypeAlias = CUlaunchAttributeID
CUstreamAttrID: TypeAlias = CUlaunchAttributeID
anon_struct0: TypeAlias = _CUasyncNotificationInfo_st__info__overBudget
anon_union2: TypeAlias = _CUasyncNotificationInfo_st__info
anon_struct1: TypeAlias = _CUlaunchAttributeValue_union__clusterDim
anon_struct2: TypeAlias = _CUlaunchAttributeValue_union__programmaticEvent
anon_struct3: TypeAlias = _CUlaunchAttributeValue_union__launchCompletionEvent
anon_struct4: TypeAlias = _CUlaunchAttributeValue_union__preferredClusterDim
anon_struct5: TypeAlias = _CUlaunchAttributeValue_union__deviceUpdatableKernelNode
anon_union4: TypeAlias = _CUexecAffinityParam_st__param
anon_struct6: TypeAlias = _CUDA_ARRAY_SPARSE_PROPERTIES_st__tileExtent
anon_struct7: TypeAlias = _CUDA_RESOURCE_DESC_st__res__array
anon_struct8: TypeAlias = _CUDA_RESOURCE_DESC_st__res__mipmap
anon_struct9: TypeAlias = _CUDA_RESOURCE_DESC_st__res__linear
anon_struct10: TypeAlias = _CUDA_RESOURCE_DESC_st__res__pitch2D
anon_struct11: TypeAlias = _CUDA_RESOURCE_DESC_st__res__reserved
anon_union5: TypeAlias = _CUDA_RESOURCE_DESC_st__res
anon_struct12: TypeAlias = _CUDA_EXTERNAL_MEMORY_HANDLE_DESC_st__handle__win32
anon_union6: TypeAlias = _CUDA_EXTERNAL_MEMORY_HANDLE_DESC_st__handle
anon_struct13: TypeAlias = _CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC_st__handle__win32
anon_union7: TypeAlias = _CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC_st__handle
anon_struct14: TypeAlias = _CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_st__params__fence
anon_union8: TypeAlias = _CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_st__params__nvSciSync
anon_struct15: TypeAlias = _CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_st__params__keyedMutex
anon_struct16: TypeAlias = _CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_st__params
anon_struct17: TypeAlias = _CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_st__params__fence
anon_union9: TypeAlias = _CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_st__params__nvSciSync
anon_struct18: TypeAlias = _CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_st__params__keyedMutex
anon_struct19: TypeAlias = _CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_st__params
anon_union12: TypeAlias = _CUarrayMapInfo_st__resource
anon_struct20: TypeAlias = _CUarrayMapInfo_st__subresource__sparseLevel
anon_struct21: TypeAlias = _CUarrayMapInfo_st__subresource__miptail
anon_union13: TypeAlias = _CUarrayMapInfo_st__subresource
anon_union14: TypeAlias = _CUarrayMapInfo_st__memHandle
anon_struct22: TypeAlias = _CUmemLocation_st__localized
anon_struct23: TypeAlias = _CUmemAllocationProp_st__allocFlags
anon_struct24: TypeAlias = _CUmemcpy3DOperand_st__op__ptr
anon_struct25: TypeAlias = _CUmemcpy3DOperand_st__op__array
anon_union16: TypeAlias = _CUmemcpy3DOperand_st__op
anon_struct26: TypeAlias = _CUlogicalEndpointProp_struct__unicast
anon_struct27: TypeAlias = _CUlogicalEndpointProp_struct__multicast
anon_struct28: TypeAlias = _CUfabricCpyOperand_st__op__ptr
anon_struct29: TypeAlias = _CUfabricCpyOperand_st__op__le
anon_union22: TypeAlias = _CUfabricCpyOperand_st__op
anon_union24: TypeAlias = _CUeglFrame_st__frame

def cuGetErrorString(error: CUresult) -> tuple[CUresult, bytes]: ...
def cuGetErrorName(error: CUresult) -> tuple[CUresult, bytes]: ...
def cuInit(Flags: _t.Count) -> tuple[CUresult]: ...
def cuDriverGetVersion() -> tuple[CUresult, int]: ...
def cuDeviceGet(ordinal: _t.Count) -> tuple[CUresult, CUdevice]: ...
def cuDeviceGetCount() -> tuple[CUresult, int]: ...
def cuDeviceGetName(length: _t.Count, dev: _CUdeviceLike) -> tuple[CUresult, bytes]: ...
def cuDeviceGetUuid(dev: _CUdeviceLike) -> tuple[CUresult, CUuuid]: ...
def cuDeviceGetLuid(dev: _CUdeviceLike) -> tuple[CUresult, bytes, int]: ...
def cuDeviceTotalMem(dev: _CUdeviceLike) -> tuple[CUresult, int]: ...
def cuDeviceGetTexture1DLinearMaxWidth(
    pformat: CUarray_format, numChannels: _t.Count, dev: _CUdeviceLike
) -> tuple[CUresult, int]: ...
def cuDeviceGetAttribute(attrib: CUdevice_attribute, dev: _CUdeviceLike) -> tuple[CUresult, int]: ...
def cuDeviceGetHostAtomicCapabilities(
    operations: Sequence[CUatomicOperation] | None, count: _t.Count, dev: _CUdeviceLike
) -> tuple[CUresult, list[int]]: ...
def cuDeviceGetNvSciSyncAttributes(
    nvSciSyncAttrList: _t.Pointer, dev: _CUdeviceLike, flags: _t.Count
) -> tuple[CUresult]: ...
def cuDeviceSetMemPool(dev: _CUdeviceLike, pool: _CUmemoryPoolLike) -> tuple[CUresult]: ...
def cuDeviceGetMemPool(dev: _CUdeviceLike) -> tuple[CUresult, CUmemoryPool]: ...
def cuDeviceGetDefaultMemPool(dev: _CUdeviceLike) -> tuple[CUresult, CUmemoryPool]: ...
def cuDeviceGetExecAffinitySupport(typename: CUexecAffinityType, dev: _CUdeviceLike) -> tuple[CUresult, int]: ...
def cuFlushGPUDirectRDMAWrites(
    target: CUflushGPUDirectRDMAWritesTarget, scope: CUflushGPUDirectRDMAWritesScope
) -> tuple[CUresult]: ...
def cuDeviceGetProperties(dev: _CUdeviceLike) -> tuple[CUresult, CUdevprop]: ...
def cuDeviceComputeCapability(dev: _CUdeviceLike) -> tuple[CUresult, int, int]: ...
def cuDevicePrimaryCtxRetain(dev: _CUdeviceLike) -> tuple[CUresult, CUcontext]: ...
def cuDevicePrimaryCtxRelease(dev: _CUdeviceLike) -> tuple[CUresult]: ...
def cuDevicePrimaryCtxSetFlags(dev: _CUdeviceLike, flags: _t.Count) -> tuple[CUresult]: ...
def cuDevicePrimaryCtxGetState(dev: _CUdeviceLike) -> tuple[CUresult, int, int]: ...
def cuDevicePrimaryCtxReset(dev: _CUdeviceLike) -> tuple[CUresult]: ...
def cuCtxCreate(
    ctxCreateParams: CUctxCreateParams | None, flags: _t.Count, dev: _CUdeviceLike
) -> tuple[CUresult, CUcontext]: ...
def cuCtxDestroy(ctx: _CUcontextLike) -> tuple[CUresult]: ...
def cuCtxPushCurrent(ctx: _CUcontextLike) -> tuple[CUresult]: ...
def cuCtxPopCurrent() -> tuple[CUresult, CUcontext]: ...
def cuCtxSetCurrent(ctx: _CUcontextLike) -> tuple[CUresult]: ...
def cuCtxGetCurrent() -> tuple[CUresult, CUcontext]: ...
def cuCtxGetDevice() -> tuple[CUresult, CUdevice]: ...
def cuCtxGetDevice_v2(ctx: _CUcontextLike) -> tuple[CUresult, CUdevice]: ...
def cuCtxGetFlags() -> tuple[CUresult, int]: ...
def cuCtxSetFlags(flags: _t.Count) -> tuple[CUresult]: ...
def cuCtxGetId(ctx: _CUcontextLike) -> tuple[CUresult, int]: ...
def cuCtxSynchronize() -> tuple[CUresult]: ...
def cuCtxSynchronize_v2(ctx: _CUcontextLike) -> tuple[CUresult]: ...
def cuCtxSetLimit(limit: CUlimit, value: _t.Count) -> tuple[CUresult]: ...
def cuCtxGetLimit(limit: CUlimit) -> tuple[CUresult, int]: ...
def cuCtxGetCacheConfig() -> tuple[CUresult, CUfunc_cache]: ...
def cuCtxSetCacheConfig(config: CUfunc_cache) -> tuple[CUresult]: ...
def cuCtxGetApiVersion(ctx: _CUcontextLike) -> tuple[CUresult, int]: ...
def cuCtxGetStreamPriorityRange() -> tuple[CUresult, int, int]: ...
def cuCtxResetPersistingL2Cache() -> tuple[CUresult]: ...
def cuCtxGetExecAffinity(typename: CUexecAffinityType) -> tuple[CUresult, CUexecAffinityParam]: ...
def cuCtxRecordEvent(hCtx: _CUcontextLike, hEvent: _CUeventLike) -> tuple[CUresult]: ...
def cuCtxWaitEvent(hCtx: _CUcontextLike, hEvent: _CUeventLike) -> tuple[CUresult]: ...
def cuCtxAttach(flags: _t.Count) -> tuple[CUresult, CUcontext]: ...
def cuCtxDetach(ctx: _CUcontextLike) -> tuple[CUresult]: ...
def cuCtxGetSharedMemConfig() -> tuple[CUresult, CUsharedconfig]: ...
def cuCtxSetSharedMemConfig(config: CUsharedconfig) -> tuple[CUresult]: ...
def cuModuleLoad(fname: _t.Text | PathLike[str]) -> tuple[CUresult, CUmodule]: ...
def cuModuleLoadData(image: _t.Pointer) -> tuple[CUresult, CUmodule]: ...
def cuModuleLoadDataEx(
    image: _t.Pointer, numOptions: _t.Count, options: Sequence[CUjit_option] | None, optionValues: Sequence[Any] | None
) -> tuple[CUresult, CUmodule]: ...
def cuModuleLoadFatBinary(fatCubin: _t.Pointer) -> tuple[CUresult, CUmodule]: ...
def cuModuleUnload(hmod: _CUmoduleLike) -> tuple[CUresult]: ...
def cuModuleGetLoadingMode() -> tuple[CUresult, CUmoduleLoadingMode]: ...
def cuModuleGetFunction(hmod: _CUmoduleLike, name: _t.Text) -> tuple[CUresult, CUfunction]: ...
def cuModuleGetFunctionCount(mod: _CUmoduleLike) -> tuple[CUresult, int]: ...
def cuModuleEnumerateFunctions(numFunctions: _t.Count, mod: _CUmoduleLike) -> tuple[CUresult, list[CUfunction]]: ...
def cuModuleGetGlobal(hmod: _CUmoduleLike, name: _t.Text) -> tuple[CUresult, CUdeviceptr, int]: ...
def cuLinkCreate(
    numOptions: _t.Count, options: Sequence[CUjit_option] | None, optionValues: Sequence[Any] | None
) -> tuple[CUresult, CUlinkState]: ...
def cuLinkAddData(
    state: _CUlinkStateLike,
    typename: CUjitInputType,
    data: _t.Pointer,
    size: _t.Count,
    name: _t.Text,
    numOptions: _t.Count,
    options: Sequence[CUjit_option] | None,
    optionValues: Sequence[Any] | None,
) -> tuple[CUresult]: ...
def cuLinkAddFile(
    state: _CUlinkStateLike,
    typename: CUjitInputType,
    path: _t.Text | PathLike[str],
    numOptions: _t.Count,
    options: Sequence[CUjit_option] | None,
    optionValues: Sequence[Any] | None,
) -> tuple[CUresult]: ...
def cuLinkComplete(state: _CUlinkStateLike) -> tuple[CUresult, int, int]: ...
def cuLinkDestroy(state: _CUlinkStateLike) -> tuple[CUresult]: ...
def cuModuleGetTexRef(hmod: _CUmoduleLike, name: _t.Text) -> tuple[CUresult, CUtexref]: ...
def cuModuleGetSurfRef(hmod: _CUmoduleLike, name: _t.Text) -> tuple[CUresult, CUsurfref]: ...
def cuLibraryLoadData(
    code: _t.Pointer,
    jitOptions: Sequence[CUjit_option] | None,
    jitOptionsValues: Sequence[Any] | None,
    numJitOptions: _t.Count,
    libraryOptions: Sequence[CUlibraryOption] | None,
    libraryOptionValues: Sequence[Any] | None,
    numLibraryOptions: _t.Count,
) -> tuple[CUresult, CUlibrary]: ...
def cuLibraryLoadFromFile(
    fileName: _t.Text | PathLike[str],
    jitOptions: Sequence[CUjit_option] | None,
    jitOptionsValues: Sequence[Any] | None,
    numJitOptions: _t.Count,
    libraryOptions: Sequence[CUlibraryOption] | None,
    libraryOptionValues: Sequence[Any] | None,
    numLibraryOptions: _t.Count,
) -> tuple[CUresult, CUlibrary]: ...
def cuLibraryUnload(library: _CUlibraryLike) -> tuple[CUresult]: ...
def cuLibraryGetKernel(library: _CUlibraryLike, name: _t.Text) -> tuple[CUresult, CUkernel]: ...
def cuLibraryGetKernelCount(lib: _CUlibraryLike) -> tuple[CUresult, int]: ...
def cuLibraryEnumerateKernels(numKernels: _t.Count, lib: _CUlibraryLike) -> tuple[CUresult, list[CUkernel]]: ...
def cuLibraryGetModule(library: _CUlibraryLike) -> tuple[CUresult, CUmodule]: ...
def cuKernelGetFunction(kernel: _CUkernelLike) -> tuple[CUresult, CUfunction]: ...
def cuKernelGetLibrary(kernel: _CUkernelLike) -> tuple[CUresult, CUlibrary]: ...
def cuLibraryGetGlobal(library: _CUlibraryLike, name: _t.Text) -> tuple[CUresult, CUdeviceptr, int]: ...
def cuLibraryGetManaged(library: _CUlibraryLike, name: _t.Text) -> tuple[CUresult, CUdeviceptr, int]: ...
def cuLibraryGetUnifiedFunction(library: _CUlibraryLike, symbol: _t.Text) -> tuple[CUresult, int]: ...
def cuKernelGetAttribute(
    attrib: CUfunction_attribute, kernel: _CUkernelLike, dev: _CUdeviceLike
) -> tuple[CUresult, int]: ...
def cuKernelSetAttribute(
    attrib: CUfunction_attribute, val: _t.Count, kernel: _CUkernelLike, dev: _CUdeviceLike
) -> tuple[CUresult]: ...
def cuKernelSetCacheConfig(kernel: _CUkernelLike, config: CUfunc_cache, dev: _CUdeviceLike) -> tuple[CUresult]: ...
def cuKernelGetName(hfunc: _CUkernelLike) -> tuple[CUresult, bytes]: ...
def cuKernelGetParamInfo(kernel: _CUkernelLike, paramIndex: _t.Count) -> tuple[CUresult, int, int]: ...
def cuKernelGetParamCount(kernel: _CUkernelLike) -> tuple[CUresult, int]: ...
def cuMemGetInfo() -> tuple[CUresult, int, int]: ...
def cuMemAlloc(bytesize: _t.Count) -> tuple[CUresult, CUdeviceptr]: ...
def cuMemAllocPitch(
    WidthInBytes: _t.Count, Height: _t.Count, ElementSizeBytes: _t.Count
) -> tuple[CUresult, CUdeviceptr, int]: ...
def cuMemFree(dptr: _CUdeviceptrLike) -> tuple[CUresult]: ...
def cuMemGetAddressRange(dptr: _CUdeviceptrLike) -> tuple[CUresult, CUdeviceptr, int]: ...
def cuMemAllocHost(bytesize: _t.Count) -> tuple[CUresult, int]: ...
def cuMemFreeHost(p: _t.Pointer) -> tuple[CUresult]: ...
def cuMemHostAlloc(bytesize: _t.Count, Flags: _t.Count) -> tuple[CUresult, int]: ...
def cuMemHostGetDevicePointer(p: _t.Pointer, Flags: _t.Count) -> tuple[CUresult, CUdeviceptr]: ...
def cuMemHostGetFlags(p: _t.Pointer) -> tuple[CUresult, int]: ...
def cuMemAllocManaged(bytesize: _t.Count, flags: _t.Count) -> tuple[CUresult, CUdeviceptr]: ...
def cuDeviceRegisterAsyncNotification(
    device: _CUdeviceLike, callbackFunc: _CUasyncCallbackLike, userData: Any
) -> tuple[CUresult, CUasyncCallbackHandle]: ...
def cuDeviceUnregisterAsyncNotification(
    device: _CUdeviceLike, callback: _CUasyncCallbackHandleLike
) -> tuple[CUresult]: ...
def cuDeviceGetByPCIBusId(pciBusId: _t.Text) -> tuple[CUresult, CUdevice]: ...
def cuDeviceGetPCIBusId(length: _t.Count, dev: _CUdeviceLike) -> tuple[CUresult, bytes]: ...
def cuIpcGetEventHandle(event: _CUeventLike) -> tuple[CUresult, CUipcEventHandle]: ...
def cuIpcOpenEventHandle(handle: CUipcEventHandle) -> tuple[CUresult, CUevent]: ...
def cuIpcGetMemHandle(dptr: _CUdeviceptrLike) -> tuple[CUresult, CUipcMemHandle]: ...
def cuIpcOpenMemHandle(handle: CUipcMemHandle, Flags: _t.Count) -> tuple[CUresult, CUdeviceptr]: ...
def cuIpcCloseMemHandle(dptr: _CUdeviceptrLike) -> tuple[CUresult]: ...
def cuMemHostRegister(p: _t.Pointer, bytesize: _t.Count, Flags: _t.Count) -> tuple[CUresult]: ...
def cuMemHostUnregister(p: _t.Pointer) -> tuple[CUresult]: ...
def cuMemcpy(dst: _CUdeviceptrLike, src: _CUdeviceptrLike, ByteCount: _t.Count) -> tuple[CUresult]: ...
def cuMemcpyPeer(
    dstDevice: _CUdeviceptrLike,
    dstContext: _CUcontextLike,
    srcDevice: _CUdeviceptrLike,
    srcContext: _CUcontextLike,
    ByteCount: _t.Count,
) -> tuple[CUresult]: ...
def cuMemcpyHtoD(dstDevice: _CUdeviceptrLike, srcHost: _t.Pointer, ByteCount: _t.Count) -> tuple[CUresult]: ...
def cuMemcpyDtoH(dstHost: _t.Pointer, srcDevice: _CUdeviceptrLike, ByteCount: _t.Count) -> tuple[CUresult]: ...
def cuMemcpyDtoD(dstDevice: _CUdeviceptrLike, srcDevice: _CUdeviceptrLike, ByteCount: _t.Count) -> tuple[CUresult]: ...
def cuMemcpyDtoA(
    dstArray: _CUarrayLike, dstOffset: _t.Count, srcDevice: _CUdeviceptrLike, ByteCount: _t.Count
) -> tuple[CUresult]: ...
def cuMemcpyAtoD(
    dstDevice: _CUdeviceptrLike, srcArray: _CUarrayLike, srcOffset: _t.Count, ByteCount: _t.Count
) -> tuple[CUresult]: ...
def cuMemcpyHtoA(
    dstArray: _CUarrayLike, dstOffset: _t.Count, srcHost: _t.Pointer, ByteCount: _t.Count
) -> tuple[CUresult]: ...
def cuMemcpyAtoH(
    dstHost: _t.Pointer, srcArray: _CUarrayLike, srcOffset: _t.Count, ByteCount: _t.Count
) -> tuple[CUresult]: ...
def cuMemcpyAtoA(
    dstArray: _CUarrayLike, dstOffset: _t.Count, srcArray: _CUarrayLike, srcOffset: _t.Count, ByteCount: _t.Count
) -> tuple[CUresult]: ...
def cuMemcpy2D(pCopy: CUDA_MEMCPY2D | None) -> tuple[CUresult]: ...
def cuMemcpy2DUnaligned(pCopy: CUDA_MEMCPY2D | None) -> tuple[CUresult]: ...
def cuMemcpy3D(pCopy: CUDA_MEMCPY3D | None) -> tuple[CUresult]: ...
def cuMemcpy3DPeer(pCopy: CUDA_MEMCPY3D_PEER) -> tuple[CUresult]: ...
def cuMemcpyAsync(
    dst: _CUdeviceptrLike, src: _CUdeviceptrLike, ByteCount: _t.Count, hStream: _CUstreamLike
) -> tuple[CUresult]: ...
def cuMemcpyPeerAsync(
    dstDevice: _CUdeviceptrLike,
    dstContext: _CUcontextLike,
    srcDevice: _CUdeviceptrLike,
    srcContext: _CUcontextLike,
    ByteCount: _t.Count,
    hStream: _CUstreamLike,
) -> tuple[CUresult]: ...
def cuMemcpyHtoDAsync(
    dstDevice: _CUdeviceptrLike, srcHost: _t.Pointer, ByteCount: _t.Count, hStream: _CUstreamLike
) -> tuple[CUresult]: ...
def cuMemcpyDtoHAsync(
    dstHost: _t.Pointer, srcDevice: _CUdeviceptrLike, ByteCount: _t.Count, hStream: _CUstreamLike
) -> tuple[CUresult]: ...
def cuMemcpyDtoDAsync(
    dstDevice: _CUdeviceptrLike, srcDevice: _CUdeviceptrLike, ByteCount: _t.Count, hStream: _CUstreamLike
) -> tuple[CUresult]: ...
def cuMemcpyHtoAAsync(
    dstArray: _CUarrayLike, dstOffset: _t.Count, srcHost: _t.Pointer, ByteCount: _t.Count, hStream: _CUstreamLike
) -> tuple[CUresult]: ...
def cuMemcpyAtoHAsync(
    dstHost: _t.Pointer, srcArray: _CUarrayLike, srcOffset: _t.Count, ByteCount: _t.Count, hStream: _CUstreamLike
) -> tuple[CUresult]: ...
def cuMemcpy2DAsync(pCopy: CUDA_MEMCPY2D | None, hStream: _CUstreamLike) -> tuple[CUresult]: ...
def cuMemcpy3DAsync(pCopy: CUDA_MEMCPY3D | None, hStream: _CUstreamLike) -> tuple[CUresult]: ...
def cuMemcpy3DPeerAsync(pCopy: CUDA_MEMCPY3D_PEER, hStream: _CUstreamLike) -> tuple[CUresult]: ...
def cuMemcpyBatchAsync(
    dsts: Sequence[_CUdeviceptrLike] | None,
    srcs: Sequence[_CUdeviceptrLike] | None,
    sizes: Sequence[_t.Count] | None,
    count: _t.Count,
    attrs: Sequence[CUmemcpyAttributes] | None,
    attrsIdxs: Sequence[_t.Count] | None,
    numAttrs: _t.Count,
    hStream: _CUstreamLike,
) -> tuple[CUresult]: ...
def cuMemcpy3DBatchAsync(
    numOps: _t.Count, opList: Sequence[CUDA_MEMCPY3D_BATCH_OP] | None, flags: _t.Count, hStream: _CUstreamLike
) -> tuple[CUresult]: ...
def cuMemcpyWithAttributesAsync(
    dst: _CUdeviceptrLike,
    src: _CUdeviceptrLike,
    size: _t.Count,
    attr: CUmemcpyAttributes | None,
    hStream: _CUstreamLike,
) -> tuple[CUresult]: ...
def cuMemcpy3DWithAttributesAsync(
    op: CUDA_MEMCPY3D_BATCH_OP | None, flags: _t.Count, hStream: _CUstreamLike
) -> tuple[CUresult]: ...
def cuMemsetD8(dstDevice: _CUdeviceptrLike, uc: _t.Count, N: _t.Count) -> tuple[CUresult]: ...
def cuMemsetD16(dstDevice: _CUdeviceptrLike, us: _t.Count, N: _t.Count) -> tuple[CUresult]: ...
def cuMemsetD32(dstDevice: _CUdeviceptrLike, ui: _t.Count, N: _t.Count) -> tuple[CUresult]: ...
def cuMemsetD2D8(
    dstDevice: _CUdeviceptrLike, dstPitch: _t.Count, uc: _t.Count, Width: _t.Count, Height: _t.Count
) -> tuple[CUresult]: ...
def cuMemsetD2D16(
    dstDevice: _CUdeviceptrLike, dstPitch: _t.Count, us: _t.Count, Width: _t.Count, Height: _t.Count
) -> tuple[CUresult]: ...
def cuMemsetD2D32(
    dstDevice: _CUdeviceptrLike, dstPitch: _t.Count, ui: _t.Count, Width: _t.Count, Height: _t.Count
) -> tuple[CUresult]: ...
def cuMemsetD8Async(
    dstDevice: _CUdeviceptrLike, uc: _t.Count, N: _t.Count, hStream: _CUstreamLike
) -> tuple[CUresult]: ...
def cuMemsetD16Async(
    dstDevice: _CUdeviceptrLike, us: _t.Count, N: _t.Count, hStream: _CUstreamLike
) -> tuple[CUresult]: ...
def cuMemsetD32Async(
    dstDevice: _CUdeviceptrLike, ui: _t.Count, N: _t.Count, hStream: _CUstreamLike
) -> tuple[CUresult]: ...
def cuMemsetD2D8Async(
    dstDevice: _CUdeviceptrLike,
    dstPitch: _t.Count,
    uc: _t.Count,
    Width: _t.Count,
    Height: _t.Count,
    hStream: _CUstreamLike,
) -> tuple[CUresult]: ...
def cuMemsetD2D16Async(
    dstDevice: _CUdeviceptrLike,
    dstPitch: _t.Count,
    us: _t.Count,
    Width: _t.Count,
    Height: _t.Count,
    hStream: _CUstreamLike,
) -> tuple[CUresult]: ...
def cuMemsetD2D32Async(
    dstDevice: _CUdeviceptrLike,
    dstPitch: _t.Count,
    ui: _t.Count,
    Width: _t.Count,
    Height: _t.Count,
    hStream: _CUstreamLike,
) -> tuple[CUresult]: ...
def cuArrayCreate(pAllocateArray: CUDA_ARRAY_DESCRIPTOR | None) -> tuple[CUresult, CUarray]: ...
def cuArrayGetDescriptor(hArray: _CUarrayLike) -> tuple[CUresult, CUDA_ARRAY_DESCRIPTOR]: ...
def cuArrayGetSparseProperties(array: _CUarrayLike) -> tuple[CUresult, CUDA_ARRAY_SPARSE_PROPERTIES]: ...
def cuMipmappedArrayGetSparseProperties(
    mipmap: _CUmipmappedArrayLike,
) -> tuple[CUresult, CUDA_ARRAY_SPARSE_PROPERTIES]: ...
def cuArrayGetMemoryRequirements(
    array: _CUarrayLike, device: _CUdeviceLike
) -> tuple[CUresult, CUDA_ARRAY_MEMORY_REQUIREMENTS]: ...
def cuMipmappedArrayGetMemoryRequirements(
    mipmap: _CUmipmappedArrayLike, device: _CUdeviceLike
) -> tuple[CUresult, CUDA_ARRAY_MEMORY_REQUIREMENTS]: ...
def cuArrayGetPlane(hArray: _CUarrayLike, planeIdx: _t.Count) -> tuple[CUresult, CUarray]: ...
def cuArrayDestroy(hArray: _CUarrayLike) -> tuple[CUresult]: ...
def cuArray3DCreate(pAllocateArray: CUDA_ARRAY3D_DESCRIPTOR | None) -> tuple[CUresult, CUarray]: ...
def cuArray3DGetDescriptor(hArray: _CUarrayLike) -> tuple[CUresult, CUDA_ARRAY3D_DESCRIPTOR]: ...
def cuMipmappedArrayCreate(
    pMipmappedArrayDesc: CUDA_ARRAY3D_DESCRIPTOR | None, numMipmapLevels: _t.Count
) -> tuple[CUresult, CUmipmappedArray]: ...
def cuMipmappedArrayGetLevel(hMipmappedArray: _CUmipmappedArrayLike, level: _t.Count) -> tuple[CUresult, CUarray]: ...
def cuMipmappedArrayDestroy(hMipmappedArray: _CUmipmappedArrayLike) -> tuple[CUresult]: ...
def cuMemGetHandleForAddressRange(
    dptr: _CUdeviceptrLike, size: _t.Count, handleType: CUmemRangeHandleType, flags: _t.Count
) -> tuple[CUresult, Any]: ...
def cuMemBatchDecompressAsync(
    paramsArray: CUmemDecompressParams | Sequence[CUmemDecompressParams] | int | None,
    count: _t.Count,
    flags: _t.Count,
    stream: _CUstreamLike,
) -> tuple[CUresult, int]: ...
def cuMemAddressReserve(
    size: _t.Count, alignment: _t.Count, addr: _CUdeviceptrLike, flags: _t.Count
) -> tuple[CUresult, CUdeviceptr]: ...
def cuMemAddressFree(ptr: _CUdeviceptrLike, size: _t.Count) -> tuple[CUresult]: ...
def cuMemCreate(
    size: _t.Count, prop: CUmemAllocationProp | None, flags: _t.Count
) -> tuple[CUresult, CUmemGenericAllocationHandle]: ...
def cuMemRelease(handle: _CUmemGenericAllocationHandleLike) -> tuple[CUresult]: ...
def cuMemMap(
    ptr: _CUdeviceptrLike, size: _t.Count, offset: _t.Count, handle: _CUmemGenericAllocationHandleLike, flags: _t.Count
) -> tuple[CUresult]: ...
def cuMemMapArrayAsync(
    mapInfoList: Sequence[CUarrayMapInfo] | None, count: _t.Count, hStream: _CUstreamLike
) -> tuple[CUresult]: ...
def cuMemUnmap(ptr: _CUdeviceptrLike, size: _t.Count) -> tuple[CUresult]: ...
def cuMemSetAccess(
    ptr: _CUdeviceptrLike, size: _t.Count, desc: Sequence[CUmemAccessDesc] | None, count: _t.Count
) -> tuple[CUresult]: ...
def cuMemGetAccess(location: CUmemLocation | None, ptr: _CUdeviceptrLike) -> tuple[CUresult, int]: ...
def cuMemExportToShareableHandle(
    handle: _CUmemGenericAllocationHandleLike, handleType: CUmemAllocationHandleType, flags: _t.Count
) -> tuple[CUresult, Any]: ...
def cuMemImportFromShareableHandle(
    osHandle: _t.Pointer, shHandleType: CUmemAllocationHandleType
) -> tuple[CUresult, CUmemGenericAllocationHandle]: ...
def cuMemGetAllocationGranularity(
    prop: CUmemAllocationProp | None, option: CUmemAllocationGranularity_flags
) -> tuple[CUresult, int]: ...
def cuMemGetAllocationPropertiesFromHandle(
    handle: _CUmemGenericAllocationHandleLike,
) -> tuple[CUresult, CUmemAllocationProp]: ...
def cuMemRetainAllocationHandle(addr: _t.Pointer) -> tuple[CUresult, CUmemGenericAllocationHandle]: ...
def cuMemFreeAsync(dptr: _CUdeviceptrLike, hStream: _CUstreamLike) -> tuple[CUresult]: ...
def cuMemAllocAsync(bytesize: _t.Count, hStream: _CUstreamLike) -> tuple[CUresult, CUdeviceptr]: ...
def cuMemPoolTrimTo(pool: _CUmemoryPoolLike, minBytesToKeep: _t.Count) -> tuple[CUresult]: ...
def cuMemPoolSetAttribute(pool: _CUmemoryPoolLike, attr: CUmemPool_attribute, value: Any) -> tuple[CUresult]: ...
def cuMemPoolGetAttribute(pool: _CUmemoryPoolLike, attr: CUmemPool_attribute) -> tuple[CUresult, Any]: ...
def cuMemPoolSetAccess(
    pool: _CUmemoryPoolLike, map: Sequence[CUmemAccessDesc] | None, count: _t.Count
) -> tuple[CUresult]: ...
def cuMemPoolGetAccess(
    memPool: _CUmemoryPoolLike, location: CUmemLocation | None
) -> tuple[CUresult, CUmemAccess_flags]: ...
def cuMemPoolCreate(poolProps: CUmemPoolProps | None) -> tuple[CUresult, CUmemoryPool]: ...
def cuMemPoolDestroy(pool: _CUmemoryPoolLike) -> tuple[CUresult]: ...
def cuMemGetDefaultMemPool(
    location: CUmemLocation | None, typename: CUmemAllocationType
) -> tuple[CUresult, CUmemoryPool]: ...
def cuMemGetMemPool(location: CUmemLocation | None, typename: CUmemAllocationType) -> tuple[CUresult, CUmemoryPool]: ...
def cuMemSetMemPool(
    location: CUmemLocation | None, typename: CUmemAllocationType, pool: _CUmemoryPoolLike
) -> tuple[CUresult]: ...
def cuMemAllocFromPoolAsync(
    bytesize: _t.Count, pool: _CUmemoryPoolLike, hStream: _CUstreamLike
) -> tuple[CUresult, CUdeviceptr]: ...
def cuMemPoolExportToShareableHandle(
    pool: _CUmemoryPoolLike, handleType: CUmemAllocationHandleType, flags: _t.Count
) -> tuple[CUresult, Any]: ...
def cuMemPoolImportFromShareableHandle(
    handle: _t.Pointer, handleType: CUmemAllocationHandleType, flags: _t.Count
) -> tuple[CUresult, CUmemoryPool]: ...
def cuMemPoolExportPointer(ptr: _CUdeviceptrLike) -> tuple[CUresult, CUmemPoolPtrExportData]: ...
def cuMemPoolImportPointer(
    pool: _CUmemoryPoolLike, shareData: CUmemPoolPtrExportData | None
) -> tuple[CUresult, CUdeviceptr]: ...
def cuMulticastCreate(prop: CUmulticastObjectProp | None) -> tuple[CUresult, CUmemGenericAllocationHandle]: ...
def cuMulticastAddDevice(mcHandle: _CUmemGenericAllocationHandleLike, dev: _CUdeviceLike) -> tuple[CUresult]: ...
def cuMulticastBindMem(
    mcHandle: _CUmemGenericAllocationHandleLike,
    mcOffset: _t.Count,
    memHandle: _CUmemGenericAllocationHandleLike,
    memOffset: _t.Count,
    size: _t.Count,
    flags: _t.Count,
) -> tuple[CUresult]: ...
def cuMulticastBindMem_v2(
    mcHandle: _CUmemGenericAllocationHandleLike,
    dev: _CUdeviceLike,
    mcOffset: _t.Count,
    memHandle: _CUmemGenericAllocationHandleLike,
    memOffset: _t.Count,
    size: _t.Count,
    flags: _t.Count,
) -> tuple[CUresult]: ...
def cuMulticastBindAddr(
    mcHandle: _CUmemGenericAllocationHandleLike,
    mcOffset: _t.Count,
    memptr: _CUdeviceptrLike,
    size: _t.Count,
    flags: _t.Count,
) -> tuple[CUresult]: ...
def cuMulticastBindAddr_v2(
    mcHandle: _CUmemGenericAllocationHandleLike,
    dev: _CUdeviceLike,
    mcOffset: _t.Count,
    memptr: _CUdeviceptrLike,
    size: _t.Count,
    flags: _t.Count,
) -> tuple[CUresult]: ...
def cuMulticastUnbind(
    mcHandle: _CUmemGenericAllocationHandleLike, dev: _CUdeviceLike, mcOffset: _t.Count, size: _t.Count
) -> tuple[CUresult]: ...
def cuMulticastGetGranularity(
    prop: CUmulticastObjectProp | None, option: CUmulticastGranularity_flags
) -> tuple[CUresult, int]: ...
def cuDeviceGetFabricClusterUuid(dev: _CUdeviceLike) -> tuple[CUresult, CUuuid]: ...
def cuDeviceGetCliqueCount(dev: _CUdeviceLike) -> tuple[CUresult, int]: ...
def cuDeviceGetCliqueInfo(count: _t.Count, dev: _CUdeviceLike) -> tuple[CUresult, list[CUcliqueInfo], int]: ...
def cuLogicalEndpointIdReserve(count: _t.Count) -> tuple[CUresult, CUlogicalEndpointId]: ...
def cuLogicalEndpointIdRelease(baseLeId: _CUlogicalEndpointIdLike, count: _t.Count) -> tuple[CUresult]: ...
def cuLogicalEndpointCreate(leId: _CUlogicalEndpointIdLike, prop: CUlogicalEndpointProp | None) -> tuple[CUresult]: ...
def cuLogicalEndpointAddDevice(leId: _CUlogicalEndpointIdLike, dev: _CUdeviceLike) -> tuple[CUresult]: ...
def cuLogicalEndpointDestroy(leId: _CUlogicalEndpointIdLike) -> tuple[CUresult]: ...
def cuLogicalEndpointBindAddr(
    leId: _CUlogicalEndpointIdLike,
    dev: _CUdeviceLike,
    offset: _t.Count,
    ptr: _t.Pointer,
    size: _t.Count,
    flags: _t.Count,
) -> tuple[CUresult]: ...
def cuLogicalEndpointBindMem(
    leId: _CUlogicalEndpointIdLike,
    dev: _CUdeviceLike,
    offset: _t.Count,
    memHandle: _CUmemGenericAllocationHandleLike,
    memOffset: _t.Count,
    size: _t.Count,
    flags: _t.Count,
) -> tuple[CUresult]: ...
def cuLogicalEndpointUnbind(
    leId: _CUlogicalEndpointIdLike, dev: _CUdeviceLike, offset: _t.Count, size: _t.Count
) -> tuple[CUresult]: ...
def cuLogicalEndpointExport(
    leId: _CUlogicalEndpointIdLike, handleType: CUlogicalEndpointIpcHandleType
) -> tuple[CUresult, Any]: ...
def cuLogicalEndpointImport(
    leId: _CUlogicalEndpointIdLike, handle: _t.Pointer, handleType: CUlogicalEndpointIpcHandleType
) -> tuple[CUresult]: ...
def cuLogicalEndpointGetLimits(prop: CUlogicalEndpointProp | None) -> tuple[CUresult, cuuint64_t, cuuint64_t]: ...
def cuLogicalEndpointQuery(leId: _CUlogicalEndpointIdLike, count: _t.Count) -> tuple[CUresult, int]: ...
def cuFabricCpyBatchAsync(
    numOps: _t.Count, opList: Sequence[CUDA_FABRIC_COPY_BATCH_OP] | None, flags: _t.Count, hStream: _CUstreamLike
) -> tuple[CUresult]: ...
def cuPointerGetAttribute(attribute: CUpointer_attribute, ptr: _CUdeviceptrLike) -> tuple[CUresult, Any]: ...
def cuMemPrefetchAsync(
    devPtr: _CUdeviceptrLike, count: _t.Count, location: CUmemLocation, flags: _t.Count, hStream: _CUstreamLike
) -> tuple[CUresult]: ...
def cuMemAdvise(
    devPtr: _CUdeviceptrLike, count: _t.Count, advice: CUmem_advise, location: CUmemLocation
) -> tuple[CUresult]: ...
def cuMemPrefetchBatchAsync(
    dptrs: Sequence[_CUdeviceptrLike] | None,
    sizes: Sequence[_t.Count] | None,
    count: _t.Count,
    prefetchLocs: Sequence[CUmemLocation] | None,
    prefetchLocIdxs: Sequence[_t.Count] | None,
    numPrefetchLocs: _t.Count,
    flags: _t.Count,
    hStream: _CUstreamLike,
) -> tuple[CUresult]: ...
def cuMemDiscardBatchAsync(
    dptrs: Sequence[_CUdeviceptrLike] | None,
    sizes: Sequence[_t.Count] | None,
    count: _t.Count,
    flags: _t.Count,
    hStream: _CUstreamLike,
) -> tuple[CUresult]: ...
def cuMemDiscardAndPrefetchBatchAsync(
    dptrs: Sequence[_CUdeviceptrLike] | None,
    sizes: Sequence[_t.Count] | None,
    count: _t.Count,
    prefetchLocs: Sequence[CUmemLocation] | None,
    prefetchLocIdxs: Sequence[_t.Count] | None,
    numPrefetchLocs: _t.Count,
    flags: _t.Count,
    hStream: _CUstreamLike,
) -> tuple[CUresult]: ...
def cuMemGetLocationInfo(
    ptr: _CUdeviceptrLike,
    size: _t.Count,
    summaryGranularity: _t.Count,
    samplingGranularity: _t.Count,
    location_out: CUmemLocation | Sequence[CUmemLocation] | int | None,
) -> tuple[CUresult]: ...
def cuMemRangeGetAttribute(
    dataSize: _t.Count, attribute: CUmem_range_attribute, devPtr: _CUdeviceptrLike, count: _t.Count
) -> tuple[CUresult, Any]: ...
def cuMemRangeGetAttributes(
    dataSizes: Sequence[_t.Count] | None,
    attributes: Sequence[CUmem_range_attribute] | None,
    numAttributes: _t.Count,
    devPtr: _CUdeviceptrLike,
    count: _t.Count,
) -> tuple[CUresult, list[Any]]: ...
def cuPointerSetAttribute(value: Any, attribute: CUpointer_attribute, ptr: _CUdeviceptrLike) -> tuple[CUresult]: ...
def cuPointerGetAttributes(
    numAttributes: _t.Count, attributes: Sequence[CUpointer_attribute] | None, ptr: _CUdeviceptrLike
) -> tuple[CUresult, list[Any]]: ...
def cuStreamCreate(Flags: _t.Count) -> tuple[CUresult, CUstream]: ...
def cuStreamCreateWithPriority(flags: _t.Count, priority: _t.Count) -> tuple[CUresult, CUstream]: ...
def cuStreamBeginCaptureToCig(
    hStream: _CUstreamLike, streamCigCaptureParams: CUstreamCigCaptureParams | None
) -> tuple[CUresult]: ...
def cuStreamEndCaptureToCig(hStream: _CUstreamLike) -> tuple[CUresult]: ...
def cuStreamGetPriority(hStream: _CUstreamLike) -> tuple[CUresult, int]: ...
def cuStreamGetDevice(hStream: _CUstreamLike) -> tuple[CUresult, CUdevice]: ...
def cuStreamGetFlags(hStream: _CUstreamLike) -> tuple[CUresult, int]: ...
def cuStreamGetId(hStream: _CUstreamLike) -> tuple[CUresult, int]: ...
def cuStreamGetCtx(hStream: _CUstreamLike) -> tuple[CUresult, CUcontext]: ...
def cuStreamGetCtx_v2(hStream: _CUstreamLike) -> tuple[CUresult, CUcontext, CUgreenCtx]: ...
def cuStreamWaitEvent(hStream: _CUstreamLike, hEvent: _CUeventLike, Flags: _t.Count) -> tuple[CUresult]: ...
def cuStreamAddCallback(
    hStream: _CUstreamLike, callback: _CUstreamCallbackLike, userData: Any, flags: _t.Count
) -> tuple[CUresult]: ...
def cuStreamBeginCapture(hStream: _CUstreamLike, mode: CUstreamCaptureMode) -> tuple[CUresult]: ...
def cuStreamBeginRecaptureToGraph(
    hStream: _CUstreamLike,
    mode: CUstreamCaptureMode,
    hGraph: _CUgraphLike,
    callbackFunc: _CUgraphRecaptureCallbackLike,
    userData: Any,
) -> tuple[CUresult]: ...
def cuStreamBeginCaptureToGraph(
    hStream: _CUstreamLike,
    hGraph: _CUgraphLike,
    dependencies: Sequence[_CUgraphNodeLike] | None,
    dependencyData: Sequence[CUgraphEdgeData] | None,
    numDependencies: _t.Count,
    mode: CUstreamCaptureMode,
) -> tuple[CUresult]: ...
def cuThreadExchangeStreamCaptureMode(mode: CUstreamCaptureMode) -> tuple[CUresult, CUstreamCaptureMode]: ...
def cuStreamEndCapture(hStream: _CUstreamLike) -> tuple[CUresult, CUgraph]: ...
def cuStreamIsCapturing(hStream: _CUstreamLike) -> tuple[CUresult, CUstreamCaptureStatus]: ...
def cuStreamGetCaptureInfo(
    hStream: _CUstreamLike,
) -> tuple[CUresult, CUstreamCaptureStatus, cuuint64_t, CUgraph, list[CUgraphNode], list[CUgraphEdgeData], int]: ...
def cuStreamUpdateCaptureDependencies(
    hStream: _CUstreamLike,
    dependencies: Sequence[_CUgraphNodeLike] | None,
    dependencyData: Sequence[CUgraphEdgeData] | None,
    numDependencies: _t.Count,
    flags: _t.Count,
) -> tuple[CUresult]: ...
def cuStreamAttachMemAsync(
    hStream: _CUstreamLike, dptr: _CUdeviceptrLike, length: _t.Count, flags: _t.Count
) -> tuple[CUresult]: ...
def cuStreamQuery(hStream: _CUstreamLike) -> tuple[CUresult]: ...
def cuStreamSynchronize(hStream: _CUstreamLike) -> tuple[CUresult]: ...
def cuStreamDestroy(hStream: _CUstreamLike) -> tuple[CUresult]: ...
def cuStreamCopyAttributes(dst: _CUstreamLike, src: _CUstreamLike) -> tuple[CUresult]: ...
def cuStreamGetAttribute(hStream: _CUstreamLike, attr: CUlaunchAttributeID) -> tuple[CUresult, CUstreamAttrValue]: ...
def cuStreamSetAttribute(
    hStream: _CUstreamLike, attr: CUlaunchAttributeID, value: CUstreamAttrValue | None
) -> tuple[CUresult]: ...
def cuEventCreate(Flags: _t.Count) -> tuple[CUresult, CUevent]: ...
def cuEventRecord(hEvent: _CUeventLike, hStream: _CUstreamLike) -> tuple[CUresult]: ...
def cuEventRecordWithFlags(hEvent: _CUeventLike, hStream: _CUstreamLike, flags: _t.Count) -> tuple[CUresult]: ...
def cuEventQuery(hEvent: _CUeventLike) -> tuple[CUresult]: ...
def cuEventSynchronize(hEvent: _CUeventLike) -> tuple[CUresult]: ...
def cuEventDestroy(hEvent: _CUeventLike) -> tuple[CUresult]: ...
def cuEventElapsedTime(hStart: _CUeventLike, hEnd: _CUeventLike) -> tuple[CUresult, float]: ...
def cuImportExternalMemory(
    memHandleDesc: CUDA_EXTERNAL_MEMORY_HANDLE_DESC | None,
) -> tuple[CUresult, CUexternalMemory]: ...
def cuExternalMemoryGetMappedBuffer(
    extMem: _CUexternalMemoryLike, bufferDesc: CUDA_EXTERNAL_MEMORY_BUFFER_DESC | None
) -> tuple[CUresult, CUdeviceptr]: ...
def cuExternalMemoryGetMappedMipmappedArray(
    extMem: _CUexternalMemoryLike, mipmapDesc: CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC | None
) -> tuple[CUresult, CUmipmappedArray]: ...
def cuDestroyExternalMemory(extMem: _CUexternalMemoryLike) -> tuple[CUresult]: ...
def cuImportExternalSemaphore(
    semHandleDesc: CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC | None,
) -> tuple[CUresult, CUexternalSemaphore]: ...
def cuSignalExternalSemaphoresAsync(
    extSemArray: Sequence[_CUexternalSemaphoreLike] | None,
    paramsArray: Sequence[CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS] | None,
    numExtSems: _t.Count,
    stream: _CUstreamLike,
) -> tuple[CUresult]: ...
def cuWaitExternalSemaphoresAsync(
    extSemArray: Sequence[_CUexternalSemaphoreLike] | None,
    paramsArray: Sequence[CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS] | None,
    numExtSems: _t.Count,
    stream: _CUstreamLike,
) -> tuple[CUresult]: ...
def cuDestroyExternalSemaphore(extSem: _CUexternalSemaphoreLike) -> tuple[CUresult]: ...
def cuStreamWaitValue32(
    stream: _CUstreamLike, addr: _CUdeviceptrLike, value: _t.Count, flags: _t.Count
) -> tuple[CUresult]: ...
def cuStreamWaitValue64(
    stream: _CUstreamLike, addr: _CUdeviceptrLike, value: _t.Count, flags: _t.Count
) -> tuple[CUresult]: ...
def cuStreamWriteValue32(
    stream: _CUstreamLike, addr: _CUdeviceptrLike, value: _t.Count, flags: _t.Count
) -> tuple[CUresult]: ...
def cuStreamWriteValue64(
    stream: _CUstreamLike, addr: _CUdeviceptrLike, value: _t.Count, flags: _t.Count
) -> tuple[CUresult]: ...
def cuStreamBatchMemOp(
    stream: _CUstreamLike, count: _t.Count, paramArray: Sequence[CUstreamBatchMemOpParams] | None, flags: _t.Count
) -> tuple[CUresult]: ...
def cuFuncGetAttribute(attrib: CUfunction_attribute, hfunc: _CUfunctionLike) -> tuple[CUresult, int]: ...
def cuFuncSetAttribute(hfunc: _CUfunctionLike, attrib: CUfunction_attribute, value: _t.Count) -> tuple[CUresult]: ...
def cuFuncSetCacheConfig(hfunc: _CUfunctionLike, config: CUfunc_cache) -> tuple[CUresult]: ...
def cuFuncGetModule(hfunc: _CUfunctionLike) -> tuple[CUresult, CUmodule]: ...
def cuFuncGetName(hfunc: _CUfunctionLike) -> tuple[CUresult, bytes]: ...
def cuFuncGetParamInfo(func: _CUfunctionLike, paramIndex: _t.Count) -> tuple[CUresult, int, int]: ...
def cuFuncGetParamCount(func: _CUfunctionLike) -> tuple[CUresult, int]: ...
def cuFuncIsLoaded(function: _CUfunctionLike) -> tuple[CUresult, CUfunctionLoadingState]: ...
def cuFuncLoad(function: _CUfunctionLike) -> tuple[CUresult]: ...
def cuLaunchKernel(
    f: _CUfunctionLike,
    gridDimX: _t.Count,
    gridDimY: _t.Count,
    gridDimZ: _t.Count,
    blockDimX: _t.Count,
    blockDimY: _t.Count,
    blockDimZ: _t.Count,
    sharedMemBytes: _t.Count,
    hStream: _CUstreamLike,
    kernelParams: _t.KernelParams,
    extra: _t.Pointer,
) -> tuple[CUresult]: ...
def cuLaunchKernelEx(
    config: CUlaunchConfig | None, f: _CUfunctionLike, kernelParams: _t.KernelParams, extra: _t.Pointer
) -> tuple[CUresult]: ...
def cuLaunchCooperativeKernel(
    f: _CUfunctionLike,
    gridDimX: _t.Count,
    gridDimY: _t.Count,
    gridDimZ: _t.Count,
    blockDimX: _t.Count,
    blockDimY: _t.Count,
    blockDimZ: _t.Count,
    sharedMemBytes: _t.Count,
    hStream: _CUstreamLike,
    kernelParams: _t.KernelParams,
) -> tuple[CUresult]: ...
def cuLaunchHostFunc(hStream: _CUstreamLike, fn: _CUhostFnLike, userData: Any) -> tuple[CUresult]: ...
def cuLaunchHostFunc_v2(
    hStream: _CUstreamLike, fn: _CUhostFnLike, userData: Any, syncMode: _t.Count
) -> tuple[CUresult]: ...
def cuFuncSetBlockShape(hfunc: _CUfunctionLike, x: _t.Count, y: _t.Count, z: _t.Count) -> tuple[CUresult]: ...
def cuFuncSetSharedSize(hfunc: _CUfunctionLike, numbytes: _t.Count) -> tuple[CUresult]: ...
def cuParamSetSize(hfunc: _CUfunctionLike, numbytes: _t.Count) -> tuple[CUresult]: ...
def cuParamSeti(hfunc: _CUfunctionLike, offset: _t.Count, value: _t.Count) -> tuple[CUresult]: ...
def cuParamSetf(hfunc: _CUfunctionLike, offset: _t.Count, value: _t.Real) -> tuple[CUresult]: ...
def cuParamSetv(hfunc: _CUfunctionLike, offset: _t.Count, ptr: _t.Pointer, numbytes: _t.Count) -> tuple[CUresult]: ...
def cuLaunch(f: _CUfunctionLike) -> tuple[CUresult]: ...
def cuLaunchGrid(f: _CUfunctionLike, grid_width: _t.Count, grid_height: _t.Count) -> tuple[CUresult]: ...
def cuLaunchGridAsync(
    f: _CUfunctionLike, grid_width: _t.Count, grid_height: _t.Count, hStream: _CUstreamLike
) -> tuple[CUresult]: ...
def cuLaunchCooperativeKernelMultiDevice(
    launchParamsList: Sequence[CUDA_LAUNCH_PARAMS] | None, numDevices: _t.Count, flags: _t.Count
) -> tuple[CUresult]: ...
def cuParamSetTexRef(hfunc: _CUfunctionLike, texunit: _t.Count, hTexRef: _CUtexrefLike) -> tuple[CUresult]: ...
def cuFuncSetSharedMemConfig(hfunc: _CUfunctionLike, config: CUsharedconfig) -> tuple[CUresult]: ...
def cuGraphCreate(flags: _t.Count) -> tuple[CUresult, CUgraph]: ...
def cuGraphAddKernelNode(
    hGraph: _CUgraphLike,
    dependencies: Sequence[_CUgraphNodeLike] | None,
    numDependencies: _t.Count,
    nodeParams: CUDA_KERNEL_NODE_PARAMS | None,
) -> tuple[CUresult, CUgraphNode]: ...
def cuGraphKernelNodeGetParams(hNode: _CUgraphNodeLike) -> tuple[CUresult, CUDA_KERNEL_NODE_PARAMS]: ...
def cuGraphKernelNodeSetParams(
    hNode: _CUgraphNodeLike, nodeParams: CUDA_KERNEL_NODE_PARAMS | None
) -> tuple[CUresult]: ...
def cuGraphAddMemcpyNode(
    hGraph: _CUgraphLike,
    dependencies: Sequence[_CUgraphNodeLike] | None,
    numDependencies: _t.Count,
    copyParams: CUDA_MEMCPY3D | None,
    ctx: _CUcontextLike,
) -> tuple[CUresult, CUgraphNode]: ...
def cuGraphMemcpyNodeGetParams(hNode: _CUgraphNodeLike) -> tuple[CUresult, CUDA_MEMCPY3D]: ...
def cuGraphMemcpyNodeSetParams(hNode: _CUgraphNodeLike, nodeParams: CUDA_MEMCPY3D | None) -> tuple[CUresult]: ...
def cuGraphAddMemsetNode(
    hGraph: _CUgraphLike,
    dependencies: Sequence[_CUgraphNodeLike] | None,
    numDependencies: _t.Count,
    memsetParams: CUDA_MEMSET_NODE_PARAMS | None,
    ctx: _CUcontextLike,
) -> tuple[CUresult, CUgraphNode]: ...
def cuGraphMemsetNodeGetParams(hNode: _CUgraphNodeLike) -> tuple[CUresult, CUDA_MEMSET_NODE_PARAMS]: ...
def cuGraphMemsetNodeSetParams(
    hNode: _CUgraphNodeLike, nodeParams: CUDA_MEMSET_NODE_PARAMS | None
) -> tuple[CUresult]: ...
def cuGraphAddHostNode(
    hGraph: _CUgraphLike,
    dependencies: Sequence[_CUgraphNodeLike] | None,
    numDependencies: _t.Count,
    nodeParams: CUDA_HOST_NODE_PARAMS | None,
) -> tuple[CUresult, CUgraphNode]: ...
def cuGraphHostNodeGetParams(hNode: _CUgraphNodeLike) -> tuple[CUresult, CUDA_HOST_NODE_PARAMS]: ...
def cuGraphHostNodeSetParams(hNode: _CUgraphNodeLike, nodeParams: CUDA_HOST_NODE_PARAMS | None) -> tuple[CUresult]: ...
def cuGraphAddChildGraphNode(
    hGraph: _CUgraphLike,
    dependencies: Sequence[_CUgraphNodeLike] | None,
    numDependencies: _t.Count,
    childGraph: _CUgraphLike,
) -> tuple[CUresult, CUgraphNode]: ...
def cuGraphChildGraphNodeGetGraph(hNode: _CUgraphNodeLike) -> tuple[CUresult, CUgraph]: ...
def cuGraphAddEmptyNode(
    hGraph: _CUgraphLike, dependencies: Sequence[_CUgraphNodeLike] | None, numDependencies: _t.Count
) -> tuple[CUresult, CUgraphNode]: ...
def cuGraphAddEventRecordNode(
    hGraph: _CUgraphLike,
    dependencies: Sequence[_CUgraphNodeLike] | None,
    numDependencies: _t.Count,
    event: _CUeventLike,
) -> tuple[CUresult, CUgraphNode]: ...
def cuGraphEventRecordNodeGetEvent(hNode: _CUgraphNodeLike) -> tuple[CUresult, CUevent]: ...
def cuGraphEventRecordNodeSetEvent(hNode: _CUgraphNodeLike, event: _CUeventLike) -> tuple[CUresult]: ...
def cuGraphAddEventWaitNode(
    hGraph: _CUgraphLike,
    dependencies: Sequence[_CUgraphNodeLike] | None,
    numDependencies: _t.Count,
    event: _CUeventLike,
) -> tuple[CUresult, CUgraphNode]: ...
def cuGraphEventWaitNodeGetEvent(hNode: _CUgraphNodeLike) -> tuple[CUresult, CUevent]: ...
def cuGraphEventWaitNodeSetEvent(hNode: _CUgraphNodeLike, event: _CUeventLike) -> tuple[CUresult]: ...
def cuGraphAddExternalSemaphoresSignalNode(
    hGraph: _CUgraphLike,
    dependencies: Sequence[_CUgraphNodeLike] | None,
    numDependencies: _t.Count,
    nodeParams: CUDA_EXT_SEM_SIGNAL_NODE_PARAMS | None,
) -> tuple[CUresult, CUgraphNode]: ...
def cuGraphExternalSemaphoresSignalNodeGetParams(
    hNode: _CUgraphNodeLike,
) -> tuple[CUresult, CUDA_EXT_SEM_SIGNAL_NODE_PARAMS]: ...
def cuGraphExternalSemaphoresSignalNodeSetParams(
    hNode: _CUgraphNodeLike, nodeParams: CUDA_EXT_SEM_SIGNAL_NODE_PARAMS | None
) -> tuple[CUresult]: ...
def cuGraphAddExternalSemaphoresWaitNode(
    hGraph: _CUgraphLike,
    dependencies: Sequence[_CUgraphNodeLike] | None,
    numDependencies: _t.Count,
    nodeParams: CUDA_EXT_SEM_WAIT_NODE_PARAMS | None,
) -> tuple[CUresult, CUgraphNode]: ...
def cuGraphExternalSemaphoresWaitNodeGetParams(
    hNode: _CUgraphNodeLike,
) -> tuple[CUresult, CUDA_EXT_SEM_WAIT_NODE_PARAMS]: ...
def cuGraphExternalSemaphoresWaitNodeSetParams(
    hNode: _CUgraphNodeLike, nodeParams: CUDA_EXT_SEM_WAIT_NODE_PARAMS | None
) -> tuple[CUresult]: ...
def cuGraphAddBatchMemOpNode(
    hGraph: _CUgraphLike,
    dependencies: Sequence[_CUgraphNodeLike] | None,
    numDependencies: _t.Count,
    nodeParams: CUDA_BATCH_MEM_OP_NODE_PARAMS | None,
) -> tuple[CUresult, CUgraphNode]: ...
def cuGraphBatchMemOpNodeGetParams(hNode: _CUgraphNodeLike) -> tuple[CUresult, CUDA_BATCH_MEM_OP_NODE_PARAMS]: ...
def cuGraphBatchMemOpNodeSetParams(
    hNode: _CUgraphNodeLike, nodeParams: CUDA_BATCH_MEM_OP_NODE_PARAMS | None
) -> tuple[CUresult]: ...
def cuGraphExecBatchMemOpNodeSetParams(
    hGraphExec: _CUgraphExecLike, hNode: _CUgraphNodeLike, nodeParams: CUDA_BATCH_MEM_OP_NODE_PARAMS | None
) -> tuple[CUresult]: ...
def cuGraphAddMemAllocNode(
    hGraph: _CUgraphLike,
    dependencies: Sequence[_CUgraphNodeLike] | None,
    numDependencies: _t.Count,
    nodeParams: CUDA_MEM_ALLOC_NODE_PARAMS | None,
) -> tuple[CUresult, CUgraphNode]: ...
def cuGraphMemAllocNodeGetParams(hNode: _CUgraphNodeLike) -> tuple[CUresult, CUDA_MEM_ALLOC_NODE_PARAMS]: ...
def cuGraphAddMemFreeNode(
    hGraph: _CUgraphLike,
    dependencies: Sequence[_CUgraphNodeLike] | None,
    numDependencies: _t.Count,
    dptr: _CUdeviceptrLike,
) -> tuple[CUresult, CUgraphNode]: ...
def cuGraphMemFreeNodeGetParams(hNode: _CUgraphNodeLike) -> tuple[CUresult, CUdeviceptr]: ...
def cuDeviceGraphMemTrim(device: _CUdeviceLike) -> tuple[CUresult]: ...
def cuDeviceGetGraphMemAttribute(device: _CUdeviceLike, attr: CUgraphMem_attribute) -> tuple[CUresult, Any]: ...
def cuDeviceSetGraphMemAttribute(device: _CUdeviceLike, attr: CUgraphMem_attribute, value: Any) -> tuple[CUresult]: ...
def cuGraphClone(originalGraph: _CUgraphLike) -> tuple[CUresult, CUgraph]: ...
def cuGraphNodeFindInClone(
    hOriginalNode: _CUgraphNodeLike, hClonedGraph: _CUgraphLike
) -> tuple[CUresult, CUgraphNode]: ...
def cuGraphNodeGetType(hNode: _CUgraphNodeLike) -> tuple[CUresult, CUgraphNodeType]: ...
def cuGraphNodeGetContainingGraph(hNode: _CUgraphNodeLike) -> tuple[CUresult, CUgraph]: ...
def cuGraphNodeGetLocalId(hNode: _CUgraphNodeLike) -> tuple[CUresult, int]: ...
def cuGraphNodeGetToolsId(hNode: _CUgraphNodeLike) -> tuple[CUresult, int]: ...
def cuGraphGetId(hGraph: _CUgraphLike) -> tuple[CUresult, int]: ...
def cuGraphExecGetId(hGraphExec: _CUgraphExecLike) -> tuple[CUresult, int]: ...
def cuGraphGetNodes(hGraph: _CUgraphLike, numNodes: _t.Count = 0) -> tuple[CUresult, list[CUgraphNode], int]: ...
def cuGraphGetRootNodes(
    hGraph: _CUgraphLike, numRootNodes: _t.Count = 0
) -> tuple[CUresult, list[CUgraphNode], int]: ...
def cuGraphGetEdges(
    hGraph: _CUgraphLike, numEdges: _t.Count = 0
) -> tuple[CUresult, list[CUgraphNode], list[CUgraphNode], list[CUgraphEdgeData], int]: ...
def cuGraphNodeGetDependencies(
    hNode: _CUgraphNodeLike, numDependencies: _t.Count = 0
) -> tuple[CUresult, list[CUgraphNode], list[CUgraphEdgeData], int]: ...
def cuGraphNodeGetDependentNodes(
    hNode: _CUgraphNodeLike, numDependentNodes: _t.Count = 0
) -> tuple[CUresult, list[CUgraphNode], list[CUgraphEdgeData], int]: ...
def cuGraphAddDependencies(
    hGraph: _CUgraphLike,
    from_: Sequence[_CUgraphNodeLike] | None,
    to: Sequence[_CUgraphNodeLike] | None,
    edgeData: Sequence[CUgraphEdgeData] | None,
    numDependencies: _t.Count,
) -> tuple[CUresult]: ...
def cuGraphRemoveDependencies(
    hGraph: _CUgraphLike,
    from_: Sequence[_CUgraphNodeLike] | None,
    to: Sequence[_CUgraphNodeLike] | None,
    edgeData: Sequence[CUgraphEdgeData] | None,
    numDependencies: _t.Count,
) -> tuple[CUresult]: ...
def cuGraphDestroyNode(hNode: _CUgraphNodeLike) -> tuple[CUresult]: ...
def cuGraphInstantiate(hGraph: _CUgraphLike, flags: _t.Count) -> tuple[CUresult, CUgraphExec]: ...
def cuGraphInstantiateWithParams(
    hGraph: _CUgraphLike, instantiateParams: CUDA_GRAPH_INSTANTIATE_PARAMS | None
) -> tuple[CUresult, CUgraphExec]: ...
def cuGraphExecGetFlags(hGraphExec: _CUgraphExecLike) -> tuple[CUresult, cuuint64_t]: ...
def cuGraphExecKernelNodeSetParams(
    hGraphExec: _CUgraphExecLike, hNode: _CUgraphNodeLike, nodeParams: CUDA_KERNEL_NODE_PARAMS | None
) -> tuple[CUresult]: ...
def cuGraphExecMemcpyNodeSetParams(
    hGraphExec: _CUgraphExecLike, hNode: _CUgraphNodeLike, copyParams: CUDA_MEMCPY3D | None, ctx: _CUcontextLike
) -> tuple[CUresult]: ...
def cuGraphExecMemsetNodeSetParams(
    hGraphExec: _CUgraphExecLike,
    hNode: _CUgraphNodeLike,
    memsetParams: CUDA_MEMSET_NODE_PARAMS | None,
    ctx: _CUcontextLike,
) -> tuple[CUresult]: ...
def cuGraphExecHostNodeSetParams(
    hGraphExec: _CUgraphExecLike, hNode: _CUgraphNodeLike, nodeParams: CUDA_HOST_NODE_PARAMS | None
) -> tuple[CUresult]: ...
def cuGraphExecChildGraphNodeSetParams(
    hGraphExec: _CUgraphExecLike, hNode: _CUgraphNodeLike, childGraph: _CUgraphLike
) -> tuple[CUresult]: ...
def cuGraphExecEventRecordNodeSetEvent(
    hGraphExec: _CUgraphExecLike, hNode: _CUgraphNodeLike, event: _CUeventLike
) -> tuple[CUresult]: ...
def cuGraphExecEventWaitNodeSetEvent(
    hGraphExec: _CUgraphExecLike, hNode: _CUgraphNodeLike, event: _CUeventLike
) -> tuple[CUresult]: ...
def cuGraphExecExternalSemaphoresSignalNodeSetParams(
    hGraphExec: _CUgraphExecLike, hNode: _CUgraphNodeLike, nodeParams: CUDA_EXT_SEM_SIGNAL_NODE_PARAMS | None
) -> tuple[CUresult]: ...
def cuGraphExecExternalSemaphoresWaitNodeSetParams(
    hGraphExec: _CUgraphExecLike, hNode: _CUgraphNodeLike, nodeParams: CUDA_EXT_SEM_WAIT_NODE_PARAMS | None
) -> tuple[CUresult]: ...
def cuGraphNodeSetEnabled(
    hGraphExec: _CUgraphExecLike, hNode: _CUgraphNodeLike, isEnabled: _t.Count
) -> tuple[CUresult]: ...
def cuGraphNodeGetEnabled(hGraphExec: _CUgraphExecLike, hNode: _CUgraphNodeLike) -> tuple[CUresult, int]: ...
def cuGraphUpload(hGraphExec: _CUgraphExecLike, hStream: _CUstreamLike) -> tuple[CUresult]: ...
def cuGraphLaunch(hGraphExec: _CUgraphExecLike, hStream: _CUstreamLike) -> tuple[CUresult]: ...
def cuGraphExecDestroy(hGraphExec: _CUgraphExecLike) -> tuple[CUresult]: ...
def cuGraphDestroy(hGraph: _CUgraphLike) -> tuple[CUresult]: ...
def cuGraphExecUpdate(
    hGraphExec: _CUgraphExecLike, hGraph: _CUgraphLike
) -> tuple[CUresult, CUgraphExecUpdateResultInfo]: ...
def cuGraphKernelNodeCopyAttributes(dst: _CUgraphNodeLike, src: _CUgraphNodeLike) -> tuple[CUresult]: ...
def cuGraphKernelNodeGetAttribute(
    hNode: _CUgraphNodeLike, attr: CUlaunchAttributeID
) -> tuple[CUresult, CUkernelNodeAttrValue]: ...
def cuGraphKernelNodeSetAttribute(
    hNode: _CUgraphNodeLike, attr: CUlaunchAttributeID, value: CUkernelNodeAttrValue | None
) -> tuple[CUresult]: ...
def cuGraphDebugDotPrint(hGraph: _CUgraphLike, path: _t.Text, flags: _t.Count) -> tuple[CUresult]: ...
def cuUserObjectCreate(
    ptr: Any, destroy: _CUhostFnLike, initialRefcount: _t.Count, flags: _t.Count
) -> tuple[CUresult, CUuserObject]: ...
def cuUserObjectRetain(object: _CUuserObjectLike, count: _t.Count) -> tuple[CUresult]: ...
def cuUserObjectRelease(object: _CUuserObjectLike, count: _t.Count) -> tuple[CUresult]: ...
def cuGraphRetainUserObject(
    graph: _CUgraphLike, object: _CUuserObjectLike, count: _t.Count, flags: _t.Count
) -> tuple[CUresult]: ...
def cuGraphReleaseUserObject(graph: _CUgraphLike, object: _CUuserObjectLike, count: _t.Count) -> tuple[CUresult]: ...
def cuGraphAddNode(
    hGraph: _CUgraphLike,
    dependencies: Sequence[_CUgraphNodeLike] | None,
    dependencyData: Sequence[CUgraphEdgeData] | None,
    numDependencies: _t.Count,
    nodeParams: CUgraphNodeParams | None,
) -> tuple[CUresult, CUgraphNode]: ...
def cuGraphAddNode_v3(
    hGraph: _CUgraphLike,
    dependencies: Sequence[_CUgraphNodeLike] | None,
    dependencyData: Sequence[CUgraphEdgeData] | None,
    numDependencies: _t.Count,
    nodeParams: CUgraphNodeParams | None,
) -> tuple[CUresult, CUgraphNode]: ...
def cuGraphNodeSetParams(hNode: _CUgraphNodeLike, nodeParams: CUgraphNodeParams | None) -> tuple[CUresult]: ...
def cuGraphNodeSetParams_v2(hNode: _CUgraphNodeLike, nodeParams: CUgraphNodeParams | None) -> tuple[CUresult]: ...
def cuGraphNodeGetParams(hNode: _CUgraphNodeLike) -> tuple[CUresult, CUgraphNodeParams]: ...
def cuGraphExecNodeSetParams(
    hGraphExec: _CUgraphExecLike, hNode: _CUgraphNodeLike, nodeParams: CUgraphNodeParams | None
) -> tuple[CUresult]: ...
def cuGraphConditionalHandleCreate(
    hGraph: _CUgraphLike, ctx: _CUcontextLike, defaultLaunchValue: _t.Count, flags: _t.Count
) -> tuple[CUresult, CUgraphConditionalHandle]: ...
def cuOccupancyMaxActiveBlocksPerMultiprocessor(
    func: _CUfunctionLike, blockSize: _t.Count, dynamicSMemSize: _t.Count
) -> tuple[CUresult, int]: ...
def cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
    func: _CUfunctionLike, blockSize: _t.Count, dynamicSMemSize: _t.Count, flags: _t.Count
) -> tuple[CUresult, int]: ...
def cuOccupancyMaxPotentialBlockSize(
    func: _CUfunctionLike,
    blockSizeToDynamicSMemSize: _CUoccupancyB2DSizeLike,
    dynamicSMemSize: _t.Count,
    blockSizeLimit: _t.Count,
) -> tuple[CUresult, int, int]: ...
def cuOccupancyMaxPotentialBlockSizeWithFlags(
    func: _CUfunctionLike,
    blockSizeToDynamicSMemSize: _CUoccupancyB2DSizeLike,
    dynamicSMemSize: _t.Count,
    blockSizeLimit: _t.Count,
    flags: _t.Count,
) -> tuple[CUresult, int, int]: ...
def cuOccupancyAvailableDynamicSMemPerBlock(
    func: _CUfunctionLike, numBlocks: _t.Count, blockSize: _t.Count
) -> tuple[CUresult, int]: ...
def cuOccupancyMaxPotentialClusterSize(
    func: _CUfunctionLike, config: CUlaunchConfig | None
) -> tuple[CUresult, int]: ...
def cuOccupancyMaxActiveClusters(func: _CUfunctionLike, config: CUlaunchConfig | None) -> tuple[CUresult, int]: ...
def cuTexRefSetArray(hTexRef: _CUtexrefLike, hArray: _CUarrayLike, Flags: _t.Count) -> tuple[CUresult]: ...
def cuTexRefSetMipmappedArray(
    hTexRef: _CUtexrefLike, hMipmappedArray: _CUmipmappedArrayLike, Flags: _t.Count
) -> tuple[CUresult]: ...
def cuTexRefSetAddress(hTexRef: _CUtexrefLike, dptr: _CUdeviceptrLike, numbytes: _t.Count) -> tuple[CUresult, int]: ...
def cuTexRefSetAddress2D(
    hTexRef: _CUtexrefLike, desc: CUDA_ARRAY_DESCRIPTOR | None, dptr: _CUdeviceptrLike, Pitch: _t.Count
) -> tuple[CUresult]: ...
def cuTexRefSetFormat(
    hTexRef: _CUtexrefLike, fmt: CUarray_format, NumPackedComponents: _t.Count
) -> tuple[CUresult]: ...
def cuTexRefSetAddressMode(hTexRef: _CUtexrefLike, dim: _t.Count, am: CUaddress_mode) -> tuple[CUresult]: ...
def cuTexRefSetFilterMode(hTexRef: _CUtexrefLike, fm: CUfilter_mode) -> tuple[CUresult]: ...
def cuTexRefSetMipmapFilterMode(hTexRef: _CUtexrefLike, fm: CUfilter_mode) -> tuple[CUresult]: ...
def cuTexRefSetMipmapLevelBias(hTexRef: _CUtexrefLike, bias: _t.Real) -> tuple[CUresult]: ...
def cuTexRefSetMipmapLevelClamp(
    hTexRef: _CUtexrefLike, minMipmapLevelClamp: _t.Real, maxMipmapLevelClamp: _t.Real
) -> tuple[CUresult]: ...
def cuTexRefSetMaxAnisotropy(hTexRef: _CUtexrefLike, maxAniso: _t.Count) -> tuple[CUresult]: ...
def cuTexRefSetBorderColor(hTexRef: _CUtexrefLike, pBorderColor: Sequence[_t.Real] | None) -> tuple[CUresult]: ...
def cuTexRefSetFlags(hTexRef: _CUtexrefLike, Flags: _t.Count) -> tuple[CUresult]: ...
def cuTexRefGetAddress(hTexRef: _CUtexrefLike) -> tuple[CUresult, CUdeviceptr]: ...
def cuTexRefGetArray(hTexRef: _CUtexrefLike) -> tuple[CUresult, CUarray]: ...
def cuTexRefGetMipmappedArray(hTexRef: _CUtexrefLike) -> tuple[CUresult, CUmipmappedArray]: ...
def cuTexRefGetAddressMode(hTexRef: _CUtexrefLike, dim: _t.Count) -> tuple[CUresult, CUaddress_mode]: ...
def cuTexRefGetFilterMode(hTexRef: _CUtexrefLike) -> tuple[CUresult, CUfilter_mode]: ...
def cuTexRefGetFormat(hTexRef: _CUtexrefLike) -> tuple[CUresult, CUarray_format, int]: ...
def cuTexRefGetMipmapFilterMode(hTexRef: _CUtexrefLike) -> tuple[CUresult, CUfilter_mode]: ...
def cuTexRefGetMipmapLevelBias(hTexRef: _CUtexrefLike) -> tuple[CUresult, float]: ...
def cuTexRefGetMipmapLevelClamp(hTexRef: _CUtexrefLike) -> tuple[CUresult, float, float]: ...
def cuTexRefGetMaxAnisotropy(hTexRef: _CUtexrefLike) -> tuple[CUresult, int]: ...
def cuTexRefGetBorderColor(hTexRef: _CUtexrefLike) -> tuple[CUresult, list[float]]: ...
def cuTexRefGetFlags(hTexRef: _CUtexrefLike) -> tuple[CUresult, int]: ...
def cuTexRefCreate() -> tuple[CUresult, CUtexref]: ...
def cuTexRefDestroy(hTexRef: _CUtexrefLike) -> tuple[CUresult]: ...
def cuSurfRefSetArray(hSurfRef: _CUsurfrefLike, hArray: _CUarrayLike, Flags: _t.Count) -> tuple[CUresult]: ...
def cuSurfRefGetArray(hSurfRef: _CUsurfrefLike) -> tuple[CUresult, CUarray]: ...
def cuTexObjectCreate(
    pResDesc: CUDA_RESOURCE_DESC | None,
    pTexDesc: CUDA_TEXTURE_DESC | None,
    pResViewDesc: CUDA_RESOURCE_VIEW_DESC | None,
) -> tuple[CUresult, CUtexObject]: ...
def cuTexObjectDestroy(texObject: _CUtexObjectLike) -> tuple[CUresult]: ...
def cuTexObjectGetResourceDesc(texObject: _CUtexObjectLike) -> tuple[CUresult, CUDA_RESOURCE_DESC]: ...
def cuTexObjectGetTextureDesc(texObject: _CUtexObjectLike) -> tuple[CUresult, CUDA_TEXTURE_DESC]: ...
def cuTexObjectGetResourceViewDesc(texObject: _CUtexObjectLike) -> tuple[CUresult, CUDA_RESOURCE_VIEW_DESC]: ...
def cuSurfObjectCreate(pResDesc: CUDA_RESOURCE_DESC | None) -> tuple[CUresult, CUsurfObject]: ...
def cuSurfObjectDestroy(surfObject: _CUsurfObjectLike) -> tuple[CUresult]: ...
def cuSurfObjectGetResourceDesc(surfObject: _CUsurfObjectLike) -> tuple[CUresult, CUDA_RESOURCE_DESC]: ...
def cuTensorMapEncodeTiled(
    tensorDataType: CUtensorMapDataType,
    tensorRank: _t.Count,
    globalAddress: _t.Pointer,
    globalDim: Sequence[_t.Count] | None,
    globalStrides: Sequence[_t.Count] | None,
    boxDim: Sequence[_t.Count] | None,
    elementStrides: Sequence[_t.Count] | None,
    interleave: CUtensorMapInterleave,
    swizzle: CUtensorMapSwizzle,
    l2Promotion: CUtensorMapL2promotion,
    oobFill: CUtensorMapFloatOOBfill,
) -> tuple[CUresult, CUtensorMap]: ...
def cuTensorMapEncodeIm2col(
    tensorDataType: CUtensorMapDataType,
    tensorRank: _t.Count,
    globalAddress: _t.Pointer,
    globalDim: Sequence[_t.Count] | None,
    globalStrides: Sequence[_t.Count] | None,
    pixelBoxLowerCorner: Sequence[_t.Count] | None,
    pixelBoxUpperCorner: Sequence[_t.Count] | None,
    channelsPerPixel: _t.Count,
    pixelsPerColumn: _t.Count,
    elementStrides: Sequence[_t.Count] | None,
    interleave: CUtensorMapInterleave,
    swizzle: CUtensorMapSwizzle,
    l2Promotion: CUtensorMapL2promotion,
    oobFill: CUtensorMapFloatOOBfill,
) -> tuple[CUresult, CUtensorMap]: ...
def cuTensorMapEncodeIm2colWide(
    tensorDataType: CUtensorMapDataType,
    tensorRank: _t.Count,
    globalAddress: _t.Pointer,
    globalDim: Sequence[_t.Count] | None,
    globalStrides: Sequence[_t.Count] | None,
    pixelBoxLowerCornerWidth: _t.Count,
    pixelBoxUpperCornerWidth: _t.Count,
    channelsPerPixel: _t.Count,
    pixelsPerColumn: _t.Count,
    elementStrides: Sequence[_t.Count] | None,
    interleave: CUtensorMapInterleave,
    mode: CUtensorMapIm2ColWideMode,
    swizzle: CUtensorMapSwizzle,
    l2Promotion: CUtensorMapL2promotion,
    oobFill: CUtensorMapFloatOOBfill,
) -> tuple[CUresult, CUtensorMap]: ...
def cuTensorMapReplaceAddress(tensorMap: CUtensorMap, globalAddress: _t.Pointer) -> tuple[CUresult]: ...
def cuTensorMapSetAllocationClass(
    tensorMap: CUtensorMap | None, allocClass: CUtensorMapAllocClass
) -> tuple[CUresult, CUtensorMapAllocClass]: ...
def cuDeviceCanAccessPeer(dev: _CUdeviceLike, peerDev: _CUdeviceLike) -> tuple[CUresult, int]: ...
def cuCtxEnablePeerAccess(peerContext: _CUcontextLike, Flags: _t.Count) -> tuple[CUresult]: ...
def cuCtxDisablePeerAccess(peerContext: _CUcontextLike) -> tuple[CUresult]: ...
def cuDeviceGetP2PAttribute(
    attrib: CUdevice_P2PAttribute, srcDevice: _CUdeviceLike, dstDevice: _CUdeviceLike
) -> tuple[CUresult, int]: ...
def cuDeviceGetP2PAtomicCapabilities(
    operations: Sequence[CUatomicOperation] | None, count: _t.Count, srcDevice: _CUdeviceLike, dstDevice: _CUdeviceLike
) -> tuple[CUresult, list[int]]: ...
def cuGraphicsUnregisterResource(resource: _CUgraphicsResourceLike) -> tuple[CUresult]: ...
def cuGraphicsSubResourceGetMappedArray(
    resource: _CUgraphicsResourceLike, arrayIndex: _t.Count, mipLevel: _t.Count
) -> tuple[CUresult, CUarray]: ...
def cuGraphicsResourceGetMappedMipmappedArray(
    resource: _CUgraphicsResourceLike,
) -> tuple[CUresult, CUmipmappedArray]: ...
def cuGraphicsResourceGetMappedPointer(resource: _CUgraphicsResourceLike) -> tuple[CUresult, CUdeviceptr, int]: ...
def cuGraphicsResourceSetMapFlags(resource: _CUgraphicsResourceLike, flags: _t.Count) -> tuple[CUresult]: ...
def cuGraphicsMapResources(
    count: _t.Count,
    resources: _CUgraphicsResourceLike | Sequence[_CUgraphicsResourceLike] | int | None,
    hStream: _CUstreamLike,
) -> tuple[CUresult]: ...
def cuGraphicsUnmapResources(
    count: _t.Count,
    resources: _CUgraphicsResourceLike | Sequence[_CUgraphicsResourceLike] | int | None,
    hStream: _CUstreamLike,
) -> tuple[CUresult]: ...
def cuGetProcAddress(
    symbol: _t.Text, cudaVersion: _t.Count, flags: _t.Count
) -> tuple[CUresult, int, CUdriverProcAddressQueryResult]: ...
def cuCoredumpGetAttribute(attrib: CUcoredumpSettings) -> tuple[CUresult, Any]: ...
def cuCoredumpGetAttributeGlobal(attrib: CUcoredumpSettings) -> tuple[CUresult, Any]: ...
def cuCoredumpSetAttribute(attrib: CUcoredumpSettings, value: Any) -> tuple[CUresult]: ...
def cuCoredumpSetAttributeGlobal(attrib: CUcoredumpSettings, value: Any) -> tuple[CUresult]: ...
def cuCoredumpRegisterStartCallback(
    callback: _CUcoredumpStatusCallbackLike, userData: Any
) -> tuple[CUresult, CUcoredumpCallbackHandle]: ...
def cuCoredumpRegisterCompleteCallback(
    callback: _CUcoredumpStatusCallbackLike, userData: Any
) -> tuple[CUresult, CUcoredumpCallbackHandle]: ...
def cuCoredumpDeregisterStartCallback(callback: _CUcoredumpCallbackHandleLike) -> tuple[CUresult]: ...
def cuCoredumpDeregisterCompleteCallback(callback: _CUcoredumpCallbackHandleLike) -> tuple[CUresult]: ...
def cuGetExportTable(pExportTableId: CUuuid | None) -> tuple[CUresult, int]: ...
def cuGreenCtxCreate(
    desc: _CUdevResourceDescLike, dev: _CUdeviceLike, flags: _t.Count
) -> tuple[CUresult, CUgreenCtx]: ...
def cuGreenCtxDestroy(hCtx: _CUgreenCtxLike) -> tuple[CUresult]: ...
def cuCtxFromGreenCtx(hCtx: _CUgreenCtxLike) -> tuple[CUresult, CUcontext]: ...
def cuDeviceGetDevResource(device: _CUdeviceLike, typename: CUdevResourceType) -> tuple[CUresult, CUdevResource]: ...
def cuCtxGetDevResource(hCtx: _CUcontextLike, typename: CUdevResourceType) -> tuple[CUresult, CUdevResource]: ...
def cuGreenCtxGetDevResource(hCtx: _CUgreenCtxLike, typename: CUdevResourceType) -> tuple[CUresult, CUdevResource]: ...
def cuDevSmResourceSplitByCount(
    nbGroups: _t.Count, input_: CUdevResource | None, flags: _t.Count, minCount: _t.Count
) -> tuple[CUresult, list[CUdevResource], int, CUdevResource]: ...
def cuDevSmResourceSplit(
    nbGroups: _t.Count,
    input_: CUdevResource | None,
    flags: _t.Count,
    groupParams: CU_DEV_SM_RESOURCE_GROUP_PARAMS | Sequence[CU_DEV_SM_RESOURCE_GROUP_PARAMS] | int | None,
) -> tuple[CUresult, list[CUdevResource], CUdevResource]: ...
def cuDevResourceGenerateDesc(
    resources: Sequence[CUdevResource] | None, nbResources: _t.Count
) -> tuple[CUresult, CUdevResourceDesc]: ...
def cuGreenCtxRecordEvent(hCtx: _CUgreenCtxLike, hEvent: _CUeventLike) -> tuple[CUresult]: ...
def cuGreenCtxWaitEvent(hCtx: _CUgreenCtxLike, hEvent: _CUeventLike) -> tuple[CUresult]: ...
def cuStreamGetGreenCtx(hStream: _CUstreamLike) -> tuple[CUresult, CUgreenCtx]: ...
def cuGreenCtxStreamCreate(
    greenCtx: _CUgreenCtxLike, flags: _t.Count, priority: _t.Count
) -> tuple[CUresult, CUstream]: ...
def cuGreenCtxGetId(greenCtx: _CUgreenCtxLike) -> tuple[CUresult, int]: ...
def cuStreamGetDevResource(hStream: _CUstreamLike, typename: CUdevResourceType) -> tuple[CUresult, CUdevResource]: ...
def cuLogsRegisterCallback(
    callbackFunc: _CUlogsCallbackLike, userData: Any
) -> tuple[CUresult, CUlogsCallbackHandle]: ...
def cuLogsUnregisterCallback(callback: _CUlogsCallbackHandleLike) -> tuple[CUresult]: ...
def cuLogsCurrent(flags: _t.Count) -> tuple[CUresult, CUlogIterator]: ...
def cuLogsDumpToFile(
    iterator: _CUlogIteratorLike, pathToFile: _t.Text | PathLike[str], flags: _t.Count
) -> tuple[CUresult, CUlogIterator | None]: ...
def cuLogsDumpToMemory(
    iterator: _CUlogIteratorLike, buffer: _t.Pointer, size: _t.Count, flags: _t.Count
) -> tuple[CUresult, CUlogIterator | None, int]: ...
def cuCheckpointProcessGetRestoreThreadId(pid: _t.Count) -> tuple[CUresult, int]: ...
def cuCheckpointProcessGetState(pid: _t.Count) -> tuple[CUresult, CUprocessState]: ...
def cuCheckpointProcessLock(pid: _t.Count, args: CUcheckpointLockArgs | None) -> tuple[CUresult]: ...
def cuCheckpointProcessCheckpoint(pid: _t.Count, args: CUcheckpointCheckpointArgs | None) -> tuple[CUresult]: ...
def cuCheckpointProcessRestore(pid: _t.Count, args: CUcheckpointRestoreArgs | None) -> tuple[CUresult]: ...
def cuCheckpointOperationComplete(handle: _CUcheckpointOperationHandleLike) -> tuple[CUresult]: ...
def cuCheckpointProcessUnlock(pid: _t.Count, args: CUcheckpointUnlockArgs | None) -> tuple[CUresult]: ...
def cuProfilerStart() -> tuple[CUresult]: ...
def cuProfilerStop() -> tuple[CUresult]: ...
def cuGraphicsGLRegisterBuffer(buffer: _t.Count, Flags: _t.Count) -> tuple[CUresult, CUgraphicsResource]: ...
def cuGraphicsGLRegisterImage(
    image: _t.Count, target: _t.Count, Flags: _t.Count
) -> tuple[CUresult, CUgraphicsResource]: ...
def cuGLGetDevices(cudaDeviceCount: _t.Count, deviceList: CUGLDeviceList) -> tuple[CUresult, int, list[CUdevice]]: ...
def cuGraphicsEGLRegisterImage(image: _EGLImageKHRLike, flags: _t.Count) -> tuple[CUresult, CUgraphicsResource]: ...
def cuEGLStreamConsumerConnect(stream: _EGLStreamKHRLike) -> tuple[CUresult, CUeglStreamConnection]: ...
def cuEGLStreamConsumerConnectWithFlags(
    stream: _EGLStreamKHRLike, flags: _t.Count
) -> tuple[CUresult, CUeglStreamConnection]: ...
def cuEGLStreamConsumerDisconnect(
    conn: _CUeglStreamConnectionLike | Sequence[_CUeglStreamConnectionLike] | int | None,
) -> tuple[CUresult]: ...
def cuEGLStreamConsumerAcquireFrame(
    conn: _CUeglStreamConnectionLike | Sequence[_CUeglStreamConnectionLike] | int | None,
    pCudaResource: _CUgraphicsResourceLike | Sequence[_CUgraphicsResourceLike] | int | None,
    pStream: _CUstreamLike | Sequence[_CUstreamLike] | int | None,
    timeout: _t.Count,
) -> tuple[CUresult]: ...
def cuEGLStreamConsumerReleaseFrame(
    conn: _CUeglStreamConnectionLike | Sequence[_CUeglStreamConnectionLike] | int | None,
    pCudaResource: _CUgraphicsResourceLike,
    pStream: _CUstreamLike | Sequence[_CUstreamLike] | int | None,
) -> tuple[CUresult]: ...
def cuEGLStreamProducerConnect(
    stream: _EGLStreamKHRLike, width: _t.Count, height: _t.Count
) -> tuple[CUresult, CUeglStreamConnection]: ...
def cuEGLStreamProducerDisconnect(
    conn: _CUeglStreamConnectionLike | Sequence[_CUeglStreamConnectionLike] | int | None,
) -> tuple[CUresult]: ...
def cuEGLStreamProducerPresentFrame(
    conn: _CUeglStreamConnectionLike | Sequence[_CUeglStreamConnectionLike] | int | None,
    eglframe: CUeglFrame,
    pStream: _CUstreamLike | Sequence[_CUstreamLike] | int | None,
) -> tuple[CUresult]: ...
def cuEGLStreamProducerReturnFrame(
    conn: _CUeglStreamConnectionLike | Sequence[_CUeglStreamConnectionLike] | int | None,
    eglframe: CUeglFrame | None,
    pStream: _CUstreamLike | Sequence[_CUstreamLike] | int | None,
) -> tuple[CUresult]: ...
def cuGraphicsResourceGetMappedEglFrame(
    resource: _CUgraphicsResourceLike, index: _t.Count, mipLevel: _t.Count
) -> tuple[CUresult, CUeglFrame]: ...
def cuEventCreateFromEGLSync(eglSync: _EGLSyncKHRLike, flags: _t.Count) -> tuple[CUresult, CUevent]: ...
def cuVDPAUGetDevice(vdpDevice: _VdpDeviceLike, vdpGetProcAddress: _t.Index) -> tuple[CUresult, CUdevice]: ...
def cuVDPAUCtxCreate(
    flags: _t.Count, device: _CUdeviceLike, vdpDevice: _VdpDeviceLike, vdpGetProcAddress: _t.Index
) -> tuple[CUresult, CUcontext]: ...
def cuGraphicsVDPAURegisterVideoSurface(
    vdpSurface: _VdpVideoSurfaceLike, flags: _t.Count
) -> tuple[CUresult, CUgraphicsResource]: ...
def cuGraphicsVDPAURegisterOutputSurface(
    vdpSurface: _VdpOutputSurfaceLike, flags: _t.Count
) -> tuple[CUresult, CUgraphicsResource]: ...

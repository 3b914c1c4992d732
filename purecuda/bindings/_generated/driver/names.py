# Written by `python -m codegen`. Change the generator or its rules, not this file.
FUNCTIONS = {
    "_generated.driver.error": """
        cuGetErrorString
        cuGetErrorName
    """,
    "_generated.driver.initialize": """
        cuInit
    """,
    "_generated.driver.version": """
        cuDriverGetVersion
    """,
    "_generated.driver.device": """
        cuDeviceGet
        cuDeviceGetCount
        cuDeviceGetName
        cuDeviceGetUuid
        cuDeviceGetLuid
        cuDeviceTotalMem
        cuDeviceGetTexture1DLinearMaxWidth
        cuDeviceGetAttribute
        cuDeviceGetHostAtomicCapabilities
        cuDeviceGetNvSciSyncAttributes
        cuDeviceSetMemPool
        cuDeviceGetMemPool
        cuDeviceGetDefaultMemPool
        cuDeviceGetExecAffinitySupport
        cuFlushGPUDirectRDMAWrites
    """,
    "_generated.driver.device_deprecated": """
        cuDeviceGetProperties
        cuDeviceComputeCapability
    """,
    "_generated.driver.primary_ctx": """
        cuDevicePrimaryCtxRetain
        cuDevicePrimaryCtxRelease
        cuDevicePrimaryCtxSetFlags
        cuDevicePrimaryCtxGetState
        cuDevicePrimaryCtxReset
    """,
    "_generated.driver.ctx": """
        cuCtxCreate
        cuCtxDestroy
        cuCtxPushCurrent
        cuCtxPopCurrent
        cuCtxSetCurrent
        cuCtxGetCurrent
        cuCtxGetDevice
        cuCtxGetDevice_v2
        cuCtxGetFlags
        cuCtxSetFlags
        cuCtxGetId
        cuCtxSynchronize
        cuCtxSynchronize_v2
        cuCtxSetLimit
        cuCtxGetLimit
        cuCtxGetCacheConfig
        cuCtxSetCacheConfig
        cuCtxGetApiVersion
        cuCtxGetStreamPriorityRange
        cuCtxResetPersistingL2Cache
        cuCtxGetExecAffinity
        cuCtxRecordEvent
        cuCtxWaitEvent
    """,
    "_generated.driver.ctx_deprecated": """
        cuCtxAttach
        cuCtxDetach
        cuCtxGetSharedMemConfig
        cuCtxSetSharedMemConfig
    """,
    "_generated.driver.module": """
        cuModuleLoad
        cuModuleLoadData
        cuModuleLoadDataEx
        cuModuleLoadFatBinary
        cuModuleUnload
        cuModuleGetLoadingMode
        cuModuleGetFunction
        cuModuleGetFunctionCount
        cuModuleEnumerateFunctions
        cuModuleGetGlobal
        cuLinkCreate
        cuLinkAddData
        cuLinkAddFile
        cuLinkComplete
        cuLinkDestroy
    """,
    "_generated.driver.module_deprecated": """
        cuModuleGetTexRef
        cuModuleGetSurfRef
    """,
    "_generated.driver.library": """
        cuLibraryLoadData
        cuLibraryLoadFromFile
        cuLibraryUnload
        cuLibraryGetKernel
        cuLibraryGetKernelCount
        cuLibraryEnumerateKernels
        cuLibraryGetModule
        cuKernelGetFunction
        cuKernelGetLibrary
        cuLibraryGetGlobal
        cuLibraryGetManaged
        cuLibraryGetUnifiedFunction
        cuKernelGetAttribute
        cuKernelSetAttribute
        cuKernelSetCacheConfig
        cuKernelGetName
        cuKernelGetParamInfo
        cuKernelGetParamCount
    """,
    "_generated.driver.mem": """
        cuMemGetInfo
        cuMemAlloc
        cuMemAllocPitch
        cuMemFree
        cuMemGetAddressRange
        cuMemAllocHost
        cuMemFreeHost
        cuMemHostAlloc
        cuMemHostGetDevicePointer
        cuMemHostGetFlags
        cuMemAllocManaged
        cuDeviceRegisterAsyncNotification
        cuDeviceUnregisterAsyncNotification
        cuDeviceGetByPCIBusId
        cuDeviceGetPCIBusId
        cuIpcGetEventHandle
        cuIpcOpenEventHandle
        cuIpcGetMemHandle
        cuIpcOpenMemHandle
        cuIpcCloseMemHandle
        cuMemHostRegister
        cuMemHostUnregister
        cuMemcpy
        cuMemcpyPeer
        cuMemcpyHtoD
        cuMemcpyDtoH
        cuMemcpyDtoD
        cuMemcpyDtoA
        cuMemcpyAtoD
        cuMemcpyHtoA
        cuMemcpyAtoH
        cuMemcpyAtoA
        cuMemcpy2D
        cuMemcpy2DUnaligned
        cuMemcpy3D
        cuMemcpy3DPeer
        cuMemcpyAsync
        cuMemcpyPeerAsync
        cuMemcpyHtoDAsync
        cuMemcpyDtoHAsync
        cuMemcpyDtoDAsync
        cuMemcpyHtoAAsync
        cuMemcpyAtoHAsync
        cuMemcpy2DAsync
        cuMemcpy3DAsync
        cuMemcpy3DPeerAsync
        cuMemcpyBatchAsync
        cuMemcpy3DBatchAsync
        cuMemcpyWithAttributesAsync
        cuMemcpy3DWithAttributesAsync
        cuMemsetD8
        cuMemsetD16
        cuMemsetD32
        cuMemsetD2D8
        cuMemsetD2D16
        cuMemsetD2D32
        cuMemsetD8Async
        cuMemsetD16Async
        cuMemsetD32Async
        cuMemsetD2D8Async
        cuMemsetD2D16Async
        cuMemsetD2D32Async
        cuArrayCreate
        cuArrayGetDescriptor
        cuArrayGetSparseProperties
        cuMipmappedArrayGetSparseProperties
        cuArrayGetMemoryRequirements
        cuMipmappedArrayGetMemoryRequirements
        cuArrayGetPlane
        cuArrayDestroy
        cuArray3DCreate
        cuArray3DGetDescriptor
        cuMipmappedArrayCreate
        cuMipmappedArrayGetLevel
        cuMipmappedArrayDestroy
        cuMemGetHandleForAddressRange
        cuMemBatchDecompressAsync
    """,
    "_generated.driver.va": """
        cuMemAddressReserve
        cuMemAddressFree
        cuMemCreate
        cuMemRelease
        cuMemMap
        cuMemMapArrayAsync
        cuMemUnmap
        cuMemSetAccess
        cuMemGetAccess
        cuMemExportToShareableHandle
        cuMemImportFromShareableHandle
        cuMemGetAllocationGranularity
        cuMemGetAllocationPropertiesFromHandle
        cuMemRetainAllocationHandle
    """,
    "_generated.driver.malloc_async": """
        cuMemFreeAsync
        cuMemAllocAsync
        cuMemPoolTrimTo
        cuMemPoolSetAttribute
        cuMemPoolGetAttribute
        cuMemPoolSetAccess
        cuMemPoolGetAccess
        cuMemPoolCreate
        cuMemPoolDestroy
        cuMemGetDefaultMemPool
        cuMemGetMemPool
        cuMemSetMemPool
        cuMemAllocFromPoolAsync
        cuMemPoolExportToShareableHandle
        cuMemPoolImportFromShareableHandle
        cuMemPoolExportPointer
        cuMemPoolImportPointer
    """,
    "_generated.driver.multicast": """
        cuMulticastCreate
        cuMulticastAddDevice
        cuMulticastBindMem
        cuMulticastBindMem_v2
        cuMulticastBindAddr
        cuMulticastBindAddr_v2
        cuMulticastUnbind
        cuMulticastGetGranularity
    """,
    "_generated.driver.clique": """
        cuDeviceGetFabricClusterUuid
        cuDeviceGetCliqueCount
        cuDeviceGetCliqueInfo
    """,
    "_generated.driver.logical_endpoint": """
        cuLogicalEndpointIdReserve
        cuLogicalEndpointIdRelease
        cuLogicalEndpointCreate
        cuLogicalEndpointAddDevice
        cuLogicalEndpointDestroy
        cuLogicalEndpointBindAddr
        cuLogicalEndpointBindMem
        cuLogicalEndpointUnbind
        cuLogicalEndpointExport
        cuLogicalEndpointImport
        cuLogicalEndpointGetLimits
        cuLogicalEndpointQuery
    """,
    "_generated.driver.fabric_copy": """
        cuFabricCpyBatchAsync
    """,
    "_generated.driver.unified": """
        cuPointerGetAttribute
        cuMemPrefetchAsync
        cuMemAdvise
        cuMemPrefetchBatchAsync
        cuMemDiscardBatchAsync
        cuMemDiscardAndPrefetchBatchAsync
        cuMemGetLocationInfo
        cuMemRangeGetAttribute
        cuMemRangeGetAttributes
        cuPointerSetAttribute
        cuPointerGetAttributes
    """,
    "_generated.driver.stream": """
        cuStreamCreate
        cuStreamCreateWithPriority
        cuStreamBeginCaptureToCig
        cuStreamEndCaptureToCig
        cuStreamGetPriority
        cuStreamGetDevice
        cuStreamGetFlags
        cuStreamGetId
        cuStreamGetCtx
        cuStreamGetCtx_v2
        cuStreamWaitEvent
        cuStreamAddCallback
        cuStreamBeginCapture
        cuStreamBeginRecaptureToGraph
        cuStreamBeginCaptureToGraph
        cuThreadExchangeStreamCaptureMode
        cuStreamEndCapture
        cuStreamIsCapturing
        cuStreamGetCaptureInfo
        cuStreamUpdateCaptureDependencies
        cuStreamAttachMemAsync
        cuStreamQuery
        cuStreamSynchronize
        cuStreamDestroy
        cuStreamCopyAttributes
        cuStreamGetAttribute
        cuStreamSetAttribute
    """,
    "_generated.driver.event": """
        cuEventCreate
        cuEventRecord
        cuEventRecordWithFlags
        cuEventQuery
        cuEventSynchronize
        cuEventDestroy
        cuEventElapsedTime
    """,
    "_generated.driver.extres_interop": """
        cuImportExternalMemory
        cuExternalMemoryGetMappedBuffer
        cuExternalMemoryGetMappedMipmappedArray
        cuDestroyExternalMemory
        cuImportExternalSemaphore
        cuSignalExternalSemaphoresAsync
        cuWaitExternalSemaphoresAsync
        cuDestroyExternalSemaphore
    """,
    "_generated.driver.memop": """
        cuStreamWaitValue32
        cuStreamWaitValue64
        cuStreamWriteValue32
        cuStreamWriteValue64
        cuStreamBatchMemOp
    """,
    "_generated.driver.exec": """
        cuFuncGetAttribute
        cuFuncSetAttribute
        cuFuncSetCacheConfig
        cuFuncGetModule
        cuFuncGetName
        cuFuncGetParamInfo
        cuFuncGetParamCount
        cuFuncIsLoaded
        cuFuncLoad
        cuLaunchKernelEx
        cuLaunchCooperativeKernel
        cuLaunchHostFunc
        cuLaunchHostFunc_v2
    """,
    "_manual.launch": """
        cuLaunchKernel
    """,
    "_generated.driver.exec_deprecated": """
        cuFuncSetBlockShape
        cuFuncSetSharedSize
        cuParamSetSize
        cuParamSeti
        cuParamSetf
        cuParamSetv
        cuLaunch
        cuLaunchGrid
        cuLaunchGridAsync
        cuLaunchCooperativeKernelMultiDevice
        cuParamSetTexRef
        cuFuncSetSharedMemConfig
    """,
    "_generated.driver.graph": """
        cuGraphCreate
        cuGraphAddKernelNode
        cuGraphKernelNodeGetParams
        cuGraphKernelNodeSetParams
        cuGraphAddMemcpyNode
        cuGraphMemcpyNodeGetParams
        cuGraphMemcpyNodeSetParams
        cuGraphAddMemsetNode
        cuGraphMemsetNodeGetParams
        cuGraphMemsetNodeSetParams
        cuGraphAddHostNode
        cuGraphHostNodeGetParams
        cuGraphHostNodeSetParams
        cuGraphAddChildGraphNode
        cuGraphChildGraphNodeGetGraph
        cuGraphAddEmptyNode
        cuGraphAddEventRecordNode
        cuGraphEventRecordNodeGetEvent
        cuGraphEventRecordNodeSetEvent
        cuGraphAddEventWaitNode
        cuGraphEventWaitNodeGetEvent
        cuGraphEventWaitNodeSetEvent
        cuGraphAddExternalSemaphoresSignalNode
        cuGraphExternalSemaphoresSignalNodeGetParams
        cuGraphExternalSemaphoresSignalNodeSetParams
        cuGraphAddExternalSemaphoresWaitNode
        cuGraphExternalSemaphoresWaitNodeGetParams
        cuGraphExternalSemaphoresWaitNodeSetParams
        cuGraphAddBatchMemOpNode
        cuGraphBatchMemOpNodeGetParams
        cuGraphBatchMemOpNodeSetParams
        cuGraphExecBatchMemOpNodeSetParams
        cuGraphAddMemAllocNode
        cuGraphMemAllocNodeGetParams
        cuGraphAddMemFreeNode
        cuGraphMemFreeNodeGetParams
        cuDeviceGraphMemTrim
        cuDeviceGetGraphMemAttribute
        cuDeviceSetGraphMemAttribute
        cuGraphClone
        cuGraphNodeFindInClone
        cuGraphNodeGetType
        cuGraphNodeGetContainingGraph
        cuGraphNodeGetLocalId
        cuGraphNodeGetToolsId
        cuGraphGetId
        cuGraphExecGetId
        cuGraphGetNodes
        cuGraphGetRootNodes
        cuGraphGetEdges
        cuGraphNodeGetDependencies
        cuGraphNodeGetDependentNodes
        cuGraphAddDependencies
        cuGraphRemoveDependencies
        cuGraphDestroyNode
        cuGraphInstantiate
        cuGraphInstantiateWithParams
        cuGraphExecGetFlags
        cuGraphExecKernelNodeSetParams
        cuGraphExecMemcpyNodeSetParams
        cuGraphExecMemsetNodeSetParams
        cuGraphExecHostNodeSetParams
        cuGraphExecChildGraphNodeSetParams
        cuGraphExecEventRecordNodeSetEvent
        cuGraphExecEventWaitNodeSetEvent
        cuGraphExecExternalSemaphoresSignalNodeSetParams
        cuGraphExecExternalSemaphoresWaitNodeSetParams
        cuGraphNodeSetEnabled
        cuGraphNodeGetEnabled
        cuGraphUpload
        cuGraphLaunch
        cuGraphExecDestroy
        cuGraphDestroy
        cuGraphExecUpdate
        cuGraphKernelNodeCopyAttributes
        cuGraphKernelNodeGetAttribute
        cuGraphKernelNodeSetAttribute
        cuGraphDebugDotPrint
        cuUserObjectCreate
        cuUserObjectRetain
        cuUserObjectRelease
        cuGraphRetainUserObject
        cuGraphReleaseUserObject
        cuGraphAddNode
        cuGraphAddNode_v3
        cuGraphNodeSetParams
        cuGraphNodeSetParams_v2
        cuGraphNodeGetParams
        cuGraphExecNodeSetParams
        cuGraphConditionalHandleCreate
    """,
    "_generated.driver.occupancy": """
        cuOccupancyMaxActiveBlocksPerMultiprocessor
        cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags
        cuOccupancyMaxPotentialBlockSize
        cuOccupancyMaxPotentialBlockSizeWithFlags
        cuOccupancyAvailableDynamicSMemPerBlock
        cuOccupancyMaxPotentialClusterSize
        cuOccupancyMaxActiveClusters
    """,
    "_generated.driver.texref_deprecated": """
        cuTexRefSetArray
        cuTexRefSetMipmappedArray
        cuTexRefSetAddress
        cuTexRefSetAddress2D
        cuTexRefSetFormat
        cuTexRefSetAddressMode
        cuTexRefSetFilterMode
        cuTexRefSetMipmapFilterMode
        cuTexRefSetMipmapLevelBias
        cuTexRefSetMipmapLevelClamp
        cuTexRefSetMaxAnisotropy
        cuTexRefSetBorderColor
        cuTexRefSetFlags
        cuTexRefGetAddress
        cuTexRefGetArray
        cuTexRefGetMipmappedArray
        cuTexRefGetAddressMode
        cuTexRefGetFilterMode
        cuTexRefGetFormat
        cuTexRefGetMipmapFilterMode
        cuTexRefGetMipmapLevelBias
        cuTexRefGetMipmapLevelClamp
        cuTexRefGetMaxAnisotropy
        cuTexRefGetBorderColor
        cuTexRefGetFlags
        cuTexRefCreate
        cuTexRefDestroy
    """,
    "_generated.driver.surfref_deprecated": """
        cuSurfRefSetArray
        cuSurfRefGetArray
    """,
    "_generated.driver.texobject": """
        cuTexObjectCreate
        cuTexObjectDestroy
        cuTexObjectGetResourceDesc
        cuTexObjectGetTextureDesc
        cuTexObjectGetResourceViewDesc
    """,
    "_generated.driver.surfobject": """
        cuSurfObjectCreate
        cuSurfObjectDestroy
        cuSurfObjectGetResourceDesc
    """,
    "_generated.driver.tensor_memory": """
        cuTensorMapEncodeTiled
        cuTensorMapEncodeIm2col
        cuTensorMapEncodeIm2colWide
        cuTensorMapReplaceAddress
        cuTensorMapSetAllocationClass
    """,
    "_generated.driver.peer_access": """
        cuDeviceCanAccessPeer
        cuCtxEnablePeerAccess
        cuCtxDisablePeerAccess
        cuDeviceGetP2PAttribute
        cuDeviceGetP2PAtomicCapabilities
    """,
    "_generated.driver.graphics": """
        cuGraphicsUnregisterResource
        cuGraphicsSubResourceGetMappedArray
        cuGraphicsResourceGetMappedMipmappedArray
        cuGraphicsResourceGetMappedPointer
        cuGraphicsResourceSetMapFlags
        cuGraphicsMapResources
        cuGraphicsUnmapResources
    """,
    "_generated.driver.driver_entry_point": """
        cuGetProcAddress
    """,
    "_generated.driver.coredump": """
        cuCoredumpGetAttribute
        cuCoredumpGetAttributeGlobal
        cuCoredumpSetAttribute
        cuCoredumpSetAttributeGlobal
        cuCoredumpRegisterStartCallback
        cuCoredumpRegisterCompleteCallback
        cuCoredumpDeregisterStartCallback
        cuCoredumpDeregisterCompleteCallback
        cuGetExportTable
    """,
    "_generated.driver.green_contexts": """
        cuGreenCtxCreate
        cuGreenCtxDestroy
        cuCtxFromGreenCtx
        cuDeviceGetDevResource
        cuCtxGetDevResource
        cuGreenCtxGetDevResource
        cuDevSmResourceSplitByCount
        cuDevSmResourceSplit
        cuDevResourceGenerateDesc
        cuGreenCtxRecordEvent
        cuGreenCtxWaitEvent
        cuStreamGetGreenCtx
        cuGreenCtxStreamCreate
        cuGreenCtxGetId
        cuStreamGetDevResource
    """,
    "_generated.driver.logs": """
        cuLogsRegisterCallback
        cuLogsUnregisterCallback
        cuLogsCurrent
        cuLogsDumpToFile
        cuLogsDumpToMemory
    """,
    "_generated.driver.checkpoint": """
        cuCheckpointProcessGetRestoreThreadId
        cuCheckpointProcessGetState
        cuCheckpointProcessLock
        cuCheckpointProcessCheckpoint
        cuCheckpointProcessRestore
        cuCheckpointOperationComplete
        cuCheckpointProcessUnlock
    """,
    "_generated.driver.profiler": """
        cuProfilerStart
        cuProfilerStop
    """,
    "_generated.driver.gl": """
        cuGraphicsGLRegisterBuffer
        cuGraphicsGLRegisterImage
        cuGLGetDevices
    """,
    "_generated.driver.egl": """
        cuGraphicsEGLRegisterImage
        cuEGLStreamConsumerConnect
        cuEGLStreamConsumerConnectWithFlags
        cuEGLStreamConsumerDisconnect
        cuEGLStreamConsumerAcquireFrame
        cuEGLStreamConsumerReleaseFrame
        cuEGLStreamProducerConnect
        cuEGLStreamProducerDisconnect
        cuEGLStreamProducerPresentFrame
        cuEGLStreamProducerReturnFrame
        cuGraphicsResourceGetMappedEglFrame
        cuEventCreateFromEGLSync
    """,
    "_generated.driver.vdpau": """
        cuVDPAUGetDevice
        cuVDPAUCtxCreate
        cuGraphicsVDPAURegisterVideoSurface
        cuGraphicsVDPAURegisterOutputSurface
    """,
    "_manual.sizes": """
        sizeof
    """,
}
CONSTANTS = {
    "CUDA_VERSION": 13050,
    "CU_IPC_HANDLE_SIZE": 64,
    "CU_STREAM_LEGACY": 1,
    "CU_STREAM_PER_THREAD": 2,
    "CU_COMPUTE_ACCELERATED_TARGET_BASE": 65536,
    "CU_COMPUTE_FAMILY_TARGET_BASE": 131072,
    "CU_GRAPH_COND_ASSIGN_DEFAULT": 1,
    "CU_GRAPH_KERNEL_NODE_PORT_DEFAULT": 0,
    "CU_GRAPH_KERNEL_NODE_PORT_PROGRAMMATIC": 1,
    "CU_GRAPH_KERNEL_NODE_PORT_LAUNCH_ORDER": 2,
    "CU_KERNEL_NODE_ATTRIBUTE_ACCESS_POLICY_WINDOW": 1,
    "CU_KERNEL_NODE_ATTRIBUTE_COOPERATIVE": 2,
    "CU_KERNEL_NODE_ATTRIBUTE_CLUSTER_DIMENSION": 4,
    "CU_KERNEL_NODE_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE": 5,
    "CU_KERNEL_NODE_ATTRIBUTE_PRIORITY": 8,
    "CU_KERNEL_NODE_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP": 9,
    "CU_KERNEL_NODE_ATTRIBUTE_MEM_SYNC_DOMAIN": 10,
    "CU_KERNEL_NODE_ATTRIBUTE_PREFERRED_CLUSTER_DIMENSION": 11,
    "CU_KERNEL_NODE_ATTRIBUTE_DEVICE_UPDATABLE_KERNEL_NODE": 13,
    "CU_KERNEL_NODE_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT": 14,
    "CU_STREAM_ATTRIBUTE_ACCESS_POLICY_WINDOW": 1,
    "CU_STREAM_ATTRIBUTE_SYNCHRONIZATION_POLICY": 3,
    "CU_STREAM_ATTRIBUTE_PRIORITY": 8,
    "CU_STREAM_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP": 9,
    "CU_STREAM_ATTRIBUTE_MEM_SYNC_DOMAIN": 10,
    "CU_MEMHOSTALLOC_PORTABLE": 1,
    "CU_MEMHOSTALLOC_DEVICEMAP": 2,
    "CU_MEMHOSTALLOC_WRITECOMBINED": 4,
    "CU_MEMHOSTREGISTER_PORTABLE": 1,
    "CU_MEMHOSTREGISTER_DEVICEMAP": 2,
    "CU_MEMHOSTREGISTER_IOMEMORY": 4,
    "CU_MEMHOSTREGISTER_READ_ONLY": 8,
    "CU_ARRAY_SPARSE_PROPERTIES_SINGLE_MIPTAIL": 1,
    "CU_TENSOR_MAP_NUM_QWORDS": 16,
    "CUDA_EXTERNAL_MEMORY_DEDICATED": 1,
    "CUDA_EXTERNAL_SEMAPHORE_SIGNAL_SKIP_NVSCIBUF_MEMSYNC": 1,
    "CUDA_EXTERNAL_SEMAPHORE_WAIT_SKIP_NVSCIBUF_MEMSYNC": 2,
    "CUDA_NVSCISYNC_ATTR_SIGNAL": 1,
    "CUDA_NVSCISYNC_ATTR_WAIT": 2,
    "CU_MEM_CREATE_USAGE_TILE_POOL": 1,
    "CU_MEM_CREATE_USAGE_HW_DECOMPRESS": 2,
    "CU_MEM_CREATE_USAGE_GPU_DIRECT_RDMA_OVER_PCIE": 4,
    "CU_MEM_POOL_CREATE_USAGE_HW_DECOMPRESS": 2,
    "CUDA_COOPERATIVE_LAUNCH_MULTI_DEVICE_NO_PRE_LAUNCH_SYNC": 1,
    "CUDA_COOPERATIVE_LAUNCH_MULTI_DEVICE_NO_POST_LAUNCH_SYNC": 2,
    "CUDA_ARRAY3D_LAYERED": 1,
    "CUDA_ARRAY3D_2DARRAY": 1,
    "CUDA_ARRAY3D_SURFACE_LDST": 2,
    "CUDA_ARRAY3D_CUBEMAP": 4,
    "CUDA_ARRAY3D_TEXTURE_GATHER": 8,
    "CUDA_ARRAY3D_DEPTH_TEXTURE": 16,
    "CUDA_ARRAY3D_COLOR_ATTACHMENT": 32,
    "CUDA_ARRAY3D_SPARSE": 64,
    "CUDA_ARRAY3D_DEFERRED_MAPPING": 128,
    "CUDA_ARRAY3D_VIDEO_ENCODE_DECODE": 256,
    "CU_TRSA_OVERRIDE_FORMAT": 1,
    "CU_TRSF_READ_AS_INTEGER": 1,
    "CU_TRSF_NORMALIZED_COORDINATES": 2,
    "CU_TRSF_SRGB": 16,
    "CU_TRSF_DISABLE_TRILINEAR_OPTIMIZATION": 32,
    "CU_TRSF_SEAMLESS_CUBEMAP": 64,
    "CU_LAUNCH_KERNEL_REQUIRED_BLOCK_DIM": 1,
    "CU_LAUNCH_PARAM_END_AS_INT": 0,
    "CU_LAUNCH_PARAM_END": 0,
    "CU_LAUNCH_PARAM_BUFFER_POINTER_AS_INT": 1,
    "CU_LAUNCH_PARAM_BUFFER_POINTER": 1,
    "CU_LAUNCH_PARAM_BUFFER_SIZE_AS_INT": 2,
    "CU_LAUNCH_PARAM_BUFFER_SIZE": 2,
    "CU_PARAM_TR_DEFAULT": -1,
    "CU_DEVICE_CPU": -1,
    "CU_DEVICE_INVALID": -2,
    "CU_DEV_SM_RESOURCE_GROUP_LOCALITY_DOMAIN_ID_ANY": 4294967295,
    "MAX_PLANES": 3,
    "CUDA_EGL_INFINITE_TIMEOUT": 4294967295,
}
TYPES = """
    CUipcMem_flags
    CUmemAttach_flags
    CUctx_flags
    CUevent_sched_flags
    cl_event_flags
    cl_context_flags
    CUhostTaskSyncMode
    CUstream_flags
    CUevent_flags
    CUevent_record_flags
    CUevent_wait_flags
    CUatomicOperation
    CUatomicOperationCapability
    CUstreamWaitValue_flags
    CUstreamWriteValue_flags
    CUstreamBatchMemOpType
    CUstreamMemoryBarrier_flags
    CUstreamAtomicReductionOpType
    CUstreamAtomicReductionDataType
    CUoccupancy_flags
    CUstreamUpdateCaptureDependencies_flags
    CUasyncNotificationType
    CUarray_format
    CUaddress_mode
    CUfilter_mode
    CUdevice_attribute
    CUpointer_attribute
    CUfunction_attribute
    CUfunc_cache
    CUsharedconfig
    CUshared_carveout
    CUmemorytype
    CUcomputemode
    CUmem_advise
    CUmem_range_attribute
    CUjit_option
    CUjit_target
    CUjit_fallback
    CUjit_cacheMode
    CUjitInputType
    CUgraphicsRegisterFlags
    CUgraphicsMapResourceFlags
    CUarray_cubemap_face
    CUlimit
    CUresourcetype
    CUaccessProperty
    CUgraphConditionalNodeType
    CUgraphNodeType
    CUgraphDependencyType
    CUgraphInstantiateResult
    CUsynchronizationPolicy
    CUclusterSchedulingPolicy
    CUlaunchMemSyncDomain
    CUlaunchAttributePortableClusterMode
    CUsharedMemoryMode
    CUlaunchAttributeID
    CUstreamCaptureStatus
    CUstreamCaptureMode
    CUdriverProcAddress_flags
    CUdriverProcAddressQueryResult
    CUexecAffinityType
    CUcigDataType
    CUstreamCigDataType
    CUlibraryOption
    CUresult
    CUdevice_P2PAttribute
    CUresourceViewFormat
    CUtensorMapDataType
    CUtensorMapInterleave
    CUtensorMapSwizzle
    CUtensorMapL2promotion
    CUtensorMapFloatOOBfill
    CUtensorMapIm2ColWideMode
    CUtensorMapAllocClass
    CUDA_POINTER_ATTRIBUTE_ACCESS_FLAGS
    CUexternalMemoryHandleType
    CUexternalSemaphoreHandleType
    CUmemAllocationHandleType
    CUmemAccess_flags
    CUmemLocationType
    CUmemAllocationType
    CUmemAllocationGranularity_flags
    CUmemRangeHandleType
    CUmemRangeFlags
    CUarraySparseSubresourceType
    CUmemOperationType
    CUmemHandleType
    CUmemAllocationCompType
    CUmulticastGranularity_flags
    CUgraphExecUpdateResult
    CUmemPool_attribute
    CUmemcpyFlags
    CUmemcpySrcAccessOrder
    CUmemcpy3DOperandType
    CUgraphMem_attribute
    CUgraphChildGraphNodeOwnership
    CUfabricCpyOperandType
    CUflushGPUDirectRDMAWritesOptions
    CUGPUDirectRDMAWritesOrdering
    CUflushGPUDirectRDMAWritesScope
    CUflushGPUDirectRDMAWritesTarget
    CUgraphDebugDot_flags
    CUuserObject_flags
    CUuserObjectRetain_flags
    CUgraphInstantiate_flags
    CUdeviceNumaConfig
    CUprocessState
    CUmoduleLoadingMode
    CUmemDecompressAlgorithm
    CUcliqueType
    CUlogicalEndpointIpcHandleType
    CUlogicalEndpointType
    CUlogicalEndpointFlag
    CUgraphRecaptureStatus
    CUfunctionLoadingState
    CUcoredumpSettings
    CUCoredumpGenerationFlags
    CUgreenCtxCreate_flags
    CUdevSmResourceGroup_flags
    CUdevSmResourceSplitByCount_flags
    CUdevResourceType
    CUdevWorkqueueConfigScope
    CUlogLevel
    CUoutput_mode
    CUGLDeviceList
    CUGLmap_flags
    CUeglFrameType
    CUeglResourceLocationFlags
    CUeglColorFormat
    VdpDevice
    VdpVideoSurface
    VdpOutputSurface
    VdpGetProcAddress
    cuuint32_t
    cuuint64_t
    CUdeviceptr_v2
    CUdeviceptr
    CUdevice_v1
    CUdevice
    CUcontext
    CUmodule
    CUfunction
    CUlibrary
    CUkernel
    CUarray
    CUmipmappedArray
    CUtexref
    CUsurfref
    CUevent
    CUstream
    CUgraphicsResource
    CUtexObject_v1
    CUtexObject
    CUsurfObject_v1
    CUsurfObject
    CUexternalMemory
    CUexternalSemaphore
    CUgraph
    CUgraphNode
    CUgraphExec
    CUmemoryPool
    CUuserObject
    CUgraphConditionalHandle
    CUgraphDeviceNode
    CUasyncCallbackHandle
    CUgreenCtx
    CUasyncCallback
    CUlinkState
    CUhostFn
    CUstreamCallback
    CUoccupancyB2DSize
    CUmemGenericAllocationHandle_v1
    CUmemGenericAllocationHandle
    CUlogicalEndpointId
    CUcheckpointOperationHandle
    CUgraphRecaptureCallback
    CUcoredumpCallbackHandle
    CUcoredumpStatusCallback
    CUdevResourceDesc
    CUlogsCallbackHandle
    CUlogsCallback
    CUlogIterator
    GLenum
    GLuint
    EGLint
    EGLImageKHR
    EGLStreamKHR
    EGLSyncKHR
    CUeglStreamConnection
    CUuuid_st
    CUmemFabricHandle_st
    CUipcEventHandle_st
    CUipcMemHandle_st
    CUstreamBatchMemOpParams_union
    CUstreamMemOpWaitValueParams_st
    CUstreamMemOpWriteValueParams_st
    CUstreamMemOpFlushRemoteWritesParams_st
    CUstreamMemOpMemoryBarrierParams_st
    CUstreamMemOpAtomicReductionParams_st
    CUDA_BATCH_MEM_OP_NODE_PARAMS_v1_st
    CUDA_BATCH_MEM_OP_NODE_PARAMS_v2_st
    CUasyncNotificationInfo_st
    CUdevprop_st
    CUaccessPolicyWindow_st
    CUDA_KERNEL_NODE_PARAMS_st
    CUDA_KERNEL_NODE_PARAMS_v2_st
    CUDA_KERNEL_NODE_PARAMS_v3_st
    CUDA_MEMSET_NODE_PARAMS_st
    CUDA_MEMSET_NODE_PARAMS_v2_st
    CUDA_HOST_NODE_PARAMS_st
    CUDA_HOST_NODE_PARAMS_v2_st
    CUDA_CONDITIONAL_NODE_PARAMS
    CUgraphEdgeData_st
    CUDA_GRAPH_INSTANTIATE_PARAMS_st
    CUlaunchMemSyncDomainMap_st
    CUlaunchAttributeValue_union
    CUlaunchAttribute_st
    CUlaunchConfig_st
    CUexecAffinitySmCount_st
    CUexecAffinityParam_st
    CUctxCigParam_st
    CUctxCreateParams_st
    CUstreamCigParam_st
    CUstreamCigCaptureParams_st
    CUlibraryHostUniversalFunctionAndDataTable_st
    CUDA_MEMCPY2D_st
    CUDA_MEMCPY3D_st
    CUDA_MEMCPY3D_PEER_st
    CUDA_MEMCPY_NODE_PARAMS_st
    CUDA_ARRAY_DESCRIPTOR_st
    CUDA_ARRAY3D_DESCRIPTOR_st
    CUDA_ARRAY_SPARSE_PROPERTIES_st
    CUDA_ARRAY_MEMORY_REQUIREMENTS_st
    CUDA_RESOURCE_DESC_st
    CUDA_TEXTURE_DESC_st
    CUDA_RESOURCE_VIEW_DESC_st
    CUtensorMap_st
    CUDA_POINTER_ATTRIBUTE_P2P_TOKENS_st
    CUDA_LAUNCH_PARAMS_st
    CUDA_EXTERNAL_MEMORY_HANDLE_DESC_st
    CUDA_EXTERNAL_MEMORY_BUFFER_DESC_st
    CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC_st
    CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC_st
    CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_st
    CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_st
    CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_st
    CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v2_st
    CUDA_EXT_SEM_WAIT_NODE_PARAMS_st
    CUDA_EXT_SEM_WAIT_NODE_PARAMS_v2_st
    CUarrayMapInfo_st
    CUmemLocation_st
    CUmemAllocationProp_st
    CUmulticastObjectProp_st
    CUmemAccessDesc_st
    CUgraphExecUpdateResultInfo_st
    CUmemPoolProps_st
    CUmemPoolPtrExportData_st
    CUmemcpyAttributes_st
    CUoffset3D_st
    CUextent3D_st
    CUmemcpy3DOperand_st
    CUDA_MEMCPY3D_BATCH_OP_st
    CUDA_MEM_ALLOC_NODE_PARAMS_v1_st
    CUDA_MEM_ALLOC_NODE_PARAMS_v2_st
    CUDA_MEM_FREE_NODE_PARAMS_st
    CUDA_CHILD_GRAPH_NODE_PARAMS_st
    CUDA_EVENT_RECORD_NODE_PARAMS_st
    CUDA_EVENT_WAIT_NODE_PARAMS_st
    CUDA_MEMCPY_BATCH_NODE_PARAMS_V1_st
    CUDA_FABRIC_COPY_BATCH_OP_st
    CUfabricCpyOperand_st
    CUDA_FABRIC_CPY_BATCH_NODE_PARAMS_V1_st
    CUgraphNodeParams_st
    CUcheckpointCustomStoragePerDeviceData_st
    CUcheckpointCustomStorageInfo_st
    CUcheckpointLockArgs_st
    CUcheckpointCheckpointArgs_st
    CUcheckpointGpuPair_st
    CUcheckpointRestoreArgs_st
    CUcheckpointUnlockArgs_st
    CUmemDecompressParams_st
    CUcliqueInfo_st
    CUlogicalEndpointFabricHandle_st
    CUlogicalEndpointProp_struct
    CUdevSmResource_st
    CUdevWorkqueueConfigResource_st
    CUdevWorkqueueResource_st
    CU_DEV_SM_RESOURCE_GROUP_PARAMS_st
    CUdevResource_st
    CUeglFrame_st
    CUuuid
    CUmemFabricHandle_v1
    CUmemFabricHandle
    CUipcEventHandle_v1
    CUipcEventHandle
    CUipcMemHandle_v1
    CUipcMemHandle
    CUstreamBatchMemOpParams_v1
    CUstreamBatchMemOpParams
    CUDA_BATCH_MEM_OP_NODE_PARAMS_v1
    CUDA_BATCH_MEM_OP_NODE_PARAMS
    CUDA_BATCH_MEM_OP_NODE_PARAMS_v2
    CUasyncNotificationInfo
    CUdevprop_v1
    CUdevprop
    CUaccessPolicyWindow_v1
    CUaccessPolicyWindow
    CUDA_KERNEL_NODE_PARAMS_v1
    CUDA_KERNEL_NODE_PARAMS_v2
    CUDA_KERNEL_NODE_PARAMS
    CUDA_KERNEL_NODE_PARAMS_v3
    CUDA_MEMSET_NODE_PARAMS_v1
    CUDA_MEMSET_NODE_PARAMS
    CUDA_MEMSET_NODE_PARAMS_v2
    CUDA_HOST_NODE_PARAMS_v1
    CUDA_HOST_NODE_PARAMS
    CUDA_HOST_NODE_PARAMS_v2
    CUgraphEdgeData
    CUDA_GRAPH_INSTANTIATE_PARAMS
    CUlaunchMemSyncDomainMap
    CUlaunchAttributeValue
    CUlaunchAttribute
    CUlaunchConfig
    CUkernelNodeAttrValue_v1
    CUkernelNodeAttrValue
    CUstreamAttrValue_v1
    CUstreamAttrValue
    CUexecAffinitySmCount_v1
    CUexecAffinitySmCount
    CUexecAffinityParam_v1
    CUexecAffinityParam
    CUctxCigParam
    CUctxCreateParams
    CUstreamCigParam
    CUstreamCigCaptureParams
    CUlibraryHostUniversalFunctionAndDataTable
    CUDA_MEMCPY2D_v2
    CUDA_MEMCPY2D
    CUDA_MEMCPY3D_v2
    CUDA_MEMCPY3D
    CUDA_MEMCPY3D_PEER_v1
    CUDA_MEMCPY3D_PEER
    CUDA_MEMCPY_NODE_PARAMS
    CUDA_ARRAY_DESCRIPTOR_v2
    CUDA_ARRAY_DESCRIPTOR
    CUDA_ARRAY3D_DESCRIPTOR_v2
    CUDA_ARRAY3D_DESCRIPTOR
    CUDA_ARRAY_SPARSE_PROPERTIES_v1
    CUDA_ARRAY_SPARSE_PROPERTIES
    CUDA_ARRAY_MEMORY_REQUIREMENTS_v1
    CUDA_ARRAY_MEMORY_REQUIREMENTS
    CUDA_RESOURCE_DESC_v1
    CUDA_RESOURCE_DESC
    CUDA_TEXTURE_DESC_v1
    CUDA_TEXTURE_DESC
    CUDA_RESOURCE_VIEW_DESC_v1
    CUDA_RESOURCE_VIEW_DESC
    CUtensorMap
    CUDA_POINTER_ATTRIBUTE_P2P_TOKENS_v1
    CUDA_POINTER_ATTRIBUTE_P2P_TOKENS
    CUDA_LAUNCH_PARAMS_v1
    CUDA_LAUNCH_PARAMS
    CUDA_EXTERNAL_MEMORY_HANDLE_DESC_v1
    CUDA_EXTERNAL_MEMORY_HANDLE_DESC
    CUDA_EXTERNAL_MEMORY_BUFFER_DESC_v1
    CUDA_EXTERNAL_MEMORY_BUFFER_DESC
    CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC_v1
    CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC
    CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC_v1
    CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC
    CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_v1
    CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS
    CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_v1
    CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS
    CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v1
    CUDA_EXT_SEM_SIGNAL_NODE_PARAMS
    CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v2
    CUDA_EXT_SEM_WAIT_NODE_PARAMS_v1
    CUDA_EXT_SEM_WAIT_NODE_PARAMS
    CUDA_EXT_SEM_WAIT_NODE_PARAMS_v2
    CUarrayMapInfo_v1
    CUarrayMapInfo
    CUmemLocation_v1
    CUmemLocation
    CUmemAllocationProp_v1
    CUmemAllocationProp
    CUmulticastObjectProp_v1
    CUmulticastObjectProp
    CUmemAccessDesc_v1
    CUmemAccessDesc
    CUgraphExecUpdateResultInfo_v1
    CUgraphExecUpdateResultInfo
    CUmemPoolProps_v1
    CUmemPoolProps
    CUmemPoolPtrExportData_v1
    CUmemPoolPtrExportData
    CUmemcpyAttributes_v1
    CUmemcpyAttributes
    CUoffset3D_v1
    CUoffset3D
    CUextent3D_v1
    CUextent3D
    CUmemcpy3DOperand_v1
    CUmemcpy3DOperand
    CUDA_MEMCPY3D_BATCH_OP_v1
    CUDA_MEMCPY3D_BATCH_OP
    CUDA_MEM_ALLOC_NODE_PARAMS_v1
    CUDA_MEM_ALLOC_NODE_PARAMS
    CUDA_MEM_ALLOC_NODE_PARAMS_v2
    CUDA_MEM_FREE_NODE_PARAMS
    CUDA_CHILD_GRAPH_NODE_PARAMS
    CUDA_EVENT_RECORD_NODE_PARAMS
    CUDA_EVENT_WAIT_NODE_PARAMS
    CUDA_MEMCPY_BATCH_NODE_PARAMS_V1
    CUDA_MEMCPY_BATCH_NODE_PARAMS
    CUfabricCpyOperand
    CUDA_FABRIC_COPY_BATCH_OP_v1
    CUDA_FABRIC_COPY_BATCH_OP
    CUDA_FABRIC_CPY_BATCH_NODE_PARAMS_V1
    CUDA_FABRIC_CPY_BATCH_NODE_PARAMS
    CUgraphNodeParams
    CUcheckpointCustomStoragePerDeviceData
    CUcheckpointCustomStorageInfo
    CUcheckpointLockArgs
    CUcheckpointCheckpointArgs
    CUcheckpointGpuPair
    CUcheckpointRestoreArgs
    CUcheckpointUnlockArgs
    CUmemDecompressParams
    CUcliqueInfo
    CUlogicalEndpointFabricHandle
    CUlogicalEndpointProp
    CUdevSmResource
    CUdevWorkqueueConfigResource
    CUdevWorkqueueResource
    CU_DEV_SM_RESOURCE_GROUP_PARAMS
    CUdevResource_v1
    CUdevResource
    CUeglFrame_v1
    CUeglFrame
    CUkernelNodeAttrID
    CUstreamAttrID
    anon_struct0
    anon_union2
    anon_struct1
    anon_struct2
    anon_struct3
    anon_struct4
    anon_struct5
    anon_union4
    anon_struct6
    anon_struct7
    anon_struct8
    anon_struct9
    anon_struct10
    anon_struct11
    anon_union5
    anon_struct12
    anon_union6
    anon_struct13
    anon_union7
    anon_struct14
    anon_union8
    anon_struct15
    anon_struct16
    anon_struct17
    anon_union9
    anon_struct18
    anon_struct19
    anon_union12
    anon_struct20
    anon_struct21
    anon_union13
    anon_union14
    anon_struct22
    anon_struct23
    anon_struct24
    anon_struct25
    anon_union16
    anon_struct26
    anon_struct27
    anon_struct28
    anon_struct29
    anon_union22
    anon_union24
"""

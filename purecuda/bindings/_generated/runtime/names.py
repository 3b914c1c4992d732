# Written by `python -m codegen`. Change the generator or its rules, not this file.
FUNCTIONS = {
    "_generated.runtime.device": """
        cudaDeviceReset
        cudaDeviceSynchronize
        cudaDeviceSetLimit
        cudaDeviceGetLimit
        cudaDeviceGetTexture1DLinearMaxWidth
        cudaDeviceGetCacheConfig
        cudaDeviceGetStreamPriorityRange
        cudaDeviceSetCacheConfig
        cudaDeviceGetByPCIBusId
        cudaDeviceGetPCIBusId
        cudaIpcGetEventHandle
        cudaIpcOpenEventHandle
        cudaIpcGetMemHandle
        cudaIpcOpenMemHandle
        cudaIpcCloseMemHandle
        cudaDeviceFlushGPUDirectRDMAWrites
        cudaDeviceRegisterAsyncNotification
        cudaDeviceUnregisterAsyncNotification
        cudaGetDeviceCount
        cudaDeviceGetAttribute
        cudaDeviceGetHostAtomicCapabilities
        cudaDeviceGetDefaultMemPool
        cudaDeviceSetMemPool
        cudaDeviceGetMemPool
        cudaDeviceGetNvSciSyncAttributes
        cudaDeviceGetP2PAttribute
        cudaDeviceGetP2PAtomicCapabilities
        cudaChooseDevice
        cudaInitDevice
        cudaSetDevice
        cudaGetDevice
        cudaSetDeviceFlags
        cudaGetDeviceFlags
    """,
    "_generated.runtime.device_deprecated": """
        cudaDeviceGetSharedMemConfig
        cudaDeviceSetSharedMemConfig
    """,
    "_generated.runtime.error": """
        cudaGetErrorName
        cudaGetErrorString
    """,
    "_generated.runtime.stream": """
        cudaStreamCreate
        cudaStreamCreateWithFlags
        cudaStreamCreateWithPriority
        cudaStreamGetPriority
        cudaStreamGetFlags
        cudaStreamGetId
        cudaStreamGetDevice
        cudaCtxResetPersistingL2Cache
        cudaStreamCopyAttributes
        cudaStreamGetAttribute
        cudaStreamSetAttribute
        cudaStreamDestroy
        cudaStreamWaitEvent
        cudaStreamAddCallback
        cudaStreamSynchronize
        cudaStreamQuery
        cudaStreamAttachMemAsync
        cudaStreamBeginCapture
        cudaStreamBeginRecaptureToGraph
        cudaStreamBeginCaptureToGraph
        cudaThreadExchangeStreamCaptureMode
        cudaStreamEndCapture
        cudaStreamIsCapturing
        cudaStreamGetCaptureInfo
        cudaStreamUpdateCaptureDependencies
    """,
    "_generated.runtime.event": """
        cudaEventCreate
        cudaEventCreateWithFlags
        cudaEventRecord
        cudaEventRecordWithFlags
        cudaEventQuery
        cudaEventSynchronize
        cudaEventDestroy
        cudaEventElapsedTime
    """,
    "_generated.runtime.extres_interop": """
        cudaImportExternalMemory
        cudaExternalMemoryGetMappedBuffer
        cudaExternalMemoryGetMappedMipmappedArray
        cudaDestroyExternalMemory
        cudaImportExternalSemaphore
        cudaSignalExternalSemaphoresAsync
        cudaWaitExternalSemaphoresAsync
        cudaDestroyExternalSemaphore
    """,
    "_generated.runtime.execution": """
        cudaFuncSetCacheConfig
        cudaFuncGetAttributes
        cudaFuncSetAttribute
        cudaFuncGetParamCount
        cudaLaunchHostFunc
        cudaLaunchHostFunc_v2
    """,
    "_generated.runtime.execution_deprecated": """
        cudaFuncSetSharedMemConfig
    """,
    "_generated.runtime.occupancy": """
        cudaOccupancyMaxActiveBlocksPerMultiprocessor
        cudaOccupancyAvailableDynamicSMemPerBlock
        cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags
    """,
    "_generated.runtime.memory": """
        cudaMallocManaged
        cudaMalloc
        cudaMallocHost
        cudaMallocPitch
        cudaMallocArray
        cudaFree
        cudaFreeHost
        cudaFreeArray
        cudaFreeMipmappedArray
        cudaHostAlloc
        cudaHostRegister
        cudaHostUnregister
        cudaHostGetDevicePointer
        cudaHostGetFlags
        cudaMalloc3D
        cudaMalloc3DArray
        cudaMallocMipmappedArray
        cudaGetMipmappedArrayLevel
        cudaMemcpy3D
        cudaMemcpy3DPeer
        cudaMemcpy3DAsync
        cudaMemcpy3DPeerAsync
        cudaMemGetInfo
        cudaArrayGetInfo
        cudaArrayGetPlane
        cudaArrayGetMemoryRequirements
        cudaMipmappedArrayGetMemoryRequirements
        cudaArrayGetSparseProperties
        cudaMipmappedArrayGetSparseProperties
        cudaMemcpy
        cudaMemcpyPeer
        cudaMemcpy2D
        cudaMemcpy2DToArray
        cudaMemcpy2DFromArray
        cudaMemcpy2DArrayToArray
        cudaMemcpyAsync
        cudaMemcpyPeerAsync
        cudaMemcpyBatchAsync
        cudaMemcpy3DBatchAsync
        cudaMemcpyWithAttributesAsync
        cudaMemcpy3DWithAttributesAsync
        cudaMemcpy2DAsync
        cudaMemcpy2DToArrayAsync
        cudaMemcpy2DFromArrayAsync
        cudaMemset
        cudaMemset2D
        cudaMemset3D
        cudaMemsetAsync
        cudaMemset2DAsync
        cudaMemset3DAsync
        cudaMemPrefetchAsync
        cudaMemPrefetchBatchAsync
        cudaMemDiscardBatchAsync
        cudaMemDiscardAndPrefetchBatchAsync
        cudaMemGetLocationInfo
        cudaMemAdvise
        cudaMemRangeGetAttribute
        cudaMemRangeGetAttributes
    """,
    "_generated.runtime.memory_deprecated": """
        cudaMemcpyToArray
        cudaMemcpyFromArray
        cudaMemcpyArrayToArray
        cudaMemcpyToArrayAsync
        cudaMemcpyFromArrayAsync
    """,
    "_generated.runtime.memory_pools": """
        cudaMallocAsync
        cudaFreeAsync
        cudaMemPoolTrimTo
        cudaMemPoolSetAttribute
        cudaMemPoolGetAttribute
        cudaMemPoolSetAccess
        cudaMemPoolGetAccess
        cudaMemPoolCreate
        cudaMemPoolDestroy
        cudaMemGetDefaultMemPool
        cudaMemGetMemPool
        cudaMemSetMemPool
        cudaMallocFromPoolAsync
        cudaMemPoolExportToShareableHandle
        cudaMemPoolImportFromShareableHandle
        cudaMemPoolExportPointer
        cudaMemPoolImportPointer
    """,
    "_generated.runtime.unified": """
        cudaPointerGetAttributes
    """,
    "_generated.runtime.peer": """
        cudaDeviceCanAccessPeer
        cudaDeviceEnablePeerAccess
        cudaDeviceDisablePeerAccess
    """,
    "_generated.runtime.interop": """
        cudaGraphicsUnregisterResource
        cudaGraphicsResourceSetMapFlags
        cudaGraphicsMapResources
        cudaGraphicsUnmapResources
        cudaGraphicsResourceGetMappedPointer
        cudaGraphicsSubResourceGetMappedArray
        cudaGraphicsResourceGetMappedMipmappedArray
    """,
    "_generated.runtime.texture_object": """
        cudaGetChannelDesc
        cudaCreateChannelDesc
        cudaCreateTextureObject
        cudaDestroyTextureObject
        cudaGetTextureObjectResourceDesc
        cudaGetTextureObjectTextureDesc
        cudaGetTextureObjectResourceViewDesc
    """,
    "_generated.runtime.surface_object": """
        cudaCreateSurfaceObject
        cudaDestroySurfaceObject
        cudaGetSurfaceObjectResourceDesc
    """,
    "_generated.runtime.version": """
        cudaDriverGetVersion
        cudaRuntimeGetVersion
    """,
    "_generated.runtime.logs": """
        cudaLogsRegisterCallback
        cudaLogsUnregisterCallback
        cudaLogsCurrent
        cudaLogsDumpToFile
        cudaLogsDumpToMemory
    """,
    "_generated.runtime.graph": """
        cudaGraphCreate
        cudaGraphAddKernelNode
        cudaGraphKernelNodeGetParams
        cudaGraphKernelNodeSetParams
        cudaGraphKernelNodeCopyAttributes
        cudaGraphKernelNodeGetAttribute
        cudaGraphKernelNodeSetAttribute
        cudaGraphAddMemcpyNode
        cudaGraphAddMemcpyNode1D
        cudaGraphMemcpyNodeGetParams
        cudaGraphMemcpyNodeSetParams
        cudaGraphMemcpyNodeSetParams1D
        cudaGraphAddMemsetNode
        cudaGraphMemsetNodeGetParams
        cudaGraphMemsetNodeSetParams
        cudaGraphAddHostNode
        cudaGraphHostNodeGetParams
        cudaGraphHostNodeSetParams
        cudaGraphAddChildGraphNode
        cudaGraphChildGraphNodeGetGraph
        cudaGraphAddEmptyNode
        cudaGraphAddEventRecordNode
        cudaGraphEventRecordNodeGetEvent
        cudaGraphEventRecordNodeSetEvent
        cudaGraphAddEventWaitNode
        cudaGraphEventWaitNodeGetEvent
        cudaGraphEventWaitNodeSetEvent
        cudaGraphAddExternalSemaphoresSignalNode
        cudaGraphExternalSemaphoresSignalNodeGetParams
        cudaGraphExternalSemaphoresSignalNodeSetParams
        cudaGraphAddExternalSemaphoresWaitNode
        cudaGraphExternalSemaphoresWaitNodeGetParams
        cudaGraphExternalSemaphoresWaitNodeSetParams
        cudaGraphAddMemAllocNode
        cudaGraphMemAllocNodeGetParams
        cudaGraphAddMemFreeNode
        cudaGraphMemFreeNodeGetParams
        cudaDeviceGraphMemTrim
        cudaDeviceGetGraphMemAttribute
        cudaDeviceSetGraphMemAttribute
        cudaGraphClone
        cudaGraphNodeFindInClone
        cudaGraphNodeGetType
        cudaGraphNodeGetContainingGraph
        cudaGraphNodeGetLocalId
        cudaGraphNodeGetToolsId
        cudaGraphGetId
        cudaGraphExecGetId
        cudaGraphGetNodes
        cudaGraphGetRootNodes
        cudaGraphGetEdges
        cudaGraphNodeGetDependencies
        cudaGraphNodeGetDependentNodes
        cudaGraphAddDependencies
        cudaGraphRemoveDependencies
        cudaGraphDestroyNode
        cudaGraphInstantiate
        cudaGraphInstantiateWithFlags
        cudaGraphInstantiateWithParams
        cudaGraphExecGetFlags
        cudaGraphExecKernelNodeSetParams
        cudaGraphExecMemcpyNodeSetParams
        cudaGraphExecMemcpyNodeSetParams1D
        cudaGraphExecMemsetNodeSetParams
        cudaGraphExecHostNodeSetParams
        cudaGraphExecChildGraphNodeSetParams
        cudaGraphExecEventRecordNodeSetEvent
        cudaGraphExecEventWaitNodeSetEvent
        cudaGraphExecExternalSemaphoresSignalNodeSetParams
        cudaGraphExecExternalSemaphoresWaitNodeSetParams
        cudaGraphNodeSetEnabled
        cudaGraphNodeGetEnabled
        cudaGraphExecUpdate
        cudaGraphUpload
        cudaGraphLaunch
        cudaGraphExecDestroy
        cudaGraphDestroy
        cudaGraphDebugDotPrint
        cudaUserObjectCreate
        cudaUserObjectRetain
        cudaUserObjectRelease
        cudaGraphRetainUserObject
        cudaGraphReleaseUserObject
        cudaGraphAddNode
        cudaGraphNodeSetParams
        cudaGraphNodeGetParams
        cudaGraphExecNodeSetParams
        cudaGraphConditionalHandleCreate
        cudaGraphConditionalHandleCreate_v2
    """,
    "_generated.runtime.driver_entry_point": """
        cudaGetDriverEntryPoint
        cudaGetDriverEntryPointByVersion
    """,
    "_generated.runtime.library": """
        cudaLibraryLoadData
        cudaLibraryLoadFromFile
        cudaLibraryUnload
        cudaLibraryGetKernel
        cudaLibraryGetGlobal
        cudaLibraryGetManaged
        cudaLibraryGetUnifiedFunction
        cudaLibraryGetKernelCount
        cudaLibraryEnumerateKernels
        cudaKernelSetAttributeForDevice
    """,
    "_generated.runtime.execution_context": """
        cudaDeviceGetDevResource
        cudaDevSmResourceSplitByCount
        cudaDevSmResourceSplit
        cudaDevResourceGenerateDesc
        cudaGreenCtxCreate
        cudaExecutionCtxDestroy
        cudaExecutionCtxGetDevResource
        cudaExecutionCtxGetDevice
        cudaExecutionCtxGetId
        cudaExecutionCtxStreamCreate
        cudaExecutionCtxSynchronize
        cudaStreamGetDevResource
        cudaExecutionCtxRecordEvent
        cudaExecutionCtxWaitEvent
        cudaDeviceGetExecutionCtx
        cudaGetExportTable
    """,
    "_generated.runtime.driver": """
        cudaGetKernel
    """,
    "_generated.runtime.profiler": """
        cudaProfilerStart
        cudaProfilerStop
    """,
    "_generated.runtime.opengl": """
        cudaGLGetDevices
        cudaGraphicsGLRegisterImage
        cudaGraphicsGLRegisterBuffer
    """,
    "_generated.runtime.egl": """
        cudaGraphicsEGLRegisterImage
        cudaEGLStreamConsumerConnect
        cudaEGLStreamConsumerConnectWithFlags
        cudaEGLStreamConsumerDisconnect
        cudaEGLStreamConsumerAcquireFrame
        cudaEGLStreamConsumerReleaseFrame
        cudaEGLStreamProducerConnect
        cudaEGLStreamProducerDisconnect
        cudaEGLStreamProducerPresentFrame
        cudaEGLStreamProducerReturnFrame
        cudaGraphicsResourceGetMappedEglFrame
        cudaEventCreateFromEGLSync
    """,
    "_generated.runtime.vdpau": """
        cudaVDPAUGetDevice
        cudaVDPAUSetVDPAUDevice
        cudaGraphicsVDPAURegisterVideoSurface
        cudaGraphicsVDPAURegisterOutputSurface
    """,
    "_manual.runtime": """
        cudaGetDeviceProperties
        cudaGetLastError
        cudaPeekAtLastError
        getLocalRuntimeVersion
        make_cudaExtent
        make_cudaPitchedPtr
        make_cudaPos
    """,
    "_manual.sizes": """
        sizeof
    """,
}
CONSTANTS = {
    "CUDART_VERSION": 13050,
    "cudaHostAllocDefault": 0,
    "cudaHostAllocPortable": 1,
    "cudaHostAllocMapped": 2,
    "cudaHostAllocWriteCombined": 4,
    "cudaHostRegisterDefault": 0,
    "cudaHostRegisterPortable": 1,
    "cudaHostRegisterMapped": 2,
    "cudaHostRegisterIoMemory": 4,
    "cudaHostRegisterReadOnly": 8,
    "cudaPeerAccessDefault": 0,
    "cudaStreamDefault": 0,
    "cudaStreamNonBlocking": 1,
    "cudaStreamLegacy": 1,
    "cudaStreamPerThread": 2,
    "cudaEventDefault": 0,
    "cudaEventBlockingSync": 1,
    "cudaEventDisableTiming": 2,
    "cudaEventInterprocess": 4,
    "cudaEventRecordDefault": 0,
    "cudaEventRecordExternal": 1,
    "cudaEventWaitDefault": 0,
    "cudaEventWaitExternal": 1,
    "cudaDeviceScheduleAuto": 0,
    "cudaDeviceScheduleSpin": 1,
    "cudaDeviceScheduleYield": 2,
    "cudaDeviceScheduleBlockingSync": 4,
    "cudaDeviceBlockingSync": 4,
    "cudaDeviceScheduleMask": 7,
    "cudaDeviceMapHost": 8,
    "cudaDeviceLmemResizeToMax": 16,
    "cudaDeviceSyncMemops": 128,
    "cudaDeviceMask": 255,
    "cudaArrayDefault": 0,
    "cudaArrayLayered": 1,
    "cudaArraySurfaceLoadStore": 2,
    "cudaArrayCubemap": 4,
    "cudaArrayTextureGather": 8,
    "cudaArrayColorAttachment": 32,
    "cudaArraySparse": 64,
    "cudaArrayDeferredMapping": 128,
    "cudaIpcMemLazyEnablePeerAccess": 1,
    "cudaMemAttachGlobal": 1,
    "cudaMemAttachHost": 2,
    "cudaMemAttachSingle": 4,
    "cudaOccupancyDefault": 0,
    "cudaOccupancyDisableCachingOverride": 1,
    "cudaCpuDeviceId": -1,
    "cudaInvalidDeviceId": -2,
    "cudaInitDeviceFlagsAreValid": 1,
    "cudaArraySparsePropertiesSingleMipTail": 1,
    "cudaMemPoolCreateUsageHwDecompress": 2,
    "CUDA_IPC_HANDLE_SIZE": 64,
    "cudaExternalMemoryDedicated": 1,
    "cudaExternalSemaphoreSignalSkipNvSciBufMemSync": 1,
    "cudaExternalSemaphoreWaitSkipNvSciBufMemSync": 2,
    "cudaNvSciSyncAttrSignal": 1,
    "cudaNvSciSyncAttrWait": 2,
    "cudaDevSmResourceGroupLocalityDomainIdAny": 4294967295,
    "cudaGraphKernelNodePortDefault": 0,
    "cudaGraphKernelNodePortProgrammatic": 1,
    "cudaGraphKernelNodePortLaunchCompletion": 2,
    "cudaStreamAttributeAccessPolicyWindow": 1,
    "cudaStreamAttributeSynchronizationPolicy": 3,
    "cudaStreamAttributeMemSyncDomainMap": 9,
    "cudaStreamAttributeMemSyncDomain": 10,
    "cudaStreamAttributePriority": 8,
    "cudaKernelNodeAttributeAccessPolicyWindow": 1,
    "cudaKernelNodeAttributeCooperative": 2,
    "cudaKernelNodeAttributePriority": 8,
    "cudaKernelNodeAttributeClusterDimension": 4,
    "cudaKernelNodeAttributeClusterSchedulingPolicyPreference": 5,
    "cudaKernelNodeAttributeMemSyncDomainMap": 9,
    "cudaKernelNodeAttributeMemSyncDomain": 10,
    "cudaKernelNodeAttributePreferredSharedMemoryCarveout": 14,
    "cudaKernelNodeAttributeDeviceUpdatableKernelNode": 13,
    "cudaKernelNodeAttributeNvlinkUtilCentricScheduling": 16,
    "cudaSurfaceType1D": 1,
    "cudaSurfaceType2D": 2,
    "cudaSurfaceType3D": 3,
    "cudaSurfaceTypeCubemap": 12,
    "cudaSurfaceType1DLayered": 241,
    "cudaSurfaceType2DLayered": 242,
    "cudaSurfaceTypeCubemapLayered": 252,
    "cudaTextureType1D": 1,
    "cudaTextureType2D": 2,
    "cudaTextureType3D": 3,
    "cudaTextureTypeCubemap": 12,
    "cudaTextureType1DLayered": 241,
    "cudaTextureType2DLayered": 242,
    "cudaTextureTypeCubemapLayered": 252,
    "CUDA_EGL_MAX_PLANES": 3,
}
TYPES = """
    cudaSharedMemoryMode
    cudaError_t
    cudaGraphDependencyType
    cudaGraphInstantiateResult
    cudaLaunchMemSyncDomain
    cudaLaunchAttributePortableClusterMode
    cudaLaunchAttributeID
    cudaAsyncNotificationType
    cudaLogLevel
    cudaDataType
    cudaEmulationStrategy
    cudaEmulationMantissaControl
    cudaEmulationSpecialValuesSupport
    libraryPropertyType
    cudaEglFrameType
    cudaEglResourceLocationFlags
    cudaEglColorFormat
    cudaRoundMode
    cudaChannelFormatKind
    cudaMemoryType
    cudaMemcpyKind
    cudaAccessProperty
    cudaStreamCaptureStatus
    cudaGraphRecaptureStatus
    cudaStreamCaptureMode
    cudaSynchronizationPolicy
    cudaClusterSchedulingPolicy
    cudaStreamUpdateCaptureDependenciesFlags
    cudaUserObjectFlags
    cudaUserObjectRetainFlags
    cudaHostTaskSyncMode
    cudaGraphicsRegisterFlags
    cudaGraphicsMapFlags
    cudaGraphicsCubeFace
    cudaResourceType
    cudaResourceViewFormat
    cudaFuncAttribute
    cudaFuncCache
    cudaSharedMemConfig
    cudaSharedCarveout
    cudaComputeMode
    cudaLimit
    cudaMemoryAdvise
    cudaMemRangeAttribute
    cudaFlushGPUDirectRDMAWritesOptions
    cudaGPUDirectRDMAWritesOrdering
    cudaFlushGPUDirectRDMAWritesScope
    cudaFlushGPUDirectRDMAWritesTarget
    cudaDeviceAttr
    cudaMemPoolAttr
    cudaMemLocationType
    cudaMemAccessFlags
    cudaMemAllocationType
    cudaMemAllocationHandleType
    cudaGraphMemAttributeType
    cudaMemcpyFlags
    cudaMemcpySrcAccessOrder
    cudaMemcpy3DOperandType
    cudaDeviceP2PAttr
    cudaAtomicOperation
    cudaAtomicOperationCapability
    cudaExternalMemoryHandleType
    cudaExternalSemaphoreHandleType
    cudaDevSmResourceGroup_flags
    cudaDevSmResourceSplitByCount_flags
    cudaDevResourceType
    cudaDevWorkqueueConfigScope
    cudaJitOption
    cudaLibraryOption
    cudaJit_CacheMode
    cudaJit_Fallback
    cudaCGScope
    cudaKernelFunctionType
    cudaGraphConditionalHandleFlags
    cudaGraphConditionalNodeType
    cudaGraphNodeType
    cudaGraphChildGraphNodeOwnership
    cudaGraphExecUpdateResult
    cudaGraphKernelNodeField
    cudaGetDriverEntryPointFlags
    cudaDriverEntryPointQueryResult
    cudaGraphDebugDotFlags
    cudaGraphInstantiateFlags
    cudaDeviceNumaConfig
    cudaFabricOpStatusSource
    cudaFabricOpStatusInfo
    cudaSurfaceBoundaryMode
    cudaSurfaceFormatMode
    cudaTextureAddressMode
    cudaTextureFilterMode
    cudaTextureReadMode
    cudaGLDeviceList
    cudaGLMapFlags
    cudaDevResourceDesc_t
    cudaExecutionContext_t
    cudaArray_t
    cudaArray_const_t
    cudaMipmappedArray_t
    cudaMipmappedArray_const_t
    cudaHostFn_t
    cudaStream_t
    cudaEvent_t
    cudaGraphicsResource_t
    cudaExternalMemory_t
    cudaExternalSemaphore_t
    cudaGraph_t
    cudaGraphNode_t
    cudaUserObject_t
    cudaGraphConditionalHandle
    cudaFunction_t
    cudaKernel_t
    cudaLibrary_t
    cudaMemPool_t
    cudaGraphExec_t
    cudaGraphDeviceNode_t
    cudaAsyncCallbackHandle_t
    cudaAsyncCallback
    cudaLogsCallbackHandle
    cudaLogIterator
    cudaSurfaceObject_t
    cudaTextureObject_t
    cudaStreamCallback_t
    cudaGraphRecaptureCallback_t
    cudaLogsCallback_t
    GLenum
    GLuint
    EGLint
    EGLImageKHR
    EGLStreamKHR
    EGLSyncKHR
    cudaEglStreamConnection
    VdpDevice
    VdpVideoSurface
    VdpOutputSurface
    VdpGetProcAddress
    dim3
    cudaChannelFormatDesc
    cudaArraySparseProperties
    cudaArrayMemoryRequirements
    cudaPitchedPtr
    cudaExtent
    cudaPos
    cudaMemcpy3DParms
    cudaMemcpyNodeParams
    cudaMemcpy3DPeerParms
    cudaMemsetParams
    cudaMemsetParamsV2
    cudaAccessPolicyWindow
    cudaHostNodeParams
    cudaHostNodeParamsV2
    cudaResourceDesc
    cudaResourceViewDesc
    cudaPointerAttributes
    cudaFuncAttributes
    cudaMemLocation
    cudaMemAccessDesc
    cudaMemPoolProps
    cudaMemPoolPtrExportData
    cudaMemAllocNodeParams
    cudaMemAllocNodeParamsV2
    cudaMemFreeNodeParams
    cudaMemcpyAttributes
    cudaOffset3D
    cudaMemcpy3DOperand
    cudaMemcpy3DBatchOp
    CUuuid_st
    cudaDeviceProp
    cudaIpcEventHandle_st
    cudaIpcMemHandle_st
    cudaMemFabricHandle_st
    cudaExternalMemoryHandleDesc
    cudaExternalMemoryBufferDesc
    cudaExternalMemoryMipmappedArrayDesc
    cudaExternalSemaphoreHandleDesc
    cudaExternalSemaphoreSignalParams
    cudaExternalSemaphoreWaitParams
    cudaDevSmResource
    cudaDevWorkqueueConfigResource
    cudaDevWorkqueueResource
    cudaDevSmResourceGroupParams_st
    cudaDevResource_st
    cudalibraryHostUniversalFunctionAndDataTable
    cudaKernelNodeParams
    cudaKernelNodeParamsV2
    cudaExternalSemaphoreSignalNodeParams
    cudaExternalSemaphoreSignalNodeParamsV2
    cudaExternalSemaphoreWaitNodeParams
    cudaExternalSemaphoreWaitNodeParamsV2
    cudaConditionalNodeParams
    cudaMemcpyBatchNodeParams
    cudaChildGraphNodeParams
    cudaEventRecordNodeParams
    cudaEventWaitNodeParams
    cudaGraphNodeParams
    cudaGraphEdgeData_st
    cudaGraphInstantiateParams_st
    cudaGraphExecUpdateResultInfo_st
    cudaGraphKernelNodeUpdate
    cudaLaunchMemSyncDomainMap_st
    cudaLaunchAttributeValue
    cudaLaunchAttribute_st
    cudaAsyncNotificationInfo
    cudaTextureDesc
    cudaGraphRecaptureCallbackData
    cudaEglPlaneDesc_st
    cudaEglFrame_st
    CUuuid
    cudaUUID_t
    cudaIpcEventHandle_t
    cudaIpcMemHandle_t
    cudaMemFabricHandle_t
    cudaDevSmResourceGroupParams
    cudaDevResource
    cudaGraphEdgeData
    cudaGraphInstantiateParams
    cudaGraphExecUpdateResultInfo
    cudaLaunchMemSyncDomainMap
    cudaLaunchAttribute
    cudaAsyncNotificationInfo_t
    cudaEglPlaneDesc
    cudaEglFrame
    cudaKernelNodeAttrID
    cudaKernelNodeAttrValue
    cudaStreamAttrID
    cudaStreamAttrValue
    anon_struct0
    anon_struct1
    anon_struct2
    anon_struct3
    anon_struct4
    anon_struct5
    anon_union0
    anon_struct6
    anon_struct7
    anon_struct8
    anon_union3
    anon_struct9
    anon_union4
    anon_struct10
    anon_union5
    anon_struct11
    anon_union6
    anon_struct12
    anon_struct13
    anon_struct14
    anon_union7
    anon_struct15
    anon_struct16
    anon_struct17
    anon_union11
    anon_struct18
    anon_struct19
    anon_struct20
    anon_struct21
    anon_struct22
    anon_struct23
    anon_union12
    anon_union13
"""

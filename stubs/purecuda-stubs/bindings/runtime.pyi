# Written by `python -m codegen`. Change the generator or its rules, not this file.

from collections.abc import Callable, Sequence
from os import PathLike
from typing import Any, ClassVar, Final, TypeAlias

from purecuda._ffi import typing as _t
from purecuda._ffi.enums import Enum as _Enum
from purecuda._ffi.handles import Number as _Number
from purecuda._ffi.handles import Opaque as _Opaque
from purecuda._ffi.structs import Struct as _Struct
from purecuda.bindings import driver as _driver
from purecuda.bindings._manual.runtime import cudaGetDeviceProperties as cudaGetDeviceProperties
from purecuda.bindings._manual.runtime import cudaGetLastError as cudaGetLastError
from purecuda.bindings._manual.runtime import cudaPeekAtLastError as cudaPeekAtLastError
from purecuda.bindings._manual.runtime import getLocalRuntimeVersion as getLocalRuntimeVersion
from purecuda.bindings._manual.runtime import make_cudaExtent as make_cudaExtent
from purecuda.bindings._manual.runtime import make_cudaPitchedPtr as make_cudaPitchedPtr
from purecuda.bindings._manual.runtime import make_cudaPos as make_cudaPos
from purecuda.bindings._manual.sizes import sizeof as sizeof

__all__ = [
    "CUDART_VERSION",
    "CUDA_EGL_MAX_PLANES",
    "CUDA_IPC_HANDLE_SIZE",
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
    "anon_union0",
    "anon_union3",
    "anon_union4",
    "anon_union5",
    "anon_union6",
    "anon_union7",
    "anon_union11",
    "anon_union12",
    "anon_union13",
    "cudaAccessPolicyWindow",
    "cudaAccessProperty",
    "cudaArrayColorAttachment",
    "cudaArrayCubemap",
    "cudaArrayDefault",
    "cudaArrayDeferredMapping",
    "cudaArrayGetInfo",
    "cudaArrayGetMemoryRequirements",
    "cudaArrayGetPlane",
    "cudaArrayGetSparseProperties",
    "cudaArrayLayered",
    "cudaArrayMemoryRequirements",
    "cudaArraySparse",
    "cudaArraySparseProperties",
    "cudaArraySparsePropertiesSingleMipTail",
    "cudaArraySurfaceLoadStore",
    "cudaArrayTextureGather",
    "cudaArray_const_t",
    "cudaArray_t",
    "cudaAsyncCallback",
    "cudaAsyncCallbackHandle_t",
    "cudaAsyncNotificationInfo",
    "cudaAsyncNotificationInfo_t",
    "cudaAsyncNotificationType",
    "cudaAtomicOperation",
    "cudaAtomicOperationCapability",
    "cudaCGScope",
    "cudaChannelFormatDesc",
    "cudaChannelFormatKind",
    "cudaChildGraphNodeParams",
    "cudaChooseDevice",
    "cudaClusterSchedulingPolicy",
    "cudaComputeMode",
    "cudaConditionalNodeParams",
    "cudaCpuDeviceId",
    "cudaCreateChannelDesc",
    "cudaCreateSurfaceObject",
    "cudaCreateTextureObject",
    "cudaCtxResetPersistingL2Cache",
    "cudaDataType",
    "cudaDestroyExternalMemory",
    "cudaDestroyExternalSemaphore",
    "cudaDestroySurfaceObject",
    "cudaDestroyTextureObject",
    "cudaDevResource",
    "cudaDevResourceDesc_t",
    "cudaDevResourceGenerateDesc",
    "cudaDevResourceType",
    "cudaDevResource_st",
    "cudaDevSmResource",
    "cudaDevSmResourceGroupLocalityDomainIdAny",
    "cudaDevSmResourceGroupParams",
    "cudaDevSmResourceGroupParams_st",
    "cudaDevSmResourceGroup_flags",
    "cudaDevSmResourceSplit",
    "cudaDevSmResourceSplitByCount",
    "cudaDevSmResourceSplitByCount_flags",
    "cudaDevWorkqueueConfigResource",
    "cudaDevWorkqueueConfigScope",
    "cudaDevWorkqueueResource",
    "cudaDeviceAttr",
    "cudaDeviceBlockingSync",
    "cudaDeviceCanAccessPeer",
    "cudaDeviceDisablePeerAccess",
    "cudaDeviceEnablePeerAccess",
    "cudaDeviceFlushGPUDirectRDMAWrites",
    "cudaDeviceGetAttribute",
    "cudaDeviceGetByPCIBusId",
    "cudaDeviceGetCacheConfig",
    "cudaDeviceGetDefaultMemPool",
    "cudaDeviceGetDevResource",
    "cudaDeviceGetExecutionCtx",
    "cudaDeviceGetGraphMemAttribute",
    "cudaDeviceGetHostAtomicCapabilities",
    "cudaDeviceGetLimit",
    "cudaDeviceGetMemPool",
    "cudaDeviceGetNvSciSyncAttributes",
    "cudaDeviceGetP2PAtomicCapabilities",
    "cudaDeviceGetP2PAttribute",
    "cudaDeviceGetPCIBusId",
    "cudaDeviceGetSharedMemConfig",
    "cudaDeviceGetStreamPriorityRange",
    "cudaDeviceGetTexture1DLinearMaxWidth",
    "cudaDeviceGraphMemTrim",
    "cudaDeviceLmemResizeToMax",
    "cudaDeviceMapHost",
    "cudaDeviceMask",
    "cudaDeviceNumaConfig",
    "cudaDeviceP2PAttr",
    "cudaDeviceProp",
    "cudaDeviceRegisterAsyncNotification",
    "cudaDeviceReset",
    "cudaDeviceScheduleAuto",
    "cudaDeviceScheduleBlockingSync",
    "cudaDeviceScheduleMask",
    "cudaDeviceScheduleSpin",
    "cudaDeviceScheduleYield",
    "cudaDeviceSetCacheConfig",
    "cudaDeviceSetGraphMemAttribute",
    "cudaDeviceSetLimit",
    "cudaDeviceSetMemPool",
    "cudaDeviceSetSharedMemConfig",
    "cudaDeviceSyncMemops",
    "cudaDeviceSynchronize",
    "cudaDeviceUnregisterAsyncNotification",
    "cudaDriverEntryPointQueryResult",
    "cudaDriverGetVersion",
    "cudaEGLStreamConsumerAcquireFrame",
    "cudaEGLStreamConsumerConnect",
    "cudaEGLStreamConsumerConnectWithFlags",
    "cudaEGLStreamConsumerDisconnect",
    "cudaEGLStreamConsumerReleaseFrame",
    "cudaEGLStreamProducerConnect",
    "cudaEGLStreamProducerDisconnect",
    "cudaEGLStreamProducerPresentFrame",
    "cudaEGLStreamProducerReturnFrame",
    "cudaEglColorFormat",
    "cudaEglFrame",
    "cudaEglFrameType",
    "cudaEglFrame_st",
    "cudaEglPlaneDesc",
    "cudaEglPlaneDesc_st",
    "cudaEglResourceLocationFlags",
    "cudaEglStreamConnection",
    "cudaEmulationMantissaControl",
    "cudaEmulationSpecialValuesSupport",
    "cudaEmulationStrategy",
    "cudaError_t",
    "cudaEventBlockingSync",
    "cudaEventCreate",
    "cudaEventCreateFromEGLSync",
    "cudaEventCreateWithFlags",
    "cudaEventDefault",
    "cudaEventDestroy",
    "cudaEventDisableTiming",
    "cudaEventElapsedTime",
    "cudaEventInterprocess",
    "cudaEventQuery",
    "cudaEventRecord",
    "cudaEventRecordDefault",
    "cudaEventRecordExternal",
    "cudaEventRecordNodeParams",
    "cudaEventRecordWithFlags",
    "cudaEventSynchronize",
    "cudaEventWaitDefault",
    "cudaEventWaitExternal",
    "cudaEventWaitNodeParams",
    "cudaEvent_t",
    "cudaExecutionContext_t",
    "cudaExecutionCtxDestroy",
    "cudaExecutionCtxGetDevResource",
    "cudaExecutionCtxGetDevice",
    "cudaExecutionCtxGetId",
    "cudaExecutionCtxRecordEvent",
    "cudaExecutionCtxStreamCreate",
    "cudaExecutionCtxSynchronize",
    "cudaExecutionCtxWaitEvent",
    "cudaExtent",
    "cudaExternalMemoryBufferDesc",
    "cudaExternalMemoryDedicated",
    "cudaExternalMemoryGetMappedBuffer",
    "cudaExternalMemoryGetMappedMipmappedArray",
    "cudaExternalMemoryHandleDesc",
    "cudaExternalMemoryHandleType",
    "cudaExternalMemoryMipmappedArrayDesc",
    "cudaExternalMemory_t",
    "cudaExternalSemaphoreHandleDesc",
    "cudaExternalSemaphoreHandleType",
    "cudaExternalSemaphoreSignalNodeParams",
    "cudaExternalSemaphoreSignalNodeParamsV2",
    "cudaExternalSemaphoreSignalParams",
    "cudaExternalSemaphoreSignalSkipNvSciBufMemSync",
    "cudaExternalSemaphoreWaitNodeParams",
    "cudaExternalSemaphoreWaitNodeParamsV2",
    "cudaExternalSemaphoreWaitParams",
    "cudaExternalSemaphoreWaitSkipNvSciBufMemSync",
    "cudaExternalSemaphore_t",
    "cudaFabricOpStatusInfo",
    "cudaFabricOpStatusSource",
    "cudaFlushGPUDirectRDMAWritesOptions",
    "cudaFlushGPUDirectRDMAWritesScope",
    "cudaFlushGPUDirectRDMAWritesTarget",
    "cudaFree",
    "cudaFreeArray",
    "cudaFreeAsync",
    "cudaFreeHost",
    "cudaFreeMipmappedArray",
    "cudaFuncAttribute",
    "cudaFuncAttributes",
    "cudaFuncCache",
    "cudaFuncGetAttributes",
    "cudaFuncGetParamCount",
    "cudaFuncSetAttribute",
    "cudaFuncSetCacheConfig",
    "cudaFuncSetSharedMemConfig",
    "cudaFunction_t",
    "cudaGLDeviceList",
    "cudaGLGetDevices",
    "cudaGLMapFlags",
    "cudaGPUDirectRDMAWritesOrdering",
    "cudaGetChannelDesc",
    "cudaGetDevice",
    "cudaGetDeviceCount",
    "cudaGetDeviceFlags",
    "cudaGetDeviceProperties",
    "cudaGetDriverEntryPoint",
    "cudaGetDriverEntryPointByVersion",
    "cudaGetDriverEntryPointFlags",
    "cudaGetErrorName",
    "cudaGetErrorString",
    "cudaGetExportTable",
    "cudaGetKernel",
    "cudaGetLastError",
    "cudaGetMipmappedArrayLevel",
    "cudaGetSurfaceObjectResourceDesc",
    "cudaGetTextureObjectResourceDesc",
    "cudaGetTextureObjectResourceViewDesc",
    "cudaGetTextureObjectTextureDesc",
    "cudaGraphAddChildGraphNode",
    "cudaGraphAddDependencies",
    "cudaGraphAddEmptyNode",
    "cudaGraphAddEventRecordNode",
    "cudaGraphAddEventWaitNode",
    "cudaGraphAddExternalSemaphoresSignalNode",
    "cudaGraphAddExternalSemaphoresWaitNode",
    "cudaGraphAddHostNode",
    "cudaGraphAddKernelNode",
    "cudaGraphAddMemAllocNode",
    "cudaGraphAddMemFreeNode",
    "cudaGraphAddMemcpyNode",
    "cudaGraphAddMemcpyNode1D",
    "cudaGraphAddMemsetNode",
    "cudaGraphAddNode",
    "cudaGraphChildGraphNodeGetGraph",
    "cudaGraphChildGraphNodeOwnership",
    "cudaGraphClone",
    "cudaGraphConditionalHandle",
    "cudaGraphConditionalHandleCreate",
    "cudaGraphConditionalHandleCreate_v2",
    "cudaGraphConditionalHandleFlags",
    "cudaGraphConditionalNodeType",
    "cudaGraphCreate",
    "cudaGraphDebugDotFlags",
    "cudaGraphDebugDotPrint",
    "cudaGraphDependencyType",
    "cudaGraphDestroy",
    "cudaGraphDestroyNode",
    "cudaGraphDeviceNode_t",
    "cudaGraphEdgeData",
    "cudaGraphEdgeData_st",
    "cudaGraphEventRecordNodeGetEvent",
    "cudaGraphEventRecordNodeSetEvent",
    "cudaGraphEventWaitNodeGetEvent",
    "cudaGraphEventWaitNodeSetEvent",
    "cudaGraphExecChildGraphNodeSetParams",
    "cudaGraphExecDestroy",
    "cudaGraphExecEventRecordNodeSetEvent",
    "cudaGraphExecEventWaitNodeSetEvent",
    "cudaGraphExecExternalSemaphoresSignalNodeSetParams",
    "cudaGraphExecExternalSemaphoresWaitNodeSetParams",
    "cudaGraphExecGetFlags",
    "cudaGraphExecGetId",
    "cudaGraphExecHostNodeSetParams",
    "cudaGraphExecKernelNodeSetParams",
    "cudaGraphExecMemcpyNodeSetParams",
    "cudaGraphExecMemcpyNodeSetParams1D",
    "cudaGraphExecMemsetNodeSetParams",
    "cudaGraphExecNodeSetParams",
    "cudaGraphExecUpdate",
    "cudaGraphExecUpdateResult",
    "cudaGraphExecUpdateResultInfo",
    "cudaGraphExecUpdateResultInfo_st",
    "cudaGraphExec_t",
    "cudaGraphExternalSemaphoresSignalNodeGetParams",
    "cudaGraphExternalSemaphoresSignalNodeSetParams",
    "cudaGraphExternalSemaphoresWaitNodeGetParams",
    "cudaGraphExternalSemaphoresWaitNodeSetParams",
    "cudaGraphGetEdges",
    "cudaGraphGetId",
    "cudaGraphGetNodes",
    "cudaGraphGetRootNodes",
    "cudaGraphHostNodeGetParams",
    "cudaGraphHostNodeSetParams",
    "cudaGraphInstantiate",
    "cudaGraphInstantiateFlags",
    "cudaGraphInstantiateParams",
    "cudaGraphInstantiateParams_st",
    "cudaGraphInstantiateResult",
    "cudaGraphInstantiateWithFlags",
    "cudaGraphInstantiateWithParams",
    "cudaGraphKernelNodeCopyAttributes",
    "cudaGraphKernelNodeField",
    "cudaGraphKernelNodeGetAttribute",
    "cudaGraphKernelNodeGetParams",
    "cudaGraphKernelNodePortDefault",
    "cudaGraphKernelNodePortLaunchCompletion",
    "cudaGraphKernelNodePortProgrammatic",
    "cudaGraphKernelNodeSetAttribute",
    "cudaGraphKernelNodeSetParams",
    "cudaGraphKernelNodeUpdate",
    "cudaGraphLaunch",
    "cudaGraphMemAllocNodeGetParams",
    "cudaGraphMemAttributeType",
    "cudaGraphMemFreeNodeGetParams",
    "cudaGraphMemcpyNodeGetParams",
    "cudaGraphMemcpyNodeSetParams",
    "cudaGraphMemcpyNodeSetParams1D",
    "cudaGraphMemsetNodeGetParams",
    "cudaGraphMemsetNodeSetParams",
    "cudaGraphNodeFindInClone",
    "cudaGraphNodeGetContainingGraph",
    "cudaGraphNodeGetDependencies",
    "cudaGraphNodeGetDependentNodes",
    "cudaGraphNodeGetEnabled",
    "cudaGraphNodeGetLocalId",
    "cudaGraphNodeGetParams",
    "cudaGraphNodeGetToolsId",
    "cudaGraphNodeGetType",
    "cudaGraphNodeParams",
    "cudaGraphNodeSetEnabled",
    "cudaGraphNodeSetParams",
    "cudaGraphNodeType",
    "cudaGraphNode_t",
    "cudaGraphRecaptureCallbackData",
    "cudaGraphRecaptureCallback_t",
    "cudaGraphRecaptureStatus",
    "cudaGraphReleaseUserObject",
    "cudaGraphRemoveDependencies",
    "cudaGraphRetainUserObject",
    "cudaGraphUpload",
    "cudaGraph_t",
    "cudaGraphicsCubeFace",
    "cudaGraphicsEGLRegisterImage",
    "cudaGraphicsGLRegisterBuffer",
    "cudaGraphicsGLRegisterImage",
    "cudaGraphicsMapFlags",
    "cudaGraphicsMapResources",
    "cudaGraphicsRegisterFlags",
    "cudaGraphicsResourceGetMappedEglFrame",
    "cudaGraphicsResourceGetMappedMipmappedArray",
    "cudaGraphicsResourceGetMappedPointer",
    "cudaGraphicsResourceSetMapFlags",
    "cudaGraphicsResource_t",
    "cudaGraphicsSubResourceGetMappedArray",
    "cudaGraphicsUnmapResources",
    "cudaGraphicsUnregisterResource",
    "cudaGraphicsVDPAURegisterOutputSurface",
    "cudaGraphicsVDPAURegisterVideoSurface",
    "cudaGreenCtxCreate",
    "cudaHostAlloc",
    "cudaHostAllocDefault",
    "cudaHostAllocMapped",
    "cudaHostAllocPortable",
    "cudaHostAllocWriteCombined",
    "cudaHostFn_t",
    "cudaHostGetDevicePointer",
    "cudaHostGetFlags",
    "cudaHostNodeParams",
    "cudaHostNodeParamsV2",
    "cudaHostRegister",
    "cudaHostRegisterDefault",
    "cudaHostRegisterIoMemory",
    "cudaHostRegisterMapped",
    "cudaHostRegisterPortable",
    "cudaHostRegisterReadOnly",
    "cudaHostTaskSyncMode",
    "cudaHostUnregister",
    "cudaImportExternalMemory",
    "cudaImportExternalSemaphore",
    "cudaInitDevice",
    "cudaInitDeviceFlagsAreValid",
    "cudaInvalidDeviceId",
    "cudaIpcCloseMemHandle",
    "cudaIpcEventHandle_st",
    "cudaIpcEventHandle_t",
    "cudaIpcGetEventHandle",
    "cudaIpcGetMemHandle",
    "cudaIpcMemHandle_st",
    "cudaIpcMemHandle_t",
    "cudaIpcMemLazyEnablePeerAccess",
    "cudaIpcOpenEventHandle",
    "cudaIpcOpenMemHandle",
    "cudaJitOption",
    "cudaJit_CacheMode",
    "cudaJit_Fallback",
    "cudaKernelFunctionType",
    "cudaKernelNodeAttrID",
    "cudaKernelNodeAttrValue",
    "cudaKernelNodeAttributeAccessPolicyWindow",
    "cudaKernelNodeAttributeClusterDimension",
    "cudaKernelNodeAttributeClusterSchedulingPolicyPreference",
    "cudaKernelNodeAttributeCooperative",
    "cudaKernelNodeAttributeDeviceUpdatableKernelNode",
    "cudaKernelNodeAttributeMemSyncDomain",
    "cudaKernelNodeAttributeMemSyncDomainMap",
    "cudaKernelNodeAttributeNvlinkUtilCentricScheduling",
    "cudaKernelNodeAttributePreferredSharedMemoryCarveout",
    "cudaKernelNodeAttributePriority",
    "cudaKernelNodeParams",
    "cudaKernelNodeParamsV2",
    "cudaKernelSetAttributeForDevice",
    "cudaKernel_t",
    "cudaLaunchAttribute",
    "cudaLaunchAttributeID",
    "cudaLaunchAttributePortableClusterMode",
    "cudaLaunchAttributeValue",
    "cudaLaunchAttribute_st",
    "cudaLaunchHostFunc",
    "cudaLaunchHostFunc_v2",
    "cudaLaunchMemSyncDomain",
    "cudaLaunchMemSyncDomainMap",
    "cudaLaunchMemSyncDomainMap_st",
    "cudaLibraryEnumerateKernels",
    "cudaLibraryGetGlobal",
    "cudaLibraryGetKernel",
    "cudaLibraryGetKernelCount",
    "cudaLibraryGetManaged",
    "cudaLibraryGetUnifiedFunction",
    "cudaLibraryLoadData",
    "cudaLibraryLoadFromFile",
    "cudaLibraryOption",
    "cudaLibraryUnload",
    "cudaLibrary_t",
    "cudaLimit",
    "cudaLogIterator",
    "cudaLogLevel",
    "cudaLogsCallbackHandle",
    "cudaLogsCallback_t",
    "cudaLogsCurrent",
    "cudaLogsDumpToFile",
    "cudaLogsDumpToMemory",
    "cudaLogsRegisterCallback",
    "cudaLogsUnregisterCallback",
    "cudaMalloc",
    "cudaMalloc3D",
    "cudaMalloc3DArray",
    "cudaMallocArray",
    "cudaMallocAsync",
    "cudaMallocFromPoolAsync",
    "cudaMallocHost",
    "cudaMallocManaged",
    "cudaMallocMipmappedArray",
    "cudaMallocPitch",
    "cudaMemAccessDesc",
    "cudaMemAccessFlags",
    "cudaMemAdvise",
    "cudaMemAllocNodeParams",
    "cudaMemAllocNodeParamsV2",
    "cudaMemAllocationHandleType",
    "cudaMemAllocationType",
    "cudaMemAttachGlobal",
    "cudaMemAttachHost",
    "cudaMemAttachSingle",
    "cudaMemDiscardAndPrefetchBatchAsync",
    "cudaMemDiscardBatchAsync",
    "cudaMemFabricHandle_st",
    "cudaMemFabricHandle_t",
    "cudaMemFreeNodeParams",
    "cudaMemGetDefaultMemPool",
    "cudaMemGetInfo",
    "cudaMemGetLocationInfo",
    "cudaMemGetMemPool",
    "cudaMemLocation",
    "cudaMemLocationType",
    "cudaMemPoolAttr",
    "cudaMemPoolCreate",
    "cudaMemPoolCreateUsageHwDecompress",
    "cudaMemPoolDestroy",
    "cudaMemPoolExportPointer",
    "cudaMemPoolExportToShareableHandle",
    "cudaMemPoolGetAccess",
    "cudaMemPoolGetAttribute",
    "cudaMemPoolImportFromShareableHandle",
    "cudaMemPoolImportPointer",
    "cudaMemPoolProps",
    "cudaMemPoolPtrExportData",
    "cudaMemPoolSetAccess",
    "cudaMemPoolSetAttribute",
    "cudaMemPoolTrimTo",
    "cudaMemPool_t",
    "cudaMemPrefetchAsync",
    "cudaMemPrefetchBatchAsync",
    "cudaMemRangeAttribute",
    "cudaMemRangeGetAttribute",
    "cudaMemRangeGetAttributes",
    "cudaMemSetMemPool",
    "cudaMemcpy",
    "cudaMemcpy2D",
    "cudaMemcpy2DArrayToArray",
    "cudaMemcpy2DAsync",
    "cudaMemcpy2DFromArray",
    "cudaMemcpy2DFromArrayAsync",
    "cudaMemcpy2DToArray",
    "cudaMemcpy2DToArrayAsync",
    "cudaMemcpy3D",
    "cudaMemcpy3DAsync",
    "cudaMemcpy3DBatchAsync",
    "cudaMemcpy3DBatchOp",
    "cudaMemcpy3DOperand",
    "cudaMemcpy3DOperandType",
    "cudaMemcpy3DParms",
    "cudaMemcpy3DPeer",
    "cudaMemcpy3DPeerAsync",
    "cudaMemcpy3DPeerParms",
    "cudaMemcpy3DWithAttributesAsync",
    "cudaMemcpyArrayToArray",
    "cudaMemcpyAsync",
    "cudaMemcpyAttributes",
    "cudaMemcpyBatchAsync",
    "cudaMemcpyBatchNodeParams",
    "cudaMemcpyFlags",
    "cudaMemcpyFromArray",
    "cudaMemcpyFromArrayAsync",
    "cudaMemcpyKind",
    "cudaMemcpyNodeParams",
    "cudaMemcpyPeer",
    "cudaMemcpyPeerAsync",
    "cudaMemcpySrcAccessOrder",
    "cudaMemcpyToArray",
    "cudaMemcpyToArrayAsync",
    "cudaMemcpyWithAttributesAsync",
    "cudaMemoryAdvise",
    "cudaMemoryType",
    "cudaMemset",
    "cudaMemset2D",
    "cudaMemset2DAsync",
    "cudaMemset3D",
    "cudaMemset3DAsync",
    "cudaMemsetAsync",
    "cudaMemsetParams",
    "cudaMemsetParamsV2",
    "cudaMipmappedArrayGetMemoryRequirements",
    "cudaMipmappedArrayGetSparseProperties",
    "cudaMipmappedArray_const_t",
    "cudaMipmappedArray_t",
    "cudaNvSciSyncAttrSignal",
    "cudaNvSciSyncAttrWait",
    "cudaOccupancyAvailableDynamicSMemPerBlock",
    "cudaOccupancyDefault",
    "cudaOccupancyDisableCachingOverride",
    "cudaOccupancyMaxActiveBlocksPerMultiprocessor",
    "cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags",
    "cudaOffset3D",
    "cudaPeekAtLastError",
    "cudaPeerAccessDefault",
    "cudaPitchedPtr",
    "cudaPointerAttributes",
    "cudaPointerGetAttributes",
    "cudaPos",
    "cudaProfilerStart",
    "cudaProfilerStop",
    "cudaResourceDesc",
    "cudaResourceType",
    "cudaResourceViewDesc",
    "cudaResourceViewFormat",
    "cudaRoundMode",
    "cudaRuntimeGetVersion",
    "cudaSetDevice",
    "cudaSetDeviceFlags",
    "cudaSharedCarveout",
    "cudaSharedMemConfig",
    "cudaSharedMemoryMode",
    "cudaSignalExternalSemaphoresAsync",
    "cudaStreamAddCallback",
    "cudaStreamAttachMemAsync",
    "cudaStreamAttrID",
    "cudaStreamAttrValue",
    "cudaStreamAttributeAccessPolicyWindow",
    "cudaStreamAttributeMemSyncDomain",
    "cudaStreamAttributeMemSyncDomainMap",
    "cudaStreamAttributePriority",
    "cudaStreamAttributeSynchronizationPolicy",
    "cudaStreamBeginCapture",
    "cudaStreamBeginCaptureToGraph",
    "cudaStreamBeginRecaptureToGraph",
    "cudaStreamCallback_t",
    "cudaStreamCaptureMode",
    "cudaStreamCaptureStatus",
    "cudaStreamCopyAttributes",
    "cudaStreamCreate",
    "cudaStreamCreateWithFlags",
    "cudaStreamCreateWithPriority",
    "cudaStreamDefault",
    "cudaStreamDestroy",
    "cudaStreamEndCapture",
    "cudaStreamGetAttribute",
    "cudaStreamGetCaptureInfo",
    "cudaStreamGetDevResource",
    "cudaStreamGetDevice",
    "cudaStreamGetFlags",
    "cudaStreamGetId",
    "cudaStreamGetPriority",
    "cudaStreamIsCapturing",
    "cudaStreamLegacy",
    "cudaStreamNonBlocking",
    "cudaStreamPerThread",
    "cudaStreamQuery",
    "cudaStreamSetAttribute",
    "cudaStreamSynchronize",
    "cudaStreamUpdateCaptureDependencies",
    "cudaStreamUpdateCaptureDependenciesFlags",
    "cudaStreamWaitEvent",
    "cudaStream_t",
    "cudaSurfaceBoundaryMode",
    "cudaSurfaceFormatMode",
    "cudaSurfaceObject_t",
    "cudaSurfaceType1D",
    "cudaSurfaceType1DLayered",
    "cudaSurfaceType2D",
    "cudaSurfaceType2DLayered",
    "cudaSurfaceType3D",
    "cudaSurfaceTypeCubemap",
    "cudaSurfaceTypeCubemapLayered",
    "cudaSynchronizationPolicy",
    "cudaTextureAddressMode",
    "cudaTextureDesc",
    "cudaTextureFilterMode",
    "cudaTextureObject_t",
    "cudaTextureReadMode",
    "cudaTextureType1D",
    "cudaTextureType1DLayered",
    "cudaTextureType2D",
    "cudaTextureType2DLayered",
    "cudaTextureType3D",
    "cudaTextureTypeCubemap",
    "cudaTextureTypeCubemapLayered",
    "cudaThreadExchangeStreamCaptureMode",
    "cudaUUID_t",
    "cudaUserObjectCreate",
    "cudaUserObjectFlags",
    "cudaUserObjectRelease",
    "cudaUserObjectRetain",
    "cudaUserObjectRetainFlags",
    "cudaUserObject_t",
    "cudaVDPAUGetDevice",
    "cudaVDPAUSetVDPAUDevice",
    "cudaWaitExternalSemaphoresAsync",
    "cudalibraryHostUniversalFunctionAndDataTable",
    "dim3",
    "getLocalRuntimeVersion",
    "libraryPropertyType",
    "make_cudaExtent",
    "make_cudaPitchedPtr",
    "make_cudaPos",
    "sizeof",
]
CUDART_VERSION: Final = 13050
cudaHostAllocDefault: Final = 0
cudaHostAllocPortable: Final = 1
cudaHostAllocMapped: Final = 2
cudaHostAllocWriteCombined: Final = 4
cudaHostRegisterDefault: Final = 0
cudaHostRegisterPortable: Final = 1
cudaHostRegisterMapped: Final = 2
cudaHostRegisterIoMemory: Final = 4
cudaHostRegisterReadOnly: Final = 8
cudaPeerAccessDefault: Final = 0
cudaStreamDefault: Final = 0
cudaStreamNonBlocking: Final = 1
cudaStreamLegacy: Final = 1
cudaStreamPerThread: Final = 2
cudaEventDefault: Final = 0
cudaEventBlockingSync: Final = 1
cudaEventDisableTiming: Final = 2
cudaEventInterprocess: Final = 4
cudaEventRecordDefault: Final = 0
cudaEventRecordExternal: Final = 1
cudaEventWaitDefault: Final = 0
cudaEventWaitExternal: Final = 1
cudaDeviceScheduleAuto: Final = 0
cudaDeviceScheduleSpin: Final = 1
cudaDeviceScheduleYield: Final = 2
cudaDeviceScheduleBlockingSync: Final = 4
cudaDeviceBlockingSync: Final = 4
cudaDeviceScheduleMask: Final = 7
cudaDeviceMapHost: Final = 8
cudaDeviceLmemResizeToMax: Final = 16
cudaDeviceSyncMemops: Final = 128
cudaDeviceMask: Final = 255
cudaArrayDefault: Final = 0
cudaArrayLayered: Final = 1
cudaArraySurfaceLoadStore: Final = 2
cudaArrayCubemap: Final = 4
cudaArrayTextureGather: Final = 8
cudaArrayColorAttachment: Final = 32
cudaArraySparse: Final = 64
cudaArrayDeferredMapping: Final = 128
cudaIpcMemLazyEnablePeerAccess: Final = 1
cudaMemAttachGlobal: Final = 1
cudaMemAttachHost: Final = 2
cudaMemAttachSingle: Final = 4
cudaOccupancyDefault: Final = 0
cudaOccupancyDisableCachingOverride: Final = 1
cudaCpuDeviceId: Final = -1
cudaInvalidDeviceId: Final = -2
cudaInitDeviceFlagsAreValid: Final = 1
cudaArraySparsePropertiesSingleMipTail: Final = 1
cudaMemPoolCreateUsageHwDecompress: Final = 2
CUDA_IPC_HANDLE_SIZE: Final = 64
cudaExternalMemoryDedicated: Final = 1
cudaExternalSemaphoreSignalSkipNvSciBufMemSync: Final = 1
cudaExternalSemaphoreWaitSkipNvSciBufMemSync: Final = 2
cudaNvSciSyncAttrSignal: Final = 1
cudaNvSciSyncAttrWait: Final = 2
cudaDevSmResourceGroupLocalityDomainIdAny: Final = 4294967295
cudaGraphKernelNodePortDefault: Final = 0
cudaGraphKernelNodePortProgrammatic: Final = 1
cudaGraphKernelNodePortLaunchCompletion: Final = 2
cudaStreamAttributeAccessPolicyWindow: Final = 1
cudaStreamAttributeSynchronizationPolicy: Final = 3
cudaStreamAttributeMemSyncDomainMap: Final = 9
cudaStreamAttributeMemSyncDomain: Final = 10
cudaStreamAttributePriority: Final = 8
cudaKernelNodeAttributeAccessPolicyWindow: Final = 1
cudaKernelNodeAttributeCooperative: Final = 2
cudaKernelNodeAttributePriority: Final = 8
cudaKernelNodeAttributeClusterDimension: Final = 4
cudaKernelNodeAttributeClusterSchedulingPolicyPreference: Final = 5
cudaKernelNodeAttributeMemSyncDomainMap: Final = 9
cudaKernelNodeAttributeMemSyncDomain: Final = 10
cudaKernelNodeAttributePreferredSharedMemoryCarveout: Final = 14
cudaKernelNodeAttributeDeviceUpdatableKernelNode: Final = 13
cudaKernelNodeAttributeNvlinkUtilCentricScheduling: Final = 16
cudaSurfaceType1D: Final = 1
cudaSurfaceType2D: Final = 2
cudaSurfaceType3D: Final = 3
cudaSurfaceTypeCubemap: Final = 12
cudaSurfaceType1DLayered: Final = 241
cudaSurfaceType2DLayered: Final = 242
cudaSurfaceTypeCubemapLayered: Final = 252
cudaTextureType1D: Final = 1
cudaTextureType2D: Final = 2
cudaTextureType3D: Final = 3
cudaTextureTypeCubemap: Final = 12
cudaTextureType1DLayered: Final = 241
cudaTextureType2DLayered: Final = 242
cudaTextureTypeCubemapLayered: Final = 252
CUDA_EGL_MAX_PLANES: Final = 3
_cudaEvent_tLike: TypeAlias = _driver.CUevent | cudaEvent_t | _t.RawHandle | None
_cudaAsyncCallbackLike: TypeAlias = (
    _driver.CUasyncCallback
    | cudaAsyncCallback
    | Callable[[cudaAsyncNotificationInfo_t, Any, cudaAsyncCallbackHandle_t], object]
    | _t.CFunction
    | _t.RawHandle
    | None
)
_cudaAsyncCallbackHandle_tLike: TypeAlias = (
    _driver.CUasyncCallbackHandle | cudaAsyncCallbackHandle_t | _t.RawHandle | None
)
_cudaMemPool_tLike: TypeAlias = _driver.CUmemoryPool | cudaMemPool_t | _t.RawHandle | None
_cudaStream_tLike: TypeAlias = _driver.CUstream | cudaStream_t | _t.RawHandle | None
_cudaStreamCallback_tLike: TypeAlias = (
    _driver.CUstreamCallback
    | cudaStreamCallback_t
    | Callable[[cudaStream_t, cudaError_t, Any], object]
    | _t.CFunction
    | _t.RawHandle
    | None
)
_cudaGraph_tLike: TypeAlias = _driver.CUgraph | cudaGraph_t | _t.RawHandle | None
_cudaGraphNode_tLike: TypeAlias = _driver.CUgraphNode | cudaGraphNode_t | _t.RawHandle | None
_cudaExternalMemory_tLike: TypeAlias = _driver.CUexternalMemory | cudaExternalMemory_t | _t.RawHandle | None
_cudaExternalSemaphore_tLike: TypeAlias = _driver.CUexternalSemaphore | cudaExternalSemaphore_t | _t.RawHandle | None
_cudaHostFn_tLike: TypeAlias = (
    _driver.CUhostFn | cudaHostFn_t | Callable[[Any], object] | _t.CFunction | _t.RawHandle | None
)
_cudaArray_tLike: TypeAlias = _driver.CUarray | cudaArray_t | cudaArray_const_t | _t.RawHandle | None
_cudaMipmappedArray_tLike: TypeAlias = (
    _driver.CUmipmappedArray | cudaMipmappedArray_t | cudaMipmappedArray_const_t | _t.RawHandle | None
)
_cudaMipmappedArray_const_tLike: TypeAlias = (
    _driver.CUmipmappedArray | cudaMipmappedArray_t | cudaMipmappedArray_const_t | _t.RawHandle | None
)
_cudaArray_const_tLike: TypeAlias = _driver.CUarray | cudaArray_t | cudaArray_const_t | _t.RawHandle | None
_cudaGraphicsResource_tLike: TypeAlias = _driver.CUgraphicsResource | cudaGraphicsResource_t | _t.RawHandle | None
_cudaTextureObject_tLike: TypeAlias = (
    _driver.CUtexObject_v1 | _driver.CUtexObject | cudaTextureObject_t | _t.RawHandle | _t.Address | None
)
_cudaSurfaceObject_tLike: TypeAlias = (
    _driver.CUsurfObject_v1 | _driver.CUsurfObject | cudaSurfaceObject_t | _t.RawHandle | _t.Address | None
)
_cudaLogsCallback_tLike: TypeAlias = (
    _driver.CUlogsCallback
    | cudaLogsCallback_t
    | Callable[[Any, cudaLogLevel, bytes, int], object]
    | _t.CFunction
    | _t.RawHandle
    | None
)
_cudaLogsCallbackHandleLike: TypeAlias = _driver.CUlogsCallbackHandle | cudaLogsCallbackHandle | _t.RawHandle | None
_cudaLogIteratorLike: TypeAlias = _driver.CUlogIterator | cudaLogIterator | _t.RawHandle | None
_cudaGraphExec_tLike: TypeAlias = _driver.CUgraphExec | cudaGraphExec_t | _t.RawHandle | None
_cudaUserObject_tLike: TypeAlias = _driver.CUuserObject | cudaUserObject_t | _t.RawHandle | None
_cudaExecutionContext_tLike: TypeAlias = (
    _driver.CUcontext | _driver.CUgreenCtx | cudaExecutionContext_t | _t.RawHandle | None
)
_cudaLibrary_tLike: TypeAlias = _driver.CUlibrary | cudaLibrary_t | _t.RawHandle | None
_cudaKernel_tLike: TypeAlias = (
    _driver.CUfunction | _driver.CUkernel | cudaFunction_t | cudaKernel_t | _t.RawHandle | None
)
_cudaDevResourceDesc_tLike: TypeAlias = _driver.CUdevResourceDesc | cudaDevResourceDesc_t | _t.RawHandle | None
_EGLImageKHRLike: TypeAlias = _driver.EGLImageKHR | EGLImageKHR | _t.RawHandle | None
_EGLStreamKHRLike: TypeAlias = _driver.EGLStreamKHR | EGLStreamKHR | _t.RawHandle | None
_cudaEglStreamConnectionLike: TypeAlias = _driver.CUeglStreamConnection | cudaEglStreamConnection | _t.RawHandle | None
_EGLSyncKHRLike: TypeAlias = _driver.EGLSyncKHR | EGLSyncKHR | _t.RawHandle | None
_VdpDeviceLike: TypeAlias = _driver.VdpDevice | VdpDevice | _t.RawHandle | None
_VdpVideoSurfaceLike: TypeAlias = _driver.VdpVideoSurface | VdpVideoSurface | _t.RawHandle | None
_VdpOutputSurfaceLike: TypeAlias = _driver.VdpOutputSurface | VdpOutputSurface | _t.RawHandle | None
_cudaFunction_tLike: TypeAlias = (
    _driver.CUfunction | _driver.CUkernel | cudaFunction_t | cudaKernel_t | _t.RawHandle | None
)
_cudaGraphConditionalHandleLike: TypeAlias = (
    _driver.CUgraphConditionalHandle | cudaGraphConditionalHandle | _t.RawHandle | _t.Address | None
)
_cudaGraphDeviceNode_tLike: TypeAlias = _driver.CUgraphDeviceNode | cudaGraphDeviceNode_t | _t.RawHandle | None
_cudaGraphRecaptureCallback_tLike: TypeAlias = (
    cudaGraphRecaptureCallback_t
    | Callable[[Any, cudaGraphNode_t, cudaGraphNodeParams, cudaGraphNodeParams, cudaGraphRecaptureStatus], int | None]
    | _t.CFunction
    | _t.RawHandle
    | None
)

class cudaSharedMemoryMode(_Enum):
    cudaSharedMemoryModeDefault: ClassVar[cudaSharedMemoryMode]
    cudaSharedMemoryModeRequirePortable: ClassVar[cudaSharedMemoryMode]
    cudaSharedMemoryModeAllowNonPortable: ClassVar[cudaSharedMemoryMode]
    cudaSharedMemoryModeAllowOversizedSharedMemory: ClassVar[cudaSharedMemoryMode]
    cudaSharedMemoryModePreferOversizedSharedMemory: ClassVar[cudaSharedMemoryMode]

class cudaError_t(_Enum):
    cudaSuccess: ClassVar[cudaError_t]
    cudaErrorInvalidValue: ClassVar[cudaError_t]
    cudaErrorMemoryAllocation: ClassVar[cudaError_t]
    cudaErrorInitializationError: ClassVar[cudaError_t]
    cudaErrorCudartUnloading: ClassVar[cudaError_t]
    cudaErrorProfilerDisabled: ClassVar[cudaError_t]
    cudaErrorProfilerNotInitialized: ClassVar[cudaError_t]
    cudaErrorProfilerAlreadyStarted: ClassVar[cudaError_t]
    cudaErrorProfilerAlreadyStopped: ClassVar[cudaError_t]
    cudaErrorInvalidConfiguration: ClassVar[cudaError_t]
    cudaErrorVersionTranslation: ClassVar[cudaError_t]
    cudaErrorInvalidPitchValue: ClassVar[cudaError_t]
    cudaErrorInvalidSymbol: ClassVar[cudaError_t]
    cudaErrorInvalidHostPointer: ClassVar[cudaError_t]
    cudaErrorInvalidDevicePointer: ClassVar[cudaError_t]
    cudaErrorInvalidTexture: ClassVar[cudaError_t]
    cudaErrorInvalidTextureBinding: ClassVar[cudaError_t]
    cudaErrorInvalidChannelDescriptor: ClassVar[cudaError_t]
    cudaErrorInvalidMemcpyDirection: ClassVar[cudaError_t]
    cudaErrorAddressOfConstant: ClassVar[cudaError_t]
    cudaErrorTextureFetchFailed: ClassVar[cudaError_t]
    cudaErrorTextureNotBound: ClassVar[cudaError_t]
    cudaErrorSynchronizationError: ClassVar[cudaError_t]
    cudaErrorInvalidFilterSetting: ClassVar[cudaError_t]
    cudaErrorInvalidNormSetting: ClassVar[cudaError_t]
    cudaErrorMixedDeviceExecution: ClassVar[cudaError_t]
    cudaErrorNotYetImplemented: ClassVar[cudaError_t]
    cudaErrorMemoryValueTooLarge: ClassVar[cudaError_t]
    cudaErrorStubLibrary: ClassVar[cudaError_t]
    cudaErrorInsufficientDriver: ClassVar[cudaError_t]
    cudaErrorCallRequiresNewerDriver: ClassVar[cudaError_t]
    cudaErrorInvalidSurface: ClassVar[cudaError_t]
    cudaErrorDuplicateVariableName: ClassVar[cudaError_t]
    cudaErrorDuplicateTextureName: ClassVar[cudaError_t]
    cudaErrorDuplicateSurfaceName: ClassVar[cudaError_t]
    cudaErrorDevicesUnavailable: ClassVar[cudaError_t]
    cudaErrorIncompatibleDriverContext: ClassVar[cudaError_t]
    cudaErrorMissingConfiguration: ClassVar[cudaError_t]
    cudaErrorPriorLaunchFailure: ClassVar[cudaError_t]
    cudaErrorLaunchMaxDepthExceeded: ClassVar[cudaError_t]
    cudaErrorLaunchFileScopedTex: ClassVar[cudaError_t]
    cudaErrorLaunchFileScopedSurf: ClassVar[cudaError_t]
    cudaErrorSyncDepthExceeded: ClassVar[cudaError_t]
    cudaErrorLaunchPendingCountExceeded: ClassVar[cudaError_t]
    cudaErrorInvalidDeviceFunction: ClassVar[cudaError_t]
    cudaErrorNoDevice: ClassVar[cudaError_t]
    cudaErrorInvalidDevice: ClassVar[cudaError_t]
    cudaErrorDeviceNotLicensed: ClassVar[cudaError_t]
    cudaErrorSoftwareValidityNotEstablished: ClassVar[cudaError_t]
    cudaErrorStartupFailure: ClassVar[cudaError_t]
    cudaErrorInvalidKernelImage: ClassVar[cudaError_t]
    cudaErrorDeviceUninitialized: ClassVar[cudaError_t]
    cudaErrorMapBufferObjectFailed: ClassVar[cudaError_t]
    cudaErrorUnmapBufferObjectFailed: ClassVar[cudaError_t]
    cudaErrorArrayIsMapped: ClassVar[cudaError_t]
    cudaErrorAlreadyMapped: ClassVar[cudaError_t]
    cudaErrorNoKernelImageForDevice: ClassVar[cudaError_t]
    cudaErrorAlreadyAcquired: ClassVar[cudaError_t]
    cudaErrorNotMapped: ClassVar[cudaError_t]
    cudaErrorNotMappedAsArray: ClassVar[cudaError_t]
    cudaErrorNotMappedAsPointer: ClassVar[cudaError_t]
    cudaErrorECCUncorrectable: ClassVar[cudaError_t]
    cudaErrorUnsupportedLimit: ClassVar[cudaError_t]
    cudaErrorDeviceAlreadyInUse: ClassVar[cudaError_t]
    cudaErrorPeerAccessUnsupported: ClassVar[cudaError_t]
    cudaErrorInvalidPtx: ClassVar[cudaError_t]
    cudaErrorInvalidGraphicsContext: ClassVar[cudaError_t]
    cudaErrorNvlinkUncorrectable: ClassVar[cudaError_t]
    cudaErrorJitCompilerNotFound: ClassVar[cudaError_t]
    cudaErrorUnsupportedPtxVersion: ClassVar[cudaError_t]
    cudaErrorJitCompilationDisabled: ClassVar[cudaError_t]
    cudaErrorUnsupportedExecAffinity: ClassVar[cudaError_t]
    cudaErrorUnsupportedDevSideSync: ClassVar[cudaError_t]
    cudaErrorContained: ClassVar[cudaError_t]
    cudaErrorInsufficientLoaderVersion: ClassVar[cudaError_t]
    cudaErrorInvalidSource: ClassVar[cudaError_t]
    cudaErrorFileNotFound: ClassVar[cudaError_t]
    cudaErrorSharedObjectSymbolNotFound: ClassVar[cudaError_t]
    cudaErrorSharedObjectInitFailed: ClassVar[cudaError_t]
    cudaErrorOperatingSystem: ClassVar[cudaError_t]
    cudaErrorInvalidResourceHandle: ClassVar[cudaError_t]
    cudaErrorIllegalState: ClassVar[cudaError_t]
    cudaErrorLossyQuery: ClassVar[cudaError_t]
    cudaErrorSymbolNotFound: ClassVar[cudaError_t]
    cudaErrorNotReady: ClassVar[cudaError_t]
    cudaErrorIllegalAddress: ClassVar[cudaError_t]
    cudaErrorLaunchOutOfResources: ClassVar[cudaError_t]
    cudaErrorLaunchTimeout: ClassVar[cudaError_t]
    cudaErrorLaunchIncompatibleTexturing: ClassVar[cudaError_t]
    cudaErrorPeerAccessAlreadyEnabled: ClassVar[cudaError_t]
    cudaErrorPeerAccessNotEnabled: ClassVar[cudaError_t]
    cudaErrorSetOnActiveProcess: ClassVar[cudaError_t]
    cudaErrorContextIsDestroyed: ClassVar[cudaError_t]
    cudaErrorAssert: ClassVar[cudaError_t]
    cudaErrorTooManyPeers: ClassVar[cudaError_t]
    cudaErrorHostMemoryAlreadyRegistered: ClassVar[cudaError_t]
    cudaErrorHostMemoryNotRegistered: ClassVar[cudaError_t]
    cudaErrorHardwareStackError: ClassVar[cudaError_t]
    cudaErrorIllegalInstruction: ClassVar[cudaError_t]
    cudaErrorMisalignedAddress: ClassVar[cudaError_t]
    cudaErrorInvalidAddressSpace: ClassVar[cudaError_t]
    cudaErrorInvalidPc: ClassVar[cudaError_t]
    cudaErrorLaunchFailure: ClassVar[cudaError_t]
    cudaErrorCooperativeLaunchTooLarge: ClassVar[cudaError_t]
    cudaErrorTensorMemoryLeak: ClassVar[cudaError_t]
    cudaErrorNotPermitted: ClassVar[cudaError_t]
    cudaErrorNotSupported: ClassVar[cudaError_t]
    cudaErrorSystemNotReady: ClassVar[cudaError_t]
    cudaErrorSystemDriverMismatch: ClassVar[cudaError_t]
    cudaErrorCompatNotSupportedOnDevice: ClassVar[cudaError_t]
    cudaErrorMpsConnectionFailed: ClassVar[cudaError_t]
    cudaErrorMpsRpcFailure: ClassVar[cudaError_t]
    cudaErrorMpsServerNotReady: ClassVar[cudaError_t]
    cudaErrorMpsMaxClientsReached: ClassVar[cudaError_t]
    cudaErrorMpsMaxConnectionsReached: ClassVar[cudaError_t]
    cudaErrorMpsClientTerminated: ClassVar[cudaError_t]
    cudaErrorCdpNotSupported: ClassVar[cudaError_t]
    cudaErrorCdpVersionMismatch: ClassVar[cudaError_t]
    cudaErrorStreamCaptureUnsupported: ClassVar[cudaError_t]
    cudaErrorStreamCaptureInvalidated: ClassVar[cudaError_t]
    cudaErrorStreamCaptureMerge: ClassVar[cudaError_t]
    cudaErrorStreamCaptureUnmatched: ClassVar[cudaError_t]
    cudaErrorStreamCaptureUnjoined: ClassVar[cudaError_t]
    cudaErrorStreamCaptureIsolation: ClassVar[cudaError_t]
    cudaErrorStreamCaptureImplicit: ClassVar[cudaError_t]
    cudaErrorCapturedEvent: ClassVar[cudaError_t]
    cudaErrorStreamCaptureWrongThread: ClassVar[cudaError_t]
    cudaErrorTimeout: ClassVar[cudaError_t]
    cudaErrorGraphExecUpdateFailure: ClassVar[cudaError_t]
    cudaErrorExternalDevice: ClassVar[cudaError_t]
    cudaErrorInvalidClusterSize: ClassVar[cudaError_t]
    cudaErrorFunctionNotLoaded: ClassVar[cudaError_t]
    cudaErrorInvalidResourceType: ClassVar[cudaError_t]
    cudaErrorInvalidResourceConfiguration: ClassVar[cudaError_t]
    cudaErrorStreamDetached: ClassVar[cudaError_t]
    cudaErrorGraphRecaptureFailure: ClassVar[cudaError_t]
    cudaErrorFabricNotReady: ClassVar[cudaError_t]
    cudaErrorUnknown: ClassVar[cudaError_t]
    cudaErrorApiFailureBase: ClassVar[cudaError_t]

class cudaGraphDependencyType(_Enum):
    cudaGraphDependencyTypeDefault: ClassVar[cudaGraphDependencyType]
    cudaGraphDependencyTypeProgrammatic: ClassVar[cudaGraphDependencyType]

class cudaGraphInstantiateResult(_Enum):
    cudaGraphInstantiateSuccess: ClassVar[cudaGraphInstantiateResult]
    cudaGraphInstantiateError: ClassVar[cudaGraphInstantiateResult]
    cudaGraphInstantiateInvalidStructure: ClassVar[cudaGraphInstantiateResult]
    cudaGraphInstantiateNodeOperationNotSupported: ClassVar[cudaGraphInstantiateResult]
    cudaGraphInstantiateMultipleDevicesNotSupported: ClassVar[cudaGraphInstantiateResult]
    cudaGraphInstantiateConditionalHandleUnused: ClassVar[cudaGraphInstantiateResult]

class cudaLaunchMemSyncDomain(_Enum):
    cudaLaunchMemSyncDomainDefault: ClassVar[cudaLaunchMemSyncDomain]
    cudaLaunchMemSyncDomainRemote: ClassVar[cudaLaunchMemSyncDomain]

class cudaLaunchAttributePortableClusterMode(_Enum):
    cudaLaunchPortableClusterModeDefault: ClassVar[cudaLaunchAttributePortableClusterMode]
    cudaLaunchPortableClusterModeRequirePortable: ClassVar[cudaLaunchAttributePortableClusterMode]
    cudaLaunchPortableClusterModeAllowNonPortable: ClassVar[cudaLaunchAttributePortableClusterMode]

class cudaLaunchAttributeID(_Enum):
    cudaLaunchAttributeIgnore: ClassVar[cudaLaunchAttributeID]
    cudaLaunchAttributeAccessPolicyWindow: ClassVar[cudaLaunchAttributeID]
    cudaLaunchAttributeCooperative: ClassVar[cudaLaunchAttributeID]
    cudaLaunchAttributeSynchronizationPolicy: ClassVar[cudaLaunchAttributeID]
    cudaLaunchAttributeClusterDimension: ClassVar[cudaLaunchAttributeID]
    cudaLaunchAttributeClusterSchedulingPolicyPreference: ClassVar[cudaLaunchAttributeID]
    cudaLaunchAttributeProgrammaticStreamSerialization: ClassVar[cudaLaunchAttributeID]
    cudaLaunchAttributeProgrammaticEvent: ClassVar[cudaLaunchAttributeID]
    cudaLaunchAttributePriority: ClassVar[cudaLaunchAttributeID]
    cudaLaunchAttributeMemSyncDomainMap: ClassVar[cudaLaunchAttributeID]
    cudaLaunchAttributeMemSyncDomain: ClassVar[cudaLaunchAttributeID]
    cudaLaunchAttributePreferredClusterDimension: ClassVar[cudaLaunchAttributeID]
    cudaLaunchAttributeLaunchCompletionEvent: ClassVar[cudaLaunchAttributeID]
    cudaLaunchAttributeDeviceUpdatableKernelNode: ClassVar[cudaLaunchAttributeID]
    cudaLaunchAttributePreferredSharedMemoryCarveout: ClassVar[cudaLaunchAttributeID]
    cudaLaunchAttributeNvlinkUtilCentricScheduling: ClassVar[cudaLaunchAttributeID]
    cudaLaunchAttributePortableClusterSizeMode: ClassVar[cudaLaunchAttributeID]
    cudaLaunchAttributeSharedMemoryMode: ClassVar[cudaLaunchAttributeID]

class cudaAsyncNotificationType(_Enum):
    cudaAsyncNotificationTypeOverBudget: ClassVar[cudaAsyncNotificationType]

class cudaLogLevel(_Enum):
    cudaLogLevelError: ClassVar[cudaLogLevel]
    cudaLogLevelWarning: ClassVar[cudaLogLevel]

class cudaDataType(_Enum):
    CUDA_R_16F: ClassVar[cudaDataType]
    CUDA_C_16F: ClassVar[cudaDataType]
    CUDA_R_16BF: ClassVar[cudaDataType]
    CUDA_C_16BF: ClassVar[cudaDataType]
    CUDA_R_32F: ClassVar[cudaDataType]
    CUDA_C_32F: ClassVar[cudaDataType]
    CUDA_R_64F: ClassVar[cudaDataType]
    CUDA_C_64F: ClassVar[cudaDataType]
    CUDA_R_4I: ClassVar[cudaDataType]
    CUDA_C_4I: ClassVar[cudaDataType]
    CUDA_R_4U: ClassVar[cudaDataType]
    CUDA_C_4U: ClassVar[cudaDataType]
    CUDA_R_8I: ClassVar[cudaDataType]
    CUDA_C_8I: ClassVar[cudaDataType]
    CUDA_R_8U: ClassVar[cudaDataType]
    CUDA_C_8U: ClassVar[cudaDataType]
    CUDA_R_16I: ClassVar[cudaDataType]
    CUDA_C_16I: ClassVar[cudaDataType]
    CUDA_R_16U: ClassVar[cudaDataType]
    CUDA_C_16U: ClassVar[cudaDataType]
    CUDA_R_32I: ClassVar[cudaDataType]
    CUDA_C_32I: ClassVar[cudaDataType]
    CUDA_R_32U: ClassVar[cudaDataType]
    CUDA_C_32U: ClassVar[cudaDataType]
    CUDA_R_64I: ClassVar[cudaDataType]
    CUDA_C_64I: ClassVar[cudaDataType]
    CUDA_R_64U: ClassVar[cudaDataType]
    CUDA_C_64U: ClassVar[cudaDataType]
    CUDA_R_8F_E4M3: ClassVar[cudaDataType]
    CUDA_R_8F_UE4M3: ClassVar[cudaDataType]
    CUDA_R_8F_E5M2: ClassVar[cudaDataType]
    CUDA_R_8F_UE8M0: ClassVar[cudaDataType]
    CUDA_R_6F_E2M3: ClassVar[cudaDataType]
    CUDA_R_6F_E3M2: ClassVar[cudaDataType]
    CUDA_R_4F_E2M1: ClassVar[cudaDataType]
    CUDA_R_8F_UE5M3: ClassVar[cudaDataType]

class cudaEmulationStrategy(_Enum):
    CUDA_EMULATION_STRATEGY_DEFAULT: ClassVar[cudaEmulationStrategy]
    CUDA_EMULATION_STRATEGY_PERFORMANT: ClassVar[cudaEmulationStrategy]
    CUDA_EMULATION_STRATEGY_EAGER: ClassVar[cudaEmulationStrategy]

class cudaEmulationMantissaControl(_Enum):
    CUDA_EMULATION_MANTISSA_CONTROL_DYNAMIC: ClassVar[cudaEmulationMantissaControl]
    CUDA_EMULATION_MANTISSA_CONTROL_FIXED: ClassVar[cudaEmulationMantissaControl]

class cudaEmulationSpecialValuesSupport(_Enum):
    CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_DEFAULT: ClassVar[cudaEmulationSpecialValuesSupport]
    CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_NONE: ClassVar[cudaEmulationSpecialValuesSupport]
    CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_INFINITY: ClassVar[cudaEmulationSpecialValuesSupport]
    CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_NAN: ClassVar[cudaEmulationSpecialValuesSupport]

class libraryPropertyType(_Enum):
    MAJOR_VERSION: ClassVar[libraryPropertyType]
    MINOR_VERSION: ClassVar[libraryPropertyType]
    PATCH_LEVEL: ClassVar[libraryPropertyType]

class cudaEglFrameType(_Enum):
    cudaEglFrameTypeArray: ClassVar[cudaEglFrameType]
    cudaEglFrameTypePitch: ClassVar[cudaEglFrameType]

class cudaEglResourceLocationFlags(_Enum):
    cudaEglResourceLocationSysmem: ClassVar[cudaEglResourceLocationFlags]
    cudaEglResourceLocationVidmem: ClassVar[cudaEglResourceLocationFlags]

class cudaEglColorFormat(_Enum):
    cudaEglColorFormatYUV420Planar: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatYUV420SemiPlanar: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatYUV422Planar: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatYUV422SemiPlanar: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatARGB: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatRGBA: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatL: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatR: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatYUV444Planar: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatYUV444SemiPlanar: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatYUYV422: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatUYVY422: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatABGR: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatBGRA: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatA: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatRG: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatAYUV: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatYVU444SemiPlanar: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatYVU422SemiPlanar: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatYVU420SemiPlanar: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatY10V10U10_444SemiPlanar: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatY10V10U10_420SemiPlanar: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatY12V12U12_444SemiPlanar: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatY12V12U12_420SemiPlanar: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatVYUY_ER: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatUYVY_ER: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatYUYV_ER: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatYVYU_ER: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatYUVA_ER: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatAYUV_ER: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatYUV444Planar_ER: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatYUV422Planar_ER: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatYUV420Planar_ER: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatYUV444SemiPlanar_ER: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatYUV422SemiPlanar_ER: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatYUV420SemiPlanar_ER: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatYVU444Planar_ER: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatYVU422Planar_ER: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatYVU420Planar_ER: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatYVU444SemiPlanar_ER: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatYVU422SemiPlanar_ER: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatYVU420SemiPlanar_ER: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatBayerRGGB: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatBayerBGGR: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatBayerGRBG: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatBayerGBRG: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatBayer10RGGB: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatBayer10BGGR: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatBayer10GRBG: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatBayer10GBRG: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatBayer12RGGB: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatBayer12BGGR: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatBayer12GRBG: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatBayer12GBRG: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatBayer14RGGB: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatBayer14BGGR: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatBayer14GRBG: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatBayer14GBRG: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatBayer20RGGB: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatBayer20BGGR: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatBayer20GRBG: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatBayer20GBRG: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatYVU444Planar: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatYVU422Planar: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatYVU420Planar: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatBayerIspRGGB: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatBayerIspBGGR: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatBayerIspGRBG: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatBayerIspGBRG: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatBayerBCCR: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatBayerRCCB: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatBayerCRBC: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatBayerCBRC: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatBayer10CCCC: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatBayer12BCCR: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatBayer12RCCB: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatBayer12CRBC: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatBayer12CBRC: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatBayer12CCCC: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatY: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatYUV420SemiPlanar_2020: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatYVU420SemiPlanar_2020: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatYUV420Planar_2020: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatYVU420Planar_2020: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatYUV420SemiPlanar_709: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatYVU420SemiPlanar_709: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatYUV420Planar_709: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatYVU420Planar_709: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatY10V10U10_420SemiPlanar_709: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatY10V10U10_420SemiPlanar_2020: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatY10V10U10_422SemiPlanar_2020: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatY10V10U10_422SemiPlanar: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatY10V10U10_422SemiPlanar_709: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatY_ER: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatY_709_ER: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatY10_ER: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatY10_709_ER: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatY12_ER: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatY12_709_ER: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatYUVA: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatYVYU: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatVYUY: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatY10V10U10_420SemiPlanar_ER: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatY10V10U10_420SemiPlanar_709_ER: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatY10V10U10_444SemiPlanar_ER: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatY10V10U10_444SemiPlanar_709_ER: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatY12V12U12_420SemiPlanar_ER: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatY12V12U12_420SemiPlanar_709_ER: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatY12V12U12_444SemiPlanar_ER: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatY12V12U12_444SemiPlanar_709_ER: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatUYVY709: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatUYVY709_ER: ClassVar[cudaEglColorFormat]
    cudaEglColorFormatUYVY2020: ClassVar[cudaEglColorFormat]

class cudaRoundMode(_Enum):
    cudaRoundNearest: ClassVar[cudaRoundMode]
    cudaRoundZero: ClassVar[cudaRoundMode]
    cudaRoundPosInf: ClassVar[cudaRoundMode]
    cudaRoundMinInf: ClassVar[cudaRoundMode]

class cudaChannelFormatKind(_Enum):
    cudaChannelFormatKindSigned: ClassVar[cudaChannelFormatKind]
    cudaChannelFormatKindUnsigned: ClassVar[cudaChannelFormatKind]
    cudaChannelFormatKindFloat: ClassVar[cudaChannelFormatKind]
    cudaChannelFormatKindNone: ClassVar[cudaChannelFormatKind]
    cudaChannelFormatKindNV12: ClassVar[cudaChannelFormatKind]
    cudaChannelFormatKindUnsignedNormalized8X1: ClassVar[cudaChannelFormatKind]
    cudaChannelFormatKindUnsignedNormalized8X2: ClassVar[cudaChannelFormatKind]
    cudaChannelFormatKindUnsignedNormalized8X4: ClassVar[cudaChannelFormatKind]
    cudaChannelFormatKindUnsignedNormalized16X1: ClassVar[cudaChannelFormatKind]
    cudaChannelFormatKindUnsignedNormalized16X2: ClassVar[cudaChannelFormatKind]
    cudaChannelFormatKindUnsignedNormalized16X4: ClassVar[cudaChannelFormatKind]
    cudaChannelFormatKindSignedNormalized8X1: ClassVar[cudaChannelFormatKind]
    cudaChannelFormatKindSignedNormalized8X2: ClassVar[cudaChannelFormatKind]
    cudaChannelFormatKindSignedNormalized8X4: ClassVar[cudaChannelFormatKind]
    cudaChannelFormatKindSignedNormalized16X1: ClassVar[cudaChannelFormatKind]
    cudaChannelFormatKindSignedNormalized16X2: ClassVar[cudaChannelFormatKind]
    cudaChannelFormatKindSignedNormalized16X4: ClassVar[cudaChannelFormatKind]
    cudaChannelFormatKindUnsignedBlockCompressed1: ClassVar[cudaChannelFormatKind]
    cudaChannelFormatKindUnsignedBlockCompressed1SRGB: ClassVar[cudaChannelFormatKind]
    cudaChannelFormatKindUnsignedBlockCompressed2: ClassVar[cudaChannelFormatKind]
    cudaChannelFormatKindUnsignedBlockCompressed2SRGB: ClassVar[cudaChannelFormatKind]
    cudaChannelFormatKindUnsignedBlockCompressed3: ClassVar[cudaChannelFormatKind]
    cudaChannelFormatKindUnsignedBlockCompressed3SRGB: ClassVar[cudaChannelFormatKind]
    cudaChannelFormatKindUnsignedBlockCompressed4: ClassVar[cudaChannelFormatKind]
    cudaChannelFormatKindSignedBlockCompressed4: ClassVar[cudaChannelFormatKind]
    cudaChannelFormatKindUnsignedBlockCompressed5: ClassVar[cudaChannelFormatKind]
    cudaChannelFormatKindSignedBlockCompressed5: ClassVar[cudaChannelFormatKind]
    cudaChannelFormatKindUnsignedBlockCompressed6H: ClassVar[cudaChannelFormatKind]
    cudaChannelFormatKindSignedBlockCompressed6H: ClassVar[cudaChannelFormatKind]
    cudaChannelFormatKindUnsignedBlockCompressed7: ClassVar[cudaChannelFormatKind]
    cudaChannelFormatKindUnsignedBlockCompressed7SRGB: ClassVar[cudaChannelFormatKind]
    cudaChannelFormatKindUnsignedNormalized1010102: ClassVar[cudaChannelFormatKind]
    cudaChannelFormatKindUnsigned8Packed422: ClassVar[cudaChannelFormatKind]
    cudaChannelFormatKindUnsigned8Packed444: ClassVar[cudaChannelFormatKind]
    cudaChannelFormatKindUnsigned8SemiPlanar420: ClassVar[cudaChannelFormatKind]
    cudaChannelFormatKindUnsigned16SemiPlanar420: ClassVar[cudaChannelFormatKind]
    cudaChannelFormatKindUnsigned8SemiPlanar422: ClassVar[cudaChannelFormatKind]
    cudaChannelFormatKindUnsigned16SemiPlanar422: ClassVar[cudaChannelFormatKind]
    cudaChannelFormatKindUnsigned8SemiPlanar444: ClassVar[cudaChannelFormatKind]
    cudaChannelFormatKindUnsigned16SemiPlanar444: ClassVar[cudaChannelFormatKind]
    cudaChannelFormatKindUnsigned8Planar420: ClassVar[cudaChannelFormatKind]
    cudaChannelFormatKindUnsigned16Planar420: ClassVar[cudaChannelFormatKind]
    cudaChannelFormatKindUnsigned8Planar422: ClassVar[cudaChannelFormatKind]
    cudaChannelFormatKindUnsigned16Planar422: ClassVar[cudaChannelFormatKind]
    cudaChannelFormatKindUnsigned8Planar444: ClassVar[cudaChannelFormatKind]
    cudaChannelFormatKindUnsigned16Planar444: ClassVar[cudaChannelFormatKind]

class cudaMemoryType(_Enum):
    cudaMemoryTypeUnregistered: ClassVar[cudaMemoryType]
    cudaMemoryTypeHost: ClassVar[cudaMemoryType]
    cudaMemoryTypeDevice: ClassVar[cudaMemoryType]
    cudaMemoryTypeManaged: ClassVar[cudaMemoryType]

class cudaMemcpyKind(_Enum):
    cudaMemcpyHostToHost: ClassVar[cudaMemcpyKind]
    cudaMemcpyHostToDevice: ClassVar[cudaMemcpyKind]
    cudaMemcpyDeviceToHost: ClassVar[cudaMemcpyKind]
    cudaMemcpyDeviceToDevice: ClassVar[cudaMemcpyKind]
    cudaMemcpyDefault: ClassVar[cudaMemcpyKind]

class cudaAccessProperty(_Enum):
    cudaAccessPropertyNormal: ClassVar[cudaAccessProperty]
    cudaAccessPropertyStreaming: ClassVar[cudaAccessProperty]
    cudaAccessPropertyPersisting: ClassVar[cudaAccessProperty]

class cudaStreamCaptureStatus(_Enum):
    cudaStreamCaptureStatusNone: ClassVar[cudaStreamCaptureStatus]
    cudaStreamCaptureStatusActive: ClassVar[cudaStreamCaptureStatus]
    cudaStreamCaptureStatusInvalidated: ClassVar[cudaStreamCaptureStatus]

class cudaGraphRecaptureStatus(_Enum):
    cudaGraphRecaptureEligibleForUpdate: ClassVar[cudaGraphRecaptureStatus]
    cudaGraphRecaptureIneligibleForUpdate: ClassVar[cudaGraphRecaptureStatus]
    cudaGraphRecaptureError: ClassVar[cudaGraphRecaptureStatus]

class cudaStreamCaptureMode(_Enum):
    cudaStreamCaptureModeGlobal: ClassVar[cudaStreamCaptureMode]
    cudaStreamCaptureModeThreadLocal: ClassVar[cudaStreamCaptureMode]
    cudaStreamCaptureModeRelaxed: ClassVar[cudaStreamCaptureMode]

class cudaSynchronizationPolicy(_Enum):
    cudaSyncPolicyAuto: ClassVar[cudaSynchronizationPolicy]
    cudaSyncPolicySpin: ClassVar[cudaSynchronizationPolicy]
    cudaSyncPolicyYield: ClassVar[cudaSynchronizationPolicy]
    cudaSyncPolicyBlockingSync: ClassVar[cudaSynchronizationPolicy]

class cudaClusterSchedulingPolicy(_Enum):
    cudaClusterSchedulingPolicyDefault: ClassVar[cudaClusterSchedulingPolicy]
    cudaClusterSchedulingPolicySpread: ClassVar[cudaClusterSchedulingPolicy]
    cudaClusterSchedulingPolicyLoadBalancing: ClassVar[cudaClusterSchedulingPolicy]
    cudaClusterSchedulingPolicyRubinDsmemLocality: ClassVar[cudaClusterSchedulingPolicy]

class cudaStreamUpdateCaptureDependenciesFlags(_Enum):
    cudaStreamAddCaptureDependencies: ClassVar[cudaStreamUpdateCaptureDependenciesFlags]
    cudaStreamSetCaptureDependencies: ClassVar[cudaStreamUpdateCaptureDependenciesFlags]

class cudaUserObjectFlags(_Enum):
    cudaUserObjectNoDestructorSync: ClassVar[cudaUserObjectFlags]

class cudaUserObjectRetainFlags(_Enum):
    cudaGraphUserObjectMove: ClassVar[cudaUserObjectRetainFlags]

class cudaHostTaskSyncMode(_Enum):
    cudaHostTaskBlocking: ClassVar[cudaHostTaskSyncMode]
    cudaHostTaskSpinWait: ClassVar[cudaHostTaskSyncMode]

class cudaGraphicsRegisterFlags(_Enum):
    cudaGraphicsRegisterFlagsNone: ClassVar[cudaGraphicsRegisterFlags]
    cudaGraphicsRegisterFlagsReadOnly: ClassVar[cudaGraphicsRegisterFlags]
    cudaGraphicsRegisterFlagsWriteDiscard: ClassVar[cudaGraphicsRegisterFlags]
    cudaGraphicsRegisterFlagsSurfaceLoadStore: ClassVar[cudaGraphicsRegisterFlags]
    cudaGraphicsRegisterFlagsTextureGather: ClassVar[cudaGraphicsRegisterFlags]

class cudaGraphicsMapFlags(_Enum):
    cudaGraphicsMapFlagsNone: ClassVar[cudaGraphicsMapFlags]
    cudaGraphicsMapFlagsReadOnly: ClassVar[cudaGraphicsMapFlags]
    cudaGraphicsMapFlagsWriteDiscard: ClassVar[cudaGraphicsMapFlags]

class cudaGraphicsCubeFace(_Enum):
    cudaGraphicsCubeFacePositiveX: ClassVar[cudaGraphicsCubeFace]
    cudaGraphicsCubeFaceNegativeX: ClassVar[cudaGraphicsCubeFace]
    cudaGraphicsCubeFacePositiveY: ClassVar[cudaGraphicsCubeFace]
    cudaGraphicsCubeFaceNegativeY: ClassVar[cudaGraphicsCubeFace]
    cudaGraphicsCubeFacePositiveZ: ClassVar[cudaGraphicsCubeFace]
    cudaGraphicsCubeFaceNegativeZ: ClassVar[cudaGraphicsCubeFace]

class cudaResourceType(_Enum):
    cudaResourceTypeArray: ClassVar[cudaResourceType]
    cudaResourceTypeMipmappedArray: ClassVar[cudaResourceType]
    cudaResourceTypeLinear: ClassVar[cudaResourceType]
    cudaResourceTypePitch2D: ClassVar[cudaResourceType]

class cudaResourceViewFormat(_Enum):
    cudaResViewFormatNone: ClassVar[cudaResourceViewFormat]
    cudaResViewFormatUnsignedChar1: ClassVar[cudaResourceViewFormat]
    cudaResViewFormatUnsignedChar2: ClassVar[cudaResourceViewFormat]
    cudaResViewFormatUnsignedChar4: ClassVar[cudaResourceViewFormat]
    cudaResViewFormatSignedChar1: ClassVar[cudaResourceViewFormat]
    cudaResViewFormatSignedChar2: ClassVar[cudaResourceViewFormat]
    cudaResViewFormatSignedChar4: ClassVar[cudaResourceViewFormat]
    cudaResViewFormatUnsignedShort1: ClassVar[cudaResourceViewFormat]
    cudaResViewFormatUnsignedShort2: ClassVar[cudaResourceViewFormat]
    cudaResViewFormatUnsignedShort4: ClassVar[cudaResourceViewFormat]
    cudaResViewFormatSignedShort1: ClassVar[cudaResourceViewFormat]
    cudaResViewFormatSignedShort2: ClassVar[cudaResourceViewFormat]
    cudaResViewFormatSignedShort4: ClassVar[cudaResourceViewFormat]
    cudaResViewFormatUnsignedInt1: ClassVar[cudaResourceViewFormat]
    cudaResViewFormatUnsignedInt2: ClassVar[cudaResourceViewFormat]
    cudaResViewFormatUnsignedInt4: ClassVar[cudaResourceViewFormat]
    cudaResViewFormatSignedInt1: ClassVar[cudaResourceViewFormat]
    cudaResViewFormatSignedInt2: ClassVar[cudaResourceViewFormat]
    cudaResViewFormatSignedInt4: ClassVar[cudaResourceViewFormat]
    cudaResViewFormatHalf1: ClassVar[cudaResourceViewFormat]
    cudaResViewFormatHalf2: ClassVar[cudaResourceViewFormat]
    cudaResViewFormatHalf4: ClassVar[cudaResourceViewFormat]
    cudaResViewFormatFloat1: ClassVar[cudaResourceViewFormat]
    cudaResViewFormatFloat2: ClassVar[cudaResourceViewFormat]
    cudaResViewFormatFloat4: ClassVar[cudaResourceViewFormat]
    cudaResViewFormatUnsignedBlockCompressed1: ClassVar[cudaResourceViewFormat]
    cudaResViewFormatUnsignedBlockCompressed2: ClassVar[cudaResourceViewFormat]
    cudaResViewFormatUnsignedBlockCompressed3: ClassVar[cudaResourceViewFormat]
    cudaResViewFormatUnsignedBlockCompressed4: ClassVar[cudaResourceViewFormat]
    cudaResViewFormatSignedBlockCompressed4: ClassVar[cudaResourceViewFormat]
    cudaResViewFormatUnsignedBlockCompressed5: ClassVar[cudaResourceViewFormat]
    cudaResViewFormatSignedBlockCompressed5: ClassVar[cudaResourceViewFormat]
    cudaResViewFormatUnsignedBlockCompressed6H: ClassVar[cudaResourceViewFormat]
    cudaResViewFormatSignedBlockCompressed6H: ClassVar[cudaResourceViewFormat]
    cudaResViewFormatUnsignedBlockCompressed7: ClassVar[cudaResourceViewFormat]

class cudaFuncAttribute(_Enum):
    cudaFuncAttributeMaxDynamicSharedMemorySize: ClassVar[cudaFuncAttribute]
    cudaFuncAttributePreferredSharedMemoryCarveout: ClassVar[cudaFuncAttribute]
    cudaFuncAttributeClusterDimMustBeSet: ClassVar[cudaFuncAttribute]
    cudaFuncAttributeRequiredClusterWidth: ClassVar[cudaFuncAttribute]
    cudaFuncAttributeRequiredClusterHeight: ClassVar[cudaFuncAttribute]
    cudaFuncAttributeRequiredClusterDepth: ClassVar[cudaFuncAttribute]
    cudaFuncAttributeNonPortableClusterSizeAllowed: ClassVar[cudaFuncAttribute]
    cudaFuncAttributeClusterSchedulingPolicyPreference: ClassVar[cudaFuncAttribute]
    cudaFuncAttributeSharedMemoryMode: ClassVar[cudaFuncAttribute]
    cudaFuncAttributeMax: ClassVar[cudaFuncAttribute]

class cudaFuncCache(_Enum):
    cudaFuncCachePreferNone: ClassVar[cudaFuncCache]
    cudaFuncCachePreferShared: ClassVar[cudaFuncCache]
    cudaFuncCachePreferL1: ClassVar[cudaFuncCache]
    cudaFuncCachePreferEqual: ClassVar[cudaFuncCache]

class cudaSharedMemConfig(_Enum):
    cudaSharedMemBankSizeDefault: ClassVar[cudaSharedMemConfig]
    cudaSharedMemBankSizeFourByte: ClassVar[cudaSharedMemConfig]
    cudaSharedMemBankSizeEightByte: ClassVar[cudaSharedMemConfig]

class cudaSharedCarveout(_Enum):
    cudaSharedmemCarveoutDefault: ClassVar[cudaSharedCarveout]
    cudaSharedmemCarveoutMaxShared: ClassVar[cudaSharedCarveout]
    cudaSharedmemCarveoutMaxL1: ClassVar[cudaSharedCarveout]

class cudaComputeMode(_Enum):
    cudaComputeModeDefault: ClassVar[cudaComputeMode]
    cudaComputeModeExclusive: ClassVar[cudaComputeMode]
    cudaComputeModeProhibited: ClassVar[cudaComputeMode]
    cudaComputeModeExclusiveProcess: ClassVar[cudaComputeMode]

class cudaLimit(_Enum):
    cudaLimitStackSize: ClassVar[cudaLimit]
    cudaLimitPrintfFifoSize: ClassVar[cudaLimit]
    cudaLimitMallocHeapSize: ClassVar[cudaLimit]
    cudaLimitDevRuntimeSyncDepth: ClassVar[cudaLimit]
    cudaLimitDevRuntimePendingLaunchCount: ClassVar[cudaLimit]
    cudaLimitMaxL2FetchGranularity: ClassVar[cudaLimit]
    cudaLimitPersistingL2CacheSize: ClassVar[cudaLimit]
    cudaLimitPerBlockMemorySize: ClassVar[cudaLimit]

class cudaMemoryAdvise(_Enum):
    cudaMemAdviseSetReadMostly: ClassVar[cudaMemoryAdvise]
    cudaMemAdviseUnsetReadMostly: ClassVar[cudaMemoryAdvise]
    cudaMemAdviseSetPreferredLocation: ClassVar[cudaMemoryAdvise]
    cudaMemAdviseUnsetPreferredLocation: ClassVar[cudaMemoryAdvise]
    cudaMemAdviseSetAccessedBy: ClassVar[cudaMemoryAdvise]
    cudaMemAdviseUnsetAccessedBy: ClassVar[cudaMemoryAdvise]

class cudaMemRangeAttribute(_Enum):
    cudaMemRangeAttributeReadMostly: ClassVar[cudaMemRangeAttribute]
    cudaMemRangeAttributePreferredLocation: ClassVar[cudaMemRangeAttribute]
    cudaMemRangeAttributeAccessedBy: ClassVar[cudaMemRangeAttribute]
    cudaMemRangeAttributeLastPrefetchLocation: ClassVar[cudaMemRangeAttribute]
    cudaMemRangeAttributePreferredLocationType: ClassVar[cudaMemRangeAttribute]
    cudaMemRangeAttributePreferredLocationId: ClassVar[cudaMemRangeAttribute]
    cudaMemRangeAttributeLastPrefetchLocationType: ClassVar[cudaMemRangeAttribute]
    cudaMemRangeAttributeLastPrefetchLocationId: ClassVar[cudaMemRangeAttribute]

class cudaFlushGPUDirectRDMAWritesOptions(_Enum):
    cudaFlushGPUDirectRDMAWritesOptionHost: ClassVar[cudaFlushGPUDirectRDMAWritesOptions]
    cudaFlushGPUDirectRDMAWritesOptionMemOps: ClassVar[cudaFlushGPUDirectRDMAWritesOptions]

class cudaGPUDirectRDMAWritesOrdering(_Enum):
    cudaGPUDirectRDMAWritesOrderingNone: ClassVar[cudaGPUDirectRDMAWritesOrdering]
    cudaGPUDirectRDMAWritesOrderingOwner: ClassVar[cudaGPUDirectRDMAWritesOrdering]
    cudaGPUDirectRDMAWritesOrderingAllDevices: ClassVar[cudaGPUDirectRDMAWritesOrdering]

class cudaFlushGPUDirectRDMAWritesScope(_Enum):
    cudaFlushGPUDirectRDMAWritesToOwner: ClassVar[cudaFlushGPUDirectRDMAWritesScope]
    cudaFlushGPUDirectRDMAWritesToAllDevices: ClassVar[cudaFlushGPUDirectRDMAWritesScope]

class cudaFlushGPUDirectRDMAWritesTarget(_Enum):
    cudaFlushGPUDirectRDMAWritesTargetCurrentDevice: ClassVar[cudaFlushGPUDirectRDMAWritesTarget]

class cudaDeviceAttr(_Enum):
    cudaDevAttrMaxThreadsPerBlock: ClassVar[cudaDeviceAttr]
    cudaDevAttrMaxBlockDimX: ClassVar[cudaDeviceAttr]
    cudaDevAttrMaxBlockDimY: ClassVar[cudaDeviceAttr]
    cudaDevAttrMaxBlockDimZ: ClassVar[cudaDeviceAttr]
    cudaDevAttrMaxGridDimX: ClassVar[cudaDeviceAttr]
    cudaDevAttrMaxGridDimY: ClassVar[cudaDeviceAttr]
    cudaDevAttrMaxGridDimZ: ClassVar[cudaDeviceAttr]
    cudaDevAttrMaxSharedMemoryPerBlock: ClassVar[cudaDeviceAttr]
    cudaDevAttrTotalConstantMemory: ClassVar[cudaDeviceAttr]
    cudaDevAttrWarpSize: ClassVar[cudaDeviceAttr]
    cudaDevAttrMaxPitch: ClassVar[cudaDeviceAttr]
    cudaDevAttrMaxRegistersPerBlock: ClassVar[cudaDeviceAttr]
    cudaDevAttrClockRate: ClassVar[cudaDeviceAttr]
    cudaDevAttrTextureAlignment: ClassVar[cudaDeviceAttr]
    cudaDevAttrGpuOverlap: ClassVar[cudaDeviceAttr]
    cudaDevAttrMultiProcessorCount: ClassVar[cudaDeviceAttr]
    cudaDevAttrKernelExecTimeout: ClassVar[cudaDeviceAttr]
    cudaDevAttrIntegrated: ClassVar[cudaDeviceAttr]
    cudaDevAttrCanMapHostMemory: ClassVar[cudaDeviceAttr]
    cudaDevAttrComputeMode: ClassVar[cudaDeviceAttr]
    cudaDevAttrMaxTexture1DWidth: ClassVar[cudaDeviceAttr]
    cudaDevAttrMaxTexture2DWidth: ClassVar[cudaDeviceAttr]
    cudaDevAttrMaxTexture2DHeight: ClassVar[cudaDeviceAttr]
    cudaDevAttrMaxTexture3DWidth: ClassVar[cudaDeviceAttr]
    cudaDevAttrMaxTexture3DHeight: ClassVar[cudaDeviceAttr]
    cudaDevAttrMaxTexture3DDepth: ClassVar[cudaDeviceAttr]
    cudaDevAttrMaxTexture2DLayeredWidth: ClassVar[cudaDeviceAttr]
    cudaDevAttrMaxTexture2DLayeredHeight: ClassVar[cudaDeviceAttr]
    cudaDevAttrMaxTexture2DLayeredLayers: ClassVar[cudaDeviceAttr]
    cudaDevAttrSurfaceAlignment: ClassVar[cudaDeviceAttr]
    cudaDevAttrConcurrentKernels: ClassVar[cudaDeviceAttr]
    cudaDevAttrEccEnabled: ClassVar[cudaDeviceAttr]
    cudaDevAttrPciBusId: ClassVar[cudaDeviceAttr]
    cudaDevAttrPciDeviceId: ClassVar[cudaDeviceAttr]
    cudaDevAttrTccDriver: ClassVar[cudaDeviceAttr]
    cudaDevAttrMemoryClockRate: ClassVar[cudaDeviceAttr]
    cudaDevAttrGlobalMemoryBusWidth: ClassVar[cudaDeviceAttr]
    cudaDevAttrL2CacheSize: ClassVar[cudaDeviceAttr]
    cudaDevAttrMaxThreadsPerMultiProcessor: ClassVar[cudaDeviceAttr]
    cudaDevAttrAsyncEngineCount: ClassVar[cudaDeviceAttr]
    cudaDevAttrUnifiedAddressing: ClassVar[cudaDeviceAttr]
    cudaDevAttrMaxTexture1DLayeredWidth: ClassVar[cudaDeviceAttr]
    cudaDevAttrMaxTexture1DLayeredLayers: ClassVar[cudaDeviceAttr]
    cudaDevAttrMaxTexture2DGatherWidth: ClassVar[cudaDeviceAttr]
    cudaDevAttrMaxTexture2DGatherHeight: ClassVar[cudaDeviceAttr]
    cudaDevAttrMaxTexture3DWidthAlt: ClassVar[cudaDeviceAttr]
    cudaDevAttrMaxTexture3DHeightAlt: ClassVar[cudaDeviceAttr]
    cudaDevAttrMaxTexture3DDepthAlt: ClassVar[cudaDeviceAttr]
    cudaDevAttrPciDomainId: ClassVar[cudaDeviceAttr]
    cudaDevAttrTexturePitchAlignment: ClassVar[cudaDeviceAttr]
    cudaDevAttrMaxTextureCubemapWidth: ClassVar[cudaDeviceAttr]
    cudaDevAttrMaxTextureCubemapLayeredWidth: ClassVar[cudaDeviceAttr]
    cudaDevAttrMaxTextureCubemapLayeredLayers: ClassVar[cudaDeviceAttr]
    cudaDevAttrMaxSurface1DWidth: ClassVar[cudaDeviceAttr]
    cudaDevAttrMaxSurface2DWidth: ClassVar[cudaDeviceAttr]
    cudaDevAttrMaxSurface2DHeight: ClassVar[cudaDeviceAttr]
    cudaDevAttrMaxSurface3DWidth: ClassVar[cudaDeviceAttr]
    cudaDevAttrMaxSurface3DHeight: ClassVar[cudaDeviceAttr]
    cudaDevAttrMaxSurface3DDepth: ClassVar[cudaDeviceAttr]
    cudaDevAttrMaxSurface1DLayeredWidth: ClassVar[cudaDeviceAttr]
    cudaDevAttrMaxSurface1DLayeredLayers: ClassVar[cudaDeviceAttr]
    cudaDevAttrMaxSurface2DLayeredWidth: ClassVar[cudaDeviceAttr]
    cudaDevAttrMaxSurface2DLayeredHeight: ClassVar[cudaDeviceAttr]
    cudaDevAttrMaxSurface2DLayeredLayers: ClassVar[cudaDeviceAttr]
    cudaDevAttrMaxSurfaceCubemapWidth: ClassVar[cudaDeviceAttr]
    cudaDevAttrMaxSurfaceCubemapLayeredWidth: ClassVar[cudaDeviceAttr]
    cudaDevAttrMaxSurfaceCubemapLayeredLayers: ClassVar[cudaDeviceAttr]
    cudaDevAttrMaxTexture1DLinearWidth: ClassVar[cudaDeviceAttr]
    cudaDevAttrMaxTexture2DLinearWidth: ClassVar[cudaDeviceAttr]
    cudaDevAttrMaxTexture2DLinearHeight: ClassVar[cudaDeviceAttr]
    cudaDevAttrMaxTexture2DLinearPitch: ClassVar[cudaDeviceAttr]
    cudaDevAttrMaxTexture2DMipmappedWidth: ClassVar[cudaDeviceAttr]
    cudaDevAttrMaxTexture2DMipmappedHeight: ClassVar[cudaDeviceAttr]
    cudaDevAttrComputeCapabilityMajor: ClassVar[cudaDeviceAttr]
    cudaDevAttrComputeCapabilityMinor: ClassVar[cudaDeviceAttr]
    cudaDevAttrMaxTexture1DMipmappedWidth: ClassVar[cudaDeviceAttr]
    cudaDevAttrStreamPrioritiesSupported: ClassVar[cudaDeviceAttr]
    cudaDevAttrGlobalL1CacheSupported: ClassVar[cudaDeviceAttr]
    cudaDevAttrLocalL1CacheSupported: ClassVar[cudaDeviceAttr]
    cudaDevAttrMaxSharedMemoryPerMultiprocessor: ClassVar[cudaDeviceAttr]
    cudaDevAttrMaxRegistersPerMultiprocessor: ClassVar[cudaDeviceAttr]
    cudaDevAttrManagedMemory: ClassVar[cudaDeviceAttr]
    cudaDevAttrIsMultiGpuBoard: ClassVar[cudaDeviceAttr]
    cudaDevAttrMultiGpuBoardGroupID: ClassVar[cudaDeviceAttr]
    cudaDevAttrHostNativeAtomicSupported: ClassVar[cudaDeviceAttr]
    cudaDevAttrSingleToDoublePrecisionPerfRatio: ClassVar[cudaDeviceAttr]
    cudaDevAttrPageableMemoryAccess: ClassVar[cudaDeviceAttr]
    cudaDevAttrConcurrentManagedAccess: ClassVar[cudaDeviceAttr]
    cudaDevAttrComputePreemptionSupported: ClassVar[cudaDeviceAttr]
    cudaDevAttrCanUseHostPointerForRegisteredMem: ClassVar[cudaDeviceAttr]
    cudaDevAttrReserved92: ClassVar[cudaDeviceAttr]
    cudaDevAttrReserved93: ClassVar[cudaDeviceAttr]
    cudaDevAttrReserved94: ClassVar[cudaDeviceAttr]
    cudaDevAttrCooperativeLaunch: ClassVar[cudaDeviceAttr]
    cudaDevAttrReserved96: ClassVar[cudaDeviceAttr]
    cudaDevAttrMaxSharedMemoryPerBlockOptin: ClassVar[cudaDeviceAttr]
    cudaDevAttrCanFlushRemoteWrites: ClassVar[cudaDeviceAttr]
    cudaDevAttrHostRegisterSupported: ClassVar[cudaDeviceAttr]
    cudaDevAttrPageableMemoryAccessUsesHostPageTables: ClassVar[cudaDeviceAttr]
    cudaDevAttrDirectManagedMemAccessFromHost: ClassVar[cudaDeviceAttr]
    cudaDevAttrMaxBlocksPerMultiprocessor: ClassVar[cudaDeviceAttr]
    cudaDevAttrMaxPersistingL2CacheSize: ClassVar[cudaDeviceAttr]
    cudaDevAttrMaxAccessPolicyWindowSize: ClassVar[cudaDeviceAttr]
    cudaDevAttrReservedSharedMemoryPerBlock: ClassVar[cudaDeviceAttr]
    cudaDevAttrSparseCudaArraySupported: ClassVar[cudaDeviceAttr]
    cudaDevAttrHostRegisterReadOnlySupported: ClassVar[cudaDeviceAttr]
    cudaDevAttrTimelineSemaphoreInteropSupported: ClassVar[cudaDeviceAttr]
    cudaDevAttrMemoryPoolsSupported: ClassVar[cudaDeviceAttr]
    cudaDevAttrGPUDirectRDMASupported: ClassVar[cudaDeviceAttr]
    cudaDevAttrGPUDirectRDMAFlushWritesOptions: ClassVar[cudaDeviceAttr]
    cudaDevAttrGPUDirectRDMAWritesOrdering: ClassVar[cudaDeviceAttr]
    cudaDevAttrMemoryPoolSupportedHandleTypes: ClassVar[cudaDeviceAttr]
    cudaDevAttrClusterLaunch: ClassVar[cudaDeviceAttr]
    cudaDevAttrDeferredMappingCudaArraySupported: ClassVar[cudaDeviceAttr]
    cudaDevAttrReserved122: ClassVar[cudaDeviceAttr]
    cudaDevAttrReserved123: ClassVar[cudaDeviceAttr]
    cudaDevAttrReserved124: ClassVar[cudaDeviceAttr]
    cudaDevAttrIpcEventSupport: ClassVar[cudaDeviceAttr]
    cudaDevAttrMemSyncDomainCount: ClassVar[cudaDeviceAttr]
    cudaDevAttrReserved127: ClassVar[cudaDeviceAttr]
    cudaDevAttrReserved128: ClassVar[cudaDeviceAttr]
    cudaDevAttrReserved129: ClassVar[cudaDeviceAttr]
    cudaDevAttrNumaConfig: ClassVar[cudaDeviceAttr]
    cudaDevAttrNumaId: ClassVar[cudaDeviceAttr]
    cudaDevAttrReserved132: ClassVar[cudaDeviceAttr]
    cudaDevAttrMpsEnabled: ClassVar[cudaDeviceAttr]
    cudaDevAttrHostNumaId: ClassVar[cudaDeviceAttr]
    cudaDevAttrD3D12CigSupported: ClassVar[cudaDeviceAttr]
    cudaDevAttrVulkanCigSupported: ClassVar[cudaDeviceAttr]
    cudaDevAttrGpuPciDeviceId: ClassVar[cudaDeviceAttr]
    cudaDevAttrGpuPciSubsystemId: ClassVar[cudaDeviceAttr]
    cudaDevAttrReserved141: ClassVar[cudaDeviceAttr]
    cudaDevAttrHostNumaMemoryPoolsSupported: ClassVar[cudaDeviceAttr]
    cudaDevAttrHostNumaMultinodeIpcSupported: ClassVar[cudaDeviceAttr]
    cudaDevAttrHostMemoryPoolsSupported: ClassVar[cudaDeviceAttr]
    cudaDevAttrReserved145: ClassVar[cudaDeviceAttr]
    cudaDevAttrOnlyPartialHostNativeAtomicSupported: ClassVar[cudaDeviceAttr]
    cudaDevAttrAtomicReductionSupported: ClassVar[cudaDeviceAttr]
    cudaDevAttrLocalityDomainCount: ClassVar[cudaDeviceAttr]
    cudaDevAttrOversizedSharedMemoryPerBlock: ClassVar[cudaDeviceAttr]
    cudaDevAttrCigStreamsSupported: ClassVar[cudaDeviceAttr]
    cudaDevAttrLocalityDomainMultiprocessorCount: ClassVar[cudaDeviceAttr]
    cudaDevAttrTensorMapLargeTensorMinSize: ClassVar[cudaDeviceAttr]
    cudaDevAttrMax: ClassVar[cudaDeviceAttr]

class cudaMemPoolAttr(_Enum):
    cudaMemPoolReuseFollowEventDependencies: ClassVar[cudaMemPoolAttr]
    cudaMemPoolReuseAllowOpportunistic: ClassVar[cudaMemPoolAttr]
    cudaMemPoolReuseAllowInternalDependencies: ClassVar[cudaMemPoolAttr]
    cudaMemPoolAttrReleaseThreshold: ClassVar[cudaMemPoolAttr]
    cudaMemPoolAttrReservedMemCurrent: ClassVar[cudaMemPoolAttr]
    cudaMemPoolAttrReservedMemHigh: ClassVar[cudaMemPoolAttr]
    cudaMemPoolAttrUsedMemCurrent: ClassVar[cudaMemPoolAttr]
    cudaMemPoolAttrUsedMemHigh: ClassVar[cudaMemPoolAttr]
    cudaMemPoolAttrAllocationType: ClassVar[cudaMemPoolAttr]
    cudaMemPoolAttrExportHandleTypes: ClassVar[cudaMemPoolAttr]
    cudaMemPoolAttrLocationId: ClassVar[cudaMemPoolAttr]
    cudaMemPoolAttrLocationType: ClassVar[cudaMemPoolAttr]
    cudaMemPoolAttrMaxPoolSize: ClassVar[cudaMemPoolAttr]
    cudaMemPoolAttrHwDecompressEnabled: ClassVar[cudaMemPoolAttr]
    cudaMemPoolAttrLocalityDomainId: ClassVar[cudaMemPoolAttr]

class cudaMemLocationType(_Enum):
    cudaMemLocationTypeInvalid: ClassVar[cudaMemLocationType]
    cudaMemLocationTypeNone: ClassVar[cudaMemLocationType]
    cudaMemLocationTypeDevice: ClassVar[cudaMemLocationType]
    cudaMemLocationTypeHost: ClassVar[cudaMemLocationType]
    cudaMemLocationTypeHostNuma: ClassVar[cudaMemLocationType]
    cudaMemLocationTypeHostNumaCurrent: ClassVar[cudaMemLocationType]
    cudaMemLocationTypeInvisible: ClassVar[cudaMemLocationType]
    cudaMemLocationTypeDeviceLocalityDomain: ClassVar[cudaMemLocationType]

class cudaMemAccessFlags(_Enum):
    cudaMemAccessFlagsProtNone: ClassVar[cudaMemAccessFlags]
    cudaMemAccessFlagsProtRead: ClassVar[cudaMemAccessFlags]
    cudaMemAccessFlagsProtReadWrite: ClassVar[cudaMemAccessFlags]

class cudaMemAllocationType(_Enum):
    cudaMemAllocationTypeInvalid: ClassVar[cudaMemAllocationType]
    cudaMemAllocationTypePinned: ClassVar[cudaMemAllocationType]
    cudaMemAllocationTypeManaged: ClassVar[cudaMemAllocationType]
    cudaMemAllocationTypeMax: ClassVar[cudaMemAllocationType]

class cudaMemAllocationHandleType(_Enum):
    cudaMemHandleTypeNone: ClassVar[cudaMemAllocationHandleType]
    cudaMemHandleTypePosixFileDescriptor: ClassVar[cudaMemAllocationHandleType]
    cudaMemHandleTypeWin32: ClassVar[cudaMemAllocationHandleType]
    cudaMemHandleTypeWin32Kmt: ClassVar[cudaMemAllocationHandleType]
    cudaMemHandleTypeFabric: ClassVar[cudaMemAllocationHandleType]

class cudaGraphMemAttributeType(_Enum):
    cudaGraphMemAttrUsedMemCurrent: ClassVar[cudaGraphMemAttributeType]
    cudaGraphMemAttrUsedMemHigh: ClassVar[cudaGraphMemAttributeType]
    cudaGraphMemAttrReservedMemCurrent: ClassVar[cudaGraphMemAttributeType]
    cudaGraphMemAttrReservedMemHigh: ClassVar[cudaGraphMemAttributeType]

class cudaMemcpyFlags(_Enum):
    cudaMemcpyFlagDefault: ClassVar[cudaMemcpyFlags]
    cudaMemcpyFlagPreferOverlapWithCompute: ClassVar[cudaMemcpyFlags]

class cudaMemcpySrcAccessOrder(_Enum):
    cudaMemcpySrcAccessOrderInvalid: ClassVar[cudaMemcpySrcAccessOrder]
    cudaMemcpySrcAccessOrderStream: ClassVar[cudaMemcpySrcAccessOrder]
    cudaMemcpySrcAccessOrderDuringApiCall: ClassVar[cudaMemcpySrcAccessOrder]
    cudaMemcpySrcAccessOrderAny: ClassVar[cudaMemcpySrcAccessOrder]
    cudaMemcpySrcAccessOrderMax: ClassVar[cudaMemcpySrcAccessOrder]

class cudaMemcpy3DOperandType(_Enum):
    cudaMemcpyOperandTypePointer: ClassVar[cudaMemcpy3DOperandType]
    cudaMemcpyOperandTypeArray: ClassVar[cudaMemcpy3DOperandType]
    cudaMemcpyOperandTypeMax: ClassVar[cudaMemcpy3DOperandType]

class cudaDeviceP2PAttr(_Enum):
    cudaDevP2PAttrPerformanceRank: ClassVar[cudaDeviceP2PAttr]
    cudaDevP2PAttrAccessSupported: ClassVar[cudaDeviceP2PAttr]
    cudaDevP2PAttrNativeAtomicSupported: ClassVar[cudaDeviceP2PAttr]
    cudaDevP2PAttrCudaArrayAccessSupported: ClassVar[cudaDeviceP2PAttr]
    cudaDevP2PAttrOnlyPartialNativeAtomicSupported: ClassVar[cudaDeviceP2PAttr]

class cudaAtomicOperation(_Enum):
    cudaAtomicOperationIntegerAdd: ClassVar[cudaAtomicOperation]
    cudaAtomicOperationIntegerMin: ClassVar[cudaAtomicOperation]
    cudaAtomicOperationIntegerMax: ClassVar[cudaAtomicOperation]
    cudaAtomicOperationIntegerIncrement: ClassVar[cudaAtomicOperation]
    cudaAtomicOperationIntegerDecrement: ClassVar[cudaAtomicOperation]
    cudaAtomicOperationAnd: ClassVar[cudaAtomicOperation]
    cudaAtomicOperationOr: ClassVar[cudaAtomicOperation]
    cudaAtomicOperationXOR: ClassVar[cudaAtomicOperation]
    cudaAtomicOperationExchange: ClassVar[cudaAtomicOperation]
    cudaAtomicOperationCAS: ClassVar[cudaAtomicOperation]
    cudaAtomicOperationFloatAdd: ClassVar[cudaAtomicOperation]
    cudaAtomicOperationFloatMin: ClassVar[cudaAtomicOperation]
    cudaAtomicOperationFloatMax: ClassVar[cudaAtomicOperation]

class cudaAtomicOperationCapability(_Enum):
    cudaAtomicCapabilitySigned: ClassVar[cudaAtomicOperationCapability]
    cudaAtomicCapabilityUnsigned: ClassVar[cudaAtomicOperationCapability]
    cudaAtomicCapabilityReduction: ClassVar[cudaAtomicOperationCapability]
    cudaAtomicCapabilityScalar32: ClassVar[cudaAtomicOperationCapability]
    cudaAtomicCapabilityScalar64: ClassVar[cudaAtomicOperationCapability]
    cudaAtomicCapabilityScalar128: ClassVar[cudaAtomicOperationCapability]
    cudaAtomicCapabilityVector32x4: ClassVar[cudaAtomicOperationCapability]

class cudaExternalMemoryHandleType(_Enum):
    cudaExternalMemoryHandleTypeOpaqueFd: ClassVar[cudaExternalMemoryHandleType]
    cudaExternalMemoryHandleTypeOpaqueWin32: ClassVar[cudaExternalMemoryHandleType]
    cudaExternalMemoryHandleTypeOpaqueWin32Kmt: ClassVar[cudaExternalMemoryHandleType]
    cudaExternalMemoryHandleTypeD3D12Heap: ClassVar[cudaExternalMemoryHandleType]
    cudaExternalMemoryHandleTypeD3D12Resource: ClassVar[cudaExternalMemoryHandleType]
    cudaExternalMemoryHandleTypeD3D11Resource: ClassVar[cudaExternalMemoryHandleType]
    cudaExternalMemoryHandleTypeD3D11ResourceKmt: ClassVar[cudaExternalMemoryHandleType]
    cudaExternalMemoryHandleTypeNvSciBuf: ClassVar[cudaExternalMemoryHandleType]

class cudaExternalSemaphoreHandleType(_Enum):
    cudaExternalSemaphoreHandleTypeOpaqueFd: ClassVar[cudaExternalSemaphoreHandleType]
    cudaExternalSemaphoreHandleTypeOpaqueWin32: ClassVar[cudaExternalSemaphoreHandleType]
    cudaExternalSemaphoreHandleTypeOpaqueWin32Kmt: ClassVar[cudaExternalSemaphoreHandleType]
    cudaExternalSemaphoreHandleTypeD3D12Fence: ClassVar[cudaExternalSemaphoreHandleType]
    cudaExternalSemaphoreHandleTypeD3D11Fence: ClassVar[cudaExternalSemaphoreHandleType]
    cudaExternalSemaphoreHandleTypeNvSciSync: ClassVar[cudaExternalSemaphoreHandleType]
    cudaExternalSemaphoreHandleTypeKeyedMutex: ClassVar[cudaExternalSemaphoreHandleType]
    cudaExternalSemaphoreHandleTypeKeyedMutexKmt: ClassVar[cudaExternalSemaphoreHandleType]
    cudaExternalSemaphoreHandleTypeTimelineSemaphoreFd: ClassVar[cudaExternalSemaphoreHandleType]
    cudaExternalSemaphoreHandleTypeTimelineSemaphoreWin32: ClassVar[cudaExternalSemaphoreHandleType]

class cudaDevSmResourceGroup_flags(_Enum):
    cudaDevSmResourceGroupDefault: ClassVar[cudaDevSmResourceGroup_flags]
    cudaDevSmResourceGroupBackfill: ClassVar[cudaDevSmResourceGroup_flags]
    cudaDevSmResourceGroupLocalityDomainId: ClassVar[cudaDevSmResourceGroup_flags]
    cudaDevSmResourceGroupLocalityDomainSupplementalSms: ClassVar[cudaDevSmResourceGroup_flags]

class cudaDevSmResourceSplitByCount_flags(_Enum):
    cudaDevSmResourceSplitIgnoreSmCoscheduling: ClassVar[cudaDevSmResourceSplitByCount_flags]
    cudaDevSmResourceSplitMaxPotentialClusterSize: ClassVar[cudaDevSmResourceSplitByCount_flags]

class cudaDevResourceType(_Enum):
    cudaDevResourceTypeInvalid: ClassVar[cudaDevResourceType]
    cudaDevResourceTypeSm: ClassVar[cudaDevResourceType]
    cudaDevResourceTypeWorkqueueConfig: ClassVar[cudaDevResourceType]
    cudaDevResourceTypeWorkqueue: ClassVar[cudaDevResourceType]

class cudaDevWorkqueueConfigScope(_Enum):
    cudaDevWorkqueueConfigScopeDeviceCtx: ClassVar[cudaDevWorkqueueConfigScope]
    cudaDevWorkqueueConfigScopeGreenCtxBalanced: ClassVar[cudaDevWorkqueueConfigScope]

class cudaJitOption(_Enum):
    cudaJitMaxRegisters: ClassVar[cudaJitOption]
    cudaJitThreadsPerBlock: ClassVar[cudaJitOption]
    cudaJitWallTime: ClassVar[cudaJitOption]
    cudaJitInfoLogBuffer: ClassVar[cudaJitOption]
    cudaJitInfoLogBufferSizeBytes: ClassVar[cudaJitOption]
    cudaJitErrorLogBuffer: ClassVar[cudaJitOption]
    cudaJitErrorLogBufferSizeBytes: ClassVar[cudaJitOption]
    cudaJitOptimizationLevel: ClassVar[cudaJitOption]
    cudaJitFallbackStrategy: ClassVar[cudaJitOption]
    cudaJitGenerateDebugInfo: ClassVar[cudaJitOption]
    cudaJitLogVerbose: ClassVar[cudaJitOption]
    cudaJitGenerateLineInfo: ClassVar[cudaJitOption]
    cudaJitCacheMode: ClassVar[cudaJitOption]
    cudaJitPositionIndependentCode: ClassVar[cudaJitOption]
    cudaJitMinCtaPerSm: ClassVar[cudaJitOption]
    cudaJitMaxThreadsPerBlock: ClassVar[cudaJitOption]
    cudaJitOverrideDirectiveValues: ClassVar[cudaJitOption]

class cudaLibraryOption(_Enum):
    cudaLibraryHostUniversalFunctionAndDataTable: ClassVar[cudaLibraryOption]
    cudaLibraryBinaryIsPreserved: ClassVar[cudaLibraryOption]

class cudaJit_CacheMode(_Enum):
    cudaJitCacheOptionNone: ClassVar[cudaJit_CacheMode]
    cudaJitCacheOptionCG: ClassVar[cudaJit_CacheMode]
    cudaJitCacheOptionCA: ClassVar[cudaJit_CacheMode]

class cudaJit_Fallback(_Enum):
    cudaPreferPtx: ClassVar[cudaJit_Fallback]
    cudaPreferBinary: ClassVar[cudaJit_Fallback]

class cudaCGScope(_Enum):
    cudaCGScopeInvalid: ClassVar[cudaCGScope]
    cudaCGScopeGrid: ClassVar[cudaCGScope]
    cudaCGScopeReserved: ClassVar[cudaCGScope]

class cudaKernelFunctionType(_Enum):
    cudaKernelFunctionTypeUnspecified: ClassVar[cudaKernelFunctionType]
    cudaKernelFunctionTypeDeviceEntry: ClassVar[cudaKernelFunctionType]
    cudaKernelFunctionTypeKernel: ClassVar[cudaKernelFunctionType]
    cudaKernelFunctionTypeFunction: ClassVar[cudaKernelFunctionType]

class cudaGraphConditionalHandleFlags(_Enum):
    cudaGraphCondAssignDefault: ClassVar[cudaGraphConditionalHandleFlags]

class cudaGraphConditionalNodeType(_Enum):
    cudaGraphCondTypeIf: ClassVar[cudaGraphConditionalNodeType]
    cudaGraphCondTypeWhile: ClassVar[cudaGraphConditionalNodeType]
    cudaGraphCondTypeSwitch: ClassVar[cudaGraphConditionalNodeType]

class cudaGraphNodeType(_Enum):
    cudaGraphNodeTypeKernel: ClassVar[cudaGraphNodeType]
    cudaGraphNodeTypeMemcpy: ClassVar[cudaGraphNodeType]
    cudaGraphNodeTypeMemset: ClassVar[cudaGraphNodeType]
    cudaGraphNodeTypeHost: ClassVar[cudaGraphNodeType]
    cudaGraphNodeTypeGraph: ClassVar[cudaGraphNodeType]
    cudaGraphNodeTypeEmpty: ClassVar[cudaGraphNodeType]
    cudaGraphNodeTypeWaitEvent: ClassVar[cudaGraphNodeType]
    cudaGraphNodeTypeEventRecord: ClassVar[cudaGraphNodeType]
    cudaGraphNodeTypeExtSemaphoreSignal: ClassVar[cudaGraphNodeType]
    cudaGraphNodeTypeExtSemaphoreWait: ClassVar[cudaGraphNodeType]
    cudaGraphNodeTypeMemAlloc: ClassVar[cudaGraphNodeType]
    cudaGraphNodeTypeMemFree: ClassVar[cudaGraphNodeType]
    cudaGraphNodeTypeConditional: ClassVar[cudaGraphNodeType]
    cudaGraphNodeTypeMemcpyBatch: ClassVar[cudaGraphNodeType]
    cudaGraphNodeTypeReserved16: ClassVar[cudaGraphNodeType]
    cudaGraphNodeTypeExternalEngine: ClassVar[cudaGraphNodeType]
    cudaGraphNodeTypeCount: ClassVar[cudaGraphNodeType]

class cudaGraphChildGraphNodeOwnership(_Enum):
    cudaGraphChildGraphOwnershipClone: ClassVar[cudaGraphChildGraphNodeOwnership]
    cudaGraphChildGraphOwnershipMove: ClassVar[cudaGraphChildGraphNodeOwnership]
    cudaGraphChildGraphOwnershipInvalid: ClassVar[cudaGraphChildGraphNodeOwnership]

class cudaGraphExecUpdateResult(_Enum):
    cudaGraphExecUpdateSuccess: ClassVar[cudaGraphExecUpdateResult]
    cudaGraphExecUpdateError: ClassVar[cudaGraphExecUpdateResult]
    cudaGraphExecUpdateErrorTopologyChanged: ClassVar[cudaGraphExecUpdateResult]
    cudaGraphExecUpdateErrorNodeTypeChanged: ClassVar[cudaGraphExecUpdateResult]
    cudaGraphExecUpdateErrorFunctionChanged: ClassVar[cudaGraphExecUpdateResult]
    cudaGraphExecUpdateErrorParametersChanged: ClassVar[cudaGraphExecUpdateResult]
    cudaGraphExecUpdateErrorNotSupported: ClassVar[cudaGraphExecUpdateResult]
    cudaGraphExecUpdateErrorUnsupportedFunctionChange: ClassVar[cudaGraphExecUpdateResult]
    cudaGraphExecUpdateErrorAttributesChanged: ClassVar[cudaGraphExecUpdateResult]

class cudaGraphKernelNodeField(_Enum):
    cudaGraphKernelNodeFieldInvalid: ClassVar[cudaGraphKernelNodeField]
    cudaGraphKernelNodeFieldGridDim: ClassVar[cudaGraphKernelNodeField]
    cudaGraphKernelNodeFieldParam: ClassVar[cudaGraphKernelNodeField]
    cudaGraphKernelNodeFieldEnabled: ClassVar[cudaGraphKernelNodeField]

class cudaGetDriverEntryPointFlags(_Enum):
    cudaEnableDefault: ClassVar[cudaGetDriverEntryPointFlags]
    cudaEnableLegacyStream: ClassVar[cudaGetDriverEntryPointFlags]
    cudaEnablePerThreadDefaultStream: ClassVar[cudaGetDriverEntryPointFlags]

class cudaDriverEntryPointQueryResult(_Enum):
    cudaDriverEntryPointSuccess: ClassVar[cudaDriverEntryPointQueryResult]
    cudaDriverEntryPointSymbolNotFound: ClassVar[cudaDriverEntryPointQueryResult]
    cudaDriverEntryPointVersionNotSufficent: ClassVar[cudaDriverEntryPointQueryResult]

class cudaGraphDebugDotFlags(_Enum):
    cudaGraphDebugDotFlagsVerbose: ClassVar[cudaGraphDebugDotFlags]
    cudaGraphDebugDotFlagsKernelNodeParams: ClassVar[cudaGraphDebugDotFlags]
    cudaGraphDebugDotFlagsMemcpyNodeParams: ClassVar[cudaGraphDebugDotFlags]
    cudaGraphDebugDotFlagsMemsetNodeParams: ClassVar[cudaGraphDebugDotFlags]
    cudaGraphDebugDotFlagsHostNodeParams: ClassVar[cudaGraphDebugDotFlags]
    cudaGraphDebugDotFlagsEventNodeParams: ClassVar[cudaGraphDebugDotFlags]
    cudaGraphDebugDotFlagsExtSemasSignalNodeParams: ClassVar[cudaGraphDebugDotFlags]
    cudaGraphDebugDotFlagsExtSemasWaitNodeParams: ClassVar[cudaGraphDebugDotFlags]
    cudaGraphDebugDotFlagsKernelNodeAttributes: ClassVar[cudaGraphDebugDotFlags]
    cudaGraphDebugDotFlagsHandles: ClassVar[cudaGraphDebugDotFlags]
    cudaGraphDebugDotFlagsConditionalNodeParams: ClassVar[cudaGraphDebugDotFlags]
    cudaGraphDebugDotFlagsMemcpyBatchNodeParams: ClassVar[cudaGraphDebugDotFlags]

class cudaGraphInstantiateFlags(_Enum):
    cudaGraphInstantiateFlagAutoFreeOnLaunch: ClassVar[cudaGraphInstantiateFlags]
    cudaGraphInstantiateFlagUpload: ClassVar[cudaGraphInstantiateFlags]
    cudaGraphInstantiateFlagDeviceLaunch: ClassVar[cudaGraphInstantiateFlags]
    cudaGraphInstantiateFlagUseNodePriority: ClassVar[cudaGraphInstantiateFlags]

class cudaDeviceNumaConfig(_Enum):
    cudaDeviceNumaConfigNone: ClassVar[cudaDeviceNumaConfig]
    cudaDeviceNumaConfigNumaNode: ClassVar[cudaDeviceNumaConfig]

class cudaFabricOpStatusSource(_Enum):
    cudaFabricOpStatusSourceMbarrierV1: ClassVar[cudaFabricOpStatusSource]
    cudaFabricOpStatusSourceMax: ClassVar[cudaFabricOpStatusSource]

class cudaFabricOpStatusInfo(_Enum):
    cudaFabricOpStatusInfoSuccess: ClassVar[cudaFabricOpStatusInfo]
    cudaFabricOpStatusInfoLast: ClassVar[cudaFabricOpStatusInfo]
    cudaFabricOpStatusInfoMax: ClassVar[cudaFabricOpStatusInfo]

class cudaSurfaceBoundaryMode(_Enum):
    cudaBoundaryModeZero: ClassVar[cudaSurfaceBoundaryMode]
    cudaBoundaryModeClamp: ClassVar[cudaSurfaceBoundaryMode]
    cudaBoundaryModeTrap: ClassVar[cudaSurfaceBoundaryMode]

class cudaSurfaceFormatMode(_Enum):
    cudaFormatModeForced: ClassVar[cudaSurfaceFormatMode]
    cudaFormatModeAuto: ClassVar[cudaSurfaceFormatMode]

class cudaTextureAddressMode(_Enum):
    cudaAddressModeWrap: ClassVar[cudaTextureAddressMode]
    cudaAddressModeClamp: ClassVar[cudaTextureAddressMode]
    cudaAddressModeMirror: ClassVar[cudaTextureAddressMode]
    cudaAddressModeBorder: ClassVar[cudaTextureAddressMode]

class cudaTextureFilterMode(_Enum):
    cudaFilterModePoint: ClassVar[cudaTextureFilterMode]
    cudaFilterModeLinear: ClassVar[cudaTextureFilterMode]

class cudaTextureReadMode(_Enum):
    cudaReadModeElementType: ClassVar[cudaTextureReadMode]
    cudaReadModeNormalizedFloat: ClassVar[cudaTextureReadMode]

class cudaGLDeviceList(_Enum):
    cudaGLDeviceListAll: ClassVar[cudaGLDeviceList]
    cudaGLDeviceListCurrentFrame: ClassVar[cudaGLDeviceList]
    cudaGLDeviceListNextFrame: ClassVar[cudaGLDeviceList]

class cudaGLMapFlags(_Enum):
    cudaGLMapFlagsNone: ClassVar[cudaGLMapFlags]
    cudaGLMapFlagsReadOnly: ClassVar[cudaGLMapFlags]
    cudaGLMapFlagsWriteDiscard: ClassVar[cudaGLMapFlags]

class cudaDevResourceDesc_t(_Opaque, metaclass=_t.HandleType): ...
class cudaExecutionContext_t(_Opaque, metaclass=_t.HandleType): ...
class cudaArray_t(_Opaque, metaclass=_t.HandleType): ...
class cudaArray_const_t(_Opaque, metaclass=_t.HandleType): ...
class cudaMipmappedArray_t(_Opaque, metaclass=_t.HandleType): ...
class cudaMipmappedArray_const_t(_Opaque, metaclass=_t.HandleType): ...
class cudaHostFn_t(_Opaque, metaclass=_t.HandleType): ...
class cudaStream_t(_driver.CUstream, metaclass=_t.HandleType): ...
class cudaEvent_t(_driver.CUevent, metaclass=_t.HandleType): ...
class cudaGraphicsResource_t(_Opaque, metaclass=_t.HandleType): ...
class cudaExternalMemory_t(_Opaque, metaclass=_t.HandleType): ...
class cudaExternalSemaphore_t(_Opaque, metaclass=_t.HandleType): ...
class cudaGraph_t(_driver.CUgraph, metaclass=_t.HandleType): ...
class cudaGraphNode_t(_driver.CUgraphNode, metaclass=_t.HandleType): ...
class cudaUserObject_t(_driver.CUuserObject, metaclass=_t.HandleType): ...
class cudaGraphConditionalHandle(_Number, metaclass=_t.HandleType): ...
class cudaFunction_t(_driver.CUfunction, metaclass=_t.HandleType): ...
class cudaKernel_t(_Opaque, metaclass=_t.HandleType): ...
class cudaLibrary_t(_Opaque, metaclass=_t.HandleType): ...
class cudaMemPool_t(_driver.CUmemoryPool, metaclass=_t.HandleType): ...
class cudaGraphExec_t(_driver.CUgraphExec, metaclass=_t.HandleType): ...
class cudaGraphDeviceNode_t(_Opaque, metaclass=_t.HandleType): ...
class cudaAsyncCallbackHandle_t(_Opaque, metaclass=_t.HandleType): ...
class cudaAsyncCallback(_Opaque, metaclass=_t.HandleType): ...
class cudaLogsCallbackHandle(_Opaque, metaclass=_t.HandleType): ...
class cudaLogIterator(_Number, metaclass=_t.HandleType): ...
class cudaSurfaceObject_t(_Number, metaclass=_t.HandleType): ...
class cudaTextureObject_t(_Number, metaclass=_t.HandleType): ...
class cudaStreamCallback_t(_Opaque, metaclass=_t.HandleType): ...
class cudaGraphRecaptureCallback_t(_Opaque, metaclass=_t.HandleType): ...
class cudaLogsCallback_t(_Opaque, metaclass=_t.HandleType): ...
class GLenum(_Number, metaclass=_t.HandleType): ...
class GLuint(_Number, metaclass=_t.HandleType): ...
class EGLint(_Number, metaclass=_t.HandleType): ...
class EGLImageKHR(_Opaque, metaclass=_t.HandleType): ...
class EGLStreamKHR(_Opaque, metaclass=_t.HandleType): ...
class EGLSyncKHR(_Opaque, metaclass=_t.HandleType): ...
class cudaEglStreamConnection(_driver.CUeglStreamConnection, metaclass=_t.HandleType): ...
class VdpDevice(_Number, metaclass=_t.HandleType): ...
class VdpVideoSurface(_Number, metaclass=_t.HandleType): ...
class VdpOutputSurface(_Number, metaclass=_t.HandleType): ...
class VdpGetProcAddress(_Number, metaclass=_t.HandleType): ...

class dim3(_Struct):
    x: _t.Field[int, _t.Count]
    y: _t.Field[int, _t.Count]
    z: _t.Field[int, _t.Count]

class cudaChannelFormatDesc(_Struct):
    x: _t.Field[int, _t.Count]
    y: _t.Field[int, _t.Count]
    z: _t.Field[int, _t.Count]
    w: _t.Field[int, _t.Count]
    f: cudaChannelFormatKind

class cudaArraySparseProperties(_Struct):
    tileExtent: _cudaArraySparseProperties__tileExtent
    miptailFirstLevel: _t.Field[int, _t.Count]
    miptailSize: _t.Field[int, _t.Count]
    flags: _t.Field[int, _t.Count]
    reserved: _t.Field[list[int], Sequence[_t.Count]]

class _cudaArraySparseProperties__tileExtent(_Struct):
    width: _t.Field[int, _t.Count]
    height: _t.Field[int, _t.Count]
    depth: _t.Field[int, _t.Count]

class cudaArrayMemoryRequirements(_Struct):
    size: _t.Field[int, _t.Count]
    alignment: _t.Field[int, _t.Count]
    reserved: _t.Field[list[int], Sequence[_t.Count]]

class cudaPitchedPtr(_Struct):
    ptr: _t.Field[int, _t.Pointer]
    pitch: _t.Field[int, _t.Count]
    xsize: _t.Field[int, _t.Count]
    ysize: _t.Field[int, _t.Count]

class cudaExtent(_Struct):
    width: _t.Field[int, _t.Count]
    height: _t.Field[int, _t.Count]
    depth: _t.Field[int, _t.Count]

class cudaPos(_Struct):
    x: _t.Field[int, _t.Count]
    y: _t.Field[int, _t.Count]
    z: _t.Field[int, _t.Count]

class cudaMemcpy3DParms(_Struct):
    srcArray: _t.Field[cudaArray_t, _cudaArray_tLike]
    srcPos: cudaPos
    srcPtr: cudaPitchedPtr
    dstArray: _t.Field[cudaArray_t, _cudaArray_tLike]
    dstPos: cudaPos
    dstPtr: cudaPitchedPtr
    extent: cudaExtent
    kind: cudaMemcpyKind

class cudaMemcpyNodeParams(_Struct):
    flags: _t.Field[int, _t.Count]
    reserved: _t.Field[int, _t.Count]
    ctx: _t.Field[cudaExecutionContext_t, _cudaExecutionContext_tLike]
    copyParams: cudaMemcpy3DParms

class cudaMemcpy3DPeerParms(_Struct):
    srcArray: _t.Field[cudaArray_t, _cudaArray_tLike]
    srcPos: cudaPos
    srcPtr: cudaPitchedPtr
    srcDevice: _t.Field[int, _t.Count]
    dstArray: _t.Field[cudaArray_t, _cudaArray_tLike]
    dstPos: cudaPos
    dstPtr: cudaPitchedPtr
    dstDevice: _t.Field[int, _t.Count]
    extent: cudaExtent

class cudaMemsetParams(_Struct):
    dst: _t.Field[int, _t.Pointer]
    pitch: _t.Field[int, _t.Count]
    value: _t.Field[int, _t.Count]
    elementSize: _t.Field[int, _t.Count]
    width: _t.Field[int, _t.Count]
    height: _t.Field[int, _t.Count]

class cudaMemsetParamsV2(_Struct):
    dst: _t.Field[int, _t.Pointer]
    pitch: _t.Field[int, _t.Count]
    value: _t.Field[int, _t.Count]
    elementSize: _t.Field[int, _t.Count]
    width: _t.Field[int, _t.Count]
    height: _t.Field[int, _t.Count]
    ctx: _t.Field[cudaExecutionContext_t, _cudaExecutionContext_tLike]

class cudaAccessPolicyWindow(_Struct):
    base_ptr: _t.Field[int, _t.Pointer]
    num_bytes: _t.Field[int, _t.Count]
    hitRatio: _t.Field[float, _t.Real]
    hitProp: cudaAccessProperty
    missProp: cudaAccessProperty

class cudaHostNodeParams(_Struct):
    fn: _t.Field[cudaHostFn_t, _cudaHostFn_tLike]
    userData: _t.Field[int, _t.Pointer]

class cudaHostNodeParamsV2(_Struct):
    fn: _t.Field[cudaHostFn_t, _cudaHostFn_tLike]
    userData: _t.Field[int, _t.Pointer]
    syncMode: _t.Field[int, _t.Count]
    ctx: _t.Field[cudaExecutionContext_t, _cudaExecutionContext_tLike]

class cudaResourceDesc(_Struct):
    resType: cudaResourceType
    res: _cudaResourceDesc__res
    flags: _t.Field[int, _t.Count]

class _cudaResourceDesc__res(_Struct):
    array: _cudaResourceDesc__res__array
    mipmap: _cudaResourceDesc__res__mipmap
    linear: _cudaResourceDesc__res__linear
    pitch2D: _cudaResourceDesc__res__pitch2D
    reserved: _cudaResourceDesc__res__reserved

class _cudaResourceDesc__res__array(_Struct):
    array: _t.Field[cudaArray_t, _cudaArray_tLike]

class _cudaResourceDesc__res__mipmap(_Struct):
    mipmap: _t.Field[cudaMipmappedArray_t, _cudaMipmappedArray_tLike]

class _cudaResourceDesc__res__linear(_Struct):
    devPtr: _t.Field[int, _t.Pointer]
    desc: cudaChannelFormatDesc
    sizeInBytes: _t.Field[int, _t.Count]

class _cudaResourceDesc__res__pitch2D(_Struct):
    devPtr: _t.Field[int, _t.Pointer]
    desc: cudaChannelFormatDesc
    width: _t.Field[int, _t.Count]
    height: _t.Field[int, _t.Count]
    pitchInBytes: _t.Field[int, _t.Count]

class _cudaResourceDesc__res__reserved(_Struct):
    reserved: _t.Field[list[int], Sequence[_t.Count]]

class cudaResourceViewDesc(_Struct):
    format: cudaResourceViewFormat
    width: _t.Field[int, _t.Count]
    height: _t.Field[int, _t.Count]
    depth: _t.Field[int, _t.Count]
    firstMipmapLevel: _t.Field[int, _t.Count]
    lastMipmapLevel: _t.Field[int, _t.Count]
    firstLayer: _t.Field[int, _t.Count]
    lastLayer: _t.Field[int, _t.Count]
    reserved: _t.Field[list[int], Sequence[_t.Count]]

class cudaPointerAttributes(_Struct):
    type: cudaMemoryType
    device: _t.Field[int, _t.Count]
    devicePointer: _t.Field[int, _t.Pointer]
    hostPointer: _t.Field[int, _t.Pointer]
    localityDomainOrdinal: _t.Field[int, _t.Count]
    unused: _t.Field[int, _t.Count]
    reserved: _t.Field[list[int], Sequence[_t.Count]]

class cudaFuncAttributes(_Struct):
    sharedSizeBytes: _t.Field[int, _t.Count]
    constSizeBytes: _t.Field[int, _t.Count]
    localSizeBytes: _t.Field[int, _t.Count]
    maxThreadsPerBlock: _t.Field[int, _t.Count]
    numRegs: _t.Field[int, _t.Count]
    ptxVersion: _t.Field[int, _t.Count]
    binaryVersion: _t.Field[int, _t.Count]
    cacheModeCA: _t.Field[int, _t.Count]
    maxDynamicSharedSizeBytes: _t.Field[int, _t.Count]
    preferredShmemCarveout: _t.Field[int, _t.Count]
    clusterDimMustBeSet: _t.Field[int, _t.Count]
    requiredClusterWidth: _t.Field[int, _t.Count]
    requiredClusterHeight: _t.Field[int, _t.Count]
    requiredClusterDepth: _t.Field[int, _t.Count]
    clusterSchedulingPolicyPreference: _t.Field[int, _t.Count]
    nonPortableClusterSizeAllowed: _t.Field[int, _t.Count]
    deviceNodeUpdateStatus: _t.Field[int, _t.Count]
    sharedMemoryMode: cudaSharedMemoryMode
    reserved: _t.Field[list[int], Sequence[_t.Count]]

class cudaMemLocation(_Struct):
    type: cudaMemLocationType
    id: _t.Field[int, _t.Count]
    localized: _cudaMemLocation__localized

class _cudaMemLocation__localized(_Struct):
    deviceId: _t.Field[int, _t.Count]
    localityDomainId: _t.Field[int, _t.Count]

class cudaMemAccessDesc(_Struct):
    location: cudaMemLocation
    flags: cudaMemAccessFlags

class cudaMemPoolProps(_Struct):
    allocType: cudaMemAllocationType
    handleTypes: cudaMemAllocationHandleType
    location: cudaMemLocation
    win32SecurityAttributes: _t.Field[int, _t.Pointer]
    maxSize: _t.Field[int, _t.Count]
    usage: _t.Field[int, _t.Count]
    reserved: _t.Field[bytes, _t.Buffer | Sequence[int]]
    reserved1: _t.Field[int, _t.Count]

class cudaMemPoolPtrExportData(_Struct):
    reserved: _t.Field[bytes, _t.Buffer | Sequence[int]]

class cudaMemAllocNodeParams(_Struct):
    poolProps: cudaMemPoolProps
    accessDescs: _t.Field[list[cudaMemAccessDesc], Sequence[cudaMemAccessDesc] | int | None]
    accessDescCount: _t.Field[int, _t.Count]
    bytesize: _t.Field[int, _t.Count]
    dptr: _t.Field[int, _t.Pointer]

class cudaMemAllocNodeParamsV2(_Struct):
    poolProps: cudaMemPoolProps
    accessDescs: _t.Field[list[cudaMemAccessDesc], Sequence[cudaMemAccessDesc] | int | None]
    accessDescCount: _t.Field[int, _t.Count]
    bytesize: _t.Field[int, _t.Count]
    dptr: _t.Field[int, _t.Pointer]

class cudaMemFreeNodeParams(_Struct):
    dptr: _t.Field[int, _t.Pointer]

class cudaMemcpyAttributes(_Struct):
    srcAccessOrder: cudaMemcpySrcAccessOrder
    srcLocHint: cudaMemLocation
    dstLocHint: cudaMemLocation
    flags: _t.Field[int, _t.Count]

class cudaOffset3D(_Struct):
    x: _t.Field[int, _t.Count]
    y: _t.Field[int, _t.Count]
    z: _t.Field[int, _t.Count]

class cudaMemcpy3DOperand(_Struct):
    type: cudaMemcpy3DOperandType
    op: _cudaMemcpy3DOperand__op

class _cudaMemcpy3DOperand__op(_Struct):
    ptr: _cudaMemcpy3DOperand__op__ptr
    array: _cudaMemcpy3DOperand__op__array

class _cudaMemcpy3DOperand__op__ptr(_Struct):
    ptr: _t.Field[int, _t.Pointer]
    rowLength: _t.Field[int, _t.Count]
    layerHeight: _t.Field[int, _t.Count]
    locHint: cudaMemLocation

class _cudaMemcpy3DOperand__op__array(_Struct):
    array: _t.Field[cudaArray_t, _cudaArray_tLike]
    offset: cudaOffset3D

class cudaMemcpy3DBatchOp(_Struct):
    src: cudaMemcpy3DOperand
    dst: cudaMemcpy3DOperand
    extent: cudaExtent
    srcAccessOrder: cudaMemcpySrcAccessOrder
    flags: _t.Field[int, _t.Count]

class CUuuid_st(_Struct):
    bytes: _t.Field[_t.Bytes, _t.Buffer | Sequence[int]]

class cudaDeviceProp(_Struct):
    name: _t.Field[bytes, _t.Text | Sequence[int]]
    uuid: cudaUUID_t
    luid: _t.Field[bytes, _t.Buffer | Sequence[int]]
    luidDeviceNodeMask: _t.Field[int, _t.Count]
    totalGlobalMem: _t.Field[int, _t.Count]
    sharedMemPerBlock: _t.Field[int, _t.Count]
    regsPerBlock: _t.Field[int, _t.Count]
    warpSize: _t.Field[int, _t.Count]
    memPitch: _t.Field[int, _t.Count]
    maxThreadsPerBlock: _t.Field[int, _t.Count]
    maxThreadsDim: _t.Field[list[int], Sequence[_t.Count]]
    maxGridSize: _t.Field[list[int], Sequence[_t.Count]]
    totalConstMem: _t.Field[int, _t.Count]
    major: _t.Field[int, _t.Count]
    minor: _t.Field[int, _t.Count]
    textureAlignment: _t.Field[int, _t.Count]
    texturePitchAlignment: _t.Field[int, _t.Count]
    multiProcessorCount: _t.Field[int, _t.Count]
    integrated: _t.Field[int, _t.Count]
    canMapHostMemory: _t.Field[int, _t.Count]
    maxTexture1D: _t.Field[int, _t.Count]
    maxTexture1DMipmap: _t.Field[int, _t.Count]
    maxTexture2D: _t.Field[list[int], Sequence[_t.Count]]
    maxTexture2DMipmap: _t.Field[list[int], Sequence[_t.Count]]
    maxTexture2DLinear: _t.Field[list[int], Sequence[_t.Count]]
    maxTexture2DGather: _t.Field[list[int], Sequence[_t.Count]]
    maxTexture3D: _t.Field[list[int], Sequence[_t.Count]]
    maxTexture3DAlt: _t.Field[list[int], Sequence[_t.Count]]
    maxTextureCubemap: _t.Field[int, _t.Count]
    maxTexture1DLayered: _t.Field[list[int], Sequence[_t.Count]]
    maxTexture2DLayered: _t.Field[list[int], Sequence[_t.Count]]
    maxTextureCubemapLayered: _t.Field[list[int], Sequence[_t.Count]]
    maxSurface1D: _t.Field[int, _t.Count]
    maxSurface2D: _t.Field[list[int], Sequence[_t.Count]]
    maxSurface3D: _t.Field[list[int], Sequence[_t.Count]]
    maxSurface1DLayered: _t.Field[list[int], Sequence[_t.Count]]
    maxSurface2DLayered: _t.Field[list[int], Sequence[_t.Count]]
    maxSurfaceCubemap: _t.Field[int, _t.Count]
    maxSurfaceCubemapLayered: _t.Field[list[int], Sequence[_t.Count]]
    surfaceAlignment: _t.Field[int, _t.Count]
    concurrentKernels: _t.Field[int, _t.Count]
    ECCEnabled: _t.Field[int, _t.Count]
    pciBusID: _t.Field[int, _t.Count]
    pciDeviceID: _t.Field[int, _t.Count]
    pciDomainID: _t.Field[int, _t.Count]
    tccDriver: _t.Field[int, _t.Count]
    asyncEngineCount: _t.Field[int, _t.Count]
    unifiedAddressing: _t.Field[int, _t.Count]
    memoryBusWidth: _t.Field[int, _t.Count]
    l2CacheSize: _t.Field[int, _t.Count]
    persistingL2CacheMaxSize: _t.Field[int, _t.Count]
    maxThreadsPerMultiProcessor: _t.Field[int, _t.Count]
    streamPrioritiesSupported: _t.Field[int, _t.Count]
    globalL1CacheSupported: _t.Field[int, _t.Count]
    localL1CacheSupported: _t.Field[int, _t.Count]
    sharedMemPerMultiprocessor: _t.Field[int, _t.Count]
    regsPerMultiprocessor: _t.Field[int, _t.Count]
    managedMemory: _t.Field[int, _t.Count]
    isMultiGpuBoard: _t.Field[int, _t.Count]
    multiGpuBoardGroupID: _t.Field[int, _t.Count]
    hostNativeAtomicSupported: _t.Field[int, _t.Count]
    pageableMemoryAccess: _t.Field[int, _t.Count]
    concurrentManagedAccess: _t.Field[int, _t.Count]
    computePreemptionSupported: _t.Field[int, _t.Count]
    canUseHostPointerForRegisteredMem: _t.Field[int, _t.Count]
    cooperativeLaunch: _t.Field[int, _t.Count]
    sharedMemPerBlockOptin: _t.Field[int, _t.Count]
    pageableMemoryAccessUsesHostPageTables: _t.Field[int, _t.Count]
    directManagedMemAccessFromHost: _t.Field[int, _t.Count]
    maxBlocksPerMultiProcessor: _t.Field[int, _t.Count]
    accessPolicyMaxWindowSize: _t.Field[int, _t.Count]
    reservedSharedMemPerBlock: _t.Field[int, _t.Count]
    hostRegisterSupported: _t.Field[int, _t.Count]
    sparseCudaArraySupported: _t.Field[int, _t.Count]
    hostRegisterReadOnlySupported: _t.Field[int, _t.Count]
    timelineSemaphoreInteropSupported: _t.Field[int, _t.Count]
    memoryPoolsSupported: _t.Field[int, _t.Count]
    gpuDirectRDMASupported: _t.Field[int, _t.Count]
    gpuDirectRDMAFlushWritesOptions: _t.Field[int, _t.Count]
    gpuDirectRDMAWritesOrdering: _t.Field[int, _t.Count]
    memoryPoolSupportedHandleTypes: _t.Field[int, _t.Count]
    deferredMappingCudaArraySupported: _t.Field[int, _t.Count]
    ipcEventSupported: _t.Field[int, _t.Count]
    clusterLaunch: _t.Field[int, _t.Count]
    unifiedFunctionPointers: _t.Field[int, _t.Count]
    deviceNumaConfig: _t.Field[int, _t.Count]
    deviceNumaId: _t.Field[int, _t.Count]
    mpsEnabled: _t.Field[int, _t.Count]
    hostNumaId: _t.Field[int, _t.Count]
    gpuPciDeviceID: _t.Field[int, _t.Count]
    gpuPciSubsystemID: _t.Field[int, _t.Count]
    hostNumaMultinodeIpcSupported: _t.Field[int, _t.Count]
    reserved: _t.Field[list[int], Sequence[_t.Count]]

class cudaIpcEventHandle_st(_Struct):
    reserved: _t.Field[bytes, _t.Buffer | Sequence[int]]

class cudaIpcMemHandle_st(_Struct):
    reserved: _t.Field[bytes, _t.Buffer | Sequence[int]]

class cudaMemFabricHandle_st(_Struct):
    reserved: _t.Field[bytes, _t.Buffer | Sequence[int]]

class cudaExternalMemoryHandleDesc(_Struct):
    type: cudaExternalMemoryHandleType
    handle: _cudaExternalMemoryHandleDesc__handle
    size: _t.Field[int, _t.Count]
    flags: _t.Field[int, _t.Count]
    reserved: _t.Field[list[int], Sequence[_t.Count]]

class _cudaExternalMemoryHandleDesc__handle(_Struct):
    fd: _t.Field[int, _t.Count]
    win32: _cudaExternalMemoryHandleDesc__handle__win32
    nvSciBufObject: _t.Field[int, _t.Pointer]

class _cudaExternalMemoryHandleDesc__handle__win32(_Struct):
    handle: _t.Field[int, _t.Pointer]
    name: _t.Field[int, _t.Pointer]

class cudaExternalMemoryBufferDesc(_Struct):
    offset: _t.Field[int, _t.Count]
    size: _t.Field[int, _t.Count]
    flags: _t.Field[int, _t.Count]
    reserved: _t.Field[list[int], Sequence[_t.Count]]

class cudaExternalMemoryMipmappedArrayDesc(_Struct):
    offset: _t.Field[int, _t.Count]
    formatDesc: cudaChannelFormatDesc
    extent: cudaExtent
    flags: _t.Field[int, _t.Count]
    numLevels: _t.Field[int, _t.Count]
    reserved: _t.Field[list[int], Sequence[_t.Count]]

class cudaExternalSemaphoreHandleDesc(_Struct):
    type: cudaExternalSemaphoreHandleType
    handle: _cudaExternalSemaphoreHandleDesc__handle
    flags: _t.Field[int, _t.Count]
    reserved: _t.Field[list[int], Sequence[_t.Count]]

class _cudaExternalSemaphoreHandleDesc__handle(_Struct):
    fd: _t.Field[int, _t.Count]
    win32: _cudaExternalSemaphoreHandleDesc__handle__win32
    nvSciSyncObj: _t.Field[int, _t.Pointer]

class _cudaExternalSemaphoreHandleDesc__handle__win32(_Struct):
    handle: _t.Field[int, _t.Pointer]
    name: _t.Field[int, _t.Pointer]

class cudaExternalSemaphoreSignalParams(_Struct):
    params: _cudaExternalSemaphoreSignalParams__params
    flags: _t.Field[int, _t.Count]
    reserved: _t.Field[list[int], Sequence[_t.Count]]

class _cudaExternalSemaphoreSignalParams__params(_Struct):
    fence: _cudaExternalSemaphoreSignalParams__params__fence
    nvSciSync: _cudaExternalSemaphoreSignalParams__params__nvSciSync
    keyedMutex: _cudaExternalSemaphoreSignalParams__params__keyedMutex
    reserved: _t.Field[list[int], Sequence[_t.Count]]

class _cudaExternalSemaphoreSignalParams__params__fence(_Struct):
    value: _t.Field[int, _t.Count]

class _cudaExternalSemaphoreSignalParams__params__nvSciSync(_Struct):
    fence: _t.Field[int, _t.Pointer]
    reserved: _t.Field[int, _t.Count]

class _cudaExternalSemaphoreSignalParams__params__keyedMutex(_Struct):
    key: _t.Field[int, _t.Count]

class cudaExternalSemaphoreWaitParams(_Struct):
    params: _cudaExternalSemaphoreWaitParams__params
    flags: _t.Field[int, _t.Count]
    reserved: _t.Field[list[int], Sequence[_t.Count]]

class _cudaExternalSemaphoreWaitParams__params(_Struct):
    fence: _cudaExternalSemaphoreWaitParams__params__fence
    nvSciSync: _cudaExternalSemaphoreWaitParams__params__nvSciSync
    keyedMutex: _cudaExternalSemaphoreWaitParams__params__keyedMutex
    reserved: _t.Field[list[int], Sequence[_t.Count]]

class _cudaExternalSemaphoreWaitParams__params__fence(_Struct):
    value: _t.Field[int, _t.Count]

class _cudaExternalSemaphoreWaitParams__params__nvSciSync(_Struct):
    fence: _t.Field[int, _t.Pointer]
    reserved: _t.Field[int, _t.Count]

class _cudaExternalSemaphoreWaitParams__params__keyedMutex(_Struct):
    key: _t.Field[int, _t.Count]
    timeoutMs: _t.Field[int, _t.Count]

class cudaDevSmResource(_Struct):
    smCount: _t.Field[int, _t.Count]
    minSmPartitionSize: _t.Field[int, _t.Count]
    smCoscheduledAlignment: _t.Field[int, _t.Count]
    flags: _t.Field[int, _t.Count]
    localityDomainId: _t.Field[int, _t.Count]

class cudaDevWorkqueueConfigResource(_Struct):
    device: _t.Field[int, _t.Count]
    wqConcurrencyLimit: _t.Field[int, _t.Count]
    sharingScope: cudaDevWorkqueueConfigScope

class cudaDevWorkqueueResource(_Struct):
    reserved: _t.Field[bytes, _t.Buffer | Sequence[int]]

class cudaDevSmResourceGroupParams_st(_Struct):
    smCount: _t.Field[int, _t.Count]
    coscheduledSmCount: _t.Field[int, _t.Count]
    preferredCoscheduledSmCount: _t.Field[int, _t.Count]
    flags: _t.Field[int, _t.Count]
    localityDomainId: _t.Field[int, _t.Count]
    reserved: _t.Field[list[int], Sequence[_t.Count]]

class cudaDevResource_st(_Struct):
    type: cudaDevResourceType
    sm: cudaDevSmResource
    wqConfig: cudaDevWorkqueueConfigResource
    wq: cudaDevWorkqueueResource
    nextResource: _t.Field[list[cudaDevResource_st], Sequence[cudaDevResource_st] | int | None]

class cudalibraryHostUniversalFunctionAndDataTable(_Struct):
    functionTable: _t.Field[int, _t.Pointer]
    functionWindowSize: _t.Field[int, _t.Count]
    dataTable: _t.Field[int, _t.Pointer]
    dataWindowSize: _t.Field[int, _t.Count]

class cudaKernelNodeParams(_Struct):
    func: _t.Field[int, _t.Pointer]
    gridDim: dim3
    blockDim: dim3
    sharedMemBytes: _t.Field[int, _t.Count]
    kernelParams: _t.Field[int, _t.KernelParams]
    extra: _t.Field[int, _t.Pointer]

class cudaKernelNodeParamsV2(_Struct):
    func: _t.Field[int, _t.Pointer]
    kern: _t.Field[cudaKernel_t, _cudaKernel_tLike]
    cuFunc: _t.Field[cudaFunction_t, _cudaFunction_tLike]
    gridDim: dim3
    blockDim: dim3
    sharedMemBytes: _t.Field[int, _t.Count]
    kernelParams: _t.Field[int, _t.KernelParams]
    extra: _t.Field[int, _t.Pointer]
    ctx: _t.Field[cudaExecutionContext_t, _cudaExecutionContext_tLike]
    functionType: cudaKernelFunctionType

class cudaExternalSemaphoreSignalNodeParams(_Struct):
    extSemArray: _t.Field[list[cudaExternalSemaphore_t], Sequence[_cudaExternalSemaphore_tLike] | int | None]
    paramsArray: _t.Field[
        list[cudaExternalSemaphoreSignalParams], Sequence[cudaExternalSemaphoreSignalParams] | int | None
    ]
    numExtSems: _t.Field[int, _t.Count]

class cudaExternalSemaphoreSignalNodeParamsV2(_Struct):
    extSemArray: _t.Field[list[cudaExternalSemaphore_t], Sequence[_cudaExternalSemaphore_tLike] | int | None]
    paramsArray: _t.Field[
        list[cudaExternalSemaphoreSignalParams], Sequence[cudaExternalSemaphoreSignalParams] | int | None
    ]
    numExtSems: _t.Field[int, _t.Count]
    ctx: _t.Field[cudaExecutionContext_t, _cudaExecutionContext_tLike]

class cudaExternalSemaphoreWaitNodeParams(_Struct):
    extSemArray: _t.Field[list[cudaExternalSemaphore_t], Sequence[_cudaExternalSemaphore_tLike] | int | None]
    paramsArray: _t.Field[list[cudaExternalSemaphoreWaitParams], Sequence[cudaExternalSemaphoreWaitParams] | int | None]
    numExtSems: _t.Field[int, _t.Count]

class cudaExternalSemaphoreWaitNodeParamsV2(_Struct):
    extSemArray: _t.Field[list[cudaExternalSemaphore_t], Sequence[_cudaExternalSemaphore_tLike] | int | None]
    paramsArray: _t.Field[list[cudaExternalSemaphoreWaitParams], Sequence[cudaExternalSemaphoreWaitParams] | int | None]
    numExtSems: _t.Field[int, _t.Count]
    ctx: _t.Field[cudaExecutionContext_t, _cudaExecutionContext_tLike]

class cudaConditionalNodeParams(_Struct):
    handle: _t.Field[cudaGraphConditionalHandle, _cudaGraphConditionalHandleLike]
    type: cudaGraphConditionalNodeType
    size: _t.Field[int, _t.Count]
    phGraph_out: _t.Field[list[cudaGraph_t], Sequence[_cudaGraph_tLike] | int | None]
    ctx: _t.Field[cudaExecutionContext_t, _cudaExecutionContext_tLike]

class cudaMemcpyBatchNodeParams(_Struct):
    count: _t.Field[int, _t.Count]
    dsts: _t.Field[int, Sequence[_t.Pointer] | _t.Pointer]
    srcs: _t.Field[int, Sequence[_t.Pointer] | _t.Pointer]
    sizes: _t.Field[int, Sequence[_t.Count] | _t.Pointer]
    attrs: _t.Field[list[cudaMemcpyAttributes], Sequence[cudaMemcpyAttributes] | int | None]
    attrsIdxs: _t.Field[int, Sequence[_t.Count] | _t.Pointer]
    numAttrs: _t.Field[int, _t.Count]
    ctx: _t.Field[cudaExecutionContext_t, _cudaExecutionContext_tLike]

class cudaChildGraphNodeParams(_Struct):
    graph: _t.Field[cudaGraph_t, _cudaGraph_tLike]
    ownership: cudaGraphChildGraphNodeOwnership

class cudaEventRecordNodeParams(_Struct):
    event: _t.Field[cudaEvent_t, _cudaEvent_tLike]
    ctx: _t.Field[cudaExecutionContext_t, _cudaExecutionContext_tLike]

class cudaEventWaitNodeParams(_Struct):
    event: _t.Field[cudaEvent_t, _cudaEvent_tLike]

class cudaGraphNodeParams(_Struct):
    type: cudaGraphNodeType
    reserved0: _t.Field[list[int], Sequence[_t.Count]]
    reserved1: _t.Field[list[int], Sequence[_t.Count]]
    kernel: cudaKernelNodeParamsV2
    memcpy: cudaMemcpyNodeParams
    memset: cudaMemsetParamsV2
    host: cudaHostNodeParamsV2
    graph: cudaChildGraphNodeParams
    eventWait: cudaEventWaitNodeParams
    eventRecord: cudaEventRecordNodeParams
    extSemSignal: cudaExternalSemaphoreSignalNodeParamsV2
    extSemWait: cudaExternalSemaphoreWaitNodeParamsV2
    alloc: cudaMemAllocNodeParamsV2
    free: cudaMemFreeNodeParams
    conditional: cudaConditionalNodeParams
    memcpyBatch: cudaMemcpyBatchNodeParams
    reserved2: _t.Field[int, _t.Count]

class cudaGraphEdgeData_st(_Struct):
    from_port: _t.Field[int, _t.Count]
    to_port: _t.Field[int, _t.Count]
    type: _t.Field[int, _t.Count]
    reserved: _t.Field[bytes, _t.Buffer | Sequence[int]]

class cudaGraphInstantiateParams_st(_Struct):
    flags: _t.Field[int, _t.Count]
    uploadStream: _t.Field[cudaStream_t, _cudaStream_tLike]
    errNode_out: _t.Field[cudaGraphNode_t, _cudaGraphNode_tLike]
    result_out: cudaGraphInstantiateResult

class cudaGraphExecUpdateResultInfo_st(_Struct):
    result: cudaGraphExecUpdateResult
    errorNode: _t.Field[cudaGraphNode_t, _cudaGraphNode_tLike]
    errorFromNode: _t.Field[cudaGraphNode_t, _cudaGraphNode_tLike]

class cudaGraphKernelNodeUpdate(_Struct):
    node: _t.Field[cudaGraphDeviceNode_t, _cudaGraphDeviceNode_tLike]
    field: cudaGraphKernelNodeField
    updateData: _cudaGraphKernelNodeUpdate__updateData

class _cudaGraphKernelNodeUpdate__updateData(_Struct):
    gridDim: dim3
    param: _cudaGraphKernelNodeUpdate__updateData__param
    isEnabled: _t.Field[int, _t.Count]

class _cudaGraphKernelNodeUpdate__updateData__param(_Struct):
    pValue: _t.Field[int, _t.Pointer]
    offset: _t.Field[int, _t.Count]
    size: _t.Field[int, _t.Count]

class cudaLaunchMemSyncDomainMap_st(_Struct):
    default_: _t.Field[int, _t.Count]
    remote: _t.Field[int, _t.Count]

class cudaLaunchAttributeValue(_Struct):
    pad: _t.Field[bytes, _t.Buffer | Sequence[int]]
    accessPolicyWindow: cudaAccessPolicyWindow
    cooperative: _t.Field[int, _t.Count]
    syncPolicy: cudaSynchronizationPolicy
    clusterDim: _cudaLaunchAttributeValue__clusterDim
    clusterSchedulingPolicyPreference: cudaClusterSchedulingPolicy
    programmaticStreamSerializationAllowed: _t.Field[int, _t.Count]
    programmaticEvent: _cudaLaunchAttributeValue__programmaticEvent
    priority: _t.Field[int, _t.Count]
    memSyncDomainMap: cudaLaunchMemSyncDomainMap
    memSyncDomain: cudaLaunchMemSyncDomain
    preferredClusterDim: _cudaLaunchAttributeValue__preferredClusterDim
    launchCompletionEvent: _cudaLaunchAttributeValue__launchCompletionEvent
    deviceUpdatableKernelNode: _cudaLaunchAttributeValue__deviceUpdatableKernelNode
    sharedMemCarveout: _t.Field[int, _t.Count]
    nvlinkUtilCentricScheduling: _t.Field[int, _t.Count]
    portableClusterSizeMode: cudaLaunchAttributePortableClusterMode
    sharedMemoryMode: cudaSharedMemoryMode

class _cudaLaunchAttributeValue__clusterDim(_Struct):
    x: _t.Field[int, _t.Count]
    y: _t.Field[int, _t.Count]
    z: _t.Field[int, _t.Count]

class _cudaLaunchAttributeValue__programmaticEvent(_Struct):
    event: _t.Field[cudaEvent_t, _cudaEvent_tLike]
    flags: _t.Field[int, _t.Count]
    triggerAtBlockStart: _t.Field[int, _t.Count]

class _cudaLaunchAttributeValue__preferredClusterDim(_Struct):
    x: _t.Field[int, _t.Count]
    y: _t.Field[int, _t.Count]
    z: _t.Field[int, _t.Count]

class _cudaLaunchAttributeValue__launchCompletionEvent(_Struct):
    event: _t.Field[cudaEvent_t, _cudaEvent_tLike]
    flags: _t.Field[int, _t.Count]

class _cudaLaunchAttributeValue__deviceUpdatableKernelNode(_Struct):
    deviceUpdatable: _t.Field[int, _t.Count]
    devNode: _t.Field[cudaGraphDeviceNode_t, _cudaGraphDeviceNode_tLike]

class cudaLaunchAttribute_st(_Struct):
    id: cudaLaunchAttributeID
    pad: _t.Field[bytes, _t.Buffer | Sequence[int]]
    val: cudaLaunchAttributeValue

class cudaAsyncNotificationInfo(_Struct):
    type: cudaAsyncNotificationType
    info: _cudaAsyncNotificationInfo__info

class _cudaAsyncNotificationInfo__info(_Struct):
    overBudget: _cudaAsyncNotificationInfo__info__overBudget

class _cudaAsyncNotificationInfo__info__overBudget(_Struct):
    bytesOverBudget: _t.Field[int, _t.Count]

class cudaTextureDesc(_Struct):
    addressMode: _t.Field[list[cudaTextureAddressMode], Sequence[cudaTextureAddressMode]]
    filterMode: cudaTextureFilterMode
    readMode: cudaTextureReadMode
    sRGB: _t.Field[int, _t.Count]
    borderColor: _t.Field[list[float], Sequence[_t.Real]]
    normalizedCoords: _t.Field[int, _t.Count]
    maxAnisotropy: _t.Field[int, _t.Count]
    mipmapFilterMode: cudaTextureFilterMode
    mipmapLevelBias: _t.Field[float, _t.Real]
    minMipmapLevelClamp: _t.Field[float, _t.Real]
    maxMipmapLevelClamp: _t.Field[float, _t.Real]
    disableTrilinearOptimization: _t.Field[int, _t.Count]
    seamlessCubemap: _t.Field[int, _t.Count]

class cudaGraphRecaptureCallbackData(_Struct):
    callbackFunc: _t.Field[cudaGraphRecaptureCallback_t, _cudaGraphRecaptureCallback_tLike]
    userData: _t.Field[int, _t.Pointer]

class cudaEglPlaneDesc_st(_Struct):
    width: _t.Field[int, _t.Count]
    height: _t.Field[int, _t.Count]
    depth: _t.Field[int, _t.Count]
    pitch: _t.Field[int, _t.Count]
    numChannels: _t.Field[int, _t.Count]
    channelDesc: cudaChannelFormatDesc
    reserved: _t.Field[list[int], Sequence[_t.Count]]

class cudaEglFrame_st(_Struct):
    frame: _cudaEglFrame_st__frame
    planeDesc: _t.Field[list[cudaEglPlaneDesc], Sequence[cudaEglPlaneDesc]]
    planeCount: _t.Field[int, _t.Count]
    frameType: cudaEglFrameType
    eglColorFormat: cudaEglColorFormat

class _cudaEglFrame_st__frame(_Struct):
    pArray: _t.Field[list[cudaArray_t], Sequence[_cudaArray_tLike]]
    pPitch: _t.Field[list[cudaPitchedPtr], Sequence[cudaPitchedPtr]]

class CUuuid(CUuuid_st): ...
class cudaUUID_t(CUuuid_st): ...
class cudaIpcEventHandle_t(cudaIpcEventHandle_st): ...
class cudaIpcMemHandle_t(cudaIpcMemHandle_st): ...
class cudaMemFabricHandle_t(cudaMemFabricHandle_st): ...
class cudaDevSmResourceGroupParams(cudaDevSmResourceGroupParams_st): ...
class cudaDevResource(cudaDevResource_st): ...
class cudaGraphEdgeData(cudaGraphEdgeData_st): ...
class cudaGraphInstantiateParams(cudaGraphInstantiateParams_st): ...
class cudaGraphExecUpdateResultInfo(cudaGraphExecUpdateResultInfo_st): ...
class cudaLaunchMemSyncDomainMap(cudaLaunchMemSyncDomainMap_st): ...
class cudaLaunchAttribute(cudaLaunchAttribute_st): ...
class cudaAsyncNotificationInfo_t(cudaAsyncNotificationInfo): ...
class cudaEglPlaneDesc(cudaEglPlaneDesc_st): ...
class cudaEglFrame(cudaEglFrame_st): ...

cudaKernelNodeAttrID: TypeAlias = cudaLaunchAttributeID
cudaKernelNodeAttrValue: TypeAlias = cudaLaunchAttributeValue
cudaStreamAttrID: TypeAlias = cudaLaunchAttributeID
cudaStreamAttrValue: TypeAlias = cudaLaunchAttributeValue
anon_struct0: TypeAlias = _cudaArraySparseProperties__tileExtent
anon_struct1: TypeAlias = _cudaResourceDesc__res__array
anon_struct2: TypeAlias = _cudaResourceDesc__res__mipmap
anon_struct3: TypeAlias = _cudaResourceDesc__res__linear
anon_struct4: TypeAlias = _cudaResourceDesc__res__pitch2D
anon_struct5: TypeAlias = _cudaResourceDesc__res__reserved
anon_union0: TypeAlias = _cudaResourceDesc__res
anon_struct6: TypeAlias = _cudaMemLocation__localized
anon_struct7: TypeAlias = _cudaMemcpy3DOperand__op__ptr
anon_struct8: TypeAlias = _cudaMemcpy3DOperand__op__array
anon_union3: TypeAlias = _cudaMemcpy3DOperand__op
anon_struct9: TypeAlias = _cudaExternalMemoryHandleDesc__handle__win32
anon_union4: TypeAlias = _cudaExternalMemoryHandleDesc__handle
anon_struct10: TypeAlias = _cudaExternalSemaphoreHandleDesc__handle__win32
anon_union5: TypeAlias = _cudaExternalSemaphoreHandleDesc__handle
anon_struct11: TypeAlias = _cudaExternalSemaphoreSignalParams__params__fence
anon_union6: TypeAlias = _cudaExternalSemaphoreSignalParams__params__nvSciSync
anon_struct12: TypeAlias = _cudaExternalSemaphoreSignalParams__params__keyedMutex
anon_struct13: TypeAlias = _cudaExternalSemaphoreSignalParams__params
anon_struct14: TypeAlias = _cudaExternalSemaphoreWaitParams__params__fence
anon_union7: TypeAlias = _cudaExternalSemaphoreWaitParams__params__nvSciSync
anon_struct15: TypeAlias = _cudaExternalSemaphoreWaitParams__params__keyedMutex
anon_struct16: TypeAlias = _cudaExternalSemaphoreWaitParams__params
anon_struct17: TypeAlias = _cudaGraphKernelNodeUpdate__updateData__param
anon_union11: TypeAlias = _cudaGraphKernelNodeUpdate__updateData
anon_struct18: TypeAlias = _cudaLaunchAttributeValue__clusterDim
anon_struct19: TypeAlias = _cudaLaunchAttributeValue__programmaticEvent
anon_struct20: TypeAlias = _cudaLaunchAttributeValue__preferredClusterDim
anon_struct21: TypeAlias = _cudaLaunchAttributeValue__launchCompletionEvent
anon_struct22: TypeAlias = _cudaLaunchAttributeValue__deviceUpdatableKernelNode
anon_struct23: TypeAlias = _cudaAsyncNotificationInfo__info__overBudget
anon_union12: TypeAlias = _cudaAsyncNotificationInfo__info
anon_union13: TypeAlias = _cudaEglFrame_st__frame

def cudaDeviceReset() -> tuple[cudaError_t]: ...
def cudaDeviceSynchronize() -> tuple[cudaError_t]: ...
def cudaDeviceSetLimit(limit: cudaLimit, value: _t.Count) -> tuple[cudaError_t]: ...
def cudaDeviceGetLimit(limit: cudaLimit) -> tuple[cudaError_t, int]: ...
def cudaDeviceGetTexture1DLinearMaxWidth(
    fmtDesc: cudaChannelFormatDesc | None, device: _t.Count
) -> tuple[cudaError_t, int]: ...
def cudaDeviceGetCacheConfig() -> tuple[cudaError_t, cudaFuncCache]: ...
def cudaDeviceGetStreamPriorityRange() -> tuple[cudaError_t, int, int]: ...
def cudaDeviceSetCacheConfig(cacheConfig: cudaFuncCache) -> tuple[cudaError_t]: ...
def cudaDeviceGetByPCIBusId(pciBusId: _t.Text) -> tuple[cudaError_t, int]: ...
def cudaDeviceGetPCIBusId(length: _t.Count, device: _t.Count) -> tuple[cudaError_t, bytes]: ...
def cudaIpcGetEventHandle(event: _cudaEvent_tLike) -> tuple[cudaError_t, cudaIpcEventHandle_t]: ...
def cudaIpcOpenEventHandle(handle: cudaIpcEventHandle_t) -> tuple[cudaError_t, cudaEvent_t]: ...
def cudaIpcGetMemHandle(devPtr: _t.Pointer) -> tuple[cudaError_t, cudaIpcMemHandle_t]: ...
def cudaIpcOpenMemHandle(handle: cudaIpcMemHandle_t, flags: _t.Count) -> tuple[cudaError_t, int]: ...
def cudaIpcCloseMemHandle(devPtr: _t.Pointer) -> tuple[cudaError_t]: ...
def cudaDeviceFlushGPUDirectRDMAWrites(
    target: cudaFlushGPUDirectRDMAWritesTarget, scope: cudaFlushGPUDirectRDMAWritesScope
) -> tuple[cudaError_t]: ...
def cudaDeviceRegisterAsyncNotification(
    device: _t.Count, callbackFunc: _cudaAsyncCallbackLike, userData: Any
) -> tuple[cudaError_t, cudaAsyncCallbackHandle_t]: ...
def cudaDeviceUnregisterAsyncNotification(
    device: _t.Count, callback: _cudaAsyncCallbackHandle_tLike
) -> tuple[cudaError_t]: ...
def cudaDeviceGetSharedMemConfig() -> tuple[cudaError_t, cudaSharedMemConfig]: ...
def cudaDeviceSetSharedMemConfig(config: cudaSharedMemConfig) -> tuple[cudaError_t]: ...
def cudaGetErrorName(error: cudaError_t) -> tuple[cudaError_t, bytes]: ...
def cudaGetErrorString(error: cudaError_t) -> tuple[cudaError_t, bytes]: ...
def cudaGetDeviceCount() -> tuple[cudaError_t, int]: ...
def cudaDeviceGetAttribute(attr: cudaDeviceAttr, device: _t.Count) -> tuple[cudaError_t, int]: ...
def cudaDeviceGetHostAtomicCapabilities(
    operations: Sequence[cudaAtomicOperation] | None, count: _t.Count, device: _t.Count
) -> tuple[cudaError_t, list[int]]: ...
def cudaDeviceGetDefaultMemPool(device: _t.Count) -> tuple[cudaError_t, cudaMemPool_t]: ...
def cudaDeviceSetMemPool(device: _t.Count, memPool: _cudaMemPool_tLike) -> tuple[cudaError_t]: ...
def cudaDeviceGetMemPool(device: _t.Count) -> tuple[cudaError_t, cudaMemPool_t]: ...
def cudaDeviceGetNvSciSyncAttributes(
    nvSciSyncAttrList: _t.Pointer, device: _t.Count, flags: _t.Count
) -> tuple[cudaError_t]: ...
def cudaDeviceGetP2PAttribute(
    attr: cudaDeviceP2PAttr, srcDevice: _t.Count, dstDevice: _t.Count
) -> tuple[cudaError_t, int]: ...
def cudaDeviceGetP2PAtomicCapabilities(
    operations: Sequence[cudaAtomicOperation] | None, count: _t.Count, srcDevice: _t.Count, dstDevice: _t.Count
) -> tuple[cudaError_t, list[int]]: ...
def cudaChooseDevice(prop: cudaDeviceProp | None) -> tuple[cudaError_t, int]: ...
def cudaInitDevice(device: _t.Count, deviceFlags: _t.Count, flags: _t.Count) -> tuple[cudaError_t]: ...
def cudaSetDevice(device: _t.Count) -> tuple[cudaError_t]: ...
def cudaGetDevice() -> tuple[cudaError_t, int]: ...
def cudaSetDeviceFlags(flags: _t.Count) -> tuple[cudaError_t]: ...
def cudaGetDeviceFlags() -> tuple[cudaError_t, int]: ...
def cudaStreamCreate() -> tuple[cudaError_t, cudaStream_t]: ...
def cudaStreamCreateWithFlags(flags: _t.Count) -> tuple[cudaError_t, cudaStream_t]: ...
def cudaStreamCreateWithPriority(flags: _t.Count, priority: _t.Count) -> tuple[cudaError_t, cudaStream_t]: ...
def cudaStreamGetPriority(hStream: _cudaStream_tLike) -> tuple[cudaError_t, int]: ...
def cudaStreamGetFlags(hStream: _cudaStream_tLike) -> tuple[cudaError_t, int]: ...
def cudaStreamGetId(hStream: _cudaStream_tLike) -> tuple[cudaError_t, int]: ...
def cudaStreamGetDevice(hStream: _cudaStream_tLike) -> tuple[cudaError_t, int]: ...
def cudaCtxResetPersistingL2Cache() -> tuple[cudaError_t]: ...
def cudaStreamCopyAttributes(dst: _cudaStream_tLike, src: _cudaStream_tLike) -> tuple[cudaError_t]: ...
def cudaStreamGetAttribute(
    hStream: _cudaStream_tLike, attr: cudaLaunchAttributeID
) -> tuple[cudaError_t, cudaLaunchAttributeValue]: ...
def cudaStreamSetAttribute(
    hStream: _cudaStream_tLike, attr: cudaLaunchAttributeID, value: cudaLaunchAttributeValue | None
) -> tuple[cudaError_t]: ...
def cudaStreamDestroy(stream: _cudaStream_tLike) -> tuple[cudaError_t]: ...
def cudaStreamWaitEvent(stream: _cudaStream_tLike, event: _cudaEvent_tLike, flags: _t.Count) -> tuple[cudaError_t]: ...
def cudaStreamAddCallback(
    stream: _cudaStream_tLike, callback: _cudaStreamCallback_tLike, userData: Any, flags: _t.Count
) -> tuple[cudaError_t]: ...
def cudaStreamSynchronize(stream: _cudaStream_tLike) -> tuple[cudaError_t]: ...
def cudaStreamQuery(stream: _cudaStream_tLike) -> tuple[cudaError_t]: ...
def cudaStreamAttachMemAsync(
    stream: _cudaStream_tLike, devPtr: _t.Pointer, length: _t.Count, flags: _t.Count
) -> tuple[cudaError_t]: ...
def cudaStreamBeginCapture(stream: _cudaStream_tLike, mode: cudaStreamCaptureMode) -> tuple[cudaError_t]: ...
def cudaStreamBeginRecaptureToGraph(
    stream: _cudaStream_tLike,
    mode: cudaStreamCaptureMode,
    graph: _cudaGraph_tLike,
    callbackData: cudaGraphRecaptureCallbackData | None,
) -> tuple[cudaError_t]: ...
def cudaStreamBeginCaptureToGraph(
    stream: _cudaStream_tLike,
    graph: _cudaGraph_tLike,
    dependencies: Sequence[_cudaGraphNode_tLike] | None,
    dependencyData: Sequence[cudaGraphEdgeData] | None,
    numDependencies: _t.Count,
    mode: cudaStreamCaptureMode,
) -> tuple[cudaError_t]: ...
def cudaThreadExchangeStreamCaptureMode(mode: cudaStreamCaptureMode) -> tuple[cudaError_t, cudaStreamCaptureMode]: ...
def cudaStreamEndCapture(stream: _cudaStream_tLike) -> tuple[cudaError_t, cudaGraph_t]: ...
def cudaStreamIsCapturing(stream: _cudaStream_tLike) -> tuple[cudaError_t, cudaStreamCaptureStatus]: ...
def cudaStreamGetCaptureInfo(
    stream: _cudaStream_tLike,
) -> tuple[
    cudaError_t, cudaStreamCaptureStatus, int, cudaGraph_t, list[cudaGraphNode_t], list[cudaGraphEdgeData], int
]: ...
def cudaStreamUpdateCaptureDependencies(
    stream: _cudaStream_tLike,
    dependencies: Sequence[_cudaGraphNode_tLike] | None,
    dependencyData: Sequence[cudaGraphEdgeData] | None,
    numDependencies: _t.Count,
    flags: _t.Count,
) -> tuple[cudaError_t]: ...
def cudaEventCreate() -> tuple[cudaError_t, cudaEvent_t]: ...
def cudaEventCreateWithFlags(flags: _t.Count) -> tuple[cudaError_t, cudaEvent_t]: ...
def cudaEventRecord(event: _cudaEvent_tLike, stream: _cudaStream_tLike) -> tuple[cudaError_t]: ...
def cudaEventRecordWithFlags(
    event: _cudaEvent_tLike, stream: _cudaStream_tLike, flags: _t.Count
) -> tuple[cudaError_t]: ...
def cudaEventQuery(event: _cudaEvent_tLike) -> tuple[cudaError_t]: ...
def cudaEventSynchronize(event: _cudaEvent_tLike) -> tuple[cudaError_t]: ...
def cudaEventDestroy(event: _cudaEvent_tLike) -> tuple[cudaError_t]: ...
def cudaEventElapsedTime(start: _cudaEvent_tLike, end: _cudaEvent_tLike) -> tuple[cudaError_t, float]: ...
def cudaImportExternalMemory(
    memHandleDesc: cudaExternalMemoryHandleDesc | None,
) -> tuple[cudaError_t, cudaExternalMemory_t]: ...
def cudaExternalMemoryGetMappedBuffer(
    extMem: _cudaExternalMemory_tLike, bufferDesc: cudaExternalMemoryBufferDesc | None
) -> tuple[cudaError_t, int]: ...
def cudaExternalMemoryGetMappedMipmappedArray(
    extMem: _cudaExternalMemory_tLike, mipmapDesc: cudaExternalMemoryMipmappedArrayDesc | None
) -> tuple[cudaError_t, cudaMipmappedArray_t]: ...
def cudaDestroyExternalMemory(extMem: _cudaExternalMemory_tLike) -> tuple[cudaError_t]: ...
def cudaImportExternalSemaphore(
    semHandleDesc: cudaExternalSemaphoreHandleDesc | None,
) -> tuple[cudaError_t, cudaExternalSemaphore_t]: ...
def cudaSignalExternalSemaphoresAsync(
    extSemArray: Sequence[_cudaExternalSemaphore_tLike] | None,
    paramsArray: Sequence[cudaExternalSemaphoreSignalParams] | None,
    numExtSems: _t.Count,
    stream: _cudaStream_tLike,
) -> tuple[cudaError_t]: ...
def cudaWaitExternalSemaphoresAsync(
    extSemArray: Sequence[_cudaExternalSemaphore_tLike] | None,
    paramsArray: Sequence[cudaExternalSemaphoreWaitParams] | None,
    numExtSems: _t.Count,
    stream: _cudaStream_tLike,
) -> tuple[cudaError_t]: ...
def cudaDestroyExternalSemaphore(extSem: _cudaExternalSemaphore_tLike) -> tuple[cudaError_t]: ...
def cudaFuncSetCacheConfig(func: _t.Pointer, cacheConfig: cudaFuncCache) -> tuple[cudaError_t]: ...
def cudaFuncGetAttributes(func: _t.Pointer) -> tuple[cudaError_t, cudaFuncAttributes]: ...
def cudaFuncSetAttribute(func: _t.Pointer, attr: cudaFuncAttribute, value: _t.Count) -> tuple[cudaError_t]: ...
def cudaFuncGetParamCount(func: _t.Pointer) -> tuple[cudaError_t, int]: ...
def cudaLaunchHostFunc(stream: _cudaStream_tLike, fn: _cudaHostFn_tLike, userData: Any) -> tuple[cudaError_t]: ...
def cudaLaunchHostFunc_v2(
    stream: _cudaStream_tLike, fn: _cudaHostFn_tLike, userData: Any, syncMode: _t.Count
) -> tuple[cudaError_t]: ...
def cudaFuncSetSharedMemConfig(func: _t.Pointer, config: cudaSharedMemConfig) -> tuple[cudaError_t]: ...
def cudaOccupancyMaxActiveBlocksPerMultiprocessor(
    func: _t.Pointer, blockSize: _t.Count, dynamicSMemSize: _t.Count
) -> tuple[cudaError_t, int]: ...
def cudaOccupancyAvailableDynamicSMemPerBlock(
    func: _t.Pointer, numBlocks: _t.Count, blockSize: _t.Count
) -> tuple[cudaError_t, int]: ...
def cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
    func: _t.Pointer, blockSize: _t.Count, dynamicSMemSize: _t.Count, flags: _t.Count
) -> tuple[cudaError_t, int]: ...
def cudaMallocManaged(size: _t.Count, flags: _t.Count) -> tuple[cudaError_t, int]: ...
def cudaMalloc(size: _t.Count) -> tuple[cudaError_t, int]: ...
def cudaMallocHost(size: _t.Count) -> tuple[cudaError_t, int]: ...
def cudaMallocPitch(width: _t.Count, height: _t.Count) -> tuple[cudaError_t, int, int]: ...
def cudaMallocArray(
    desc: cudaChannelFormatDesc | None, width: _t.Count, height: _t.Count, flags: _t.Count
) -> tuple[cudaError_t, cudaArray_t]: ...
def cudaFree(devPtr: _t.Pointer) -> tuple[cudaError_t]: ...
def cudaFreeHost(ptr: _t.Pointer) -> tuple[cudaError_t]: ...
def cudaFreeArray(array: _cudaArray_tLike) -> tuple[cudaError_t]: ...
def cudaFreeMipmappedArray(mipmappedArray: _cudaMipmappedArray_tLike) -> tuple[cudaError_t]: ...
def cudaHostAlloc(size: _t.Count, flags: _t.Count) -> tuple[cudaError_t, int]: ...
def cudaHostRegister(ptr: _t.Pointer, size: _t.Count, flags: _t.Count) -> tuple[cudaError_t]: ...
def cudaHostUnregister(ptr: _t.Pointer) -> tuple[cudaError_t]: ...
def cudaHostGetDevicePointer(pHost: _t.Pointer, flags: _t.Count) -> tuple[cudaError_t, int]: ...
def cudaHostGetFlags(pHost: _t.Pointer) -> tuple[cudaError_t, int]: ...
def cudaMalloc3D(extent: cudaExtent) -> tuple[cudaError_t, cudaPitchedPtr]: ...
def cudaMalloc3DArray(
    desc: cudaChannelFormatDesc | None, extent: cudaExtent, flags: _t.Count
) -> tuple[cudaError_t, cudaArray_t]: ...
def cudaMallocMipmappedArray(
    desc: cudaChannelFormatDesc | None, extent: cudaExtent, numLevels: _t.Count, flags: _t.Count
) -> tuple[cudaError_t, cudaMipmappedArray_t]: ...
def cudaGetMipmappedArrayLevel(
    mipmappedArray: _cudaMipmappedArray_const_tLike, level: _t.Count
) -> tuple[cudaError_t, cudaArray_t]: ...
def cudaMemcpy3D(p: cudaMemcpy3DParms | None) -> tuple[cudaError_t]: ...
def cudaMemcpy3DPeer(p: cudaMemcpy3DPeerParms | None) -> tuple[cudaError_t]: ...
def cudaMemcpy3DAsync(p: cudaMemcpy3DParms | None, stream: _cudaStream_tLike) -> tuple[cudaError_t]: ...
def cudaMemcpy3DPeerAsync(p: cudaMemcpy3DPeerParms | None, stream: _cudaStream_tLike) -> tuple[cudaError_t]: ...
def cudaMemGetInfo() -> tuple[cudaError_t, int, int]: ...
def cudaArrayGetInfo(array: _cudaArray_tLike) -> tuple[cudaError_t, cudaChannelFormatDesc, cudaExtent, int]: ...
def cudaArrayGetPlane(hArray: _cudaArray_tLike, planeIdx: _t.Count) -> tuple[cudaError_t, cudaArray_t]: ...
def cudaArrayGetMemoryRequirements(
    array: _cudaArray_tLike, device: _t.Count
) -> tuple[cudaError_t, cudaArrayMemoryRequirements]: ...
def cudaMipmappedArrayGetMemoryRequirements(
    mipmap: _cudaMipmappedArray_tLike, device: _t.Count
) -> tuple[cudaError_t, cudaArrayMemoryRequirements]: ...
def cudaArrayGetSparseProperties(array: _cudaArray_tLike) -> tuple[cudaError_t, cudaArraySparseProperties]: ...
def cudaMipmappedArrayGetSparseProperties(
    mipmap: _cudaMipmappedArray_tLike,
) -> tuple[cudaError_t, cudaArraySparseProperties]: ...
def cudaMemcpy(dst: _t.Pointer, src: _t.Pointer, count: _t.Count, kind: cudaMemcpyKind) -> tuple[cudaError_t]: ...
def cudaMemcpyPeer(
    dst: _t.Pointer, dstDevice: _t.Count, src: _t.Pointer, srcDevice: _t.Count, count: _t.Count
) -> tuple[cudaError_t]: ...
def cudaMemcpy2D(
    dst: _t.Pointer,
    dpitch: _t.Count,
    src: _t.Pointer,
    spitch: _t.Count,
    width: _t.Count,
    height: _t.Count,
    kind: cudaMemcpyKind,
) -> tuple[cudaError_t]: ...
def cudaMemcpy2DToArray(
    dst: _cudaArray_tLike,
    wOffset: _t.Count,
    hOffset: _t.Count,
    src: _t.Pointer,
    spitch: _t.Count,
    width: _t.Count,
    height: _t.Count,
    kind: cudaMemcpyKind,
) -> tuple[cudaError_t]: ...
def cudaMemcpy2DFromArray(
    dst: _t.Pointer,
    dpitch: _t.Count,
    src: _cudaArray_const_tLike,
    wOffset: _t.Count,
    hOffset: _t.Count,
    width: _t.Count,
    height: _t.Count,
    kind: cudaMemcpyKind,
) -> tuple[cudaError_t]: ...
def cudaMemcpy2DArrayToArray(
    dst: _cudaArray_tLike,
    wOffsetDst: _t.Count,
    hOffsetDst: _t.Count,
    src: _cudaArray_const_tLike,
    wOffsetSrc: _t.Count,
    hOffsetSrc: _t.Count,
    width: _t.Count,
    height: _t.Count,
    kind: cudaMemcpyKind,
) -> tuple[cudaError_t]: ...
def cudaMemcpyAsync(
    dst: _t.Pointer, src: _t.Pointer, count: _t.Count, kind: cudaMemcpyKind, stream: _cudaStream_tLike
) -> tuple[cudaError_t]: ...
def cudaMemcpyPeerAsync(
    dst: _t.Pointer,
    dstDevice: _t.Count,
    src: _t.Pointer,
    srcDevice: _t.Count,
    count: _t.Count,
    stream: _cudaStream_tLike,
) -> tuple[cudaError_t]: ...
def cudaMemcpyBatchAsync(
    dsts: Sequence[_t.Pointer] | None,
    srcs: Sequence[_t.Pointer] | None,
    sizes: Sequence[_t.Count] | None,
    count: _t.Count,
    attrs: Sequence[cudaMemcpyAttributes] | None,
    attrsIdxs: Sequence[_t.Count] | None,
    numAttrs: _t.Count,
    stream: _cudaStream_tLike,
) -> tuple[cudaError_t]: ...
def cudaMemcpy3DBatchAsync(
    numOps: _t.Count, opList: Sequence[cudaMemcpy3DBatchOp] | None, flags: _t.Count, stream: _cudaStream_tLike
) -> tuple[cudaError_t]: ...
def cudaMemcpyWithAttributesAsync(
    dst: _t.Pointer, src: _t.Pointer, size: _t.Count, attr: cudaMemcpyAttributes | None, stream: _cudaStream_tLike
) -> tuple[cudaError_t]: ...
def cudaMemcpy3DWithAttributesAsync(
    op: cudaMemcpy3DBatchOp | None, flags: _t.Count, stream: _cudaStream_tLike
) -> tuple[cudaError_t]: ...
def cudaMemcpy2DAsync(
    dst: _t.Pointer,
    dpitch: _t.Count,
    src: _t.Pointer,
    spitch: _t.Count,
    width: _t.Count,
    height: _t.Count,
    kind: cudaMemcpyKind,
    stream: _cudaStream_tLike,
) -> tuple[cudaError_t]: ...
def cudaMemcpy2DToArrayAsync(
    dst: _cudaArray_tLike,
    wOffset: _t.Count,
    hOffset: _t.Count,
    src: _t.Pointer,
    spitch: _t.Count,
    width: _t.Count,
    height: _t.Count,
    kind: cudaMemcpyKind,
    stream: _cudaStream_tLike,
) -> tuple[cudaError_t]: ...
def cudaMemcpy2DFromArrayAsync(
    dst: _t.Pointer,
    dpitch: _t.Count,
    src: _cudaArray_const_tLike,
    wOffset: _t.Count,
    hOffset: _t.Count,
    width: _t.Count,
    height: _t.Count,
    kind: cudaMemcpyKind,
    stream: _cudaStream_tLike,
) -> tuple[cudaError_t]: ...
def cudaMemset(devPtr: _t.Pointer, value: _t.Count, count: _t.Count) -> tuple[cudaError_t]: ...
def cudaMemset2D(
    devPtr: _t.Pointer, pitch: _t.Count, value: _t.Count, width: _t.Count, height: _t.Count
) -> tuple[cudaError_t]: ...
def cudaMemset3D(pitchedDevPtr: cudaPitchedPtr, value: _t.Count, extent: cudaExtent) -> tuple[cudaError_t]: ...
def cudaMemsetAsync(
    devPtr: _t.Pointer, value: _t.Count, count: _t.Count, stream: _cudaStream_tLike
) -> tuple[cudaError_t]: ...
def cudaMemset2DAsync(
    devPtr: _t.Pointer, pitch: _t.Count, value: _t.Count, width: _t.Count, height: _t.Count, stream: _cudaStream_tLike
) -> tuple[cudaError_t]: ...
def cudaMemset3DAsync(
    pitchedDevPtr: cudaPitchedPtr, value: _t.Count, extent: cudaExtent, stream: _cudaStream_tLike
) -> tuple[cudaError_t]: ...
def cudaMemPrefetchAsync(
    devPtr: _t.Pointer, count: _t.Count, location: cudaMemLocation, flags: _t.Count, stream: _cudaStream_tLike
) -> tuple[cudaError_t]: ...
def cudaMemPrefetchBatchAsync(
    dptrs: Sequence[_t.Pointer] | None,
    sizes: Sequence[_t.Count] | None,
    count: _t.Count,
    prefetchLocs: Sequence[cudaMemLocation] | None,
    prefetchLocIdxs: Sequence[_t.Count] | None,
    numPrefetchLocs: _t.Count,
    flags: _t.Count,
    stream: _cudaStream_tLike,
) -> tuple[cudaError_t]: ...
def cudaMemDiscardBatchAsync(
    dptrs: Sequence[_t.Pointer] | None,
    sizes: Sequence[_t.Count] | None,
    count: _t.Count,
    flags: _t.Count,
    stream: _cudaStream_tLike,
) -> tuple[cudaError_t]: ...
def cudaMemDiscardAndPrefetchBatchAsync(
    dptrs: Sequence[_t.Pointer] | None,
    sizes: Sequence[_t.Count] | None,
    count: _t.Count,
    prefetchLocs: Sequence[cudaMemLocation] | None,
    prefetchLocIdxs: Sequence[_t.Count] | None,
    numPrefetchLocs: _t.Count,
    flags: _t.Count,
    stream: _cudaStream_tLike,
) -> tuple[cudaError_t]: ...
def cudaMemGetLocationInfo(
    devPtr: _t.Pointer,
    size: _t.Count,
    summaryGranularity: _t.Count,
    samplingGranularity: _t.Count,
    location_out: cudaMemLocation | Sequence[cudaMemLocation] | int | None,
) -> tuple[cudaError_t]: ...
def cudaMemAdvise(
    devPtr: _t.Pointer, count: _t.Count, advice: cudaMemoryAdvise, location: cudaMemLocation
) -> tuple[cudaError_t]: ...
def cudaMemRangeGetAttribute(
    dataSize: _t.Count, attribute: cudaMemRangeAttribute, devPtr: _t.Pointer, count: _t.Count
) -> tuple[cudaError_t, Any]: ...
def cudaMemRangeGetAttributes(
    dataSizes: Sequence[_t.Count] | None,
    attributes: Sequence[cudaMemRangeAttribute] | None,
    numAttributes: _t.Count,
    devPtr: _t.Pointer,
    count: _t.Count,
) -> tuple[cudaError_t, list[Any]]: ...
def cudaMemcpyToArray(
    dst: _cudaArray_tLike, wOffset: _t.Count, hOffset: _t.Count, src: _t.Pointer, count: _t.Count, kind: cudaMemcpyKind
) -> tuple[cudaError_t]: ...
def cudaMemcpyFromArray(
    dst: _t.Pointer,
    src: _cudaArray_const_tLike,
    wOffset: _t.Count,
    hOffset: _t.Count,
    count: _t.Count,
    kind: cudaMemcpyKind,
) -> tuple[cudaError_t]: ...
def cudaMemcpyArrayToArray(
    dst: _cudaArray_tLike,
    wOffsetDst: _t.Count,
    hOffsetDst: _t.Count,
    src: _cudaArray_const_tLike,
    wOffsetSrc: _t.Count,
    hOffsetSrc: _t.Count,
    count: _t.Count,
    kind: cudaMemcpyKind,
) -> tuple[cudaError_t]: ...
def cudaMemcpyToArrayAsync(
    dst: _cudaArray_tLike,
    wOffset: _t.Count,
    hOffset: _t.Count,
    src: _t.Pointer,
    count: _t.Count,
    kind: cudaMemcpyKind,
    stream: _cudaStream_tLike,
) -> tuple[cudaError_t]: ...
def cudaMemcpyFromArrayAsync(
    dst: _t.Pointer,
    src: _cudaArray_const_tLike,
    wOffset: _t.Count,
    hOffset: _t.Count,
    count: _t.Count,
    kind: cudaMemcpyKind,
    stream: _cudaStream_tLike,
) -> tuple[cudaError_t]: ...
def cudaMallocAsync(size: _t.Count, hStream: _cudaStream_tLike) -> tuple[cudaError_t, int]: ...
def cudaFreeAsync(devPtr: _t.Pointer, hStream: _cudaStream_tLike) -> tuple[cudaError_t]: ...
def cudaMemPoolTrimTo(memPool: _cudaMemPool_tLike, minBytesToKeep: _t.Count) -> tuple[cudaError_t]: ...
def cudaMemPoolSetAttribute(memPool: _cudaMemPool_tLike, attr: cudaMemPoolAttr, value: Any) -> tuple[cudaError_t]: ...
def cudaMemPoolGetAttribute(memPool: _cudaMemPool_tLike, attr: cudaMemPoolAttr) -> tuple[cudaError_t, Any]: ...
def cudaMemPoolSetAccess(
    memPool: _cudaMemPool_tLike, descList: Sequence[cudaMemAccessDesc] | None, count: _t.Count
) -> tuple[cudaError_t]: ...
def cudaMemPoolGetAccess(
    memPool: _cudaMemPool_tLike, location: cudaMemLocation
) -> tuple[cudaError_t, cudaMemAccessFlags]: ...
def cudaMemPoolCreate(poolProps: cudaMemPoolProps | None) -> tuple[cudaError_t, cudaMemPool_t]: ...
def cudaMemPoolDestroy(memPool: _cudaMemPool_tLike) -> tuple[cudaError_t]: ...
def cudaMemGetDefaultMemPool(
    location: cudaMemLocation | None, typename: cudaMemAllocationType
) -> tuple[cudaError_t, cudaMemPool_t]: ...
def cudaMemGetMemPool(
    location: cudaMemLocation | None, typename: cudaMemAllocationType
) -> tuple[cudaError_t, cudaMemPool_t]: ...
def cudaMemSetMemPool(
    location: cudaMemLocation | None, typename: cudaMemAllocationType, memPool: _cudaMemPool_tLike
) -> tuple[cudaError_t]: ...
def cudaMallocFromPoolAsync(
    size: _t.Count, memPool: _cudaMemPool_tLike, stream: _cudaStream_tLike
) -> tuple[cudaError_t, int]: ...
def cudaMemPoolExportToShareableHandle(
    memPool: _cudaMemPool_tLike, handleType: cudaMemAllocationHandleType, flags: _t.Count
) -> tuple[cudaError_t, Any]: ...
def cudaMemPoolImportFromShareableHandle(
    shareableHandle: _t.Pointer, handleType: cudaMemAllocationHandleType, flags: _t.Count
) -> tuple[cudaError_t, cudaMemPool_t]: ...
def cudaMemPoolExportPointer(ptr: _t.Pointer) -> tuple[cudaError_t, cudaMemPoolPtrExportData]: ...
def cudaMemPoolImportPointer(
    memPool: _cudaMemPool_tLike, exportData: cudaMemPoolPtrExportData | None
) -> tuple[cudaError_t, int]: ...
def cudaPointerGetAttributes(ptr: _t.Pointer) -> tuple[cudaError_t, cudaPointerAttributes]: ...
def cudaDeviceCanAccessPeer(device: _t.Count, peerDevice: _t.Count) -> tuple[cudaError_t, int]: ...
def cudaDeviceEnablePeerAccess(peerDevice: _t.Count, flags: _t.Count) -> tuple[cudaError_t]: ...
def cudaDeviceDisablePeerAccess(peerDevice: _t.Count) -> tuple[cudaError_t]: ...
def cudaGraphicsUnregisterResource(resource: _cudaGraphicsResource_tLike) -> tuple[cudaError_t]: ...
def cudaGraphicsResourceSetMapFlags(resource: _cudaGraphicsResource_tLike, flags: _t.Count) -> tuple[cudaError_t]: ...
def cudaGraphicsMapResources(
    count: _t.Count,
    resources: _cudaGraphicsResource_tLike | Sequence[_cudaGraphicsResource_tLike] | int | None,
    stream: _cudaStream_tLike,
) -> tuple[cudaError_t]: ...
def cudaGraphicsUnmapResources(
    count: _t.Count,
    resources: _cudaGraphicsResource_tLike | Sequence[_cudaGraphicsResource_tLike] | int | None,
    stream: _cudaStream_tLike,
) -> tuple[cudaError_t]: ...
def cudaGraphicsResourceGetMappedPointer(resource: _cudaGraphicsResource_tLike) -> tuple[cudaError_t, int, int]: ...
def cudaGraphicsSubResourceGetMappedArray(
    resource: _cudaGraphicsResource_tLike, arrayIndex: _t.Count, mipLevel: _t.Count
) -> tuple[cudaError_t, cudaArray_t]: ...
def cudaGraphicsResourceGetMappedMipmappedArray(
    resource: _cudaGraphicsResource_tLike,
) -> tuple[cudaError_t, cudaMipmappedArray_t]: ...
def cudaGetChannelDesc(array: _cudaArray_const_tLike) -> tuple[cudaError_t, cudaChannelFormatDesc]: ...
def cudaCreateChannelDesc(
    x: _t.Count, y: _t.Count, z: _t.Count, w: _t.Count, f: cudaChannelFormatKind
) -> tuple[cudaError_t, cudaChannelFormatDesc]: ...
def cudaCreateTextureObject(
    pResDesc: cudaResourceDesc | None, pTexDesc: cudaTextureDesc | None, pResViewDesc: cudaResourceViewDesc | None
) -> tuple[cudaError_t, cudaTextureObject_t]: ...
def cudaDestroyTextureObject(texObject: _cudaTextureObject_tLike) -> tuple[cudaError_t]: ...
def cudaGetTextureObjectResourceDesc(texObject: _cudaTextureObject_tLike) -> tuple[cudaError_t, cudaResourceDesc]: ...
def cudaGetTextureObjectTextureDesc(texObject: _cudaTextureObject_tLike) -> tuple[cudaError_t, cudaTextureDesc]: ...
def cudaGetTextureObjectResourceViewDesc(
    texObject: _cudaTextureObject_tLike,
) -> tuple[cudaError_t, cudaResourceViewDesc]: ...
def cudaCreateSurfaceObject(pResDesc: cudaResourceDesc | None) -> tuple[cudaError_t, cudaSurfaceObject_t]: ...
def cudaDestroySurfaceObject(surfObject: _cudaSurfaceObject_tLike) -> tuple[cudaError_t]: ...
def cudaGetSurfaceObjectResourceDesc(surfObject: _cudaSurfaceObject_tLike) -> tuple[cudaError_t, cudaResourceDesc]: ...
def cudaDriverGetVersion() -> tuple[cudaError_t, int]: ...
def cudaRuntimeGetVersion() -> tuple[cudaError_t, int]: ...
def cudaLogsRegisterCallback(
    callbackFunc: _cudaLogsCallback_tLike, userData: Any
) -> tuple[cudaError_t, cudaLogsCallbackHandle]: ...
def cudaLogsUnregisterCallback(callback: _cudaLogsCallbackHandleLike) -> tuple[cudaError_t]: ...
def cudaLogsCurrent(flags: _t.Count) -> tuple[cudaError_t, cudaLogIterator]: ...
def cudaLogsDumpToFile(
    iterator: _cudaLogIteratorLike, pathToFile: _t.Text | PathLike[str], flags: _t.Count
) -> tuple[cudaError_t, cudaLogIterator | None]: ...
def cudaLogsDumpToMemory(
    iterator: _cudaLogIteratorLike, buffer: _t.Pointer, size: _t.Count, flags: _t.Count
) -> tuple[cudaError_t, cudaLogIterator | None, int]: ...
def cudaGraphCreate(flags: _t.Count) -> tuple[cudaError_t, cudaGraph_t]: ...
def cudaGraphAddKernelNode(
    graph: _cudaGraph_tLike,
    pDependencies: Sequence[_cudaGraphNode_tLike] | None,
    numDependencies: _t.Count,
    pNodeParams: cudaKernelNodeParams | None,
) -> tuple[cudaError_t, cudaGraphNode_t]: ...
def cudaGraphKernelNodeGetParams(node: _cudaGraphNode_tLike) -> tuple[cudaError_t, cudaKernelNodeParams]: ...
def cudaGraphKernelNodeSetParams(
    node: _cudaGraphNode_tLike, pNodeParams: cudaKernelNodeParams | None
) -> tuple[cudaError_t]: ...
def cudaGraphKernelNodeCopyAttributes(hDst: _cudaGraphNode_tLike, hSrc: _cudaGraphNode_tLike) -> tuple[cudaError_t]: ...
def cudaGraphKernelNodeGetAttribute(
    hNode: _cudaGraphNode_tLike, attr: cudaLaunchAttributeID
) -> tuple[cudaError_t, cudaLaunchAttributeValue]: ...
def cudaGraphKernelNodeSetAttribute(
    hNode: _cudaGraphNode_tLike, attr: cudaLaunchAttributeID, value: cudaLaunchAttributeValue | None
) -> tuple[cudaError_t]: ...
def cudaGraphAddMemcpyNode(
    graph: _cudaGraph_tLike,
    pDependencies: Sequence[_cudaGraphNode_tLike] | None,
    numDependencies: _t.Count,
    pCopyParams: cudaMemcpy3DParms | None,
) -> tuple[cudaError_t, cudaGraphNode_t]: ...
def cudaGraphAddMemcpyNode1D(
    graph: _cudaGraph_tLike,
    pDependencies: Sequence[_cudaGraphNode_tLike] | None,
    numDependencies: _t.Count,
    dst: _t.Pointer,
    src: _t.Pointer,
    count: _t.Count,
    kind: cudaMemcpyKind,
) -> tuple[cudaError_t, cudaGraphNode_t]: ...
def cudaGraphMemcpyNodeGetParams(node: _cudaGraphNode_tLike) -> tuple[cudaError_t, cudaMemcpy3DParms]: ...
def cudaGraphMemcpyNodeSetParams(
    node: _cudaGraphNode_tLike, pNodeParams: cudaMemcpy3DParms | None
) -> tuple[cudaError_t]: ...
def cudaGraphMemcpyNodeSetParams1D(
    node: _cudaGraphNode_tLike, dst: _t.Pointer, src: _t.Pointer, count: _t.Count, kind: cudaMemcpyKind
) -> tuple[cudaError_t]: ...
def cudaGraphAddMemsetNode(
    graph: _cudaGraph_tLike,
    pDependencies: Sequence[_cudaGraphNode_tLike] | None,
    numDependencies: _t.Count,
    pMemsetParams: cudaMemsetParams | None,
) -> tuple[cudaError_t, cudaGraphNode_t]: ...
def cudaGraphMemsetNodeGetParams(node: _cudaGraphNode_tLike) -> tuple[cudaError_t, cudaMemsetParams]: ...
def cudaGraphMemsetNodeSetParams(
    node: _cudaGraphNode_tLike, pNodeParams: cudaMemsetParams | None
) -> tuple[cudaError_t]: ...
def cudaGraphAddHostNode(
    graph: _cudaGraph_tLike,
    pDependencies: Sequence[_cudaGraphNode_tLike] | None,
    numDependencies: _t.Count,
    pNodeParams: cudaHostNodeParams | None,
) -> tuple[cudaError_t, cudaGraphNode_t]: ...
def cudaGraphHostNodeGetParams(node: _cudaGraphNode_tLike) -> tuple[cudaError_t, cudaHostNodeParams]: ...
def cudaGraphHostNodeSetParams(
    node: _cudaGraphNode_tLike, pNodeParams: cudaHostNodeParams | None
) -> tuple[cudaError_t]: ...
def cudaGraphAddChildGraphNode(
    graph: _cudaGraph_tLike,
    pDependencies: Sequence[_cudaGraphNode_tLike] | None,
    numDependencies: _t.Count,
    childGraph: _cudaGraph_tLike,
) -> tuple[cudaError_t, cudaGraphNode_t]: ...
def cudaGraphChildGraphNodeGetGraph(node: _cudaGraphNode_tLike) -> tuple[cudaError_t, cudaGraph_t]: ...
def cudaGraphAddEmptyNode(
    graph: _cudaGraph_tLike, pDependencies: Sequence[_cudaGraphNode_tLike] | None, numDependencies: _t.Count
) -> tuple[cudaError_t, cudaGraphNode_t]: ...
def cudaGraphAddEventRecordNode(
    graph: _cudaGraph_tLike,
    pDependencies: Sequence[_cudaGraphNode_tLike] | None,
    numDependencies: _t.Count,
    event: _cudaEvent_tLike,
) -> tuple[cudaError_t, cudaGraphNode_t]: ...
def cudaGraphEventRecordNodeGetEvent(node: _cudaGraphNode_tLike) -> tuple[cudaError_t, cudaEvent_t]: ...
def cudaGraphEventRecordNodeSetEvent(node: _cudaGraphNode_tLike, event: _cudaEvent_tLike) -> tuple[cudaError_t]: ...
def cudaGraphAddEventWaitNode(
    graph: _cudaGraph_tLike,
    pDependencies: Sequence[_cudaGraphNode_tLike] | None,
    numDependencies: _t.Count,
    event: _cudaEvent_tLike,
) -> tuple[cudaError_t, cudaGraphNode_t]: ...
def cudaGraphEventWaitNodeGetEvent(node: _cudaGraphNode_tLike) -> tuple[cudaError_t, cudaEvent_t]: ...
def cudaGraphEventWaitNodeSetEvent(node: _cudaGraphNode_tLike, event: _cudaEvent_tLike) -> tuple[cudaError_t]: ...
def cudaGraphAddExternalSemaphoresSignalNode(
    graph: _cudaGraph_tLike,
    pDependencies: Sequence[_cudaGraphNode_tLike] | None,
    numDependencies: _t.Count,
    nodeParams: cudaExternalSemaphoreSignalNodeParams | None,
) -> tuple[cudaError_t, cudaGraphNode_t]: ...
def cudaGraphExternalSemaphoresSignalNodeGetParams(
    hNode: _cudaGraphNode_tLike,
) -> tuple[cudaError_t, cudaExternalSemaphoreSignalNodeParams]: ...
def cudaGraphExternalSemaphoresSignalNodeSetParams(
    hNode: _cudaGraphNode_tLike, nodeParams: cudaExternalSemaphoreSignalNodeParams | None
) -> tuple[cudaError_t]: ...
def cudaGraphAddExternalSemaphoresWaitNode(
    graph: _cudaGraph_tLike,
    pDependencies: Sequence[_cudaGraphNode_tLike] | None,
    numDependencies: _t.Count,
    nodeParams: cudaExternalSemaphoreWaitNodeParams | None,
) -> tuple[cudaError_t, cudaGraphNode_t]: ...
def cudaGraphExternalSemaphoresWaitNodeGetParams(
    hNode: _cudaGraphNode_tLike,
) -> tuple[cudaError_t, cudaExternalSemaphoreWaitNodeParams]: ...
def cudaGraphExternalSemaphoresWaitNodeSetParams(
    hNode: _cudaGraphNode_tLike, nodeParams: cudaExternalSemaphoreWaitNodeParams | None
) -> tuple[cudaError_t]: ...
def cudaGraphAddMemAllocNode(
    graph: _cudaGraph_tLike,
    pDependencies: Sequence[_cudaGraphNode_tLike] | None,
    numDependencies: _t.Count,
    nodeParams: cudaMemAllocNodeParams | None,
) -> tuple[cudaError_t, cudaGraphNode_t]: ...
def cudaGraphMemAllocNodeGetParams(node: _cudaGraphNode_tLike) -> tuple[cudaError_t, cudaMemAllocNodeParams]: ...
def cudaGraphAddMemFreeNode(
    graph: _cudaGraph_tLike,
    pDependencies: Sequence[_cudaGraphNode_tLike] | None,
    numDependencies: _t.Count,
    dptr: _t.Pointer,
) -> tuple[cudaError_t, cudaGraphNode_t]: ...
def cudaGraphMemFreeNodeGetParams(node: _cudaGraphNode_tLike) -> tuple[cudaError_t, int]: ...
def cudaDeviceGraphMemTrim(device: _t.Count) -> tuple[cudaError_t]: ...
def cudaDeviceGetGraphMemAttribute(device: _t.Count, attr: cudaGraphMemAttributeType) -> tuple[cudaError_t, Any]: ...
def cudaDeviceSetGraphMemAttribute(
    device: _t.Count, attr: cudaGraphMemAttributeType, value: Any
) -> tuple[cudaError_t]: ...
def cudaGraphClone(originalGraph: _cudaGraph_tLike) -> tuple[cudaError_t, cudaGraph_t]: ...
def cudaGraphNodeFindInClone(
    originalNode: _cudaGraphNode_tLike, clonedGraph: _cudaGraph_tLike
) -> tuple[cudaError_t, cudaGraphNode_t]: ...
def cudaGraphNodeGetType(node: _cudaGraphNode_tLike) -> tuple[cudaError_t, cudaGraphNodeType]: ...
def cudaGraphNodeGetContainingGraph(hNode: _cudaGraphNode_tLike) -> tuple[cudaError_t, cudaGraph_t]: ...
def cudaGraphNodeGetLocalId(hNode: _cudaGraphNode_tLike) -> tuple[cudaError_t, int]: ...
def cudaGraphNodeGetToolsId(hNode: _cudaGraphNode_tLike) -> tuple[cudaError_t, int]: ...
def cudaGraphGetId(hGraph: _cudaGraph_tLike) -> tuple[cudaError_t, int]: ...
def cudaGraphExecGetId(hGraphExec: _cudaGraphExec_tLike) -> tuple[cudaError_t, int]: ...
def cudaGraphGetNodes(
    graph: _cudaGraph_tLike, numNodes: _t.Count = 0
) -> tuple[cudaError_t, list[cudaGraphNode_t], int]: ...
def cudaGraphGetRootNodes(
    graph: _cudaGraph_tLike, pNumRootNodes: _t.Count = 0
) -> tuple[cudaError_t, list[cudaGraphNode_t], int]: ...
def cudaGraphGetEdges(
    graph: _cudaGraph_tLike, numEdges: _t.Count = 0
) -> tuple[cudaError_t, list[cudaGraphNode_t], list[cudaGraphNode_t], list[cudaGraphEdgeData], int]: ...
def cudaGraphNodeGetDependencies(
    node: _cudaGraphNode_tLike, pNumDependencies: _t.Count = 0
) -> tuple[cudaError_t, list[cudaGraphNode_t], list[cudaGraphEdgeData], int]: ...
def cudaGraphNodeGetDependentNodes(
    node: _cudaGraphNode_tLike, pNumDependentNodes: _t.Count = 0
) -> tuple[cudaError_t, list[cudaGraphNode_t], list[cudaGraphEdgeData], int]: ...
def cudaGraphAddDependencies(
    graph: _cudaGraph_tLike,
    from_: Sequence[_cudaGraphNode_tLike] | None,
    to: Sequence[_cudaGraphNode_tLike] | None,
    edgeData: Sequence[cudaGraphEdgeData] | None,
    numDependencies: _t.Count,
) -> tuple[cudaError_t]: ...
def cudaGraphRemoveDependencies(
    graph: _cudaGraph_tLike,
    from_: Sequence[_cudaGraphNode_tLike] | None,
    to: Sequence[_cudaGraphNode_tLike] | None,
    edgeData: Sequence[cudaGraphEdgeData] | None,
    numDependencies: _t.Count,
) -> tuple[cudaError_t]: ...
def cudaGraphDestroyNode(node: _cudaGraphNode_tLike) -> tuple[cudaError_t]: ...
def cudaGraphInstantiate(graph: _cudaGraph_tLike, flags: _t.Count) -> tuple[cudaError_t, cudaGraphExec_t]: ...
def cudaGraphInstantiateWithFlags(graph: _cudaGraph_tLike, flags: _t.Count) -> tuple[cudaError_t, cudaGraphExec_t]: ...
def cudaGraphInstantiateWithParams(
    graph: _cudaGraph_tLike, instantiateParams: cudaGraphInstantiateParams | None
) -> tuple[cudaError_t, cudaGraphExec_t]: ...
def cudaGraphExecGetFlags(graphExec: _cudaGraphExec_tLike) -> tuple[cudaError_t, int]: ...
def cudaGraphExecKernelNodeSetParams(
    hGraphExec: _cudaGraphExec_tLike, node: _cudaGraphNode_tLike, pNodeParams: cudaKernelNodeParams
) -> tuple[cudaError_t]: ...
def cudaGraphExecMemcpyNodeSetParams(
    hGraphExec: _cudaGraphExec_tLike, node: _cudaGraphNode_tLike, pNodeParams: cudaMemcpy3DParms | None
) -> tuple[cudaError_t]: ...
def cudaGraphExecMemcpyNodeSetParams1D(
    hGraphExec: _cudaGraphExec_tLike,
    node: _cudaGraphNode_tLike,
    dst: _t.Pointer,
    src: _t.Pointer,
    count: _t.Count,
    kind: cudaMemcpyKind,
) -> tuple[cudaError_t]: ...
def cudaGraphExecMemsetNodeSetParams(
    hGraphExec: _cudaGraphExec_tLike, node: _cudaGraphNode_tLike, pNodeParams: cudaMemsetParams | None
) -> tuple[cudaError_t]: ...
def cudaGraphExecHostNodeSetParams(
    hGraphExec: _cudaGraphExec_tLike, node: _cudaGraphNode_tLike, pNodeParams: cudaHostNodeParams | None
) -> tuple[cudaError_t]: ...
def cudaGraphExecChildGraphNodeSetParams(
    hGraphExec: _cudaGraphExec_tLike, node: _cudaGraphNode_tLike, childGraph: _cudaGraph_tLike
) -> tuple[cudaError_t]: ...
def cudaGraphExecEventRecordNodeSetEvent(
    hGraphExec: _cudaGraphExec_tLike, hNode: _cudaGraphNode_tLike, event: _cudaEvent_tLike
) -> tuple[cudaError_t]: ...
def cudaGraphExecEventWaitNodeSetEvent(
    hGraphExec: _cudaGraphExec_tLike, hNode: _cudaGraphNode_tLike, event: _cudaEvent_tLike
) -> tuple[cudaError_t]: ...
def cudaGraphExecExternalSemaphoresSignalNodeSetParams(
    hGraphExec: _cudaGraphExec_tLike,
    hNode: _cudaGraphNode_tLike,
    nodeParams: cudaExternalSemaphoreSignalNodeParams | None,
) -> tuple[cudaError_t]: ...
def cudaGraphExecExternalSemaphoresWaitNodeSetParams(
    hGraphExec: _cudaGraphExec_tLike,
    hNode: _cudaGraphNode_tLike,
    nodeParams: cudaExternalSemaphoreWaitNodeParams | None,
) -> tuple[cudaError_t]: ...
def cudaGraphNodeSetEnabled(
    hGraphExec: _cudaGraphExec_tLike, hNode: _cudaGraphNode_tLike, isEnabled: _t.Count
) -> tuple[cudaError_t]: ...
def cudaGraphNodeGetEnabled(
    hGraphExec: _cudaGraphExec_tLike, hNode: _cudaGraphNode_tLike
) -> tuple[cudaError_t, int]: ...
def cudaGraphExecUpdate(
    hGraphExec: _cudaGraphExec_tLike, hGraph: _cudaGraph_tLike
) -> tuple[cudaError_t, cudaGraphExecUpdateResultInfo]: ...
def cudaGraphUpload(graphExec: _cudaGraphExec_tLike, stream: _cudaStream_tLike) -> tuple[cudaError_t]: ...
def cudaGraphLaunch(graphExec: _cudaGraphExec_tLike, stream: _cudaStream_tLike) -> tuple[cudaError_t]: ...
def cudaGraphExecDestroy(graphExec: _cudaGraphExec_tLike) -> tuple[cudaError_t]: ...
def cudaGraphDestroy(graph: _cudaGraph_tLike) -> tuple[cudaError_t]: ...
def cudaGraphDebugDotPrint(graph: _cudaGraph_tLike, path: _t.Text, flags: _t.Count) -> tuple[cudaError_t]: ...
def cudaUserObjectCreate(
    ptr: Any, destroy: _cudaHostFn_tLike, initialRefcount: _t.Count, flags: _t.Count
) -> tuple[cudaError_t, cudaUserObject_t]: ...
def cudaUserObjectRetain(object: _cudaUserObject_tLike, count: _t.Count) -> tuple[cudaError_t]: ...
def cudaUserObjectRelease(object: _cudaUserObject_tLike, count: _t.Count) -> tuple[cudaError_t]: ...
def cudaGraphRetainUserObject(
    graph: _cudaGraph_tLike, object: _cudaUserObject_tLike, count: _t.Count, flags: _t.Count
) -> tuple[cudaError_t]: ...
def cudaGraphReleaseUserObject(
    graph: _cudaGraph_tLike, object: _cudaUserObject_tLike, count: _t.Count
) -> tuple[cudaError_t]: ...
def cudaGraphAddNode(
    graph: _cudaGraph_tLike,
    pDependencies: Sequence[_cudaGraphNode_tLike] | None,
    dependencyData: Sequence[cudaGraphEdgeData] | None,
    numDependencies: _t.Count,
    nodeParams: cudaGraphNodeParams | None,
) -> tuple[cudaError_t, cudaGraphNode_t]: ...
def cudaGraphNodeSetParams(
    node: _cudaGraphNode_tLike, nodeParams: cudaGraphNodeParams | None
) -> tuple[cudaError_t]: ...
def cudaGraphNodeGetParams(node: _cudaGraphNode_tLike) -> tuple[cudaError_t, cudaGraphNodeParams]: ...
def cudaGraphExecNodeSetParams(
    graphExec: _cudaGraphExec_tLike, node: _cudaGraphNode_tLike, nodeParams: cudaGraphNodeParams | None
) -> tuple[cudaError_t]: ...
def cudaGraphConditionalHandleCreate(
    graph: _cudaGraph_tLike, defaultLaunchValue: _t.Count, flags: _t.Count
) -> tuple[cudaError_t, cudaGraphConditionalHandle]: ...
def cudaGraphConditionalHandleCreate_v2(
    graph: _cudaGraph_tLike, ctx: _cudaExecutionContext_tLike, defaultLaunchValue: _t.Count, flags: _t.Count
) -> tuple[cudaError_t, cudaGraphConditionalHandle]: ...
def cudaGetDriverEntryPoint(
    symbol: _t.Text, flags: _t.Count
) -> tuple[cudaError_t, int, cudaDriverEntryPointQueryResult]: ...
def cudaGetDriverEntryPointByVersion(
    symbol: _t.Text, cudaVersion: _t.Count, flags: _t.Count
) -> tuple[cudaError_t, int, cudaDriverEntryPointQueryResult]: ...
def cudaLibraryLoadData(
    code: _t.Pointer,
    jitOptions: Sequence[cudaJitOption] | None,
    jitOptionsValues: Sequence[Any] | None,
    numJitOptions: _t.Count,
    libraryOptions: Sequence[cudaLibraryOption] | None,
    libraryOptionValues: Sequence[Any] | None,
    numLibraryOptions: _t.Count,
) -> tuple[cudaError_t, cudaLibrary_t]: ...
def cudaLibraryLoadFromFile(
    fileName: _t.Text | PathLike[str],
    jitOptions: Sequence[cudaJitOption] | None,
    jitOptionsValues: Sequence[Any] | None,
    numJitOptions: _t.Count,
    libraryOptions: Sequence[cudaLibraryOption] | None,
    libraryOptionValues: Sequence[Any] | None,
    numLibraryOptions: _t.Count,
) -> tuple[cudaError_t, cudaLibrary_t]: ...
def cudaLibraryUnload(library: _cudaLibrary_tLike) -> tuple[cudaError_t]: ...
def cudaLibraryGetKernel(library: _cudaLibrary_tLike, name: _t.Text) -> tuple[cudaError_t, cudaKernel_t]: ...
def cudaLibraryGetGlobal(library: _cudaLibrary_tLike, name: _t.Text) -> tuple[cudaError_t, int, int]: ...
def cudaLibraryGetManaged(library: _cudaLibrary_tLike, name: _t.Text) -> tuple[cudaError_t, int, int]: ...
def cudaLibraryGetUnifiedFunction(library: _cudaLibrary_tLike, symbol: _t.Text) -> tuple[cudaError_t, int]: ...
def cudaLibraryGetKernelCount(lib: _cudaLibrary_tLike) -> tuple[cudaError_t, int]: ...
def cudaLibraryEnumerateKernels(
    numKernels: _t.Count, lib: _cudaLibrary_tLike
) -> tuple[cudaError_t, list[cudaKernel_t]]: ...
def cudaKernelSetAttributeForDevice(
    kernel: _cudaKernel_tLike, attr: cudaFuncAttribute, value: _t.Count, device: _t.Count
) -> tuple[cudaError_t]: ...
def cudaDeviceGetDevResource(
    device: _t.Count, typename: cudaDevResourceType
) -> tuple[cudaError_t, cudaDevResource]: ...
def cudaDevSmResourceSplitByCount(
    nbGroups: _t.Count, input_: cudaDevResource | None, flags: _t.Count, minCount: _t.Count
) -> tuple[cudaError_t, list[cudaDevResource], int, cudaDevResource]: ...
def cudaDevSmResourceSplit(
    nbGroups: _t.Count,
    input_: cudaDevResource | None,
    flags: _t.Count,
    groupParams: cudaDevSmResourceGroupParams | Sequence[cudaDevSmResourceGroupParams] | int | None,
) -> tuple[cudaError_t, list[cudaDevResource], cudaDevResource]: ...
def cudaDevResourceGenerateDesc(
    resources: Sequence[cudaDevResource] | None, nbResources: _t.Count
) -> tuple[cudaError_t, cudaDevResourceDesc_t]: ...
def cudaGreenCtxCreate(
    desc: _cudaDevResourceDesc_tLike, device: _t.Count, flags: _t.Count
) -> tuple[cudaError_t, cudaExecutionContext_t]: ...
def cudaExecutionCtxDestroy(ctx: _cudaExecutionContext_tLike) -> tuple[cudaError_t]: ...
def cudaExecutionCtxGetDevResource(
    ctx: _cudaExecutionContext_tLike, typename: cudaDevResourceType
) -> tuple[cudaError_t, cudaDevResource]: ...
def cudaExecutionCtxGetDevice(ctx: _cudaExecutionContext_tLike) -> tuple[cudaError_t, int]: ...
def cudaExecutionCtxGetId(ctx: _cudaExecutionContext_tLike) -> tuple[cudaError_t, int]: ...
def cudaExecutionCtxStreamCreate(
    ctx: _cudaExecutionContext_tLike, flags: _t.Count, priority: _t.Count
) -> tuple[cudaError_t, cudaStream_t]: ...
def cudaExecutionCtxSynchronize(ctx: _cudaExecutionContext_tLike) -> tuple[cudaError_t]: ...
def cudaStreamGetDevResource(
    hStream: _cudaStream_tLike, typename: cudaDevResourceType
) -> tuple[cudaError_t, cudaDevResource]: ...
def cudaExecutionCtxRecordEvent(ctx: _cudaExecutionContext_tLike, event: _cudaEvent_tLike) -> tuple[cudaError_t]: ...
def cudaExecutionCtxWaitEvent(ctx: _cudaExecutionContext_tLike, event: _cudaEvent_tLike) -> tuple[cudaError_t]: ...
def cudaDeviceGetExecutionCtx(device: _t.Count) -> tuple[cudaError_t, cudaExecutionContext_t]: ...
def cudaGetExportTable(pExportTableId: cudaUUID_t | None) -> tuple[cudaError_t, int]: ...
def cudaGetKernel(entryFuncAddr: _t.Pointer) -> tuple[cudaError_t, cudaKernel_t]: ...
def cudaProfilerStart() -> tuple[cudaError_t]: ...
def cudaProfilerStop() -> tuple[cudaError_t]: ...
def cudaGLGetDevices(cudaDeviceCount: _t.Count, deviceList: cudaGLDeviceList) -> tuple[cudaError_t, int, list[int]]: ...
def cudaGraphicsGLRegisterImage(
    image: _t.Count, target: _t.Count, flags: _t.Count
) -> tuple[cudaError_t, cudaGraphicsResource_t]: ...
def cudaGraphicsGLRegisterBuffer(buffer: _t.Count, flags: _t.Count) -> tuple[cudaError_t, cudaGraphicsResource_t]: ...
def cudaGraphicsEGLRegisterImage(
    image: _EGLImageKHRLike, flags: _t.Count
) -> tuple[cudaError_t, cudaGraphicsResource_t]: ...
def cudaEGLStreamConsumerConnect(eglStream: _EGLStreamKHRLike) -> tuple[cudaError_t, cudaEglStreamConnection]: ...
def cudaEGLStreamConsumerConnectWithFlags(
    eglStream: _EGLStreamKHRLike, flags: _t.Count
) -> tuple[cudaError_t, cudaEglStreamConnection]: ...
def cudaEGLStreamConsumerDisconnect(
    conn: _cudaEglStreamConnectionLike | Sequence[_cudaEglStreamConnectionLike] | int | None,
) -> tuple[cudaError_t]: ...
def cudaEGLStreamConsumerAcquireFrame(
    conn: _cudaEglStreamConnectionLike | Sequence[_cudaEglStreamConnectionLike] | int | None,
    pCudaResource: _cudaGraphicsResource_tLike | Sequence[_cudaGraphicsResource_tLike] | int | None,
    pStream: _cudaStream_tLike | Sequence[_cudaStream_tLike] | int | None,
    timeout: _t.Count,
) -> tuple[cudaError_t]: ...
def cudaEGLStreamConsumerReleaseFrame(
    conn: _cudaEglStreamConnectionLike | Sequence[_cudaEglStreamConnectionLike] | int | None,
    pCudaResource: _cudaGraphicsResource_tLike,
    pStream: _cudaStream_tLike | Sequence[_cudaStream_tLike] | int | None,
) -> tuple[cudaError_t]: ...
def cudaEGLStreamProducerConnect(
    eglStream: _EGLStreamKHRLike, width: _t.Count, height: _t.Count
) -> tuple[cudaError_t, cudaEglStreamConnection]: ...
def cudaEGLStreamProducerDisconnect(
    conn: _cudaEglStreamConnectionLike | Sequence[_cudaEglStreamConnectionLike] | int | None,
) -> tuple[cudaError_t]: ...
def cudaEGLStreamProducerPresentFrame(
    conn: _cudaEglStreamConnectionLike | Sequence[_cudaEglStreamConnectionLike] | int | None,
    eglframe: cudaEglFrame,
    pStream: _cudaStream_tLike | Sequence[_cudaStream_tLike] | int | None,
) -> tuple[cudaError_t]: ...
def cudaEGLStreamProducerReturnFrame(
    conn: _cudaEglStreamConnectionLike | Sequence[_cudaEglStreamConnectionLike] | int | None,
    eglframe: cudaEglFrame | None,
    pStream: _cudaStream_tLike | Sequence[_cudaStream_tLike] | int | None,
) -> tuple[cudaError_t]: ...
def cudaGraphicsResourceGetMappedEglFrame(
    resource: _cudaGraphicsResource_tLike, index: _t.Count, mipLevel: _t.Count
) -> tuple[cudaError_t, cudaEglFrame]: ...
def cudaEventCreateFromEGLSync(eglSync: _EGLSyncKHRLike, flags: _t.Count) -> tuple[cudaError_t, cudaEvent_t]: ...
def cudaVDPAUGetDevice(vdpDevice: _VdpDeviceLike, vdpGetProcAddress: _t.Index) -> tuple[cudaError_t, int]: ...
def cudaVDPAUSetVDPAUDevice(
    device: _t.Count, vdpDevice: _VdpDeviceLike, vdpGetProcAddress: _t.Index
) -> tuple[cudaError_t]: ...
def cudaGraphicsVDPAURegisterVideoSurface(
    vdpSurface: _VdpVideoSurfaceLike, flags: _t.Count
) -> tuple[cudaError_t, cudaGraphicsResource_t]: ...
def cudaGraphicsVDPAURegisterOutputSurface(
    vdpSurface: _VdpOutputSurfaceLike, flags: _t.Count
) -> tuple[cudaError_t, cudaGraphicsResource_t]: ...

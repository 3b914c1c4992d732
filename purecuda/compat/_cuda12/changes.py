"""How cuda-bindings 12.9 differs from the release that purecuda follows, by module. Tests hold it to that package."""

VERSION = "12.9.11"

# The names that have another form in 12.9, or that CUDA 13 removed. The modules beside this one define them.
REDEFINED = {
    "driver": """
        RESOURCE_ABI_EXTERNAL_BYTES RESOURCE_ABI_VERSION cuCtxCreate cuCtxCreate_v3 cuDevSmResourceSplitByCount
        cuGraphAddDependencies cuGraphAddNode cuGraphGetEdges cuGraphNodeGetDependencies
        cuGraphNodeGetDependentNodes cuGraphRemoveDependencies cuMemAdvise cuMemPrefetchAsync cuMemcpy3DBatchAsync
        cuMemcpyBatchAsync cuStreamGetCaptureInfo cuStreamUpdateCaptureDependencies
    """,
    "runtime": """
        cudaCooperativeLaunchMultiDeviceNoPostSync cudaCooperativeLaunchMultiDeviceNoPreSync cudaDeviceProp
        cudaGetDeviceProperties cudaGraphAddDependencies cudaGraphAddNode cudaGraphGetEdges
        cudaGraphKernelNodeCopyAttributes cudaGraphNodeGetDependencies cudaGraphNodeGetDependentNodes
        cudaGraphRemoveDependencies cudaMemAdvise cudaMemPrefetchAsync cudaMemcpy3DBatchAsync cudaMemcpyBatchAsync
        cudaStreamGetCaptureInfo cudaStreamUpdateCaptureDependencies
    """,
    "nvrtc": "nvrtcGetNVVM",
}

# CUDA 13 gave the plain name to what had been the latest suffixed form.
RENAMED = {
    "driver": {
        "CUdevSmResourceSplit_flags": "CUdevSmResourceSplitByCount_flags",
        "cuCtxCreate_v4": "cuCtxCreate",
        "cuDeviceGetUuid_v2": "cuDeviceGetUuid",
        "cuEventElapsedTime_v2": "cuEventElapsedTime",
        "cuGraphAddDependencies_v2": "cuGraphAddDependencies",
        "cuGraphAddNode_v2": "cuGraphAddNode",
        "cuGraphGetEdges_v2": "cuGraphGetEdges",
        "cuGraphNodeGetDependencies_v2": "cuGraphNodeGetDependencies",
        "cuGraphNodeGetDependentNodes_v2": "cuGraphNodeGetDependentNodes",
        "cuGraphRemoveDependencies_v2": "cuGraphRemoveDependencies",
        "cuMemAdvise_v2": "cuMemAdvise",
        "cuMemPrefetchAsync_v2": "cuMemPrefetchAsync",
        "cuStreamGetCaptureInfo_v3": "cuStreamGetCaptureInfo",
        "cuStreamUpdateCaptureDependencies_v2": "cuStreamUpdateCaptureDependencies",
    },
    "runtime": {
        "cudaEventElapsedTime_v2": "cudaEventElapsedTime",
        "cudaGraphAddDependencies_v2": "cudaGraphAddDependencies",
        "cudaGraphAddNode_v2": "cudaGraphAddNode",
        "cudaGraphGetEdges_v2": "cudaGraphGetEdges",
        "cudaGraphNodeGetDependencies_v2": "cudaGraphNodeGetDependencies",
        "cudaGraphNodeGetDependentNodes_v2": "cudaGraphNodeGetDependentNodes",
        "cudaGraphRemoveDependencies_v2": "cudaGraphRemoveDependencies",
        "cudaMemAdvise_v2": "cudaMemAdvise",
        "cudaMemPrefetchAsync_v2": "cudaMemPrefetchAsync",
        "cudaStreamGetCaptureInfo_v3": "cudaStreamGetCaptureInfo",
        "cudaStreamUpdateCaptureDependencies_v2": "cudaStreamUpdateCaptureDependencies",
    },
    # Throughout CUDA 12 the NVVM calls returned the LTO IR.
    "nvrtc": {"nvrtcGetNVVMSize": "nvrtcGetLTOIRSize"},
}

CONSTANTS = {
    "driver": {"CUDA_VERSION": 12090, "RESOURCE_ABI_EXTERNAL_BYTES": 42},
    "runtime": {"CUDART_VERSION": 12090},
}

# The enum members that are gone since, or that have another value.
MEMBERS = {
    "driver": {
        "CUCoredumpGenerationFlags": {"CU_COREDUMP_LIGHTWEIGHT_FLAGS": 47},
        "CUdevice_attribute": {"CU_DEVICE_ATTRIBUTE_MAX": 144},
        "CUfunction_attribute": {"CU_FUNC_ATTRIBUTE_MAX": 16},
        "CUjit_option": {"CU_JIT_NUM_OPTIONS": 34},
        "CUjit_target": {
            "CU_TARGET_COMPUTE_101": 101,
            "CU_TARGET_COMPUTE_101A": 65637,
            "CU_TARGET_COMPUTE_101F": 131173,
        },
        "CUlimit": {"CU_LIMIT_MAX": 10},
    },
    "runtime": {
        "cudaCGScope": {"cudaCGScopeMultiGrid": 2},
        "cudaDeviceAttr": {
            "cudaDevAttrCooperativeMultiDeviceLaunch": 96,
            "cudaDevAttrMaxTimelineSemaphoreInteropSupported": 114,
            "cudaDevAttrMax": 144,
        },
        "cudaFuncAttribute": {"cudaFuncAttributeMax": 16},
        "cudaGraphNodeType": {"cudaGraphNodeTypeCount": 14},
    },
}

# What 12.9 lacks. Clients ask `hasattr` to learn what they may call, so the alias must lack it too.
ADDED = {
    "driver": """
        CUDA_FABRIC_COPY_BATCH_OP CUDA_FABRIC_COPY_BATCH_OP_st CUDA_FABRIC_COPY_BATCH_OP_v1
        CUDA_FABRIC_CPY_BATCH_NODE_PARAMS CUDA_FABRIC_CPY_BATCH_NODE_PARAMS_V1
        CUDA_FABRIC_CPY_BATCH_NODE_PARAMS_V1_st CUDA_MEMCPY_BATCH_NODE_PARAMS CUDA_MEMCPY_BATCH_NODE_PARAMS_V1
        CUDA_MEMCPY_BATCH_NODE_PARAMS_V1_st CU_DEV_SM_RESOURCE_GROUP_LOCALITY_DOMAIN_ID_ANY
        CU_DEV_SM_RESOURCE_GROUP_PARAMS CU_DEV_SM_RESOURCE_GROUP_PARAMS_st
        CU_MEM_CREATE_USAGE_GPU_DIRECT_RDMA_OVER_PCIE CUatomicOperation CUatomicOperationCapability
        CUcheckpointCustomStorageInfo CUcheckpointCustomStorageInfo_st CUcheckpointCustomStoragePerDeviceData
        CUcheckpointCustomStoragePerDeviceData_st CUcheckpointGpuPair CUcheckpointGpuPair_st
        CUcheckpointOperationHandle CUcliqueInfo CUcliqueInfo_st CUcliqueType CUcoredumpCallbackHandle
        CUcoredumpStatusCallback CUdevSmResourceGroup_flags CUdevSmResourceSplitByCount_flags
        CUdevWorkqueueConfigResource CUdevWorkqueueConfigResource_st CUdevWorkqueueConfigScope
        CUdevWorkqueueResource CUdevWorkqueueResource_st CUfabricCpyOperand CUfabricCpyOperandType
        CUfabricCpyOperand_st CUgraphRecaptureCallback CUgraphRecaptureStatus CUhostTaskSyncMode
        CUlaunchAttributePortableClusterMode CUlogicalEndpointFabricHandle CUlogicalEndpointFabricHandle_st
        CUlogicalEndpointFlag CUlogicalEndpointId CUlogicalEndpointIpcHandleType CUlogicalEndpointProp
        CUlogicalEndpointProp_struct CUlogicalEndpointType CUsharedMemoryMode CUstreamAtomicReductionDataType
        CUstreamAtomicReductionOpType CUstreamCigCaptureParams CUstreamCigCaptureParams_st CUstreamCigDataType
        CUstreamCigParam CUstreamCigParam_st CUstreamMemOpAtomicReductionParams_st CUtensorMapAllocClass
        cuCheckpointOperationComplete cuCoredumpDeregisterCompleteCallback cuCoredumpDeregisterStartCallback
        cuCoredumpRegisterCompleteCallback cuCoredumpRegisterStartCallback cuCtxGetDevice_v2 cuCtxSynchronize_v2
        cuDevSmResourceSplit cuDeviceGetCliqueCount cuDeviceGetCliqueInfo cuDeviceGetFabricClusterUuid
        cuDeviceGetHostAtomicCapabilities cuDeviceGetP2PAtomicCapabilities cuFabricCpyBatchAsync cuFuncGetParamCount
        cuGraphAddNode_v3 cuGraphExecGetId cuGraphGetId cuGraphNodeGetContainingGraph cuGraphNodeGetLocalId
        cuGraphNodeGetParams cuGraphNodeGetToolsId cuGraphNodeSetParams_v2 cuGreenCtxGetId cuKernelGetParamCount
        cuLaunchHostFunc_v2 cuLogicalEndpointAddDevice cuLogicalEndpointBindAddr cuLogicalEndpointBindMem
        cuLogicalEndpointCreate cuLogicalEndpointDestroy cuLogicalEndpointExport cuLogicalEndpointGetLimits
        cuLogicalEndpointIdRelease cuLogicalEndpointIdReserve cuLogicalEndpointImport cuLogicalEndpointQuery
        cuLogicalEndpointUnbind cuMemDiscardAndPrefetchBatchAsync cuMemDiscardBatchAsync cuMemGetDefaultMemPool
        cuMemGetLocationInfo cuMemGetMemPool cuMemPrefetchBatchAsync cuMemSetMemPool cuMemcpy3DWithAttributesAsync
        cuMemcpyWithAttributesAsync cuMulticastBindAddr_v2 cuMulticastBindMem_v2 cuStreamBeginCaptureToCig
        cuStreamBeginRecaptureToGraph cuStreamEndCaptureToCig cuStreamGetDevResource cuTensorMapSetAllocationClass
    """,
    "runtime": """
        cudaAtomicOperation cudaAtomicOperationCapability cudaDevResource cudaDevResourceDesc_t
        cudaDevResourceGenerateDesc cudaDevResourceType cudaDevResource_st cudaDevSmResource
        cudaDevSmResourceGroupLocalityDomainIdAny cudaDevSmResourceGroupParams cudaDevSmResourceGroupParams_st
        cudaDevSmResourceGroup_flags cudaDevSmResourceSplit cudaDevSmResourceSplitByCount
        cudaDevSmResourceSplitByCount_flags cudaDevWorkqueueConfigResource cudaDevWorkqueueConfigScope
        cudaDevWorkqueueResource cudaDeviceGetDevResource cudaDeviceGetExecutionCtx
        cudaDeviceGetHostAtomicCapabilities cudaDeviceGetP2PAtomicCapabilities cudaEmulationMantissaControl
        cudaEmulationSpecialValuesSupport cudaEmulationStrategy cudaExecutionContext_t cudaExecutionCtxDestroy
        cudaExecutionCtxGetDevResource cudaExecutionCtxGetDevice cudaExecutionCtxGetId cudaExecutionCtxRecordEvent
        cudaExecutionCtxStreamCreate cudaExecutionCtxSynchronize cudaExecutionCtxWaitEvent cudaFabricOpStatusInfo
        cudaFabricOpStatusSource cudaFuncGetParamCount cudaGraphConditionalHandleCreate_v2 cudaGraphExecGetId
        cudaGraphGetId cudaGraphNodeGetContainingGraph cudaGraphNodeGetLocalId cudaGraphNodeGetParams
        cudaGraphNodeGetToolsId cudaGraphRecaptureCallbackData cudaGraphRecaptureCallback_t cudaGraphRecaptureStatus
        cudaGreenCtxCreate cudaHostTaskSyncMode cudaKernelFunctionType
        cudaKernelNodeAttributeNvlinkUtilCentricScheduling cudaLaunchAttributePortableClusterMode
        cudaLaunchHostFunc_v2 cudaLogIterator cudaLogLevel cudaLogsCallbackHandle cudaLogsCallback_t cudaLogsCurrent
        cudaLogsDumpToFile cudaLogsDumpToMemory cudaLogsRegisterCallback cudaLogsUnregisterCallback
        cudaMemDiscardAndPrefetchBatchAsync cudaMemDiscardBatchAsync cudaMemGetDefaultMemPool cudaMemGetLocationInfo
        cudaMemGetMemPool cudaMemPrefetchBatchAsync cudaMemSetMemPool cudaMemcpy3DWithAttributesAsync
        cudaMemcpyBatchNodeParams cudaMemcpyWithAttributesAsync cudaSharedMemoryMode cudaStreamBeginRecaptureToGraph
        cudaStreamGetDevResource
    """,
    "nvrtc": """
        NVRTC_INSTALL_HEADERS_FORCE_OVERWRITE NVRTC_INSTALL_HEADERS_NO_WAIT NVRTC_INSTALL_HEADERS_SKIP_IF_EXISTS
        nvrtcBundledHeadersInfo nvrtcGetBundledHeadersInfo nvrtcGetTileIR nvrtcGetTileIRSize
        nvrtcInstallBundledHeaders nvrtcRemoveBundledHeaders
    """,
}

"""What each cudaError_t means, in one or two sentences."""

from purecuda.errors import _driver

_SAME_AS_DRIVER = {
    "cudaSuccess": "CUDA_SUCCESS",
    "cudaErrorInvalidValue": "CUDA_ERROR_INVALID_VALUE",
    "cudaErrorMemoryAllocation": "CUDA_ERROR_OUT_OF_MEMORY",
    "cudaErrorCudartUnloading": "CUDA_ERROR_DEINITIALIZED",
    "cudaErrorProfilerDisabled": "CUDA_ERROR_PROFILER_DISABLED",
    "cudaErrorProfilerNotInitialized": "CUDA_ERROR_PROFILER_NOT_INITIALIZED",
    "cudaErrorProfilerAlreadyStarted": "CUDA_ERROR_PROFILER_ALREADY_STARTED",
    "cudaErrorProfilerAlreadyStopped": "CUDA_ERROR_PROFILER_ALREADY_STOPPED",
    "cudaErrorStubLibrary": "CUDA_ERROR_STUB_LIBRARY",
    "cudaErrorCallRequiresNewerDriver": "CUDA_ERROR_CALL_REQUIRES_NEWER_DRIVER",
    "cudaErrorDevicesUnavailable": "CUDA_ERROR_DEVICE_UNAVAILABLE",
    "cudaErrorNoDevice": "CUDA_ERROR_NO_DEVICE",
    "cudaErrorInvalidDevice": "CUDA_ERROR_INVALID_DEVICE",
    "cudaErrorDeviceNotLicensed": "CUDA_ERROR_DEVICE_NOT_LICENSED",
    "cudaErrorInvalidKernelImage": "CUDA_ERROR_INVALID_IMAGE",
    "cudaErrorMapBufferObjectFailed": "CUDA_ERROR_MAP_FAILED",
    "cudaErrorUnmapBufferObjectFailed": "CUDA_ERROR_UNMAP_FAILED",
    "cudaErrorArrayIsMapped": "CUDA_ERROR_ARRAY_IS_MAPPED",
    "cudaErrorAlreadyMapped": "CUDA_ERROR_ALREADY_MAPPED",
    "cudaErrorNoKernelImageForDevice": "CUDA_ERROR_NO_BINARY_FOR_GPU",
    "cudaErrorAlreadyAcquired": "CUDA_ERROR_ALREADY_ACQUIRED",
    "cudaErrorNotMapped": "CUDA_ERROR_NOT_MAPPED",
    "cudaErrorNotMappedAsArray": "CUDA_ERROR_NOT_MAPPED_AS_ARRAY",
    "cudaErrorNotMappedAsPointer": "CUDA_ERROR_NOT_MAPPED_AS_POINTER",
    "cudaErrorECCUncorrectable": "CUDA_ERROR_ECC_UNCORRECTABLE",
    "cudaErrorUnsupportedLimit": "CUDA_ERROR_UNSUPPORTED_LIMIT",
    "cudaErrorDeviceAlreadyInUse": "CUDA_ERROR_CONTEXT_ALREADY_IN_USE",
    "cudaErrorPeerAccessUnsupported": "CUDA_ERROR_PEER_ACCESS_UNSUPPORTED",
    "cudaErrorInvalidPtx": "CUDA_ERROR_INVALID_PTX",
    "cudaErrorInvalidGraphicsContext": "CUDA_ERROR_INVALID_GRAPHICS_CONTEXT",
    "cudaErrorNvlinkUncorrectable": "CUDA_ERROR_NVLINK_UNCORRECTABLE",
    "cudaErrorJitCompilerNotFound": "CUDA_ERROR_JIT_COMPILER_NOT_FOUND",
    "cudaErrorUnsupportedPtxVersion": "CUDA_ERROR_UNSUPPORTED_PTX_VERSION",
    "cudaErrorJitCompilationDisabled": "CUDA_ERROR_JIT_COMPILATION_DISABLED",
    "cudaErrorUnsupportedExecAffinity": "CUDA_ERROR_UNSUPPORTED_EXEC_AFFINITY",
    "cudaErrorUnsupportedDevSideSync": "CUDA_ERROR_UNSUPPORTED_DEVSIDE_SYNC",
    "cudaErrorContained": "CUDA_ERROR_CONTAINED",
    "cudaErrorInsufficientLoaderVersion": "CUDA_ERROR_INSUFFICIENT_LOADER_VERSION",
    "cudaErrorInvalidSource": "CUDA_ERROR_INVALID_SOURCE",
    "cudaErrorFileNotFound": "CUDA_ERROR_FILE_NOT_FOUND",
    "cudaErrorSharedObjectSymbolNotFound": "CUDA_ERROR_SHARED_OBJECT_SYMBOL_NOT_FOUND",
    "cudaErrorSharedObjectInitFailed": "CUDA_ERROR_SHARED_OBJECT_INIT_FAILED",
    "cudaErrorOperatingSystem": "CUDA_ERROR_OPERATING_SYSTEM",
    "cudaErrorInvalidResourceHandle": "CUDA_ERROR_INVALID_HANDLE",
    "cudaErrorIllegalState": "CUDA_ERROR_ILLEGAL_STATE",
    "cudaErrorLossyQuery": "CUDA_ERROR_LOSSY_QUERY",
    "cudaErrorSymbolNotFound": "CUDA_ERROR_NOT_FOUND",
    "cudaErrorNotReady": "CUDA_ERROR_NOT_READY",
    "cudaErrorIllegalAddress": "CUDA_ERROR_ILLEGAL_ADDRESS",
    "cudaErrorLaunchOutOfResources": "CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES",
    "cudaErrorLaunchTimeout": "CUDA_ERROR_LAUNCH_TIMEOUT",
    "cudaErrorLaunchIncompatibleTexturing": "CUDA_ERROR_LAUNCH_INCOMPATIBLE_TEXTURING",
    "cudaErrorPeerAccessAlreadyEnabled": "CUDA_ERROR_PEER_ACCESS_ALREADY_ENABLED",
    "cudaErrorPeerAccessNotEnabled": "CUDA_ERROR_PEER_ACCESS_NOT_ENABLED",
    "cudaErrorSetOnActiveProcess": "CUDA_ERROR_PRIMARY_CONTEXT_ACTIVE",
    "cudaErrorContextIsDestroyed": "CUDA_ERROR_CONTEXT_IS_DESTROYED",
    "cudaErrorAssert": "CUDA_ERROR_ASSERT",
    "cudaErrorTooManyPeers": "CUDA_ERROR_TOO_MANY_PEERS",
    "cudaErrorHostMemoryAlreadyRegistered": "CUDA_ERROR_HOST_MEMORY_ALREADY_REGISTERED",
    "cudaErrorHostMemoryNotRegistered": "CUDA_ERROR_HOST_MEMORY_NOT_REGISTERED",
    "cudaErrorHardwareStackError": "CUDA_ERROR_HARDWARE_STACK_ERROR",
    "cudaErrorIllegalInstruction": "CUDA_ERROR_ILLEGAL_INSTRUCTION",
    "cudaErrorMisalignedAddress": "CUDA_ERROR_MISALIGNED_ADDRESS",
    "cudaErrorInvalidAddressSpace": "CUDA_ERROR_INVALID_ADDRESS_SPACE",
    "cudaErrorInvalidPc": "CUDA_ERROR_INVALID_PC",
    "cudaErrorLaunchFailure": "CUDA_ERROR_LAUNCH_FAILED",
    "cudaErrorCooperativeLaunchTooLarge": "CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE",
    "cudaErrorTensorMemoryLeak": "CUDA_ERROR_TENSOR_MEMORY_LEAK",
    "cudaErrorNotPermitted": "CUDA_ERROR_NOT_PERMITTED",
    "cudaErrorNotSupported": "CUDA_ERROR_NOT_SUPPORTED",
    "cudaErrorSystemNotReady": "CUDA_ERROR_SYSTEM_NOT_READY",
    "cudaErrorSystemDriverMismatch": "CUDA_ERROR_SYSTEM_DRIVER_MISMATCH",
    "cudaErrorCompatNotSupportedOnDevice": "CUDA_ERROR_COMPAT_NOT_SUPPORTED_ON_DEVICE",
    "cudaErrorMpsConnectionFailed": "CUDA_ERROR_MPS_CONNECTION_FAILED",
    "cudaErrorMpsRpcFailure": "CUDA_ERROR_MPS_RPC_FAILURE",
    "cudaErrorMpsServerNotReady": "CUDA_ERROR_MPS_SERVER_NOT_READY",
    "cudaErrorMpsMaxClientsReached": "CUDA_ERROR_MPS_MAX_CLIENTS_REACHED",
    "cudaErrorMpsMaxConnectionsReached": "CUDA_ERROR_MPS_MAX_CONNECTIONS_REACHED",
    "cudaErrorMpsClientTerminated": "CUDA_ERROR_MPS_CLIENT_TERMINATED",
    "cudaErrorCdpNotSupported": "CUDA_ERROR_CDP_NOT_SUPPORTED",
    "cudaErrorCdpVersionMismatch": "CUDA_ERROR_CDP_VERSION_MISMATCH",
    "cudaErrorStreamCaptureUnsupported": "CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED",
    "cudaErrorStreamCaptureInvalidated": "CUDA_ERROR_STREAM_CAPTURE_INVALIDATED",
    "cudaErrorStreamCaptureMerge": "CUDA_ERROR_STREAM_CAPTURE_MERGE",
    "cudaErrorStreamCaptureUnmatched": "CUDA_ERROR_STREAM_CAPTURE_UNMATCHED",
    "cudaErrorStreamCaptureUnjoined": "CUDA_ERROR_STREAM_CAPTURE_UNJOINED",
    "cudaErrorStreamCaptureIsolation": "CUDA_ERROR_STREAM_CAPTURE_ISOLATION",
    "cudaErrorStreamCaptureImplicit": "CUDA_ERROR_STREAM_CAPTURE_IMPLICIT",
    "cudaErrorCapturedEvent": "CUDA_ERROR_CAPTURED_EVENT",
    "cudaErrorStreamCaptureWrongThread": "CUDA_ERROR_STREAM_CAPTURE_WRONG_THREAD",
    "cudaErrorTimeout": "CUDA_ERROR_TIMEOUT",
    "cudaErrorGraphExecUpdateFailure": "CUDA_ERROR_GRAPH_EXEC_UPDATE_FAILURE",
    "cudaErrorExternalDevice": "CUDA_ERROR_EXTERNAL_DEVICE",
    "cudaErrorInvalidClusterSize": "CUDA_ERROR_INVALID_CLUSTER_SIZE",
    "cudaErrorFunctionNotLoaded": "CUDA_ERROR_FUNCTION_NOT_LOADED",
    "cudaErrorInvalidResourceType": "CUDA_ERROR_INVALID_RESOURCE_TYPE",
    "cudaErrorInvalidResourceConfiguration": "CUDA_ERROR_INVALID_RESOURCE_CONFIGURATION",
    "cudaErrorStreamDetached": "CUDA_ERROR_STREAM_DETACHED",
    "cudaErrorGraphRecaptureFailure": "CUDA_ERROR_GRAPH_RECAPTURE_FAILURE",
    "cudaErrorFabricNotReady": "CUDA_ERROR_FABRIC_NOT_READY",
    "cudaErrorUnknown": "CUDA_ERROR_UNKNOWN",
}

_RETIRED = "Current runtimes never return this, so check which libcudart is loaded."

EXPLANATIONS = {
    **{name: _driver.EXPLANATIONS[twin] for name, twin in _SAME_AS_DRIVER.items()},
    "cudaErrorInitializationError": (
        "The runtime could not start the driver; python -m purecuda shows what it finds. "
        "A forked worker cannot use CUDA if its parent did, so start workers with the spawn method."
    ),
    "cudaErrorInvalidConfiguration": (
        "No launch of this shape can run on the GPU. "
        "Look for a zero in the grid or block, more than 1024 threads per block, or too much shared memory."
    ),
    "cudaErrorVersionTranslation": (
        "The driver ({driver_version}) described a graph node in terms that this older runtime does not know. "
        "Upgrade libcudart, or read the node through the driver API."
    ),
    "cudaErrorInvalidPitchValue": (
        "A pitch is smaller than the row that it holds, or larger than the GPU allows. "
        "Give pitches and widths in bytes, and use the pitch that cudaMallocPitch returned."
    ),
    "cudaErrorInvalidSymbol": (
        "The runtime knows no such device variable. For code loaded at run time, use cudaLibraryGetGlobal."
    ),
    "cudaErrorInvalidHostPointer": "An address is not host memory. Check that source and destination are not swapped.",
    "cudaErrorInvalidDevicePointer": "An address is not GPU memory. Check that it was allocated and not yet freed.",
    "cudaErrorInvalidTexture": "The texture is not a live one. Create it with cudaCreateTextureObject before use.",
    "cudaErrorInvalidTextureBinding": "The texture reference has no memory behind it. Use a texture object instead.",
    "cudaErrorInvalidChannelDescriptor": (
        "CUDA has no such element format. Plain formats have 1, 2 or 4 channels of equal size: 8, 16 or 32 bits."
    ),
    "cudaErrorInvalidMemcpyDirection": (
        "The copy's kind is not one that this call takes. cudaMemcpyDefault works it out from the addresses."
    ),
    "cudaErrorAddressOfConstant": f"A kernel's constant had its address taken. {_RETIRED}",
    "cudaErrorTextureFetchFailed": f"An emulated GPU could not read a texture. {_RETIRED}",
    "cudaErrorTextureNotBound": f"An emulated GPU met a texture without memory. {_RETIRED}",
    "cudaErrorSynchronizationError": f"An emulated GPU could not synchronize. {_RETIRED}",
    "cudaErrorInvalidFilterSetting": (
        "Linear filtering needs a texture that reads as floats. "
        "Use cudaFilterModePoint, or cudaReadModeNormalizedFloat for 8- and 16-bit integers."
    ),
    "cudaErrorInvalidNormSetting": (
        "This element type cannot be scaled to floats as it is read. Use cudaReadModeElementType."
    ),
    "cudaErrorMixedDeviceExecution": f"Code for a real and an emulated GPU was combined. {_RETIRED}",
    "cudaErrorNotYetImplemented": f"A pre-release runtime lacked this call. {_RETIRED}",
    "cudaErrorMemoryValueTooLarge": f"An emulated GPU's address did not fit in 32 bits. {_RETIRED}",
    "cudaErrorInsufficientDriver": (
        "The NVIDIA driver ({driver_version}) is missing, or too old for this libcudart. "
        "Install or upgrade the driver; with a CUDA 12 driver, install purecuda[cu12], which is then the one loaded."
    ),
    "cudaErrorInvalidSurface": (
        "The surface is not a live one. Create it from an array that has the cudaArraySurfaceLoadStore flag."
    ),
    "cudaErrorDuplicateVariableName": "Two source files define a device variable of the same name. Rename one.",
    "cudaErrorDuplicateTextureName": "Two source files define a texture of the same name. Rename one.",
    "cudaErrorDuplicateSurfaceName": "Two source files define a surface of the same name. Rename one.",
    "cudaErrorIncompatibleDriverContext": (
        "The runtime cannot work in the context that the driver API made current. "
        "Switch to the primary context with cudaSetDevice."
    ),
    "cudaErrorMissingConfiguration": (
        "Compiled code started a kernel without a grid and block. Launch it with <<<...>>> or cudaLaunchKernel."
    ),
    "cudaErrorPriorLaunchFailure": f"An earlier kernel failed on an emulated GPU. {_RETIRED}",
    "cudaErrorLaunchMaxDepthExceeded": "Kernels launched from kernels are nested too deep. End the recursion sooner.",
    "cudaErrorLaunchFileScopedTex": (
        "A kernel launched from a kernel uses a global texture. Pass it a texture object as an argument."
    ),
    "cudaErrorLaunchFileScopedSurf": (
        "A kernel launched from a kernel uses a global surface. Pass it a surface object as an argument."
    ),
    "cudaErrorSyncDepthExceeded": (
        "A nested kernel synchronized at a depth that was not provided for. "
        "Raise cudaLimitDevRuntimeSyncDepth before the outermost launch."
    ),
    "cudaErrorLaunchPendingCountExceeded": (
        "Kernels have queued more child launches than there is room for. "
        "Raise cudaLimitDevRuntimePendingLaunchCount before the outermost launch."
    ),
    "cudaErrorInvalidDeviceFunction": (
        "The runtime has no such kernel for this GPU. "
        "Pass one from cudaLibraryGetKernel, built for this GPU's compute capability."
    ),
    "cudaErrorSoftwareValidityNotEstablished": (
        "The runtime's self-test found that it or the driver may be damaged or altered. "
        "Reinstall both, and remove any library that intercepts CUDA calls."
    ),
    "cudaErrorStartupFailure": "The runtime broke while starting. Run python -m purecuda to check the installation.",
    "cudaErrorDeviceUninitialized": (
        "This thread's context is missing or was destroyed through the driver API. Call cudaSetDevice to get one."
    ),
    "cudaErrorApiFailureBase": f"Old runtimes added this number to a driver status they did not know. {_RETIRED}",
}

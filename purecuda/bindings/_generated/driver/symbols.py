# Written by `python -m codegen`. Change the generator or its rules, not this file.
# By ABI, a function's symbol and its symbol for per-thread default streams, where they are not its name.
RENAMED = {
    13: """
        cuDeviceGetUuid: cuDeviceGetUuid_v2 cuDeviceGetUuid_v2
        cuDeviceTotalMem: cuDeviceTotalMem_v2 cuDeviceTotalMem_v2
        cuDevicePrimaryCtxRelease: cuDevicePrimaryCtxRelease_v2 cuDevicePrimaryCtxRelease_v2
        cuDevicePrimaryCtxSetFlags: cuDevicePrimaryCtxSetFlags_v2 cuDevicePrimaryCtxSetFlags_v2
        cuDevicePrimaryCtxReset: cuDevicePrimaryCtxReset_v2 cuDevicePrimaryCtxReset_v2
        cuCtxDestroy: cuCtxDestroy_v2 cuCtxDestroy_v2
        cuCtxPushCurrent: cuCtxPushCurrent_v2 cuCtxPushCurrent_v2
        cuCtxPopCurrent: cuCtxPopCurrent_v2 cuCtxPopCurrent_v2
        cuModuleGetGlobal: cuModuleGetGlobal_v2 cuModuleGetGlobal_v2
        cuLinkCreate: cuLinkCreate_v2 cuLinkCreate_v2
        cuLinkAddData: cuLinkAddData_v2 cuLinkAddData_v2
        cuLinkAddFile: cuLinkAddFile_v2 cuLinkAddFile_v2
        cuMemGetInfo: cuMemGetInfo_v2 cuMemGetInfo_v2
        cuMemAlloc: cuMemAlloc_v2 cuMemAlloc_v2
        cuMemAllocPitch: cuMemAllocPitch_v2 cuMemAllocPitch_v2
        cuMemFree: cuMemFree_v2 cuMemFree_v2
        cuMemGetAddressRange: cuMemGetAddressRange_v2 cuMemGetAddressRange_v2
        cuMemAllocHost: cuMemAllocHost_v2 cuMemAllocHost_v2
        cuMemHostGetDevicePointer: cuMemHostGetDevicePointer_v2 cuMemHostGetDevicePointer_v2
        cuIpcOpenMemHandle: cuIpcOpenMemHandle_v2 cuIpcOpenMemHandle_v2
        cuMemHostRegister: cuMemHostRegister_v2 cuMemHostRegister_v2
        cuMemcpy: cuMemcpy cuMemcpy_ptds
        cuMemcpyPeer: cuMemcpyPeer cuMemcpyPeer_ptds
        cuMemcpyHtoD: cuMemcpyHtoD_v2 cuMemcpyHtoD_v2_ptds
        cuMemcpyDtoH: cuMemcpyDtoH_v2 cuMemcpyDtoH_v2_ptds
        cuMemcpyDtoD: cuMemcpyDtoD_v2 cuMemcpyDtoD_v2_ptds
        cuMemcpyDtoA: cuMemcpyDtoA_v2 cuMemcpyDtoA_v2_ptds
        cuMemcpyAtoD: cuMemcpyAtoD_v2 cuMemcpyAtoD_v2_ptds
        cuMemcpyHtoA: cuMemcpyHtoA_v2 cuMemcpyHtoA_v2_ptds
        cuMemcpyAtoH: cuMemcpyAtoH_v2 cuMemcpyAtoH_v2_ptds
        cuMemcpyAtoA: cuMemcpyAtoA_v2 cuMemcpyAtoA_v2_ptds
        cuMemcpy2D: cuMemcpy2D_v2 cuMemcpy2D_v2_ptds
        cuMemcpy2DUnaligned: cuMemcpy2DUnaligned_v2 cuMemcpy2DUnaligned_v2_ptds
        cuMemcpy3D: cuMemcpy3D_v2 cuMemcpy3D_v2_ptds
        cuMemcpy3DPeer: cuMemcpy3DPeer cuMemcpy3DPeer_ptds
        cuMemcpyAsync: cuMemcpyAsync cuMemcpyAsync_ptsz
        cuMemcpyPeerAsync: cuMemcpyPeerAsync cuMemcpyPeerAsync_ptsz
        cuMemcpyHtoDAsync: cuMemcpyHtoDAsync_v2 cuMemcpyHtoDAsync_v2_ptsz
        cuMemcpyDtoHAsync: cuMemcpyDtoHAsync_v2 cuMemcpyDtoHAsync_v2_ptsz
        cuMemcpyDtoDAsync: cuMemcpyDtoDAsync_v2 cuMemcpyDtoDAsync_v2_ptsz
        cuMemcpyHtoAAsync: cuMemcpyHtoAAsync_v2 cuMemcpyHtoAAsync_v2_ptsz
        cuMemcpyAtoHAsync: cuMemcpyAtoHAsync_v2 cuMemcpyAtoHAsync_v2_ptsz
        cuMemcpy2DAsync: cuMemcpy2DAsync_v2 cuMemcpy2DAsync_v2_ptsz
        cuMemcpy3DAsync: cuMemcpy3DAsync_v2 cuMemcpy3DAsync_v2_ptsz
        cuMemcpy3DPeerAsync: cuMemcpy3DPeerAsync cuMemcpy3DPeerAsync_ptsz
        cuMemcpyWithAttributesAsync: cuMemcpyWithAttributesAsync cuMemcpyWithAttributesAsync_ptsz
        cuMemcpy3DWithAttributesAsync: cuMemcpy3DWithAttributesAsync cuMemcpy3DWithAttributesAsync_ptsz
        cuMemsetD8: cuMemsetD8_v2 cuMemsetD8_v2_ptds
        cuMemsetD16: cuMemsetD16_v2 cuMemsetD16_v2_ptds
        cuMemsetD32: cuMemsetD32_v2 cuMemsetD32_v2_ptds
        cuMemsetD2D8: cuMemsetD2D8_v2 cuMemsetD2D8_v2_ptds
        cuMemsetD2D16: cuMemsetD2D16_v2 cuMemsetD2D16_v2_ptds
        cuMemsetD2D32: cuMemsetD2D32_v2 cuMemsetD2D32_v2_ptds
        cuMemsetD8Async: cuMemsetD8Async cuMemsetD8Async_ptsz
        cuMemsetD16Async: cuMemsetD16Async cuMemsetD16Async_ptsz
        cuMemsetD32Async: cuMemsetD32Async cuMemsetD32Async_ptsz
        cuMemsetD2D8Async: cuMemsetD2D8Async cuMemsetD2D8Async_ptsz
        cuMemsetD2D16Async: cuMemsetD2D16Async cuMemsetD2D16Async_ptsz
        cuMemsetD2D32Async: cuMemsetD2D32Async cuMemsetD2D32Async_ptsz
        cuArrayCreate: cuArrayCreate_v2 cuArrayCreate_v2
        cuArrayGetDescriptor: cuArrayGetDescriptor_v2 cuArrayGetDescriptor_v2
        cuArray3DCreate: cuArray3DCreate_v2 cuArray3DCreate_v2
        cuArray3DGetDescriptor: cuArray3DGetDescriptor_v2 cuArray3DGetDescriptor_v2
        cuMemBatchDecompressAsync: cuMemBatchDecompressAsync cuMemBatchDecompressAsync_ptsz
        cuMemMapArrayAsync: cuMemMapArrayAsync cuMemMapArrayAsync_ptsz
        cuMemFreeAsync: cuMemFreeAsync cuMemFreeAsync_ptsz
        cuMemAllocAsync: cuMemAllocAsync cuMemAllocAsync_ptsz
        cuMemAllocFromPoolAsync: cuMemAllocFromPoolAsync cuMemAllocFromPoolAsync_ptsz
        cuFabricCpyBatchAsync: cuFabricCpyBatchAsync cuFabricCpyBatchAsync_ptsz
        cuMemPrefetchBatchAsync: cuMemPrefetchBatchAsync cuMemPrefetchBatchAsync_ptsz
        cuMemDiscardBatchAsync: cuMemDiscardBatchAsync cuMemDiscardBatchAsync_ptsz
        cuMemDiscardAndPrefetchBatchAsync: cuMemDiscardAndPrefetchBatchAsync cuMemDiscardAndPrefetchBatchAsync_ptsz
        cuStreamBeginCaptureToCig: cuStreamBeginCaptureToCig cuStreamBeginCaptureToCig_ptsz
        cuStreamEndCaptureToCig: cuStreamEndCaptureToCig cuStreamEndCaptureToCig_ptsz
        cuStreamGetPriority: cuStreamGetPriority cuStreamGetPriority_ptsz
        cuStreamGetDevice: cuStreamGetDevice cuStreamGetDevice_ptsz
        cuStreamGetFlags: cuStreamGetFlags cuStreamGetFlags_ptsz
        cuStreamGetId: cuStreamGetId cuStreamGetId_ptsz
        cuStreamGetCtx: cuStreamGetCtx cuStreamGetCtx_ptsz
        cuStreamGetCtx_v2: cuStreamGetCtx_v2 cuStreamGetCtx_v2_ptsz
        cuStreamWaitEvent: cuStreamWaitEvent cuStreamWaitEvent_ptsz
        cuStreamAddCallback: cuStreamAddCallback cuStreamAddCallback_ptsz
        cuStreamBeginCapture: cuStreamBeginCapture_v2 cuStreamBeginCapture_v2_ptsz
        cuStreamBeginRecaptureToGraph: cuStreamBeginRecaptureToGraph cuStreamBeginRecaptureToGraph_ptsz
        cuStreamBeginCaptureToGraph: cuStreamBeginCaptureToGraph cuStreamBeginCaptureToGraph_ptsz
        cuStreamEndCapture: cuStreamEndCapture cuStreamEndCapture_ptsz
        cuStreamIsCapturing: cuStreamIsCapturing cuStreamIsCapturing_ptsz
        cuStreamAttachMemAsync: cuStreamAttachMemAsync cuStreamAttachMemAsync_ptsz
        cuStreamQuery: cuStreamQuery cuStreamQuery_ptsz
        cuStreamSynchronize: cuStreamSynchronize cuStreamSynchronize_ptsz
        cuStreamDestroy: cuStreamDestroy_v2 cuStreamDestroy_v2
        cuStreamCopyAttributes: cuStreamCopyAttributes cuStreamCopyAttributes_ptsz
        cuStreamGetAttribute: cuStreamGetAttribute cuStreamGetAttribute_ptsz
        cuStreamSetAttribute: cuStreamSetAttribute cuStreamSetAttribute_ptsz
        cuEventRecord: cuEventRecord cuEventRecord_ptsz
        cuEventRecordWithFlags: cuEventRecordWithFlags cuEventRecordWithFlags_ptsz
        cuEventDestroy: cuEventDestroy_v2 cuEventDestroy_v2
        cuSignalExternalSemaphoresAsync: cuSignalExternalSemaphoresAsync cuSignalExternalSemaphoresAsync_ptsz
        cuWaitExternalSemaphoresAsync: cuWaitExternalSemaphoresAsync cuWaitExternalSemaphoresAsync_ptsz
        cuStreamWaitValue32: cuStreamWaitValue32_v2 cuStreamWaitValue32_v2_ptsz
        cuStreamWaitValue64: cuStreamWaitValue64_v2 cuStreamWaitValue64_v2_ptsz
        cuStreamWriteValue32: cuStreamWriteValue32_v2 cuStreamWriteValue32_v2_ptsz
        cuStreamWriteValue64: cuStreamWriteValue64_v2 cuStreamWriteValue64_v2_ptsz
        cuStreamBatchMemOp: cuStreamBatchMemOp_v2 cuStreamBatchMemOp_v2_ptsz
        cuLaunchKernel: cuLaunchKernel cuLaunchKernel_ptsz
        cuLaunchKernelEx: cuLaunchKernelEx cuLaunchKernelEx_ptsz
        cuLaunchCooperativeKernel: cuLaunchCooperativeKernel cuLaunchCooperativeKernel_ptsz
        cuLaunchHostFunc: cuLaunchHostFunc cuLaunchHostFunc_ptsz
        cuLaunchHostFunc_v2: cuLaunchHostFunc_v2 cuLaunchHostFunc_v2_ptsz
        cuGraphAddKernelNode: cuGraphAddKernelNode_v2 cuGraphAddKernelNode_v2
        cuGraphKernelNodeGetParams: cuGraphKernelNodeGetParams_v2 cuGraphKernelNodeGetParams_v2
        cuGraphKernelNodeSetParams: cuGraphKernelNodeSetParams_v2 cuGraphKernelNodeSetParams_v2
        cuGraphInstantiate: cuGraphInstantiateWithFlags cuGraphInstantiateWithFlags
        cuGraphInstantiateWithParams: cuGraphInstantiateWithParams cuGraphInstantiateWithParams_ptsz
        cuGraphExecKernelNodeSetParams: cuGraphExecKernelNodeSetParams_v2 cuGraphExecKernelNodeSetParams_v2
        cuGraphUpload: cuGraphUpload cuGraphUpload_ptsz
        cuGraphLaunch: cuGraphLaunch cuGraphLaunch_ptsz
        cuGraphExecUpdate: cuGraphExecUpdate_v2 cuGraphExecUpdate_v2
        cuTexRefSetAddress: cuTexRefSetAddress_v2 cuTexRefSetAddress_v2
        cuTexRefSetAddress2D: cuTexRefSetAddress2D_v3 cuTexRefSetAddress2D_v3
        cuTexRefGetAddress: cuTexRefGetAddress_v2 cuTexRefGetAddress_v2
        cuGraphicsResourceGetMappedPointer: cuGraphicsResourceGetMappedPointer_v2 cuGraphicsResourceGetMappedPointer_v2
        cuGraphicsResourceSetMapFlags: cuGraphicsResourceSetMapFlags_v2 cuGraphicsResourceSetMapFlags_v2
        cuGraphicsMapResources: cuGraphicsMapResources cuGraphicsMapResources_ptsz
        cuGraphicsUnmapResources: cuGraphicsUnmapResources cuGraphicsUnmapResources_ptsz
        cuGetProcAddress: cuGetProcAddress_v2 cuGetProcAddress_v2
        cuStreamGetDevResource: cuStreamGetDevResource cuStreamGetDevResource_ptsz
        cuGLGetDevices: cuGLGetDevices_v2 cuGLGetDevices_v2
        cuVDPAUCtxCreate: cuVDPAUCtxCreate_v2 cuVDPAUCtxCreate_v2
    """,
}
# By ABI, what to try in order for the rest: those two symbols, and how to adapt the call.
ADAPTED = {
    13: {
        "cuCtxCreate": (
            ("cuCtxCreate_v4", "cuCtxCreate_v4", None),
            ("cuCtxCreate_v2", "cuCtxCreate_v2", ((("same", 0), ("same", 2), ("same", 3)), ((1, "ctxCreateParams"),))),
        ),
        "cuMemcpyBatchAsync": (
            ("cuMemcpyBatchAsync_v2", "cuMemcpyBatchAsync_v2_ptsz", None),
            (
                "cuMemcpyBatchAsync",
                "cuMemcpyBatchAsync_ptsz",
                (
                    (
                        ("same", 0),
                        ("same", 1),
                        ("same", 2),
                        ("same", 3),
                        ("same", 4),
                        ("same", 5),
                        ("same", 6),
                        ("scratch", 0),
                        ("same", 7),
                    ),
                    (),
                ),
            ),
        ),
        "cuMemcpy3DBatchAsync": (
            ("cuMemcpy3DBatchAsync_v2", "cuMemcpy3DBatchAsync_v2_ptsz", None),
            (
                "cuMemcpy3DBatchAsync",
                "cuMemcpy3DBatchAsync_ptsz",
                ((("same", 0), ("same", 1), ("scratch", 0), ("same", 2), ("same", 3)), ()),
            ),
        ),
        "cuMemPrefetchAsync": (
            ("cuMemPrefetchAsync_v2", "cuMemPrefetchAsync_v2_ptsz", None),
            (
                "cuMemPrefetchAsync",
                "cuMemPrefetchAsync_ptsz",
                ((("same", 0), ("same", 1), ("device_of", 2), ("same", 4)), ((3, "flags"),)),
            ),
        ),
        "cuMemAdvise": (
            ("cuMemAdvise_v2", "cuMemAdvise_v2", None),
            ("cuMemAdvise", "cuMemAdvise", ((("same", 0), ("same", 1), ("same", 2), ("device_of", 3)), ())),
        ),
        "cuStreamGetCaptureInfo": (
            ("cuStreamGetCaptureInfo_v3", "cuStreamGetCaptureInfo_v3_ptsz", None),
            (
                "cuStreamGetCaptureInfo_v2",
                "cuStreamGetCaptureInfo_v2_ptsz",
                ((("same", 0), ("same", 1), ("same", 2), ("same", 3), ("same", 4), ("same", 6)), ()),
            ),
        ),
        "cuStreamUpdateCaptureDependencies": (
            ("cuStreamUpdateCaptureDependencies_v2", "cuStreamUpdateCaptureDependencies_v2_ptsz", None),
            (
                "cuStreamUpdateCaptureDependencies",
                "cuStreamUpdateCaptureDependencies_ptsz",
                ((("same", 0), ("same", 1), ("same", 3), ("same", 4)), ((2, "dependencyData"),)),
            ),
        ),
        "cuEventElapsedTime": (
            ("cuEventElapsedTime_v2", "cuEventElapsedTime_v2", None),
            ("cuEventElapsedTime", "cuEventElapsedTime", None),
        ),
        "cuGraphGetEdges": (
            ("cuGraphGetEdges_v2", "cuGraphGetEdges_v2", None),
            ("cuGraphGetEdges", "cuGraphGetEdges", ((("same", 0), ("same", 1), ("same", 2), ("same", 4)), ())),
        ),
        "cuGraphNodeGetDependencies": (
            ("cuGraphNodeGetDependencies_v2", "cuGraphNodeGetDependencies_v2", None),
            ("cuGraphNodeGetDependencies", "cuGraphNodeGetDependencies", ((("same", 0), ("same", 1), ("same", 3)), ())),
        ),
        "cuGraphNodeGetDependentNodes": (
            ("cuGraphNodeGetDependentNodes_v2", "cuGraphNodeGetDependentNodes_v2", None),
            (
                "cuGraphNodeGetDependentNodes",
                "cuGraphNodeGetDependentNodes",
                ((("same", 0), ("same", 1), ("same", 3)), ()),
            ),
        ),
        "cuGraphAddDependencies": (
            ("cuGraphAddDependencies_v2", "cuGraphAddDependencies_v2", None),
            (
                "cuGraphAddDependencies",
                "cuGraphAddDependencies",
                ((("same", 0), ("same", 1), ("same", 2), ("same", 4)), ((3, "edgeData"),)),
            ),
        ),
        "cuGraphRemoveDependencies": (
            ("cuGraphRemoveDependencies_v2", "cuGraphRemoveDependencies_v2", None),
            (
                "cuGraphRemoveDependencies",
                "cuGraphRemoveDependencies",
                ((("same", 0), ("same", 1), ("same", 2), ("same", 4)), ((3, "edgeData"),)),
            ),
        ),
        "cuGraphAddNode": (
            ("cuGraphAddNode_v2", "cuGraphAddNode_v2", None),
            (
                "cuGraphAddNode",
                "cuGraphAddNode",
                ((("same", 0), ("same", 1), ("same", 2), ("same", 4), ("same", 5)), ((3, "dependencyData"),)),
            ),
        ),
    },
}
# Results that are no status: a string, or the size of a struct.
RETURNED: dict[object, object] = {}
# The driver's call that serves each of these where the library lacks it.
TWINS: dict[object, object] = {}

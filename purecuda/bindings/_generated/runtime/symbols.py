# Written by `python -m codegen`. Change the generator or its rules, not this file.
# By ABI, a function's symbol and its symbol for per-thread default streams, where they are not its name.
RENAMED = {
    13: """
        cudaStreamGetPriority: cudaStreamGetPriority cudaStreamGetPriority_ptsz
        cudaStreamGetFlags: cudaStreamGetFlags cudaStreamGetFlags_ptsz
        cudaStreamGetId: cudaStreamGetId cudaStreamGetId_ptsz
        cudaStreamGetDevice: cudaStreamGetDevice cudaStreamGetDevice_ptsz
        cudaStreamCopyAttributes: cudaStreamCopyAttributes cudaStreamCopyAttributes_ptsz
        cudaStreamGetAttribute: cudaStreamGetAttribute cudaStreamGetAttribute_ptsz
        cudaStreamSetAttribute: cudaStreamSetAttribute cudaStreamSetAttribute_ptsz
        cudaStreamWaitEvent: cudaStreamWaitEvent cudaStreamWaitEvent_ptsz
        cudaStreamAddCallback: cudaStreamAddCallback cudaStreamAddCallback_ptsz
        cudaStreamSynchronize: cudaStreamSynchronize cudaStreamSynchronize_ptsz
        cudaStreamQuery: cudaStreamQuery cudaStreamQuery_ptsz
        cudaStreamAttachMemAsync: cudaStreamAttachMemAsync cudaStreamAttachMemAsync_ptsz
        cudaStreamBeginCapture: cudaStreamBeginCapture cudaStreamBeginCapture_ptsz
        cudaStreamBeginRecaptureToGraph: cudaStreamBeginRecaptureToGraph cudaStreamBeginRecaptureToGraph_ptsz
        cudaStreamBeginCaptureToGraph: cudaStreamBeginCaptureToGraph cudaStreamBeginCaptureToGraph_ptsz
        cudaStreamEndCapture: cudaStreamEndCapture cudaStreamEndCapture_ptsz
        cudaStreamIsCapturing: cudaStreamIsCapturing cudaStreamIsCapturing_ptsz
        cudaStreamGetCaptureInfo: cudaStreamGetCaptureInfo cudaStreamGetCaptureInfo_ptsz
        cudaStreamUpdateCaptureDependencies: cudaStreamUpdateCaptureDependencies cudaStreamUpdateCaptureDependencies_ptsz
        cudaEventRecord: cudaEventRecord cudaEventRecord_ptsz
        cudaEventRecordWithFlags: cudaEventRecordWithFlags cudaEventRecordWithFlags_ptsz
        cudaSignalExternalSemaphoresAsync: cudaSignalExternalSemaphoresAsync cudaSignalExternalSemaphoresAsync_ptsz
        cudaWaitExternalSemaphoresAsync: cudaWaitExternalSemaphoresAsync cudaWaitExternalSemaphoresAsync_ptsz
        cudaLaunchHostFunc: cudaLaunchHostFunc cudaLaunchHostFunc_ptsz
        cudaLaunchHostFunc_v2: cudaLaunchHostFunc_v2 cudaLaunchHostFunc_v2_ptsz
        cudaMemcpy3D: cudaMemcpy3D cudaMemcpy3D_ptds
        cudaMemcpy3DPeer: cudaMemcpy3DPeer cudaMemcpy3DPeer_ptds
        cudaMemcpy3DAsync: cudaMemcpy3DAsync cudaMemcpy3DAsync_ptsz
        cudaMemcpy3DPeerAsync: cudaMemcpy3DPeerAsync cudaMemcpy3DPeerAsync_ptsz
        cudaMemcpy: cudaMemcpy cudaMemcpy_ptds
        cudaMemcpy2D: cudaMemcpy2D cudaMemcpy2D_ptds
        cudaMemcpy2DToArray: cudaMemcpy2DToArray cudaMemcpy2DToArray_ptds
        cudaMemcpy2DFromArray: cudaMemcpy2DFromArray cudaMemcpy2DFromArray_ptds
        cudaMemcpy2DArrayToArray: cudaMemcpy2DArrayToArray cudaMemcpy2DArrayToArray_ptds
        cudaMemcpyAsync: cudaMemcpyAsync cudaMemcpyAsync_ptsz
        cudaMemcpyBatchAsync: cudaMemcpyBatchAsync cudaMemcpyBatchAsync_ptsz
        cudaMemcpy3DBatchAsync: cudaMemcpy3DBatchAsync cudaMemcpy3DBatchAsync_ptsz
        cudaMemcpyWithAttributesAsync: cudaMemcpyWithAttributesAsync cudaMemcpyWithAttributesAsync_ptsz
        cudaMemcpy3DWithAttributesAsync: cudaMemcpy3DWithAttributesAsync cudaMemcpy3DWithAttributesAsync_ptsz
        cudaMemcpy2DAsync: cudaMemcpy2DAsync cudaMemcpy2DAsync_ptsz
        cudaMemcpy2DToArrayAsync: cudaMemcpy2DToArrayAsync cudaMemcpy2DToArrayAsync_ptsz
        cudaMemcpy2DFromArrayAsync: cudaMemcpy2DFromArrayAsync cudaMemcpy2DFromArrayAsync_ptsz
        cudaMemset: cudaMemset cudaMemset_ptds
        cudaMemset2D: cudaMemset2D cudaMemset2D_ptds
        cudaMemset3D: cudaMemset3D cudaMemset3D_ptds
        cudaMemsetAsync: cudaMemsetAsync cudaMemsetAsync_ptsz
        cudaMemset2DAsync: cudaMemset2DAsync cudaMemset2DAsync_ptsz
        cudaMemset3DAsync: cudaMemset3DAsync cudaMemset3DAsync_ptsz
        cudaMemPrefetchAsync: cudaMemPrefetchAsync cudaMemPrefetchAsync_ptsz
        cudaMemPrefetchBatchAsync: cudaMemPrefetchBatchAsync cudaMemPrefetchBatchAsync_ptsz
        cudaMemDiscardBatchAsync: cudaMemDiscardBatchAsync cudaMemDiscardBatchAsync_ptsz
        cudaMemDiscardAndPrefetchBatchAsync: cudaMemDiscardAndPrefetchBatchAsync cudaMemDiscardAndPrefetchBatchAsync_ptsz
        cudaMemcpyToArray: cudaMemcpyToArray cudaMemcpyToArray_ptds
        cudaMemcpyFromArray: cudaMemcpyFromArray cudaMemcpyFromArray_ptds
        cudaMemcpyArrayToArray: cudaMemcpyArrayToArray cudaMemcpyArrayToArray_ptds
        cudaMemcpyToArrayAsync: cudaMemcpyToArrayAsync cudaMemcpyToArrayAsync_ptsz
        cudaMemcpyFromArrayAsync: cudaMemcpyFromArrayAsync cudaMemcpyFromArrayAsync_ptsz
        cudaMallocAsync: cudaMallocAsync cudaMallocAsync_ptsz
        cudaFreeAsync: cudaFreeAsync cudaFreeAsync_ptsz
        cudaMallocFromPoolAsync: cudaMallocFromPoolAsync cudaMallocFromPoolAsync_ptsz
        cudaGraphInstantiateWithParams: cudaGraphInstantiateWithParams cudaGraphInstantiateWithParams_ptsz
        cudaGraphUpload: cudaGraphUpload cudaGraphUpload_ptsz
        cudaGraphLaunch: cudaGraphLaunch cudaGraphLaunch_ptsz
        cudaGetDriverEntryPoint: cudaGetDriverEntryPoint cudaGetDriverEntryPoint_ptsz
        cudaGetDriverEntryPointByVersion: cudaGetDriverEntryPointByVersion cudaGetDriverEntryPointByVersion_ptsz
        cudaStreamGetDevResource: cudaStreamGetDevResource cudaStreamGetDevResource_ptsz
    """,
    12: """
        cudaGetDeviceProperties: cudaGetDeviceProperties_v2 cudaGetDeviceProperties_v2
        cudaStreamGetPriority: cudaStreamGetPriority cudaStreamGetPriority_ptsz
        cudaStreamGetFlags: cudaStreamGetFlags cudaStreamGetFlags_ptsz
        cudaStreamGetId: cudaStreamGetId cudaStreamGetId_ptsz
        cudaStreamGetDevice: cudaStreamGetDevice cudaStreamGetDevice_ptsz
        cudaStreamCopyAttributes: cudaStreamCopyAttributes cudaStreamCopyAttributes_ptsz
        cudaStreamGetAttribute: cudaStreamGetAttribute cudaStreamGetAttribute_ptsz
        cudaStreamSetAttribute: cudaStreamSetAttribute cudaStreamSetAttribute_ptsz
        cudaStreamWaitEvent: cudaStreamWaitEvent cudaStreamWaitEvent_ptsz
        cudaStreamAddCallback: cudaStreamAddCallback cudaStreamAddCallback_ptsz
        cudaStreamSynchronize: cudaStreamSynchronize cudaStreamSynchronize_ptsz
        cudaStreamQuery: cudaStreamQuery cudaStreamQuery_ptsz
        cudaStreamAttachMemAsync: cudaStreamAttachMemAsync cudaStreamAttachMemAsync_ptsz
        cudaStreamBeginCapture: cudaStreamBeginCapture cudaStreamBeginCapture_ptsz
        cudaStreamBeginRecaptureToGraph: cudaStreamBeginRecaptureToGraph cudaStreamBeginRecaptureToGraph_ptsz
        cudaStreamBeginCaptureToGraph: cudaStreamBeginCaptureToGraph cudaStreamBeginCaptureToGraph_ptsz
        cudaStreamEndCapture: cudaStreamEndCapture cudaStreamEndCapture_ptsz
        cudaStreamIsCapturing: cudaStreamIsCapturing cudaStreamIsCapturing_ptsz
        cudaEventRecord: cudaEventRecord cudaEventRecord_ptsz
        cudaEventRecordWithFlags: cudaEventRecordWithFlags cudaEventRecordWithFlags_ptsz
        cudaSignalExternalSemaphoresAsync: cudaSignalExternalSemaphoresAsync_v2 cudaSignalExternalSemaphoresAsync_v2_ptsz
        cudaWaitExternalSemaphoresAsync: cudaWaitExternalSemaphoresAsync_v2 cudaWaitExternalSemaphoresAsync_v2_ptsz
        cudaLaunchHostFunc: cudaLaunchHostFunc cudaLaunchHostFunc_ptsz
        cudaLaunchHostFunc_v2: cudaLaunchHostFunc_v2 cudaLaunchHostFunc_v2_ptsz
        cudaMemcpy3D: cudaMemcpy3D cudaMemcpy3D_ptds
        cudaMemcpy3DPeer: cudaMemcpy3DPeer cudaMemcpy3DPeer_ptds
        cudaMemcpy3DAsync: cudaMemcpy3DAsync cudaMemcpy3DAsync_ptsz
        cudaMemcpy3DPeerAsync: cudaMemcpy3DPeerAsync cudaMemcpy3DPeerAsync_ptsz
        cudaMemcpy: cudaMemcpy cudaMemcpy_ptds
        cudaMemcpy2D: cudaMemcpy2D cudaMemcpy2D_ptds
        cudaMemcpy2DToArray: cudaMemcpy2DToArray cudaMemcpy2DToArray_ptds
        cudaMemcpy2DFromArray: cudaMemcpy2DFromArray cudaMemcpy2DFromArray_ptds
        cudaMemcpy2DArrayToArray: cudaMemcpy2DArrayToArray cudaMemcpy2DArrayToArray_ptds
        cudaMemcpyAsync: cudaMemcpyAsync cudaMemcpyAsync_ptsz
        cudaMemcpyWithAttributesAsync: cudaMemcpyWithAttributesAsync cudaMemcpyWithAttributesAsync_ptsz
        cudaMemcpy3DWithAttributesAsync: cudaMemcpy3DWithAttributesAsync cudaMemcpy3DWithAttributesAsync_ptsz
        cudaMemcpy2DAsync: cudaMemcpy2DAsync cudaMemcpy2DAsync_ptsz
        cudaMemcpy2DToArrayAsync: cudaMemcpy2DToArrayAsync cudaMemcpy2DToArrayAsync_ptsz
        cudaMemcpy2DFromArrayAsync: cudaMemcpy2DFromArrayAsync cudaMemcpy2DFromArrayAsync_ptsz
        cudaMemset: cudaMemset cudaMemset_ptds
        cudaMemset2D: cudaMemset2D cudaMemset2D_ptds
        cudaMemset3D: cudaMemset3D cudaMemset3D_ptds
        cudaMemsetAsync: cudaMemsetAsync cudaMemsetAsync_ptsz
        cudaMemset2DAsync: cudaMemset2DAsync cudaMemset2DAsync_ptsz
        cudaMemset3DAsync: cudaMemset3DAsync cudaMemset3DAsync_ptsz
        cudaMemPrefetchBatchAsync: cudaMemPrefetchBatchAsync cudaMemPrefetchBatchAsync_ptsz
        cudaMemDiscardBatchAsync: cudaMemDiscardBatchAsync cudaMemDiscardBatchAsync_ptsz
        cudaMemDiscardAndPrefetchBatchAsync: cudaMemDiscardAndPrefetchBatchAsync cudaMemDiscardAndPrefetchBatchAsync_ptsz
        cudaMemcpyToArray: cudaMemcpyToArray cudaMemcpyToArray_ptds
        cudaMemcpyFromArray: cudaMemcpyFromArray cudaMemcpyFromArray_ptds
        cudaMemcpyArrayToArray: cudaMemcpyArrayToArray cudaMemcpyArrayToArray_ptds
        cudaMemcpyToArrayAsync: cudaMemcpyToArrayAsync cudaMemcpyToArrayAsync_ptsz
        cudaMemcpyFromArrayAsync: cudaMemcpyFromArrayAsync cudaMemcpyFromArrayAsync_ptsz
        cudaMallocAsync: cudaMallocAsync cudaMallocAsync_ptsz
        cudaFreeAsync: cudaFreeAsync cudaFreeAsync_ptsz
        cudaMallocFromPoolAsync: cudaMallocFromPoolAsync cudaMallocFromPoolAsync_ptsz
        cudaGraphInstantiateWithParams: cudaGraphInstantiateWithParams cudaGraphInstantiateWithParams_ptsz
        cudaGraphUpload: cudaGraphUpload cudaGraphUpload_ptsz
        cudaGraphLaunch: cudaGraphLaunch cudaGraphLaunch_ptsz
        cudaGetDriverEntryPoint: cudaGetDriverEntryPoint cudaGetDriverEntryPoint_ptsz
        cudaGetDriverEntryPointByVersion: cudaGetDriverEntryPointByVersion cudaGetDriverEntryPointByVersion_ptsz
        cudaStreamGetDevResource: cudaStreamGetDevResource cudaStreamGetDevResource_ptsz
    """,
}
# By ABI, what to try in order for the rest: those two symbols, and how to adapt the call.
ADAPTED = {
    13: {},
    12: {
        "cudaStreamGetCaptureInfo": (
            ("cudaStreamGetCaptureInfo_v3", "cudaStreamGetCaptureInfo_v3_ptsz", None),
            (
                "cudaStreamGetCaptureInfo_v2",
                "cudaStreamGetCaptureInfo_v2_ptsz",
                ((("same", 0), ("same", 1), ("same", 2), ("same", 3), ("same", 4), ("same", 6)), ()),
            ),
        ),
        "cudaStreamUpdateCaptureDependencies": (
            ("cudaStreamUpdateCaptureDependencies_v2", "cudaStreamUpdateCaptureDependencies_v2_ptsz", None),
            (
                "cudaStreamUpdateCaptureDependencies",
                "cudaStreamUpdateCaptureDependencies_ptsz",
                ((("same", 0), ("same", 1), ("same", 3), ("same", 4)), ((2, "dependencyData"),)),
            ),
        ),
        "cudaMemcpyBatchAsync": (
            (
                "cudaMemcpyBatchAsync",
                "cudaMemcpyBatchAsync_ptsz",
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
        "cudaMemcpy3DBatchAsync": (
            (
                "cudaMemcpy3DBatchAsync",
                "cudaMemcpy3DBatchAsync_ptsz",
                ((("same", 0), ("same", 1), ("scratch", 0), ("same", 2), ("same", 3)), ()),
            ),
        ),
        "cudaMemPrefetchAsync": (
            ("cudaMemPrefetchAsync_v2", "cudaMemPrefetchAsync_v2_ptsz", None),
            (
                "cudaMemPrefetchAsync",
                "cudaMemPrefetchAsync_ptsz",
                ((("same", 0), ("same", 1), ("device_of", 2), ("same", 4)), ((3, "flags"),)),
            ),
        ),
        "cudaMemAdvise": (
            ("cudaMemAdvise_v2", "cudaMemAdvise_v2", None),
            ("cudaMemAdvise", "cudaMemAdvise", ((("same", 0), ("same", 1), ("same", 2), ("device_of", 3)), ())),
        ),
        "cudaGraphGetEdges": (
            ("cudaGraphGetEdges_v2", "cudaGraphGetEdges_v2", None),
            ("cudaGraphGetEdges", "cudaGraphGetEdges", ((("same", 0), ("same", 1), ("same", 2), ("same", 4)), ())),
        ),
        "cudaGraphNodeGetDependencies": (
            ("cudaGraphNodeGetDependencies_v2", "cudaGraphNodeGetDependencies_v2", None),
            (
                "cudaGraphNodeGetDependencies",
                "cudaGraphNodeGetDependencies",
                ((("same", 0), ("same", 1), ("same", 3)), ()),
            ),
        ),
        "cudaGraphNodeGetDependentNodes": (
            ("cudaGraphNodeGetDependentNodes_v2", "cudaGraphNodeGetDependentNodes_v2", None),
            (
                "cudaGraphNodeGetDependentNodes",
                "cudaGraphNodeGetDependentNodes",
                ((("same", 0), ("same", 1), ("same", 3)), ()),
            ),
        ),
        "cudaGraphAddDependencies": (
            ("cudaGraphAddDependencies_v2", "cudaGraphAddDependencies_v2", None),
            (
                "cudaGraphAddDependencies",
                "cudaGraphAddDependencies",
                ((("same", 0), ("same", 1), ("same", 2), ("same", 4)), ((3, "edgeData"),)),
            ),
        ),
        "cudaGraphRemoveDependencies": (
            ("cudaGraphRemoveDependencies_v2", "cudaGraphRemoveDependencies_v2", None),
            (
                "cudaGraphRemoveDependencies",
                "cudaGraphRemoveDependencies",
                ((("same", 0), ("same", 1), ("same", 2), ("same", 4)), ((3, "edgeData"),)),
            ),
        ),
        "cudaGraphAddNode": (
            ("cudaGraphAddNode_v2", "cudaGraphAddNode_v2", None),
            (
                "cudaGraphAddNode",
                "cudaGraphAddNode",
                ((("same", 0), ("same", 1), ("same", 2), ("same", 4), ("same", 5)), ((3, "dependencyData"),)),
            ),
        ),
    },
}
# Results that are no status: a string, or the size of a struct.
RETURNED = {
    "cudaGetErrorName": "string",
    "cudaGetErrorString": "string",
    "cudaCreateChannelDesc": 20,
    "make_cudaPitchedPtr": 32,
    "make_cudaPos": 24,
    "make_cudaExtent": 24,
}
# The driver's call that serves each of these where the library lacks it.
TWINS = {
    "cudaDeviceGetHostAtomicCapabilities": "cuDeviceGetHostAtomicCapabilities",
    "cudaDeviceGetP2PAtomicCapabilities": "cuDeviceGetP2PAtomicCapabilities",
    "cudaLaunchHostFunc_v2": "cuLaunchHostFunc_v2",
    "cudaMemcpyWithAttributesAsync": "cuMemcpyWithAttributesAsync",
    "cudaMemcpy3DWithAttributesAsync": "cuMemcpy3DWithAttributesAsync",
    "cudaMemPrefetchBatchAsync": "cuMemPrefetchBatchAsync",
    "cudaMemDiscardBatchAsync": "cuMemDiscardBatchAsync",
    "cudaMemDiscardAndPrefetchBatchAsync": "cuMemDiscardAndPrefetchBatchAsync",
    "cudaMemGetLocationInfo": "cuMemGetLocationInfo",
    "cudaMemGetDefaultMemPool": "cuMemGetDefaultMemPool",
    "cudaMemGetMemPool": "cuMemGetMemPool",
    "cudaMemSetMemPool": "cuMemSetMemPool",
    "cudaLogsRegisterCallback": "cuLogsRegisterCallback",
    "cudaLogsUnregisterCallback": "cuLogsUnregisterCallback",
    "cudaLogsCurrent": "cuLogsCurrent",
    "cudaLogsDumpToFile": "cuLogsDumpToFile",
    "cudaLogsDumpToMemory": "cuLogsDumpToMemory",
    "cudaGraphNodeGetContainingGraph": "cuGraphNodeGetContainingGraph",
    "cudaGraphNodeGetLocalId": "cuGraphNodeGetLocalId",
    "cudaGraphNodeGetToolsId": "cuGraphNodeGetToolsId",
    "cudaGraphGetId": "cuGraphGetId",
    "cudaGraphExecGetId": "cuGraphExecGetId",
    "cudaDeviceGetDevResource": "cuDeviceGetDevResource",
    "cudaDevSmResourceSplitByCount": "cuDevSmResourceSplitByCount",
    "cudaDevSmResourceSplit": "cuDevSmResourceSplit",
    "cudaDevResourceGenerateDesc": "cuDevResourceGenerateDesc",
    "cudaStreamGetDevResource": "cuStreamGetDevResource",
}

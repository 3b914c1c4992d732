"""The C functions that CUDA 12 declares otherwise: name, symbol, per-thread symbol and Cython's signature."""

# ruff: noqa: E501
FUNCTIONS = {
    "driver": """
cuCtxCreate cuCtxCreate_v2 cuCtxCreate_v2 CUresult (CUcontext *, unsigned int, CUdevice)
cuGraphAddDependencies cuGraphAddDependencies cuGraphAddDependencies CUresult (CUgraph, CUgraphNode const *, CUgraphNode const *, size_t)
cuGraphAddNode cuGraphAddNode cuGraphAddNode CUresult (CUgraphNode *, CUgraph, CUgraphNode const *, size_t, CUgraphNodeParams *)
cuGraphGetEdges cuGraphGetEdges cuGraphGetEdges CUresult (CUgraph, CUgraphNode *, CUgraphNode *, size_t *)
cuGraphNodeGetDependencies cuGraphNodeGetDependencies cuGraphNodeGetDependencies CUresult (CUgraphNode, CUgraphNode *, size_t *)
cuGraphNodeGetDependentNodes cuGraphNodeGetDependentNodes cuGraphNodeGetDependentNodes CUresult (CUgraphNode, CUgraphNode *, size_t *)
cuGraphRemoveDependencies cuGraphRemoveDependencies cuGraphRemoveDependencies CUresult (CUgraph, CUgraphNode const *, CUgraphNode const *, size_t)
cuMemAdvise cuMemAdvise cuMemAdvise CUresult (CUdeviceptr, size_t, CUmem_advise, CUdevice)
cuMemPrefetchAsync cuMemPrefetchAsync cuMemPrefetchAsync_ptsz CUresult (CUdeviceptr, size_t, CUdevice, CUstream)
cuMemcpy3DBatchAsync cuMemcpy3DBatchAsync cuMemcpy3DBatchAsync_ptsz CUresult (size_t, CUDA_MEMCPY3D_BATCH_OP *, size_t *, unsigned PY_LONG_LONG, CUstream)
cuMemcpyBatchAsync cuMemcpyBatchAsync cuMemcpyBatchAsync_ptsz CUresult (CUdeviceptr *, CUdeviceptr *, size_t *, size_t, CUmemcpyAttributes *, size_t *, size_t, size_t *, CUstream)
cuStreamGetCaptureInfo cuStreamGetCaptureInfo_v2 cuStreamGetCaptureInfo_v2_ptsz CUresult (CUstream, CUstreamCaptureStatus *, cuuint64_t *, CUgraph *, CUgraphNode const **, size_t *)
cuStreamUpdateCaptureDependencies cuStreamUpdateCaptureDependencies cuStreamUpdateCaptureDependencies_ptsz CUresult (CUstream, CUgraphNode *, size_t, unsigned int)
""",
    "runtime": """
cudaGetDeviceProperties cudaGetDeviceProperties_v2 cudaGetDeviceProperties_v2 cudaError_t (struct cudaDeviceProp *, int)
cudaGraphAddDependencies cudaGraphAddDependencies cudaGraphAddDependencies cudaError_t (cudaGraph_t, cudaGraphNode_t const *, cudaGraphNode_t const *, size_t)
cudaGraphAddNode cudaGraphAddNode cudaGraphAddNode cudaError_t (cudaGraphNode_t *, cudaGraph_t, cudaGraphNode_t const *, size_t, struct cudaGraphNodeParams *)
cudaGraphGetEdges cudaGraphGetEdges cudaGraphGetEdges cudaError_t (cudaGraph_t, cudaGraphNode_t *, cudaGraphNode_t *, size_t *)
cudaGraphNodeGetDependencies cudaGraphNodeGetDependencies cudaGraphNodeGetDependencies cudaError_t (cudaGraphNode_t, cudaGraphNode_t *, size_t *)
cudaGraphNodeGetDependentNodes cudaGraphNodeGetDependentNodes cudaGraphNodeGetDependentNodes cudaError_t (cudaGraphNode_t, cudaGraphNode_t *, size_t *)
cudaGraphRemoveDependencies cudaGraphRemoveDependencies cudaGraphRemoveDependencies cudaError_t (cudaGraph_t, cudaGraphNode_t const *, cudaGraphNode_t const *, size_t)
cudaMemAdvise cudaMemAdvise cudaMemAdvise cudaError_t (void const *, size_t, enum cudaMemoryAdvise, int)
cudaMemPrefetchAsync cudaMemPrefetchAsync cudaMemPrefetchAsync_ptsz cudaError_t (void const *, size_t, int, cudaStream_t)
cudaMemcpy3DBatchAsync cudaMemcpy3DBatchAsync cudaMemcpy3DBatchAsync_ptsz cudaError_t (size_t, struct cudaMemcpy3DBatchOp *, size_t *, unsigned PY_LONG_LONG, cudaStream_t)
cudaMemcpyBatchAsync cudaMemcpyBatchAsync cudaMemcpyBatchAsync_ptsz cudaError_t (void const **, void **, size_t *, size_t, struct cudaMemcpyAttributes *, size_t *, size_t, size_t *, cudaStream_t)
cudaStreamGetCaptureInfo cudaStreamGetCaptureInfo_v2 cudaStreamGetCaptureInfo_v2_ptsz cudaError_t (cudaStream_t, enum cudaStreamCaptureStatus *, unsigned PY_LONG_LONG *, cudaGraph_t *, cudaGraphNode_t const **, size_t *)
cudaStreamUpdateCaptureDependencies cudaStreamUpdateCaptureDependencies cudaStreamUpdateCaptureDependencies_ptsz cudaError_t (cudaStream_t, cudaGraphNode_t *, size_t, unsigned int)
""",
}

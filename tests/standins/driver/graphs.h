/* What the files that enqueue work need of stream capture. */
#pragma once

#include "standin.h"

int standin_captures(CUstream *stream); /* if it does, it is resolved, and fit for the calls below */

/* Each records one node, which runs `run` on a copy of `data`. standin_record() is for work of any other kind. */
CUresult standin_capture_kernel(CUstream stream, const CUlaunchConfig *config, CUfunction kernel, Work run,
                                const void *data, size_t size);
CUresult standin_capture_copy(CUstream stream, const CUDA_MEMCPY3D *copy); /* of linear memory */
CUresult standin_capture_fill(CUstream stream, const CUDA_MEMSET_NODE_PARAMS *fill);
CUresult standin_capture_host(CUstream stream, CUhostFn function, void *data);
CUresult standin_capture_allocation(CUstream stream, CUdeviceptr *address, size_t size, CUdevice device);
CUresult standin_capture_free(CUstream stream, CUdeviceptr address); /* refuses what no graph allocated */

/* These two take any resolved stream. The first takes NULL for an event that is destroyed. */
CUresult standin_capture_record(CUstream stream, CUevent event);
CUresult standin_capture_wait(CUstream stream, CUevent event);

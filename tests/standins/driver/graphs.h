/* What the files that enqueue work need of stream capture. */
#pragma once

#include "standin.h"

int standin_any_capture(void);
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
CUresult standin_capture_wait(CUstream stream, CUevent event); /* for one that was recorded in a capture */
/* Records a node for CU_EVENT_RECORD_EXTERNAL or CU_EVENT_WAIT_EXTERNAL. */
CUresult standin_capture_event_node(CUstream stream, CUevent event, CUgraphNodeType type);
CUgraph standin_capture_of(CUevent event); /* the capture in progress that last recorded it, or NULL */
CUresult standin_spoil(CUgraph capture, CUresult status); /* returns `status`; `capture` may be NULL */

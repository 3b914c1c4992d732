/* Stream capture. */
#include "graphs_private.h"

/* The nodes that a stream's next work will follow, or that an event stands for. */
typedef struct { void *of; List nodes; } Frontier;
typedef struct Capture { CUstream origin; CUgraph graph; List streams, events; } Capture;

static List captures; /* under the lock, as are their lists of events */

int standin_any_capture(void) { return captures.count != 0; }

static Frontier *find(const List *frontiers, const void *of) {
    for (size_t i = 0; i < frontiers->count; i++)
        if (((Frontier *)frontiers->items[i])->of == of) return frontiers->items[i];
    return NULL;
}

static Frontier *frontier_of(CUstream stream) { return find(&stream->capture->capture->streams, stream); }

static Frontier *add_frontier(List *frontiers, void *of) {
    Frontier *frontier = calloc(1, sizeof *frontier);
    frontier->of = of;
    list_add(frontiers, frontier);
    return frontier;
}

static void remove_frontier(List *frontiers, Frontier *frontier) {
    list_remove(frontiers, frontier);
    list_clear(&frontier->nodes);
    free(frontier);
}

static void extend(Frontier *frontier, void *const *nodes, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (!list_has(&frontier->nodes, nodes[i])) list_add(&frontier->nodes, nodes[i]);
}

static CUresult record(CUstream stream, Task *task) {
    if (stream->capture->invalid) return task_free(task), CUDA_ERROR_STREAM_CAPTURE_INVALIDATED;
    List *last = &frontier_of(stream)->nodes;
    CUgraphNode node = graph_add(stream->capture, (CUgraphNode *)last->items, last->count, task);
    last->count = 0;
    list_add(last, node);
    return CUDA_SUCCESS;
}

static CUresult record_as(CUstream stream, CUgraphNodeParams *parameters) {
    Task *task;
    TRY(task_from(&task, parameters));
    return record(stream, task);
}

CUresult standin_record(CUstream stream, Work run, const void *data, size_t size) {
    return record(stream, task_new(CU_GRAPH_NODE_TYPE_BATCH_MEM_OP, run, data, size));
}

CUresult standin_capture_kernel(CUstream stream, const CUlaunchConfig *config, CUfunction kernel, Work run,
                                const void *data, size_t size) {
    Task *task = task_new(CU_GRAPH_NODE_TYPE_KERNEL, run, data, size);
    task->as.kernel = (CUDA_KERNEL_NODE_PARAMS_v3){kernel, .kern = (CUkernel)kernel, .ctx = stream->context};
    memcpy(&task->as.kernel.gridDimX, &config->gridDimX, 7 * sizeof(unsigned));
    for (const CUlaunchAttribute *at = config->attrs; at < config->attrs + config->numAttrs; at++) {
        if (at->id == CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION) task->cluster = at->value;
        if (at->id == CU_LAUNCH_ATTRIBUTE_COOPERATIVE) task->cooperative = at->value;
        if (at->id == CU_LAUNCH_ATTRIBUTE_PRIORITY) task->priority = at->value;
    }
    return record(stream, task);
}

CUresult standin_capture_copy(CUstream stream, const CUDA_MEMCPY3D *copy) {
    return copy->WidthInBytes ? record_as(stream, COPY_PARAMS(copy, stream->context)) : CUDA_SUCCESS;
}

CUresult standin_capture_fill(CUstream stream, const CUDA_MEMSET_NODE_PARAMS *fill) {
    return fill->width ? record_as(stream, FILL_PARAMS(fill, stream->context)) : CUDA_SUCCESS;
}

CUresult standin_capture_host(CUstream stream, CUhostFn function, void *data) {
    return record_as(stream, NODE_PARAMS(HOST, .host = {function, data}));
}

CUresult standin_capture_allocation(CUstream stream, CUdeviceptr *address, size_t size, CUdevice device) {
    CUmemPoolProps properties = {CU_MEM_ALLOCATION_TYPE_PINNED, .location = {CU_MEM_LOCATION_TYPE_DEVICE, {device}}};
    CUgraphNodeParams *parameters = NODE_PARAMS(MEM_ALLOC, .alloc = {properties, .bytesize = size});
    if (size) TRY(record_as(stream, parameters));
    *address = parameters->alloc.dptr;
    return CUDA_SUCCESS;
}

CUresult standin_capture_free(CUstream stream, CUdeviceptr address) {
    return record_as(stream, NODE_PARAMS(MEM_FREE, .free = {address}));
}

static Capture *forget_or_find(CUevent event, int forget) {
    Capture *found = NULL;
    standin_lock();
    for (size_t i = 0; i < captures.count; i++) {
        Capture *capture = captures.items[i];
        Frontier *frontier = find(&capture->events, event);
        if (frontier && forget) remove_frontier(&capture->events, frontier);
        else if (frontier) found = capture;
    }
    standin_unlock();
    return found;
}

CUresult standin_capture_record(CUstream stream, CUevent event) {
    if (captures.count) forget_or_find(event, 1);
    if (!stream || !stream->capture) return CUDA_SUCCESS;
    REQUIRE(!stream->capture->invalid, CUDA_ERROR_STREAM_CAPTURE_INVALIDATED);
    const List *last = &frontier_of(stream)->nodes;
    standin_lock();
    extend(add_frontier(&stream->capture->capture->events, event), last->items, last->count);
    standin_unlock();
    return CUDA_SUCCESS;
}

CUresult standin_capture_wait(CUstream stream, CUevent event) {
    Capture *capture = captures.count ? forget_or_find(event, 0) : NULL;
    if (!capture) return standin_spoil(stream->capture, CUDA_ERROR_INVALID_VALUE);
    if (stream == stream->context->legacy) return standin_spoil(capture->graph, CUDA_ERROR_STREAM_CAPTURE_IMPLICIT);
    REQUIRE(!stream->capture || stream->capture == capture->graph, CUDA_ERROR_STREAM_CAPTURE_MERGE);
    if (!stream->capture) add_frontier(&capture->streams, stream);
    stream->capture = capture->graph;
    standin_lock();
    const List *last = &find(&capture->events, event)->nodes;
    extend(frontier_of(stream), last->items, last->count);
    standin_unlock();
    return CUDA_SUCCESS;
}

CUresult standin_capture_event_node(CUstream stream, CUevent event, CUgraphNodeType type) {
    REQUIRE(stream->capture, CUDA_ERROR_ILLEGAL_STATE);
    return record_as(stream, &(CUgraphNodeParams){.type = type, .eventRecord = {event}});
}

CUgraph standin_capture_of(CUevent event) {
    const Capture *capture = forget_or_find(event, 0);
    return capture ? capture->graph : NULL;
}

CUresult standin_spoil(CUgraph capture, CUresult status) {
    if (capture) capture->invalid = 1;
    return status;
}

CUresult standin_forbid_capture(CUstream stream) {
    return stream->capture ? standin_spoil(stream->capture, CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED) : CUDA_SUCCESS;
}

static void attach(CUstream stream, CUgraph graph) {
    Capture *capture = graph->capture = calloc(1, sizeof *capture);
    *capture = (Capture){stream, graph};
    add_frontier(&capture->streams, stream);
    stream->capture = graph;
    standin_lock();
    list_add(&captures, capture);
    standin_unlock();
}

static CUresult begin_capture(CUstream stream, CUgraph graph, CUstreamCaptureMode mode) {
    REQUIRE((uintptr_t)stream > (uintptr_t)CU_STREAM_LEGACY, CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED);
    TRY(standin_resolve_stream(&stream));
    REQUIRE(!stream->capture && !(graph && graph->capture), CUDA_ERROR_ILLEGAL_STATE);
    standin_note_capture(stream, mode);
    attach(stream, graph ? graph : graph_new());
    return CUDA_SUCCESS;
}

static CUresult end_capture(CUgraph graph) {
    Capture *capture = graph->capture;
    const List *last = &frontier_of(capture->origin)->nodes;
    CUresult status = graph->invalid ? CUDA_ERROR_STREAM_CAPTURE_INVALIDATED : CUDA_SUCCESS;
    for (size_t i = 0; i < capture->streams.count; i++) {
        Frontier *frontier = capture->streams.items[i];
        EACH(CUgraphNode, node, frontier->nodes)
            if (!status && !node->after.count && !list_has(last, node)) status = CUDA_ERROR_STREAM_CAPTURE_UNJOINED;
        if (frontier->of) ((CUstream)frontier->of)->capture = NULL;
    }
    standin_lock();
    list_remove(&captures, capture);
    standin_unlock();
    for (List *each = &capture->streams; each <= &capture->events; list_clear(each++))
        while (each->count) remove_frontier(each, each->items[each->count - 1]);
    free(capture);
    graph->capture = NULL;
    if (status) graph_destroy(graph);
    return status;
}

void standin_abandon_capture(CUstream stream) {
    CUgraph graph = stream->capture;
    if (graph->capture->origin != stream) {
        frontier_of(stream)->of = NULL; /* Its work must still be joined. */
        return;
    }
    graph->invalid = 1;
    end_capture(graph);
}

/* A kernel node's parameters are checked and packed by capturing their launch. */
CUresult task_of_kernel(Task **task, const CUDA_KERNEL_NODE_PARAMS_v3 *kernel) {
    CUcontext context = kernel->ctx ? kernel->ctx : standin_current_context();
    REQUIRE(context, CUDA_ERROR_INVALID_CONTEXT);
    CUgraph graph = graph_new();
    CUlaunchConfig config = {.hStream = standin_new(KIND_STREAM, sizeof(struct CUstream_st))};
    memcpy(&config.gridDimX, &kernel->gridDimX, 7 * sizeof(unsigned));
    config.hStream->context = context;
    config.hStream->flags = CU_STREAM_NON_BLOCKING;
    attach(config.hStream, graph);
    CUfunction function = kernel->func ? kernel->func : (CUfunction)kernel->kern;
    CUresult status = cuLaunchKernelEx(&config, function, kernel->kernelParams, kernel->extra);
    if (!status) *task = task_clone(((CUgraphNode)graph->nodes.items[0])->task);
    standin_abandon_capture(config.hStream);
    standin_delete(config.hStream);
    return status;
}

CUresult cuStreamBeginCapture(CUstream stream, CUstreamCaptureMode mode) {
    ENTER();
    return begin_capture(stream, NULL, mode);
}

CUresult cuStreamEndCapture(CUstream stream, CUgraph *result) {
    ENTER();
    TRY(standin_resolve_stream(&stream));
    CUgraph graph = stream->capture;
    REQUIRE(graph, CUDA_ERROR_ILLEGAL_STATE);
    REQUIRE(graph->capture->origin == stream, CUDA_ERROR_STREAM_CAPTURE_UNMATCHED);
    CUresult status = end_capture(graph);
    if (result) *result = status ? NULL : graph;
    return status;
}

static CUresult describe(CUstream stream, CUstreamCaptureStatus *status, cuuint64_t *id, CUgraph *result,
                         const CUgraphNode **dependencies, size_t *count) {
    TRY(standin_resolve_stream(&stream));
    CUgraph graph = stream->capture;
    *status = !graph ? CU_STREAM_CAPTURE_STATUS_NONE
                     : graph->invalid ? CU_STREAM_CAPTURE_STATUS_INVALIDATED : CU_STREAM_CAPTURE_STATUS_ACTIVE;
    if (*status != CU_STREAM_CAPTURE_STATUS_ACTIVE) return CUDA_SUCCESS;
    const List *last = &frontier_of(stream)->nodes;
    if (id) *id = graph->id;
    if (result) *result = graph;
    if (dependencies) *dependencies = last->count ? (CUgraphNode *)last->items : NULL;
    if (count) *count = last->count;
    return CUDA_SUCCESS;
}

CUresult cuStreamIsCapturing(CUstream stream, CUstreamCaptureStatus *status) {
    ENTER();
    if ((uintptr_t)stream <= (uintptr_t)CU_STREAM_LEGACY) TRY(standin_use_legacy_stream(1));
    return describe(stream, status, NULL, NULL, NULL, NULL);
}

CUresult cuStreamGetCaptureInfo_v2(CUstream stream, CUstreamCaptureStatus *status, cuuint64_t *id, CUgraph *graph,
                                   const CUgraphNode **dependencies, size_t *count) {
    ENTER();
    return describe(stream, status, id, graph, dependencies, count);
}

#undef cuStreamUpdateCaptureDependencies
CUresult cuStreamUpdateCaptureDependencies(CUstream stream, CUgraphNode *dependencies, size_t count, unsigned flags) {
    ENTER();
    TRY(standin_resolve_stream(&stream));
    REQUIRE(stream->capture, CUDA_ERROR_ILLEGAL_STATE);
    TRY(graph_check_nodes(stream->capture, dependencies, count));
    if (flags == CU_STREAM_SET_CAPTURE_DEPENDENCIES) frontier_of(stream)->nodes.count = 0;
    extend(frontier_of(stream), (void **)dependencies, count);
    return CUDA_SUCCESS;
}

#if STANDIN_VERSION >= 12030
CUresult cuStreamBeginCaptureToGraph(CUstream stream, CUgraph graph, const CUgraphNode *dependencies,
                                     const CUgraphEdgeData *edges, size_t count, CUstreamCaptureMode mode) {
    ENTER();
    TRY(graph_check_nodes(graph, dependencies, count));
    TRY(begin_capture(stream, graph, mode));
    extend(graph->capture->streams.items[0], (void **)dependencies, count);
    return CUDA_SUCCESS;
}

CUresult cuStreamGetCaptureInfo(CUstream stream, CUstreamCaptureStatus *status, cuuint64_t *id, CUgraph *graph,
                                const CUgraphNode **dependencies, const CUgraphEdgeData **edges, size_t *count) {
    static const CUgraphEdgeData plain[1 << 16];
    if (edges) *edges = plain;
    return cuStreamGetCaptureInfo_v2(stream, status, id, graph, dependencies, count);
}

CUresult cuStreamUpdateCaptureDependencies_v2(CUstream stream, CUgraphNode *dependencies, const CUgraphEdgeData *edges,
                                              size_t count, unsigned flags) {
    return cuStreamUpdateCaptureDependencies(stream, dependencies, count, flags);
}
#endif

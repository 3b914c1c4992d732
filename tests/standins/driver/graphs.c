/* Stream capture and graphs. A graph is its nodes in the order they were added, which is a valid order to run. */
#include "standin.h"

#include <stdio.h>

#define MAX_BODIES 8
#define CONDITION_COUNT 1024
#define REQUIRE_GRAPH(graph) REQUIRE(standin_is(graph, KIND_GRAPH), CUDA_ERROR_INVALID_VALUE)
#define REQUIRE_EXEC(exec) REQUIRE(standin_is(exec, KIND_GRAPH_EXEC), CUDA_ERROR_INVALID_VALUE)
#define APPEND(array, count) \
    ((array) = realloc(array, ++(count) * sizeof *(array)), memset(&(array)[(count) - 1], 0, sizeof *(array)))

/* Work, or a child graph (one body), or a conditional (bodies and a condition). */
struct CUgraphNode_st {
    Work run;
    void *data;
    size_t size;
    CUgraph bodies[MAX_BODIES];
    unsigned body_count;
    CUgraphConditionalHandle condition;
    CUgraphConditionalNodeType type;
};
struct CUgraph_st {
    CUgraphNode *nodes;
    size_t node_count;
    CUuserObject *objects;
    size_t object_count;
    CUstream origin;
    int invalid, body;
};
struct CUgraphExec_st { CUgraph graph; };
struct CUuserObject_st { CUhostFn destroy; void *data; int references; };

static struct { unsigned value, initial, flags; } conditions[CONDITION_COUNT];
static CUgraphConditionalHandle last_condition = 1ull << 40; /* Wide, so that truncation shows. */

void standin_set_condition(CUgraphConditionalHandle handle, unsigned value) {
    if (handle >> 40) conditions[handle % CONDITION_COUNT].value = value;
}

static CUgraph new_graph(void) { return standin_new(KIND_GRAPH, sizeof(struct CUgraph_st)); }

static CUgraphNode add_node(CUgraph graph) {
    return *(CUgraphNode *)APPEND(graph->nodes, graph->node_count) = calloc(1, sizeof(struct CUgraphNode_st));
}

static void hold(CUgraph graph, CUuserObject object) {
    *(CUuserObject *)APPEND(graph->objects, graph->object_count) = object;
    __atomic_fetch_add(&object->references, 1, __ATOMIC_SEQ_CST);
}

static void release_object(CUuserObject object, int count) {
    if (__atomic_sub_fetch(&object->references, count, __ATOMIC_SEQ_CST)) return;
    standin_call_on_thread(object->destroy, object->data);
    standin_delete(object);
}

static CUgraph clone(CUgraph graph) {
    CUgraph copy = new_graph();
    for (size_t i = 0; i < graph->node_count; i++) {
        CUgraphNode node = add_node(copy);
        *node = *graph->nodes[i];
        node->data = node->size ? memcpy(malloc(node->size), node->data, node->size) : NULL;
        for (unsigned j = 0; j < node->body_count; j++) node->bodies[j] = clone(node->bodies[j]);
    }
    for (size_t i = 0; i < graph->object_count; i++) hold(copy, graph->objects[i]);
    return copy;
}

static void destroy(CUgraph graph) {
    /* The driver would free a failed body twice, or leave a stream capturing into freed memory. */
    if (!standin_is(graph, KIND_GRAPH) || graph->origin) abort();
    for (size_t i = 0; i < graph->node_count; i++) {
        CUgraphNode node = graph->nodes[i];
        for (unsigned j = 0; j < node->body_count; j++) destroy(node->bodies[j]);
        free(node->data);
        free(node);
    }
    for (size_t i = 0; i < graph->object_count; i++) release_object(graph->objects[i], 1);
    free(graph->nodes);
    free(graph->objects);
    standin_delete(graph);
}

static void reset_conditions(CUgraph graph) {
    for (size_t i = 0; i < graph->node_count; i++) {
        CUgraphNode node = graph->nodes[i];
        size_t index = node->condition % CONDITION_COUNT;
        if (node->condition && conditions[index].flags) conditions[index].value = conditions[index].initial;
        for (unsigned j = 0; j < node->body_count; j++) reset_conditions(node->bodies[j]);
    }
}

static void run_graph(CUgraph graph) {
    for (size_t i = 0; i < graph->node_count; i++) {
        CUgraphNode node = graph->nodes[i];
        const unsigned *value = &conditions[node->condition % CONDITION_COUNT].value;
        if (node->run) {
            node->run(node->data);
        } else if (node->condition && node->type == CU_GRAPH_COND_TYPE_WHILE) {
            while (*value) run_graph(node->bodies[0]);
        } else {
            unsigned chosen = !node->condition ? 0 : node->type == CU_GRAPH_COND_TYPE_IF ? !*value : *value;
            if (chosen < node->body_count) run_graph(node->bodies[chosen]);
        }
    }
}

CUresult standin_record(CUstream stream, Work run, const void *data, size_t size) {
    REQUIRE(!stream->capture->invalid, CUDA_ERROR_STREAM_CAPTURE_INVALIDATED);
    *add_node(stream->capture) = (struct CUgraphNode_st){run, size ? memcpy(malloc(size), data, size) : NULL, size};
    stream->joined = 0;
    return CUDA_SUCCESS;
}

CUresult standin_forbid_capture(CUstream stream) {
    if (!stream->capture) return CUDA_SUCCESS;
    stream->capture->invalid = 1;
    return CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED;
}

static CUresult begin_capture(CUstream stream, CUgraph graph) {
    REQUIRE((uintptr_t)stream > (uintptr_t)CU_STREAM_LEGACY, CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED);
    TRY(standin_resolve_stream(&stream));
    REQUIRE(!stream->capture, CUDA_ERROR_ILLEGAL_STATE);
    stream->capture = graph ? graph : new_graph();
    stream->capture->origin = stream;
    return CUDA_SUCCESS;
}

static CUresult end_capture(CUgraph graph) {
    CUresult status = graph->invalid ? CUDA_ERROR_STREAM_CAPTURE_INVALIDATED : CUDA_SUCCESS;
    graph->origin->capture = NULL;
    graph->origin = NULL;
    for (CUstream stream = NULL; (stream = standin_next(KIND_STREAM, stream));) {
        if (stream->capture != graph) continue;
        stream->capture = NULL;
        if (!status && !stream->joined) status = CUDA_ERROR_STREAM_CAPTURE_UNJOINED;
    }
    if (status) destroy(graph);
    return status;
}

void standin_abandon_capture(CUstream stream) {
    CUgraph graph = stream->capture;
    if (graph->origin == stream || !stream->joined) graph->invalid = 1;
    if (graph->origin == stream) end_capture(graph);
}

CUresult cuStreamBeginCapture(CUstream stream, CUstreamCaptureMode mode) {
    ENTER();
    TRY(begin_capture(stream, NULL));
    standin_note_capture(stream, mode);
    return CUDA_SUCCESS;
}

CUresult cuStreamEndCapture(CUstream stream, CUgraph *result) {
    ENTER();
    TRY(standin_resolve_stream(&stream));
    CUgraph graph = stream->capture;
    REQUIRE(graph, CUDA_ERROR_ILLEGAL_STATE);
    REQUIRE(graph->origin == stream, CUDA_ERROR_STREAM_CAPTURE_UNMATCHED);
    CUresult status = end_capture(graph);
    if (result) *result = status ? NULL : graph;
    return status;
}

CUresult cuStreamGetCaptureInfo_v2(CUstream stream, CUstreamCaptureStatus *status, cuuint64_t *id, CUgraph *result,
                                   const CUgraphNode **dependencies, size_t *count) {
    ENTER();
    TRY(standin_resolve_stream(&stream));
    CUgraph graph = stream->capture;
    *status = !graph ? CU_STREAM_CAPTURE_STATUS_NONE
                     : graph->invalid ? CU_STREAM_CAPTURE_STATUS_INVALIDATED : CU_STREAM_CAPTURE_STATUS_ACTIVE;
    if (*status != CU_STREAM_CAPTURE_STATUS_ACTIVE) return CUDA_SUCCESS;
    if (id) *id = (uintptr_t)graph;
    if (result) *result = graph;
    if (dependencies) *dependencies = graph->node_count ? &graph->nodes[graph->node_count - 1] : NULL;
    if (count) *count = graph->node_count > 0;
    return CUDA_SUCCESS;
}

CUresult cuStreamIsCapturing(CUstream stream, CUstreamCaptureStatus *status) {
    return cuStreamGetCaptureInfo_v2(stream, status, NULL, NULL, NULL, NULL);
}

#undef cuStreamUpdateCaptureDependencies
CUresult cuStreamUpdateCaptureDependencies(CUstream stream, CUgraphNode *dependencies, size_t count, unsigned flags) {
    ENTER();
    TRY(standin_resolve_stream(&stream));
    REQUIRE(stream->capture, CUDA_ERROR_ILLEGAL_STATE);
    stream->joined = 0;
    return CUDA_SUCCESS;
}

CUresult cuGraphDestroy(CUgraph graph) {
    ENTER();
    REQUIRE_GRAPH(graph);
    REQUIRE(!graph->body, CUDA_ERROR_INVALID_VALUE);
    REQUIRE(!graph->origin, CUDA_ERROR_ILLEGAL_STATE);
    destroy(graph);
    return CUDA_SUCCESS;
}

CUresult cuGraphGetNodes(CUgraph graph, CUgraphNode *nodes, size_t *count) {
    ENTER();
    REQUIRE_GRAPH(graph);
    if (!nodes || *count > graph->node_count) *count = graph->node_count;
    if (nodes) memcpy(nodes, graph->nodes, *count * sizeof *nodes);
    return CUDA_SUCCESS;
}

CUresult cuGraphAddChildGraphNode(CUgraphNode *node, CUgraph graph, const CUgraphNode *dependencies, size_t count,
                                  CUgraph child) {
    ENTER();
    REQUIRE_GRAPH(graph);
    REQUIRE_GRAPH(child);
    *node = add_node(graph);
    **node = (struct CUgraphNode_st){.bodies = {clone(child)}, .body_count = 1};
    return CUDA_SUCCESS;
}

CUresult cuGraphChildGraphNodeGetGraph(CUgraphNode node, CUgraph *child) {
    ENTER();
    *child = node->bodies[0];
    return CUDA_SUCCESS;
}

CUresult cuGraphDebugDotPrint(CUgraph graph, const char *path, unsigned flags) {
    ENTER();
    REQUIRE_GRAPH(graph);
    FILE *file = fopen(path, "w");
    REQUIRE(file, CUDA_ERROR_OPERATING_SYSTEM);
    fprintf(file, "digraph dot { label=\"%zu nodes, flags %u\" }\n", graph->node_count, flags);
    fclose(file);
    return CUDA_SUCCESS;
}

CUresult cuGraphInstantiateWithFlags(CUgraphExec *exec, CUgraph graph, unsigned long long flags) {
    ENTER();
    const int exclusive = CUDA_GRAPH_INSTANTIATE_FLAG_AUTO_FREE_ON_LAUNCH | CUDA_GRAPH_INSTANTIATE_FLAG_DEVICE_LAUNCH;
    REQUIRE_GRAPH(graph);
    REQUIRE(standin_current_context(), CUDA_ERROR_INVALID_CONTEXT);
    REQUIRE((flags & exclusive) != exclusive, CUDA_ERROR_INVALID_VALUE);
    *exec = standin_new(KIND_GRAPH_EXEC, sizeof **exec);
    (*exec)->graph = clone(graph);
    return CUDA_SUCCESS;
}

CUresult cuGraphInstantiateWithParams(CUgraphExec *exec, CUgraph graph, CUDA_GRAPH_INSTANTIATE_PARAMS *parameters) {
    CUresult status = cuGraphInstantiateWithFlags(exec, graph, parameters->flags);
    parameters->result_out = status ? CUDA_GRAPH_INSTANTIATE_ERROR : CUDA_GRAPH_INSTANTIATE_SUCCESS;
    return status;
}

CUresult cuGraphExecUpdate(CUgraphExec exec, CUgraph graph, CUgraphExecUpdateResultInfo *info) {
    ENTER();
    REQUIRE_EXEC(exec);
    REQUIRE_GRAPH(graph);
    int same = graph->node_count == exec->graph->node_count;
    *info = (CUgraphExecUpdateResultInfo){same ? 0 : CU_GRAPH_EXEC_UPDATE_ERROR_TOPOLOGY_CHANGED};
    REQUIRE(same, CUDA_ERROR_GRAPH_EXEC_UPDATE_FAILURE);
    CUgraph old = exec->graph;
    exec->graph = clone(graph);
    destroy(old);
    return CUDA_SUCCESS;
}

CUresult cuGraphExecDestroy(CUgraphExec exec) {
    ENTER();
    REQUIRE_EXEC(exec);
    destroy(exec->graph);
    standin_delete(exec);
    return CUDA_SUCCESS;
}

CUresult cuGraphUpload(CUgraphExec exec, CUstream stream) {
    ENTER();
    REQUIRE_EXEC(exec);
    return standin_resolve_stream(&stream);
}

CUresult cuGraphLaunch(CUgraphExec exec, CUstream stream) {
    ENTER();
    REQUIRE_EXEC(exec);
    TRY(standin_resolve_stream(&stream));
    TRY(standin_forbid_capture(stream));
    reset_conditions(exec->graph);
    run_graph(exec->graph);
    return CUDA_SUCCESS;
}

CUresult cuUserObjectCreate(CUuserObject *object, void *data, CUhostFn destroy, unsigned references, unsigned flags) {
    ENTER();
    REQUIRE(destroy && references && flags == CU_USER_OBJECT_NO_DESTRUCTOR_SYNC, CUDA_ERROR_INVALID_VALUE);
    *object = standin_new(KIND_USER_OBJECT, sizeof **object);
    **object = (struct CUuserObject_st){destroy, data, references};
    return CUDA_SUCCESS;
}

CUresult cuUserObjectRelease(CUuserObject object, unsigned count) {
    ENTER();
    REQUIRE(standin_is(object, KIND_USER_OBJECT), CUDA_ERROR_INVALID_VALUE);
    release_object(object, count);
    return CUDA_SUCCESS;
}

CUresult cuGraphRetainUserObject(CUgraph graph, CUuserObject object, unsigned count, unsigned flags) {
    ENTER();
    REQUIRE_GRAPH(graph);
    REQUIRE(standin_is(object, KIND_USER_OBJECT), CUDA_ERROR_INVALID_VALUE);
    for (unsigned i = 0; i < count; i++) hold(graph, object);
    if (flags & CU_GRAPH_USER_OBJECT_MOVE) release_object(object, count);
    return CUDA_SUCCESS;
}

CUresult cuGraphReleaseUserObject(CUgraph graph, CUuserObject object, unsigned count) {
    ENTER();
    REQUIRE_GRAPH(graph);
    for (size_t i = graph->object_count; count && i--;) {
        if (graph->objects[i] != object) continue;
        graph->objects[i] = graph->objects[--graph->object_count];
        release_object(object, 1);
        count--;
    }
    return count ? CUDA_ERROR_INVALID_VALUE : CUDA_SUCCESS;
}

#if STANDIN_VERSION >= 12030
CUresult cuStreamBeginCaptureToGraph(CUstream stream, CUgraph graph, const CUgraphNode *dependencies,
                                     const CUgraphEdgeData *edges, size_t count, CUstreamCaptureMode mode) {
    ENTER();
    REQUIRE_GRAPH(graph);
    TRY(begin_capture(stream, graph));
    standin_note_capture(stream, mode);
    return CUDA_SUCCESS;
}

CUresult cuStreamGetCaptureInfo(CUstream stream, CUstreamCaptureStatus *status, cuuint64_t *id, CUgraph *graph,
                                const CUgraphNode **dependencies, const CUgraphEdgeData **edges, size_t *count) {
    static const CUgraphEdgeData plain;
    if (edges) *edges = &plain;
    return cuStreamGetCaptureInfo_v2(stream, status, id, graph, dependencies, count);
}

CUresult cuStreamUpdateCaptureDependencies_v2(CUstream stream, CUgraphNode *dependencies, const CUgraphEdgeData *edges,
                                              size_t count, unsigned flags) {
    return cuStreamUpdateCaptureDependencies(stream, dependencies, count, flags);
}

CUresult cuGraphConditionalHandleCreate(CUgraphConditionalHandle *handle, CUgraph graph, CUcontext context,
                                        unsigned initial, unsigned flags) {
    ENTER();
    REQUIRE_GRAPH(graph);
    REQUIRE(standin_is(context, KIND_CONTEXT), CUDA_ERROR_INVALID_CONTEXT);
    *handle = __atomic_add_fetch(&last_condition, 1, __ATOMIC_SEQ_CST);
    conditions[*handle % CONDITION_COUNT] = (__typeof__(*conditions)){0, initial, flags};
    return CUDA_SUCCESS;
}

/* Only conditional nodes. */
CUresult cuGraphAddNode_v2(CUgraphNode *result, CUgraph graph, const CUgraphNode *dependencies,
                           const CUgraphEdgeData *edges, size_t count, CUgraphNodeParams *parameters) {
    ENTER();
    CUDA_CONDITIONAL_NODE_PARAMS *conditional = &parameters->conditional;
    REQUIRE_GRAPH(graph);
    REQUIRE(parameters->type == CU_GRAPH_NODE_TYPE_CONDITIONAL, CUDA_ERROR_NOT_SUPPORTED);
    REQUIRE(standin_is(conditional->ctx, KIND_CONTEXT), CUDA_ERROR_INVALID_CONTEXT);
    REQUIRE(conditional->handle >> 40 && conditional->size - 1 < MAX_BODIES, CUDA_ERROR_INVALID_VALUE);
    CUgraphNode node = *result = add_node(graph);
    node->condition = conditional->handle;
    node->type = conditional->type;
    while (node->body_count < conditional->size) (node->bodies[node->body_count++] = new_graph())->body = 1;
    conditional->phGraph_out = node->bodies;
    return CUDA_SUCCESS;
}
#endif

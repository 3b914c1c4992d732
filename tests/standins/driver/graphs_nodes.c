/* Each type of node: checking, adding, reading and replacing its parameters. */
#include "graphs_private.h"
#include "kernels.h"
#include "memory.h"

#undef HOST /* Here it names a type of node. */

#define CONDITION_COUNT 4096
#define FIRST_CONDITION (1ull << 40) /* Wide, so that truncation shows. */
#define REQUIRE_TYPE(node, kind) \
    REQUIRE_VALUE(standin_is(node, KIND_GRAPH_NODE) && node->task->as.type == CU_GRAPH_NODE_TYPE_##kind)
#define DEPENDENCIES CUgraphNode *node, CUgraph graph, const CUgraphNode *dependencies, size_t count
#define ADD(parameters) ENTER(); return graph_add_node(node, graph, dependencies, count, parameters)
#define SET(parameters) ENTER(); return set_parameters(node, parameters)
#define GET(kind, result, member) \
    ENTER(); \
    REQUIRE_TYPE(node, kind); \
    memcpy(result, &node->task->as.member, sizeof *result); \
    return CUDA_SUCCESS

static Condition conditions[CONDITION_COUNT];
static CUgraphConditionalHandle last_condition = FIRST_CONDITION;

Condition *graph_condition(CUgraphConditionalHandle handle) {
    return handle > FIRST_CONDITION && handle <= last_condition ? &conditions[handle % CONDITION_COUNT] : NULL;
}

void standin_set_condition(CUgraphConditionalHandle handle, unsigned value) {
    if (graph_condition(handle)) graph_condition(handle)->value = value;
}

Task *task_new(CUgraphNodeType type, Work run, const void *data, size_t size) {
    Task *task = calloc(1, sizeof *task);
    task->as.type = type;
    task->run = run;
    task->data = size ? memcpy(malloc(size), data, size) : NULL;
    task->size = size;
    return task;
}

Task *task_clone(const Task *task) {
    Task *copy = task_new(task->as.type, task->run, task->data, task->size);
    copy->as = task->as;
    copy->cluster = task->cluster;
    copy->cooperative = task->cooperative;
    copy->priority = task->priority;
    EACH(CUgraph, body, task->bodies) list_add(&copy->bodies, graph_clone(body));
    return copy;
}

void task_free(Task *task) {
    EACH(CUgraph, body, task->bodies) graph_destroy(body);
    list_clear(&task->bodies);
    free(task->arguments);
    free(task->data);
    free(task);
}

void task_give(CUgraphNode node, Task *task) {
    Task *old = node->task;
    node->task = task;
    EACH(CUgraph, body, task->bodies) body->parent = node;
    if (!old) return;
    task->cluster = old->cluster;
    task->cooperative = old->cooperative;
    task->priority = old->priority;
    task_free(old);
}

char *copy_operand(const CUDA_MEMCPY3D *copy, int source) {
    if (source) return copy->srcMemoryType == CU_MEMORYTYPE_HOST ? (char *)copy->srcHost : (char *)copy->srcDevice;
    return copy->dstMemoryType == CU_MEMORYTYPE_HOST ? copy->dstHost : (char *)copy->dstDevice;
}

static CUresult check_range(const char *start, size_t size, int must_be_known) {
    const Allocation *allocation = standin_find((CUdeviceptr)start);
    size_t room = allocation ? allocation->start + allocation->size - start : graph_memory_room((CUdeviceptr)start);
    REQUIRE_VALUE(size && start && (room ? size <= room : !must_be_known));
    return CUDA_SUCCESS;
}

static CUresult check_copy(const CUDA_MEMCPY3D *copy) {
    REQUIRE(copy->srcMemoryType != CU_MEMORYTYPE_ARRAY && copy->dstMemoryType != CU_MEMORYTYPE_ARRAY,
            CUDA_ERROR_NOT_SUPPORTED);
    REQUIRE_VALUE(copy->srcMemoryType && copy->dstMemoryType && copy->Height && copy->Depth);
    TRY(check_range(copy_operand(copy, 1), copy->WidthInBytes, copy->srcMemoryType == CU_MEMORYTYPE_DEVICE));
    return check_range(copy_operand(copy, 0), copy->WidthInBytes, copy->dstMemoryType == CU_MEMORYTYPE_DEVICE);
}

static CUresult check_fill(const CUDA_MEMSET_NODE_PARAMS_v2 *fill) {
    size_t size = fill->elementSize, row = size * fill->width;
    REQUIRE_VALUE(standin_is(fill->ctx, KIND_CONTEXT));
    REQUIRE_VALUE((size == 1 || size == 2 || size == 4) && fill->dst % size == 0 && fill->width && fill->height);
    REQUIRE_VALUE(fill->height == 1 || (fill->pitch >= row && fill->pitch % size == 0));
    return check_range((char *)fill->dst, fill->pitch * (fill->height - 1) + row, 1);
}

static CUresult check_conditional(const CUDA_CONDITIONAL_NODE_PARAMS *conditional) {
    const Condition *condition = graph_condition(conditional->handle);
    unsigned most = conditional->type == CU_GRAPH_COND_TYPE_WHILE ? 1 : conditional->type ? UINT32_MAX : 2;
    REQUIRE(standin_is(conditional->ctx, KIND_CONTEXT), CUDA_ERROR_INVALID_CONTEXT);
    REQUIRE_VALUE(condition && !condition->taken && conditional->size - 1 < (STANDIN_VERSION >= 12080 ? most : 1));
    return CUDA_SUCCESS;
}

CUresult task_from(Task **task, CUgraphNodeParams *parameters) {
    REQUIRE_VALUE(parameters);
    List bodies = {0};
    switch (parameters->type) {
    case CU_GRAPH_NODE_TYPE_KERNEL: return task_of_kernel(task, &parameters->kernel);
    case CU_GRAPH_NODE_TYPE_MEMCPY: TRY(check_copy(&parameters->memcpy.copyParams)); break;
    case CU_GRAPH_NODE_TYPE_MEMSET: TRY(check_fill(&parameters->memset)); break;
    case CU_GRAPH_NODE_TYPE_HOST: REQUIRE_VALUE(parameters->host.fn); break;
    case CU_GRAPH_NODE_TYPE_EMPTY: break;
    case CU_GRAPH_NODE_TYPE_WAIT_EVENT:
    case CU_GRAPH_NODE_TYPE_EVENT_RECORD: REQUIRE_VALUE(standin_is(parameters->eventRecord.event, KIND_EVENT)); break;
    case CU_GRAPH_NODE_TYPE_MEM_ALLOC: TRY(graph_memory_reserve(&parameters->alloc)); break;
    case CU_GRAPH_NODE_TYPE_MEM_FREE: TRY(graph_memory_claim(parameters->free.dptr)); break;
    case CU_GRAPH_NODE_TYPE_GRAPH:
        REQUIRE_GRAPH(parameters->graph.graph);
        REQUIRE(!graph_is_single(parameters->graph.graph), CUDA_ERROR_NOT_SUPPORTED);
        list_add(&bodies, graph_clone(parameters->graph.graph));
        break;
    case CU_GRAPH_NODE_TYPE_CONDITIONAL:
        TRY(check_conditional(&parameters->conditional));
        graph_condition(parameters->conditional.handle)->taken = 1;
        while (bodies.count < parameters->conditional.size) list_add(&bodies, graph_new());
        parameters->conditional.phGraph_out = (CUgraph *)bodies.items;
        break;
    default: return CUDA_ERROR_NOT_SUPPORTED;
    }
    *task = task_new(parameters->type, NULL, NULL, 0);
    (*task)->as = *parameters;
    (*task)->bodies = bodies;
    if (parameters->type == CU_GRAPH_NODE_TYPE_MEM_ALLOC && parameters->alloc.accessDescCount) {
        size_t size = (*task)->size = parameters->alloc.accessDescCount * sizeof(CUmemAccessDesc);
        (*task)->as.alloc.accessDescs = (*task)->data = memcpy(malloc(size), parameters->alloc.accessDescs, size);
    }
    return CUDA_SUCCESS;
}

static int is_within(CUgraph graph, CUgraph outer) {
    return graph == outer || (graph->parent && is_within(graph->parent->graph, outer));
}

CUresult graph_add_node(DEPENDENCIES, CUgraphNodeParams *parameters) {
    Task *task;
    REQUIRE_VALUE(node && parameters);
    TRY(graph_check_nodes(graph, dependencies, count));
    for (size_t i = 0; i < count; i++) dependencies[i]->waiting = 0;
    for (size_t i = 0; i < count; i++) REQUIRE_VALUE(!dependencies[i]->waiting++);
    if (parameters->type == CU_GRAPH_NODE_TYPE_CONDITIONAL && graph_condition(parameters->conditional.handle))
        REQUIRE_VALUE(is_within(graph, graph_condition(parameters->conditional.handle)->graph));
    if (parameters->type == CU_GRAPH_NODE_TYPE_GRAPH && standin_is(parameters->graph.graph, KIND_GRAPH)) {
        if (is_within(graph, parameters->graph.graph)) abort(); /* as the driver does */
        REQUIRE(!parameters->graph.graph->parent, CUDA_ERROR_NOT_SUPPORTED);
    }
    if (parameters->type == CU_GRAPH_NODE_TYPE_MEM_ALLOC && graph->parent)
        REQUIRE(graph->parent->task->as.type != CU_GRAPH_NODE_TYPE_GRAPH, CUDA_ERROR_NOT_SUPPORTED);
    TRY(task_from(&task, parameters));
    *node = graph_add(graph, dependencies, count, task);
    return CUDA_SUCCESS;
}

static CUresult set_parameters(CUgraphNode node, CUgraphNodeParams *parameters) {
    Task *task;
    REQUIRE_NODE(node);
    REQUIRE_VALUE(parameters && parameters->type == node->task->as.type);
    REQUIRE_VALUE(parameters->type < CU_GRAPH_NODE_TYPE_MEM_ALLOC);
    if (parameters->type == CU_GRAPH_NODE_TYPE_KERNEL && !standin_current_context()) abort(); /* as the driver does */
    TRY(task_from(&task, parameters));
    task_give(node, task);
    return CUDA_SUCCESS;
}

CUresult cuGraphNodeGetType(CUgraphNode node, CUgraphNodeType *type) {
    ENTER();
    REQUIRE_NODE(node);
    *type = node->task->as.type;
    return CUDA_SUCCESS;
}

CUresult cuGraphAddEmptyNode(DEPENDENCIES) { ADD(NODE_PARAMS(EMPTY)); }

CUresult cuGraphAddKernelNode(DEPENDENCIES, const CUDA_KERNEL_NODE_PARAMS *kernel) { ADD(KERNEL_PARAMS(kernel)); }
CUresult cuGraphKernelNodeSetParams(CUgraphNode node, const CUDA_KERNEL_NODE_PARAMS *kernel) {
    SET(KERNEL_PARAMS(kernel));
}

CUresult cuGraphKernelNodeGetParams(CUgraphNode node, CUDA_KERNEL_NODE_PARAMS *result) {
    ENTER();
    REQUIRE_TYPE(node, KERNEL);
    Task *task = node->task;
    const Kernel *kernel = (Kernel *)task->as.kernel.kern;
    REQUIRE(standin_is(kernel, KIND_KERNEL), CUDA_ERROR_INVALID_HANDLE);
    if (!task->arguments && kernel->count) {
        task->arguments = malloc(kernel->count * sizeof(void *));
        for (size_t i = 0; i < kernel->count; i++)
            task->arguments[i] = (char *)task->data + task->size - kernel->bytes + kernel->parameters[i].offset;
    }
    memcpy(result, &task->as.kernel, sizeof *result);
    result->kernelParams = task->arguments;
    return CUDA_SUCCESS;
}

static CUresult access_attribute(CUgraphNode node, CUkernelNodeAttrID id, CUkernelNodeAttrValue *value, int set) {
    REQUIRE_TYPE(node, KERNEL);
    CUkernelNodeAttrValue *own = id == CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION ? &node->task->cluster
                                 : id == CU_LAUNCH_ATTRIBUTE_COOPERATIVE     ? &node->task->cooperative
                                 : id == CU_LAUNCH_ATTRIBUTE_PRIORITY        ? &node->task->priority
                                                                             : NULL;
    REQUIRE_VALUE(own && value);
    if (set) *own = *value;
    else *value = *own;
    return CUDA_SUCCESS;
}

CUresult cuGraphKernelNodeGetAttribute(CUgraphNode node, CUkernelNodeAttrID id, CUkernelNodeAttrValue *value) {
    ENTER();
    return access_attribute(node, id, value, 0);
}

CUresult cuGraphKernelNodeSetAttribute(CUgraphNode node, CUkernelNodeAttrID id, const CUkernelNodeAttrValue *value) {
    ENTER();
    return access_attribute(node, id, (CUkernelNodeAttrValue *)value, 1);
}

CUresult cuGraphAddMemcpyNode(DEPENDENCIES, const CUDA_MEMCPY3D *copy, CUcontext ctx) { ADD(COPY_PARAMS(copy, ctx)); }
CUresult cuGraphMemcpyNodeSetParams(CUgraphNode node, const CUDA_MEMCPY3D *copy) { SET(COPY_PARAMS(copy, NULL)); }
CUresult cuGraphMemcpyNodeGetParams(CUgraphNode node, CUDA_MEMCPY3D *copy) { GET(MEMCPY, copy, memcpy.copyParams); }

CUresult cuGraphAddMemsetNode(DEPENDENCIES, const CUDA_MEMSET_NODE_PARAMS *fill, CUcontext ctx) {
    ADD(FILL_PARAMS(fill, ctx));
}
CUresult cuGraphMemsetNodeSetParams(CUgraphNode node, const CUDA_MEMSET_NODE_PARAMS *fill) {
    SET(FILL_PARAMS(fill, standin_current_context()));
}
CUresult cuGraphMemsetNodeGetParams(CUgraphNode node, CUDA_MEMSET_NODE_PARAMS *fill) { GET(MEMSET, fill, memset); }

CUresult cuGraphAddHostNode(DEPENDENCIES, const CUDA_HOST_NODE_PARAMS *host) { ADD(HOST_PARAMS(host)); }
CUresult cuGraphHostNodeSetParams(CUgraphNode node, const CUDA_HOST_NODE_PARAMS *host) { SET(HOST_PARAMS(host)); }
CUresult cuGraphHostNodeGetParams(CUgraphNode node, CUDA_HOST_NODE_PARAMS *host) { GET(HOST, host, host); }

CUresult cuGraphAddEventRecordNode(DEPENDENCIES, CUevent event) {
    ADD(NODE_PARAMS(EVENT_RECORD, .eventRecord = {event}));
}
CUresult cuGraphEventRecordNodeSetEvent(CUgraphNode node, CUevent event) {
    SET(NODE_PARAMS(EVENT_RECORD, .eventRecord = {event}));
}
CUresult cuGraphEventRecordNodeGetEvent(CUgraphNode node, CUevent *event) { GET(EVENT_RECORD, event, eventRecord); }

CUresult cuGraphAddEventWaitNode(DEPENDENCIES, CUevent event) { ADD(NODE_PARAMS(WAIT_EVENT, .eventWait = {event})); }
CUresult cuGraphEventWaitNodeSetEvent(CUgraphNode node, CUevent event) {
    SET(NODE_PARAMS(WAIT_EVENT, .eventWait = {event}));
}
CUresult cuGraphEventWaitNodeGetEvent(CUgraphNode node, CUevent *event) { GET(WAIT_EVENT, event, eventWait); }

CUresult cuGraphAddMemFreeNode(DEPENDENCIES, CUdeviceptr address) { ADD(NODE_PARAMS(MEM_FREE, .free = {address})); }
CUresult cuGraphMemFreeNodeGetParams(CUgraphNode node, CUdeviceptr *address) { GET(MEM_FREE, address, free); }
CUresult cuGraphMemAllocNodeGetParams(CUgraphNode node, CUDA_MEM_ALLOC_NODE_PARAMS *result) {
    GET(MEM_ALLOC, result, alloc);
}

CUresult cuGraphAddMemAllocNode(DEPENDENCIES, CUDA_MEM_ALLOC_NODE_PARAMS *allocation) {
    ENTER();
    CUgraphNodeParams *parameters = NODE_PARAMS(MEM_ALLOC, .alloc = *(CUDA_MEM_ALLOC_NODE_PARAMS_v2 *)allocation);
    TRY(graph_add_node(node, graph, dependencies, count, parameters));
    allocation->dptr = parameters->alloc.dptr;
    return CUDA_SUCCESS;
}

CUresult cuGraphAddChildGraphNode(DEPENDENCIES, CUgraph child) { ADD(NODE_PARAMS(GRAPH, .graph = {child})); }

CUresult cuGraphChildGraphNodeGetGraph(CUgraphNode node, CUgraph *child) {
    ENTER();
    REQUIRE_TYPE(node, GRAPH);
    *child = node->task->bodies.items[0];
    return CUDA_SUCCESS;
}

#if STANDIN_VERSION >= 12020
#undef cuGraphAddNode
CUresult cuGraphAddNode(DEPENDENCIES, CUgraphNodeParams *parameters) { ADD(parameters); }
CUresult cuGraphNodeSetParams(CUgraphNode node, CUgraphNodeParams *parameters) { SET(parameters); }
#endif

#if STANDIN_VERSION >= 13020
CUresult cuGraphNodeGetParams(CUgraphNode node, CUgraphNodeParams *parameters) {
    ENTER();
    REQUIRE_NODE(node);
    *parameters = node->task->as;
    return CUDA_SUCCESS;
}
#endif

#if STANDIN_VERSION >= 12030
CUresult cuGraphAddNode_v2(CUgraphNode *node, CUgraph graph, const CUgraphNode *dependencies,
                           const CUgraphEdgeData *edges, size_t count, CUgraphNodeParams *parameters) {
    ADD(parameters);
}

CUresult cuGraphConditionalHandleCreate(CUgraphConditionalHandle *handle, CUgraph graph, CUcontext context,
                                        unsigned initial, unsigned flags) {
    ENTER();
    REQUIRE_GRAPH(graph);
    REQUIRE(standin_is(context, KIND_CONTEXT), CUDA_ERROR_INVALID_CONTEXT);
    *handle = __atomic_add_fetch(&last_condition, 1, __ATOMIC_SEQ_CST);
    *graph_condition(*handle) = (Condition){0, initial, flags, graph};
    list_add(&graph->conditions, graph_condition(*handle));
    return CUDA_SUCCESS;
}
#endif

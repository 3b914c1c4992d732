/* Executable graphs. Each is a clone, which runs in the calling thread. */
#include "graphs_private.h"
#include "memory.h"

#define REQUIRE_EXEC(exec) REQUIRE_VALUE(standin_is(exec, KIND_GRAPH_EXEC))
#define TYPE(node) ((node)->task->as.type)

struct CUgraphExec_st { CUgraph graph; unsigned long long flags; unsigned long id; Clock launches; };

/* The nodes, each after those that it depends on. A cycle leaves some out. */
static List in_order(CUgraph graph) {
    List order = {0};
    standin_lock();
    EACH(CUgraphNode, node, graph->nodes) if (!(node->waiting = node->before.count)) list_add(&order, node);
    for (size_t i = 0; i < order.count; i++)
        EACH(CUgraphNode, next, ((CUgraphNode)order.items[i])->after) if (!--next->waiting) list_add(&order, next);
    standin_unlock();
    return order;
}

static void run_copy(const CUDA_MEMCPY3D *copy) {
    size_t from_pitch = copy->srcPitch ?: copy->WidthInBytes, to_pitch = copy->dstPitch ?: copy->WidthInBytes;
    for (size_t z = 0; z < copy->Depth; z++) {
        size_t from_row = (copy->srcZ + z) * (copy->srcHeight ?: copy->Height) + copy->srcY;
        size_t to_row = (copy->dstZ + z) * (copy->dstHeight ?: copy->Height) + copy->dstY;
        char *from = copy_operand(copy, 1) + from_row * from_pitch + copy->srcXInBytes;
        char *to = copy_operand(copy, 0) + to_row * to_pitch + copy->dstXInBytes;
        standin_touch_rows(from, copy->WidthInBytes, from_pitch, copy->Height, READS);
        standin_touch_rows(to, copy->WidthInBytes, to_pitch, copy->Height, WRITES);
        for (size_t y = 0; y < copy->Height; y++) memmove(to + y * to_pitch, from + y * from_pitch, copy->WidthInBytes);
    }
}

static void run_fill(const CUDA_MEMSET_NODE_PARAMS_v2 *fill) {
    standin_touch_rows((void *)fill->dst, fill->width * fill->elementSize, fill->pitch, fill->height, WRITES);
    for (size_t y = 0; y < fill->height; y++)
        for (size_t x = 0; x < fill->width; x++)
            memcpy((char *)fill->dst + y * fill->pitch + x * fill->elementSize, &fill->value, fill->elementSize);
}

static void run_graph(CUgraph graph);

static void run_conditional(const Task *task) {
    const unsigned *value = &graph_condition(task->as.conditional.handle)->value;
    if (task->as.conditional.type == CU_GRAPH_COND_TYPE_WHILE) {
        while (*value) run_graph(task->bodies.items[0]);
        return;
    }
    unsigned chosen = task->as.conditional.type == CU_GRAPH_COND_TYPE_IF ? !*value : *value;
    if (chosen < task->bodies.count) run_graph(task->bodies.items[chosen]);
}

static void run_event_node(CUevent event, int records) {
    if (records) standin_mark_event(event);
    if (!order_running() || !standin_is(event, KIND_EVENT)) return;
    if (!records) return clock_join(&order_running()->clock, standin_event_clock(event));
    clock_clear(standin_event_clock(event));
    clock_join(standin_event_clock(event), &order_running()->clock);
}

static void run_task(const Task *task) {
    const CUgraphNodeParams *as = &task->as;
    switch (as->type) {
    case CU_GRAPH_NODE_TYPE_MEMCPY: return run_copy(&as->memcpy.copyParams);
    case CU_GRAPH_NODE_TYPE_MEMSET: return run_fill(&as->memset);
    case CU_GRAPH_NODE_TYPE_HOST: return standin_call_in_order(as->host.fn, as->host.userData);
    case CU_GRAPH_NODE_TYPE_GRAPH: return run_graph(task->bodies.items[0]);
    case CU_GRAPH_NODE_TYPE_CONDITIONAL: return run_conditional(task);
    case CU_GRAPH_NODE_TYPE_EVENT_RECORD: return run_event_node(as->eventRecord.event, 1);
    case CU_GRAPH_NODE_TYPE_WAIT_EVENT: return run_event_node(as->eventWait.event, 0);
    case CU_GRAPH_NODE_TYPE_MEM_ALLOC: return graph_memory_set_live(as->alloc.dptr, 1);
    case CU_GRAPH_NODE_TYPE_MEM_FREE: return graph_memory_set_live(as->free.dptr, 0);
    default: if (task->run) task->run(task->data);
    }
}

/* Each node follows only its dependencies, and the running launch or parent node then follows them all. */
static void run_graph(CUgraph graph) {
    List order = in_order(graph);
    EACH(CUgraphNode, node, order) {
        Running running;
        EACH(CUgraphNode, earlier, node->before) clock_join(&node->after_run, &earlier->after_run);
        order_begin_node(&running, &node->after_run);
        if (!node->disabled) run_task(node->task);
        order_end(&running, &node->after_run);
    }
    EACH(CUgraphNode, node, order) {
        if (order_running()) clock_join(&order_running()->clock, &node->after_run);
        clock_clear(&node->after_run);
    }
    list_clear(&order);
}

static void destroy_clone(CUhostFn unused, void *graph) { graph_destroy(graph); }

/* An executable's user objects are released only when its launches are done. */
static void retire(CUgraphExec exec, CUgraph clone) {
    if (clone->objects.count || graph_has(clone, CU_GRAPH_NODE_TYPE_GRAPH)) order_when_done(&exec->launches, destroy_clone, NULL, clone);
    else graph_destroy(clone);
}

static CUresult prepare_launch(CUgraph graph, int auto_free) {
    EACH(CUgraphNode, node, graph->nodes) {
        const CUgraphNodeParams *as = &node->task->as;
        if (as->type == CU_GRAPH_NODE_TYPE_MEM_ALLOC) REQUIRE_VALUE(auto_free || !graph_memory_is_live(as->alloc.dptr));
        if (as->type == CU_GRAPH_NODE_TYPE_CONDITIONAL) {
            Condition *condition = graph_condition(as->conditional.handle);
            if (condition->flags) condition->value = condition->initial;
        }
        EACH(CUgraph, body, node->task->bodies) TRY(prepare_launch(body, auto_free));
    }
    return CUDA_SUCCESS;
}

static CUgraphInstantiateResult fault_in(CUgraph graph, int in_conditional) {
    List order = in_order(graph);
    size_t reached = order.count;
    list_clear(&order);
    if (reached < graph->nodes.count) return CUDA_GRAPH_INSTANTIATE_INVALID_STRUCTURE;
    EACH(Condition *, condition, graph->conditions)
        if (!condition->taken) return CUDA_GRAPH_INSTANTIATE_CONDITIONAL_HANDLE_UNUSED;
    EACH(CUgraphNode, node, graph->nodes) {
        CUgraphNodeType type = TYPE(node);
        if (in_conditional && (type == CU_GRAPH_NODE_TYPE_HOST || type == CU_GRAPH_NODE_TYPE_EVENT_RECORD ||
                               type == CU_GRAPH_NODE_TYPE_WAIT_EVENT || type == CU_GRAPH_NODE_TYPE_MEM_ALLOC))
            return CUDA_GRAPH_INSTANTIATE_NODE_OPERATION_NOT_SUPPORTED;
        EACH(CUgraph, body, node->task->bodies) {
            CUgraphInstantiateResult fault = fault_in(body, in_conditional || type == CU_GRAPH_NODE_TYPE_CONDITIONAL);
            if (fault) return fault;
        }
    }
    return CUDA_GRAPH_INSTANTIATE_SUCCESS;
}

static CUresult instantiate(CUgraphExec *exec, CUgraph graph, unsigned long long flags,
                            CUgraphInstantiateResult *result) {
    const int exclusive = CUDA_GRAPH_INSTANTIATE_FLAG_AUTO_FREE_ON_LAUNCH | CUDA_GRAPH_INSTANTIATE_FLAG_DEVICE_LAUNCH;
    *result = CUDA_GRAPH_INSTANTIATE_ERROR;
    REQUIRE_GRAPH(graph);
    REQUIRE(standin_current_context(), CUDA_ERROR_INVALID_CONTEXT);
    REQUIRE_VALUE((flags & exclusive) != exclusive);
    REQUIRE(!graph->parent, CUDA_ERROR_NOT_SUPPORTED);
    if (graph_is_single(graph))
        for (CUgraphExec other = NULL; (other = standin_next(KIND_GRAPH_EXEC, other));)
            REQUIRE(other->id != graph->id, CUDA_ERROR_NOT_SUPPORTED);
    REQUIRE_VALUE(!(*result = fault_in(graph, 0)));
    *exec = standin_new(KIND_GRAPH_EXEC, sizeof **exec);
    **exec = (struct CUgraphExec_st){graph_clone(graph), flags, graph->id};
    return CUDA_SUCCESS;
}

CUresult cuGraphInstantiateWithFlags(CUgraphExec *exec, CUgraph graph, unsigned long long flags) {
    ENTER();
    return instantiate(exec, graph, flags, &(CUgraphInstantiateResult){0});
}

CUresult cuGraphInstantiateWithParams(CUgraphExec *exec, CUgraph graph, CUDA_GRAPH_INSTANTIATE_PARAMS *parameters) {
    ENTER();
    return instantiate(exec, graph, parameters->flags, &parameters->result_out);
}

CUresult cuGraphExecDestroy(CUgraphExec exec) {
    ENTER();
    REQUIRE_EXEC(exec);
    retire(exec, exec->graph);
    clock_clear(&exec->launches);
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
    if ((uintptr_t)stream <= (uintptr_t)CU_STREAM_LEGACY) TRY(standin_use_legacy_stream(0));
    TRY(standin_resolve_stream(&stream));
    TRY(standin_forbid_capture(stream));
    TRY(prepare_launch(exec->graph, exec->flags & CUDA_GRAPH_INSTANTIATE_FLAG_AUTO_FREE_ON_LAUNCH));
    Running running;
    order_wait(stream, &exec->launches); /* One executable's launches never overlap. */
    order_begin(&running, stream);
    run_graph(exec->graph);
    order_end(&running, &exec->launches);
    order_wait(stream, &exec->launches);
    return CUDA_SUCCESS;
}

static int is_on_host(const void *address) {
    const Allocation *allocation = standin_find((CUdeviceptr)address);
    return allocation ? allocation->place == HOST : !graph_memory_room((CUdeviceptr)address);
}

static CUgraphExecUpdateResult difference(CUgraph old, CUgraph new);

static CUgraphExecUpdateResult task_difference(const Task *old, const Task *new) {
    if (old->as.type != new->as.type) return CU_GRAPH_EXEC_UPDATE_ERROR_NODE_TYPE_CHANGED;
    const CUDA_MEMCPY3D *was = &old->as.memcpy.copyParams, *is = &new->as.memcpy.copyParams;
    for (int side = 0; old->as.type == CU_GRAPH_NODE_TYPE_MEMCPY && side < 2; side++)
        if (is_on_host(copy_operand(was, side)) != is_on_host(copy_operand(is, side)) || was->Height != is->Height ||
            was->srcMemoryType != is->srcMemoryType || was->dstMemoryType != is->dstMemoryType)
            return CU_GRAPH_EXEC_UPDATE_ERROR_PARAMETERS_CHANGED;
    if (old->as.type == CU_GRAPH_NODE_TYPE_MEMSET && old->as.memset.height != new->as.memset.height)
        return CU_GRAPH_EXEC_UPDATE_ERROR_PARAMETERS_CHANGED;
    if (old->bodies.count != new->bodies.count) return CU_GRAPH_EXEC_UPDATE_ERROR_TOPOLOGY_CHANGED;
    CUgraphExecUpdateResult found = 0;
    for (size_t i = 0; !found && i < old->bodies.count; i++)
        found = difference(old->bodies.items[i], new->bodies.items[i]);
    return found;
}

static CUgraphExecUpdateResult difference(CUgraph old, CUgraph new) {
    CUgraphExecUpdateResult found =
        old->nodes.count == new->nodes.count ? 0 : CU_GRAPH_EXEC_UPDATE_ERROR_TOPOLOGY_CHANGED;
    for (size_t i = 0; !found && i < old->nodes.count; i++) {
        CUgraphNode was = old->nodes.items[i], is = new->nodes.items[i];
        found = was->before.count != is->before.count ? CU_GRAPH_EXEC_UPDATE_ERROR_TOPOLOGY_CHANGED
                                                      : task_difference(was->task, is->task);
    }
    return found;
}

/* The nodes of an updated executable still answer to those that it was instantiated from. */
static void inherit(CUgraph new, CUgraph old) {
    for (size_t i = 0; i < old->nodes.count; i++) {
        CUgraphNode was = old->nodes.items[i], is = new->nodes.items[i];
        is->origin = was->origin;
        is->disabled = was->disabled;
        for (size_t j = 0; j < was->task->bodies.count; j++)
            inherit(is->task->bodies.items[j], was->task->bodies.items[j]);
    }
}

CUresult cuGraphExecUpdate(CUgraphExec exec, CUgraph graph, CUgraphExecUpdateResultInfo *info) {
    ENTER();
    REQUIRE_EXEC(exec);
    REQUIRE_GRAPH(graph);
    *info = (CUgraphExecUpdateResultInfo){difference(exec->graph, graph)};
    REQUIRE(!info->result, CUDA_ERROR_GRAPH_EXEC_UPDATE_FAILURE);
    CUgraph old = exec->graph;
    inherit(exec->graph = graph_clone(graph), old);
    retire(exec, old);
    return CUDA_SUCCESS;
}

static CUresult find(CUgraphExec exec, CUgraphNode *node) {
    REQUIRE_EXEC(exec);
    REQUIRE_NODE(*node);
    REQUIRE_VALUE(*node = graph_find_clone(exec->graph, *node));
    return CUDA_SUCCESS;
}

static CUresult set_parameters(CUgraphExec exec, CUgraphNode node, CUgraphNodeParams *parameters) {
    Task *task;
    TRY(find(exec, &node));
    REQUIRE_VALUE(parameters && parameters->type == TYPE(node) && parameters->type < CU_GRAPH_NODE_TYPE_MEM_ALLOC);
    REQUIRE_VALUE(TYPE(node) != CU_GRAPH_NODE_TYPE_MEMCPY || parameters->memcpy.copyCtx);
    TRY(task_from(&task, parameters));
    if (task_difference(node->task, task))
        return task_free(task), node->task->bodies.count ? CUDA_ERROR_GRAPH_EXEC_UPDATE_FAILURE
                         : CUDA_ERROR_INVALID_VALUE;
    if (task->bodies.count) inherit(task->bodies.items[0], node->task->bodies.items[0]);
    task_give(node, task);
    return CUDA_SUCCESS;
}

#define SETTER(name, parameters, ...) \
    CUresult name(CUgraphExec exec, CUgraphNode node, __VA_ARGS__) { \
        ENTER(); \
        return set_parameters(exec, node, parameters); \
    }

SETTER(cuGraphExecKernelNodeSetParams, KERNEL_PARAMS(kernel), const CUDA_KERNEL_NODE_PARAMS *kernel)
SETTER(cuGraphExecMemcpyNodeSetParams, COPY_PARAMS(copy, context), const CUDA_MEMCPY3D *copy, CUcontext context)
SETTER(cuGraphExecMemsetNodeSetParams, FILL_PARAMS(fill, context), const CUDA_MEMSET_NODE_PARAMS *fill,
       CUcontext context)
SETTER(cuGraphExecHostNodeSetParams, HOST_PARAMS(host), const CUDA_HOST_NODE_PARAMS *host)
SETTER(cuGraphExecChildGraphNodeSetParams, NODE_PARAMS(GRAPH, .graph = {child}), CUgraph child)
SETTER(cuGraphExecEventRecordNodeSetEvent, NODE_PARAMS(EVENT_RECORD, .eventRecord = {event}), CUevent event)
SETTER(cuGraphExecEventWaitNodeSetEvent, NODE_PARAMS(WAIT_EVENT, .eventWait = {event}), CUevent event)
#if STANDIN_VERSION >= 12020
SETTER(cuGraphExecNodeSetParams, parameters, CUgraphNodeParams *parameters)
#endif

CUresult cuGraphNodeSetEnabled(CUgraphExec exec, CUgraphNode node, unsigned enabled) {
    ENTER();
    TRY(find(exec, &node));
    REQUIRE_VALUE(TYPE(node) <= CU_GRAPH_NODE_TYPE_MEMSET);
    node->disabled = !enabled;
    return CUDA_SUCCESS;
}

CUresult cuGraphNodeGetEnabled(CUgraphExec exec, CUgraphNode node, unsigned *enabled) {
    ENTER();
    TRY(find(exec, &node));
    REQUIRE_VALUE(TYPE(node) <= CU_GRAPH_NODE_TYPE_MEMSET);
    *enabled = !node->disabled;
    return CUDA_SUCCESS;
}

#if STANDIN_VERSION >= 13010
CUresult cuGraphExecGetId(CUgraphExec exec, unsigned *id) {
    ENTER();
    REQUIRE_EXEC(exec);
    *id = exec->graph->id;
    return CUDA_SUCCESS;
}
#endif

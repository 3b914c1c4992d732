/* Graphs: their nodes, edges, clones and user objects. */
#include "graphs_private.h"

#include <stdio.h>

struct CUuserObject_st { CUhostFn destroy; void *data; int references; };

static unsigned long last_id;
static unsigned long next_id(void) { return __atomic_add_fetch(&last_id, 1, __ATOMIC_SEQ_CST); }

void list_add(List *list, void *item) {
    if (list->count == list->room) list->items = realloc(list->items, (list->room = 2 * list->room + 2) * sizeof item);
    list->items[list->count++] = item;
}

int list_has(const List *list, const void *item) {
    for (size_t i = 0; i < list->count; i++)
        if (list->items[i] == item) return 1;
    return 0;
}

int list_remove(List *list, const void *item) {
    for (size_t i = list->count; i--;) {
        if (list->items[i] != item) continue;
        memmove(list->items + i, list->items + i + 1, (--list->count - i) * sizeof item);
        return 1;
    }
    return 0;
}

void list_clear(List *list) {
    free(list->items);
    *list = (List){0};
}

static void hold(CUgraph graph, CUuserObject object) {
    list_add(&graph->objects, object);
    __atomic_fetch_add(&object->references, 1, __ATOMIC_SEQ_CST);
}

static void release_object(CUuserObject object, int count) {
    if (__atomic_sub_fetch(&object->references, count, __ATOMIC_SEQ_CST)) return;
    standin_call_on_thread(object->destroy, object->data);
    standin_delete(object);
}

static void add_edge(CUgraphNode from, CUgraphNode to) {
    list_add(&from->after, to);
    list_add(&to->before, from);
}

CUgraph graph_new(void) {
    CUgraph graph = standin_new(KIND_GRAPH, sizeof *graph);
    graph->id = next_id();
    return graph;
}

CUgraphNode graph_add(CUgraph graph, const CUgraphNode *dependencies, size_t count, Task *task) {
    CUgraphNode node = standin_new(KIND_GRAPH_NODE, sizeof *node);
    *node = (struct CUgraphNode_st){graph, next_id()};
    task_give(node, task);
    list_add(&graph->nodes, node);
    for (size_t i = 0; i < count; i++) add_edge(dependencies[i], node);
    return node;
}

CUgraph graph_clone(CUgraph graph) {
    CUgraph copy = graph_new();
    copy->origin = graph->id;
    EACH(CUgraphNode, node, graph->nodes) {
        node->waiting = copy->nodes.count;
        graph_add(copy, NULL, 0, task_clone(node->task))->origin = node->id;
    }
    EACH(CUgraphNode, node, graph->nodes)
        EACH(CUgraphNode, from, node->before)
            add_edge(copy->nodes.items[from->waiting], copy->nodes.items[node->waiting]);
    EACH(CUuserObject, object, graph->objects) hold(copy, object);
    return copy;
}

static void free_node(CUgraphNode node) {
    task_free(node->task);
    list_clear(&node->before);
    list_clear(&node->after);
    standin_delete(node);
}

void graph_destroy(CUgraph graph) {
    /* The driver would free a failed body twice, or leave a stream capturing into freed memory. */
    if (!standin_is(graph, KIND_GRAPH) || graph->capture) abort();
    EACH(CUgraphNode, node, graph->nodes) free_node(node);
    EACH(CUuserObject, object, graph->objects) release_object(object, 1);
    list_clear(&graph->nodes);
    list_clear(&graph->objects);
    list_clear(&graph->conditions);
    standin_delete(graph);
}

int graph_has(CUgraph graph, CUgraphNodeType type) {
    EACH(CUgraphNode, node, graph->nodes) {
        if (node->task->as.type == type) return 1;
        EACH(CUgraph, body, node->task->bodies) if (graph_has(body, type)) return 1;
    }
    return 0;
}

int graph_has_memory_nodes(CUgraph graph) {
    return graph_has(graph, CU_GRAPH_NODE_TYPE_MEM_ALLOC) || graph_has(graph, CU_GRAPH_NODE_TYPE_MEM_FREE);
}

int graph_is_single(CUgraph graph) {
    return graph_has_memory_nodes(graph) || graph_has(graph, CU_GRAPH_NODE_TYPE_CONDITIONAL);
}

CUgraphNode graph_find_clone(CUgraph clone, CUgraphNode original) {
    /* Nodes are cloned in the order of their ids. */
    size_t low = 0, high = clone->nodes.count;
    while (low < high) {
        CUgraphNode middle = clone->nodes.items[(low + high) / 2];
        if (middle->origin == original->id) return middle;
        if (middle->origin && middle->origin < original->id) low = (low + high) / 2 + 1;
        else high = (low + high) / 2;
    }
    CUgraphNode found;
    EACH(CUgraphNode, node, clone->nodes)
        EACH(CUgraph, body, node->task->bodies) if ((found = graph_find_clone(body, original))) return found;
    return NULL;
}

CUresult graph_check_nodes(CUgraph graph, const CUgraphNode *nodes, size_t count) {
    REQUIRE_GRAPH(graph);
    REQUIRE_VALUE(nodes || !count);
    for (size_t i = 0; i < count; i++) REQUIRE_VALUE(standin_is(nodes[i], KIND_GRAPH_NODE) && nodes[i]->graph == graph);
    return CUDA_SUCCESS;
}

CUresult cuGraphCreate(CUgraph *graph, unsigned flags) {
    ENTER();
    REQUIRE_VALUE(graph && !flags);
    *graph = graph_new();
    return CUDA_SUCCESS;
}

CUresult cuGraphDestroy(CUgraph graph) {
    ENTER();
    REQUIRE_GRAPH(graph);
    REQUIRE_VALUE(!graph->parent);
    REQUIRE(!graph->capture, CUDA_ERROR_ILLEGAL_STATE);
    graph_destroy(graph);
    return CUDA_SUCCESS;
}

CUresult cuGraphClone(CUgraph *clone, CUgraph graph) {
    ENTER();
    REQUIRE_GRAPH(graph);
    REQUIRE(!graph_is_single(graph), CUDA_ERROR_NOT_SUPPORTED);
    *clone = graph_clone(graph);
    return CUDA_SUCCESS;
}

CUresult cuGraphNodeFindInClone(CUgraphNode *node, CUgraphNode original, CUgraph clone) {
    ENTER();
    REQUIRE_NODE(original);
    REQUIRE_GRAPH(clone);
    REQUIRE_VALUE(clone->origin == original->graph->id && (*node = graph_find_clone(clone, original)));
    return CUDA_SUCCESS;
}

CUresult cuGraphDestroyNode(CUgraphNode node) {
    ENTER();
    REQUIRE_NODE(node);
    REQUIRE(!graph_has_memory_nodes(node->graph), CUDA_ERROR_NOT_SUPPORTED);
    REQUIRE(!node->graph->capture, CUDA_ERROR_ILLEGAL_STATE);
    EACH(CUgraphNode, from, node->before) list_remove(&from->after, node);
    EACH(CUgraphNode, to, node->after) list_remove(&to->before, node);
    list_remove(&node->graph->nodes, node);
    if (node->task->as.type == CU_GRAPH_NODE_TYPE_CONDITIONAL)
        graph_condition(node->task->as.conditional.handle)->taken = 0;
    free_node(node);
    return CUDA_SUCCESS;
}

/* Without an array, the count is set to all. With one, it is the room on entry, and what is not needed is zeroed. */
static CUresult give(const List *list, CUgraphNode *nodes, CUgraphEdgeData *edges, size_t *count) {
    REQUIRE_VALUE(count && (nodes ? *count : !edges));
    if (edges) memset(edges, 0, *count * sizeof *edges);
    for (size_t i = 0; nodes && i < *count; i++) nodes[i] = i < list->count ? list->items[i] : NULL;
    if (!nodes || *count > list->count) *count = list->count;
    return CUDA_SUCCESS;
}

CUresult cuGraphGetNodes(CUgraph graph, CUgraphNode *nodes, size_t *count) {
    ENTER();
    REQUIRE_GRAPH(graph);
    return give(&graph->nodes, nodes, NULL, count);
}

static CUresult get_edges(CUgraph graph, CUgraphNode *from, CUgraphNode *to, CUgraphEdgeData *edges, size_t *count) {
    REQUIRE_GRAPH(graph);
    REQUIRE_VALUE(count && !from == !to);
    List starts = {0}, ends = {0};
    EACH(CUgraphNode, node, graph->nodes) EACH(CUgraphNode, start, node->before) {
        list_add(&starts, start);
        list_add(&ends, node);
    }
    size_t room = *count;
    CUresult status = give(&starts, from, edges, &room) ?: give(&ends, to, NULL, count);
    list_clear(&starts);
    list_clear(&ends);
    return status;
}

static CUresult get_neighbours(CUgraphNode node, int after, CUgraphNode *nodes, CUgraphEdgeData *edges, size_t *count) {
    REQUIRE_NODE(node);
    return give(after ? &node->after : &node->before, nodes, edges, count);
}

static CUresult add_edges(CUgraph graph, const CUgraphNode *from, const CUgraphNode *to, size_t count) {
    TRY(graph_check_nodes(graph, from, count));
    TRY(graph_check_nodes(graph, to, count));
    for (size_t i = 0; i < count; i++) {
        REQUIRE_VALUE(from[i] != to[i] && !list_has(&to[i]->before, from[i]));
        add_edge(from[i], to[i]);
    }
    return CUDA_SUCCESS;
}

static CUresult remove_edges(CUgraph graph, const CUgraphNode *from, const CUgraphNode *to, size_t count) {
    TRY(graph_check_nodes(graph, from, count));
    TRY(graph_check_nodes(graph, to, count));
    REQUIRE(!graph_has_memory_nodes(graph), CUDA_ERROR_NOT_SUPPORTED);
    for (size_t i = 0; i < count; i++)
        REQUIRE_VALUE(list_remove(&to[i]->before, from[i]) && list_remove(&from[i]->after, to[i]));
    return CUDA_SUCCESS;
}

#undef cuGraphGetEdges
#undef cuGraphNodeGetDependencies
#undef cuGraphNodeGetDependentNodes
#undef cuGraphAddDependencies
#undef cuGraphRemoveDependencies

/* Each of these calls gained edge data in 12.3, as its _v2. */
#define EDGE_CALLS(suffix, EDGES_OUT, EDGES_IN, edges) \
    CUresult cuGraphGetEdges##suffix(CUgraph graph, CUgraphNode *from, CUgraphNode *to, EDGES_OUT size_t *count) { \
        ENTER(); \
        return get_edges(graph, from, to, edges, count); \
    } \
    CUresult cuGraphNodeGetDependencies##suffix(CUgraphNode node, CUgraphNode *nodes, EDGES_OUT size_t *count) { \
        ENTER(); \
        return get_neighbours(node, 0, nodes, edges, count); \
    } \
    CUresult cuGraphNodeGetDependentNodes##suffix(CUgraphNode node, CUgraphNode *nodes, EDGES_OUT size_t *count) { \
        ENTER(); \
        return get_neighbours(node, 1, nodes, edges, count); \
    } \
    CUresult cuGraphAddDependencies##suffix(CUgraph graph, const CUgraphNode *from, const CUgraphNode *to, \
                                            EDGES_IN size_t count) { \
        ENTER(); \
        return add_edges(graph, from, to, count); \
    } \
    CUresult cuGraphRemoveDependencies##suffix(CUgraph graph, const CUgraphNode *from, const CUgraphNode *to, \
                                               EDGES_IN size_t count) { \
        ENTER(); \
        return remove_edges(graph, from, to, count); \
    }

EDGE_CALLS(, , , NULL)
#if STANDIN_VERSION >= 12030
#define EDGE_DATA CUgraphEdgeData *data,
EDGE_CALLS(_v2, EDGE_DATA, const EDGE_DATA, data)
#endif

CUresult cuGraphDebugDotPrint(CUgraph graph, const char *path, unsigned flags) {
    ENTER();
    REQUIRE_GRAPH(graph);
    FILE *file = fopen(path, "w");
    REQUIRE(file, CUDA_ERROR_OPERATING_SYSTEM);
    fprintf(file, "digraph dot { label=\"%zu nodes, flags %u\" }\n", graph->nodes.count, flags);
    fclose(file);
    return CUDA_SUCCESS;
}

#if STANDIN_VERSION >= 13010
CUresult cuGraphGetId(CUgraph graph, unsigned *id) {
    ENTER();
    REQUIRE_GRAPH(graph);
    *id = graph->id;
    return CUDA_SUCCESS;
}

CUresult cuGraphNodeGetLocalId(CUgraphNode node, unsigned *id) {
    ENTER();
    REQUIRE_NODE(node);
    *id = node->id - node->graph->id - 1;
    return CUDA_SUCCESS;
}

CUresult cuGraphNodeGetToolsId(CUgraphNode node, unsigned long long *id) {
    ENTER();
    REQUIRE_NODE(node);
    *id = node->graph->id << 32 | (node->id - node->graph->id - 1);
    return CUDA_SUCCESS;
}
#endif

CUresult cuUserObjectCreate(CUuserObject *object, void *data, CUhostFn destroy, unsigned references, unsigned flags) {
    ENTER();
    REQUIRE_VALUE(destroy && references && flags == CU_USER_OBJECT_NO_DESTRUCTOR_SYNC);
    *object = standin_new(KIND_USER_OBJECT, sizeof **object);
    **object = (struct CUuserObject_st){destroy, data, references};
    return CUDA_SUCCESS;
}

CUresult cuUserObjectRetain(CUuserObject object, unsigned count) {
    ENTER();
    REQUIRE_VALUE(standin_is(object, KIND_USER_OBJECT));
    __atomic_fetch_add(&object->references, count, __ATOMIC_SEQ_CST);
    return CUDA_SUCCESS;
}

CUresult cuUserObjectRelease(CUuserObject object, unsigned count) {
    ENTER();
    REQUIRE_VALUE(standin_is(object, KIND_USER_OBJECT));
    release_object(object, count);
    return CUDA_SUCCESS;
}

CUresult cuGraphRetainUserObject(CUgraph graph, CUuserObject object, unsigned count, unsigned flags) {
    ENTER();
    REQUIRE_GRAPH(graph);
    REQUIRE_VALUE(standin_is(object, KIND_USER_OBJECT));
    for (unsigned i = 0; i < count; i++) hold(graph, object);
    if (flags & CU_GRAPH_USER_OBJECT_MOVE) release_object(object, count);
    return CUDA_SUCCESS;
}

CUresult cuGraphReleaseUserObject(CUgraph graph, CUuserObject object, unsigned count) {
    ENTER();
    REQUIRE_GRAPH(graph);
    for (; count; count--) {
        if (!list_remove(&graph->objects, object)) abort(); /* The driver would take another holder's reference. */
        release_object(object, 1);
    }
    return CUDA_SUCCESS;
}

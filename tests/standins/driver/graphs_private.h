/* What the stand-in's graph files share. As in the driver, one graph must not be used by two threads at once. */
#pragma once

#include "graphs.h"

#define REQUIRE_VALUE(condition) REQUIRE(condition, CUDA_ERROR_INVALID_VALUE)
#define REQUIRE_GRAPH(graph) REQUIRE_VALUE(standin_is(graph, KIND_GRAPH))
#define REQUIRE_NODE(node) REQUIRE_VALUE(standin_is(node, KIND_GRAPH_NODE))

/* A growing array of pointers. */
typedef struct { void **items; size_t count, room; } List;
void list_add(List *list, void *item);
int list_has(const List *list, const void *item);
int list_remove(List *list, const void *item); /* one of them, if any; the order stays */
void list_clear(List *list);
#define EACH(Type, item, list) \
    for (__typeof__(Type) item, *at_ = (Type *)(list).items; \
         at_ < (Type *)(list).items + (list).count && (item = *at_, 1); at_++)

/* What a node does. An update replaces the whole. */
typedef struct {
    CUgraphNodeParams as;
    Work run; /* for a kernel, and for captured work that has no node type here */
    void *data;
    size_t size;
    void **arguments; /* a kernel's, within `data` */
    CUlaunchAttributeValue cluster, cooperative, priority;
    List bodies;
} Task;

struct CUgraphNode_st {
    CUgraph graph;
    unsigned long id, origin; /* the second is the id of the node that this is a clone of */
    Task *task;
    List before, after;
    size_t waiting; /* scratch, for putting nodes in order */
    Clock after_run; /* scratch, while a launch runs */
    int disabled;
};

struct CUgraph_st {
    List nodes, objects, conditions;
    CUgraphNode parent; /* whose child or body this is */
    unsigned long id, origin;
    struct Capture *capture;
    int invalid;
};

typedef struct { unsigned value, initial, flags; CUgraph graph; int taken; } Condition;
Condition *graph_condition(CUgraphConditionalHandle handle); /* NULL if there is none */

CUgraph graph_new(void);
CUgraph graph_clone(CUgraph graph);
void graph_destroy(CUgraph graph);
int graph_has(CUgraph graph, CUgraphNodeType type); /* at any depth */
int graph_has_memory_nodes(CUgraph graph);
int graph_is_single(CUgraph graph);                      /* whether it can be neither cloned nor instantiated twice */
CUgraphNode graph_find_clone(CUgraph clone, CUgraphNode original); /* at any depth */
CUresult graph_check_nodes(CUgraph graph, const CUgraphNode *nodes, size_t count);
CUgraphNode graph_add(CUgraph graph, const CUgraphNode *dependencies, size_t count, Task *task);
CUresult graph_add_node(CUgraphNode *node, CUgraph graph, const CUgraphNode *dependencies, size_t count,
                        CUgraphNodeParams *parameters);

Task *task_new(CUgraphNodeType type, Work run, const void *data, size_t size);
CUresult task_from(Task **task, CUgraphNodeParams *parameters); /* checks them */
CUresult task_of_kernel(Task **task, const CUDA_KERNEL_NODE_PARAMS_v3 *kernel);
Task *task_clone(const Task *task);
void task_free(Task *task);
void task_give(CUgraphNode node, Task *task); /* in place of the node's own */
char *copy_operand(const CUDA_MEMCPY3D *copy, int source);

CUresult graph_memory_reserve(CUDA_MEM_ALLOC_NODE_PARAMS_v2 *allocation);
CUresult graph_memory_claim(CUdeviceptr address); /* for a free node */
size_t graph_memory_room(CUdeviceptr address);    /* the bytes from there to the end, or 0 */
int graph_memory_is_live(CUdeviceptr address);
void graph_memory_set_live(CUdeviceptr address, int live);

/* The forms that the calls for one type of node take. */
#define NODE_PARAMS(kind, ...) (&(CUgraphNodeParams){.type = CU_GRAPH_NODE_TYPE_##kind, __VA_ARGS__})
#define KERNEL_PARAMS(p) NODE_PARAMS(KERNEL, .kernel = *(const CUDA_KERNEL_NODE_PARAMS_v3 *)(p))
#define COPY_PARAMS(p, context) NODE_PARAMS(MEMCPY, .memcpy = {.copyCtx = (context), .copyParams = *(p)})
#define FILL_PARAMS(p, context) \
    NODE_PARAMS(MEMSET, .memset = {(p)->dst, (p)->pitch, (p)->value, (p)->elementSize, (p)->width, (p)->height, \
                context})
#define HOST_PARAMS(p) NODE_PARAMS(HOST, .host = {(p)->fn, (p)->userData})

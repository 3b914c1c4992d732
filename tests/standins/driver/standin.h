/* A small stateful libcuda for tests. Device memory is host memory, and work runs as soon as it is submitted. */
#pragma once

#include <cuda.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#define DEVICE_COUNT 2
#define DEVICE_MEMORY (1ull << 30)

#define TRY(call) do { CUresult status_ = (call); if (status_) return status_; } while (0)
#define REQUIRE(condition, status) do { if (!(condition)) return (status); } while (0)

/* Every entry point starts with ENTER(): it counts the call, fails it if a test asked, and requires cuInit. */
typedef struct Entry { const char *name; long calls; int listed; struct Entry *next; } Entry;
CUresult standin_enter(Entry *entry, int needs_init);
#define ENTER_AS(needs_init) static Entry entry_ = {__func__}; TRY(standin_enter(&entry_, needs_init))
#define ENTER() ENTER_AS(1)

/* Handles. Their memory is recycled but never freed, so a stale one can be recognised. One size for each kind. */
typedef enum {
    KIND_CONTEXT, KIND_STREAM, KIND_EVENT, KIND_POOL, KIND_ALLOCATION, KIND_GRAPH, KIND_GRAPH_EXEC, KIND_USER_OBJECT,
    KIND_MODULE, KIND_LIBRARY, KIND_KERNEL, KIND_LINKER, KIND_GRAPH_NODE, KIND_RESERVATION, KIND_PHYSICAL,
    KIND_MAPPING, KIND_ARRAY, KIND_MIPMAP, KIND_TEXTURE, KIND_SURFACE, KIND_GREEN_CONTEXT, KIND_GRAPHICS, KIND_COUNT
} Kind;
void *standin_new(Kind kind, size_t size); /* zeroed */
int standin_is(const void *handle, Kind kind);
void standin_delete(void *handle);
void *standin_next(Kind kind, void *previous); /* walks the live handles, from NULL to NULL */

/* One recursive lock for all shared state. */
void standin_lock(void);
void standin_unlock(void);

struct CUctx_st { CUdevice device; int retained; };
CUcontext standin_current_context(void); /* NULL if there is none */

/* Runs `run(data)` now or, while the stream is capturing, records it in the graph with a copy of `data`. */
typedef void (*Work)(void *data);
CUresult standin_submit(CUstream stream, Work run, const void *data, size_t size);

/* What cudaGraphSetConditional does in a kernel. */
void standin_set_condition(CUgraphConditionalHandle handle, unsigned value);

/* Shared by the stream, memory and graph files. */
struct CUstream_st { CUcontext context; unsigned flags; int priority; CUgraph capture; int joined; };
CUresult standin_resolve_stream(CUstream *stream); /* checks it, and replaces a default stream by the context's */
CUresult standin_record(CUstream stream, Work run, const void *data, size_t size);
CUresult standin_forbid_capture(CUstream stream); /* invalidates the capture in progress, if any */
void standin_abandon_capture(CUstream stream);
void standin_call_on_thread(CUhostFn function, void *data);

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

/* Every entry point starts with ENTER(): it counts the call, fails it if a test asked, requires cuInit, and
   applies the tables of refusals.c. */
typedef struct Entry {
    const char *name;
    long calls;
    int listed, allowed_in_callbacks, unsafe_in_captures;
    struct Entry *next;
} Entry;
int standin_names(const char *symbol, const char *name); /* with or without a _vN suffix */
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

struct CUctx_st { CUdevice device; int retained, destroyed; unsigned long long id; CUgreenCtx green; };
CUcontext standin_new_context(CUdevice device);
void standin_end_context(CUcontext context); /* with its streams, events and memory */
void standin_end_streams(CUcontext context);
CUcontext standin_current_context(void); /* NULL if there is none */

/* Runs `run(data)` now or, while the stream is capturing, records it in the graph with a copy of `data`. */
typedef void (*Work)(void *data);
CUresult standin_submit(CUstream stream, Work run, const void *data, size_t size);

/* What cudaGraphSetConditional does in a kernel. */
void standin_set_condition(CUgraphConditionalHandle handle, unsigned value);

/* Shared by the stream, memory and graph files. */
struct CUstream_st {
    CUcontext context;
    unsigned flags;
    int priority;
    CUgraph capture;
    CUstreamCaptureMode mode; /* and the thread, of the capture that it last began */
    unsigned long thread;
};
CUresult standin_resolve_stream(CUstream *stream); /* checks it, and replaces a default stream by the context's */
CUresult standin_record(CUstream stream, Work run, const void *data, size_t size);
CUresult standin_forbid_capture(CUstream stream); /* invalidates the capture in progress, if any */
void standin_abandon_capture(CUstream stream);
unsigned standin_event_flags(CUevent event);
void standin_mark_event(CUevent event); /* as a record node does */
void standin_call_on_thread(CUhostFn function, void *data);

/* refusals.c. Each of the checks spoils the captures that it fails for. */
extern __thread int standin_in_callback;
void standin_classify(Entry *entry);
void standin_note_capture(CUstream stream, CUstreamCaptureMode mode); /* after it begins */
CUresult standin_unsafe_call(void); /* for a call that is unsafe unless it is captured, such as cuMemFreeAsync */
CUresult standin_wait_for_context(void);
CUresult standin_use_legacy_stream(int only_asking);

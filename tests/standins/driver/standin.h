/* A small stateful libcuda for tests. Device memory is host memory, and work runs as soon as it is submitted.
   order.h tracks which work could still be running on a real GPU. */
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
const char *standin_current_call(void); /* the one that this thread last entered */
void standin_set_current_call(const char *name);
#define ENTER_AS(needs_init) static Entry entry_ = {__func__}; TRY(standin_enter(&entry_, needs_init))
#define ENTER() ENTER_AS(1)

/* Handles. Their memory is recycled but never freed, so a stale one can be recognised. One size for each kind. */
typedef enum {
    KIND_CONTEXT, KIND_STREAM, KIND_EVENT, KIND_POOL, KIND_ALLOCATION, KIND_GRAPH, KIND_GRAPH_EXEC, KIND_USER_OBJECT,
    KIND_MODULE, KIND_LIBRARY, KIND_KERNEL, KIND_LINKER, KIND_GRAPH_NODE, KIND_RESERVATION, KIND_PHYSICAL,
    KIND_MAPPING, KIND_ARRAY, KIND_MIPMAP, KIND_TEXTURE, KIND_SURFACE, KIND_GREEN_CONTEXT, KIND_GRAPHICS,
    KIND_DEFAULT_STREAM, KIND_COUNT
} Kind;
void *standin_new(Kind kind, size_t size); /* zeroed */
int standin_is(const void *handle, Kind kind);
int standin_was(const void *handle, Kind kind); /* whether it is one that has been deleted */
void standin_delete(void *handle);
void *standin_next(Kind kind, void *previous); /* walks the live handles, from NULL to NULL */

/* One recursive lock for all shared state. */
void standin_lock(void);
void standin_unlock(void);

typedef struct { uint64_t *ticks; unsigned count; } Clock; /* see order.c */

struct CUctx_st {
    CUdevice device;
    int retained, destroyed;
    unsigned long long id;
    CUgreenCtx green;
    CUstream legacy;
    Clock work, blocking_work; /* of all its streams, and of those that the legacy stream waits for */
    Clock awaited;             /* by cuCtxWaitEvent */
};
CUcontext standin_primary_context(CUdevice device); /* NULL if it was never retained */
int standin_attribute(CUdevice_attribute attribute, CUdevice device);
#define ATTRIBUTE_OF(device, name) standin_attribute(CU_DEVICE_ATTRIBUTE_##name, device)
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
    unsigned long default_of; /* the thread, if this is a per-thread stream */
    unsigned long long id;
    Clock clock;
    unsigned lane, has_lane;
};
CUstream standin_next_stream(CUstream previous); /* as standin_next(), with the default streams too */
CUresult standin_resolve_stream(CUstream *stream); /* checks it, and replaces a default stream by the context's */
CUresult standin_record(CUstream stream, Work run, const void *data, size_t size);
CUresult standin_forbid_capture(CUstream stream); /* invalidates the capture in progress, if any */
void standin_abandon_capture(CUstream stream);
unsigned standin_event_flags(CUevent event);
Clock *standin_event_clock(CUevent event);
void standin_mark_event(CUevent event); /* as a record node does */
void standin_call_on_thread(CUhostFn function, void *data);
void standin_call_in_order(CUhostFn function, void *data); /* as the running piece of work */

/* refusals.c. Each of the checks spoils the captures that it fails for. */
extern __thread int standin_in_callback;
void standin_classify(Entry *entry);
void standin_note_capture(CUstream stream, CUstreamCaptureMode mode); /* after it begins */
CUresult standin_unsafe_call(void); /* for a call that is unsafe unless it is captured, such as cuMemFreeAsync */
CUresult standin_use_whole_context(CUcontext context);
CUresult standin_use_legacy_stream(int only_asking);

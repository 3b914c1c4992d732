/* Streams, events and host functions. */
#include "graphs.h"
#include "order.h"

#include <pthread.h>
#include <time.h>

#define REQUIRE_EVENT(event) REQUIRE(standin_is(event, KIND_EVENT), CUDA_ERROR_INVALID_HANDLE)

struct CUevent_st { CUcontext context; unsigned flags; int recorded, captured; double time; Clock clock; };

static CUstream new_stream(Kind kind, CUcontext context) {
    static unsigned long long last_id;
    CUstream stream = standin_new(kind, sizeof *stream);
    stream->context = context;
    stream->id = __atomic_add_fetch(&last_id, 1, __ATOMIC_SEQ_CST);
    return stream;
}

/* The legacy stream, or that of a thread. */
static CUstream default_stream(CUcontext context, unsigned long thread) {
    if (!thread && context->legacy) return context->legacy;
    standin_lock();
    CUstream stream = NULL;
    while ((stream = standin_next(KIND_DEFAULT_STREAM, stream)))
        if (stream->context == context && stream->default_of == thread) break;
    if (!stream) (stream = new_stream(KIND_DEFAULT_STREAM, context))->default_of = thread;
    if (!thread) context->legacy = stream;
    standin_unlock();
    return stream;
}

CUstream standin_next_stream(CUstream previous) {
    if (standin_is(previous, KIND_DEFAULT_STREAM) || standin_was(previous, KIND_DEFAULT_STREAM))
        return standin_next(KIND_DEFAULT_STREAM, previous);
    return standin_next(KIND_STREAM, previous) ?: standin_next(KIND_DEFAULT_STREAM, NULL);
}

CUresult standin_resolve_stream(CUstream *stream) {
    if ((uintptr_t)*stream > (uintptr_t)CU_STREAM_PER_THREAD) {
        if (standin_is(*stream, KIND_STREAM) || standin_is(*stream, KIND_DEFAULT_STREAM)) return CUDA_SUCCESS;
        if (standin_was(*stream, KIND_STREAM))
            standin_fault("destroyed stream: %s is given %#llx, which may crash the driver", standin_current_call(),
                          (CUdeviceptr)*stream);
        return CUDA_ERROR_INVALID_HANDLE;
    }
    REQUIRE(!standin_in_callback, CUDA_ERROR_NOT_PERMITTED);
    CUcontext context = standin_current_context();
    REQUIRE(context, CUDA_ERROR_INVALID_CONTEXT);
    REQUIRE(!context->destroyed, CUDA_ERROR_CONTEXT_IS_DESTROYED);
    *stream = default_stream(context, *stream == CU_STREAM_PER_THREAD ? (unsigned long)pthread_self() : 0);
    return CUDA_SUCCESS;
}

/* For a call that queues work or waits for it, which on the legacy stream involves all blocking streams. */
static CUresult use_stream(CUstream *stream) {
    TRY(standin_resolve_stream(stream));
    return *stream == (*stream)->context->legacy ? standin_use_legacy_stream(0) : CUDA_SUCCESS;
}

int standin_captures(CUstream *stream) {
    CUstream resolved = *stream;
    if (standin_resolve_stream(&resolved) || !resolved->capture) return 0;
    *stream = resolved;
    return 1;
}

CUresult standin_submit(CUstream stream, Work run, const void *data, size_t size) {
    TRY(use_stream(&stream));
    if (stream->capture) return standin_record(stream, run, data, size);
    Running running;
    order_begin(&running, stream);
    run((void *)data);
    order_end(&running, NULL);
    return CUDA_SUCCESS;
}

static CUresult create_stream(CUstream *stream, unsigned flags, int priority) {
    REQUIRE(standin_current_context(), CUDA_ERROR_INVALID_CONTEXT);
    REQUIRE(!standin_current_context()->destroyed, CUDA_ERROR_CONTEXT_IS_DESTROYED);
    REQUIRE(flags <= CU_STREAM_NON_BLOCKING, CUDA_ERROR_INVALID_VALUE);
    *stream = new_stream(KIND_STREAM, standin_current_context());
    (*stream)->flags = flags;
    (*stream)->priority = priority;
    return CUDA_SUCCESS;
}

CUresult cuStreamCreate(CUstream *stream, unsigned flags) {
    ENTER();
    return create_stream(stream, flags, 0);
}

CUresult cuStreamCreateWithPriority(CUstream *stream, unsigned flags, int priority) {
    ENTER();
    return create_stream(stream, flags, priority > 0 ? 0 : priority < -5 ? -5 : priority);
}

static void destroy_stream(CUstream stream) {
    if (stream->capture) standin_abandon_capture(stream);
    order_forget_stream(stream);
    standin_delete(stream);
}

static void destroy_event(CUevent event) {
    standin_capture_record(NULL, event);
    clock_clear(&event->clock);
    standin_delete(event);
}

CUresult cuStreamDestroy(CUstream stream) {
    ENTER();
    REQUIRE((uintptr_t)stream > (uintptr_t)CU_STREAM_PER_THREAD, CUDA_ERROR_INVALID_HANDLE);
    TRY(standin_resolve_stream(&stream));
    destroy_stream(stream);
    return CUDA_SUCCESS;
}

void standin_end_streams(CUcontext context) {
    for (CUstream stream = NULL; (stream = standin_next_stream(stream));)
        if (stream->context == context) destroy_stream(stream);
    for (CUevent event = NULL; (event = standin_next(KIND_EVENT, event));)
        if (event->context == context) destroy_event(event);
    context->legacy = NULL;
    clock_clear(&context->work), clock_clear(&context->blocking_work), clock_clear(&context->awaited);
}

CUresult cuStreamGetId(CUstream stream, unsigned long long *id) {
    ENTER();
    TRY(standin_resolve_stream(&stream));
    TRY(standin_forbid_capture(stream));
    *id = stream->id;
    return CUDA_SUCCESS;
}

CUresult cuStreamGetFlags(CUstream stream, unsigned *flags) {
    ENTER();
    TRY(standin_resolve_stream(&stream));
    TRY(standin_forbid_capture(stream));
    *flags = stream->flags;
    return CUDA_SUCCESS;
}

CUresult cuStreamGetPriority(CUstream stream, int *priority) {
    ENTER();
    TRY(standin_resolve_stream(&stream));
    *priority = stream->priority;
    return CUDA_SUCCESS;
}

CUresult cuStreamGetCtx(CUstream stream, CUcontext *context) {
    ENTER();
    TRY(standin_resolve_stream(&stream));
    REQUIRE(STANDIN_VERSION >= 13000 || !stream->context->green || !standin_is(stream, KIND_STREAM), CUDA_ERROR_NOT_SUPPORTED);
    *context = stream->context;
    return CUDA_SUCCESS;
}

#if STANDIN_VERSION >= 12050
CUresult cuStreamGetCtx_v2(CUstream stream, CUcontext *context, CUgreenCtx *green) {
    ENTER();
    TRY(standin_resolve_stream(&stream));
    *context = stream->context->green ? standin_primary_context(stream->context->device) : stream->context;
    if (green) *green = stream->context->green;
    return CUDA_SUCCESS;
}
#endif

#if STANDIN_VERSION >= 12080
CUresult cuStreamGetDevice(CUstream stream, CUdevice *device) {
    ENTER();
    TRY(standin_resolve_stream(&stream));
    TRY(standin_forbid_capture(stream));
    *device = stream->context->device;
    return CUDA_SUCCESS;
}
#endif

CUresult cuStreamQuery(CUstream stream) {
    ENTER();
    TRY(use_stream(&stream));
    TRY(standin_forbid_capture(stream));
    return order_query(order_pending(stream));
}

CUresult cuStreamSynchronize(CUstream stream) {
    ENTER();
    TRY(use_stream(&stream));
    TRY(standin_forbid_capture(stream));
    return order_host_wait(order_pending(stream));
}

CUresult cuStreamWaitEvent(CUstream stream, CUevent event, unsigned flags) {
    ENTER();
    TRY(use_stream(&stream));
    REQUIRE_EVENT(event);
    if (flags == CU_EVENT_WAIT_EXTERNAL) return standin_capture_event_node(stream, event, CU_GRAPH_NODE_TYPE_WAIT_EVENT);
    if (event->captured) return standin_capture_wait(stream, event);
    if (!stream->capture) order_wait(stream, &event->clock);
    else if (event->recorded) return standin_spoil(stream->capture, CUDA_ERROR_STREAM_CAPTURE_ISOLATION);
    return CUDA_SUCCESS;
}

CUresult cuEventCreate(CUevent *event, unsigned flags) {
    ENTER();
    REQUIRE(standin_current_context(), CUDA_ERROR_INVALID_CONTEXT);
    REQUIRE(!standin_current_context()->destroyed, CUDA_ERROR_CONTEXT_IS_DESTROYED);
    REQUIRE(flags < 8, CUDA_ERROR_INVALID_VALUE);
    REQUIRE(!(flags & CU_EVENT_INTERPROCESS) || flags & CU_EVENT_DISABLE_TIMING, CUDA_ERROR_INVALID_VALUE);
    *event = standin_new(KIND_EVENT, sizeof **event);
    **event = (struct CUevent_st){standin_current_context(), flags};
    return CUDA_SUCCESS;
}

unsigned standin_event_flags(CUevent event) { return event->flags; }

Clock *standin_event_clock(CUevent event) { return &event->clock; }

CUresult cuEventDestroy(CUevent event) {
    ENTER();
    REQUIRE_EVENT(event);
    destroy_event(event);
    return CUDA_SUCCESS;
}

void standin_mark_event(CUevent event) {
    if (!standin_is(event, KIND_EVENT)) abort(); /* The driver would write to freed memory. */
    if (!(event->flags & CU_EVENT_DISABLE_TIMING)) {
        struct timespec now;
        clock_gettime(CLOCK_MONOTONIC, &now);
        event->time = now.tv_sec * 1e3 + now.tv_nsec / 1e6;
    }
    event->recorded = 1;
    event->captured = 0;
}

static CUresult record_event(CUevent event, CUstream stream, unsigned flags) {
    TRY(use_stream(&stream));
    REQUIRE_EVENT(event);
    REQUIRE(event->context == stream->context, CUDA_ERROR_INVALID_HANDLE);
    if (flags == CU_EVENT_RECORD_EXTERNAL) return standin_capture_event_node(stream, event, CU_GRAPH_NODE_TYPE_EVENT_RECORD);
    standin_mark_event(event);
    if ((event->captured = stream->capture != NULL)) clock_clear(&event->clock);
    else order_record(&event->clock, stream);
    return standin_capture_record(stream, event);
}

CUresult cuEventRecord(CUevent event, CUstream stream) { ENTER(); return record_event(event, stream, 0); }
CUresult cuEventRecordWithFlags(CUevent event, CUstream stream, unsigned flags) { ENTER(); return record_event(event, stream, flags); }

#if STANDIN_VERSION >= 12050
CUresult cuCtxRecordEvent(CUcontext context, CUevent event) {
    ENTER();
    REQUIRE(standin_is(context, KIND_CONTEXT), CUDA_ERROR_INVALID_CONTEXT);
    REQUIRE_EVENT(event);
    REQUIRE(event->context == context, CUDA_ERROR_INVALID_HANDLE);
    TRY(standin_use_whole_context(context));
    standin_mark_event(event);
    clock_clear(&event->clock);
    clock_join(&event->clock, &context->work);
    return standin_capture_record(NULL, event);
}

CUresult cuCtxWaitEvent(CUcontext context, CUevent event) {
    ENTER();
    REQUIRE(standin_is(context, KIND_CONTEXT), CUDA_ERROR_INVALID_CONTEXT);
    REQUIRE_EVENT(event);
    TRY(standin_use_whole_context(context));
    clock_join(&context->awaited, &event->clock);
    return CUDA_SUCCESS;
}
#endif

/* The host cannot ask about an event that was last recorded in a capture, even once that has ended. */
static CUresult check_for_host(CUevent event) {
    REQUIRE_EVENT(event);
    if (!event->captured) return standin_unsafe_call();
    CUgraph capture = standin_capture_of(event);
    return standin_spoil(capture, capture ? CUDA_ERROR_CAPTURED_EVENT : CUDA_ERROR_INVALID_VALUE);
}

CUresult cuEventQuery(CUevent event) {
    ENTER();
    TRY(check_for_host(event));
    return event->recorded ? order_query(&event->clock) : CUDA_SUCCESS;
}

CUresult cuEventSynchronize(CUevent event) {
    ENTER();
    TRY(check_for_host(event));
    return order_host_wait(&event->clock);
}

#undef cuEventElapsedTime
CUresult cuEventElapsedTime(float *milliseconds, CUevent start, CUevent end) {
    ENTER();
    REQUIRE_EVENT(start);
    REQUIRE_EVENT(end);
    REQUIRE(start->recorded && end->recorded, CUDA_ERROR_INVALID_HANDLE);
    REQUIRE(!((start->flags | end->flags) & CU_EVENT_DISABLE_TIMING), CUDA_ERROR_INVALID_HANDLE);
    REQUIRE(!start->captured && !end->captured, CUDA_ERROR_CAPTURED_EVENT);
    REQUIRE(start->context == end->context, CUDA_ERROR_INVALID_HANDLE);
    TRY(order_query(&start->clock));
    TRY(order_query(&end->clock));
    *milliseconds = end->time - start->time;
    return CUDA_SUCCESS;
}

#if STANDIN_VERSION >= 12080
CUresult cuEventElapsedTime_v2(float *milliseconds, CUevent start, CUevent end) {
    return cuEventElapsedTime(milliseconds, start, end);
}
#endif

typedef struct { CUhostFn function; void *data; } HostCall;

static void *thread_main(void *argument) {
    HostCall *call = argument;
    standin_in_callback = 1;
    call->function(call->data);
    return NULL;
}

/* Like the driver, call back from a thread that Python did not start. */
void standin_call_on_thread(CUhostFn function, void *data) {
    pthread_t thread;
    HostCall call = {function, data};
    if (pthread_create(&thread, NULL, thread_main, &call)) abort();
    pthread_join(thread, NULL);
}

void standin_call_in_order(CUhostFn function, void *data) {
    order_when_done(order_running() ? &order_running()->clock : NULL, standin_call_on_thread, function, data);
}

static void run_host_call(void *argument) {
    HostCall *call = argument;
    standin_call_in_order(call->function, call->data);
}

CUresult cuLaunchHostFunc(CUstream stream, CUhostFn function, void *data) {
    ENTER();
    REQUIRE(function, CUDA_ERROR_INVALID_VALUE);
    if (standin_captures(&stream)) return standin_capture_host(stream, function, data);
    return standin_submit(stream, run_host_call, &(HostCall){function, data}, sizeof(HostCall));
}

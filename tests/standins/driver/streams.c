/* Streams, events and host functions. */
#include "graphs.h"

#include <pthread.h>
#include <time.h>

#define REQUIRE_EVENT(event) REQUIRE(standin_is(event, KIND_EVENT), CUDA_ERROR_INVALID_HANDLE)

struct CUevent_st { CUcontext context; unsigned flags; int recorded; double time; };

int standin_busy; /* set by tests: queries report unfinished work */
static __thread struct CUstream_st default_stream;

CUresult standin_resolve_stream(CUstream *stream) {
    if ((uintptr_t)*stream > (uintptr_t)CU_STREAM_PER_THREAD)
        return standin_is(*stream, KIND_STREAM) ? CUDA_SUCCESS : CUDA_ERROR_INVALID_HANDLE;
    REQUIRE(!standin_in_callback, CUDA_ERROR_NOT_PERMITTED);
    default_stream.context = standin_current_context();
    *stream = &default_stream;
    REQUIRE(default_stream.context, CUDA_ERROR_INVALID_CONTEXT);
    return default_stream.context->destroyed ? CUDA_ERROR_CONTEXT_IS_DESTROYED : CUDA_SUCCESS;
}

int standin_captures(CUstream *stream) {
    CUstream resolved = *stream;
    if (standin_resolve_stream(&resolved) || !resolved->capture) return 0;
    *stream = resolved;
    return 1;
}

CUresult standin_submit(CUstream stream, Work run, const void *data, size_t size) {
    if ((uintptr_t)stream <= (uintptr_t)CU_STREAM_LEGACY) TRY(standin_use_legacy_stream(0));
    TRY(standin_resolve_stream(&stream));
    if (stream->capture) return standin_record(stream, run, data, size);
    run((void *)data);
    return CUDA_SUCCESS;
}

static CUresult create_stream(CUstream *stream, unsigned flags, int priority) {
    REQUIRE(standin_current_context(), CUDA_ERROR_INVALID_CONTEXT);
    REQUIRE(!standin_current_context()->destroyed, CUDA_ERROR_CONTEXT_IS_DESTROYED);
    REQUIRE(flags <= CU_STREAM_NON_BLOCKING, CUDA_ERROR_INVALID_VALUE);
    *stream = standin_new(KIND_STREAM, sizeof **stream);
    **stream = (struct CUstream_st){standin_current_context(), flags, priority};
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

CUresult cuStreamDestroy(CUstream stream) {
    ENTER();
    REQUIRE(standin_is(stream, KIND_STREAM), CUDA_ERROR_INVALID_HANDLE);
    if (stream->capture) standin_abandon_capture(stream);
    standin_delete(stream);
    return CUDA_SUCCESS;
}

void standin_end_streams(CUcontext context) {
    for (CUstream stream = NULL; (stream = standin_next(KIND_STREAM, stream));)
        if (stream->context == context) cuStreamDestroy(stream);
    for (CUevent event = NULL; (event = standin_next(KIND_EVENT, event));)
        if (event->context == context) standin_delete(event);
}

CUresult cuStreamGetFlags(CUstream stream, unsigned *flags) {
    ENTER();
    TRY(standin_resolve_stream(&stream));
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
    *context = stream->context;
    return CUDA_SUCCESS;
}

CUresult cuStreamQuery(CUstream stream) {
    ENTER();
    TRY(standin_resolve_stream(&stream));
    TRY(standin_forbid_capture(stream));
    return standin_busy ? CUDA_ERROR_NOT_READY : CUDA_SUCCESS;
}

CUresult cuStreamSynchronize(CUstream stream) {
    ENTER();
    TRY(standin_resolve_stream(&stream));
    return standin_forbid_capture(stream);
}

CUresult cuStreamWaitEvent(CUstream stream, CUevent event, unsigned flags) {
    ENTER();
    TRY(standin_resolve_stream(&stream));
    REQUIRE_EVENT(event);
    return standin_capture_wait(stream, event);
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

CUresult cuEventDestroy(CUevent event) {
    ENTER();
    REQUIRE_EVENT(event);
    standin_capture_record(NULL, event);
    standin_delete(event);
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
}

CUresult cuEventRecord(CUevent event, CUstream stream) {
    ENTER();
    TRY(standin_resolve_stream(&stream));
    REQUIRE_EVENT(event);
    REQUIRE(event->context == stream->context, CUDA_ERROR_INVALID_HANDLE);
    standin_mark_event(event);
    return standin_capture_record(stream, event);
}

CUresult cuEventQuery(CUevent event) {
    ENTER();
    REQUIRE_EVENT(event);
    return standin_busy && event->recorded ? CUDA_ERROR_NOT_READY : CUDA_SUCCESS;
}

CUresult cuEventSynchronize(CUevent event) {
    ENTER();
    REQUIRE_EVENT(event);
    return CUDA_SUCCESS;
}

#undef cuEventElapsedTime
CUresult cuEventElapsedTime(float *milliseconds, CUevent start, CUevent end) {
    ENTER();
    REQUIRE_EVENT(start);
    REQUIRE_EVENT(end);
    REQUIRE(start->recorded && end->recorded, CUDA_ERROR_INVALID_HANDLE);
    REQUIRE(!((start->flags | end->flags) & CU_EVENT_DISABLE_TIMING), CUDA_ERROR_INVALID_HANDLE);
    REQUIRE(!standin_busy, CUDA_ERROR_NOT_READY);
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

static void run_host_call(void *argument) {
    HostCall *call = argument;
    standin_call_on_thread(call->function, call->data);
}

CUresult cuLaunchHostFunc(CUstream stream, CUhostFn function, void *data) {
    ENTER();
    REQUIRE(function, CUDA_ERROR_INVALID_VALUE);
    if (standin_captures(&stream)) return standin_capture_host(stream, function, data);
    return standin_submit(stream, run_host_call, &(HostCall){function, data}, sizeof(HostCall));
}

/* What the real driver refuses on its callback threads and during captures, as measured on driver 580. */
#include "graphs.h"

#include <pthread.h>

__thread int standin_in_callback;
static __thread CUstreamCaptureMode thread_mode;

static const char *const allowed_in_callbacks[] = {
    "cuDriverGetVersion", "cuEventDestroy", "cuEventQuery", "cuEventSynchronize", "cuStreamDestroy",
    "cuStreamIsCapturing", "cuStreamQuery", "cuStreamSynchronize", "cuThreadExchangeStreamCaptureMode", NULL,
};
static const char *const unsafe_in_captures[] = {
    "cuArrayDestroy", "cuGraphExecDestroy", "cuGraphInstantiateWithFlags",
    "cuGraphInstantiateWithParams", "cuMemAlloc", "cuMemAllocHost", "cuMemFree", "cuMemFreeHost", "cuMemHostAlloc",
    "cuMemPoolCreate", "cuMemPoolDestroy", "cuMemPoolGetAttribute", "cuMemPoolSetAttribute", "cuMemPoolTrimTo",
    "cuStreamQuery", "cuStreamSynchronize", NULL,
};

static int among(const char *symbol, const char *const *list) {
    for (; *list; list++)
        if (standin_names(symbol, *list)) return 1;
    return 0;
}

void standin_classify(Entry *entry) {
    entry->allowed_in_callbacks = among(entry->name, allowed_in_callbacks);
    entry->unsafe_in_captures = among(entry->name, unsafe_in_captures);
}

/* Spoils every capture that `affects` picks, and says whether there was one. */
static int spoil(int (*affects)(CUstream, CUcontext), CUcontext context) {
    int spoilt = 0;
    if (!standin_any_capture()) return 0;
    standin_lock();
    for (CUstream stream = NULL; (stream = standin_next_stream(stream));)
        if (stream->capture && affects(stream, context)) spoilt |= standin_forbid_capture(stream);
    standin_unlock();
    return spoilt;
}

static int restricts_this_thread(CUstream stream, CUcontext unused) {
    if (!stream->thread || stream->mode == CU_STREAM_CAPTURE_MODE_RELAXED) return 0;
    if (stream->thread == pthread_self()) return 1;
    return stream->mode == CU_STREAM_CAPTURE_MODE_GLOBAL && thread_mode == CU_STREAM_CAPTURE_MODE_GLOBAL;
}

CUresult standin_unsafe_call(void) {
    if (thread_mode == CU_STREAM_CAPTURE_MODE_RELAXED) return CUDA_SUCCESS;
    return spoil(restricts_this_thread, NULL) ? CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED : CUDA_SUCCESS;
}

static int is_in(CUstream stream, CUcontext context) { return stream->context == context; }

CUresult standin_use_whole_context(CUcontext context) {
    return spoil(is_in, context) ? CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED : CUDA_SUCCESS;
}

static int blocks_in(CUstream stream, CUcontext context) {
    return is_in(stream, context) && !(stream->flags & CU_STREAM_NON_BLOCKING);
}

CUresult standin_use_legacy_stream(int only_asking) {
    CUcontext context = standin_current_context();
    if (!only_asking) return spoil(blocks_in, context) ? CUDA_ERROR_STREAM_CAPTURE_IMPLICIT : CUDA_SUCCESS;
    for (CUstream stream = NULL; standin_any_capture() && (stream = standin_next_stream(stream));)
        REQUIRE(!stream->capture || !blocks_in(stream, context), CUDA_ERROR_STREAM_CAPTURE_IMPLICIT);
    return CUDA_SUCCESS;
}

void standin_note_capture(CUstream stream, CUstreamCaptureMode mode) {
    stream->mode = mode;
    stream->thread = pthread_self();
}

CUresult cuThreadExchangeStreamCaptureMode(CUstreamCaptureMode *mode) {
    ENTER();
    REQUIRE(mode && *mode <= CU_STREAM_CAPTURE_MODE_RELAXED, CUDA_ERROR_INVALID_VALUE);
    CUstreamCaptureMode previous = thread_mode;
    thread_mode = *mode;
    *mode = previous;
    return CUDA_SUCCESS;
}

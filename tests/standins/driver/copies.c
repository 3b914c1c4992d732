/* Copies of rows, batches of copies, and the model of core's strided copy kernel. */
#include "memory.h"

/* Whether a copy may touch these bytes. Plain host memory always passes, since the driver cannot know its size. */
int standin_can_reach(CUdeviceptr start, size_t size) {
    const Allocation *allocation = standin_find(start);
    while (allocation) {
        CUdeviceptr end = (CUdeviceptr)allocation->start + allocation->size;
        if (size <= end - start) return 1;
        if (!allocation->joins || !(allocation = standin_find(end)) || !allocation->joins) return 0;
    }
    return start || !size;
}

typedef struct { char *target, *source; size_t target_pitch, source_pitch, width, height; } Rows;

static void run_rows(void *data) {
    Rows *rows = data;
    for (size_t y = 0; y < rows->height; y++)
        memmove(rows->target + y * rows->target_pitch, rows->source + y * rows->source_pitch, rows->width);
}

#define FIRST_ROW(copy, side) \
    ((copy->side##MemoryType == CU_MEMORYTYPE_HOST ? (char *)copy->side##Host : (char *)copy->side##Device) + \
     copy->side##Y * copy->side##Pitch + copy->side##XInBytes)

CUresult cuMemcpy2DAsync(const CUDA_MEMCPY2D *copy, CUstream stream) {
    ENTER();
    REQUIRE(copy && copy->srcMemoryType && copy->dstMemoryType, CUDA_ERROR_INVALID_VALUE);
    REQUIRE(copy->srcMemoryType != CU_MEMORYTYPE_ARRAY && copy->dstMemoryType != CU_MEMORYTYPE_ARRAY,
            CUDA_ERROR_NOT_SUPPORTED);
    size_t width = copy->WidthInBytes, height = copy->Height;
    if (!width || !height) return CUDA_SUCCESS;
    /* A pitch of 0 stands for the width, so it repeats no row. */
    Rows rows = {FIRST_ROW(copy, dst), FIRST_ROW(copy, src), copy->dstPitch ?: width, copy->srcPitch ?: width, width, height};
    REQUIRE(rows.target_pitch >= width && rows.source_pitch >= width, CUDA_ERROR_INVALID_VALUE);
    REQUIRE(standin_can_reach((CUdeviceptr)rows.target, (height - 1) * rows.target_pitch + width) &&
            standin_can_reach((CUdeviceptr)rows.source, (height - 1) * rows.source_pitch + width),
            CUDA_ERROR_INVALID_VALUE);
    return standin_submit(stream, run_rows, &rows, sizeof rows);
}

#if STANDIN_VERSION >= 13000
CUmemcpyAttributes standin_batch_attributes[8]; /* for tests: what applied to each of the last batch's first copies */

CUresult cuMemcpyBatchAsync(CUdeviceptr *targets, CUdeviceptr *sources, size_t *sizes, size_t count,
                            CUmemcpyAttributes *attributes, size_t *starts, size_t runs, CUstream stream) {
    ENTER();
    REQUIRE(stream && stream != CU_STREAM_LEGACY && count && runs && runs <= count && !*starts, CUDA_ERROR_INVALID_VALUE);
    TRY(standin_resolve_stream(&stream));
    TRY(standin_forbid_capture(stream));
    for (size_t i = 0, run = 0; i < count; i++) {
        if (run + 1 < runs && starts[run + 1] == i) run++;
        REQUIRE(sizes[i] && attributes[run].srcAccessOrder, CUDA_ERROR_INVALID_VALUE);
        REQUIRE(standin_can_reach(targets[i], sizes[i]) && standin_can_reach(sources[i], sizes[i]), CUDA_ERROR_INVALID_VALUE);
        if (i < 8) standin_batch_attributes[i] = attributes[run];
    }
    for (size_t i = 0; i < count; i++) memmove((void *)targets[i], (void *)sources[i], sizes[i]);
    return CUDA_SUCCESS;
}
#endif

/* What purecuda/core/utils/_copy_kernel.py does. Where the GPU would fault, this aborts. */
void standin_strided_copy(const void *arguments) {
    const struct { char *target, *source; int64_t count, unit, ndim, axes[32][3]; } *job = arguments;
    for (int64_t index = job->count - 1; index >= 0; index--) { /* Backwards, since threads run in no order. */
        char *to = job->target, *from = job->source;
        for (int64_t axis = 0, rest = index; axis < job->ndim; rest /= job->axes[axis++][0]) {
            to += rest % job->axes[axis][0] * job->axes[axis][1];
            from += rest % job->axes[axis][0] * job->axes[axis][2];
        }
        if (((uintptr_t)to | (uintptr_t)from) % job->unit) abort();
        if (!standin_find((CUdeviceptr)to) || !standin_find((CUdeviceptr)from)) abort();
        memcpy(to, from, job->unit);
    }
}

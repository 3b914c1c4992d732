/* Copies of rows and slices, batches of copies, and the model of core's strided copy kernel. */
#include "graphs.h"
#include "memory.h"
#include "textures.h"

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

/* The address of a row at one end of a copy. */
#define ROW(copy, end, y, z) \
    (((copy)->end##MemoryType == CU_MEMORYTYPE_HOST ? (char *)(copy)->end##Host : (char *)(copy)->end##Device) + \
     (((copy)->end##Z + (z)) * (copy)->end##Height + (copy)->end##Y + (y)) * (copy)->end##Pitch + (copy)->end##XInBytes)

/* A pitch or height of 0 stands for the copy's own, so it repeats no row. */
#define CHECK_END(copy, end) do { \
    copy.end##Pitch = copy.end##Pitch ?: copy.WidthInBytes; \
    copy.end##Height = copy.end##Height ?: copy.Height; \
    REQUIRE(copy.end##MemoryType && (copy.Height * copy.Depth == 1 || copy.end##Pitch >= copy.WidthInBytes) && \
            (copy.Depth == 1 || copy.end##Height >= copy.Height), CUDA_ERROR_INVALID_VALUE); \
    char *first = ROW(&copy, end, 0, 0), *last = ROW(&copy, end, copy.Height - 1, copy.Depth - 1); \
    REQUIRE(standin_can_reach((CUdeviceptr)first, last + copy.WidthInBytes - first), CUDA_ERROR_INVALID_VALUE); \
} while (0)

static void run_rows(void *data) {
    const CUDA_MEMCPY3D *copy = data;
    for (size_t z = 0; z < copy->Depth; z++) {
        standin_touch_rows(ROW(copy, src, 0, z), copy->WidthInBytes, copy->srcPitch, copy->Height, READS);
        standin_touch_rows(ROW(copy, dst, 0, z), copy->WidthInBytes, copy->dstPitch, copy->Height, WRITES);
        for (size_t y = 0; y < copy->Height; y++) memmove(ROW(copy, dst, y, z), ROW(copy, src, y, z), copy->WidthInBytes);
    }
}

static CUresult copy_slices(const CUDA_MEMCPY3D *given, CUstream stream, int is_async) {
    REQUIRE(given, CUDA_ERROR_INVALID_VALUE);
    CUDA_MEMCPY3D copy = *given;
    if (!copy.WidthInBytes || !copy.Height || !copy.Depth) return CUDA_SUCCESS;
    TRY(standin_resolve_arrays(&copy));
    CHECK_END(copy, src);
    CHECK_END(copy, dst);
    if (standin_captures(&stream)) return standin_capture_copy(stream, &copy);
    TRY(standin_submit(stream, run_rows, &copy, sizeof copy));
    if (is_async && given->dstMemoryType == CU_MEMORYTYPE_ARRAY) return CUDA_SUCCESS;
    return standin_finish_copy(ROW(&copy, dst, 0, 0), ROW(&copy, src, 0, 0), stream, is_async);
}

#define END_OF(rows, end) \
    .end##XInBytes = rows->end##XInBytes, .end##Y = rows->end##Y, .end##MemoryType = rows->end##MemoryType, \
    .end##Host = rows->end##Host, .end##Device = rows->end##Device, .end##Array = rows->end##Array, \
    .end##Pitch = rows->end##Pitch

static CUresult copy_rows(const CUDA_MEMCPY2D *rows, CUstream stream, int is_async) {
    REQUIRE(rows, CUDA_ERROR_INVALID_VALUE);
    return copy_slices(&(CUDA_MEMCPY3D){END_OF(rows, src), END_OF(rows, dst), .WidthInBytes = rows->WidthInBytes,
                                        .Height = rows->Height, .Depth = 1}, stream, is_async);
}

CUresult cuMemcpy2D(const CUDA_MEMCPY2D *copy) { ENTER(); return copy_rows(copy, NULL, 0); }
CUresult cuMemcpy2DAsync(const CUDA_MEMCPY2D *copy, CUstream stream) { ENTER(); return copy_rows(copy, stream, 1); }
CUresult cuMemcpy3D(const CUDA_MEMCPY3D *copy) { ENTER(); return copy_slices(copy, NULL, 0); }
CUresult cuMemcpy3DAsync(const CUDA_MEMCPY3D *copy, CUstream stream) { ENTER(); return copy_slices(copy, stream, 1); }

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
    Running running;
    order_begin(&running, stream);
    for (size_t i = 0; i < count; i++) {
        standin_touch((void *)sources[i], sizes[i], READS);
        standin_touch((void *)targets[i], sizes[i], WRITES);
        memmove((void *)targets[i], (void *)sources[i], sizes[i]);
    }
    order_end(&running, NULL);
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
        if (index < 128 || index >= job->count - 128) { /* Tracking every element of a large copy would be slow. */
            standin_touch(from, job->unit, READS);
            standin_touch(to, job->unit, WRITES);
        }
        memcpy(to, from, job->unit);
    }
}

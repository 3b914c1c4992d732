/* Allocations, copies and fills. */
#define _GNU_SOURCE
#include "graphs.h"
#include "pools.h"

#include <search.h>
#include <sys/mman.h>

#define REQUIRE_CONTEXT() REQUIRE(standin_current_context(), CUDA_ERROR_INVALID_CONTEXT)

static size_t used[DEVICE_COUNT + 1];
static void *by_address; /* a search tree, so that many live allocations cost little */

/* A GPU has no address below 4 GiB, where malloc's may be. So blocks are mapped, and small ones are kept by size. */
enum { STEP = 256, LARGEST_SMALL = 1 << 16, CHUNK = 1 << 22 };
static void *spare_blocks[LARGEST_SMALL / STEP + 1];

static char *map_bytes(size_t size) { return mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0); }

static void *new_block(size_t size) {
    static char *next, *end;
    if (size > LARGEST_SMALL) return map_bytes(size + STEP);
    size_t steps = (size + STEP - 1) / STEP;
    void **block = spare_blocks[steps];
    if (block) return spare_blocks[steps] = *block, block;
    if ((size_t)(end - next) < (steps + 1) * STEP) end = (next = map_bytes(CHUNK)) + CHUNK;
    return (next += (steps + 1) * STEP) - steps * STEP; /* The gap keeps one block's end from being another's start. */
}

void standin_free_block(void *start, size_t size) {
    if (size > LARGEST_SMALL) return (void)munmap(start, size + STEP);
    void **spare = &spare_blocks[(size + STEP - 1) / STEP];
    *(void **)start = *spare;
    *spare = start;
}

static int compare_ranges(const void *left, const void *right) {
    const Allocation *a = left, *b = right;
    return a->start < b->start ? -((size_t)(b->start - a->start) >= a->size) : (size_t)(a->start - b->start) >= b->size;
}

Allocation *standin_register(void *start, size_t size, int place) {
    standin_lock();
    Allocation *allocation = standin_new(KIND_ALLOCATION, sizeof *allocation);
    *allocation = (Allocation){start, size, place, standin_current_context(), .borrowed = 1};
    tsearch(allocation, &by_address, compare_ranges);
    standin_unlock();
    return allocation;
}

CUresult standin_allocate(Allocation **allocation, size_t size, int place) {
    return standin_allocate_from(allocation, size, place, NULL);
}

CUresult standin_allocate_from(Allocation **allocation, size_t size, int place, CUmemoryPool pool) {
    REQUIRE(size, CUDA_ERROR_INVALID_VALUE);
    standin_lock();
    int fits = size <= DEVICE_MEMORY - used[place];
    if (fits) {
        void *start = standin_reuse(size, place, pool) ?: new_block(size);
        *allocation = standin_register(start, size, place);
        (*allocation)->borrowed = 0;
        used[place] += size;
    }
    standin_unlock();
    return fits ? CUDA_SUCCESS : CUDA_ERROR_OUT_OF_MEMORY;
}

Allocation *standin_find(CUdeviceptr address) {
    standin_lock();
    Allocation **node = tfind(&(Allocation){(char *)address, 1}, &by_address, compare_ranges);
    Allocation *allocation = node ? *node : NULL;
    standin_unlock();
    return allocation;
}

CUresult standin_release(CUdeviceptr start) {
    if (!start) return CUDA_SUCCESS;
    standin_lock();
    Allocation *allocation = standin_find(start);
    int known = allocation && start == (CUdeviceptr)allocation->start;
    if (known) {
        standin_touch(allocation->start, allocation->size, FREES);
        free(allocation->uses);
        tdelete(allocation, &by_address, compare_ranges);
        if (allocation->on_release) allocation->on_release(allocation);
        if (!allocation->borrowed) {
            used[allocation->place] -= allocation->size;
            /* So that a test which reads freed memory sees wrong data. */
            explicit_bzero(allocation->start, allocation->size < 256 ? allocation->size : 256);
            standin_retire(allocation);
        }
        standin_delete(allocation);
    }
    standin_unlock();
    return known ? CUDA_SUCCESS : CUDA_ERROR_INVALID_VALUE;
}

static CUresult allocate(CUdeviceptr *address, size_t size, int place) {
    Allocation *allocation;
    REQUIRE(address, CUDA_ERROR_INVALID_VALUE);
    TRY(standin_allocate(&allocation, size, place));
    *address = (CUdeviceptr)allocation->start;
    return CUDA_SUCCESS;
}

CUresult cuMemGetInfo(size_t *available, size_t *total) {
    ENTER();
    REQUIRE_CONTEXT();
    *available = DEVICE_MEMORY - used[standin_current_context()->device];
    *total = DEVICE_MEMORY;
    return CUDA_SUCCESS;
}

CUresult cuMemAlloc(CUdeviceptr *address, size_t size) {
    ENTER();
    REQUIRE_CONTEXT();
    return allocate(address, size, standin_current_context()->device);
}

CUresult cuMemAllocHost(void **address, size_t size) {
    ENTER();
    REQUIRE_CONTEXT();
    if (address && !size) return *address = NULL, CUDA_SUCCESS;
    return allocate((CUdeviceptr *)address, size, HOST);
}

CUresult cuMemHostAlloc(void **address, size_t size, unsigned flags) { return cuMemAllocHost(address, size); }

/* The driver first waits for the context, unless the memory is a pool's or a graph's. */
static CUresult free_now(CUdeviceptr address) {
    const Allocation *allocation = standin_find(address);
    if (allocation && !allocation->pool && !allocation->borrowed && standin_is(allocation->context, KIND_CONTEXT))
        order_host_wait(&allocation->context->work);
    return standin_release(address);
}

CUresult cuMemFree(CUdeviceptr address) {
    ENTER();
    const Allocation *allocation = standin_find(address);
    REQUIRE(!allocation || allocation->place != HOST || allocation->pool || allocation->managed, CUDA_ERROR_INVALID_VALUE);
    return free_now(address);
}

CUresult cuMemFreeHost(void *address) {
    ENTER();
    const Allocation *allocation = standin_find((CUdeviceptr)address);
    REQUIRE(!allocation || allocation->place == HOST, CUDA_ERROR_INVALID_VALUE);
    return free_now((CUdeviceptr)address);
}

CUresult cuMemGetAddressRange(CUdeviceptr *start, size_t *size, CUdeviceptr address) {
    ENTER();
    REQUIRE_CONTEXT();
    const Allocation *allocation = standin_find(address);
    REQUIRE(allocation, CUDA_ERROR_NOT_FOUND);
    if (start) *start = (CUdeviceptr)allocation->start;
    if (size) *size = allocation->size;
    return CUDA_SUCCESS;
}

/* For memory that CUDA does not know, `allocation` is NULL and the answers are the driver's defaults. */
static CUresult describe(void *value, CUpointer_attribute attribute, CUdeviceptr address, const Allocation *allocation) {
    static const Allocation unknown;
    const Allocation *known = allocation ? allocation : &unknown;
    int host = known->place == HOST;
    switch (attribute) {
    case CU_POINTER_ATTRIBUTE_CONTEXT: *(CUcontext *)value = known->pool ? NULL : known->context; break;
    case CU_POINTER_ATTRIBUTE_MEMORY_TYPE:
        *(unsigned *)value = !allocation ? 0 : host ? CU_MEMORYTYPE_HOST : CU_MEMORYTYPE_DEVICE;
        break;
    case CU_POINTER_ATTRIBUTE_DEVICE_POINTER: *(CUdeviceptr *)value = allocation ? address : 0; break;
    case CU_POINTER_ATTRIBUTE_HOST_POINTER: *(CUdeviceptr *)value = host || known->managed ? address : 0; break;
    case CU_POINTER_ATTRIBUTE_IS_MANAGED: *(unsigned *)value = known->managed; break;
    case CU_POINTER_ATTRIBUTE_MEMPOOL_HANDLE: *(CUmemoryPool *)value = known->pool; break;
    case CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL:
        *(int *)value = !allocation ? CU_DEVICE_INVALID : host ? 0 : known->place;
        break;
    case CU_POINTER_ATTRIBUTE_RANGE_START_ADDR: *(char **)value = known->start; break;
    case CU_POINTER_ATTRIBUTE_RANGE_SIZE: *(size_t *)value = known->size; break;
    default: return CUDA_ERROR_INVALID_VALUE;
    }
    return CUDA_SUCCESS;
}

CUresult cuPointerGetAttribute(void *value, CUpointer_attribute attribute, CUdeviceptr address) {
    ENTER();
    const Allocation *allocation = standin_find(address);
    return allocation ? describe(value, attribute, address, allocation) : CUDA_ERROR_INVALID_VALUE;
}

CUresult cuPointerGetAttributes(unsigned count, CUpointer_attribute *attributes, void **values, CUdeviceptr address) {
    ENTER();
    for (unsigned i = 0; i < count; i++) TRY(describe(values[i], attributes[i], address, standin_find(address)));
    return CUDA_SUCCESS;
}

typedef struct { void *target; const void *source; size_t size; } Copy;
typedef struct { char *target; unsigned value; size_t width, count; } Fill;

static void run_copy(void *data) {
    Copy *copy = data;
    standin_touch(copy->source, copy->size, READS);
    standin_touch(copy->target, copy->size, WRITES);
    memmove(copy->target, copy->source, copy->size);
}

static void run_fill(void *data) {
    Fill *fill = data;
    standin_touch(fill->target, fill->width * fill->count, WRITES);
    if (fill->width == 1) memset(fill->target, fill->value, fill->count);
    else for (size_t i = 0; i < fill->count; i++) memcpy(fill->target + i * fill->width, &fill->value, fill->width);
}

/* As CUDA's "API synchronization behavior" has it, except that a plain copy from the host always completes. */
CUresult standin_finish_copy(const void *target, const void *source, CUstream stream, int is_async) {
    if (!standin_tracking) return CUDA_SUCCESS;
    const Allocation *to = standin_find((CUdeviceptr)target), *from = standin_find((CUdeviceptr)source);
    if (to && (is_async || (from && from->place != HOST && to->place != HOST))) return CUDA_SUCCESS;
    TRY(standin_resolve_stream(&stream));
    return order_host_wait(&stream->clock);
}

static CUresult copy(void *target, const void *source, size_t size, CUstream stream, int is_async) {
    REQUIRE(standin_can_reach((CUdeviceptr)target, size) && standin_can_reach((CUdeviceptr)source, size),
            CUDA_ERROR_INVALID_VALUE);
    if (standin_captures(&stream))
        return standin_capture_copy(stream, &(CUDA_MEMCPY3D){
            .srcMemoryType = CU_MEMORYTYPE_UNIFIED, .srcDevice = (CUdeviceptr)source, .WidthInBytes = size,
            .dstMemoryType = CU_MEMORYTYPE_UNIFIED, .dstDevice = (CUdeviceptr)target, .Height = 1, .Depth = 1});
    TRY(standin_submit(stream, run_copy, &(Copy){target, source, size}, sizeof(Copy)));
    return size ? standin_finish_copy(target, source, stream, is_async) : CUDA_SUCCESS;
}

static int pool_lets(const Allocation *allocation, int device) {
    CUmemoryPool pool = allocation->pool;
    return !pool || pool->managed || pool->access[device];
}

/* A copy between two devices' pools needs one of the devices to have access to the other's pool. */
static CUresult unified_copy(void *target, const void *source, size_t size, CUstream stream, int is_async) {
    const Allocation *to = standin_find((CUdeviceptr)target), *from = standin_find((CUdeviceptr)source);
    if (to && from && to->place != HOST && from->place != HOST && to->place != from->place)
        REQUIRE(pool_lets(to, from->place) || pool_lets(from, to->place), CUDA_ERROR_INVALID_VALUE);
    return copy(target, source, size, stream, is_async);
}

CUresult cuMemcpyPeerAsync(CUdeviceptr target, CUcontext to, CUdeviceptr source, CUcontext from, size_t size, CUstream stream) {
    ENTER();
    REQUIRE(standin_is(to, KIND_CONTEXT) && standin_is(from, KIND_CONTEXT), CUDA_ERROR_INVALID_CONTEXT);
    REQUIRE(!size || (standin_find(target) && standin_find(source)), CUDA_ERROR_INVALID_VALUE);
    return copy((void *)target, (const void *)source, size, stream, 1);
}

static CUresult fill(CUdeviceptr target, unsigned value, size_t width, size_t count, CUstream stream) {
    if (standin_captures(&stream))
        return standin_capture_fill(stream, &(CUDA_MEMSET_NODE_PARAMS){target, 0, value, width, count, 1});
    REQUIRE(!count || (standin_find(target) && target % width == 0 && standin_can_reach(target, count * width)),
            CUDA_ERROR_INVALID_VALUE);
    return standin_submit(stream, run_fill, &(Fill){(char *)target, value, width, count}, sizeof(Fill));
}

#define COPIES(name, Target, Source) \
    CUresult name(Target target, Source source, size_t size) { \
        ENTER(); \
        return unified_copy((void *)target, (const void *)source, size, NULL, 0); \
    }
#define COPIES_ASYNC(name, Target, Source) \
    CUresult name(Target target, Source source, size_t size, CUstream stream) { \
        ENTER(); \
        return unified_copy((void *)target, (const void *)source, size, stream, 1); \
    }
#define FILLS(name, async_name, Value) \
    CUresult name(CUdeviceptr target, Value value, size_t count) { \
        ENTER(); \
        return fill(target, value, sizeof value, count, NULL); \
    } \
    CUresult async_name(CUdeviceptr target, Value value, size_t count, CUstream stream) { \
        ENTER(); \
        return fill(target, value, sizeof value, count, stream); \
    }

COPIES(cuMemcpy, CUdeviceptr, CUdeviceptr)
COPIES(cuMemcpyDtoD, CUdeviceptr, CUdeviceptr)
COPIES(cuMemcpyHtoD, CUdeviceptr, const void *)
COPIES(cuMemcpyDtoH, void *, CUdeviceptr)
COPIES_ASYNC(cuMemcpyAsync, CUdeviceptr, CUdeviceptr)
COPIES_ASYNC(cuMemcpyDtoDAsync, CUdeviceptr, CUdeviceptr)
COPIES_ASYNC(cuMemcpyHtoDAsync, CUdeviceptr, const void *)
COPIES_ASYNC(cuMemcpyDtoHAsync, void *, CUdeviceptr)
FILLS(cuMemsetD8, cuMemsetD8Async, unsigned char)
FILLS(cuMemsetD16, cuMemsetD16Async, unsigned short)
FILLS(cuMemsetD32, cuMemsetD32Async, unsigned)

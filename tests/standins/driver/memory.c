/* Allocations, pools, copies and fills. */
#include "standin.h"

#define HOST DEVICE_COUNT /* the place after the devices */
#define REQUIRE_POOL(pool) REQUIRE(standin_is(pool, KIND_POOL), CUDA_ERROR_INVALID_VALUE)
#define REQUIRE_CONTEXT() REQUIRE(standin_current_context(), CUDA_ERROR_INVALID_CONTEXT)

struct CUmemPoolHandle_st {
    int place;
    size_t limit;
    cuuint64_t attributes[CU_MEMPOOL_ATTR_USED_MEM_HIGH + 1];
    CUmemAccess_flags access[DEVICE_COUNT];
};
typedef struct { char *start; size_t size; int place; CUmemoryPool pool; CUcontext context; } Allocation;

static size_t used[DEVICE_COUNT + 1];
static CUmemoryPool default_pools[DEVICE_COUNT + 1];

static void account(CUmemoryPool pool, long long change) {
    if (!standin_is(pool, KIND_POOL)) return;
    cuuint64_t *values = pool->attributes, now = values[CU_MEMPOOL_ATTR_USED_MEM_CURRENT] += change;
    for (int i = CU_MEMPOOL_ATTR_RESERVED_MEM_CURRENT; i <= CU_MEMPOOL_ATTR_USED_MEM_HIGH; i++)
        if (values[i] < now) values[i] = now;
}

static CUresult allocate(CUdeviceptr *address, size_t size, int place, CUmemoryPool pool) {
    REQUIRE(address, CUDA_ERROR_INVALID_VALUE);
    REQUIRE(size <= DEVICE_MEMORY - used[place], CUDA_ERROR_OUT_OF_MEMORY);
    if (pool && pool->limit)
        REQUIRE(size <= pool->limit - pool->attributes[CU_MEMPOOL_ATTR_USED_MEM_CURRENT], CUDA_ERROR_OUT_OF_MEMORY);
    *address = 0;
    if (!size) return pool ? CUDA_SUCCESS : CUDA_ERROR_INVALID_VALUE;
    standin_lock();
    Allocation *allocation = standin_new(KIND_ALLOCATION, sizeof *allocation);
    *allocation = (Allocation){aligned_alloc(256, (size + 255) / 256 * 256), size, place, pool,
                               standin_current_context()};
    used[place] += size;
    account(pool, size);
    standin_unlock();
    *address = (CUdeviceptr)allocation->start;
    return CUDA_SUCCESS;
}

static Allocation *find(CUdeviceptr address) {
    Allocation *allocation = NULL;
    standin_lock();
    while ((allocation = standin_next(KIND_ALLOCATION, allocation)))
        if (address - (CUdeviceptr)allocation->start < allocation->size) break;
    standin_unlock();
    return allocation;
}

static CUresult release(CUdeviceptr address) {
    if (!address) return CUDA_SUCCESS;
    Allocation *allocation = find(address);
    REQUIRE(allocation && address == (CUdeviceptr)allocation->start, CUDA_ERROR_INVALID_VALUE);
    standin_lock();
    used[allocation->place] -= allocation->size;
    account(allocation->pool, -(long long)allocation->size);
    /* So that a test which reads freed memory sees wrong data. */
    explicit_bzero(allocation->start, allocation->size < 256 ? allocation->size : 256);
    free(allocation->start);
    standin_delete(allocation);
    standin_unlock();
    return CUDA_SUCCESS;
}

static CUmemoryPool new_pool(int place, size_t limit) {
    CUmemoryPool pool = standin_new(KIND_POOL, sizeof *pool);
    *pool = (struct CUmemPoolHandle_st){place, limit, {0, 1, 1, 1}};
    if (place != HOST) pool->access[place] = CU_MEM_ACCESS_FLAGS_PROT_READWRITE;
    return pool;
}

static CUmemoryPool default_pool(int place) {
    standin_lock();
    if (!default_pools[place]) default_pools[place] = new_pool(place, 0);
    standin_unlock();
    return default_pools[place];
}

static CUresult place_of(const CUmemLocation *location, int *place) {
    if (location->type == CU_MEM_LOCATION_TYPE_DEVICE) {
        *place = location->id;
        return *place >= 0 && *place < DEVICE_COUNT ? CUDA_SUCCESS : CUDA_ERROR_INVALID_VALUE;
    }
    *place = HOST;
    if (location->type == CU_MEM_LOCATION_TYPE_HOST && STANDIN_VERSION >= 13000) return CUDA_SUCCESS;
    if (location->type == CU_MEM_LOCATION_TYPE_HOST_NUMA && STANDIN_VERSION >= 12020 && !location->id)
        return CUDA_SUCCESS;
    return CUDA_ERROR_INVALID_VALUE;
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
    return allocate(address, size, standin_current_context()->device, NULL);
}

CUresult cuMemAllocHost(void **address, size_t size) {
    ENTER();
    REQUIRE_CONTEXT();
    return allocate((CUdeviceptr *)address, size, HOST, NULL);
}

CUresult cuMemHostAlloc(void **address, size_t size, unsigned flags) { return cuMemAllocHost(address, size); }

CUresult cuMemAllocAsync(CUdeviceptr *address, size_t size, CUstream stream) {
    ENTER();
    TRY(standin_resolve_stream(&stream));
    return allocate(address, size, stream->context->device, default_pool(stream->context->device));
}

CUresult cuMemAllocFromPoolAsync(CUdeviceptr *address, size_t size, CUmemoryPool pool, CUstream stream) {
    ENTER();
    TRY(standin_resolve_stream(&stream));
    REQUIRE_POOL(pool);
    return allocate(address, size, pool->place, pool);
}

CUresult cuMemFree(CUdeviceptr address) {
    ENTER();
    return release(address);
}

CUresult cuMemFreeHost(void *address) {
    ENTER();
    return release((CUdeviceptr)address);
}

CUresult cuMemFreeAsync(CUdeviceptr address, CUstream stream) {
    ENTER();
    TRY(standin_resolve_stream(&stream));
    REQUIRE(!stream->capture, CUDA_ERROR_INVALID_VALUE); /* A graph can free only what a graph allocated. */
    return release(address);
}

CUresult cuDeviceGetDefaultMemPool(CUmemoryPool *pool, CUdevice device) {
    ENTER();
    REQUIRE(device >= 0 && device < DEVICE_COUNT, CUDA_ERROR_INVALID_DEVICE);
    *pool = default_pool(device);
    return CUDA_SUCCESS;
}

CUresult cuDeviceGetMemPool(CUmemoryPool *pool, CUdevice device) { return cuDeviceGetDefaultMemPool(pool, device); }

#if STANDIN_VERSION >= 13000
CUresult cuMemGetMemPool(CUmemoryPool *pool, CUmemLocation *location, CUmemAllocationType type) {
    ENTER();
    int place;
    TRY(place_of(location, &place));
    REQUIRE(type == CU_MEM_ALLOCATION_TYPE_PINNED, CUDA_ERROR_INVALID_VALUE);
    *pool = default_pool(place);
    return CUDA_SUCCESS;
}
#endif

CUresult cuMemPoolCreate(CUmemoryPool *pool, const CUmemPoolProps *properties) {
    ENTER();
    int place;
    TRY(place_of(&properties->location, &place));
    REQUIRE(properties->allocType == CU_MEM_ALLOCATION_TYPE_PINNED, CUDA_ERROR_INVALID_VALUE);
    REQUIRE(STANDIN_VERSION >= 12020 || !properties->maxSize, CUDA_ERROR_INVALID_VALUE);
    *pool = new_pool(place, properties->maxSize);
    return CUDA_SUCCESS;
}

CUresult cuMemPoolDestroy(CUmemoryPool pool) {
    ENTER();
    REQUIRE_POOL(pool);
    REQUIRE(pool != default_pools[pool->place], CUDA_ERROR_INVALID_VALUE);
    standin_lock();
    for (Allocation *allocation = NULL; (allocation = standin_next(KIND_ALLOCATION, allocation));)
        if (allocation->pool == pool) allocation->pool = NULL;
    standin_delete(pool);
    standin_unlock();
    return CUDA_SUCCESS;
}

CUresult cuMemPoolTrimTo(CUmemoryPool pool, size_t keep) {
    ENTER();
    REQUIRE_POOL(pool);
    cuuint64_t *reserved = &pool->attributes[CU_MEMPOOL_ATTR_RESERVED_MEM_CURRENT];
    if (*reserved > keep) *reserved = keep;
    account(pool, 0);
    return CUDA_SUCCESS;
}

static size_t attribute_size(CUmemPool_attribute attribute) {
    return attribute < CU_MEMPOOL_ATTR_RELEASE_THRESHOLD ? sizeof(int) : sizeof(cuuint64_t);
}

CUresult cuMemPoolGetAttribute(CUmemoryPool pool, CUmemPool_attribute attribute, void *value) {
    ENTER();
    REQUIRE_POOL(pool);
    REQUIRE(attribute && attribute <= CU_MEMPOOL_ATTR_USED_MEM_HIGH, CUDA_ERROR_INVALID_VALUE);
    memcpy(value, &pool->attributes[attribute], attribute_size(attribute));
    return CUDA_SUCCESS;
}

CUresult cuMemPoolSetAttribute(CUmemoryPool pool, CUmemPool_attribute attribute, void *value) {
    ENTER();
    REQUIRE_POOL(pool);
    int watermark = attribute == CU_MEMPOOL_ATTR_RESERVED_MEM_HIGH || attribute == CU_MEMPOOL_ATTR_USED_MEM_HIGH;
    REQUIRE(watermark ? !*(cuuint64_t *)value : attribute && attribute <= CU_MEMPOOL_ATTR_RELEASE_THRESHOLD,
            CUDA_ERROR_INVALID_VALUE);
    memcpy(&pool->attributes[attribute], value, attribute_size(attribute));
    account(pool, 0);
    return CUDA_SUCCESS;
}

CUresult cuMemPoolSetAccess(CUmemoryPool pool, const CUmemAccessDesc *changes, size_t count) {
    ENTER();
    REQUIRE_POOL(pool);
    for (size_t i = 0; i < count; i++) {
        int place;
        TRY(place_of(&changes[i].location, &place));
        if (place != HOST) pool->access[place] = changes[i].flags;
    }
    return CUDA_SUCCESS;
}

CUresult cuMemPoolGetAccess(CUmemAccess_flags *flags, CUmemoryPool pool, CUmemLocation *location) {
    ENTER();
    int place;
    REQUIRE_POOL(pool);
    TRY(place_of(location, &place));
    REQUIRE(place != HOST, CUDA_ERROR_INVALID_VALUE);
    *flags = pool->access[place];
    return CUDA_SUCCESS;
}

/* For memory that CUDA does not know, `allocation` is NULL and the answers are the driver's defaults. */
static CUresult describe(void *value, CUpointer_attribute attribute, CUdeviceptr address, const Allocation *allocation) {
    static const Allocation unknown;
    const Allocation *known = allocation ? allocation : &unknown;
    int host = known->place == HOST;
    switch (attribute) {
    case CU_POINTER_ATTRIBUTE_CONTEXT: *(CUcontext *)value = known->context; break;
    case CU_POINTER_ATTRIBUTE_MEMORY_TYPE:
        *(unsigned *)value = !allocation ? 0 : host ? CU_MEMORYTYPE_HOST : CU_MEMORYTYPE_DEVICE;
        break;
    case CU_POINTER_ATTRIBUTE_DEVICE_POINTER: *(CUdeviceptr *)value = allocation ? address : 0; break;
    case CU_POINTER_ATTRIBUTE_HOST_POINTER: *(CUdeviceptr *)value = host ? address : 0; break;
    case CU_POINTER_ATTRIBUTE_IS_MANAGED: *(unsigned *)value = 0; break;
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
    const Allocation *allocation = find(address);
    return allocation ? describe(value, attribute, address, allocation) : CUDA_ERROR_INVALID_VALUE;
}

CUresult cuPointerGetAttributes(unsigned count, CUpointer_attribute *attributes, void **values, CUdeviceptr address) {
    ENTER();
    for (unsigned i = 0; i < count; i++) TRY(describe(values[i], attributes[i], address, find(address)));
    return CUDA_SUCCESS;
}

typedef struct { void *target; const void *source; size_t size; } Copy;
typedef struct { char *target; unsigned value; size_t width, count; } Fill;

static void run_copy(void *data) {
    Copy *copy = data;
    memmove(copy->target, copy->source, copy->size);
}

static void run_fill(void *data) {
    Fill *fill = data;
    if (fill->width == 1) memset(fill->target, fill->value, fill->count);
    else for (size_t i = 0; i < fill->count; i++) memcpy(fill->target + i * fill->width, &fill->value, fill->width);
}

static CUresult copy(void *target, const void *source, size_t size, CUstream stream) {
    REQUIRE(!size || (target && source), CUDA_ERROR_INVALID_VALUE);
    return standin_submit(stream, run_copy, &(Copy){target, source, size}, sizeof(Copy));
}

static CUresult fill(CUdeviceptr target, unsigned value, size_t width, size_t count, CUstream stream) {
    const Allocation *allocation = find(target);
    size_t room = allocation ? (CUdeviceptr)allocation->start + allocation->size - target : 0;
    REQUIRE(target % width == 0 && count * width <= room, CUDA_ERROR_INVALID_VALUE);
    return standin_submit(stream, run_fill, &(Fill){(char *)target, value, width, count}, sizeof(Fill));
}

#define COPIES(name, Target, Source) \
    CUresult name(Target target, Source source, size_t size) { \
        ENTER(); \
        return copy((void *)target, (const void *)source, size, NULL); \
    }
#define COPIES_ASYNC(name, Target, Source) \
    CUresult name(Target target, Source source, size_t size, CUstream stream) { \
        ENTER(); \
        return copy((void *)target, (const void *)source, size, stream); \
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

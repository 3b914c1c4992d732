/* Memory pools, and allocation in stream order. */
#include "memory.h"

#define REQUIRE_POOL(pool) REQUIRE(standin_is(pool, KIND_POOL), CUDA_ERROR_INVALID_VALUE)

struct CUmemPoolHandle_st {
    int place;
    size_t limit;
    cuuint64_t attributes[CU_MEMPOOL_ATTR_USED_MEM_HIGH + 1];
    CUmemAccess_flags access[DEVICE_COUNT];
};

static CUmemoryPool default_pools[DEVICE_COUNT + 1];

static void account(CUmemoryPool pool, long long change) {
    if (!standin_is(pool, KIND_POOL)) return;
    cuuint64_t *values = pool->attributes, now = values[CU_MEMPOOL_ATTR_USED_MEM_CURRENT] += change;
    for (int i = CU_MEMPOOL_ATTR_RESERVED_MEM_CURRENT; i <= CU_MEMPOOL_ATTR_USED_MEM_HIGH; i++)
        if (values[i] < now) values[i] = now;
}

static void return_to_pool(Allocation *allocation) { account(allocation->pool, -(long long)allocation->size); }

static CUresult allocate(CUdeviceptr *address, size_t size, int place, CUmemoryPool pool) {
    REQUIRE(address, CUDA_ERROR_INVALID_VALUE);
    if (pool->limit)
        REQUIRE(size <= pool->limit - pool->attributes[CU_MEMPOOL_ATTR_USED_MEM_CURRENT], CUDA_ERROR_OUT_OF_MEMORY);
    *address = 0;
    if (!size) return CUDA_SUCCESS;
    Allocation *allocation;
    TRY(standin_allocate(&allocation, size, place));
    standin_lock();
    allocation->pool = pool;
    allocation->on_release = return_to_pool;
    account(pool, size);
    standin_unlock();
    *address = (CUdeviceptr)allocation->start;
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

CUresult cuMemFreeAsync(CUdeviceptr address, CUstream stream) {
    ENTER();
    TRY(standin_resolve_stream(&stream));
    REQUIRE(!stream->capture, CUDA_ERROR_INVALID_VALUE); /* A graph can free only what a graph allocated. */
    return standin_release(address);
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

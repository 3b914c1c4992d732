/* Memory pools, and allocation in stream order. */
#include "graphs.h"
#include "pools.h"

static CUmemoryPool default_pools[DEVICE_COUNT + 1];
size_t standin_trimmed_to; /* read by tests: no pool here is large enough to show every bit of it */

static void account(CUmemoryPool pool, long long change) {
    if (!standin_is(pool, KIND_POOL)) return;
    cuuint64_t *values = pool->attributes, now = values[CU_MEMPOOL_ATTR_USED_MEM_CURRENT] += change;
    for (int i = CU_MEMPOOL_ATTR_RESERVED_MEM_CURRENT; i <= CU_MEMPOOL_ATTR_USED_MEM_HIGH; i++)
        if (values[i] < now) values[i] = now;
}

static void return_to_pool(Allocation *allocation) {
    account(allocation->pool, -(long long)allocation->size);
    if (allocation->managed) free(allocation->details);
    if (allocation->borrowed) standin_release_shared(allocation);
}

static CUresult allocate(CUdeviceptr *address, size_t size, int place, CUmemoryPool pool) {
    REQUIRE(address && !pool->imported, CUDA_ERROR_INVALID_VALUE);
    if (pool->limit)
        REQUIRE(size <= pool->limit - pool->attributes[CU_MEMPOOL_ATTR_USED_MEM_CURRENT], CUDA_ERROR_OUT_OF_MEMORY);
    *address = 0;
    if (!size) return CUDA_SUCCESS;
    Allocation *allocation;
    TRY(pool->shared ? standin_allocate_shared(&allocation, size, pool) : standin_allocate_from(&allocation, size, place, pool));
    if (pool->managed) standin_manage(allocation, pool->preferred);
    standin_lock();
    allocation->pool = pool;
    allocation->on_release = return_to_pool;
    account(pool, size);
    standin_unlock();
    *address = (CUdeviceptr)allocation->start;
    return CUDA_SUCCESS;
}

static CUresult allocate_on(CUstream stream, CUdeviceptr *address, size_t size, CUmemoryPool pool) {
    Running running;
    order_begin(&running, stream);
    CUresult status = allocate(address, size, pool->place, pool);
    if (!status) standin_touch((void *)*address, size, ALLOCATES);
    order_end(&running, NULL);
    return status;
}

CUmemoryPool standin_new_pool(int place, size_t limit) {
    CUmemoryPool pool = standin_new(KIND_POOL, sizeof *pool);
    *pool = (struct CUmemPoolHandle_st){place, limit, {0, 1, 1, 1}};
    if (place != HOST) pool->access[place] = CU_MEM_ACCESS_FLAGS_PROT_READWRITE;
    return pool;
}

static CUmemoryPool default_pool(int place) {
    standin_lock();
    if (!default_pools[place]) (default_pools[place] = standin_new_pool(place, 0))->is_default = 1;
    standin_unlock();
    return default_pools[place];
}

CUresult standin_place_of(const CUmemLocation *location, int *place) {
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

/* Unless it is captured itself, a call in stream order can spoil a capture. */
static CUresult check_stream(CUstream *stream) {
    int legacy = !*stream || *stream == CU_STREAM_LEGACY;
    TRY(standin_resolve_stream(stream));
    if ((*stream)->capture) return CUDA_SUCCESS;
    if (legacy) TRY(standin_use_legacy_stream(0));
    return standin_unsafe_call();
}

CUresult cuMemAllocAsync(CUdeviceptr *address, size_t size, CUstream stream) {
    ENTER();
    TRY(check_stream(&stream));
    if (stream->capture) return standin_capture_allocation(stream, address, size, stream->context->device);
    return allocate_on(stream, address, size, default_pool(stream->context->device));
}

CUresult cuMemAllocFromPoolAsync(CUdeviceptr *address, size_t size, CUmemoryPool pool, CUstream stream) {
    ENTER();
    TRY(check_stream(&stream));
    REQUIRE_POOL(pool);
    if (stream->capture) return standin_capture_allocation(stream, address, size, pool->place);
    return allocate_on(stream, address, size, pool);
}

CUresult cuMemFreeAsync(CUdeviceptr address, CUstream stream) {
    ENTER();
    TRY(check_stream(&stream));
    if (stream->capture) return standin_capture_free(stream, address);
    Running running;
    order_begin(&running, stream);
    CUresult status = standin_release(address);
    order_end(&running, NULL);
    return status;
}

CUresult cuDeviceGetDefaultMemPool(CUmemoryPool *pool, CUdevice device) {
    ENTER();
    REQUIRE(device >= 0 && device < DEVICE_COUNT, CUDA_ERROR_INVALID_DEVICE);
    *pool = default_pool(device);
    return CUDA_SUCCESS;
}

CUresult cuDeviceGetMemPool(CUmemoryPool *pool, CUdevice device) { return cuDeviceGetDefaultMemPool(pool, device); }

static CUresult new_managed_pool(CUmemoryPool *pool, CUmemLocation preferred) {
    int place = 0;
    if (preferred.type) TRY(standin_place_of(&preferred, &place));
    *pool = standin_new_pool(place == HOST ? 0 : place, 0);
    (*pool)->managed = 1;
    (*pool)->preferred = preferred;
    return CUDA_SUCCESS;
}

#if STANDIN_VERSION >= 13000
static CUresult default_managed_pool(CUmemoryPool *pool, CUmemLocation preferred) {
    for (*pool = NULL; (*pool = standin_next(KIND_POOL, *pool));)
        if ((*pool)->is_default && (*pool)->managed && !memcmp(&(*pool)->preferred, &preferred, sizeof preferred))
            return CUDA_SUCCESS;
    TRY(new_managed_pool(pool, preferred));
    (*pool)->is_default = 1;
    return CUDA_SUCCESS;
}

CUresult cuMemGetMemPool(CUmemoryPool *pool, CUmemLocation *location, CUmemAllocationType type) {
    ENTER();
    if (type == CU_MEM_ALLOCATION_TYPE_MANAGED) return default_managed_pool(pool, *location);
    int place;
    TRY(standin_place_of(location, &place));
    REQUIRE(type == CU_MEM_ALLOCATION_TYPE_PINNED, CUDA_ERROR_INVALID_VALUE);
    *pool = default_pool(place);
    return CUDA_SUCCESS;
}
#endif

CUresult cuMemPoolCreate(CUmemoryPool *pool, const CUmemPoolProps *properties) {
    ENTER();
    CUmemAllocationHandleType types = properties->handleTypes;
    if (STANDIN_VERSION >= 13000 && properties->allocType == CU_MEM_ALLOCATION_TYPE_MANAGED) {
        REQUIRE(!types && !properties->maxSize, CUDA_ERROR_INVALID_VALUE);
        return new_managed_pool(pool, properties->location);
    }
    REQUIRE(!types || properties->location.type != CU_MEM_LOCATION_TYPE_HOST, CUDA_ERROR_INVALID_VALUE);
    int place;
    TRY(standin_place_of(&properties->location, &place));
    REQUIRE(properties->allocType == CU_MEM_ALLOCATION_TYPE_PINNED, CUDA_ERROR_INVALID_VALUE);
    REQUIRE(STANDIN_VERSION >= 12020 || !properties->maxSize, CUDA_ERROR_INVALID_VALUE);
    *pool = standin_new_pool(place, properties->maxSize);
    if (types) standin_share_pool(*pool);
    return CUDA_SUCCESS;
}

CUresult cuMemPoolDestroy(CUmemoryPool pool) {
    ENTER();
    REQUIRE_POOL(pool);
    REQUIRE(!pool->is_default, CUDA_ERROR_INVALID_VALUE);
    if (pool->imported > 1) {
        pool->imported--;
        return CUDA_SUCCESS;
    }
    standin_lock();
    for (Allocation *allocation = NULL; (allocation = standin_next(KIND_ALLOCATION, allocation));)
        if (allocation->pool == pool) allocation->pool = NULL;
    if (pool->shared) standin_unshare_pool(pool);
    standin_delete(pool);
    standin_unlock();
    return CUDA_SUCCESS;
}

CUresult cuMemPoolTrimTo(CUmemoryPool pool, size_t keep) {
    ENTER();
    REQUIRE_POOL(pool);
    REQUIRE(!pool->imported, CUDA_ERROR_INVALID_VALUE);
    standin_trimmed_to = keep;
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
    REQUIRE(!pool->imported && attribute && attribute <= CU_MEMPOOL_ATTR_USED_MEM_HIGH, CUDA_ERROR_INVALID_VALUE);
    memcpy(value, &pool->attributes[attribute], attribute_size(attribute));
    return CUDA_SUCCESS;
}

CUresult cuMemPoolSetAttribute(CUmemoryPool pool, CUmemPool_attribute attribute, void *value) {
    ENTER();
    REQUIRE_POOL(pool);
    REQUIRE(!pool->imported, CUDA_ERROR_INVALID_VALUE);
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
        TRY(standin_place_of(&changes[i].location, &place));
        if (place != HOST) pool->access[place] = changes[i].flags;
    }
    return CUDA_SUCCESS;
}

CUresult cuMemPoolGetAccess(CUmemAccess_flags *flags, CUmemoryPool pool, CUmemLocation *location) {
    ENTER();
    int place;
    TRY(standin_unsafe_call());
    REQUIRE_POOL(pool);
    TRY(standin_place_of(location, &place));
    REQUIRE(place != HOST, CUDA_ERROR_INVALID_VALUE);
    *flags = pool->access[place];
    return CUDA_SUCCESS;
}

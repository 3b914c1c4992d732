/* Managed memory. Advice is remembered for a whole allocation, not for each page. */
#include "pools.h"

typedef struct {
    int read_mostly, accessed_by[DEVICE_COUNT + 1];
    CUmemLocation preferred, prefetched;
} Advice;

void standin_manage(Allocation *allocation, CUmemLocation preferred) {
    allocation->managed = 1;
    allocation->details = calloc(1, sizeof(Advice));
    ((Advice *)allocation->details)->preferred = preferred;
}

static void forget(Allocation *allocation) { free(allocation->details); }

CUresult cuMemAllocManaged(CUdeviceptr *address, size_t size, unsigned flags) {
    ENTER();
    REQUIRE(standin_current_context(), CUDA_ERROR_INVALID_CONTEXT);
    REQUIRE(flags == CU_MEM_ATTACH_GLOBAL || flags == CU_MEM_ATTACH_HOST, CUDA_ERROR_INVALID_VALUE);
    Allocation *allocation;
    TRY(standin_allocate(&allocation, size, standin_current_context()->device));
    standin_manage(allocation, (CUmemLocation){0});
    allocation->on_release = forget;
    *address = (CUdeviceptr)allocation->start;
    return CUDA_SUCCESS;
}

static CUresult find_advice(Advice **advice, CUdeviceptr address, size_t size) {
    Allocation *allocation = standin_find(address);
    REQUIRE(allocation && allocation->managed && size, CUDA_ERROR_INVALID_VALUE);
    REQUIRE(size <= (CUdeviceptr)allocation->start + allocation->size - address, CUDA_ERROR_INVALID_VALUE);
    *advice = allocation->details;
    return CUDA_SUCCESS;
}

/* The host has two NUMA nodes, and every thread runs on node 1. */
static CUresult settle(CUmemLocation *location) {
    switch (location->type) {
    case CU_MEM_LOCATION_TYPE_DEVICE:
        return location->id >= 0 && location->id < DEVICE_COUNT ? CUDA_SUCCESS : CUDA_ERROR_INVALID_DEVICE;
    case CU_MEM_LOCATION_TYPE_HOST: location->id = CU_DEVICE_CPU; return CUDA_SUCCESS;
    case CU_MEM_LOCATION_TYPE_HOST_NUMA: return location->id >> 1 ? CUDA_ERROR_INVALID_VALUE : CUDA_SUCCESS;
    case CU_MEM_LOCATION_TYPE_HOST_NUMA_CURRENT:
        *location = (CUmemLocation){.type = CU_MEM_LOCATION_TYPE_HOST_NUMA, .id = 1};
        return CUDA_SUCCESS;
    default: return CUDA_ERROR_INVALID_VALUE;
    }
}

static CUresult advise(CUdeviceptr address, size_t size, CUmem_advise what, CUmemLocation location) {
    Advice *advice;
    TRY(find_advice(&advice, address, size));
    switch (what) {
    case CU_MEM_ADVISE_SET_READ_MOSTLY:
    case CU_MEM_ADVISE_UNSET_READ_MOSTLY: advice->read_mostly = what == CU_MEM_ADVISE_SET_READ_MOSTLY; break;
    case CU_MEM_ADVISE_SET_PREFERRED_LOCATION:
        TRY(settle(&location));
        advice->preferred = location;
        break;
    case CU_MEM_ADVISE_UNSET_PREFERRED_LOCATION: advice->preferred = (CUmemLocation){0}; break;
    case CU_MEM_ADVISE_SET_ACCESSED_BY:
    case CU_MEM_ADVISE_UNSET_ACCESSED_BY:
        TRY(settle(&location));
        REQUIRE(location.type != CU_MEM_LOCATION_TYPE_HOST_NUMA, CUDA_ERROR_INVALID_VALUE);
        advice->accessed_by[location.id + 1] = what == CU_MEM_ADVISE_SET_ACCESSED_BY;
        break;
    default: return CUDA_ERROR_INVALID_VALUE;
    }
    return CUDA_SUCCESS;
}

static CUresult prefetch(CUdeviceptr address, size_t size, CUmemLocation location, CUstream stream) {
    Advice *advice;
    TRY(standin_resolve_stream(&stream));
    TRY(find_advice(&advice, address, size));
    TRY(settle(&location));
    advice->prefetched = location;
    return CUDA_SUCCESS;
}

#if STANDIN_VERSION >= 12020
CUresult cuMemAdvise(CUdeviceptr address, size_t size, CUmem_advise what, CUmemLocation location) {
    ENTER();
    return advise(address, size, what, location);
}

CUresult cuMemPrefetchAsync(CUdeviceptr address, size_t size, CUmemLocation location, unsigned flags, CUstream stream) {
    ENTER();
    REQUIRE(!flags, CUDA_ERROR_INVALID_VALUE);
    return prefetch(address, size, location, stream);
}
#endif

#undef cuMemAdvise
#undef cuMemPrefetchAsync

static CUmemLocation location_of(CUdevice device) {
    CUmemLocationType type = device == CU_DEVICE_CPU ? CU_MEM_LOCATION_TYPE_HOST : CU_MEM_LOCATION_TYPE_DEVICE;
    return (CUmemLocation){.type = type, .id = device};
}

CUresult cuMemAdvise(CUdeviceptr address, size_t size, CUmem_advise what, CUdevice device) {
    ENTER();
    return advise(address, size, what, location_of(device));
}

CUresult cuMemPrefetchAsync(CUdeviceptr address, size_t size, CUdevice device, CUstream stream) {
    ENTER();
    return prefetch(address, size, location_of(device), stream);
}

static int ordinal_of(CUmemLocation location) {
    return !location.type ? CU_DEVICE_INVALID : location.type == CU_MEM_LOCATION_TYPE_DEVICE ? location.id : CU_DEVICE_CPU;
}

CUresult cuMemRangeGetAttribute(void *data, size_t bytes, CUmem_range_attribute attribute, CUdeviceptr address,
                                size_t size) {
    ENTER();
    Advice *advice;
    int *value = data;
    TRY(find_advice(&advice, address, size));
    if (attribute == CU_MEM_RANGE_ATTRIBUTE_ACCESSED_BY) {
        REQUIRE(bytes && bytes % 4 == 0, CUDA_ERROR_INVALID_VALUE);
        int *end = value + bytes / 4;
        for (int device = CU_DEVICE_CPU; device < DEVICE_COUNT && value < end; device++)
            if (advice->accessed_by[device + 1]) *value++ = device;
        while (value < end) *value++ = CU_DEVICE_INVALID;
        return CUDA_SUCCESS;
    }
    REQUIRE(bytes == 4, CUDA_ERROR_INVALID_VALUE);
    switch (attribute) {
    case CU_MEM_RANGE_ATTRIBUTE_READ_MOSTLY: *value = advice->read_mostly; break;
    case CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION: *value = ordinal_of(advice->preferred); break;
    case CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION: *value = ordinal_of(advice->prefetched); break;
#if STANDIN_VERSION >= 12020
    case CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION_TYPE: *value = advice->preferred.type; break;
    case CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION_ID: *value = advice->preferred.id; break;
    case CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION_TYPE: *value = advice->prefetched.type; break;
    case CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION_ID: *value = advice->prefetched.id; break;
#endif
    default: return CUDA_ERROR_INVALID_VALUE;
    }
    return CUDA_SUCCESS;
}

#if STANDIN_VERSION >= 13000
static CUresult check_batch(CUdeviceptr *addresses, size_t *sizes, size_t count, unsigned long long flags,
                            CUstream stream) {
    Advice *advice;
    REQUIRE(addresses && sizes && count && !flags && stream && stream != CU_STREAM_LEGACY, CUDA_ERROR_INVALID_VALUE);
    TRY(standin_resolve_stream(&stream));
    for (size_t i = 0; i < count; i++) TRY(find_advice(&advice, addresses[i], sizes[i]));
    return CUDA_SUCCESS;
}

/* Each location serves the ranges from its index up to the next location's. */
static CUresult prefetch_batch(CUdeviceptr *addresses, size_t *sizes, size_t count, CUmemLocation *locations,
                               size_t *firsts, size_t location_count, CUstream stream) {
    REQUIRE(locations && firsts && location_count && !firsts[0], CUDA_ERROR_INVALID_VALUE);
    for (size_t j = 0; j < location_count; j++) {
        size_t end = j + 1 < location_count ? firsts[j + 1] : count;
        REQUIRE(firsts[j] < end && end <= count, CUDA_ERROR_INVALID_VALUE);
        for (size_t i = firsts[j]; i < end; i++) TRY(prefetch(addresses[i], sizes[i], locations[j], stream));
    }
    return CUDA_SUCCESS;
}

/* What was discarded is indeterminate. Here it is 0xDD, so that a test can see which bytes were named. */
static void discard(CUdeviceptr *addresses, size_t *sizes, size_t count) {
    for (size_t i = 0; i < count; i++) memset((void *)addresses[i], 0xDD, sizes[i]);
}

CUresult cuMemPrefetchBatchAsync(CUdeviceptr *addresses, size_t *sizes, size_t count, CUmemLocation *locations,
                                 size_t *firsts, size_t location_count, unsigned long long flags, CUstream stream) {
    ENTER();
    TRY(check_batch(addresses, sizes, count, flags, stream));
    return prefetch_batch(addresses, sizes, count, locations, firsts, location_count, stream);
}

CUresult cuMemDiscardBatchAsync(CUdeviceptr *addresses, size_t *sizes, size_t count, unsigned long long flags,
                                CUstream stream) {
    ENTER();
    TRY(check_batch(addresses, sizes, count, flags, stream));
    discard(addresses, sizes, count);
    return CUDA_SUCCESS;
}

CUresult cuMemDiscardAndPrefetchBatchAsync(CUdeviceptr *addresses, size_t *sizes, size_t count,
                                           CUmemLocation *locations, size_t *firsts, size_t location_count,
                                           unsigned long long flags, CUstream stream) {
    ENTER();
    TRY(check_batch(addresses, sizes, count, flags, stream));
    TRY(prefetch_batch(addresses, sizes, count, locations, firsts, location_count, stream));
    discard(addresses, sizes, count);
    return CUDA_SUCCESS;
}
#endif

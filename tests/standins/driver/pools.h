/* Memory pools, as the files for sharing and for managed memory see them. */
#pragma once

#include "memory.h"

#define REQUIRE_POOL(pool) REQUIRE(standin_is(pool, KIND_POOL), CUDA_ERROR_INVALID_VALUE)

struct CUmemPoolHandle_st {
    int place;
    size_t limit;
    cuuint64_t attributes[CU_MEMPOOL_ATTR_USED_MEM_HIGH + 1];
    CUmemAccess_flags access[DEVICE_COUNT];
    int is_default, managed;
    int imported; /* how many times, since each import gives the same handle */
    CUmemLocation preferred;   /* of a managed pool */
    struct SharedPool *shared; /* set if other processes can map it */
    int file;                  /* what `shared` maps, in the process that made the pool */
};

CUresult standin_place_of(const CUmemLocation *location, int *place);
CUmemoryPool standin_new_pool(int place, size_t limit);

void standin_share_pool(CUmemoryPool pool);
void standin_unshare_pool(CUmemoryPool pool);
CUresult standin_allocate_shared(Allocation **allocation, size_t size, CUmemoryPool pool);
void standin_release_shared(Allocation *allocation);

void standin_manage(Allocation *allocation, CUmemLocation preferred); /* `details` must be freed with it */

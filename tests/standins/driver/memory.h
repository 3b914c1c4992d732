/* The table of allocations, shared by the files that make memory: pools, mappings, managed memory and graphs. */
#pragma once

#include "order.h"

#define HOST DEVICE_COUNT /* the place after the devices */

typedef struct Allocation {
    char *start;
    size_t size;
    int place; /* a device, or HOST */
    CUcontext context;
    CUmemoryPool pool;
    int managed;
    int joins;                             /* a copy or fill may run on into an adjacent allocation that joins too */
    int borrowed;                          /* the bytes are not ours to free or count: see standin_register */
    void (*on_release)(struct Allocation *); /* runs under the lock, before the bytes go */
    void *details;                         /* for the file that made it */
    struct Use *uses;                      /* see uses.c */
    size_t use_count;
} Allocation;

CUresult standin_allocate(Allocation **allocation, size_t size, int place); /* refuses a size of 0 */
CUresult standin_allocate_from(Allocation **allocation, size_t size, int place, CUmemoryPool pool);
Allocation *standin_register(void *start, size_t size, int place);          /* memory that the caller mapped */
Allocation *standin_find(CUdeviceptr address);                              /* the one that holds it, or NULL */
CUresult standin_release(CUdeviceptr start);                                /* of either kind; 0 is no error */
int standin_can_reach(CUdeviceptr start, size_t size);                      /* whether a copy stays within bounds */

/* After a copy has been submitted, waits for it if the driver would. */
CUresult standin_finish_copy(const void *target, const void *source, CUstream stream, int is_async);
void standin_touch_rows(const void *first, size_t width, size_t pitch, size_t rows, int how);

/* uses.c. Both need the lock. The second gives freed bytes whose free precedes the running work, or NULL. */
void standin_retire(const Allocation *allocation);
void standin_free_block(void *start, size_t size);
void *standin_reuse(size_t size, int place, CUmemoryPool pool);

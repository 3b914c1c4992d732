/* The table of allocations, shared by the files that make memory: pools, mappings, managed memory and graphs. */
#pragma once

#include "standin.h"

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
} Allocation;

CUresult standin_allocate(Allocation **allocation, size_t size, int place); /* refuses a size of 0 */
Allocation *standin_register(void *start, size_t size, int place);          /* memory that the caller mapped */
Allocation *standin_find(CUdeviceptr address);                              /* the one that holds it, or NULL */
CUresult standin_release(CUdeviceptr start);                                /* of either kind; 0 is no error */
int standin_can_reach(CUdeviceptr start, size_t size);                      /* whether a copy stays within bounds */

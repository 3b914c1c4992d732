/* Pools and events that other processes can use. A shared pool is a file in memory, which each process maps whole. */
#define _GNU_SOURCE
#include "pools.h"
#include "views.h"

#include <sys/mman.h>
#include <sys/random.h>
#include <unistd.h>

#define PAGE 4096
#define FILE_BYTES (4 * DEVICE_MEMORY)
#define MAGIC 0x534841524544ull

/* The file starts with this. Each allocation follows a page that holds its size, which is 0 once it is freed. */
struct SharedPool { uint64_t magic, identity, end; int place; };
typedef struct { uint64_t identity, offset; } PointerExport;
typedef struct { uint64_t magic; pid_t process; CUevent event; } EventExport;

static struct SharedPool *map_file(int file) { return mmap(NULL, FILE_BYTES, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0); }
static size_t *size_at(CUmemoryPool pool, uint64_t offset) { return (size_t *)((char *)pool->shared + offset - PAGE); }

/* STANDIN_SWAP_DEVICES renumbers the devices, and the file names the board. */
static int swap_board(int place) { return place != HOST && getenv("STANDIN_SWAP_DEVICES") ? DEVICE_COUNT - 1 - place : place; }

void standin_share_pool(CUmemoryPool pool) {
    pool->file = memfd_create("pool", MFD_CLOEXEC);
    if (ftruncate(pool->file, FILE_BYTES)) abort();
    pool->shared = map_file(pool->file);
    *pool->shared = (struct SharedPool){MAGIC, 0, PAGE, swap_board(pool->place)};
    if (getrandom(&pool->shared->identity, sizeof(uint64_t), 0) < 0) abort();
}

void standin_unshare_pool(CUmemoryPool pool) {
    munmap(pool->shared, FILE_BYTES);
    if (!pool->imported) close(pool->file);
}

/* A view of its own, which outlives the pool's. */
static Allocation *view(CUmemoryPool pool, uint64_t offset) {
    size_t size = *size_at(pool, offset);
    void *start = second_view((char *)pool->shared + offset, size, PROT_READ | PROT_WRITE, NULL);
    Allocation *allocation = standin_register(start, size, pool->place);
    allocation->pool = pool;
    allocation->details = (void *)offset;
    return allocation;
}

CUresult standin_allocate_shared(Allocation **allocation, size_t size, CUmemoryPool pool) {
    REQUIRE(size <= DEVICE_MEMORY, CUDA_ERROR_OUT_OF_MEMORY);
    uint64_t offset = __atomic_fetch_add(&pool->shared->end, PAGE + (size + PAGE - 1) / PAGE * PAGE, __ATOMIC_RELAXED) + PAGE;
    REQUIRE(offset + size <= FILE_BYTES, CUDA_ERROR_OUT_OF_MEMORY);
    *size_at(pool, offset) = size;
    *allocation = view(pool, offset);
    return CUDA_SUCCESS;
}

void standin_release_shared(Allocation *allocation) {
    if (allocation->pool && !allocation->pool->imported) {
        *size_at(allocation->pool, (uint64_t)allocation->details) = 0;
        madvise(allocation->start, allocation->size, MADV_REMOVE); /* An importer that still reads sees zeros. */
    }
    munmap(allocation->start, allocation->size);
}

CUresult cuMemPoolExportToShareableHandle(void *file, CUmemoryPool pool, CUmemAllocationHandleType type,
                                          unsigned long long flags) {
    ENTER();
    REQUIRE_POOL(pool);
    REQUIRE(pool->shared && !pool->imported && !flags, CUDA_ERROR_INVALID_VALUE);
    REQUIRE(type == CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR, CUDA_ERROR_INVALID_VALUE);
    *(int *)file = dup(pool->file);
    return *(int *)file < 0 ? CUDA_ERROR_OPERATING_SYSTEM : CUDA_SUCCESS;
}

CUresult cuMemPoolImportFromShareableHandle(CUmemoryPool *pool, void *handle, CUmemAllocationHandleType type,
                                            unsigned long long flags) {
    ENTER();
    struct SharedPool start;
    int file = (int)(intptr_t)handle;
    REQUIRE(type == CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR && !flags, CUDA_ERROR_INVALID_VALUE);
    REQUIRE(pread(file, &start, sizeof start, 0) == sizeof start && start.magic == MAGIC, CUDA_ERROR_UNKNOWN);
    for (*pool = NULL; (*pool = standin_next(KIND_POOL, *pool));)
        if ((*pool)->imported && (*pool)->shared->identity == start.identity) {
            (*pool)->imported++;
            return CUDA_SUCCESS;
        }
    *pool = standin_new_pool(swap_board(start.place), 0);
    (*pool)->imported = 1;
    (*pool)->shared = map_file(file);
    return CUDA_SUCCESS;
}

CUresult cuMemPoolExportPointer(CUmemPoolPtrExportData *data, CUdeviceptr address) {
    ENTER();
    Allocation *allocation = standin_find(address);
    TRY(standin_unsafe_call());
    REQUIRE(allocation && allocation->pool && allocation->pool->shared, CUDA_ERROR_INVALID_VALUE);
    REQUIRE(!allocation->pool->imported && address == (CUdeviceptr)allocation->start, CUDA_ERROR_INVALID_VALUE);
    *data = (CUmemPoolPtrExportData){0};
    memcpy(data, &(PointerExport){allocation->pool->shared->identity, (uint64_t)allocation->details}, sizeof(PointerExport));
    return CUDA_SUCCESS;
}

CUresult cuMemPoolImportPointer(CUdeviceptr *address, CUmemoryPool pool, CUmemPoolPtrExportData *data) {
    ENTER();
    PointerExport export;
    REQUIRE_POOL(pool);
    memcpy(&export, data, sizeof export);
    REQUIRE(pool->imported && export.identity == pool->shared->identity, CUDA_ERROR_INVALID_VALUE);
    REQUIRE(export.offset >= 2 * PAGE && export.offset < pool->shared->end && export.offset % PAGE == 0, CUDA_ERROR_INVALID_VALUE);
    REQUIRE(*size_at(pool, export.offset), CUDA_ERROR_INVALID_VALUE);
    Allocation *allocation = NULL;
    while ((allocation = standin_next(KIND_ALLOCATION, allocation))) /* Imports are not counted: one free unmaps. */
        if (allocation->pool == pool && allocation->details == (void *)export.offset) break;
    REQUIRE(!allocation || pool->place != HOST, CUDA_ERROR_ALREADY_MAPPED);
    if (!allocation) allocation = view(pool, export.offset);
    allocation->on_release = standin_release_shared;
    *address = (CUdeviceptr)allocation->start;
    return CUDA_SUCCESS;
}

/* Work is done as soon as it is submitted, so an imported event needs no tie to its original. */
CUresult cuIpcGetEventHandle(CUipcEventHandle *handle, CUevent event) {
    ENTER();
    REQUIRE(standin_is(event, KIND_EVENT), CUDA_ERROR_INVALID_HANDLE);
    REQUIRE(standin_event_flags(event) & CU_EVENT_INTERPROCESS, CUDA_ERROR_INVALID_HANDLE);
    *handle = (CUipcEventHandle){0};
    memcpy(handle, &(EventExport){MAGIC, getpid(), event}, sizeof(EventExport));
    return CUDA_SUCCESS;
}

CUresult cuIpcOpenEventHandle(CUevent *event, CUipcEventHandle handle) {
    ENTER();
    EventExport export;
    memcpy(&export, &handle, sizeof export);
    REQUIRE(standin_current_context(), CUDA_ERROR_INVALID_CONTEXT);
    REQUIRE(export.magic == MAGIC, CUDA_ERROR_MAP_FAILED);
    REQUIRE(export.process != getpid(), CUDA_ERROR_INVALID_CONTEXT);
    return cuEventCreate(event, CU_EVENT_INTERPROCESS | CU_EVENT_DISABLE_TIMING);
}

/* Virtual memory. Physical memory is a file in memory, so that it can be mapped twice and sent to other processes. */
#define _GNU_SOURCE
#include "pools.h"
#include "views.h"

#include <fcntl.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#define GRAIN (2ull << 20)
#define SPACE (1ull << 36)
#define GAP (32 * GRAIN) /* left after a reservation, so that a test knows the next addresses to be free */
#define MAGIC 0x5048595349434cull
#define WHOLE(size) ((size) && (size) % GRAIN == 0)
#define EACH(Type, each, kind) for (Type *each = NULL; (each = standin_next(kind, each));)
#define LOCKED(call) do { standin_lock(); CUresult result_ = (call); standin_unlock(); return result_; } while (0)

typedef struct { CUdeviceptr start; size_t size; } Range;
typedef struct { uint64_t magic; size_t size; CUmemAllocationProp properties; } Label; /* follows the bytes */
typedef struct { Label label; char *bytes; int file, place, imported; } Physical;
typedef struct { Range range; CUmemAccess_flags access[DEVICE_COUNT + 1]; } Mapping;

/* STANDIN_SWAP_DEVICES renumbers the devices, and a label names the board. */
static void swap_board(CUmemLocation *location) {
    if (location->type == CU_MEM_LOCATION_TYPE_DEVICE && getenv("STANDIN_SWAP_DEVICES"))
        location->id = DEVICE_COUNT - 1 - location->id;
}

static Range *overlapping(Kind kind, CUdeviceptr start, size_t size) {
    EACH(Range, range, kind) if (start < range->start + range->size && range->start < start + size) return range;
    return NULL;
}

/* Whether ranges of this kind cover these addresses. With `exactly`, none may stick out. */
static int covered(Kind kind, CUdeviceptr start, size_t size, int exactly) {
    CUdeviceptr at = start;
    while (at < start + size) {
        Range *range = overlapping(kind, at, 1);
        if (!range || (exactly && range->start != at)) return 0;
        at = range->start + range->size;
    }
    return size && (!exactly || at == start + size);
}

static CUresult reserve(CUdeviceptr *start, size_t size, size_t alignment, CUdeviceptr at) {
    static CUdeviceptr space;
    if (!space) space = (CUdeviceptr)mmap(NULL, SPACE, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    REQUIRE(size < SPACE, CUDA_ERROR_OUT_OF_MEMORY);
    if (at < space || at + size > space + SPACE || at % alignment || overlapping(KIND_RESERVATION, at, size)) {
        Range *other;
        for (at = space; at += -at % alignment, other = overlapping(KIND_RESERVATION, at, size + GAP);)
            at = other->start + other->size + GAP;
        REQUIRE(at + size <= space + SPACE, CUDA_ERROR_OUT_OF_MEMORY);
    }
    *(Range *)standin_new(KIND_RESERVATION, sizeof(Range)) = (Range){*start = at, size};
    return CUDA_SUCCESS;
}

CUresult cuMemAddressReserve(CUdeviceptr *start, size_t size, size_t alignment, CUdeviceptr hint,
                             unsigned long long flags) {
    ENTER();
    REQUIRE(WHOLE(size) && !(alignment & (alignment - 1)) && hint % GRAIN == 0 && !flags, CUDA_ERROR_INVALID_VALUE);
    LOCKED(reserve(start, size, alignment > GRAIN ? alignment : GRAIN, hint));
}

static CUresult free_addresses(CUdeviceptr start, size_t size) {
    Range *range = overlapping(KIND_RESERVATION, start, 1);
    REQUIRE(range && range->start == start && range->size == size, CUDA_ERROR_INVALID_VALUE);
    REQUIRE(!overlapping(KIND_MAPPING, start, size), CUDA_ERROR_INVALID_VALUE);
    standin_delete(range);
    return CUDA_SUCCESS;
}

CUresult cuMemAddressFree(CUdeviceptr start, size_t size) {
    ENTER();
    LOCKED(free_addresses(start, size));
}

static CUresult check(const CUmemAllocationProp *properties, int *place) {
    REQUIRE(properties && properties->type == CU_MEM_ALLOCATION_TYPE_PINNED, CUDA_ERROR_INVALID_VALUE);
    return standin_place_of(&properties->location, place);
}

CUresult cuMemGetAllocationGranularity(size_t *size, const CUmemAllocationProp *properties,
                                       CUmemAllocationGranularity_flags option) {
    ENTER();
    int place;
    TRY(check(properties, &place));
    *size = GRAIN;
    return CUDA_SUCCESS;
}

/* An import keeps no file open, as in the driver. */
static CUresult adopt(CUmemGenericAllocationHandle *handle, int file, Label label, int imported) {
    Physical *physical = standin_new(KIND_PHYSICAL, sizeof *physical);
    *physical = (Physical){label, mmap(NULL, label.size, PROT_NONE, MAP_SHARED, file, 0), imported ? -1 : file, 0, imported};
    standin_place_of(&label.properties.location, &physical->place);
    *handle = (CUmemGenericAllocationHandle)physical;
    return CUDA_SUCCESS;
}

CUresult cuMemCreate(CUmemGenericAllocationHandle *handle, size_t size, const CUmemAllocationProp *properties,
                     unsigned long long flags) {
    ENTER();
    int place;
    TRY(check(properties, &place));
    CUmemAllocationHandleType types = properties->requestedHandleTypes;
    REQUIRE(WHOLE(size) && !flags, CUDA_ERROR_INVALID_VALUE);
    REQUIRE(!types || properties->location.type != CU_MEM_LOCATION_TYPE_HOST, CUDA_ERROR_INVALID_VALUE);
    REQUIRE(!(types & (CU_MEM_HANDLE_TYPE_WIN32 | CU_MEM_HANDLE_TYPE_WIN32_KMT)), CUDA_ERROR_INVALID_VALUE);
    REQUIRE(size <= DEVICE_MEMORY, CUDA_ERROR_OUT_OF_MEMORY);
    Label label = {MAGIC, size, *properties}, stored = label;
    swap_board(&stored.properties.location);
    int file = memfd_create("physical", MFD_CLOEXEC);
    REQUIRE(pwrite(file, &stored, sizeof stored, size) == sizeof stored, CUDA_ERROR_OUT_OF_MEMORY);
    return adopt(handle, file, label, 0);
}

CUresult cuMemRelease(CUmemGenericAllocationHandle handle) {
    ENTER();
    Physical *physical = (Physical *)handle;
    REQUIRE(standin_is(physical, KIND_PHYSICAL), CUDA_ERROR_INVALID_VALUE);
    munmap(physical->bytes, physical->label.size);
    if (!physical->imported) close(physical->file);
    standin_delete(physical);
    return CUDA_SUCCESS;
}

CUresult cuMemGetAllocationPropertiesFromHandle(CUmemAllocationProp *properties, CUmemGenericAllocationHandle handle) {
    ENTER();
    REQUIRE(standin_is((void *)handle, KIND_PHYSICAL), CUDA_ERROR_INVALID_VALUE);
    *properties = ((Physical *)handle)->label.properties;
    return CUDA_SUCCESS;
}

/* A fabric handle is the path of the exporter's file, so it goes stale when the exporter lets go. */
CUresult cuMemExportToShareableHandle(void *shareable, CUmemGenericAllocationHandle handle,
                                      CUmemAllocationHandleType type, unsigned long long flags) {
    ENTER();
    Physical *physical = (Physical *)handle;
    REQUIRE(standin_is(physical, KIND_PHYSICAL) && !physical->imported && !flags, CUDA_ERROR_INVALID_VALUE);
    REQUIRE(type & physical->label.properties.requestedHandleTypes, CUDA_ERROR_INVALID_VALUE);
    if (type == CU_MEM_HANDLE_TYPE_FABRIC) {
        *(CUmemFabricHandle *)shareable = (CUmemFabricHandle){0};
        snprintf(shareable, sizeof(CUmemFabricHandle), "/proc/%d/fd/%d", getpid(), physical->file);
        return CUDA_SUCCESS;
    }
    *(int *)shareable = fcntl(physical->file, F_DUPFD_CLOEXEC, 0);
    return *(int *)shareable < 0 ? CUDA_ERROR_OPERATING_SYSTEM : CUDA_SUCCESS;
}

static CUresult import(CUmemGenericAllocationHandle *handle, int file) {
    struct stat status;
    Label label;
    REQUIRE(!fstat(file, &status), CUDA_ERROR_UNKNOWN);
    REQUIRE(pread(file, &label, sizeof label, status.st_size - sizeof label) == sizeof label, CUDA_ERROR_UNKNOWN);
    REQUIRE(label.magic == MAGIC, CUDA_ERROR_UNKNOWN);
    swap_board(&label.properties.location);
    return adopt(handle, file, label, 1);
}

CUresult cuMemImportFromShareableHandle(CUmemGenericAllocationHandle *handle, void *shareable,
                                        CUmemAllocationHandleType type) {
    ENTER();
    if (type == CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR) return import(handle, (int)(intptr_t)shareable);
    REQUIRE(type == CU_MEM_HANDLE_TYPE_FABRIC && shareable, CUDA_ERROR_INVALID_VALUE);
    REQUIRE(!strncmp(shareable, "/proc/", 6) && memchr(shareable, 0, sizeof(CUmemFabricHandle)), CUDA_ERROR_INVALID_VALUE);
    int file = open(shareable, O_RDWR | O_CLOEXEC);
    CUresult result = import(handle, file);
    close(file);
    return result;
}

static CUresult map(CUdeviceptr start, size_t size, Physical *physical) {
    REQUIRE(covered(KIND_RESERVATION, start, size, 0) && !overlapping(KIND_MAPPING, start, size), CUDA_ERROR_INVALID_VALUE);
    second_view(physical->bytes, size, PROT_NONE, (void *)start);
    ((Mapping *)standin_new(KIND_MAPPING, sizeof(Mapping)))->range = (Range){start, size};
    standin_register((void *)start, size, physical->place)->joins = 1;
    return CUDA_SUCCESS;
}

CUresult cuMemMap(CUdeviceptr start, size_t size, size_t offset, CUmemGenericAllocationHandle handle,
                  unsigned long long flags) {
    ENTER();
    REQUIRE(standin_is((void *)handle, KIND_PHYSICAL), CUDA_ERROR_INVALID_VALUE);
    REQUIRE(WHOLE(size) && start % GRAIN == 0 && !flags, CUDA_ERROR_INVALID_VALUE);
    REQUIRE(!offset && size == ((Physical *)handle)->label.size, CUDA_ERROR_NOT_SUPPORTED);
    LOCKED(map(start, size, (Physical *)handle));
}

static CUresult unmap(CUdeviceptr start, size_t size) {
    REQUIRE(covered(KIND_MAPPING, start, size, 1), CUDA_ERROR_INVALID_VALUE);
    for (Range *range; (range = overlapping(KIND_MAPPING, start, size)); standin_delete(range)) standin_release(range->start);
    mmap((void *)start, size, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_FIXED, -1, 0);
    return CUDA_SUCCESS;
}

CUresult cuMemUnmap(CUdeviceptr start, size_t size) {
    ENTER();
    LOCKED(unmap(start, size));
}

static CUresult set_access(CUdeviceptr start, size_t size, const CUmemAccessDesc *changes, size_t count) {
    REQUIRE(changes && count && covered(KIND_MAPPING, start, size, 1), CUDA_ERROR_INVALID_VALUE);
    for (size_t i = 0; i < count; i++) {
        int place;
        TRY(standin_place_of(&changes[i].location, &place));
        EACH(Mapping, mapping, KIND_MAPPING) if (mapping->range.start - start < size) mapping->access[place] = changes[i].flags;
    }
    mprotect((void *)start, size, PROT_READ | PROT_WRITE);
    return CUDA_SUCCESS;
}

CUresult cuMemSetAccess(CUdeviceptr start, size_t size, const CUmemAccessDesc *changes, size_t count) {
    ENTER();
    LOCKED(set_access(start, size, changes, count));
}

CUresult cuMemGetAccess(unsigned long long *flags, const CUmemLocation *location, CUdeviceptr address) {
    ENTER();
    int place;
    TRY(standin_place_of(location, &place));
    Mapping *mapping = (Mapping *)overlapping(KIND_MAPPING, address, 1);
    REQUIRE(mapping, CUDA_ERROR_INVALID_VALUE);
    *flags = mapping->access[place];
    return CUDA_SUCCESS;
}

/* Memory that graphs allocate. Its address is fixed with the node, but it exists only from a launch to its free. */
#include "graphs_private.h"
#include "memory.h"

#include <sys/mman.h>

typedef struct { char *start; size_t size; int device, has_free_node; } Range;

static List ranges;
static cuuint64_t totals[DEVICE_COUNT][CU_GRAPH_MEM_ATTR_RESERVED_MEM_HIGH + 1];

static Range *find(CUdeviceptr address) {
    Range *found = NULL;
    standin_lock();
    EACH(Range *, range, ranges) if (address - (CUdeviceptr)range->start < range->size) found = range;
    standin_unlock();
    return found;
}

static void account(int device, long long change) {
    cuuint64_t *values = totals[device], now = values[CU_GRAPH_MEM_ATTR_USED_MEM_CURRENT] += change;
    for (int i = CU_GRAPH_MEM_ATTR_USED_MEM_HIGH; i <= CU_GRAPH_MEM_ATTR_RESERVED_MEM_HIGH; i++)
        if (values[i] < now) values[i] = now;
}

static void on_release(Allocation *allocation) {
    account(allocation->place, -(long long)allocation->size);
    madvise(allocation->start, allocation->size, MADV_DONTNEED);
}

static int is_device(const CUmemLocation *location) {
    return location->type == CU_MEM_LOCATION_TYPE_DEVICE && (unsigned)location->id < DEVICE_COUNT;
}

CUresult graph_memory_reserve(CUDA_MEM_ALLOC_NODE_PARAMS_v2 *allocation) {
    const CUmemPoolProps *properties = &allocation->poolProps;
    REQUIRE(properties->location.type != CU_MEM_LOCATION_TYPE_HOST, CUDA_ERROR_NOT_SUPPORTED);
    REQUIRE_VALUE(allocation->bytesize && is_device(&properties->location));
    REQUIRE_VALUE(properties->allocType == CU_MEM_ALLOCATION_TYPE_PINNED ||
                  (properties->allocType == CU_MEM_ALLOCATION_TYPE_MANAGED && STANDIN_VERSION >= 13000));
    for (size_t i = 0; i < allocation->accessDescCount; i++)
        REQUIRE(is_device(&allocation->accessDescs[i].location), CUDA_ERROR_INVALID_DEVICE);
    REQUIRE(allocation->bytesize <= DEVICE_MEMORY, CUDA_ERROR_OUT_OF_MEMORY);
    Range *range = malloc(sizeof *range);
    *range = (Range){mmap(NULL, allocation->bytesize, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0),
                     allocation->bytesize, properties->location.id};
    allocation->dptr = (CUdeviceptr)range->start;
    standin_lock();
    list_add(&ranges, range);
    standin_unlock();
    return CUDA_SUCCESS;
}

CUresult graph_memory_claim(CUdeviceptr address) {
    Range *range = find(address);
    REQUIRE_VALUE(range && address == (CUdeviceptr)range->start && !range->has_free_node);
    range->has_free_node = 1;
    return CUDA_SUCCESS;
}

size_t graph_memory_room(CUdeviceptr address) {
    const Range *range = find(address);
    return range ? (CUdeviceptr)range->start + range->size - address : 0;
}

int graph_memory_is_live(CUdeviceptr address) { return standin_find(address) != NULL; }

void graph_memory_set_live(CUdeviceptr address, int live) {
    const Range *range = find(address);
    if (!live) standin_release(address);
    if (!live || graph_memory_is_live(address)) return;
    standin_register(range->start, range->size, range->device)->on_release = on_release;
    standin_touch(range->start, range->size, ALLOCATES);
    account(range->device, range->size);
}

#define REQUIRE_DEVICE(device) REQUIRE((unsigned)device < DEVICE_COUNT, CUDA_ERROR_INVALID_DEVICE)

CUresult cuDeviceGetGraphMemAttribute(CUdevice device, CUgraphMem_attribute attribute, void *value) {
    ENTER();
    REQUIRE_DEVICE(device);
    REQUIRE_VALUE(value && attribute <= CU_GRAPH_MEM_ATTR_RESERVED_MEM_HIGH);
    *(cuuint64_t *)value = totals[device][attribute];
    return CUDA_SUCCESS;
}

CUresult cuDeviceSetGraphMemAttribute(CUdevice device, CUgraphMem_attribute attribute, void *value) {
    ENTER();
    REQUIRE_DEVICE(device);
    REQUIRE_VALUE(attribute == CU_GRAPH_MEM_ATTR_USED_MEM_HIGH || attribute == CU_GRAPH_MEM_ATTR_RESERVED_MEM_HIGH);
    REQUIRE_VALUE(value && !*(cuuint64_t *)value);
    totals[device][attribute] = totals[device][attribute - 1];
    return CUDA_SUCCESS;
}

CUresult cuDeviceGraphMemTrim(CUdevice device) {
    ENTER();
    REQUIRE_DEVICE(device);
    totals[device][CU_GRAPH_MEM_ATTR_RESERVED_MEM_CURRENT] = totals[device][CU_GRAPH_MEM_ATTR_USED_MEM_CURRENT];
    return CUDA_SUCCESS;
}

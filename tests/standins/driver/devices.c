/* Devices and contexts. */
#include "memory.h"

#include <stdio.h>

#define STACK_DEPTH 64
#define REQUIRE_DEVICE(device) REQUIRE((device) >= 0 && (device) < DEVICE_COUNT, CUDA_ERROR_INVALID_DEVICE)
#define ATTRIBUTE(name) [CU_DEVICE_ATTRIBUTE_##name]

static CUcontext primaries[DEVICE_COUNT];
static __thread CUcontext stack[STACK_DEPTH];
static __thread int depth;

/* Device 0 is roughly an H100. Any other attribute reads as its own number, so that a test can tell which one was asked for. */
static const int attributes[CU_DEVICE_ATTRIBUTE_MAX] = {
    ATTRIBUTE(MAX_THREADS_PER_BLOCK) = 1024,
    ATTRIBUTE(MAX_BLOCK_DIM_X) = 1024, ATTRIBUTE(MAX_BLOCK_DIM_Y) = 1024, ATTRIBUTE(MAX_BLOCK_DIM_Z) = 64,
    ATTRIBUTE(MAX_GRID_DIM_X) = 2147483647, ATTRIBUTE(MAX_GRID_DIM_Y) = 65535, ATTRIBUTE(MAX_GRID_DIM_Z) = 65535,
    ATTRIBUTE(MAX_SHARED_MEMORY_PER_BLOCK) = 49152, ATTRIBUTE(MAX_SHARED_MEMORY_PER_BLOCK_OPTIN) = 232448,
    ATTRIBUTE(WARP_SIZE) = 32, ATTRIBUTE(MULTIPROCESSOR_COUNT) = 132,
    ATTRIBUTE(MAX_THREADS_PER_MULTIPROCESSOR) = 2048,
    ATTRIBUTE(COMPUTE_CAPABILITY_MAJOR) = 9,
    ATTRIBUTE(MAX_SHARED_MEMORY_PER_MULTIPROCESSOR) = 233472,
    ATTRIBUTE(COOPERATIVE_LAUNCH) = 1, ATTRIBUTE(CLUSTER_LAUNCH) = 1, ATTRIBUTE(MEMORY_POOLS_SUPPORTED) = 1,
};
/* How device 1 differs, which is roughly an A100. */
static const struct { CUdevice_attribute attribute; int value; } older[] = {
    {CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR, 8}, {CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT, 108},
    {CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN, 166912}, {CU_DEVICE_ATTRIBUTE_CLUSTER_LAUNCH, 0},
    {CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_MULTIPROCESSOR, 167936},
};
static struct { int is_set, value; } overrides[DEVICE_COUNT][CU_DEVICE_ATTRIBUTE_MAX];

/* The device reports `value`, until this is called with attribute 0. */
void standin_set_attribute(CUdevice_attribute attribute, int value, CUdevice device) {
    if (!attribute) memset(overrides[device], 0, sizeof overrides[device]);
    overrides[device][attribute].is_set = 1;
    overrides[device][attribute].value = value;
}

/* STANDIN_SWAP_DEVICES renumbers the devices, as CUDA_VISIBLE_DEVICES=1,0 would. */
static int board(CUdevice device) { return getenv("STANDIN_SWAP_DEVICES") ? DEVICE_COUNT - 1 - device : device; }

int standin_attribute(CUdevice_attribute attribute, CUdevice device) {
    if (overrides[device][attribute].is_set) return overrides[device][attribute].value;
    for (size_t i = 0; i < sizeof older / sizeof *older; i++)
        if (older[i].attribute == attribute && board(device) == 1) return older[i].value;
    if (attribute == CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR) return 0;
    if (attribute == CU_DEVICE_ATTRIBUTE_PAGEABLE_MEMORY_ACCESS_USES_HOST_PAGE_TABLES) return 0;
#if STANDIN_VERSION >= 12020
    if (attribute == CU_DEVICE_ATTRIBUTE_HOST_NUMA_ID) return 0;
#endif
    return attributes[attribute] ?: (int)attribute;
}

CUresult cuDeviceGetAttribute(int *value, CUdevice_attribute attribute, CUdevice device) {
    ENTER();
    int newest = STANDIN_VERSION < 13000 ? CU_DEVICE_ATTRIBUTE_UNIFIED_FUNCTION_POINTERS
                                         : CU_DEVICE_ATTRIBUTE_ONLY_PARTIAL_HOST_NATIVE_ATOMIC_SUPPORTED;
    REQUIRE_DEVICE(device);
    REQUIRE(value && attribute > 0 && attribute <= newest, CUDA_ERROR_INVALID_VALUE);
    *value = standin_attribute(attribute, device);
    return CUDA_SUCCESS;
}

CUresult cuDeviceGetCount(int *count) {
    ENTER();
    *count = DEVICE_COUNT;
    return CUDA_SUCCESS;
}

CUresult cuDeviceGet(CUdevice *device, int ordinal) {
    ENTER();
    REQUIRE_DEVICE(ordinal);
    *device = ordinal;
    return CUDA_SUCCESS;
}

CUresult cuDeviceGetName(char *name, int length, CUdevice device) {
    ENTER();
    REQUIRE_DEVICE(device);
    snprintf(name, length, "Stand-in GPU");
    return CUDA_SUCCESS;
}

CUresult cuDeviceGetUuid(CUuuid *uuid, CUdevice device) {
    ENTER();
    REQUIRE_DEVICE(device);
    for (int i = 0; i < 16; i++) uuid->bytes[i] = 16 * board(device) + i;
    return CUDA_SUCCESS;
}

CUresult cuDeviceGetPCIBusId(char *text, int length, CUdevice device) {
    ENTER();
    REQUIRE_DEVICE(device);
    snprintf(text, length, "0000:%02X:00.0", board(device) + 1);
    return CUDA_SUCCESS;
}

CUresult cuDeviceTotalMem(size_t *bytes, CUdevice device) {
    ENTER();
    REQUIRE_DEVICE(device);
    *bytes = DEVICE_MEMORY;
    return CUDA_SUCCESS;
}

CUresult cuDeviceCanAccessPeer(int *possible, CUdevice device, CUdevice peer) {
    ENTER();
    REQUIRE_DEVICE(device);
    REQUIRE_DEVICE(peer);
    *possible = device != peer;
    return CUDA_SUCCESS;
}

static void begin_life(CUcontext context) {
    static unsigned long long last_id;
    context->id = __atomic_add_fetch(&last_id, 1, __ATOMIC_SEQ_CST);
    context->destroyed = 0;
}

CUcontext standin_primary_context(CUdevice device) { return primaries[device]; }

CUcontext standin_new_context(CUdevice device) {
    CUcontext context = standin_new(KIND_CONTEXT, sizeof *context);
    context->device = device;
    begin_life(context);
    return context;
}

void standin_end_context(CUcontext context) {
    order_host_wait(&context->work);
    standin_lock();
    standin_end_streams(context);
    /* Memory from a pool outlives its context. */
    for (Allocation *each = NULL; (each = standin_next(KIND_ALLOCATION, each));)
        if (each->context == context && !each->pool && !each->borrowed) standin_release((CUdeviceptr)each->start);
    context->destroyed = 1;
    standin_unlock();
}

/* The context keeps its address, and gets a new id when it is next retained. */
CUresult cuDevicePrimaryCtxReset(CUdevice device) {
    ENTER();
    REQUIRE_DEVICE(device);
    if (primaries[device]) standin_end_context(primaries[device]);
    return CUDA_SUCCESS;
}

CUresult cuCtxGetId(CUcontext context, unsigned long long *id) {
    ENTER();
    if (!context) context = standin_current_context();
    REQUIRE(context, CUDA_ERROR_INVALID_CONTEXT);
    REQUIRE(standin_is(context, KIND_CONTEXT) && !context->destroyed, CUDA_ERROR_CONTEXT_IS_DESTROYED);
    *id = context->id;
    return CUDA_SUCCESS;
}

CUresult cuDevicePrimaryCtxRetain(CUcontext *context, CUdevice device) {
    ENTER();
    REQUIRE_DEVICE(device);
    standin_lock();
    if (!primaries[device]) primaries[device] = standin_new_context(device);
    if (primaries[device]->destroyed) begin_life(primaries[device]);
    *context = primaries[device];
    primaries[device]->retained++;
    standin_unlock();
    return CUDA_SUCCESS;
}

CUresult cuDevicePrimaryCtxRelease(CUdevice device) {
    ENTER();
    REQUIRE_DEVICE(device);
    REQUIRE(primaries[device] && primaries[device]->retained, CUDA_ERROR_INVALID_CONTEXT);
    __atomic_fetch_sub(&primaries[device]->retained, 1, __ATOMIC_RELAXED);
    return CUDA_SUCCESS;
}

CUresult cuDevicePrimaryCtxGetState(CUdevice device, unsigned *flags, int *active) {
    ENTER();
    REQUIRE_DEVICE(device);
    *flags = 0;
    *active = primaries[device] && primaries[device]->retained && !primaries[device]->destroyed;
    return CUDA_SUCCESS;
}

CUcontext standin_current_context(void) { return depth ? stack[depth - 1] : NULL; }

static CUresult push(CUcontext context) {
    REQUIRE(standin_is(context, KIND_CONTEXT), CUDA_ERROR_INVALID_CONTEXT);
    REQUIRE(depth < STACK_DEPTH, CUDA_ERROR_OUT_OF_MEMORY);
    stack[depth++] = context;
    return CUDA_SUCCESS;
}

CUresult cuCtxCreate_v2(CUcontext *context, unsigned flags, CUdevice device) {
    ENTER();
    REQUIRE_DEVICE(device);
    return push(*context = standin_new_context(device));
}

#if STANDIN_VERSION >= 12050
CUresult cuCtxCreate(CUcontext *context, CUctxCreateParams *parameters, unsigned flags, CUdevice device) {
    return cuCtxCreate_v2(context, flags, device);
}
#endif

CUresult cuCtxDestroy(CUcontext context) {
    ENTER();
    REQUIRE(standin_is(context, KIND_CONTEXT) && context != primaries[context->device], CUDA_ERROR_INVALID_CONTEXT);
    if (context == standin_current_context()) depth--;
    standin_end_context(context);
    standin_delete(context);
    return CUDA_SUCCESS;
}

CUresult cuCtxGetCurrent(CUcontext *context) {
    ENTER();
    *context = standin_current_context();
    return CUDA_SUCCESS;
}

CUresult cuCtxSetCurrent(CUcontext context) {
    ENTER();
    REQUIRE(!context || standin_is(context, KIND_CONTEXT), CUDA_ERROR_INVALID_CONTEXT);
    if (depth) depth--;
    return context ? push(context) : CUDA_SUCCESS;
}

CUresult cuCtxPushCurrent(CUcontext context) {
    ENTER();
    return push(context);
}

CUresult cuCtxPopCurrent(CUcontext *context) {
    ENTER();
    REQUIRE(depth, CUDA_ERROR_INVALID_CONTEXT);
    if (context) *context = stack[depth - 1];
    depth--;
    return CUDA_SUCCESS;
}

CUresult cuCtxGetDevice(CUdevice *device) {
    ENTER();
    REQUIRE(depth, CUDA_ERROR_INVALID_CONTEXT);
    *device = stack[depth - 1]->device;
    return CUDA_SUCCESS;
}

static CUresult synchronize(CUcontext context) {
    REQUIRE(standin_is(context, KIND_CONTEXT), CUDA_ERROR_INVALID_CONTEXT);
    TRY(standin_use_whole_context(context));
    return order_host_wait(&context->work);
}

CUresult cuCtxSynchronize(void) {
    ENTER();
    return synchronize(standin_current_context());
}

#if STANDIN_VERSION >= 13000
CUresult cuCtxGetDevice_v2(CUdevice *device, CUcontext context) {
    if (!context) return cuCtxGetDevice(device);
    ENTER();
    REQUIRE(standin_is(context, KIND_CONTEXT), CUDA_ERROR_INVALID_CONTEXT);
    *device = context->device;
    return CUDA_SUCCESS;
}

CUresult cuCtxSynchronize_v2(CUcontext context) {
    ENTER();
    return synchronize(context ?: standin_current_context());
}
#endif

CUresult cuCtxGetStreamPriorityRange(int *least, int *greatest) {
    ENTER();
    REQUIRE(depth, CUDA_ERROR_INVALID_CONTEXT);
    if (least) *least = 0;
    if (greatest) *greatest = -5;
    return CUDA_SUCCESS;
}

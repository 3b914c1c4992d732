/* Shares of a device's multiprocessors, and green contexts. */
#include "standin.h"

#if STANDIN_VERSION >= 12040
#define SM_COUNT 132 /* the most that a device has */
#define GRAIN 8
#define REQUIRE_GREEN(green) REQUIRE(standin_is(green, KIND_GREEN_CONTEXT), CUDA_ERROR_INVALID_VALUE)
#define WAS_SPLIT(resource) (resource)->_internal_padding[0]

typedef struct { unsigned sms, concurrency, scope; } Share;
struct CUgreenCtx_st { CUcontext context; Share share; };
static const Share whole = {SM_COUNT, 8, 0};

static Share all_of(CUdevice device) { return (Share){ATTRIBUTE_OF(device, MULTIPROCESSOR_COUNT), whole.concurrency}; }

static CUdevResource sms(unsigned count, int was_split) {
    CUdevResource resource = {.type = CU_DEV_RESOURCE_TYPE_SM, .sm = {count}};
    if (!was_split || STANDIN_VERSION >= 13010) resource.sm.minSmPartitionSize = resource.sm.smCoscheduledAlignment = GRAIN;
    WAS_SPLIT(&resource) = was_split;
    return resource;
}

static CUresult describe(Share share, CUdevice device, CUdevResource *resource, CUdevResourceType type) {
    if (type == CU_DEV_RESOURCE_TYPE_SM) {
        *resource = sms(share.sms, 0);
        return CUDA_SUCCESS;
    }
#if STANDIN_VERSION >= 13010
    if (type == CU_DEV_RESOURCE_TYPE_WORKQUEUE_CONFIG || type == CU_DEV_RESOURCE_TYPE_WORKQUEUE) {
        *resource = (CUdevResource){.type = type, .wqConfig = {device, share.concurrency, share.scope}};
        return CUDA_SUCCESS;
    }
#endif
    return CUDA_ERROR_INVALID_RESOURCE_TYPE;
}

CUresult cuDeviceGetDevResource(CUdevice device, CUdevResource *resource, CUdevResourceType type) {
    ENTER();
    REQUIRE(device >= 0 && device < DEVICE_COUNT, CUDA_ERROR_INVALID_DEVICE);
    return describe(all_of(device), device, resource, type);
}

CUresult cuCtxGetDevResource(CUcontext context, CUdevResource *resource, CUdevResourceType type) {
    ENTER();
    REQUIRE(standin_is(context, KIND_CONTEXT), CUDA_ERROR_CONTEXT_IS_DESTROYED);
    return describe(context->green ? context->green->share : all_of(context->device), context->device, resource, type);
}

CUresult cuGreenCtxGetDevResource(CUgreenCtx green, CUdevResource *resource, CUdevResourceType type) {
    ENTER();
    REQUIRE_GREEN(green);
    return describe(green->share, green->context->device, resource, type);
}

CUresult cuDevSmResourceSplitByCount(CUdevResource *groups, unsigned *count, const CUdevResource *input,
                                     CUdevResource *rest, unsigned flags, unsigned least) {
    ENTER();
    unsigned size = least ? (least + GRAIN - 1) / GRAIN * GRAIN : GRAIN, all = input->sm.smCount;
    REQUIRE(!WAS_SPLIT(input) && size <= all, CUDA_ERROR_INVALID_RESOURCE_CONFIGURATION);
    if (!groups || *count > all / size) *count = all / size;
    for (unsigned i = 0; groups && i < *count; i++) groups[i] = sms(size, 1);
    if (rest) *rest = sms(all - *count * size, 1);
    return CUDA_SUCCESS;
}

#if STANDIN_VERSION >= 13010
CUresult cuDevSmResourceSplit(CUdevResource *groups, unsigned count, const CUdevResource *input, CUdevResource *rest,
                              unsigned flags, CU_DEV_SM_RESOURCE_GROUP_PARAMS *wishes) {
    ENTER();
    unsigned left = input->sm.smCount;
    REQUIRE(!WAS_SPLIT(input), CUDA_ERROR_INVALID_RESOURCE_CONFIGURATION);
    for (unsigned i = 0; i < count; i++) {
        unsigned grain = wishes[i].coscheduledSmCount ?: GRAIN;
        int backfill = wishes[i].flags & CU_DEV_SM_RESOURCE_GROUP_BACKFILL;
        unsigned size = wishes[i].smCount ?: backfill ? left : left / grain * grain;
        REQUIRE(size && size <= left && (backfill || size % grain == 0), CUDA_ERROR_INVALID_RESOURCE_CONFIGURATION);
        left -= wishes[i].smCount = size;
        if (!groups) continue;
        groups[i] = sms(size, 1);
        groups[i].sm.smCoscheduledAlignment = grain;
        groups[i].sm.flags = wishes[i].flags;
    }
    if (rest) *rest = sms(left, 1);
    return CUDA_SUCCESS;
}
#endif

/* The driver has no call that frees a descriptor, so this one is only its bits. */
CUresult cuDevResourceGenerateDesc(CUdevResourceDesc *descriptor, CUdevResource *resources, unsigned count) {
    ENTER();
    Share share = {0, whole.concurrency, 0};
    for (unsigned i = 0; i < count; i++) {
        REQUIRE(resources[i].type != CU_DEV_RESOURCE_TYPE_INVALID, CUDA_ERROR_INVALID_RESOURCE_TYPE);
        if (resources[i].type == CU_DEV_RESOURCE_TYPE_SM) share.sms += resources[i].sm.smCount;
#if STANDIN_VERSION >= 13010
        if (resources[i].type != CU_DEV_RESOURCE_TYPE_WORKQUEUE_CONFIG) continue;
        share.concurrency = resources[i].wqConfig.wqConcurrencyLimit;
        share.scope = resources[i].wqConfig.sharingScope;
#endif
    }
    REQUIRE(count && share.sms <= SM_COUNT, CUDA_ERROR_INVALID_RESOURCE_CONFIGURATION);
    *descriptor = (CUdevResourceDesc)((uintptr_t)share.concurrency << 32 | share.scope << 16 | (share.sms ?: SM_COUNT));
    return CUDA_SUCCESS;
}

CUresult cuGreenCtxCreate(CUgreenCtx *green, CUdevResourceDesc descriptor, CUdevice device, unsigned flags) {
    ENTER();
    uintptr_t bits = (uintptr_t)descriptor;
    REQUIRE(bits && flags == CU_GREEN_CTX_DEFAULT_STREAM, CUDA_ERROR_INVALID_VALUE);
    *green = standin_new(KIND_GREEN_CONTEXT, sizeof **green);
    **green = (struct CUgreenCtx_st){standin_new_context(device), {bits & 0xffff, bits >> 32, bits >> 16 & 0xffff}};
    (*green)->context->green = *green;
    return CUDA_SUCCESS;
}

CUresult cuGreenCtxDestroy(CUgreenCtx green) {
    ENTER();
    REQUIRE_GREEN(green);
    standin_end_streams(green->context); /* Its memory is the primary context's. */
    standin_delete(green->context);
    standin_delete(green);
    return CUDA_SUCCESS;
}

CUresult cuCtxFromGreenCtx(CUcontext *context, CUgreenCtx green) {
    ENTER();
    REQUIRE_GREEN(green);
    *context = green->context;
    return CUDA_SUCCESS;
}

CUresult cuStreamGetGreenCtx(CUstream stream, CUgreenCtx *green) {
    ENTER();
    TRY(standin_resolve_stream(&stream));
    *green = stream->context->green;
    return CUDA_SUCCESS;
}

#if STANDIN_VERSION >= 12050
CUresult cuGreenCtxStreamCreate(CUstream *stream, CUgreenCtx green, unsigned flags, int priority) {
    ENTER();
    REQUIRE_GREEN(green);
    REQUIRE(flags == CU_STREAM_NON_BLOCKING, CUDA_ERROR_INVALID_VALUE);
    TRY(cuCtxPushCurrent(green->context));
    CUresult status = cuStreamCreateWithPriority(stream, flags, priority);
    cuCtxPopCurrent(NULL);
    return status;
}
#endif
#endif

/* Kernels: attributes, occupancy and launches, within each device's limits.
 * No device code runs. The kernels of tests/core/kernels.py have a model here, and any other does nothing,
 * except that it counts as reading the first byte of each array that it is given. */
#include "graphs.h"
#include "kernels.h"
#include "order.h"

#include <stddef.h>

enum { THREADS_PER_MULTIPROCESSOR = 2048, MAX_CLUSTER = 8 };

/* Both are those of the variable `device`. */
#define MULTIPROCESSORS ATTRIBUTE_OF(device, MULTIPROCESSOR_COUNT)
#define SHARED_PER_MULTIPROCESSOR ATTRIBUTE_OF(device, MAX_SHARED_MEMORY_PER_MULTIPROCESSOR)

struct Launch {
    Kernel *kernel;
    unsigned grid[3], block[3], cluster[3], shared;
    _Alignas(16) char arguments[MAX_PARAMETER_BYTES];
};

#define ARGUMENT(type, index) (*(type *)(launch->arguments + launch->kernel->parameters[index].offset))

/* A pointer argument, of which the kernel reads or writes `count` elements. */
static void *use(void *start, size_t size, int how) { return standin_touch(start, size, how), start; }
#define ARRAY(type, index, count, how) ((type *)use(ARGUMENT(void *, index), (count) * sizeof(type), how))

/* The threads that pass the test `i < n`, where n is this argument. */
static size_t active_threads(const Launch *launch, int index) {
    size_t threads = (size_t)launch->grid[0] * launch->block[0], wanted = ARGUMENT(int, index) > 0 ? ARGUMENT(int, index) : 0;
    return wanted < threads ? wanted : threads;
}

/* echo*(char *out, ...) writes its other arguments to `out`, one after the other. */
static void echo(const Launch *launch) {
    char *out = ARGUMENT(char *, 0);
    for (size_t i = 1; i < launch->kernel->count; out += launch->kernel->parameters[i++].size) {
        size_t size = launch->kernel->parameters[i].size;
        memcpy(use(out, size, WRITES), &ARGUMENT(char, i), size);
    }
}

static void geometry(const Launch *launch) { memcpy(ARRAY(unsigned, 0, 10, WRITES), launch->grid, 10 * sizeof(unsigned)); }

static void increment(const Launch *launch) { ++*ARRAY(int, 0, 1, WRITES); }

static void axpy(const Launch *launch) {
    size_t count = active_threads(launch, 3);
    float *x = ARRAY(float, 1, count, READS), *y = ARRAY(float, 2, count, WRITES);
    for (size_t i = 0; i < count; i++) y[i] += ARGUMENT(float, 0) * x[i];
}

static void copy_ints(const Launch *launch) {
    size_t count = active_threads(launch, 2);
    const int *source = ARRAY(int, 1, count, READS);
    memmove(ARRAY(int, 0, count, WRITES), source, count * sizeof(int));
}

static void add_ints(const Launch *launch) {
    size_t count = active_threads(launch, 3);
    unsigned *a = ARRAY(unsigned, 1, count, READS), *b = ARRAY(unsigned, 2, count, READS), *out = ARRAY(unsigned, 0, count, WRITES);
    for (size_t i = 0; i < count; i++) out[i] = a[i] + b[i];
}

/* pick(Tensor<int, 2> x, int i, int j) sets x(i, j) to 1, and reports a bad index as <purecuda/tensor.h> does. */
static void pick(const Launch *launch) {
    struct Report { int is_taken, axes_left; int64_t index, size; };
    struct Tensor { int *data; int64_t sizes[2], strides[2]; struct Report *report; } x = ARGUMENT(struct Tensor, 0);
    for (int axis = 0; axis < 2; axis++) {
        int64_t index = ARGUMENT(int, 1 + axis);
        if (index < 0 || index >= x.sizes[axis]) {
            if (x.report) *(struct Report *)use(x.report, sizeof *x.report, WRITES) = (struct Report){1, 2 - axis, index, x.sizes[axis]};
            return;
        }
        x.data += index * x.strides[axis];
    }
    *(int *)use(x.data, sizeof(int), WRITES) = 1;
}

static void spin_for(const Launch *launch) { order_mark_slow(); }

static void unknown_kernel(const Launch *launch) {
    for (size_t i = 0; standin_tracking && i < launch->kernel->count; i++)
        if (launch->kernel->parameters[i].size == sizeof(void *)) use(ARGUMENT(void *, i), 1, READS);
}

static void set_condition(const Launch *launch) {
    standin_set_condition(ARGUMENT(CUgraphConditionalHandle, 0), ARGUMENT(unsigned, 1));
}

static void count_down(const Launch *launch) {
    standin_set_condition(ARGUMENT(CUgraphConditionalHandle, 0), --*ARRAY(int, 1, 1, WRITES) > 0);
}

void standin_strided_copy(const void *arguments);
static void strided_copy(const Launch *launch) { standin_strided_copy(launch->arguments); }

static const struct { const char *prefix; void (*model)(const Launch *); } models[] = {
    {"_Z10echo_typed", echo}, /* A template cannot be extern "C". */
    {"echo", echo}, {"geometry", geometry}, {"increment", increment}, {"axpy", axpy},
    {"copy_ints", copy_ints}, {"add_ints", add_ints}, {"spin_for", spin_for}, {"pick", pick},
    {"set_condition", set_condition}, {"count_down", count_down}, {"purecuda_strided_copy", strided_copy},
};

Kernel *standin_add_kernel(Code *code, const char *name, size_t length) {
    Kernel *kernel = standin_new(KIND_KERNEL, sizeof *kernel);
    memcpy(kernel->name, name, length < sizeof kernel->name ? length : sizeof kernel->name - 1);
    kernel->code = code;
    kernel->model = unknown_kernel;
    kernel->original = kernel;
    kernel->device = code->device;
    kernel->next = code->kernels;
    for (size_t i = 0; i < sizeof models / sizeof *models; i++)
        if (!strncmp(name, models[i].prefix, strlen(models[i].prefix))) kernel->model = models[i].model;
    for (int device = 0; device < DEVICE_COUNT; device++) {
        int *attributes = kernel->attributes[device];
        attributes[CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK] = 1024;
        attributes[CU_FUNC_ATTRIBUTE_NUM_REGS] = 16;
        attributes[CU_FUNC_ATTRIBUTE_PTX_VERSION] = attributes[CU_FUNC_ATTRIBUTE_BINARY_VERSION] =
            10 * ATTRIBUTE_OF(device, COMPUTE_CAPABILITY_MAJOR);
        attributes[CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES] = 49152;
        attributes[CU_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT] = -1;
    }
    return code->kernels = kernel;
}

static CUresult check_device(const Kernel *kernel, CUdevice device) {
    REQUIRE(kernel->device == ANY_DEVICE || kernel->device == device, CUDA_ERROR_INVALID_HANDLE);
    return kernel->code->runs_on[device] ? CUDA_SUCCESS : CUDA_ERROR_NO_BINARY_FOR_GPU;
}

CUresult standin_function_of(Kernel **function, Kernel *kernel, CUdevice device) {
    TRY(check_device(kernel, device));
    standin_lock();
    if (kernel->device == ANY_DEVICE && !kernel->functions[device]) {
        Kernel *copy = memcpy(standin_new(KIND_KERNEL, sizeof *kernel), kernel, sizeof *kernel);
        copy->device = device;
        kernel->functions[device] = copy;
    }
    standin_unlock();
    *function = kernel->device == ANY_DEVICE ? kernel->functions[device] : kernel;
    return CUDA_SUCCESS;
}

#define KERNEL(handle) \
    ENTER(); \
    REQUIRE(standin_is(handle, KIND_KERNEL), CUDA_ERROR_INVALID_HANDLE); \
    Kernel *kernel __attribute__((unused)) = (Kernel *)handle

#define FUNCTION(handle) \
    KERNEL(handle); \
    REQUIRE(standin_current_context(), CUDA_ERROR_INVALID_CONTEXT); \
    CUdevice device = standin_current_context()->device; \
    TRY(check_device(kernel, device))

static CUresult access_attribute(Kernel *kernel, CUfunction_attribute attribute, CUdevice device, int *get, int set) {
    REQUIRE(device >= 0 && device < DEVICE_COUNT, CUDA_ERROR_INVALID_DEVICE);
    REQUIRE(attribute <= CU_FUNC_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE, CUDA_ERROR_INVALID_VALUE);
    TRY(check_device(kernel, device));
    kernel = kernel->original;
    if (get) {
        *get = kernel->attributes[device][attribute];
        return CUDA_SUCCESS;
    }
    int low = 0, high = INT32_MAX;
    if (attribute == CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES) high = SHARED_PER_MULTIPROCESSOR - 1024;
    else if (attribute == CU_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT) low = -1, high = 100;
    else if (attribute == CU_FUNC_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE) high = 2;
    else REQUIRE(attribute >= CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_WIDTH, CUDA_ERROR_INVALID_VALUE);
    REQUIRE(low <= set && set <= high, CUDA_ERROR_INVALID_VALUE);
    kernel->attributes[device][attribute] = set;
    return CUDA_SUCCESS;
}

CUresult cuKernelGetAttribute(int *value, CUfunction_attribute attribute, CUkernel handle, CUdevice device) {
    KERNEL(handle);
    return access_attribute(kernel, attribute, device, value, 0);
}

CUresult cuKernelSetAttribute(CUfunction_attribute attribute, int value, CUkernel handle, CUdevice device) {
    KERNEL(handle);
    return access_attribute(kernel, attribute, device, NULL, value);
}

CUresult cuFuncGetAttribute(int *value, CUfunction_attribute attribute, CUfunction handle) {
    FUNCTION(handle);
    return access_attribute(kernel, attribute, device, value, 0);
}

CUresult cuFuncSetAttribute(CUfunction handle, CUfunction_attribute attribute, int value) {
    FUNCTION(handle);
    return access_attribute(kernel, attribute, device, NULL, value);
}

CUresult cuKernelGetFunction(CUfunction *function, CUkernel handle) {
    FUNCTION(handle);
    return standin_function_of((Kernel **)function, kernel, device);
}

#if STANDIN_VERSION >= 12030
CUresult cuKernelGetName(const char **name, CUkernel handle) {
    KERNEL(handle);
    *name = kernel->name;
    return CUDA_SUCCESS;
}

CUresult cuFuncGetName(const char **name, CUfunction handle) {
    KERNEL(handle);
    *name = kernel->name;
    return CUDA_SUCCESS;
}
#endif

#if STANDIN_VERSION >= 12040
static CUresult describe_parameter(Kernel *kernel, size_t index, size_t *offset, size_t *size) {
    REQUIRE(index < kernel->count, CUDA_ERROR_INVALID_VALUE);
    *offset = kernel->parameters[index].offset;
    if (size) *size = kernel->parameters[index].size;
    return CUDA_SUCCESS;
}

CUresult cuKernelGetParamInfo(CUkernel handle, size_t index, size_t *offset, size_t *size) {
    KERNEL(handle);
    return describe_parameter(kernel, index, offset, size);
}

CUresult cuFuncGetParamInfo(CUfunction handle, size_t index, size_t *offset, size_t *size) {
    KERNEL(handle);
    return describe_parameter(kernel, index, offset, size);
}
#endif

#if STANDIN_VERSION >= 12050
CUresult cuKernelGetLibrary(CUlibrary *library, CUkernel handle) {
    KERNEL(handle);
    *library = (CUlibrary)kernel->code;
    return CUDA_SUCCESS;
}
#endif

static size_t volume(const unsigned size[3]) { return (size_t)size[0] * size[1] * size[2]; }

static int active_blocks(CUdevice device, size_t threads, size_t shared) {
    size_t by_threads = THREADS_PER_MULTIPROCESSOR / (threads < 64 ? 64 : threads);
    size_t by_memory = SHARED_PER_MULTIPROCESSOR / (shared + 1024);
    return by_threads < by_memory ? by_threads : by_memory;
}

CUresult cuOccupancyMaxActiveBlocksPerMultiprocessor(int *blocks, CUfunction handle, int threads, size_t shared) {
    FUNCTION(handle);
    REQUIRE(threads > 0, CUDA_ERROR_INVALID_VALUE);
    *blocks = active_blocks(device, threads, shared);
    return CUDA_SUCCESS;
}

CUresult cuOccupancyMaxPotentialBlockSize(int *grid, int *block, CUfunction handle, CUoccupancyB2DSize shared_for,
                                          size_t shared, int limit) {
    FUNCTION(handle);
    *block = limit > 0 && limit < 1024 ? limit : 1024;
    while (shared_for && *block > 32 && shared_for(*block) > 49152) *block -= 32;
    *grid = MULTIPROCESSORS * active_blocks(device, *block, shared_for ? shared_for(*block) : shared);
    return CUDA_SUCCESS;
}

CUresult cuOccupancyAvailableDynamicSMemPerBlock(size_t *shared, CUfunction handle, int blocks, int threads) {
    FUNCTION(handle);
    REQUIRE(blocks > 0 && threads > 0 && blocks <= active_blocks(device, threads, 0), CUDA_ERROR_INVALID_VALUE);
    *shared = SHARED_PER_MULTIPROCESSOR / blocks < 49152 ? SHARED_PER_MULTIPROCESSOR / blocks : 49152;
    return CUDA_SUCCESS;
}

static const CUlaunchAttributeValue *find_attribute(const CUlaunchConfig *config, CUlaunchAttributeID id) {
    for (unsigned i = 0; i < config->numAttrs; i++)
        if (config->attrs[i].id == id) return &config->attrs[i].value;
    return NULL;
}

CUresult cuOccupancyMaxPotentialClusterSize(int *size, CUfunction handle, const CUlaunchConfig *config) {
    FUNCTION(handle);
    *size = MAX_CLUSTER;
    return CUDA_SUCCESS;
}

CUresult cuOccupancyMaxActiveClusters(int *clusters, CUfunction handle, const CUlaunchConfig *config) {
    FUNCTION(handle);
    const CUlaunchAttributeValue *cluster = find_attribute(config, CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION);
    int blocks = MULTIPROCESSORS * active_blocks(device, volume(&config->blockDimX), config->sharedMemBytes);
    *clusters = cluster ? blocks / volume(&cluster->clusterDim.x) : 0;
    return CUDA_SUCCESS;
}

/* The first word of each attribute of the latest launch that had any, by id, or -1; for tests to read. */
int standin_launch_attributes[16];

static CUresult apply_attributes(Launch *launch, const CUlaunchConfig *config, CUdevice device) {
    memset(standin_launch_attributes, -1, sizeof standin_launch_attributes);
    for (const CUlaunchAttribute *at = config->attrs; at < config->attrs + config->numAttrs; at++)
        if (at->id < 16) standin_launch_attributes[at->id] = at->value.priority;
    const CUlaunchAttributeValue *value = find_attribute(config, CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION);
    if (value) memcpy(launch->cluster, &value->clusterDim, sizeof launch->cluster);
    REQUIRE(volume(launch->cluster) <= 1 || ATTRIBUTE_OF(device, CLUSTER_LAUNCH), CUDA_ERROR_INVALID_CLUSTER_SIZE);
    REQUIRE(volume(launch->cluster) && volume(launch->cluster) <= MAX_CLUSTER, CUDA_ERROR_INVALID_CLUSTER_SIZE);
    for (int axis = 0; axis < 3; axis++)
        REQUIRE(launch->grid[axis] % launch->cluster[axis] == 0, CUDA_ERROR_INVALID_CLUSTER_SIZE);
    value = find_attribute(config, CU_LAUNCH_ATTRIBUTE_COOPERATIVE);
    size_t resident = MULTIPROCESSORS * active_blocks(device, volume(launch->block), launch->shared);
    REQUIRE(!value || !value->cooperative || volume(launch->grid) <= resident, CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE);
    return CUDA_SUCCESS;
}

static CUresult copy_arguments(Launch *launch, void **parameters, void **extra) {
    const Kernel *kernel = launch->kernel;
    REQUIRE(!(parameters && extra) && (parameters || extra || !kernel->count), CUDA_ERROR_INVALID_VALUE);
    for (size_t i = 0; parameters && i < kernel->count; i++) {
        REQUIRE(parameters[i], CUDA_ERROR_INVALID_VALUE);
        memcpy(&ARGUMENT(char, i), parameters[i], kernel->parameters[i].size);
    }
    for (; extra && *extra != CU_LAUNCH_PARAM_END; extra += 2) {
        if (*extra == CU_LAUNCH_PARAM_BUFFER_POINTER) memcpy(launch->arguments, extra[1], kernel->bytes);
        else REQUIRE(*(size_t *)extra[1] >= kernel->bytes, CUDA_ERROR_INVALID_VALUE);
    }
    return CUDA_SUCCESS;
}

static void run(void *data) {
    const Launch *launch = data;
    /* A graph that outlives its kernel's library finds nothing to run. */
    if (!standin_is(launch->kernel, KIND_KERNEL)) return;
    order_name(launch->kernel->name);
    launch->kernel->model(launch);
}

int standin_launch_device; /* of the latest launch, for tests to read */

static CUresult submit_on(CUstream stream, const CUlaunchConfig *config, Kernel *kernel, void **parameters,
                          void **extra) {
    CUdevice device = stream->context->device;
    TRY(check_device(kernel, device));
    standin_launch_device = device;
    Launch launch; /* Not zeroed: benchmarks run on this. */
    launch.kernel = kernel;
    memcpy(launch.grid, &config->gridDimX, sizeof launch.grid);
    memcpy(launch.block, &config->blockDimX, sizeof launch.block);
    launch.cluster[0] = launch.cluster[1] = launch.cluster[2] = 1;
    launch.shared = config->sharedMemBytes;
    REQUIRE(volume(launch.grid) && launch.grid[0] <= INT32_MAX && launch.grid[1] < 65536 && launch.grid[2] < 65536,
            CUDA_ERROR_INVALID_VALUE);
    REQUIRE(volume(launch.block) && volume(launch.block) <= 1024 && launch.block[2] <= 64, CUDA_ERROR_INVALID_VALUE);
    REQUIRE(launch.shared <= kernel->original->attributes[device][CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES],
            CUDA_ERROR_INVALID_VALUE);
    if (config->numAttrs) TRY(apply_attributes(&launch, config, device));
    TRY(copy_arguments(&launch, parameters, extra));
    size_t size = offsetof(Launch, arguments) + kernel->bytes;
    if (stream->capture) return standin_capture_kernel(stream, config, (CUfunction)kernel, run, &launch, size);
    return standin_submit(stream, run, &launch, size);
}

/* The real driver invalidates a capture when it refuses a launch. */
static CUresult submit(const CUlaunchConfig *config, Kernel *kernel, void **parameters, void **extra) {
    CUstream stream = config->hStream;
    TRY(standin_resolve_stream(&stream));
    CUresult status = submit_on(stream, config, kernel, parameters, extra);
    if (status == CUDA_ERROR_INVALID_VALUE) standin_forbid_capture(stream);
    return status;
}

CUresult cuLaunchKernelEx(const CUlaunchConfig *config, CUfunction handle, void **parameters, void **extra) {
    KERNEL(handle);
    REQUIRE(config, CUDA_ERROR_INVALID_VALUE);
    return submit(config, kernel, parameters, extra);
}

CUresult cuLaunchKernel(CUfunction handle, unsigned gx, unsigned gy, unsigned gz, unsigned bx, unsigned by, unsigned bz,
                        unsigned shared, CUstream stream, void **parameters, void **extra) {
    KERNEL(handle);
    return submit(&(CUlaunchConfig){gx, gy, gz, bx, by, bz, shared, stream}, kernel, parameters, extra);
}

CUresult cuLaunchCooperativeKernel(CUfunction handle, unsigned gx, unsigned gy, unsigned gz, unsigned bx, unsigned by,
                                   unsigned bz, unsigned shared, CUstream stream, void **parameters) {
    KERNEL(handle);
    CUlaunchAttribute cooperative = {.id = CU_LAUNCH_ATTRIBUTE_COOPERATIVE, .value.cooperative = 1};
    return submit(&(CUlaunchConfig){gx, gy, gz, bx, by, bz, shared, stream, &cooperative, 1}, kernel, parameters, NULL);
}

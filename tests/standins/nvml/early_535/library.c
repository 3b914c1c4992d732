/* The records and symbols are those of the nvml.h that came with CUDA 12.2.0 and 12.2.1. */
struct record_v2 { unsigned pid; unsigned long long memory; unsigned gpu_instance, compute_instance; };
struct record_v3 { struct record_v2 known; unsigned long long protected_memory; };

int nvmlInit_v2(void) { return 0; }
int nvmlDeviceGetHandleByIndex_v2(unsigned index, void **device) { return *device = nvmlInit_v2, 0; }
int nvmlDeviceGetConfComputeMemSizeInfo(void) { return 3; }

#define LIST(records, field)                \
    unsigned room = records ? *count : 0;   \
    if (room < (*count = 2)) return 7;      \
    return records[0].field = 1001, records[1].field = 1002, 0;

int nvmlDeviceGetComputeRunningProcesses_v2(void *device, unsigned *count, struct record_v2 *out) { LIST(out, pid) }

#if MINOR < 98
int nvmlDeviceGetComputeRunningProcesses_v3(void *device, unsigned *count, struct record_v3 *out) { LIST(out, known.pid) }
#endif

/* Calls whose data has no fixed shape. */
#include "standin.h"
#include <stddef.h>

#define OPAQUE "twenty opaque bytes"

#define GIVE_METADATA(out, size)                                                       \
    unsigned needed = offsetof(__typeof__(*out), opaqueData) + sizeof OPAQUE;          \
    if (!out || *size < needed) return *size = needed, NVML_ERROR_INSUFFICIENT_SIZE;   \
    memset(out, 0, needed);                                                            \
    out->version = 3, out->revision = 4, out->opaqueDataSize = sizeof OPAQUE;          \
    strcpy(out->hostDriverVersion, "580.65");                                          \
    memcpy((char *)out + needed - sizeof OPAQUE, OPAQUE, sizeof OPAQUE);               \
    return NVML_SUCCESS;

MODEL(nvmlVgpuInstanceGetMetadata)(nvmlVgpuInstance_t instance, nvmlVgpuMetadata_t *out, unsigned *size) {
    GIVE_METADATA(out, size)
}

MODEL(nvmlDeviceGetVgpuMetadata)(nvmlDevice_t device, nvmlVgpuPgpuMetadata_t *out, unsigned *size) {
    GIVE_METADATA(out, size)
}

MODEL(nvmlGetVgpuCompatibility)(nvmlVgpuMetadata_t *vgpu, nvmlVgpuPgpuMetadata_t *pgpu, nvmlVgpuPgpuCompatibility_t *out) {
    if (strcmp(vgpu->opaqueData, OPAQUE) || strcmp(pgpu->opaqueData, OPAQUE)) return NVML_ERROR_INVALID_ARGUMENT;
    out->vgpuVmCompatibility = NVML_VGPU_VM_COMPATIBILITY_LIVE;
    out->compatibilityLimitCode = NVML_VGPU_COMPATIBILITY_LIMIT_NONE;
    return NVML_SUCCESS;
}

/* Record N has N bytes, which count up from 0. */
MODEL(nvmlEventSetGetContextData_v1)(nvmlEventSet_t set, nvmlEventSetGetContextData_v1_t *request) {
    unsigned room = request->data ? request->dataSize : 0;
    request->dataSize = request->index;
    if (room < request->index) return NVML_ERROR_INSUFFICIENT_SIZE;
    for (unsigned i = 0; i < request->index; i++) ((char *)request->data)[i] = i;
    return NVML_SUCCESS;
}

MODEL(nvmlDeviceReadWritePRM_v1)(nvmlDevice_t device, nvmlPRMTLV_v1_t *message) {
    for (unsigned i = 0; i < message->dataSize; i++) message->outData[i] = message->inData[i] + 1;
    message->status = 9;
    return NVML_SUCCESS;
}

MODEL(nvmlDeviceReadPRMCounters_v1)(nvmlDevice_t device, nvmlPRMCounterList_v1_t *list) {
    for (nvmlPRMCounter_v1_t *each = list->counters; each < list->counters + list->numCounters; each++)
        each->counterValue.outputValue.ullVal = 100 * each->counterId + each->inData.localPort;
    return NVML_SUCCESS;
}

MODEL(nvmlGpmMetricsGet)(nvmlGpmMetricsGet_t *request) {
    if (request->version != NVML_GPM_METRICS_GET_VERSION) return NVML_ERROR_ARGUMENT_VERSION_MISMATCH;
    for (nvmlGpmMetric_t *each = request->metrics; each < request->metrics + request->numMetrics; each++)
        each->value = each->metricId / 2.0, each->metricInfo.unit = "%";
    return NVML_SUCCESS;
}

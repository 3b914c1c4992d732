/* The calls whose answers must agree with each other: two GPUs, the second split into two MIG devices. */
#include <strings.h>
#include <unistd.h>

#include "standin.h"

#define EVENT_SET ((void *)(HANDLE_BASE + 0x100))

/* The stand-in libcuda lists the same two GPUs in the opposite order. */
static const char *const uuids[DEVICE_COUNT] = {
    "GPU-10111213-1415-1617-1819-1a1b1c1d1e1f",
    "GPU-00010203-0405-0607-0809-0a0b0c0d0e0f",
    "MIG-10000000-1111-2222-3333-444444444444",
    "MIG-20000000-1111-2222-3333-444444444444",
};
static const char *const bus_ids[GPU_COUNT] = {"00000000:1B:00.0", "00000001:C3:04.0"};

void standin_set_initialised(int count) { initialised = count; }

MODEL(nvmlInit_v2)(void) { initialised++; return NVML_SUCCESS; }
MODEL(nvmlInitWithFlags)(unsigned flags) { initialised++; return NVML_SUCCESS; }
MODEL(nvmlShutdown)(void) { initialised--; return NVML_SUCCESS; }
MODEL(nvmlDeviceGetCount_v2)(unsigned *count) { *count = answer("count", GPU_COUNT); return NVML_SUCCESS; }

MODEL(nvmlDeviceGetHandleByIndex_v2)(unsigned index, nvmlDevice_t *device) {
    if (index >= GPU_COUNT) return NVML_ERROR_INVALID_ARGUMENT;
    *device = DEVICE(index);
    return NVML_SUCCESS;
}

static nvmlReturn_t look_up(const char *const *names, int count, const char *name, nvmlDevice_t *device) {
    for (int i = 0; i < count; i++)
        if (!strcasecmp(names[i], name)) return *device = DEVICE(i), NVML_SUCCESS;
    return NVML_ERROR_NOT_FOUND;
}

MODEL(nvmlDeviceGetHandleByUUID)(const char *uuid, nvmlDevice_t *device) {
    return look_up(uuids, DEVICE_COUNT, uuid, device);
}

MODEL(nvmlDeviceGetHandleByUUIDV)(const nvmlUUID_t *uuid, nvmlDevice_t *device) {
    if (uuid->type == NVML_UUID_TYPE_ASCII) return look_up(uuids, DEVICE_COUNT, uuid->value.str, device);
    for (int i = 0; i < 16; i++)
        if (uuid->value.bytes[i] != i) return NVML_ERROR_NOT_FOUND;
    *device = DEVICE(1);
    return NVML_SUCCESS;
}

MODEL(nvmlDeviceGetHandleByPciBusId_v2)(const char *bus_id, nvmlDevice_t *device) {
    return look_up(bus_ids, GPU_COUNT, bus_id, device);
}

MODEL(nvmlDeviceGetIndex)(nvmlDevice_t device, unsigned *index) {
    *index = INDEX(device) % GPU_COUNT;
    return NVML_SUCCESS;
}

MODEL(nvmlDeviceGetUUID)(nvmlDevice_t device, char *uuid, unsigned length) {
    snprintf(uuid, length, "%s", text_answer("uuid", uuids[INDEX(device)]));
    return NVML_SUCCESS;
}

MODEL(nvmlDeviceIsMigDeviceHandle)(nvmlDevice_t device, unsigned *is_mig) {
    *is_mig = INDEX(device) >= GPU_COUNT;
    return NVML_SUCCESS;
}

MODEL(nvmlDeviceGetMaxMigDeviceCount)(nvmlDevice_t device, unsigned *count) {
    *count = INDEX(device) == 1 ? answer("count", 2) : 0;
    return NVML_SUCCESS;
}

/* As on real GPUs, a slot that holds no instance is "not found". */
MODEL(nvmlDeviceGetMigDeviceHandleByIndex)(nvmlDevice_t device, unsigned index, nvmlDevice_t *mig) {
    if (INDEX(device) != 1 || index >= 2) return NVML_ERROR_NOT_FOUND;
    *mig = DEVICE(GPU_COUNT + index);
    return NVML_SUCCESS;
}

MODEL(nvmlDeviceGetDeviceHandleFromMigDeviceHandle)(nvmlDevice_t mig, nvmlDevice_t *device) {
    if (INDEX(mig) < GPU_COUNT) return NVML_ERROR_INVALID_ARGUMENT;
    *device = DEVICE(1);
    return NVML_SUCCESS;
}

MODEL(nvmlDeviceSetMigMode)(nvmlDevice_t device, unsigned mode, nvmlReturn_t *activation) {
    *activation = answer("activationStatus", NVML_SUCCESS);
    return NVML_SUCCESS;
}

static nvmlReturn_t write_mask(unsigned words, unsigned long *mask) {
    for (unsigned i = 0; i < words; i++) mask[i] = i == 0 ? answer("first", 0x8000000000000005ull) : 0;
    if (words > answer("word", words)) mask[answer("word", 0)] |= 2;
    return NVML_SUCCESS;
}

MODEL(nvmlDeviceGetCpuAffinity)(nvmlDevice_t device, unsigned words, unsigned long *mask) {
    return write_mask(words, mask);
}

MODEL(nvmlDeviceGetCpuAffinityWithinScope)(nvmlDevice_t device, unsigned words, unsigned long *mask, unsigned scope) {
    return write_mask(words, mask);
}

MODEL(nvmlDeviceGetMemoryAffinity)(nvmlDevice_t device, unsigned words, unsigned long *mask, unsigned scope) {
    return write_mask(words, mask);
}

MODEL(nvmlDeviceGetSupportedPerformanceStates)(nvmlDevice_t device, nvmlPstates_t *states, unsigned bytes) {
    if (bytes < 3 * sizeof *states) return NVML_ERROR_INSUFFICIENT_SIZE;
    for (unsigned i = 0; i < bytes / sizeof *states; i++) states[i] = NVML_PSTATE_UNKNOWN;
    states[0] = NVML_PSTATE_0, states[1] = NVML_PSTATE_2, states[2] = answer("last", NVML_PSTATE_8);
    return NVML_SUCCESS;
}

MODEL(nvmlDeviceGetGspFirmwareVersion)(nvmlDevice_t device, char *version) {
    return write_text("version", version, NVML_GSP_FIRMWARE_VERSION_BUF_SIZE);
}

MODEL(nvmlDeviceGetPgpuMetadataString)(nvmlDevice_t device, char *text, unsigned *size) {
    const char *metadata = text_answer("pgpuMetadata", "metadata");
    if (*size > strlen(metadata)) return strcpy(text, metadata), NVML_SUCCESS;
    *size = strlen(metadata) + 1;
    return NVML_ERROR_INSUFFICIENT_SIZE;
}

/* The count is only written, never read: the caller must bring room for the profile's every instance. */
MODEL(nvmlDeviceGetGpuInstances)(nvmlDevice_t device, unsigned profile, nvmlGpuInstance_t *instances, unsigned *count) {
    if (!instances) return NVML_ERROR_INVALID_ARGUMENT;
    for (*count = 0; *count < 7; ++*count) instances[*count] = (void *)(HANDLE_BASE + 0x200 + *count);
    return NVML_SUCCESS;
}

MODEL(nvmlGpuInstanceGetComputeInstances)(
    nvmlGpuInstance_t instance, unsigned profile, nvmlComputeInstance_t *instances, unsigned *count
) {
    if (!instances) return NVML_ERROR_INVALID_ARGUMENT;
    for (*count = 0; *count < 2; ++*count) instances[*count] = (void *)(HANDLE_BASE + 0x300 + *count);
    return NVML_SUCCESS;
}

/* The type of a field's value is its ID modulo 7. Field 13 is unsupported and field 14 is left untouched. */
MODEL(nvmlDeviceGetFieldValues)(nvmlDevice_t device, int count, nvmlFieldValue_t *fields) {
    if (count < 1) return NVML_ERROR_INVALID_ARGUMENT;
    for (nvmlFieldValue_t *field = fields; field < fields + count; field++) {
        note_number("field", field->fieldId), note_number("scope", field->scopeId);
        if (field->fieldId == 14) continue;
        field->nvmlReturn = answer("status", field->fieldId == 13 ? NVML_ERROR_NOT_SUPPORTED : NVML_SUCCESS);
        field->timestamp = 1700000000000000 + field->fieldId;
        field->latencyUsec = 40 + field->scopeId;
        field->valueType = answer("valueType", field->fieldId % 7);
        field->value.ullVal = 0xfffffffefffffffdull;
        if (field->valueType == NVML_VALUE_TYPE_DOUBLE) field->value.dVal = 2.5;
        if (field->fieldId == NVML_FI_DEV_NVLINK_LINK_COUNT)
            field->valueType = NVML_VALUE_TYPE_UNSIGNED_INT, field->value.uiVal = answer("links", 3);
    }
    return NVML_SUCCESS;
}

MODEL(nvmlDeviceClearFieldValues)(nvmlDevice_t device, int count, nvmlFieldValue_t *fields) {
    for (int i = 0; i < count; i++) note_number("field", fields[i].fieldId), note_number("scope", fields[i].scopeId);
    return count < 1 ? NVML_ERROR_INVALID_ARGUMENT : NVML_SUCCESS;
}

/* Link N has N + 1 samples; link 9 does not exist. */
MODEL(nvmlDeviceGetNvLinkTelemetrySamples_v1)(nvmlDevice_t device, nvmlNvlinkTelemetrySamples_v1_t *batch) {
    for (unsigned i = 0; i < batch->telemetryCount; i++) {
        nvmlNvlinkTelemetrySample_v1_t *slot = &batch->telemetrySamples[i];
        for (unsigned j = 0; j < slot->sampleCount; j++) slot->samples[j] = (1ull << 40) * slot->sampleType + j;
        slot->nvmlReturn = slot->linkId == 9 ? NVML_ERROR_NOT_SUPPORTED : NVML_SUCCESS;
        slot->sampleCount = slot->nvmlReturn ? 0 : slot->linkId + 1;
    }
    return NVML_SUCCESS;
}

MODEL(nvmlDeviceGetConfComputeGpuAttestationReport)(nvmlDevice_t device, nvmlConfComputeGpuAttestationReport_t *out) {
    memcpy(out->attestationReport, out->nonce, out->attestationReportSize = sizeof out->nonce);
    return NVML_SUCCESS;
}

MODEL(nvmlEventSetCreate)(nvmlEventSet_t *set) { *set = EVENT_SET; return NVML_SUCCESS; }

/* Times out "timeouts" times before the event arrives. */
static int times_out(const char *key, unsigned milliseconds) {
    long long left = answer("timeouts", 0);
    if (left) standin_answer(key, left - 1, ""), usleep(milliseconds ? 1000 : 0);
    return left != 0;
}

MODEL(nvmlEventSetWait_v2)(nvmlEventSet_t set, nvmlEventData_t *data, unsigned milliseconds) {
    if (set != EVENT_SET) return NVML_ERROR_INVALID_ARGUMENT;
    if (times_out("nvmlEventSetWait_v2.timeouts", milliseconds)) return NVML_ERROR_TIMEOUT;
    *data = (nvmlEventData_t){DEVICE(1), answer("eventType", nvmlEventTypeXidCriticalError), 79, 5, 6};
    return NVML_SUCCESS;
}

MODEL(nvmlSystemEventSetCreate)(nvmlSystemEventSetCreateRequest_t *request) {
    request->set = EVENT_SET;
    return NVML_SUCCESS;
}

MODEL(nvmlSystemEventSetWait)(nvmlSystemEventSetWaitRequest_t *request) {
    if (request->set != EVENT_SET || !request->dataSize) return NVML_ERROR_INVALID_ARGUMENT;
    if (times_out("nvmlSystemEventSetWait.timeouts", request->timeoutms)) return NVML_ERROR_TIMEOUT;
    nvmlSystemEventData_v1_t events[] = {
        {answer("eventType", nvmlSystemEventTypeGpuDriverUnbind), 0x0001c304},
        {nvmlSystemEventTypeGpuDriverBind, 0x00001b00},
    };
    request->numEvent = request->dataSize < 2 ? 1 : 2;
    memcpy(request->data, events, request->numEvent * sizeof *events);
    return NVML_SUCCESS;
}

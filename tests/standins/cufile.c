/* cuFile's transfers for the stand-in driver, whose device memory the host can reach. */
#include <cufile.h>
#include <stdint.h>
#include <unistd.h>

#define STATUS(code) ((CUfileError_t){code, CUDA_SUCCESS})
#define BASE 0x5a0000000000 /* Handles lie above 4 GiB, so one that was cut to 32 bits is no file. */
#define FILE_OF(handle) ((intptr_t)(handle) < BASE ? -1 : (int)((intptr_t)(handle) - BASE))

static CUfileIOEvents_t events[8];
static unsigned event_count;

CUfileError_t cuFileDriverOpen(void) { return STATUS(CU_FILE_SUCCESS); }
CUfileError_t cuFileDriverClose(void) { return STATUS(CU_FILE_SUCCESS); }
void cuFileHandleDeregister(CUfileHandle_t file) {}
void cuFileBatchIODestroy(CUfileBatchHandle_t batch) {}

CUfileError_t cuFileHandleRegister(CUfileHandle_t *file, CUfileDescr_t *description) {
    if (description->type != CU_FILE_HANDLE_TYPE_OPAQUE_FD) return STATUS(CU_FILE_INVALID_VALUE);
    *file = (void *)(BASE + description->handle.fd);
    return STATUS(CU_FILE_SUCCESS);
}

ssize_t cuFileRead(CUfileHandle_t file, void *base, size_t size, off_t position, off_t offset) {
    return pread(FILE_OF(file), (char *)base + offset, size, position);
}

ssize_t cuFileWrite(CUfileHandle_t file, const void *base, size_t size, off_t position, off_t offset) {
    return pwrite(FILE_OF(file), (const char *)base + offset, size, position);
}

CUfileError_t cuFileBatchIOSetUp(CUfileBatchHandle_t *batch, unsigned room) {
    *batch = events;
    return STATUS(room <= 8 ? CU_FILE_SUCCESS : CU_FILE_INTERNAL_ERROR);
}

CUfileError_t cuFileBatchIOSubmit(CUfileBatchHandle_t batch, unsigned count, CUfileIOParams_t *each, unsigned flags) {
    for (event_count = 0; event_count < count; event_count++, each++) {
        if (each->mode != CUFILE_BATCH || each->opcode != CUFILE_READ) return STATUS(CU_FILE_INVALID_VALUE);
        __typeof__(each->u.batch) part = each->u.batch;
        ssize_t size = cuFileRead(each->fh, part.devPtr_base, part.size, part.file_offset, part.devPtr_offset);
        events[event_count] = (CUfileIOEvents_t){each->cookie, size < 0 ? CUFILE_FAILED : CUFILE_COMPLETE, size};
    }
    return STATUS(CU_FILE_SUCCESS);
}

CUfileError_t cuFileBatchIOGetStatus(
    CUfileBatchHandle_t batch, unsigned least, unsigned *count, CUfileIOEvents_t *out, struct timespec *timeout
) {
    if (*count > event_count) *count = event_count;
    for (unsigned i = 0; i < *count; i++) out[i] = events[i];
    return STATUS(CU_FILE_SUCCESS);
}

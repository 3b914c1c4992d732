/* The states of a checkpoint. The calling process and its parent count as CUDA processes, and a lock blocks nothing. */
#include "standin.h"

#include <unistd.h>

#if STANDIN_VERSION >= 12080
#define REQUIRE_PROCESS(pid) REQUIRE((pid) == getpid() || (pid) == getppid(), CUDA_ERROR_INVALID_VALUE)

/* Tests read and set these. */
CUprocessState standin_process_state;
unsigned standin_lock_timeout, standin_pair_count;
CUcheckpointGpuPair standin_pairs[DEVICE_COUNT];

static CUresult move(int pid, CUprocessState from, CUprocessState to) {
    REQUIRE_PROCESS(pid);
    REQUIRE(standin_process_state == from, CUDA_ERROR_ILLEGAL_STATE);
    standin_process_state = to;
    return CUDA_SUCCESS;
}

CUresult cuCheckpointProcessGetState(int pid, CUprocessState *state) {
    ENTER_AS(0);
    REQUIRE_PROCESS(pid);
    *state = standin_process_state;
    return CUDA_SUCCESS;
}

CUresult cuCheckpointProcessGetRestoreThreadId(int pid, int *thread) {
    ENTER_AS(0);
    REQUIRE_PROCESS(pid);
    *thread = pid + 1;
    return CUDA_SUCCESS;
}

CUresult cuCheckpointProcessLock(int pid, CUcheckpointLockArgs *arguments) {
    ENTER_AS(0);
    standin_lock_timeout = arguments ? arguments->timeoutMs : 0;
    return move(pid, CU_PROCESS_STATE_RUNNING, CU_PROCESS_STATE_LOCKED);
}

CUresult cuCheckpointProcessCheckpoint(int pid, CUcheckpointCheckpointArgs *arguments) {
    ENTER_AS(0);
    return move(pid, CU_PROCESS_STATE_LOCKED, CU_PROCESS_STATE_CHECKPOINTED);
}

CUresult cuCheckpointProcessRestore(int pid, CUcheckpointRestoreArgs *arguments) {
    ENTER_AS(pid != getpid()); /* as without persistence mode */
    standin_pair_count = arguments ? arguments->gpuPairsCount : 0;
    if (standin_pair_count) {
        REQUIRE(STANDIN_VERSION >= 13000 && standin_pair_count == DEVICE_COUNT, CUDA_ERROR_INVALID_VALUE);
        memcpy(standin_pairs, arguments->gpuPairs, sizeof standin_pairs);
    }
    return move(pid, CU_PROCESS_STATE_CHECKPOINTED, CU_PROCESS_STATE_LOCKED);
}

CUresult cuCheckpointProcessUnlock(int pid, CUcheckpointUnlockArgs *arguments) {
    ENTER_AS(0);
    return move(pid, CU_PROCESS_STATE_LOCKED, CU_PROCESS_STATE_RUNNING);
}
#endif

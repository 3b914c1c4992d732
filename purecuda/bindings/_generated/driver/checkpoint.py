# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda._ffi.handles import as_handle
from purecuda._ffi.scalars import INT32, UINT32, as_int
from purecuda._ffi.structs import as_struct
from purecuda.bindings._generated.driver.status import OK, SUCCESS, failed
from purecuda.bindings._generated.driver.types import (
    CUcheckpointCheckpointArgs,
    CUcheckpointLockArgs,
    CUcheckpointOperationHandle,
    CUcheckpointRestoreArgs,
    CUcheckpointUnlockArgs,
    CUprocessState,
)
from purecuda.bindings._libraries import libcuda
from purecuda.bindings._manual.params import as_checked_struct


def cuCheckpointProcessGetRestoreThreadId(pid):
    """(pid: Count) -> tuple[CUresult, int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CHECKPOINT.html
    """
    if type(pid) is not int or pid >> 31:
        pid = as_int(pid, INT32, "pid")
    tid = INT32.cell()
    status = libcuda.cuCheckpointProcessGetRestoreThreadId(pid, tid)
    if status:
        return failed(status), None
    return SUCCESS, tid[0]


def cuCheckpointProcessGetState(pid):
    """(pid: Count) -> tuple[CUresult, CUprocessState]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CHECKPOINT.html
    """
    if type(pid) is not int or pid >> 31:
        pid = as_int(pid, INT32, "pid")
    state = UINT32.cell()
    status = libcuda.cuCheckpointProcessGetState(pid, state)
    if status:
        return failed(status), None
    return SUCCESS, CUprocessState(state[0])


def cuCheckpointProcessLock(pid, args):
    """(pid: Count, args: CUcheckpointLockArgs | None) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CHECKPOINT.html
    """
    if type(pid) is not int or pid >> 31:
        pid = as_int(pid, INT32, "pid")
    args_memory = as_struct(args, CUcheckpointLockArgs, "args")
    status = libcuda.cuCheckpointProcessLock(pid, args_memory)
    if status:
        return (failed(status),)
    return OK


def cuCheckpointProcessCheckpoint(pid, args):
    """(pid: Count, args: CUcheckpointCheckpointArgs | None) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CHECKPOINT.html
    """
    if type(pid) is not int or pid >> 31:
        pid = as_int(pid, INT32, "pid")
    args_memory = as_struct(args, CUcheckpointCheckpointArgs, "args")
    status = libcuda.cuCheckpointProcessCheckpoint(pid, args_memory)
    if status:
        return (failed(status),)
    return OK


def cuCheckpointProcessRestore(pid, args):
    """(pid: Count, args: CUcheckpointRestoreArgs | None) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CHECKPOINT.html
    """
    if type(pid) is not int or pid >> 31:
        pid = as_int(pid, INT32, "pid")
    args_memory = as_checked_struct(args, CUcheckpointRestoreArgs, "args")
    status = libcuda.cuCheckpointProcessRestore(pid, args_memory)
    if status:
        return (failed(status),)
    return OK


def cuCheckpointOperationComplete(handle):
    """(handle: CUcheckpointOperationHandle) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CHECKPOINT.html
    """
    if type(handle) is not CUcheckpointOperationHandle:
        handle = as_handle(handle, CUcheckpointOperationHandle, "handle")
    status = libcuda.cuCheckpointOperationComplete(handle)
    if status:
        return (failed(status),)
    return OK


def cuCheckpointProcessUnlock(pid, args):
    """(pid: Count, args: CUcheckpointUnlockArgs | None) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CHECKPOINT.html
    """
    if type(pid) is not int or pid >> 31:
        pid = as_int(pid, INT32, "pid")
    args_memory = as_struct(args, CUcheckpointUnlockArgs, "args")
    status = libcuda.cuCheckpointProcessUnlock(pid, args_memory)
    if status:
        return (failed(status),)
    return OK

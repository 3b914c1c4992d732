# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda._ffi.handles import as_handle
from purecuda._ffi.library import on_first_call
from purecuda._ffi.scalars import INT32, as_int, new_cells, spare_cells, word
from purecuda._ffi.structs import as_struct
from purecuda.bindings._generated.driver import types
from purecuda.bindings._generated.driver.status import OK, SUCCESS, failed
from purecuda.bindings._generated.driver.types import CUcheckpointOperationHandle, CUprocessState
from purecuda.bindings._libraries import libcuda
from purecuda.bindings._support.params import as_checked_struct

_cuCheckpointProcessGetRestoreThreadId = on_first_call(libcuda, "cuCheckpointProcessGetRestoreThreadId", globals())
_cuCheckpointProcessGetState = on_first_call(libcuda, "cuCheckpointProcessGetState", globals())
_cuCheckpointProcessLock = on_first_call(libcuda, "cuCheckpointProcessLock", globals())
_cuCheckpointProcessCheckpoint = on_first_call(libcuda, "cuCheckpointProcessCheckpoint", globals())
_cuCheckpointProcessRestore = on_first_call(libcuda, "cuCheckpointProcessRestore", globals())
_cuCheckpointOperationComplete = on_first_call(libcuda, "cuCheckpointOperationComplete", globals())
_cuCheckpointProcessUnlock = on_first_call(libcuda, "cuCheckpointProcessUnlock", globals())
_spare_int32 = spare_cells("int32")
_spare_uint32 = spare_cells("uint32")
_members_CUprocessState = CUprocessState._known


def cuCheckpointProcessGetRestoreThreadId(pid):
    """(pid: Count) -> tuple[CUresult, int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CHECKPOINT.html
    """
    if type(pid) is not int or pid >> 31:
        pid = as_int(pid, INT32, "pid")
    try:
        tid_cell, tid_at = cells = _spare_int32.pop()
    except IndexError:
        tid_cell, tid_at = cells = new_cells("int32")
    status = _cuCheckpointProcessGetRestoreThreadId(pid, tid_at)
    if status:
        return failed(status), None
    tid = tid_cell.value
    _spare_int32.append(cells)
    return SUCCESS, tid


def cuCheckpointProcessGetState(pid):
    """(pid: Count) -> tuple[CUresult, CUprocessState]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CHECKPOINT.html
    """
    if type(pid) is not int or pid >> 31:
        pid = as_int(pid, INT32, "pid")
    try:
        state_cell, state_at = cells = _spare_uint32.pop()
    except IndexError:
        state_cell, state_at = cells = new_cells("uint32")
    status = _cuCheckpointProcessGetState(pid, state_at)
    if status:
        return failed(status), None
    state = state_cell.value
    _spare_uint32.append(cells)
    return SUCCESS, _members_CUprocessState[state]


def cuCheckpointProcessLock(pid, args):
    """(pid: Count, args: CUcheckpointLockArgs | None) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CHECKPOINT.html
    """
    if type(pid) is not int or pid >> 31:
        pid = as_int(pid, INT32, "pid")
    args_memory = (
        args._memory
        if type(args) is types.CUcheckpointLockArgs
        else as_struct(args, types.CUcheckpointLockArgs, "args")
    )
    status = _cuCheckpointProcessLock(pid, args_memory)
    if status:
        return (failed(status),)
    return OK


def cuCheckpointProcessCheckpoint(pid, args):
    """(pid: Count, args: CUcheckpointCheckpointArgs | None) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CHECKPOINT.html
    """
    if type(pid) is not int or pid >> 31:
        pid = as_int(pid, INT32, "pid")
    args_memory = (
        args._memory
        if type(args) is types.CUcheckpointCheckpointArgs
        else as_struct(args, types.CUcheckpointCheckpointArgs, "args")
    )
    status = _cuCheckpointProcessCheckpoint(pid, args_memory)
    if status:
        return (failed(status),)
    return OK


def cuCheckpointProcessRestore(pid, args):
    """(pid: Count, args: CUcheckpointRestoreArgs | None) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CHECKPOINT.html
    """
    if type(pid) is not int or pid >> 31:
        pid = as_int(pid, INT32, "pid")
    args_memory = as_checked_struct(args, types.CUcheckpointRestoreArgs, "args")
    status = _cuCheckpointProcessRestore(pid, args_memory)
    if status:
        return (failed(status),)
    return OK


def cuCheckpointOperationComplete(handle):
    """(handle: CUcheckpointOperationHandle) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CHECKPOINT.html
    """
    if type(handle) is not CUcheckpointOperationHandle:
        handle = (
            word(handle)
            if type(handle) is int and not handle >> 64
            else as_handle(handle, CUcheckpointOperationHandle, "handle")
        )
    status = _cuCheckpointOperationComplete(handle)
    if status:
        return (failed(status),)
    return OK


def cuCheckpointProcessUnlock(pid, args):
    """(pid: Count, args: CUcheckpointUnlockArgs | None) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CHECKPOINT.html
    """
    if type(pid) is not int or pid >> 31:
        pid = as_int(pid, INT32, "pid")
    args_memory = (
        args._memory
        if type(args) is types.CUcheckpointUnlockArgs
        else as_struct(args, types.CUcheckpointUnlockArgs, "args")
    )
    status = _cuCheckpointProcessUnlock(pid, args_memory)
    if status:
        return (failed(status),)
    return OK

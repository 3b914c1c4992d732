"""The cuFile calls that no rule describes."""

from __future__ import annotations

import ctypes

from purecuda._ffi.pointers import as_pointer, plain_address
from purecuda._ffi.scalars import INT32, UINT32, as_int, word
from purecuda.bindings._generated.cufile import types
from purecuda.bindings._libraries import libcufile
from purecuda.bindings._support.cufile import check_status, handle_number
from purecuda.bindings._support.raising import as_output
from purecuda.bindings._support.raising import handle_number as mapped_address
from purecuda.bindings._support.records.record import as_structs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from purecuda._ffi.typing import Count, Index, Pointer

_TIMESPEC_SIZE = 16
_RETRY = "which may pass: try again"
_EXPLANATIONS = {
    "SUCCESS": "nothing went wrong",
    "DRIVER_NOT_INITIALIZED": "cuFile is not open; it needs the nvidia-fs kernel module, or its compatibility mode",
    "DRIVER_INVALID_PROPS": "a setting has a value that cuFile does not accept",
    "DRIVER_UNSUPPORTED_LIMIT": "a setting is outside its limits",
    "DRIVER_VERSION_MISMATCH": "this libcufile and the nvidia-fs kernel module do not go together",
    "DRIVER_VERSION_READ_ERROR": "the nvidia-fs kernel module would not tell its version",
    "DRIVER_CLOSING": "cuFile is being closed",
    "PLATFORM_NOT_SUPPORTED": "this machine cannot move data directly between storage and a GPU",
    "IO_NOT_SUPPORTED": "this file's file system cannot be reached directly",
    "DEVICE_NOT_SUPPORTED": "this GPU cannot reach storage directly",
    "NVFS_DRIVER_ERROR": "the nvidia-fs kernel module refused a request; see the kernel log",
    "CUDA_DRIVER_ERROR": "a CUDA call that cuFile made has failed",
    "CUDA_POINTER_INVALID": "CUDA does not know this address",
    "CUDA_MEMORY_TYPE_INVALID": "cuFile cannot use this kind of memory",
    "CUDA_POINTER_RANGE_ERROR": "the offset and size reach past the end of the allocation",
    "CUDA_CONTEXT_MISMATCH": "the memory belongs to another context than the current one",
    "INVALID_MAPPING_SIZE": "more memory is asked for than cuFile may pin",
    "INVALID_MAPPING_RANGE": "the offset and size reach past the registered part of the buffer",
    "INVALID_FILE_TYPE": "cuFile cannot use a file of this kind",
    "INVALID_FILE_OPEN_FLAG": "the file was opened with a flag that cuFile cannot work with",
    "DIO_NOT_SET": "the file must be opened with O_DIRECT",
    "INVALID_VALUE": "an argument is wrong",
    "MEMORY_ALREADY_REGISTERED": "buf_register was called for this address before",
    "MEMORY_NOT_REGISTERED": "buf_register was not called for this address",
    "PERMISSION_DENIED": "this user may not use the file or the nvidia-fs device",
    "DRIVER_ALREADY_OPEN": "this must be done before driver_open",
    "HANDLE_NOT_REGISTERED": "the handle is unknown, or cuFile could not identify the file's volume; see cufile.log",
    "HANDLE_ALREADY_REGISTERED": "handle_register was called for this file before",
    "DEVICE_NOT_FOUND": "there is no such GPU",
    "INTERNAL_ERROR": "cuFile failed inside; see cufile.log",
    "GETNEWFD_FAILED": "cuFile could not open the file a second time; see the limit on open files",
    "NVFS_SETUP_ERROR": "the nvidia-fs kernel module could not be started",
    "IO_DISABLED": "cufile.json excludes this file from direct transfers",
    "BATCH_SUBMIT_FAILED": "the batch was not accepted",
    "GPU_MEMORY_PINNING_FAILED": "the GPU's memory could not be pinned; its BAR may be full",
    "BATCH_FULL": "the batch has no room for more requests",
    "ASYNC_NOT_SUPPORTED": "transfers on a stream are not available here",
    "INTERNAL_BATCH_SETUP_ERROR": f"making the batch failed inside cuFile, {_RETRY}",
    "INTERNAL_BATCH_SUBMIT_ERROR": f"starting the batch failed inside cuFile, {_RETRY}",
    "INTERNAL_BATCH_GETSTATUS_ERROR": f"asking about the batch failed inside cuFile, {_RETRY}",
    "INTERNAL_BATCH_CANCEL_ERROR": f"stopping the batch failed inside cuFile, {_RETRY}",
    "NOMEM_ERROR": f"cuFile ran out of memory, {_RETRY}",
    "IO_ERROR": "reading or writing failed",
    "INTERNAL_BUF_REGISTER_ERROR": "registering the buffer failed inside cuFile",
    "HASH_OPR_ERROR": "cuFile could not update its own tables",
    "INVALID_CONTEXT_ERROR": "the CUDA context is missing or cannot be used",
    "NVFS_INTERNAL_DRIVER_ERROR": "the nvidia-fs kernel module failed inside; see the kernel log",
    "BATCH_NOCOMPAT_ERROR": "the batch needs the compatibility mode, which is turned off",
    "IO_MAX_ERROR": "this only marks the end of cuFile's statuses",
}


def op_status_error(status: Count) -> str:
    """What a member of OpError means."""
    return _EXPLANATIONS.get(
        types.OpError(as_int(status, INT32, "status")).name, "a status that is newer than purecuda"
    )


def batch_io_get_status(batch_idp: Index, min_nr: Count, nr: Pointer, iocbp: Any, timeout: Pointer) -> None:
    """cuFileBatchIOGetStatus. `nr` points to the room in `iocbp`, which are IOEvents, and is set to how many came.

    `timeout` points to a timespec, or is 0 to wait for `min_nr` of them.
    """
    batch, least = handle_number(batch_idp, "batch_idp"), as_int(min_nr, UINT32, "min_nr")
    counter, address = as_output(nr, "nr", UINT32.size), plain_address(nr, "nr")
    room = UINT32.cell()
    if address is None or mapped_address(address, "nr"):
        ctypes.memmove(room, address or bytes(memoryview(nr)), UINT32.size)  # type: ignore[arg-type]
    events = as_structs(iocbp, "iocbp", types.IOEvents, room[0], written=True)
    limit = as_pointer(timeout, "timeout", _TIMESPEC_SIZE)
    check_status(libcufile.cuFileBatchIOGetStatus(word(batch), least, counter, events, limit), "cuFileBatchIOGetStatus")

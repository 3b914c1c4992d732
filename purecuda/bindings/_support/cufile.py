"""What cuFile's wrappers share: its status is two numbers, and its transfers report through errno."""

from __future__ import annotations

import ctypes
import os

from purecuda._ffi.lazy import submodule
from purecuda._ffi.pointers import as_pointer
from purecuda._ffi.scalars import whole_number
from purecuda.bindings import driver
from purecuda.bindings._generated.cufile import types
from purecuda.bindings._support.raising import any_handle, as_output

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_Transfer = ctypes.CFUNCTYPE(ctypes.c_ssize_t, use_errno=True)


class cuFileError(Exception):
    """A call failed. `status` is its number in `OpError`; if the driver was the cause, `cuda_error` is its CUresult."""

    __module__ = "purecuda.bindings.cufile"

    def __init__(self, status: int, cu_err: int | None = None) -> None:
        self.status, self.cuda_error = int(status), cu_err
        super().__init__(self._describe())

    def _describe(self) -> str:
        explanation = submodule("purecuda.bindings._manual", "cufile").op_status_error(self.status)
        text = f"{types.OpError(self.status).name} ({self.status}): {explanation}"
        if self.cuda_error is not None:
            text += f"; the driver returned {driver.CUresult(self.cuda_error).name} ({self.cuda_error:d})"
        return text

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.status, self.cuda_error), self.__dict__


class FileSystemError(cuFileError, ValueError):
    """The file system refused a transfer, and `status` is the errno. cuda.bindings raises ValueError there."""

    __module__ = "purecuda.bindings.cufile"

    def _describe(self) -> str:
        return f"the file system refused the transfer: {os.strerror(self.status)} (errno {self.status})"


def check_status(result: int, call: str) -> None:
    cuda_error, status = divmod(result, 1 << 32)
    if status:
        raise cuFileError(status, cuda_error if status == types.OpError.CUDA_DRIVER_ERROR else None)


def transferred(function: Any, *arguments: Any) -> int:
    """Make a call that counts bytes. cuFile's own failures come back as a negated OpError, as in cuda.bindings."""
    count: int = ctypes.cast(function, _Transfer)(*arguments)
    if count == -1:
        raise FileSystemError(ctypes.get_errno())
    return count


def handle_number(value: Any, name: str) -> int:
    """Any number may be one of cuFile's handles or a stream. In a NumPy array they are signed."""
    number = whole_number(value)
    return number % 2**64 if number is not None and -(2**63) <= number < 0 else any_handle(value, name)


def _end(buffer: Any, size: int, offset: int) -> int:
    if offset < 0 and hasattr(buffer, "__len__"):
        raise ValueError(f"buf_ptr_offset must not be negative, got {offset}")
    return max(size + offset, 0)


def transfer_source(buffer: Any, name: str, size: int, offset: int) -> Any:
    return as_pointer(buffer, name, _end(buffer, size, offset))


def transfer_target(buffer: Any, name: str, size: int, offset: int) -> Any:
    return as_output(buffer, name, _end(buffer, size, offset))

"""PURECUDA_CHECK: waits for each launch, and says where it failed. Unless that is set this is never imported."""

from __future__ import annotations

import ctypes
import os
import struct
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING

from purecuda.bindings import driver
from purecuda.core._base.call import call, driver_error
from purecuda.core._base.contexts import RelaxedCapture
from purecuda.core._stream import ask_capture
from purecuda.errors import CUDAError

if TYPE_CHECKING:
    from purecuda.core._kernel.loaded import LoadedKernel
    from purecuda.core._kernel.parameters import Parameter
    from purecuda.core._stream import NativeStream

_PACKAGE = os.path.dirname(os.path.dirname(os.path.dirname(__file__))) + os.sep
_REPORT = struct.Struct("iiqq3I3I")  # The start of a Report_ of <purecuda/tensor.h>.
_REPORT_BYTES = 1024


def launch_checked(launch: Callable[[int], None], table: int, kernel: LoadedKernel, stream: NativeStream) -> None:
    """Launches, waits, and raises IndexError if the kernel indexed a Tensor out of range.

    `table` is the address of the kernel's `void **` arguments, and `launch` queues the kernel with such a table. A
    captured launch does not run yet, so it is not checked.
    """
    stream = stream._pinned()
    if any(ask_capture(stream)):
        return launch(table)
    parameters = kernel.known_parameters() or ()
    tensors = [index for index, parameter in enumerate(parameters) if parameter.kind == "tensor"]
    if not tensors:
        return wait_for(lambda: launch(table), kernel.name, stream)
    # Each Tensor is given a report's address. Threads share a bound launch's table, so that is done in a copy of it.
    addresses = (ctypes.c_void_p * len(parameters)).from_buffer_copy(ctypes.string_at(table, 8 * len(parameters)))
    with stream._context._current(), RelaxedCapture():
        _require_no_earlier_fault(kernel.name, stream)
        spare = stream._context.spare_reports  # They are never freed, since cuMemFree would wait for every stream.
        reports, copies = [_clean_report(spare, stream) for _ in tensors], []
        for index, report in zip(tensors, reports, strict=True):
            members = ctypes.string_at(addresses[index] or 0, parameters[index].size - 8)
            copies.append(ctypes.create_string_buffer(members + struct.pack("Q", report)))
            addresses[index] = ctypes.addressof(copies[-1])
        try:
            wait_for(lambda: launch(ctypes.addressof(addresses)), kernel.name, stream)
            contents = [_read(report, stream) for report in reports]
        finally:
            spare += reports
    for index, (is_taken, *facts) in zip(tensors, contents, strict=True):
        if is_taken:
            raise _index_error(kernel.name, index, parameters[index], *facts)


def wait_for(launch: Callable[[], None], what: str, stream: NativeStream) -> None:
    """Calls `launch` and waits for the stream. If that fails, the error names `what` and the Python line."""
    stream = stream._pinned()
    if any(ask_capture(stream)):
        return launch()
    with stream._context._current(), RelaxedCapture():
        _require_no_earlier_fault(what, stream)
        try:
            launch()
        except CUDAError as error:  # With CUDA_LAUNCH_BLOCKING, the launch itself reports the kernel's fault.
            error.args = (f"{error} It was launched at {_python_line()}.", *error.args[1:])
            raise
        if status := driver.cuStreamSynchronize(stream._address)[0]:
            detail = f"It happened while {what} ran, which was launched at {_python_line()}."
            raise driver_error(status, "cuStreamSynchronize", detail)


def _require_no_earlier_fault(what: str, stream: NativeStream) -> None:
    if status := driver.cuStreamSynchronize(stream._address)[0]:
        detail = f"It comes from earlier work, and was found before {what} was launched at {_python_line()}."
        raise driver_error(status, "cuStreamSynchronize", detail)


def _clean_report(spare: list[int], stream: NativeStream) -> int:
    try:
        report = spare.pop()
    except IndexError:
        report = int(call(driver.cuMemAlloc, _REPORT_BYTES))
    call(driver.cuMemsetD8Async, report, 0, _REPORT_BYTES, stream._address)
    return report


def _read(report: int, stream: NativeStream) -> tuple[int, ...]:
    host = ctypes.create_string_buffer(_REPORT.size)
    call(driver.cuMemcpyDtoHAsync, ctypes.addressof(host), report, _REPORT.size, stream._address)
    call(driver.cuStreamSynchronize, stream._address)
    return _REPORT.unpack(host.raw)


def _index_error(name: str, position: int, parameter: Parameter, axes_left: int, *facts: int) -> IndexError:
    index, size, thread, block = *facts[:2], facts[2:5], facts[5:]
    label = f"argument {position + 1}{f' ({parameter.name})' if parameter.name else ''} of {name}"
    return IndexError(
        f"{label}: index {index} is out of range for axis {parameter.rank - axes_left} of size {size}, in thread "
        f"{thread} of block {block}. It was launched at {_python_line()}."
    )


def _python_line() -> str:
    frame = sys._getframe()
    while frame.f_back and frame.f_code.co_filename.startswith(_PACKAGE):
        frame = frame.f_back
    return f"{frame.f_code.co_filename}:{frame.f_lineno}"

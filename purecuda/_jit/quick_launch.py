"""A whole launch on a library's current stream as one function, written out for the classes of its arguments.

Each Python call costs 2% of a launch, so this is the packer's own launcher with the choice of stream put in line.
"""

from __future__ import annotations

from _thread import _local

from purecuda.bindings import driver
from purecuda.bindings._generated.driver.hot_constants import CU_STREAM_PER_THREAD
from purecuda.core._base import hot
from purecuda.core._base.call import call
from purecuda.core._base.contexts import current_address
from purecuda.core._kernel.array_slots import WrongDevice
from purecuda.core._kernel.errors import launch_error

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeAlias

    from purecuda.core._base.contexts import NativeContext
    from purecuda.core._kernel.config import LaunchConfig
    from purecuda.core._kernel.kernel import Kernel

    Slower: TypeAlias = Callable[[LaunchConfig, None, tuple[Any, ...]], None]

_TEMPLATE = """
def function(config, *values):
    try:
        {unpack}
    except ValueError:
        return for_other_classes(config, None, values)
    if {differs}:
        return for_other_classes(config, None, values)
    stream = read_stream(device_id)
    if not thread.is_settled and stream <= LAST_DEFAULT_STREAM and current_address() != context:
        return for_other_places(config, None, values)
    packed_for, native_config, attributes = config._packed
    if packed_for != stream:
        packed_for, native_config, attributes = config._pack(stream)
    try:
        memory, start, table = frame = take_frame()
    except IndexError:
        memory, start, table = frame = new_frame()
    try:
        memory.raw = {packed}
    except Exception:
        if (kept := fill_or_give_up(fill_slowly, memory, values)) is None:
            return for_other_places(config, None, values)
    status = hot.cuLaunchKernelEx(native_config, handle, table, None)
    return_frame(frame)
    if status:
        failed(status, config, values)
"""


class _Thread(_local):
    """A default stream is that of whichever context is current. With one device, any context will do."""

    is_settled = False


_thread = _Thread()


def note_context_is_current() -> None:
    """Spares this thread's later launches the question, which costs 6% of one."""
    _thread.is_settled = _thread.is_settled or call(driver.cuDeviceGetCount) == 1


def quick_launch(
    kernel: Kernel,
    samples: tuple[Any, ...],
    context: NativeContext,
    read_stream: Callable[[int], int],
    for_other_classes: Slower,
    for_other_places: Slower,
) -> Callable[..., None]:
    """A function of a LaunchConfig and the arguments, which hands over what it was not written for."""

    def failed(status: int, config: LaunchConfig, values: tuple[Any, ...]) -> None:
        if status != driver.CUresult.CUDA_ERROR_INVALID_CONTEXT:
            raise launch_error(status, kernel._loaded, config)
        for_other_places(config, None, values)  # The program has taken the thread's context away.

    scope = {
        "LAST_DEFAULT_STREAM": CU_STREAM_PER_THREAD,
        "context": context._address,
        "current_address": current_address,
        "device_id": context._device_id,
        "failed": failed,
        "fill_or_give_up": _fill_or_give_up,
        "for_other_classes": for_other_classes,
        "for_other_places": for_other_places,
        "handle": kernel._handle,
        "hot": hot,
        "read_stream": read_stream,
        "thread": _thread,
    }
    packer = kernel._packer(samples, None)
    frames = [packer._new_frame(), packer._new_frame()]
    scope.update(new_frame=packer._new_frame, return_frame=frames.append, take_frame=frames.pop)
    function: Callable[..., None] = packer._write(_TEMPLATE, scope, with_table=len(packer._offsets) < len(samples))
    return function


def _fill_or_give_up(fill: Callable[[Any, Any], object], memory: object, values: object) -> object:
    try:
        return fill(memory, values)
    except WrongDevice:
        return None

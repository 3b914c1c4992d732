"""What NVML's wrappers share: its exceptions, and the fetching of lists whose length the driver decides."""

from __future__ import annotations

from purecuda._ffi.scalars import UINT32
from purecuda.bindings._generated.nvml import errors, types
from purecuda.bindings._libraries.nvml import NVML, libnvml
from purecuda.bindings._support import records
from purecuda.bindings._support.raising import LOWEST_ADDRESS, any_handle, decode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from purecuda._ffi.arrays import Array
    from purecuda._ffi.structs import Struct
    from purecuda.bindings._support.records.items import Items

_FETCHES = 8
_ADVICE = {
    "ERROR_UNINITIALIZED": "Call nvml.init_v2() first, and again after nvml.shutdown().",
    "ERROR_NOT_SUPPORTED": "This GPU lacks the feature, or MIG or a virtual machine hides it.",
    "ERROR_NO_PERMISSION": "Run as root or administrator; a container may also need more capabilities.",
    "ERROR_DRIVER_NOT_LOADED": "The kernel driver is not running; see what nvidia-smi says.",
    "ERROR_GPU_IS_LOST": "The GPU no longer answers; look for Xid errors in the kernel log, then reset it or reboot.",
    "ERROR_LIB_RM_VERSION_MISMATCH": "The library and the kernel driver differ, as after an upgrade; reboot.",
    "ERROR_ARGUMENT_VERSION_MISMATCH": "The driver is too old for this version of the call; update it.",
}


def error_for(status: int, call: str) -> errors.NvmlError:
    name = types.Return(status).name
    problem = f"{decode(libnvml.nvmlErrorString(status))} ({name})" if NVML.loaded else name
    message = f"{call} failed: {problem}. {_ADVICE.get(name, '')}".rstrip()
    return errors.BY_STATUS.get(status, errors.NvmlError)(status, message)


def check_status(status: int, call: str = "An NVML call") -> int:
    """Raise the exception for `status`, unless it is success."""
    if status:
        raise error_for(status, call)
    return 0


def check_status_size(status: int, call: str = "An NVML call") -> int:
    """As `check_status`, for a call that only asks for a size: "insufficient size" is no failure there."""
    return check_status(0 if status == types.Return.ERROR_INSUFFICIENT_SIZE else status, call)


def handle_number(value: Any, name: str) -> int:
    number = any_handle(value, name)
    if 0 < number < LOWEST_ADDRESS:  # NVML would dereference it and crash.
        raise errors.InvalidArgumentError(
            types.Return.ERROR_INVALID_ARGUMENT,
            f"{name} is {number}, which is no handle. For an index, call device_get_handle_by_index_v2 first.",
        )
    return number


def fetch_lists(call: Callable[..., int], name: str, *kinds: Any, room: int = 0) -> list[Items]:
    """Run `call(count, *arrays)` for the count, unless `room` is given, and then for the items.

    Processes start at any time, so a list that has outgrown its count is fetched again with room to spare.
    """
    count = UINT32.cell()
    if not room:
        status = call(count, *[None] * len(kinds))
        check_status_size(status, name)
        room = max(count[0], 1) if status else count[0]
        if not room:
            return [records.items_of(records.out_array(kind, 0, "")) for kind in kinds]
    for _ in range(_FETCHES):
        count[0] = room
        arrays = [records.out_array(kind, room, "the driver's count") for kind in kinds]
        status = call(count, *arrays)
        if status != types.Return.ERROR_INSUFFICIENT_SIZE:
            break
        room = 2 * max(room, count[0])
    check_status(status, name)
    return [records.items_of(array, count[0]) for array in arrays]


def fetch_field(call: Callable[[], int], name: str, struct: Struct, field: str, count_field: str, kind: Any) -> None:
    """As `fetch_lists`, where a struct holds the count and points to the list."""

    def call_with_list(count: Any, array: Array | None) -> int:
        setattr(struct, count_field, count[0])
        setattr(struct, field, array.address if array else 0)
        status = call()
        count[0] = getattr(struct, count_field)
        return status

    (items,) = fetch_lists(call_with_list, name, kind)
    setattr(struct, field, bytearray(items) or 0 if kind == "uint8" else items)
    setattr(struct, count_field, len(items))

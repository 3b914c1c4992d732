"""What NVML's wrappers share: checks of arguments, and the fetching of lists whose length the driver decides."""

from __future__ import annotations

import ctypes

from purecuda._ffi.arrays import Array, out_array
from purecuda._ffi.pointers import as_path
from purecuda._ffi.scalars import UINT32, UINT64, whole_number, word, wrong_type
from purecuda._ffi.structs import Struct, require
from purecuda.bindings._generated.nvml.errors import InvalidArgumentError
from purecuda.bindings._manual.nvml_library import INSUFFICIENT_SIZE, check_status, check_status_size
from purecuda.bindings._manual.nvml_structs import Items

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

TextBuffer = ctypes.c_char * 4097  # The longest text is a process's path.

_INVALID_ARGUMENT = 2
_LOWEST_ADDRESS = 0x10000
_FETCHES = 8


def handle_number(value: Any, name: str) -> int:
    number = whole_number(value)
    if number is None:
        raise wrong_type(name, "a handle that NVML returned", value)
    if 0 < number < _LOWEST_ADDRESS:  # NVML would read from there.
        raise InvalidArgumentError(
            _INVALID_ARGUMENT,
            f"{name} is {number}, which is no handle. For an index, call device_get_handle_by_index_v2 first.",
        )
    return UINT64.fit(number, name)


def as_handle(value: Any, name: str) -> Any:
    return word(handle_number(value, name))


def as_name(value: Any, name: str) -> bytes:
    if not isinstance(value, (str, bytes)):
        raise wrong_type(name, "str or bytes", value)
    return as_path(value, name)


def as_input(value: Any, cls: type[Struct], name: str) -> Any:
    """A struct for the driver to read, or its address, which is what cuda.bindings takes."""
    address = whole_number(value)
    if address is None:
        return require(value, cls, name)._memory
    if address < _LOWEST_ADDRESS:
        raise ValueError(f"{name} must be a {cls.__name__} or its address, got {address}")
    return word(UINT64.fit(address, name))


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
            return [Items() for _ in kinds]
    for _ in range(_FETCHES):
        count[0] = room
        arrays = [out_array(kind, room, "the driver's count") for kind in kinds]
        status = call(count, *arrays)
        if status != INSUFFICIENT_SIZE:
            break
        room = 2 * max(room, count[0])
    check_status(status, name)
    return [Items(array.items(count[0])) for array in arrays]


def fetch_field(
    call: Callable[[Any], int], name: str, struct: Struct, field: str, count_field: str, kind: Any
) -> Items:
    """As `fetch_lists`, where a struct holds the count and points to the list."""

    def call_with_list(count: Any, array: Array | None) -> int:
        setattr(struct, count_field, count[0])
        setattr(struct, field, array.address if array else 0)
        status = call(struct._memory)
        count[0] = getattr(struct, count_field)
        return status

    (items,) = fetch_lists(call_with_list, name, kind)
    setattr(struct, count_field, len(items))
    return items

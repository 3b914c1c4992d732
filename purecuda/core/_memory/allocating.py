"""The driver's allocations that are not in stream order. One can take a second, so Ctrl-C often lands in it."""

from __future__ import annotations

from purecuda._ffi.releaser import wait_for_releases
from purecuda._ffi.scalars import word
from purecuda.bindings import driver
from purecuda.core._base import hot
from purecuda.core._base.call import driver_error

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def allocate_at_once(name: str, free: Callable[[int], object], size: int, *more: object, advice: str = "") -> int:
    """The address or handle from the function of this name, which takes its output, the size and then `more`."""
    function, (cell, pointer) = getattr(hot, name), hot.new_cell()
    try:
        status = function(pointer, word(size), *more)
        if status == driver.CUresult.CUDA_ERROR_OUT_OF_MEMORY:
            wait_for_releases()
            status = function(pointer, word(size), *more)
    except BaseException:  # Ctrl-C is raised just as the call returns. A wrapper of the bindings would lose its output.
        if cell.value:
            free(cell.value)
        raise
    if status:
        raise driver_error(status, name, f"The request was for {size:,} bytes. {advice}".rstrip())
    return int(cell.value)

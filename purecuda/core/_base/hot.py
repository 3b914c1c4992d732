"""The hot set: the only driver functions that core calls raw, because programs call them in their inner loops.

Nothing checks their arguments, and ctypes passes a bare int as 32 bits, so each handle, address and size goes through
`word`. tests/recording/suite/test_hot_set.py runs every one with values above 2**32. Call them as `hot.cuName(...)`,
and take constants from the generator's `hot_constants`.
"""

from __future__ import annotations

from types import MethodType

from purecuda._ffi.scalars import UINT64
from purecuda.bindings._libraries import libcuda

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    def __getattr__(name: str) -> Any: ...


# These take only small ints. They are here so that making a Device does not load the bindings' tables.
_START_UP = ("cuDeviceGetAttribute", "cuDeviceGetCount", "cuInit")
# These are here so that their output can be freed after Ctrl-C.
_ALLOCATING = ("cuMemAlloc", "cuMemAllocHost", "cuMemCreate")
FUNCTIONS = (
    *_START_UP,
    *_ALLOCATING,
    "cuCtxGetCurrent",
    "cuCtxGetId",
    "cuCtxSetCurrent",
    "cuEventCreate",
    "cuEventDestroy",
    "cuEventQuery",
    "cuEventRecord",
    "cuGraphAddKernelNode",
    "cuGraphExecKernelNodeSetParams",
    "cuGraphExecUpdate",
    "cuGraphLaunch",
    "cuLaunchKernelEx",
    "cuMemAllocFromPoolAsync",
    "cuMemFreeAsync",
    "cuMemcpyAsync",
    "cuMemsetD8Async",
    "cuPointerGetAttributes",
    "cuStreamIsCapturing",
    "cuStreamSynchronize",
    "cuStreamWaitEvent",
    "cuThreadExchangeStreamCaptureMode",
)

# A caller takes an output cell and its pointer, or makes one on IndexError, and returns it when done. So threads and
# re-entrant calls never share one.
take_cell, return_cell, new_cell = UINT64.spare.pop, UINT64.spare.append, UINT64.output


def _first_call(name: str, *arguments: Any) -> Any:
    """Each function starts as this, and replaces itself with the raw function."""
    function = globals()[name] = getattr(libcuda, name)
    return function(*arguments)


globals().update({name: MethodType(_first_call, name) for name in FUNCTIONS})

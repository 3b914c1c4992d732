"""The driver's occupancy calculator, for one kernel."""

from __future__ import annotations

import ctypes
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

from purecuda._ffi.scalars import INT32, as_int, word
from purecuda.bindings._libraries import DRIVER, libcuda
from purecuda.core._base.arguments import as_size
from purecuda.core._context import context_error
from purecuda.core._kernel.config import LaunchConfig, as_config
from purecuda.core._stream import as_stream

if TYPE_CHECKING:
    from purecuda.bindings.driver import CUoccupancyB2DSize
    from purecuda.core._kernel.loaded import LoadedKernel
    from purecuda.core._stream import Stream

_SharedMemoryFunction = ctypes.CFUNCTYPE(ctypes.c_size_t, ctypes.c_int)


class MaxPotentialBlockSizeOccupancyResult(NamedTuple):
    min_grid_size: int
    max_block_size: int


class KernelOccupancy:
    """How many blocks or clusters of a kernel fit on the current device at once."""

    __slots__ = ("_kernel",)

    _kernel: LoadedKernel

    def __init__(self, *args: object, **kwargs: object) -> None:
        raise RuntimeError("KernelOccupancy cannot be made directly: use Kernel.occupancy")

    @classmethod
    def _view(cls, kernel: LoadedKernel) -> KernelOccupancy:
        self = object.__new__(cls)
        self._kernel = kernel
        return self

    def max_active_blocks_per_multiprocessor(self, block_size: int, dynamic_shared_memory_size: int) -> int:
        """How many blocks of this many threads, and bytes of dynamic shared memory, fit on one multiprocessor."""
        blocks = ctypes.c_int()
        shared = word(as_size(dynamic_shared_memory_size, "dynamic_shared_memory_size"))
        self._ask(
            "cuOccupancyMaxActiveBlocksPerMultiprocessor", [blocks], as_int(block_size, INT32, "block_size"), shared
        )
        return blocks.value

    def max_potential_block_size(
        self, dynamic_shared_memory_needed: int | CUoccupancyB2DSize | Callable[[int], int], block_size_limit: int
    ) -> MaxPotentialBlockSizeOccupancyResult:
        """The block size with the best occupancy, and the smallest grid that fills the device with it.

        `dynamic_shared_memory_needed` is a number of bytes, or a function from block size to bytes: a Python one, or
        a C one as CUoccupancyB2DSize. A `block_size_limit` of 0 means none.
        """
        from purecuda.bindings import driver

        needed: Any = dynamic_shared_memory_needed
        raised: list[BaseException] = []
        function: object = None
        size = 0
        if issubclass(type(needed), driver.CUoccupancyB2DSize):
            # cuda.core's programs give the function's address as `_ptr`, which leaves the handle without storage.
            function = word(int(needed) if needed._b_needsfree_ else needed.getPtr())
        elif callable(needed):
            function = _guarded(needed, raised)
        else:
            size = as_size(needed, "dynamic_shared_memory_needed")
        grid, block = ctypes.c_int(), ctypes.c_int()
        limit = as_int(block_size_limit, INT32, "block_size_limit")
        self._ask("cuOccupancyMaxPotentialBlockSize", [grid, block], function, word(size), limit)
        if raised:
            raise raised[0]
        return MaxPotentialBlockSizeOccupancyResult(grid.value, block.value)

    def available_dynamic_shared_memory_per_block(self, num_blocks_per_multiprocessor: int, block_size: int) -> int:
        """The bytes of dynamic shared memory that each block can have if this many are to share a multiprocessor."""
        size = ctypes.c_size_t()
        blocks = as_int(num_blocks_per_multiprocessor, INT32, "num_blocks_per_multiprocessor")
        self._ask("cuOccupancyAvailableDynamicSMemPerBlock", [size], blocks, as_int(block_size, INT32, "block_size"))
        return size.value

    def max_potential_cluster_size(self, config: LaunchConfig, *, stream: Stream) -> int:
        """The largest cluster, in blocks, that a launch like this could have. The config's own does not matter."""
        return self._ask_about_launch("cuOccupancyMaxPotentialClusterSize", config, stream)

    def max_active_clusters(self, config: LaunchConfig, *, stream: Stream) -> int:
        """How many of the config's clusters fit on the device at once."""
        return self._ask_about_launch("cuOccupancyMaxActiveClusters", config, stream)

    def _ask_about_launch(self, call: str, config: LaunchConfig, stream: Stream) -> int:
        _, native_config, _attributes = as_config(config)._pack(as_stream(stream)._address)
        answer = ctypes.c_int()
        self._ask(call, [answer], native_config)
        return answer.value

    def _ask(self, call: str, outputs: list[Any], *arguments: object) -> None:
        function = self._kernel.handle
        if DRIVER.version() < 12090:  # Older calculators are documented for a CUfunction only.
            function = ctypes.c_void_p()
            if status := libcuda.cuKernelGetFunction(ctypes.byref(function), self._kernel.handle):
                raise context_error(status, "cuKernelGetFunction")
        if status := getattr(libcuda, call)(*map(ctypes.byref, outputs), function, *arguments):
            raise context_error(status, call)


def _guarded(function: Callable[[int], int], raised: list[BaseException]) -> object:
    """A C function that calls `function`, and leaves its exception in `raised` for after the driver returns."""

    def call(block_size: int) -> int:
        try:
            return 0 if raised else as_size(function(block_size), "the result of dynamic_shared_memory_needed")
        except BaseException as error:
            raised.append(error)
            return 0

    return _SharedMemoryFunction(call)

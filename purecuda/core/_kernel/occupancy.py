"""The driver's occupancy calculator, for one kernel."""

from __future__ import annotations

from purecuda.bindings import driver
from purecuda.core._base.arguments import as_size
from purecuda.core._base.call import call, driver_error, driver_version
from purecuda.core._kernel.config import as_config
from purecuda.core._stream import as_stream

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, NamedTuple

    from purecuda.core._kernel.config import LaunchConfig
    from purecuda.core._kernel.loaded import LoadedKernel
    from purecuda.core._stream import Stream

    class MaxPotentialBlockSizeOccupancyResult(NamedTuple):
        min_grid_size: int
        max_block_size: int

else:
    from collections import namedtuple

    MaxPotentialBlockSizeOccupancyResult = namedtuple(
        "MaxPotentialBlockSizeOccupancyResult", "min_grid_size max_block_size", module="purecuda.core"
    )

MaxPotentialBlockSizeOccupancyResult.__doc__ = "The launch shape that the occupancy calculator suggests."
MaxPotentialBlockSizeOccupancyResult.min_grid_size.__doc__ = "The fewest blocks that fill the device."
MaxPotentialBlockSizeOccupancyResult.max_block_size.__doc__ = "The largest block with the best occupancy, in threads."


class KernelOccupancy:
    """How many blocks or clusters of a kernel fit on the current device at once."""

    __slots__ = ("_any_context", "_kernel")

    _any_context: driver.CUfunction | None  # The handle as a CUfunction, if the driver takes that in every context.
    _kernel: LoadedKernel

    def __init__(self, *args: object, **kwargs: object) -> None:
        raise RuntimeError("KernelOccupancy cannot be made directly: use Kernel.occupancy")

    @classmethod
    def _view(cls, kernel: LoadedKernel) -> KernelOccupancy:
        self = object.__new__(cls)
        self._kernel, self._any_context = kernel, None
        return self

    def max_active_blocks_per_multiprocessor(self, block_size: int, dynamic_shared_memory_size: int) -> int:
        """How many blocks of this many threads, and bytes of dynamic shared memory, fit on one multiprocessor."""
        status, blocks = driver.cuOccupancyMaxActiveBlocksPerMultiprocessor(
            self._function(), block_size, dynamic_shared_memory_size
        )
        if status:
            raise driver_error(status, "cuOccupancyMaxActiveBlocksPerMultiprocessor")
        return blocks

    def max_potential_block_size(
        self,
        dynamic_shared_memory_needed: int | driver.CUoccupancyB2DSize | Callable[[int], int],
        block_size_limit: int,
    ) -> MaxPotentialBlockSizeOccupancyResult:
        """The block size with the best occupancy, and the smallest grid that fills the device with it.

        `dynamic_shared_memory_needed` is a number of bytes, or a function from block size to bytes: a Python one, or
        a C one as CUoccupancyB2DSize. A `block_size_limit` of 0 means none.
        """
        needed: Any = dynamic_shared_memory_needed
        raised: list[BaseException] = []
        function: Any = None
        size = 0
        if issubclass(type(needed), driver.CUoccupancyB2DSize):
            # Programs written for cuda.core pass the address as `_ptr=`. Then getPtr() is the function itself.
            function = int(needed) if needed._b_needsfree_ else needed.getPtr()
        elif callable(needed):
            function = _guarded(needed, raised)
        else:
            size = as_size(needed, "dynamic_shared_memory_needed")
        best = call(driver.cuOccupancyMaxPotentialBlockSize, self._function(), function, size, block_size_limit)
        if raised:
            raise raised[0]
        return MaxPotentialBlockSizeOccupancyResult(*best)

    def available_dynamic_shared_memory_per_block(self, num_blocks_per_multiprocessor: int, block_size: int) -> int:
        """The bytes of dynamic shared memory that each block can have if this many are to share a multiprocessor."""
        ask = driver.cuOccupancyAvailableDynamicSMemPerBlock
        return call(ask, self._function(), num_blocks_per_multiprocessor, block_size)

    def max_potential_cluster_size(self, config: LaunchConfig, *, stream: Stream) -> int:
        """The largest cluster, in blocks, that a launch like this could have. The config's own does not matter."""
        return self._ask_about_launch(driver.cuOccupancyMaxPotentialClusterSize, config, stream)

    def max_active_clusters(self, config: LaunchConfig, *, stream: Stream) -> int:
        """How many of the config's clusters fit on the device at once."""
        return self._ask_about_launch(driver.cuOccupancyMaxActiveClusters, config, stream)

    def __reduce__(self) -> tuple[Any, ...]:
        raise TypeError("a KernelOccupancy belongs to one process: pickle the answers that you need")

    def _ask_about_launch(self, ask: Any, config: LaunchConfig, stream: Stream) -> int:
        owner = as_stream(stream)._open()
        answer: int = call(ask, self._function(), as_config(config)._native(owner._address))
        return answer

    def _function(self) -> driver.CUfunction:
        handle = self._kernel.check()
        if self._any_context is None:
            if driver_version() < 12090 and not self._kernel.is_function:  # Older calculators take a CUfunction only.
                return call(driver.cuKernelGetFunction, handle)
            self._any_context = driver.CUfunction(int(handle))
        return self._any_context


def _guarded(function: Callable[[int], int], raised: list[BaseException]) -> Callable[[int], int]:
    """Calls `function`, and leaves its exception in `raised` for after the driver returns."""

    def guarded(block_size: int) -> int:
        try:
            return 0 if raised else as_size(function(block_size), "the result of dynamic_shared_memory_needed")
        except BaseException as error:
            raised.append(error)
            return 0

    return guarded

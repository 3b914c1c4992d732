"""Says which limit a launch broke, where the driver only says that a value is invalid."""

from __future__ import annotations

from purecuda.bindings import driver
from purecuda.core._base.call import driver_error
from purecuda.core._device import Device
from purecuda.core._kernel.arguments import count_error
from purecuda.core._kernel.attributes import KernelAttributes
from purecuda.core._kernel.occupancy import KernelOccupancy
from purecuda.errors import CUDAError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from purecuda.core._kernel.config import LaunchConfig
    from purecuda.core._kernel.loaded import LoadedKernel


def launch_error(status: int, kernel: LoadedKernel, config: LaunchConfig, given: int | None = None) -> Exception:
    """`given` is the number of arguments."""
    statuses = driver.CUresult
    if status == statuses.CUDA_ERROR_INVALID_CONTEXT:
        return driver_error(status, "cuLaunchKernelEx")
    too_large = status == statuses.CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE
    faults: list[str] = []
    if too_large or status in (statuses.CUDA_ERROR_INVALID_VALUE, statuses.CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES):
        try:
            if given is not None and kernel.known_parameters() is None:
                parameters = kernel.ask_parameters()
                if parameters is not None and len(parameters) != given:
                    return count_error(kernel.name, parameters, given)
            faults += _broken_limits(kernel, config)
        except CUDAError:  # Report the launch's error, and not a failure to explain it.
            pass
    detail = " ".join([f"Launching {kernel.name} with grid={config.grid}, block={config.block}.", *faults])
    if too_large:
        return ValueError(f"the grid is too large for a cooperative launch. {detail}")
    return driver_error(status, "cuLaunchKernelEx", detail)


def _broken_limits(kernel: LoadedKernel, config: LaunchConfig) -> Iterator[str]:
    import math

    device, attributes = Device().properties, KernelAttributes._view(kernel, None)
    for name, extents in ("grid", config._blocks()), ("block", config.block):
        for axis, extent in zip("xyz", extents, strict=True):
            if extent > (limit := getattr(device, f"max_{name}_dim_{axis}")):
                yield f"The {name} is {extent} in {axis}, and the device allows {limit}."
    threads = math.prod(config.block)
    if threads > (limit := attributes.max_threads_per_block):
        yield f"The block has {threads} threads, and this kernel allows {limit}."
    if config.shmem_size > (limit := attributes.max_dynamic_shared_size_bytes):
        yield (
            f"shmem_size is {config.shmem_size} bytes, and this kernel allows {limit}: setting "
            "kernel.attributes.max_dynamic_shared_size_bytes can raise that, up to "
            f"{attributes._most_dynamic_shared_memory()}."
        )
    if config.is_cooperative:
        each = KernelOccupancy._view(kernel).max_active_blocks_per_multiprocessor(threads, config.shmem_size)
        blocks, limit = math.prod(config._blocks()), each * device.multiprocessor_count
        if blocks > limit:
            yield f"All {blocks} blocks must be resident at once, which exceeds the limit of {limit}."

"""Says which limit a launch broke, where the driver only says that a value is invalid."""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import TYPE_CHECKING

from purecuda.bindings._check import driver_error
from purecuda.core._context import INVALID_CONTEXT, context_error
from purecuda.core._device import Device
from purecuda.core._kernel.attributes import KernelAttributes
from purecuda.core._kernel.occupancy import KernelOccupancy
from purecuda.errors import CUDAError

if TYPE_CHECKING:
    from purecuda.core._kernel.config import LaunchConfig
    from purecuda.core._kernel.loaded import LoadedKernel

_INVALID_VALUE = 1
_OUT_OF_RESOURCES = 701
_COOPERATIVE_LAUNCH_TOO_LARGE = 720


def launch_error(status: int, kernel: LoadedKernel, config: LaunchConfig) -> Exception:
    if status == INVALID_CONTEXT:
        return context_error(status, "cuLaunchKernelEx")
    faults: list[str] = []
    if status in (_INVALID_VALUE, _OUT_OF_RESOURCES, _COOPERATIVE_LAUNCH_TOO_LARGE):
        try:
            faults += _broken_limits(kernel, config)
        except CUDAError:  # The launch's own status matters more than why it cannot be explained.
            pass
    detail = " ".join([f"Launching {kernel.name} with grid={config.grid}, block={config.block}.", *faults])
    if status == _COOPERATIVE_LAUNCH_TOO_LARGE:
        return ValueError(f"the grid is too large for a cooperative launch. {detail}")
    return driver_error(status, "cuLaunchKernelEx", detail)


def _broken_limits(kernel: LoadedKernel, config: LaunchConfig) -> Iterator[str]:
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
            f"shmem_size is {config.shmem_size} bytes, and this kernel allows {limit}: cuKernelSetAttribute with "
            "CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES can raise that, up to "
            f"{device.max_shared_memory_per_block_optin - attributes.shared_size_bytes}."
        )
    if config.is_cooperative:
        each = KernelOccupancy._view(kernel).max_active_blocks_per_multiprocessor(threads, config.shmem_size)
        blocks, limit = math.prod(config._blocks()), each * device.multiprocessor_count
        if blocks > limit:
            yield f"All {blocks} blocks must be resident at once, which exceeds the limit of {limit}."

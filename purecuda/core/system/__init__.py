"""Lists GPUs and reads their memory, clocks, temperature and processes through NVML, with no CUDA context."""

from purecuda.core.system import exceptions
from purecuda.core.system import typing as typing
from purecuda.core.system._device import Device
from purecuda.core.system._nvlink import NvlinkInfo
from purecuda.core.system._system import (
    get_driver_branch,
    get_kernel_mode_driver_version,
    get_num_devices,
    get_nvml_version,
    get_p2p_status,
    get_process_name,
    get_topology_common_ancestor,
    get_user_mode_driver_version,
)
from purecuda.core.system._system_events import register_events
from purecuda.core.system.exceptions import *  # noqa: F403

# The bindings ship with this package, so they always fit.
CUDA_BINDINGS_NVML_IS_COMPATIBLE = True

__all__ = [
    "CUDA_BINDINGS_NVML_IS_COMPATIBLE",
    "Device",
    "NvlinkInfo",
    "get_driver_branch",
    "get_kernel_mode_driver_version",
    "get_num_devices",
    "get_nvml_version",
    "get_p2p_status",
    "get_process_name",
    "get_topology_common_ancestor",
    "get_user_mode_driver_version",
    "register_events",
]
__all__ += exceptions.__all__

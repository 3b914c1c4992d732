"""Questions about the driver and the machine, or about two GPUs at once."""

from __future__ import annotations

from purecuda.bindings import nvml
from purecuda.core.system._device import Device
from purecuda.core.system._startup import start_nvml
from purecuda.core.system.typing import GpuP2PCapsIndex, GpuP2PStatus, GpuTopologyLevel


def get_user_mode_driver_version() -> tuple[int, ...]:
    """The newest CUDA version that the driver supports, such as (13, 0)."""
    start_nvml()
    version = nvml.system_get_cuda_driver_version()
    return version // 1000, version % 1000 // 10


def get_kernel_mode_driver_version() -> tuple[int, ...]:
    """The driver's release, such as (580, 65, 6). On Windows and WSL it has two parts."""
    start_nvml()
    return _parts(nvml.system_get_driver_version())


def get_nvml_version() -> tuple[int, ...]:
    """The NVML library's version, such as (13, 580, 65, 6)."""
    start_nvml()
    return _parts(nvml.system_get_nvml_version())


def get_driver_branch() -> str:
    """The name of the branch that the driver was built from."""
    start_nvml()
    return nvml.system_get_driver_branch()


def get_num_devices() -> int:
    """How many GPUs the driver sees. CUDA_VISIBLE_DEVICES has no effect on it."""
    return Device.get_device_count()


def get_process_name(pid: int) -> str:
    """The name of the program that runs as `pid`."""
    # Some drivers can name only the processes that they have listed. A GPU that cannot list them is no reason to fail.
    for index in range(get_num_devices()):
        try:
            nvml.device_get_compute_running_processes_v3(nvml.device_get_handle_by_index_v2(index))
        except nvml.NvmlError:
            continue
    return nvml.system_get_process_name(pid)


def get_topology_common_ancestor(device1: Device, device2: Device) -> GpuTopologyLevel:
    """The nearest part of the machine that both GPUs are attached to. Linux only."""
    return GpuTopologyLevel._decode(nvml.device_get_topology_common_ancestor(*_handles(device1, device2)))


def get_p2p_status(device1: Device, device2: Device, index: GpuP2PCapsIndex | str) -> GpuP2PStatus:
    """Whether `device1` has the kind of access `index` to `device2`."""
    first, second = _handles(device1, device2)
    status = nvml.device_get_p2p_status(first, second, GpuP2PCapsIndex._encode(index, "index"))
    return GpuP2PStatus._find(status) or GpuP2PStatus.UNKNOWN


def _parts(version: str) -> tuple[int, ...]:
    return tuple(int(part) for part in version.split("."))


def _handles(device1: Device, device2: Device) -> tuple[int, int]:
    for name, device in ("device1", device1), ("device2", device2):
        if not isinstance(device, Device):
            raise TypeError(
                f"{name} must be a purecuda.core.system.Device, not {device!r}; "
                "a CUDA device gives one with to_system_device()"
            )
    return device1._handle, device2._handle

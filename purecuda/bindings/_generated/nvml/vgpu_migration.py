# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda._ffi.scalars import word
from purecuda.bindings._generated.nvml import types
from purecuda.bindings._libraries.nvml import libnvml
from purecuda.bindings._support import records
from purecuda.bindings._support.nvml import check_status, handle_number
from purecuda.bindings._support.raising import LOWEST_ADDRESS, new_struct


def device_get_vgpu_scheduler_log(device):
    """(device: Index) -> VgpuSchedulerLog

    nvmlDeviceGetVgpuSchedulerLog: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    _p_scheduler_log = new_struct(types.VgpuSchedulerLog)
    if _returned := libnvml.nvmlDeviceGetVgpuSchedulerLog(word(device), _p_scheduler_log._memory):
        check_status(_returned, "nvmlDeviceGetVgpuSchedulerLog")
    return _p_scheduler_log


def device_get_vgpu_scheduler_state(device):
    """(device: Index) -> VgpuSchedulerGetState

    nvmlDeviceGetVgpuSchedulerState: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    _p_scheduler_state = new_struct(types.VgpuSchedulerGetState)
    if _returned := libnvml.nvmlDeviceGetVgpuSchedulerState(word(device), _p_scheduler_state._memory):
        check_status(_returned, "nvmlDeviceGetVgpuSchedulerState")
    return _p_scheduler_state


def device_set_vgpu_scheduler_state(device, p_scheduler_state):
    """(device: Index, p_scheduler_state: VgpuSchedulerSetState | list[VgpuSchedulerSetState] | Index | Buffer | NumPyArray) -> None

    nvmlDeviceSetVgpuSchedulerState: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    p_scheduler_state = records.as_structs(p_scheduler_state, "p_scheduler_state", types.VgpuSchedulerSetState)
    if _returned := libnvml.nvmlDeviceSetVgpuSchedulerState(word(device), p_scheduler_state):
        check_status(_returned, "nvmlDeviceSetVgpuSchedulerState")


def device_get_vgpu_scheduler_capabilities(device):
    """(device: Index) -> VgpuSchedulerCapabilities

    nvmlDeviceGetVgpuSchedulerCapabilities: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    _p_capabilities = new_struct(types.VgpuSchedulerCapabilities)
    if _returned := libnvml.nvmlDeviceGetVgpuSchedulerCapabilities(word(device), _p_capabilities._memory):
        check_status(_returned, "nvmlDeviceGetVgpuSchedulerCapabilities")
    return _p_capabilities


def get_vgpu_version():
    """() -> tuple[VgpuVersion, VgpuVersion]

    nvmlGetVgpuVersion: https://docs.nvidia.com/deploy/nvml-api/
    """
    _supported = new_struct(types.VgpuVersion)
    _current = new_struct(types.VgpuVersion)
    if _returned := libnvml.nvmlGetVgpuVersion(_supported._memory, _current._memory):
        check_status(_returned, "nvmlGetVgpuVersion")
    return _supported, _current


def set_vgpu_version(vgpu_version):
    """(vgpu_version: VgpuVersion | list[VgpuVersion] | Index | Buffer | NumPyArray) -> None

    nvmlSetVgpuVersion: https://docs.nvidia.com/deploy/nvml-api/
    """
    vgpu_version = records.as_structs(vgpu_version, "vgpu_version", types.VgpuVersion)
    if _returned := libnvml.nvmlSetVgpuVersion(vgpu_version):
        check_status(_returned, "nvmlSetVgpuVersion")

# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda._ffi.scalars import INT32, UINT32, UINT64, as_int, word
from purecuda.bindings._generated.nvml import types
from purecuda.bindings._libraries.nvml import libnvml
from purecuda.bindings._support.nvml import check_status, fetch_field, fetch_lists, handle_number
from purecuda.bindings._support.raising import LOWEST_ADDRESS, new_struct


def device_get_vgpu_utilization(device, last_seen_time_stamp):
    """(device: Index, last_seen_time_stamp: Count) -> tuple[int, list[VgpuInstanceUtilizationSample]]

    nvmlDeviceGetVgpuUtilization: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    last_seen_time_stamp = as_int(last_seen_time_stamp, UINT64, "last_seen_time_stamp")
    sample_val_type = INT32.cell()
    [utilization_samples] = fetch_lists(
        lambda vgpu_instance_samples_count, utilization_samples: libnvml.nvmlDeviceGetVgpuUtilization(
            word(device), word(last_seen_time_stamp), sample_val_type, vgpu_instance_samples_count, utilization_samples
        ),
        "nvmlDeviceGetVgpuUtilization",
        types.VgpuInstanceUtilizationSample,
    )
    return sample_val_type[0], utilization_samples


def device_get_vgpu_instances_utilization_info(device, last_seen_time_stamp=0):
    """(device: Index, last_seen_time_stamp: Count = 0) -> VgpuInstancesUtilizationInfo_v1

    nvmlDeviceGetVgpuInstancesUtilizationInfo: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    _vgpu_util_info = new_struct(types.VgpuInstancesUtilizationInfo_v1)
    _vgpu_util_info.last_seen_time_stamp = as_int(last_seen_time_stamp, UINT64, "last_seen_time_stamp")
    fetch_field(
        lambda: libnvml.nvmlDeviceGetVgpuInstancesUtilizationInfo(word(device), _vgpu_util_info._memory),
        "nvmlDeviceGetVgpuInstancesUtilizationInfo",
        _vgpu_util_info,
        "vgpu_util_array",
        "vgpu_instance_count",
        types.VgpuInstanceUtilizationInfo_v1,
    )
    return _vgpu_util_info


def device_get_vgpu_process_utilization(device, last_seen_time_stamp):
    """(device: Index, last_seen_time_stamp: Count) -> list[VgpuProcessUtilizationSample]

    nvmlDeviceGetVgpuProcessUtilization: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    last_seen_time_stamp = as_int(last_seen_time_stamp, UINT64, "last_seen_time_stamp")
    [utilization_samples] = fetch_lists(
        lambda vgpu_process_samples_count, utilization_samples: libnvml.nvmlDeviceGetVgpuProcessUtilization(
            word(device), word(last_seen_time_stamp), vgpu_process_samples_count, utilization_samples
        ),
        "nvmlDeviceGetVgpuProcessUtilization",
        types.VgpuProcessUtilizationSample,
    )
    return utilization_samples


def device_get_vgpu_processes_utilization_info(device, last_seen_time_stamp):
    """(device: Index, last_seen_time_stamp: Count) -> VgpuProcessesUtilizationInfo_v1

    nvmlDeviceGetVgpuProcessesUtilizationInfo: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    _vgpu_proc_util_info = new_struct(types.VgpuProcessesUtilizationInfo_v1)
    _vgpu_proc_util_info.last_seen_time_stamp = as_int(last_seen_time_stamp, UINT64, "last_seen_time_stamp")
    fetch_field(
        lambda: libnvml.nvmlDeviceGetVgpuProcessesUtilizationInfo(word(device), _vgpu_proc_util_info._memory),
        "nvmlDeviceGetVgpuProcessesUtilizationInfo",
        _vgpu_proc_util_info,
        "vgpu_proc_util_array",
        "vgpu_process_count",
        types.VgpuProcessUtilizationInfo_v1,
    )
    return _vgpu_proc_util_info


def vgpu_instance_get_accounting_mode(vgpu_instance):
    """(vgpu_instance: Count) -> int

    nvmlVgpuInstanceGetAccountingMode: https://docs.nvidia.com/deploy/nvml-api/
    """
    vgpu_instance = as_int(vgpu_instance, UINT32, "vgpu_instance")
    mode = INT32.cell()
    if _returned := libnvml.nvmlVgpuInstanceGetAccountingMode(vgpu_instance, mode):
        check_status(_returned, "nvmlVgpuInstanceGetAccountingMode")
    return mode[0]


def vgpu_instance_get_accounting_pids(vgpu_instance):
    """(vgpu_instance: Count) -> list[int]

    nvmlVgpuInstanceGetAccountingPids: https://docs.nvidia.com/deploy/nvml-api/
    """
    vgpu_instance = as_int(vgpu_instance, UINT32, "vgpu_instance")
    [pids] = fetch_lists(
        lambda count, pids: libnvml.nvmlVgpuInstanceGetAccountingPids(vgpu_instance, count, pids),
        "nvmlVgpuInstanceGetAccountingPids",
        "uint32",
    )
    return pids


def vgpu_instance_get_accounting_stats(vgpu_instance, pid):
    """(vgpu_instance: Count, pid: Count) -> AccountingStats

    nvmlVgpuInstanceGetAccountingStats: https://docs.nvidia.com/deploy/nvml-api/
    """
    vgpu_instance = as_int(vgpu_instance, UINT32, "vgpu_instance")
    pid = as_int(pid, UINT32, "pid")
    _stats = new_struct(types.AccountingStats)
    if _returned := libnvml.nvmlVgpuInstanceGetAccountingStats(vgpu_instance, pid, _stats._memory):
        check_status(_returned, "nvmlVgpuInstanceGetAccountingStats")
    return _stats


def vgpu_instance_clear_accounting_pids(vgpu_instance):
    """(vgpu_instance: Count) -> None

    nvmlVgpuInstanceClearAccountingPids: https://docs.nvidia.com/deploy/nvml-api/
    """
    vgpu_instance = as_int(vgpu_instance, UINT32, "vgpu_instance")
    if _returned := libnvml.nvmlVgpuInstanceClearAccountingPids(vgpu_instance):
        check_status(_returned, "nvmlVgpuInstanceClearAccountingPids")


def vgpu_instance_get_license_info_v2(vgpu_instance):
    """(vgpu_instance: Count) -> VgpuLicenseInfo

    nvmlVgpuInstanceGetLicenseInfo_v2: https://docs.nvidia.com/deploy/nvml-api/
    """
    vgpu_instance = as_int(vgpu_instance, UINT32, "vgpu_instance")
    _license_info = new_struct(types.VgpuLicenseInfo)
    if _returned := libnvml.nvmlVgpuInstanceGetLicenseInfo_v2(vgpu_instance, _license_info._memory):
        check_status(_returned, "nvmlVgpuInstanceGetLicenseInfo_v2")
    return _license_info

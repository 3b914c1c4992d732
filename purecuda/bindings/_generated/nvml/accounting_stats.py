# Written by `python -m codegen`. Change the generator or its rules, not this file.

from purecuda._ffi.scalars import INT32, UINT32, as_int
from purecuda.bindings._generated.nvml import types
from purecuda.bindings._manual.nvml_calls import as_handle, fetch_lists
from purecuda.bindings._manual.nvml_library import check_status, libnvml


def device_get_accounting_mode(device):
    """nvmlDeviceGetAccountingMode: https://docs.nvidia.com/deploy/nvml-api/"""
    mode = INT32.cell()
    check_status(libnvml.nvmlDeviceGetAccountingMode(as_handle(device, "device"), mode), "nvmlDeviceGetAccountingMode")
    return mode[0]


def device_get_accounting_stats(device, pid):
    """nvmlDeviceGetAccountingStats: https://docs.nvidia.com/deploy/nvml-api/"""
    stats = types.AccountingStats()
    check_status(
        libnvml.nvmlDeviceGetAccountingStats(as_handle(device, "device"), as_int(pid, UINT32, "pid"), stats._memory),
        "nvmlDeviceGetAccountingStats",
    )
    return stats


def device_get_accounting_pids(device):
    """nvmlDeviceGetAccountingPids: https://docs.nvidia.com/deploy/nvml-api/"""
    [pids] = fetch_lists(
        lambda count, pids: libnvml.nvmlDeviceGetAccountingPids(as_handle(device, "device"), count, pids),
        "nvmlDeviceGetAccountingPids",
        "uint32",
    )
    return pids


def device_get_accounting_buffer_size(device):
    """nvmlDeviceGetAccountingBufferSize: https://docs.nvidia.com/deploy/nvml-api/"""
    buffer_size = UINT32.cell()
    check_status(
        libnvml.nvmlDeviceGetAccountingBufferSize(as_handle(device, "device"), buffer_size),
        "nvmlDeviceGetAccountingBufferSize",
    )
    return buffer_size[0]


def device_get_accounting_stats_v2(device, pid=0):
    """nvmlDeviceGetAccountingStats_v2: https://docs.nvidia.com/deploy/nvml-api/"""
    stats = types.AccountingStats_v2()
    stats.pid = as_int(pid, UINT32, "pid")
    check_status(
        libnvml.nvmlDeviceGetAccountingStats_v2(as_handle(device, "device"), stats._memory),
        "nvmlDeviceGetAccountingStats_v2",
    )
    return stats


def device_set_accounting_mode(device, mode):
    """nvmlDeviceSetAccountingMode: https://docs.nvidia.com/deploy/nvml-api/"""
    check_status(
        libnvml.nvmlDeviceSetAccountingMode(as_handle(device, "device"), as_int(mode, INT32, "mode")),
        "nvmlDeviceSetAccountingMode",
    )


def device_clear_accounting_pids(device):
    """nvmlDeviceClearAccountingPids: https://docs.nvidia.com/deploy/nvml-api/"""
    check_status(libnvml.nvmlDeviceClearAccountingPids(as_handle(device, "device")), "nvmlDeviceClearAccountingPids")

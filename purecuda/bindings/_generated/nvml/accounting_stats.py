# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda._ffi.scalars import INT32, UINT32, as_int, word
from purecuda.bindings._generated.nvml import types
from purecuda.bindings._libraries.nvml import libnvml
from purecuda.bindings._support.nvml import check_status, fetch_lists, handle_number
from purecuda.bindings._support.raising import LOWEST_ADDRESS, new_struct


def device_get_accounting_mode(device):
    """(device: Index) -> int

    nvmlDeviceGetAccountingMode: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    mode = INT32.cell()
    if _returned := libnvml.nvmlDeviceGetAccountingMode(word(device), mode):
        check_status(_returned, "nvmlDeviceGetAccountingMode")
    return mode[0]


def device_get_accounting_stats(device, pid):
    """(device: Index, pid: Count) -> AccountingStats

    nvmlDeviceGetAccountingStats: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    pid = as_int(pid, UINT32, "pid")
    _stats = new_struct(types.AccountingStats)
    if _returned := libnvml.nvmlDeviceGetAccountingStats(word(device), pid, _stats._memory):
        check_status(_returned, "nvmlDeviceGetAccountingStats")
    return _stats


def device_get_accounting_pids(device):
    """(device: Index) -> list[int]

    nvmlDeviceGetAccountingPids: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    [pids] = fetch_lists(
        lambda count, pids: libnvml.nvmlDeviceGetAccountingPids(word(device), count, pids),
        "nvmlDeviceGetAccountingPids",
        "uint32",
    )
    return pids


def device_get_accounting_buffer_size(device):
    """(device: Index) -> int

    nvmlDeviceGetAccountingBufferSize: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    buffer_size = UINT32.cell()
    if _returned := libnvml.nvmlDeviceGetAccountingBufferSize(word(device), buffer_size):
        check_status(_returned, "nvmlDeviceGetAccountingBufferSize")
    return buffer_size[0]


def device_get_accounting_stats_v2(device, pid=0):
    """(device: Index, pid: Count = 0) -> AccountingStats_v2

    nvmlDeviceGetAccountingStats_v2: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    _stats = new_struct(types.AccountingStats_v2)
    _stats.pid = as_int(pid, UINT32, "pid")
    if _returned := libnvml.nvmlDeviceGetAccountingStats_v2(word(device), _stats._memory):
        check_status(_returned, "nvmlDeviceGetAccountingStats_v2")
    return _stats


def device_set_accounting_mode(device, mode):
    """(device: Index, mode: Count) -> None

    nvmlDeviceSetAccountingMode: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    mode = as_int(mode, INT32, "mode")
    if _returned := libnvml.nvmlDeviceSetAccountingMode(word(device), mode):
        check_status(_returned, "nvmlDeviceSetAccountingMode")


def device_clear_accounting_pids(device):
    """(device: Index) -> None

    nvmlDeviceClearAccountingPids: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    if _returned := libnvml.nvmlDeviceClearAccountingPids(word(device)):
        check_status(_returned, "nvmlDeviceClearAccountingPids")

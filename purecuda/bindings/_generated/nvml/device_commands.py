# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda._ffi.scalars import INT32, UINT32, UINT64, as_int, word
from purecuda.bindings._generated.nvml import types
from purecuda.bindings._libraries.nvml import libnvml
from purecuda.bindings._support.nvml import check_status, handle_number
from purecuda.bindings._support.raising import LOWEST_ADDRESS, new_struct


def device_set_persistence_mode(device, mode):
    """(device: Index, mode: Count) -> None

    nvmlDeviceSetPersistenceMode: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    mode = as_int(mode, INT32, "mode")
    if _returned := libnvml.nvmlDeviceSetPersistenceMode(word(device), mode):
        check_status(_returned, "nvmlDeviceSetPersistenceMode")


def device_set_compute_mode(device, mode):
    """(device: Index, mode: Count) -> None

    nvmlDeviceSetComputeMode: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    mode = as_int(mode, INT32, "mode")
    if _returned := libnvml.nvmlDeviceSetComputeMode(word(device), mode):
        check_status(_returned, "nvmlDeviceSetComputeMode")


def device_set_ecc_mode(device, ecc):
    """(device: Index, ecc: Count) -> None

    nvmlDeviceSetEccMode: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    ecc = as_int(ecc, INT32, "ecc")
    if _returned := libnvml.nvmlDeviceSetEccMode(word(device), ecc):
        check_status(_returned, "nvmlDeviceSetEccMode")


def device_clear_ecc_error_counts(device, counter_type):
    """(device: Index, counter_type: Count) -> None

    nvmlDeviceClearEccErrorCounts: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    counter_type = as_int(counter_type, INT32, "counter_type")
    if _returned := libnvml.nvmlDeviceClearEccErrorCounts(word(device), counter_type):
        check_status(_returned, "nvmlDeviceClearEccErrorCounts")


def device_set_driver_model(device, driver_model, flags):
    """(device: Index, driver_model: Count, flags: Count) -> None

    nvmlDeviceSetDriverModel: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    driver_model = as_int(driver_model, INT32, "driver_model")
    flags = as_int(flags, UINT32, "flags")
    if _returned := libnvml.nvmlDeviceSetDriverModel(word(device), driver_model, flags):
        check_status(_returned, "nvmlDeviceSetDriverModel")


def device_set_gpu_locked_clocks(device, min_gpu_clock_m_hz, max_gpu_clock_m_hz):
    """(device: Index, min_gpu_clock_m_hz: Count, max_gpu_clock_m_hz: Count) -> None

    nvmlDeviceSetGpuLockedClocks: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    min_gpu_clock_m_hz = as_int(min_gpu_clock_m_hz, UINT32, "min_gpu_clock_m_hz")
    max_gpu_clock_m_hz = as_int(max_gpu_clock_m_hz, UINT32, "max_gpu_clock_m_hz")
    if _returned := libnvml.nvmlDeviceSetGpuLockedClocks(word(device), min_gpu_clock_m_hz, max_gpu_clock_m_hz):
        check_status(_returned, "nvmlDeviceSetGpuLockedClocks")


def device_reset_gpu_locked_clocks(device):
    """(device: Index) -> None

    nvmlDeviceResetGpuLockedClocks: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    if _returned := libnvml.nvmlDeviceResetGpuLockedClocks(word(device)):
        check_status(_returned, "nvmlDeviceResetGpuLockedClocks")


def device_set_memory_locked_clocks(device, min_mem_clock_m_hz, max_mem_clock_m_hz):
    """(device: Index, min_mem_clock_m_hz: Count, max_mem_clock_m_hz: Count) -> None

    nvmlDeviceSetMemoryLockedClocks: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    min_mem_clock_m_hz = as_int(min_mem_clock_m_hz, UINT32, "min_mem_clock_m_hz")
    max_mem_clock_m_hz = as_int(max_mem_clock_m_hz, UINT32, "max_mem_clock_m_hz")
    if _returned := libnvml.nvmlDeviceSetMemoryLockedClocks(word(device), min_mem_clock_m_hz, max_mem_clock_m_hz):
        check_status(_returned, "nvmlDeviceSetMemoryLockedClocks")


def device_reset_memory_locked_clocks(device):
    """(device: Index) -> None

    nvmlDeviceResetMemoryLockedClocks: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    if _returned := libnvml.nvmlDeviceResetMemoryLockedClocks(word(device)):
        check_status(_returned, "nvmlDeviceResetMemoryLockedClocks")


def device_set_applications_clocks(device, mem_clock_m_hz, graphics_clock_m_hz):
    """(device: Index, mem_clock_m_hz: Count, graphics_clock_m_hz: Count) -> None

    nvmlDeviceSetApplicationsClocks: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    mem_clock_m_hz = as_int(mem_clock_m_hz, UINT32, "mem_clock_m_hz")
    graphics_clock_m_hz = as_int(graphics_clock_m_hz, UINT32, "graphics_clock_m_hz")
    if _returned := libnvml.nvmlDeviceSetApplicationsClocks(word(device), mem_clock_m_hz, graphics_clock_m_hz):
        check_status(_returned, "nvmlDeviceSetApplicationsClocks")


def device_reset_applications_clocks(device):
    """(device: Index) -> None

    nvmlDeviceResetApplicationsClocks: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    if _returned := libnvml.nvmlDeviceResetApplicationsClocks(word(device)):
        check_status(_returned, "nvmlDeviceResetApplicationsClocks")


def device_set_auto_boosted_clocks_enabled(device, enabled):
    """(device: Index, enabled: Count) -> None

    nvmlDeviceSetAutoBoostedClocksEnabled: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    enabled = as_int(enabled, INT32, "enabled")
    if _returned := libnvml.nvmlDeviceSetAutoBoostedClocksEnabled(word(device), enabled):
        check_status(_returned, "nvmlDeviceSetAutoBoostedClocksEnabled")


def device_set_default_auto_boosted_clocks_enabled(device, enabled, flags):
    """(device: Index, enabled: Count, flags: Count) -> None

    nvmlDeviceSetDefaultAutoBoostedClocksEnabled: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    enabled = as_int(enabled, INT32, "enabled")
    flags = as_int(flags, UINT32, "flags")
    if _returned := libnvml.nvmlDeviceSetDefaultAutoBoostedClocksEnabled(word(device), enabled, flags):
        check_status(_returned, "nvmlDeviceSetDefaultAutoBoostedClocksEnabled")


def device_set_default_fan_speed_v2(device, fan):
    """(device: Index, fan: Count) -> None

    nvmlDeviceSetDefaultFanSpeed_v2: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    fan = as_int(fan, UINT32, "fan")
    if _returned := libnvml.nvmlDeviceSetDefaultFanSpeed_v2(word(device), fan):
        check_status(_returned, "nvmlDeviceSetDefaultFanSpeed_v2")


def device_set_fan_control_policy(device, fan, policy):
    """(device: Index, fan: Count, policy: Count) -> None

    nvmlDeviceSetFanControlPolicy: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    fan = as_int(fan, UINT32, "fan")
    policy = as_int(policy, UINT32, "policy")
    if _returned := libnvml.nvmlDeviceSetFanControlPolicy(word(device), fan, policy):
        check_status(_returned, "nvmlDeviceSetFanControlPolicy")


def device_set_temperature_threshold(device, threshold_type, temp):
    """(device: Index, threshold_type: Count, temp: Count) -> None

    nvmlDeviceSetTemperatureThreshold: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    threshold_type = as_int(threshold_type, INT32, "threshold_type")
    temp = INT32.cell(as_int(temp, INT32, "temp"))
    if _returned := libnvml.nvmlDeviceSetTemperatureThreshold(word(device), threshold_type, temp):
        check_status(_returned, "nvmlDeviceSetTemperatureThreshold")


def device_set_power_management_limit(device, limit):
    """(device: Index, limit: Count) -> None

    nvmlDeviceSetPowerManagementLimit: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    limit = as_int(limit, UINT32, "limit")
    if _returned := libnvml.nvmlDeviceSetPowerManagementLimit(word(device), limit):
        check_status(_returned, "nvmlDeviceSetPowerManagementLimit")


def device_set_gpu_operation_mode(device, mode):
    """(device: Index, mode: Count) -> None

    nvmlDeviceSetGpuOperationMode: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    mode = as_int(mode, INT32, "mode")
    if _returned := libnvml.nvmlDeviceSetGpuOperationMode(word(device), mode):
        check_status(_returned, "nvmlDeviceSetGpuOperationMode")


def device_set_api_restriction(device, api_type, is_restricted):
    """(device: Index, api_type: Count, is_restricted: Count) -> None

    nvmlDeviceSetAPIRestriction: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    api_type = as_int(api_type, INT32, "api_type")
    is_restricted = as_int(is_restricted, INT32, "is_restricted")
    if _returned := libnvml.nvmlDeviceSetAPIRestriction(word(device), api_type, is_restricted):
        check_status(_returned, "nvmlDeviceSetAPIRestriction")


def device_set_fan_speed_v2(device, fan, speed):
    """(device: Index, fan: Count, speed: Count) -> None

    nvmlDeviceSetFanSpeed_v2: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    fan = as_int(fan, UINT32, "fan")
    speed = as_int(speed, UINT32, "speed")
    if _returned := libnvml.nvmlDeviceSetFanSpeed_v2(word(device), fan, speed):
        check_status(_returned, "nvmlDeviceSetFanSpeed_v2")


def device_set_gpc_clk_vf_offset(device, offset):
    """(device: Index, offset: Count) -> None

    nvmlDeviceSetGpcClkVfOffset: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    offset = as_int(offset, INT32, "offset")
    if _returned := libnvml.nvmlDeviceSetGpcClkVfOffset(word(device), offset):
        check_status(_returned, "nvmlDeviceSetGpcClkVfOffset")


def device_set_mem_clk_vf_offset(device, offset):
    """(device: Index, offset: Count) -> None

    nvmlDeviceSetMemClkVfOffset: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    offset = as_int(offset, INT32, "offset")
    if _returned := libnvml.nvmlDeviceSetMemClkVfOffset(word(device), offset):
        check_status(_returned, "nvmlDeviceSetMemClkVfOffset")


def device_set_rusd_settings_v1(device, poll_mask):
    """(device: Index, poll_mask: Count) -> None

    nvmlDeviceSetRusdSettings_v1: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    _settings = new_struct(types.RusdSettings_v1)
    _settings.poll_mask = as_int(poll_mask, UINT64, "poll_mask")
    if _returned := libnvml.nvmlDeviceSetRusdSettings_v1(word(device), _settings._memory):
        check_status(_returned, "nvmlDeviceSetRusdSettings_v1")

# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda._ffi.scalars import INT32, UINT32, UINT64, as_int, word
from purecuda.bindings._generated.nvml import types
from purecuda.bindings._libraries.nvml import libnvml
from purecuda.bindings._support.nvml import check_status, handle_number


def device_set_persistence_mode(device, mode):
    """(device: Index, mode: Count) -> None

    nvmlDeviceSetPersistenceMode: https://docs.nvidia.com/deploy/nvml-api/
    """
    device = handle_number(device, "device")
    mode = as_int(mode, INT32, "mode")
    check_status(libnvml.nvmlDeviceSetPersistenceMode(word(device), mode), "nvmlDeviceSetPersistenceMode")


def device_set_compute_mode(device, mode):
    """(device: Index, mode: Count) -> None

    nvmlDeviceSetComputeMode: https://docs.nvidia.com/deploy/nvml-api/
    """
    device = handle_number(device, "device")
    mode = as_int(mode, INT32, "mode")
    check_status(libnvml.nvmlDeviceSetComputeMode(word(device), mode), "nvmlDeviceSetComputeMode")


def device_set_ecc_mode(device, ecc):
    """(device: Index, ecc: Count) -> None

    nvmlDeviceSetEccMode: https://docs.nvidia.com/deploy/nvml-api/
    """
    device = handle_number(device, "device")
    ecc = as_int(ecc, INT32, "ecc")
    check_status(libnvml.nvmlDeviceSetEccMode(word(device), ecc), "nvmlDeviceSetEccMode")


def device_clear_ecc_error_counts(device, counter_type):
    """(device: Index, counter_type: Count) -> None

    nvmlDeviceClearEccErrorCounts: https://docs.nvidia.com/deploy/nvml-api/
    """
    device = handle_number(device, "device")
    counter_type = as_int(counter_type, INT32, "counter_type")
    check_status(libnvml.nvmlDeviceClearEccErrorCounts(word(device), counter_type), "nvmlDeviceClearEccErrorCounts")


def device_set_driver_model(device, driver_model, flags):
    """(device: Index, driver_model: Count, flags: Count) -> None

    nvmlDeviceSetDriverModel: https://docs.nvidia.com/deploy/nvml-api/
    """
    device = handle_number(device, "device")
    driver_model = as_int(driver_model, INT32, "driver_model")
    flags = as_int(flags, UINT32, "flags")
    check_status(libnvml.nvmlDeviceSetDriverModel(word(device), driver_model, flags), "nvmlDeviceSetDriverModel")


def device_set_gpu_locked_clocks(device, min_gpu_clock_m_hz, max_gpu_clock_m_hz):
    """(device: Index, min_gpu_clock_m_hz: Count, max_gpu_clock_m_hz: Count) -> None

    nvmlDeviceSetGpuLockedClocks: https://docs.nvidia.com/deploy/nvml-api/
    """
    device = handle_number(device, "device")
    min_gpu_clock_m_hz = as_int(min_gpu_clock_m_hz, UINT32, "min_gpu_clock_m_hz")
    max_gpu_clock_m_hz = as_int(max_gpu_clock_m_hz, UINT32, "max_gpu_clock_m_hz")
    check_status(
        libnvml.nvmlDeviceSetGpuLockedClocks(word(device), min_gpu_clock_m_hz, max_gpu_clock_m_hz),
        "nvmlDeviceSetGpuLockedClocks",
    )


def device_reset_gpu_locked_clocks(device):
    """(device: Index) -> None

    nvmlDeviceResetGpuLockedClocks: https://docs.nvidia.com/deploy/nvml-api/
    """
    device = handle_number(device, "device")
    check_status(libnvml.nvmlDeviceResetGpuLockedClocks(word(device)), "nvmlDeviceResetGpuLockedClocks")


def device_set_memory_locked_clocks(device, min_mem_clock_m_hz, max_mem_clock_m_hz):
    """(device: Index, min_mem_clock_m_hz: Count, max_mem_clock_m_hz: Count) -> None

    nvmlDeviceSetMemoryLockedClocks: https://docs.nvidia.com/deploy/nvml-api/
    """
    device = handle_number(device, "device")
    min_mem_clock_m_hz = as_int(min_mem_clock_m_hz, UINT32, "min_mem_clock_m_hz")
    max_mem_clock_m_hz = as_int(max_mem_clock_m_hz, UINT32, "max_mem_clock_m_hz")
    check_status(
        libnvml.nvmlDeviceSetMemoryLockedClocks(word(device), min_mem_clock_m_hz, max_mem_clock_m_hz),
        "nvmlDeviceSetMemoryLockedClocks",
    )


def device_reset_memory_locked_clocks(device):
    """(device: Index) -> None

    nvmlDeviceResetMemoryLockedClocks: https://docs.nvidia.com/deploy/nvml-api/
    """
    device = handle_number(device, "device")
    check_status(libnvml.nvmlDeviceResetMemoryLockedClocks(word(device)), "nvmlDeviceResetMemoryLockedClocks")


def device_set_applications_clocks(device, mem_clock_m_hz, graphics_clock_m_hz):
    """(device: Index, mem_clock_m_hz: Count, graphics_clock_m_hz: Count) -> None

    nvmlDeviceSetApplicationsClocks: https://docs.nvidia.com/deploy/nvml-api/
    """
    device = handle_number(device, "device")
    mem_clock_m_hz = as_int(mem_clock_m_hz, UINT32, "mem_clock_m_hz")
    graphics_clock_m_hz = as_int(graphics_clock_m_hz, UINT32, "graphics_clock_m_hz")
    check_status(
        libnvml.nvmlDeviceSetApplicationsClocks(word(device), mem_clock_m_hz, graphics_clock_m_hz),
        "nvmlDeviceSetApplicationsClocks",
    )


def device_reset_applications_clocks(device):
    """(device: Index) -> None

    nvmlDeviceResetApplicationsClocks: https://docs.nvidia.com/deploy/nvml-api/
    """
    device = handle_number(device, "device")
    check_status(libnvml.nvmlDeviceResetApplicationsClocks(word(device)), "nvmlDeviceResetApplicationsClocks")


def device_set_auto_boosted_clocks_enabled(device, enabled):
    """(device: Index, enabled: Count) -> None

    nvmlDeviceSetAutoBoostedClocksEnabled: https://docs.nvidia.com/deploy/nvml-api/
    """
    device = handle_number(device, "device")
    enabled = as_int(enabled, INT32, "enabled")
    check_status(
        libnvml.nvmlDeviceSetAutoBoostedClocksEnabled(word(device), enabled), "nvmlDeviceSetAutoBoostedClocksEnabled"
    )


def device_set_default_auto_boosted_clocks_enabled(device, enabled, flags):
    """(device: Index, enabled: Count, flags: Count) -> None

    nvmlDeviceSetDefaultAutoBoostedClocksEnabled: https://docs.nvidia.com/deploy/nvml-api/
    """
    device = handle_number(device, "device")
    enabled = as_int(enabled, INT32, "enabled")
    flags = as_int(flags, UINT32, "flags")
    check_status(
        libnvml.nvmlDeviceSetDefaultAutoBoostedClocksEnabled(word(device), enabled, flags),
        "nvmlDeviceSetDefaultAutoBoostedClocksEnabled",
    )


def device_set_default_fan_speed_v2(device, fan):
    """(device: Index, fan: Count) -> None

    nvmlDeviceSetDefaultFanSpeed_v2: https://docs.nvidia.com/deploy/nvml-api/
    """
    device = handle_number(device, "device")
    fan = as_int(fan, UINT32, "fan")
    check_status(libnvml.nvmlDeviceSetDefaultFanSpeed_v2(word(device), fan), "nvmlDeviceSetDefaultFanSpeed_v2")


def device_set_fan_control_policy(device, fan, policy):
    """(device: Index, fan: Count, policy: Count) -> None

    nvmlDeviceSetFanControlPolicy: https://docs.nvidia.com/deploy/nvml-api/
    """
    device = handle_number(device, "device")
    fan = as_int(fan, UINT32, "fan")
    policy = as_int(policy, UINT32, "policy")
    check_status(libnvml.nvmlDeviceSetFanControlPolicy(word(device), fan, policy), "nvmlDeviceSetFanControlPolicy")


def device_set_temperature_threshold(device, threshold_type, temp):
    """(device: Index, threshold_type: Count, temp: Count) -> None

    nvmlDeviceSetTemperatureThreshold: https://docs.nvidia.com/deploy/nvml-api/
    """
    device = handle_number(device, "device")
    threshold_type = as_int(threshold_type, INT32, "threshold_type")
    temp = INT32.cell(as_int(temp, INT32, "temp"))
    check_status(
        libnvml.nvmlDeviceSetTemperatureThreshold(word(device), threshold_type, temp),
        "nvmlDeviceSetTemperatureThreshold",
    )


def device_set_power_management_limit(device, limit):
    """(device: Index, limit: Count) -> None

    nvmlDeviceSetPowerManagementLimit: https://docs.nvidia.com/deploy/nvml-api/
    """
    device = handle_number(device, "device")
    limit = as_int(limit, UINT32, "limit")
    check_status(libnvml.nvmlDeviceSetPowerManagementLimit(word(device), limit), "nvmlDeviceSetPowerManagementLimit")


def device_set_gpu_operation_mode(device, mode):
    """(device: Index, mode: Count) -> None

    nvmlDeviceSetGpuOperationMode: https://docs.nvidia.com/deploy/nvml-api/
    """
    device = handle_number(device, "device")
    mode = as_int(mode, INT32, "mode")
    check_status(libnvml.nvmlDeviceSetGpuOperationMode(word(device), mode), "nvmlDeviceSetGpuOperationMode")


def device_set_api_restriction(device, api_type, is_restricted):
    """(device: Index, api_type: Count, is_restricted: Count) -> None

    nvmlDeviceSetAPIRestriction: https://docs.nvidia.com/deploy/nvml-api/
    """
    device = handle_number(device, "device")
    api_type = as_int(api_type, INT32, "api_type")
    is_restricted = as_int(is_restricted, INT32, "is_restricted")
    check_status(
        libnvml.nvmlDeviceSetAPIRestriction(word(device), api_type, is_restricted), "nvmlDeviceSetAPIRestriction"
    )


def device_set_fan_speed_v2(device, fan, speed):
    """(device: Index, fan: Count, speed: Count) -> None

    nvmlDeviceSetFanSpeed_v2: https://docs.nvidia.com/deploy/nvml-api/
    """
    device = handle_number(device, "device")
    fan = as_int(fan, UINT32, "fan")
    speed = as_int(speed, UINT32, "speed")
    check_status(libnvml.nvmlDeviceSetFanSpeed_v2(word(device), fan, speed), "nvmlDeviceSetFanSpeed_v2")


def device_set_gpc_clk_vf_offset(device, offset):
    """(device: Index, offset: Count) -> None

    nvmlDeviceSetGpcClkVfOffset: https://docs.nvidia.com/deploy/nvml-api/
    """
    device = handle_number(device, "device")
    offset = as_int(offset, INT32, "offset")
    check_status(libnvml.nvmlDeviceSetGpcClkVfOffset(word(device), offset), "nvmlDeviceSetGpcClkVfOffset")


def device_set_mem_clk_vf_offset(device, offset):
    """(device: Index, offset: Count) -> None

    nvmlDeviceSetMemClkVfOffset: https://docs.nvidia.com/deploy/nvml-api/
    """
    device = handle_number(device, "device")
    offset = as_int(offset, INT32, "offset")
    check_status(libnvml.nvmlDeviceSetMemClkVfOffset(word(device), offset), "nvmlDeviceSetMemClkVfOffset")


def device_set_rusd_settings_v1(device, poll_mask):
    """(device: Index, poll_mask: Count) -> None

    nvmlDeviceSetRusdSettings_v1: https://docs.nvidia.com/deploy/nvml-api/
    """
    device = handle_number(device, "device")
    _settings = types.RusdSettings_v1()
    _settings.poll_mask = as_int(poll_mask, UINT64, "poll_mask")
    check_status(libnvml.nvmlDeviceSetRusdSettings_v1(word(device), _settings._memory), "nvmlDeviceSetRusdSettings_v1")

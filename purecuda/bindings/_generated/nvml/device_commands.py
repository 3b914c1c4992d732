# Written by `python -m codegen`. Change the generator or its rules, not this file.

from purecuda._ffi.scalars import INT32, UINT32, UINT64, as_int
from purecuda.bindings._generated.nvml import types
from purecuda.bindings._manual.nvml_calls import as_handle
from purecuda.bindings._manual.nvml_library import check_status, libnvml


def device_set_persistence_mode(device, mode):
    """nvmlDeviceSetPersistenceMode: https://docs.nvidia.com/deploy/nvml-api/"""
    check_status(
        libnvml.nvmlDeviceSetPersistenceMode(as_handle(device, "device"), as_int(mode, INT32, "mode")),
        "nvmlDeviceSetPersistenceMode",
    )


def device_set_compute_mode(device, mode):
    """nvmlDeviceSetComputeMode: https://docs.nvidia.com/deploy/nvml-api/"""
    check_status(
        libnvml.nvmlDeviceSetComputeMode(as_handle(device, "device"), as_int(mode, INT32, "mode")),
        "nvmlDeviceSetComputeMode",
    )


def device_set_ecc_mode(device, ecc):
    """nvmlDeviceSetEccMode: https://docs.nvidia.com/deploy/nvml-api/"""
    check_status(
        libnvml.nvmlDeviceSetEccMode(as_handle(device, "device"), as_int(ecc, INT32, "ecc")), "nvmlDeviceSetEccMode"
    )


def device_clear_ecc_error_counts(device, counter_type):
    """nvmlDeviceClearEccErrorCounts: https://docs.nvidia.com/deploy/nvml-api/"""
    check_status(
        libnvml.nvmlDeviceClearEccErrorCounts(as_handle(device, "device"), as_int(counter_type, INT32, "counter_type")),
        "nvmlDeviceClearEccErrorCounts",
    )


def device_set_driver_model(device, driver_model, flags):
    """nvmlDeviceSetDriverModel: https://docs.nvidia.com/deploy/nvml-api/"""
    check_status(
        libnvml.nvmlDeviceSetDriverModel(
            as_handle(device, "device"), as_int(driver_model, INT32, "driver_model"), as_int(flags, UINT32, "flags")
        ),
        "nvmlDeviceSetDriverModel",
    )


def device_set_gpu_locked_clocks(device, min_gpu_clock_m_hz, max_gpu_clock_m_hz):
    """nvmlDeviceSetGpuLockedClocks: https://docs.nvidia.com/deploy/nvml-api/"""
    check_status(
        libnvml.nvmlDeviceSetGpuLockedClocks(
            as_handle(device, "device"),
            as_int(min_gpu_clock_m_hz, UINT32, "min_gpu_clock_m_hz"),
            as_int(max_gpu_clock_m_hz, UINT32, "max_gpu_clock_m_hz"),
        ),
        "nvmlDeviceSetGpuLockedClocks",
    )


def device_reset_gpu_locked_clocks(device):
    """nvmlDeviceResetGpuLockedClocks: https://docs.nvidia.com/deploy/nvml-api/"""
    check_status(libnvml.nvmlDeviceResetGpuLockedClocks(as_handle(device, "device")), "nvmlDeviceResetGpuLockedClocks")


def device_set_memory_locked_clocks(device, min_mem_clock_m_hz, max_mem_clock_m_hz):
    """nvmlDeviceSetMemoryLockedClocks: https://docs.nvidia.com/deploy/nvml-api/"""
    check_status(
        libnvml.nvmlDeviceSetMemoryLockedClocks(
            as_handle(device, "device"),
            as_int(min_mem_clock_m_hz, UINT32, "min_mem_clock_m_hz"),
            as_int(max_mem_clock_m_hz, UINT32, "max_mem_clock_m_hz"),
        ),
        "nvmlDeviceSetMemoryLockedClocks",
    )


def device_reset_memory_locked_clocks(device):
    """nvmlDeviceResetMemoryLockedClocks: https://docs.nvidia.com/deploy/nvml-api/"""
    check_status(
        libnvml.nvmlDeviceResetMemoryLockedClocks(as_handle(device, "device")), "nvmlDeviceResetMemoryLockedClocks"
    )


def device_set_applications_clocks(device, mem_clock_m_hz, graphics_clock_m_hz):
    """nvmlDeviceSetApplicationsClocks: https://docs.nvidia.com/deploy/nvml-api/"""
    check_status(
        libnvml.nvmlDeviceSetApplicationsClocks(
            as_handle(device, "device"),
            as_int(mem_clock_m_hz, UINT32, "mem_clock_m_hz"),
            as_int(graphics_clock_m_hz, UINT32, "graphics_clock_m_hz"),
        ),
        "nvmlDeviceSetApplicationsClocks",
    )


def device_reset_applications_clocks(device):
    """nvmlDeviceResetApplicationsClocks: https://docs.nvidia.com/deploy/nvml-api/"""
    check_status(
        libnvml.nvmlDeviceResetApplicationsClocks(as_handle(device, "device")), "nvmlDeviceResetApplicationsClocks"
    )


def device_set_auto_boosted_clocks_enabled(device, enabled):
    """nvmlDeviceSetAutoBoostedClocksEnabled: https://docs.nvidia.com/deploy/nvml-api/"""
    check_status(
        libnvml.nvmlDeviceSetAutoBoostedClocksEnabled(as_handle(device, "device"), as_int(enabled, INT32, "enabled")),
        "nvmlDeviceSetAutoBoostedClocksEnabled",
    )


def device_set_default_auto_boosted_clocks_enabled(device, enabled, flags):
    """nvmlDeviceSetDefaultAutoBoostedClocksEnabled: https://docs.nvidia.com/deploy/nvml-api/"""
    check_status(
        libnvml.nvmlDeviceSetDefaultAutoBoostedClocksEnabled(
            as_handle(device, "device"), as_int(enabled, INT32, "enabled"), as_int(flags, UINT32, "flags")
        ),
        "nvmlDeviceSetDefaultAutoBoostedClocksEnabled",
    )


def device_set_default_fan_speed_v2(device, fan):
    """nvmlDeviceSetDefaultFanSpeed_v2: https://docs.nvidia.com/deploy/nvml-api/"""
    check_status(
        libnvml.nvmlDeviceSetDefaultFanSpeed_v2(as_handle(device, "device"), as_int(fan, UINT32, "fan")),
        "nvmlDeviceSetDefaultFanSpeed_v2",
    )


def device_set_fan_control_policy(device, fan, policy):
    """nvmlDeviceSetFanControlPolicy: https://docs.nvidia.com/deploy/nvml-api/"""
    check_status(
        libnvml.nvmlDeviceSetFanControlPolicy(
            as_handle(device, "device"), as_int(fan, UINT32, "fan"), as_int(policy, UINT32, "policy")
        ),
        "nvmlDeviceSetFanControlPolicy",
    )


def device_set_temperature_threshold(device, threshold_type, temp):
    """nvmlDeviceSetTemperatureThreshold: https://docs.nvidia.com/deploy/nvml-api/"""
    temp = INT32.cell(as_int(temp, INT32, "temp"))
    check_status(
        libnvml.nvmlDeviceSetTemperatureThreshold(
            as_handle(device, "device"), as_int(threshold_type, INT32, "threshold_type"), temp
        ),
        "nvmlDeviceSetTemperatureThreshold",
    )


def device_set_power_management_limit(device, limit):
    """nvmlDeviceSetPowerManagementLimit: https://docs.nvidia.com/deploy/nvml-api/"""
    check_status(
        libnvml.nvmlDeviceSetPowerManagementLimit(as_handle(device, "device"), as_int(limit, UINT32, "limit")),
        "nvmlDeviceSetPowerManagementLimit",
    )


def device_set_gpu_operation_mode(device, mode):
    """nvmlDeviceSetGpuOperationMode: https://docs.nvidia.com/deploy/nvml-api/"""
    check_status(
        libnvml.nvmlDeviceSetGpuOperationMode(as_handle(device, "device"), as_int(mode, INT32, "mode")),
        "nvmlDeviceSetGpuOperationMode",
    )


def device_set_api_restriction(device, api_type, is_restricted):
    """nvmlDeviceSetAPIRestriction: https://docs.nvidia.com/deploy/nvml-api/"""
    check_status(
        libnvml.nvmlDeviceSetAPIRestriction(
            as_handle(device, "device"),
            as_int(api_type, INT32, "api_type"),
            as_int(is_restricted, INT32, "is_restricted"),
        ),
        "nvmlDeviceSetAPIRestriction",
    )


def device_set_fan_speed_v2(device, fan, speed):
    """nvmlDeviceSetFanSpeed_v2: https://docs.nvidia.com/deploy/nvml-api/"""
    check_status(
        libnvml.nvmlDeviceSetFanSpeed_v2(
            as_handle(device, "device"), as_int(fan, UINT32, "fan"), as_int(speed, UINT32, "speed")
        ),
        "nvmlDeviceSetFanSpeed_v2",
    )


def device_set_gpc_clk_vf_offset(device, offset):
    """nvmlDeviceSetGpcClkVfOffset: https://docs.nvidia.com/deploy/nvml-api/"""
    check_status(
        libnvml.nvmlDeviceSetGpcClkVfOffset(as_handle(device, "device"), as_int(offset, INT32, "offset")),
        "nvmlDeviceSetGpcClkVfOffset",
    )


def device_set_mem_clk_vf_offset(device, offset):
    """nvmlDeviceSetMemClkVfOffset: https://docs.nvidia.com/deploy/nvml-api/"""
    check_status(
        libnvml.nvmlDeviceSetMemClkVfOffset(as_handle(device, "device"), as_int(offset, INT32, "offset")),
        "nvmlDeviceSetMemClkVfOffset",
    )


def device_set_rusd_settings_v1(device, poll_mask):
    """nvmlDeviceSetRusdSettings_v1: https://docs.nvidia.com/deploy/nvml-api/"""
    request = types.RusdSettings_v1()
    request.poll_mask = as_int(poll_mask, UINT64, "poll_mask")
    check_status(
        libnvml.nvmlDeviceSetRusdSettings_v1(as_handle(device, "device"), request._memory),
        "nvmlDeviceSetRusdSettings_v1",
    )

# Written by `python -m codegen`. Change the generator or its rules, not this file.

from purecuda._ffi.scalars import UINT32, UINT64, as_int
from purecuda.bindings._generated.nvml import types
from purecuda.bindings._manual.nvml_calls import as_handle, fetch_lists
from purecuda.bindings._manual.nvml_library import check_status, libnvml


def unit_get_count():
    """nvmlUnitGetCount: https://docs.nvidia.com/deploy/nvml-api/"""
    unit_count = UINT32.cell()
    check_status(libnvml.nvmlUnitGetCount(unit_count), "nvmlUnitGetCount")
    return unit_count[0]


def unit_get_handle_by_index(index):
    """nvmlUnitGetHandleByIndex: https://docs.nvidia.com/deploy/nvml-api/"""
    unit = UINT64.cell()
    check_status(libnvml.nvmlUnitGetHandleByIndex(as_int(index, UINT32, "index"), unit), "nvmlUnitGetHandleByIndex")
    return unit[0]


def unit_get_unit_info(unit):
    """nvmlUnitGetUnitInfo: https://docs.nvidia.com/deploy/nvml-api/"""
    info = types.UnitInfo()
    check_status(libnvml.nvmlUnitGetUnitInfo(as_handle(unit, "unit"), info._memory), "nvmlUnitGetUnitInfo")
    return info


def unit_get_led_state(unit):
    """nvmlUnitGetLedState: https://docs.nvidia.com/deploy/nvml-api/"""
    state = types.LedState()
    check_status(libnvml.nvmlUnitGetLedState(as_handle(unit, "unit"), state._memory), "nvmlUnitGetLedState")
    return state


def unit_get_psu_info(unit):
    """nvmlUnitGetPsuInfo: https://docs.nvidia.com/deploy/nvml-api/"""
    psu = types.PSUInfo()
    check_status(libnvml.nvmlUnitGetPsuInfo(as_handle(unit, "unit"), psu._memory), "nvmlUnitGetPsuInfo")
    return psu


def unit_get_temperature(unit, type):
    """nvmlUnitGetTemperature: https://docs.nvidia.com/deploy/nvml-api/"""
    temp = UINT32.cell()
    check_status(
        libnvml.nvmlUnitGetTemperature(as_handle(unit, "unit"), as_int(type, UINT32, "type"), temp),
        "nvmlUnitGetTemperature",
    )
    return temp[0]


def unit_get_fan_speed_info(unit):
    """nvmlUnitGetFanSpeedInfo: https://docs.nvidia.com/deploy/nvml-api/"""
    fan_speeds = types.UnitFanSpeeds()
    check_status(
        libnvml.nvmlUnitGetFanSpeedInfo(as_handle(unit, "unit"), fan_speeds._memory), "nvmlUnitGetFanSpeedInfo"
    )
    return fan_speeds


def unit_get_devices(unit):
    """nvmlUnitGetDevices: https://docs.nvidia.com/deploy/nvml-api/"""
    [devices] = fetch_lists(
        lambda device_count, devices: libnvml.nvmlUnitGetDevices(as_handle(unit, "unit"), device_count, devices),
        "nvmlUnitGetDevices",
        "address",
        room=16,
    )
    return devices

# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda._ffi.scalars import UINT32, UINT64, as_int, word
from purecuda.bindings._generated.nvml import types
from purecuda.bindings._libraries.nvml import libnvml
from purecuda.bindings._support.nvml import check_status, fetch_lists, handle_number
from purecuda.bindings._support.raising import LOWEST_ADDRESS, new_struct


def unit_get_count():
    """() -> int

    nvmlUnitGetCount: https://docs.nvidia.com/deploy/nvml-api/
    """
    unit_count = UINT32.cell()
    if _returned := libnvml.nvmlUnitGetCount(unit_count):
        check_status(_returned, "nvmlUnitGetCount")
    return unit_count[0]


def unit_get_handle_by_index(index):
    """(index: Count) -> int

    nvmlUnitGetHandleByIndex: https://docs.nvidia.com/deploy/nvml-api/
    """
    index = as_int(index, UINT32, "index")
    unit = UINT64.cell()
    if _returned := libnvml.nvmlUnitGetHandleByIndex(index, unit):
        check_status(_returned, "nvmlUnitGetHandleByIndex")
    return unit[0]


def unit_get_unit_info(unit):
    """(unit: Index) -> UnitInfo

    nvmlUnitGetUnitInfo: https://docs.nvidia.com/deploy/nvml-api/
    """
    if unit.__class__ is not int or not LOWEST_ADDRESS <= unit < 1 << 64:
        unit = handle_number(unit, "unit")
    _info = new_struct(types.UnitInfo)
    if _returned := libnvml.nvmlUnitGetUnitInfo(word(unit), _info._memory):
        check_status(_returned, "nvmlUnitGetUnitInfo")
    return _info


def unit_get_led_state(unit):
    """(unit: Index) -> LedState

    nvmlUnitGetLedState: https://docs.nvidia.com/deploy/nvml-api/
    """
    if unit.__class__ is not int or not LOWEST_ADDRESS <= unit < 1 << 64:
        unit = handle_number(unit, "unit")
    _state = new_struct(types.LedState)
    if _returned := libnvml.nvmlUnitGetLedState(word(unit), _state._memory):
        check_status(_returned, "nvmlUnitGetLedState")
    return _state


def unit_get_psu_info(unit):
    """(unit: Index) -> PSUInfo

    nvmlUnitGetPsuInfo: https://docs.nvidia.com/deploy/nvml-api/
    """
    if unit.__class__ is not int or not LOWEST_ADDRESS <= unit < 1 << 64:
        unit = handle_number(unit, "unit")
    _psu = new_struct(types.PSUInfo)
    if _returned := libnvml.nvmlUnitGetPsuInfo(word(unit), _psu._memory):
        check_status(_returned, "nvmlUnitGetPsuInfo")
    return _psu


def unit_get_temperature(unit, type):
    """(unit: Index, type: Count) -> int

    nvmlUnitGetTemperature: https://docs.nvidia.com/deploy/nvml-api/
    """
    if unit.__class__ is not int or not LOWEST_ADDRESS <= unit < 1 << 64:
        unit = handle_number(unit, "unit")
    type = as_int(type, UINT32, "type")
    temp = UINT32.cell()
    if _returned := libnvml.nvmlUnitGetTemperature(word(unit), type, temp):
        check_status(_returned, "nvmlUnitGetTemperature")
    return temp[0]


def unit_get_fan_speed_info(unit):
    """(unit: Index) -> UnitFanSpeeds

    nvmlUnitGetFanSpeedInfo: https://docs.nvidia.com/deploy/nvml-api/
    """
    if unit.__class__ is not int or not LOWEST_ADDRESS <= unit < 1 << 64:
        unit = handle_number(unit, "unit")
    _fan_speeds = new_struct(types.UnitFanSpeeds)
    if _returned := libnvml.nvmlUnitGetFanSpeedInfo(word(unit), _fan_speeds._memory):
        check_status(_returned, "nvmlUnitGetFanSpeedInfo")
    return _fan_speeds


def unit_get_devices(unit):
    """(unit: Index) -> list[int]

    nvmlUnitGetDevices: https://docs.nvidia.com/deploy/nvml-api/
    """
    if unit.__class__ is not int or not LOWEST_ADDRESS <= unit < 1 << 64:
        unit = handle_number(unit, "unit")
    [devices] = fetch_lists(
        lambda device_count, devices: libnvml.nvmlUnitGetDevices(word(unit), device_count, devices),
        "nvmlUnitGetDevices",
        "address",
        room=16,
    )
    return devices

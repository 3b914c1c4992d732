# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda._ffi.scalars import word
from purecuda.bindings._generated.nvml import types
from purecuda.bindings._libraries.nvml import libnvml
from purecuda.bindings._support import records
from purecuda.bindings._support.nvml import check_status, handle_number
from purecuda.bindings._support.raising import LOWEST_ADDRESS


def device_power_smoothing_activate_preset_profile(device, profile):
    """(device: Index, profile: PowerSmoothingProfile_v1 | list[PowerSmoothingProfile_v1] | Index | Buffer | NumPyArray) -> None

    nvmlDevicePowerSmoothingActivatePresetProfile: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    profile = records.as_structs(profile, "profile", types.PowerSmoothingProfile_v1)
    if _returned := libnvml.nvmlDevicePowerSmoothingActivatePresetProfile(word(device), profile):
        check_status(_returned, "nvmlDevicePowerSmoothingActivatePresetProfile")


def device_power_smoothing_update_preset_profile_param(device, profile):
    """(device: Index, profile: PowerSmoothingProfile_v1 | list[PowerSmoothingProfile_v1] | Index | Buffer | NumPyArray) -> None

    nvmlDevicePowerSmoothingUpdatePresetProfileParam: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    profile = records.as_structs(profile, "profile", types.PowerSmoothingProfile_v1)
    if _returned := libnvml.nvmlDevicePowerSmoothingUpdatePresetProfileParam(word(device), profile):
        check_status(_returned, "nvmlDevicePowerSmoothingUpdatePresetProfileParam")


def device_power_smoothing_set_state(device, state):
    """(device: Index, state: PowerSmoothingState_v1 | list[PowerSmoothingState_v1] | Index | Buffer | NumPyArray) -> None

    nvmlDevicePowerSmoothingSetState: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    state = records.as_structs(state, "state", types.PowerSmoothingState_v1)
    if _returned := libnvml.nvmlDevicePowerSmoothingSetState(word(device), state):
        check_status(_returned, "nvmlDevicePowerSmoothingSetState")

# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda._ffi.scalars import word
from purecuda.bindings._generated.nvml import types
from purecuda.bindings._libraries.nvml import libnvml
from purecuda.bindings._support import records
from purecuda.bindings._support.nvml import check_status, handle_number
from purecuda.bindings._support.raising import LOWEST_ADDRESS, new_struct


def device_workload_power_profile_get_profiles_info(device):
    """(device: Index) -> WorkloadPowerProfileProfilesInfo_v1

    nvmlDeviceWorkloadPowerProfileGetProfilesInfo: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    _profiles_info = new_struct(types.WorkloadPowerProfileProfilesInfo_v1)
    if _returned := libnvml.nvmlDeviceWorkloadPowerProfileGetProfilesInfo(word(device), _profiles_info._memory):
        check_status(_returned, "nvmlDeviceWorkloadPowerProfileGetProfilesInfo")
    return _profiles_info


def device_workload_power_profile_get_current_profiles(device):
    """(device: Index) -> WorkloadPowerProfileCurrentProfiles_v1

    nvmlDeviceWorkloadPowerProfileGetCurrentProfiles: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    _current_profiles = new_struct(types.WorkloadPowerProfileCurrentProfiles_v1)
    if _returned := libnvml.nvmlDeviceWorkloadPowerProfileGetCurrentProfiles(word(device), _current_profiles._memory):
        check_status(_returned, "nvmlDeviceWorkloadPowerProfileGetCurrentProfiles")
    return _current_profiles


def device_workload_power_profile_set_requested_profiles(device, requested_profiles):
    """(device: Index, requested_profiles: WorkloadPowerProfileRequestedProfiles_v1 | list[WorkloadPowerProfileRequestedProfiles_v1] | Index | Buffer | NumPyArray) -> None

    nvmlDeviceWorkloadPowerProfileSetRequestedProfiles: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    requested_profiles = records.as_structs(
        requested_profiles, "requested_profiles", types.WorkloadPowerProfileRequestedProfiles_v1
    )
    if _returned := libnvml.nvmlDeviceWorkloadPowerProfileSetRequestedProfiles(word(device), requested_profiles):
        check_status(_returned, "nvmlDeviceWorkloadPowerProfileSetRequestedProfiles")


def device_workload_power_profile_clear_requested_profiles(device, requested_profiles):
    """(device: Index, requested_profiles: WorkloadPowerProfileRequestedProfiles_v1 | list[WorkloadPowerProfileRequestedProfiles_v1] | Index | Buffer | NumPyArray) -> None

    nvmlDeviceWorkloadPowerProfileClearRequestedProfiles: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    requested_profiles = records.as_structs(
        requested_profiles, "requested_profiles", types.WorkloadPowerProfileRequestedProfiles_v1
    )
    if _returned := libnvml.nvmlDeviceWorkloadPowerProfileClearRequestedProfiles(word(device), requested_profiles):
        check_status(_returned, "nvmlDeviceWorkloadPowerProfileClearRequestedProfiles")


def device_workload_power_profile_update_profiles_v1(device, update_profiles):
    """(device: Index, update_profiles: WorkloadPowerProfileUpdateProfiles_v1 | list[WorkloadPowerProfileUpdateProfiles_v1] | Index | Buffer | NumPyArray) -> None

    nvmlDeviceWorkloadPowerProfileUpdateProfiles_v1: https://docs.nvidia.com/deploy/nvml-api/
    """
    if device.__class__ is not int or not LOWEST_ADDRESS <= device < 1 << 64:
        device = handle_number(device, "device")
    update_profiles = records.as_structs(
        update_profiles, "update_profiles", types.WorkloadPowerProfileUpdateProfiles_v1
    )
    if _returned := libnvml.nvmlDeviceWorkloadPowerProfileUpdateProfiles_v1(word(device), update_profiles):
        check_status(_returned, "nvmlDeviceWorkloadPowerProfileUpdateProfiles_v1")

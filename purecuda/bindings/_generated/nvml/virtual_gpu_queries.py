# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda._ffi.scalars import INT32, as_int, word
from purecuda.bindings._generated.nvml import types
from purecuda.bindings._libraries.nvml import libnvml
from purecuda.bindings._support.nvml import check_status, handle_number


def device_get_virtualization_mode(device):
    """(device: Index) -> int

    nvmlDeviceGetVirtualizationMode: https://docs.nvidia.com/deploy/nvml-api/
    """
    device = handle_number(device, "device")
    p_virtual_mode = INT32.cell()
    check_status(
        libnvml.nvmlDeviceGetVirtualizationMode(word(device), p_virtual_mode), "nvmlDeviceGetVirtualizationMode"
    )
    return p_virtual_mode[0]


def device_set_virtualization_mode(device, virtual_mode):
    """(device: Index, virtual_mode: Count) -> None

    nvmlDeviceSetVirtualizationMode: https://docs.nvidia.com/deploy/nvml-api/
    """
    device = handle_number(device, "device")
    virtual_mode = as_int(virtual_mode, INT32, "virtual_mode")
    check_status(libnvml.nvmlDeviceSetVirtualizationMode(word(device), virtual_mode), "nvmlDeviceSetVirtualizationMode")


def device_get_grid_licensable_features_v4(device):
    """(device: Index) -> GridLicensableFeatures

    nvmlDeviceGetGridLicensableFeatures_v4: https://docs.nvidia.com/deploy/nvml-api/
    """
    device = handle_number(device, "device")
    _p_grid_licensable_features = types.GridLicensableFeatures()
    check_status(
        libnvml.nvmlDeviceGetGridLicensableFeatures_v4(word(device), _p_grid_licensable_features._memory),
        "nvmlDeviceGetGridLicensableFeatures_v4",
    )
    return _p_grid_licensable_features

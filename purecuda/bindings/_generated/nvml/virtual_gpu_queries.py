# Written by `python -m codegen`. Change the generator or its rules, not this file.

from purecuda._ffi.scalars import INT32, as_int
from purecuda.bindings._generated.nvml import types
from purecuda.bindings._manual.nvml_calls import as_handle
from purecuda.bindings._manual.nvml_library import check_status, libnvml


def device_get_virtualization_mode(device):
    """nvmlDeviceGetVirtualizationMode: https://docs.nvidia.com/deploy/nvml-api/"""
    p_virtual_mode = INT32.cell()
    check_status(
        libnvml.nvmlDeviceGetVirtualizationMode(as_handle(device, "device"), p_virtual_mode),
        "nvmlDeviceGetVirtualizationMode",
    )
    return p_virtual_mode[0]


def device_set_virtualization_mode(device, virtual_mode):
    """nvmlDeviceSetVirtualizationMode: https://docs.nvidia.com/deploy/nvml-api/"""
    check_status(
        libnvml.nvmlDeviceSetVirtualizationMode(
            as_handle(device, "device"), as_int(virtual_mode, INT32, "virtual_mode")
        ),
        "nvmlDeviceSetVirtualizationMode",
    )


def device_get_grid_licensable_features_v4(device):
    """nvmlDeviceGetGridLicensableFeatures_v4: https://docs.nvidia.com/deploy/nvml-api/"""
    p_grid_licensable_features = types.GridLicensableFeatures()
    check_status(
        libnvml.nvmlDeviceGetGridLicensableFeatures_v4(as_handle(device, "device"), p_grid_licensable_features._memory),
        "nvmlDeviceGetGridLicensableFeatures_v4",
    )
    return p_grid_licensable_features

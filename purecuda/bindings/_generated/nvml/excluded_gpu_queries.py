# Written by `python -m codegen`. Change the generator or its rules, not this file.

from purecuda._ffi.scalars import UINT32, as_int
from purecuda.bindings._generated.nvml import types
from purecuda.bindings._manual.nvml_library import check_status, libnvml


def get_excluded_device_count():
    """nvmlGetExcludedDeviceCount: https://docs.nvidia.com/deploy/nvml-api/"""
    device_count = UINT32.cell()
    check_status(libnvml.nvmlGetExcludedDeviceCount(device_count), "nvmlGetExcludedDeviceCount")
    return device_count[0]


def get_excluded_device_info_by_index(index):
    """nvmlGetExcludedDeviceInfoByIndex: https://docs.nvidia.com/deploy/nvml-api/"""
    info = types.ExcludedDeviceInfo()
    check_status(
        libnvml.nvmlGetExcludedDeviceInfoByIndex(as_int(index, UINT32, "index"), info._memory),
        "nvmlGetExcludedDeviceInfoByIndex",
    )
    return info

# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda._ffi.scalars import UINT32, as_int
from purecuda.bindings._generated.nvml import types
from purecuda.bindings._libraries.nvml import libnvml
from purecuda.bindings._support.nvml import check_status
from purecuda.bindings._support.raising import new_struct


def get_excluded_device_count():
    """() -> int

    nvmlGetExcludedDeviceCount: https://docs.nvidia.com/deploy/nvml-api/
    """
    device_count = UINT32.cell()
    if _returned := libnvml.nvmlGetExcludedDeviceCount(device_count):
        check_status(_returned, "nvmlGetExcludedDeviceCount")
    return device_count[0]


def get_excluded_device_info_by_index(index):
    """(index: Count) -> ExcludedDeviceInfo

    nvmlGetExcludedDeviceInfoByIndex: https://docs.nvidia.com/deploy/nvml-api/
    """
    index = as_int(index, UINT32, "index")
    _info = new_struct(types.ExcludedDeviceInfo)
    if _returned := libnvml.nvmlGetExcludedDeviceInfoByIndex(index, _info._memory):
        check_status(_returned, "nvmlGetExcludedDeviceInfoByIndex")
    return _info

# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda._ffi.scalars import UINT32, as_int
from purecuda.bindings._generated.nvml import types
from purecuda.bindings._libraries.nvml import libnvml
from purecuda.bindings._support.nvml import check_status


def get_excluded_device_count():
    """() -> int

    nvmlGetExcludedDeviceCount: https://docs.nvidia.com/deploy/nvml-api/
    """
    device_count = UINT32.cell()
    check_status(libnvml.nvmlGetExcludedDeviceCount(device_count), "nvmlGetExcludedDeviceCount")
    return device_count[0]


def get_excluded_device_info_by_index(index):
    """(index: Count) -> ExcludedDeviceInfo

    nvmlGetExcludedDeviceInfoByIndex: https://docs.nvidia.com/deploy/nvml-api/
    """
    index = as_int(index, UINT32, "index")
    _info = types.ExcludedDeviceInfo()
    check_status(libnvml.nvmlGetExcludedDeviceInfoByIndex(index, _info._memory), "nvmlGetExcludedDeviceInfoByIndex")
    return _info
